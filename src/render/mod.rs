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
mod layout;
mod lettering;
mod marks;
mod palette;
mod podium;
mod replay;
mod scene;
mod set;
mod wood;

pub use self::scene::Scene;
pub(crate) use self::{
    advantage::Advantage,
    banner::Tone,
    bracket::{BracketArt, Line, Plate},
    chart::Chart,
    crosstable::{Cell, CrosstableArt, Row},
    lettering::legible,
    marks::Advice,
    podium::PodiumArt,
    replay::Replay,
};

#[cfg(test)]
mod tests;
