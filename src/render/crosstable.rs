//! A page of a crosstable: a line for each entrant, and a cell for each round or opponent.

use super::banner::{Banner, HEAD, LEFT, RIGHT, Tone};
use super::brush::point;
use super::lettering::Align;
use super::palette::{GOLD, INDIGO_PALE, IVORY, WAX};
use crate::text::Label;

const LINE: f32 = 50.0;
const NUMBER: f32 = 46.0;
const TOTAL: f32 = 56.0;
/// The greatest width in pixels of all a row's cells together, and of one cell.
const WIDEST: (f32, f32) = (371.0, 66.0);

#[derive(Clone, Debug)]
pub(crate) enum Cell {
    Blank,
    /// Where an entrant would meet themselves.
    Own,
    Filled(String, Tone),
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub number: String,
    pub name: Label,
    pub cells: Vec<Cell>,
    pub total: String,
    /// Whether a strong line parts it from the row above, as between two groups.
    pub starts_part: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct CrosstableArt {
    pub title: String,
    pub subtitle: String,
    pub headings: Vec<String>,
    pub total_heading: String,
    pub rows: Vec<Row>,
}

impl CrosstableArt {
    pub(crate) fn to_png(&self) -> Vec<u8> {
        let room = LINE * (self.rows.len() as f32 + 0.8);
        let mut banner = Banner::titled(&self.title, &self.subtitle, room);
        let width = (WIDEST.0 / self.headings.len() as f32).min(WIDEST.1).floor();
        let first = RIGHT - TOTAL - width * self.headings.len() as f32;
        let centre =
            |column: usize, y| (point(first + (column as f32 + 0.5) * width, y), Align::Centre);
        let total = |y| (point(RIGHT - TOTAL / 2.0 + 2.0, y), Align::Centre);

        let y = HEAD + 0.4 * LINE;
        for (column, heading) in self.headings.iter().enumerate() {
            banner.write(heading, centre(column, y), (27.0, width - 2.0), IVORY);
        }
        banner.write(&self.total_heading, total(y), (27.0, TOTAL), GOLD);
        for (line, row) in self.rows.iter().enumerate() {
            let y = HEAD + (line as f32 + 1.3) * LINE;
            let rule = y - LINE / 2.0;
            let (thickness, ink) = if row.starts_part { (3.0, GOLD) } else { (1.0, INDIGO_PALE) };
            banner.stroke((point(LEFT, rule), point(RIGHT, rule)), thickness, ink);
            let margin = point(LEFT + NUMBER / 2.0 - 3.0, y);
            banner.write(&row.number, (margin, Align::Centre), (29.0, NUMBER), GOLD);
            let room = first - LEFT - NUMBER - 6.0;
            banner.write_name(
                &row.name,
                (point(LEFT + NUMBER, y), Align::Left),
                (31.0, room),
                IVORY,
            );
            for (column, cell) in row.cells.iter().enumerate() {
                let at = centre(column, y);
                let size = point(width - 4.0, LINE - 8.0);
                match cell {
                    Cell::Blank => {}
                    Cell::Own => banner.dot(at.0, 5.0, WAX),
                    Cell::Filled(text, tone) => {
                        let (ground, ink) = tone.colours();
                        banner.panel(at.0 - size * 0.5, size, ground);
                        banner.write(text, at, (29.0, size.x - 2.0), ink);
                    }
                }
            }
            banner.write(&row.total, total(y), (34.0, TOTAL), GOLD);
        }
        banner.to_png()
    }
}
