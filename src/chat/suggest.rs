//! Suggestions for an option, while it is being typed.

use super::{Call, Chat, Request, names};
use crate::{
    game::TimeControl,
    rules::{Position, Square, Turn, notation::Written},
};

/// Discord's limits on the number of suggestions and on the length of each.
const MOST: usize = 25;
const LONGEST: usize = 100;

impl Chat {
    pub(super) async fn suggest(
        &self,
        request: &Request,
        option: &str,
        call: &Call,
    ) -> Vec<String> {
        let typed = call.text(option).unwrap_or_default();
        let mut all = match option {
            "clock" | "decider" => clocks(typed),
            "event" => self.suggest_events(request, typed).await,
            "player" => self.suggest_entrants(request, call.text("event"), typed).await,
            _ => self.suggest_moves(request, typed).await,
        };
        all.truncate(MOST);
        all.iter().map(|it| names::cut(it, LONGEST)).collect()
    }

    async fn suggest_moves(&self, request: &Request, typed: &str) -> Vec<String> {
        let me = request.from.account;
        if let Some(handle) = self.table(request.place.channel) {
            let table = handle.lock().await;
            if table.saved.person_to_move() == Some(me) {
                let position = *table.saved.game.position();
                let huff = table.saved.draft.huff;
                drop(table);
                return suggestions(&position, huff, typed);
            } else if table.saved.side_of(me).is_some() {
                return Vec::new();
            }
        }
        let position = self.puzzle_position(request).await;
        position.map(|it| suggestions(&it, None, typed)).unwrap_or_default()
    }
}

/// What was typed comes first, since Enter takes the first suggestion.
fn clocks(typed: &str) -> Vec<String> {
    let own = typed.parse::<TimeControl>().ok().map(|it| it.to_string());
    let begun = typed.trim().to_lowercase();
    let usual = TimeControl::USUAL.iter().map(ToString::to_string);
    let usual = usual.filter(|it| it.starts_with(&begun) && Some(it) != own.as_ref());
    own.clone().into_iter().chain(usual).collect()
}

fn suggestions(position: &Position, chosen_huff: Option<Square>, typed: &str) -> Vec<String> {
    let rules = position.rules();
    let mut turns = if chosen_huff.is_some() {
        position.turns_with(chosen_huff)
    } else {
        position.legal_turns()
    };
    // A huff is rarely passed up, so those come first.
    turns.sort_by_key(|turn| turn.huff().is_none());

    let begun = bare(typed);
    let named = Written::read(typed).and_then(|written| written.on(rules.board)).ok();
    let fits = |turn: &&Turn| {
        let by_name =
            [turn.to_string(), turn.move_text()].iter().any(|text| bare(text).starts_with(&begun));
        by_name
            || named.as_ref().is_some_and(|named| {
                let is_short_form = matches!(named.squares[..], [from, to] if (Some(from), Some(to)) == (turn.from(), turn.to()));
                named.huff.is_none_or(|huff| turn.huff() == Some(huff))
                    && (turn.route().starts_with(&named.squares) || is_short_form)
            })
    };
    let suggest = |turn: &Turn| {
        // An x would point out a capture that a huffing table is free to overlook.
        let text =
            if rules.huffing() { turn.to_string().replace('x', "-") } else { turn.to_string() };
        (text.len() <= LONGEST).then_some(text)
    };
    turns.iter().filter(fits).filter_map(suggest).take(MOST).collect()
}

/// Without case or separators. No file is called x.
fn bare(text: &str) -> String {
    text.to_lowercase().chars().filter(|&c| c.is_alphanumeric() && c != 'x').collect()
}
