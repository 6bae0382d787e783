//! A medallist's certificate.

use super::centred;
use crate::render::brush::point;
use crate::render::paper::{LANDSCAPE, Paper};
use crate::text::Label;

pub(crate) struct Certificate {
    pub heading: String,
    pub lead: String,
    pub name: Label,
    pub club: String,
    pub place: String,
    /// What goes under the two lines at the foot.
    pub blanks: [String; 2],
}

impl Certificate {
    pub(super) fn print(&self, paper: &mut Paper, title: &str) {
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
