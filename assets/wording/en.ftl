### What the bot says in English. Discord shows it as Markdown.

## Commands and their options. Discord allows each 100 characters.

about-dam = Dam haji, the draughts of Malaysian villages
about-play = Start a game against one of four animals
about-move = Play a move by typing it
about-board = Bring the board down to the end of the channel
about-undo = Take back your last move
about-resign = Give up the game
about-help = How to play, the rules, the animals and some tips
about-option-animal = Your opponent, from easiest to hardest
about-option-side = Your colour. Cream moves first
about-option-effort = How hard Sang Kancil thinks
about-option-board = The size of the board
about-option-captures = Any capture will do, or the one that takes most is due
about-option-missed = Capturing is forced, or a missed capture can be huffed
about-option-haji = How a crowned piece moves
about-option-fen = Start from this position, such as W:Wc3,Ke1:Bf6
about-option-move = Such as c3-d4, or c3xe5 for a capture
about-option-topic = The page to open
choice-name =
    { $value ->
        [memerang] Memerang, the otter (easiest)
        [enggang] Enggang, the hornbill
        [harimau] Harimau, the tiger
        [kancil] Sang Kancil, the mouse-deer (hardest)
        [cream] cream: moves first
        [red] red: moves second
        [quick] quick: six moves ahead
        [full] full: as far as it can see
        [any] any: take whichever you like
        [most] most: take as many as you can
        [forced] forced: you must capture
        [huff] huff: miss a capture, lose the piece
        [flying] flying: any distance
        [onward] onward: any distance, landing to capture again
        [short] short: one square
       *[other] { $value }
    }

## Names

side-name =
    { $side ->
        [red] Red
       *[cream] Cream
    }
animal-name =
    { $animal ->
        [enggang] Enggang
        [harimau] Harimau
        [kancil] Sang Kancil
       *[memerang] Memerang
    }
player-erased = A former player
thread-title = Dam haji: { $cream } v { $red }

## The animals' voices

voice-greeting =
    { $animal ->
        [enggang] I have watched many games from my branch. I do not give pieces away.
        [harimau] Come in, sit down. Why hunt one piece when two stand side by side?
        [kancil] Little me, against you? I once talked the crocodiles into being my bridge.
       *[memerang] A game! I love games. Remind me, which ones are mine?
    }
voice-won =
    { $animal ->
        [enggang] Keep your own pieces, and the other side's will come to you.
        [harimau] You heard nothing, and then there were none. Come again; I am still hungry.
        [kancil] One for you, one for me, one for you… oh dear, have you run out?
       *[memerang] I won? I was only pushing the shiny ones about!
    }
voice-lost =
    { $animal ->
        [enggang] Well played. I guarded every branch, and you took the tree.
        [harimau] Outhunted on my own verandah. Let us not mention this to the mouse-deer.
        [kancil] Out-tricked! They will tell this story about you, for a change.
       *[memerang] All gone? What fun! I am off for a swim.
    }
voice-drew =
    { $animal ->
        [enggang] Nothing lost. That is how I like an evening to end.
        [harimau] We have circled long enough. You may leave the clearing, this time.
        [kancil] A draw. Exactly as I planned, if anyone asks.
       *[memerang] Round and round and round! So we both won?
    }

## The board message

board-turn = { $name }: { $turn }
board-turn-taking = { $name }: { $turn }, taking { $taken }
board-crowned = Naik haji!
board-your-move = **Your move, { $name }.**
board-thinking = { $name } is thinking…
board-must-capture = { $pieces } must capture.
board-offenders = Missed a capture, and may be huffed: { $offenders }.
board-huffed = Huffing { $square }.
board-pick-piece = Pick a piece.
board-pick-destination = Where should { $piece } go?
board-pick-route = { $piece } to { $end }: via { $via }?
board-page = Page { $page } of { $pages }.
board-draw-near =
    A draw in { $count ->
        [one] one more move
       *[other] { $count } more moves
    }, unless a buah moves or a piece is taken.
board-typing-bare = Tap a button, or type a move like { $example }
board-typing-mention = Tap a button, use `/dam move`, or mention me with a move like { $example }
list-or = { $others } or { $last }
list-and = { $others } and { $last }

result-win =
    { $reason ->
        [no-moves] { $winner } wins: { $loser } has no move left.
        [resignation] { $winner } wins: { $loser } resigned.
        [time] { $winner } wins: { $loser } ran out of time.
        [absence] { $winner } wins: { $loser } did not come back.
        [record] { $winner } wins.
       *[no-pieces] { $winner } wins: { $loser } has no piece left.
    }
