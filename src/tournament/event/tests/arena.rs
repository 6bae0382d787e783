use std::collections::HashMap;
use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::mishaps::{count_distinct, mishap};
use super::{NOW, SCORES, member, plan, started};
use crate::clock::Timestamp;
use crate::rules::Side;
use crate::tournament::{
    Act, EntrantId, Format, MatchId, Plan, Score, Seat, State, Status, Tournament, Verdict, sheet,
    trf,
};

const SECOND: Duration = Duration::from_secs(1);

fn arena(size: usize, minutes: u32) -> Tournament {
    started(Plan { duration: Some(60 * minutes * SECOND), ..plan(Format::Arena) }, size)
}

impl Tournament {
    fn begin_games(&mut self, now: Timestamp) {
        for id in self.on() {
            if let Some(begun) = self.after_call(id, self[id].serial, now) {
                self[id] = begun;
            }
        }
    }

    fn finish_game(&mut self, id: MatchId, score: Score) {
        self.conclude(id, self[id].serial, score.winner().map(|it| it.side_in(0)));
    }

    fn is_waiting(&self, id: EntrantId) -> bool {
        self[id].status == Status::Entered
            && !self[id].is_paused
            && self.on().iter().all(|&it| !self[it].players.contains(&id))
    }
}

/// The points worked out again, game by game in the order in which they were paired.
fn points(event: &Tournament, id: EntrantId) -> u64 {
    let mut earned = Vec::new();
    for (_, of) in event.live_matches() {
        let Some((seat, verdict)) = of.seat_of(id).zip(of.verdict()) else { continue };
        earned.push(if verdict.winner() == Some(seat) {
            2
        } else {
            u64::from(verdict == Verdict::ByPlay(Score::Drawn))
        });
    }
    (0..earned.len())
        .map(|at| earned[at] * if earned[..at].ends_with(&[2, 2]) { 2 } else { 1 })
        .sum()
}

fn check_at_the_end(event: &Tournament) {
    let places = event.places(&event.crosstable(event.progress.paired));
    assert!(places.iter().all(|it| it.points == points(event, it.entrant)));
    assert!(places.is_sorted_by(|a, b| a.points >= b.points));
    let has_played = |id| {
        event.live_matches().any(|(_, it)| {
            it.seat_of(id).is_some_and(|seat| !it.verdict().unwrap().finds_absent(seat))
        })
    };
    let best = places
        .iter()
        .find(|it| event[it.entrant].status != Status::Removed && has_played(it.entrant));
    if let Some(best) = best {
        assert!(event.podium().unwrap().contains(&(1, best.entrant)));
    }
    assert_eq!(sheet::write(event).lines().count(), places.len() + 1);
    trf::read(&trf::write(event)).unwrap();
}

#[test]
fn thousands_of_arenas_with_mishaps_reach_a_right_podium() {
    let mut games = 0;
    for seed in 0..2000 {
        eprintln!("seed {seed}");
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut event = arena(rng.random_range(2..=12), 2);
        let mut now = NOW;
        while event.is_open() {
            assert!(now - NOW < 3600 * SECOND, "it never ends");
            now = now + rng.random_range(1..8) * SECOND;
            let mut next = event.clone();
            let someone = EntrantId(rng.random_range(0..event.entrants.len()));
            let is_accepted = match rng.random_range(0..6) {
                0 | 1 => mishap(&mut next, &mut rng).is_ok(),
                2 => next.pause(someone, rng.random()).is_ok(),
                _ => false,
            };
            if is_accepted {
                event = next;
            }
            event.begin_games(now);
            for id in event.on().into_iter().filter(|_| rng.random_ratio(1, 3)).collect::<Vec<_>>()
            {
                event.finish_game(id, *SCORES.choose(&mut rng).unwrap());
            }
            let known = event.matches.len();
            event.advance(now);

            let on: Vec<_> = event.on().into_iter().map(|id| &event[id]).collect();
            assert_eq!(count_distinct(on.iter().flat_map(|it| it.players)), 2 * on.len());
            assert_eq!(count_distinct(on.iter().map(|it| it.table)), on.len());
            assert!(
                event.matches[known..]
                    .iter()
                    .flat_map(|it| it.players)
                    .all(|it| !event[it].is_paused)
            );
            assert!(
                event.matches.len() == known || now - NOW < 120 * SECOND,
                "paired after the end"
            );
        }
        check_at_the_end(&event);
        games += event.live_matches().count();
    }
    assert!(games > 20_000, "{games}");
}

