//! The buttons under the board.

use strum::IntoEnumIterator;

use super::Choosing;
use crate::{
    chat::{
        Button, Style,
        button::{Action, ButtonId},
        coaching::{Coaching, study_buttons},
        message::ROW_LENGTH,
        names,
    },
    game::Hand,
    store::{Offer, SavedGame},
    wording::{Language, say},
};

pub(super) fn rows(
    saved: &SavedGame,
    choosing: Option<&Choosing<'_>>,
    language: Language,
) -> Vec<Vec<Button>> {
    if saved.game.outcome().is_some() {
        return vec![rematch_buttons(saved, language)];
    }
    let mut rows = choosing.map(|it| choices(saved, it)).unwrap_or_default();
    let mut last_row = rows.pop().unwrap_or_default();
    if choosing.is_none_or(|it| !it.is_begun()) {
        last_row.extend(table_buttons(saved, language));
    }
    // Help comes last, and is the one to go.
    last_row.truncate(ROW_LENGTH);
    rows.push(last_row);
    rows
}

/// Only what it takes to choose a move. The last row may be empty.
pub(super) fn choices(saved: &SavedGame, choosing: &Choosing<'_>) -> Vec<Vec<Button>> {
    choosing.rows(|pick| ButtonId::of(saved, Action::Pick(pick)))
}

pub(super) fn toss(saved: &SavedGame, language: Language) -> Vec<Vec<Button>> {
    let hand = |hand: Hand| {
        let label = say!(language, "button-hand", hand = hand);
        Button::new(&ButtonId::of(saved, Action::Throw(hand)), label, Style::Main)
    };
    let abort = quiet(saved, Action::Abort, say!(language, "button-abort"));
    vec![Hand::iter().map(hand).collect(), vec![abort]]
}

fn quiet(saved: &SavedGame, action: Action, label: String) -> Button {
    Button::new(&ButtonId::of(saved, action), label, Style::Quiet)
}

fn table_buttons(saved: &SavedGame, language: Language) -> Vec<Button> {
    let quiet = |action, label| quiet(saved, action, label);
    let mut row = Vec::new();
    match saved.duel.as_ref().map(|duel| duel.offer) {
        None if saved.animal().and_then(|(side, _)| saved.last_turn_of(!side)).is_some() => {
            row.push(quiet(Action::Undo, say!(language, "button-undo")));
        }
        None => {}
        Some(Some(Offer { proposal, declined: false, .. })) => {
            let agree = ButtonId::of(saved, Action::Agree(proposal));
            row.push(Button::new(&agree, say!(language, "button-accept"), Style::Danger));
            row.push(quiet(Action::Refuse(proposal), say!(language, "button-decline")));
        }
        Some(_) if saved.game.turns().len() == 0 => {}
        Some(_) => {
            row.push(quiet(Action::Undo, say!(language, "button-take-back")));
            row.push(quiet(Action::OfferDraw, say!(language, "button-draw")));
        }
    }
    row.push(if saved.duel.is_some() && saved.can_be_aborted() {
        quiet(Action::Abort, say!(language, "button-abort"))
    } else {
        quiet(Action::AskToResign, say!(language, "button-resign"))
    });
    row.extend(saved.duel.as_ref().map(|_| quiet(Action::View, say!(language, "button-view"))));
    if saved.duel.is_none() && saved.person_to_move().is_some() {
        row.push(quiet(Action::Coach(Coaching::Hint), say!(language, "button-hint")));
    }
    row.push(quiet(Action::OpenHelp, say!(language, "button-help")));
    row
}

/// Rematch and, against an animal, the next one up. After a win, the step up is the one that stands out.
pub(in crate::chat) fn rematch_buttons(saved: &SavedGame, language: Language) -> Vec<Button> {
    let Some((side, animal)) = saved.animal() else {
        let rematch = ButtonId::of(saved, Action::Rematch);
        let rematch = Button::new(&rematch, say!(language, "button-rematch"), Style::Main);
        let are_both_here = saved.setup.seats.iter().all(|it| it.person().is_some());
        let export = quiet(saved, Action::Export, say!(language, "button-export"));
        let is_offered = are_both_here && saved.fixture().is_none();
        let rematch = is_offered.then_some(rematch).into_iter();
        return rematch.chain(study_buttons(saved, language)).chain([export]).collect();
    };
    let beaten = saved.game.outcome().is_some_and(|outcome| outcome.winner() == Some(!side));
    let suggested = animal.next().filter(|_| beaten).unwrap_or(animal);
    let button = |against, label| {
        let style = if against == suggested { Style::Main } else { Style::Quiet };
        Button::new(&ButtonId::of(saved, Action::Again(against)), label, style)
    };
    let step_up = |next| {
        button(next, say!(language, "button-next-animal", name = names::animal(language, next)))
    };
    [button(animal, say!(language, "button-rematch"))]
        .into_iter()
        .chain(animal.next().map(step_up))
        .chain(study_buttons(saved, language))
        .collect()
}
