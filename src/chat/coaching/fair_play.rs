//! Keeps Sang Kancil's opinion away from games between people that are still on.

use crate::{chat::Chat, ids::UserId, rules::Position, store::SavedGame};

/// Until this many turns have been played, unrelated games often look alike.
const OPENING: usize = 8;
/// The squares that change when one piece is moved.
const ONE_SHIFT: u32 = 2;

impl Chat {
    /// Whether two people have this position on their board, had it a move ago, or nearly so.
    pub(in crate::chat) async fn is_in_play(&self, position: &Position) -> bool {
        self.any_duel(|live| is_among(&lately(live), position, ONE_SHIFT)).await
    }

    /// In the opening, only the asker's own games count. Otherwise one game that had just begun
    /// would stop everyone's first hint.
    pub(super) async fn would_hint_help(&self, asker: UserId, position: &Position) -> bool {
        self.any_duel(|live| concerns(live, asker) && is_among(&lately(live), position, ONE_SHIFT))
            .await
    }

    /// A game that was played here may open as the next one does, as a rematch often will. A file
    /// gets no such benefit, nor may it be an earlier export of a game that is on.
    pub(super) async fn would_review_help(&self, asker: UserId, saved: &SavedGame) -> bool {
        let shared = match (saved.game.start().is_start(), &saved.import) {
            (false, _) => 0,
            (true, Some(_)) => 1,
            (true, None) => OPENING,
        };
        let helps = |live: &SavedGame| {
            let is_export = saved.import.is_some()
                && live.game.positions().any(|it| it == saved.game.position());
            let lately = lately(live);
            let slack = if is_distinct(live) { ONE_SHIFT } else { 0 };
            let mut positions = saved.game.positions().skip(shared);
            is_export || (concerns(live, asker) && positions.any(|it| is_among(&lately, it, slack)))
        };
        self.any_duel(helps).await
    }

    /// No table's lock may be held meanwhile.
    async fn any_duel(&self, test: impl Fn(&SavedGame) -> bool) -> bool {
        for handle in self.all_tables() {
            let saved = &handle.lock().await.saved;
            if saved.duel.is_some() && saved.game.outcome().is_none() && test(saved) {
                return true;
            }
        }
        false
    }
}

fn concerns(live: &SavedGame, asker: UserId) -> bool {
    live.side_of(asker).is_some() || is_distinct(live)
}

fn is_distinct(live: &SavedGame) -> bool {
    live.game.turns().len() >= OPENING || !live.game.start().is_start()
}

/// The last three positions, and those to which the captures that are on offer lead. After any
/// other move, the position is near the present one.
fn lately(live: &SavedGame) -> Vec<Position> {
    let now = live.game.position();
    let turns = if now.capturers().is_empty() { Vec::new() } else { now.legal_turns() };
    let next = turns.iter().filter_map(|it| now.play(it).ok());
    live.game.positions().rev().take(3).copied().chain(next).collect()
}

/// Turning the board round is no disguise. `slack` is on how many squares they may differ.
fn is_among(positions: &[Position], asked: &Position, slack: u32) -> bool {
    positions.iter().any(|it| {
        it.rules().board == asked.rules().board
            && it.differences(asked).min(it.differences(&asked.turned())) <= slack
    })
}
