//! A person's progress at puzzles, and a server's daily puzzle.

use std::collections::BTreeMap;

use crate::coach::{Difficulty, Streaks, Theme};
use crate::ids::{ChannelId, ServerId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Solver {
    pub streaks: Streaks,
    /// What they last asked for, which holds for the next puzzle too.
    pub theme: Option<Theme>,
    pub difficulty: Option<Difficulty>,
    pub open: Option<OpenPuzzle>,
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
}
