//! Keeps a bug or a bad spell of the disk from doing more harm than it must.

use std::{panic::AssertUnwindSafe, time::Duration};

use futures_util::FutureExt;

use super::Chat;
use crate::store::StoreError;

const BETWEEN_TRIES: Duration = Duration::from_secs(2);

/// Turns a panic into a fault. Nothing is left half changed by one, because a table or an event
/// changes in one assignment, once the change has been saved.
pub(super) fn catch_panic<T, E: From<StoreError>>(
    work: impl Future<Output = Result<T, E>>,
) -> impl Future<Output = Result<T, E>> {
    let caught = AssertUnwindSafe(Box::pin(work)).catch_unwind();
    caught.map(|result| result.unwrap_or_else(|_| Err(StoreError::Panicked.into())))
}

impl Chat {
    /// For a save that no player can be asked to try again.
    pub(super) async fn once_saving_works<F: Future<Output = Result<(), StoreError>>>(
        &self,
        save: impl Fn() -> F,
    ) -> Result<(), StoreError> {
        loop {
            let result = save().await;
            let pause = self.closing.run_until_cancelled(tokio::time::sleep(BETWEEN_TRIES));
            if !matches!(result, Err(StoreError::Unsaved(_))) || pause.await.is_none() {
                return result;
            }
        }
    }
}
