//! What an organiser can change.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{NOW, act, member, plan, signed_up, started};
use crate::tournament::{
    EntrantId, Format, LogKind, Objection, Plan, Ruling, Seat, Seeding, Stage, Status, Tournament,
    Venue, Verdict,
};

impl Tournament {
    fn draw(&mut self, lines: &[&[usize]]) -> Result<usize, Objection> {
        let lines: Vec<_> =
            lines.iter().map(|it| (EntrantId(it[0]), it.get(1).copied().map(EntrantId))).collect();
        let mut next = self.clone();
        let round = next.draw_by_hand(&lines, &act())?;
        next.advance(NOW);
        *self = next;
        Ok(round)
    }

    fn exchange(&mut self, both: [usize; 2]) -> Result<usize, Objection> {
        self.swap(both.map(EntrantId), &act()).inspect(|_| self.advance(NOW))
    }

    fn sorted_pairs(&self) -> Vec<[usize; 2]> {
        let mut pairs = self.pairs_on();
        pairs.sort_unstable();
        pairs
    }
}

#[test]
fn a_lot_stands_however_often_it_is_unpaired() {
    let mut event = signed_up(Plan { seeding: Seeding::Lot, ..plan(Format::Knockout) }, 12, false);
    let draw = |event: &mut Tournament, seed| {
        event.start(|_| None, seed, &act()).unwrap();
        event.advance(NOW);
        let seeds = event.seeds().to_vec();
        assert_eq!(event.unpair(&act()), Ok(1));
        seeds
    };
    let first = draw(&mut event, 1);
    assert!(!first.is_sorted() && draw(&mut event, 2) == first);

    event.note(&act(), LogKind::Imported(first.clone()));
    assert_eq!(event.undo_import(event.log.len() - 1, &act()), Err(Objection::HasPlayed));

    event.withdraw(first[3], Status::Left, &act()).unwrap();
    let late = event.enter(&member(12), false, &act()).unwrap();
    draw(&mut event, 3);
    event.enter(&member(first[3].0), false, &act()).unwrap();
    let mut last = draw(&mut event, 4);
    last.retain(|&it| it != late);
    assert_eq!(last, first);
}

#[test]
fn unpairing_a_knockout_of_five_reopens_sign_up() {
    let mut event = started(plan(Format::Knockout), 5);
    assert_eq!(event.progress.paired, 2);
    event.withdraw(EntrantId(4), Status::Removed, &act()).unwrap();
    event.advance(NOW);
    assert_eq!(event.unpair(&act()), Ok(1));
    assert!(event.progress.stage == Stage::SignUp && !event.progress.is_held);
}

#[test]
fn a_set_seed_overrides_ratings() {
    let mut event = signed_up(plan(Format::Swiss), 5, false);
    for (id, seed) in [(3, 1), (4, 1), (0, 99), (1, 3)] {
        event.set_seed(EntrantId(id), Some(seed), &act()).unwrap();
    }
    event.start(|_| None, 0, &act()).unwrap();
    assert_eq!(event.seeds(), [4, 2, 1, 3, 0].map(EntrantId));
}

#[test]
fn a_latecomer_takes_a_bye_until_the_round_moves_on() {
    let mut event = started(plan(Format::Knockout), 5);
    assert_eq!(event.enter(&member(5), false, &act()), Err(Objection::NoLateEntry));
    for number in 5..7 {
        event.enter(&member(number), true, &act()).unwrap();
        event.advance(NOW);
    }
    assert_eq!(event.sorted_pairs(), [[0, 5], [2, 6], [3, 4]]);
    event.play_round();
    assert_eq!(event.enter(&member(7), true, &act()), Err(Objection::NoLateEntry));
}

