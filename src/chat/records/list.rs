//! `/dam games`.

use crate::{
    chat::{
        Button, Chat, Message, Request, Style, board,
        button::{Action, ButtonId},
        message::page_buttons,
        names,
        refusal::{Error, Refusal},
    },
    clock::Timestamp,
    game::{Outcome, TimeControl, WinBy},
    ids::UserId,
    rules::Side,
    store::{Challenge, SavedGame, Selection},
    wording::{Language, say},
};

/// With the longest names, these fill a message.
const GAMES_ON_A_PAGE: u32 = 5;
const CHALLENGES_SHOWN: usize = 3;

impl Chat {
    /// One's own games from everywhere, or someone else's in this server.
    pub(in crate::chat) async fn list_games(
        &self,
        request: &Request,
        of: UserId,
        page: u16,
    ) -> Result<Message, Error> {
        let language = request.language;
        let is_own = of == request.from.account;
        let server =
            if is_own { None } else { Some(request.place.server.ok_or(Refusal::OnlyInServers)?) };
        let selection = Selection { server, ..Selection::page(of, page, GAMES_ON_A_PAGE) };
        let (games, has_more) = self.store.games_of(selection).await?;

        let mut lines = Vec::new();
        if is_own && page == 0 {
            let open = self.open_challenges(of).await?;
            lines.extend(open.iter().take(CHALLENGES_SHOWN).map(|it| challenge(language, it, of)));
            if open.len() > CHALLENGES_SHOWN {
                lines.push(say!(
                    language,
                    "games-more-challenges",
                    count = open.len() - CHALLENGES_SHOWN
                ));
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
            Button::new(&ButtonId::of(saved, Action::Record), label, Style::Quiet)
        };
        let mut rows = vec![
            games.iter().filter(|it| it.game.outcome().is_some()).map(open).collect(),
            page_buttons(language, page, has_more, |page| Action::Games { of, page }),
        ];
        rows.retain(|row| !row.is_empty());
        Ok(Message { rows, ..Message::plain(lines.join("\n")) })
    }
}

fn challenge(language: Language, challenge: &Challenge, me: UserId) -> String {
    let channel = names::channel(challenge.channel);
    match &challenge.opponent {
        None => say!(language, "games-challenge-to-all", channel = channel),
        Some(other) if other.account != me => {
            say!(
                language,
                "games-challenge-to",
                name = names::escape(&other.name),
                channel = channel
            )
        }
        Some(_) => {
            let name = names::escape(&challenge.challenger.name);
            say!(language, "games-challenge-from", name = name, channel = channel)
        }
    }
}

fn game(language: Language, saved: &SavedGame, me: UserId, now: Timestamp) -> String {
    let name = |side| names::player(language, saved.setup.seat(side));
    let mut parts = vec![
        format!("**{}**", say!(language, "game-number", game = saved.id)),
        say!(language, "pairing", cream = name(Side::Cream), red = name(Side::Red)),
    ];
    let state = if let Some(outcome) = saved.game.outcome() {
        // The reason would name the loser too, which leaves no room for a page of long names.
        let brief = outcome.winner().map_or(outcome, |side| Outcome::Win(side, WinBy::Record));
        let result = board::result(language, brief, name);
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
