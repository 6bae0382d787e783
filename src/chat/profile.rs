//! `/dam profile` and `/dam leaderboard`.

use std::iter::successors;

use super::{
    Art, Chat, Message, Person, Picture, Request,
    button::Action,
    coaching::streaks,
    message::page_buttons,
    names,
    refusal::{Error, Refusal},
};
use crate::{
    animals::Animal,
    render::Chart,
    store::{Standing, Tally},
    wording::{Language, say},
};

const STANDINGS_ON_A_PAGE: usize = 10;
/// More would be closer together than a phone can show.
const GAMES_IN_A_CHART: usize = 100;

impl Chat {
    pub(super) async fn profile(&self, request: &Request, of: &Person) -> Result<Message, Error> {
        let language = request.language;
        let server = request.place.server;
        let tallies = self.store.tallies(of.account).await?;
        let mut lines = vec![format!("### {}", names::escape(&of.name))];

        if let Some(server) = server {
            let standings = self.store.standings(server, self.clock.now()).await?;
            let own = standings.iter().zip(1..).find(|(it, _)| it.person.account == of.account);
            lines.push(match own {
                None => say!(language, "profile-unrated"),
                Some((Standing { rating, games, .. }, rank)) => say!(
                    language,
                    "profile-rating",
                    rating = rating,
                    rank = rank,
                    players = standings.len(),
                    count = games
                ),
            });
            if own.is_some_and(|(it, _)| it.rating.is_provisional()) {
                lines.push(format!("-# {}", say!(language, "provisional")));
            }
        }
        let is_here = |it: &Tally| it.animal.is_none() && (server.is_none() || it.server == server);
        lines.push(say!(language, "profile-people", record = record(language, &tallies, is_here)));
        let solver = self.store.solver(of.account).await?;
        if !solver.attempts.is_empty() {
            let clean = solver.attempts.values().filter(|&&it| it).count();
            let tried = solver.attempts.len();
            let streaks = streaks(language, &solver, self.clock.now().day());
            lines.push(say!(
                language,
                "profile-puzzles",
                solved = clean,
                tried = tried,
                streaks = streaks
            ));
        }
        lines.push(say!(language, "profile-ladder"));
        lines.extend(
            successors(Some(Animal::Memerang), |it| it.next())
                .map(|animal| rung(language, &tallies, animal)),
        );

        let mut history = self.store.rating_history(of.account).await?;
        history.retain(|it| Some(it.server) == server);
        let recent = &history[history.len().saturating_sub(GAMES_IN_A_CHART)..];
        let picture = recent.first().zip(recent.last()).map(|(first, last)| {
            let ratings = recent.iter().map(|it| it.change.rating.points());
            let chart =
                Chart::new([first.change.earlier.round()].into_iter().chain(ratings).collect());
            let (lowest, highest) = chart.range();
            let alt_text = say!(
                language,
                "alt-chart",
                first = first.change.earlier.round(),
                last = last.change.rating.points(),
                count = recent.len(),
                lowest = lowest,
                highest = highest
            );
            Box::new(Picture { art: Art::Chart(chart), alt_text })
        });
        Ok(Message { picture, ..Message::plain(lines.join("\n")) })
    }

    pub(super) async fn leaderboard(&self, request: &Request, page: u16) -> Result<Message, Error> {
        let language = request.language;
        let me = request.from.account;
        let server = request.place.server.ok_or(Refusal::OnlyInServers)?;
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
            let line = say!(
                language,
                "leaderboard-line",
                rank = rank,
                rating = rating,
                name = names::escape(&person.name),
                count = games
            );
            if person.account == me { format!("**{line}**") } else { line }
        }));
        if shown.iter().any(|(it, _)| it.rating.is_provisional()) {
            lines.push(format!("-# {}", say!(language, "provisional")));
        }
        let row = page_buttons(language, page, usize::from(page) < last, Action::Leaderboard);
        Ok(Message::with_row(lines.join("\n"), row))
    }
}

fn record(language: Language, tallies: &[Tally], counts: impl Fn(&Tally) -> bool) -> String {
    let [won, drawn, lost] = [Some(true), None, Some(false)].map(|result| {
        let alike = tallies.iter().filter(|it| counts(it) && it.won == result);
        alike.map(|it| it.games).sum::<u32>()
    });
    say!(
        language,
        "profile-record",
        won = won,
        drawn = drawn,
        lost = lost,
        count = won + drawn + lost
    )
}

/// A game from a position that the player set up is no step on the ladder.
fn rung(language: Language, tallies: &[Tally], animal: Animal) -> String {
    let counts = |it: &Tally| it.animal == Some(animal) && it.from_the_start;
    let wins = tallies.iter().filter(|it| counts(it) && it.won == Some(true));
    let climbed = match wins.map(|it| (it.with_hints, it.with_undos)).min() {
        None => "not",
        Some((false, false)) => "cleanly",
        Some((false, true)) => "with-undos",
        Some((true, false)) => "with-hints",
        Some((true, true)) => "with-both",
    };
    say!(
        language,
        "profile-rung",
        climbed = climbed,
        emblem = names::emblem(animal),
        name = names::animal(language, animal),
        record = record(language, tallies, counts)
    )
}
