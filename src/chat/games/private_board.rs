//! A player's own board: from their side, with every button, and in any channel.
//!
//! Only an interaction's token can edit a private message. So the board follows the game for as long
//! as the token of the latest tap on it lasts, and after that the next tap brings it up to date.

use std::{borrow::Cow, sync::Arc};

use super::board::{self, Presentation};
use super::table::{Games, LockedTable};
use crate::chat::outbox::{DatedToken, TOKEN_LIFE};
use crate::chat::protocol::{Answer, Error, Fault, Message, Request, Response, Result};
use crate::rules::Side;
use crate::session::{SavedGame, Subject, Update};
use crate::wording::say;

impl Games {
    /// Opens a game that is on, for one of its players in any channel.
    pub(crate) async fn open_for(
        self: &Arc<Self>,
        saved: &SavedGame,
        request: &Request,
    ) -> Option<Answer> {
        let table = self.lock_game(saved).await?;
        let side = table.saved.side_of(request.from.account)?;
        Some(table.show_private(side, table.draw_private(side), request))
    }

    /// If a tap was refused because its private board had fallen behind, brings that up to date.
    pub(super) async fn refresh_if_stale(
        self: &Arc<Self>,
        request: &Request,
        result: Result<Answer>,
    ) -> Result<Answer> {
        let is_refused =
            matches!(result, Err(Error::Refused(_))) && request.is_from_private_board();
        let Some(seen) = request.tapped_game().filter(|_| is_refused) else { return result };
        let Some(saved) = self.store.game(seen.id).await? else { return result };
        let table = match self.lock_game(&saved).await {
            Some(table) => table,
            None if saved.game.outcome().is_some() => self.open(saved),
            None => return result,
        };
        let side = table.saved.side_of(request.from.account);
        let Some(side) = side.filter(|_| table.saved.revision != seen.revision) else {
            return result;
        };
        let mut board = table.draw_private(side);
        board.text = format!("{}\n{}", say!(request.language, "private-was-stale"), board.text);
        Ok(table.show_private(side, board, request))
    }
}

impl LockedTable {
    pub(super) fn draw_private(&self, side: Side) -> Message {
        let games = &self.handle.owner;
        let saved = match &self.private_boards.draft {
            Some(draft) => Cow::Owned(self.saved.drafting(draft.clone())),
            None => Cow::Borrowed(&*self.saved),
        };
        let public = games.presentation(&saved);
        let language = match saved.setup.seat(side).account() {
            Some(player) => games.settings.language_of(player, saved.setup.server),
            None => public.language,
        };
        let own = Presentation { language, viewer: side, typing: None, ..public };
        board::for_player(&saved, side, own)
    }

    /// Answers with a private board, and keeps that up to date from then on.
    pub(super) fn show_private(&self, side: Side, board: Message, request: &Request) -> Answer {
        let board = board.into_private_board();
        let response = if request.is_from_private_board() {
            Response::Rewrite(board)
        } else {
            Response::Tell(board)
        };
        // Wan tu som may yet swap the sides, and a finished game has nothing more to show.
        if self.saved.to_move().is_none() {
            return response.into();
        }
        let (answer, shown) = Answer::reporting(response);
        let handle = self.handle.clone();
        let edition = self.private_boards.edition;
        let issued_at = request.sent_at;
        self.handle.owner.tasks.spawn("follow a game in private", async move {
            let Ok(token) = shown.await else { return Ok(()) };
            handle.lock().await.follow(side, (token, issued_at), edition).await
        });
        answer
    }

    /// The private boards that can still be edited.
    pub(super) fn live_private_boards(&self) -> impl Iterator<Item = Subject> {
        let now = self.handle.owner.clock.now();
        let is_live = move |side: &Side| {
            self.private_boards.tokens[*side as usize]
                .as_ref()
                .is_some_and(|(_, issued_at)| now - *issued_at < TOKEN_LIFE)
        };
        Side::BOTH
            .into_iter()
            .filter(is_live)
            .map(|side| Subject::PrivateBoard(self.saved.id, side))
    }

    /// `edition` is the one that the board shows.
    async fn follow(&mut self, side: Side, token: DatedToken, edition: u32) -> Result<(), Fault> {
        let handle = self.handle.clone();
        let Games { store, outbox, clock, .. } = &*handle.owner;
        let game = self.saved.id;
        store.save_private_board(game, side, token.clone(), clock.now() - TOKEN_LIFE).await?;
        self.private_boards.tokens[side as usize] = Some(token);
        if self.private_boards.edition != edition {
            let pending =
                store.outdate(Subject::PrivateBoard(game, side), Update::EDIT, clock.now()).await?;
            outbox.send(pending, Arc::new(handle.clone()));
            return Ok(());
        }
        self.start_clock_for(side).await
    }

    /// For when a private board shows the latest position. Where the bot cannot post, the public
    /// board may never get it, and the clock would wait for that.
    pub(super) async fn start_clock_for(&mut self, side: Side) -> Result<(), Fault> {
        let saved = &self.saved;
        let is_waiting = saved.duel.as_ref().is_some_and(|it| it.clocks.since.is_none());
        if is_waiting
            && saved.setup.token_only
            && saved.to_move().is_some()
            && saved.mover() == side
        {
            let now = self.handle.owner.clock.now();
            let started = SavedGame::clone(saved).with_duel(|it| it.clocks.since = Some(now));
            self.commit_with(started, None).await?;
        }
        Ok(())
    }
}
