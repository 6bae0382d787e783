//! `/dam-admin`.

use std::sync::Arc;

use super::{
    Chat, Message, Request,
    coaching::DailyOrder,
    names,
    refusal::{Error, Refusal},
    settings::Defaults,
};
use crate::{
    ids::{GameId, RoleId, ServerId},
    wording::{Language, say},
};

pub(super) enum Order {
    Show,
    Language(Language),
    Organisers(Option<RoleId>),
    Defaults(Defaults),
    /// With no number, the channel's game.
    End(Option<GameId>),
    Puzzle(DailyOrder),
}

impl Chat {
    pub(super) async fn administer(
        self: &Arc<Self>,
        request: &Request,
        order: Order,
    ) -> Result<Message, Error> {
        let server = request.place.server.ok_or(Refusal::OnlyInServers)?;
        // A server can show the command to anyone, so Discord's own check is only a default.
        if !request.may_manage {
            return Err(Refusal::NotAManager.into());
        }
        let before = self.defaults(Some(server));
        match order {
            Order::Show => {}
            Order::Organisers(role) => {
                self.change_server(server, |it| it.organisers = role).await?;
            }
            Order::Language(language) => {
                self.change_server(server, |it| it.language = Some(language)).await?;
            }
            Order::Defaults(Defaults { rules, clock, rated }) => {
                self.change_server(server, |it| {
                    it.rules = if rules == before.rules { it.rules } else { Some(rules) };
                    it.clock = clock;
                    it.rated = rated;
                })
                .await?;
            }
            Order::Puzzle(order) => return self.order_daily(request, server, order).await,
            Order::End(game) => return self.end_game(request, server, game).await,
        }
        let language = self.language_of(request.from.account, Some(server));
        let Defaults { rules, clock, rated } = self.defaults(Some(server));
        Ok(Message::plain(say!(
            language,
            "server-settings",
            language = <&str>::from(self.server_language(Some(server))),
            terms = names::terms(language, rules, clock, rated),
            role =
                self.organiser_role(Some(server)).map_or("none".into(), |it| format!("<@&{it}>"))
        )))
    }

    async fn end_game(
        self: &Arc<Self>,
        request: &Request,
        server: ServerId,
        game: Option<GameId>,
    ) -> Result<Message, Error> {
        let (channel, absent) = match game {
            None => (request.place.channel, Refusal::NothingToEnd),
            Some(id) => {
                let saved = self.store.game(id).await?.filter(|it| it.setup.server == Some(server));
                (saved.ok_or(Refusal::NoSuchGame)?.setup.channel, Refusal::GameOver)
            }
        };
        let Some(handle) = self.table(channel) else { return Err(absent.into()) };
        let mut table = handle.lock().await;
        if game.is_some_and(|id| id != table.saved.id) || table.saved.game.outcome().is_some() {
            return Err(absent.into());
        }
        self.call_off(&handle, &mut table).await?;
        Ok(Message::plain(say!(request.language, "game-ended", game = table.saved.id)))
    }
}
