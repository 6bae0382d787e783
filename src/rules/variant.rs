use std::{fmt, str::FromStr};

use strum::{Display, EnumString, VariantNames};

/// The three boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantNames)]
#[strum(ascii_case_insensitive)]
pub enum BoardSize {
    /// 8×8, with 12 pieces a side.
    #[default]
    #[strum(to_string = "8x8")]
    Eight,
    /// 10×10, with 20 pieces a side.
    #[strum(to_string = "10x10")]
    Ten,
    /// 12×12, with 30 pieces a side.
    #[strum(to_string = "12x12")]
    Twelve,
}

impl BoardSize {
    /// The number of files, which is also the number of ranks.
    pub const fn width(self) -> u8 {
        match self {
            Self::Eight => 8,
            Self::Ten => 10,
            Self::Twelve => 12,
        }
    }

    pub(crate) const fn dark_squares(self) -> u8 {
        self.width() * self.width() / 2
    }

    pub(crate) const fn starting_rows(self) -> u8 {
        self.width() / 2 - 1
    }

    pub(crate) const fn pieces_per_side(self) -> u8 {
        self.starting_rows() * self.width() / 2
    }
}

/// Which capture is due when there are several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Captures {
    /// The player chooses.
    #[default]
    Any,
    /// One that takes the most pieces, a haji counting as one.
    Most,
}

/// What becomes of a due capture that the player overlooks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Missed {
    /// Nothing else may be played.
    #[default]
    Forced,
    /// The move stands, and the opponent may remove a piece that missed it.
    Huff,
}

/// How a haji moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Haji {
    /// Any distance, landing anywhere behind a captured piece.
    #[default]
    Flying,
    /// Any distance, landing where it can capture again if there is such a square.
    Onward,
    /// One square, in any direction.
    Short,
}

/// The rules of one table, written like `8x8` or `12x12+most+huff`.
///
/// ```
/// use damhaji::rules::{BoardSize, Missed, Rules};
///
/// let rules: Rules = "12x12+huff".parse()?;
/// assert_eq!((rules.board, rules.missed), (BoardSize::Twelve, Missed::Huff));
/// assert_eq!(Rules::default().to_string(), "8x8");
/// # Ok::<(), damhaji::rules::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The size of the board.
    pub board: BoardSize,
    /// Which capture is due.
    pub captures: Captures,
    /// Whether a due capture may be missed.
    pub missed: Missed,
    /// How a haji moves.
    pub haji: Haji,
}

impl Rules {
    pub(crate) fn huffing(self) -> bool {
        self.missed == Missed::Huff
    }
}

/// Why a text is not a set of rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// A word that names neither a board nor a variant.
    #[error(
        "unknown rule {0:?}: write a board (8x8, 10x10, 12x12), then any of +most, +huff, +short, +onward"
    )]
    UnknownWord(String),
    /// Two words that cannot both hold.
    #[error("{0} and {1} exclude each other")]
    Conflict(String, String),
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let text = text.to_lowercase().replace('×', "x");
        let mut rules = Self::default();
        let mut board = None;
        let mut captures = None;
        let mut missed = None;
        let mut haji = None;
        for word in text.split(['+', ',', ' ']).map(str::trim).filter(|word| !word.is_empty()) {
            let earlier = if let Ok(value) = word.parse::<BoardSize>() {
                rules.board = value;
                board.replace(word)
            } else if let Ok(value) = word.parse::<Captures>() {
                rules.captures = value;
                captures.replace(word)
            } else if let Ok(value) = word.parse::<Missed>() {
                rules.missed = value;
                missed.replace(word)
            } else if let Ok(value) = word.parse::<Haji>() {
                rules.haji = value;
                haji.replace(word)
            } else {
                return Err(RulesError::UnknownWord(word.into()));
            };
            if let Some(earlier) = earlier.filter(|&earlier| earlier != word) {
                return Err(RulesError::Conflict(earlier.into(), word.into()));
            }
        }
        Ok(rules)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let most = if self.captures == Captures::Most { "+most" } else { "" };
        let huff = if self.huffing() { "+huff" } else { "" };
        let haji = match self.haji {
            Haji::Flying => "",
            Haji::Onward => "+onward",
            Haji::Short => "+short",
        };
        write!(f, "{}{most}{huff}{haji}", self.board)
    }
}
