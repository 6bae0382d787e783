//! The board as a picture.
//!
//! ```
//! use damhaji::render::Scene;
//! use damhaji::rules::{Position, Rules, Side};
//!
//! let png = Scene::new(Position::start(Rules::default())).seen_from(Side::Red).to_png();
//! assert!(png.starts_with(b"\x89PNG"));
//! ```
//!
//! Wood, batik and discs are painted once for each board size, in the colours of one fixed
//! palette. A picture is then little more than copied palette indices, deflated.

#![allow(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "pixel positions and colour levels are small, and are rounded on purpose"
)]

mod batik;
mod brush;
mod canvas;
mod chart;
mod disc;
mod layout;
mod lettering;
mod marks;
mod palette;
mod scene;
mod set;
mod wood;

pub(crate) use chart::Chart;
pub use scene::Scene;

#[cfg(test)]
mod tests;
