### What the bot says of tournaments, in English.

## Commands and their options. Discord allows each 100 characters, and 8,000 for them all.

about-tournament = Run a club tournament, or play in one
about-create = Open sign-up for a new tournament in this channel
about-edit = Organiser: change any option of the tournament
about-join = Sign up, or come back after leaving
about-leave = Withdraw from the tournament
about-checkin = Say that you are here. For an organiser: open the check-in
about-bye = Ask to miss a round, for no points
about-pairings = Who plays whom, and where
about-standings = The standings or the bracket; before the start, the entrants
about-explain = How a player's points and tie-breaks add up
about-result = Report your result at a real board. For an organiser: enter or change any
about-event-export = Sheets to print as PDF, the standings as CSV and TRF, and the games as PDN
about-log = What has happened, who did it and why
about-manage = Organiser: your buttons for this tournament
about-add = Organiser: enter a member, or a guest with no account
about-roster = Organiser: enter a list of players. With no option, paste it into a form
about-remove = Organiser: take a player out
about-start = Organiser: close sign-up and pair the first round
about-next = Organiser: start the round that is being held
about-hold = Organiser: make each round wait for you, or stop doing so
about-unpair = Organiser: undo the latest round, if it has not begun
about-end = Organiser: end a league, a Swiss or an arena early
about-cancel = Organiser: call the tournament off, with no podium
about-admin-organiser = Choose a role that can manage every tournament
about-option-role = The organisers' role
about-option-clear-role = Have no such role
about-option-event = Which tournament, if this channel has several
about-option-entrant = Which player, if not you
about-option-reason = Why. Everyone can read it in the log
about-option-name = What it is called, in up to 60 characters
about-option-format = A knockout, unless you choose another
about-option-venue = Online, unless you play on real boards
about-option-games = In a knockout match: usually 2. In a league: 2 to meet twice
about-option-rounds = Of a Swiss. With none, enough to find a winner
about-option-groups = How many groups. Usually one for every 4
about-option-advance = How many go through from a group. Usually 2
about-option-team = Boards in a team match. 1 for no teams
about-option-duration = Of an arena. Usually 45m
about-option-repeat = Open the next sign-up by itself
about-option-decider = The clock when a knockout match is level. Usually half the time
about-option-third = Whether a knockout has a match for third place
about-option-seeding = By rating, unless you choose a draw
about-option-cap = The most players. Others go on a waiting list
about-option-start = Such as Friday 9pm, 20:30 or 45m, in Malaysian time; or none
about-option-checkin = Open a check-in this long before the start, such as 15m
about-option-wait = How long before a no-show loses. Usually 10m, or 1d in slow play
about-option-hold = Whether each round waits for the organiser
about-option-event-rated = Whether the games count towards ratings, as they usually do
about-option-bye-round = The round to miss, if not the next
about-option-bye-cancel = Take the request back
about-option-round = Which round, if not the latest
about-option-result = How it went for that player
about-option-result-game = Which game of a knockout match, if not the latest
about-option-export-format = One kind of file, if not all four
about-option-member = A member of this server
about-option-guest = The name of someone with no account, for play on real boards
about-option-rating = For seeding, if they have no rating here
about-option-club = Their club or team
about-option-roster = An Excel or OpenDocument workbook, or a CSV or text file
about-option-names = Or the names, parted by commas
about-option-removed = Who has to go
about-option-managed = A player to rename, seed, swap or replace
about-option-when = Start later: such as 20:30 or 45m, in Malaysian time; or none

## The card

event-nameless = Tournament { $number }
entrant-nameless = Player { $number }
list-more = { $some } and { $count } more
event-organiser = organised by { $name }
event-terms =
    { $format ->
        [league] League
        [swiss] Swiss
        [groups] Groups and a knockout
        [arena] Arena
       *[knockout] Knockout
    } { $venue ->
        [board] on real boards
       *[online] online
    } · { $terms }
card-knockout =
    { $format ->
        [groups] A knockout match
       *[other] A match
    } is { $count ->
        [one] one game
       *[other] { $count } games, swapping colours
    }. If level: a decider at { $decider }, then a last game in which red goes through on a draw.
