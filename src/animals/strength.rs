//! Estimates a person's strength from their results, to give them an even game.

use std::ops::RangeInclusive;

use super::Level;

/// Only so many of the latest games count.
pub(crate) const GAMES_REMEMBERED: usize = 30;
/// A game counts for this share of the one after it, because people improve.
const FADING: f64 = 0.93;
/// One level is worth this much in log odds, which is a score of 69%.
const STEP: f64 = 0.8;
/// The strengths that are considered. People can be weaker or stronger than any level.
const STRENGTHS: RangeInclusive<i8> = -4..=22;
/// Before any game, each strength is thought this much as likely as the one below.
const RARITY: f64 = 0.92;
/// Nobody is sent further than this above the highest level at which they have scored.
const LONGEST_JUMP: u8 = 5;

/// An unaided game.
#[derive(Clone, Copy)]
pub(crate) struct Performance {
    pub against: Level,
    /// 1 for a win, 0.5 for a draw and 0 for a loss.
    pub score: f64,
}

/// The level at which someone should score half. Their games come newest first.
///
/// It is the median of a Bayesian estimate.
pub(crate) fn even_level(games: &[Performance]) -> Level {
    if games.is_empty() {
        return Level::LOWEST;
    }
    let scored_at = games.iter().filter(|it| it.score > 0.0).map(|it| it.against);
    let highest = scored_at.max().unwrap_or(Level::LOWEST);
    let weight = |strength: i8| RARITY.powi(strength.into()) * likelihood(strength, games);
    let weights: Vec<_> = STRENGTHS.map(weight).collect();
    let mut half = weights.iter().sum::<f64>() / 2.0;
    let median = STRENGTHS.zip(weights).find_map(|(strength, weight)| {
        half -= weight;
        (half <= 0.0).then(|| u8::try_from(strength).unwrap_or(0))
    });
    Level::clamped(median.unwrap_or(u8::MAX).min(highest.number() + LONGEST_JUMP))
}

fn likelihood(strength: i8, games: &[Performance]) -> f64 {
    let of_one = |(game, age): (&Performance, i32)| {
        let lead = f64::from(strength) - f64::from(game.against.number());
        let chance = 1.0 / (1.0 + (-STEP * lead).exp());
        (chance.powf(game.score) * (1.0 - chance).powf(1.0 - game.score)).powf(FADING.powi(age))
    };
    games.iter().zip(0..).map(of_one).product()
}
