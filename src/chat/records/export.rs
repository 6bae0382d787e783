//! `/dam export`.

use std::sync::Arc;

use crate::chat::games::{Games, Link, pdn_text};
use crate::chat::protocol::params::{game_number, is_any_of};
use crate::chat::protocol::{
    Action, Document, Feature, Message, Request, Result, Router, buttons, commands, refuse, require,
};
use crate::ids::GameId;
use crate::session::Latest;

use crate::wording::say;

commands! {
    AskForPdn(Dam "export", "about-export", Heavy) {
        game: Option<String> = text("about-option-export-game"),
    }
}

buttons! {
    ExportButton {
        /// One file of all a person's games. Parts count from 0.
        All(part: u16) = "export:{part}", Heavy;
    }
}

pub(crate) struct Exports {
    pub games: Arc<Games>,
}

impl Feature for Exports {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router
            .of(self)
            .command(Self::commanded)
            .button_as(Link::Export, Some, Self::one)
            .buttons(Self::all);
    }
}

impl Exports {
    async fn commanded(&self, request: &Request, AskForPdn { game }: AskForPdn) -> Result<Message> {
        match game.as_deref() {
            Some(word) if is_any_of(word, &["all", "semua"]) => {
                self.all(request, ExportButton::All(0)).await
            }
            number => self.one(request, number.map(game_number).transpose()?).await,
        }
    }

    async fn one(&self, request: &Request, game: Option<GameId>) -> Result<Message> {
        let saved = self.games.meant(request, game, Latest::Any).await?;
        let saved = saved.ok_or_else(|| refuse!("refuse-nothing-to-export"))?;
        let document = Document::new(format!("damhaji-{}.pdn", saved.id), pdn_text(&saved));
        let text = say!(request.language, "export-one", game = saved.id);
        Ok(Message { documents: vec![document], ..Message::plain(text) })
    }

    async fn all(&self, request: &Request, button: ExportButton) -> Result<Message> {
        let ExportButton::All(part) = button;
        let language = request.language;
        let (mut games, has_more) =
            self.games.write_all(request.from.account, part, pdn_text).await?;
        require!(!games.is_empty(), refuse!("refuse-nothing-to-export"));
        let text = say!(language, "export-all", count = games.len());
        let name = format!("damhaji-games-{}.pdn", u32::from(part) + 1);
        games.reverse();
        let document = Document::new(name, games.join("\n"));
        let next = ExportButton::All(part.saturating_add(1));
        let older = has_more.then(|| next.button(say!(language, "button-older-games")).main());
        Ok(Message { documents: vec![document], ..Message::with_row(text, older) })
    }
}