result-draw =
    { $reason ->
        [agreement] Drawn by agreement.
        [record] Drawn.
       *[idle-moves] Drawn: for 25 moves each, only hajis moved and nothing was taken.
    }
result-aborted = No result: the game was aborted before both had moved.
result-both-lost = Lost by both sides.
result-abandoned = No result: the game was left unfinished.

alt-to-move = { $side } to move.
alt-buah = { $side } buah: { $squares }.
alt-haji = { $side } haji: { $squares }.
alt-none = none

## Buttons. One that picks a square starts with its name.

button-huff = { $square } huff
button-taking = { $square }, takes { $count }
button-back = Back
button-previous = Previous page
button-next = Next page
button-undo = Undo
button-resign = Resign
button-help = Help
button-confirm = Confirm
button-play-on = Keep playing
button-rematch = Rematch
button-next-animal = Next: { $name }
button-topic =
    { $topic ->
        [rules] Rules
        [animals] Animals
        [tips] Tips
        [background] Background
       *[playing] How to play
    }

## Short answers

resign-ask = Resign this game against { $name }?
resign-done = You resigned.
resign-withdrawn = The game goes on.
thread-opened = This channel has a game on, so yours is in { $thread }.
fault = Something went wrong on my side, and that was not saved. Please try again.

## Refusals

refuse-no-game = There is no game here. Start one with `/dam play`.
refuse-onlooker = This is { $name }'s game. Start your own with `/dam play`.
refuse-not-your-turn = It is not your turn: { $name } is thinking.
refuse-old-button = That button is from an earlier position, so nothing has changed. `/dam board` shows the game as it stands.
refuse-tapped-already = You have already chosen that.
refuse-game-over = That game is over. Start another with `/dam play`.
refuse-unknown-button = I do not know that button. `/dam board` shows the game as it stands.
refuse-unknown-command = I do not know that command. `/dam help` lists the ones I do.
refuse-unknown-option = That command has no option called { $option }.
refuse-missing-option = That command needs its `{ $option }` option.
refuse-bad-choice = `{ $option }` can be { $choices }.
refuse-nothing-to-undo = You have no move to take back.
refuse-starting = Your game is already on its way.
refuse-sequel-is-on = Your next game is already on, in { $channel }.
refuse-busy = A game is already on here, and I cannot open a thread for another. Play in another channel, or here once that game is over.
refuse-no-thread-just-now = A game is already on here, and Discord would not open a thread just now. Please try again in a moment.
refuse-busy-permission = A game is already on here. To open a thread for yours I need { $permissions }. Ask an admin, or play in another channel.
refuse-permission = To play here I need { $permissions }. Ask an admin, or play in another channel.
refuse-decided = That position is already decided, so there is nothing to play.
refuse-too-rich = That position has more than { $limit } legal moves, which is more than I can offer.
permission-name =
    { $permission ->
        [view-channel] View Channel
        [send-messages] Send Messages
        [attach-files] Attach Files
        [create-threads] Create Public Threads
       *[send-in-threads] Send Messages in Threads
    }

square-malformed = { $text } is not a square.
square-off-board = { $text } is not on the { $board } board.
square-light = { $text } is a light square, and only the dark ones are played on.

fen-refused = I cannot set up that position. { $cause }
fen-too-long = A FEN has at most { $limit } characters.
fen-malformed = Write the side to move, then each side's pieces, like `W:Wc3,Ke1:Bf6`. W is cream, B is red and K marks a haji.
fen-repeated = { $square } holds two pieces.
fen-too-many = { $side } has more than { $limit } pieces.
fen-uncrowned = A buah on { $square } would be a haji: write K{ $square }.
fen-no-huffing = Offenders need the option `missed: huff`.
fen-not-an-offender = The offender { $square } is not a piece of the side that has just moved.

