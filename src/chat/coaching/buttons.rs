//! The buttons by which the help, lessons, puzzles, drills and reviews lead to each other.

use std::{fmt, str::FromStr};

use strum::{Display, EnumIter, EnumString, VariantNames};

use crate::chat::games::Pick;
use crate::chat::protocol::buttons;
use crate::coach::{Drill, Goal, Lesson};
use crate::game::Draft;
use crate::rules::{Rules, Side};
use crate::session::OwnMistake;

buttons! {
    HelpButton {
        Open(topic: Topic) = "help:{topic}";
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumIter, EnumString, VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Topic {
    #[default]
    Playing,
    Learning,
    Friends,
    Tournaments,
    Commands,
    Rules,
    Animals,
    Tips,
    Background,
}

buttons! {
    LessonButton {
        /// The first of the rules' pictures, which shows the whole board.
        Board(rules: Rules) = "coach:rule:{rules}";
        Rule(rules: Rules, lesson: Lesson) = "coach:rule:{rules}:{lesson}";
        /// `step` is how many of the lesson's turns have been found.
        Pick(rules: Rules, lesson: Lesson, step: u8, pick: Pick)
            = "coach:lesson:{rules}:{lesson}:{step}:{pick}";
        /// From the last lesson to a game against Memerang.
        Graduate = "coach:memerang";
    }
}

impl LessonButton {
    /// Shows a step of a lesson, with nothing picked yet.
    pub(super) fn open(rules: Rules, lesson: Lesson, step: u8) -> Self {
        Self::Pick(rules, lesson, step, Pick::Show(Draft::default()))
    }
}

buttons! {
    PuzzleButton {
        /// Opens a puzzle from a public message.
        Solve(number: u32) = "coach:puzzle:{number}";
        Next = "coach:puzzle:next";
        /// `step` is how many of the solver's turns have been found.
        Pick(number: u32, step: u8, pick: Pick) = "coach:puzzle:{number}:{step}:{pick}";
        GiveUp(number: u32) = "coach:puzzle:{number}:solution";
    }
}

buttons! {
    DrillButton {
        /// With no goal, either may come.
        Any = "coach:drill";
        Next(goal: Goal) = "coach:drill:{goal}";
        Pick(drill: Drill, pick: Pick) = "coach:drill:{drill}:{pick}";
        Reveal(drill: Drill) = "coach:drill:{drill}:solution";
    }
}

buttons! {
    /// A page of a review. Turns count from 0.
    Page {
        Overview = "coach:review:overview";
        /// The same as `Turn(0)`, which another button of the same message may already be.
        First = "coach:review:first";
        Turn(ply: usize) = "coach:review:{ply}";
        /// The same as `Turn`, for the same reason.
        Mistake(ply: usize) = "coach:review:{ply}:mistake";
        Punishment(ply: usize) = "coach:review:{ply}:punishment";
        Better(ply: usize) = "coach:review:{ply}:better";
        /// Sets the first mistake from this turn on, by the side that played it, as a puzzle.
        Retry(ply: usize) = "coach:review:{ply}:retry";
        Pdn = "coach:review:pdn";
    }
}

buttons! {
    PlayButton {
        /// Starts a game against an animal, from a game's position after this many turns.
        From(turns: usize, side: Side) = "coach:play:{turns}:{side}";
    }
}

buttons! {
    RetryButton {
        Pick(task: Task, pick: Pick) = "coach:retry:{task}:{pick}";
        Reveal(task: Task) = "coach:retry:{task}:solution";
    }
}

buttons! {
    ShareButton {
        Replay = "share:replay", Heavy;
        Puzzle(number: u32) = "share:puzzle:{number}";
        /// Starts a game like the one that was shared.
        Play = "share:play";
    }
}

/// A mistake that has been set as a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Task {
    pub mistake: OwnMistake,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Origin {
    /// From a review, which has more mistakes of that side's after this one.
    Review,
    /// The last of a review.
    Last,
    /// It has come back days later, and a right first answer retires it.
    Due,
    /// It has come back, and has been answered wrongly.
    Missed,
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let OwnMistake { game, ply, better } = self.mistake;
        write!(f, "{game}.{ply}.{better}.{}", self.origin)
    }
}

impl FromStr for Task {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let read = || {
            let [game, ply, better, origin] = text.split('.').collect::<Vec<_>>()[..] else {
                return None;
            };
            let mistake = OwnMistake {
                game: game.parse().ok()?,
                ply: ply.parse().ok()?,
                better: better.parse().ok()?,
            };
            Some(Self { mistake, origin: origin.parse().ok()? })
        };
        read().ok_or(())
    }
}
