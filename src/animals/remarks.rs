//! What an animal can remark on. Each is a fact about turns that have been played, so none can give
//! a move away.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::game::{Game, Played};
use crate::rules::{Position, Turn};

/// From the animal's side, the most notable first. Stored as JSON, so the names must stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Remark {
    /// It offered a piece, and then took more than it had given or will lose at once.
    SprangTrap,
    /// The other side has made up for being two pieces down.
    SawComeback,
    Huffed,
    WasHuffed,
    TookSeveral,
    LostSeveral,
    Crowned,
    SawCrowning,
}

impl Remark {
    /// All that fit the last two turns, of which the latest is the animal's.
    pub(crate) fn fitting(game: &Game) -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|it| it.fits(game) == Some(true))
    }

    fn fits(self, game: &Game) -> Option<bool> {
        let back = |turns| game.history().iter().nth_back(turns);
        let own = back(0)?;
        Some(match self {
            Self::SprangTrap => is_trap(back(2)?, back(1)?, own, game.position()),
            Self::SawComeback => has_come_back(game),
            Self::Huffed => own.turn.huff().is_some(),
            Self::WasHuffed => back(1)?.turn.huff().is_some(),
            Self::TookSeveral => own.turn.taken().len() >= 2,
            Self::LostSeveral => back(1)?.turn.taken().len() >= 2,
            Self::Crowned => own.crowns(),
            Self::SawCrowning => back(1)?.crowns(),
        })
    }
}

fn is_trap(bait: &Played, bite: &Played, shot: &Played, now: &Position) -> bool {
    let was_offered = bait.before.passed().capturers().is_empty() && bait.turn.removes() == 0;
    let given = bite.turn.removes();
    let recaptured = || now.legal_turns().iter().map(Turn::removes).max().unwrap_or(0);
    was_offered
        && (1..shot.turn.removes()).contains(&given)
        && given + recaptured() < shot.turn.removes()
}

/// Pieces are counted only where that side is to move and has no capture, so no exchange is open.
fn has_come_back(game: &Game) -> bool {
    let now = game.position();
    let side = now.side_to_move();
    let was_far_behind = |it: &Position| {
        it.side_to_move() == side
            && it.count(side) + 2 <= it.count(!side)
            && it.capturers().is_empty()
    };
    now.count(side) >= now.count(!side)
        && now.capturers().is_empty()
        && game.positions().any(was_far_behind)
}
