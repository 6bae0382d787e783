### What the bot says in English. Discord shows it as Markdown.

## Commands and their options. Discord allows each 100 characters.

about-dam = Dam haji, the draughts of Malaysian villages
about-play = Start a game against an animal, at a level that suits you
about-move = Play a move by typing it
about-board = Bring the board down to the end of the channel
about-undo = Take back your last move; against a person, ask to
about-resign = Give up the game
about-help = How to play, the rules, the animals and some tips
about-challenge = Challenge a friend, or anyone who will play
about-draw = Offer a draw, or accept one
about-abort = Call a game off before both sides have moved
about-games = Your games: whose turn it is, and how the others ended
about-export = Save games as a PDN file
about-import = Keep the games of a PDN file
about-profile = Rating, record and the climb up the animal ladder
about-leaderboard = This server's best at games, puzzles and levels, and its champions
about-settings = Your language, pings, view of the board, place on leaderboards and more
about-privacy = What is kept about you; get a copy, or erase it
about-admin = Look after dam haji in this server
about-admin-language = Set the server's language
about-admin-defaults = Set the rules and clock of games that choose none
about-admin-end = End a stuck game without a result
about-option-animal = Your opponent, from easiest to hardest
about-option-level = From 1 to 20. With no level or animal, you get an even game
about-option-side = Your colour. Cream moves first
about-option-effort = How hard Sang Kancil thinks
about-option-board = The size of the board
about-option-captures = Any capture will do, or the one that takes most is due
about-option-missed = Capturing is forced, or a missed capture can be huffed
about-option-haji = How a crowned piece moves
about-option-fen = Start from this position, such as W:Wc3,Ke1:Bf6
about-option-together = The whole channel plays, and votes on each move
about-option-hours = For a slow game together: how many hours each vote lasts
about-option-move = Such as c3-d4, or c3xe5 for a capture
about-option-topic = The page to open
about-option-opponent = Whom you challenge. With nobody named, anyone can accept
about-option-challenge-side = Your colour. With none chosen, wan tu som decides
about-option-clock = Minutes+seconds a move, like 10+5; days a move, like 1d; or none
about-option-rated = Whether the game counts towards this server's ratings
about-option-player = Whose, if not yours
about-option-show-game = The number of one game to look at
about-option-board-view = A private board from your side, or which way up this game is shown
about-option-export-game = A game's number, or all. With neither, the game played here
about-option-file = A PDN file of up to 2 MiB
about-option-rules = For games that do not name their rules. 8x8+short reads English checkers
about-option-language = The language in which I answer you
about-option-pings = Challenges, your turn in slow games, and a warning before your time runs out
about-option-view = Which way up the board is in your games against people
about-option-server-language = For everyone who has not chosen their own
about-option-end-game = A game's number. With none, the game in this channel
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
        [server] the server's language
        [private] private: only for you, from your side
        [turning] turning: the side to move at the bottom
        [fixed] fixed: cream at the bottom
        [knockout] knockout: lose a match and you are out
        [league] league: everyone plays everyone
        [swiss] Swiss: everyone plays, against a like score
        [online] online: played here, in threads
        [board] board: played on real boards
        [lot] lot: a draw, which is recorded
        [match-win] match win: a whole knockout match, whatever its games
        [walkover] walkover: the opponent was absent
        [absent] absent: the opponent gets a walkover
        [both-absent] both absent
        [replay] replay: play the match again
        [double-capture] double capture
        [long-haji-shot] long haji shot
        [groups] groups: small leagues, then a knockout
        [arena] arena: come and go, with no rounds
       *[other] { $value }
    }

## Names

language-name = English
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
player-crowd = The channel
player-nameless = A player
hand-name =
    { $hand ->
        [air] 💧 Air
        [batu] 🪨 Batu
       *[burung] 🐦 Burung
    }
pairing = { $cream } v { $red }
game-number = Game { $game }
variant-name =
    { $word ->
        [most] longest capture
        [huff] huffing
        [short] short hajis
       *[onward] onward hajis
    }
terms =
    { $rules } · { $clock ->
        [none] no clock
       *[other] { $clock }
    } · { $rated ->
        [true] rated
       *[false] casual
    }