move-malformed = I cannot read that as a move. Write the piece's square, then where it goes, like c3-d4.
move-too-long = A move has at most { $limit } characters.
move-ambiguous = Which way: via { $via }? Write the whole route, like { $example }.
move-not-here = That move is not possible here.
move-no-piece = There is no piece on { $square }.
move-not-yours = The piece on { $square } is not yours.
move-no-destination = Where should { $square } go? Write its square, then the one it goes to.
move-not-diagonal = Pieces move diagonally, and { $from } and { $to } are not on one diagonal.
move-occupied = { $square } is occupied.
move-lands-behind = To capture, name the square behind the piece you take: { $turn }.
move-backward = A buah cannot go backward, not even to capture.
move-buah-too-far = A buah steps one square, or jumps an enemy piece right next to it.
move-haji-too-far = At this table a haji steps one square, or jumps an enemy piece right next to it.
move-blocked = The piece on { $square } is in the way.
move-idle-hop = Every hop of a chain must capture, and the hop to { $square } does not.
move-crowned = Being crowned on { $square } ends the move.
move-must-capture = { $piece } must capture { $victim }: capturing is compulsory.
move-must-continue = A chain must be finished: from { $square } you can still capture { $victim }.
move-must-take-most = At this table you must take the most pieces, as { $turn } does.
move-must-land-onward = At this table a haji must land where it can capture again, as in { $turn }.
move-no-huffing = Nobody huffs at this table, because capturing is compulsory.
move-not-an-offender = { $square } cannot be huffed: only a piece that has just missed a capture can.
move-must-follow = Huffing { $square } would leave you with no move.
move-must-huff = You can move only after a huff.

## Help. Discord allows each page 2000 characters.

help-playing =
    ### Dam haji
    Take all the other side's pieces, or leave it with no move. Your opponents are Memerang, Enggang, Harimau and Sang Kancil.
    ### Making a move
    - Tap a button under the board.
    - { $typing }
    - A capture names where you land: c3xe5, or c3xe5xg7 for a chain. Case and separators do not matter.
    ### Commands
    { $commands }
    ### In force: { $rules }
    { $variant }
help-typing-bare = Or type it in the channel, like c3-d4, or use `/dam move`.
help-typing-mention = Or use `/dam move`, or mention me before the move. I cannot see moves typed on their own here.
help-rules =
    ### The rules in force: { $rules }
    - Each side has { $pieces } pieces, on the dark squares. Cream begins.
    - A plain piece is a **buah**. It steps one square diagonally forward.
    - It captures (**makan**) by jumping forward over a neighbouring enemy to the empty square beyond.
    - A buah that reaches the far row is crowned a **haji**, and its move ends there.
    { $variant }
    - A piece that can capture again from where it landed must go on.
    - Captured pieces stay in the way until the move ends, and none is jumped twice.
    - You lose when you have no piece, or no move.
    - House rule: it is a draw when, for 25 moves each, only hajis move and nothing is taken.
help-haji-flying = A haji glides any distance along a diagonal, either way. It captures from afar and lands on any empty square beyond.
help-haji-onward = A haji glides any distance along a diagonal, either way. It captures from afar, and must land where it can capture again if there is such a square.
help-haji-short = A haji steps and jumps like a buah, but backward too.
help-forced = If you can capture, you must.
help-huff = You may pass up a capture, and I will not remind you of one. But your opponent may then **huff**: remove a piece that should have captured, and move as well. To huff, tap the button or type `huff d4`.
help-any = Among several captures, the choice is yours.
help-most = Among several captures, one that takes the most pieces is due.
help-animals =
    ### The animals, easiest first
    - 🦦 **Memerang**, the otter, plays whatever comes to paw. Where huffing is allowed, it sometimes forgets to capture.
    - 🐦 **Enggang**, the hornbill, looks as far as your reply and hates to lose a piece.
    - 🐯 **Harimau**, the tiger, sees four moves ahead and stalks two pieces at a time.
    - 🦌 **Sang Kancil**, the mouse-deer, sees six moves ahead or far more, and trades pieces once it leads. With `effort: quick` it stops at six.

    Why is the smallest on top? In Malay tales the mouse-deer gets the better of tigers and crocodiles every time.
help-tips =
    ### Tips
    - Leave your back row at home for as long as you can. While it is full, nobody is crowned there.
    - Unless hajis are `short`, one can strike from across the board. Check the long diagonals for any piece of yours with a gap behind it.
    - A buah never captures backward, so a haji that gets behind the enemy's line is safe from them all.
    - Your opponent has to capture, or be huffed for it. Offer one piece to pull the taker onto a square where you take two.
help-background =
    ### Background
    Dam haji, or dam aji, is played on verandahs and in coffee shops across Malaysia, and several states have clubs and tournaments.

    Writing in 1915, R. J. Wilkinson put both the game and the word *dam* down to the Dutch, and remarked on the long reach of the crowned piece.

    To be crowned is *naik haji*, which in everyday Malay means going on the pilgrimage to Mecca. No record says how the phrase came to the board.

    Written rules disagree on some details, such as where a haji may land. There, this bot has made its own choice.
