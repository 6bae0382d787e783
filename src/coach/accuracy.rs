//! How well a side played, as one figure.
//!
//! Against a deep search, all weak players lose about as much with each turn. So half of the points
//! are for something that does tell them apart: not leaving a piece to be taken.

use super::Review;
use crate::game::Played;
use crate::rules::{Position, Side, Turn};

/// A chance is never taken to be nearer to certain than this, which is a lead of about four buah.
const CERTAIN: f32 = 0.02;
/// A turn that keeps more of the odds than this is a sound sacrifice, whatever it gives.
const SOUND: f32 = 0.78;
/// Only a composed position has more turns, and listing them can be slow.
const MOST_TURNS: u64 = 200;

impl Review {
    /// In percent. `None` if the side had no choice to make while the game was open.
    pub(crate) fn accuracy(&self, side: Side) -> Option<f32> {
        let own = self.game.history().iter().zip(&self.choices).filter(|(it, _)| it.side() == side);
        let points = own.filter_map(|(played, choice)| points(played, (*choice)?));
        let (sum, count) = points.fold((0.0, 0.0), |(sum, count), it| (sum + it, count + 1.0));
        (count > 0.0).then(|| sum / count)
    }
}

/// Out of 100, given the chances with the best turn and with this one.
fn points(played: &Played, [best, own]: [f32; 2]) -> Option<f32> {
    if best <= CERTAIN || own >= 1.0 - CERTAIN {
        return None;
    }
    let kept = (odds(own) / odds(best)).min(1.0);
    Some(if kept < SOUND && drops_a_piece(played) { 0.0 } else { 50.0 + 50.0 * kept.powi(2) })
}

fn odds(chance: f32) -> f32 {
    let chance = chance.clamp(CERTAIN, 1.0 - CERTAIN);
    chance / (1.0 - chance)
}

/// Whether some reply takes more than this turn and the best answer to that reply do together.
fn drops_a_piece(Played { before, turn }: &Played) -> bool {
    let turns =
        |it: &Position| if it.count_turns() <= MOST_TURNS { it.legal_turns() } else { Vec::new() };
    let Ok(after) = before.play(turn) else { return false };
    turns(&after).iter().filter(|reply| reply.removes() > turn.removes()).any(|reply| {
        let answers = after.play(reply).map(|it| turns(&it)).unwrap_or_default();
        reply.removes() > turn.removes() + answers.iter().map(Turn::removes).max().unwrap_or(0)
    })
}
