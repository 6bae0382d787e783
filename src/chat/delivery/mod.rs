//! The one path by which owed messages go out.
//!
//! A table's debts are paid in order, each drawn from the game as it then stands. A debt has a
//! few ways to be paid, tried best first; a passing failure is retried a bounded number of times.
//! The debt leaves the database only afterwards, so a crash repeats a delivery and never loses
//! one. Edits are idempotent, and posts carry a nonce that Discord honours for a few minutes.

mod attempts;

use std::sync::Arc;

use tokio::{sync::oneshot, task::JoinHandle};

use self::attempts::Delivery;
#[cfg(test)]
pub(super) use self::attempts::RETRIES;
use super::{
    Chat,
    board::Telling,
    table::{Table, TableHandle},
};
use crate::{
    clock::Timestamp,
    ids::{ChannelId, DebtId, Ticket},
    store::{Debt, Owed, SavedGame},
};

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

    pub(super) async fn redeliver_result(self: &Arc<Self>, channel: ChannelId) {
        if let Some((_, handle)) = self.unshown_results.remove(&channel) {
            self.redeliver(&handle, &mut *handle.lock().await);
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
