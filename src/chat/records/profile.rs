//! `/dam profile` and `/dam leaderboard`.

use std::sync::Arc;

use async_trait::async_trait;
use serde_json::json;

use super::ladder::{ladder, record};
use crate::animals::even_level;
use crate::chat::protocol::{
    Art, Fault, Feature, Message, PersonalData, Picture, Request, Response, Result, Router,
    buttons, commands, names, page_buttons,
};
use crate::clock::Clock;
use crate::ids::UserId;
use crate::render::Chart;
use crate::session::{Person, Standing, Tally};
use crate::store::Store;
use crate::wording::say;

const STANDINGS_ON_A_PAGE: usize = 10;
/// More would be closer together than a phone can show.
const GAMES_IN_A_CHART: usize = 100;

commands! {
    ShowProfile(Dam "profile", "about-profile") {
        player: Option<Person> = person("about-option-player"),
    }
    ShowLeaderboard(Dam "leaderboard", "about-leaderboard") {}
}

buttons! {
    LeaderboardButton {
        /// Pages count from 0.
        Page(page: u16) = "leaderboard:{page}";
    }
}

pub(crate) struct Profiles {
    pub store: Store,
    pub clock: Arc<dyn Clock>,
}

#[async_trait]
impl Feature for Profiles {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router
            .of(self)
            .command(Self::profile)
            .command_as(|ShowLeaderboard {}| 0, Self::leaderboard)
            .buttons(Self::turn_to);
    }

    async fn personal_data(&self, me: UserId, part: u16) -> Result<PersonalData, Fault> {
        let ratings = self.store.rating_history(me).await?.into_iter().map(|entry| {
            let now = entry.change.rating.0;
            json!({
                "server": entry.server.to_string(), "game": entry.game.0, "rating": now.rating,
                "deviation": now.deviation, "volatility": now.volatility,
            })
        });
        let even = even_level(&self.store.performances(me).await?).number();
        Ok(vec![("ratings", ratings.filter(|_| part == 0).collect()), ("even_level", even.into())])
    }
}

impl Profiles {
    async fn turn_to(&self, request: &Request, button: LeaderboardButton) -> Result<Response> {
        let LeaderboardButton::Page(page) = button;
        self.leaderboard(request, page).await.map(Response::Rewrite)
    }

    async fn profile(&self, request: &Request, asked: ShowProfile) -> Result<Message> {
        let of = asked.player.as_ref().unwrap_or(&request.from);
        let language = request.language;
        let server = request.place.server;
        let tallies = self.store.tallies(of.account).await?;
        let mut lines = vec![format!("### {}", names::escape(&of.name))];

        if let Some(server) = server {
            let standings = self.store.standings(server, self.clock.now()).await?;
            let own = standings.iter().zip(1..).find(|(it, _)| it.person.account == of.account);
            lines.push(match own {
                None => say!(language, "profile-unrated"),
                Some((Standing { rating, games: count, .. }, rank)) => {
                    say!(language, "profile-rating", rating, rank, players = standings.len(), count)
                }
            });
            if own.is_some_and(|(it, _)| it.rating.is_provisional()) {
                lines.push(format!("-# {}", say!(language, "provisional")));
            }
        }
        let is_here =
            |it: &Tally| it.opponent.is_none() && (server.is_none() || it.server == server);
        lines.push(say!(language, "profile-people", record = record(language, &tallies, is_here)));
        let solver = self.store.solver(of.account).await?;
        if !solver.attempts.is_empty() {
            let clean = solver.attempts.values().filter(|&&it| it).count();
            let tried = solver.attempts.len();
            let streaks = names::streaks(language, &solver, self.clock.now().day());
            lines.push(say!(language, "profile-puzzles", solved = clean, tried, streaks));
        }
        lines.extend(ladder(language, &tallies, &self.store.performances(of.account).await?));

        let mut history = self.store.rating_history(of.account).await?;
        history.retain(|it| Some(it.server) == server);
        let recent = &history[history.len().saturating_sub(GAMES_IN_A_CHART)..];
        let picture = recent.first().zip(recent.last()).map(|(first, last)| {
            let ratings = recent.iter().map(|it| it.change.rating.points());
            let chart =
                Chart::new([first.change.earlier.round()].into_iter().chain(ratings).collect());
            let (lowest, highest) = chart.range();
            let [first, last] = [first.change.earlier.round(), last.change.rating.points()];
            let alt_text =
                say!(language, "alt-chart", first, last, count = recent.len(), lowest, highest);
            Box::new(Picture { art: Art::Chart(chart), alt_text })
        });
        Ok(Message { picture, ..Message::plain(lines.join("\n")) })
    }

    async fn leaderboard(&self, request: &Request, page: u16) -> Result<Message> {
        let language = request.language;
        let me = request.from.account;
        let server = request.server()?;
        let standings = self.store.standings(server, self.clock.now()).await?;
        let ranked: Vec<_> = standings.iter().zip(1_usize..).collect();
        let pages: Vec<_> = ranked.chunks(STANDINGS_ON_A_PAGE).collect();
        let Some(last) = pages.len().checked_sub(1) else {
            return Ok(Message::plain(say!(language, "leaderboard-empty")));
        };
        let page = page.min(last.try_into().unwrap_or(u16::MAX));
        let mut shown = pages[usize::from(page)].to_vec();
        let own = ranked.iter().find(|(it, _)| it.person.account == me);
        if !shown.iter().any(|(it, _)| it.person.account == me) {
            shown.extend(own);
            shown.sort_by_key(|&(_, rank)| rank);
        }

        let mut lines =
            vec![say!(language, "leaderboard", page = u32::from(page) + 1, pages = pages.len())];
        lines.extend(shown.iter().map(|&(Standing { person, rating, games }, rank)| {
            let name = names::person(person, shown.iter().map(|(it, _)| &it.person));
            let line = say!(language, "leaderboard-line", rank, rating, name, count = games);
            if person.account == me { format!("**{line}**") } else { line }
        }));
        if shown.iter().any(|(it, _)| it.rating.is_provisional()) {
            lines.push(format!("-# {}", say!(language, "provisional")));
        }
        let row = page_buttons(language, page, usize::from(page) < last, LeaderboardButton::Page);
        Ok(Message::with_row(lines.join("\n"), row))
    }
}
