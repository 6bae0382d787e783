//! The part of a profile that shows the climb up the levels and past the animals.

use crate::animals::{Animal, Level, Opponent, Performance, even_level};
use crate::chat::protocol::names;
use crate::session::Tally;
use crate::wording::{Language, say};

pub(super) fn ladder(
    language: Language,
    tallies: &[Tally],
    unaided: &[Performance],
) -> Vec<String> {
    let mut lines = vec![say!(language, "profile-ladder")];
    if !unaided.is_empty() {
        let level = even_level(unaided);
        lines.push(say!(
            language,
            "profile-even",
            level,
            name = names::animal(language, level.animal())
        ));
    }
    lines.extend(Animal::ALL.map(|animal| band(tallies, animal)));
    let record = record(language, tallies, |it| opponent_of(it).is_some());
    lines.push(say!(language, "profile-levels", record));
    lines.push(say!(language, "profile-by-name"));
    lines.extend(Opponent::NAMED.map(|named| rung(language, tallies, named)));
    lines
}

pub(super) fn record(
    language: Language,
    tallies: &[Tally],
    counts: impl Fn(&Tally) -> bool,
) -> String {
    let [won, drawn, lost] = [Some(true), None, Some(false)].map(|result| {
        let alike = tallies.iter().filter(|it| counts(it) && it.won == result);
        alike.map(|it| it.games).sum::<u32>()
    });
    say!(language, "profile-record", won, drawn, lost, count = won + drawn + lost)
}

/// A game from a position that the player set up is no step on the ladder.
fn opponent_of(tally: &Tally) -> Option<Opponent> {
    tally.opponent.filter(|_| tally.from_the_start)
}

/// Whether the cleanest of these wins took hints, and whether it took undos.
fn best_win(tallies: &[Tally], counts: impl Fn(&Tally) -> bool) -> Option<(bool, bool)> {
    let wins = tallies.iter().filter(|it| counts(it) && it.won == Some(true));
    wins.map(|it| (it.with_hints, it.with_undos)).min()
}

/// An animal's five levels. A win against one by name counts at the level where that stands.
fn band(tallies: &[Tally], animal: Animal) -> String {
    let step = |level: Level| {
        let mark =
            match best_win(tallies, |it| opponent_of(it).map(Opponent::strength) == Some(level)) {
                None => "▫️",
                Some((false, false)) => "✅",
                Some(_) => "☑️",
            };
        format!("{mark} `{:>2}`", level.number())
    };
    format!("{} {}", names::emblem(animal), animal.levels().map(step).collect::<Vec<_>>().join(" "))
}

fn rung(language: Language, tallies: &[Tally], named: Opponent) -> String {
    let counts = |it: &Tally| opponent_of(it) == Some(named);
    let climbed = match best_win(tallies, counts) {
        None => "not",
        Some((false, false)) => "cleanly",
        Some((false, true)) => "with-undos",
        Some((true, false)) => "with-hints",
        Some((true, true)) => "with-both",
    };
    let name = names::opponent(language, named);
    let record = record(language, tallies, counts);
    say!(language, "profile-rung", climbed, emblem = names::emblem(named.animal()), name, record)
}
