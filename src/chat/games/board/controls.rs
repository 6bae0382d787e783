//! The buttons under the board.

use strum::IntoEnumIterator;

use super::choices::Choosing;
use crate::chat::games::buttons::{Link, PlayAgain, TableButton};
use crate::chat::protocol::{Action, Button, GameRef, ROW_LENGTH, Style, names};
use crate::game::Hand;
use crate::session::{Offer, SavedGame};
use crate::wording::{Language, say};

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
    // Help comes last, so it is the one that is dropped from a full row.
    last_row.truncate(ROW_LENGTH);
    rows.push(last_row);
    rows
}

/// Only what it takes to choose a move. The last row may be empty.
pub(super) fn choices(saved: &SavedGame, choosing: &Choosing<'_>) -> Vec<Vec<Button>> {
    choosing.rows(|pick| GameRef::of(saved).button_id(&pick))
}

pub(super) fn toss(saved: &SavedGame, language: Language) -> Vec<Vec<Button>> {
    let hand = |hand: Hand| {
        let label = say!(language, "button-hand", hand);
        TableButton::Throw(hand).button_of(saved, label).main()
    };
    let abort = TableButton::Abort.button_of(saved, say!(language, "button-abort"));
    vec![Hand::iter().map(hand).collect(), vec![abort]]
}

fn table_buttons(saved: &SavedGame, language: Language) -> Vec<Button> {
    let quiet = |action: TableButton, label| action.button_of(saved, label);
    let mut row = Vec::new();
    match saved.duel.as_ref().map(|duel| duel.offer) {
        None if saved.animal().and_then(|(side, _)| saved.last_turn_of(!side)).is_some() => {
            row.push(quiet(TableButton::Undo, say!(language, "button-undo")));
        }
        None => {}
        Some(Some(Offer { proposal, declined: false, .. })) => {
            let label = say!(language, "button-accept");
            row.push(TableButton::Agree(proposal).button_of(saved, label).danger());
            row.push(quiet(TableButton::Refuse(proposal), say!(language, "button-decline")));
        }
        Some(_) if saved.game.turns().len() == 0 => {}
        Some(_) => {
            row.push(quiet(TableButton::Undo, say!(language, "button-take-back")));
            row.push(quiet(TableButton::OfferDraw, say!(language, "button-draw")));
        }
    }
    row.push(if saved.duel.is_some() && saved.can_be_aborted() {
        quiet(TableButton::Abort, say!(language, "button-abort"))
    } else {
        quiet(TableButton::AskToResign, say!(language, "button-resign"))
    });
    row.extend(
        saved.duel.as_ref().map(|_| quiet(TableButton::View, say!(language, "button-view"))),
    );
    if saved.duel.is_none() && saved.person_to_move().is_some() {
        row.push(Link::Hint.button_of(saved, say!(language, "button-hint")));
    }
    row.push(Link::Help.button_of(saved, say!(language, "button-help")));
    row
}

/// Rematch and, against an animal, the next one up. After a win, that is the main button.
pub(crate) fn rematch_buttons(saved: &SavedGame, language: Language) -> Vec<Button> {
    let Some((side, animal)) = saved.animal() else {
        let rematch = Link::Rematch.button_of(saved, say!(language, "button-rematch")).main();
        let are_both_here = saved.setup.seats.iter().all(|it| it.person().is_some());
        let export = Link::Export.button_of(saved, say!(language, "button-export"));
        let is_offered = are_both_here && saved.fixture().is_none();
        let rematch = is_offered.then_some(rematch).into_iter();
        return rematch.chain(study_buttons(saved, language)).chain([export]).collect();
    };
    let beaten = saved.game.outcome().is_some_and(|outcome| outcome.winner() == Some(!side));
    let suggested = animal.next().filter(|_| beaten).unwrap_or(animal);
    let button = |against, label| {
        let style = if against == suggested { Style::Main } else { Style::Quiet };
        PlayAgain::Against(against).button_of(saved, label).styled(style)
    };
    let step_up = |next| {
        button(next, say!(language, "button-next-animal", name = names::animal(language, next)))
    };
    let mut row = vec![button(animal, say!(language, "button-rematch"))];
    row.extend(animal.next().map(step_up));
    [row, study_buttons(saved, language)].concat()
}

/// Review and Replay, for a finished game in which anything was played.
pub(crate) fn study_buttons(saved: &SavedGame, language: Language) -> Vec<Button> {
    if saved.game.outcome().is_none() || saved.game.turns().len() == 0 {
        return Vec::new();
    }
    vec![
        Link::Review.button_of(saved, say!(language, "button-review")),
        Link::Replay.button_of(saved, say!(language, "button-replay")),
    ]
}
