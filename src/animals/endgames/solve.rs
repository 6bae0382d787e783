//! Retrograde analysis.
//!
//! A capture or a buah's move leads to positions that are solved already. So only the moves of
//! hajis have to be worked back through, in one *layer* at a time: the positions with the same
//! material whose buah have advanced equally far.

use std::collections::BTreeMap;

use super::index::{Material, Placement, progress};
use super::{Counts, Endgames, Value};
use crate::rules::{Rules, bitboard::Grid8, movegen::MoveStack};

/// Added to `unrefuted` if a capture or a buah's move draws, so that it never reaches 0.
const CAN_DRAW: u8 = 128;

pub(super) struct Solver {
    pub tables: Endgames,
    /// A win that takes more plies than this before a capture or a buah's move is a draw.
    limit: u8,
    /// Whether the limit has made any difference.
    pub has_met_the_limit: bool,
    /// By the number of pieces.
    pub counts: Vec<Counts>,
    /// By material and index: how many haji steps are not yet known to lose, or 0 once solved.
    unrefuted: Vec<Vec<u8>>,
    stack: MoveStack<Grid8>,
}

impl Solver {
    pub(super) fn run(rules: Rules, pieces: usize, limit: u8) -> Self {
        let mut solver = Self {
            tables: Endgames::blank(rules, pieces),
            limit,
            has_met_the_limit: false,
            counts: vec![Counts::default(); pieces + 1],
            unrefuted: vec![Vec::new(); Material::KINDS],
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
            self.unrefuted[material.kind()] = vec![0; material.size()];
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
                        let placement = Placement([cream, red, own, enemy]);
                        if let Some(distance) = self.look_ahead(placement) {
                            settled[usize::from(distance)].push(placement);
                        }
                        positions += 1;
                    }
                }
            }
            self.counts[both[0].pieces()].draws += positions;
            self.propagate(settled);
        }
        for material in both {
            self.unrefuted[material.kind()] = Vec::new();
        }
    }

    /// Solves a position if the steps of its hajis cannot change the result. Returns its distance.
    fn look_ahead(&mut self, placement: Placement) -> Option<u8> {
        let node = placement.node();
        self.stack.clear();
        node.generate(self.tables.rules, &mut self.stack);
        let mut idle = 0;
        let mut can_draw = false;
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
                Value::Draw => can_draw = true,
                Value::Win(_) => {}
            }
        }
        let (material, index) = placement.index();
        let distance = u8::from(!self.stack.is_empty());
        if wins || (idle == 0 && !can_draw) {
            let value = if wins { Value::Win(1) } else { Value::Loss(distance) };
            self.tables.set(material, index, value);
            return Some(distance);
        } else if idle > 0 {
            self.unrefuted[material.kind()][index] = idle + if can_draw { CAN_DRAW } else { 0 };
        }
        None
    }

    /// Works backward, breadth first, from the solved positions at distances 0 and 1.
    fn propagate(&mut self, [mut level, mut next]: [Vec<Placement>; 2]) {
        let mut distance = 1_u8;
        while !level.is_empty() || !next.is_empty() {
            for placement in std::mem::take(&mut level) {
                self.retract(placement, distance, &mut next);
            }
            std::mem::swap(&mut level, &mut next);
            distance = distance.saturating_add(1);
        }
    }

    /// Takes back each haji step that leads to a solved position, and solves what that decides.
    fn retract(&mut self, placement: Placement, distance: u8, settled: &mut Vec<Placement>) {
        let node = placement.node();
        let is_lost = matches!(self.tables.value(&node), Value::Loss(_));
        let counts = &mut self.counts[usize::from((node.own | node.enemy).count())];
        counts.draws -= 1;
        *if is_lost { &mut counts.losses } else { &mut counts.wins } += 1;

        // A haji's steps are reversible, so generating them also gives the positions before.
        let mover = node.passed();
        self.stack.clear();
        mover.push_haji_steps(self.tables.rules.haji, &mut self.stack);
        for step in &self.stack {
            let before = Placement::of(&mover.play(step).passed());
            let (material, index) = before.index();
            let unrefuted = &mut self.unrefuted[material.kind()][index];
            if *unrefuted == 0 {
                continue;
            }
            *unrefuted = if is_lost { 0 } else { *unrefuted - 1 };
            if *unrefuted == 0 && distance > self.limit {
                self.has_met_the_limit = true;
            } else if *unrefuted == 0 {
                let value = if is_lost { Value::Win(distance) } else { Value::Loss(distance) };
                self.tables.set(material, index, value);
                settled.push(before);
            }
        }
    }
}
