use rand::{RngExt, seq::IndexedRandom};

use super::mishaps::{count_distinct, run_events};
use super::{NOW, act, member, plan, signed_up, started};
use crate::tournament::{
    EntrantId, Format, Newcomer, Objection, Plan, Ruling, Score, Seat, Status, Tournament, Venue,
    Verdict, sheet, trf,
};

/// Teams T0, T1 and so on, of these sizes. Their players are numbered on from 0.
fn with_teams(plan: Plan, sizes: &[usize], is_held: bool) -> Tournament {
    let mut event = signed_up(plan, 0, is_held);
    let teams = sizes.iter().enumerate().flat_map(|(team, &size)| vec![format!("T{team}"); size]);
    for (number, team) in teams.enumerate() {
        event.enter(&Newcomer { club: Some(team), ..member(number) }, false, &act()).unwrap();
    }
    event
}

fn playing(format: Format, boards: usize, sizes: &[usize]) -> Tournament {
    let mut event = with_teams(Plan { boards: Some(boards), ..plan(format) }, sizes, false);
    event.start(|_| None, 0, &act()).unwrap();
    event.advance(NOW);
    event
}

impl Tournament {
    fn named(&self, name: &str) -> EntrantId {
        EntrantId(self.entrants.iter().position(|it| it.name == name).unwrap())
    }

    /// Cream first.
    fn names_on(&self) -> Vec<[&str; 2]> {
        self.on().into_iter().map(|id| self[id].players.map(|it| &*self[it].name)).collect()
    }

    /// Gives each board that is on, from the top, to the team with this name, or draws it for `=`.
    fn give_boards(&mut self, winners: &[&str]) {
        for (id, winner) in self.on().into_iter().zip(winners) {
            let seat = Seat::BOTH
                .into_iter()
                .find(|&it| self[self[id].player(it)].club.as_deref() == Some(winner));
            self.arbitrate(id, Ruling::Game(None, Score::won_by(seat)));
        }
    }

    fn champion(&self) -> &str {
        &self[self.podium().unwrap()[0].1].name
    }
}

/// Works out each match between teams again from its boards.
pub(super) fn check_boards(event: &Tournament) {
    for (id, of) in event.live_matches().filter(|(_, it)| it.has_boards()) {
        let boards: Vec<_> = event
            .boards_of(id)
            .into_iter()
            .map(|it| &event[it])
            .filter(|it| !it.board.unwrap().is_decider)
            .collect();
        let fielded = of.teams.unwrap().fielded;
        assert_eq!(boards.len(), fielded[0].min(fielded[1]));
        assert_eq!(count_distinct(boards.iter().flat_map(|it| it.players)), 2 * boards.len());
        let mut points = fielded.map(|it| 2 * (it - boards.len()));
        for (number, board) in boards.iter().enumerate() {
            for (team, points) in points.iter_mut().enumerate() {
                let seat = Seat::BOTH[(team + number) % 2];
                assert_eq!(
                    event.team_of(board.player(seat)),
                    Some(of.players[team]),
                    "colours alternate"
                );
                *points += board.points_of(seat);
            }
        }
        assert_eq!(of.tally().boards, Some(points));
        match of.verdict().unwrap() {
            Verdict::ByPlay(score) if points[0] != points[1] => {
                assert_eq!(score == Score::FirstWon, points[0] > points[1]);
            }
            Verdict::ByPlay(score) => {
                assert_eq!(score == Score::Drawn, !event.plan.terms(of).needs_winner);
            }
            _ => {}
        }
    }
    if !event.has_bracket() {
        let places = event.places(&event.crosstable(event.progress.paired));
        assert!(
            places.is_sorted_by(|a, b| (a.points, a.board_points) >= (b.points, b.board_points))
        );
    }
}

#[test]
fn thousands_of_events_for_teams_with_mishaps_reach_a_right_podium() {
    let applied = run_events(2400, |seed, rng| {
        let format =
            [Format::Knockout, Format::League, Format::Swiss, Format::Groups][(seed % 4) as usize];
        let boards = rng.random_range(2..=4);
        let sizes: Vec<_> =
            (0..rng.random_range(2..=7)).map(|_| rng.random_range(1..=boards + 1)).collect();
        let plan = Plan {
            boards: Some(boards),
            venue: *[Venue::Online, Venue::Board].choose(rng).unwrap(),
            third_place: format.system().needs_winner && rng.random(),
            cap: rng.random_ratio(1, 5).then(|| rng.random_range(2..=5)),
            ..plan(format)
        };
        with_teams(plan, &sizes, rng.random_ratio(1, 5))
    });
    assert!(applied > 6000, "{applied}");
}

