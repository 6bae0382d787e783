//! The gain and the theme of a puzzle, worked out from its line.

use super::{Line, Theme, puzzle::Gain};
use crate::game::{Played, WinBy};
use crate::rules::{Kind, Piece, Position};

impl Line {
    /// What it wins for the side that begins it, and how. `None` if it shows neither.
    pub(super) fn point(&self) -> Option<(Gain, Theme)> {
        let gist = self.gist(self.mover());
        let own = || self.played().iter().step_by(2);
        let hajis = |it: &Position, side| {
            it.squares_of(Piece { side, kind: Kind::Haji }).len().cast_signed()
        };
        let lead = |it| hajis(it, self.mover()) - hajis(it, !self.mover());
        let gain = match gist.takes.saturating_sub(gist.gives) {
            _ if gist.wins.is_some() => Gain::Game,
            0 => (gist.crowns && lead(self.game().position()) > lead(self.game().start()))
                .then_some(Gain::Haji)?,
            count => Gain::Pieces(count),
        };
        let is_long_shot = |it: &Played| {
            let mut hops = it.turn.route().iter().zip(it.turn.taken());
            it.moved() == Some(Kind::Haji)
                && hops.any(|(from, victim)| from.rank().abs_diff(victim.rank()) >= 3)
        };
        let theme = if gist.wins == Some(WinBy::NoMoves) {
            Theme::Blockade
        } else if own().any(is_long_shot) {
            Theme::LongHajiShot
        } else if gain == Gain::Haji {
            Theme::Breakthrough
        } else if gist.gives <= 1 && own().any(|it| it.turn.taken().len() >= 2) {
            Theme::DoubleCapture
        } else {
            (self.played().get(1)?.turn.removes() > self.first().removes())
                .then_some(Theme::Sacrifice)?
        };
        Some((gain, theme))
    }
}
