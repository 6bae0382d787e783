//! The one message that shows a game: its text, its picture and its buttons.

mod choices;
mod controls;
mod duel;
mod text;

pub(super) use self::{
    choices::Choosing,
    controls::sequels,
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
pub(super) struct Telling {
    pub language: Language,
    /// The side at the bottom.
    pub viewer: Side,
    pub now: Timestamp,
    pub hears_bare_moves: bool,
    /// Calls people by their colour, for a server whose filter rejects a name.
    pub nameless: bool,
}

impl Telling {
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
    pub(super) fn telling(&self, saved: &SavedGame) -> Telling {
        let (server, people) =
            (saved.setup.server, saved.setup.seats.each_ref().map(Player::account));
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
        Telling { language, viewer, now: self.clock.now(), hears_bare_moves, nameless: false }
    }
}

pub(super) fn message(saved: &SavedGame, telling: Telling) -> Message {
    if saved.is_tossing() {
        return Message {
            rows: controls::toss(saved, telling.language),
            ..duel::toss(saved, telling)
        };
    }
    let saved = &*saved.in_public();
    let choosing = saved.person_to_move().and_then(|_| choosing(saved, telling));
    let rows = controls::rows(saved, choosing.as_ref(), telling.language);
    Message { rows, ..drawn(saved, choosing.as_ref(), telling) }
}

/// The board for one reader. If they sit on the side to move it has their choices, and no other
/// buttons.
pub(super) fn in_private(saved: &SavedGame, seat: Option<Side>, telling: Telling) -> Message {
    if saved.is_tossing() {
        return duel::toss(saved, telling);
    }
    let mover = saved.person_to_move().filter(|_| seat == Some(saved.mover()));
    let choosing = mover.and_then(|_| choosing(saved, telling));
    let mut rows = choosing.as_ref().map(|it| controls::choices(saved, it)).unwrap_or_default();
    rows.retain(|row| !row.is_empty());
    Message { rows, ..drawn(saved, choosing.as_ref(), telling) }
}

fn choosing(saved: &SavedGame, telling: Telling) -> Option<Choosing<'_>> {
    Choosing::new(saved.game.position(), &saved.draft, telling.language)
}

fn drawn(saved: &SavedGame, choosing: Option<&Choosing<'_>>, telling: Telling) -> Message {
    let mut scene = Scene::of_game(&saved.game).seen_from(telling.viewer);
    if let Some(choosing) = choosing {
        scene = choosing.marked_on(scene);
    }
    Message {
        picture: Some(picture(scene, saved.game.outcome(), telling.language)),
        ..Message::plain(text::compose(saved, choosing, telling))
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
