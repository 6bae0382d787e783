//! What a board tells besides the position.

use serde::{Deserialize, Serialize};

use crate::animals::{Concession, Remark};
use crate::game::Game;

/// An animal speaks this often at most, between its greeting and its farewell.
const MOST_REMARKS: usize = 4;

/// Stored as JSON, so the names must stay.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Notes {
    /// The plies that the bot has played for someone since they last chose a move.
    pub automatic: Vec<usize>,
    /// The ply of a huff that is the first which its victim has suffered.
    pub first_huff: Option<usize>,
    /// All that the animal has said, in order. An undo leaves them, so that none is said twice.
    pub remarks: Vec<Remark>,
    /// Whether the last of those is on show.
    pub is_remarking: bool,
    /// What the animal offers in this position.
    pub offer: Option<Concession>,
    /// Offers that it will not make again.
    pub declined: Vec<Concession>,
}

impl Notes {
    /// For a game in which the animal has just moved.
    pub(crate) fn remark_on(&mut self, game: &Game) {
        // The last is kept for something rare.
        let limit = |it| {
            MOST_REMARKS - usize::from(!matches!(it, Remark::SprangTrap | Remark::SawComeback))
        };
        let may_say = |it: &Remark| self.remarks.len() < limit(*it) && !self.remarks.contains(it);
        if let Some(remark) = Remark::fitting(game).find(may_say) {
            self.remarks.push(remark);
            self.is_remarking = true;
        }
    }

    pub(crate) fn remark(&self) -> Option<Remark> {
        self.remarks.last().copied().filter(|_| self.is_remarking)
    }
}
