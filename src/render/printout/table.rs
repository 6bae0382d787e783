//! A table, on as many pages as it needs.

use super::{FOOT, MARGIN, TOP, begin_page, centred, left};
use crate::render::brush::point;
use crate::render::paper::{LANDSCAPE, PORTRAIT, Paper};
use crate::text::Label;

const ROW: f32 = 20.5;
/// A table is turned sideways if its names would otherwise have less room than this.
const NARROWEST_NAMES: f32 = 230.0;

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

impl Table {
    pub(super) fn print(&self, paper: &mut Paper, title: &str) {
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
