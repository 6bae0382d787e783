//! A roster with no headings, such as a list that has gone round a chat.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{MOST_ROWS, Newcomer, Problem, fold, lines::Line, pattern, values::newcomer};

/// Words that mark a line as a title, in English and Malay.
const TITLES: &str = "roster list senarai tournament kejohanan pertandingan entrants players peserta pemain kelab club";
/// The fewest digits in a Discord id. A phone number has fewer.
const SHORTEST_ID: usize = 17;

/// `1.`, `2)` or a bullet, before a name.
static NUMBERING: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(\d{1,3}( ?[.)-]\s*|\s+)|[-*•] )"));
/// Numbering between names that are all on one line.
static INLINE_NUMBERING: LazyLock<Regex> = LazyLock::new(|| pattern(r"\s+(\d{1,3}[.)]\s*|[-*•] )"));
/// Ticks, and phone numbers, which must not be made public as part of a name.
static TICKS_AND_PHONES: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"[-(\s]*\+?\d[\d -]{7,}\d\)?|[✅☑✔\u{fe0f}]"));

/// Removes the lines that are not entrants, and returns their row numbers. If a single line is left
/// and it holds several names, it is split into one line for each.
pub(super) fn keep_entrants(lines: &mut Vec<Line>) -> Vec<usize> {
    let is_numbered = |line: &Line| NUMBERING.is_match(&line.cells.join(" "));
    let is_title = |line: &&Line| {
        let text = fold(&line.cells.join(" "));
        let says_so = text.ends_with(':')
            || text.split(' ').any(|word| TITLES.split(' ').any(|it| it == word));
        line.filled().count() == 1 && says_so
    };
    let skipped: Vec<_> = if lines.iter().filter(|it| is_numbered(it)).count() >= 2 {
        lines.iter().filter(|it| !is_numbered(it)).map(|it| it.row).collect()
    } else {
        let all_but_last = lines.iter().take(lines.len().saturating_sub(1));
        all_but_last.take_while(is_title).map(|it| it.row).collect()
    };
    lines.retain(|it| skipped.binary_search(&it.row).is_err());

    if let [only] = &lines[..]
        && !only.is_multiline
        && !only.filled().any(is_number)
    {
        let names: Vec<_> = match &only.cells[..] {
            [text] if is_numbered(only) => INLINE_NUMBERING.split(text).collect(),
            _ => only.filled().collect(),
        };
        let own_line =
            |name: &str| Line { row: only.row, cells: vec![name.into()], is_multiline: false };
        let names = names.into_iter().filter(|it| !it.is_empty());
        *lines = names.take(MOST_ROWS + 1).map(own_line).collect();
    }
    skipped
}

/// Reads a name, which may have a number before it and a rating or an id after it.
pub(super) fn read(line: &Line) -> Result<Newcomer, Problem> {
    let mut cells = line.filled().skip_while(|it| is_number(it));
    let name = cells.next().ok_or(Problem::NoName)?;
    let numbers: Vec<_> = cells.collect();
    if !numbers.iter().all(|it| is_number(it)) {
        return Err(Problem::WhichIsTheName);
    }
    let with = |fits: fn(usize) -> bool| {
        let found = numbers.iter().find(|it| fits(it.matches(char::is_numeric).count()));
        found.copied().unwrap_or_default()
    };
    newcomer(&bare_name(name), with(|digits| digits < 7), with(|digits| digits >= SHORTEST_ID))
}

pub(super) fn bare_name(written: &str) -> String {
    TICKS_AND_PHONES.replace_all(&NUMBERING.replace(written, ""), "").into_owned()
}

fn is_number(cell: &str) -> bool {
    cell.chars().all(|it| it.is_ascii() && !it.is_alphabetic())
}
