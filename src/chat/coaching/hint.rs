//! `/dam hint`: first the piece, and then the move with its reason.

use std::sync::Arc;

use super::words;
use crate::chat::games::{Games, Link, Pick, board};
use crate::chat::protocol::{
    Action, Feature, GameRef, Message, Refusal, Request, Response, Result, Router, buttons,
    commands, names, refuse, require,
};
use crate::chat::services::Searches;
use crate::coach::{Hint, Reason};
use crate::game::Draft;
use crate::render::{Advice, Scene};
use crate::rules::Kind;
use crate::session::SavedGame;
use crate::wording::{Language, say};

commands! {
    AskForHint(Dam "hint", "about-hint") {}
}

buttons! {
    HintButton {
        ShowMove(turn: Draft) = "coach:hint:{turn}";
    }
}

pub(crate) struct Hints {
    pub games: Arc<Games>,
    pub searches: Arc<Searches>,
}

impl Feature for Hints {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router
            .of(self)
            .command(Self::show_piece)
            .button_as(Link::Hint, |_| AskForHint {}, Self::show_piece)
            .buttons(Self::show_move);
    }
}

impl Hints {
    async fn show_piece(&self, request: &Request, _: AskForHint) -> Result<Message> {
        let saved = self.game_to_hint(request).await?;
        let language = request.language;
        let game = saved.game.clone();
        let position = *game.position();
        let search = move |analyst: &mut _| Hint::best_turn(analyst, &game);
        let turn = self.searches.analyse(request.from.account, position.rules(), search).await?;
        let found = turn.and_then(|turn| Some((turn.huff().or(turn.from())?, turn)));
        let (square, turn) = found.ok_or_else(|| refuse!("refuse-game-over"))?;

        // It is counted before it is shown, and only if the position still stands.
        let mut seated = self.games.seat_as_of(request, Some(GameRef::of(&saved))).await?;
        seated.check_may_move()?;
        let hints = seated.saved().hints + 1;
        seated.keep(SavedGame { hints, ..seated.saved().clone() }).await?;

        let scene = Scene::new(position).seen_from(seated.side).selecting(square, Vec::new());
        let text = say!(language, "hint-piece", square, huff = turn.huff().is_some());
        let show = HintButton::ShowMove(Draft::of(&turn));
        let row = [show.button_of(&saved, say!(language, "button-show-move")).main()];
        Ok(Message::with_row(text, row).showing(board::picture(scene, None, language)))
    }

    async fn show_move(&self, request: &Request, button: HintButton) -> Result<Response> {
        let HintButton::ShowMove(draft) = button;
        let saved = self.game_to_hint(request).await?;
        let game = saved.game.clone();
        let position = *game.position();
        let turn = position.resolve(&draft.attempt()).map_err(|_| Refusal::UnknownButton)?;
        let search = move |analyst: &mut _| Hint::explain(analyst, &game, &turn);
        let hint = self.searches.analyse(request.from.account, position.rules(), search).await?;
        let hint = hint.ok_or(Refusal::UnknownButton)?;

        let turn = hint.line.first();
        let scene = Scene::new(position).seen_from(saved.mover()).advising(Advice::Good, turn);
        let play = Pick::Play(draft).button_of(&saved, names::cut(&turn.to_string(), 80)).main();
        let message = Message::with_row(explanation(request.language, &hint), [play]);
        Ok(Response::Rewrite(message.showing(board::picture(scene, None, request.language))))
    }

    /// A copy, so that the table is free during the search.
    async fn game_to_hint(&self, request: &Request) -> Result<SavedGame> {
        let seated = self.games.seat(request).await?;
        let saved = seated.saved();
        require!(saved.duel.is_none(), refuse!("refuse-no-hints"));
        seated.check_may_move()?;
        let would_help = self.games.would_hint_help(request.from.account, saved.game.position());
        require!(!would_help, refuse!("refuse-in-play"));
        Ok(saved.clone())
    }
}

fn explanation(language: Language, hint: &Hint) -> String {
    let Hint { line, reason, standing, equals } = hint;
    let mut lines = vec![format!("💡 **{}**. {}", line.first(), why(language, hint))];
    lines.extend(words::passed_up(language, line));
    if matches!(reason, Reason::Gains(_) | Reason::Trades(_)) && line.played().len() > 1 {
        lines.push(say!(language, "coach-line", turns = words::turns(line, 0)));
    }
    if !equals.is_empty() {
        let turns: Vec<_> = equals.iter().map(names::turn).collect();
        lines.push(say!(language, "hint-equals", turns = names::any_of(language, &turns)));
    }
    lines.push(say!(language, "hint-standing", standing = words::standing(language, *standing)));
    lines.join("\n")
}

fn why(language: Language, Hint { line, reason, equals, .. }: &Hint) -> String {
    let name = names::side(language, !line.mover());
    match reason {
        Reason::Forced => say!(language, "hint-forced"),
        Reason::Gains(gist) | Reason::Trades(gist) => {
            let is_at_once = line.played().len() == 1;
            say!(language, "hint-gist", gist = words::gist(language, *gist), now = is_at_once)
        }
        Reason::Saves { piece, attacker, kind } => {
            let is_haji = *kind == Kind::Haji;
            say!(language, "hint-saves", piece, attacker, haji = is_haji)
        }
        Reason::Parries(threat) => {
            let gist = words::gist(language, threat.gist(threat.mover()));
            say!(language, "hint-parries", name, gist, turns = words::turns(threat, 0))
        }
        Reason::Avoids(other) => {
            let gist = words::gist(language, other.answer());
            say!(
                language,
                "hint-avoids",
                other = names::turn(other.first()),
                name,
                gist,
                turns = words::turns(other, 1)
            )
        }
        Reason::PreparesHaji(count) => say!(language, "hint-prepares-haji", count),
        Reason::Attacks(piece) => say!(language, "hint-attacks", piece),
        Reason::Guards(square) => say!(language, "hint-guards", square),
        Reason::Quiet(_) if !equals.is_empty() => say!(language, "hint-even-choice"),
        Reason::Quiet(other) => say!(language, "hint-quiet", other = names::turn(other)),
    }
}
