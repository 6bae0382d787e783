//! Perfect play with few pieces on 8×8.

mod index;
mod solve;

use std::io::{self, Read, Write};

use self::index::{Material, Placement};
use self::solve::Solver;
use crate::game::IDLE_LIMIT;
use crate::rules::bitboard::{Bitboard, Grid, Grid8};
use crate::rules::node::Node;
use crate::rules::{BoardSize, Position, Rules};

pub(crate) const MOST_PIECES: usize = 5;

/// The result for the side to move. The number counts the plies to the next capture or move of a
/// buah, inclusive, or to the game's end. The winner keeps it low and the loser keeps it high.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Win(u8),
    Draw,
    Loss(u8),
}

/// How many of the positions with cream to move are won, lost and drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
}

/// The value of every position up to a number of pieces, under one set of rules.
pub(crate) struct Endgames {
    pub rules: Rules,
    pub pieces: usize,
    /// By material and index: 0 for a draw, or twice the distance plus 1 (loss) or 2 (win).
    values: Vec<Vec<u8>>,
}

impl Endgames {
    /// Huffing has no tables, since each position would need an entry for every set of offenders.
    pub(crate) fn exist_for(rules: Rules) -> bool {
        rules.board == BoardSize::Eight && !rules.huffing()
    }

    pub(crate) fn build(rules: Rules, pieces: usize) -> Self {
        Solver::run(rules, pieces, IDLE_LIMIT).tables
    }

    /// Also counts the results for each number of pieces from two up, ignoring the 25-move draw.
    pub(crate) fn build_and_count(rules: Rules, pieces: usize) -> (Self, Vec<Counts>) {
        let mut solved = Solver::run(rules, pieces, IDLE_LIMIT);
        if solved.has_met_the_limit {
            solved.counts = Solver::run(rules, pieces, u8::MAX).counts;
        }
        (solved.tables, solved.counts.split_off(2))
    }

    pub(crate) fn write(&self, to: &mut impl Write) -> io::Result<()> {
        self.values.iter().try_for_each(|table| to.write_all(table))
    }

    pub(crate) fn read(rules: Rules, pieces: usize, from: &mut impl Read) -> io::Result<Self> {
        let mut tables = Self::blank(rules, pieces);
        tables.values.iter_mut().try_for_each(|table| from.read_exact(table))?;
        Ok(tables)
    }

    /// As [`Endgames::probe`], for a position under these tables' rules.
    pub(crate) fn value_of(&self, position: &Position, idle: u8) -> Option<Value> {
        self.probe(&position.node::<Grid8>(), idle)
    }

    /// A position's value after `idle` turns towards the draw, or `None` if no table holds it.
    #[inline]
    pub(super) fn probe<G: Grid>(&self, node: &Node<G>, idle: u8) -> Option<Value> {
        if G::BOARD != BoardSize::Eight
            || usize::from((node.own | node.enemy).count()) > self.pieces
        {
            return None;
        }
        let [own, enemy, hajis] =
            [node.own, node.enemy, node.hajis].map(|it| Bitboard::narrow(it.widen()));
        let node = Node { own, enemy, hajis, offenders: Bitboard::EMPTY, side: node.side };
        Some(match self.value(&node) {
            Value::Win(plies) | Value::Loss(plies) if idle + plies > IDLE_LIMIT => Value::Draw,
            value => value,
        })
    }

    fn blank(rules: Rules, pieces: usize) -> Self {
        let mut values = vec![Vec::new(); Material::KINDS];
        for material in Material::up_to(pieces) {
            values[material.kind()] = vec![0; material.size()];
        }
        Self { rules, pieces, values }
    }

    #[inline]
    fn value(&self, node: &Node<Grid8>) -> Value {
        if node.own.is_empty() {
            return Value::Loss(0);
        }
        let (material, index) = Placement::of(node).index();
        match self.values[material.kind()][index].checked_sub(1) {
            None => Value::Draw,
            Some(code) if code % 2 == 0 => Value::Loss(code / 2),
            Some(code) => Value::Win(code / 2),
        }
    }

    fn set(&mut self, material: Material, index: usize, value: Value) {
        // Distances get longer only when counting without the draw, where they are not needed.
        const FURTHEST: u8 = 126;
        self.values[material.kind()][index] = match value {
            Value::Draw => 0,
            Value::Loss(plies) => 2 * plies.min(FURTHEST) + 1,
            Value::Win(plies) => 2 * plies.min(FURTHEST) + 2,
        };
    }
}

#[cfg(test)]
mod tests;