card-league =
    Everyone plays everyone { $count ->
        [one] once
       *[other] twice
    }. A win is 2 points and a draw 1.
card-swiss =
    { $count ->
        [0] Everyone plays in every round
        [one] Everyone plays one round
       *[other] Everyone plays { $count } rounds
    }, against those with a like score. A win is 2 points and a draw 1.
card-third-place = There is a match for third place.
card-apart = Clubmates are kept apart in the first round.
card-seeding =
    { $seeding ->
        [lot] Seeds are drawn by lot.
       *[rating] Seeds go by rating.
    }
card-online =
    { $format ->
        [arena] I ping you with each game. Make your first move within { $wait }, or lose it and be paused.
       *[other] I ping you in your match's thread. Tap Ready within { $wait }, or lose by walkover.
    }
card-board = I ping you with your table. One of you reports the result, and the other confirms it.
card-nobody = **Entrants ({ $places }):** nobody yet.
card-entrants = **Entrants ({ $places }):** { $names }
card-waiting = **Waiting:** { $names }
event-starts = It starts { $when }.
event-starts-by-hand = It starts when the organiser says.
state-sign-up = **Sign-up is open.**
state-check-in-opens = Check-in opens { $when }.
state-check-in = **Check-in is open:** only those who check in will play.
state-playing = **Now playing: { $round }.**
state-held = ⏸️ **Up next: { $round }**, when the organiser says.
state-dead-end = ⚠️ **Round { $round } cannot be paired** without a repeat game, a second bye or a run of one colour. The organiser can end the tournament here, or pair it anyway with as few of those as possible.
state-cancelled = **This tournament was cancelled.**
panel-rounds =
    { $held ->
        [true] Each round waits for you.
       *[false] Rounds start by themselves.
    }
panel-advice-sign-up =
    -# { $venue ->
        [board] Enter members and guests with `/tournament add`, or a whole list with `/tournament import`.
       *[online] Players tap Join on the card, or you enter them with `/tournament add`.
    } `/tournament manage` brings these buttons back.
panel-advice-playing =
    { $format ->
        [arena] -# `/tournament result` changes a result, `remove` takes a player out, and `edit` changes the `duration`.
       *[other] -# `/tournament result` enters or changes a result, `remove` takes a player out, and `unpair` undoes a round that has not begun.
    }

## Rounds and matches

round-of = Round { $round } of { $rounds }
round-knockout =
    { $count ->
        [0] Final
        [1] Semi-finals
        [2] Quarter-finals
       *[other] { $early }
    }
round-early =
    { $groups ->
        [true] Last { $size }
       *[false] Round { $round }
    }
round-standings = The standings after round { $round }:
round-byes =
    { $through ->
        [true] Through with a bye: { $names }
       *[false] A bye, for 2 points: { $names }
    }
round-resting = Not playing this round: { $names }
round-walkovers = Nobody has to play, because every match is a walkover: { $results }
match-stage =
    { $count ->
        [0] Final
        [1] Semi-final
        [2] Quarter-final
        [third] Third place
       *[other] { $early }
    }
match-how =
    { $how ->
        [as-red] { $name } drew the last game as red
        [decision] given to { $name } by the organiser
        [both-absent] both absent
        [boards] { $name } won on the higher boards
        [decider] { $name } won the decider
       *[walkover] { $name } wins by walkover
    }
match-table = **Table { $table }:**
match-game =
    { $phase ->
        [decider] Decider
        [last] Last game
       *[regular] Game { $game } of { $games }
    }
match-clock =
    { $clock ->
        [none] no clock
       *[other] { $clock }
    }
match-draw-odds = If it is drawn, { $name } goes through.
match-get-ready = Tap **Ready** to begin. Whoever has not done so loses by walkover { $when }.
match-one-ready = ✅ { $name } is ready. { $other }, tap **Ready**, or lose by walkover { $when }.
match-won = 🏁 **{ $name } wins the match.**
match-drawn = 🏁 **The match is drawn.**
match-points-won = 2 points to { $name }
match-points-drawn = 1 point each
match-both-absent = 🏁 **Neither player came, so both lose.**
match-what-next = I ping anyone who has another match, when it is ready.
match-undone = undone
match-undone-call = This match is off, and nothing played in it counts. The tournament's channel says why.
match-summoned = I have called the organiser. Clocks keep running meanwhile.
match-summoned-already = The organiser was called to this match a moment ago.
match-report-dropped = That report is dropped. Agree on the result and report it again, or ask the organiser to enter it.
report =
    Table { $table }: { $name } reports { $result }. { $guest ->
        [true] { $other } is a guest, so an organiser confirms it.
       *[false] { $other }, is that right?
    }
