//! `damhaji backup` and `damhaji restore`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, ensure};

use crate::clock::{Clock, SystemClock};
use crate::store::StoreError;
use crate::store::file::Inspection;

pub(super) fn path(data: &Path) -> PathBuf {
    data.join("damhaji.sqlite")
}

/// If the error says that the database is damaged, adds how to restore it.
pub(super) fn explain(error: Error, path: &Path) -> Error {
    if error.downcast_ref().is_some_and(StoreError::is_damage) {
        let path = path.display();
        anyhow!("{error:#}. Put a backup in place of {path} with: damhaji restore FILE")
    } else {
        error
    }
}

pub(super) fn back_up(data: &Path, file: &Path) -> Result<()> {
    let path = path(data);
    let is_absent = matches!(path.try_exists(), Ok(false));
    let shown = path.display();
    ensure!(!is_absent, "cannot read {shown}: the bot has not run with this data folder");
    let counts = inspect(&path)?.back_up(file);
    let counts = counts.with_context(|| format!("cannot back up {shown} to {}", file.display()))?;
    eprintln!("Backed up to {}: {counts}.", file.display());
    Ok(())
}

pub(super) fn restore(data: &Path, file: &Path) -> Result<()> {
    let path = path(data);
    let restored = inspect(file)?.restore(&path, SystemClock.now());
    let (counts, aside) = restored.map_err(|error| match error {
        StoreError::InUse => anyhow!("the bot is running on {}: stop it first", path.display()),
        other => Error::from(other).context(format!("cannot restore {}", file.display())),
    })?;
    eprintln!("Restored {}: {counts}.", path.display());
    if let Some(aside) = aside {
        eprintln!("What was there is now in {}; delete that once all is well.", aside.display());
    }
    Ok(())
}

fn inspect(path: &Path) -> Result<Inspection> {
    Inspection::of(path).with_context(|| format!("cannot read {}", path.display()))
}
