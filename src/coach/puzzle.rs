//! The puzzles that come with the program.

use std::{fmt, str::FromStr, sync::LazyLock};

use strum::{Display, EnumString, VariantNames};

use super::Exercise;
use crate::{animals::Level, rules::Rules};

/// A puzzle's number is its line number. Buttons and the database hold it, so only append lines.
static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = include_str!("../../assets/puzzles.tsv").lines().zip(1..);
    lines.map(|(line, number)| Puzzle::read(number, line).expect("the puzzles are sound")).collect()
});

/// The daily puzzles go round this many lines. The number is fixed, so that adding puzzles does
/// not change the one that has already been posted for a day.
const DAILY_PUZZLES: usize = 613;

#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    pub number: u32,
    pub rules: Rules,
    pub gain: Gain,
    pub theme: Theme,
    pub difficulty: Difficulty,
    /// The lowest level that finds the solution.
    pub level: Level,
    fen: &'static str,
    solution: &'static str,
}

/// What the solution wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gain {
    Game,
    /// A net gain of this many pieces.
    Pieces(usize),
    Haji,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub(crate) enum Theme {
    Sacrifice,
    DoubleCapture,
    LongHajiShot,
    Breakthrough,
    Blockade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Puzzle {
    pub(crate) fn all() -> &'static [Self] {
        &ALL
    }

    pub(crate) fn numbered(number: u32) -> Option<&'static Self> {
        ALL.get(usize::try_from(number.checked_sub(1)?).ok()?)
    }

    /// The daily puzzle. The file is shuffled, so each day simply takes the next line.
    pub(crate) fn of_the_day(day: u32) -> &'static Self {
        &ALL[day as usize % DAILY_PUZZLES]
    }

    pub(crate) fn exercise(&self) -> Exercise {
        Exercise::read(self.rules, self.fen, self.solution).expect("the puzzles are sound")
    }

    fn read(number: u32, line: &'static str) -> Option<Self> {
        let fields: Vec<_> = line.split('\t').collect();
        let [fen, solution, gain, theme, difficulty, rules, level] = fields[..] else {
            return None;
        };
        Some(Self {
            number,
            rules: rules.parse().ok()?,
            gain: gain.parse().ok()?,
            theme: theme.parse().ok()?,
            difficulty: difficulty.parse().ok()?,
            level: level.parse().ok()?,
            fen,
            solution,
        })
    }
}

impl fmt::Display for Gain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game => f.write_str("game"),
            Self::Pieces(count) => write!(f, "{count}"),
            Self::Haji => f.write_str("haji"),
        }
    }
}

impl FromStr for Gain {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "game" => Ok(Self::Game),
            "haji" => Ok(Self::Haji),
            count => count.parse().map(Self::Pieces),
        }
    }
}
