//! How players, lists and users' own text are written in a message.

use crate::{
    animals::Animal,
    ids::ChannelId,
    rules::Side,
    store::Player,
    wording::{Language, say},
};

/// In characters: Discord's own limit for a name, which also bounds any text that we quote.
const LONGEST_QUOTE: usize = 32;

/// Users' text made inert: no formatting, mention, link or change of writing direction.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in tidy(text).chars() {
        if r"\*_~`|<>[]()#-:/.".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
        // A backslash does not disarm @everyone; a zero-width space does.
        if c == '@' {
            escaped.push('\u{200b}');
        }
    }
    escaped
}

/// Users' text for a place without Markdown, such as a thread's title.
pub(super) fn tidy(text: &str) -> String {
    let is_steering =
        |c: &char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.trim().chars().filter(|c| !is_steering(c)).take(LONGEST_QUOTE).collect()
}

pub(super) fn player(language: Language, player: &Player) -> String {
    match player {
        Player::Person { name, .. } | Player::Guest { name } => escape(name),
        Player::Animal(which) => animal(language, *which),
        Player::Erased => say!(language, "player-erased"),
    }
}

pub(super) fn animal(language: Language, animal: Animal) -> String {
    say!(language, "animal-name", animal = animal)
}

pub(super) fn emblem(animal: Animal) -> char {
    match animal {
        Animal::Memerang => '🦦',
        Animal::Enggang => '🐦',
        Animal::Harimau => '🐯',
        Animal::Kancil => '🦌',
    }
}

pub(super) fn side(language: Language, side: Side) -> String {
    say!(language, "side-name", side = side)
}

pub(super) fn channel(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

/// "a, b or c".
pub(super) fn any_of(language: Language, items: &[impl ToString]) -> String {
    list(items, |others, last| say!(language, "list-or", others = others, last = last))
}

/// "a, b and c".
pub(super) fn all_of(language: Language, items: &[impl ToString]) -> String {
    list(items, |others, last| say!(language, "list-and", others = others, last = last))
}

fn list(items: &[impl ToString], join: impl Fn(&str, &str) -> String) -> String {
    match items.iter().map(ToString::to_string).collect::<Vec<_>>().as_slice() {
        [others @ .., last] if !others.is_empty() => join(&others.join(", "), last),
        few => few.concat(),
    }
}
