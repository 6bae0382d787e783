//! A list of entrants, as a spreadsheet saves it or a person pastes it.

use std::{collections::HashMap, sync::LazyLock};

use regex_lite::Regex;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{Newcomer, Objection, crosstable::MOST_ENTRANTS};
use crate::ids::UserId;

/// A full event, and as many again on its waiting list.
pub(crate) const MOST_ROWS: usize = 2 * MOST_ENTRANTS;
pub(crate) const LONGEST_NAME: usize = 80;
/// Where several occur as often, the earlier is taken.
const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];

/// Words of a heading, in English and Malay, once folded.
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
const TITLES: [&str; 12] = [
    "roster",
    "list",
    "senarai",
    "tournament",
    "kejohanan",
    "pertandingan",
    "entrants",
    "players",
    "peserta",
    "pemain",
    "kelab",
    "club",
];

/// An entrant, or a row that cannot be one. Rows count from 1, as a spreadsheet shows them.
pub(crate) type Row = (usize, Result<Newcomer, Problem>);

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
    /// The same person is in this earlier row.
    Repeats(usize),
    /// The event cannot take them.
    Refused(Objection),
}

/// A name without what people vary when they type it: case, accents and spacing.
pub(crate) fn fold(text: &str) -> String {
    // Only Latin letters: in Tamil, the marks are the vowels.
    let is_accent = |c: &char| is_combining_mark(*c) && *c < '\u{370}';
    let plain: String = text.nfkd().filter(|c| !is_accent(c)).collect();
    plain.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A name as it is kept.
pub(crate) fn clean(text: &str) -> String {
    let is_unseen = |c: &char| {
        matches!(c, '\u{200b}' | '\u{feff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
            || (c.is_control() && !c.is_whitespace())
    };
    let seen: String = text.nfc().filter(|c| !is_unseen(c)).collect();
    seen.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `None` if it has more than [`MOST_ROWS`] entrants.
pub(crate) fn read(text: &str) -> Option<Vec<Row>> {
    let mut lines = cells(text);
    let columns = if let Some((at, columns)) = heading(&lines) {
        let titles = lines.drain(..=at).next_back().map(|it| it.cells);
        // A sheet that was printed, or joined from two, has its heading again.
        lines.retain(|it| Some(&it.cells) != titles.as_ref());
        Some(columns)
    } else {
        lines.drain(..title_length(&lines));
        if let [Line { row, cells, .. }] = &lines[..]
            && cells.iter().all(|it| it.is_empty() || is_wordy(it))
        {
            let each = cells.iter().filter(|it| !it.is_empty());
            lines = each
                .map(|it| Line { row: *row, cells: vec![it.clone()], runs_on: false })
                .collect();
        }
        None
    };

    let mut seen = HashMap::new();
    let read_line = |line: Line| {
        let newcomer = match &columns {
            _ if line.cells.iter().any(|it| it.contains('\u{fffd}')) => Err(Problem::Garbled),
            _ if line.runs_on && line.cells.len() == 1 => Err(Problem::OpenQuote),
            Some(columns) => columns.read(&line.cells),
            None => guess(&line.cells),
        };
        let checked = newcomer.and_then(|it| {
            let key = it.account.map_or_else(|| fold(&it.name), |account| format!("<@{account}>"));
            seen.insert(key, line.row).map_or(Ok(it), |earlier| Err(Problem::Repeats(earlier)))
        });
        (line.row, checked)
    };
    (lines.len() <= MOST_ROWS).then(|| lines.into_iter().map(read_line).collect())
}

/// A row with something in it.
struct Line {
    row: usize,
    cells: Vec<String>,
    /// Whether a cell has several lines.
    runs_on: bool,
}

fn cells(text: &str) -> Vec<Line> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let split_by = |separator| {
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).delimiter(separator);
        let (mut lines, mut within_cells) = (Vec::new(), 0);
        let (mut counted, mut breaks) = (0, 0);
        for record in reader.from_reader(text.as_bytes()).into_records().flatten() {
            // The reader's position is before any blank lines that it skipped.
            let start = record.position().and_then(|it| usize::try_from(it.byte()).ok());
            let start = start.unwrap_or(counted);
            let start = start + text[start..].bytes().take_while(|&it| it == b'\n').count();
            breaks += text[counted..start].matches('\n').count();
            counted = start;
            let own_breaks = record.as_slice().matches('\n').count();
            let cells = record.iter().map(clean).collect();
            lines.push(Line { row: 1 + breaks - within_cells, cells, runs_on: own_breaks > 0 });
            within_cells += own_breaks;
        }
        lines.retain(|it: &Line| it.cells.iter().any(|cell| !cell.is_empty()));
        // Excel's hint, which it does not show as a row.
        lines.retain(|it| it.cells[0].trim_end_matches([';', ',', '|']) != "sep=");
        lines
    };
    let fit = |lines: &Vec<Line>| match heading(lines) {
        Some((at, _)) => (true, lines[at].cells.len()),
        None => (false, lines.iter().filter(|it| it.cells.len() > 1).count()),
    };
    SEPARATORS.into_iter().rev().map(split_by).max_by_key(fit).unwrap_or_default()
}

struct Columns {
    /// The name, or its parts.
    name: Vec<usize>,
    rating: Option<usize>,
    account: Option<usize>,
}

/// The row of headings, among the first few.
fn heading(lines: &[Line]) -> Option<(usize, Columns)> {
    let headings = lines.iter().take(10).enumerate().filter_map(|(at, line)| {
        let words = |cell: &String| fold(&cell.replace(|c: char| !c.is_alphanumeric(), " "));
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
        let (rating, account) = (find(&|it| has(it, &RATED)), find(&|it| has(it, &["discord"])));
        Some((
            titles.iter().filter(|it| !it.is_empty()).count(),
            at,
            Columns { name, rating, account },
        ))
    });
    // A title can have such a word too, but it fills fewer cells.
    let best = headings.min_by_key(|&(width, at, _)| (std::cmp::Reverse(width), at));
    best.map(|(_, at, columns)| (at, columns))
}

/// How many rows at the top of a list without headings are its title.
fn title_length(lines: &[Line]) -> usize {
    let is_numbered = |line: &Line| NUMBERING.is_match(&format!("{} ", line.cells.join(" ")));
    let is_title = |line: &Line| {
        let (text, last) = (fold(&line.cells.join(" ")), &lines[lines.len() - 1]);
        let is_one_cell = line.cells.iter().filter(|it| !it.is_empty()).count() == 1;
        let says_so =
            text.trim_end().ends_with(':') || text.split(' ').any(|it| TITLES.contains(&it));
        is_one_cell && !is_numbered(line) && (says_so || is_numbered(last))
    };
    lines.iter().take(lines.len().saturating_sub(1)).take_while(|it| is_title(it)).count()
}

/// `1.`, `2)` or a bullet, before a name.
static NUMBERING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(\d{1,3}([.)]\s*|\s+(- )?)|[-*•] )").expect("a valid pattern"));

