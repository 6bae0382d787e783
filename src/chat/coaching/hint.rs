//! `/dam hint`: first the piece, and then the move with its reason.

use std::sync::Arc;

use super::{Coaching, words};
use crate::{
    chat::{
        Button, Chat, Message, Request, Style, board,
        button::{Action, ButtonId},
        names,
        picker::Pick,
        refusal::{CoachRefusal, Error, Refusal},
    },
    coach::{Hint, Reason},
    game::Draft,
    render::{Advice, Scene},
    rules::Kind,
    store::SavedGame,
    wording::{Language, say},
};

impl Chat {
    pub(in crate::chat) async fn hint(
        self: &Arc<Self>,
        request: &Request,
        id: Option<&ButtonId>,
    ) -> Result<Message, Error> {
        let saved = self.game_to_hint(request, id).await?;
        let language = request.language;
        let game = saved.game.clone();
        let position = *saved.game.position();
        let analyst = self.analyst(position.rules());
        let turn = self.consult(move || Hint::best_turn(&mut analyst(), &game)).await?;
        let turn = turn.ok_or(Refusal::GameOver)?;

        // It is counted before it is shown, and only if the position still stands.
        let asked = ButtonId::of(&saved, Action::Coach(Coaching::Hint));
        let mut seated = self.sit_to_move(request, Some(&asked)).await?;
        let hints = seated.saved().hints + 1;
        seated.keep(SavedGame { hints, ..seated.saved().clone() }).await?;

        let square = turn.huff().or(turn.from()).ok_or(Refusal::GameOver)?;
        let scene = Scene::new(position).seen_from(seated.side).selecting(square, Vec::new());
        let text = say!(language, "hint-piece", square = square, huff = turn.huff().is_some());
        let show = Coaching::ShowHint(Draft::of(&turn));
        let row = [show.button_of(&saved, say!(language, "button-show-move"), Style::Main)];
        Ok(Message {
            picture: Some(board::picture(scene, None, language)),
            ..Message::with_row(text, row)
        })
    }

    pub(super) async fn show_hint(
        self: &Arc<Self>,
        request: &Request,
        id: &ButtonId,
        draft: &Draft,
    ) -> Result<Message, Error> {
        let saved = self.game_to_hint(request, Some(id)).await?;
        let language = request.language;
        let game = saved.game.clone();
        let position = *saved.game.position();
        let turn = position.resolve(&draft.attempt()).map_err(|_| Refusal::UnknownButton)?;
        let analyst = self.analyst(position.rules());
        let hint = self.consult(move || Hint::explain(&mut analyst(), &game, &turn)).await?;
        let hint = hint.ok_or(Refusal::UnknownButton)?;

        let turn = hint.line.first();
        let scene = Scene::new(position).seen_from(saved.mover()).advising(Advice::Good, turn);
        let play = ButtonId::of(&saved, Action::Pick(Pick::Play(draft.clone())));
        let row = [Button::new(&play, names::cut(&turn.to_string(), 80), Style::Main)];
        let text = explanation(language, &hint);
        Ok(Message {
            picture: Some(board::picture(scene, None, language)),
            ..Message::with_row(text, row)
        })
    }

    /// A copy, so that the table is free during the search.
    async fn game_to_hint(
        self: &Arc<Self>,
        request: &Request,
        id: Option<&ButtonId>,
    ) -> Result<SavedGame, Error> {
        let seated = self.sit(request, id).await?;
        if seated.saved().duel.is_some() {
            return Err(CoachRefusal::NoHints.into());
        }
        seated.check_turn()?;
        seated.check_fresh(id)?;
        let saved = seated.saved().clone();
        drop(seated);
        if self.would_hint_help(request.from.account, saved.game.position()).await {
            return Err(Refusal::InPlay.into());
        }
        Ok(saved)
    }
}

fn explanation(language: Language, Hint { line, reason }: &Hint) -> String {
    let why = match *reason {
        Reason::Forced => say!(language, "hint-forced"),
        Reason::Gains(gist) | Reason::Trades(gist) => {
            let is_at_once = line.played().len() == 1;
            say!(language, "hint-gist", gist = words::gist(language, gist), now = is_at_once)
        }
        Reason::Saves { piece, attacker, kind } => {
            let is_haji = kind == Kind::Haji;
            say!(language, "hint-saves", piece = piece, attacker = attacker, haji = is_haji)
        }
        Reason::Quiet(standing) => say!(language, "hint-quiet", standing = standing),
    };
    let mut lines = vec![format!("💡 **{}**. {why}", line.first())];
    lines.extend(words::passed_up(language, line));
    if matches!(reason, Reason::Gains(_) | Reason::Trades(_)) && line.played().len() > 1 {
        lines.push(say!(language, "coach-line", turns = words::turns(line, 0)));
    }
    lines.join("\n")
}
