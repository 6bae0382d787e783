use std::ops::Not;

use strum::{Display, EnumString, IntoStaticStr};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Side {
    /// Starts on the low ranks and moves first. PDN calls it White.
    Cream,
    /// Starts on the high ranks. PDN calls it Black.
    Red,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Cream, Self::Red];

    /// The side's letter in FEN and in the Hub protocol.
    pub(crate) fn letter(self) -> char {
        match self {
            Self::Cream => 'W',
            Self::Red => 'B',
        }
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::BOTH.into_iter().find(|side| side.letter().eq_ignore_ascii_case(&letter))
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Cream => Self::Red,
            Self::Red => Self::Cream,
        }
    }
}

/// Whether a piece has been crowned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// A plain piece.
    Buah,
    /// A crowned piece.
    Haji,
}

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose piece it is.
    pub side: Side,
    /// Whether it has been crowned.
    pub kind: Kind,
}
