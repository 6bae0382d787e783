//! How players, lists and users' own text are written in a message.

use std::time::Duration;

use super::{Permission, Person};
use crate::{
    animals::Animal,
    clock::Timestamp,
    game::{Hand, TimeControl},
    ids::ChannelId,
    rules::{Rules, Side},
    store::Player,
    wording::{Language, say},
};

/// In characters: Discord's own limit for a name, which also bounds any text that we quote.
const LONGEST_QUOTE: usize = 32;

/// Users' text made inert: no formatting, mention, link or change of writing direction.
pub(super) fn escape(text: &str) -> String {
    escape_up_to(text, LONGEST_QUOTE)
}

pub(super) fn escape_up_to(text: &str, most: usize) -> String {
    let mut escaped = String::new();
    for c in tidy_up_to(text, most).chars() {
        if r"\*_~`|<>[]()#-:/.".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
        // A backslash does not disarm @everyone; a zero-width space does.
        if c == '@' {
            escaped.push('\u{200b}');
        }
    }
    if text.trim().chars().nth(most).is_some() {
        escaped.push('…');
    }
    escaped
}

/// A message's text for a place without Markdown, such as a file.
pub(super) fn unescape(text: &str) -> String {
    let mut plain = String::new();
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '\\' => plain.extend(letters.next()),
            '*' | '\u{200b}' => {}
            _ => plain.push(letter),
        }
    }
    plain
}

/// No longer than `most`, even where an emoji counts as two.
pub(super) fn cut(text: &str, most: usize) -> String {
    if text.encode_utf16().count() <= most {
        return text.into();
    }
    let mut used = 0;
    let fits = |letter: &char| {
        used += letter.len_utf16();
        used < most
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// Users' text for a place without Markdown, such as a thread's title.
pub(super) fn tidy(text: &str) -> String {
    tidy_up_to(text, LONGEST_QUOTE)
}

pub(super) fn tidy_up_to(text: &str, most: usize) -> String {
    let is_steering =
        |c: &char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.trim().chars().filter(|c| !is_steering(c)).take(most).collect()
}

/// A person as they are stored.
pub(super) fn tidied(person: &Person) -> Person {
    Person { account: person.account, name: tidy(&person.name) }
}

pub(super) fn player(language: Language, player: &Player) -> String {
    match player {
        Player::Person(Person { name, .. }) | Player::Guest { name } => escape(name),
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

pub(super) fn hand(language: Language, hand: Hand) -> String {
    say!(language, "hand-name", hand = hand)
}

pub(super) fn permissions(language: Language, permissions: &[Permission]) -> String {
    let name = |permission: &Permission| say!(language, "permission-name", permission = permission);
    all_of(language, &permissions.iter().map(name).collect::<Vec<_>>())
}

/// "8x8 · 10+5 · rated".
pub(super) fn terms(language: Language, rules: Rules, clock: TimeControl, rated: bool) -> String {
    say!(language, "terms", rules = rules, clock = clock, rated = rated)
}

/// "in 5 minutes", which each reader's Discord keeps up to date.
pub(super) fn moment(at: Timestamp) -> String {
    format!("<t:{}:R>", at.seconds())
}

/// A day, in each reader's own form and time zone.
pub(super) fn date(at: Timestamp) -> String {
    format!("<t:{}:d>", at.seconds())
}

pub(super) fn date_and_time(at: Timestamp) -> String {
    format!("<t:{0}:d> <t:{0}:t>", at.seconds())
}

/// A time to be somewhere: in full, and then how far off it is.
pub(super) fn appointment(at: Timestamp) -> String {
    format!("<t:{}:F> ({})", at.seconds(), moment(at))
}

/// A length of time, in the largest unit that measures it exactly.
pub(super) fn span(language: Language, time: Duration) -> String {
    let units = [("days", 24 * 60 * 60), ("hours", 60 * 60), ("minutes", 60)];
    let exact = units.into_iter().find(|(_, length)| time.as_secs().is_multiple_of(*length));
    let (unit, length) = exact.unwrap_or(("seconds", 1));
    say!(language, "span", unit = unit, count = time.as_secs() / length)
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
