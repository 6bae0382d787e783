//! A game as an animated GIF.

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::canvas::Canvas;
use super::layout::{Layout, PICTURE};
use super::marks::{self, Arrow};
use super::palette::PALETTE;
use super::set::Set;
use crate::game::{Game, Played};
use crate::rules::{Piece, Position, Side, Square};

/// In hundredths of a second.
const OPENING_PAUSE: u16 = 120;
const TURN_PAUSE: u16 = 80;
const HOP_PAUSE: u16 = 45;
const CLOSING_PAUSE: u16 = 300;
/// The pauses for turns and hops are shortened to fit in this together.
const ALL_TURNS: u32 = 2500;
/// The eye could not follow anything quicker, so a very long game takes longer.
const SHORTEST_PAUSE: u16 = 10;
/// The index of transparent pixels. The palette has no colour there.
const CLEAR: u8 = u8::MAX;

#[derive(Clone, Debug)]
pub(crate) struct Replay {
    pub game: Game,
    pub viewer: Side,
}

impl Replay {
    /// Of a longer game only the end is shown, which keeps the file well within Discord's limit.
    pub(crate) const MOST_TURNS: usize = 400;

    pub(crate) fn to_gif(&self) -> Vec<u8> {
        self.film().expect("frames of the declared size always encode into memory")
    }

    fn film(&self) -> Result<Vec<u8>, gif::EncodingError> {
        let history = self.game.history();
        let end = self.game.position();
        let shown = &history[history.len().saturating_sub(Self::MOST_TURNS)..];
        let layout = Layout { board: end.rules().board, viewer: self.viewer };
        let hops: usize = shown.iter().map(|it| it.turn.removes()).sum();
        let unhurried =
            shown.len() as u32 * u32::from(TURN_PAUSE) + hops as u32 * u32::from(HOP_PAUSE);
        let [turn_pause, hop_pause] = [TURN_PAUSE, HOP_PAUSE].map(|pause| {
            ((u32::from(pause) * ALL_TURNS / unhurried.max(ALL_TURNS)) as u16).max(SHORTEST_PAUSE)
        });
        let mut film = Film::new()?;
        film.add(still(layout, shown.first().map_or(end, |it| &it.before), None), OPENING_PAUSE)?;
        for (at, played) in shown.iter().enumerate() {
            let turn = &played.turn;
            let next = shown.get(at + 1);
            let first_hop = usize::from(turn.huff().is_none());
            for hops in first_hop..=turn.taken().len() {
                film.add(midway(layout, played, hops), hop_pause)?;
            }
            // Arrows enlarge the file, so only a plain step, which is easy to miss, gets one.
            let step = turn.taken().is_empty().then(|| turn.route());
            let (after, pause) = next.map_or((end, CLOSING_PAUSE), |it| (&it.before, turn_pause));
            film.add(still(layout, after, step), pause)?;
        }
        film.encoder.into_inner()
    }
}

fn still(layout: Layout, position: &Position, route: Option<&[Square]>) -> Canvas {
    let mut canvas = Set::get(layout).board.clone();
    marks::route(&mut canvas, layout, route.unwrap_or_default(), Arrow::Latest);
    Set::get(layout).lay_pieces(&mut canvas, |square| position.piece_at(square));
    canvas
}

/// A turn after its huff and this many hops, with what it has taken so far crossed out.
fn midway(layout: Layout, played: &Played, hops: usize) -> Canvas {
    let set = Set::get(layout);
    let Played { before, turn } = played;
    let route = turn.route().get(..=hops).unwrap_or_default();
    let mut canvas = set.board.clone();
    let taken: Vec<_> = turn.taken()[..hops].iter().copied().chain(turn.huff()).collect();
    marks::route(&mut canvas, layout, route, Arrow::Latest);
    for &square in &taken {
        canvas.lay(set.taken(!played.side()), layout.corner(square));
    }
    let mover: Option<Piece> = turn.from().and_then(|it| before.piece_at(it));
    set.lay_pieces(&mut canvas, |square| match square {
        _ if route.last() == Some(&square) => mover,
        _ if route.first() == Some(&square) || taken.contains(&square) => None,
        _ => before.piece_at(square),
    });
    canvas
}

/// Each frame holds only what differs from the one before.
struct Film {
    encoder: Encoder<Vec<u8>>,
    last: Option<Canvas>,
}

impl Film {
    fn new() -> Result<Self, gif::EncodingError> {
        let mut palette = PALETTE.bytes().to_vec();
        palette.resize(3 * 256, 0);
        let mut encoder = Encoder::new(Vec::new(), PICTURE as u16, PICTURE as u16, &palette)?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, last: None })
    }

    fn add(&mut self, canvas: Canvas, delay: u16) -> Result<(), gif::EncodingError> {
        let blank = [CLEAR; PICTURE as usize];
        let rows: Vec<_> = match &self.last {
            Some(last) => canvas.rows().zip(last.rows()).collect(),
            None => canvas.rows().map(|row| (row, &blank[..])).collect(),
        };
        let top = rows.iter().position(|(new, old)| new != old).unwrap_or(0);
        let bottom = rows.iter().rposition(|(new, old)| new != old).unwrap_or(0);
        let mut left = blank.len() - 1;
        let mut right = 0;
        for (new, old) in &rows[top..=bottom] {
            let changes = || new.iter().zip(*old).map(|(new, old)| new != old);
            left = changes().take(left).position(|it| it).unwrap_or(left);
            right = changes().skip(right).rposition(|it| it).map_or(right, |at| right + at);
        }
        let columns = left.min(right)..=right;
        let mut pixels = Vec::new();
        for (new, old) in &rows[top..=bottom] {
            let pairs = new[columns.clone()].iter().zip(&old[columns.clone()]);
            pixels.extend(pairs.map(|(&new, &old)| if new == old { CLEAR } else { new }));
        }
        self.encoder.write_frame(&Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(CLEAR),
            top: top as u16,
            left: *columns.start() as u16,
            width: columns.count() as u16,
            height: (bottom - top + 1) as u16,
            buffer: pixels.into(),
            ..Frame::default()
        })?;
        self.last = Some(canvas);
        Ok(())
    }
}
