//! Erases a server's data some time after the bot has been removed from it.

use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

use async_trait::async_trait;
use tokio::sync::Mutex;

use crate::chat::protocol::{Fault, Feature, Front, Notification, Result, Router};
use crate::chat::services::{Services, Settings, Tasks};
use crate::clock::{Clock, Timestamp};
use crate::ids::ServerId;
use crate::store::Store;

const BETWEEN_ATTEMPTS: Duration = Duration::from_secs(5);
/// After a failure to learn whether the bot is still in a server.
const BETWEEN_LOOKUPS: Duration = Duration::from_secs(10 * 60);

pub(crate) struct Retention {
    /// Set once all are built. Each closes what it has on in a server.
    features: Arc<OnceLock<Vec<Weak<dyn Feature>>>>,
    store: Store,
    front: Arc<dyn Front>,
    settings: Arc<Settings>,
    tasks: Tasks,
    clock: Arc<dyn Clock>,
    /// Locked during an attempt.
    next_attempt: Arc<Mutex<Timestamp>>,
}

#[async_trait]
impl Feature for Retention {
    fn routes(self: Arc<Self>, _: &mut Router) {}

    async fn notify(self: Arc<Self>, notification: Notification<'_>) -> Result<(), Fault> {
        let Self { store, clock, .. } = &*self;
        match notification {
            Notification::RemovedFrom(server) => store.note_removal(server, clock.now()).await?,
            Notification::AddedTo(server) => store.forget_removals(vec![server]).await?,
            Notification::Memberships(is_member) => {
                let mut present = Vec::new();
                for server in store.known_servers().await? {
                    match is_member(server) {
                        Some(true) => present.push(server),
                        Some(false) => store.note_removal(server, clock.now()).await?,
                        None => {}
                    }
                }
                store.forget_removals(present).await?;
            }
            Notification::Tick(now) => self.erase_in_the_background(now),
            _ => {}
        }
        Ok(())
    }
}

impl Retention {
    pub(crate) fn new(
        services: &Services,
        features: &Arc<OnceLock<Vec<Weak<dyn Feature>>>>,
    ) -> Self {
        let Services { store, front, settings, tasks, clock, .. } = services.clone();
        let next_attempt = Arc::new(Timestamp(0).into());
        Self { features: Arc::clone(features), store, front, settings, tasks, clock, next_attempt }
    }

    fn erase_in_the_background(self: Arc<Self>, now: Timestamp) {
        let next_attempt = Arc::clone(&self.next_attempt).try_lock_owned().ok();
        let Some(mut next_attempt) = next_attempt.filter(|it| **it <= now) else { return };
        let Some(kept_for) = self.settings.house.erase_after else { return };
        self.tasks.clone().spawn("erase a server's data", async move {
*next_attempt = now + BETWEEN_ATTEMPTS;
for server in self.store.removed_before(now - kept_for).await? {
// Discord may have failed to say that the bot was added again.
match self.front.is_in(server).await {
Ok(true) => self.store.forget_removals(vec![server]).await?,
Ok(false) => self.erase(server).await?,
Err(failure) => {
tracing::warn!(%server, %failure, "cannot look up a server, so its data stays");
*next_attempt = now + BETWEEN_LOOKUPS;
}
}
}
Ok(())
});
    }

    async fn erase(&self, server: ServerId) -> Result<(), Fault> {
        // If the bot was down when it was removed, a tournament may still be open.
        let features: Vec<_> =
            self.features.get().into_iter().flatten().filter_map(Weak::upgrade).collect();
        for feature in features {
            feature.notify(Notification::RemovedFrom(server)).await?;
        }
        if self.store.erase_server(server).await? {
            self.settings.forget_server(server);
            tracing::info!(%server, "erased the data of a server that the bot was removed from");
        }
        Ok(())
    }
}
