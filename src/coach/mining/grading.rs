//! How hard a puzzle is.

use std::collections::HashMap;

use crate::animals::{Analyst, Level};
use crate::coach::{Difficulty, Exercise, Line};

/// Low levels are partly random, so a level has to solve a puzzle in most of several tries.
const TRIES: u64 = 8;
const MOST_FAILURES: usize = 2;
const JUDGING_NODES: u64 = 20_000;

/// The lowest level that finds the solution. The highest is taken to find them all.
pub(super) fn lowest_level(exercise: &Exercise) -> Level {
    let mut analyst = Analyst::new(None);
    let mut rulings = HashMap::new();
    let mut solves = |level: Level, seed| {
        for step in 0..exercise.steps() {
            let Some(turn) = level.choose(&exercise.after(step), seed) else { return false };
            if exercise.wanted(step) != Some(&turn) {
                let is_as_good = || exercise.is_as_good(&mut analyst, step, &turn, JUDGING_NODES);
                return *rulings.entry((step, turn.to_string())).or_insert_with(is_as_good);
            }
        }
        true
    };
    let finds_it = |&level: &Level| {
        (0..TRIES).filter(|&seed| !solves(level, seed)).nth(MOST_FAILURES).is_none()
    };
    Level::all().filter(|&it| it < Level::HIGHEST).find(finds_it).unwrap_or(Level::HIGHEST)
}

/// Rates a solution by its length and its choices. A quiet turn that forces nothing counts double.
pub(super) fn difficulty(solution: &Line) -> Difficulty {
    let effort = solution.played().chunks(2).map(|pair| match pair {
        [own, ..] if own.before.count_turns() == 1 => 0,
        [own, reply] if own.turn.removes() == 0 && reply.before.count_turns() > 2 => 4,
        [_, _] => 2,
        _ => 1,
    });
    match effort.sum::<usize>() + solution.played().len() / 2 {
        ..=5 => Difficulty::Easy,
        6..=10 => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}
