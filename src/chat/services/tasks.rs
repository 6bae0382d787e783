//! Background work: what a shutdown waits for, and where its failures are logged.

use std::collections::HashMap;
use std::fmt::Display;
use std::panic::AssertUnwindSafe;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::Instant;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::chat::protocol::{Fault, Result};
use crate::store::StoreError;

/// The same failure is logged once in this time. A line each second would help to fill the disk.
const BETWEEN_REPEATS: Duration = Duration::from_secs(5 * 60);

#[derive(Clone, Default)]
pub(crate) struct Tasks {
    tracker: TaskTracker,
    /// Cancelled at shutdown.
    pub closing: CancellationToken,
    /// The failures that have been logged lately, and when.
    logged: Arc<Mutex<HashMap<String, Instant>>>,
    panics: Arc<AtomicU64>,
}

impl Tasks {
    /// Runs work in the background, as [`Tasks::attempt`] does.
    pub(crate) fn spawn(
        &self,
        what: impl Display + Send + 'static,
        work: impl Future<Output = Result<(), Fault>> + Send + 'static,
    ) {
        let tasks = self.clone();
        let work = catch_panic(work);
        self.tracker.spawn(async move { work.await.map_err(|fault| tasks.report(what, &fault)) });
    }

    /// Logs a failure or a panic as "cannot `what`", and gives `None` for it.
    pub(crate) async fn attempt<T>(
        &self,
        what: impl Display,
        work: impl Future<Output = Result<T, Fault>>,
    ) -> Option<T> {
        catch_panic(work).await.map_err(|fault| self.report(what, &fault)).ok()
    }

    pub(crate) fn report(&self, what: impl Display, fault: &Fault) {
        if matches!(fault, Fault::Panic | Fault::Store(StoreError::Panicked)) {
            self.panics.fetch_add(1, Ordering::Relaxed);
        }
        let mut logged = self.logged.lock().unwrap_or_else(PoisonError::into_inner);
        logged.retain(|_, at| at.elapsed() < BETWEEN_REPEATS);
        logged.entry(format!("cannot {what}: {fault}")).or_insert_with_key(|line| {
            tracing::error!("{line}");
            Instant::now()
        });
    }

    #[cfg(test)]
    pub(crate) fn panics(&self) -> u64 {
        self.panics.load(Ordering::Relaxed)
    }

    /// Says whether the whole time passed, with no shutdown meanwhile.
    pub(crate) async fn sleep(&self, time: Duration) -> bool {
        self.closing.run_until_cancelled(tokio::time::sleep(time)).await.is_some()
    }

    /// Waits until no work is under way.
    pub(crate) async fn settled(&self) {
        self.tracker.close();
        self.tracker.wait().await;
        self.tracker.reopen();
    }
}

/// Turns a panic into a fault. A panic leaves nothing half changed, because a game or a tournament
/// changes in one assignment, after the change has been saved.
pub(crate) fn catch_panic<T, E: From<Fault>>(
    work: impl Future<Output = Result<T, E>>,
) -> impl Future<Output = Result<T, E>> {
    let caught = AssertUnwindSafe(Box::pin(work)).catch_unwind();
    caught.map(|result| result.unwrap_or_else(|_| Err(Fault::Panic.into())))
}
