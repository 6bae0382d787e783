//! The words above the board.

use super::{
    choices::Choosing,
    duel,
    presentation::{Presentation, Typing},
};
use crate::chat::protocol::names;
use crate::game::{IDLE_LIMIT, Outcome, Played};
use crate::rules::{Side, Turn};
use crate::session::SavedGame;
use crate::wording::{Language, say};

/// How many turns before the 25-move draw the board starts counting down.
const DRAW_WARNING: u8 = 20;

pub(super) fn compose(
    saved: &SavedGame,
    choosing: Option<&Choosing<'_>>,
    presentation: Presentation,
) -> String {
    let text = Text { saved, presentation };
    let mut lines = vec![text.heading()];
    lines.extend(text.greeting());
    lines.extend(duel::toss_result(saved, presentation));
    let line =
        |played: &Played| turn_line(presentation.language, &text.name(played.side()), played);
    lines.extend(saved.game.recent().iter().map(line));
    if let Some((outcome, result)) = saved.game.outcome().zip(presentation.result(saved)) {
        lines.push(format!("**{result}**"));
        lines.extend(text.farewell(outcome));
        lines.extend(duel::ratings(saved, presentation));
    } else {
        lines.push(text.status(choosing));
        lines.extend(saved.duel.iter().flat_map(|it| duel::state(saved, it, presentation)));
        lines.extend(text.draw_warning());
        lines.extend(choosing.and_then(|_| text.typing_hint()));
    }
    if saved.duel.is_some() {
        lines.push(duel::small_print(saved, presentation.language));
    } else if saved.import.is_some() {
        lines.push(format!("-# {}", say!(presentation.language, "game-number", game = saved.id)));
    }
    lines.join("\n")
}

pub(crate) fn turn_line(language: Language, name: &str, played: &Played) -> String {
    let turn = &played.turn;
    let line = match turn.taken() {
        [] => say!(language, "board-turn", name, turn),
        taken => {
            let taken = names::all_of(language, taken);
            say!(language, "board-turn-taking", name, turn, taken)
        }
    };
    if played.crowns() { format!("{line}. {}", say!(language, "board-crowned")) } else { line }
}

struct Text<'a> {
    saved: &'a SavedGame,
    presentation: Presentation,
}

impl Text<'_> {
    fn name(&self, side: Side) -> String {
        self.presentation.name(self.saved, side)
    }

    fn heading(&self) -> String {
        let position = self.saved.game.position();
        let seat = |side| format!("**{}** {}", self.name(side), position.count(side));
        let seats = format!("⚪ {} · 🔴 {}", seat(Side::Cream), seat(Side::Red));
        // Between people the rules are in the small print, with the clock.
        if self.saved.duel.is_some() { seats } else { format!("{seats} · {}", position.rules()) }
    }

    fn greeting(&self) -> Option<String> {
        let (side, animal) = self.saved.animal()?;
        let is_new =
            self.saved.last_turn_of(!side).is_none() && self.saved.game.outcome().is_none();
        let line = is_new.then(|| say!(self.presentation.language, "voice-greeting", animal))?;
        Some(format!("> {} {line}", names::emblem(animal)))
    }

    fn farewell(&self, outcome: Outcome) -> Option<String> {
        let (side, animal) = self.saved.animal()?;
        let line = match outcome {
            Outcome::Win(winner, _) if winner == side => {
                say!(self.presentation.language, "voice-won", animal)
            }
            Outcome::Win(..) => say!(self.presentation.language, "voice-lost", animal),
            Outcome::Draw(_) => say!(self.presentation.language, "voice-drew", animal),
            Outcome::Abandoned | Outcome::Aborted | Outcome::BothLost => return None,
        };
        Some(format!("> {} {line}", names::emblem(animal)))
    }

    fn status(&self, choosing: Option<&Choosing<'_>>) -> String {
        let language = self.presentation.language;
        let draft = &self.saved.draft;
        let position = self.saved.game.position();
        let mover = self.name(position.side_to_move());
        let mut sentences = vec![match choosing {
            Some(_) => say!(language, "board-your-move", name = mover),
            None => say!(language, "board-thinking", name = mover),
        }];
        match (draft.huff, position.offenders().as_slice()) {
            (Some(square), _) => sentences.push(say!(language, "board-huffed", square)),
            (None, []) => {}
            (None, all) => {
                let offenders = names::any_of(language, all);
                sentences.push(say!(language, "board-offenders", offenders));
            }
        }
        sentences.extend(choosing.into_iter().flat_map(Choosing::sentences));
        sentences.join(" ")
    }

    fn draw_warning(&self) -> Option<String> {
        let left = IDLE_LIMIT - self.saved.game.idle_turns();
        (left <= DRAW_WARNING)
            .then(|| say!(self.presentation.language, "board-draw-near", count = left.div_ceil(2)))
    }

    /// Shown until the player has moved. Where bare moves go unheard it stays, because a move
    /// that is typed bare can then get no answer at all.
    fn typing_hint(&self) -> Option<String> {
        let Presentation { language, typing, .. } = self.presentation;
        if typing? == Typing::Bare && self.saved.last_turn_of(self.saved.mover()).is_some() {
            return None;
        }
        let position = self.saved.game.position();
        let turns = position.turns_with(self.saved.draft.huff);
        let may_be_shown = |turn: &&Turn| turn.taken().is_empty() || !position.rules().huffing();
        let example = turns.iter().find(may_be_shown)?.move_text();
        let hint = match typing? {
            Typing::Bare => say!(language, "board-typing-bare", example),
            Typing::AfterAMention => say!(language, "board-typing-mention", example),
            Typing::InACommand => say!(language, "board-typing-command", example),
        };
        Some(format!("-# {hint}"))
    }
}
