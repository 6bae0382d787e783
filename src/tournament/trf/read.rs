use std::{cmp::Ordering, collections::BTreeMap, ops::Range};

use unicode_normalization::UnicodeNormalization;

use super::{FIRST_ROUND, NAME, NUMBER, POINTS, ROUND_WIDTH};
use crate::rules::Side;
use crate::tournament::crosstable::{
    Bye, Crosstable, Entry, MOST_ENTRANTS, Scorecard, Scoring, Tenths,
};

/// Enough for the largest double league.
const MOST_ROUNDS: usize = 128;
const MOST_FOR_A_ROUND: Tenths = 100;

#[derive(Debug, thiserror::Error)]
pub(crate) enum TrfError {
    #[error("line {0}: {1}")]
    Line(usize, String),
    #[error("there is no entrant, whose line would start with 001")]
    Empty,
}

/// An entrant's line, whose opponents are still start numbers.
struct Row {
    line: usize,
    name: String,
    stated_points: Option<Tenths>,
    cells: Vec<Entry>,
}

#[derive(Default)]
struct Records {
    rows: BTreeMap<u16, Row>,
    scoring: Option<Scoring>,
    first_colour: Option<Side>,
    planned_rounds: Option<usize>,
    /// The byes of 240 records: the line, the round from 1, the start number and the kind.
    byes: Vec<(usize, usize, u16, Bye)>,
    /// How many rounds have been paired.
    played: usize,
    /// The start number and round, from 0, of each filled cell. Filled for the next round, it means
    /// that they sit out; a blank means an absence only in a round that has been paired.
    written: Vec<(u16, usize)>,
}

pub(crate) fn read(text: &str) -> Result<Crosstable, TrfError> {
    let mut records = Records::default();
    // Columns count letters, and real files may end their lines with a bare CR.
    let text = text.nfc().collect::<String>().replace("\r\n", "\n");
    for (line, number) in text.split(['\n', '\r']).zip(1..) {
        records.add(line.trim(), number).map_err(|cause| TrfError::Line(number, cause))?;
    }
    records.into_crosstable()
}

impl Records {
    fn add(&mut self, text: &str, line: usize) -> Result<(), String> {
        let words: Vec<_> = text.split_whitespace().collect();
        match words[..] {
            ["001", ..] => self.add_entrant(&text.chars().collect::<Vec<_>>(), line)?,
            ["142" | "XXR", rounds] => self.planned_rounds = Some(number(rounds)?),
            ["152" | "XXC", .., colour] => {
                self.first_colour = colour.chars().next().and_then(Side::from_letter);
            }
            ["162", ref pairs @ ..] => self.scoring = Some(scoring(pairs)?),
            ["240", kind, round, ref entrants @ ..] => {
                let kind = bye(kind).ok_or_else(|| format!("{kind:?} is not a kind of bye"))?;
                for entrant in entrants {
                    self.byes.push((line, number(round)?, number(entrant)?, kind));
                }
            }
            [code @ ("250" | "260" | "299" | "XXA" | "XXP" | "XXS" | "XXZ"), ..] => {
                return Err(format!("record {code} would change the result, and is not supported"));
            }
            _ => {}
        }
        Ok(())
    }

    fn add_entrant(&mut self, letters: &[char], line: usize) -> Result<(), String> {
        let field = |columns: Range<usize>| {
            let within = letters.iter().take(columns.end).skip(columns.start);
            within.collect::<String>().trim().to_owned()
        };
        let own: u16 = number(&field(NUMBER))?;
        let blocks = letters.get(FIRST_ROUND..).unwrap_or_default().chunks(ROUND_WIDTH);
        if own == 0 || blocks.len() > MOST_ROUNDS || self.rows.len() == MOST_ENTRANTS {
            return Err(format!(
                "an event has at most {MOST_ENTRANTS} entrants, numbered from 1, and {MOST_ROUNDS} rounds"
            ));
        }
        let mut cells = Vec::new();
        for (round, block) in blocks.enumerate() {
            let entry = cell(&block.iter().collect::<String>());
            let entry = entry.map_err(|cause| format!("round {}: {cause}", round + 1))?;
            if entry.is_some_and(|it| it.opponent().is_some() || it == Entry::Bye(Bye::Allotted)) {
                self.played = self.played.max(round + 1);
            }
            self.written.extend(entry.map(|_| (own, round)));
            cells.push(entry.unwrap_or(Entry::Bye(Bye::Zero)));
        }
        let name = field(NAME).replace(char::is_control, " ");
        let row = Row { line, name, stated_points: tenths(&field(POINTS)), cells };
        match self.rows.insert(own, row) {
            Some(other) => Err(format!("start number {own} is also on line {}", other.line)),
            None => Ok(()),
        }
    }

    fn into_crosstable(mut self) -> Result<Crosstable, TrfError> {
        for row in self.rows.values_mut() {
            row.cells.resize(self.played, Entry::Bye(Bye::Zero));
        }
        for &(line, round, own, kind) in &self.byes {
            let unknown = || TrfError::Line(line, format!("nobody has start number {own}"));
            let row = self.rows.get_mut(&own).ok_or_else(unknown)?;
            let round = round.saturating_sub(1);
            if let Some(cell @ Entry::Bye(Bye::Zero)) = row.cells.get_mut(round) {
                *cell = Entry::Bye(kind);
            }
            self.written.push((own, round));
        }
        let entrant = |(&number, row): (&u16, &Row)| {
            let rounds = (0..self.played).map(|round| {
                let located =
                    |cause| TrfError::Line(row.line, format!("round {}: {cause}", round + 1));
                self.checked(number, round, row.cells[round]).map_err(located)
            });
            Ok(Scorecard {
                number,
                name: row.name.clone(),
                board_points: 0,
                rounds: rounds.collect::<Result<_, _>>()?,
                sits_out_next: self.written.contains(&(number, self.played)),
            })
        };
        let entrants: Vec<_> = self.rows.iter().map(entrant).collect::<Result<_, _>>()?;
        if entrants.is_empty() {
            return Err(TrfError::Empty);
        }
        Ok(Crosstable {
            entrants,
            scoring: self.scoring.unwrap_or_else(|| self.implied_scoring()),
            first_colour: self.first_colour.unwrap_or(Side::Cream),
            planned_rounds: self.planned_rounds.filter(|&rounds| rounds > 0),
        })
    }

