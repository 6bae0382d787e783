//! x
pub mod animals;
pub mod game;
pub mod rules;
pub mod render;
