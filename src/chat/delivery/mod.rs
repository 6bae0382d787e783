//! The one path by which owed messages go out.
//!
//! A table's debts are paid in order, each drawn from the game as it then stands. A debt has a
//! few ways to be paid, tried best first; a passing failure is retried a bounded number of times.
//! The debt leaves the database only afterwards, so a crash repeats a delivery and never loses
//! one. Edits are idempotent, and posts carry a nonce that Discord honours for a few minutes. After
//! longer than that, the channel is first searched for the message.

mod burial;
mod courier;
mod payment;
mod stalled;

use std::sync::Arc;

use tokio::{sync::oneshot, task::JoinHandle};

#[cfg(test)]
pub(super) use self::courier::RETRIES;
use self::payment::Delivery;
pub(super) use self::{
    courier::{Render, Route, SendJob, SendOutcome},
    stalled::{Stalled, Unsent},
};
use super::{
    Chat,
    table::{Table, TableHandle},
};
use crate::{
    ids::PendingId,
    store::{PendingMessage, Update},
};

/// The state of a table's deliveries.
#[derive(Default)]
pub(super) struct Outbox {
    /// The latest delivery, for which the next one waits.
    last: Option<JoinHandle<()>>,
    /// The newest debt of a board.
    newest: PendingId,
    /// The newest debt whose change is known to be on show.
    drawn_through: PendingId,
    /// The newest debt of a board that has itself been paid.
    paid_through: PendingId,
    /// A ticket for the board message. Edits by ticket are outside Discord's global rate limit.
    token: Option<Route>,
    /// How many messages people have sent since the board was posted.
    talk: u32,
    /// The revision at which talk last brought the board down.
    lifted_at: Option<u32>,
    /// The revision at which a board that someone had deleted was last shown again.
    pub restored_at: Option<u32>,
}

impl Outbox {
    /// The delivery of a finished game's last board, which no other has to wait for.
    pub(super) fn take_last(&mut self) -> Option<JoinHandle<()>> {
        self.last.take()
    }
}

impl Chat {
    /// Queues a debt. It waits for the returned sender, and uses its ticket only if that sends.
    pub(super) fn deliver(
        self: &Arc<Self>,
        handle: &TableHandle,
        table: &mut Table,
        debt: PendingMessage,
    ) -> oneshot::Sender<()> {
        let (hold, released) = oneshot::channel();
        self.enqueue(handle, table, debt, Some(released));
        hold
    }

    /// Queues a debt that may have been partly or wholly paid already.
    pub(super) fn deliver_again(
        self: &Arc<Self>,
        handle: &TableHandle,
        table: &mut Table,
        debt: PendingMessage,
    ) {
        self.enqueue(handle, table, debt, None);
    }

    fn enqueue(
        self: &Arc<Self>,
        handle: &TableHandle,
        table: &mut Table,
        debt: PendingMessage,
        released: Option<oneshot::Receiver<()>>,
    ) {
        // Only boards have to wait for each other, and no clock waits for anything else.
        let in_order = debt.owed.is_board();
        let previous = table.outbox.last.take_if(|_| in_order);
        if in_order {
            table.outbox.newest = table.outbox.newest.max(debt.id);
        }
        let chat = Arc::clone(self);
        let handle = Arc::clone(handle);
        let mut payment = Delivery { chat, handle, debt, is_repeat: released.is_none() };
        // Boxed, or the handle that each table keeps would hold on to all the room that this took.
        let task = self.work.spawn(Box::pin(async move {
            if let Some(released) = released
                && released.await.is_err()
                && let Update::NewBoard { token, .. } | Update::Redraw { token, .. } =
                    &mut payment.debt.owed
            {
                *token = None;
            }
            if let Some(previous) = previous {
                // Its failure, even a panic, is no reason to hold this one back.
                previous.await.ok();
            }
            if let Err(error) = payment.run().await {
                tracing::error!(game = %payment.debt.game, %error, "could not record a delivery");
            }
        }));
        if in_order {
            table.outbox.last = Some(task);
        }
    }
}
