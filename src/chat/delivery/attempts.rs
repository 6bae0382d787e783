//! Paying one debt: the ways to try, and what to do when each fails.

use std::{sync::Arc, time::Duration};

use crate::{
    chat::{
        Chat, Failure, Message, Post,
        board::{self, Telling},
        table::{Table, TableHandle},
    },
    clock::Timestamp,
    game::Outcome,
    ids::{ChannelId, DebtId, MessageId, Ticket},
    store::{Debt, Owed, StoreError},
};

/// The pauses double from the first, so the retries span about two minutes.
pub(in crate::chat) const RETRIES: u32 = 9;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONG_WAIT: Duration = Duration::from_secs(10);
/// A board waits this long for the animal's reply, so that a quick one costs no second picture.
const WAIT_FOR_REPLY: Duration = Duration::from_millis(50);
/// A minute less than Discord allows.
const TICKET_LIFE: Duration = Duration::from_secs(14 * 60);

enum Way {
    Fill(Ticket, Timestamp),
    Edit(MessageId),
    Post { reply_to: Option<MessageId> },
    Delete(MessageId),
}

pub(super) struct Delivery {
    pub chat: Arc<Chat>,
    pub handle: TableHandle,
    pub channel: ChannelId,
    pub debt: Debt,
    /// Whether an earlier attempt may have got through.
    pub is_repeat: bool,
    pub nameless: bool,
}

impl Delivery {
    pub(super) async fn run(&mut self) -> Result<(), StoreError> {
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
                Failure::Passing { wait, .. }
                    if self.is_better_left(way, *wait, retries) && ways.len() > 1 =>
                {
                    ways.next();
                }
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

    /// Whether a struggling edit should make way for the next. A new board never does: if it got
    /// through after all, there would be two.
    fn is_better_left(&self, way: &Way, wait: Duration, retries: u32) -> bool {
        matches!(self.debt.owed, Owed::Redraw { .. })
            && (wait > LONG_WAIT || (matches!(way, Way::Fill(..)) && retries >= 2))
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
                // That nobody came back is not worth reopening an archived thread for.
                let post = post.filter(|_| table.saved.game.outcome() != Some(Outcome::Abandoned));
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
            let mut table = self.handle.lock().await;
            table.outbox.stuck = Some(self.debt.clone());
            if table.saved.game.outcome().is_some() && matches!(failure, Failure::Passing { .. }) {
                self.chat.unshown_results.insert(self.channel, Arc::clone(&self.handle));
            }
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
