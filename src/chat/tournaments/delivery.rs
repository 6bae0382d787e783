//! A tournament's messages, as the outbox asks for them.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;

use super::registry::{LockedTournament, TournamentHandle, Tournaments};
use super::views::TournamentView;
use crate::chat::outbox::{Delivery, Order, Source, Target};
use crate::chat::protocol::{Failure, Fault, Message, Result, Scheduling, Thread};
use crate::clock::Timestamp;
use crate::ids::{ChannelId, MessageId};
use crate::session::{PendingMessage, Posting, PostingChange, SavedTournament, Slot, Subject};
use crate::tournament::{Act, LogKind, Match, State, Tournament, Venue};

/// An arena's table is edited no more often than this, however many games end.
const BETWEEN_LIVE_EDITS: Duration = Duration::from_secs(5);

/// Discord allows few edits of a message that is over an hour old, so the table is posted anew.
const LIFE_OF_A_LIVE_TABLE: Duration = Duration::from_secs(50 * 60);

/// The edition of an arena's call once it shows the game's result.
const RESULT: u32 = u32::MAX;

/// One of a tournament's messages.
struct SlotMessage {
    handle: TournamentHandle,
    slot: Slot,
    order: Order,
}

impl LockedTournament {
    pub(super) fn show(&self, pending: PendingMessage) {
        let outbox = &self.handle.owner.outbox;
        match self.source(&pending) {
            Some(source) => drop(outbox.send(pending, source)),
            None => outbox.do_chore(pending),
        }
    }

    pub(super) fn source(&self, pending: &PendingMessage) -> Option<Arc<dyn Source>> {
        let Subject::Tournament(id, slot) = pending.subject else { return None };
        let saved = &self.saved;
        // A series has one lane, so that a night's podium comes before the next night's card.
        let notices = Some(("notices", saved.series().0));
        // A round's matches follow its heading. They have a lane of their own, because their
        // threads can wait long on a rate limit, and that must hold up no notice.
        let order = match slot {
            Slot::Card if saved.posting(slot).message.is_some() => Order::default(),
            Slot::Card | Slot::Notice(_) => Order { lane: notices, after: None },
            Slot::Match(of) if saved.event[of].is_on() && !saved.is_opened(of) => {
                Order { lane: Some(("matches", id.0)), after: notices }
            }
            Slot::Call(_) if saved.event.plan.venue == Venue::Board => {
                Order { lane: None, after: Some(("matches", id.0)) }
            }
            Slot::Table(_) => Order { lane: Some(("matches", id.0)), after: notices },
            Slot::Live => Order { lane: None, after: Some(("matches", id.0)) },
            // A result that links to a player's next table needs that table's thread.
            Slot::Call(_) if saved.posting(slot).edition == RESULT => {
                Order { lane: None, after: Some(("matches", id.0)) }
            }
            Slot::Call(of) if !saved.event.has_rounds() => {
                Order { lane: saved.thread_of(of).map(|it| ("table", it.0)), after: None }
            }
            Slot::Match(_) | Slot::Call(_) | Slot::Scheduled => Order::default(),
        };
        Some(Arc::new(SlotMessage { handle: self.handle.clone(), slot, order }))
    }
}

impl SlotMessage {
    fn view<'a>(&self, saved: &'a SavedTournament, nameless: bool) -> TournamentView<'a> {
        let language = self.handle.owner.settings.server_language(Some(saved.server));
        TournamentView { nameless, ..TournamentView::new(saved, language) }
    }
}

#[async_trait]
impl Source for SlotMessage {
    fn order(&self) -> Order {
        self.order
    }

    async fn wait_for_changes(&self) {
        let is_shown = || async {
            let saved = &self.handle.lock().await.saved;
            saved.event.is_open() && saved.posting(self.slot).message.is_some()
        };
        if self.slot == Slot::Live && is_shown().await {
            self.handle.owner.tasks.sleep(BETWEEN_LIVE_EDITS).await;
        }
    }

