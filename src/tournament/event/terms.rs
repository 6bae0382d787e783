//! How long a match is, and when its games have decided it.

use std::cmp::Ordering;

use strum::Display;

use super::matches::Played;
use super::{Match, Part, Plan, Score, Seat};
use crate::{game::TimeControl, rules::Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    /// Not counting deciders. A match that only breaks a tie has none.
    pub games: usize,
    /// Whether it goes on to deciders if it is level.
    pub needs_winner: bool,
}

/// What kind of game comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Phase {
    Regular,
    Decider,
    /// The final tie-break game, in which a draw counts as a win for red.
    Last,
}

impl Plan {
    pub(crate) fn terms(&self, of: &Match) -> Terms {
        const ONE_GAME: Terms = Terms { games: 1, needs_winner: false };
        const TIE_BREAK: Terms = Terms { games: 0, needs_winner: true };
        match (of.board, of.part) {
            (Some(board), _) if board.is_decider => TIE_BREAK,
            (None, Part::TieBreak(_)) => TIE_BREAK,
            (None, Part::Main) if self.format.system().needs_winner => {
                Terms { games: self.games, needs_winner: true }
            }
            _ => ONE_GAME,
        }
    }

    /// The clock of the game with this index in a match, from 0.
    pub(crate) fn clock_of(&self, of: &Match, game: usize) -> TimeControl {
        if self.terms(of).phase(game) == Phase::Regular { self.clock } else { self.decider }
    }
}

impl Terms {
    /// The phase of the game with this index, from 0.
    pub(crate) fn phase(self, game: usize) -> Phase {
        match game.cmp(&self.games) {
            Ordering::Less => Phase::Regular,
            Ordering::Equal => Phase::Decider,
            Ordering::Greater => Phase::Last,
        }
    }

    /// The result of a match with these games, or `None` if they do not decide it yet.
    pub(super) fn decide(self, games: &[Played]) -> Option<Score> {
        let latest = games.last()?.score;
        if !self.needs_winner {
            return Some(latest);
        }
        let wins = |seat| games.iter().filter(|it| it.score.winner() == Some(seat)).count();
        let to_come = self.games.saturating_sub(games.len());
        let leader = Seat::BOTH.into_iter().find(|&seat| wins(seat) > wins(!seat) + to_come);
        let game = games.len() - 1;
        let by_colour = (self.phase(game) == Phase::Last).then(|| Seat::with(Side::Red, game));
        leader.or(by_colour).map(|seat| Score::won_by(Some(seat)))
    }
}
