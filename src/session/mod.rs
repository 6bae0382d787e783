//! The plain records that `chat` works with and `store` keeps. Nothing here does any I/O.

mod challenge;
mod duel;
mod game;
mod history;
mod pending;
mod player;
mod puzzles;
mod settings;
mod tournament;

pub(crate) use self::{
    challenge::{Challenge, ChallengeState, Terms},
    duel::{Duel, Fixture, Home, Offer, Proposal, RatingChange},
    game::{Change, Deadline, Due, Import, NewGame, SavedGame, Setup},
    history::{Arrival, Latest, RatingEntry, Selection, Standing, Tally},
    pending::{PendingMessage, Receipt, Slot, Subject, Update},
    player::{Person, Player},
    puzzles::{DailyPost, OpenPuzzle, Solver},
    settings::{Preferences, ServerSettings},
    tournament::{Posting, PostingChange, SavedTournament, TournamentLabel},
};
