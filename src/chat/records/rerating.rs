//! Finishes working out the ratings that a corrected result has changed, in the background.

use std::sync::Arc;

use async_trait::async_trait;
use tokio::sync::Mutex;

use crate::chat::protocol::{Fault, Feature, Notification, Result, Router};
use crate::chat::services::{Services, Tasks};
use crate::store::Store;

pub(crate) struct Rerating {
    store: Store,
    tasks: Tasks,
    running: Arc<Mutex<()>>,
}

impl Rerating {
    pub(crate) fn new(services: &Services) -> Self {
        let Services { store, tasks, .. } = services.clone();
        Self { store, tasks, running: Arc::default() }
    }
}

#[async_trait]
impl Feature for Rerating {
    fn routes(self: Arc<Self>, _: &mut Router) {}

    async fn notify(self: Arc<Self>, notification: Notification<'_>) -> Result<(), Fault> {
        if let Notification::Tick(_) = notification
            && let Ok(running) = Arc::clone(&self.running).try_lock_owned()
        {
            self.tasks.clone().spawn("work out ratings again", async move {
                let _running = running;
                while !self.tasks.closing.is_cancelled() && self.store.rerate_some().await? {}
                Ok(())
            });
        }
        Ok(())
    }
}
