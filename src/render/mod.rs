//! The board as a picture. Start from [`Scene`].
//!
//! Wood, batik and discs are painted once for each board size, in the colours of one fixed
//! palette. A picture is then little more than copied palette indices, deflated.

#![allow(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "pixel positions and colour levels are small, and are rounded on purpose"
)]

mod advantage;
mod banner;
mod batik;
mod bitmap;
mod bracket;
mod brush;
mod canvas;
mod chart;
mod crosstable;
mod disc;
mod encoding;
mod fonts;
mod layout;
mod lettering;
mod marks;
mod palette;
mod paper;
mod podium;
pub(crate) mod printout;
mod replay;
mod scene;
mod set;
mod shaping;
mod verandah;
mod wood;

pub(crate) use self::advantage::Advantage;
pub(crate) use self::banner::Tone;
pub(crate) use self::bracket::{BracketArt, Line, Plate};
pub(crate) use self::chart::Chart;
pub(crate) use self::crosstable::{Cell, CrosstableArt, Row};
pub(crate) use self::marks::Advice;
pub(crate) use self::podium::PodiumArt;
pub(crate) use self::replay::Replay;
pub use self::scene::Scene;
pub(crate) use self::shaping::legible;
pub(crate) use self::verandah::{Host, Lineup, Portrait, Verandah};

#[cfg(test)]
mod tests;
