//! The buttons under the board.

use crate::{
    chat::{
        Button, Style,
        button::{Action, ButtonId},
        message::ROW_LENGTH,
        names,
        picker::{Choice, Label, Menu},
    },
    game::Draft,
    store::SavedGame,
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
        return [sequels(saved, language)].into_iter().filter(|row| !row.is_empty()).collect();
    }
    let quiet = |action, label| Button::new(&ButtonId::of(saved, action), label, Style::Quiet);
    let (mut rows, mut last_row) = (Vec::new(), Vec::new());
    if let Some(menu) = menu {
        let (page, pages) = paging(menu, &saved.draft);
        let shown = menu.choices.iter().skip(usize::from(page) * PAGE_LENGTH).take(PAGE_LENGTH);
        let buttons: Vec<_> = shown.map(|it| choice(saved, it, language)).collect();
        // Rows of equal length: seven buttons read better as 4 + 3 than as 5 + 2.
        let per_row = buttons.len().div_ceil(buttons.len().div_ceil(ROW_LENGTH));
        rows.extend(buttons.chunks(per_row).map(<[_]>::to_vec));

        let turn_to = |page| Action::Show(Draft { page, ..saved.draft.clone() });
        if let Some(back) = &menu.back {
            last_row.push(quiet(Action::Show(back.clone()), say!(language, "button-back")));
        }
        if page > 0 {
            last_row.push(quiet(turn_to(page - 1), say!(language, "button-previous")));
        }
        if page + 1 < pages {
            last_row.push(quiet(turn_to(page + 1), say!(language, "button-next")));
        }
    }
    if menu.is_none_or(|menu| menu.back.is_none()) {
        if saved.last_turn_of_a_person().is_some() {
            last_row.push(quiet(Action::Undo, say!(language, "button-undo")));
        }
        last_row.push(quiet(Action::AskToResign, say!(language, "button-resign")));
        last_row.push(quiet(Action::OpenHelp, say!(language, "button-help")));
    }
    rows.push(last_row);
    rows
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

/// Rematch and the next animal up. After a win, the step up is the one that stands out.
pub(in crate::chat) fn sequels(saved: &SavedGame, language: Language) -> Vec<Button> {
    let Some((side, animal)) = saved.animal() else { return Vec::new() };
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
