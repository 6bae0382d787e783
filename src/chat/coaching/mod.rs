//! The features that teach: hints, reviews, replays, puzzles, lessons and the help. All that they
//! show is private, except the daily puzzle's post.

mod buttons;
mod daily;
mod help;
mod hint;
mod lesson;
mod puzzle;
mod puzzle_pages;
mod review;
mod review_pages;
mod words;

pub(crate) use self::daily::DailyPuzzle;
pub(crate) use self::help::Help;
pub(crate) use self::hint::Hints;
pub(crate) use self::lesson::Lessons;
pub(crate) use self::puzzle::Puzzles;
pub(crate) use self::review::Reviews;
#[cfg(any(test, feature = "fuzzing"))]
pub(crate) use self::{buttons::LessonButton, puzzle_pages::PuzzleButton};
#[cfg(test)]
pub(crate) use self::{
    buttons::{HelpButton, Topic},
    hint::HintButton,
    review_pages::Page,
};
