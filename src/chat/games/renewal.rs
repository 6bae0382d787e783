//! Where the bot cannot post, a board can be edited only for 15 minutes after a tap on it. So any
//! tap lends its token to the board, which then shows whatever has happened meanwhile.

use std::{sync::Arc, time::Duration};

use super::table::Games;
use crate::chat::protocol::{Fault, Hold, Input, Request, Result};
use crate::ids::GameId;
use crate::session::{Subject, Update};

/// A token of this age is replaced by a tap's, even if that changes nothing in the game.
const RENEW_AFTER: Duration = Duration::from_secs(5 * 60);

impl Games {
    /// For a request that has caused no update of its own. Gives the hold on the board.
    pub(crate) async fn renew(self: &Arc<Self>, request: &Request) -> Result<Option<Hold>, Fault> {
        let (&Input::Tap { message, private, .. }, Some(seen)) =
            (&request.input, request.tapped_game())
        else {
            return Ok(None);
        };
        let here = request.place.channel;
        // A challenge's card becomes the board. Until that is drawn, its buttons name no game.
        let is_card = seen.id == GameId::default();
        let table = match self.lock(here).await {
            Some(table)
                if table.saved.id == seen.id || (is_card && table.saved.board == Some(message)) =>
            {
                table
            }
            other => {
                drop(other);
                let finished = self.store.game(seen.id).await?;
                match finished.filter(|it| it.setup.channel == here && it.game.outcome().is_some())
                {
                    Some(saved) => self.open(saved),
                    None => return Ok(None),
                }
            }
        };
        let saved = &table.saved;
        let is_fresh = !is_card
            && seen.revision == saved.revision
            && self.outbox.token_age(saved.board).is_some_and(|age| age < RENEW_AFTER);
        if is_fresh || (private && saved.board != Some(message)) {
            return Ok(None);
        }
        let update = Update { token: request.token.clone(), cause: Some(message), ..Update::EDIT };
        let pending =
            self.store.outdate(Subject::Board(saved.id), update, self.clock.now()).await?;
        Ok(Some(self.outbox.send(pending, Arc::new(table.handle.clone()))))
    }
}
