//! The one message that shows a game: its text, its picture and its buttons.

mod choices;
mod controls;
mod duel;
mod text;

pub(super) use self::{
    choices::Choosing,
    controls::rematch_buttons,
    duel::{announcement, flag_line, reminder},
    text::{result, turn_line},
};
use super::{Art, Chat, Message, Picture, names};
use crate::{
    clock::Timestamp,
    game::Outcome,
    render::Scene,
    rules::{Kind, Piece, Side, Square},
    store::{Player, SavedGame},
    wording::{Language, say},
};

/// How a board is to be put, apart from the game itself.
#[derive(Clone, Copy)]
pub(super) struct Presentation {
    pub language: Language,
    /// The side at the bottom.
    pub viewer: Side,
    pub now: Timestamp,
    pub hears_bare_moves: bool,
    /// Calls people by their colour, for a server whose filter rejects a name.
    pub nameless: bool,
}

impl Presentation {
    fn name(self, saved: &SavedGame, side: Side) -> String {
        match saved.setup.seat(side) {
            Player::Person(_) | Player::Guest { .. } if self.nameless => {
                names::side(self.language, side)
            }
            player => names::player(self.language, player),
        }
    }
}

impl Chat {
    /// How a game's board is put for everyone.
    pub(super) fn presentation(&self, saved: &SavedGame) -> Presentation {
        let server = saved.setup.server;
        let people = saved.setup.seats.each_ref().map(Player::account);
        let (language, viewer) = match (&saved.duel, saved.animal()) {
            (Some(duel), _) => {
                let is_preferred =
                    || people.iter().flatten().any(|&it| self.settings.of(it).fixed_view);
                let viewer = match saved.game.outcome().and_then(Outcome::winner) {
                    _ if duel.fixed_view.unwrap_or_else(is_preferred) => Side::Cream,
                    winner => winner.unwrap_or(saved.mover()),
                };
                (self.shared_language(people, server), viewer)
            }
            (None, Some((side, _))) => {
                (self.shared_language([people[!side as usize]; 2], server), !side)
            }
            (None, None) => (self.server_language(server), Side::Cream),
        };
        let hears_bare_moves = self.hears_bare_moves(server.is_some());
        Presentation { language, viewer, now: self.clock.now(), hears_bare_moves, nameless: false }
    }
}

pub(super) fn message(saved: &SavedGame, presentation: Presentation) -> Message {
    if saved.is_tossing() {
        return Message {
            rows: controls::toss(saved, presentation.language),
            ..duel::toss(saved, presentation)
        };
    }
    let saved = &*saved.in_public();
    let choosing = saved.person_to_move().and_then(|_| choosing(saved, presentation));
    let rows = controls::rows(saved, choosing.as_ref(), presentation.language);
    Message { rows, ..drawn(saved, choosing.as_ref(), presentation) }
}

/// The board for one reader. If they sit on the side to move it has their choices, and no other
/// buttons.
pub(super) fn in_private(
    saved: &SavedGame,
    seat: Option<Side>,
    presentation: Presentation,
) -> Message {
    if saved.is_tossing() {
        return duel::toss(saved, presentation);
    }
    let mover = saved.person_to_move().filter(|_| seat == Some(saved.mover()));
    let choosing = mover.and_then(|_| choosing(saved, presentation));
    let mut rows = choosing.as_ref().map(|it| controls::choices(saved, it)).unwrap_or_default();
    rows.retain(|row| !row.is_empty());
    Message { rows, ..drawn(saved, choosing.as_ref(), presentation) }
}

fn choosing(saved: &SavedGame, presentation: Presentation) -> Option<Choosing<'_>> {
    Choosing::new(saved.game.position(), &saved.draft, presentation.language)
}

fn drawn(
    saved: &SavedGame,
    choosing: Option<&Choosing<'_>>,
    presentation: Presentation,
) -> Message {
    let mut scene = Scene::of_game(&saved.game).seen_from(presentation.viewer);
    if let Some(choosing) = choosing {
        scene = choosing.marked_on(scene);
    }
    Message {
        picture: Some(picture(scene, saved.game.outcome(), presentation.language)),
        ..Message::plain(text::compose(saved, choosing, presentation))
    }
}

pub(super) fn picture(scene: Scene, outcome: Option<Outcome>, language: Language) -> Box<Picture> {
    Box::new(Picture { alt_text: alt_text(&scene, outcome, language), art: Art::Board(scene) })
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