    async fn target(&self, _: &PendingMessage) -> Result<Option<Target>, Fault> {
        let saved = &self.handle.lock().await.saved;
        let event = &saved.event;
        let Posting { message, edition, .. } = saved.posting(self.slot);
        let now = self.handle.owner.clock.now();
        let usual = Target { edition, ..Target::new(saved.channel, message) };
        Ok(match self.slot {
            Slot::Card => Some(Target { may_post: event.is_open(), ..usual }),
            // A podium is edited if a name on it changes. Other notices stay as they were sent.
            Slot::Notice(at) => (message.is_none() || event.log[at].what == LogKind::Finished)
                .then_some(Target { may_post: message.is_none(), ..usual }),
            Slot::Match(_) | Slot::Table(_) => {
                Some(Target { may_post: saved.waiting_for(self.slot).is_some(), ..usual })
            }
            Slot::Live => Some(in_edition(usual, live_edition(event, now))),
            Slot::Scheduled => self
                .view(saved, false)
                .scheduling(now)
                .map(|it| Target { scheduling: Some(it), ..usual }),
            Slot::Call(of) if !event.has_rounds() => saved
                .thread_of(of)
                .map(|channel| arena_call(&event[of], Target { channel, ..usual })),
            // On real boards, a call asks the opponent to confirm a result, and is then deleted.
            Slot::Call(of) if event.plan.venue == Venue::Board => match event[of].report() {
                Some(_) => Some(usual),
                None => Some(Target { message: None, may_post: false, replaces: message, ..usual }),
            },
            // Each call is a new message, because only that pings and comes below the last board.
            Slot::Call(of) => saved
                .thread_of(of)
                .map(|channel| in_edition(Target { channel, ..usual }, event[of].serial)),
        })
    }

    async fn draw(&self, _: &PendingMessage, nameless: bool) -> Message {
        let shared @ Tournaments { settings, clock, tasks, .. } = &*self.handle.owner;
        let live = self.handle.lock().await;
        let saved = &live.saved;
        let view = self.view(saved, nameless);
        let mut message = match self.slot {
            Slot::Card => view.card(),
            Slot::Notice(at) if saved.event.log[at].what == LogKind::SeasonOver => {
                let season =
                    tasks.attempt("read a season", async { Ok(shared.season_of(saved).await?) });
                view.season_notice(&season.await.unwrap_or_default())
            }
            Slot::Notice(at) => view.notice(&saved.event.log[at]),
            Slot::Match(of) => view.match_card(of),
            Slot::Call(of) if !saved.event.has_rounds() => view.arena_call(of),
            Slot::Call(of) => view.call(of, clock.now()),
            Slot::Table(table) => view.table_card(table),
            Slot::Live => view.live_table(),
            Slot::Scheduled => Message::default(),
        };
        message.calls.retain(|it| settings.wants_pings(it.account));
        message
    }

    async fn thread(&self, from: MessageId) -> Option<Thread> {
        let saved = &self.handle.lock().await.saved;
        let event = &saved.event;
        let of = saved.waiting_for(self.slot).filter(|_| event.plan.venue == Venue::Online)?;
        let settings = &self.handle.owner.settings;
        // At an arena's table, each call brings in its own players.
        let players = event[of]
            .players
            .iter()
            .filter(|_| event.has_rounds())
            .filter_map(|&it| event[it].account);
        Some(Thread {
            home: saved.channel,
            from: Some(from),
            title: self.view(saved, false).thread_title(of),
            neutral_title: self.view(saved, true).thread_title(of),
            guests: players.filter(|&it| settings.wants_pings(it)).collect(),
            is_brief: event.plan.clock.is_live(),
        })
    }

