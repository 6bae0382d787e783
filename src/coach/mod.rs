//! Teaching: hints, reviews, puzzles and lessons. It works out what is true of a position, and
//! leaves the words to `chat`.

mod exercise;
mod hint;
mod lesson;
mod line;
#[cfg(feature = "training")]
pub(crate) mod mining;
#[cfg(any(test, feature = "training"))]
mod point;
mod puzzle;
mod review;
mod streaks;

pub(crate) use self::exercise::{Exercise, Ruling};
pub(crate) use self::hint::{Hint, Reason};
pub(crate) use self::lesson::Lesson;
pub(crate) use self::line::{Gist, Line, Standing};
pub(crate) use self::puzzle::{Difficulty, Puzzle, Theme};
pub(crate) use self::review::{Mark, Mistake, Review, Reviewer};
pub(crate) use self::streaks::Streaks;

#[cfg(test)]
mod tests;
