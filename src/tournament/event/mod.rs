//! One event, from sign-up to podium, as a value that knows nothing of Discord or of storage.
//!
//! A change has two steps. A method such as [`Tournament::enter`] or [`Tournament::rule`] records
//! what someone did. [`Tournament::advance`] then applies the consequences: walkovers for those who
//! have left, the next matches and the podium.
//!
//! These types are stored as JSON, so the names of their fields and variants must stay.

mod boards;
mod drawing;
mod editing;
mod entering;
mod entrants;
mod formats;
mod log;
mod matches;
mod plan;
mod playing;
mod ranking;
mod rounds;
mod ruling;
mod series;
mod starting;
mod substituting;
mod teams;
mod terms;
mod totals;

use std::fmt;
use std::num::ParseIntError;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub(crate) use self::boards::{Board, TeamScore};
pub(crate) use self::drawing::DrawLine;
pub(crate) use self::entrants::{Entrant, Newcomer, Status};
pub(crate) use self::formats::{Advancement, Bracket, BracketSlot, Format, Group, Run};
pub(crate) use self::log::{Act, Actor, LogEntry, LogKind};
pub(crate) use self::matches::{Call, Match, Part, Score, Seat, State, Tally, Verdict, in_games};
pub(crate) use self::plan::{Plan, Seeding, Setting, Venue};
pub(crate) use self::ranking::Place;
pub(crate) use self::ruling::Ruling;
pub(crate) use self::series::{Repeat, Series};

pub(crate) use self::terms::Phase;
pub(crate) use self::totals::{BoardResult, COUNTED_FOR_A_CLUB, ClubTotal};
use crate::clock::Timestamp;

/// Declares an index into one of a tournament's lists. As text, it is the bare number.
macro_rules! id {
    ($(#[$doc:meta])* $id:ident, $list:ident, $item:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub(crate) struct $id(pub usize);

        impl fmt::Display for $id {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $id {
            type Err = ParseIntError;

            fn from_str(text: &str) -> std::result::Result<Self, ParseIntError> {
                text.parse().map(Self)
            }
        }

        impl Index<$id> for Tournament {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$list[id.0]
            }
        }

        impl IndexMut<$id> for Tournament {
            fn index_mut(&mut self, id: $id) -> &mut $item {
                &mut self.$list[id.0]
            }
        }
    };
}

id! {
    /// An index into [`Tournament::entrants`]. It is not the start number.
    EntrantId, entrants, Entrant
}
id! {
    /// An index into [`Tournament::matches`].
    MatchId, matches, Match
}

/// A whole event. Its lists only grow, so an id in an old button always means the same thing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tournament {
    pub plan: Plan,
    pub progress: Progress,
    pub entrants: Vec<Entrant>,
    pub matches: Vec<Match>,
    /// The first entry is the event's creation.
    pub log: Vec<LogEntry>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub stage: Stage,
    /// The scheduled start. It is cleared when the event starts.
    pub starts_at: Option<Timestamp>,
    /// Whether each round waits for the organiser.
    pub is_held: bool,
    /// Everyone who takes part, in order of start number. It is empty before the start.
    seeds: Vec<EntrantId>,
    pub rounds: usize,
    /// The latest round that has been paired, from 1.
    pub paired: usize,
    /// The latest round that may be paired while rounds are held.
    released: usize,
    /// Who had the bye in each round of a Swiss.
    byes: Vec<Option<EntrantId>>,
    /// Everyone who has ever been drawn by lot, in that order. It outlasts unpairing.
    #[serde(default)]
    lot: Vec<EntrantId>,
    /// The first round's slots in a bracket, from the top. Empty if they follow from the seeds.
    #[serde(default)]
    layout: Vec<Option<EntrantId>>,
    #[serde(default)]
    groups: Vec<Group>,
    /// In place of `layout`, the group and the place in it that each slot waits for, both from 0.
    #[serde(default)]
    layout_by_group: Vec<Option<(usize, usize)>>,
    /// The rounds of the groups, and of any tie-breaks in them.
    #[serde(default)]
    pub rounds_before_bracket: usize,
    /// When an arena stops pairing. It is cleared then.
    #[serde(default)]
    pub ends_at: Option<Timestamp>,
    /// When those who wait in an arena are next looked at.
    #[serde(default)]
    pairs_at: Option<Timestamp>,
    #[serde(default)]
    pub series: Series,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Stage {
    #[default]
    SignUp,
    CheckIn,
    Playing,
    /// This round waits for the organiser to release it, and no match is being played.
    Held(usize),
    /// This round of a Swiss cannot be paired within the rules.
    DeadEnd(usize),
    /// Holds the podium: each place, from 1 to 3, and who took it.
    Finished(Vec<(usize, EntrantId)>),
    Cancelled,
}

/// Why an action is refused in the event's present state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Objection {
    Over,
    NotStarted,
    Started,
    TooFew,
    AlreadyIn,
    SameTeam,
    NotIn,
    OutAlready,
    Barred,
    Full,
    NoLateEntry,
    NoGuests,
    NameTaken,
    Untrusted,
    OwnMatch,
    NoCheckIn,
    NoByesInKnockout,
    NoSuchRound,
    NotPaired,
    RoundIsOn,
    RoundHasBegun,
    NothingHeld,
    NoDeadEnd,
    KnockoutPlaysOn,
    NoMatch,
    NotYourMatch,
    MatchOver,
    GameIsOn,
    Outdated,
    NotOfOneGame,
    NoSuchGame,
    NeedsReason,
    Unchanged,
    FixedByNow,
    HasGuests,
    TooManyIn,
    NotAGuest,
    NameInUse,
    MatchHasBegun,
    HasPlayed,
    NotInRound,
    TooManyByes,
    TooFewByes,
    LeagueIsFixed,
    NoRounds,
    NoPausing,
    NoTeam,
    TeamIsFull,
    IsATeam,
    NotCaptain,
    ByBoards,
    NoRepeat,
    SeriesMovedOn,
}

