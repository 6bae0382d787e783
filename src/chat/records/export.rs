//! `/dam export`.

use tokio::task::spawn_blocking;

use super::GAMES_IN_A_FILE;
use crate::{
    chat::{
        Button, Chat, Document, Message, Request, Style,
        button::{Action, ButtonId},
        names,
        refusal::{Error, Refusal},
    },
    game::{TimeControl, pdn::Record},
    ids::GameId,
    rules::Side,
    store::{Latest, Player, SavedGame, Selection, StoreError},
    wording::{Language, say},
};

#[derive(Clone, Copy)]
pub(in crate::chat) enum Wanted {
    Nearest,
    Game(GameId),
    All { part: u16 },
}

impl Chat {
    pub(in crate::chat) async fn export(
        &self,
        request: &Request,
        wanted: Wanted,
    ) -> Result<Message, Error> {
        let language = request.language;
        let saved = match wanted {
            Wanted::All { part } => return self.export_all(request, part).await,
            Wanted::Game(id) => self.find_game(request, id).await?,
            Wanted::Nearest => {
                self.nearest_game(request, Latest::Any).await?.ok_or(Refusal::NothingToExport)?
            }
        };
        let document = Document { name: format!("damhaji-{}.pdn", saved.id), text: pdn(&saved) };
        let text = say!(language, "export-one", game = saved.id);
        Ok(Message { documents: vec![document], ..Message::plain(text) })
    }

    async fn export_all(&self, request: &Request, part: u16) -> Result<Message, Error> {
        let me = request.from.account;
        let language = request.language;
        let (games, has_more) =
            self.store.games_of(Selection::page(me, part, GAMES_IN_A_FILE)).await?;
        if games.is_empty() {
            return Err(Refusal::NothingToExport.into());
        }
        let count = games.len();
        let text = move || games.iter().rev().map(pdn).collect::<Vec<_>>().join("\n");
        let document = Document {
            name: format!("damhaji-games-{}.pdn", u32::from(part) + 1),
            text: spawn_blocking(text).await.map_err(StoreError::from)?,
        };
        let next = ButtonId::of_no_game(Action::ExportAll { part: part.saturating_add(1) });
        let older =
            has_more.then(|| Button::new(&next, say!(language, "button-older-games"), Style::Main));
        let text = say!(language, "export-all", count = count);
        Ok(Message { documents: vec![document], ..Message::with_row(text, older) })
    }
}

pub(in crate::chat) fn pdn(saved: &SavedGame) -> String {
    saved.import.as_ref().map_or_else(|| record(saved).to_string(), |import| import.pdn.clone())
}

pub(in crate::chat) fn record(saved: &SavedGame) -> Record {
    let (year, month, day) = saved.started_at.utc().to_calendar_date();
    let mut tags = vec![
        ("Event".into(), format!("Dam haji, game {}", saved.id)),
        ("Date".into(), format!("{year}.{:02}.{day:02}", u8::from(month))),
    ];
    for (side, colour) in Side::BOTH.into_iter().zip(["White", "Black"]) {
        match saved.setup.seat(side) {
            Player::Person(person) => tags.push((colour.into(), person.name.clone())),
            Player::Animal(animal) => tags.extend([
                (colour.into(), names::animal(Language::English, *animal)),
                (format!("{colour}Type"), "program".into()),
            ]),
            Player::Guest { name } => tags.push((colour.into(), name.clone())),
            Player::Erased => tags.push((colour.into(), "?".into())),
        }
        let change = saved.duel.as_ref().and_then(|duel| duel.ratings[side as usize]);
        tags.extend(change.map(|it| (format!("{colour}Rating"), it.earlier.round().to_string())));
    }
    let control = match saved.control() {
        TimeControl::None => None,
        TimeControl::Live { base, increment } => Some(format!("{base}+{increment}")),
        TimeControl::Correspondence { per_move } => Some(format!("1/{per_move}")),
    };
    tags.extend(control.map(|it| ("TimeControl".into(), it)));
    Record { tags, game: saved.game.clone() }
}
