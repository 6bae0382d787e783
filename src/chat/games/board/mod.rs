//! The one message that shows a game: its text, its picture and its buttons.

mod animal;
mod choices;
mod controls;
mod duel;
mod picker;
mod presentation;
mod tally;
mod text;

use std::borrow::Cow;

pub(crate) use self::animal::{host, opponents};
pub(crate) use self::choices::Choosing;
pub(crate) use self::controls::rematch_buttons;
pub(crate) use self::duel::{announcement, flag_line, reminder};
pub(crate) use self::picker::Menu;
pub(crate) use self::presentation::Presentation;
#[cfg(test)]
pub(crate) use self::presentation::Typing;
pub(crate) use self::tally::choice_name;
pub(crate) use self::text::turn_line;
use super::buttons::Link;
use crate::chat::protocol::{Action, Art, Message, Picture, Request, names};
use crate::game::{Draft, Outcome};
use crate::render::{Scene, Verandah};
use crate::rules::{Kind, Piece, Side, Square};
use crate::session::{Poll, SavedGame};
use crate::wording::{Language, say};

pub(crate) fn message(saved: &SavedGame, presentation: Presentation) -> Message {
    if saved.is_tossing() {
        let rows = controls::toss(saved, presentation.language);
        return Message { rows, ..duel::toss(saved, presentation) };
    }
    let saved = &*saved.in_public();
    let choosing = saved.person_to_move().and_then(|_| choosing(saved, presentation));
    let rows = controls::rows(saved, choosing.as_ref(), None, presentation.language);
    Message { rows, ..drawn(saved, choosing.as_ref(), presentation) }
}

/// The board of a game that a whole channel plays, with the tally of its vote.
pub(crate) fn vote(saved: &SavedGame, poll: &Poll, presentation: Presentation) -> Message {
    let choosing = choosing(saved, presentation).filter(|_| saved.is_voting());
    let rows = controls::rows(saved, choosing.as_ref(), None, presentation.language);
    Message { rows, ..drawn_with(saved, choosing.as_ref(), Some(poll), presentation) }
}

/// The board for one reader. If they sit on the side to move it has their choices, and no other
/// buttons.
pub(crate) fn in_private(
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

/// The board for one of its players, with every button that they could use on the public one.
pub(crate) fn for_player(saved: &SavedGame, seat: Side, presentation: Presentation) -> Message {
    if saved.is_tossing() {
        return message(saved, presentation);
    }
    let is_mover = saved.to_move().is_some() && saved.mover() == seat;
    let saved = &*if is_mover { Cow::Borrowed(saved) } else { saved.in_public() };
    let choosing = choosing(saved, presentation).filter(|_| is_mover);
    let rows = controls::rows(saved, choosing.as_ref(), Some(seat), presentation.language);
    let mut board = Message { rows, ..drawn(saved, choosing.as_ref(), presentation) };
    let language = presentation.language;
    let mut lines = vec![board.text];
    lines.extend(duel::plans(saved, language).filter(|_| saved.may_plan(seat)));
    lines.extend(saved.to_move().map(|_| say!(language, "private-small-print")));
    board.text = lines.join("\n");
    board
}

fn choosing(saved: &SavedGame, presentation: Presentation) -> Option<Choosing<'_>> {
    Choosing::new(saved.game.position(), &saved.draft, presentation.language)
}

fn drawn(
    saved: &SavedGame,
    choosing: Option<&Choosing<'_>>,
    presentation: Presentation,
) -> Message {
    drawn_with(saved, choosing, None, presentation)
}

fn drawn_with(
    saved: &SavedGame,
    choosing: Option<&Choosing<'_>>,
    poll: Option<&Poll>,
    presentation: Presentation,
) -> Message {
    let mut scene = Scene::of_game(&saved.game)
        .seen_from(presentation.viewer)
        .on(verandah(saved, presentation.language));
    if let Some(choosing) = choosing {
        scene = choosing.marked_on(scene);
    }
    // Once a piece is picked, the squares that it can reach are marked instead.
    if let Some(poll) = poll.filter(|_| saved.draft == Draft::default()) {
        scene = scene.with_votes(tally::arrows(saved.game.position(), poll));
    }
    let picture = picture(scene, saved.game.outcome(), presentation.language);
    Message::plain(text::compose(saved, choosing, poll, presentation)).showing(picture)
}

fn verandah(saved: &SavedGame, language: Language) -> Verandah {
    let opponent = saved.opponent();
    let result = saved.game.outcome().map(|outcome| match (outcome, opponent) {
        (Outcome::Win(winner, _), Some((side, it))) if winner == side => {
            say!(language, "plaque-win", name = names::animal(language, it.animal()))
        }
        (Outcome::Win(..), Some(_)) => say!(language, "plaque-you-win"),
        (Outcome::Win(winner, _), None) => {
            say!(language, "plaque-win", name = names::side(language, winner))
        }
        (Outcome::Draw(_), _) => say!(language, "plaque-draw"),
        (Outcome::BothLost, _) => say!(language, "plaque-both-lost"),
        (Outcome::Abandoned | Outcome::Aborted, _) => say!(language, "plaque-no-result"),
    });
    Verandah { host: opponent.map(|(_, it)| animal::host(language, it)), result, caption: None }
}

pub(crate) fn picture(scene: Scene, outcome: Option<Outcome>, language: Language) -> Box<Picture> {
    Box::new(Picture { alt_text: alt_text(&scene, outcome, language), art: Art::Board(scene) })
}

fn alt_text(scene: &Scene, outcome: Option<Outcome>, language: Language) -> String {
    let name = |side| names::side(language, side);
    let mut sentences = vec![match outcome {
        Some(outcome) => names::result(language, outcome, name),
        None => say!(language, "alt-to-move", side = name(scene.position.side_to_move())),
    }];
    for side in Side::BOTH {
        let squares = |kind| match scene.position.squares_of(Piece { side, kind }).as_slice() {
            [] => say!(language, "alt-none"),
            squares => Square::join(squares, " "),
        };
        let [buah, haji] = [Kind::Buah, Kind::Haji].map(squares);
        sentences.push(say!(language, "alt-buah", side = name(side), squares = buah));
        sentences.push(say!(language, "alt-haji", side = name(side), squares = haji));
    }
    sentences.join(" ")
}

/// A game as it ended or now stands, for one reader, with the buttons to study and export it.
pub(crate) fn record(saved: &SavedGame, request: &Request, public: Presentation) -> Message {
    let language = request.language;
    let viewer = saved.side_of(request.from.account).unwrap_or(Side::Cream);
    let mut row = controls::study_buttons(saved, language);
    row.push(Link::Export.button_of(saved, say!(language, "button-export")));
    let is_own_win = saved.winning_person().is_some_and(|it| it.account == request.from.account);
    row.extend(controls::share_button(saved, language).filter(|_| is_own_win));
    let presentation = Presentation { language, viewer, ..public };
    Message { rows: vec![row], ..in_private(&saved.in_public(), None, presentation) }
}
