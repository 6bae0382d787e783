//! A live table, locked for one of its players, and how the board follows what they do.

use std::sync::Arc;

use tokio::sync::OwnedMutexGuard;

use super::{
    Answer, Chat, Input, Message, Permission, Request, Response,
    board::{self, Presentation},
    button::ButtonId,
    duel::STAMP_GRACE,
    flood::Price,
    refusal::{Error, Refusal},
    table::{Table, TableHandle},
};
use crate::{
    clock::Timestamp,
    game::Draft,
    rules::Side,
    store::{SavedGame, Update},
    wording::say,
};

pub(super) struct SeatedPlayer<'a> {
    chat: &'a Arc<Chat>,
    request: &'a Request,
    handle: TableHandle,
    table: OwnedMutexGuard<Table>,
    pub side: Side,
    /// When the player acted, as far as the clocks are concerned.
    pub at: Timestamp,
}

/// Whether the other player has to hear of a change, in a game so slow that they have left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum News {
    ForTheOther,
    None,
}

impl Chat {
    /// Locks the channel's table, if the request is from one of its players and about its game.
    pub(super) async fn sit<'a>(
        self: &'a Arc<Self>,
        request: &'a Request,
        id: Option<&ButtonId>,
    ) -> Result<SeatedPlayer<'a>, Error> {
        // A prod is the moment to make up for a delivery or a search that failed.
        self.redeliver(request.place.channel).await;
        let absent = if id.is_some() { Refusal::GameOver } else { Refusal::NoGame };
        let Some(handle) = self.table(request.place.channel) else { return Err(absent.into()) };
        let mut table = Arc::clone(&handle).lock_owned().await;
        if table.saved.game.outcome().is_some() || id.is_some_and(|id| id.game != table.saved.id) {
            return Err(absent.into());
        }
        let side = table.saved.side_of(request.from.account);
        let side = side.ok_or_else(|| Refusal::onlooker(&table.saved))?;
        self.wake_animal(&handle, &mut table);

        let at = self.downtime.excusing(request.sent_at.min(self.clock.now()));
        // The other player cannot claim the flag while a move made in time may be on its way.
        let judged_at = if side == table.saved.mover() { at } else { at - STAMP_GRACE };
        if table.saved.is_out_of_time(judged_at) {
            self.drop_flag(&handle, &mut table).await?;
            return Err(Refusal::OutOfTime.into());
        }
        Ok(SeatedPlayer { chat: self, request, handle, table, side, at })
    }

    /// As [`Chat::sit`], for the player whose turn it is and with no button of an earlier position.
    pub(super) async fn sit_to_move<'a>(
        self: &'a Arc<Self>,
        request: &'a Request,
        id: Option<&ButtonId>,
    ) -> Result<SeatedPlayer<'a>, Error> {
        let seated = self.sit(request, id).await?;
        seated.check_turn()?;
        seated.check_fresh(id)?;
        Ok(seated)
    }
}

impl SeatedPlayer<'_> {
    pub(super) fn saved(&self) -> &SavedGame {
        &self.table.saved
    }

    pub(super) fn charge(&self, price: Price) -> Result<(), Refusal> {
        self.chat.charge(self.request, price)
    }

    pub(super) fn check_begun(&self) -> Result<(), Refusal> {
        if self.saved().is_tossing() { Err(Refusal::TossFirst) } else { Ok(()) }
    }

    pub(super) fn check_turn(&self) -> Result<(), Refusal> {
        self.check_begun()?;
        if self.saved().mover() == self.side {
            Ok(())
        } else {
            Err(Refusal::NotYourTurn(self.saved().setup.seat(!self.side).clone()))
        }
    }

    pub(super) fn check_fresh(&self, id: Option<&ButtonId>) -> Result<(), Refusal> {
        let is_fresh = id.is_none_or(|id| id.revision == self.saved().revision);
        if is_fresh { Ok(()) } else { Err(Refusal::OldButton) }
    }

    /// The opponent's reply may land between the question and the answer without spoiling it.
    pub(super) fn check_not_moved_since(&self, id: Option<&ButtonId>) -> Result<(), Refusal> {
        let is_one_behind =
            id.is_some_and(|id| id.revision.checked_add(1) == Some(self.saved().revision));
        if is_one_behind && self.check_turn().is_ok() { Ok(()) } else { self.check_fresh(id) }
    }

    /// The board for this player alone, from their side and with the turn that they have begun.
    pub(super) fn private_view(&self, draft: Draft) -> Message {
        let language = self.request.language;
        let viewer = self.side;
        let presentation =
            Presentation { language, viewer, ..self.chat.presentation(self.saved()) };
        board::in_private(&self.saved().drafting(draft), Some(self.side), presentation)
    }

    /// Saves a change that the board does not show.
    pub(super) async fn keep(&mut self, next: SavedGame) -> Result<(), Error> {
        self.chat.commit(&self.handle, &mut self.table, next, None).await?;
        Ok(())
    }

    pub(super) async fn show(&mut self, next: SavedGame, news: News) -> Result<Answer, Error> {
        if !self.request.place.missing.contains(&Permission::AttachFiles) {
            return self.show_regardless(next, news).await;
        }
        // A clock must not run out over this. The other's waits for the board.
        if next.duel.is_some() {
            self.chat.commit(&self.handle, &mut self.table, next, Some(Update::REDRAW)).await?;
            return Ok(Response::Tell(Message::plain(say!(
                self.request.language,
                "saved-unshown"
            )))
            .into());
        }
        Err(Refusal::Lacking(vec![Permission::AttachFiles]).into())
    }

    /// For leaving a game, which must work even where no board can be sent.
    pub(super) async fn show_regardless(
        &mut self,
        next: SavedGame,
        news: News,
    ) -> Result<Answer, Error> {
        let (owed, response) = self.following(news);
        let Table { saved, presence, .. } = &mut *self.table;
        presence.note(saved, self.request.from.account, self.at);
        let hold = self.chat.commit(&self.handle, &mut self.table, next, Some(owed)).await?;
        Ok(Answer::holding(response, hold))
    }

    /// A tap edits the board and anything typed gets a new one. But an edit notifies nobody and
    /// stays where it is, so a slow game and a buried board get a new one too.
    fn following(&self, news: News) -> (Update, Response) {
        let Self { chat, request, table, .. } = self;
        let other = table.saved.setup.seat(!self.side).person();
        let is_away = news == News::ForTheOther
            && other.is_some_and(|it| table.presence.is_away(&table.saved, it.account, self.at));
        let called = other.filter(|other| is_away && chat.wants_pings(other.account));
        let calls = called.map(|other| other.account);
        let token = request.token.clone();
        match request.input {
            Input::Tap { message, private, .. } => {
                let owed = if is_away || (table.saved.duel.is_some() && table.outbox.is_buried()) {
                    Update::new_board(calls)
                } else if private {
                    Update::REDRAW
                } else {
                    Update::Redraw { token, tapped: Some(message) }
                };
                (owed, if private { Response::Dismiss } else { Response::Nothing })
            }
            Input::Text { message, .. } => {
                (Update::NewBoard { token, reply_to: Some(message), calls }, Response::BoardFollows)
            }
            Input::Command(_) | Input::Suggest { .. } | Input::Form { .. } => {
                let language = chat.presentation(&table.saved).language;
                let response = Response::calling(called, say!(language, "call-to-board"));
                (Update::NewBoard { token, reply_to: None, calls }, response)
            }
        }
    }
}