report-draw = **a draw**
report-win = that **{ $name } won**
overruled = The tournament does not count this game as it ended here: see `/tournament log`.

## The log, and the notices made from it

log-title = The log of { $event }
log-someone = An organiser
log-reason = Reason: { $reason }
log-created = { $by } created the tournament.
log-check-in = ✅ **Check-in is open.** Tap Check in before the start, or lose your place.
log-promoted = A place has come free, so { $name } is in.
log-too-few = It is time to start, but fewer than two players are here. Sign-up stays open until the organiser starts it.
log-started =
    The tournament has started{ $count ->
        [0] {""}
       *[other] , without { $teams ->
            [true] those who had not checked in, or lacked a team that was large enough
           *[false] those who had not checked in
        }: { $names }
    }.
log-draw = 🎲 The draw: { $order }.
log-paired = Round { $round } was paired.
log-forced = { $by } had round { $round } paired, though that breaks a pairing rule.
log-unpaired =
    ↩️ { $by } unpaired { $count ->
        [1] the first round, so sign-up is open again
       *[other] round { $count }
    }.
log-entered = { $name } came in after the start.
log-excused = { $name } asked to miss round { $round }.
log-withdrew = { $name } has withdrawn.
log-removed = { $by } removed { $name }.
log-lapsed = { $name } missed two rounds in a row, and has been withdrawn. `/tournament join` undoes that.
log-ruled = ✏️ { $by } entered a result. { $stage }: { $now }.
log-timed-out = The wait ran out. { $stage }: { $now }.
log-corrected = ✏️ { $by } changed a result. { $stage }: { $now }; it was { $was }.
log-summoned = 🙋 { $by } calls the organiser to { $place }.
log-disputed = 🙋 { $by } disputes the result that was reported at table { $table }.
log-hindered = ⚠️ I cannot open a match just now. I need Send Messages, Create Public Threads and Send Messages in Threads here, and the server needs room for more threads. I keep trying, and nobody loses meanwhile.
log-shortened =
    { $format ->
        [arena] ⏱️ { $by } ended the arena early. Games that are on still count.
       *[other] { $by } decided that no more rounds will be paired.
    }
log-finished = The tournament finished.
log-reopened = A correction has opened the tournament again.
log-cancelled = { $by } cancelled the tournament.
log-added = { $by } entered { $name }.
log-imported = { $by } entered { $count } from a list.
log-import-undone = { $by } took back a list of { $count }.
log-checked-in = { $by } checked { $name } in.
log-unexcused = { $by } took back the request of { $name } to miss round { $round }.
log-edited = ✏️ { $by } changed { $changes }.
log-scheduled = { $by } set the start for { $when }.
log-unscheduled = { $by } took away the time of the start.
log-holding =
    { $by } { $held ->
        [true] made each round wait for an organiser
       *[false] let rounds start by themselves
    }.
log-released = { $by } released round { $round }.
log-renamed = { $by } renamed { $was } to { $name }.
log-club = { $by } changed the club of { $name }.
log-erased = { $by } erased a guest's name.
log-linked = { $by } linked { $name } to a member's account.
log-seeded =
    { $by } { $count ->
        [0] took away the set seed of { $name }
       *[other] made { $name } seed { $count }
    }.
log-substituted = 🔁 { $by } put { $new } in the place of { $old }.
log-drawn = ✍️ { $by } entered a draw made by hand for round { $round }.
log-swapped = 🔁 { $by } swapped { $one } and { $other } in round { $round }.
medal =
    { $count ->
        [1] 🥇 **Champion: { $names }**
        [2] 🥈 Runner-up: { $names }
       *[3] 🥉 Third: { $names }
    }
