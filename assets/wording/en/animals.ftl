### What the animals say in English, and what is said about them.

animals =
    - 🦦 **Memerang**, the otter, levels 1–5: rushes forward, and often misses what you threaten.
    - 🐦 **Enggang**, the hornbill, levels 6–10: hates to lose a piece, but can miss a long shot or a second jump.
    - 🐯 **Harimau**, the tiger, levels 11–15: stalks two pieces at a time.
    - 🦌 **Sang Kancil**, the mouse-deer, levels 16–20: sets traps, and trades pieces once it leads.
choose-opponent =
    ### Choose your opponent
    { $animals }

    Level { $even } should give you an even game.
alt-animals = An otter, a hornbill, a tiger and a mouse-deer, side by side on a verandah.
animal-quick = { $name } (quick)
animal-offer =
    { $offer ->
        [draw] 🤝 **{ $name } offers a draw**, since the game is going nowhere.
       *[resignation] 🏳️ **{ $name } offers to resign.** Accept, or play on to the finish.
    }
refuse-animal-plays-on = { $name } declines the draw, and still hopes to win. You can offer it again later.
refuse-other-band = { $name } plays levels { $lowest } to { $highest }. Give `level` alone, and the right animal will come.
refuse-too-late-to-swap = You have already moved in this game. Finish it or resign, and then choose again.

## On the last picture

plaque-win = { $name } wins
plaque-you-win = You win!
plaque-draw = A draw
plaque-both-lost = Both lose
plaque-no-result = No result

## Three lines for each animal on each occasion. A line must be true however the occasion came
## about, and must say nothing of what could be played next.

