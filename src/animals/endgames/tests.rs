use std::sync::LazyLock;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use super::{Endgames, Value};
use crate::animals::{Animal, Budget, Effort, Opponent, Thought};
use crate::game::{Game, IDLE_LIMIT};
use crate::rules::bitboard::Grid8;
use crate::rules::{Kind, Piece, Position, Rules, Side, Square};

static TABLES: LazyLock<[Endgames; 2]> = LazyLock::new(|| {
    ["8x8+most", "8x8+short"].map(|rules| Endgames::build(rules.parse().unwrap(), 4))
});

/// Of three or four pieces, with either side to move.
fn random_positions(rules: Rules) -> impl Iterator<Item = Position> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut squares = Square::all(rules.board).collect::<Vec<_>>();
    let position = move || {
        squares.shuffle(&mut rng);
        let sides = [
            Side::Cream,
            Side::Red,
            Side::BOTH[rng.random_range(0..2)],
            Side::BOTH[rng.random_range(0..2)],
        ];
        let count = rng.random_range(3..=4);
        let to_move = Side::BOTH[rng.random_range(0..2)];
        let mut piece =
            |side| Piece { side, kind: if rng.random() { Kind::Haji } else { Kind::Buah } };
        let pieces: Vec<_> =
            squares.iter().copied().zip(sides.map(&mut piece)).take(count).collect();
        Position::from_pieces(rules, to_move, pieces).ok()
    };
    std::iter::repeat_with(position).flatten()
}

#[test]
fn every_value_follows_from_those_one_move_on() {
    for tables in &*TABLES {
        for position in random_positions(tables.rules).take(100_000) {
            let node = position.node::<Grid8>();
            let after = |turn| {
                let plies = |left: u8| if node.is_idle(&turn) { left + 1 } else { 1 };
                match tables.value(&node.play(&turn)) {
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
            let best = position.moves::<Grid8>().into_iter().map(after).max_by_key(merit);
            assert_eq!(tables.value(&node), best.unwrap_or(Value::Loss(0)), "{position}");
        }
    }
}

#[test]
fn kancil_converts_the_slowest_wins_against_the_best_defence() {
    for tables in &*TABLES {
        let distance = |it: &Position| match tables.value(&it.node()) {
            Value::Win(plies) => plies,
            _ => 0,
        };
        let mut won: Vec<_> = random_positions(tables.rules).take(100_000).collect();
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
    let slow = |it: Position| match tables.value(&it.node()) {
        Value::Win(plies @ 5..) => Some((it.node::<Grid8>(), plies)),
        _ => None,
    };
    let (node, plies) = random_positions(tables.rules).find_map(slow).unwrap();
    assert_eq!(tables.probe(&node, IDLE_LIMIT - plies), Some(Value::Win(plies)));
    assert_eq!(tables.probe(&node, IDLE_LIMIT - plies + 1), Some(Value::Draw));
    assert_eq!(tables.probe(&Position::start(tables.rules).node::<Grid8>(), 0), None);
}
