//! Trains a net from scratch, by turns playing games against itself and fitting it to them.

mod fitting;
mod games;
mod layer;

use std::{fs, io, path::PathBuf, time::Instant};

use clap::Parser;
use rand::{SeedableRng, rngs::ChaCha8Rng};

use self::fitting::Learner;
use super::Net;
use crate::rules::Rules;
use crate::rules::bitboard::{Grid, with_grid};

/// How many generations' games each fitting learns from.
const REPLAY_GENERATIONS: usize = 6;

/// Train one of Sang Kancil's nets. The same options give the same weights
#[derive(Parser)]
struct Options {
    /// The board, with +short for short hajis
    rules: Rules,
    /// Where the weights are written after each generation
    out: PathBuf,
    #[arg(long, default_value_t = 10)]
    generations: usize,
    /// Quiet positions in a generation
    #[arg(long, default_value_t = 200_000)]
    positions: usize,
    /// For each move of the games
    #[arg(long, default_value_t = 1000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Runs the trainer with the process's arguments.
///
/// # Errors
///
/// If the weights cannot be written.
pub fn main() -> io::Result<()> {
    let options = Options::parse();
    with_grid!(options.rules.board, G => train::<G>(&options))
}

fn train<G: Grid>(options: &Options) -> io::Result<()> {
    let mut rng = ChaCha8Rng::seed_from_u64(options.seed);
    let started = Instant::now();
    let mut learner = Learner::<G>::new(options.rules, &mut rng);
    let mut samples = Vec::new();
    for generation in 1..=options.generations {
        let net = Net::read::<G>(&learner.to_bytes());
        let mut fresh = Vec::new();
        while fresh.len() < options.positions {
            fresh.extend(games::play::<G>(options.rules, &net, options.nodes, &mut rng));
        }
        // The error is measured before fitting to these samples, so that overfitting shows.
        let [plain, with_net] = learner.errors(&fresh);
        samples.extend(fresh);
        samples.drain(..samples.len().saturating_sub(REPLAY_GENERATIONS * options.positions));
        learner.fit(&samples, &mut rng);

        fs::write(&options.out, learner.to_bytes())?;
        let seconds = started.elapsed().as_secs();
        eprintln!(
            "generation {generation}, {seconds} s: error {with_net:.4}, and {plain:.4} without the net"
        );
    }
    Ok(())
}
