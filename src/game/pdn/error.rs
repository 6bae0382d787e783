use std::fmt;

use crate::rules::{FenError, Side, TurnError};

/// How many characters of the file an error quotes.
const LONGEST_QUOTE: usize = 60;

/// Why one game of a file cannot be read.
#[derive(Debug)]
pub(crate) struct PdnError {
    /// Its place in the file, from 1.
    pub game: usize,
    pub title: Option<String>,
    pub step: Option<Box<Step>>,
    pub cause: Box<Cause>,
}

/// The move at fault. It displays as `12. c3-d4`, or `12... 24-20 (b4-a5)`.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(super) number: usize,
    pub(super) side: Side,
    pub(super) written: String,
    /// The squares' names if the file used numbers, since the error's cause uses names.
    pub(super) by_name: Option<String>,
}

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error(transparent)]
    Turn(#[from] TurnError),
    #[error("bad FEN: {0}")]
    Fen(#[from] FenError),
    #[error("the Rules tag {0:?} is not a board with any of +most, +huff, +short, +onward")]
    Rules(String),
    #[error("this is {0}, not dam haji")]
    OtherKind(&'static str),
    #[error("GameType {0:?} is not dam haji, which is 39 on 8x8, 10x10 or 12x12")]
    UnknownKind(String),
    #[error("this looks like English checkers, which the rules 8x8+short read")]
    LooksEnglish,
    #[error(
        "this looks like international draughts; for dam haji on a larger board, give its rules"
    )]
    LooksInternational,
    #[error("{0:?} is not a move, a tag or a comment")]
    Stray(String),
    #[error("{0:?} is not a tag like [Event \"Name\"], on one line")]
    BadTag(String),
    #[error("the tag {0} has two values")]
    RepeatedTag(String),
    #[error("a game has at most {0} tags")]
    TooManyTags(usize),
    #[error("a comment is never closed with }}")]
    UnclosedComment,
    #[error("a variation is never closed with )")]
    UnclosedVariation,
    #[error("variations nest at most {0} deep")]
    TooDeep(usize),
    #[error("a game has at most {0} moves, counting both sides")]
    TooLong(usize),
    #[error("a position is set up in the middle of the game")]
    LateSetup,
    #[error("its positions offer more than {0} captures in all")]
    TooRich(u64),
    #[error("the Result tag and the result after the moves differ")]
    TwoResults,
    #[error("the result differs from how the moves end the game")]
    WrongResult,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dots = if self.side == Side::Cream { "." } else { "..." };
        write!(f, "{}{dots} {}", self.number, self.written)?;
        self.by_name.iter().try_for_each(|names| write!(f, " ({names})"))
    }
}

impl fmt::Display for PdnError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}", self.game)?;
        self.title.iter().try_for_each(|title| write!(f, " ({title})"))?;
        self.step.iter().try_for_each(|step| write!(f, ", move {step}"))?;
        write!(f, ": {}", self.cause)
    }
}

/// Shortens text from the file, and drops its control characters, for quoting in an error.
pub(super) fn quoted(text: &str) -> String {
    text.chars().filter(|c| !c.is_control()).take(LONGEST_QUOTE).collect()
}
