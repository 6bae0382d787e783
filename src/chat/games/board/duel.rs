//! What is said only of a game between people.

use std::time::Duration;

use super::{controls::study_buttons, presentation::Presentation};
use crate::chat::games::buttons::Link;
use crate::chat::protocol::{Action, Message, names};
use crate::clock::Timestamp;
use crate::game::{TimeControl, Toss};
use crate::rules::Side;
use crate::session::{Duel, SavedGame};
use crate::wording::{Language, say};

pub(super) fn toss(saved: &SavedGame, presentation: Presentation) -> Message {
    let language = presentation.language;
    let name = |side| presentation.name(saved, side);
    let toss = saved.duel.as_ref().map_or(Toss::Skipped, |duel| duel.toss);
    let mut lines = vec![say!(language, "toss", one = name(Side::Cream), other = name(Side::Red))];
    if let Toss::Open { tie: Some(hand) } = toss {
        lines.push(say!(language, "toss-tie", hand = names::hand(language, hand)));
    }
    if let Some((side, _)) = toss.picked() {
        lines.push(say!(language, "toss-picked", name = name(side), other = name(!side)));
    }
    lines.push(small_print(saved, language));
    Message::plain(lines.join("\n"))
}

/// How wan tu som went, until the first move.
pub(super) fn toss_result(saved: &SavedGame, presentation: Presentation) -> Option<String> {
    let Toss::Won(hand) = saved.duel.as_ref()?.toss else { return None };
    let language = presentation.language;
    (saved.game.turns().len() == 0).then(|| {
        let [winning, losing] = [hand, hand.beats()].map(|it| names::hand(language, it));
        say!(language, "toss-won", winning, losing, name = presentation.name(saved, saved.mover()))
    })
}

/// Both clocks and when time runs out, then any offer.
pub(super) fn state(saved: &SavedGame, duel: &Duel, presentation: Presentation) -> Vec<String> {
    let language = presentation.language;
    let clocks = &duel.clocks;
    let mover = saved.mover();
    let mut lines = Vec::new();
    match clocks.control {
        TimeControl::None => {}
        TimeControl::Live { .. } => {
            let [cream, red] = Side::BOTH.map(|side| {
                let stopped = clocks.left[side as usize];
                dial(if side == mover { clocks.left_at(side, presentation.now) } else { stopped })
            });
            let flag = flag_line(language, saved, presentation.now);
            lines.push(format!("⚪ {cream} · 🔴 {red} · {flag}"));
        }
        TimeControl::Correspondence { .. } => {
            lines.push(flag_line(language, saved, presentation.now));
        }
    }
    lines.extend(duel.offer.map(|offer| {
        let name = presentation.name(saved, offer.by);
        let other = presentation.name(saved, !offer.by);
        if offer.declined {
            say!(language, "offer-declined", proposal = offer.proposal, other)
        } else {
            say!(language, "offer", proposal = offer.proposal, name, other)
        }
    }));
    lines
}

/// Says when time runs out. A clock that has not started is taken to start now, with this message.
pub(crate) fn flag_line(language: Language, saved: &SavedGame, now: Timestamp) -> String {
    let left = saved.duel.as_ref().map(|duel| duel.clocks.left_at(saved.mover(), now));
    say!(language, "flag-falls", when = names::deadline(now + left.unwrap_or_default(), now))
}

pub(super) fn ratings(saved: &SavedGame, presentation: Presentation) -> Option<String> {
    let Duel { rated, is_overruled, ratings: changes, .. } = saved.duel.as_ref()?;
    if *is_overruled {
        return Some(say!(presentation.language, "overruled"));
    } else if *rated && saved.is_too_short_to_rate() {
        return Some(say!(presentation.language, "too-short-to-rate"));
    }
    let parts = Side::BOTH.into_iter().filter_map(|side| {
        let change =
            changes[side as usize].filter(|_| saved.setup.seat(side).person().is_some())?;
        let gain = change.rating.points() - change.earlier.round();
        Some(format!("{} {} ({gain:+})", presentation.name(saved, side), change.rating))
    });
    let ratings = parts.collect::<Vec<_>>().join(" · ");
    let is_damped = changes.iter().flatten().any(|it| it.weight < 1.0);
    (!ratings.is_empty())
        .then(|| say!(presentation.language, "new-ratings", ratings, damped = is_damped))
}

/// The replies that the waiting player has set, which nobody else may see.
pub(super) fn plans(saved: &SavedGame, language: Language) -> impl Iterator<Item = String> {
    const LONGEST: usize = 40;
    saved.duel.iter().flat_map(|it| &it.plans).map(move |plan| {
        let [after, reply] = [&plan.after, &plan.reply].map(|it| names::cut(it, LONGEST));
        say!(language, "plan-set", after, reply)
    })
}

fn small_print(saved: &SavedGame, language: Language) -> String {
    format!("-# {}", terms(saved, language))
}

pub(super) fn terms(saved: &SavedGame, language: Language) -> String {
    let rules = saved.game.start().rules();
    let rated = saved.duel.as_ref().is_some_and(|it| it.rated);
    let number = say!(language, "game-number", game = saved.id);
    format!("{number} · {}", names::terms(language, rules, saved.control(), rated))
}

pub(crate) fn reminder(saved: &SavedGame, presentation: Presentation) -> Message {
    let Presentation { language, now, .. } = presentation;
    Message::plain(say!(language, "reminder", flag = flag_line(language, saved, now)))
}

/// The result, for the channel in which the challenge was made.
pub(crate) fn announcement(saved: &SavedGame, presentation: Presentation) -> Message {
    let language = presentation.language;
    let name = |side| presentation.name(saved, side);
    let pairing = say!(language, "pairing", cream = name(Side::Cream), red = name(Side::Red));
    let result = presentation.result(saved);
    let mut lines = vec![format!("🏁 {pairing}"), format!("**{}**", result.unwrap_or_default())];
    lines.extend(ratings(saved, presentation));
    lines.push(small_print(saved, language));
    let label = say!(language, "button-final-board");
    let record = Link::Record.button_of(saved, label);
    Message::with_row(lines.join("\n"), [record].into_iter().chain(study_buttons(saved, language)))
}

/// As on a clock's face, which shows 0:00 only once the flag is down.
fn dial(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
