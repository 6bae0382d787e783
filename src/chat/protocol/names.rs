//! How players, rules, times, lists and users' own text are written in a message.

use std::time::Duration;

use super::{front::Permission, message::Document};
use crate::animals::{Animal, Effort, Opponent};
use crate::clock::Timestamp;
use crate::game::{Hand, Outcome, TimeControl};
use crate::ids::ChannelId;
use crate::rules::{Captures, Haji, Missed, Rules, Side, Square, Turn};
use crate::session::{Person, Player, Solver};
use crate::text::visible;
use crate::tournament::roster::fold;
use crate::wording::{Language, say};

/// In characters: Discord's own limit for a name, which also bounds any text that we quote.
pub(crate) const LONGEST_QUOTE: usize = 32;
const HALF_A_DAY: Duration = Duration::from_secs(12 * 60 * 60);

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
    Person { name: tidy(&person.name), ..person.clone() }
}

/// A person's name, followed by their username if one of the `others` could be taken for them.
pub(crate) fn person<'a>(person: &Person, others: impl IntoIterator<Item = &'a Person>) -> String {
    let others = others.into_iter().filter(|it| it.account != person.account);
    escape(&distinct(person, others.map(|it| (it.name.as_str(), it.handle.as_deref()))))
}

/// The name of one of a game's players, which differs from the other's.
pub(crate) fn seat(language: Language, seats: &[Player; 2], side: Side) -> String {
    escape(&plain_seat(language, seats, side))
}

/// As [`seat`], for a place without Markdown.
pub(crate) fn plain_seat(language: Language, seats: &[Player; 2], side: Side) -> String {
    let name = |player: &Player| match player {
        Player::Guest { name } if tidy(name).is_empty() => "?".into(),
        Player::Person(Person { name, .. }) | Player::Guest { name } => name.clone(),
        other => self::player(language, other),
    };
    let own = &seats[side as usize];
    let other = &seats[!side as usize];
    let handle = other.person().and_then(|it| it.handle.as_deref());
    own.person().map_or_else(|| name(own), |it| distinct(it, [(&*name(other), handle)]))
}

/// `others` are names, each with its username. The result is never longer than a name can be.
fn distinct<'a>(
    person: &Person,
    others: impl IntoIterator<Item = (&'a str, Option<&'a str>)>,
) -> String {
    let name = tidy(&person.name);
    let folded = fold(&name);
    let namesakes: Vec<_> =
        others.into_iter().filter(|(it, _)| fold(&tidy(it)) == folded).collect();
    if namesakes.is_empty() && !name.is_empty() {
        return name;
    }
    // Games from earlier releases have no usernames.
    let handle = person.handle.clone().filter(|own| namesakes.iter().all(|it| it.1 != Some(own)));
    let mark = handle.unwrap_or_else(|| format!("{:04}", person.account.0 % 10_000));
    match LONGEST_QUOTE.checked_sub(mark.chars().count() + " ()".len()) {
        Some(room @ 3..) if !name.is_empty() => format!("{} ({mark})", cut(&name, room)),
        _ => mark,
    }
}

pub(crate) fn player(language: Language, player: &Player) -> String {
    match player {
        Player::Person(person) => self::person(person, []),
        Player::Guest { name } => escape(name),
        Player::Animal(which) => animal(language, *which),
        Player::Crowd => say!(language, "player-crowd"),
        Player::Erased => say!(language, "player-erased"),
    }
}

pub(crate) fn animal(language: Language, animal: Animal) -> String {
    say!(language, "animal-name", animal)
}

/// An animal with its level or, if that is not the usual one, its effort.
pub(crate) fn opponent(language: Language, opponent: Opponent) -> String {
    let name = animal(language, opponent.animal());
    match opponent {
        Opponent::Level(level) => format!("{name} {level}"),
        Opponent::Named(_, Effort::Quick) => say!(language, "animal-quick", name),
        Opponent::Named(..) => name,
    }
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

pub(crate) fn disc(side: Side) -> char {
    if side == Side::Cream { '⚪' } else { '🔴' }
}

/// A turn as it is typed, except that a long chain gets room to breathe and loses its middle.
pub(crate) fn turn(turn: &Turn) -> String {
    let chain = match turn.route() {
        [first, second, _, _, _, .., last] => format!("{first} x {second} x … x {last}"),
        route @ [_, _, _, _, _] => Square::join(route, " x "),
        _ => return turn.to_string(),
    };
    turn.huff().map(|it| format!("huff {it} ")).unwrap_or_default() + &chain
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

/// "12×12, huffing".
pub(crate) fn rules(language: Language, rules: Rules) -> String {
    let written = rules.to_string();
    let variants = written.split('+').skip(1).map(|word| say!(language, "variant-name", word));
    let board = format!("{0}×{0}", rules.board.width());
    [board].into_iter().chain(variants).collect::<Vec<_>>().join(", ")
}

/// "8×8 · 10+5 · rated".
pub(crate) fn terms(language: Language, rules: Rules, clock: TimeControl, rated: bool) -> String {
    say!(language, "terms", rules = self::rules(language, rules), clock, rated)
}

/// "in 5 minutes (14:32:10)", with the day too if that is far off. Discord's phone apps do not
/// keep the first part up to date.
pub(crate) fn deadline(at: Timestamp, now: Timestamp) -> String {
    let style = if at - now < HALF_A_DAY { 'T' } else { 'f' };
    format!("<t:{0}:R> (<t:{0}:{style}>)", at.seconds())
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
    format!("<t:{0}:F> (<t:{0}:R>)", at.seconds())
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
    Document::new("errors.txt".into(), unescape(&lines.join("\n")) + "\n")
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

/// A person's rating at puzzles, and their streaks.
pub(crate) fn puzzle_record(language: Language, solver: &Solver, now: Timestamp) -> String {
    let it = solver.streaks;
    let rating =
        solver.rating.map(|_| say!(language, "puzzle-rating", rating = solver.rating_at(now)));
    let run = say!(language, "puzzle-run", run = it.run, best = it.best_run);
    let days = say!(language, "puzzle-days", count = it.days_as_of(now.day()), best = it.best_days);
    let parts = [rating, Some(run), (it.best_days > 0).then_some(days)];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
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
