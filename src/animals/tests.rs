//! Limits of the search. Personalities and strength are tested through the public API.

use std::{sync::atomic::AtomicBool, time::Duration};

use super::{Animal, Budget, Effort, Progress, Thought};
use crate::{
    game::Game,
    rules::{Position, Rules},
};

/// Each finished depth of a search from the start, which must end in a legal turn.
fn progress(animal: Animal, budget: Budget, stop: bool) -> Vec<Progress> {
    let mut game = Game::new(Position::start(Rules::default()));
    let mut reports = Vec::new();
    let report = &mut |progress| reports.push(progress);
    let turn = animal.think(Thought {
        game: &game,
        budget,
        seed: 1,
        endgames: None,
        stop: &AtomicBool::new(stop),
        report,
    });
    game.play(turn.unwrap()).unwrap();
    reports
}

fn depth(animal: Animal, budget: Budget) -> u8 {
    progress(animal, budget, false).last().map_or(0, |progress| progress.depth)
}

#[test]
fn each_animal_keeps_to_its_depth() {
    let quick = Budget::for_effort(Effort::Quick, Duration::MAX);
    assert_eq!(depth(Animal::Memerang, Budget::UNLIMITED), 0);
    assert_eq!(depth(Animal::Enggang, Budget::UNLIMITED), 2);
    assert_eq!(depth(Animal::Harimau, Budget::UNLIMITED), 4);
    assert_eq!(depth(Animal::Kancil, quick), 6);
}

#[test]
fn kancil_finishes_depth_six_when_its_time_is_already_up() {
    assert_eq!(depth(Animal::Kancil, Budget::for_effort(Effort::Full, Duration::ZERO)), 6);
}

#[test]
fn the_deadline_overrides_the_owed_depth() {
    let full = Budget::for_effort(Effort::Full, Duration::ZERO);
    assert_eq!(depth(Animal::Kancil, Budget { deadline: Duration::ZERO, ..full }), 1);
}

#[test]
fn kancil_deepens_step_by_step_within_a_node_budget() {
    let reports = progress(Animal::Kancil, Budget { nodes: 200_000, ..Budget::UNLIMITED }, false);
    assert!(reports.len() >= 10, "{reports:?}");
    assert!(reports.iter().zip(1..).all(|(report, depth)| report.depth == depth));
    assert!(reports.iter().all(|report| report.nodes <= 200_000));
}

#[test]
fn the_stop_flag_ends_an_unlimited_search() {
    assert_eq!(progress(Animal::Kancil, Budget::UNLIMITED, true).len(), 1);
}

#[test]
fn a_melee_of_hajis_does_not_swallow_the_first_depth() {
    let fen = "W:WK2,K9,K14,K22,K27,K31,K38,K45,K50,K53,K59,K62,K66,K71\
               :BK4,K8,K11,K15,K20,K23,K26,K33,K40,K44,K47,K56,K57,K64";
    let game = Game::new(Position::from_fen("12x12".parse().unwrap(), fen).unwrap());
    let (budget, mut finished) = (Budget { nodes: 300_000, ..Budget::UNLIMITED }, 0);
    let report = &mut |progress: Progress| finished = progress.depth;
    Animal::Kancil.think(Thought {
        game: &game,
        budget,
        seed: 1,
        endgames: None,
        stop: &AtomicBool::new(false),
        report,
    });
    assert!(finished >= 1);
}
