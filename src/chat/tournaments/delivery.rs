//! A tournament's messages, as the outbox asks for them.

use std::sync::Arc;

use async_trait::async_trait;

use super::registry::{LockedTournament, TournamentHandle, Tournaments};
use super::views::TournamentView;
use crate::chat::outbox::{Delivery, Order, Source, Target};
use crate::chat::protocol::{Failure, Fault, Message, Result, Thread};
use crate::ids::{ChannelId, MessageId};
use crate::session::{PendingMessage, Posting, PostingChange, SavedTournament, Slot, Subject};
use crate::tournament::{Act, LogKind, Venue};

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
        let notices = Some(("notices", id.0));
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
            Slot::Match(_) | Slot::Call(_) => Order::default(),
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

    async fn target(&self, _: &PendingMessage) -> Result<Option<Target>, Fault> {
        let saved = &self.handle.lock().await.saved;
        let event = &saved.event;
        let Posting { message, edition, .. } = saved.posting(self.slot);
        let usual = Target { edition, ..Target::new(saved.channel, message) };
        Ok(match self.slot {
            Slot::Card => Some(Target { may_post: event.is_open(), ..usual }),
            // A podium is edited if a name on it changes. Other notices stay as they were sent.
            Slot::Notice(at) => (message.is_none() || event.log[at].what == LogKind::Finished)
                .then_some(Target { may_post: message.is_none(), ..usual }),
            Slot::Match(of) => Some(Target {
                may_post: event[of].is_on() && saved.thread_of(of).is_none(),
                ..usual
            }),
            // On real boards, a call asks the opponent to confirm a result, and is then deleted.
            Slot::Call(of) if event.plan.venue == Venue::Board => match event[of].report() {
                Some(_) => Some(usual),
                None => Some(Target { message: None, may_post: false, replaces: message, ..usual }),
            },
            // Each call is a new message, because only that pings and comes below the last board.
            Slot::Call(of) => saved.thread_of(of).map(|thread| Target {
                edition: event[of].serial,
                replaces: message.filter(|_| event[of].serial != edition),
                ..Target::new(thread, message.filter(|_| event[of].serial == edition))
            }),
        })
    }

    async fn draw(&self, _: &PendingMessage, nameless: bool) -> Message {
        let Tournaments { settings, clock, .. } = &*self.handle.owner;
        let saved = &self.handle.lock().await.saved;
        let view = self.view(saved, nameless);
        let mut message = match self.slot {
            Slot::Card => view.card(),
            Slot::Notice(at) => view.notice(&saved.event.log[at]),
            Slot::Match(of) => view.match_card(of),
            Slot::Call(of) => view.call(of, clock.now()),
        };
        message.calls.retain(|it| settings.wants_pings(it.account));
        message
    }

    async fn thread(&self, from: MessageId) -> Option<Thread> {
        let Slot::Match(of) = self.slot else { return None };
        let saved = &self.handle.lock().await.saved;
        let event = &saved.event;
        let settings = &self.handle.owner.settings;
        let players = event[of].players.iter().filter_map(|&it| event[it].account);
        let is_wanted = event.plan.venue == Venue::Online && event[of].is_on();
        (is_wanted && saved.thread_of(of).is_none()).then(|| Thread {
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
            Slot::Match(_) => before.edition != target.edition,
            Slot::Call(of) => saved.thread_of(of).unwrap_or(saved.channel) != target.channel,
            Slot::Card | Slot::Notice(_) => false,
        };
        if has_new_thread || (receipt.message.is_none() && receipt.replaced.is_none()) {
            return delivery.discard().await;
        }

        let now = self.handle.owner.clock.now();
        let thread = receipt.thread.or(before.thread);
        let posting = Posting { message: receipt.message, thread, edition: target.edition };
        // Nobody loses by a call that has not reached them.
        let called = match slot {
            Slot::Call(of) if posting.message != before.message => saved
                .event
                .after_call(of, target.edition, now)
                .map(|it| (of, it, now + saved.event.plan.wait)),
            _ => None,
        };
        let change = PostingChange { slot, posting, called };
        let next = store.record_posting(saved.id, change.clone(), delivery.receipt, now).await?;

        // This copies the tournament only if an export is reading it just now.
        let saved = Arc::make_mut(&mut live.saved);
        saved.postings.insert(slot, posting);
        if let Some((of, called, _)) = change.called {
            saved.event[of] = called;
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
            Slot::Card => false,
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
