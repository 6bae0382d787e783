//! Messages that ran out of ways or of retries, and when they get another chance.

use std::{sync::Arc, time::Duration};

use crate::{
    chat::{Chat, challenge::Card, table::TableHandle},
    clock::Timestamp,
    ids::ChannelId,
    store::PendingMessage,
};

const REST: Duration = Duration::from_secs(5 * 60);

pub(in crate::chat) struct Stalled {
    unsent: Unsent,
    /// With none, only a prod in its channel is a reason to think that anything has changed.
    retry_at: Option<Timestamp>,
}

pub(in crate::chat) enum Unsent {
    PendingMessage(TableHandle, PendingMessage),
    Card(Arc<Card>),
}

impl Chat {
    pub(in crate::chat) fn stall(&self, channel: ChannelId, unsent: Unsent, may_pass: bool) {
        let retry_at = may_pass.then(|| self.clock.now() + REST);
        let mut waiting = self.stalled.entry(channel).or_default();
        // A board is drawn as it stands, so the latest that was refused stands for them all.
        waiting.retain(|it| may_pass || it.retry_at.is_some());
        waiting.push(Stalled { unsent, retry_at });
    }

    /// A game that is over has no board worth waiting for a prod.
    pub(in crate::chat) fn forget_refused(&self, channel: ChannelId) {
        self.stalled.remove_if_mut(&channel, |_, waiting| {
            waiting.retain(|it| it.retry_at.is_some());
            waiting.is_empty()
        });
    }

    /// For when something may have changed in the channel.
    pub(crate) async fn redeliver(self: &Arc<Self>, channel: ChannelId) {
        for stalled in self.stalled.remove(&channel).into_iter().flat_map(|(_, all)| all) {
            match stalled.unsent {
                Unsent::PendingMessage(handle, debt) => {
                    self.deliver_again(&handle, &mut *handle.lock().await, debt);
                }
                Unsent::Card(card) => self.show_card(card, None),
            }
        }
    }

    pub(in crate::chat) async fn redeliver_due(self: &Arc<Self>, now: Timestamp) {
        let is_due = |it: &Stalled| it.retry_at.is_some_and(|at| at <= now);
        let due = self.stalled.iter().filter(|entry| entry.iter().any(is_due));
        for channel in due.map(|entry| *entry.key()).collect::<Vec<_>>() {
            self.redeliver(channel).await;
        }
    }
}
