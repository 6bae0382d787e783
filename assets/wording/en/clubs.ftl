### Groups, teams, arenas and seasons, in English.

## Groups

card-groups-to-come = Groups of about 4 play a league, and their best go through to a knockout.
groups-of =
    { $count ->
        [one] One group of { $size }
       *[other] { $count } groups of { $size }
    }
card-groups =
    { $groups }, { $count ->
        [one] the winners go through
       *[other] the top { $count } go through
    }: { $matches } matches.
group = Group { $group }
groups-heading =
    { $count ->
        [one] The groups: the winners go through
       *[other] The groups: the top { $count } go through
    }
round-groups =
    { $level ->
        [true] Play-offs in the groups
       *[false] Groups, round { $round } of { $rounds }
    }
match-group =
    { $level ->
        [true] Group { $group }, play-off
       *[false] Group { $group }, round { $round }
    }
advancement-out-in-group = out in the groups
explain-group = **Number { $rank } of { $players } in group { $group }**
picture-qualifier = { $group }, no. { $place }
button-groups =
    { $groups ->
        [true] Groups
       *[false] Bracket
    }

## Teams and clubs

card-teams = Teams play on { $boards } boards, and may have reserves. Colours alternate by board.
card-team-knockout = A level knockout match goes to the higher boards, and then to a decider on board 1 at { $decider }.
team-pick =
    { $any ->
        [true] Tap the team that you play for, or found a new one.
       *[false] There is no team yet. Found one, and be its captain.
    }
team-form-label = The team's name
team-joined =
    You play for **{ $team }**{ $captain ->
        [true] , as its captain. **My team** sets the order of boards
       *[false] {""}
    }.
team-added =
    { $name } plays for **{ $team }**{ $status ->
        [waiting] , which is on the waiting list
        [left] , which is not in: it needs more players, or a free place
       *[entered] {""}
    }.
team-place =
    { $reserve ->
        [true] Reserve
       *[false] Board { $board }
    }: { $name }{ $captain ->
        [true] {" "}(captain)
       *[false] {""}
    }
team-short =
    It is { $count } short, and an empty board is lost.{ $started ->
        [true] {""}
       *[false] {" "}It needs { $least } to start.
    }
team-order =
    Tap a player to move them up.{ $started ->
        [true] {" "}The order counts from the next round that is paired.
       *[false] {""}
    }
entrants-no-team = **With no team:** { $names }
match-board =
    { $decider ->
        [true] { $stage }, decider
       *[false] { $stage }, board { $board }
    }
explain-boards = Board points: **{ $points }**
board-number = Board { $board }
picture-board = B{ $board }
boards-heading = Results by board
boards-key = A win is 1 and a draw ½. Each player is under the board that they had most often
boards-note = of { $games } · { $team }
boards-cells = By board: games, and points
clubs-heading = The clubs
clubs-key = The points of each club's best { $count }
log-reordered = { $by } changed the order of { $team }.
log-reseated = 🔁 { $by } gave { $team } its new order in this round.
button-my-team = My team
button-new-team = New team
button-order = Order of boards
button-reseat = Use in this round
button-boards = Boards
button-clubs = Clubs

## Arenas

card-arena = For { $duration }, you get a new opponent after every game. Join or pause at any time. A win is 2 points and a draw 1, doubled after two wins in a row.
state-arena = **Playing until { $when }.** Tap Play to join in.
log-time-is-up = ⏱️ **Time is up.** Games that are on still count.
log-struck-out = ✏️ { $by } struck out a game, which no longer counts: { $game }.
arena-key =
    { $players } players · { $count ->
        [one] one game
       *[other] { $count } games
    } on · 🔥 double points · ⏸️ paused
arena-games = Games that are on: { $count }
arena-table = ⚔️ **Table { $table }**
arena-call = Your game is below. Make your first move within { $wait }.
arena-game-off = This game is off, and does not count.
arena-score = { $name }: +{ $earned }, for **{ $points }** and place { $rank }.
arena-next =
    { $paused ->
        [true] Paused: tap **Play** to go on.
       *[false] I ping you with the next game.
    }
arena-joined = You are in. I ping you as soon as you have an opponent.
arena-paused =
    { $playing ->
        [true] Finish this game, and you are then paused.
       *[false] You are paused.
    } Your points stand, and **Play** brings you back.
arena-heading =
    { $over ->
        [true] The final standings
       *[false] The standings so far
    }
arena-cells = Points from the latest games
explain-arena =
    - Points: **{ $points }**
    - Wins: **{ $wins }**
    - Games: **{ $games }**
    -# After two wins in a row, points are doubled up to and including the next game that is not won. Level players are parted by more wins, and then by fewer games.
button-arena-play = Play
button-pause = Pause
refuse-not-in-arena =
    { $option ->
        [venue] An arena is played online, so choose `venue: online`.
        [clock] An arena needs a live clock, such as `5+3`.
        [team] An arena has no teams. It still gives club totals, if its players have clubs.
       *[hold] An arena has no rounds to hold.
    }

## Series, seasons and titles

card-series =
    { $repeat ->
        [fortnightly] Every two weeks
        [monthly] Every month
       *[weekly] Every week
    }: night { $night } of { $nights } in season { $season }.
state-skipped =
    {"**"}This night is off.**{ $stopped ->
        [true] {" "}No more follow.
       *[false] {""}
    }
log-skipped = { $by } called off this night. The series goes on.
log-empty-night =
    { $stopped ->
        [true] For the third time in a row too few have come, so the series stops. **Run again** starts it anew.
       *[false] Too few have come, so this night is off. The series goes on.
    }
log-role = { $by } changed which role is pinged.
log-season-set = { $by } gave the season { $nights } nights.
log-season-over = The season ended.
series-form-nights = Nights in a season
series-form-role = A role to ping when sign-up opens
series-set =
    A season has { $nights } nights. { $pings ->
        [true] I ping { $role } when each sign-up opens. That works if the role allows anyone to mention it.
       *[false] No role is pinged.
    }
series-skip-ask = Call off this night of **{ $event }**? Sign-up then opens for the next.
series-skipped = This night is off, and I am opening the next.
series-stop-ask = Make this the last night of **{ $event }**? The season ends with it.
series-stopped = This is the last night. `/tournament edit` with `repeat` takes that back.
season-empty = The season table begins when its first night is over.
season-heading =
    { $count ->
        [one] The season after one night
       *[other] The season after { $count } nights
    }
season-key =
    Points (nights played). Places earn 10, 8, 6, 5, 4, 3, 2, and then 1. Each player's best { $count ->
        [one] night counts
       *[other] { $count } nights count
    }
season-cells = The season: points from each night
season-won =
    The season is over, after { $count } nights.{ $any ->
        [true] {" "}**{ $joint ->
            [true] Its joint champions
           *[false] Its champion
        }: { $names }**
       *[false] {""}
    }
scheduled-join = To play, tap Join in { $channel }.
title-event =
    { $season ->
        [true] a season of { $event }
       *[false] { $event }
    }
profile-titles =
    { $count ->
        [one] 🏆 One title
       *[other] 🏆 { $count } titles
    } here: { $titles }
roll-line =
    { $season ->
        [true] 👑
       *[false] 🏆
    } **{ $champions }** · { $event } · field of { $field } · { $date }
button-season = Season
button-series = Season and pings
button-skip = Skip this night
button-stop = Stop repeating
button-run-again = Run again
refuse-open-already = Its next night is open already, as tournament { $number }.
refuse-everyone = I never ping everyone. Pick a role for those who want to know.
