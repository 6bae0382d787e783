//! The private board that `/dam games` opens, from which a game can be played in any channel.

use std::{sync::Arc, time::Duration};

use tokio::time::timeout;

use super::board::{self, Presentation};
use super::table::{Games, LockedTable};
use crate::chat::protocol::{Answer, Message, Request, Response, Result};
use crate::rules::Side;
use crate::session::SavedGame;
use crate::wording::Language;

/// How long the board waits for an animal's reply.
const LONGEST_REPLY: Duration = Duration::from_secs(60);

impl Games {
    /// Opens a game that is on, for one of its players in any channel. Where the bot cannot post,
    /// this may be the first that they see of the position, and then it starts their clock.
    pub(crate) async fn open_for(
        self: &Arc<Self>,
        saved: &SavedGame,
        request: &Request,
    ) -> Result<Option<Message>> {
        let me = request.from.account;
        let Some(mut table) = self.lock_game(saved).await else { return Ok(None) };
        let saved = &table.saved;
        let Some(side) = saved.side_of(me) else { return Ok(None) };
        let is_waiting = saved.duel.as_ref().is_some_and(|it| it.clocks.since.is_none());
        if is_waiting && saved.setup.token_only && saved.person_to_move() == Some(me) {
            let started =
                SavedGame::clone(saved).with_duel(|it| it.clocks.since = Some(self.clock.now()));
            table.commit_with(started, None).await?;
        }
        Ok(Some(self.remote_board(&table.saved, side, request.language)))
    }

    pub(super) fn remote_board(
        &self,
        saved: &SavedGame,
        side: Side,
        language: Language,
    ) -> Message {
        let own = Presentation { language, viewer: side, typing: None, ..self.presentation(saved) };
        board::for_player(saved, side, own)
    }
}

impl LockedTable {
    /// Shows the game as it now stands, and again once the animal has replied.
    pub(super) fn rewrite_remote_board(&self, side: Side, language: Language) -> Answer {
        let games = &self.handle.owner;
        let board = Response::Rewrite(games.remote_board(&self.saved, side, language));
        let Some((search, _)) = &self.thinking else { return board.into() };
        let search = search.clone();
        let handle = self.handle.clone();
        let (answer, later) = Answer::unfolding(board);
        games.tasks.spawn("show a reply", async move {
            if timeout(LONGEST_REPLY, search.cancelled()).await.is_ok() {
                let table = handle.lock().await;
                later.send_replace(handle.owner.remote_board(&table.saved, side, language));
            }
            Ok(())
        });
        answer
    }
}
