//! Cuts a roster into rows and cells, by whichever separator fits it best.

use std::ops::RangeInclusive;

use super::{MOST_ROWS, Unreadable, clean, table};

/// If several fit equally well, the earliest in this list is used.
const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];

/// Reading stops at these limits, which bound its memory. They leave room for titles and chatter
/// between the entrants, and for a hundred columns.
pub(super) const MOST_LINES: usize = 4 * MOST_ROWS;
pub(super) const MOST_CELLS: usize = 128 * MOST_ROWS;

/// A line with more cells than this is not a heading.
pub(super) const MOST_COLUMNS: usize = 256;
/// In characters. This is far more than a name can have, even with a remark and a phone number.
pub(super) const LONGEST_CELL: usize = 200;

pub(super) struct Sheet {
    /// `None` for a text file.
    pub name: Option<String>,
    pub lines: Vec<Line>,
    /// The column and the rows of each cell that is merged downward.
    pub merged: Vec<(usize, RangeInclusive<usize>)>,
}

impl Sheet {
    /// A line's cell or, if that is part of a merged cell, the text of the whole.
    pub(super) fn merged_cell<'a>(&'a self, line: &'a Line, column: usize) -> &'a str {
        let merge = self.merged.iter().find(|it| it.0 == column && it.1.contains(&line.row));
        let top = merge
            .and_then(|(_, rows)| self.lines.binary_search_by_key(rows.start(), |it| it.row).ok());
        top.map_or(line, |at| &self.lines[at]).cell(column)
    }
}

/// A row that is not blank.
pub(super) struct Line {
    pub row: usize,
    pub cells: Vec<String>,
    /// Whether a cell has several lines.
    pub is_multiline: bool,
}

impl Line {
    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|it| !it.is_empty())
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn text(&self) -> String {
        self.filled().collect::<Vec<_>>().join(", ")
    }

    /// False for a list number with no name, Excel's `sep=` line and a code block's fence.
    pub(super) fn has_content(&self) -> bool {
        let first = self.cell(0);
        let is_numbering = first.chars().count() < 5
            && first.chars().all(|it| it == '、' || (it.is_ascii() && !it.is_alphabetic()));
        self.filled().count() > usize::from(is_numbering && !first.is_empty())
            && !["sep=", "```"].iter().any(|it| first.starts_with(it))
    }
}

pub(super) fn read(text: &str) -> Result<Sheet, Unreadable> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('，', ",");
    if let Some(at) = text.find(['\u{fffd}', '\0']) {
        return Err(Unreadable::Garbled(1 + text[..at].matches('\n').count()));
    }
    let split_by = |separator| {
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).delimiter(separator);
        let mut lines = Vec::new();
        let mut within_cells = 0;
        let mut counted = 0;
        let mut breaks = 0;
        let mut cells_kept = 0;
        for record in reader.from_reader(text.as_bytes()).into_records().flatten() {
            // The reader's position is before any blank lines that it skipped.
            let start = record.position().and_then(|it| usize::try_from(it.byte()).ok());
            let start = start.unwrap_or(counted);
            let start = start + text[start..].bytes().take_while(|&it| it == b'\n').count();
            breaks += text[counted..start].matches('\n').count();
            counted = start;
            let own_breaks = record.as_slice().matches('\n').count();
            if record.len() > MOST_LINES {
                return None;
            }
            let cells = record.iter().map(clean).collect();
            let line = Line { row: 1 + breaks - within_cells, cells, is_multiline: own_breaks > 0 };
            within_cells += own_breaks;
            if line.has_content() {
                cells_kept += line.cells.len();
                lines.push(line);
            }
            if lines.len() > MOST_LINES || cells_kept > MOST_CELLS {
                return None;
            }
        }
        Some(lines)
    };
    let fit = |lines: &Vec<Line>| match table::heading(lines) {
        Some(at) => (true, lines[at].cells.len()),
        None => (false, lines.iter().filter(|it| it.cells.len() > 1).count()),
    };
    let splits: Option<Vec<_>> = SEPARATORS.into_iter().rev().map(split_by).collect();
    let lines = splits.and_then(|it| it.into_iter().max_by_key(fit));
    Ok(Sheet { name: None, lines: lines.ok_or(Unreadable::TooLong)?, merged: Vec::new() })
}
