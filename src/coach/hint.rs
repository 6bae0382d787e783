//! Sang Kancil's move, with a reason that can be seen on the board.

use super::{Gist, Line, Standing};
use crate::animals::{Among, Analyst};
use crate::game::Game;
use crate::rules::{Kind, Position, Square, Turn};

const NODES: u64 = 400_000;
/// Later moves of the line need fewer nodes, since the first search has filled the table.
const LINE_NODES: u64 = 20_000;

#[derive(Clone, Debug)]
pub(crate) struct Hint {
    pub line: Line,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Forced,
    Gains(Gist),
    /// The move puts a piece out of this attacker's reach.
    Saves {
        piece: Square,
        attacker: Square,
        kind: Kind,
    },
    /// An exchange or a capture that wins nothing.
    Trades(Gist),
    /// The move wins, saves and trades nothing within the line.
    Quiet(Standing),
}

impl Hint {
    /// `None` if the game is over.
    pub(crate) fn best_turn(analyst: &mut Analyst, game: &Game) -> Option<Turn> {
        let nodes = if game.position().count_turns() == 1 { 1 } else { NODES };
        analyst.best(game, Among::All, nodes).map(|it| it.turn)
    }

    /// `None` if the turn is not legal.
    pub(crate) fn explain(analyst: &mut Analyst, game: &Game, turn: &Turn) -> Option<Self> {
        let position = game.position();
        let side = position.side_to_move();
        let standing = Standing::of(analyst.best(game, Among::Only(turn), NODES / 2)?.score);
        let line = Line::after(analyst, game, turn, LINE_NODES).to_the_point(side);
        let gist = line.gist(side);
        // A gain at the end of a long line may be given back, so the score has to confirm it.
        let is_real = standing > Standing::Level || line.played().len() <= 3;
        let reason = if position.count_turns() == 1 {
            Reason::Forced
        } else if gist.is_gain() && is_real {
            Reason::Gains(gist)
        } else if let Some(rescue) = rescue(position, turn) {
            rescue
        } else if line.played().iter().take(2).any(|it| it.turn.removes() > 0) && gist.takes > 0 {
            Reason::Trades(gist)
        } else {
            Reason::Quiet(standing)
        };
        Some(Self { line, reason })
    }
}

/// The opponent's biggest threatened capture, if the turn leaves the opponent no capture at all.
fn rescue(position: &Position, turn: &Turn) -> Option<Reason> {
    if !position.play(turn).ok()?.capturers().is_empty() {
        return None;
    }
    let threats = position.passed().legal_turns();
    let threat = threats.iter().max_by_key(|it| it.taken().len())?;
    let (&piece, attacker) = threat.taken().first().zip(threat.from())?;
    Some(Reason::Saves { piece, attacker, kind: position.piece_at(attacker)?.kind })
}
