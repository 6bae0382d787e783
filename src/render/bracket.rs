//! Up to four rounds of a knockout. Later rounds overlap sideways, which leaves room for names.

use super::banner::{Banner, HEAD, LEFT, RIGHT, Tone};
use super::brush::{Point, point};
use super::lettering::Align;
use super::palette::IVORY;
use crate::text::Label;

const WIDTH: f32 = 228.0;
const LINE: f32 = 41.0;
/// The vertical distance between first-round matches, in pixels.
const PITCH: f32 = 112.0;
const PLAY_OFF: f32 = 140.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Line {
    pub name: Label,
    pub score: String,
    pub tone: Tone,
}

/// The box that shows one match.
#[derive(Clone, Debug)]
pub(crate) struct Plate(pub [Line; 2]);

#[derive(Clone, Debug)]
pub(crate) struct BracketArt {
    pub title: String,
    pub subtitle: String,
    /// The rounds in order, each half as long as the last and ending with one match.
    pub columns: Vec<Vec<Plate>>,
    /// The match for third place, with its caption.
    pub play_off: Option<(String, Plate)>,
}

impl BracketArt {
    pub(crate) fn to_png(&self) -> Vec<u8> {
        let height = PITCH * self.columns.first().map_or(0, Vec::len) as f32;
        let room = height + self.play_off.as_ref().map_or(0.0, |_| PLAY_OFF);
        let mut banner = Banner::titled(&self.title, &self.subtitle, room);
        let lefts: &[f32] = match self.columns.len() {
            1 => &[246.0],
            2 => &[80.0, 412.0],
            3 => &[LEFT, 276.0, RIGHT - WIDTH],
            _ => &[LEFT, 276.0, 400.0, RIGHT - WIDTH],
        };
        // The middle of a plate's left edge.
        let anchor = |column: usize, place: usize| {
            point(lefts[column], HEAD + (place as f32 + 0.5) * PITCH * (1 << column) as f32)
        };
        for (column, plates) in self.columns.iter().enumerate() {
            for (place, plate) in plates.iter().enumerate() {
                if column + 1 < self.columns.len() {
                    connect(&mut banner, anchor(column, place), anchor(column + 1, place / 2));
                }
                plate.draw(&mut banner, anchor(column, place));
            }
        }
        if let Some((caption, plate)) = &self.play_off {
            let at = point(lefts[lefts.len() - 1], HEAD + room - LINE - 6.0);
            let above = at - point(0.0, LINE + 20.0);
            banner.write(caption, (above, Align::Left), (27.0, WIDTH), IVORY);
            plate.draw(&mut banner, at);
        }
        banner.to_png()
    }
}

impl Plate {
    fn draw(&self, banner: &mut Banner, anchor: Point) {
        for (line, top) in self.0.iter().zip([-LINE - 1.0, 1.0]) {
            let (ground, ink) = line.tone.colours();
            let middle = anchor + point(0.0, top + LINE / 2.0);
            banner.panel(anchor + point(0.0, top), point(WIDTH, LINE), ground);
            let room = WIDTH
                - 18.0
                - 17.0 * line.score.chars().count().min(2) as f32
                - if line.score.is_empty() { 0.0 } else { 9.0 };
            banner.write_name(
                &line.name,
                (middle + point(9.0, 0.0), Align::Left),
                (31.0, room),
                ink,
            );
            let end = middle + point(f32::midpoint(room + 9.0, WIDTH), 0.0);
            banner.write(&line.score, (end, Align::Centre), (31.0, WIDTH - room - 12.0), ink);
        }
    }
}

/// Draws a line to the next match's side or, where the two overlap, to its top or bottom.
fn connect(banner: &mut Banner, from: Point, to: Point) {
    let from = from + point(WIDTH, 0.0);
    let turn = if to.x > from.x {
        f32::midpoint(from.x, to.x)
    } else {
        f32::midpoint(from.x, to.x + WIDTH)
    };
    banner.thread(&[from, point(turn, from.y), point(turn, to.y), point(turn.max(to.x), to.y)]);
}
