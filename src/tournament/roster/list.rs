//! A roster with no headings, such as a list that has gone round a chat.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::lines::{Line, Sheet};
use super::values::Cells;
use super::words::{self, has, is, plain};
use super::{Likelihood, Problem, Roster, Source, pattern};

/// The fewest digits in a Discord id. A phone number has fewer.
const SHORTEST_ID: usize = 17;
/// How many of a line's cells are offered as the names.
const MOST_CELLS: usize = 3;

/// `1.`, `(2)`, `3、`, a bare number or a bullet, before a name.
static NUMBERING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:[(（]?(\d{1,4})(?: ?([.)）、．:-]|\u{fe0f}?\u{20e3})\s*|\s+)|[-*•] )")
});
/// Numbering between names that are all on one line.
static INLINE_NUMBERING: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:^|\s+)(?:\d{1,3}[.)、]\s*|[-*•] )"));

/// A name without the chat's bold, and without a list number that is plainly one.
static BARE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:\d{1,3}[.)] )?(?:\*+([^*]+)\*+|(.*))$"));
static STRUCK_OUT: LazyLock<Regex> = LazyLock::new(|| pattern(r"^~+[^~]+~"));

/// Where a line has its name, among its cells that have text.
#[derive(Clone, Copy)]
pub(super) enum Names {
    /// The only cell.
    Only,
    /// The cell with this index. The next, or else the one before, is the club.
    Cell(usize),
    WholeLine,
    EveryCell,
}

pub(super) struct Numbering<'a> {
    /// `None` for a bullet.
    number: Option<usize>,
    /// False for a bare number, which may be part of a name.
    pub is_marked: bool,
    pub rest: &'a str,
}

/// A line that is taken for an entrant, without its numbering.
struct Item<'a> {
    line: &'a Line,
    cells: Vec<&'a str>,
    section: Option<String>,
}

struct List<'a> {
    items: Vec<Item<'a>>,
    skipped: Vec<&'a Line>,
    is_numbered: bool,
    has_heading: bool,
}

pub(super) fn number_of(text: &str) -> Option<Numbering<'_>> {
    let found = NUMBERING.captures(text)?;
    // A time or a date, such as 8.30 or 16-1-2027.
    if found[0].ends_with(['.', ':', '-']) && text[found[0].len()..].starts_with(char::is_numeric) {
        return None;
    }
    let number = found.get(1).and_then(|it| it.as_str().parse().ok());
    Some(Numbering {
        number,
        is_marked: number.is_none() || found.get(2).is_some(),
        rest: &text[found[0].len()..],
    })
}

pub(super) fn choices(sheet: &Sheet) -> Vec<(Names, Likelihood)> {
    let list = List::of(sheet);
    let wide: Vec<_> = list.items.iter().filter(|it| it.texts().len() > 1).collect();
    let Some(widest) = wide.iter().map(|it| it.texts().len()).max() else {
        // In a workbook, a sheet of notes looks like a list too.
        let likelihood = if list.has_heading { Likelihood::Likely } else { Likelihood::Slight };
        return vec![(Names::Only, likelihood)];
    };
    let has_place = |at: usize| {
        2 * wide.iter().filter(|it| has(&plain(it.texts()[at]), words::PLACES)).count()
            >= wide.len()
    };
    let is_one_line = list.items.len() == 1 && !list.has_heading && !list.is_numbered;
    let guess = match () {
        () if is_one_line && wide[0].texts().len() == wide[0].cells.len() => Some(MOST_CELLS + 1),
        () if has_place(1) || list.is_numbered && !has_place(0) => Some(0),
        () if has_place(0) => Some(1),
        () if list.has_heading => Some(if sheet.name.is_none() { MOST_CELLS } else { 0 }),
        () => None,
    };
    let all =
        (0..MOST_CELLS).map(Names::Cell).chain([Names::WholeLine, Names::EveryCell]).enumerate();
    let possible = all.filter(|(_, it)| !matches!(it, Names::Cell(at) if *at >= widest));
    possible
        .map(|(at, it)| {
            (it, if guess == Some(at) { Likelihood::Likely } else { Likelihood::Slight })
        })
        .collect()
}

impl Names {
    pub(super) fn source(self) -> Source {
        match self {
            Self::Only => Source::Lines,
            Self::Cell(at) => Source::Cell(at + 1),
            Self::WholeLine => Source::WholeLine,
            Self::EveryCell => Source::EveryCell,
        }
    }

    pub(super) fn read(self, sheet: &Sheet) -> Roster {
        let List { items, skipped, .. } = List::of(sheet);
        let skipped = skipped.into_iter().map(|it| (it.row, it.text())).collect();
        let mut roster = Roster { skipped, ..Roster::default() };
        for item in items {
            let row = item.line.row;
            let texts = item.texts();
            let number = |fits: fn(usize) -> bool| {
                let mut numbers =
                    item.cells.iter().skip_while(|it| is_number(it)).filter(|it| is_number(it));
                numbers
                    .find(|it| fits(it.matches(char::is_numeric).count()))
                    .copied()
                    .unwrap_or_default()
            };
            let cells = |name, club| Cells {
                name: bare(name),
                club,
                rating: number(|digits| digits < 7),
                account: number(|digits| digits >= SHORTEST_ID),
                section: item.section.clone(),
            };
            let whole = texts.join(", ");
            match self {
                _ if item.line.is_multiline && sheet.name.is_none() && texts.len() == 1 => {
                    roster.problems.push((row, Problem::OpenQuote));
                }
                _ if STRUCK_OUT.is_match(&whole) => roster.skipped.push((row, whole.clone())),
                Self::Only | Self::WholeLine => cells(&whole, "").add_to(&mut roster, row),
                Self::EveryCell => {
                    for name in &texts {
                        Cells {
                            name: bare(name),
                            section: item.section.clone(),
                            ..Cells::default()
                        }
                        .add_to(&mut roster, row);
                    }
                }
                Self::Cell(at) => {
                    let mut others = texts.clone();
                    let name = if at < others.len() { others.remove(at) } else { "" };
                    let club = if others.is_empty() {
                        ""
                    } else {
                        others.remove(at.min(others.len() - 1))
                    };
                    roster.left_out.extend(others.into_iter().map(|it| (row, it.into())));
                    cells(name, club).add_to(&mut roster, row);
                }
            }
        }
        roster
    }
}

