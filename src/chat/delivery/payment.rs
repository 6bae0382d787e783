//! Paying one of a game's debts: the ways to try, and what follows from each outcome.

use std::{sync::Arc, time::Duration};

use super::{Errand, Fate, Parcel, Unsent, Way};
use crate::{
    chat::{
        Chat, Failure, Message,
        board::{self, Telling},
        table::{Table, TableHandle},
    },
    game::Outcome,
    ids::{DebtId, MessageId, Ticket},
    store::{Debt, Owed, StoreError},
};

/// A board waits this long for the animal's reply, so that a quick one costs no second picture.
const WAIT_FOR_REPLY: Duration = Duration::from_millis(50);

pub(super) struct Payment {
    pub chat: Arc<Chat>,
    pub handle: TableHandle,
    pub debt: Debt,
    /// Whether an earlier attempt may have got through.
    pub is_repeat: bool,
}

/// What a board is sure to show once it has been sent.
pub(in crate::chat) struct Drawn {
    /// The newest debt that it covers.
    through: DebtId,
    revision: Option<u32>,
}

impl Parcel for Payment {
    type Drawn = Drawn;

    async fn draw(&self, nameless: bool, may_be_stale: bool) -> (Message, Drawn) {
        let Table { saved, outbox, .. } = &*self.handle.lock().await;
        let telling = Telling { nameless, ..self.chat.telling(saved) };
        let (mut message, calls) = match self.debt.owed {
            Owed::NewBoard { calls, .. } => (board::message(saved, telling), calls),
            Owed::Redraw { .. } => (board::message(saved, telling), None),
            Owed::Retire(_) => (Message::default(), None),
            Owed::Reminder(player) => {
                let language = self.chat.language_of(player, saved.setup.server);
                (board::reminder(saved, Telling { language, ..telling }), Some(player))
            }
            Owed::Result => {
                let language = self.chat.server_language(saved.setup.server);
                (board::announcement(saved, Telling { language, ..telling }), None)
            }
        };
        let seat = calls.and_then(|account| saved.side_of(account));
        message.calls =
            seat.and_then(|side| saved.setup.seat(side).person()).cloned().into_iter().collect();
        let through = if may_be_stale { self.debt.id } else { outbox.newest };
        (message, Drawn { through, revision: (through >= outbox.newest).then_some(saved.revision) })
    }
}

impl Payment {
    pub(super) async fn run(&self) -> Result<(), StoreError> {
        let reply = self.handle.lock().await.thinking.as_ref().map(|it| it.within(WAIT_FOR_REPLY));
        if let Some(reply) = reply {
            reply.await;
        }
        let errand = self.errand(&*self.handle.lock().await);
        let Debt { game, owed, .. } = &self.debt;
        let channel = errand.channel;
        match self.chat.run_errand(errand, self).await {
            Fate::Sent(way, id, drawn) if owed.is_board() => {
                return self.chat.once_saving_works(|| self.record(&way, id, &drawn)).await;
            }
            Fate::Sent(..) | Fate::Needless => {}
            Fate::Failed(Failure::ChannelGone) if matches!(owed, Owed::Result) => {}
            Fate::Failed(Failure::ChannelGone) => {
                self.chat.call_off(&self.handle, &mut *self.handle.lock().await).await?;
                self.chat.store.clear_boards_before(&self.debt).await?;
            }
            Fate::Failed(failure) => {
                let passes = matches!(failure, Failure::Passing { .. });
                if matches!(owed, Owed::Retire(_)) {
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
                    let unsent = Unsent::Debt(Arc::clone(&self.handle), self.debt.clone());
                    self.chat.stall(channel, unsent, passes);
                    return Ok(());
                }
            }
        }
        self.chat.once_saving_works(|| self.chat.store.clear_debt(self.debt.id)).await
    }

    /// It has no ways at all if another delivery has covered the debt, or its moment has passed.
    fn errand(&self, table: &Table) -> Errand {
        let (saved, outbox, debt) = (&table.saved, &table.outbox, &self.debt);
        let home = saved.duel.as_ref().and_then(|duel| duel.home);
        let own = |ticket: &Option<Ticket>| ticket.clone().map(|it| Way::Fill(it, debt.owed_at));
        // A reply takes one more permission than a post, and an edit takes fewer.
        let reply = |to: Option<MessageId>| to.map(|_| Way::Post { reply_to: to });
        let (edit, post) = (saved.board.map(Way::Edit), Some(Way::Post { reply_to: None }));
        let mut channel = saved.setup.channel;
        let ways = match &debt.owed {
            Owed::Retire(old) => vec![Some(Way::Delete(*old))],
            Owed::NewBoard { .. } if debt.id <= outbox.paid_through => Vec::new(),
            Owed::NewBoard { ticket, reply_to, .. } => {
                vec![own(ticket), reply(*reply_to), post, edit]
            }
            Owed::Redraw { .. } if debt.id <= outbox.drawn_through => Vec::new(),
            Owed::Redraw { ticket, tapped } => {
                let on_board =
                    own(ticket).filter(|_| saved.board.is_none() || saved.board == *tapped);
                // That nobody came back is not worth reopening an archived thread for.
                let post = post.filter(|_| saved.game.outcome() != Some(Outcome::Abandoned));
                vec![on_board.or_else(|| outbox.ticket.clone()), edit, post]
            }
            Owed::Reminder(player) if saved.person_to_move() != Some(*player) => Vec::new(),
            Owed::Reminder(_) => vec![reply(saved.board), post],
            Owed::Result => {
                channel = home.map_or(channel, |home| home.channel);
                vec![reply(home.and_then(|home| home.card)), post]
            }
        };
        Errand {
            channel,
            ways: ways.into_iter().flatten().collect(),
            nonce: format!("{:x}-{:x}", debt.owed_at.0, debt.id.0),
            tried_since: self.is_repeat.then_some(debt.owed_at),
            below: saved.board,
            is_edit: matches!(debt.owed, Owed::Redraw { .. }),
        }
    }

    async fn record(&self, way: &Way, id: MessageId, drawn: &Drawn) -> Result<(), StoreError> {
        let (chat, mut table) = (&self.chat, self.handle.lock().await);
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
        table.outbox.ticket = matches!(way, Way::Fill(..)).then(|| way.clone());
        if let Some(retirement) = retirement {
            chat.deliver_arrears(&self.handle, &mut table, retirement);
        }
        Ok(())
    }
}
