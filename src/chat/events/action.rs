//! What an event's buttons do, and how that is written in their ids.

use std::{fmt, str::FromStr};

use crate::{
    chat::button::read,
    tournament::{EntrantId, MatchId, Score},
};

/// Pages count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::chat) enum TournamentButton {
    Join,
    AskToLeave,
    Leave,
    CheckIn,
    /// With no page, the one that suits the reader.
    Standings(Option<usize>),
    /// Round 0 is whatever is being played.
    Pairings {
        round: usize,
        page: usize,
    },
    Explain {
        of: EntrantId,
        page: usize,
    },
    Log(usize),
    Ready(MatchId),
    Summon(MatchId),
    /// Giving the same score as one's opponent confirms it.
    Report {
        of: MatchId,
        serial: u32,
        score: Score,
    },
    Dispute {
        of: MatchId,
        serial: u32,
    },
    Manage,
    OpenCheckIn,
    /// It asks only if someone has yet to check in.
    AskToStart,
    Start,
    /// With the round that was on offer, so that a second tap does not start the one after.
    Next(Option<usize>),
    Hold(bool),
    Force(usize),
    AskToEnd,
    End,
    AskToCancel,
    Cancel,
    /// The answer of this number to a question about a result.
    Overrule(u64),
    /// Answers no to any question.
    Keep,
}

impl fmt::Display for TournamentButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Join => write!(f, "join"),
            Self::AskToLeave => write!(f, "leave"),
            Self::Leave => write!(f, "leave:yes"),
            Self::CheckIn => write!(f, "checkin"),
            Self::Standings(None) => write!(f, "standings"),
            Self::Standings(Some(page)) => write!(f, "standings:{page}"),
            Self::Pairings { round, page } => write!(f, "pairings:{round}:{page}"),
            Self::Explain { of, page } => write!(f, "explain:{}:{page}", of.0),
            Self::Log(page) => write!(f, "log:{page}"),
            Self::Ready(of) => write!(f, "ready:{}", of.0),
            Self::Summon(of) => write!(f, "summon:{}", of.0),
            Self::Report { of, serial, score } => write!(f, "report:{}:{serial}:{score}", of.0),
            Self::Dispute { of, serial } => write!(f, "dispute:{}:{serial}", of.0),
            Self::Manage => write!(f, "manage"),
            Self::OpenCheckIn => write!(f, "checkin:open"),
            Self::AskToStart => write!(f, "start"),
            Self::Start => write!(f, "start:yes"),
            Self::Next(None) => write!(f, "next"),
            Self::Next(Some(round)) => write!(f, "next:{round}"),
            Self::Hold(is_held) => write!(f, "hold:{is_held}"),
            Self::Force(round) => write!(f, "force:{round}"),
            Self::AskToEnd => write!(f, "end"),
            Self::End => write!(f, "end:yes"),
            Self::AskToCancel => write!(f, "cancel"),
            Self::Cancel => write!(f, "cancel:yes"),
            Self::Overrule(question) => write!(f, "overrule:{question}"),
            Self::Keep => write!(f, "keep"),
        }
    }
}

impl FromStr for TournamentButton {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Ok(match text.split(':').collect::<Vec<_>>()[..] {
            ["join"] => Self::Join,
            ["leave"] => Self::AskToLeave,
            ["leave", "yes"] => Self::Leave,
            ["checkin"] => Self::CheckIn,
            ["standings"] => Self::Standings(None),
            ["standings", page] => Self::Standings(Some(read(page)?)),
            ["pairings", round, page] => Self::Pairings { round: read(round)?, page: read(page)? },
            ["explain", of, page] => Self::Explain { of: EntrantId(read(of)?), page: read(page)? },
            ["log", page] => Self::Log(read(page)?),
            ["ready", of] => Self::Ready(MatchId(read(of)?)),
            ["summon", of] => Self::Summon(MatchId(read(of)?)),
            ["report", of, serial, score] => {
                Self::Report { of: MatchId(read(of)?), serial: read(serial)?, score: read(score)? }
            }
            ["dispute", of, serial] => {
                Self::Dispute { of: MatchId(read(of)?), serial: read(serial)? }
            }
            ["manage"] => Self::Manage,
            ["checkin", "open"] => Self::OpenCheckIn,
            ["start"] => Self::AskToStart,
            ["start", "yes"] => Self::Start,
            ["next"] => Self::Next(None),
            ["next", round] => Self::Next(Some(read(round)?)),
            ["hold", is_held] => Self::Hold(read(is_held)?),
            ["force", round] => Self::Force(read(round)?),
            ["end"] => Self::AskToEnd,
            ["end", "yes"] => Self::End,
            ["cancel"] => Self::AskToCancel,
            ["cancel", "yes"] => Self::Cancel,
            ["overrule", question] => Self::Overrule(read(question)?),
            ["keep"] => Self::Keep,
            _ => return Err(()),
        })
    }
}
