//! When an animal offers a draw, accepts one, or offers to resign. All four judge alike, by a short
//! search of Sang Kancil's, so that a weak one gives up no game that it could hold.

use std::{sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};
use strum::Display;

use super::endgames::Endgames;
use super::{Among, Analyst, Score};
use crate::game::Game;
use crate::rules::{BoardSize, Haji, Kind, Piece, Position, Side, Turn};

/// An offer is weighed after each move of an ending, so its search is the shorter one.
const NODES_TO_OFFER: u64 = 3000;
const NODES_TO_ANSWER: u64 = 50_000;
const LONGEST_SEARCH: Duration = Duration::from_millis(200);

// Scores, in hundredths of a buah.
const LEVEL: Score = 60;
const WORSE: Score = -100;
const HOPELESS: Score = -500;
/// Only a forced win scores more.
const FORCED_WIN: Score = 10_000;

/// After this many turns towards the 25-move draw, nobody is making progress.
const STUCK: u8 = 20;
const FEW_PIECES: u32 = 6;

/// What an animal can offer. Stored as JSON, so the names must stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub(crate) enum Concession {
    Draw,
    Resignation,
}

/// Whether so little is left to play for that a draw is worth offering.
pub(crate) fn is_late(game: &Game) -> bool {
    let position = game.position();
    let at_start = 2 * u32::from(position.rules().board.pieces_per_side());
    3 * position.pieces() <= at_start || game.idle_turns() >= STUCK
}

/// What the animal offers along with its turn.
pub(crate) fn offer(
    game: &Game,
    turn: &Turn,
    endgames: Option<Arc<Endgames>>,
) -> Option<Concession> {
    let me = game.position().side_to_move();
    let mut game = game.clone();
    game.play(turn.clone()).ok()?;
    let position = game.position();
    let has_buah = |side| has(position, side, Kind::Buah);
    let is_bare = position.pieces() <= FEW_PIECES && !has_buah(me) && !has_buah(!me);
    let is_stuck = is_bare || game.idle_turns() >= STUCK;
    // It resigns only when anyone can see that it is behind, or that would give away a shot.
    let deficit = position.count(!me).saturating_sub(position.count(me));
    let is_far_behind = deficit >= 3 || (deficit == 2 && position.count(me) <= 2);
    if !is_stuck && !is_far_behind {
        return None;
    }
    let score = score_for(me, &game, NODES_TO_OFFER, endgames)?;
    let could_hold = deficit < 3 && has_flying_haji(position, me);
    let can_win =
        |side, score| score > FORCED_WIN || (score > LEVEL && !has_too_few(position, side));
    if is_far_behind && (score < -FORCED_WIN || (score <= HOPELESS && !could_hold)) {
        Some(Concession::Resignation)
    } else {
        (is_stuck && !can_win(me, score) && !can_win(!me, -score)).then_some(Concession::Draw)
    }
}

/// Whether the animal on this side has no real chances of winning.
pub(crate) fn accepts_draw(game: &Game, me: Side, endgames: Option<Arc<Endgames>>) -> bool {
    score_for(me, game, NODES_TO_ANSWER, endgames).is_some_and(|score| {
        score <= WORSE
            || (score <= LEVEL && is_late(game))
            || (score < FORCED_WIN && has_too_few(game.position(), me))
    })
}

fn score_for(
    side: Side,
    game: &Game,
    nodes: u64,
    endgames: Option<Arc<Endgames>>,
) -> Option<Score> {
    let mut analyst = Analyst::new(endgames);
    analyst.allow(LONGEST_SEARCH);
    let score = analyst.best(game, Among::All, nodes)?.score;
    Some(if game.position().side_to_move() == side { score } else { -score })
}

/// It takes three pieces to catch a flying haji on 8×8, and more on a larger board.
fn has_too_few(position: &Position, hunter: Side) -> bool {
    let needed = if position.rules().board == BoardSize::Eight { 3 } else { 4 };
    position.count(hunter) < needed && has_flying_haji(position, !hunter)
}

fn has_flying_haji(position: &Position, side: Side) -> bool {
    position.rules().haji != Haji::Short && has(position, side, Kind::Haji)
}

fn has(position: &Position, side: Side, kind: Kind) -> bool {
    !position.squares_of(Piece { side, kind }).is_empty()
}
