//! What is said only of a game between people.

use std::time::Duration;

use super::{Presentation, text};
use crate::{
    chat::{
        Button, Message, Style,
        button::{Action, ButtonId},
        coaching::study_buttons,
        names,
    },
    clock::Timestamp,
    game::{TimeControl, Toss},
    rules::Side,
    store::{Duel, SavedGame},
    wording::{Language, say},
};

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
        say!(
            language,
            "toss-won",
            winning = names::hand(language, hand),
            losing = names::hand(language, hand.beats()),
            name = presentation.name(saved, saved.mover())
        )
    })
}

/// Both clocks and the flag, then any offer.
pub(super) fn state(saved: &SavedGame, duel: &Duel, presentation: Presentation) -> Vec<String> {
    let language = presentation.language;
    let clocks = &duel.clocks;
    let mover = saved.mover();
    let mut lines = Vec::new();
    match clocks.control {
        TimeControl::None => {}
        TimeControl::Live { .. } => {
            let [cream, red] = Side::BOTH.map(|side| {
                let is_running = side == mover;
                dial(if is_running {
                    clocks.left_at(side, presentation.now)
                } else {
                    clocks.left[side as usize]
                })
            });
            lines.push(format!(
                "⚪ {cream} · 🔴 {red} · {}",
                flag_line(language, saved, presentation.now)
            ));
        }
        TimeControl::Correspondence { .. } => {
            lines.push(flag_line(language, saved, presentation.now));
        }
    }
    lines.extend(duel.offer.map(|offer| {
        let name = presentation.name(saved, offer.by);
        let other = presentation.name(saved, !offer.by);
        if offer.declined {
            say!(language, "offer-declined", proposal = offer.proposal, other = other)
        } else {
            say!(language, "offer", proposal = offer.proposal, name = name, other = other)
        }
    }));
    lines
}

/// A clock that has not started will do so as soon as this arrives.
pub(in crate::chat) fn flag_line(language: Language, saved: &SavedGame, now: Timestamp) -> String {
    let left = saved.duel.as_ref().map(|duel| duel.clocks.left_at(saved.mover(), now));
    say!(language, "flag-falls", when = names::moment(now + left.unwrap_or_default()))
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
    (!ratings.is_empty()).then(|| say!(presentation.language, "new-ratings", ratings = ratings))
}

pub(super) fn small_print(saved: &SavedGame, language: Language) -> String {
    let rules = saved.game.start().rules();
    let rated = saved.duel.as_ref().is_some_and(|it| it.rated);
    let number = say!(language, "game-number", game = saved.id);
    format!("-# {number} · {}", names::terms(language, rules, saved.control(), rated))
}

pub(in crate::chat) fn reminder(saved: &SavedGame, presentation: Presentation) -> Message {
    let Presentation { language, now, .. } = presentation;
    Message::plain(say!(language, "reminder", flag = flag_line(language, saved, now)))
}

/// The result, for the channel in which the challenge was made.
pub(in crate::chat) fn announcement(saved: &SavedGame, presentation: Presentation) -> Message {
    let language = presentation.language;
    let name = |side| presentation.name(saved, side);
    let pairing = say!(language, "pairing", cream = name(Side::Cream), red = name(Side::Red));
    let result = saved.game.outcome().map(|it| text::result(language, it, name));
    let mut lines = vec![format!("🏁 {pairing}"), format!("**{}**", result.unwrap_or_default())];
    lines.extend(ratings(saved, presentation));
    lines.push(small_print(saved, language));
    let label = say!(language, "button-final-board");
    let record = Button::new(&ButtonId::of(saved, Action::Record), label, Style::Quiet);
    Message::with_row(lines.join("\n"), [record].into_iter().chain(study_buttons(saved, language)))
}

/// As on a clock's face, which shows 0:00 only once the flag is down.
fn dial(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
