//! Result slips, to be cut apart.

use super::{MARGIN, centred, left};
use crate::render::brush::point;
use crate::render::paper::{PORTRAIT, Paper};
use crate::text::Label;

const SLIPS_ON_A_PAGE: usize = 5;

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

pub(super) fn print_slips(paper: &mut Paper, title: &str, slips: &[Slip]) {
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