span =
    { $count ->
        [one]
            { $unit ->
                [days] a day
                [hours] an hour
                [minutes] a minute
               *[seconds] a second
            }
       *[other] { $count } { $unit }
    }
thread-title = Dam haji: { $cream } v { $red }

## The board message

board-turn = { $name }: { $turn }
board-turn-taking = { $name }: { $turn }, taking { $taken }
board-crowned = Naik haji!
board-pieces =
    { $count ->
        [one] 1 piece
       *[other] { $count } pieces
    }
board-move-number = Move { $number }
board-level = Level { $level }
board-automatic =
    { $name } ({ $forced ->
        [true] forced
       *[false] planned
    })
board-first-huff = 💡 { $name }, that was a **huff**. Your piece on { $square } had not made a capture that was due. At this table your opponent may then remove it, and move as well.
board-introduction =
    🎯 You are { $side ->
        [red] red
       *[cream] cream
    }. Jump over the other side's pieces to take them, and take them all to win.
    👆 Pieces go diagonally forward. Those that can move show their square: tap the button that starts with it.
board-your-move = **Your move, { $name }.**
board-thinking = { $name } is thinking…
board-vote = **Everyone's move: vote for one.**
vote-unopened = -# A vote closes { $time } after its first ballot, or once everyone who voted last move has voted.
vote-others = others { $count }
vote-closes = The vote closes { $when } at the latest.
vote-cast =
    🗳️ Your vote: **{ $choice }**.{ $open ->
        [true] {" "}To change it before the vote closes, vote again.
       *[false] {""}
    }
board-must-capture = { $pieces } must capture.
board-offenders = Missed a capture, and may be huffed: { $offenders }.
board-huffed = Huffing { $square }.
board-pick-piece = Pick a piece.
board-pick-move-or-piece = Pick a move, or a piece to see where it can go.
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
board-typing-command = Tap a button, or use `/dam move` with a move like { $example }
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
result-ended-by = No result: { $name } ended the game as an admin.
result-too-rich = No result: these positions have more ways to capture than I can keep up with.

alt-to-move = { $side } to move.
alt-buah = { $side } buah: { $squares }.
alt-haji = { $side } haji: { $squares }.
alt-none = none

## Challenges

call-to-challenge = You have a challenge to dam haji.
challenge-to = ⚔️ **{ $challenger }** challenges **{ $opponent }**
challenge-to-all = ⚔️ **{ $challenger }** will play anyone
challenge-rematch = ⚔️ **{ $challenger }** asks **{ $opponent }** for a rematch
challenge-no-clock = No clock, but whoever leaves a move for { $time } loses.
challenge-live =
    Each player has { $time }{ $count ->
        [0] {""}
        [one] , and gains a second with every move
       *[other] , and gains { $count } seconds with every move
    }.
challenge-slow = Each move may take { $time }.
challenge-toss = Wan tu som decides who starts.
challenge-side = { $name } plays { $side }.
challenge-set-up = From the position `{ $fen }`
challenge-small-print =
    Expires { $expires }. I ping you { $pace ->
        [live] when the game starts and once before your time runs out
       *[slow] when the game starts, on your turn or at other news in slow play, and once before your time runs out
    }; `/dam settings` switches that off.
challenge-small-print-unprompted = Expires { $expires }. I cannot post here, so there are no reminders or pings, and time that has run out may show only at the next tap.
challenge-accepted = ⚔️ **{ $opponent }** accepted **{ $challenger }**'s challenge: { $channel }
challenge-declined = { $opponent } declined { $challenger }'s challenge.
challenge-withdrawn = { $challenger } withdrew a challenge.
challenge-expired = { $challenger }'s challenge expired.
playing-in-place = You are playing in this channel, because to open a thread I need { $permissions }.

## Games between people

toss =
    ### Wan tu som!
    { $one } and { $other }: pick one each. The winner moves first.
    🐦 Burung (bird) beats 💧 Air (water), Air beats 🪨 Batu (stone), and Batu beats Burung.
