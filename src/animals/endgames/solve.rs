//! Retrograde analysis.
//!
//! A capture or a buah's move leads to positions that are solved already. So only the moves of
//! hajis have to be worked back through, in one *layer* at a time: the positions with the same
//! material whose buah have come as far.

use std::collections::BTreeMap;

use super::{
    Counts, Endgames, Value,
    index::{Material, Placing, progress},
};
use crate::rules::{Rules, bitboard::Grid8, movegen::MoveStack};

/// Added to a position's count of idle moves if it has a drawing one of another kind.
const SAFE: u8 = 128;

pub(super) struct Solver {
    pub tables: Endgames,
    /// A win that takes more plies than this before a capture or a buah's move is a draw.
    limit: u8,
    /// Whether the limit has made any difference.
    pub has_met_the_limit: bool,
    /// By the number of pieces.
    pub counts: Vec<Counts>,
    /// By material and index: the idle moves that are not yet known to lose. 0 once it is settled.
    hopes: Vec<Vec<u8>>,
    stack: MoveStack<Grid8>,
}

impl Solver {
    pub(super) fn run(rules: Rules, pieces: usize, limit: u8) -> Self {
        let mut solver = Self {
            tables: Endgames::blank(rules, pieces),
            limit,
            has_met_the_limit: false,
            counts: vec![Counts::default(); pieces + 1],
            hopes: vec![Vec::new(); Material::KINDS],
            stack: MoveStack::new(),
        };
        for material in Material::up_to(pieces).into_iter().filter(|it| it.0 <= it.turned().0) {
            let mut both = vec![material, material.turned()];
            both.dedup();
            solver.solve(&both);
        }
        solver
    }

    fn solve(&mut self, both: &[Material]) {
        let mut layers: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (at, &material) in both.iter().enumerate() {
            self.hopes[material.kind()] = vec![0; material.size()];
            let reds = material.sets(1);
            for cream in material.sets(0) {
                for &red in reds.iter().filter(|&&red| red & cream == 0) {
                    layers.entry(progress(cream, red)).or_default().push((at, cream, red));
                }
            }
        }
        let hajis: Vec<_> = both.iter().map(|it| (it.sets(2), it.sets(3))).collect();
        for layer in layers.values().rev() {
            let mut settled = [Vec::new(), Vec::new()];
            let mut positions = 0;
            for &(at, cream, red) in layer {
                for &own in hajis[at].0.iter().filter(|&&it| it & (cream | red) == 0) {
                    for &enemy in hajis[at].1.iter().filter(|&&it| it & (cream | red | own) == 0) {
                        let placing = Placing([cream, red, own, enemy]);
                        if let Some(distance) = self.look_ahead(placing) {
                            settled[usize::from(distance)].push(placing);
                        }
                        positions += 1;
                    }
                }
            }
            let counts = &mut self.counts[both[0].pieces()];
            counts.draws += positions;
            self.work_back(settled);
        }
        for material in both {
            self.hopes[material.kind()] = Vec::new();
        }
    }

    /// Settles a position if its idle moves cannot matter, and then gives its distance.
    fn look_ahead(&mut self, placing: Placing) -> Option<u8> {
        let node = placing.node();
        self.stack.clear();
        node.generate(self.tables.rules, &mut self.stack);
        let mut idle = 0;
        let mut is_safe = false;
        let mut wins = false;
        for turn in &self.stack {
            if node.is_idle(turn) {
                idle += 1;
                continue;
            }
            match self.tables.value(&node.play(turn)) {
                Value::Loss(_) => {
                    wins = true;
                    break;
                }
                Value::Draw => is_safe = true,
                Value::Win(_) => {}
            }
        }
        let (material, index) = placing.index();
        let distance = u8::from(!self.stack.is_empty());
        if wins || (idle == 0 && !is_safe) {
            self.tables.set(
                material,
                index,
                if wins { Value::Win(1) } else { Value::Loss(distance) },
            );
            return Some(distance);
        } else if idle > 0 {
            self.hopes[material.kind()][index] = idle + if is_safe { SAFE } else { 0 };
        }
        None
    }

    /// From the positions at distances 0 and 1, the nearest first.
    fn work_back(&mut self, [mut level, mut next]: [Vec<Placing>; 2]) {
        let mut distance = 1_u8;
        while !level.is_empty() || !next.is_empty() {
            for placing in std::mem::take(&mut level) {
                self.reach_back(placing, distance, &mut next);
            }
            (level, next, distance) = (next, level, distance.saturating_add(1));
        }
    }

    /// Settles what it can of the positions that are an idle move before a settled one.
    fn reach_back(&mut self, placing: Placing, distance: u8, settled: &mut Vec<Placing>) {
        let node = placing.node();
        let is_lost = matches!(self.tables.value(&node), Value::Loss(_));
        let counts = &mut self.counts[usize::from((node.own | node.enemy).count())];
        counts.draws -= 1;
        *if is_lost { &mut counts.losses } else { &mut counts.wins } += 1;

        // A haji's steps are the same backward.
        let mover = node.passed();
        self.stack.clear();
        mover.push_haji_steps(self.tables.rules.haji, &mut self.stack);
        for step in &self.stack {
            let before = Placing::of(&mover.play(step).passed());
            let (material, index) = before.index();
            let hopes = &mut self.hopes[material.kind()][index];
            if *hopes == 0 {
                continue;
            }
            *hopes = if is_lost { 0 } else { *hopes - 1 };
            if *hopes == 0 && distance > self.limit {
                self.has_met_the_limit = true;
            } else if *hopes == 0 {
                self.tables.set(
                    material,
                    index,
                    if is_lost { Value::Win(distance) } else { Value::Loss(distance) },
                );
                settled.push(before);
            }
        }
    }
}
