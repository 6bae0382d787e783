//! `damhaji pdn`: checks a file's games and prints them as clean PDN.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};

use super::input;
use crate::game::pdn::{self, Record};
use crate::rules::Rules;

const LARGEST_FILE_MIB: u64 = 32;
/// Without a limit, a file that is not PDN would fill the screen with errors.
const MOST_ERRORS_SHOWN: usize = 50;

pub(super) fn run(
    file: &Path,
    rules: Option<Rules>,
    mut print: impl FnMut(&Record) -> String,
) -> Result<()> {
    let text = input::read_text(file, LARGEST_FILE_MIB)?;
    let mut out = io::stdout().lock();
    let mut good = 0;
    let mut bad = 0;
    for game in pdn::read(&text, rules) {
        match game {
            Ok(record) => {
                write!(out, "{}{}", if good > 0 { "\n" } else { "" }, print(&record))?;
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