toss-tie = **Both picked { $hand }. Again!**
toss-picked = **{ $name } has picked.** Waiting for { $other }…
toss-won = { $winning } beats { $losing }, so { $name } starts.
call-to-board = There is news in your game of dam haji.
flag-falls = Time runs out { $when }.
reminder = ⏳ It is your move. { $flag }
offer =
    { $proposal ->
        [draw] 🤝 **{ $name } offers a draw.** { $other }, do you accept?
       *[take-back] ↩️ **{ $name } asks to take a move back.** { $other }, do you accept?
    }
offer-declined =
    { $other } declined the { $proposal ->
        [draw] draw
       *[take-back] take-back
    }.
saved-unshown = That is saved, but to show the board I need Attach Files. Ask an admin, then use `/dam board`.
tap-to-show = Done. This server shows my answers only to you, so tap any button on the board to bring it up to date.
huff-noted = Huffing { $square }. Now type your move.
private-was-stale = ⚠️ This board had fallen behind, so that tap did nothing. Here is the game as it stands.
private-small-print = -# This board follows the game for 14 minutes after each tap on it.
plan-expect = **Plan a reply.** Which move do you expect from your opponent?
plan-reply = **If they play { $turn }**, what is your reply?
plan-set = 📝 If { $after }, I play { $reply } for you.
too-short-to-rate = No rating changes, because the game ended before both had moved.
new-ratings =
    Ratings: { $ratings }{ $damped ->
        [true] {"."} This game counts for less, because one of you has lately won far more of your games together.
       *[false] {""}
    }

## Records and ratings

games-none = No games yet. Start one with `/dam play` or `/dam challenge`.
games-challenge-to = ⚔️ You have challenged { $name } in { $channel }
games-challenge-to-all = ⚔️ You have an open challenge in { $channel }
games-challenge-from = ⚔️ { $name } challenges you in { $channel }
games-more-challenges = ⚔️ …and { $count } more
games-your-move = 👉 **Your move.**
games-their-move = { $name } to move.
games-tossing = Wan tu som is on.
games-imported = Imported
export-one = Game { $game }, as PDN.
export-all =
    { $count ->
        [one] Your one game
       *[other] { $count } of your games
    }, as PDN.
import-done =
    { $count ->
        [0] No new game was imported.
        [one] Imported one game. `/dam games` lists it.
       *[other] Imported { $count } games, numbered { $first } to { $last }. `/dam games` lists them.
    }
import-known = You had imported { $count } before.
import-deleted =
    Deleted { $count ->
        [one] one imported game
       *[other] { $count } imported games
    }.
import-empty = The file holds no game.
import-garbled = The file is not all UTF-8, so some letters became �. Save it as UTF-8 to keep them.
import-failed = { $count } could not be read:

profile-rating =
    Rating **{ $rating }**, number { $rank } of { $players } here, after { $count ->
        [one] one rated game
       *[other] { $count } rated games
    }.
profile-unrated = No rating in this server yet. A challenge with `rated: True` starts one.
profile-people = Against people: { $record }
profile-record =
    { $count ->
        [0] no games yet
       *[other] { $won } won, { $drawn } drawn, { $lost } lost
    }
profile-ladder = ### The ladder
profile-even = An even game now: **level { $level }**, against { $name }.
profile-levels = -# ✅ beaten unaided, ☑️ with hints or undos. In all: { $record }
profile-by-name = Against animals chosen by name:
profile-rung =
    { $climbed ->
        [cleanly] ✅ { $emblem } **{ $name }**: { $record }
        [with-undos] ☑️ { $emblem } **{ $name }**: { $record } (won with undos)
        [with-hints] ☑️ { $emblem } **{ $name }**: { $record } (won with hints)
        [with-both] ☑️ { $emblem } **{ $name }**: { $record } (won with hints and undos)
       *[not] ▫️ { $emblem } { $name }: { $record }
    }
alt-chart =
    A chart of the rating over { $count ->
        [one] one game
       *[other] { $count } games
    }: from { $first } to { $last }. Lowest { $lowest }, highest { $highest }.
provisional = ? marks a provisional rating, which rests on few recent games.
leaderboard =
    ### { $ranking ->
        [puzzles] Puzzle leaderboard
        [levels] The climb up the levels
        [champions] The roll of champions
       *[games] Leaderboard
    }, page { $page } of { $pages }