medal-none = It ended without a champion.

## Standings

entrants-count =
    { $count ->
        [0] Nobody has entered yet.
        [one] One entrant so far:
       *[other] { $count } entrants so far:
    }
entrants-waiting = **Waiting for a place:**
standings-final = The final standings
standings-so-far =
    { $over ->
        [true] { $round } is over.
       *[false] { $round } is being played.
    }
standings-points =
    { $teams ->
        [true] Match points (board points · { $rest })
       *[false] Points ({ $rest })
    }
standings-key =
    { $format ->
        [swiss] Buchholz cut 1 · Buchholz · Sonneborn-Berger · wins
        [arena] wins · games
       *[other] wins · mutual result · Sonneborn-Berger
    }
advancement-placed =
    { $count ->
        [1] 🥇 champion
        [2] 🥈 runner-up
        [3] 🥉 third
       *[4] fourth
    }
advancement-in = still in: { $round }
advancement-out = out: { $round }
explain-knockout =
    ### { $name }
    Seed { $seed } · { $advancement }
explain-bye = { $round }: a bye
explain-head =
    ### { $name }
    Number { $rank } of { $players }
explain-round =
    { $how ->
        [won] Beat { $name }
        [drew] Drew with { $name }
        [lost] Lost to { $name }
        [walkover] Walkover against { $name }
        [absent] Absent against { $name }
        [bye] Bye
        [pending] Playing { $name }
       *[out] Did not play
    }
explain-counts = opponent's score { $counts }
explain-swiss =
    - Points: { $points }
    - Buchholz cut 1{ $count ->
        [0] {""}
       *[other] , without round { $count }
    }: { $cut }
    - Buchholz: { $buchholz }
    - Sonneborn-Berger: { $berger }
    - Wins, with byes and walkovers: **{ $wins }**
    -# Buchholz adds up your opponents' scores; cut 1 drops a round that you missed, or else the lowest. Sonneborn-Berger multiplies each score by your points in that round. An opponent who left gets 1 for each round since. A round that you did not play has a stand-in with your own score, but no more than the real opponent's or, for a bye, than the number of rounds.
explain-league =
    - Points: { $points }
    - Wins, with walkovers: **{ $wins }**
    - Mutual result: { $mutual }
    - Sonneborn-Berger: { $berger }
    -# Sonneborn-Berger multiplies each opponent's score by the points that you took from them.
explain-no-rival = nobody else is level on points and wins
explain-mutual =
    { $points } against { $rivals }{ $count ->
        [0] {""}
       *[other] ; then { $later } against those still level
    }
picture-round = R{ $round }
picture-points = Pts
picture-bye = bye
picture-key =
    { $grid ->
        [true] Points against each opponent
       *[false] + won, = drew, − lost, then the opponent's line
    }
alt-bracket = The bracket: { $rounds }.
alt-crosstable = The crosstable, with each player's rank and points.
alt-podium = The podium.

## Short answers

event-created = Done: I am posting the sign-up card in this channel.
event-joined = You are in **{ $event }**. Good luck!
event-joined-waiting = **{ $event }** is full, so you are number { $place } on its waiting list. I ping you if a place comes free.
event-joined-late = You are in **{ $event }** from the next pairing. The rounds that you missed score nothing.
event-pings-are-off = Your pings are off, so you could miss your match. `/dam settings` switches them on.
event-leave-ask = Leave **{ $event }**? You lose any match that you have on, and your results so far stand.
event-left = You have left **{ $event }**.
event-removed =
    { $name } has been removed. `/tournament add` can bring { $team ->
        [true] its players
       *[false] them
    } back.
event-added =
    { $status ->
        [waiting] The tournament is full, so { $name } is on its waiting list.
       *[entered] { $name } is in.
    }
event-bye =
    { $wanted ->
        [true] { $name } misses round { $round }, { $for_team ->
            [true] and any reserve moves up
           *[false] for no points
        }. `cancel: True` takes that back.
       *[false] { $name } plays in round { $round } after all.
    }
event-checked-in =
    { $name } has checked in{ $status ->
        [waiting] , and plays if a place comes free
       *[entered] {""}
    }.
