//! `damhaji pdn`: checks a file's games and prints them as clean PDN.

use std::{
    fs::File,
    io::{self, BufWriter, Read, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};

use crate::{game::pdn, rules::Rules};

const LARGEST_FILE_MIB: u64 = 32;
/// A file that is no PDN at all would otherwise fill the screen.
const MOST_ERRORS_SHOWN: usize = 50;

pub(super) fn run(file: &Path, rules: Option<Rules>) -> Result<()> {
    let bytes = load(file).with_context(|| format!("cannot read {}", file.display()))?;
    let (text, is_garbled) = pdn::decode(&bytes);
    if is_garbled {
        eprintln!("damhaji: the file is not all UTF-8, so some letters became �; save it as UTF-8");
    }
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut good, mut bad) = (0, 0);
    for game in pdn::read(&text, rules) {
        match game {
            Ok(record) => {
                write!(out, "{}{record}", if good > 0 { "\n" } else { "" })?;
                good += 1;
            }
            Err(error) => {
                bad += 1;
                if bad <= MOST_ERRORS_SHOWN {
                    eprintln!("damhaji: {error}");
                }
            }
        }
    }
    out.flush()?;
    ensure!(bad == 0, "{bad} of {} games could not be read", good + bad);
    ensure!(good > 0, "{} holds no game", file.display());
    Ok(())
}

fn load(file: &Path) -> Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if file == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let (limit, mut bytes) = (LARGEST_FILE_MIB << 20, Vec::new());
    source.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, "a file has at most {LARGEST_FILE_MIB} MiB; split it");
    Ok(bytes)
}
