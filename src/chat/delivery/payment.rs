//! Paying one of a game's debts: the ways to try, and what follows from each outcome.

use std::{sync::Arc, time::Duration};

use super::{Render, Route, SendJob, SendOutcome, Unsent};
use crate::{
    chat::{
        Chat, Failure, Message,
        board::{self, Presentation},
        table::{Table, TableHandle},
    },
    game::Outcome,
    ids::{InteractionToken, MessageId, PendingId},
    store::{PendingMessage, StoreError, Update},
};

/// A board waits this long for the animal's reply, so that a quick one costs no second picture.
const WAIT_FOR_REPLY: Duration = Duration::from_millis(50);

pub(super) struct Delivery {
    pub chat: Arc<Chat>,
    pub handle: TableHandle,
    pub debt: PendingMessage,
    /// Whether an earlier attempt may have got through.
    pub is_repeat: bool,
}

/// What a board is sure to show once it has been sent.
pub(in crate::chat) struct Drawn {
    /// The newest debt that it covers.
    through: PendingId,
    revision: Option<u32>,
}

impl Render for Delivery {
    type Drawn = Drawn;

    async fn draw(&self, nameless: bool, may_be_stale: bool) -> (Message, Drawn) {
        let Table { saved, outbox, .. } = &*self.handle.lock().await;
        let presentation = Presentation { nameless, ..self.chat.presentation(saved) };
        let (mut message, calls) = match self.debt.owed {
            Update::NewBoard { calls, .. } => (board::message(saved, presentation), calls),
            Update::Redraw { .. } => (board::message(saved, presentation), None),
            Update::Retire(_) => (Message::default(), None),
            Update::Reminder(player) => {
                let language = self.chat.language_of(player, saved.setup.server);
                (board::reminder(saved, Presentation { language, ..presentation }), Some(player))
            }
            Update::Result => {
                let language = self.chat.server_language(saved.setup.server);
                (board::announcement(saved, Presentation { language, ..presentation }), None)
            }
        };
        let seat = calls.and_then(|account| saved.side_of(account));
        message.calls =
            seat.and_then(|side| saved.setup.seat(side).person()).cloned().into_iter().collect();
        let through = if may_be_stale { self.debt.id } else { outbox.newest };
        (message, Drawn { through, revision: (through >= outbox.newest).then_some(saved.revision) })
    }
}

impl Delivery {
    pub(super) async fn run(&self) -> Result<(), StoreError> {
        let reply = self.handle.lock().await.thinking.as_ref().map(|it| it.within(WAIT_FOR_REPLY));
        if let Some(reply) = reply {
            reply.await;
        }
        let job = self.job(&*self.handle.lock().await);
        let PendingMessage { game, owed, .. } = &self.debt;
        let channel = job.channel;
        match self.chat.send_job(job, self).await {
            SendOutcome::Sent(route, id, drawn) if owed.is_board() => {
                return self.chat.once_saving_works(|| self.record(&route, id, &drawn)).await;
            }
            SendOutcome::Sent(..) | SendOutcome::Needless => {}
            SendOutcome::Failed(Failure::ChannelGone) if matches!(owed, Update::Result) => {}
            SendOutcome::Failed(Failure::ChannelGone) => {
                self.chat.call_off(&self.handle, &mut *self.handle.lock().await).await?;
                self.chat.store.clear_boards_before(&self.debt).await?;
            }
            SendOutcome::Failed(failure) => {
                let passes = matches!(failure, Failure::Transient { .. });
                if matches!(owed, Update::Retire(_)) {
                    tracing::debug!(%game, %failure, "an old board stays");
                } else {
                    tracing::warn!(%game, %channel, %failure, "a message was not delivered");
                }
                let is_on = self.handle.lock().await.saved.game.outcome().is_none();
                if owed.is_board() && !passes {
                    let store = &self.chat.store;
                    self.chat.once_saving_works(|| store.clear_boards_before(&self.debt)).await?;
                }
                if passes || (owed.is_board() && is_on) {
                    let unsent =
                        Unsent::PendingMessage(Arc::clone(&self.handle), self.debt.clone());
                    self.chat.stall(channel, unsent, passes);
                    return Ok(());
                }
            }
        }
        self.chat.once_saving_works(|| self.chat.store.clear_debt(self.debt.id)).await
    }

    /// It has no ways at all if another delivery has covered the debt, or its moment has passed.
    fn job(&self, table: &Table) -> SendJob {
        let saved = &table.saved;
        let outbox = &table.outbox;
        let debt = &self.debt;
        let home = saved.duel.as_ref().and_then(|duel| duel.home);
        let own = |token: &Option<InteractionToken>| {
            token.clone().map(|it| Route::Fill(it, debt.owed_at))
        };
        // A reply takes one more permission than a post, and an edit takes fewer.
        let reply = |to: Option<MessageId>| to.map(|_| Route::Post { reply_to: to });
        let edit = saved.board.map(Route::Edit);
        let post = Some(Route::Post { reply_to: None });
        let mut channel = saved.setup.channel;
        let routes = match &debt.owed {
            Update::Retire(old) => vec![Some(Route::Delete(*old))],
            Update::NewBoard { .. } if debt.id <= outbox.paid_through => Vec::new(),
            Update::NewBoard { token, reply_to, .. } => {
                vec![own(token), reply(*reply_to), post, edit]
            }
            Update::Redraw { .. } if debt.id <= outbox.drawn_through => Vec::new(),
            Update::Redraw { token, tapped } => {
                let on_board =
                    own(token).filter(|_| saved.board.is_none() || saved.board == *tapped);
                // That nobody came back is not worth reopening an archived thread for.
                let post = post.filter(|_| saved.game.outcome() != Some(Outcome::Abandoned));
                vec![on_board.or_else(|| outbox.token.clone()), edit, post]
            }
            Update::Reminder(player) if saved.person_to_move() != Some(*player) => Vec::new(),
            Update::Reminder(_) => vec![reply(saved.board), post],
            Update::Result => {
                channel = home.map_or(channel, |home| home.channel);
                vec![reply(home.and_then(|home| home.card)), post]
            }
        };
        SendJob {
            channel,
            routes: routes.into_iter().flatten().collect(),
            nonce: format!("{:x}-{:x}", debt.owed_at.0, debt.id.0),
            tried_since: self.is_repeat.then_some(debt.owed_at),
            below: saved.board,
            is_edit: matches!(debt.owed, Update::Redraw { .. }),
        }
    }

    async fn record(&self, route: &Route, id: MessageId, drawn: &Drawn) -> Result<(), StoreError> {
        let chat = &self.chat;
        let mut table = self.handle.lock().await;
        let now = chat.clock.now();
        let is_current = drawn.revision == Some(table.saved.revision);
        let running = table.saved.delivered(now).filter(|_| is_current);
        let started =
            running.as_ref().and_then(|it| Some((it.duel.clone()?, chat.deadline(it, now))));
        let retirement =
            chat.store.record_board(&self.debt, drawn.through, id, started, now).await?;
        if let Some(running) = running {
            table.saved = running;
        }
        if table.saved.board.replace(id) != Some(id) {
            table.outbox.talk = 0;
        }
        table.outbox.drawn_through = table.outbox.drawn_through.max(drawn.through);
        table.outbox.paid_through = table.outbox.paid_through.max(self.debt.id);
        table.outbox.token = matches!(route, Route::Fill(..)).then(|| route.clone());
        if let Some(retirement) = retirement {
            chat.deliver_again(&self.handle, &mut table, retirement);
        }
        Ok(())
    }
}
