//! What happens to games without a player's request: deadlines, downtime, deleted channels and
//! `/dam-admin end`.

use std::{collections::HashMap, sync::Arc, time::Duration};

use async_trait::async_trait;
use futures_util::future::join_all;

use super::table::{Games, LockedTable};
use crate::chat::protocol::{
    Fault, Feature, Front, Notification, Request, Result, Router, commands, names, refuse,
};
use crate::clock::Timestamp;
use crate::game::{Outcome, WinBy};
use crate::ids::{ChannelId, GameId, UserId};
use crate::session::{Due, PendingMessage, Player, SavedGame, Subject, Update};
use crate::store::StoreError;
use crate::wording::say;

/// Each may have to ask Discord about its channel, within the limit of 50 requests a second.
const GAMES_A_TICK: u32 = 32;
/// The most that an untouched game gains after downtime, if it was about to be closed.
const MOST_GRACE: Duration = Duration::from_secs(60 * 60);
/// After downtime, a board is redrawn if it is out by more than one part in this of the time left.
const NOTICEABLE: u32 = 100;

commands! {
    End(DamAdmin "end", "about-admin-end") { game: Option<GameId> = game("about-option-end-game") }
}

pub(crate) struct Upkeep {
    pub games: Arc<Games>,
    pub front: Arc<dyn Front>,
}

#[async_trait]
impl Feature for Upkeep {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router.of(self).command(Self::end);
    }

    async fn notify(self: Arc<Self>, notification: Notification<'_>) -> Result<(), Fault> {
        let games = &self.games;
        match notification {
            Notification::Opened(pending) => self.load(pending).await?,
            Notification::Connected => {
                let to_wake = |it: &SavedGame| matches!(it.to_move(), Some(Player::Animal(_)));
                self.for_each(to_wake, |mut table| async move {
                    table.wake_animal();
                    Ok(())
                })
                .await?;
            }
            Notification::Deadlines(now) => {
                // Side by side, since each may have to ask the front about its channel.
                let meet = |(channel, game)| {
                    let what = format!("meet a deadline of game {game}");
                    games.tasks.attempt(what, self.meet_deadline(channel, game, now))
                };
                join_all(games.store.games_due(now, GAMES_A_TICK).await?.into_iter().map(meet))
                    .await;
            }
            Notification::Downtime(from, to) => self.give_back(from, to).await?,
            Notification::MessagesDeleted(channel, ids) => {
                // The board may have been deleted before its delivery was recorded.
                if let Some(saved) = games.peek(channel) {
                    games.outbox.flushed(Subject::Board(saved.id)).await;
                }
                let Some(mut table) = games.lock(channel).await else { return Ok(()) };
                let revision = table.saved.revision;
                // Once for each position, or it would never end with a bot that tidies the channel.
                if table.saved.board.is_some_and(|board| ids.contains(&board))
                    && table.restored_at.replace(revision) != Some(revision)
                {
                    table.show_again(Update::EDIT).await?;
                }
            }
            Notification::ChannelDeleted(channel) => {
                self.for_each(|it| it.setup.channel == channel, abandon).await?;
                // A game's thread may have gone with the channel. A redraw finds out.
                let home = |it: &SavedGame| Some(it.duel.as_ref()?.home?.channel);
                self.for_each(|it| home(it) == Some(channel), redraw).await?;
            }
            Notification::RemovedFrom(server) => {
                self.for_each(|it| it.setup.server == Some(server), abandon).await?;
            }
            Notification::Reshow(channel) => {
                self.for_each(|it| it.setup.channel == channel, redraw).await?;
            }
            Notification::Erasing(person) => {
                self.for_each(|it| it.side_of(person).is_some(), |table| erase(table, person))
                    .await?;
            }
            Notification::Tick(_) | Notification::AddedTo(_) | Notification::Memberships(_) => {}
        }
        Ok(())
    }
}

impl Upkeep {
    async fn end(&self, request: &Request, End { game }: End) -> Result<String> {
        let games = &self.games;
        let place = &request.place;
        let mut table = if let Some(id) = game {
            let saved = games.store.game(id).await?.filter(|it| it.setup.server == place.server);
            let saved = saved.ok_or_else(|| refuse!("refuse-no-such-game"))?;
            games.lock_game(&saved).await.ok_or_else(|| refuse!("refuse-game-over"))
        } else {
            games.lock(place.channel).await.ok_or_else(|| refuse!("refuse-nothing-to-end"))
        }?;
        let game = table.saved.id;
        let ended_by = Some(names::tidied(&request.from).into());
        let next = SavedGame { ended_by, ..table.saved.ended(Outcome::Abandoned) };
        table.commit(next, Update::EDIT).await?;
        Ok(say!(request.language, "game-ended", game))
    }

