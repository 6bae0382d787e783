//! The net in floating point, fitted by Adam to the chance of winning.

#![allow(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    reason = "scores and weights are small, and are rounded on purpose"
)]

use rand::{Rng, RngExt, seq::SliceRandom};

use crate::{
    animals::{
        kancil::net::{FINENESS, FULL, Net, UNITS, input, sorts},
        taste::Score,
    },
    rules::{
        bitboard::{Bitboard, Grid},
        node::Node,
    },
};

/// A lead of this score makes the odds of winning e times better.
const SCALE: f32 = 100.0;
const BATCH: usize = 1024;
/// One for each pass through the samples.
const RATES: [f32; 2] = [0.002, 0.0005];
const DECAY: f32 = 0.2;
/// Sixty pieces and a bias then add up within 16 bits.
const HEAVIEST: f32 = 2.0;

pub(super) struct Sample<G: Grid> {
    pub node: Node<G>,
    pub handwritten: Score,
    /// From 0 for a loss to 1 for a win.
    pub target: f32,
}

/// `learned` is the net's output.
pub(super) fn chance(score: Score, learned: f32) -> f32 {
    1.0 / (1.0 + (-(score as f32 / SCALE + learned)).exp())
}

type Rows = Vec<[f32; UNITS]>;

/// Its rows are those of a [`Net`].
pub(super) struct Learner {
    weights: Rows,
    /// Running means of each gradient, and of its square.
    moments: [Rows; 2],
}

impl Learner {
    /// With no output weights, it begins by adding nothing.
    pub(super) fn new<G: Grid>(rng: &mut impl Rng) -> Self {
        let inputs = 2 * usize::from(G::WIDTH) * usize::from(G::WIDTH + 1);
        let random = (0..inputs).map(|_| std::array::from_fn(|_| rng.random_range(-0.1..0.1)));
        let weights: Rows = [[0.0; UNITS], [0.2; UNITS]].into_iter().chain(random).collect();
        Self { moments: [(); 2].map(|()| vec![[0.0; UNITS]; weights.len()]), weights }
    }

    pub(super) fn rounded(&self) -> Net {
        let scales = [SCALE * FINENESS as f32].into_iter().chain(std::iter::repeat(FULL.into()));
        Net(self
            .weights
            .iter()
            .zip(scales)
            .map(|(row, scale)| row.map(|it| (it * scale).round() as i16))
            .collect())
    }

    /// The mean squared error without the net, and with it.
    pub(super) fn errors<G: Grid>(&self, samples: &[Sample<G>]) -> [f32; 2] {
        [0.0, 1.0].map(|trust| {
            let error = |it: &Sample<G>| {
                chance(it.handwritten, trust * self.forward(&it.node).1) - it.target
            };
            samples.iter().map(|it| error(it).powi(2)).sum::<f32>() / samples.len() as f32
        })
    }

    pub(super) fn fit<G: Grid>(&mut self, samples: &[Sample<G>], rng: &mut impl Rng) {
        let mut order: Vec<_> = samples.iter().collect();
        for rate in RATES {
            order.shuffle(rng);
            for batch in order.chunks_exact(BATCH) {
                let mut gradient = vec![[0.0; UNITS]; self.weights.len()];
                for sample in batch {
                    self.backward(sample, &mut gradient);
                }
                self.descend(&gradient, rate);
            }
        }
    }

    /// Each unit's activity, and the output.
    fn forward<G: Grid>(&self, node: &Node<G>) -> ([f32; UNITS], f32) {
        let mut sums = self.weights[1];
        for row in rows(node) {
            add(&mut sums, &self.weights[row]);
        }
        let activity = sums.map(|it| it.clamp(0.0, 1.0));
        (activity, activity.iter().zip(&self.weights[0]).map(|(a, b)| a * b).sum())
    }

    /// Adds the gradient of the cross-entropy.
    fn backward<G: Grid>(&self, sample: &Sample<G>, gradient: &mut Rows) {
        let (activity, output) = self.forward(&sample.node);
        let error = (chance(sample.handwritten, output) - sample.target) / BATCH as f32;
        add(&mut gradient[0], &activity.map(|it| error * it));
        let blame = std::array::from_fn(|unit| {
            let is_live = activity[unit] > 0.0 && activity[unit] < 1.0;
            error * self.weights[0][unit] * f32::from(is_live)
        });
        for row in rows(&sample.node).chain([1]) {
            add(&mut gradient[row], &blame);
        }
    }

    fn descend(&mut self, gradient: &Rows, rate: f32) {
        let [means, squares] = self.moments.each_mut().map(|it| it.as_flattened_mut().iter_mut());
        let weights = self.weights.as_flattened_mut().iter_mut().zip(gradient.as_flattened());
        for ((weight, slope), (mean, square)) in weights.zip(means.zip(squares)) {
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            let step = *mean / (square.sqrt() + 1e-7) + DECAY * *weight;
            *weight = (*weight - rate * step).clamp(-HEAVIEST, HEAVIEST);
        }
    }
}

/// Those of a position's inputs.
fn rows<G: Grid>(node: &Node<G>) -> impl Iterator<Item = usize> {
    let of_sort = move |(sort, set): (usize, Bitboard<G>)| {
        set.bits().map(move |bit| 2 + input::<G>(sort, bit, node.side))
    };
    sorts(node).into_iter().enumerate().flat_map(of_sort)
}

fn add(sums: &mut [f32; UNITS], row: &[f32; UNITS]) {
    sums.iter_mut().zip(row).for_each(|(sum, it)| *sum += it);
}