#[test]
fn two_wins_in_a_row_double_the_points_until_the_streak_ends() {
    let mut event = arena(2, 10);
    let mut now = NOW;
    let mut totals = Vec::new();
    for winner in [Some(0), Some(0), Some(0), None, Some(0), Some(1)] {
        event.begin_games(now);
        let id = event.on()[0];
        event
            .finish_game(id, Score::won_by(winner.and_then(|it| event[id].seat_of(EntrantId(it)))));
        event.advance(now);
        now = event.due_at().unwrap();
        event.advance(now);
        totals.push(event.points_of(0));
    }
    assert_eq!(totals, [2, 4, 8, 10, 12, 12]);
}

#[test]
fn forty_play_for_an_hour_at_few_tables_with_short_waits_even_colours_and_near_opponents() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut event = arena(40, 60);
    let mut now = NOW;
    let mut ends = HashMap::new();
    let mut waited = [0; 40];
    let mut waits = Vec::new();
    let mut gaps = Vec::new();
    while event.is_open() {
        event.begin_games(now);
        let mut has_changed = false;
        for id in event.on() {
            if *ends.entry(id).or_insert_with(|| now + rng.random_range(120..480) * SECOND) <= now {
                // The higher seed is the better player.
                let better = if event[id].players[0] < event[id].players[1] {
                    Side::Cream
                } else {
                    Side::Red
                };
                event.conclude(
                    id,
                    event[id].serial,
                    *[Some(better), Some(better), Some(!better), None].choose(&mut rng).unwrap(),
                );
                has_changed = true;
            }
        }
        if has_changed || event.due_at().is_some_and(|at| at <= now) {
            let known = event.matches.len();
            event.advance(now);
            let places = event.places(&event.crosstable(event.progress.paired));
            for of in &event.matches[known..] {
                waits.extend(of.players.map(|it| std::mem::take(&mut waited[it.0])));
                let [one, other] =
                    of.players.map(|id| places.iter().position(|it| it.entrant == id).unwrap());
                gaps.push(one.abs_diff(other));
            }
        }
        for (id, waited) in waited.iter_mut().enumerate() {
            *waited += usize::from(event.is_waiting(EntrantId(id)));
        }
        now = now + SECOND;
    }
    check_at_the_end(&event);

    let median = |all: &mut [usize]| {
        all.sort_unstable();
        all[all.len() / 2]
    };
    let mut rematches = 0;
    let mut worst_balance = 0;
    for id in (0..40).map(EntrantId) {
        let theirs: Vec<_> =
            event.live_matches().filter_map(|(_, it)| Some((it.seat_of(id)?, it))).collect();
        rematches += theirs
            .windows(2)
            .filter(|it| it[0].1.player(!it[0].0) == it[1].1.player(!it[1].0))
            .count();
        worst_balance = worst_balance.max(
            (2 * theirs.iter().filter(|it| it.0 == Seat::First).count()).abs_diff(theirs.len()),
        );
    }
    let tables = event.matches.iter().map(|it| it.table).max().unwrap();
    let figures = [
        median(&mut waits),
        waits[waits.len() - 1],
        median(&mut gaps),
        rematches / 2,
        worst_balance,
        tables,
    ];
    println!("{} games: {figures:?}", event.matches.len());
    assert!(
        figures.iter().zip([15, 40, 10, 36, 3, 22]).all(|(&it, most)| it <= most),
        "{figures:?}"
    );
}

#[test]
fn a_newcomer_is_paired_at_once_and_games_that_are_on_outlast_the_end() {
    let mut event = arena(3, 1);
    event.begin_games(NOW);
    event.enter(&member(3), false, &Act::by_itself(NOW)).unwrap();
    event.advance(NOW + SECOND);
    assert_eq!(event.on().len(), 2);

    event.advance(NOW + 60 * SECOND);
    assert_eq!(
        event.matches.iter().map(|it| it.state).collect::<Vec<_>>(),
        [State::Playing, State::Void]
    );
    event.finish_game(MatchId(0), Score::FirstWon);
    event.advance(NOW + 90 * SECOND);
    assert_eq!(event.medals().len(), 2);
}