    async fn record(&self, delivery: Delivery<'_>) -> Result<Option<PendingMessage>, Fault> {
        let Delivery { target, ref receipt, store, .. } = delivery;
        let mut live = self.handle.lock().await;
        let saved = &live.saved;
        let slot = self.slot;
        let before = saved.posting(slot);
        let has_new_thread = match slot {
            Slot::Match(_) | Slot::Table(_) => before.edition != target.edition,
            Slot::Call(of) => saved.thread_of(of).unwrap_or(saved.channel) != target.channel,
            Slot::Card | Slot::Notice(_) | Slot::Live | Slot::Scheduled => false,
        };
        if has_new_thread || (receipt.message.is_none() && receipt.replaced.is_none()) {
            return delivery.discard().await;
        }

        let now = self.handle.owner.clock.now();
        let thread = receipt.thread.or(before.thread);
        let is_taken_down = matches!(target.scheduling, Some(Scheduling::Remove(..)));
        let posting = Posting {
            message: receipt.message.filter(|_| !is_taken_down),
            thread,
            edition: target.edition,
        };
        // Nobody loses by a call that has not reached them.
        let called = match slot {
            Slot::Call(of) if posting.message != before.message => saved
                .event
                .after_call(of, target.edition, now)
                .map(|it| (of, it, now + saved.event.plan.wait)),
            _ => None,
        };
        let to_call = receipt.thread.and(saved.waiting_for(slot));
        let change = PostingChange { slot, posting, called, to_call };
        let next = store.record_posting(saved.id, change.clone(), delivery.receipt, now).await?;

        // This copies the tournament only if an export is reading it just now.
        let saved = Arc::make_mut(&mut live.saved);
        saved.postings.insert(slot, posting);
        if let Some((of, called, _)) = change.called {
            saved.event[of] = called;
            if saved.event[of].state == State::Playing {
                live.sync_games(None).await;
            }
        }
        match next {
            Some(call @ PendingMessage { subject: Subject::Tournament(..), .. }) => live.show(call),
            deletion => return Ok(deletion),
        }
        Ok(None)
    }

    /// Keeps what a match cannot do without, and the notice of a round that is still on.
    async fn refused(&self, _: Subject, at: ChannelId, why: &Failure) -> Result<bool, Fault> {
        let shared = &self.handle.owner;
        let is_in_thread = at != self.handle.lock().await.saved.channel;
        if self.slot == Slot::Scheduled {
            return Ok(false);
        }
        if matches!(why, Failure::ChannelGone) || (is_in_thread && shared.front.is_shut(at).await) {
            self.handle.lock().await.lose_channel(at).await?;
            return Ok(false);
        }
        let mut live = self.handle.lock().await;
        let saved = &live.saved;
        let event = &saved.event;
        let pairing = event.log.iter().rposition(|it| matches!(it.what, LogKind::Paired(_)));
        let is_needed = match self.slot {
            Slot::Match(of) => event[of].is_on() && !saved.is_opened(of),
            Slot::Call(of) => event[of].is_on() && is_in_thread,
            Slot::Notice(at) => {
                let opens_this_round = event.is_open() && pairing == Some(at);
                return Ok(opens_this_round && matches!(why, Failure::Forbidden));
            }
            Slot::Table(_) => saved.waiting_for(self.slot).is_some(),
            Slot::Card | Slot::Live | Slot::Scheduled => false,
        };
        // The organiser is told once in each round.
        let is_told =
            event.log[pairing.unwrap_or(0)..].iter().any(|it| it.what == LogKind::Hindered);
        if is_needed && !is_told {
            let mut next = SavedTournament::clone(saved);
            next.event.note(&Act::by_itself(shared.clock.now()), LogKind::Hindered);
            live.commit(next).await?;
        }
        Ok(is_needed)
    }
}

/// Edits the message if it is of this edition, and otherwise posts a new one in its place.
fn in_edition(old: Target, edition: u32) -> Target {
    if old.edition == edition {
        old
    } else {
        Target { edition, message: None, replaces: old.message, ..old }
    }
}

/// It goes up with each new table, which would otherwise push the live table up the channel.
fn live_edition(event: &Tournament, now: Timestamp) -> u32 {
    let tables = event.matches.iter().map(|it| it.table).max().unwrap_or(0);
    let started = event.log.iter().rfind(|it| matches!(it.what, LogKind::Started { .. }));
    let finished =
        event.log.iter().find(|it| matches!(it.what, LogKind::Finished | LogKind::Cancelled));
    let age =
        started.map(|it| finished.map_or(now, |it| it.act.at) - it.act.at).unwrap_or_default();
    (tables as u64 + age.as_secs() / LIFE_OF_A_LIVE_TABLE.as_secs()).try_into().unwrap_or_default()
}

/// The result is a second message, below the board. Both stay, as the table's record.
fn arena_call(of: &Match, old: Target) -> Target {
    match of.state {
        State::Called(_) | State::Playing => in_edition(old, of.serial),
        State::Settled(_) if old.edition != RESULT => {
            Target { edition: RESULT, message: None, ..old }
        }
        State::Settled(_) | State::Void => Target { may_post: false, ..old },
    }
}
