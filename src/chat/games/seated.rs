//! A table that is locked for one of its players, and how the board follows what they do.

use std::{sync::Arc, time::Duration};

use super::board::{self, Presentation};
use super::table::{Games, LATE_ARRIVAL, LockedTable, Table};
use crate::chat::protocol::{
    Answer, GameRef, Input, Message, Permission, Refusal, Request, Response, Result, names, refuse,
    require,
};
use crate::clock::Timestamp;
use crate::game::Draft;
use crate::rules::{Side, Square};
use crate::session::{SavedGame, Update};
use crate::wording::{Language, say};

/// An older token has too little time left for the reply, or for a flag that falls.
const STILL_GOOD: Duration = Duration::from_secs(10 * 60);

pub(crate) struct SeatedPlayer<'a> {
    request: &'a Request,
    table: LockedTable,
    /// The state of the game that the player acted on, if it is known.
    seen: Option<GameRef>,
    pub side: Side,
    /// When the player acted, as far as the clocks are concerned.
    pub at: Timestamp,
    /// Whether the player has asked for the board at the end of the channel.
    pub(super) moves_board: bool,
}

/// Whether the other player has to hear of a change, in a game so slow that they have left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum News {
    ForTheOther,
    None,
}

impl Games {
    /// Locks the channel's table, if the request is from one of its players and about its game.
    pub(crate) async fn seat<'a>(
        self: &Arc<Self>,
        request: &'a Request,
    ) -> Result<SeatedPlayer<'a>> {
        self.seat_as_of(request, request.tapped_game()).await
    }

    pub(crate) async fn seat_as_of<'a>(
        self: &Arc<Self>,
        request: &'a Request,
        seen: Option<GameRef>,
    ) -> Result<SeatedPlayer<'a>> {
        let here = request.place.channel;
        // A private board, and any private message that it leads to, can be in any channel.
        let elsewhere = seen.filter(|seen| {
            matches!(request.input, Input::Tap { private: true, .. })
                && self.peek(here).is_none_or(|it| it.id != seen.id)
        });
        let channel = elsewhere.and_then(|it| self.channel_of(it.id)).unwrap_or(here);
        // A player is waiting, so this is the time to repeat a delivery or a search that failed.
        self.outbox.retry(|_, tried| tried == channel);
        let table = self.lock(channel).await;
        let mut table = match (table, seen) {
            (Some(table), _) if seen.is_none_or(|seen| seen.id == table.saved.id) => table,
            (_, None) => return Err(Refusal::NoGame.into()),
            _ => return Err(refuse!("refuse-game-over").into()),
        };
        let side = table.saved.side_of(request.from.account);
        let side = side.ok_or_else(|| Refusal::onlooker(&table.saved))?;
        table.wake_animal();
        self.charge_for_listing(request, &table.saved.game)?;
        // Permissions change. A typed move shows that the bot can at least edit in the channel.
        let token_only = request.place.token_only;
        if channel == here && token_only != table.saved.setup.token_only {
            let mut next = SavedGame::clone(&table.saved);
            next.setup.token_only = token_only;
            table.commit_with(next, None).await?;
        }

        let at = self.downtime.excusing(request.sent_at.min(self.clock.now()));
        // The other player cannot claim the flag while a move made in time may be on its way.
        let judged_at = if side == table.saved.mover() { at } else { at - LATE_ARRIVAL };
        if table.saved.is_out_of_time(judged_at) {
            table.drop_flag().await?;
            return Err(refuse!("refuse-out-of-time").into());
        }
        Ok(SeatedPlayer { request, table, seen, side, at, moves_board: false })
    }
}

