//! How a channel's vote stands, in words and as arrows.

use crate::chat::protocol::names;
use crate::clock::Timestamp;
use crate::rules::{Position, Turn};
use crate::session::{Choice, Poll, SavedGame};
use crate::wording::{Language, say};

/// More arrows than this could not be told apart on a phone.
const MOST_SHOWN: usize = 5;
const LONGEST_CHOICE: usize = 60;

pub(super) fn lines(
    saved: &SavedGame,
    poll: &Poll,
    language: Language,
    now: Timestamp,
) -> Vec<String> {
    if poll.tally.is_empty() {
        let time = names::span(language, saved.setup.vote.unwrap_or_default());
        return vec![say!(language, "vote-unopened", time)];
    }
    let entry =
        |(choice, votes): &(Choice, u32)| format!("{} **{votes}**", choice_name(language, choice));
    let mut entries: Vec<_> = poll.tally.iter().take(MOST_SHOWN).map(entry).collect();
    let others: u32 = poll.tally.iter().skip(MOST_SHOWN).map(|(_, votes)| votes).sum();
    entries.extend((others > 0).then(|| say!(language, "vote-others", count = others)));

    let closing =
        poll.closes_at.map(|at| say!(language, "vote-closes", when = names::deadline(at, now)));
    [format!("🗳️ {}", entries.join(" · "))].into_iter().chain(closing).collect()
}

pub(super) fn arrows(position: &Position, poll: &Poll) -> Vec<(Turn, u32)> {
    let arrow = |(choice, votes): &(Choice, u32)| match choice {
        Choice::Play(turn) => Some((position.recall_turn(turn).ok()?, *votes)),
        Choice::Resign | Choice::Accept => None,
    };
    poll.tally.iter().take(MOST_SHOWN).filter_map(arrow).collect()
}

pub(crate) fn choice_name(language: Language, choice: &Choice) -> String {
    match choice {
        Choice::Play(turn) => names::cut(turn, LONGEST_CHOICE),
        Choice::Resign => say!(language, "button-resign"),
        Choice::Accept => say!(language, "button-accept"),
    }
}
