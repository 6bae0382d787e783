use std::{fs, sync::LazyLock};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use tempfile::TempDir;

use super::{Endgames, Slices, Value};
use crate::animals::{Animal, Budget, Effort, Opponent, Thought};
use crate::game::{Game, IDLE_LIMIT};
use crate::rules::bitboard::{Grid, Grid8, with_grid};
use crate::rules::{Kind, Piece, Position, Rules, Side, Square, Turn};

static TABLES: LazyLock<[Endgames; 2]> = LazyLock::new(|| {
    ["8x8+most", "8x8+short"].map(|rules| Endgames::build(rules.parse().unwrap(), 4))
});

/// Of this many pieces or one fewer, with either side to move.
fn random_positions(rules: Rules, most: usize) -> impl Iterator<Item = Position> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut squares = Square::all(rules.board).collect::<Vec<_>>();
    let position = move || {
        squares.shuffle(&mut rng);
        let others: Vec<_> = (2..rng.random_range(most - 1..=most))
            .map(|_| Side::BOTH[rng.random_range(0..2)])
            .collect();
        let sides = Side::BOTH.into_iter().chain(others);
        let to_move = Side::BOTH[rng.random_range(0..2)];
        let mut piece =
            |side| Piece { side, kind: if rng.random() { Kind::Haji } else { Kind::Buah } };
        let pieces: Vec<_> = squares.iter().copied().zip(sides.map(&mut piece)).collect();
        Position::from_pieces(rules, to_move, pieces).ok()
    };
    std::iter::repeat_with(position).flatten()
}

/// If this holds everywhere the tables are right, by induction on the distance.
fn check_one_move_on<G: Grid>(tables: &Endgames, position: &Position) {
    let node = position.node::<G>();
    let after = |turn| {
        let plies = |left: u8| if node.is_idle(&turn) { left + 1 } else { 1 };
        match tables.probe(&node.play(&turn), 0).unwrap() {
            Value::Loss(left) if plies(left) <= IDLE_LIMIT => Value::Win(plies(left)),
            Value::Win(left) if plies(left) <= IDLE_LIMIT => Value::Loss(plies(left)),
            _ => Value::Draw,
        }
    };
    let merit = |value: &Value| match *value {
        Value::Win(plies) => (2, u8::MAX - plies),
        Value::Draw => (1, 0),
        Value::Loss(plies) => (0, plies),
    };
    let best = position.moves::<G>().into_iter().map(after).max_by_key(merit);
    assert_eq!(tables.probe(&node, 0), Some(best.unwrap_or(Value::Loss(0))), "{position}");
}

fn wins_within(position: &Position, plies: u8) -> bool {
    let loses = |turn: &Turn| loses_within(&position.play(turn).unwrap(), plies - 1);
    plies > 0 && position.legal_turns().iter().any(loses)
}

fn loses_within(position: &Position, plies: u8) -> bool {
    let wins = |turn: &Turn| plies > 0 && wins_within(&position.play(turn).unwrap(), plies - 1);
    position.legal_turns().iter().all(wins)
}

/// Compares the tables with a naive search, which shares no code with the solver but the rules.
/// Says whether that search found a result.
fn check_short_endings(tables: &Endgames, position: &Position) -> bool {
    let value = tables.value_of(position, 0).unwrap();
    let is_won = wins_within(position, 5);
    let is_lost = loses_within(position, 4);
    assert!(!is_won || matches!(value, Value::Win(_)), "{position}");
    assert!(!is_lost || matches!(value, Value::Loss(_)), "{position}");
    is_won || is_lost
}

fn check_a_sample(tables: &Endgames, pieces: usize, searched: usize) {
    let sample = || random_positions(tables.rules, pieces);
    for position in sample().take(100_000) {
        with_grid!(tables.rules.board, G => check_one_move_on::<G>(tables, &position));
    }
    let decided = sample().take(searched).filter(|it| check_short_endings(tables, it)).count();
    println!("{}: the naive search decides {decided} of {searched}", tables.rules);
    assert!(decided > 0);
}