voice =
    { $line ->
       *[memerang-greeting-1] A game! I love games. Remind me, which ones are mine?
        [memerang-greeting-2] Wait, let me dry my paws. There. Ready!
        [memerang-greeting-3] I brought a fish, in case this takes long.
        [memerang-won-1] I won? I was only pushing the shiny ones about!
        [memerang-won-2] Me? Really? Wait till the whole river hears!
        [memerang-won-3] That was fun! Shall I show you how I did it? I have no idea.
        [memerang-lost-1] You win! What fun! I am off for a swim.
        [memerang-lost-2] Is it over already? Again, again!
        [memerang-lost-3] You are good at this. I am good at floating.
        [memerang-drew-1] Round and round and round! So we both won?
        [memerang-drew-2] Half a fish each, then.
        [memerang-drew-3] A draw! That is the one where nobody is sad.
        [memerang-sprang-trap-1] You took mine, and then I took more! Is that allowed?
        [memerang-sprang-trap-2] Oh! Was that a trap? I shall say that it was.
        [memerang-sprang-trap-3] Lose a shrimp, catch a catfish!
        [memerang-saw-comeback-1] Where did my lead go? I only put it down for a moment.
        [memerang-saw-comeback-2] You have caught up! You swim faster than you look.
        [memerang-saw-comeback-3] I was ahead just now. I am almost sure of it.
        [memerang-huffed-1] You forgot to eat! I never forget to eat. Well, sometimes.
        [memerang-huffed-2] Huff! I like that word. Huff, huff!
        [memerang-huffed-3] Nobody was using this one, so I took it.
        [memerang-was-huffed-1] Oops. A dragonfly went past.
        [memerang-was-huffed-2] I was meant to take that? Nobody told me!
        [memerang-was-huffed-3] Hey, I was saving that for later!
        [memerang-took-several-1] Hop, hop! Like stones across a stream!
        [memerang-took-several-2] Look, my paws are full!
        [memerang-took-several-3] Wheee! Can I do that again?
        [memerang-lost-several-1] All those at once? Show me again, slowly.
        [memerang-lost-several-2] Splash, splash, gone!
        [memerang-lost-several-3] I left them in a row because it looked pretty.
        [memerang-crowned-1] Mine has a hat!
        [memerang-crowned-2] I got all the way across! Now it is twice as tall.
        [memerang-crowned-3] A haji! I shall call it Kecik.
        [memerang-saw-crowning-1] Ooh, yours has a flower on it.
        [memerang-saw-crowning-2] Was I supposed to guard that row?
        [memerang-saw-crowning-3] A haji! Please be gentle with it.
        [enggang-greeting-1] I have watched many games from my branch. I do not give pieces away.
        [enggang-greeting-2] Take your time. A good nest is not built in a hurry.
        [enggang-greeting-3] I have counted my pieces, and I mean to keep them.
        [enggang-won-1] Keep your own pieces, and the other side's will come to you.
        [enggang-won-2] Patience, that was all. Come back when the figs are ripe.
        [enggang-won-3] Little by little, it becomes a hill.
        [enggang-lost-1] Well played. I guarded every branch, and you took the tree.
        [enggang-lost-2] I bow my casque to you.
        [enggang-lost-3] I shall sit up here and think about that for a long while.
        [enggang-drew-1] Nothing lost. That is how I like an evening to end.
        [enggang-drew-2] A fair share each. We shall both sleep well.
        [enggang-drew-3] Neither branch broke.
        [enggang-sprang-trap-1] I part with a piece only when it comes home with friends.
        [enggang-sprang-trap-2] Low fruit is seldom free.
        [enggang-sprang-trap-3] I had looked at that for a long time.
        [enggang-saw-comeback-1] You have mended your nest. I am impressed.
        [enggang-saw-comeback-2] I thought my lead was safe. That was careless of me.
        [enggang-saw-comeback-3] So the wind has turned.
        [enggang-huffed-1] From up here, one sees every capture that is missed.
        [enggang-huffed-2] A rule is a rule, I am afraid.
        [enggang-huffed-3] Fruit that is left unpicked falls to me.
        [enggang-was-huffed-1] Quite right. I shall not complain.
        [enggang-was-huffed-2] You have sharp eyes, for one without feathers.
        [enggang-was-huffed-3] I knew the price, and I still dislike paying it.
        [enggang-took-several-1] A whole bunch in one beakful.
        [enggang-took-several-2] I do not hurry, but I do not leave fruit on the tree.
        [enggang-took-several-3] Those will do nicely for the nest.
        [enggang-lost-several-1] My pieces! I had only just counted them.
        [enggang-lost-several-2] That has ruffled every feather I have.
        [enggang-lost-several-3] A storm through the branches. Well struck.
        [enggang-crowned-1] Step by step, to the top of the tree.
        [enggang-crowned-2] A haji. I shall take very good care of it.
        [enggang-crowned-3] The view is better from the far row.
        [enggang-saw-crowning-1] You found the gap in my hedge.
        [enggang-saw-crowning-2] A haji in my own tree. I do not like it at all.
        [enggang-saw-crowning-3] So you have grown wings too.
        [harimau-greeting-1] Come in, sit down. Why hunt one piece when two stand side by side?
        [harimau-greeting-2] Good evening. I have not eaten yet.
        [harimau-greeting-3] Sit closer. I only bite the pieces.
        [harimau-won-1] You heard nothing, and then it was over. Come again; I am still hungry.
        [harimau-won-2] You ran well. Most do not get so far.
        [harimau-won-3] The forest is mine tonight.
        [harimau-lost-1] Outhunted on my own verandah. Let us not mention this to the mouse-deer.
        [harimau-lost-2] You have earned your stripes.
        [harimau-lost-3] Grr. That was a fine hunt, and I was the deer.
        [harimau-drew-1] We have circled long enough. You may leave the clearing, this time.
        [harimau-drew-2] Two hunters, and no supper.
        [harimau-drew-3] I shall remember your scent.
        [harimau-sprang-trap-1] The goat was tied there for a reason.
        [harimau-sprang-trap-2] You saw the bait. You did not see the grass move.
        [harimau-sprang-trap-3] I had been lying in wait for that.
        [harimau-saw-comeback-1] I had you under my paw. How did you get out?
        [harimau-saw-comeback-2] So the prey has teeth.
        [harimau-saw-comeback-3] Back on your feet? Good. I like a chase.
        [harimau-huffed-1] In my forest, whoever does not eat is eaten.
        [harimau-huffed-2] You hesitated.
        [harimau-huffed-3] Never leave a meal where a tiger can see it.
        [harimau-was-huffed-1] You dare to pull my tail? Well, it is the rule.
        [harimau-was-huffed-2] Take it. I was not hungry just then.
        [harimau-was-huffed-3] Hm. You were watching.
        [harimau-took-several-1] One leap, and more than one supper.
        [harimau-took-several-2] They stood so close together. How could I resist?
        [harimau-took-several-3] That is how a tiger counts.
        [harimau-lost-several-1] That is my trick!
        [harimau-lost-several-2] Ow. Right on the whiskers.
        [harimau-lost-several-3] Who taught you to pounce like that?
        [harimau-crowned-1] Now the whole forest is my path.
        [harimau-crowned-2] A crown suits me, do you not think?
        [harimau-crowned-3] I am behind you now.
        [harimau-saw-crowning-1] You have walked right into my den.
        [harimau-saw-crowning-2] A haji. At last, something worth hunting.
        [harimau-saw-crowning-3] I was looking the other way. Enjoy it.
        [kancil-greeting-1] Little me, against you? I once talked the crocodiles into being my bridge.
        [kancil-greeting-2] I hardly know the rules. Do be kind.
        [kancil-greeting-3] The king has asked me to guard this board. You may touch it, just this once.
        [kancil-won-1] One for you, one for me, one for you… oh dear, is that the end?
        [kancil-won-2] Do not feel bad. The tiger falls for it every week.
        [kancil-won-3] And the little mouse-deer skipped home. The end.
        [kancil-lost-1] Out-tricked! They will tell this story about you, for a change.
        [kancil-lost-2] Only the snail has ever done that to me.
        [kancil-lost-3] I have no trick left. That has never happened before.
        [kancil-drew-1] A draw. Exactly as I planned, if anyone asks.
        [kancil-drew-2] You would not take the bait. How very rude.
        [kancil-drew-3] Let us each tell the village that we nearly won.
        [kancil-sprang-trap-1] Did I say that it was a present? I meant a loan.
        [kancil-sprang-trap-2] That was no gong, my friend. That was a hornets' nest.
        [kancil-sprang-trap-3] Thank you for lining up. The crocodiles were just as helpful.
        [kancil-saw-comeback-1] You climbed out of the pit! Whose back did you use?
        [kancil-saw-comeback-2] Level again? I may have to start trying.
        [kancil-saw-comeback-3] That escape was worthy of me.
        [kancil-huffed-1] You did not seem to want this one.
        [kancil-huffed-2] I shall look after it for you. For ever.
        [kancil-huffed-3] Such a small rule, and so useful.
        [kancil-was-huffed-1] Oh, you noticed.
        [kancil-was-huffed-2] Caught in the cucumber patch!
        [kancil-was-huffed-3] I had hoped that you did not know that rule.
        [kancil-took-several-1] One crocodile, two crocodiles…
        [kancil-took-several-2] Thin legs are good for hopping.
        [kancil-took-several-3] I was only crossing the river.
        [kancil-lost-several-1] What an appetite! Are you related to the tiger?
        [kancil-lost-several-2] So you can count crocodiles too.
        [kancil-lost-several-3] My, what long legs you have.
        [kancil-crowned-1] The far bank, and my feet are not even wet.
        [kancil-crowned-2] Tuan Haji Kancil. It has a nice sound.
        [kancil-crowned-3] So small, and yet so tall.
        [kancil-saw-crowning-1] A haji! Allow me to be the first to bow.
        [kancil-saw-crowning-2] You slipped past me. That is usually my part.
        [kancil-saw-crowning-3] What a handsome crown.
    }
