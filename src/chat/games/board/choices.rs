//! A turn being chosen, in a game or a puzzle alike: its buttons, its question and its picture.

use super::picker::{Choice, Label, Menu, PAGE_LENGTH, Question};
use crate::chat::games::buttons::Pick;
use crate::chat::protocol::{Button, ROW_LENGTH, Style, names};
use crate::game::Draft;
use crate::render::Scene;
use crate::rules::Position;
use crate::wording::{Language, say};

pub(crate) struct Choosing<'a> {
    position: &'a Position,
    draft: &'a Draft,
    menu: Menu,
    language: Language,
}

impl<'a> Choosing<'a> {
    /// `None` if no legal turn begins like the draft.
    pub(crate) fn new(
        position: &'a Position,
        draft: &'a Draft,
        language: Language,
    ) -> Option<Self> {
        Some(Self { position, draft, menu: Menu::new(position, draft)?, language })
    }

    pub(crate) fn is_begun(&self) -> bool {
        self.menu.back.is_some()
    }

    /// The last row is for navigation. It may be empty, and has room for two more buttons.
    pub(crate) fn rows(&self, id: impl Fn(Pick) -> String) -> Vec<Vec<Button>> {
        let language = self.language;
        let (page, pages) = self.paging();
        let shown = self.menu.choices.iter().skip(usize::from(page) * PAGE_LENGTH);
        let buttons: Vec<_> = shown.take(PAGE_LENGTH).map(|it| self.button(it, &id)).collect();
        // Rows of equal length: seven buttons read better as 4 + 3 than as 5 + 2.
        let per_row = buttons.len().div_ceil(buttons.len().div_ceil(ROW_LENGTH));

        let show = |draft, label| Button { id: id(Pick::Show(draft)), label, style: Style::Quiet };
        let turn_to = |page| Draft { page, ..self.draft.clone() };
        let navigation = [
            self.menu.back.clone().map(|it| show(it, say!(language, "button-back"))),
            (page > 0).then(|| show(turn_to(page - 1), say!(language, "button-previous"))),
            (page + 1 < pages).then(|| show(turn_to(page + 1), say!(language, "button-next"))),
        ];
        let navigation = navigation.into_iter().flatten().collect();
        buttons.chunks(per_row).map(<[_]>::to_vec).chain([navigation]).collect()
    }

    /// Says whether a capture is compulsory, and what has to be picked next.
    pub(crate) fn sentences(&self) -> Vec<String> {
        let Self { position, draft, menu, language } = self;
        let mut sentences = Vec::new();
        if !position.rules().huffing()
            && draft.route.is_empty()
            && let capturers @ [_, ..] = position.capturers().as_slice()
        {
            let pieces = names::any_of(*language, capturers);
            sentences.push(say!(language, "board-must-capture", pieces));
        }
        sentences.extend(match menu.question {
            Question::Move => None,
            Question::Piece => Some(say!(language, "board-pick-piece")),
            Question::MoveOrPiece => Some(say!(language, "board-pick-move-or-piece")),
            Question::Destination { piece } => {
                Some(say!(language, "board-pick-destination", piece))
            }
            Question::Route { piece, end } => {
                let via = names::any_of(*language, &menu.landings());
                Some(say!(language, "board-pick-route", piece, end, via))
            }
        });
        if let (page, pages @ 2..) = self.paging() {
            sentences.push(say!(language, "board-page", page = page + 1, pages));
        }
        sentences
    }

    pub(crate) fn marked_on(&self, mut scene: Scene) -> Scene {
        if let Some(offender) = self.draft.huff {
            scene = scene.after_huff(offender);
        }
        match self.menu.question {
            Question::Destination { piece } | Question::Route { piece, .. } => {
                scene.selecting(piece, self.menu.landings())
            }
            Question::Move | Question::Piece | Question::MoveOrPiece => {
                scene.naming(self.menu.pieces())
            }
        }
    }

    /// The page that is open, from 0, and how many there are.
    fn paging(&self) -> (u8, u8) {
        let pages = u8::try_from(self.menu.choices.len().div_ceil(PAGE_LENGTH)).unwrap_or(u8::MAX);
        (self.draft.page.min(pages - 1), pages)
    }

    fn button(&self, choice: &Choice, id: impl Fn(Pick) -> String) -> Button {
        let language = self.language;
        let shows_captures = !self.position.rules().huffing();
        let (label, style) = match &choice.label {
            Label::Huff(square) => (say!(language, "button-huff", square), Style::Danger),
            Label::Move(text) => (text.clone(), Style::Main),
            Label::Landing(square, count @ 1..) if shows_captures => {
                (say!(language, "button-taking", square, count), Style::Main)
            }
            Label::Piece(square) | Label::Landing(square, _) => (square.to_string(), Style::Main),
        };
        Button { id: id(choice.pick.clone()), label, style }
    }
}