event-check-in-opened = Check-in is open, and I am pinging the entrants. If you are playing, check in too.
event-started =
    { $teams ->
        [true] Started, with { $count } teams.
       *[false] Started, with { $count } players.
    }
event-start-ask =
    { $teams ->
        [true] Start without { $names }? A player needs a team, and to check in if that is open. A team needs players for half of its boards.
       *[false] Start without those who have not checked in? They are { $names }.
    }
event-released = Starting now: { $round }.
event-unpaired =
    { $count ->
        [1] The first round is undone, and sign-up is open again. `/tournament start` pairs it anew.
       *[other] Round { $count } is undone, and rounds now wait for you. `/tournament next` pairs it anew.
    }
event-end-ask =
    { $format ->
        [arena] End **{ $event }** now? Games that are on are played out, and no more begin.
       *[other] End **{ $event }** with round { $count }? The standings then decide the podium.
    }
event-shortened =
    { $format ->
        [arena] No more games will begin.
       *[other] The tournament ends with round { $count }.
    }
event-cancel-ask =
    Cancel **{ $event }**? Games that are on stop, there is no podium, and it cannot be undone.{ $repeats ->
        [true] {" "}It also stops repeating: **Skip this night** calls off only this one.
       *[false] {""}
    }
event-cancelled = **{ $event }** is cancelled.
event-kept = Nothing has changed.
event-exported = The files of **{ $event }**, as it stands.
result-entered =
    Recorded. { $result }{ $on ->
        [true] , and the match goes on.
       *[false] {""}
    }
result-reported =
    Noted. It counts once { $guest ->
        [true] an organiser has confirmed it for { $name }
       *[false] { $name } has confirmed it
    }.
result-pairings-stand = Round { $round } may have begun, so its pairings stand. If it has not, `/tournament unpair` lets you pair it anew.
result-undo-ask =
    That stops or undoes { $count ->
        [one] a match that may
       *[other] { $count } matches that may
    } have begun. What is stopped or undone will not count. Go ahead?
result-which-match =
    Which match do you mean?
    - { $before }
    - { $now }
result-game-or-match =
    { $now }
    Did { $name } win game { $game }, or the whole match?{ $decided ->
        [true] {" "}If you give them the match, its games no longer count for ratings.
       *[false] {""}
    }

roster-form-title = Enter players
roster-form-label = One name a line, or rows from a spreadsheet
roster-entered =
    { $count ->
        [0] I found nobody new in that.
       *[other] Entered { $count }: { $names }
    }
roster-known = Known already, and left as they are: { $names }.
roster-skipped = Rows that I did not take for names: { $rows }.
roster-left-out = Left out of a row: { $rows }.
roster-source = Read from { $source }.
roster-column = column “{ $title }”
roster-lines = a name on each line
roster-cell = cell { $number } of each line
roster-whole-line = each whole line
roster-every-cell = every cell
roster-sheet = sheet “{ $sheet }”, { $place }
roster-which =
    Where are the players' names? { $entered ->
        [true] Your choice replaces those whom I entered.
       *[false] Nobody is entered until you choose.
    }
roster-undone = Undone. I took out the { $count } from that list, and you can import it again.
roster-waiting = The tournament is full, so the last { $count } went on its waiting list.
roster-refused =
    Nobody was entered, because { $count ->
        [one] a row needs
       *[other] { $count } rows need
    } mending:
roster-row = Row { $row }: { $cause }
roster-no-name = It has no name.
roster-long-name = A name has at most { $limit } characters. Part names with commas, or give each a line.
roster-extra-cells = It has more cells than the heading. If a name has a comma in it, put it in "quotes".
roster-open-quote = A quotation mark is not closed on this row.
roster-bad-rating = { $text } is not a rating such as 1650.
roster-bad-account = { $text } is not a Discord id, which is a long number. Keep that column as text, or delete it.
roster-repeats = { $name } is in row { $row } already. If they are two people, make their names differ.

## Changes by an organiser

players-pick = Tap a player to change them. `/tournament manage player:` finds one by name.
player-status =
    { $guest ->
        [true] Guest
        [team] Team
       *[false] Member
    }{ $status ->
        [waiting] , on the waiting list
        [left] , withdrawn
        [removed] , removed
       *[entered] {""}
    }
