//! The buttons under the board.

use strum::IntoEnumIterator;

use crate::{
    chat::{
        Button, Style,
        button::{Action, ButtonId},
        message::ROW_LENGTH,
        names,
        picker::{Choice, Label, Menu},
    },
    game::{Draft, Hand},
    store::{Offer, SavedGame},
    wording::{Language, say},
};

/// Four rows of choices leave the fifth for getting about.
const PAGE_LENGTH: usize = 4 * ROW_LENGTH;

/// The page that is open, from 0, and how many there are.
pub(super) fn paging(menu: &Menu, draft: &Draft) -> (u8, u8) {
    let pages = u8::try_from(menu.choices.len().div_ceil(PAGE_LENGTH)).unwrap_or(u8::MAX);
    (draft.page.min(pages - 1), pages)
}

pub(super) fn rows(saved: &SavedGame, menu: Option<&Menu>, language: Language) -> Vec<Vec<Button>> {
    if saved.game.outcome().is_some() {
        return vec![sequels(saved, language)];
    }
    let mut rows = menu.map(|menu| moves(saved, menu, language)).unwrap_or_default();
    let mut last_row = menu.map(|menu| getting_about(saved, menu, language)).unwrap_or_default();
    if menu.is_none_or(|menu| menu.back.is_none()) {
        last_row.extend(table_buttons(saved, language));
    }
    // Help comes last, and is the one to go.
    last_row.truncate(ROW_LENGTH);
    rows.push(last_row);
    rows
}

/// Only what it takes to choose a move.
pub(super) fn choices(saved: &SavedGame, menu: &Menu, language: Language) -> Vec<Vec<Button>> {
    let last_row = Some(getting_about(saved, menu, language)).filter(|row| !row.is_empty());
    moves(saved, menu, language).into_iter().chain(last_row).collect()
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

fn moves(saved: &SavedGame, menu: &Menu, language: Language) -> Vec<Vec<Button>> {
    let (page, _) = paging(menu, &saved.draft);
    let shown = menu.choices.iter().skip(usize::from(page) * PAGE_LENGTH).take(PAGE_LENGTH);
    let buttons: Vec<_> = shown.map(|it| choice(saved, it, language)).collect();
    // Rows of equal length: seven buttons read better as 4 + 3 than as 5 + 2.
    let per_row = buttons.len().div_ceil(buttons.len().div_ceil(ROW_LENGTH));
    buttons.chunks(per_row).map(<[_]>::to_vec).collect()
}

fn getting_about(saved: &SavedGame, menu: &Menu, language: Language) -> Vec<Button> {
    let (page, pages) = paging(menu, &saved.draft);
    let turn_to = |page| Action::Show(Draft { page, ..saved.draft.clone() });
    let mut row = Vec::new();
    if let Some(back) = &menu.back {
        row.push(quiet(saved, Action::Show(back.clone()), say!(language, "button-back")));
    }
    if page > 0 {
        row.push(quiet(saved, turn_to(page - 1), say!(language, "button-previous")));
    }
    if page + 1 < pages {
        row.push(quiet(saved, turn_to(page + 1), say!(language, "button-next")));
    }
    row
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
    row.push(quiet(Action::OpenHelp, say!(language, "button-help")));
    row
}

fn choice(saved: &SavedGame, choice: &Choice, language: Language) -> Button {
    let shows_captures = !saved.game.position().rules().huffing();
    let (label, style) = match &choice.label {
        Label::Huff(square) => (say!(language, "button-huff", square = square), Style::Danger),
        Label::Move(text) => (text.clone(), Style::Main),
        Label::Landing(square, count @ 1..) if shows_captures => {
            (say!(language, "button-taking", square = square, count = count), Style::Main)
        }
        Label::Piece(square) | Label::Landing(square, _) => (square.to_string(), Style::Main),
    };
    Button::new(&ButtonId::of(saved, choice.action.clone()), label, style)
}

/// Rematch and, against an animal, the next one up. After a win, the step up is the one that stands out.
pub(in crate::chat) fn sequels(saved: &SavedGame, language: Language) -> Vec<Button> {
    let Some((side, animal)) = saved.animal() else {
        let rematch = ButtonId::of(saved, Action::Rematch);
        let rematch = Button::new(&rematch, say!(language, "button-rematch"), Style::Main);
        let are_both_here = saved.setup.seats.iter().all(|it| it.person().is_some());
        let export = quiet(saved, Action::Export, say!(language, "button-export"));
        let is_offered = are_both_here && saved.fixture().is_none();
        return is_offered.then_some(rematch).into_iter().chain([export]).collect();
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
        .collect()
}
