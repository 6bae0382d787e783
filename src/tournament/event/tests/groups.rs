use std::collections::BTreeSet;

use rand::{RngExt, seq::IndexedRandom};

use super::mishaps::{count_distinct, run_events};
use super::{NOW, act, member, plan, signed_up, started};
use crate::tournament::{
    EntrantId, Format, MatchId, Newcomer, Part, Plan, Ruling, Score, Status, Tournament, Venue,
};

fn groups_of(event: &Tournament) -> Vec<Vec<usize>> {
    event.groups().iter().map(|it| it.players.iter().map(|id| id.0).collect()).collect()
}

fn with_entrants(plan: Plan, all: impl IntoIterator<Item = Newcomer>) -> Tournament {
    let mut event = signed_up(plan, 0, false);
    for newcomer in all {
        event.enter(&newcomer, true, &act()).unwrap();
    }
    event.start(|_| None, 0, &act()).unwrap();
    event.advance(NOW);
    event
}

fn between(event: &Tournament, pair: [usize; 2]) -> MatchId {
    event
        .live_matches()
        .find(|(_, it)| pair.iter().all(|&id| it.players.contains(&EntrantId(id))))
        .unwrap()
        .0
}

/// Checks the groups of an event that is over, and gives who went through.
pub(super) fn check_groups(event: &Tournament) -> Vec<EntrantId> {
    let advance = event.group_plan().unwrap().advance;
    let mut all_through = Vec::new();
    for (number, group) in event.groups().iter().enumerate() {
        let matches: Vec<_> = event
            .live_matches()
            .map(|(_, it)| it)
            .filter(|it| it.part == Part::Group(number))
            .collect();
        let pairs = matches.iter().map(|it| BTreeSet::from(it.players));
        let size = group.players.len();
        assert_eq!([matches.len(), count_distinct(pairs)], [size * (size - 1) / 2; 2]);
        assert!(matches.iter().all(|it| it.players.iter().all(|id| group.players.contains(id))));

        let points =
            |id| matches.iter().filter_map(|it| Some(it.points_of(it.seat_of(id)?))).sum::<usize>();
        let through = group.through.clone().expect("the group is decided");
        let missed_a_play_off = |id| {
            event.live_matches().any(|(_, it)| {
                it.part == Part::TieBreak(number)
                    && it.seat_of(id).is_some_and(|seat| it.verdict().unwrap().finds_absent(seat))
            })
        };
        let is_passed_over = |&&id: &&EntrantId| {
            !through.contains(&id) && event[id].status == Status::Entered && !missed_a_play_off(id)
        };
        for &out in group.players.iter().filter(is_passed_over) {
            assert!(through.iter().all(|&it| points(it) >= points(out)), "a better player is out");
        }
        assert!(through.len() <= advance && through.is_sorted_by(|&a, &b| points(a) >= points(b)));
        all_through.extend(through);
    }
    assert_eq!(
        count_distinct(event.groups().iter().flat_map(|it| &it.players)),
        event.seeds().len()
    );
    all_through
}

#[test]
fn thousands_of_events_with_groups_and_mishaps_reach_a_right_podium() {
    let applied = run_events(2000, |_, rng| {
        let largest = if rng.random_ratio(1, 20) { 40 } else { 12 };
        let size = rng.random_range(2..=largest);
        let plan = Plan {
            venue: *[Venue::Online, Venue::Board].choose(rng).unwrap(),
            games: rng.random_range(1..=2),
            third_place: rng.random(),
            groups: (size < 13 && rng.random()).then(|| rng.random_range(1..=5)),
            advance: rng.random_ratio(1, 3).then(|| rng.random_range(1..=4)),
            ..plan(Format::Groups)
        };
        signed_up(plan, size, rng.random_ratio(1, 5))
    });
    assert!(applied > 6000, "{applied}");
}

#[test]
fn sixteen_are_dealt_in_a_snake_and_play_31_matches_with_winners_against_runners_up() {
    let mut event = started(plan(Format::Groups), 16);
    assert_eq!(groups_of(&event), [[0, 7, 8, 15], [1, 6, 9, 14], [2, 5, 10, 13], [3, 4, 11, 12]]);
    assert_eq!(event.group_plan().unwrap().matches(), 31);
    (0..3).for_each(|_| event.play_round());
    assert!(
        event
            .pairs_on()
            .iter()
            .all(|&[winner, runner_up]| winner < 4 && (4..8).contains(&runner_up))
    );
    (0..3).for_each(|_| event.play_round());
    assert_eq!(event.live_matches().count(), 31);
    assert_eq!(event.medals(), [(1, 0), (2, 1), (3, 2), (3, 3)]);
}

