//! The words above the board.

use super::{
    animal,
    choices::Choosing,
    duel,
    presentation::{Presentation, Typing},
    tally,
};
use crate::animals::{Effort, Opponent};
use crate::chat::protocol::names;
use crate::game::{IDLE_LIMIT, Played};
use crate::rules::{Side, Turn};
use crate::session::{Poll, SavedGame};
use crate::wording::{Language, say};

/// How many turns before the 25-move draw the board starts counting down.
const DRAW_WARNING: u8 = 20;
/// The most turns that are listed, after a run of forced ones.
const MOST_TURNS: usize = 6;
/// The pieces that a turn takes are named up to this many, and otherwise counted.
const FEW_TAKEN: usize = 3;

pub(super) fn compose(
    saved: &SavedGame,
    choosing: Option<&Choosing<'_>>,
    poll: Option<&Poll>,
    presentation: Presentation,
) -> String {
    let text = Text { saved, presentation };
    let mut lines = vec![text.heading()];
    let voice = animal::voice(saved, presentation);
    lines.extend(duel::toss_result(saved, presentation));
    lines.extend(text.turns());
    if let Some(result) = presentation.result(saved) {
        lines.push(format!("**{result}**"));
        lines.extend(voice);
        lines.extend(duel::ratings(saved, presentation));
    } else {
        lines.extend(voice);
        lines.extend(text.introduction());
        lines.push(text.status(choosing));
        let poll = poll.filter(|_| saved.is_voting()).into_iter();
        lines.extend(
            poll.flat_map(|it| tally::lines(saved, it, presentation.language, presentation.now)),
        );
        lines.extend(saved.duel.iter().flat_map(|it| duel::state(saved, it, presentation)));
        lines.extend(animal::offer(saved, presentation.language));
        lines.extend(text.draw_warning());
        lines.extend(choosing.and_then(|_| text.typing_hint()));
    }
    lines.push(text.small_print());
    lines.join("\n")
}

pub(crate) fn turn_line(language: Language, name: &str, played: &Played) -> String {
    let turn = names::turn(&played.turn);
    let line = match played.turn.taken() {
        [] => say!(language, "board-turn", name, turn),
        taken if taken.len() <= FEW_TAKEN => {
            say!(language, "board-turn-taking", name, turn, taken = names::all_of(language, taken))
        }
        taken => {
            let taken = say!(language, "board-pieces", count = taken.len());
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
        let seat = |side| {
            let count = self.saved.game.position().count(side);
            let pieces = say!(self.presentation.language, "board-pieces", count);
            format!("{} **{}** ({pieces})", names::disc(side), self.name(side))
        };
        Side::BOTH.map(seat).join(" · ")
    }

    /// The last two turns, and any others that a player has not seen because they were automatic.
    fn turns(&self) -> Vec<String> {
        let SavedGame { game, notes, .. } = self.saved;
        let language = self.presentation.language;
        let history = game.history();
        let first_unseen = notes.automatic.first().copied().unwrap_or(history.len());
        let first = first_unseen.saturating_sub(2).max(history.len().saturating_sub(MOST_TURNS));
        let mut lines = Vec::new();
        for (ply, played) in history.iter().enumerate().skip(first) {
            let mut name = self.name(played.side());
            if notes.automatic.contains(&ply) {
                name = say!(
                    language,
                    "board-automatic",
                    name,
                    forced = played.before.count_turns() == 1
                );
            }
            lines.push(turn_line(language, &name, played));
            if let Some(square) = played.turn.huff().filter(|_| notes.first_huff == Some(ply)) {
                lines.push(say!(
                    language,
                    "board-first-huff",
                    name = self.name(!played.side()),
                    square
                ));
            }
        }
        lines
    }

    /// The aim and how to move, until a newcomer has moved.
    fn introduction(&self) -> Option<String> {
        let (side, _) = self.saved.animal()?;
        let is_due = self.saved.setup.earlier_games == 0
            && !self.saved.is_for_several()
            && self.saved.awaits_first_move();
        is_due.then(|| say!(self.presentation.language, "board-introduction", side = !side))
    }

    fn small_print(&self) -> String {
        let Self { saved, presentation: Presentation { language, .. } } = *self;
        let plies = saved.game.turns().len();
        let ply = if saved.game.outcome().is_some() { plies.saturating_sub(1) } else { plies };
        let mut parts =
            vec![say!(language, "board-move-number", number = saved.game.move_number(ply).0)];
        if saved.duel.is_some() {
            parts.push(duel::terms(saved, language));
        } else {
            parts.extend(
                saved.import.as_ref().map(|_| say!(language, "game-number", game = saved.id)),
            );
            parts.extend(saved.opponent().and_then(|(_, opponent)| match opponent {
                Opponent::Level(level) => Some(say!(language, "board-level", level)),
                Opponent::Named(_, Effort::Quick) => Some(names::opponent(language, opponent)),
                Opponent::Named(..) => None,
            }));
            parts.push(names::rules(language, saved.game.position().rules()));
        }
        format!("-# {}", parts.join(" · "))
    }

    fn status(&self, choosing: Option<&Choosing<'_>>) -> String {
        let language = self.presentation.language;
        let draft = &self.saved.draft;
        let position = self.saved.game.position();
        let mover = self.name(position.side_to_move());
        let mut sentences = vec![match choosing {
            _ if self.saved.is_voting() => say!(language, "board-vote"),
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
