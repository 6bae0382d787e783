//! Makes a search err as people do, by hiding from it the moves that people overlook.
//!
//! What is overlooked is settled once for each turn, so a shot that is missed in one line of the
//! search is missed in all of them.

use rand::{Rng, RngExt};

use crate::rules::Rules;
use crate::rules::bitboard::{Bitboard, Grid};
use crate::rules::movegen::MoveStack;
use crate::rules::node::{Move, Node};

/// A haji's shot is long if its victim is this many squares away.
const LONG_SHOT: u8 = 2;

/// How often each kind of move is overlooked, in percent.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Oversights {
    /// Any capture, even of a neighbouring piece.
    pub plain: u8,
    /// A long shot by a haji, the later jumps of a chain, and a sacrifice.
    pub subtle: u8,
}

/// Whether a quiet turn lets a neighbouring piece take one, with nothing to take back. A short
/// search would sometimes play that to put off a loss, where no careful person would.
pub(super) fn is_gift<G: Grid>(node: &Node<G>, turn: &Move<G>, rules: Rules) -> bool {
    let captures = |node: &Node<G>| {
        let mut captures = MoveStack::new();
        node.generate_due_captures(rules, &mut captures);
        captures
    };
    let after = node.play(turn);
    let is_free = |capture: &Move<G>| {
        capture.taken.count() == 1
            && after.first_jump(capture).is_some_and(|(_, distance)| distance < LONG_SHOT)
            && captures(&after.play(capture)).is_empty()
    };
    turn.removed().is_empty()
        && captures(&node.passed()).is_empty()
        && captures(&after).iter().any(is_free)
}

/// For each kind of move, the squares from which it goes unseen.
pub(super) struct BlindSpots<G: Grid> {
    rules: Rules,
    captures: Bitboard<G>,
    long_shots: Bitboard<G>,
    chains: Bitboard<G>,
    sacrifices: Bitboard<G>,
    /// Scratch space for the captures that answer a sacrifice.
    replies: MoveStack<G>,
}

impl<G: Grid> BlindSpots<G> {
    /// `None` for a player who overlooks nothing.
    pub(super) fn draw(chances: Oversights, rules: Rules, rng: &mut impl Rng) -> Option<Self> {
        let mut squares = |percent: u8| {
            let chosen =
                Bitboard::<G>::board().bits().filter(|_| rng.random_ratio(percent.into(), 100));
            chosen.fold(Bitboard::EMPTY, |all, bit| all | Bitboard::only(bit))
        };
        (chances != Oversights::default()).then(|| Self {
            rules,
            captures: squares(chances.plain),
            long_shots: squares(chances.subtle),
            chains: squares(chances.subtle),
            sacrifices: squares(chances.subtle),
            replies: MoveStack::new(),
        })
    }

    /// Leaves on the stack, from `first` up, only the moves that are seen, as they are seen.
    pub(super) fn hide(&mut self, node: &Node<G>, stack: &mut MoveStack<G>, first: usize) {
        let mut kept = first;
        for at in first..stack.len() {
            let turn = stack[at];
            let seen = if turn.taken.is_empty() {
                (!self.misses_sacrifice(node, &turn)).then_some(turn)
            } else {
                self.capture_as_seen(node, &turn)
            };
            if let Some(seen) = seen {
                stack[kept] = seen;
                kept += 1;
            }
        }
        stack.truncate(kept);
    }

    /// Whether a move is dismissed at a glance, because the piece can then be taken.
    pub(super) fn misses_sacrifice(&mut self, node: &Node<G>, turn: &Move<G>) -> bool {
        if !turn.removed().is_empty() || !self.sacrifices.meets(Bitboard::only(turn.from)) {
            return false;
        }
        let after = node.play(turn);
        self.replies.clear();
        after.generate_due_captures(self.rules, &mut self.replies);
        let mut seen = self.replies.iter().filter_map(|it| self.capture_as_seen(&after, it));
        seen.any(|it| it.taken.meets(Bitboard::only(turn.to)))
    }

    fn capture_as_seen(&self, node: &Node<G>, capture: &Move<G>) -> Option<Move<G>> {
        let piece = Bitboard::only(capture.from);
        let (first_jump, distance) = node.first_jump(capture)?;
        if self.captures.meets(piece) || (distance >= LONG_SHOT && self.long_shots.meets(piece)) {
            return None;
        }
        let is_cut_short = capture.taken.count() > 1 && self.chains.meets(piece);
        Some(if is_cut_short { first_jump } else { *capture })
    }
}

/// Keeps the turns that pass a test, unless none does.
pub(super) fn narrow<G: Grid>(turns: &mut Vec<Move<G>>, mut test: impl FnMut(&Move<G>) -> bool) {
    if turns.iter().any(&mut test) {
        turns.retain(test);
    }
}
