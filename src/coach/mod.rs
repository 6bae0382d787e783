//! Teaching: hints, reviews, puzzles, drills and lessons. It works out what is true of a position, and
//! leaves the words to `chat`.

mod accuracy;
mod drill;
mod exercise;
mod hint;
mod lesson;
mod line;
#[cfg(feature = "training")]
pub(crate) mod mining;
#[cfg(any(test, feature = "training"))]
mod point;
mod puzzle;
mod ratings;
mod retry;
mod review;
mod reviewer;
mod selection;
mod streaks;

pub(crate) use self::drill::{Drill, Goal, Progress, TURNS_TO_HOLD};
pub(crate) use self::exercise::{Exercise, Ruling};
pub(crate) use self::hint::{Hint, Reason};
pub(crate) use self::lesson::Lesson;
pub(crate) use self::line::{Gist, Line, Standing};
pub(crate) use self::puzzle::{Difficulty, Puzzle, Theme};
pub(crate) use self::ratings::{NEW_SOLVER, after_first_try};
pub(crate) use self::retry::Retry;
pub(crate) use self::review::{Cause, Mark, Mistake, Review};
pub(crate) use self::reviewer::Reviewer;
pub(crate) use self::selection::Wanted;
pub(crate) use self::streaks::Streaks;

#[cfg(test)]
mod tests;