player-seed = seed { $seed }
player-erase-ask = Erase the name and club of { $name }? Their place and results stay. It cannot be undone, and the channel's earlier notices and pictures keep the name until you delete them.
change-label =
    { $change ->
        [rename] The new name
        [club] Club, village or school. Empty for none
        [seed] Start number, from 1. Empty for none
        [team] The name of their team
       *[substitute] The name of a guest
    }
change-member =
    { $either ->
        [true] Or a member
       *[false] The member
    }
swap-pick = With whom does **{ $name }** change places? Each gets the other's opponent.
draw-form-title = The draw for round { $round }
draw-form-label = A line each: Ali v Siti. One name is a bye
draw-refused = Nothing has changed. Tap **Try again** to mend what you typed.
draw-line = Line { $row }: { $cause }
draw-twice = { $name } is in the draw twice, or does not play in this round.
draw-missing = Not in the draw: { $names }. Give anyone with a bye a line of their own, and remove anyone who is absent.
draw-repeats = ⚠️ These have met before: { $pairs }.

## Paper

paper-by-table = { $round }: pairings by table
paper-by-name = { $round }: pairings by name
paper-standings = Standings: { $round }
paper-part = { $rounds }, part { $part } of { $parts }
paper-table = Table
paper-result = Result
paper-name = Name
paper-club =
    { $teams ->
        [true] Team
       *[false] Club
    }
paper-colour = Colour
paper-opponent = Opponent
paper-line = Line
paper-rank = Rank
paper-signature = Signature
paper-game =
    { $phase ->
        [decider] Decider
        [last] Last
       *[regular] { $count ->
            [one] Result
           *[other] { $game }
        }
    }
paper-advice = Write 1 for a win, ½ for a draw and 0 for a loss.
paper-colours =
    Cream moves first.{ $swap ->
        [true] {" "}The colours are for game 1, and swap after every game.
       *[false] {""}
    }
certificate = Certificate of Achievement
certificate-lead = awarded for dam haji to
certificate-place =
    { $count ->
        [1] Champion
        [2] Runner-up
       *[3] Third place
    }
certificate-organiser = Organiser
certificate-date = Date

## Buttons

button-join = Join
button-leave = Leave
button-entrants = Entrants
button-check-in = Check in
button-manage = Manage
button-standings =
    { $format ->
        [knockout] Bracket
       *[other] Standings
    }
button-pairings = Pairings
button-explain = My tie-breaks
button-ready = Ready
button-summon = Call the organiser
button-won = { $disc } { $name } won
button-drawn = Draw
button-dispute = That is wrong
button-one-game = Game { $game }
button-whole-match = The whole match
button-start = Start now
button-open-check-in = Open check-in
button-next-round = Next round
button-hold =
    { $held ->
        [true] Stop holding rounds
       *[false] Hold rounds
    }
button-end-here = End here
button-pair-anyway = Pair anyway
button-try-again = Try again
button-log = Log
button-cancel-event = Cancel tournament
button-players = Players
button-draw-by-hand = Draw by hand
button-apart =
    { $apart ->
        [true] Let clubmates meet
       *[false] Keep clubmates apart
    }
button-change =
    { $change ->
        [rename] Rename
        [club] Club
        [seed] Seed
        [link] Link to a member
        [team] Team
       *[substitute] Substitute
    }
button-swap = Swap
button-erase-name = Erase name
button-undo-import = Undo
button-other-column =
    { $sheets ->
        [true] Another column or sheet
       *[false] Another column
    }

## Refusals

