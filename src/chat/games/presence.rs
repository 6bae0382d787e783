//! Whether a player is likely to be watching the board. It is a guess, so it is not stored.

use std::{collections::HashMap, time::Duration};

use crate::{clock::Timestamp, game::TimeControl, ids::UserId, session::SavedGame};

const ATTENTION: Duration = Duration::from_secs(10 * 60);

#[derive(Default)]
pub(crate) struct Presence(HashMap<UserId, Visit>);

#[derive(Clone, Copy)]
struct Visit {
    at: Timestamp,
    /// Someone who comes back for one move is likely to leave again.
    is_after_absence: bool,
}

impl Presence {
    pub(crate) fn note(&mut self, saved: &SavedGame, player: UserId, at: Timestamp) {
        let is_after_absence = at - self.last_visit(saved, player).at > ATTENTION;
        self.0.insert(player, Visit { at, is_after_absence });
    }

    /// Whether this player has probably left, and so needs a new message rather than an edit.
    pub(crate) fn is_away(&self, saved: &SavedGame, player: UserId, now: Timestamp) -> bool {
        let visit = self.last_visit(saved, player);
        match saved.control() {
            _ if saved.duel.is_none() => false,
            TimeControl::Live { .. } => false,
            TimeControl::Correspondence { .. } if !saved.is_tossing() => true,
            _ => visit.is_after_absence || now - visit.at > ATTENTION,
        }
    }

    fn last_visit(&self, saved: &SavedGame, player: UserId) -> Visit {
        let start = Visit { at: saved.started_at, is_after_absence: false };
        self.0.get(&player).copied().unwrap_or(start)
    }
}