leaderboard-rating =
    { $rating } · { $count } { $ranking ->
        [puzzles] tried
       *[games] { $count ->
            [one] game
           *[other] games
        }
    }
leaderboard-levels = The highest level beaten in this server, with no hints or undos. Whoever beat it first comes first.
leaderboard-unlisted = You keep out of leaderboards. `/dam settings` changes that.
leaderboard-empty =
    { $ranking ->
        [puzzles] Nobody here has tried a puzzle yet. `/dam puzzle` sets one.
        [levels] Nobody has beaten an animal here unaided yet. `/dam play` starts a game.
        [champions] No tournament has been won here yet. `/tournament create` opens one.
       *[games] Nobody here has a rating yet. A challenge with `rated: True` starts one.
    }

## Settings and privacy

settings =
    ### Your settings
    - Language: { $language ->
        [server] the server's
       *[other] { $language }
    }
    - Pings: { $pings ->
        [off] off
       *[on] on, for challenges, news in slow games, and time running out
    }
    - The board, against people: { $view ->
        [default] fixed, unless your opponent has chosen a turning one
        [fixed] fixed, with cream at the bottom
       *[turning] turning, with the side to move at the bottom
    }
    - When you have only one reply: { $forced ->
        [on] I play it for you
       *[off] you play it yourself
    }
    - The animals: { $remarks ->
        [off] silent
       *[on] they remark on the game
    }
    - Leaderboards, your profile, the daily puzzle's post and games that others share: { $listed ->
        [off] you are kept out
       *[on] you can be named
    }
server-settings =
    ### This server's settings
    - Language: { $language }
    - Games that choose nothing else: { $terms }
    - The role that can manage every tournament: { $role }
game-ended = Game { $game } has been ended without a result.
privacy =
    ### What I keep about you
    - Your Discord id, your username, your display name and your settings.
    - Your games: where and when they were played, the moves, the clocks, the result and any replies that you have planned. Your level is worked out from them.
    - Your ratings, your open challenges, and the games that you have imported.
    - The puzzles that you have tried, your rating and streaks at them, and the mistakes from your reviews that are to come back.
    - For a short time: what you have shared, the daily puzzles that you have solved, and your votes in a game that a channel plays.
    - In tournaments: your entry and results, and what you did as an organiser, with your reasons.
    - The games that you have ended as an admin.

    I never store what anyone says in chat. Members of a server can see the games and ratings of that server, and your results against the animals and at puzzles. `/dam settings` can keep you off the leaderboards.
privacy-policy = The privacy policy is at <{ $url }>.
report-to = To report a problem: { $contact }
report-to-operator = To report a problem, tell an admin of this server, who can reach whoever runs this bot.
data-attached = Here is what I keep about you.
erase-ask =
    ### Erase your data?
    - Your id, name, settings, ratings, puzzles and votes go, in every server, with your imported games and your games against the animals.
    - Games that are on now end. Against a person that is a resignation, unless the game can still be aborted.
    - You are withdrawn from your tournaments. Your opponents keep their games and results, with your name gone. Messages already in Discord stay as they are.

    This cannot be undone.
erase-done = Your data has been erased.

## Buttons. One that picks a square starts with its name.

button-huff = { $square } huff
button-taking = { $square }, takes { $count }
button-back = Back
button-previous = Previous page
button-next = Next page
button-undo = Undo
button-resign = Resign
button-vote-resign = Vote to resign
button-help = Help
button-confirm = Confirm
button-play-on = Keep playing
button-rematch = Rematch
button-next-animal = Next: { $name }
button-easier = Easier
button-harder = Harder
button-even-game = Even game
button-opponents = Choose opponent
button-play = Play
button-refresh = Refresh
button-plan = Plan a reply
button-clear-plans = Clear plans
button-back-to-game = Back to the game
button-forced =
    { $forced ->
        [on] Play forced moves for me
       *[off] Let me play forced moves
    }
button-remarks =
    { $remarks ->
        [on] Let the animals talk
       *[off] Silence the animals
    }
