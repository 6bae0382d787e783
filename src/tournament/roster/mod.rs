//! A list of entrants, as a spreadsheet saves it or a person pastes it.
//!
//! No set of guesses covers every list. So this gives each way in which a file could be read, the
//! likeliest first, and the organiser is shown which was taken and can choose another.

mod lines;
mod list;
mod table;
mod values;
mod words;
mod workbook;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use regex_lite::Regex;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use self::lines::Sheet;
use super::{Newcomer, Objection, crosstable::MOST_ENTRANTS};
use crate::text::visible;

pub(crate) use self::workbook::MOST_UNPACKED_MIB;

/// Enough for a full event and a waiting list of the same size.
pub(crate) const MOST_ROWS: usize = 2 * MOST_ENTRANTS;
pub(crate) const LONGEST_NAME: usize = 80;
/// As many as can be offered in one message.
const MOST_READINGS: usize = 10;

/// Rows count from 1, as a spreadsheet shows them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Roster {
    pub entrants: Vec<(usize, Newcomer)>,
    pub problems: Vec<(usize, Problem)>,
    /// The rows that were taken for a title, a total or chatter, with their text.
    pub skipped: Vec<(usize, String)>,
    /// What was left out of a row that has an entrant: a remark, or a cell that had no meaning.
    pub left_out: Vec<(usize, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    NoName,
    LongName,
    /// The row has more cells than the heading, so they may not be in their columns.
    ExtraCells,
    OpenQuote,
    BadRating(String),
    BadAccount(String),
    /// The name, and the earlier row that already has it.
    Repeats(String, usize),
    /// The event cannot take them.
    Refused(Objection),
}

/// Why a whole file is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    /// Text that is not UTF-8, from this row on.
    Garbled(usize),
    TooLong,
    /// A workbook that unpacks to too much, or whose cells lie too far apart.
    HugeWorkbook,
    BadWorkbook,
    /// Excel's format from before 2007, which a workbook with a password has too.
    OldWorkbook,
}

/// One way to read a file: a sheet, and where in it the names are.
#[derive(Clone)]
pub(crate) struct Reading {
    sheet: Arc<Sheet>,
    shape: Shape,
    likelihood: Likelihood,
}

#[derive(Clone)]
enum Shape {
    Table(table::Columns),
    List(list::Names),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likelihood {
    Slight,
    Possible,
    Likely,
}

/// Where a reading finds its names.
pub(crate) enum Source {
    Headings(String),
    /// A list with one name on each line.
    Lines,
    /// In a list with no heading, the cell with this number among those that have text, from 1.
    Cell(usize),
    WholeLine,
    EveryCell,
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

/// The readings of a workbook or a text file, the likeliest first.
pub(crate) fn read_file(bytes: &[u8]) -> Result<Vec<Reading>, Unreadable> {
    match bytes {
        [b'P', b'K', 3, 4, ..] => Ok(readings(workbook::read(bytes)?)),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(Unreadable::OldWorkbook),
        _ => read(&encoding_rs::UTF_8.decode(bytes).0),
    }
}

pub(crate) fn read(text: &str) -> Result<Vec<Reading>, Unreadable> {
    lines::read(text).map(|sheet| readings(vec![sheet]))
}

fn readings(sheets: Vec<Sheet>) -> Vec<Reading> {
    let mut all = Vec::new();
    for sheet in sheets.into_iter().filter(|it| !it.lines.is_empty()).map(Arc::new) {
        let shapes: Vec<_> = match table::choices(&sheet.lines) {
            Some(tables) => tables.into_iter().map(|(it, how)| (Shape::Table(it), how)).collect(),
            None => {
                list::choices(&sheet).into_iter().map(|(it, how)| (Shape::List(it), how)).collect()
            }
        };
        all.extend(shapes.into_iter().map(|(shape, likelihood)| Reading {
            sheet: Arc::clone(&sheet),
            shape,
            likelihood,
        }));
    }
    all.sort_by_key(|it| Reverse(it.likelihood));
    all.truncate(MOST_READINGS);
    all
}

/// Whether the organiser has to choose: no heading plainly says that it is of players, or two readings are as
/// likely as each other.
pub(crate) fn is_doubtful(readings: &[Reading]) -> bool {
    match readings {
        [Reading { shape: Shape::Table(_), likelihood, .. }, ..]
            if *likelihood != Likelihood::Likely =>
        {
            true
        }
        [first, second, ..] => first.likelihood == second.likelihood,
        _ => false,
    }
}

impl Reading {
    /// `None` for a text file.
    pub(crate) fn sheet_name(&self) -> Option<&str> {
        self.sheet.name.as_deref()
    }

    pub(crate) fn source(&self) -> Source {
        match &self.shape {
            Shape::Table(columns) => Source::Headings(columns.title.clone()),
            Shape::List(names) => names.source(),
        }
    }

    pub(crate) fn roster(&self) -> Roster {
        let mut roster = match &self.shape {
            Shape::Table(columns) => columns.read(&self.sheet),
            Shape::List(names) => names.read(&self.sheet),
        };
        let mut seen = HashMap::new();
        for (row, it) in &roster.entrants {
            let key = it.account.map_or_else(|| fold(&it.name), |account| format!("<@{account}>"));
            let earlier = seen.insert(key, *row);
            roster
                .problems
                .extend(earlier.map(|earlier| (*row, Problem::Repeats(it.name.clone(), earlier))));
        }
        roster.problems.sort_by_key(|it| it.0);
        roster
    }
}

impl Roster {
    /// Whether it has more names than an event can take.
    pub(crate) fn is_too_long(&self) -> bool {
        self.entrants.len() + self.problems.len() > 2 * MOST_ROWS || self.entrants.len() > MOST_ROWS
    }

    fn add(&mut self, row: usize, read: Result<Newcomer, Problem>) {
        match read {
            Ok(newcomer) => self.entrants.push((row, newcomer)),
            Err(problem) => self.problems.push((row, problem)),
        }
    }
}
