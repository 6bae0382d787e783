//! The one message that shows a game: its text, its picture and its buttons.

mod controls;
mod text;

pub(super) use controls::sequels;

use super::{
    Message, Picture, names,
    picker::{Menu, Question},
};
use crate::{
    game::Outcome,
    render::Scene,
    rules::{Kind, Piece, Side, Square},
    store::{Player, SavedGame},
    wording::{Language, say},
};

/// How a board is to be put, apart from the game itself.
#[derive(Clone, Copy)]
pub(super) struct Telling {
    pub language: Language,
    pub hears_bare_moves: bool,
    /// Calls people by their colour, for a server whose filter rejects a name.
    pub nameless: bool,
}

pub(super) fn message(saved: &SavedGame, telling: Telling) -> Message {
    let menu = saved.person_to_move().and_then(|_| Menu::new(saved.game.position(), &saved.draft));
    Message {
        text: text::compose(saved, menu.as_ref(), telling),
        picture: Some(Box::new(picture(saved, menu.as_ref(), telling.language))),
        rows: controls::rows(saved, menu.as_ref(), telling.language),
    }
}

/// The board without the player's controls, or the words that go with them.
pub(super) fn for_onlooker(saved: &SavedGame, telling: Telling) -> Message {
    Message {
        text: text::compose(saved, None, telling),
        picture: Some(Box::new(picture(saved, None, telling.language))),
        rows: Vec::new(),
    }
}

fn picture(saved: &SavedGame, menu: Option<&Menu>, language: Language) -> Picture {
    let is_person = |&side: &Side| matches!(saved.setup.seat(side), Player::Person { .. });
    let viewer = Side::BOTH.into_iter().find(is_person).unwrap_or(Side::Cream);
    let mut scene = Scene::of_game(&saved.game).seen_from(viewer);
    if let Some(offender) = saved.draft.huff {
        scene = scene.after_huff(offender);
    }
    if let Some(menu) = menu
        && let Question::Destination { piece } | Question::Route { piece, .. } = menu.question
    {
        scene = scene.selecting(piece, menu.landings());
    }
    Picture { alt_text: alt_text(&scene, saved.game.outcome(), language), scene }
}

fn alt_text(scene: &Scene, outcome: Option<Outcome>, language: Language) -> String {
    let name = |side| names::side(language, side);
    let mut sentences = vec![match outcome {
        Some(outcome) => text::result(language, outcome, name),
        None => say!(language, "alt-to-move", side = name(scene.position.side_to_move())),
    }];
    for side in Side::BOTH {
        let squares = |kind| match scene.position.squares_of(Piece { side, kind }).as_slice() {
            [] => say!(language, "alt-none"),
            squares => Square::join(squares, " "),
        };
        sentences.push(say!(
            language,
            "alt-buah",
            side = name(side),
            squares = squares(Kind::Buah)
        ));
        sentences.push(say!(
            language,
            "alt-haji",
            side = name(side),
            squares = squares(Kind::Haji)
        ));
    }
    sentences.join(" ")
}
