//! A game's messages, as the outbox asks for them: its boards, its reminders and its result.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use tokio::time::timeout;

use super::board::{self, Presentation};
use super::table::{Games, TableHandle};
use crate::chat::outbox::{Audience, Delivery, Source, Target};
use crate::chat::protocol::{Failure, Fault, Message, Result};
use crate::game::Outcome;
use crate::ids::ChannelId;
use crate::session::{PendingMessage, Player, SavedGame, Setup, Subject};

/// A board waits this long for the animal's reply, so that a quick one costs no second picture.
const WAIT_FOR_REPLY: Duration = Duration::from_millis(50);

#[async_trait]
impl Source for TableHandle {
    async fn wait_for_changes(&self) {
        let search = self.lock().await.thinking.as_ref().map(|(search, _)| search.clone());
        if let Some(search) = search
            && timeout(WAIT_FOR_REPLY, search.cancelled()).await.is_ok()
        {
            // The reply is queued under the lock, after its search is cancelled.
            drop(self.lock().await);
        }
    }

    async fn target(&self, pending: &PendingMessage) -> Result<Option<Target>, Fault> {
        let table = self.lock().await;
        let PendingMessage { subject, update, .. } = pending;
        let saved = &table.saved;
        let own_token = pending.token();
        let Setup { channel, token_only, .. } = saved.setup;
        let is_alone = token_only && saved.duel.is_none();
        let audience = if is_alone { Audience::OnePerson } else { Audience::Everyone };
        let board = Target {
            replaces: saved.board,
            audience,
            token_only,
            ..Target::new(channel, saved.board)
        };
        Ok(Some(match subject {
            Subject::Board(_) if update.is_new => {
                Target { token: own_token, reply_to: update.cause, ..board }
            }
            Subject::Board(_) => {
                // If no token can reach the board, the message that was tapped takes its place.
                let is_lost = token_only && self.owner.outbox.token_age(saved.board).is_none();
                let is_on_board = is_lost || saved.board.is_none() || saved.board == update.cause;
                Target {
                    token: own_token.filter(|_| is_on_board),
                    // Saying that nobody came back is not worth reopening an archived thread.
                    may_post: saved.game.outcome() != Some(Outcome::Abandoned)
                        && !update.is_text_only,
                    is_urgent: true,
                    ..board
                }
            }
            &Subject::PrivateBoard(_, side) => Target {
                token: table.private_boards.tokens[side as usize].clone(),
                token_only: true,
                audience: Audience::OnePerson,
                ..Target::new(channel, None)
            },
            Subject::Reminder(_) if token_only || saved.person_to_move() != update.pings => {
                return Ok(None);
            }
            Subject::Reminder(_) => {
                Target { reply_to: saved.board, ..Target::new(board.channel, None) }
            }
            _ => {
                let Some(home) = saved.duel.as_ref().and_then(|duel| duel.home) else {
                    return Ok(None);
                };
                Target { reply_to: home.card, ..Target::new(home.channel, None) }
            }
        }))
    }

    async fn draw(&self, pending: &PendingMessage, nameless: bool) -> Message {
        let saved = Arc::clone(&self.lock().await.saved);
        let settings = &self.owner.settings;
        let server = saved.setup.server;
        let public = Presentation { nameless, ..self.owner.presentation(&saved) };
        let speaking = |language| Presentation { language, ..public };
        let mut message = match (pending.subject, pending.update.pings) {
            (Subject::Reminder(_), Some(player)) => {
                board::reminder(&saved, speaking(settings.language_of(player, server)))
            }
            (Subject::PrivateBoard(_, side), _) => {
                self.lock().await.draw_private(side).into_private_board()
            }
            (Subject::Result(_), _) => {
                board::announcement(&saved, speaking(settings.server_language(server)))
            }
            _ if saved.is_voting() => {
                let Games { store, tasks, .. } = &*self.owner;
                let poll = tasks.attempt("count a vote", async {
                    Ok(store.poll(saved.id, saved.revision).await?)
                });
                board::vote(&saved, &poll.await.unwrap_or_default(), public)
            }
            _ => board::message(&saved, public),
        };
        message.keeps_picture = pending.update.is_text_only;
        let people = saved.setup.seats.iter().filter_map(Player::person);
        message.calls =
            people.filter(|it| Some(it.account) == pending.update.pings).cloned().collect();
        message
    }

    async fn record(&self, delivery: Delivery<'_>) -> Result<Option<PendingMessage>, Fault> {
        if let (Subject::PrivateBoard(_, side), Some(_)) =
            (delivery.subject, delivery.receipt.message)
        {
            let mut table = self.lock().await;
            if self.owner.outbox.is_last(delivery.subject, &delivery.receipt) {
                table.start_clock_for(side).await?;
            }
        }
        let (Subject::Board(id), Some(board)) = (delivery.subject, delivery.receipt.message) else {
            return delivery.discard().await;
        };
        let Delivery { subject, receipt, store, .. } = delivery;
        let mut table = self.lock().await;
        let now = self.owner.clock.now();
        let saved = &table.saved;
        // A clock starts only when the position that it is for has reached its player.
        let is_waiting = saved.to_move().is_some() && self.owner.outbox.is_last(subject, &receipt);
        let starts_clock =
            is_waiting && saved.duel.as_ref().is_some_and(|it| it.clocks.since.is_none());
        let next = (starts_clock || saved.board != Some(board)).then(|| {
            let shown = SavedGame { board: Some(board), ..SavedGame::clone(saved) };
            shown.with_duel(|duel| {
                duel.clocks.since = duel.clocks.since.or(starts_clock.then_some(now));
            })
        });
        let started = next.as_ref().filter(|_| starts_clock);
        let started = started.and_then(|it| Some((it.duel.clone()?, self.owner.deadline(it, now))));

        let deletion = store.record_board(id, started, receipt, now).await?;

        if table.saved.board != Some(board) {
            table.messages_below = 0;
        }

        if let Some(next) = next {
            table.set(next);
        }
        Ok(deletion)
    }

    async fn refused(&self, subject: Subject, _: ChannelId, why: &Failure) -> Result<bool, Fault> {
        let mut table = self.lock().await;
        // A private board may be in another channel.
        if matches!(why, Failure::ChannelGone) && !matches!(subject, Subject::PrivateBoard(..)) {
            table.end(Outcome::Abandoned).await?;
        }
        Ok(matches!(subject, Subject::Board(_)) && table.saved.game.outcome().is_none())
    }
}
