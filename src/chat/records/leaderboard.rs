//! `/dam leaderboard`: a server's best at games, at puzzles and up the levels, and its champions.

use std::sync::Arc;

use strum::{Display, EnumIter, EnumString, IntoEnumIterator};

use super::titles::{self, TITLES_ON_A_PAGE};
use crate::animals::Opponent;
use crate::chat::protocol::{
    Action, Feature, Message, Request, Response, Result, Router, buttons, commands, names,
    page_buttons,
};
use crate::chat::services::Settings;
use crate::clock::Clock;
use crate::ids::ServerId;
use crate::session::{Climber, Person, Standing};
use crate::store::Store;
use crate::wording::{Language, say};

const ROWS_ON_A_PAGE: usize = 10;

commands! {
    ShowLeaderboard(Dam "leaderboard", "about-leaderboard") {}
}

buttons! {
    /// Pages count from 0.
    LeaderboardButton {
        /// Of games.
        Page(page: u16) = "leaderboard:{page}";
        Of(ranking: Ranking, page: u16) = "leaderboard:{ranking}:{page}";
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Ranking {
    Games,
    Puzzles,
    Levels,
    Champions,
}

pub(crate) struct Leaderboards {
    pub store: Store,
    pub settings: Arc<Settings>,
    pub clock: Arc<dyn Clock>,
}

struct Row {
    person: Person,
    /// What follows the name.
    feat: String,
    is_provisional: bool,
}

impl Feature for Leaderboards {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router
            .of(self)
            .command_as(|ShowLeaderboard {}| (Ranking::Games, 0), Self::show)
            .buttons(Self::turn_to);
    }
}

impl Leaderboards {
    async fn turn_to(&self, request: &Request, button: LeaderboardButton) -> Result<Response> {
        let place = match button {
            LeaderboardButton::Page(page) => (Ranking::Games, page),
            LeaderboardButton::Of(ranking, page) => (ranking, page),
        };
        self.show(request, place).await.map(Response::Rewrite)
    }

    async fn roll(&self, request: &Request, page: u16) -> Result<Message> {
        let language = request.language;
        let ranking = Ranking::Champions;
        let titles = self.store.titles(request.server()?).await?;
        let all = titles::roll(language, titles, |it| self.settings.of(it).is_listed);
        let pages = all.len().div_ceil(TITLES_ON_A_PAGE).max(1);
        let page = page.min((pages - 1).try_into().unwrap_or(u16::MAX));
        let mut lines =
            Vec::from_iter(all.is_empty().then(|| say!(language, "leaderboard-empty", ranking)));
        lines.extend(
            all.into_iter().skip(usize::from(page) * TITLES_ON_A_PAGE).take(TITLES_ON_A_PAGE),
        );
        Ok(as_page(language, ranking, &lines, page, pages))
    }

    async fn show(&self, request: &Request, (ranking, page): (Ranking, u16)) -> Result<Message> {
        let language = request.language;
        let me = request.from.account;
        let Some(mut rows) = self.rows(request.server()?, ranking, language).await? else {
            return self.roll(request, page).await;
        };
        rows.retain(|it| self.settings.of(it.person.account).is_listed);
        let pages = rows.len().div_ceil(ROWS_ON_A_PAGE).max(1);
        let page = page.min((pages - 1).try_into().unwrap_or(u16::MAX));

        let is_shown = |&(at, row): &(usize, &Row)| {
            at / ROWS_ON_A_PAGE == usize::from(page) || row.person.account == me
        };
        let shown: Vec<_> = rows.iter().enumerate().filter(is_shown).collect();
        let mut lines = Vec::new();
        lines.extend(shown.iter().map(|&(at, Row { person, feat, .. })| {
            let name = names::person(person, shown.iter().map(|(_, it)| &it.person));
            let line = format!("{}\\. {name} · {feat}", at + 1);
            if person.account == me { format!("**{line}**") } else { line }
        }));
        lines.extend(rows.is_empty().then(|| say!(language, "leaderboard-empty", ranking)));
        let notes = [
            shown.iter().any(|(_, it)| it.is_provisional).then(|| say!(language, "provisional")),
            (ranking == Ranking::Levels && !rows.is_empty())
                .then(|| say!(language, "leaderboard-levels")),
            (!self.settings.of(me).is_listed).then(|| say!(language, "leaderboard-unlisted")),
        ];
        lines.extend(notes.into_iter().flatten().map(|it| format!("-# {it}")));

        Ok(as_page(language, ranking, &lines, page, pages))
    }

    /// The best first. `None` for the roll of champions, which lists titles and not people.
    async fn rows(
        &self,
        server: ServerId,
        ranking: Ranking,
        language: Language,
    ) -> Result<Option<Vec<Row>>> {
        let now = self.clock.now();
        let rated = |Standing { person, rating, games }| {
            let feat = say!(language, "leaderboard-rating", rating, ranking, count = games);
            Row { person, feat, is_provisional: rating.is_provisional() }
        };
        let climbed = |Climber { person, level }| {
            let feat = format!(
                "{} {}",
                names::emblem(level.animal()),
                names::opponent(language, Opponent::Level(level))
            );
            Row { person, feat, is_provisional: false }
        };
        Ok(Some(match ranking {
            Ranking::Games => {
                self.store.standings(server, now).await?.into_iter().map(rated).collect()
            }
            Ranking::Levels => {
                self.store.climbers(server).await?.into_iter().map(climbed).collect()
            }
            Ranking::Champions => return Ok(None),
            Ranking::Puzzles => {
                let mut standings = self.store.puzzle_standings(server, now).await?;
                // One lucky guess at a hard puzzle gives a newcomer a very high rating.
                standings.sort_by_key(|it| it.rating.is_provisional());
                standings.into_iter().map(rated).collect()
            }
        }))
    }
}

fn as_page(
    language: Language,
    ranking: Ranking,
    lines: &[String],
    page: u16,
    pages: usize,
) -> Message {
    let head = say!(language, "leaderboard", ranking, page = u32::from(page) + 1, pages);
    let has_more = usize::from(page) + 1 < pages;
    let turning =
        page_buttons(language, page, has_more, |page| LeaderboardButton::Of(ranking, page));
    let mut message = Message::with_row(format!("{head}\n{}", lines.join("\n")), turning);
    let switch = |it| {
        LeaderboardButton::Of(it, 0).button(say!(language, "button-ranking", ranking = it)).main()
    };
    message.rows.push(Ranking::iter().filter(|&it| it != ranking).map(switch).collect());
    message
}