#[test]
fn a_level_knockout_match_goes_to_the_higher_boards_and_then_to_a_decider() {
    let mut event = playing(Format::Knockout, 3, &[3, 3]);
    assert_eq!(event.names_on(), [["P0", "P3"], ["P4", "P1"], ["P2", "P5"]]);
    let mut drawn = event.clone();
    event.give_boards(&["=", "T1", "T0"]);
    assert_eq!(event.champion(), "T1");

    drawn.give_boards(&["=", "=", "="]);
    assert_eq!(drawn.names_on(), [["P3", "P0"]]);
    drawn.give_boards(&["T0"]);
    assert_eq!(drawn.champion(), "T0");
    assert_eq!(
        drawn.board_results().iter().map(|it| (it.points, it.games)).collect::<Vec<_>>(),
        [(1, 1); 6]
    );
}

#[test]
fn match_points_come_before_board_points() {
    let mut event = playing(Format::League, 3, &[3, 3, 3]);
    // Each wins once: T1 by 2–1, T0 by 2–1 and T2 by 3–0.
    event.give_boards(&["T1", "T1", "T2"]);
    event.give_boards(&["T0", "T0", "T1"]);
    event.give_boards(&["T2", "T2", "T2"]);
    assert!(sheet::write(&event).contains("PTS,BP,WIN,DE,SB,R1,R2,R3\n1,3,T2,,2,4,"));
    let order: Vec<_> = event.podium().unwrap().iter().map(|it| &event[it.1].name).collect();
    assert_eq!(order, ["T2", "T1", "T0"]);
    assert!(trf::write(&event).contains(&format!("013 {:32}   4    5    6\n", "T1")));
}

#[test]
fn a_new_order_counts_from_the_next_round_and_a_reserve_steps_in() {
    let mut event = playing(Format::League, 2, &[3, 2, 2, 2]);
    event.reorder(event.named("P2"), 0, &act()).unwrap();
    event.advance(NOW);
    assert_eq!(event.names_on()[..2], [["P0", "P7"], ["P8", "P1"]]);
    event.withdraw(event.named("P0"), Status::Left, &act()).unwrap();
    event.advance(NOW);
    event.give_boards(&["="; 3]);
    let playing = event.names_on().concat();
    assert!(playing.contains(&"P2") && playing.contains(&"P1") && !playing.contains(&"P0"));
    assert_eq!(
        event.set_club(event.named("P1"), Some("T1".into()), &act()),
        Err(Objection::HasPlayed)
    );
}

#[test]
fn a_team_that_is_short_loses_its_last_board_and_one_that_is_too_small_does_not_start() {
    let mut event = playing(Format::Knockout, 3, &[2, 1, 3]);
    assert_eq!(event[event.named("T1")].status, Status::Left);
    event.give_boards(&["=", "="]);
    assert_eq!(event.champion(), "T2");
}

#[test]
fn a_club_counts_its_best_three() {
    let mut event = started(plan(Format::League), 6);
    for (entrant, club) in
        event.entrants.iter_mut().zip(["Paya", "Baru", "paya", "Baru", "Baru", "Baru"])
    {
        entrant.club = Some(club.into());
    }
    (0..5).for_each(|_| event.play_round());
    let totals: Vec<_> = event.club_totals().into_iter().map(|it| (it.name, it.points)).collect();
    assert_eq!(totals, [("Paya".into(), 10 + 6), ("Baru".into(), 8 + 4 + 2)]);
}

#[test]
fn an_award_keeps_the_games_that_do_not_contradict_it() {
    let mut event = playing(Format::Knockout, 3, &[3, 3]);
    let of = event.match_of(event.named("T0"), None).unwrap();
    let award = |seat| Ruling::Award(Verdict::Decision(seat));
    event.give_boards(&["T0"]);
    let mut decided = event.clone();
    event.arbitrate(of, award(Seat::First));
    assert_eq!((event.champion(), event.boards_of(of).len()), ("T0", 1));
    assert!(event.placings().iter().any(|it| it.entrant == event.named("P0") && it.is_champion));

    decided.give_boards(&["T0", "="]);
    assert_eq!(decided.rule(of, award(Seat::First), &act()), Err(Objection::Unchanged));
    decided.arbitrate(of, award(Seat::Second));
    assert_eq!((decided.champion(), decided.boards_of(of).len()), ("T1", 0));
}

#[test]
fn a_substitute_gets_the_title_for_a_decider_and_none_of_the_games_before_it() {
    let mut event = playing(Format::Knockout, 2, &[3, 2]);
    event.give_boards(&["=", "="]);
    let old = event.named("P0");
    assert_eq!(event.substitute(old, &member(2), &act()), Err(Objection::SameTeam));
    let new = event.substitute(old, &member(9), &act()).unwrap();
    event.advance(NOW);
    event.give_boards(&["T0"]);
    assert!(event.placings().iter().any(|it| it.entrant == new && it.is_champion));
    let table = trf::read(&trf::write(&event)).unwrap();
    let score = |name| table.score(table.entrants.iter().position(|it| it.name == name).unwrap());
    assert_eq!([score("P0"), score("P9")], [10, 0]);
}
