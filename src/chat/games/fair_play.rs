//! Keeps Sang Kancil's opinion away from games between people that are still on.

use super::table::Games;
use crate::ids::UserId;
use crate::rules::Position;
use crate::session::SavedGame;

/// Until this many turns have been played, unrelated games often look alike.
const OPENING: usize = 8;
/// The squares that change when one piece is moved.
const ONE_SHIFT: u32 = 2;
const MOST_CAPTURES: u64 = 200;

impl Games {
    /// Whether two people have this position on their board, had it a move ago, or nearly so.
    pub(crate) fn is_in_play(&self, position: &Position) -> bool {
        self.any_duel(|live| is_among(&recent_positions(live), position, ONE_SHIFT))
    }

    /// Whether a hint could help in a game between people. In the opening only the asker's own
    /// games count, or one game that had just begun would stop everyone's first hint.
    pub(crate) fn would_hint_help(&self, asker: UserId, position: &Position) -> bool {
        self.any_duel(|live| {
            concerns(live, asker) && is_among(&recent_positions(live), position, ONE_SHIFT)
        })
    }

    /// The same for a review. The opening of a game that was played here is not compared, because a
    /// rematch often repeats it. An imported game is compared whole, since it may be an export.
    pub(crate) fn would_review_help(&self, asker: UserId, saved: &SavedGame) -> bool {
        let shared = match (saved.game.start().is_start(), &saved.import) {
            (false, _) => 0,
            (true, Some(_)) => 1,
            (true, None) => OPENING,
        };
        let helps = |live: &SavedGame| {
            let is_export = saved.import.is_some()
                && live.game.positions().any(|it| it == saved.game.position());
            let recent_positions = recent_positions(live);
            let slack = if is_past_opening(live) { ONE_SHIFT } else { 0 };
            let mut positions = saved.game.positions().skip(shared);
            is_export
                || (concerns(live, asker)
                    && positions.any(|it| is_among(&recent_positions, it, slack)))
        };
        self.any_duel(helps)
    }

    fn any_duel(&self, test: impl Fn(&SavedGame) -> bool) -> bool {
        self.live().iter().any(|saved| saved.duel.is_some() && test(saved))
    }
}

fn concerns(live: &SavedGame, asker: UserId) -> bool {
    live.side_of(asker).is_some() || is_past_opening(live)
}

fn is_past_opening(live: &SavedGame) -> bool {
    live.game.turns().len() >= OPENING || !live.game.start().is_start()
}

/// The last three positions, and those to which the captures that are on offer lead. After any
/// other move, the position is near the present one.
fn recent_positions(live: &SavedGame) -> Vec<Position> {
    let now = live.game.position();
    // A set-up can offer thousands, and anyone's hint would wait for the list.
    let is_short = live.game.turns_offered() <= MOST_CAPTURES;
    let turns =
        if is_short && !now.capturers().is_empty() { now.legal_turns() } else { Vec::new() };
    let next = turns.iter().filter_map(|it| now.play(it).ok());
    live.game.positions().rev().take(3).copied().chain(next).collect()
}

/// Also compares the board turned round. `slack` is the number of squares that may differ.
fn is_among(positions: &[Position], asked: &Position, slack: u32) -> bool {
    positions.iter().any(|it| {
        it.rules().board == asked.rules().board
            && it.differences(asked).min(it.differences(&asked.turned())) <= slack
    })
}
