//! What a tournament's hall needs on paper: tables, result slips, brackets and certificates.

use super::banner::Tone;
use super::bracket::{BracketArt, Plate};
use super::brush::{Point, point};
use super::lettering::Align;
use super::paper::{LANDSCAPE, PORTRAIT, Paper};
use crate::text::Label;

const MARGIN: f32 = 36.0;
/// Where a page's body begins, below its title and heading.
const TOP: f32 = 92.0;
/// What a page keeps free at its foot.
const FOOT: f32 = 52.0;
const ROW: f32 = 20.5;
/// A table is turned sideways if its names would otherwise have less room than this.
const NARROWEST_NAMES: f32 = 230.0;
const SLIPS_ON_A_PAGE: usize = 5;

pub(crate) struct Printout {
    pub title: String,
    pub parts: Vec<Part>,
}

/// Each begins on a new page.
pub(crate) enum Part {
    Table(Table),
    Slips(Vec<Slip>),
    Bracket(BracketArt),
    Certificate(Certificate),
}

pub(crate) struct Table {
    pub heading: String,
    pub columns: Vec<(String, Width)>,
    pub rows: Vec<Vec<Label>>,
    /// Small print at the foot of each page.
    pub key: String,
}

#[derive(Clone, Copy)]
pub(crate) enum Width {
    /// In points. Its text is centred.
    Fixed(u8),
    /// So many shares of the width that is left.
    Shares(u8),
}

pub(crate) struct Slip {
    pub table: String,
    pub stage: String,
    /// A heading for each game's box.
    pub games: Vec<String>,
    pub players: [SlipLine; 2],
    pub signature: String,
    pub advice: String,
}

pub(crate) struct SlipLine {
    pub name: Label,
    /// Their colour and their club.
    pub note: String,
    /// Of the games that are over.
    pub scores: Vec<String>,
}

pub(crate) struct Certificate {
    pub heading: String,
    pub lead: String,
    pub name: Label,
    pub club: String,
    pub place: String,
    /// What goes under the two lines at the foot.
    pub blanks: [String; 2],
}

impl Printout {
    pub(crate) fn to_pdf(&self) -> Vec<u8> {
        let mut paper = Paper::default();
        for part in &self.parts {
            match part {
                Part::Table(table) => table.print(&mut paper, &self.title),
                Part::Slips(slips) => print_slips(&mut paper, &self.title, slips),
                Part::Bracket(bracket) => print_bracket(&mut paper, &self.title, bracket),
                Part::Certificate(certificate) => certificate.print(&mut paper, &self.title),
            }
        }
        paper.into_pdf(&self.title)
    }
}

fn left(x: f32, y: f32) -> (Point, Align) {
    (point(x, y), Align::Left)
}

fn centred(x: f32, y: f32) -> (Point, Align) {
    (point(x, y), Align::Centre)
}

fn begin_page(paper: &mut Paper, size: Point, [title, heading, key]: [&str; 3]) {
    let width = size.x - 2.0 * MARGIN;
    paper.turn_page(size);
    paper.write(&title.into(), left(MARGIN, 44.0), (13.0, width));
    paper.write(&heading.into(), left(MARGIN, 68.0), (20.0, width));
    paper.write(&key.into(), left(MARGIN, size.y - 36.0), (9.0, width - 30.0));
    let number = paper.page_number().to_string();
    paper.write(&number.into(), centred(size.x - MARGIN - 8.0, size.y - 36.0), (9.0, 24.0));
}

