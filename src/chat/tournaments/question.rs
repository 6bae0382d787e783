//! What is kept while an organiser may still answer: a question about a result, and a roster.

use std::time::Duration;

use strum::{EnumString, VariantNames};

use crate::chat::protocol::Result;
use crate::clock::Timestamp;
use crate::tournament::roster::Reading;
use crate::tournament::{MatchId, Objection, Ruling, Score, Seat, Verdict};

const LIFE: Duration = Duration::from_secs(15 * 60);

/// It is not stored. After a restart the organiser enters the result again.
pub(super) struct Question {
    /// The number in the first answer's button. The other answers count on from it.
    pub number: u64,
    pub asked_at: Timestamp,
    pub answers: Vec<Intent>,
}

/// The last roster that was sent, so that it can be read another way. It is not stored, because a
/// club's file holds much that the bot has no use for, such as phone numbers.
#[derive(Clone)]
pub(super) struct RecentRoster {
    pub number: u64,
    pub sent_at: Timestamp,
    pub readings: Vec<Reading>,
    /// The index in the log of the import that was made from it.
    pub entry: Option<usize>,
}

impl RecentRoster {
    pub(super) fn stands_at(&self, now: Timestamp) -> bool {
        now - self.sent_at < LIFE
    }
}

/// What is known so far of what an organiser wants.
#[derive(Clone)]
pub(super) struct Intent {
    pub of: MatchId,
    /// Whom `given` is about.
    pub seat: Seat,
    pub given: Given,
    /// From 0.
    pub game: Option<usize>,
    /// Whether it is settled that one game is meant, and not the match.
    pub is_of_a_game: bool,
    pub reason: Option<String>,
    pub may_undo: Vec<MatchId>,
}

impl Question {
    pub(super) fn stands_at(&self, now: Timestamp) -> bool {
        now - self.asked_at < LIFE
    }
}

impl Intent {
    pub(super) fn score(&self) -> Option<Score> {
        match self.given {
            Given::Win => Some(Score::won_by(Some(self.seat))),
            Given::Draw => Some(Score::Drawn),
            Given::Loss => Some(Score::won_by(Some(!self.seat))),
            _ => None,
        }
    }

    pub(super) fn ruling(&self) -> Result<Ruling, Objection> {
        Ok(match (self.score(), self.given) {
            (Some(score), _) => Ruling::Game(self.game, score),
            _ if self.game.is_some() => return Err(Objection::NotOfOneGame),
            (_, Given::MatchWin) => Ruling::Award(Verdict::Decision(self.seat)),
            (_, Given::Walkover) => Ruling::Award(Verdict::Walkover(self.seat)),
            (_, Given::Absent) => Ruling::Award(Verdict::Walkover(!self.seat)),
            (_, Given::BothAbsent) => Ruling::Award(Verdict::BothAbsent),
            _ => Ruling::Replay,
        })
    }
}

/// A result, as it was for the player who is named.
#[derive(Clone, Copy, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub(crate) enum Given {
    Win,
    Draw,
    Loss,
    /// Of a whole knockout match, whatever its games.
    MatchWin,
    Walkover,
    Absent,
    BothAbsent,
    Replay,
}
