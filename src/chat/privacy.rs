//! `/dam privacy`: what is kept, a copy of it, and erasing it.

use std::sync::Arc;

use serde_json::{Value, json};
use tokio::task::spawn_blocking;

use super::{
    Button, Chat, Document, Message, Request, Response, Style,
    button::{Action, ButtonId},
    records::{self, GAMES_IN_A_FILE},
    refusal::Error,
    settings::Choice,
    starting::Starting,
};
use crate::{
    clock::Timestamp,
    game::{Outcome, WinBy},
    ids::{ChannelId, UserId},
    store::{Challenge, Player, SavedGame, Selection, Solver, StoreError, Update},
    wording::say,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Export { part: u16 },
    AskToErase,
    Erase,
    Keep,
}

fn button(step: Step, label: String, style: Style) -> Button {
    Button::new(&ButtonId::of_no_game(Action::Privacy(step)), label, style)
}

impl Chat {
    pub(super) fn privacy(&self, request: &Request) -> Message {
        let language = request.language;
        let mut lines = vec![say!(language, "privacy")];
        let policy = self.house.privacy_policy.as_ref();
        lines.extend(policy.map(|url| say!(language, "privacy-policy", url = url)));
        lines.push(self.where_to_report(language));
        let row = vec![
            button(Step::Export { part: 0 }, say!(language, "button-my-data"), Style::Main),
            button(Step::AskToErase, say!(language, "button-erase"), Style::Danger),
        ];
        Message::with_row(lines.join("\n"), row)
    }

    pub(super) async fn tapped_privacy(
        self: &Arc<Self>,
        request: &Request,
        step: Step,
    ) -> Result<Response, Error> {
        let language = request.language;
        Ok(Response::Rewrite(match step {
            Step::Export { part } => return Ok(Response::Tell(self.copy(request, part).await?)),
            Step::AskToErase => {
                let row = vec![
                    button(Step::Erase, say!(language, "button-confirm"), Style::Danger),
                    button(Step::Keep, say!(language, "button-keep-data"), Style::Quiet),
                ];
                Message::with_row(say!(language, "erase-ask"), row)
            }
            Step::Erase => {
                self.erase(request.from.account).await?;
                Message::plain(say!(language, "erase-done"))
            }
            Step::Keep => self.privacy(request),
        }))
    }

    async fn copy(&self, request: &Request, part: u16) -> Result<Message, Error> {
        let me = request.from.account;
        let language = request.language;
        let (games, has_more) =
            self.store.games_of(Selection::page(me, part, GAMES_IN_A_FILE)).await?;
        let games = spawn_blocking(move || games.iter().map(game).collect::<Value>());
        let games = games.await.map_err(StoreError::from)?;
        let mine = self.settings.of(me);
        let choices = [
            Choice::Language(mine.language),
            Choice::Pings(mine.pings),
            Choice::FixedView(mine.fixed_view),
        ];
        let ratings = self.store.rating_history(me).await?.into_iter().map(|entry| {
            let now = entry.change.rating.0;
            json!({
                "server": entry.server.to_string(), "game": entry.game.0, "rating": now.rating,
                "deviation": now.deviation, "volatility": now.volatility,
            })
        });
        let names = self.store.kept_names(me).await?.into_iter();
        let names =
            names.map(|(server, name)| (server.map_or("latest".into(), |it| it.to_string()), name));
        // Ids are strings, because JSON's readers often round numbers of that size.
        let data = json!({
            "account": me.to_string(),
            "names": names.collect::<Value>(),
            "settings": choices.iter().map(|it| (it.setting(), it.value())).collect::<Value>(),
            "challenges": self.store.challenges(Some(me)).await?.iter().map(challenge).collect::<Value>(),
            "ratings": ratings.filter(|_| part == 0).collect::<Value>(),
            "tournaments": if part == 0 { self.events_data(me).await? } else { Vec::new() },
            "puzzles": puzzles(&self.store.solver(me).await?),
            "games": games,
        });
        let next = Step::Export { part: part.saturating_add(1) };
        let row = has_more.then(|| button(next, say!(language, "button-older-games"), Style::Main));
        let name = format!("damhaji-data-{}.json", u32::from(part) + 1);
        Ok(Message {
            documents: vec![Document { name, text: format!("{data:#}\n") }],
            ..Message::with_row(say!(language, "data-attached"), row)
        })
    }

    async fn erase(self: &Arc<Self>, me: UserId) -> Result<(), Error> {
        // Nothing new can begin meanwhile: the claim stops what they start, and their challenges go.
        let _only_this = Starting::claim(&self.starting, me)?;
        self.close_challenges_of(me).await?;
        self.erase_from_events(me).await?;
        for handle in self.all_tables() {
            let mut table = handle.lock().await;
            let saved = &table.saved;
            let Some(side) = saved.side_of(me).filter(|_| saved.game.outcome().is_none()) else {
                continue;
            };
            let mut next = saved.ended(match saved.duel {
                None => Outcome::Abandoned,
                Some(_) if saved.can_be_aborted() => Outcome::Aborted,
                Some(_) => Outcome::Win(!side, WinBy::Resignation),
            });
            next.setup.seats[side as usize] = Player::Erased;
            self.commit(&handle, &mut table, next, Some(Update::REDRAW)).await?;
        }
        self.store.erase(me).await?;
        self.settings.forget(me);
        Ok(())
    }
}

fn challenge(challenge: &Challenge) -> Value {
    json!({
        "server": challenge.server.to_string(),
        "channel": challenge.channel.to_string(),
        "from": challenge.challenger.name,
        "to": challenge.opponent.as_ref().map(|it| &it.name),
        "rules": challenge.terms.start.rules().to_string(),
        "clock": challenge.terms.clock.to_string(),
        "expires": challenge.expires_at.seconds(),
    })
}

fn puzzles(solver: &Solver) -> Value {
    let Solver { streaks, theme, difficulty, open, attempts } = solver;
    let open = open.map(
        |it| json!({ "number": it.number, "step": it.step, "channel": it.channel.to_string() }),
    );
    json!({
        "solved_at_first_try": attempts,
        "streak": streaks.run,
        "best_streak": streaks.best_run,
        "days": streaks.days,
        "best_days": streaks.best_days,
        "last_daily": streaks.last_day.map(|day| Timestamp::start_of(day).seconds()),
        "theme": theme.map(|it| it.to_string()),
        "difficulty": difficulty.map(|it| it.to_string()),
        "open": open,
    })
}

fn game(saved: &SavedGame) -> Value {
    json!({
        "number": saved.id.0,
        "server": saved.setup.server.map(|it| it.to_string()),
        "channel": (saved.setup.channel != ChannelId::default()).then(|| saved.setup.channel.to_string()),
        "started": saved.started_at.seconds(),
        "undos": saved.undos,
        "hints": saved.hints,
        "pdn": records::pdn(saved),
    })
}
