//! A roster with a row of headings.

use std::cmp::Reverse;

use super::{Newcomer, Problem, fold, lines::Line, list, values::newcomer};

/// Words that identify a column, in English and Malay, as [`fold`] writes them.
const NAMES: [&str; 9] =
    ["name", "names", "nama", "player", "players", "pemain", "entrant", "peserta", "participant"];
const GIVEN: [&str; 5] = ["first name", "firstname", "given name", "forename", "nama pertama"];
const FAMILY: [&str; 6] =
    ["last name", "lastname", "surname", "family name", "nama akhir", "nama keluarga"];
const NOT_NAMES: [&str; 12] = [
    "club", "kelab", "team", "pasukan", "school", "sekolah", "no", "id", "number", "nombor",
    "user", "discord",
];
const RATED: [&str; 4] = ["rating", "elo", "rtg", "penarafan"];
const TOTALS: [&str; 4] = ["total", "totals", "jumlah", "jumlah peserta"];

pub(super) struct Columns {
    /// The column of the whole name, or those of the given name and the family name.
    name: Vec<usize>,
    rating: Option<usize>,
    account: Option<usize>,
}

/// Finds the heading row among the first ten lines, and returns its index and columns.
pub(super) fn heading(lines: &[Line]) -> Option<(usize, Columns)> {
    let headings = lines.iter().take(10).enumerate().filter_map(|(at, line)| {
        let words = |cell: &String| {
            // Ignore an explanation in brackets, which headings from online forms often have.
            let title = cell.split('(').next().unwrap_or_default();
            fold(&title.replace(|c: char| !c.is_alphanumeric(), " "))
        };
        let titles: Vec<_> = line.cells.iter().map(words).collect();
        let has = |title: &str, any: &[&str]| title.split(' ').any(|it| any.contains(&it));
        let find = |test: &dyn Fn(&str) -> bool| titles.iter().position(|it| test(it));
        let parts = find(&|it| GIVEN.contains(&it)).zip(find(&|it| FAMILY.contains(&it)));
        let is_name = |it: &str| {
            let is_plain = |word| NAMES.contains(&word) || ["full", "penuh", "s"].contains(&word);
            let is_only = if titles.len() == 1 {
                it.split(' ').all(is_plain)
            } else {
                it.split(' ').count() <= 4
            };
            let is_other = has(it, &NOT_NAMES) || has(it, &RATED) || it.contains(char::is_numeric);
            is_only && !is_other && has(it, &NAMES)
        };
        let whole = find(&|it| NAMES.contains(&it)).or_else(|| find(&is_name));
        let name = parts.map(|(given, family)| vec![given, family]).or(whole.map(|it| vec![it]))?;
        let rating = find(&|it| has(it, &RATED));
        let account = find(&|it| has(it, &["discord"]));
        let width = titles.iter().filter(|it| !it.is_empty()).count();
        Some((width, at, Columns { name, rating, account }))
    });
    // A title row can contain a heading word too, so prefer the row with the most cells.
    let best = headings.min_by_key(|&(width, at, _)| (Reverse(width), at));
    best.map(|(_, at, columns)| (at, columns))
}

impl Columns {
    /// `None` for a row that sums up the others.
    pub(super) fn read(&self, line: &Line) -> Option<Result<Newcomer, Problem>> {
        let cell = |at: usize| line.cells.get(at).map_or("", String::as_str);
        let name = self.name.iter().map(|&at| cell(at)).collect::<Vec<_>>().join(" ");
        let first = line.filled().next().map(|it| fold(it.trim_end_matches(':')));
        if first.is_some_and(|it| TOTALS.contains(&it.as_str())) {
            return None;
        }
        let name = list::bare_name(&name);
        Some(newcomer(&name, self.rating.map_or("", cell), self.account.map_or("", cell)))
    }
}
