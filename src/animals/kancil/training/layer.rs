//! The hidden layer in floating point, fitted by Adam a batch at a time.

use std::ops::Add;

use rand::{Rng, RngExt};

use crate::animals::kancil::net::{UNITS, combine};

const RATE: f32 = 0.002;
/// All inputs of one type of piece also take a common step, at this share of the rate. A haji is
/// seldom on any one square, so its weights would otherwise need far more games.
const SHARED: f32 = 0.2;
const DECAY: f32 = 0.01;
/// Weights are clamped so that sixty pieces and a bias add up within 16 bits.
const MAX_WEIGHT: f32 = 2.0;

pub(super) type Row = [f32; UNITS];

pub(super) struct Layer {
    /// The output weights, the biases, then a row for each input.
    pub weights: Vec<Row>,
    gradient: Vec<Row>,
    of_rows: Vec<Moments>,
    of_planes: [Moments; 4],
}

/// Running means of each gradient in a row, and of its square.
#[derive(Clone, Copy)]
struct Moments([[f32; 2]; UNITS]);

impl Moments {
    fn step(&mut self, gradient: &Row, rate: f32) -> Row {
        std::array::from_fn(|unit| {
            let [mean, square] = &mut self.0[unit];
            let slope = gradient[unit];
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            -rate * *mean / (square.sqrt() + 1e-4)
        })
    }
}

impl Layer {
    /// The output weights start at zero, so an untrained layer changes no score.
    pub(super) fn new(inputs: usize, rng: &mut impl Rng) -> Self {
        let random = (0..inputs).map(|_| std::array::from_fn(|_| rng.random_range(-0.1..0.1)));
        let still = Moments([[0.0; 2]; UNITS]);
        Self {
            weights: [[0.0; UNITS], [0.2; UNITS]].into_iter().chain(random).collect(),
            gradient: vec![[0.0; UNITS]; 2 + inputs],
            of_rows: vec![still; 2 + inputs],
            of_planes: [still; 4],
        }
    }

    /// Returns each unit's activation, and the output.
    pub(super) fn forward(&self, inputs: &[usize]) -> (Row, f32) {
        let mut sums = self.weights[1];
        for input in inputs {
            combine(&mut sums, &self.weights[2 + input], f32::add);
        }
        let activations = sums.map(|it| it.clamp(0.0, 1.0));
        (activations, activations.iter().zip(&self.weights[0]).map(|(a, b)| a * b).sum())
    }

    pub(super) fn backward(&mut self, inputs: &[usize], activations: &Row, error: f32) {
        combine(&mut self.gradient[0], &activations.map(|it| error * it), f32::add);
        let deltas = std::array::from_fn(|unit| {
            let is_live = activations[unit] > 0.0 && activations[unit] < 1.0;
            error * self.weights[0][unit] * f32::from(is_live)
        });
        for row in inputs.iter().map(|input| 2 + input).chain([1]) {
            combine(&mut self.gradient[row], &deltas, f32::add);
        }
    }

    /// Applies the accumulated gradient, and clears it.
    pub(super) fn descend(&mut self, pace: f32) {
        let rate = pace * RATE;
        for (plane, moments) in self.of_planes.iter_mut().enumerate() {
            let mut sum = [0.0; UNITS];
            for row in self.gradient[2 + plane..].iter().step_by(4) {
                combine(&mut sum, row, f32::add);
            }
            let step = moments.step(&sum, rate * SHARED);
            for row in self.weights[2 + plane..].iter_mut().step_by(4) {
                combine(row, &step, f32::add);
            }
        }
        let rows = self.weights.iter_mut().zip(&mut self.gradient).zip(&mut self.of_rows);
        for ((weights, gradient), moments) in rows {
            for (weight, step) in weights.iter_mut().zip(moments.step(gradient, rate)) {
                *weight = (*weight * (1.0 - rate * DECAY) + step).clamp(-MAX_WEIGHT, MAX_WEIGHT);
            }
            gradient.fill(0.0);
        }
    }
}
