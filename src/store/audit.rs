//! The check for damage at a start.
//!
//! Reading years of games takes longer than a start should. So the start waits for the check only a
//! little, and if damage is found after that the bot stops, and the next start waits to the end.

use std::{fs, future::pending, path::Path, sync::mpsc, thread, time::Duration};

use tokio::task::spawn_blocking;

use super::{
    Result, StoreError,
    file::{Depth, Inspection},
};

const PATIENCE: Duration = Duration::from_millis(500);

/// As much of the check as was still to do when the database was opened.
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
        // Only a sound file is upgraded, and a backup cannot be given a log while it is being read.
        let can_wait = inspection.is_up_to_date() && inspection.has_log()? && !mark.exists();
        let (report, verdict) = mpsc::channel();
        thread::spawn(move || {
            let result = inspection.check(Depth::Pages);
            match &result {
                Ok(()) => fs::remove_file(mark).ok(),
                Err(error) => fs::write(mark, format!("{error}\n")).ok(),
            };
            drop(inspection);
            report.send(result).ok();
        });
        match verdict.recv_timeout(if can_wait { patience } else { Duration::MAX }) {
            Ok(result) => result.map(|()| Self(None)),
            Err(_) => Ok(Self(Some(verdict))),
        }
    }

    /// Never ends if the database is sound.
    pub(crate) async fn damage(self) -> StoreError {
        match spawn_blocking(move || self.0?.recv().ok()?.err()).await {
            Ok(Some(error)) => error,
            _ => pending().await,
        }
    }
}
