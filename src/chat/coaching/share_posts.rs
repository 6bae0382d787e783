//! What a shared win, replay or puzzle says and shows.

use std::sync::Arc;

use super::buttons::ShareButton;
use super::{puzzle_pages, words};
use crate::chat::games::board;
use crate::chat::protocol::{Action, Art, Button, Message, names};
use crate::clock::Timestamp;
use crate::coach::Puzzle;
use crate::game::Outcome;
use crate::render::{Replay, Scene, Verandah, legible};
use crate::rules::Side;
use crate::session::{SavedGame, Solver};
use crate::wording::{Language, say};

/// `players` are cream's name and red's, not yet escaped.
pub(super) fn win(language: Language, saved: &SavedGame, players: &[String; 2]) -> Message {
    let side = saved.game.outcome().and_then(Outcome::winner).unwrap_or(Side::Cream);
    let [winner, loser] = [side, !side].map(|it| &players[it as usize]);
    let moves = saved.game.turns().len().div_ceil(2);
    let headline = say!(
        language,
        "share-win",
        winner = names::escape(winner),
        loser = names::escape(loser),
        count = moves
    );
    let help =
        saved.animal().map(|_| say!(language, "share-help", aided = saved.hints + saved.undos > 0));
    let text = [headline, small_print(language, saved, help)].join("\n");

    let [winner, loser] = [(winner, side), (loser, !side)]
        .map(|(name, side)| legible(name).unwrap_or_else(|| names::side(language, side)));
    let verandah = Verandah {
        host: saved.opponent().map(|(_, it)| board::host(language, it)),
        caption: Some(winner),
        result: Some(say!(language, "plaque-beat", loser)),
    };
    let scene = Scene::of_game(&saved.game).seen_from(side).on(verandah);
    Message::with_row(text, [play_button(language, saved)]).showing(board::picture(
        scene,
        saved.game.outcome(),
        language,
    ))
}

pub(super) fn replay(
    language: Language,
    sharer: &str,
    saved: &SavedGame,
    players: &[String; 2],
    gif: &Arc<[u8]>,
) -> Message {
    let name = |side| names::escape(&players[side as usize]);
    let pairing = say!(language, "pairing", cream = name(Side::Cream), red = name(Side::Red));
    let mut lines = vec![say!(language, "share-replay", name = names::escape(sharer), pairing)];
    lines.extend(saved.game.outcome().map(|it| names::result(language, it, name)));
    lines.push(small_print(language, saved, None));

    let mut picture =
        words::animation(language, Replay { game: saved.game.clone(), viewer: Side::Cream });
    picture.art = Art::Gif(Arc::clone(gif));
    Message::with_row(lines.join("\n"), [play_button(language, saved)]).showing(picture)
}

pub(super) fn solved(
    language: Language,
    sharer: &str,
    puzzle: &Puzzle,
    solver: &Solver,
    at: Timestamp,
) -> Message {
    let first = solver.attempts.get(&puzzle.number) == Some(&true);
    let number = puzzle.number;
    let lines = [
        say!(language, "share-puzzle", name = names::escape(sharer), number, first),
        puzzle_pages::task(language, puzzle),
        format!(
            "-# {} · {}",
            names::rules(language, puzzle.rules),
            names::puzzle_record(language, solver, at)
        ),
    ];
    let name = legible(sharer).unwrap_or_else(|| say!(language, "player-nameless"));
    let verandah = Verandah {
        host: None,
        caption: Some(name),
        result: Some(say!(language, "plaque-solved", number)),
    };
    puzzle_pages::in_public(language, puzzle, lines.join("\n"), Some(verandah))
}

fn small_print(language: Language, saved: &SavedGame, help: Option<String>) -> String {
    let start = saved.game.start();
    let set_up = (!start.is_start()).then(|| say!(language, "share-set-up"));
    let parts = [Some(names::rules(language, start.rules())), set_up, help];
    format!("-# {}", parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

fn play_button(language: Language, saved: &SavedGame) -> Button {
    let label = match saved.opponent() {
        Some((_, it)) => {
            say!(language, "button-play-opponent", name = names::opponent(language, it))
        }
        None => say!(language, "button-play-an-animal"),
    };
    ShareButton::Play.button_of(saved, label).main()
}
