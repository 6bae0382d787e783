//! A roster with a row of headings.

use std::cmp::Reverse;

use super::lines::{Line, MOST_COLUMNS, Sheet};
use super::values::Cells;
use super::words::{self, has, is, plain};
use super::{Likelihood, Problem, Roster, fold, list};

/// The heading is looked for among this many lines.
const TOP: usize = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Name,
    /// A name with other words, which may be a manager's or a parent's.
    SomeName,
    Given,
    Family,
    Club,
    Section,
    /// A player's place in the order of their team.
    Board,
    Rating,
    Account,
    Other,
    Unknown,
    Untitled,
}

#[derive(Clone)]
pub(super) struct Columns {
    /// The headings of the names, as they are written.
    pub title: String,
    /// The index of the heading among the lines.
    heading: usize,
    kinds: Vec<Kind>,
    /// For each name in a row, its column, or those of its given name and its family name.
    names: Vec<Vec<usize>>,
    /// Whether the names of a row belong together, as a team's do. Otherwise they are in blocks
    /// that stand side by side.
    is_by_row: bool,
}

fn unnumbered(heading: &str) -> String {
    plain(heading).trim_end_matches(|c: char| c.is_numeric() || c == ' ').into()
}

fn number_in(text: &str) -> Option<u16> {
    text.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok()
}

fn kind(heading: &str) -> Kind {
    // Online forms add an explanation in brackets.
    let text = &unnumbered(heading.split('(').next().unwrap_or_default());
    let is_short = text.split(' ').count() <= 4 && !text.contains(char::is_numeric);
    let is_plain = text.split(' ').all(|it| is(it, words::NAMES) || is(it, words::FILLERS));
    match () {
        () if heading.is_empty() => Kind::Untitled,
        () if !is_short => Kind::Unknown,
        () if is(text, words::GIVEN) => Kind::Given,
        () if is(text, words::FAMILY) => Kind::Family,
        () if is(text, words::BOARDS) && *text == plain(heading) => Kind::Board,
        () if has(text, "discord") => Kind::Account,
        () if has(text, words::RATINGS) => Kind::Rating,
        // Such as "Nama seperti dalam IC".
        () if has(text, words::OTHERS)
            && ["nama ", "name "].iter().any(|it| text.starts_with(it)) =>
        {
            Kind::SomeName
        }
        () if has(text, words::OTHERS) => Kind::Other,
        () if has(text, words::CLUBS) => Kind::Club,
        () if has(text, words::SECTIONS) => Kind::Section,
        () if is_plain && (has(text, words::NAMES) || has(text, words::RESERVES)) => Kind::Name,
        () if has(text, words::NAMES) => Kind::SomeName,
        () => Kind::Unknown,
    }
}

/// The index of the line of headings. A single heading over names makes a list, not a table.
pub(super) fn heading(lines: &[Line]) -> Option<usize> {
    let score = |(at, line): (usize, &Line)| {
        let kinds: Vec<_> = line.filled().map(kind).collect();
        let has_name =
            kinds.iter().any(|it| matches!(it, Kind::Name | Kind::SomeName | Kind::Given));
        // A name or a club's may have such a word in it, but is never that word alone.
        let is_exact = |cell: &str| {
            [words::RATINGS, words::OTHERS, words::CLUBS].iter().any(|it| is(&plain(cell), it))
        };
        let is_heading =
            if has_name { kinds.len() > 1 } else { line.filled().any(is_exact) && at == 0 };
        let known = kinds.iter().filter(|&&it| it != Kind::Unknown).count();
        let has_number = line.filled().any(|it| it.parse::<u16>().is_ok());
        let is_a_row = has_number && known < 2 || list::number_of(line.cell(0)).is_some();
        // With nothing under it, "Player 1, Player 2" is a list of names.
        let is_a_row = is_a_row
            || (at + 1 == lines.len() && line.filled().all(|it| it.ends_with(char::is_numeric)));
        // A title can have such words too, so the line with the most of them is taken.
        (is_heading && !is_a_row).then_some((Reverse(known), at))
    };
    lines
        .iter()
        .take(TOP)
        .enumerate()
        .filter(|it| it.1.cells.len() <= MOST_COLUMNS)
        .filter_map(score)
        .min()
        .map(|(_, at)| at)
}