button-listed =
    { $listed ->
        [on] Put me on leaderboards
       *[off] Keep me off leaderboards
    }
button-ranking =
    { $ranking ->
        [puzzles] Puzzles
        [levels] Levels
        [champions] Champions
       *[games] Games
    }
button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-hand =
    { $hand ->
        [air] Air
        [batu] Batu
       *[burung] Burung
    }
button-draw = Offer draw
button-take-back = Take back
button-abort = Abort
button-view = My view
button-export = Export
button-delete-imports =
    { $count ->
        [one] Delete this game
       *[other] Delete these { $count } games
    }
button-final-board = Final board
button-older-games = Older games
button-my-data = Get a copy
button-erase = Erase my data
button-keep-data = Keep my data
button-choice =
    { $value ->
        [on] Pings on
        [off] Pings off
        [fixed] Fixed board
        [turning] Turning board
       *[server] Server's language
    }
button-topic =
    { $topic ->
        [learning] Getting better
        [friends] Friends
        [tournaments] Tournaments
        [commands] Commands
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
thread-opened = This channel is taken, so your game is in { $thread }.
fault = Something went wrong on my side, and that was not saved. Please try again.

## Refusals

refuse-no-game = There is no game here. Start one with `/dam play` or `/dam challenge`.
refuse-onlooker =
    { $count ->
        [one] This is { $name }'s game. Start your own with `/dam play`.
       *[other] This game is between { $name }. Start your own with `/dam challenge`.
    }
refuse-crowd = The whole channel is playing this game, with no hints or undos. Tap a move to vote for it, or **Vote to resign**. An admin can end the game with `/dam-admin end`.
refuse-vote-closed = That vote has closed, so this one was not counted. Vote again once the board shows the next position.
refuse-vote-huff-alone = A vote needs the huff and the move together. Write `huff { $square }`, and then your move.
refuse-together-as-guest = Playing together needs messages of my own, and I cannot post here.
refuse-not-your-turn = It is not your turn: { $name } is thinking.
refuse-old-button = That button is from an earlier position, so nothing has changed. `/dam board` shows the game as it stands.
refuse-tapped-already = You have already chosen that.
refuse-game-over = That game is over. Start another with `/dam play` or `/dam challenge`.
refuse-unknown-button = I do not know that button. `/dam board` shows the game as it stands.
refuse-unknown-command = I do not know that command. `/dam help` lists the ones I do.
refuse-unknown-option = That command has no option called { $option }.
refuse-missing-option = That command needs its `{ $option }` option.
refuse-bad-choice = `{ $option }` can be { $choices }.
refuse-nothing-to-undo = You have no move to take back.
refuse-nothing-to-plan = That move would end the game, so it needs no reply.
refuse-too-many-plans = You can plan replies to { $limit } moves. Clear your plans to set others.
refuse-flood = That is a lot of requests at once, so I have skipped this one. Try again { $when }.
refuse-starting = I am still busy with your last request. Give me a moment.
refuse-sequel-is-on = Your next game is already on, in { $channel }.
refuse-busy = A game is already on here, and I cannot open a thread for another. Play in another channel, or here once that game is over.
refuse-busy-here = A game is already on here, and here I can show only one at a time. `/dam board` brings it back.
refuse-not-in-thread = That needs messages of my own, and I have not been added to this private thread. Mention me here to add me.
refuse-answers-private = This server shows my answers only to you, so nobody could see a challenge. Play an animal here, or a friend in a direct message.
no-uploads = Discord would not take a file here, so it is left out. Ask me again in a direct message.
refuse-no-thread-just-now = Discord would not open a thread for your game just now. Please try again in a moment.
refuse-busy-permission = A game is already on here. To open a thread for yours I need { $permissions }. Ask an admin, or play in another channel.
refuse-permission = To play here I need { $permissions }. Ask an admin, or play in another channel.
refuse-decided = That position is already decided, so there is nothing to play.
refuse-too-rich = That position has more than { $limit } legal moves, which is more than I can offer.
refuse-not-a-person = Choose a person. To play a program, use `/dam play`.
refuse-bad-clock = Write a clock like `10+5` (minutes each, and seconds added for a move), `1d` or `12h` (for each move), or `none`. A live clock has from 5 seconds to 180 minutes and adds up to 180 seconds; a move can have from 1 hour to 14 days.
refuse-bad-rules = Write the rules as a board, 8x8, 10x10 or 12x12, then any of +most, +huff, and +short or +onward.
refuse-rated-set-up = A game from a set-up position cannot be rated.
refuse-only-in-servers =
    That works only in a server{ $guest ->
        [true] {" "}that has added me, because ratings, tournaments and settings belong to a server. Here I am only an app on someone's account.
       *[false] {"."}
    }
refuse-not-a-manager = That takes the Manage Server permission.
refuse-unlisted = { $name } keeps their record private.
refuse-own-challenge = You cannot play yourself. The animals are always free: `/dam play`.
refuse-challenged-already = You have already made that challenge, and it is still open.
refuse-too-many-challenges = You have { $limit } challenges open. Withdraw one first: `/dam games` leads to them.
refuse-challenge-closed = That challenge is no longer open. Make your own with `/dam challenge`.
refuse-meant-for = That challenge is for { $name }. Make your own with `/dam challenge`.
refuse-not-your-challenge = Only { $name } can withdraw that challenge.
refuse-opponent-gone = Your opponent has had their data erased, so I cannot ask them. Use `/dam challenge`.
refuse-toss-first = Wan tu som comes first: tap Burung, Air or Batu. `/dam abort` calls the game off.
refuse-picked-already = You have picked { $hand }, and your opponent has yet to pick.
refuse-out-of-time = Time ran out before that, so the game is over.
refuse-too-late-to-abort = Both sides have moved, so it is too late to abort. You can use `/dam resign`.
refuse-offered-already = You have made an offer in this position. You can make another after the next move.
refuse-own-offer = That offer is for your opponent to answer. It lapses with the next move.
refuse-offer-lapsed = That offer no longer stands.
refuse-answer-first = Your opponent has made an offer. Accept or decline it first.
refuse-in-play = Two people are playing that position just now. Try it once their game is over.
refuse-no-such-game = I have no game of that number for you here. `/dam games` shows the numbers.
refuse-nothing-to-export = There is no game to export yet.
refuse-nothing-to-end = No game is on here. For one elsewhere, give its number as `game`.
refuse-no-file = I could not fetch that file. Please try again.
refuse-file-too-large = A file has at most { $limit } MiB. Split it, and import the parts.
refuse-too-many-games = A file has at most { $limit } games, so nothing was imported. Split it, and import the parts.
refuse-too-many-imports = I keep at most { $limit } imported games for one person, so nothing was imported.
refuse-many-imports = I am reading many files just now. Please try again in a minute.
refuse-slow-file = That file takes me over { $limit } seconds to check, so nothing was imported. Split it, and import the parts.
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

pdn-game = Game { $game }
pdn-move = { $place }, move { $step }
pdn-rules = Its Rules tag, { $text }, is not a board with any of +most, +huff, +short and +onward.
pdn-other-kind = This is { $kind }, not dam haji.
pdn-unknown-kind = GameType { $text } is not dam haji, which is 39 on 8x8, 10x10 or 12x12.
pdn-looks-english = This looks like English checkers. To read that, add `rules: 8x8+short`.
pdn-looks-international = This looks like international draughts. For dam haji on a larger board, give its `rules`.
pdn-stray = { $text } is not a move, a tag or a comment.
pdn-bad-tag = { $text } is not a tag like `[Event "Name"]`, on one line.
pdn-repeated-tag = The tag { $text } has two values.
pdn-too-many-tags = A game has at most { $limit } tags.
pdn-unclosed-comment = A comment is never closed.
pdn-unclosed-variation = A variation is never closed.
pdn-too-deep = Variations nest at most { $limit } deep.
pdn-too-long = A game has at most { $limit } moves, counting both sides.
pdn-late-setup = A position is set up in the middle of the game.
pdn-already-won = The game was already won.
pdn-too-rich = Its positions offer more than { $limit } captures in all, which is more than I can keep.
pdn-two-results = The Result tag and the result after the moves differ.
pdn-wrong-result = The result differs from how the moves end the game.

## Help. Discord allows each page 2000 characters.

help-playing =
    ### Dam haji
    Take all the other side's pieces, or leave it with no move. Play one of four animals with `/dam play`, or a friend with `/dam challenge`. A club can run a `/tournament`. New here? Tap **First lesson**.
    ### Making a move
    - Tap a button under the board.
    - { $typing }
    - A capture names where you land: c3xe5, or c3xe5xg7 for a chain. Case and separators do not matter.
    ### Commands
    { $commands }
    ### In force: { $rules }
    { $variant }
help-commands =
    ### Commands
    { $commands }

    { $report }
help-greeting = I am a bot for **dam haji**, the draughts of Malaysian villages. Tap **Play** for a game against an animal, or use `/dam challenge` for one with a friend.
help-in-game = To move, tap a button under your board, or use `/dam move`. There are also `/dam hint`, `/dam undo`, `/dam draw` and `/dam resign`, and `/dam board` brings the board down here.
help-friends =
    ### Playing a friend
    - `/dam challenge` names an opponent, or is open to all. The game gets a thread, where anyone can watch and talk.
    - Wan tu som decides who starts, unless the challenger chose a side.
    - The board keeps cream at the bottom. **My view** opens your own, from your side, which follows the game and can be played from. In a slow game it also has **Plan a reply**. `/dam board view: turning` turns the public one after each move.
    - Only you see the piece that you have picked.
    - `/dam games` opens a private board to move from, in any channel.
    - Add me to your own account, and you can challenge someone in any direct message or group.
    - A draw or a take-back needs both of you, and the offer lapses with the next move. Either can abort until both have moved.
    ### Clocks
    - `10+5` is ten minutes each, and five seconds more for every move. `1d` is a day for each move.
    - Your clock runs from when the board arrives. Time for which I am down costs you nothing.
    - If time runs out before both have moved, the game is aborted.
    ### Ratings
    With `rated: True` a game counts towards this server's `/dam leaderboard`. Nobody gets hints in a game between people.
help-typing-bare = Or type it in the channel, like c3-d4, or use `/dam move`.
help-typing-mention = Or use `/dam move`, or mention me before the move. I cannot see moves typed on their own here.
help-typing-command = Or use `/dam move`. Here I can only answer commands and taps, so I cannot see typed moves or send reminders.
help-no-tournaments = A tournament posts its own messages, so it needs a server that has added me, and a channel where I may post.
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
    { $animals }

    `/dam play` finds your level from the games that you finish without hints or undos. `level` picks one. By name alone, Memerang plays at level 1, Enggang near 8, Harimau near 11, and Sang Kancil at 20, or near 15 with `effort: quick`.

    They accept a draw once they have no real chances, and offer to resign when all is lost. `/dam settings` silences their talk.

    Why is the smallest on top? In Malay tales the mouse-deer gets the better of tigers and crocodiles every time.
help-tips =
    ### Tips
    - Leave your back row at home for as long as you can. While it is full, nobody is crowned there.
    - Unless hajis are `short`, one can strike from across the board. Check the long diagonals for any piece of yours with a gap behind it.
    - A buah never captures backward, so a haji that gets behind the enemy's line is safe from them all.
    - Your opponent has to capture, or be huffed for it. Offer one piece to pull the taker onto a square where you take two.
help-background =
    ### Background
    Dam haji, or dam aji, is a game of the village verandah and the coffee shop, the *kedai kopi*. Several states of Malaysia have clubs and tournaments. The *Kamus Dewan* defines *dam* as a game for two, with 12 pieces each on a chequered board.

    Players settle who starts by *wan tu som*: bird beats water, water beats stone, and stone beats bird.

    Writing in 1915, R. J. Wilkinson put both the game and the word *dam* down to the Dutch, and remarked on the long reach of the crowned piece.

    To be crowned is *naik haji*, which in everyday Malay means going on the pilgrimage to Mecca. No record says how the phrase came to the board. *Dam* is also the word for a penalty that a pilgrim pays, which has nothing to do with the game.

    Written rules disagree on some details, such as where a haji may land. There, this bot has made its own choice.