impl Table {
    fn print(&self, paper: &mut Paper, title: &str) {
        let (fixed, shares) =
            self.columns.iter().fold((0.0, 0.0), |(fixed, shares), it| match it.1 {
                Width::Fixed(points) => (fixed + f32::from(points), shares),
                Width::Shares(count) => (fixed, shares + f32::from(count)),
            });
        let size =
            if PORTRAIT.x - 2.0 * MARGIN - fixed < NARROWEST_NAMES { LANDSCAPE } else { PORTRAIT };
        let share = (size.x - 2.0 * MARGIN - fixed) / shares;
        let headings: Vec<_> = self.columns.iter().map(|it| Label::from(&it.0)).collect();

        for rows in self.rows.chunks(((size.y - TOP - FOOT) / ROW) as usize - 1) {
            begin_page(paper, size, [title, &self.heading, &self.key]);
            for (at, row) in [&headings].into_iter().chain(rows).enumerate() {
                let y = TOP + (at as f32 + 0.5) * ROW;
                let text_size = if at == 0 { 9.0 } else { 11.5 };
                let mut x = MARGIN;
                for (cell, &(_, width)) in row.iter().zip(&self.columns) {
                    let (place, width) = match width {
                        Width::Fixed(points) => {
                            (centred(x + f32::from(points) / 2.0, y), f32::from(points))
                        }
                        Width::Shares(count) => (left(x + 4.0, y), share * f32::from(count)),
                    };
                    paper.write(cell, place, (text_size, width - 7.0));
                    if x > MARGIN {
                        paper.line(&[point(x, y - ROW / 2.0), point(x, y + ROW / 2.0)], 0.3);
                    }
                    x += width;
                }
                let rule = [MARGIN, x].map(|x| point(x, y + ROW / 2.0));
                paper.line(&rule, if at == 0 { 1.2 } else { 0.3 });
            }
        }
    }
}

fn print_slips(paper: &mut Paper, title: &str, slips: &[Slip]) {
    // Most printers cannot reach a page's edge.
    const EDGE: f32 = 14.0;
    let height = (PORTRAIT.y - 2.0 * EDGE) / SLIPS_ON_A_PAGE as f32;
    for page in slips.chunks(SLIPS_ON_A_PAGE) {
        paper.turn_page(PORTRAIT);
        for (at, slip) in page.iter().enumerate() {
            let top = EDGE + at as f32 * height;
            slip.print(paper, title, top);
            if at + 1 < SLIPS_ON_A_PAGE {
                paper.dashed_line(&[0.0, PORTRAIT.x].map(|x| point(x, top + height)));
            }
        }
    }
}

impl Slip {
    fn print(&self, paper: &mut Paper, title: &str, top: f32) {
        const LINE: f32 = 40.0;
        const SIGNATURE: f32 = 110.0;
        let right = PORTRAIT.x - MARGIN;
        let box_width = (220.0 / self.games.len() as f32).min(46.0);
        let boxes = right - SIGNATURE - box_width * self.games.len() as f32;
        let room = boxes - MARGIN - 12.0;
        paper.write(&(&self.table).into(), left(MARGIN, top + 24.0), (20.0, 104.0));
        paper.write(
            &format!("{} · {title}", self.stage).into(),
            left(MARGIN + 112.0, top + 24.0),
            (11.0, right - MARGIN - 112.0),
        );
        paper.write(
            &(&self.signature).into(),
            centred(right - SIGNATURE / 2.0, top + 45.0),
            (8.0, SIGNATURE),
        );
        paper.write(&(&self.advice).into(), left(MARGIN, top + 143.0), (8.5, right - MARGIN));

        let middle_of = |game: usize| boxes + (game as f32 + 0.5) * box_width;
        for (game, heading) in self.games.iter().enumerate() {
            paper.write(
                &heading.into(),
                centred(middle_of(game), top + 45.0),
                (8.0, box_width - 2.0),
            );
            let x = boxes + game as f32 * box_width;
            paper.rectangle(point(x, top + 52.0), point(box_width, 2.0 * LINE), Some(0.7));
        }
        for (player, y) in self.players.iter().zip([top + 52.0, top + 52.0 + LINE]) {
            paper.rectangle(point(MARGIN, y), point(right - MARGIN, LINE), Some(0.7));
            paper.write(&player.name, left(MARGIN + 6.0, y + 14.0), (14.0, room));
            paper.write(&(&player.note).into(), left(MARGIN + 6.0, y + 31.0), (8.5, room));
            for (game, score) in player.scores.iter().enumerate() {
                paper.write(
                    &score.into(),
                    centred(middle_of(game), y + LINE / 2.0),
                    (16.0, box_width),
                );
            }
        }
    }
}