    async fn load(&self, pending: &[PendingMessage]) -> Result<(), StoreError> {
        let mut handles = HashMap::new();
        for saved in self.games.store.open_games().await? {
            handles.insert(saved.id, self.games.open(saved).handle);
        }
        for (game, side, token) in self.games.store.private_boards().await? {
            if let Some(handle) = handles.get(&game) {
                handle.lock().await.private_boards.tokens[side as usize] = Some(token);
            }
        }
        for message in pending {
            if let Subject::Board(id)
            | Subject::PrivateBoard(id, _)
            | Subject::Reminder(id)
            | Subject::Result(id) = message.subject
                && let Some(handle) = handles.get(&id)
            {
                self.games.outbox.restore(message, Arc::new(handle.clone()));
            }
        }
        Ok(())
    }

    /// Locks only the tables that are chosen, one at a time.
    async fn for_each<F: Future<Output = Result<(), StoreError>>>(
        &self,
        is_chosen: impl Fn(&SavedGame) -> bool,
        change: impl Fn(LockedTable) -> F,
    ) -> Result<(), StoreError> {
        for saved in self.games.live() {
            if is_chosen(&saved)
                && let Some(table) = self.games.lock_game(&saved).await
            {
                change(table).await?;
            }
        }
        Ok(())
    }

    async fn meet_deadline(
        &self,
        channel: ChannelId,
        game: GameId,
        now: Timestamp,
    ) -> Result<(), Fault> {
        let Games { store, settings, .. } = &*self.games;
        while let Some(due) = store.due(game, now).await? {
            // Nobody loses a game in which they could not have moved.
            let has_channel = self.games.peek(channel).is_some_and(|it| !it.setup.token_only);
            let is_shut = due == Due::Flag && has_channel && self.front.is_shut(channel).await;
            let Some(mut table) = self.games.lock(channel).await else { break };
            // A move may have come in since, and under the lock none can.
            if table.saved.id != game || store.due(game, now).await? != Some(due) {
                break;
            }
            match due {
                Due::Remind => {
                    let saved = &table.saved;
                    let is_of_use =
                        |&mover: &_| settings.wants_pings(mover) && !saved.is_out_of_time(now);
                    let reminder = saved.person_to_move().filter(is_of_use);
                    let reminder =
                        reminder.map(|it| (Subject::Reminder(game), Update::post(Some(it))));
                    let next = SavedGame::clone(saved)
                        .with_duel(|it| it.clocks.reminded[saved.mover() as usize] = true);
                    table.commit_with(next, reminder).await?;
                }
                Due::Flag if !is_shut => table.drop_flag().await?,
                Due::Abandon if table.saved.is_tossing() => table.end(Outcome::Aborted).await?,
                Due::Flag | Due::Abandon => table.end(Outcome::Abandoned).await?,
            }
        }
        Ok(())
    }

    /// Stops every running clock as of `from`, and starts it again at `to`. Doing so twice, as
    /// after a crash half-way, charges nothing more.
    async fn give_back(&self, from: Timestamp, to: Timestamp) -> Result<(), StoreError> {
        let games = &self.games;
        let latest = to + MOST_GRACE.min(games.settings.house.abandon_after);
        games.store.postpone_closing(to - from, latest).await?;

        let mut tables = Vec::new();
        let mut changes = Vec::new();
        for duel in games.live().into_iter().filter(|it| it.duel.is_some()) {
            let Some(table) = games.lock_game(&duel).await else { continue };
            let saved = &table.saved;
            let mover = saved.mover();
            let running = saved.to_move().and(saved.duel.as_ref()).map(|duel| &duel.clocks);
            let Some((clocks, since)) = running.and_then(|it| Some((it, it.since?))) else {
                continue;
            };
            // A clock that waited for a board which no token can reach would never start again.
            let is_in_reach =
                !saved.setup.token_only || games.outbox.token_age(saved.board).is_some();
            let redraws =
                is_in_reach && to - from.max(since) > clocks.left_at(mover, from) / NOTICEABLE;
            let next = SavedGame::clone(saved).with_duel(|duel| {
                duel.clocks.stop(mover, from);
                duel.clocks.since = (!redraws).then_some(to);
            });
            let board = redraws.then_some((Subject::Board(saved.id), Update::EDIT));
            changes.push(games.change(next, board, to));
            tables.push(table);
        }
        let saved = games.store.save_games(changes, to).await?;
        for (mut table, (next, pending)) in tables.into_iter().zip(saved) {
            table.apply(next, pending);
        }
        Ok(())
    }
}

async fn abandon(mut table: LockedTable) -> Result<(), StoreError> {
    table.end(Outcome::Abandoned).await
}

async fn redraw(mut table: LockedTable) -> Result<(), StoreError> {
    table.show_again(Update::EDIT).await
}

/// Ends a person's game, with their name left out of its last board.
async fn erase(mut table: LockedTable, person: UserId) -> Result<(), StoreError> {
    let saved = &table.saved;
    let Some(side) = saved.side_of(person) else { return Ok(()) };
    let mut next = saved.ended(match saved.duel {
        None => Outcome::Abandoned,
        Some(_) if saved.can_be_aborted() => Outcome::Aborted,
        Some(_) => Outcome::Win(!side, WinBy::Resignation),
    });
    next.setup.seats[side as usize] = Player::Erased;
    table.commit(next, Update::EDIT).await.map(drop)
}
