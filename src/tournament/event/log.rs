//! What has happened in an event, who did it and why.

use serde::{Deserialize, Serialize};

use super::{EntrantId, MatchId, Setting, Status, Tally, Tournament};
use crate::{clock::Timestamp, ids::UserId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Act {
    pub at: Timestamp,
    /// `None` if it happened automatically, or if the person has been erased.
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
    pub what: LogKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum LogKind {
    Created,
    /// Lists those who are asked to check in. A large event logs several of these.
    CheckInOpened(Vec<EntrantId>),
    /// The entrant moved up from the waiting list.
    Promoted(EntrantId),
    /// The scheduled start came with fewer than two entrants.
    TooFew,
    Started {
        /// The seeding, if it was drawn by lot.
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
        /// `None` if a result was entered for the first time.
        before: Option<Tally>,
        after: Tally,
    },
    /// The wait for a match's players ran out.
    TimedOut(MatchId, Tally),
    /// A player called the organiser to a match.
    Summoned(MatchId),
    Disputed(MatchId),
    /// Matches cannot be called, because a permission is missing or there are too many threads.
    Hindered,
    Shortened,
    Finished,
    Cancelled,
    /// An organiser entered someone before the start.
    Added(EntrantId),
    Imported(Vec<EntrantId>),
    /// `entry` is the import's index in the log.
    ImportUndone {
        entry: usize,
        count: usize,
    },
    /// An organiser checked someone else in.
    CheckedIn(EntrantId),
    Unexcused(EntrantId, usize),
    Edited(Vec<Setting>),
    Scheduled(Option<Timestamp>),
    /// Whether rounds wait for the organiser from now on.
    Holding(bool),
    Released(usize),
    /// `from` is empty once the entrant has been erased.
    Renamed {
        of: EntrantId,
        from: String,
    },
    ClubChanged(EntrantId),
    Erased(EntrantId),
    Linked(EntrantId),
    Seeded(EntrantId, Option<usize>),
    Substituted {
        old: EntrantId,
        new: EntrantId,
    },
    DrawnByHand(usize),
    Swapped(usize, [EntrantId; 2]),
    /// A team's order of boards was changed.
    Reordered(EntrantId),
    /// A team's new order was applied to the match that it has on.
    Reseated(EntrantId),
    /// An arena has stopped pairing, and its last games are being played.
    TimeIsUp,
    /// A night of a series was called off, by an organiser or for too few players.
    Skipped,
    RoleChosen,
    /// The number of nights in the season was set.
    SeasonSet(usize),
    SeasonOver,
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

    pub(crate) fn note(&mut self, act: &Act, what: LogKind) {
        self.log.push(LogEntry { act: act.clone(), what });
    }

    /// Erases all that identifies a person. Their results stay, since opponents' scores need them.
    pub(crate) fn forget(&mut self, account: UserId, at: Timestamp) {
        if let Some(id) = self.entrant_of(account) {
            // This fails only if they are already out or the event is over, which is harmless.
            self.withdraw(id, Status::Left, &Act::by_itself(at)).ok();
            self.erase_details(id);
            self[id].erased_at = Some(at);
        }
        for LogEntry { act, .. } in &mut self.log {
            if act.by.as_ref().is_some_and(|it| it.account == account) {
                *act = Act::by_itself(act.at);
            }
        }
    }
}