/// Lines that are still empty are left to be filled in by hand.
fn print_bracket(paper: &mut Paper, title: &str, bracket: &BracketArt) {
    const GAP: f32 = 18.0;
    begin_page(paper, LANDSCAPE, [title, &bracket.subtitle, ""]);
    let rounds = bracket.columns.len() as f32;
    let width = ((LANDSCAPE.x - 2.0 * MARGIN + GAP) / rounds - GAP).min(260.0);
    let height = LANDSCAPE.y - TOP - FOOT;
    let anchor = |column: usize, place: usize| {
        let pitch = height / bracket.columns[column].len() as f32;
        point(MARGIN + column as f32 * (width + GAP), TOP + (place as f32 + 0.5) * pitch)
    };
    for (column, plates) in bracket.columns.iter().enumerate() {
        for (place, plate) in plates.iter().enumerate() {
            print_plate(paper, plate, anchor(column, place), width);
            if column + 1 < bracket.columns.len() {
                let from = anchor(column, place) + point(width, 0.0);
                let to = anchor(column + 1, place / 2);
                let turn = from.x + GAP / 2.0;
                paper.line(&[from, point(turn, from.y), point(turn, to.y), to], 0.7);
            }
        }
    }
    if let Some((caption, plate)) = &bracket.play_off {
        let at = point(anchor(bracket.columns.len() - 1, 0).x, TOP + height - 28.0);
        paper.write(&caption.into(), left(at.x, at.y - 33.0), (10.0, width));
        print_plate(paper, plate, at, width);
    }
}

/// A winner has a black bar before the name.
fn print_plate(paper: &mut Paper, plate: &Plate, anchor: Point, width: f32) {
    const LINE: f32 = 23.0;
    const SCORE: f32 = 26.0;
    for (line, top) in plate.0.iter().zip([anchor.y - LINE, anchor.y]) {
        let corner = point(anchor.x, top);
        let y = top + LINE / 2.0;
        paper.rectangle(corner, point(width, LINE), Some(0.7));
        paper.rectangle(corner + point(width - SCORE, 0.0), point(SCORE, LINE), Some(0.7));
        if matches!(line.tone, Tone::Won | Tone::Champion) {
            paper.rectangle(corner, point(4.0, LINE), None);
        }
        paper.write(&line.name, left(anchor.x + 8.0, y), (11.5, width - SCORE - 11.0));
        paper.write(
            &(&line.score).into(),
            centred(anchor.x + width - SCORE / 2.0, y),
            (11.5, SCORE - 3.0),
        );
    }
}

impl Certificate {
    fn print(&self, paper: &mut Paper, title: &str) {
        const SQUARE: f32 = 11.0;
        const ACROSS: u16 = 71;
        const DOWN: u16 = 49;
        paper.turn_page(LANDSCAPE);
        // The border is two rows of a draughts board.
        let size = point(f32::from(ACROSS), f32::from(DOWN)) * SQUARE;
        let corner = (LANDSCAPE - size) * 0.5;
        for (x, y) in (0..DOWN).flat_map(|y| (0..ACROSS).map(move |x| (x, y))) {
            if x.min(y).min(ACROSS - 1 - x).min(DOWN - 1 - y) < 2 && (x + y) % 2 == 0 {
                paper.rectangle(
                    corner + point(f32::from(x), f32::from(y)) * SQUARE,
                    point(SQUARE, SQUARE),
                    None,
                );
            }
        }
        let inset = point(2.0, 2.0) * SQUARE;
        paper.rectangle(corner, size, Some(1.0));
        paper.rectangle(corner + inset, size - inset * 2.0, Some(1.0));

        let middle = LANDSCAPE.x / 2.0;
        let room = size.x - 100.0;
        for (text, y, size) in [
            (&self.heading[..], 118.0, 38.0),
            (&self.lead, 180.0, 15.0),
            (&self.club, 288.0, 17.0),
            (&self.place, 350.0, 34.0),
            (title, 398.0, 22.0),
        ] {
            paper.write(&text.into(), centred(middle, y), (size, room));
        }
        paper.write(
            &self.name,
            centred(middle, 238.0),
            (if self.name.text().chars().count() > 48 { 26.0 } else { 42.0 }, room),
        );
        for (label, x) in self.blanks.iter().zip([middle - 190.0, middle + 190.0]) {
            paper.line(&[point(x - 100.0, 495.0), point(x + 100.0, 495.0)], 0.7);
            paper.write(&label.into(), centred(x, 509.0), (11.0, 200.0));
        }
    }
}