impl Columns {
    fn read(&self, cells: &[String]) -> Result<Newcomer, Problem> {
        let cell = |at: usize| cells.get(at).map_or("", String::as_str);
        let name: Vec<_> = self.name.iter().map(|&at| cell(at)).collect();
        newcomer(&name.join(" "), self.rating.map_or("", cell), self.account.map_or("", cell))
    }
}

/// Without headings: a name, perhaps with a number before it, and a rating or an id after.
fn guess(cells: &[String]) -> Result<Newcomer, Problem> {
    let mut names = cells.iter().enumerate().filter(|(_, it)| is_wordy(it));
    let (at, name) = names.next().ok_or(Problem::NoName)?;
    if names.next().is_some() {
        return Err(Problem::WhichIsTheName);
    }
    let after = |is_id| cells[at + 1..].iter().find(|it| !it.is_empty() && (it.len() > 9) == is_id);
    let [rating, account] = [false, true].map(|is_id| after(is_id).map_or("", String::as_str));
    newcomer(&NUMBERING.replace(name, ""), rating, account)
}

fn is_wordy(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

fn newcomer(name: &str, rating: &str, account: &str) -> Result<Newcomer, Problem> {
    // Our own export puts an apostrophe before a name that looks like a formula.
    let name =
        name.strip_prefix('\'').filter(|it| it.starts_with(['=', '+', '-', '@'])).unwrap_or(name);
    let name = match name.trim().chars().count() {
        0 => return Err(Problem::NoName),
        1..=LONGEST_NAME => name.trim().into(),
        _ => return Err(Problem::LongName),
    };
    let given = |cell: &&str| {
        !["", "-", "–", "—", "0", "n/a", "na", "none", "tiada"].contains(&&*fold(cell))
    };
    let rating = Some(rating)
        .filter(given)
        .map(|it| read_rating(it).ok_or_else(|| Problem::BadRating(it.into())));
    let account = Some(account).filter(given).map(|it| {
        let digits = it.trim_matches(['<', '@', '!', '>', '\'']);
        digits
            .parse()
            .ok()
            .filter(|&id| id > 0)
            .map(UserId)
            .ok_or_else(|| Problem::BadAccount(it.into()))
    });
    Ok(Newcomer {
        name,
        rating: rating.transpose()?,
        account: account.transpose()?,
        ..Newcomer::default()
    })
}

/// `1650`, `1,650`, `1.650,0` or `1650?`. No rating is as low as 1.65, so a mark before three
/// digits parts the thousands.
fn read_rating(text: &str) -> Option<u16> {
    static RATING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^\+?(?:(\d)[,.' ](\d{3})|(\d{1,4}))(?:[.,]\d+)?\??$").expect("a valid pattern")
    });
    let text = fold(text);
    let digits: String =
        RATING.captures(&text)?.iter().skip(1).flatten().map(|it| it.as_str()).collect();
    digits.parse().ok()
}
