//! Wan tu som, the Malaysian rock-paper-scissors, which decides who moves first.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString};

use crate::rules::Side;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub(crate) enum Hand {
    Burung,
    Air,
    Batu,
}

impl Hand {
    /// The bird drinks the water, the water sinks the stone, and the stone strikes the bird.
    pub(crate) fn beats(self) -> Self {
        match self {
            Self::Burung => Self::Air,
            Self::Air => Self::Batu,
            Self::Batu => Self::Burung,
        }
    }
}

/// Stored as JSON, so the names must stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Toss {
    /// There is no toss, because the sides were chosen.
    Skipped,
    /// Nobody has picked. `tie` is what both picked in the round before.
    Open {
        tie: Option<Hand>,
    },
    /// The player in cream's seat has picked.
    CreamPicked(Hand),
    RedPicked(Hand),
    /// The toss is over, and this was the winning hand.
    Won(Hand),
}

impl Toss {
    pub(crate) fn is_on(self) -> bool {
        !matches!(self, Self::Skipped | Self::Won(_))
    }

    /// The seat whose pick is in, waiting for the other's.
    pub(crate) fn picked(self) -> Option<(Side, Hand)> {
        match self {
            Self::CreamPicked(hand) => Some((Side::Cream, hand)),
            Self::RedPicked(hand) => Some((Side::Red, hand)),
            _ => None,
        }
    }

    /// The state after a pick by a seat that has not yet picked, and the winner if there is one.
    pub(crate) fn after(self, seat: Side, hand: Hand) -> (Self, Option<Side>) {
        match self.picked() {
            None if seat == Side::Cream => (Self::CreamPicked(hand), None),
            None => (Self::RedPicked(hand), None),
            Some((_, other)) if other == hand => (Self::Open { tie: Some(hand) }, None),
            Some((_, other)) if hand.beats() == other => (Self::Won(hand), Some(seat)),
            Some((first, other)) => (Self::Won(other), Some(first)),
        }
    }
}
