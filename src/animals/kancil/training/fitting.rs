//! The net in floating point, fitted to the chance of winning.

#![allow(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    reason = "scores and weights are small, and are rounded on purpose"
)]

use std::{iter::repeat, marker::PhantomData};

use rand::{Rng, seq::SliceRandom};

use super::layer::{Layer, Row};
use crate::animals::kancil::features::{
    self, PATTERNS, Patterns, TALLIES, across, input, planes, windows,
};
use crate::animals::kancil::net::{CLIP, OUTPUT_SCALE, PATTERN_SCALE, at_start, baseline, combine};
use crate::animals::weights::{Score, chance};
use crate::rules::Rules;
use crate::rules::bitboard::{Bitboard, Grid};
use crate::rules::node::Node;

/// The net's output is in buah, and a score in hundredths.
const SCALE: f32 = 100.0;
const BATCH: usize = 1024;
/// The factor on all learning rates, for each pass through the samples.
const SCHEDULE: [f32; 2] = [1.0, 0.25];
/// The learning rates of a pattern's three tables: see [`parts`].
const PATTERN_RATES: [f32; 3] = [0.005, 0.003, 0.003];
const TALLY_RATE: f32 = 0.05;

pub(super) struct Sample<G: Grid> {
    pub node: Node<G>,
    /// From 0 for a loss to 1 for a win.
    pub target: f32,
}

pub(super) struct Learner<G: Grid> {
    rules: Rules,
    layer: Layer,
    /// See [`parts`].
    patterns: Vec<Vec<[f32; 2]>>,
    tallies: Vec<f32>,
    digits: Vec<Patterns>,
    grid: PhantomData<G>,
}

/// What a forward pass computes for one position.
struct Pass {
    inputs: Vec<usize>,
    activations: Row,
    patterns: Patterns,
    /// The share of the pieces that are on the board, and the share that are gone.
    phase: [f32; 2],
    tally: usize,
    /// The chance of winning without the net, and with it.
    chances: [f32; 2],
}

/// In training, a pattern's weight is the sum of three tables: its window's, its row's and the
/// whole board's. A rare pattern thus learns from every place where it occurs.
fn parts<G: Grid>(window: usize) -> [usize; 3] {
    [window, windows::<G>() + window / across::<G>(), windows::<G>() + across::<G>()]
}

impl<G: Grid> Learner<G> {
    pub(super) fn new(rules: Rules, rng: &mut impl Rng) -> Self {
        Self {
            rules,
            layer: Layer::new(features::inputs::<G>(), rng),
            patterns: vec![vec![[0.0; 2]; PATTERNS]; parts::<G>(0)[2] + 1],
            tallies: vec![0.0; TALLIES],
            digits: features::digits::<G>(),
            grid: PhantomData,
        }
    }

    /// The weights rounded to integers, in the format that `Net::read` takes.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let scales = [SCALE * OUTPUT_SCALE as f32].into_iter().chain(repeat(CLIP.into()));
        let rows = self.layer.weights.iter().zip(scales);
        let wide = (self.tallies.iter().map(|it| it * SCALE))
            .chain(rows.flat_map(|(row, scale)| row.map(|it| it * scale)));
        let patterns =
            (0..windows::<G>()).flat_map(|at| (0..PATTERNS).map(move |pattern| (at, pattern)));
        let narrow = patterns.flat_map(|(window, pattern)| self.worth(window, pattern));
        let narrow = narrow.map(|it| (it * SCALE * PATTERN_SCALE as f32).round() as i8);
        wide.flat_map(|it| (it.round() as i16).to_le_bytes())
            .chain(narrow.map(i8::cast_unsigned))
            .collect()
    }

    /// The mean squared error without the net, and with it.
    pub(super) fn errors(&self, samples: &[Sample<G>]) -> [f32; 2] {
        let mut sums = [0.0; 2];
        for Sample { node, target } in samples {
            let errors = self.forward(node).chances.map(|it| (it - target).powi(2));
            combine(&mut sums, &errors, |sum, it| sum + it);
        }
        sums.map(|sum| sum / samples.len() as f32)
    }

    pub(super) fn fit(&mut self, samples: &[Sample<G>], rng: &mut impl Rng) {
        let mut order: Vec<_> = samples.iter().collect();
        for pace in SCHEDULE {
            order.shuffle(rng);
            for batch in order.chunks_exact(BATCH) {
                for sample in batch {
                    self.learn(sample, pace);
                }
                self.layer.descend(pace);
            }
        }
    }

    fn worth(&self, window: usize, pattern: usize) -> [f32; 2] {
        let parts = parts::<G>(window).map(|part| self.patterns[part][pattern]);
        [0, 1].map(|phase| parts.iter().map(|it| it[phase]).sum())
    }

    fn forward(&self, node: &Node<G>) -> Pass {
        let counts = planes(node).map(Bitboard::count);
        let mut inputs = Vec::with_capacity(64);
        for (plane, pieces) in planes(node).into_iter().enumerate() {
            inputs.extend(pieces.bits().map(|bit| input::<G>(plane, bit, node.side)));
        }
        let mut patterns = Patterns::default();
        for &input in &inputs {
            combine(&mut patterns, &self.digits[input], u16::wrapping_add);
        }
        let full = inputs.len() as f32 / at_start::<G>() as f32;
        let tally = features::tally(counts);
        let (activations, mut output) = self.layer.forward(&inputs);
        for (window, &pattern) in patterns[..windows::<G>()].iter().enumerate() {
            let [early, late] = self.worth(window, pattern.into());
            output += late + full * (early - late);
        }
        let plain = baseline(node, counts, self.rules);
        let learned = plain + ((output + self.tallies[tally]) * SCALE).round() as Score;
        let chances = [plain, learned].map(chance);
        Pass { inputs, activations, patterns, phase: [full, 1.0 - full], tally, chances }
    }

    /// One gradient step on the cross-entropy. The tables are sparse, so they need no batching.
    fn learn(&mut self, sample: &Sample<G>, pace: f32) {
        let Pass { inputs, activations, patterns, phase, tally, chances } =
            self.forward(&sample.node);
        let error = chances[1] - sample.target;
        self.layer.backward(&inputs, &activations, error);
        self.tallies[tally] -= pace * TALLY_RATE * error;
        for (window, &pattern) in patterns[..windows::<G>()].iter().enumerate() {
            for (part, rate) in parts::<G>(window).into_iter().zip(PATTERN_RATES) {
                let step = phase.map(|share| pace * rate * error * share);
                combine(&mut self.patterns[part][usize::from(pattern)], &step, |it, step| {
                    it - step
                });
            }
        }
    }
}
