//! The wording and the pictures for a line of play.

use crate::chat::games::{Choosing, Pick, board};
use crate::chat::protocol::{Art, Button, Message, Picture, Refusal, names};
use crate::coach::{Gist, Line, Standing};
use crate::game::{Draft, Game, Played, WinBy};
use crate::render::{Advice, Replay, Scene};
use crate::rules::Side;
use crate::wording::{Language, say};

/// In characters. Only a melee of hajis on a large board comes near it.
const LONGEST_LINE: usize = 400;
/// In turns. Up to here it is plain whose turn each is.
const SHORT_LINE: usize = 3;

/// What a side does, as in "gives one, takes two and reaches the far row".
pub(super) fn gist(language: Language, gist: Gist) -> String {
    let number = |count: usize| say!(language, "coach-number", count);
    let exchange = match (gist.gives, gist.takes) {
        (0, 0) => None,
        (0, takes) => Some(say!(language, "coach-takes", takes = number(takes))),
        (gives, 0) => Some(say!(language, "coach-gives", gives = number(gives))),
        (gives, takes) => {
            Some(say!(language, "coach-exchange", gives = number(gives), takes = number(takes)))
        }
    };
    let end = match gist.wins {
        Some(WinBy::NoMoves) => Some(say!(language, "coach-blocks")),
        Some(_) => Some(say!(language, "coach-wins")),
        None => gist.crowns.then(|| say!(language, "coach-crowns")),
    };
    names::all_of(language, &exchange.into_iter().chain(end).collect::<Vec<_>>())
}

/// Hints, reviews and puzzles all use these words, so that one score always has one name.
pub(super) fn standing(language: Language, standing: Standing) -> String {
    say!(language, "coach-standing", standing)
}

/// How the other side answers a line's first turn.
pub(super) fn answer(language: Language, line: &Line) -> Option<String> {
    let name = names::side(language, !line.mover());
    match Some(line.answer()).filter(|it| it.takes > 0 || it.is_gain()) {
        Some(answer) => Some(say!(
            language,
            "puzzle-punished",
            name,
            gist = gist(language, answer),
            turns = turns(line, 1)
        )),
        None => {
            line.played().get(1).map(|it| say!(language, "puzzle-answered", name, turns = it.turn))
        }
    }
}

/// A page that asks for a turn. The question follows the last of `lines`, and `others` follow the
/// turns' buttons.
pub(super) fn asking(
    language: Language,
    game: &Game,
    draft: &Draft,
    mut lines: Vec<String>,
    id: impl Fn(Pick) -> String,
    others: Vec<Button>,
) -> Result<Message, Refusal> {
    let choosing = Choosing::new(game.position(), draft, language).ok_or(Refusal::UnknownButton)?;
    let task = lines.pop();
    lines.push(task.into_iter().chain(choosing.sentences()).collect::<Vec<_>>().join(" "));

    let mut rows = choosing.rows(id);
    let last_row = rows.pop().into_iter().flatten().chain(others);
    rows.push(last_row.collect());
    let scene = choosing.marked_on(Scene::of_game(game).seen_from(game.position().side_to_move()));
    Ok(Message { rows, ..Message::plain(lines.join("\n")) }
        .showing(board::picture(scene, None, language)))
}

/// Without the first `skip` turns. In a long line, each is marked with the side that plays it.
pub(super) fn turns(line: &Line, skip: usize) -> String {
    let played = line.played().get(skip..).unwrap_or_default();
    let write = |it: &Played| {
        let turn = names::turn(&it.turn);
        // The space is one that does not break, so a mark stays with its turn.
        if played.len() > SHORT_LINE {
            format!("{}\u{a0}{turn}", names::disc(it.side()))
        } else {
            turn
        }
    };
    names::cut(&played.iter().map(write).collect::<Vec<_>>().join(", "), LONGEST_LINE)
}

/// At a huffing table, if the line's first turn leaves a capture unmade.
pub(super) fn passed_up(language: Language, line: &Line) -> Option<String> {
    let offenders = line.game().positions().nth(1)?.offenders();
    let pieces = names::any_of(language, &offenders);
    (!offenders.is_empty()).then(|| say!(language, "coach-passes-up", pieces))
}

/// A line's first turn as a bad one, with the reply to it.
pub(super) fn refuted(line: &Line, viewer: Side) -> Scene {
    let scene = Scene::new(*line.game().start()).seen_from(viewer);
    let reply = line.played().get(1).into_iter();
    let scene = reply.fold(scene, |scene, it| scene.advising(Advice::Answer, &it.turn));
    scene.advising(Advice::Bad, line.first())
}

/// Its alt text is the position at which it ends.
pub(super) fn animation(language: Language, replay: Replay) -> Box<Picture> {
    let end = Scene::new(*replay.game.position());
    let alt_text = board::picture(end, replay.game.outcome(), language).alt_text;
    Box::new(Picture { art: Art::Replay(replay), alt_text })
}
