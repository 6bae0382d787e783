//! `damhaji pair` and `damhaji standings`, on a Swiss event's TRF file.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

use super::input;
use crate::tournament::{Crosstable, Standing, trf};

/// A file with the most entrants and rounds allowed takes two thirds of this.
const LARGEST_FILE_MIB: u64 = 1;

pub(super) fn pair(file: &Path) -> Result<()> {
    let table = load(file)?;
    let round = table.pair_next_round()?;
    let number = |entrant: usize| table.entrants[entrant].number;
    let games = round.games.iter().map(|game| game.map(number));
    let pairs: Vec<_> = games.chain(round.bye.map(|it| [number(it), 0])).collect();

    let mut out = io::stdout().lock();
    writeln!(out, "{}", pairs.len())?;
    Ok(pairs.iter().try_for_each(|[cream, red]| writeln!(out, "{cream} {red}"))?)
}

pub(super) fn standings(file: &Path) -> Result<()> {
    let table = load(file)?;
    let mut out = io::stdout().lock();
    writeln!(out, "Rank\tStartNo\tName\tPTS\tBH/C1\tBH\tSB\tWIN")?;
    for Standing { entrant, rank, values } in table.standings() {
        let entrant = &table.entrants[entrant];
        let hundredths = values.sonneborn_berger;
        write!(out, "{rank}\t{}\t{}", entrant.number, entrant.name)?;
        for tenths in [values.points, values.buchholz_cut, values.buchholz] {
            write!(out, "\t{}.{}", tenths / 10, tenths % 10)?;
        }
        writeln!(out, "\t{}.{:02}\t{}", hundredths / 100, hundredths % 100, values.wins)?;
    }
    Ok(())
}

fn load(file: &Path) -> Result<Crosstable> {
    trf::read(&input::read_text(file, LARGEST_FILE_MIB)?)
        .with_context(|| file.display().to_string())
}
