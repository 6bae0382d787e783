//! A tournament with its place in a server, and the messages that show it.

use std::{collections::BTreeMap, time::Duration};

use super::duel::{Duel, Fixture};
use super::game::Setup;
use super::pending::Slot;
use super::player::{Person, Player};
use crate::clock::Timestamp;
use crate::game::{Clocks, DrawBy, Outcome, WinBy};
use crate::ids::{ChannelId, MessageId, ServerId, TournamentId, UserId};
use crate::rules::Side;
use crate::tournament::{Competitor, Match, MatchId, Seat, Tournament, Venue};

#[derive(Clone, Debug)]
pub(crate) struct SavedTournament {
    /// The store chooses it.
    pub id: TournamentId,
    pub server: ServerId,
    pub channel: ChannelId,
    pub event: Tournament,
    pub postings: BTreeMap<Slot, Posting>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Posting {
    pub message: Option<MessageId>,
    pub thread: Option<ChannelId>,
    /// Goes up when the slot needs a new message rather than an edit.
    pub edition: u32,
}

/// What the delivery of one message changes in a tournament.
#[derive(Clone)]
pub(crate) struct PostingChange {
    pub slot: Slot,
    pub posting: Posting,
    /// A match whose wait for its players has now started, and the time at which that wait ends.
    pub called: Option<(MatchId, Match, Timestamp)>,
    /// The match whose thread has just been opened, so that its players can be called.
    pub to_call: Option<MatchId>,
}

/// Enough of a tournament to choose it from a list.
pub(crate) struct TournamentLabel {
    pub id: TournamentId,
    pub channel: ChannelId,
    pub name: String,
    pub is_open: bool,
    pub creator: Option<UserId>,
}

impl SavedTournament {
    pub(crate) fn new(
        server: ServerId,
        channel: ChannelId,
        event: Tournament,
        may_be_scheduled: bool,
    ) -> Self {
        let postings =
            may_be_scheduled.then(|| (Slot::Scheduled, Posting::default())).into_iter().collect();
        Self { id: TournamentId::default(), server, channel, event, postings }
    }

    /// Whether it is to be among the server's scheduled events, when it has a start time.
    pub(crate) fn may_be_scheduled(&self) -> bool {
        self.postings.contains_key(&Slot::Scheduled)
    }

    /// A series is known by its first event.
    pub(crate) fn series(&self) -> TournamentId {
        self.event.progress.series.first.unwrap_or(self.id)
    }

    /// Who sits where in a game of a match, counted from 0.
    pub(crate) fn setup(&self, of: MatchId, game: usize, channel: ChannelId) -> Setup {
        let seat = |side| {
            let entrant = &self.event[self.event[of].person(Seat::with(side, game))];
            let name = entrant.name.clone();
            match entrant.account {
                Some(account) => {
                    let name = entrant.nickname.clone().unwrap_or(name);
                    Person { account, name, handle: entrant.handle.clone() }.into()
                }
                None if name.is_empty() => Player::Erased,
                None => Player::Guest { name },
            }
        };
        Setup::between(Side::BOTH.map(seat), Some(self.server), channel)
    }

    /// `patience` is how long a player may stay away from a game with no clock.
    pub(crate) fn duel(&self, fixture: Fixture, game: usize, patience: Duration) -> Duel {
        let clocks = Clocks::new(self.event.plan.clock_of(&self.event[fixture.of], game), patience);
        let rated = self.event.is_rated(&self.event[fixture.of]);
        Duel { fixture: Some(fixture), ..Duel::new(clocks, rated) }
    }

    /// The result with which a game of a match counts.
    pub(crate) fn outcome(&self, of: MatchId, game: usize) -> Outcome {
        let winner = self.event[of].games[game].score.winner();
        winner.map_or(Outcome::Draw(DrawBy::Record), |it| {
            Outcome::Win(it.side_in(game), WinBy::Record)
        })
    }

    pub(crate) fn posting(&self, slot: Slot) -> Posting {
        self.postings.get(&slot).copied().unwrap_or_default()
    }

    /// The message that a match's thread starts from.
    pub(crate) fn slot_of(&self, id: MatchId) -> Slot {
        if self.event.has_rounds() { Slot::Match(id) } else { Slot::Table(self.event[id].table) }
    }

    pub(crate) fn thread_of(&self, id: MatchId) -> Option<ChannelId> {
        self.posting(self.slot_of(id)).thread
    }

    /// The match that is on, and that has yet to get a thread from this message.
    pub(crate) fn waiting_for(&self, slot: Slot) -> Option<MatchId> {
        let id = match slot {
            Slot::Match(id) => id,
            Slot::Table(table) => {
                self.event.individual_matches().rfind(|(_, it)| it.table == table && it.is_on())?.0
            }
            _ => return None,
        };
        (self.event[id].is_on() && self.thread_of(id).is_none()).then_some(id)
    }

    /// Whether a match has its message and, if it is played online, its thread.
    pub(crate) fn is_opened(&self, id: MatchId) -> bool {
        let Posting { message, thread, .. } = self.posting(Slot::Match(id));
        message.is_some() && (thread.is_some() || self.event.plan.venue == Venue::Board)
    }
}

/// An event or a season that has been won.
pub(crate) struct Title {
    pub event: String,
    pub won_at: Timestamp,
    pub is_season: bool,
    /// How many players or teams took part.
    pub field: usize,
    pub champions: Vec<Competitor>,
    /// The members whose profiles show it. A team's title is also its players'.
    pub holders: Vec<UserId>,
}