impl<'a> Item<'a> {
    fn texts(&self) -> Vec<&'a str> {
        self.cells.iter().copied().filter(|it| !is_number(it)).collect()
    }
}

impl<'a> List<'a> {
    fn of(sheet: &'a Sheet) -> Self {
        // The only numbered list is of players, whatever stands above it.
        Some(Self::read(sheet, true))
            .filter(|it| !it.items.is_empty())
            .unwrap_or_else(|| Self::read(sheet, false))
    }

    fn read(sheet: &'a Sheet, heeds_titles: bool) -> Self {
        let lines = &sheet.lines;
        let first_cell = |line: &'a Line| line.filled().next().unwrap_or_default();
        let numbers = numbering(lines.iter().map(first_cell));
        let count = numbers.iter().flatten().count();
        let is_numbered = count >= 2
            || (count == 1 && numbers.last().is_some_and(Option::is_some) && lines.len() <= 2);
        let mut list =
            Self { items: Vec::new(), skipped: Vec::new(), is_numbered, has_heading: false };

        let mut section = None;
        let mut is_of_players = true;
        let mut last_title = None;
        let mut last_number = None;
        for (at, (line, number)) in lines.iter().zip(numbers).enumerate() {
            let text = plain(&line.text());
            let number = number.filter(|_| is_numbered);
            let may_be_a_title = number.is_none() && line.filled().count() == 1;
            let is_heading = may_be_a_title
                && has(&text, words::NAMES)
                && text.split(' ').all(|it| is(it, words::NAMES) || is(it, words::FILLERS));
            let new_section = words::section(first_cell(line)).filter(|_| may_be_a_title);
            let is_at_the_top = list.items.is_empty() && at + 1 < lines.len();
            let says_so = first_cell(line).ends_with([':', '：'])
                || is_at_the_top && has(&text, words::TITLES);
            let is_title =
                is_heading || new_section.is_some() || may_be_a_title && (says_so || is_numbered);

            if let Some(Numbering { number, .. }) = number {
                let goes_on = number.is_some() && number == last_number.map(|it| it + 1);
                if let Some(title) = last_title.take().filter(|_| heeds_titles && !goes_on) {
                    is_of_players = !is_of_something_else(title);
                }
                last_number = number;
            } else if is_title {
                last_title = Some(line);
            }
            list.has_heading |= is_heading;
            section = new_section.or(section);
            if is_heading {
                continue;
            }
            if is_title
                || !is_of_players
                || (is_numbered && number.is_none())
                || words::is_total(first_cell(line))
                || line.filled().all(is_number)
            {
                list.skipped.push(line);
                continue;
            }
            let mut cells: Vec<_> = line.filled().collect();
            cells[0] = number.map_or(cells[0], |it| it.rest);
            // Several names can be on one line, each with its number, or parted by the Chinese comma.
            let parts: Vec<_> = match cells[..] {
                [only] if is_numbered && lines.len() == 1 => INLINE_NUMBERING.split(only).collect(),
                [only] => only.split('、').collect(),
                _ => Vec::new(),
            };
            let all = if parts.len() > 1 {
                parts.into_iter().map(|it| vec![it]).collect()
            } else {
                vec![cells]
            };
            list.items.extend(all.into_iter().filter(|it| it != &[""]).map(|cells| Item {
                line,
                cells,
                section: section.clone(),
            }));
        }
        list
    }
}

/// The numbering of each line. A bare number counts only if it carries on a count, since a name
/// can begin with one.
fn numbering<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Option<Numbering<'a>>> {
    let mut last = 0;
    let counted = |text| {
        let found = number_of(text)
            .filter(|it| it.is_marked || it.number == Some(last + 1) || it.number == Some(1))?;
        last = found.number.unwrap_or(last);
        Some(found)
    };
    lines.map(counted).collect()
}

/// Whether a title is that of a list of conditions, prizes, or people who do not play.
fn is_of_something_else(title: &Line) -> bool {
    let text = plain(&title.text());
    let begins_so = text.split(' ').next().is_some_and(|it| is(it, words::CONDITIONS));
    begins_so
        || has(&text, words::WITHDRAWN)
        || (has(&text, words::CONDITIONS) && !has(&text, words::NAMES))
}

fn bare(name: &str) -> &str {
    BARE.captures(name).and_then(|it| it.get(1).or(it.get(2))).map_or(name, |it| it.as_str())
}

fn is_number(cell: &str) -> bool {
    cell.chars().all(|it| it.is_ascii() && !it.is_alphabetic())
}
