//! What a tournament's hall needs on paper: tables, result slips, brackets and certificates.

mod bracket;
mod certificate;
mod slips;
mod table;

use self::bracket::print_bracket;
pub(crate) use self::certificate::Certificate;
use self::slips::print_slips;
pub(crate) use self::slips::{Slip, SlipLine};
pub(crate) use self::table::{Table, Width};
use super::bracket::BracketArt;
use super::brush::{Point, point};
use super::lettering::Align;
use super::paper::Paper;

const MARGIN: f32 = 36.0;
/// Where a page's body begins, below its title and heading.
const TOP: f32 = 92.0;
/// What a page keeps free at its foot.
const FOOT: f32 = 52.0;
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
