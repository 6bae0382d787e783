//! Up to four rounds of a knockout, on one page.

use super::{FOOT, MARGIN, TOP, begin_page, centred, left};
use crate::render::brush::{Point, point};
use crate::render::paper::{LANDSCAPE, Paper};
use crate::render::{BracketArt, Plate, Tone};

/// Lines that are still empty are left to be filled in by hand.
pub(super) fn print_bracket(paper: &mut Paper, title: &str, bracket: &BracketArt) {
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
