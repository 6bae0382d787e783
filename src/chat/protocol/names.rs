//! How players, rules, times, lists and users' own text are written in a message.

use std::time::Duration;

use super::{front::Permission, message::Document};
use crate::animals::Animal;
use crate::clock::Timestamp;
use crate::game::{Hand, Outcome, TimeControl};
use crate::ids::ChannelId;
use crate::rules::{Captures, Haji, Missed, Rules, Side};
use crate::session::{Person, Player, Solver};
use crate::text::visible;
use crate::wording::{Language, say};

/// In characters: Discord's own limit for a name, which also bounds any text that we quote.
const LONGEST_QUOTE: usize = 32;

/// Users' text made inert: no formatting, mention, link or change of writing direction.
pub(crate) fn escape(text: &str) -> String {
    escape_up_to(text, LONGEST_QUOTE)
}

pub(crate) fn escape_up_to(text: &str, most: usize) -> String {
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
    if visible(text).chars().nth(most).is_some() {
        escaped.push('…');
    }
    escaped
}

/// A message's text for a place without Markdown, such as a file.
pub(crate) fn unescape(text: &str) -> String {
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
pub(crate) fn cut(text: &str, most: usize) -> String {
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
pub(crate) fn tidy(text: &str) -> String {
    tidy_up_to(text, LONGEST_QUOTE)
}

pub(crate) fn tidy_up_to(text: &str, most: usize) -> String {
    visible(text).chars().take(most).collect()
}

/// A person whose name is fit to be stored.
pub(crate) fn tidied(person: &Person) -> Person {
    Person { account: person.account, name: tidy(&person.name) }
}

pub(crate) fn player(language: Language, player: &Player) -> String {
    match player {
        Player::Person(Person { name, .. }) | Player::Guest { name } => escape(name),
        Player::Animal(which) => animal(language, *which),
        Player::Erased => say!(language, "player-erased"),
    }
}

pub(crate) fn animal(language: Language, animal: Animal) -> String {
    say!(language, "animal-name", animal)
}

pub(crate) fn emblem(animal: Animal) -> char {
    match animal {
        Animal::Memerang => '🦦',
        Animal::Enggang => '🐦',
        Animal::Harimau => '🐯',
        Animal::Kancil => '🦌',
    }
}

pub(crate) fn side(language: Language, side: Side) -> String {
    say!(language, "side-name", side)
}

pub(crate) fn channel(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

pub(crate) fn hand(language: Language, hand: Hand) -> String {
    say!(language, "hand-name", hand)
}

pub(crate) fn permissions(language: Language, permissions: &[Permission]) -> String {
    let name = |permission: &Permission| say!(language, "permission-name", permission);
    all_of(language, &permissions.iter().map(name).collect::<Vec<_>>())
}

/// "8x8 · 10+5 · rated".
pub(crate) fn terms(language: Language, rules: Rules, clock: TimeControl, rated: bool) -> String {
    say!(language, "terms", rules, clock, rated)
}

/// "in 5 minutes", which each reader's Discord keeps up to date.
pub(crate) fn moment(at: Timestamp) -> String {
    format!("<t:{}:R>", at.seconds())
}

/// A day, in each reader's own form and time zone.
pub(crate) fn date(at: Timestamp) -> String {
    format!("<t:{}:d>", at.seconds())
}

pub(crate) fn date_and_time(at: Timestamp) -> String {
    format!("<t:{0}:d> <t:{0}:t>", at.seconds())
}

/// A time in full, followed by how far off it is.
pub(crate) fn appointment(at: Timestamp) -> String {
    format!("<t:{}:F> ({})", at.seconds(), moment(at))
}

/// A length of time, in the largest unit that measures it exactly.
pub(crate) fn span(language: Language, time: Duration) -> String {
    let units = [("days", 24 * 60 * 60), ("hours", 60 * 60), ("minutes", 60)];
    let exact = units.into_iter().find(|(_, length)| time.as_secs().is_multiple_of(*length));
    let (unit, length) = exact.unwrap_or(("seconds", 1));
    say!(language, "span", unit, count = time.as_secs() / length)
}

pub(crate) fn bullets(lines: impl IntoIterator<Item = String>) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| format!("- {line}"))
}

/// "a, b or c".
pub(crate) fn any_of(language: Language, items: &[impl ToString]) -> String {
    list(items, |others, last| say!(language, "list-or", others, last))
}

/// "a, b and c".
pub(crate) fn all_of(language: Language, items: &[impl ToString]) -> String {
    list(items, |others, last| say!(language, "list-and", others, last))
}

fn list(items: &[impl ToString], join: impl Fn(&str, &str) -> String) -> String {
    match items.iter().map(ToString::to_string).collect::<Vec<_>>().as_slice() {
        [others @ .., last] if !others.is_empty() => join(&others.join(", "), last),
        few => few.concat(),
    }
}

/// A file for more lines of errors than a message holds.
pub(crate) fn errors_file(lines: &[String]) -> Document {
    Document { name: "errors.txt".into(), text: unescape(&lines.join("\n")) + "\n" }
}

/// A sentence on each rule that differs between variants.
pub(crate) fn variant(language: Language, rules: Rules) -> [String; 3] {
    let haji = match rules.haji {
        Haji::Flying => say!(language, "help-haji-flying"),
        Haji::Onward => say!(language, "help-haji-onward"),
        Haji::Short => say!(language, "help-haji-short"),
    };
    let missed = match rules.missed {
        Missed::Forced => say!(language, "help-forced"),
        Missed::Huff => say!(language, "help-huff"),
    };
    let captures = match rules.captures {
        Captures::Any => say!(language, "help-any"),
        Captures::Most => say!(language, "help-most"),
    };
    [haji, missed, captures]
}

pub(crate) fn streaks(language: Language, solver: &Solver, today: u32) -> String {
    let it = solver.streaks;
    let run = say!(language, "puzzle-run", run = it.run, best = it.best_run);
    let days = say!(language, "puzzle-days", count = it.days_as_of(today), best = it.best_days);
    if it.best_days == 0 { run } else { format!("{run} · {days}") }
}

/// The name of a language, in that language, or else a choice's name in the reader's.
pub(crate) fn choice(language: Language, value: &str) -> String {
    value.parse().map_or_else(|_| say!(language, "choice-name", value), Language::name)
}

pub(crate) fn result(
    language: Language,
    outcome: Outcome,
    name: impl Fn(Side) -> String,
) -> String {
    match outcome {
        Outcome::Win(side, reason) => {
            let reason = <&str>::from(reason);
            say!(language, "result-win", winner = name(side), loser = name(!side), reason)
        }
        Outcome::Draw(reason) => say!(language, "result-draw", reason = <&str>::from(reason)),
        Outcome::Aborted => say!(language, "result-aborted"),
        Outcome::BothLost => say!(language, "result-both-lost"),
        Outcome::Abandoned => say!(language, "result-abandoned"),
    }
}