/// Each column, or set of columns, that could hold the names. `None` if there is no heading.
pub(super) fn choices(lines: &[Line]) -> Option<Vec<(Columns, Likelihood)>> {
    let heading = heading(lines)?;
    let titles = &lines[heading].cells;
    let kinds: Vec<_> = titles.iter().map(|it| kind(it)).collect();
    let find = |wanted| kinds.iter().position(|&it| it == wanted);
    let mut sets: Vec<(Vec<Vec<usize>>, Likelihood)> = Vec::new();
    let parts = find(Kind::Given).zip(find(Kind::Family));
    sets.extend(parts.map(|(given, family)| (vec![vec![given, family]], Likelihood::Likely)));

    let has_text = |column: usize| {
        let is_text = |cell: &str| {
            cell.contains(char::is_alphabetic) || (kinds[column] == Kind::Name && !cell.is_empty())
        };
        lines[heading + 1..].iter().any(|it| is_text(it.cell(column)))
    };
    let is_reserve = |column: usize| has(&plain(&titles[column]), words::RESERVES);
    for column in (0..kinds.len()).filter(|&it| has_text(it)) {
        let likelihood = match kinds[column] {
            Kind::Name => Likelihood::Likely,
            Kind::SomeName | Kind::Given | Kind::Family => Likelihood::Possible,
            Kind::Rating | Kind::Account => continue,
            _ => Likelihood::Slight,
        };
        let is_alike = |first: usize| {
            kinds[first] == Kind::Name
                && (unnumbered(&titles[first]) == unnumbered(&titles[column]) || is_reserve(column))
        };
        match sets.iter_mut().find(|(set, _)| kinds[column] == Kind::Name && is_alike(set[0][0])) {
            Some((set, _)) => set.push(vec![column]),
            None => sets.push((vec![vec![column]], likelihood)),
        }
    }

    let columns = |(mut names, likelihood): (Vec<Vec<usize>>, _)| {
        // A team's order goes by its headings, wherever the columns stand.
        if kinds.iter().filter(|&&it| it == Kind::Club).count() == 1 {
            names.sort_by_key(|it| (is_reserve(it[0]), number_in(&titles[it[0]])));
        }
        let title = |&column: &usize| {
            Some(titles[column].clone())
                .filter(|it| !it.is_empty())
                .unwrap_or(format!("#{}", column + 1))
        };
        let mut written: Vec<_> = names.iter().flatten().map(title).collect();
        written.dedup();
        let is_by_row = written.len() > 1;
        (
            Columns { title: written.join(", "), heading, kinds: kinds.clone(), names, is_by_row },
            likelihood,
        )
    };
    Some(sets.into_iter().map(columns).collect())
}

