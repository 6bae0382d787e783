//! The one source of randomness, so that the operator's `seed` setting makes a run repeatable.

use std::sync::{Mutex, PoisonError};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

pub(crate) struct Seeds(Mutex<ChaCha8Rng>);

impl Seeds {
    pub(super) fn new(seed: Option<u64>) -> Self {
        Self(seed.map_or_else(rand::make_rng, ChaCha8Rng::seed_from_u64).into())
    }

    pub(crate) fn next(&self) -> u64 {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).random()
    }
}
