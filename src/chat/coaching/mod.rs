//! The features that teach: hints, reviews, replays, puzzles, drills, lessons and the help. All that
//! they show is private, except the daily puzzle's post and what a person chooses to share.

mod buttons;
mod daily;
mod drill;
mod help;
mod hint;
mod lesson;
mod practice;
mod puzzle;
mod puzzle_pages;
mod retry;
mod review;
mod review_overview;
mod review_pages;
mod share;
mod share_posts;
mod words;

#[cfg(any(test, feature = "fuzzing"))]
pub(crate) use self::buttons::{DrillButton, LessonButton, PuzzleButton, RetryButton};
#[cfg(test)]
pub(crate) use self::buttons::{HelpButton, Origin, Page, PlayButton, ShareButton, Task, Topic};
pub(crate) use self::daily::DailyPuzzle;
pub(crate) use self::drill::Drills;
pub(crate) use self::help::Help;
#[cfg(test)]
pub(crate) use self::hint::HintButton;
pub(crate) use self::hint::Hints;
pub(crate) use self::lesson::Lessons;
pub(crate) use self::practice::Practice;
pub(crate) use self::puzzle::Puzzles;
pub(crate) use self::retry::Retries;
pub(crate) use self::review::Reviews;
pub(crate) use self::share::Sharing;
