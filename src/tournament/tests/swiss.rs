use std::cmp::Ordering;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::rules::Side;
use crate::tournament::crosstable::{Bye, Crosstable, Entry, Scorecard};
use crate::tournament::swiss::{PairingError, Round};

fn field(size: u16) -> Crosstable {
    let entrant = |number| Scorecard {
        number,
        name: String::new(),
        rounds: Vec::new(),
        board_points: 0,
        sits_out_next: false,
    };
    Crosstable::new((1..=size).map(entrant).collect())
}

/// `result` gives cream's result, or `None` for a forfeit by red.
fn play(
    table: &mut Crosstable,
    round: &Round,
    mut result: impl FnMut([usize; 2]) -> Option<Ordering>,
) {
    let mut entries = vec![Entry::Bye(Bye::Zero); table.entrants.len()];
    if let Some(bye) = round.bye {
        entries[bye] = Entry::Bye(Bye::Allotted);
    }
    for &[cream, red] in &round.games {
        (entries[cream], entries[red]) = match result([cream, red]) {
            Some(result) => (
                Entry::Game { opponent: red, side: Side::Cream, result },
                Entry::Game { opponent: cream, side: Side::Red, result: result.reverse() },
            ),
            None => (
                Entry::Forfeit { opponent: red, won: true },
                Entry::Forfeit { opponent: cream, won: false },
            ),
        };
    }
    for (entrant, entry) in table.entrants.iter_mut().zip(entries) {
        entrant.rounds.push(entry);
    }
}

/// Restates the pairing rules independently of the code under test.
fn may_play(table: &Crosstable, [cream, red]: [usize; 2]) -> bool {
    [(cream, red, 'w'), (red, cream, 'b')].into_iter().all(|(own, other, colour)| {
        let mut colours = String::new();
        for entry in &table.entrants[own].rounds {
            match *entry {
                Entry::Game { opponent, .. } if opponent == other => return false,
                Entry::Game { side, .. } => {
                    colours.push(if side == Side::Cream { 'w' } else { 'b' });
                }
                _ => {}
            }
        }
        colours.push(colour);
        let apart = colours.matches('w').count().abs_diff(colours.matches('b').count());
        apart <= 2 && !colours.contains("www") && !colours.contains("bbb")
    })
}

fn may_rest(table: &Crosstable, entrant: usize) -> bool {
    !table.entrants[entrant].rounds.contains(&Entry::Bye(Bye::Allotted))
}

/// Whether a legal pairing exists, found by brute force.
fn can_be_paired(table: &Crosstable, left: &[usize]) -> bool {
    let without =
        |gone: &[usize]| left.iter().copied().filter(|it| !gone.contains(it)).collect::<Vec<_>>();
    if left.len() % 2 == 1 {
        return left.iter().any(|&it| may_rest(table, it) && can_be_paired(table, &without(&[it])));
    }
    let Some((&first, others)) = left.split_first() else { return true };
    others.iter().any(|&other| {
        (may_play(table, [first, other]) || may_play(table, [other, first]))
            && can_be_paired(table, &without(&[first, other]))
    })
}

#[test]
fn thousands_of_events_keep_the_rules_and_stop_only_when_no_pairing_exists() {
    let mut dead_ends = 0;
    for seed in 0..2000 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let size = if seed % 5 == 0 { rng.random_range(2..=64) } else { rng.random_range(2..=10) };
        let mut table = field(size);
        for _ in 0..9 {
            table.entrants.iter_mut().for_each(|it| it.sits_out_next = rng.random_ratio(1, 12));
            let present = (0..table.entrants.len()).filter(|&it| !table.entrants[it].sits_out_next);
            let present: Vec<_> = present.collect();
            let Ok(round) = table.pair_next_round() else {
                assert!(!can_be_paired(&table, &present), "seed {seed}");
                dead_ends += 1;
                break;
            };
            let mut seated: Vec<_> = round.games.concat().into_iter().chain(round.bye).collect();
            seated.sort_unstable();
            assert_eq!(seated, present, "seed {seed}");
            assert!(round.games.iter().all(|&game| may_play(&table, game)), "seed {seed}");
            assert!(round.bye.is_none_or(|it| may_rest(&table, it)), "seed {seed}");
            play(&mut table, &round, |_| {
                rng.random_ratio(9, 10).then(|| rng.random_range(0..3).cmp(&1))
            });
        }
        let standings = table.standings();
        assert!(standings.is_sorted_by(
            |a, b| a.values >= b.values && (a.rank == b.rank) == (a.values == b.values)
        ));
    }
    assert!(dead_ends > 500, "{dead_ends}");
}

#[test]
fn the_top_half_of_each_score_group_meets_the_bottom_half() {
    let mut table = field(9);
    let first = table.pair_next_round().unwrap();
    assert_eq!(first, Round { games: vec![[0, 4], [5, 1], [2, 6], [7, 3]], bye: Some(8) });

    let mut table16 = field(16);
    for expected in [
        [[0, 8], [9, 1], [2, 10], [11, 3], [4, 12], [13, 5], [6, 14], [15, 7]],
        [[5, 0], [1, 4], [7, 2], [3, 6], [8, 13], [12, 9], [10, 15], [14, 11]],
    ] {
        let round = table16.pair_next_round().unwrap();
        assert_eq!(round.games, expected);
        play(&mut table16, &round, |[cream, red]| Some(red.cmp(&cream)));
    }

    play(&mut table, &first, |[cream, red]| Some(red.cmp(&cream)));
    assert_eq!(table.pair_next_round().unwrap().bye, Some(7), "the lowest who has not had one");
    table.planned_rounds = Some(1);
    assert_eq!(table.pair_next_round(), Err(PairingError::Over(1)));
}
