//! The one path by which owed messages go out.
//!
//! A table's debts are paid in order, each drawn from the game as it then stands. A debt has a
//! few ways to be paid, tried best first; a passing failure is retried a bounded number of times.
//! The debt leaves the database only afterwards, so a crash repeats a delivery and never loses
//! one. Repeats do no harm: edits are idempotent, and posts carry a nonce.

use std::{sync::Arc, time::Duration};

use tokio::{sync::oneshot, task::JoinHandle};

use super::{
    Chat, Failure, Message, Post,
    board::{self, Telling},
    table::{Table, TableHandle},
};
use crate::{
    clock::Timestamp,
    game::Outcome,
    ids::{ChannelId, DebtId, MessageId, Ticket},
    store::{Debt, Owed, SavedGame, StoreError},
};

/// The pauses double from the first, so the retries span about two minutes.
pub(super) const RETRIES: u32 = 9;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// A board waits this long for the animal's reply, so that a quick one costs no second picture.
const WAIT_FOR_REPLY: Duration = Duration::from_millis(50);
/// A minute less than Discord allows.
const TICKET_LIFE: Duration = Duration::from_secs(14 * 60);

/// The state of a table's deliveries.
#[derive(Default)]
pub(super) struct Outbox {
    /// The latest delivery, for which the next one waits.
    last: Option<JoinHandle<()>>,
    newest: DebtId,
    /// The newest debt whose change is known to be on show.
    drawn_through: DebtId,
    /// A ticket for the board message and when it dies. Edits by ticket are outside Discord's
    /// global rate limit.
    ticket: Option<(Ticket, Timestamp)>,
    /// A debt that ran out of retries. The next start or the player's next request tries again.
    stuck: Option<Debt>,
}

#[derive(Clone)]
enum Way {
    Fill(Ticket, Timestamp),
    Edit(MessageId),
    Post { reply_to: Option<MessageId> },
    Delete(MessageId),
}

impl Chat {
    /// Queues a debt. It waits for the returned sender, and uses its ticket only if that sends.
    pub(super) fn deliver(
        self: &Arc<Self>,
        handle: &TableHandle,
        table: &mut Table,
        debt: Debt,
    ) -> oneshot::Sender<()> {
        let (hold, released) = oneshot::channel();
        self.enqueue(handle, table, debt, Some(released));
        hold
    }

    /// Queues a debt that may have been partly or wholly paid already.
    pub(super) fn deliver_arrears(
        self: &Arc<Self>,
        handle: &TableHandle,
        table: &mut Table,
        debt: Debt,
    ) {
        self.enqueue(handle, table, debt, None);
    }

    pub(super) fn redeliver(self: &Arc<Self>, handle: &TableHandle, table: &mut Table) {
        if let Some(debt) = table.outbox.stuck.take() {
            self.deliver_arrears(handle, table, debt);
        }
    }

    pub(super) fn telling(&self, saved: &SavedGame) -> Telling {
        let hears_bare_moves = self.hears_bare_moves(saved.setup.server.is_some());
        Telling { language: saved.setup.language, hears_bare_moves, nameless: false }
    }

    fn enqueue(
        self: &Arc<Self>,
        handle: &TableHandle,
        table: &mut Table,
        debt: Debt,
        released: Option<oneshot::Receiver<()>>,
    ) {
        // Nothing has to wait for an old board to go.
        let in_order = !matches!(debt.owed, Owed::Retire(_));
        let previous = table.outbox.last.take_if(|_| in_order);
        table.outbox.newest = table.outbox.newest.max(debt.id);
        let mut delivery = Delivery {
            chat: Arc::clone(self),
            handle: Arc::clone(handle),
            channel: table.saved.setup.channel,
            debt,
            is_repeat: released.is_none(),
            nameless: false,
        };
        let task = self.work.spawn(async move {
            if let Some(released) = released
                && released.await.is_err()
                && let Owed::NewBoard { ticket, .. } | Owed::Redraw { ticket, .. } =
                    &mut delivery.debt.owed
            {
                *ticket = None;
            }
            if let Some(previous) = previous {
                // Its failure, even a panic, is no reason to hold this one back.
                previous.await.ok();
            }
            if let Err(error) = delivery.run().await {
                tracing::error!(game = %delivery.debt.game, %error, "could not record a delivery");
            }
        });
        if in_order {
            table.outbox.last = Some(task);
        }
    }
}

struct Delivery {
    chat: Arc<Chat>,
    handle: TableHandle,
    channel: ChannelId,
    debt: Debt,
    /// Whether an earlier attempt may have got through.
    is_repeat: bool,
    nameless: bool,
}

