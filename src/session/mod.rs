//! The plain records that `chat` works with and `store` keeps. Nothing here does any I/O.

mod challenge;
mod duel;
mod game;
mod history;
mod notes;
mod pending;
mod player;
mod poll;
mod puzzles;
mod settings;
mod share;
mod tournament;

pub(crate) use self::challenge::{Challenge, ChallengeState, Terms};
pub(crate) use self::duel::{Duel, Fixture, Home, Offer, PlannedReply, Proposal, RatingChange};
pub(crate) use self::game::{Change, Deadline, Due, Import, NewGame, SavedGame, Setup};
pub(crate) use self::history::{Arrival, Climber, Latest, RatingEntry, Selection, Standing, Tally};
pub(crate) use self::notes::Notes;
pub(crate) use self::pending::{Archiving, PendingMessage, Receipt, Slot, Subject, Update};
pub(crate) use self::player::{Person, Player};
pub(crate) use self::poll::{Ballot, Cast, Choice, Poll};
pub(crate) use self::puzzles::{DailyPost, DailySolver, OpenPuzzle, OwnMistake, Solver};
pub(crate) use self::settings::{Preferences, ServerSettings, View};
pub(crate) use self::share::{Share, Shared};
pub(crate) use self::tournament::{
    Posting, PostingChange, SavedTournament, Title, TournamentLabel,
};
