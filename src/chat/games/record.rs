//! Finding a stored game, and writing it as PDN.

use super::table::Games;
use crate::animals::{Effort, Opponent};
use crate::chat::protocol::{Fault, Request, Result, blocking, names, refuse};
use crate::chat::services::SearchKind;
use crate::game::TimeControl;
use crate::game::pdn::Record;
use crate::ids::{GameId, UserId};
use crate::rules::Side;
use crate::session::{Latest, Player, SavedGame, Selection};
use crate::store::StoreError;
use crate::wording::Language;

/// For exports and imports alike, so that whatever goes out can come back in.
pub(crate) const GAMES_IN_A_FILE: u32 = 500;

impl Games {
    /// A game that is one's own, or that was played in this server.
    pub(crate) async fn find(&self, request: &Request, id: GameId) -> Result<SavedGame> {
        let me = request.from.account;
        let server = request.place.server;
        let is_visible = |saved: &SavedGame| {
            saved.side_of(me).is_some()
                || saved.import.as_ref().is_some_and(|import| import.owner == me)
                || (server.is_some() && saved.setup.server == server)
        };
        let _slot = self.searches.take_slot(SearchKind::Brief, me).await;
        let found = self.store.game(id).await?.filter(is_visible);
        Ok(found.ok_or_else(|| refuse!("refuse-no-such-game"))?)
    }

    /// Writes out the games of one file of a person's, a game at a time so that others get their
    /// turns. Says too whether there is a further file.
    pub(crate) async fn write_all<T: Send + 'static>(
        &self,
        of: UserId,
        part: u16,
        write: fn(&SavedGame) -> T,
    ) -> Result<(Vec<T>, bool), Fault> {
        let (ids, has_more) =
            self.store.game_numbers(Selection::page(of, part, GAMES_IN_A_FILE)).await?;
        let mut written = Vec::new();
        let mut turns = self.searches.turns(SearchKind::File, of);
        for id in ids {
            turns.go_on().await;
            if let Some(saved) = self.store.game(id).await? {
                written.push(blocking(move || write(&saved)).await?);
            }
        }
        Ok((written, has_more))
    }

    /// A page of games, as one of the asker's turns.
    pub(crate) async fn page(
        &self,
        asker: UserId,
        selection: Selection,
    ) -> Result<(Vec<SavedGame>, bool), StoreError> {
        let _slot = self.searches.take_slot(SearchKind::Brief, asker).await;
        self.store.games_of(selection).await
    }

    /// The game with this number or, with none, the nearest one.
    pub(crate) async fn meant(
        &self,
        request: &Request,
        id: Option<GameId>,
        among: Latest,
    ) -> Result<Option<SavedGame>> {
        let Some(id) = id else { return Ok(self.nearest(request, among).await?) };
        self.find(request, id).await.map(Some)
    }

    /// The channel's latest game or, if it has had none, one's own latest.
    async fn nearest(
        &self,
        request: &Request,
        among: Latest,
    ) -> Result<Option<SavedGame>, StoreError> {
        let me = request.from.account;
        let here = request.place.channel;
        let _slot = self.searches.take_slot(SearchKind::Brief, me).await;
        let mut latest = self.store.latest_game_in(here, among).await?;
        if latest.is_none() && among != Latest::Any {
            latest = self.store.latest_game_in(here, Latest::Any).await?;
        }
        match latest.filter(|it| it.setup.channel == here || it.side_of(me).is_some()) {
            None => Ok(self.store.games_of(Selection::page(me, 0, 1)).await?.0.pop()),
            found => Ok(found),
        }
    }
}

pub(crate) fn pdn_text(saved: &SavedGame) -> String {
    saved.import.as_ref().map_or_else(|| pdn_record(saved).to_string(), |import| import.pdn.clone())
}

pub(crate) fn pdn_record(saved: &SavedGame) -> Record {
    let (year, month, day) = saved.started_at.utc().to_calendar_date();
    let mut tags = vec![
        ("Event".into(), format!("Dam haji, game {}", saved.id)),
        ("Date".into(), format!("{year}.{:02}.{day:02}", u8::from(month))),
    ];
    for (side, colour) in Side::BOTH.into_iter().zip(["White", "Black"]) {
        match saved.setup.seat(side) {
            Player::Person(_) | Player::Crowd => {
                let name = names::plain_seat(Language::default(), &saved.setup.seats, side);
                tags.push((colour.into(), name));
            }
            &Player::Animal(animal) => {
                let opponent = Opponent::new(animal, Effort::default(), saved.setup.level);
                tags.push((colour.into(), names::opponent(Language::default(), opponent)));
                tags.push((format!("{colour}Type"), "program".into()));
            }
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
