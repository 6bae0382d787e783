//! What has happened in an event, who did it and why.

use serde::{Deserialize, Serialize};

use super::{EntrantId, MatchId, Status, Tally, Tournament};
use crate::{clock::Timestamp, ids::UserId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Act {
    pub at: Timestamp,
    /// With none, it happened by itself, or whoever did it has been erased.
    pub by: Option<Actor>,
    pub reason: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Actor {
    pub account: UserId,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LogEntry {
    pub act: Act,
    pub what: Happening,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Happening {
    Created,
    /// With those who are asked to check in. A large event has several.
    CheckInOpened(Vec<EntrantId>),
    /// From the waiting list.
    Promoted(EntrantId),
    /// The time to start came, and two entrants had not.
    TooFew,
    Started {
        /// The order that was drawn, unless ratings decided.
        draw: Option<Vec<EntrantId>>,
        /// Those who had not checked in.
        dropped: Vec<EntrantId>,
    },
    Paired(usize),
    Held(usize),
    DeadEnd(usize),
    /// The round was paired though that broke a rule.
    Forced(usize),
    Unpaired(usize),
    EnteredLate(EntrantId),
    Excused(EntrantId, usize),
    Withdrew(EntrantId),
    Removed(EntrantId),
    /// Withdrawn for missing two rounds in a row.
    Lapsed(EntrantId),
    Ruled {
        of: MatchId,
        /// With none, no result was changed: one was only entered.
        before: Option<Tally>,
        after: Tally,
    },
    /// The wait for a match's players ran out.
    TimedOut(MatchId, Tally),
    /// A player called the organiser to a match.
    Summoned(MatchId),
    Disputed(MatchId),
    /// Matches cannot be called, for want of a permission or of room for threads.
    Hindered,
    Shortened,
    Finished,
    Cancelled,
}

impl Act {
    pub(crate) fn by_itself(at: Timestamp) -> Self {
        Self { at, by: None, reason: None }
    }

    pub(crate) fn because(&self, reason: Option<String>) -> Self {
        Self { reason, ..self.clone() }
    }
}

impl Tournament {
    pub(crate) fn creator(&self) -> Option<&Actor> {
        self.log.first()?.act.by.as_ref()
    }

    pub(crate) fn note(&mut self, act: &Act, what: Happening) {
        self.log.push(LogEntry { act: act.clone(), what });
    }

    /// Takes out all that identifies a person. Their results stay, for their opponents' sake.
    pub(crate) fn forget(&mut self, account: UserId, at: Timestamp) {
        if let Some(id) = self.entrant_of(account) {
            // There is no objection unless they have nothing left to withdraw from.
            self.withdraw(id, Status::Left, &Act::by_itself(at)).ok();
            let entrant = &mut self[id];
            entrant.account = None;
            entrant.handle = None;
            entrant.rating = None;
            entrant.name = String::new();
            entrant.nickname = None;
        }
        for LogEntry { act, .. } in &mut self.log {
            if act.by.as_ref().is_some_and(|it| it.account == account) {
                *act = Act::by_itself(act.at);
            }
        }
    }
}
