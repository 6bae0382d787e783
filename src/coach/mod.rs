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

pub(crate) use self::{
    exercise::{Exercise, Ruling},
    hint::{Hint, Reason},
    lesson::Lesson,
    line::{Gist, Line, Standing},
    puzzle::{Difficulty, Puzzle, Theme},
    review::{Mark, Mistake, Review, Reviewer},
    streaks::Streaks,
};

#[cfg(test)]
mod tests;
