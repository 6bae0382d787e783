//! Dam haji, the draughts of Malaysian villages.
//!
//! The `damhaji` program is a Discord bot. This library is the part of it that others can use:
//!
//! - [`rules`]: positions, legal turns, FEN and move notation, for every variant
//! - [`game`]: a game's history and outcome
//! - [`animals`]: four computer opponents
//! - [`render`]: the board as a PNG

pub mod animals;
pub mod game;
pub mod render;
pub mod rules;

mod chat;
mod cli;
mod clock;
mod coach;
mod config;
mod discord;
#[cfg(any(test, feature = "fuzzing"))]
mod fuzzing;
mod ids;
mod session;
mod store;
mod text;
mod tournament;
mod wording;

/// The entry point of the program, and no part of the library's API.
#[doc(hidden)]
pub use cli::main;
/// The entry point of the puzzle miner, and no part of the library's API.
#[cfg(feature = "training")]
#[doc(hidden)]
pub use coach::mining::main as mine;
/// The entry point of the fuzzer, and no part of the library's API.
#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub use fuzzing::check as fuzz;
