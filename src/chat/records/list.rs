//! `/dam games`.

use std::sync::Arc;

use super::import::show_game;
use crate::chat::games::{Games, Link, board};
use crate::chat::protocol::{
    Action, Answer, Feature, Message, Request, Response, Result, Router, buttons, commands, names,
    page_buttons,
};
use crate::clock::{Clock, Timestamp};
use crate::game::{Outcome, TimeControl, WinBy};
use crate::ids::{GameId, UserId};
use crate::rules::Side;
use crate::session::{Challenge, Person, SavedGame, Selection};
use crate::store::Store;
use crate::wording::{Language, say};

/// With the longest names, these fill a message.
const GAMES_ON_A_PAGE: u32 = 5;
const CHALLENGES_SHOWN: usize = 3;

commands! {
    ListGames(Dam "games", "about-games") {
        player: Option<Person> = person("about-option-player"),
        game: Option<GameId> = game("about-option-show-game"),
    }
}

buttons! {
    ListButton {
        /// Pages count from 0.
        Page(of: UserId, page: u16) = "games:{of}:{page}";
    }
}

pub(crate) struct GameList {
    pub games: Arc<Games>,
    pub store: Store,
    pub clock: Arc<dyn Clock>,
}

impl Feature for GameList {
    fn routes(self: Arc<Self>, router: &mut Router) {
        let lists = router.of(self).command(Self::commanded).buttons(Self::turn_to);
        lists.button_as(Link::Record, |game| game, Self::show);
    }
}

impl GameList {
    async fn commanded(&self, request: &Request, asked: ListGames) -> Result<Answer> {
        let of = asked.player.as_ref().unwrap_or(&request.from).account;
        match asked.game {
            Some(id) => self.show(request, id).await,
            None => Ok(self.list_games(request, of, 0).await?.into()),
        }
    }

    async fn turn_to(&self, request: &Request, button: ListButton) -> Result<Response> {
        let ListButton::Page(of, page) = button;
        self.list_games(request, of, page).await.map(Response::Rewrite)
    }

    async fn show(&self, request: &Request, id: GameId) -> Result<Answer> {
        let saved = self.games.find(request, id).await?;
        let own = self.games.open_for(&saved, request).await;
        Ok(own.unwrap_or_else(|| show_game(&self.games, request, &saved).into()))
    }

    /// One's own games from everywhere, or someone else's in this server.
    async fn list_games(&self, request: &Request, of: UserId, page: u16) -> Result<Message> {
        let language = request.language;
        let is_own = of == request.from.account;
        let server = if is_own { None } else { Some(request.server()?) };
        let selection = Selection { server, ..Selection::page(of, page, GAMES_ON_A_PAGE) };
        let (games, has_more) = self.games.page(request.from.account, selection).await?;

        let mut lines = Vec::new();
        if is_own && page == 0 {
            let open = self.store.open_challenges(of).await?;
            lines.extend(open.iter().take(CHALLENGES_SHOWN).map(|it| challenge(language, it, of)));
            if open.len() > CHALLENGES_SHOWN {
                let count = open.len() - CHALLENGES_SHOWN;
                lines.push(say!(language, "games-more-challenges", count));
            }
        }
        let me = request.from.account;
        let now = self.clock.now();
        lines.extend(games.iter().map(|saved| game(language, saved, me, now)));
        if lines.is_empty() {
            lines.push(say!(language, "games-none"));
        }

        let open = |saved: &SavedGame| {
            let label = say!(language, "game-number", game = saved.id);
            let button = Link::Record.button_of(saved, label);
            if saved.person_to_move() == Some(me) { button.main() } else { button }
        };
        let can_open = |it: &&SavedGame| it.game.outcome().is_some() || it.side_of(me).is_some();
        let mut rows = vec![
            games.iter().filter(can_open).map(open).collect(),
            page_buttons(language, page, has_more, |page| ListButton::Page(of, page)),
        ];
        rows.retain(|row| !row.is_empty());
        Ok(Message { rows, ..Message::plain(lines.join("\n")) })
    }
}

fn challenge(language: Language, challenge: &Challenge, me: UserId) -> String {
    let channel = names::channel(challenge.channel);
    match &challenge.opponent {
        None => say!(language, "games-challenge-to-all", channel),
        Some(other) if other.account != me => {
            say!(language, "games-challenge-to", name = names::escape(&other.name), channel)
        }
        Some(_) => {
            let name = names::escape(&challenge.challenger.name);
            say!(language, "games-challenge-from", name, channel)
        }
    }
}

fn game(language: Language, saved: &SavedGame, me: UserId, now: Timestamp) -> String {
    let name = |side| names::seat(language, &saved.setup.seats, side);
    let mut parts = vec![
        format!("**{}**", say!(language, "game-number", game = saved.id)),
        say!(language, "pairing", cream = name(Side::Cream), red = name(Side::Red)),
    ];
    let state = if let Some(outcome) = saved.game.outcome() {
        // The reason would name the loser too, which leaves no room for a page of long names.
        let brief = outcome.winner().map_or(outcome, |side| Outcome::Win(side, WinBy::Record));
        let result = names::result(language, brief, name);
        let when = match saved.import {
            Some(_) => say!(language, "games-imported"),
            None => names::date(saved.started_at),
        };
        format!("-# {when} · {result}")
    } else {
        parts.push(names::channel(saved.setup.channel));
        let turn = match saved.person_to_move() {
            _ if saved.is_tossing() => say!(language, "games-tossing"),
            Some(mover) if mover == me => say!(language, "games-your-move"),
            _ => say!(language, "games-their-move", name = name(saved.mover())),
        };
        let is_timed = saved.control() != TimeControl::None && !saved.is_tossing();
        let flag = is_timed.then(|| board::flag_line(language, saved, now));
        [turn].into_iter().chain(flag).collect::<Vec<_>>().join(" ")
    };
    format!("{}\n{state}", parts.join(" · "))
}
