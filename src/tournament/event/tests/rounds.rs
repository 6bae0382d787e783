use std::collections::HashSet;

use super::{NOW, act, member, plan, started};
use crate::tournament::event::formats::league::berger;
use crate::tournament::{EntrantId, Format, MatchId, Plan, Ruling, Score, Seat, Stage, Status};

#[test]
fn a_league_follows_the_published_berger_table() {
    let six = [
        [[1, 6], [2, 5], [3, 4]],
        [[6, 4], [5, 3], [1, 2]],
        [[2, 6], [3, 1], [4, 5]],
        [[6, 5], [1, 4], [2, 3]],
        [[3, 6], [4, 2], [5, 1]],
    ];
    for (games, round) in six.into_iter().zip(1..) {
        let games = games.map(|game| game.map(|it| it - 1));
        assert_eq!(berger(6, round, false), games);
        assert_eq!(berger(5, round, false), games[1..]);
    }
}

#[test]
fn a_double_league_gives_each_pair_both_colours_and_nobody_three_in_a_row() {
    for size in (2..=64_usize).step_by(2) {
        let games: Vec<_> =
            (1..=2 * (size - 1)).flat_map(|round| berger(size, round, true)).collect();
        assert_eq!(games.iter().collect::<HashSet<_>>().len(), size * (size - 1));
        for player in (0..size).filter(|_| size > 4) {
            let colours: Vec<_> =
                games.iter().filter_map(|it| it.iter().position(|&it| it == player)).collect();
            assert!(colours.windows(3).all(|it| it != [it[0]; 3]), "{player} of {size}");
        }
    }
}

#[test]
fn a_league_is_parted_by_wins_then_the_mutual_result_then_sonneborn_berger() {
    // Each pair is a winner and a loser, and all other games are drawn.
    let ranking = |size, decisive: &[[usize; 2]]| {
        let mut event = started(plan(Format::League), size);
        while let Some(&id) = event.on().first() {
            let players = event[id].players.map(|it| it.0);
            let won = |seat: &Seat| {
                decisive.contains(&[players[*seat as usize], players[!*seat as usize]])
            };
            event
                .arbitrate(id, Ruling::Game(None, Score::won_by(Seat::BOTH.into_iter().find(won))));
        }
        let places = event.places(&event.crosstable(event.progress.paired)).into_iter();
        places.map(|it| (it.entrant.0, it.points, it.tie_breaks)).collect::<Vec<_>>()
    };
    let by_wins = ranking(4, &[[3, 1], [2, 3]]);
    assert_eq!(by_wins[1..3], [(3, 3, vec![1, 0, 7]), (0, 3, vec![0, 0, 9])]);
    let by_mutual = ranking(4, &[[1, 0], [0, 2], [0, 3], [1, 3], [2, 1], [3, 2]]);
    assert_eq!(by_mutual.iter().map(|it| it.0).collect::<Vec<_>>(), [1, 0, 3, 2]);
    let by_berger = ranking(5, &[[0, 4], [1, 2], [2, 4], [3, 4]]);
    assert_eq!(
        by_berger.iter().map(|it| (it.0, it.2[2])).collect::<Vec<_>>()[..3],
        [(1, 19), (0, 16), (3, 16)]
    );
}

#[test]
fn coming_late_or_sitting_out_earns_nothing() {
    let mut event = started(Plan { rounds: Some(3), ..plan(Format::Swiss) }, 7);
    event.enter(&member(7), false, &act()).unwrap();
    assert_eq!(event.excuse(EntrantId(0), None, true, &act()), Ok(2));
    event.play_round();
    assert!(event.bye_in(2).is_some_and(|it| it.0 != 7), "the latecomer has to play");
    assert!(!event.pairs_on().concat().contains(&0));
    assert_eq!([0, 7].map(|it| event.points_of(it)), [2, 0]);
}

#[test]
fn a_second_no_show_in_a_row_withdraws_and_downtime_is_not_held_against_anyone() {
    let mut event = started(Plan { rounds: Some(3), ..plan(Format::Swiss) }, 6);
    let wait = event.plan.wait;
    for _ in 0..2 {
        for id in event.on() {
            event.start_wait(id);
            let present = Seat::BOTH.into_iter().filter(|&it| event[id].player(it).0 != 5);
            present.collect::<Vec<_>>().into_iter().try_for_each(|it| event.ready(id, it)).unwrap();
            event.conclude(id, event[id].serial, None);
        }
        event.excuse_downtime(NOW + wait / 2, NOW + wait * 3);
        assert_eq!(event.due_at(), Some(NOW + wait * 7 / 2));
        event.meet_deadlines(|_| None, 0, NOW + wait * 3);
        assert_eq!((event.on().len(), event[EntrantId(5)].status), (1, Status::Entered));
        event.meet_deadlines(|_| None, 0, NOW + wait * 4);
        event.advance(NOW);
    }
    assert_eq!((event[EntrantId(5)].status, event.on().len()), (Status::Left, 2));
}

#[test]
fn a_correction_pairs_the_next_round_again_unless_it_has_begun() {
    let mut event = started(plan(Format::Swiss), 8);
    event.play_round();
    let before = event.pairs_on();
    let mut begun = event.clone();
    event.arbitrate(MatchId(0), Ruling::Game(None, Score::SecondWon));
    let leaders =
        event.pairs_on().into_iter().filter(|it| it.iter().all(|&it| event.points_of(it) == 2));
    assert!(leaders.count() == 2 && event.pairs_on() != before);

    let id = begun.on()[3];
    Seat::BOTH.into_iter().try_for_each(|seat| begun.ready(id, seat)).unwrap();
    begun.arbitrate(MatchId(0), Ruling::Game(None, Score::SecondWon));
    assert_eq!((begun.pairs_on(), begun.points_of(4)), (before, 2));
}

#[test]
fn a_dead_end_offers_two_ways_on() {
    let mut event = started(Plan { rounds: Some(2), ..plan(Format::Swiss) }, 2);
    event.play_round();
    assert_eq!(event.progress.stage, Stage::DeadEnd(2));
    let mut ended = event.clone();
    ended.shorten(&act()).unwrap();
    ended.advance(NOW);
    assert_eq!(ended.medals(), [(1, 0), (2, 1)]);
    event.force(2, &act()).unwrap();
    assert_eq!(event.pairs_on(), [[1, 0]]);
}

#[test]
fn a_replay_respects_a_hold_and_costs_nobody_the_game_beside_it() {
    let mut swiss = started(plan(Format::Swiss), 4);
    swiss.play_round();
    swiss.hold(true, &act()).unwrap();
    swiss.arbitrate(MatchId(0), Ruling::Replay);
    swiss.play_round();
    assert_eq!(swiss.progress.stage, Stage::Held(2));

    let mut league = started(plan(Format::League), 3);
    league.play_round();
    league.arbitrate(MatchId(0), Ruling::Replay);
    Seat::BOTH.into_iter().try_for_each(|seat| league.ready(MatchId(1), seat)).unwrap();
    league.start_wait(MatchId(0));
    assert_eq!(league.after_call(MatchId(0), league[MatchId(0)].serial, NOW), None);
    league.meet_deadlines(|_| None, 0, NOW + league.plan.wait);
    assert_eq!((league.on().len(), league.due_at()), (2, Some(NOW + league.plan.wait * 2)));
}
