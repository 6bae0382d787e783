//! `damhaji endgames`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::animals::endgames::{Counts, Endgames};
use crate::config::Settings;
use crate::rules::Rules;
use crate::store::endgames::{USUAL_PIECES, load, save};

pub(super) fn run(data: &Path, rules: Rules, pieces: usize) -> Result<()> {
    ensure!(
        Endgames::exist_for(rules),
        "there are endgame tables only for 8x8 without huff, not for {rules}"
    );
    let (tables, counts) = Endgames::build_and_count(rules, pieces);
    // The bot never loads tables of fewer pieces, so those are not saved.
    if pieces >= USUAL_PIECES {
        let path =
            save(data, &tables).with_context(|| format!("cannot write to {}", data.display()))?;
        eprintln!("Saved as {}", path.display());
    }
    let mut out = io::stdout().lock();
    writeln!(out, "Pieces\tWins\tLosses\tDraws")?;
    for (Counts { wins, losses, draws }, pieces) in counts.into_iter().zip(2..) {
        writeln!(out, "{pieces}\t{wins}\t{losses}\t{draws}")?;
    }
    Ok(())
}

/// The tables in the data folder, if any. Bad settings give `None`, so that `hub` still runs.
pub(super) fn cached(rules: Rules) -> Option<Endgames> {
    let warn = |error: &_| eprintln!("damhaji: {error:#}; going on without endgame tables");
    load(&Settings::load(None).inspect_err(warn).ok()?.house.endgames?, rules)
}