refuse-in-event =
    { $objection ->
        [over] That tournament is over.
        [not-started] That tournament has not started yet.
        [started] That tournament has already started.
        [too-few] It takes two players or teams to start. If check-in is open, only those who have checked in count. A team needs players for half of its boards.
        [already-in] That player has already signed up.
        [not-in] That player is not in the tournament. `/tournament join` signs you up.
        [out-already] You have no match left in that tournament.
        [barred] You were removed from that tournament, so only an organiser can enter you again.
        [full] That tournament is full.
        [no-late-entry] It is too late to enter. A Swiss with a round to come takes new players, and an organiser can give a single player a bye's place in a knockout's first round. Until a game begins, `/tournament unpair` reopens sign-up.
        [no-guests] An online tournament needs a Discord account for each player. Use `player`, or a roster with a Discord column of ids. Guests can play with `venue: board`.
        [no-check-in] Check-in is not open. I ping the entrants if it opens.
        [no-byes-in-knockout] A knockout has no round to spare. Ask the organiser to hold the round, or use `/tournament leave`.
        [no-such-round] A bye has to be for a round of this tournament that is still to be paired.
        [not-paired] That round has not been paired yet.
        [round-is-on] The round is still being played: `/tournament pairings` shows where. To hurry it, enter the missing results.
        [round-has-begun] A game of that round has begun, so it cannot be paired again. `/tournament result` can change any result, or order a replay.
        [nothing-held] No round is left to start.
        [no-dead-end] That round is no longer stuck.
        [knockout-plays-on] A knockout ends with its final. Enter the missing results, or use `/tournament cancel`.
        [no-match] I found no such match for that player. `/tournament pairings` lists the matches.
        [not-your-match] That is for the two players of this match.
        [match-over] That match is over. An organiser can change its result with `/tournament result`.
        [game-is-on] Your game is already on. `/dam board` shows it.
        [not-of-one-game] Only a win, a draw or a loss can be given for one `game`.
        [no-such-game] That match has not reached such a game.
        [name-taken] A member of that name has been in this tournament. Add them as `player`, or give the guest another name.
        [untrusted] Entering members from a roster takes the organiser role or Manage Server. They can tap Join instead.
        [own-match] That would raise your own rating, so it takes the organiser role or Manage Server.
        [needs-reason] That changes a result, so give a `reason` too. It goes in the log.
        [fixed-by-now] After the start, only `name`, `clock`, `decider`, `wait`, `third`, `cap`, `hold`, `duration`, `repeat` and `rounds` can change, and `rounds` not below those paired. Until a game begins, `/tournament unpair` reopens sign-up.
        [has-guests] Guests cannot play online. Link each to a member under **Manage**, or remove them.
        [too-many-in] More players are in than that has room for.
        [not-a-guest] That is for guests. A member's name comes from Discord, and they erase it with `/dam privacy`.
        [name-in-use] Someone else in this tournament has that name.
        [match-has-begun] That match has begun. Enter its result or order a replay with `/tournament result`, and then try again.
        [has-played] It is too late for that, since they have been paired or are out. `/tournament remove` takes a player out.
        [not-in-round] Not all of those players are in the round that is on.
        [too-many-byes] That draw has too many byes. A league or a Swiss has one at most, and a knockout only as many as fill its bracket.
        [league-is-fixed] In a league or in groups, the first round settles all the others, so only it can be changed.
        [unchanged] That is how it already stands, so nothing has changed.
        [too-few-byes] That draw has too few byes. A group with an odd number of players has one in each round.
        [no-rounds] An arena has no rounds. **Pause** takes a break, and **Play** ends it.
        [no-pausing] Only an arena has a pause. `/tournament bye` misses a round.
        [same-team] They are in the same team. Move them up under **Order of boards**, and then tap **Use in this round**.
        [no-team] This tournament is for teams. Name one as `club`, or give the roster a Team column.
        [team-is-full] A team has at most 16 players, with its reserves.
        [is-a-team] That is for a player, not a team.
        [not-captain] That is for the team's captain, or an organiser.
        [by-boards] A team match is decided by its boards, so name a player. For the whole match, give a team `match-win`, `walkover` or `replay`.
        [no-repeat] That tournament does not repeat.
        [series-moved-on] The next night is open already, so change that one.
       *[outdated] Things have moved on since that button was made, so nothing has changed.
    }
