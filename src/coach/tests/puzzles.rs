use std::{collections::HashSet, sync::Arc};

use strum::VariantNames;

use super::lead;
use crate::animals::endgames::Endgames;
use crate::animals::{Among, Analyst};
use crate::coach::puzzle::Gain;
use crate::coach::{Difficulty, Exercise, Puzzle, Ruling, Standing, Streaks, Theme};
use crate::game::Game;
use crate::rules::{Kind, Piece, Position, Rules};

const FILE: &str = include_str!("../../../assets/puzzles.tsv");

#[test]
fn every_puzzle_replays_legally_to_its_stated_gain() {
    for (text, puzzle) in FILE.lines().zip(Puzzle::all()) {
        let fields: Vec<_> = text.split('\t').collect();
        let start = Position::from_fen(Rules::default(), fields[0]).unwrap();
        let mut game = Game::new(start);
        let side = start.side_to_move();
        for turn in fields[1].split(',') {
            game.play(game.position().parse_turn(turn).unwrap()).unwrap();
        }
        let end = game.position();
        assert!(start.legal_turns().len() >= 3 && end.side_to_move() != side, "{text}");
        assert!(end.capturers().is_empty(), "the gain can be taken back in {text}");
        let hajis = |it: &Position, side| it.squares_of(Piece { side, kind: Kind::Haji }).len();
        let is_gained = match puzzle.gain {
            Gain::Game => game.outcome().unwrap().winner() == Some(side),
            Gain::Pieces(count) => {
                usize::try_from(lead(end, side) - lead(&start, side)) == Ok(count)
            }
            Gain::Haji => {
                hajis(end, side) + hajis(&start, !side) > hajis(&start, side) + hajis(end, !side)
            }
        };
        assert!(is_gained, "{text}");
        assert_eq!(puzzle.exercise.solution.point(), Some((puzzle.gain, puzzle.theme)));
        assert_eq!(puzzle.to_string(), text);
    }
}

#[test]
fn there_are_five_hundred_different_puzzles_of_every_sort() {
    let starts: HashSet<_> = FILE.lines().map(|it| it.split('\t').next()).collect();
    assert!(starts.len() >= 500 && starts.len() == Puzzle::all().len());
    for sort in Theme::VARIANTS.iter().chain(Difficulty::VARIANTS) {
        assert!(FILE.matches(&format!("\t{sort}")).count() >= 30, "{sort}");
    }
}

#[test]
fn one_first_turn_wins_and_the_next_best_is_refuted() {
    let tables = Arc::new(Endgames::build(Rules::default(), 4));
    for puzzle in Puzzle::all().iter().step_by(20) {
        let exercise = &puzzle.exercise;
        let mut analyst = Analyst::new(Some(Arc::clone(&tables)));
        let game = exercise.after(0);
        let wanted = exercise.wanted(0).unwrap();
        let best = analyst.best(&game, Among::All, 60_000).unwrap();
        assert!(best.turn == *wanted && Standing::of(best.score) > Standing::Level, "{puzzle}");
        let second = analyst.best(&game, Among::AllBut(wanted), 60_000).unwrap().turn;
        let Some(Ruling::Refuted(line, standing)) = exercise.rule_on(&mut analyst, 0, &second)
        else {
            panic!("{puzzle}")
        };
        assert!(*line.first() == second && line.played().len() > 1, "{puzzle}");
        assert!(standing < Standing::Winning, "{puzzle}");
    }
}

#[test]
fn a_later_turn_passes_if_it_is_as_good_and_not_otherwise() {
    // After the shot the haji may land on any square behind its victim, but one of them loses it.
    let exercise =
        Exercise::read(Rules::default(), "W:WKa1,a3:Bd6,e7,h8", "a3-b4,d6-e5,a1xf6xd8").unwrap();
    let rule = |exercise: &Exercise, text| {
        let turn = exercise.after(1).position().parse_turn(text).unwrap();
        exercise.rule_on(&mut Analyst::new(None), 1, &turn).unwrap()
    };
    assert!(
        matches!(rule(&exercise, "a1xg7"), Ruling::Refuted(line, _) if line.played()[1].turn.to_string() == "h8xf6")
    );
    let exercise =
        Exercise::read(Rules::default(), "W:WKa1,a3,c1,e1:Bd6,b8", "a3-b4,d6-e5,a1xf6").unwrap();
    assert!(matches!(rule(&exercise, "a1xh8"), Ruling::AsGood));
}

#[test]
fn a_streak_of_days_lasts_until_one_is_missed() {
    let mut streaks = Streaks::default();
    for day in [10, 11, 11, 12] {
        streaks.daily_solved(day);
    }
    assert_eq!([12, 13, 14].map(|day| streaks.days_as_of(day)), [3, 3, 0]);
    streaks.daily_solved(14);
    assert_eq!((streaks.days, streaks.best_days), (1, 3));
}
