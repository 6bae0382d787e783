//! `/dam profile`.

use std::sync::Arc;

use super::titles;
use async_trait::async_trait;
use serde_json::json;

use super::ladder::{ladder, record};
use crate::animals::even_level;
use crate::chat::protocol::{
    Art, Fault, Feature, Message, PersonalData, Picture, Request, Result, Router, commands, names,
    refuse, require,
};
use crate::chat::services::Settings;
use crate::clock::Clock;
use crate::ids::UserId;
use crate::render::Chart;
use crate::session::{Person, Standing, Tally};
use crate::store::Store;
use crate::wording::say;

/// More would be closer together than a phone can show.
const GAMES_IN_A_CHART: usize = 100;

commands! {
    ShowProfile(Dam "profile", "about-profile") {
        player: Option<Person> = person("about-option-player"),
    }

}

pub(crate) struct Profiles {
    pub store: Store,
    pub settings: Arc<Settings>,
    pub clock: Arc<dyn Clock>,
}

#[async_trait]
impl Feature for Profiles {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router.of(self).command(Self::profile);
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
    async fn profile(&self, request: &Request, asked: ShowProfile) -> Result<Message> {
        let of = asked.player.as_ref().unwrap_or(&request.from);
        let language = request.language;
        let server = request.place.server;
        let is_shown = of.account == request.from.account || self.settings.of(of.account).is_listed;
        require!(is_shown, refuse!("refuse-unlisted", name = names::escape(&of.name)));
        let tallies = self.store.tallies(of.account).await?;
        let mut lines = vec![format!("### {}", names::escape(&of.name))];

        if let Some(server) = server {
            let mut standings = self.store.standings(server, self.clock.now()).await?;
            standings.retain(|it| {
                it.person.account == of.account || self.settings.of(it.person.account).is_listed
            });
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
            lines.extend(titles::held_by(language, &self.store.titles(server).await?, of.account));
        }
        let is_here =
            |it: &Tally| it.opponent.is_none() && (server.is_none() || it.server == server);
        lines.push(say!(language, "profile-people", record = record(language, &tallies, is_here)));
        let solver = self.store.solver(of.account).await?;
        if !solver.attempts.is_empty() {
            let clean = solver.attempts.values().filter(|&&it| it).count();
            let tried = solver.attempts.len();
            let streaks = names::puzzle_record(language, &solver, self.clock.now());
            lines.push(say!(language, "profile-puzzles", solved = clean, tried, streaks));
        }
        let mistakes = self.store.mistakes(of.account).await?;
        if of.account == request.from.account && !mistakes.is_empty() {
            let done = mistakes.iter().filter(|(_, due_at)| due_at.is_none()).count();
            lines.push(say!(language, "profile-mistakes", done, all = mistakes.len()));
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
}