impl Columns {
    pub(super) fn read(&self, sheet: &Sheet) -> Roster {
        let titles = &sheet.lines[self.heading].cells;
        // A sheet that was printed, or joined from two, may repeat its heading.
        let body: Vec<_> =
            sheet.lines[self.heading + 1..].iter().filter(|it| it.cells != *titles).collect();
        let numbered = body
            .iter()
            .filter(|it| list::number_of(it.cell(self.names[0][0])).is_some_and(|it| it.is_marked));
        let is_numbered = 2 * numbered.count() > body.len();

        let counted = body.iter().filter(|it| it.cell(0).starts_with(char::is_numeric)).count();
        let is_counted = 2 * counted >= body.len() && self.names[0][0] > 0;

        let skipped = sheet.lines[..self.heading].iter().map(|it| (it.row, it.text())).collect();
        let mut roster = Roster { skipped, ..Roster::default() };
        let mut blocks = vec![Vec::new(); self.names.len()];
        let mut section = None;
        for line in body {
            let title = self.section_in(line);
            // Among rows with numbers, a cell on its own is a subheading or a signature.
            let is_stray = is_counted && line.cell(0).is_empty() && line.filled().count() == 1;
            if title.is_some() || is_stray || self.is_nobody(line, sheet) {
                section = title.or(section);
                roster.skipped.push((line.row, line.text()));
            } else if let Some(problem) = self.problem_with(line, sheet) {
                roster.problems.push((line.row, problem));
            } else {
                roster.left_out.extend(self.untitled_cells(line).map(|it| (line.row, it.into())));
                for at in 0..self.names.len() {
                    blocks[if self.is_by_row { 0 } else { at }].push((line, at, section.clone()));
                }
            }
        }
        let mut entries = blocks.concat();
        if let Some(column) = self.beside(0, Kind::Board) {
            entries.sort_by_key(|it| number_in(it.0.cell(column)).unwrap_or(u16::MAX));
        }
        for (line, at, section) in entries {
            let name = self.name_in(line, at);
            let name =
                list::number_of(&name).filter(|_| is_numbered).map_or(&name[..], |it| it.rest);
            if !["", "-", "–", "tiada", "nil", "none", "n/a"].contains(&fold(name).as_str()) {
                let cell = |kind| self.beside(at, kind).map_or("", |it| line.cell(it));
                // A school's name is often merged over the rows of its pupils.
                let shared =
                    |kind| self.beside(at, kind).map_or("", |it| sheet.merged_cell(line, it));
                let written = Some(shared(Kind::Section)).filter(|it| !it.is_empty());
                let section = written.map(|it| words::section(it).unwrap_or(it.into())).or(section);
                let cells = Cells {
                    name,
                    rating: cell(Kind::Rating),
                    account: cell(Kind::Account),
                    club: shared(Kind::Club),
                    section,
                };
                cells.add_to(&mut roster, line.row);
            }
        }
        roster
    }

    /// The section that a row is the title of.
    fn section_in(&self, line: &Line) -> Option<String> {
        words::section(&if line.filled().count() == 1 {
            line.text()
        } else {
            self.name_in(line, 0)
        })
    }

    /// Whether a row is a total, the heading again, or someone who has withdrawn.
    fn is_nobody(&self, line: &Line, sheet: &Sheet) -> bool {
        let name = self.name_in(line, 0);
        let has_withdrawn =
            self.names.len() == 1 && line.filled().any(|it| is(&plain(it), words::WITHDRAWN));
        has_withdrawn
            || line.filled().take(1).chain([&name[..]]).any(words::is_total)
            || (!name.is_empty() && name == self.name_in(&sheet.lines[self.heading], 0))
    }

    /// The text in a row that is under no heading, and is not a name.
    fn untitled_cells<'a>(&self, line: &'a Line) -> impl Iterator<Item = &'a str> {
        let is_untitled = |column: &usize| {
            self.kinds.get(*column).is_none_or(|&it| it == Kind::Untitled)
                && !self.names.iter().any(|it| it.contains(column))
        };
        (0..line.cells.len())
            .filter(is_untitled)
            .map(|it| line.cell(it))
            .filter(|it| it.contains(char::is_alphabetic))
    }

    fn problem_with(&self, line: &Line, sheet: &Sheet) -> Option<Problem> {
        let is_text = sheet.name.is_none();
        let has_extra = line.cells.iter().skip(self.kinds.len()).any(|it| !it.is_empty());
        let has_name = (0..self.names.len()).any(|at| !self.name_in(line, at).is_empty());
        match () {
            () if is_text && line.is_multiline && line.cells.len() == 1 => Some(Problem::OpenQuote),
            () if is_text && has_extra => Some(Problem::ExtraCells),
            // Rows of blocks that are numbered in advance have nothing but numbers.
            () if !has_name
                && (self.names.len() == 1 || line.text().contains(char::is_alphabetic)) =>
            {
                Some(Problem::NoName)
            }
            () => None,
        }
    }

    fn name_in(&self, line: &Line, at: usize) -> String {
        self.names[at].iter().map(|&it| line.cell(it)).collect::<Vec<_>>().join(" ").trim().into()
    }

    /// The column of a kind that goes with a name: its own if each has one, or else the first.
    fn beside(&self, at: usize, kind: Kind) -> Option<usize> {
        let is_such =
            |&column: &usize| self.kinds[column] == kind && !self.names[at].contains(&column);
        let all: Vec<_> = (0..self.kinds.len()).filter(is_such).collect();
        all.get(if all.len() == self.names.len() { at } else { 0 }).copied()
    }
}
