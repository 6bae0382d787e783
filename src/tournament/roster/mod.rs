//! A list of entrants, as a spreadsheet saves it or a person pastes it.

mod lines;
mod list;
mod table;
mod values;

use std::collections::HashMap;

use regex_lite::Regex;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use self::lines::Line;
use super::{Newcomer, Objection, crosstable::MOST_ENTRANTS};
use crate::text::visible;

/// Enough for a full event and a waiting list of the same size.
pub(crate) const MOST_ROWS: usize = 2 * MOST_ENTRANTS;
pub(crate) const LONGEST_NAME: usize = 80;

/// Rows count from 1, as a spreadsheet shows them.
#[derive(Debug, Default)]
pub(crate) struct Roster {
    pub entrants: Vec<(usize, Newcomer)>,
    pub problems: Vec<(usize, Problem)>,
    /// In a list without headings, the rows that were skipped as a title or as chatter.
    pub skipped: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    Garbled,
    NoName,
    LongName,
    /// Several cells could be the name, and no heading says which is.
    WhichIsTheName,
    OpenQuote,
    BadRating(String),
    BadAccount(String),
    /// The name, and the earlier row that already has it.
    Repeats(String, usize),
    /// The event cannot take them.
    Refused(Objection),
}

/// Normalises a name for comparison, ignoring case, accents and spacing.
pub(crate) fn fold(text: &str) -> String {
    // Strip only Latin accents, because in Tamil the combining marks are vowels.
    let is_accent = |c: &char| is_combining_mark(*c) && *c < '\u{370}';
    let plain: String = text.nfkd().filter(|c| !is_accent(c)).collect();
    plain.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Normalises a name for storage, removing invisible characters and extra spaces.
pub(crate) fn clean(text: &str) -> String {
    visible(text).nfc().collect()
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

/// Reads a roster. Returns `None` if it has more than [`MOST_ROWS`] entrants.
pub(crate) fn read(text: &str) -> Option<Roster> {
    let mut lines = lines::read(text)?;
    let mut roster = Roster::default();
    if let Some(garbled) = lines.iter().find(|it| it.filled().any(|cell| cell.contains('\u{fffd}')))
    {
        roster.problems.push((garbled.row, Problem::Garbled));
        return Some(roster);
    }
    let columns = table::heading(&lines).map(|(at, columns)| {
        let titles = lines.drain(..=at).next_back().map(|it| it.cells);
        // A sheet that was printed, or joined from two, may repeat its heading row.
        lines.retain(|it| Some(&it.cells) != titles.as_ref());
        columns
    });
    if columns.is_none() {
        roster.skipped = list::keep_entrants(&mut lines);
    }
    if lines.len() > MOST_ROWS {
        return None;
    }

    let read_line = |line: &Line| match &columns {
        _ if line.is_multiline && line.cells.len() == 1 => Some(Err(Problem::OpenQuote)),
        Some(columns) => columns.read(line),
        None => Some(list::read(line)),
    };
    let mut seen = HashMap::new();
    for (row, read) in lines.iter().filter_map(|line| Some((line.row, read_line(line)?))) {
        let checked = read.and_then(|it| {
            let key = it.account.map_or_else(|| fold(&it.name), |account| format!("<@{account}>"));
            match seen.insert(key, row) {
                Some(earlier) => Err(Problem::Repeats(it.name, earlier)),
                None => Ok(it),
            }
        });
        match checked {
            Ok(newcomer) => roster.entrants.push((row, newcomer)),
            Err(problem) => roster.problems.push((row, problem)),
        }
    }
    Some(roster)
}
