//! A match's statistics. The two games of an opening are not independent, so the unit is the pair.

use std::fmt;

/// Standard errors either side of the mean that hold 95%.
const CONFIDENCE: f64 = 1.96;
/// With fewer pairs, their variance is not known well enough to test by.
const FEWEST_PAIRS: f64 = 20.0;

#[derive(Default)]
pub struct Tally {
    /// Losses, draws and wins.
    games: [u32; 3],
    /// How many pairs gave 0 to 4 points.
    pairs: [u32; 5],
}

impl Tally {
    /// Adds the two games of an opening, each scored 2 for a win, 1 for a draw and 0 for a loss.
    pub fn add(&mut self, points: [usize; 2]) {
        self.pairs[points[0] + points[1]] += 1;
        for game in points {
            self.games[game] += 1;
        }
    }

    /// Wald's sequential test with a normal approximation, and errors of 5% each way: whether
    /// `gain` Elo is likelier than none, once that is clear.
    pub fn verdict(&self, gain: f64) -> Option<bool> {
        let (count, mean, variance) = self.moments();
        let hoped = 1.0 / (1.0 + 10_f64.powf(-gain / 400.0));
        // Engines that play alike draw every pair, and that too has to end.
        let ratio = count * (hoped - 0.5) * (2.0 * mean - hoped - 0.5) / (2.0 * variance.max(1e-3));
        (count >= FEWEST_PAIRS && ratio.abs() >= 19_f64.ln()).then_some(ratio > 0.0)
    }

    /// The number of pairs, and the mean and the variance of their scores from 0 to 1.
    fn moments(&self) -> (f64, f64, f64) {
        let weighted = |of: &dyn Fn(f64) -> f64| -> f64 {
            let pairs = self.pairs.iter().zip(0..);
            pairs.map(|(&count, points)| f64::from(count) * of(f64::from(points) / 4.0)).sum()
        };
        let count = weighted(&|_| 1.0);
        let mean = weighted(&|score| score) / count;
        (count, mean, weighted(&|score| (score - mean).powi(2)) / count)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [lost, drawn, won] = self.games;
        let (count, mean, variance) = self.moments();
        let error = CONFIDENCE * (variance / count).sqrt();
        let [low, middle, high] = [mean - error, mean, mean + error].map(|score| {
            let score = score.clamp(0.0, 1.0);
            400.0 * (score / (1.0 - score)).log10()
        });
        write!(f, "+{won} ={drawn} -{lost}: {:.1}% ± {:.1}, ", 100.0 * mean, 100.0 * error)?;
        write!(f, "{middle:+.0} Elo ({low:+.0} to {high:+.0})")
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

    use super::Tally;

    #[test]
    fn three_quarters_is_191_elo_and_a_lopsided_opening_adds_no_error() {
        let mut tally = Tally::default();
        (0..100).for_each(|pair| tally.add([2, if pair % 2 == 0 { 2 } else { 0 }]));
        assert_eq!(tally.to_string(), "+150 =0 -50: 75.0% ± 4.9, +191 Elo (+148 to +240)");
        let mut tally = Tally::default();
        (0..100).for_each(|_| tally.add([2, 0]));
        assert_eq!(tally.to_string(), "+100 =0 -100: 50.0% ± 0.0, +0 Elo (+0 to +0)");
    }

    #[test]
    fn the_sequential_test_is_seldom_wrong_either_way() {
        // In thousandths, of games that are drawn half the time. 30 Elo is a score of 54.3%.
        for (wins, is_stronger) in [(250, false), (293, true)] {
            let mut rng = ChaCha8Rng::seed_from_u64(1);
            let mut run = || {
                let mut tally = Tally::default();
                while tally.verdict(30.0).is_none() {
                    let rolls = [(); 2].map(|()| rng.random_range(0..1000));
                    tally
                        .add(rolls.map(|it| usize::from(it < wins) + usize::from(it < wins + 500)));
                }
                tally.verdict(30.0)
            };
            let wrong = (0..1000).filter(|_| run() != Some(is_stronger)).count();
            assert!((20..=75).contains(&wrong), "{wrong}");
        }
    }
}