impl SeatedPlayer<'_> {
    pub(crate) fn saved(&self) -> &SavedGame {
        &self.table.saved
    }

    pub(super) fn check_begun(&self) -> Result<()> {
        require!(!self.saved().is_tossing(), refuse!("refuse-toss-first"));
        Ok(())
    }

    /// Refuses unless it is this player's turn, in the position that they acted on.
    pub(crate) fn check_may_move(&self) -> Result<()> {
        self.check_begun()?;
        if self.saved().mover() == self.side {
            return self.check_fresh();
        }
        let seats = self.saved().setup.seats.clone();
        let mover = !self.side;
        let explain = move |language: Language| {
            say!(language, "refuse-not-your-turn", name = names::seat(language, &seats, mover))
        };
        Err(Refusal::new(explain).into())
    }

    pub(super) fn is_fresh(&self) -> bool {
        self.seen.is_none_or(|seen| seen.revision == self.saved().revision)
    }

    /// Refuses a button of an earlier position.
    pub(super) fn check_fresh(&self) -> Result<()> {
        require!(self.is_fresh(), refuse!("refuse-old-button"));
        Ok(())
    }

    /// The opponent's reply may land between the question and the answer without spoiling it.
    pub(super) fn check_may_resign(&self) -> Result<()> {
        self.check_begun()?;
        let next = self.seen.and_then(|seen| seen.revision.checked_add(1));
        let has_only_replied =
            next == Some(self.saved().revision) && self.saved().mover() == self.side;
        if has_only_replied { Ok(()) } else { self.check_fresh() }
    }

    /// Only the choices that follow the turn which they have begun. It goes once they have moved.
    pub(super) fn picker(&self, draft: Draft) -> Message {
        let saved = self.saved().drafting(draft);
        let language = self.request.language;
        let own = Presentation {
            language,
            viewer: self.side,
            ..self.table.handle.owner.presentation(&saved)
        };
        board::in_private(&saved, Some(self.side), own)
    }

    /// Answers with their private board, as the game stands.
    pub(super) fn private_board(&self) -> Answer {
        self.show_private(self.table.draw_private(self.side))
    }

    pub(super) fn private_board_with(&mut self, draft: Draft) -> Answer {
        self.table.private_boards.draft = Some(draft);
        self.private_board()
    }

    pub(super) fn show_private(&self, board: Message) -> Answer {
        self.table.show_private(self.side, board, self.request)
    }

    /// Whether the player is in another channel than the game.
    fn is_remote(&self) -> bool {
        self.saved().setup.channel != self.request.place.channel
    }

    pub(super) async fn keep_huff(&mut self, huff: Option<Square>) -> Result<()> {
        self.table.private_boards.draft = None;
        self.keep(self.saved().drafting(Draft::huffing(huff))).await
    }

    /// Saves a change that the board does not show.
    pub(crate) async fn keep(&mut self, next: SavedGame) -> Result<()> {
        Ok(self.table.commit_with(next, None).await.map(drop)?)
    }

    pub(super) async fn show(&mut self, next: SavedGame, news: News) -> Result<Answer> {
        let place = &self.request.place;
        if place.token_only || self.is_remote() || !place.missing.contains(&Permission::AttachFiles)
        {
            return self.show_regardless(next, news).await;
        }
        // Between people the move is taken, or the clock would run out over a missing permission.
        require!(next.duel.is_some(), Refusal::lacking(vec![Permission::AttachFiles]));
        self.table.commit(next, Update::EDIT).await?;
        Ok(say!(self.request.language, "saved-unshown").into())
    }

    /// For leaving a game, which must work even where no board can be sent.
    pub(super) async fn show_regardless(&mut self, next: SavedGame, news: News) -> Result<Answer> {
        let (update, response) = self.board_update(news);
        let Table { saved, presence, private_boards, .. } = &mut *self.table;
        presence.note(saved, self.request.from.account, self.at);
        let redraws = self.request.is_from_private_board()
            && matches!(response, Response::Dismiss | Response::Nothing);
        // The answer redraws it then, so the outbox need not.
        private_boards.tokens[self.side as usize].take_if(|_| redraws);
        let hold = self.table.commit(next, update).await?;
        // Wan tu som may have swapped the sides.
        self.side = self.saved().side_of(self.request.from.account).unwrap_or(self.side);
        Ok(if redraws { self.private_board() } else { Answer::holding(response, hold) })
    }

    /// A tap edits the board and anything typed gets a new one. But an edit notifies nobody and
    /// stays where it is, so a slow game and a buried board get a new one too.
    fn board_update(&self, news: News) -> (Update, Response) {
        let Self { request, table, .. } = self;
        if table.saved.setup.token_only {
            return self.token_only_update();
        }
        let games = &table.handle.owner;
        let other = table.saved.setup.seat(!self.side).person();
        let is_away = news == News::ForTheOther
            && other.is_some_and(|it| table.presence.is_away(&table.saved, it.account, self.at));
        let token = request.token.clone();
        let called = other.filter(|other| is_away && games.settings.wants_pings(other.account));
        let post = Update::post(called.map(|other| other.account));
        match request.input {
            Input::Tap { message, private, .. } => {
                let update = if is_away || (table.saved.duel.is_some() && table.is_buried()) {
                    post
                } else if private {
                    Update::EDIT
                } else {
                    Update { token, cause: Some(message), ..Update::EDIT }
                };
                (update, if private { Response::Dismiss } else { Response::Nothing })
            }
            Input::Text { message, .. } => {
                (Update { token, cause: Some(message), ..post }, Response::BoardFollows)
            }
            Input::Command(_) | Input::Suggest { .. } | Input::Form { .. } => {
                let language = games.presentation(&table.saved).language;
                let response = Response::calling(called, say!(language, "call-to-board"));
                (Update { token, ..post }, response)
            }
        }
    }

    /// Where the bot cannot post, the game stays in its message for as long as a token can edit it.
    fn token_only_update(&self) -> (Update, Response) {
        let Self { request, table, .. } = self;
        let board = table.saved.board;
        let token = request.token.clone();
        let age = table.handle.owner.outbox.token_age(board);
        match request.input {
            _ if self.is_remote() => (Update::EDIT, Response::Dismiss),
            Input::Tap { message, private, .. } if !private || board == Some(message) => {
                (Update { token, cause: Some(message), ..Update::EDIT }, Response::Nothing)
            }
            _ if !self.moves_board && age.is_some_and(|it| it < STILL_GOOD) => {
                (Update::EDIT, Response::Dismiss)
            }
            // The other player could not see a new message.
            _ if request.place.answers_are_private && table.saved.duel.is_some() => (
                Update::EDIT,
                Response::Tell(Message::plain(say!(request.language, "tap-to-show"))),
            ),
            _ => (Update { token, ..Update::post(None) }, Response::BoardFollows),
        }
    }
}