    /// Checks an entry against the opponent's line, and turns their start number into an index.
    fn checked(&self, own: u16, round: usize, entry: Entry) -> Result<Entry, String> {
        let Some(number) = entry.opponent() else { return Ok(entry) };
        let mut rows = self.rows.iter().enumerate();
        let found = rows.find(|&(_, (&it, _))| usize::from(it) == number && it != own);
        let (opponent, (_, row)) = found.ok_or(format!("nobody else has start number {number}"))?;
        let theirs = row.cells[round];
        match (entry, theirs) {
            _ if theirs.opponent() != Some(own.into()) => None,
            (
                Entry::Game { side, result, .. },
                Entry::Game { side: their_side, result: their_result, .. },
            ) => {
                // Both can be given a loss.
                let agree = result == their_result.reverse() || result.max(their_result).is_lt();
                (agree && side != their_side).then_some(Entry::Game { opponent, side, result })
            }
            (Entry::Forfeit { won, .. }, Entry::Forfeit { won: they_won, .. }) => {
                (!won || !they_won).then_some(Entry::Forfeit { opponent, won })
            }
            _ => None,
        }
        .ok_or(format!("the opponent, colour or result disagrees with line {}", row.line))
    }

    /// Guesses the scoring: 2-1-0, unless chess scoring fits more of the stated totals.
    fn implied_scoring(&self) -> Scoring {
        let ours = Scoring::with_win(20);
        let chess = Scoring::with_win(10);
        let matches = |scoring: Scoring| {
            self.rows
                .values()
                .filter(|it| it.stated_points == Some(scoring.total(&it.cells)))
                .count()
        };
        if matches(chess) > matches(ours) { chess } else { ours }
    }
}

/// One round of one entrant, as in `  12 w 1`, or `None` if it is blank.
fn cell(text: &str) -> Result<Option<Entry>, String> {
    let text = text.to_uppercase();
    let (opponent, colour, result) = match text.split_whitespace().collect::<Vec<_>>()[..] {
        [] => return Ok(None),
        // A dash in the colour's column says nothing, and one in the result's marks an absence.
        ["0000" | "0", "-"] if text.trim_end().len() < ROUND_WIDTH => return Ok(None),
        [opponent, colour, result] => (number(opponent)?, colour, result),
        [_, "W" | "B"] => return Err("the game has no result yet".into()),
        [result] | ["-" | "0000" | "0", result] if bye(result).is_some() => (0, "-", result),
        _ => {
            return Err(format!(
                "{:?} is not like \"12 w 1\"; are the columns in line?",
                text.trim()
            ));
        }
    };
    let side = colour.parse().ok().and_then(Side::from_letter);
    let game = |result| side.map(|side| Entry::Game { opponent, side, result });
    let entry = match result {
        _ if opponent == 0 => bye(result).map(Entry::Bye),
        "+" | "-" => Some(Entry::Forfeit { opponent, won: result == "+" }),
        "1" | "W" => game(Ordering::Greater),
        "=" | "D" => game(Ordering::Equal),
        "0" | "L" => game(Ordering::Less),
        _ => None,
    };
    entry.map(Some).ok_or_else(|| format!("{:?} is not a game, a forfeit or a bye", text.trim()))
}

fn bye(code: &str) -> Option<Bye> {
    Some(match code {
        "U" | "+" => Bye::Allotted,
        "F" | "1" => Bye::Full,
        "H" | "=" => Bye::Half,
        "Z" | "-" | "0" => Bye::Zero,
        _ => return None,
    })
}

/// Reads `W 2.0 D 1.0`. Missing values are as in chess, and the allotted bye is worth a win.
fn scoring(words: &[&str]) -> Result<Scoring, String> {
    let mut scoring = Scoring::with_win(10);
    let mut allotted_bye = None;
    for pair in words.chunks(2) {
        let points = pair.get(1).and_then(|it| tenths(it)).filter(|&it| it <= MOST_FOR_A_ROUND);
        match (pair[0].to_uppercase().as_str(), points) {
            ("W", Some(points)) => scoring.win = points,
            ("D", Some(points)) => scoring.draw = points,
            ("L", Some(points)) => scoring.loss = points,
            ("A" | "Z", Some(points)) => scoring.absence = points,
            ("P", Some(points)) => allotted_bye = Some(points),
            ("X", Some(_)) => {}
            _ => return Err("points are written like W 2.0 D 1.0, and are at most 10".into()),
        }
    }
    Ok(Scoring { allotted_bye: allotted_bye.unwrap_or(scoring.win), ..scoring })
}

fn number<T: std::str::FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| format!("{text:?} is not a number"))
}

fn tenths(text: &str) -> Option<Tenths> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let tenth = match fraction.trim_end_matches('0') {
        "" => 0,
        digit => digit.parse::<char>().ok()?.to_digit(10)?,
    };
    Some(10 * Tenths::from(whole.parse::<u16>().ok()?) + tenth)
}