refuse-not-an-organiser = That is for the tournament's creator, the organiser role, or someone with Manage Server.
refuse-no-event = This channel has no tournament. Start one with `/tournament create`.
refuse-event-elsewhere = This channel has no tournament, but { $channel } has.
refuse-no-such-event = This server has no such tournament. Pick one of the suggestions for `event`.
refuse-which-event = Which tournament: { $events }? Choose it as `event`.
refuse-which-entrant = Which player: { $names }?
refuse-no-such-entrant = Nobody in the tournament is called { $name }. Pick one of the suggestions for `player`.
refuse-no-threads-here = Each online match gets a thread, and none can be made here. Create the tournament in a text channel, or choose `venue: board`.
refuse-no-threads-permission = Each online match gets a thread, and for that I need { $permissions }. Ask an admin, or choose `venue: board`.
refuse-misplaced =
    { $option ->
        [rounds] Only a Swiss takes `rounds`. For a double league, choose `games: 2`.
        [games] A round of a Swiss is one game, as is a match in an arena, so leave out `games`.
        [wait] Only an online tournament takes `wait`. At real boards, the organiser gives walkovers.
        [checkin] `checkin` needs a `start` time. Without one, open it by hand with `/tournament checkin`.
        [groups] Only `format: groups` takes `groups` and `advance`.
        [duration] Only `format: arena` takes a `duration`, of up to 12 hours.
        [team] A team match has one game on each board, so leave out `games`.
       *[other] Only a knockout takes `{ $option }`.
    }
refuse-too-many-events = This server has { $limit } tournaments open. Finish or cancel one first.
refuse-too-many-own-events = You have { $limit } tournaments open. Finish or cancel one first, or ask for the organiser role.
refuse-roster-too-long = A roster has at most { $limit } names, so nobody was entered.
refuse-roster-empty = I found no names in that.
refuse-roster-gone = I keep a list for 15 minutes, and that one is gone. Import it again. **Undo** still works.
refuse-roster-garbled = Row { $row } is not UTF-8 text, so names would come out wrong and nobody was entered. Send the workbook itself (.xlsx or .ods), or save it as "CSV UTF-8".
refuse-workbook-huge = That workbook is too large: it unpacks to over { $limit } MiB, or has too many sheets, rows or columns. Copy the list into a new workbook.
refuse-workbook-bad = I cannot open that file as a workbook. Send the list as .xlsx, .ods or CSV, or paste it.
refuse-workbook-old = That is an old Office file (.xls or .doc), or it has a password. Save the list as .xlsx, with no password.
refuse-empty-form =
    { $change ->
        [substitute] Give either a guest's name or a member
        [link] Pick a member
       *[rename] Give a name
    }. Nothing has changed.
refuse-no-abort-in-events = A tournament game cannot be aborted. Call the organiser, or use `/dam resign`.
refuse-bad-number = Here `{ $option }` is a whole number from { $least } to { $most }.
refuse-too-long = `{ $option }` has at most { $limit } characters.
refuse-bad-span = Write `{ $option }` like `10m`, `2h` or `1d`, up to 14 days.
refuse-bad-time = Write a time within the next 90 days, like `20:30`, `Friday 9pm`, `16 Jan 8.30am` or `45m`. It is Malaysian time unless you add a zone, like `+07:00` or `UTC`.
refuse-one-or-other = Give either `{ $one }` or `{ $other }`.

help-tournaments =
    ### Playing in a tournament
    - Tap **Join** on its card. If there is a check-in, I ping you for it.
    - Online, each match has a thread. Tap **Ready** there before each game, or lose by walkover.
    - At real boards, tap the result on your table's card. Your opponent confirms it.
    - `/tournament pairings`, `standings` and `explain` show how it is going. `bye` skips a round and `leave` withdraws.
    ### Running one
    - `/tournament create` posts the card: a knockout, a league, a Swiss, groups or an arena. It can be for teams, on real boards, or every week.
    - `add` and `import` enter players, `checkin` asks who is here, and `start` pairs the first round.
    - Rounds then follow by themselves. With `hold`, each waits for `next`.
    - `result` enters or changes any result. `remove`, `unpair`, `end` and `cancel` mend the rest, and `log` shows who did what.
    - `edit` changes the options. **Manage** renames, seeds, swaps or replaces a player, and takes a draw made by hand.
    - `export` gives a PDF to print, and CSV, TRF and PDN files.

    A tournament is managed by its creator, by anyone with Manage Server, and by the role chosen with `/dam-admin organiser`.