#[test]
fn a_draw_by_hand_is_played_as_written_in_every_format() {
    for format in [Format::League, Format::Swiss] {
        let mut event = started(plan(format), 5);
        assert_eq!(event.draw(&[&[4, 0], &[1], &[2], &[3]]), Err(Objection::TooManyByes));
        assert_eq!(event.draw(&[&[4, 0], &[2, 1]]), Err(Objection::NotInRound));
        assert_eq!(event.draw(&[&[4, 0], &[3], &[2, 1]]), Ok(1));
        assert_eq!(event.sorted_pairs(), [[2, 1], [4, 0]]);
        event.wins(0);
        assert_eq!(event.exchange([0, 3]), Err(Objection::MatchHasBegun));
        assert_eq!(event.exchange([1, 3]), Ok(1));
        assert_eq!((event.pairs_on(), event.points_of(0)), (vec![[2, 3]], 2));
    }

    let mut event = started(plan(Format::Knockout), 5);
    event.draw(&[&[4], &[0, 1], &[2, 3]]).unwrap();
    event.play_round();
    assert_eq!(event.pairs_on(), [[0, 4]], "nobody has two byes");

    let mut event = started(plan(Format::Knockout), 4);
    event.arbitrate(event.on()[0], Ruling::Award(Verdict::Walkover(Seat::First)));
    assert_eq!(event.draw(&[&[0, 1], &[2]]), Err(Objection::RoundHasBegun));
    assert_eq!(event.exchange([0, 1]), Err(Objection::MatchHasBegun));

    // Everyone plays in the first round, as in many villages, and the bye comes later.
    let mut event = started(plan(Format::Knockout), 6);
    event.draw(&[&[0, 1], &[2, 3], &[4, 5]]).unwrap();
    assert_eq!(event.sorted_pairs(), [[0, 1], [2, 3], [4, 5]]);
    event.play_round();
    assert_eq!(event.pairs_on(), [[2, 4]]);
    assert_eq!(event.draw(&[&[0, 4], &[2]]), Ok(2));
    assert_eq!(event.exchange([2, 4]), Ok(2));
    event.play_round();
    assert_eq!(event.pairs_on(), [[0, 4]]);
    event.play_round();
    assert_eq!(event.medals(), [(1, 0), (2, 4), (3, 2)]);
    assert_eq!(event.matches_in(1).count(), 3);
}

#[test]
fn clubmates_meet_in_the_first_round_only_as_often_as_they_must() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for seed in 0..200 {
        let format = [Format::Knockout, Format::Swiss][seed % 2];
        let mut event = signed_up(
            Plan { keeps_clubs_apart: true, ..plan(format) },
            rng.random_range(2..40),
            false,
        );
        let clubs = rng.random_range(1..5);
        event
            .entrants
            .iter_mut()
            .for_each(|it| it.club = Some(rng.random_range(0..clubs).to_string()));
        event.start(|_| None, 0, &act()).unwrap();
        event.advance(NOW);

        let pairs: Vec<_> =
            event.matches_in(1).map(|it| it.players.map(|id| &event[id].club)).collect();
        let playing = pairs.concat();
        let largest = playing
            .iter()
            .map(|club| playing.iter().filter(|&it| it == club).count())
            .max()
            .unwrap();
        assert_eq!(
            pairs.iter().filter(|it| it[0] == it[1]).count(),
            largest.saturating_sub(pairs.len()),
            "{seed}"
        );
    }
}

#[test]
fn a_substitute_takes_the_place_and_old_games_keep_their_players() {
    let mut event = started(plan(Format::Swiss), 4);
    event.play_round();
    assert_eq!(event.substitute(EntrantId(0), &member(1), &act()), Err(Objection::AlreadyIn));
    let new = event.substitute(EntrantId(0), &member(4), &act()).unwrap();
    event.advance(NOW);
    assert!(
        event.seeds()[0] == new
            && event.points_of(4) == 2
            && event.pairs_on().concat().contains(&4)
    );
    let first = &event[event.match_of(new, Some(1)).unwrap()];
    assert_eq!(first.person(Seat::First), EntrantId(0));
}

#[test]
fn after_the_start_only_what_spoils_no_game_can_change() {
    let edit = |event: &mut Tournament, change: fn(&mut Plan)| {
        let mut plan = event.plan.clone();
        change(&mut plan);
        event.edit(plan, &act()).map(|()| event.advance(NOW))
    };
    let mut event = signed_up(plan(Format::Knockout), 6, false);
    edit(&mut event, |it| (it.format, it.venue, it.cap) = (Format::Swiss, Venue::Board, Some(4)))
        .unwrap();
    assert_eq!(event.those(Status::Waiting), [4, 5].map(EntrantId));
    event.start(|_| None, 0, &act()).unwrap();
    event.advance(NOW);
    event.play_round();
    assert_eq!(edit(&mut event, |it| it.rated = false), Err(Objection::FixedByNow));
    assert_eq!(edit(&mut event, |it| it.rounds = Some(1)), Err(Objection::FixedByNow));
    edit(&mut event, |it| it.rounds = Some(2)).unwrap();
    event.play_round();
    assert_eq!(event.medals()[0], (1, 0));

    let mut event = started(plan(Format::Knockout), 4);
    event.play_round();
    edit(&mut event, |it| it.third_place = true).unwrap();
    assert_eq!(event.sorted_pairs(), [[0, 1], [2, 3]]);
    edit(&mut event, |it| it.third_place = false).unwrap();
    assert_eq!(event.pairs_on(), [[0, 1]]);
}