type Result<T> = std::result::Result<T, Objection>;

fn require(holds: bool, otherwise: Objection) -> Result<()> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Tournament {
    pub(crate) fn new(plan: Plan, starts_at: Option<Timestamp>, is_held: bool, act: &Act) -> Self {
        let series = Series { night_at: starts_at, ..Series::default() };
        let progress = Progress { starts_at, is_held, series, ..Progress::default() };
        let mut event =
            Self { plan, progress, entrants: Vec::new(), matches: Vec::new(), log: Vec::new() };
        event.note(act, LogKind::Created);
        event
    }

    pub(crate) fn seeds(&self) -> &[EntrantId] {
        &self.progress.seeds
    }

    pub(crate) fn is_open(&self) -> bool {
        !matches!(self.progress.stage, Stage::Finished(_) | Stage::Cancelled)
    }

    pub(crate) fn has_started(&self) -> bool {
        !self.progress.seeds.is_empty()
    }

    /// Without rounds, players are paired as they come free.
    pub(crate) fn has_rounds(&self) -> bool {
        self.plan.format.system().has_rounds
    }

    pub(crate) fn podium(&self) -> Option<&[(usize, EntrantId)]> {
        if let Stage::Finished(podium) = &self.progress.stage { Some(podium) } else { None }
    }

    /// The matches that the standings go by: between players, or else between teams.
    pub(crate) fn live_matches(&self) -> impl DoubleEndedIterator<Item = (MatchId, &Match)> {
        self.all_live().filter(|(_, it)| it.board.is_none())
    }

    /// The matches that two people play. Where there are teams, those are the boards.
    pub(crate) fn individual_matches(&self) -> impl DoubleEndedIterator<Item = (MatchId, &Match)> {
        self.all_live().filter(|(_, it)| it.teams.is_none())
    }

    /// All matches except those that have been voided.
    pub(crate) fn all_live(&self) -> impl DoubleEndedIterator<Item = (MatchId, &Match)> {
        let all = self.matches.iter().enumerate().map(|(at, it)| (MatchId(at), it));
        all.filter(|(_, it)| it.state != State::Void)
    }

    pub(crate) fn cancel(&mut self, act: &Act) -> Result<()> {
        self.check_open()?;
        self.call_off(act, LogKind::Cancelled);
        Ok(())
    }

    fn call_off(&mut self, act: &Act, why: LogKind) {
        self.matches.iter_mut().filter(|it| it.is_on()).for_each(Match::void);
        self.progress.stage = Stage::Cancelled;
        self.progress.starts_at = None;
        self.progress.ends_at = None;
        self.progress.pairs_at = None;
        self.note(act, why);
        self.note_end_of_season(act.at);
    }

    fn check_has_rounds(&self) -> Result<()> {
        require(self.has_rounds(), Objection::NoRounds)
    }

    fn check_open(&self) -> Result<()> {
        require(self.is_open(), Objection::Over)
    }

    fn check_running(&self) -> Result<()> {
        self.check_open()?;
        require(self.has_started(), Objection::NotStarted)
    }

    fn check_signing_up(&self) -> Result<()> {
        self.check_open()?;
        require(!self.has_started(), Objection::Started)
    }
}

#[cfg(test)]
mod tests;
