//! Kept games: finding them, looking at one, and PDN in and out.

mod export;
mod import;
mod list;

pub(super) use self::export::{Wanted, pdn, record};
use super::{
    Button, Chat, Message, Request, Style,
    board::{self, Presentation},
    button::{Action, ButtonId},
    coaching::study_buttons,
    refusal::{Error, Refusal},
};
use crate::{
    ids::GameId,
    rules::Side,
    store::{Latest, SavedGame, Selection, StoreError},
    wording::say,
};

/// For exports and imports alike, so that whatever goes out can come back in.
pub(super) const GAMES_IN_A_FILE: u32 = 500;

impl Chat {
    /// How a game ended or, if it is on, how it stands.
    pub(super) async fn show_record(
        &self,
        request: &Request,
        id: GameId,
    ) -> Result<Message, Error> {
        let saved = self.find_game(request, id).await?;
        let language = request.language;
        let viewer = saved.side_of(request.from.account).unwrap_or(Side::Cream);
        let presentation = Presentation { language, viewer, ..self.presentation(&saved) };
        let export = ButtonId::of(&saved, Action::Export);
        let mut row = study_buttons(&saved, language);
        row.push(Button::new(&export, say!(language, "button-export"), Style::Quiet));
        row.extend(saved.import.as_ref().map(|_| import::delete_button(language, &[id])));
        Ok(Message { rows: vec![row], ..board::in_private(&saved.in_public(), None, presentation) })
    }

    /// A game that is one's own, or that was played in this server.
    pub(super) async fn find_game(
        &self,
        request: &Request,
        id: GameId,
    ) -> Result<SavedGame, Error> {
        let me = request.from.account;
        let server = request.place.server;
        let is_visible = |saved: &SavedGame| {
            saved.side_of(me).is_some()
                || saved.import.as_ref().is_some_and(|import| import.owner == me)
                || (server.is_some() && saved.setup.server == server)
        };
        Ok(self.store.game(id).await?.filter(is_visible).ok_or(Refusal::NoSuchGame)?)
    }

    /// The channel's latest game or, if it has had none, one's own latest.
    pub(super) async fn nearest_game(
        &self,
        request: &Request,
        among: Latest,
    ) -> Result<Option<SavedGame>, StoreError> {
        let me = request.from.account;
        let here = request.place.channel;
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
