//! A person's progress at puzzles, and a server's daily puzzle.

use std::collections::BTreeMap;

use super::player::Person;
use crate::clock::Timestamp;
use crate::coach::{Difficulty, NEW_SOLVER, Streaks, Theme};
use crate::game::Rating;
use crate::ids::{ChannelId, GameId, MessageId, ServerId};
use crate::rules::BoardSize;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Solver {
    pub streaks: Streaks,
    /// With the time of the try that set it. `None` until they have tried a puzzle.
    pub rating: Option<(Rating, Timestamp)>,
    /// What they last asked for, which holds for the next puzzle too.
    pub theme: Option<Theme>,
    pub difficulty: Option<Difficulty>,
    pub board: Option<BoardSize>,
    pub open: Option<OpenPuzzle>,
    /// A mistake or a drill that they have opened since, as the id of the button that shows it.
    /// The id is empty once that is finished.
    pub practice: Option<(ChannelId, String)>,
    /// By puzzle: whether the first try solved it.
    pub attempts: BTreeMap<u32, bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OpenPuzzle {
    pub number: u32,
    /// How many of its turns have been found.
    pub step: u8,
    pub channel: ChannelId,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct DailyPost {
    pub server: ServerId,
    pub channel: ChannelId,
    /// In Malaysia.
    pub hour: u8,
    /// The latest post in that channel, and its day.
    pub latest: Option<(MessageId, u32)>,
}

/// Someone who has solved a day's puzzle in a server.
pub(crate) struct DailySolver {
    pub person: Person,
    /// Their streak of days.
    pub days: u32,
    /// Whether it was their first try. Anyone else may have looked at the solution.
    pub at_once: bool,
}

/// A turn of a finished game, which comes back to its player as a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OwnMistake {
    pub game: GameId,
    pub ply: usize,
    /// A better turn, as an index into the legal ones.
    pub better: usize,
}

impl Solver {
    pub(crate) fn rating_at(&self, now: Timestamp) -> Rating {
        self.rating.map_or(NEW_SOLVER, |(rating, at)| rating.after_idling(now - at))
    }
}
