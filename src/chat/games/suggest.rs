//! The turns to suggest for `/dam move`, while it is being typed.

use crate::chat::protocol::Suggestions;
use crate::rules::notation::Written;
use crate::rules::{Position, Square, Turn};

pub(super) fn suggest_turns(
    position: &Position,
    chosen_huff: Option<Square>,
    typed: &str,
) -> Vec<String> {
    let rules = position.rules();
    let mut turns = match chosen_huff {
        Some(_) => position.turns_with(chosen_huff),
        None => position.legal_turns(),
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
                let ends = turn.from().zip(turn.to());
                let is_short_form = ends.is_some_and(|(from, to)| named.squares == [from, to]);
                named.huff.is_none_or(|huff| turn.huff() == Some(huff))
                    && (turn.route().starts_with(&named.squares) || is_short_form)
            })
    };
    let suggest = |turn: &Turn| {
        // An x would point out a capture that a huffing table is free to overlook.
        let text =
            if rules.huffing() { turn.to_string().replace('x', "-") } else { turn.to_string() };
        (text.len() <= Suggestions::LONGEST).then_some(text)
    };
    turns.iter().filter(fits).filter_map(suggest).take(Suggestions::MOST).collect()
}

/// Without case or separators. No file is called x.
fn bare(text: &str) -> String {
    text.to_lowercase().chars().filter(|&c| c.is_alphanumeric() && c != 'x').collect()
}