#[test]
fn the_first_two_of_a_group_are_in_opposite_halves_whatever_the_number_of_groups() {
    for groups in 1..=40 {
        for advance in 2..=4 {
            let event = signed_up(
                Plan { groups: Some(groups), advance: Some(advance), ..plan(Format::Groups) },
                4 * groups,
                false,
            );
            let layout = event.group_plan().unwrap().layout();
            let half = |wanted| {
                2 * layout.iter().position(|&it| it == Some(wanted)).unwrap() / layout.len()
            };
            assert!((0..groups).all(|it| half((it, 0)) != half((it, 1))), "{groups} {advance}");
            let winners_meet = |pair: &[Option<(usize, usize)>]| {
                pair.iter().all(|it| it.is_some_and(|it| it.1 == 0))
            };
            assert!(!layout.chunks(2).any(winners_meet), "{groups} {advance}");
        }
    }
}

#[test]
fn clubmates_are_parted_and_a_rosters_sections_are_kept() {
    // The snake alone would put each club in a group of its own.
    let club = |number: usize| Some(format!("Kg {}", [0, 1, 2, 3, 3, 2, 1, 0][number % 8]));
    let event = with_entrants(
        plan(Format::Groups),
        (0..16).map(|it| Newcomer { club: club(it), ..member(it) }),
    );
    assert!(groups_of(&event).iter().all(|it| count_distinct(it.iter().map(|&it| club(it))) == 4));

    let section = |number| Some(if number < 5 { "B" } else { "A" }.into());
    let event = with_entrants(
        plan(Format::Groups),
        (0..8).map(|it| Newcomer { section: section(it), ..member(it) }),
    );
    assert_eq!(groups_of(&event), [vec![5, 6, 7], vec![0, 1, 2, 3, 4]]);
    let one_alone = (0..6).map(|it| Newcomer { section: section(it), ..member(it) });
    assert_eq!(groups_of(&with_entrants(plan(Format::Groups), one_alone)), [[0, 3, 4], [1, 2, 5]]);
}

#[test]
fn a_tie_for_the_last_place_is_played_off_and_a_correction_does_away_with_that() {
    let mut event = started(plan(Format::Groups), 3);
    while event.progress.paired <= 3 {
        let id = event.on()[0];
        let winner = event[id].seat_of(EntrantId(0));
        event.arbitrate(id, Ruling::Game(None, Score::won_by(winner)));
    }
    let play_off = event.on()[0];
    assert_eq!((event[play_off].part, event.pairs_on()), (Part::TieBreak(0), vec![[1, 2]]));
    event.wins(2);
    assert_eq!(event.pairs_on(), [[0, 2]]);

    let drawn = between(&event, [1, 2]);
    let before = event.clone();
    event.arbitrate(drawn, Ruling::Game(None, Score::won_by(event[drawn].seat_of(EntrantId(1)))));
    assert_eq!(event.pairs_on(), [[0, 1]]);
    assert_eq!(before.undone_by(&event), [play_off]);
}

#[test]
fn a_correction_undoes_only_the_matches_of_the_bracket_that_it_changes() {
    let mut event = started(plan(Format::Groups), 16);
    (0..4).for_each(|_| event.play_round());
    let before = event.clone();
    let id = between(&event, [7, 8]);
    let seat = event[id].seat_of(EntrantId(8));
    event.arbitrate(id, Ruling::Game(None, Score::won_by(seat)));
    let undone: Vec<_> =
        before.undone_by(&event).into_iter().map(|it| before[it].players[1].0).collect();
    assert_eq!(undone, [7]);
    assert!(event.pairs_on().iter().any(|it| it[1] == 8));
}

#[test]
fn a_qualifier_who_was_removed_by_mistake_gets_their_place_back() {
    let mut event = started(Plan { advance: Some(1), ..plan(Format::Groups) }, 6);
    (0..2).for_each(|_| event.play_round());
    event.wins(0);
    event.withdraw(EntrantId(0), Status::Removed, &act()).unwrap();
    event.advance(NOW);
    assert_eq!(event.groups()[0].through, Some(vec![EntrantId(3)]));
    event.enter(&member(0), true, &act()).unwrap();
    event.advance(NOW);
    assert_eq!(event.groups()[0].through, Some(vec![EntrantId(0)]));
}
