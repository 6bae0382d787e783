//! The check for damage at a start.
//!
//! Reading years of games takes longer than a start should. So the start waits for the check only a
//! little, and if damage is found after that the bot stops, and the next start waits to the end.

use std::{fs, future::pending, path::Path, sync::mpsc, thread, time::Duration};

use tokio::task::spawn_blocking;

use super::error::{Result, StoreError};
use super::file::{Depth, Inspection};

const PATIENCE: Duration = Duration::from_millis(500);

/// The check, if it was still running when the database was opened.
#[derive(Default)]
pub(crate) struct Audit(Option<mpsc::Receiver<Result<()>>>);

impl Audit {
    pub(super) fn begin(path: &Path) -> Result<Self> {
        Self::within(path, PATIENCE)
    }

    pub(super) fn within(path: &Path, patience: Duration) -> Result<Self> {
        if !path.exists() {
            return Ok(Self(None));
        }
        let inspection = Inspection::of(path)?;
        let mark = path.with_extension("damaged");
        // The check must finish first if the file is to be migrated or given a write-ahead log.
        let can_wait = inspection.is_up_to_date() && inspection.has_log()? && !mark.exists();
        let (report, verdict) = mpsc::channel();
        thread::spawn(move || {
            let result = inspection.check(Depth::Pages);
            let marked = match &result {
                Ok(()) if mark.exists() => fs::remove_file(&mark),
                Ok(()) => Ok(()),
                Err(error) => fs::write(&mark, format!("{error}\n")),
            };
            marked
                .unwrap_or_else(|error| tracing::warn!(%error, "cannot update {}", mark.display()));
            drop(inspection);
            report.send(result).ok();
        });
        match verdict.recv_timeout(if can_wait { patience } else { Duration::MAX }) {
            Ok(result) => result.map(|()| Self(None)),
            Err(_) => Ok(Self(Some(verdict))),
        }
    }

    /// Waits for the check to find damage. It never ends if there is none.
    pub(crate) async fn damage(self) -> StoreError {
        match spawn_blocking(move || self.0?.recv().ok()?.err()).await {
            Ok(Some(error)) => error,
            _ => pending().await,
        }
    }
}