#[test]
fn every_value_follows_from_those_one_move_on() {
    let large =
        ["10x10+short", "12x12+onward"].map(|rules| Endgames::build(rules.parse().unwrap(), 3));
    for tables in TABLES.iter().chain(&large) {
        check_a_sample(tables, tables.pieces, 100);
    }
}

#[test]
fn tables_on_disk_agree_with_those_in_memory_and_are_mended_by_another_build() {
    let folder = TempDir::new().unwrap();
    let whole = &TABLES[1];
    let rules = whole.rules;
    let build = |pieces| Slices::build(folder.path(), rules, pieces, &mut drop).unwrap();
    let open = || Endgames::build(rules, 2).with_slices(Slices::open(folder.path().into(), rules));
    let misses = |tables: Endgames| {
        let found = |it: &Position| {
            tables.value_of(it, 3).inspect(|&value| assert_eq!(Some(value), whole.value_of(it, 3)))
        };
        random_positions(rules, 4).take(3000).filter(|it| found(it).is_none()).count()
    };
    let fewer = build(3);
    assert!(misses(open()) > 1000);
    let counts = build(4);
    assert_eq!((&counts[..2], misses(open())), (&fewer[..], 0));

    let path = folder.path().join("1111.slice");
    let sound = fs::read(&path).unwrap();
    let damaged: Vec<_> =
        sound.iter().zip(0..).map(|(byte, at)| byte ^ u8::from(at % 100 == 99)).collect();
    fs::write(&path, damaged).unwrap();
    assert!(misses(open()) > 0);
    assert_eq!(build(4), counts);
    assert!(fs::read(&path).unwrap() == sound);
}

/// Takes tables that `damhaji endgames` has built, which are too slow to build here:
/// `SLICES=DATA/endgames/8x8 cargo test --lib built_on_request -- --ignored`.
#[test]
#[ignore = "it needs tables that take minutes to build"]
fn tables_that_were_built_on_request_follow_from_those_one_move_on() {
    let folder = std::path::PathBuf::from(std::env::var_os("SLICES").unwrap());
    let rules = folder.file_name().unwrap().to_str().unwrap().parse().unwrap();
    let slices = Slices::open(folder, rules);
    let pieces = slices.pieces;
    check_a_sample(&Endgames::build(rules, 2).with_slices(slices), pieces, 5000);
}

#[test]
fn kancil_converts_the_slowest_wins_against_the_best_defence() {
    for tables in &*TABLES {
        let distance = |it: &Position| match tables.values.of(&it.node::<Grid8>()) {
            Value::Win(plies) => plies,
            _ => 0,
        };
        let mut won: Vec<_> = random_positions(tables.rules, 4).take(100_000).collect();
        won.sort_by_cached_key(|it| u8::MAX - distance(it));
        assert!(distance(&won[0]) >= 10);
        for start in won.into_iter().take(30) {
            let mut game = Game::new(start);
            // At depth 1, only the tables can find the way.
            let budget = Budget { depth: 1, ..Budget::UNLIMITED };
            let endgames = Some(tables);
            while let Some(turn) = Opponent::named(Animal::Kancil, Effort::Full)
                .think(Thought { endgames, ..Thought::new(&game, budget, 1, &mut drop) })
            {
                game.play(turn).unwrap();
            }
            assert_eq!(game.outcome().unwrap().winner(), Some(start.side_to_move()), "{start}");
        }
    }
}

#[test]
fn a_win_that_would_come_after_the_draw_is_none() {
    let tables = &TABLES[1];
    let slow = |it: Position| match tables.values.of(&it.node::<Grid8>()) {
        Value::Win(plies @ 5..) => Some((it.node::<Grid8>(), plies)),
        _ => None,
    };
    let (node, plies) = random_positions(tables.rules, 4).find_map(slow).unwrap();
    assert_eq!(tables.probe(&node, IDLE_LIMIT - plies), Some(Value::Win(plies)));
    assert_eq!(tables.probe(&node, IDLE_LIMIT - plies + 1), Some(Value::Draw));
    assert_eq!(tables.probe(&Position::start(tables.rules).node::<Grid8>(), 0), None);
}