impl Delivery {
    async fn run(&mut self) -> Result<(), StoreError> {
        let reply = self.handle.lock().await.thinking.as_ref().map(|it| it.within(WAIT_FOR_REPLY));
        if let Some(reply) = reply {
            reply.await;
        }
        let ways = self.ways(&*self.handle.lock().await);
        let (mut ways, mut retries, mut last_failure) = (ways.iter().peekable(), 0, None);
        while let Some(&way) = ways.peek() {
            let (message, drawn_through) = self.draw(way).await;
            let failure = match self.send(way, &message).await {
                Ok(id) => return self.record(way, id, drawn_through).await,
                Err(failure) => failure,
            };
            match &failure {
                Failure::Passing { wait, .. } => {
                    let pause = tokio::time::sleep((FIRST_PAUSE * 2_u32.pow(retries)).max(*wait));
                    if retries == RETRIES
                        || self.chat.closing.run_until_cancelled(pause).await.is_none()
                    {
                        self.give_up(&failure).await;
                        return Ok(());
                    }
                    (retries, self.is_repeat) = (retries + 1, true);
                }
                Failure::Filtered if !self.nameless => self.nameless = true,
                Failure::ChannelGone => return self.close_table().await,
                _ => drop(ways.next()),
            }
            last_failure = Some(failure);
        }
        if let Some(failure) = last_failure {
            self.give_up(&failure).await;
        }
        self.chat.store.clear_debt(self.debt.id).await
    }

    /// How the debt could be paid, best first. None at all if another delivery has covered it.
    fn ways(&self, table: &Table) -> Vec<Way> {
        let (board, now) = (table.saved.board, self.chat.clock.now());
        let own = |ticket: &Option<Ticket>| {
            ticket.clone().map(|it| (it, self.debt.owed_at + TICKET_LIFE))
        };
        let fill = |ticket: Option<(Ticket, Timestamp)>| {
            ticket.filter(|&(_, dies)| now < dies).map(|(ticket, dies)| Way::Fill(ticket, dies))
        };
        let (edit, post) = (board.map(Way::Edit), Some(Way::Post { reply_to: None }));
        let ways = match &self.debt.owed {
            Owed::Retire(old) => vec![Some(Way::Delete(*old))],
            // A reply takes one more permission than a post, and an edit takes fewer.
            Owed::NewBoard { ticket, reply_to } => {
                vec![
                    fill(own(ticket)),
                    reply_to.map(|_| Way::Post { reply_to: *reply_to }),
                    post,
                    edit,
                ]
            }
            Owed::Redraw { .. } if self.debt.id <= table.outbox.drawn_through => Vec::new(),
            Owed::Redraw { ticket, tapped } => {
                let on_board = own(ticket).filter(|_| board.is_none() || board == *tapped);
                vec![fill(on_board.or_else(|| table.outbox.ticket.clone())), edit, post]
            }
        };
        ways.into_iter().flatten().collect()
    }

    /// The board as it stands, and the newest debt that sending it this way is sure to cover.
    async fn draw(&self, way: &Way) -> (Message, DebtId) {
        let table = self.handle.lock().await;
        let telling = Telling { nameless: self.nameless, ..self.chat.telling(&table.saved) };
        match way {
            Way::Delete(_) => (Message::default(), self.debt.id),
            // The nonce may bring back the earlier post, with the picture of that time.
            Way::Post { .. } if self.is_repeat => {
                (board::message(&table.saved, telling), self.debt.id)
            }
            _ => (board::message(&table.saved, telling), table.outbox.newest),
        }
    }

    async fn send(&self, way: &Way, message: &Message) -> Result<MessageId, Failure> {
        let (front, channel) = (&self.chat.front, self.channel);
        match *way {
            Way::Fill(ref ticket, _) => front.fill(ticket, message).await,
            Way::Edit(id) => front.edit(channel, id, message).await.map(|()| id),
            Way::Delete(id) => front.delete(channel, id).await.map(|()| id),
            Way::Post { reply_to } => {
                let nonce = format!("{:x}-{:x}", self.debt.owed_at.0, self.debt.id.0);
                front.post(&Post { channel, reply_to, nonce }, message).await
            }
        }
    }

    async fn record(
        &self,
        way: &Way,
        id: MessageId,
        drawn_through: DebtId,
    ) -> Result<(), StoreError> {
        if matches!(way, Way::Delete(_)) {
            return self.chat.store.clear_debt(self.debt.id).await;
        }
        let mut table = self.handle.lock().await;
        table.saved.board = Some(id);
        table.outbox.drawn_through = drawn_through;
        table.outbox.stuck = None;
        table.outbox.ticket =
            if let Way::Fill(ticket, dies) = way { Some((ticket.clone(), *dies)) } else { None };
        let now = self.chat.clock.now();
        if let Some(retirement) =
            self.chat.store.record_board(&self.debt, drawn_through, id, now).await?
        {
            self.chat.deliver_arrears(&self.handle, &mut table, retirement);
        }
        Ok(())
    }

    async fn give_up(&self, failure: &Failure) {
        if matches!(self.debt.owed, Owed::Retire(_)) {
            tracing::debug!(game = %self.debt.game, %failure, "an old board stays");
        } else {
            tracing::warn!(game = %self.debt.game, channel = %self.channel, %failure, "a board was not delivered");
            self.handle.lock().await.outbox.stuck = Some(self.debt.clone());
        }
    }

    async fn close_table(&self) -> Result<(), StoreError> {
        let mut table = self.handle.lock().await;
        if table.saved.game.outcome().is_none() {
            let next = table.saved.ended(Outcome::Abandoned);
            self.chat.commit(&self.handle, &mut table, next, Owed::REDRAW).await?;
        }
        self.chat.store.clear_debt(self.debt.id).await
    }
}
