//! What every search keeps track of: where it is in the tree, and what is left of its budget.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::{Budget, weights::Score};

/// The score of a win, less one for each ply of distance.
pub(super) const WIN: Score = 100_000;
/// The clock is read after this many generated moves, not nodes: one node can have thousands.
const CHECK_INTERVAL: usize = 2048;

/// The state of a search after a finished depth.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Progress {
    pub depth: u8,
    /// In hundredths of a buah, for the side to move.
    pub score: Score,
    pub nodes: u64,
    pub elapsed: Duration,
}

/// The budget is spent, or someone asked the search to stop.
pub(super) struct Stopped;

/// Where a node stands in the tree.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub ply: u8,
    /// Turns in a row that count towards the draw, those before the search included.
    pub idle: u8,
}

impl Line {
    pub(super) fn then(self, is_idle: bool) -> Self {
        Self { ply: self.ply + 1, idle: if is_idle { self.idle + 1 } else { 0 } }
    }

    pub(super) fn lost(self) -> Score {
        Score::from(self.ply) - WIN
    }
}

pub(super) struct Limits<'a> {
    pub finished_depth: u8,
    budget: Budget,
    stop: &'a AtomicBool,
    started: Instant,
    nodes: u64,
    unchecked_moves: usize,
}

impl<'a> Limits<'a> {
    pub(super) fn new(budget: Budget, stop: &'a AtomicBool) -> Self {
        let started = Instant::now();
        Self { finished_depth: 0, budget, stop, started, nodes: 0, unchecked_moves: 0 }
    }

    /// Counts a node with this many moves.
    #[inline]
    pub(super) fn count(&mut self, moves: usize) -> Result<(), Stopped> {
        self.nodes += 1;
        self.unchecked_moves += moves + 1;
        if self.unchecked_moves < CHECK_INTERVAL && self.nodes < self.budget.nodes {
            return Ok(());
        }
        self.unchecked_moves = 0;
        self.check()
    }

    pub(super) fn check(&self) -> Result<(), Stopped> {
        let spent = self.budget.is_spent(self.nodes, self.started.elapsed(), self.finished_depth);
        if spent || self.stop.load(Ordering::Relaxed) { Err(Stopped) } else { Ok(()) }
    }

    pub(super) fn finish(&mut self, depth: u8, score: Score) -> Progress {
        self.finished_depth = depth;
        Progress { depth, score, nodes: self.nodes, elapsed: self.started.elapsed() }
    }
}
