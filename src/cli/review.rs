//! `damhaji review`: a file's games as PDN, with their bad moves marked.

use std::collections::HashMap;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use super::{endgames, pdn};
use crate::{animals::Analyst, coach::Reviewer, game::pdn::Annotated, rules::Rules};

pub(super) fn run(file: &Path, rules: Option<Rules>) -> Result<()> {
    let mut tables = HashMap::new();
    let mut number = 0;
    pdn::run(file, rules, |record| {
        let rules = record.game.start().rules();
        let tables = tables.entry(rules).or_insert_with(|| endgames::cached(rules).map(Arc::new));
        let mut analyst = Analyst::new(tables.clone());
        let mut reviewer = Reviewer::new(record.game.clone());
        number += 1;
        while reviewer.step(&mut analyst) {
            show_progress(&format!("Game {number}: {}%", reviewer.percent_done()));
        }
        show_progress("");
        Annotated(record, &reviewer.finish().notes()).to_string()
    })
}

/// Overwrites the previous progress line.
fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        eprint!("{text:20}\r");
    }
}
