//! A tournament game is an ordinary table. This begins the ones that are due, stops the ones that
//! are no longer wanted, and takes in the results.

use std::{sync::Arc, time::Duration};

use tokio::task::JoinHandle;

use super::{LiveTournament, TournamentHandle};
use crate::{
    chat::{Chat, panics::catch_panic},
    game::{Outcome, WinBy},
    ids::UserId,
    rules::Position,
    store::{Fixture, NewGame, Player, SavedTournament, StoreError, Update},
    tournament::{EntrantId, State, Tournament},
};

/// The next call waits this long for the last board, so that it comes below it.
const WAIT_FOR_BOARD: Duration = Duration::from_secs(3);

impl Chat {
    /// `last_board` is the delivery of the game's end.
    pub(in crate::chat) fn fixture_ended(
        self: &Arc<Self>,
        fixture: Fixture,
        last_board: Option<JoinHandle<()>>,
    ) {
        let Some(handle) = self.desks.get(fixture.event) else { return };
        let chat = Arc::clone(self);
        self.work.spawn(async move {
            if let Some(delivery) = last_board {
                tokio::time::timeout(WAIT_FOR_BOARD, delivery).await.ok();
            }
            chat.tend_games(&handle, &mut *handle.lock().await, None).await;
        });
    }

    /// A game that begins pings whichever player is not `present`. After a failure, the scheduler
    /// comes back to it.
    pub(super) async fn tend_games(
        self: &Arc<Self>,
        handle: &TournamentHandle,
        desk: &mut LiveTournament,
        present: Option<UserId>,
    ) {
        let tended = catch_panic(self.try_to_tend(handle, desk, present)).await;
        if let (Err(error), false) = (&tended, desk.is_untended) {
            tracing::error!(event = %desk.saved.id, %error, "could not look after an event's games");
        }
        desk.is_untended = !tended.unwrap_or(false);
    }

    /// Resigns an entrant's game if one is on. Its last board can leave their name out.
    pub(super) async fn resign_for(
        self: &Arc<Self>,
        saved: &SavedTournament,
        entrant: EntrantId,
        is_erased: bool,
    ) -> Result<Ended, StoreError> {
        let mut results = Ended::default();
        let theirs = playing(saved).filter(|it| saved.event[it.of].players.contains(&entrant));
        for fixture in theirs.collect::<Vec<_>>() {
            let of = &saved.event[fixture.of];
            if let Some(handle) = saved.thread_of(fixture.of).and_then(|it| self.table(it))
                && let Some(seat) = of.seat_of(entrant)
                && let mut table = handle.lock().await
                && table.saved.fixture() == Some(fixture)
                && table.saved.game.outcome().is_none()
            {
                let side = seat.side_in(of.games.len());
                let mut ended = table.saved.ended(Outcome::Win(!side, WinBy::Resignation));
                if is_erased {
                    ended.setup.seats[side as usize] = Player::Erased;
                }
                self.commit(&handle, &mut table, ended, Some(Update::REDRAW)).await?;
            }
            let outcome = self.store.game_for(fixture).await?.and_then(|it| it.game.outcome());
            results.0.extend(outcome.map(|it| (fixture, it)));
        }
        Ok(results)
    }

    /// Whether every game that is due has begun.
    async fn try_to_tend(
        self: &Arc<Self>,
        handle: &TournamentHandle,
        desk: &mut LiveTournament,
        present: Option<UserId>,
    ) -> Result<bool, StoreError> {
        let saved = Arc::clone(&desk.saved);
        let wanted: Vec<_> = playing(&saved).collect();
        let live = self.store.live_fixtures(saved.id).await?;
        for (fixture, channel) in live.iter().filter(|(it, _)| !wanted.contains(it)) {
            if let Some(handle) = self.table(*channel)
                && let mut table = handle.lock().await
                && table.saved.fixture() == Some(*fixture)
            {
                self.call_off(&handle, &mut table).await?;
            }
        }
        let mut ended = Ended::default();
        let mut is_in_step = true;
        for fixture in wanted.into_iter().filter(|wanted| !live.iter().any(|(it, _)| it == wanted))
        {
            match self.store.game_for(fixture).await? {
                None => is_in_step &= self.begin_fixture(&saved, fixture, present).await?,
                Some(found) => ended.0.extend(found.game.outcome().map(|it| (fixture, it))),
            }
        }
        if !ended.0.is_empty() {
            // A result only ever leads to calls, so there is nothing more to tend.
            let (next, ()) = self.work_out(desk, move |event| ended.take_into(event)).await?;
            self.commit_event(handle, desk, next).await?;
        }
        Ok(is_in_step)
    }

    /// Whether its thread was there, and free.
    async fn begin_fixture(
        self: &Arc<Self>,
        saved: &SavedTournament,
        fixture: Fixture,
        present: Option<UserId>,
    ) -> Result<bool, StoreError> {
        let Some(thread) = saved.thread_of(fixture.of) else { return Ok(false) };
        let game = saved.event[fixture.of].games.len();
        let setup = saved.setup(fixture.of, game, thread);
        let away = setup.seats.iter().filter_map(Player::account).find(|&it| Some(it) != present);
        let new = NewGame {
            setup,
            start: Position::start(saved.event.plan.rules),
            duel: Some(saved.duel(fixture, game, self.house.abandon_after)),
            accepted: None,
            owed: Update::new_board(away.filter(|&it| self.wants_pings(it))),
        };
        Ok(self.begin(new).await?.is_some())
    }
}

fn playing(saved: &SavedTournament) -> impl Iterator<Item = Fixture> {
    let on = saved.event.live_matches().filter(|(_, it)| it.state == State::Playing);
    on.map(|(of, it)| Fixture { event: saved.id, of, serial: it.serial })
}

/// Games that are over, and that their event has yet to hear of.
#[derive(Default)]
pub(super) struct Ended(Vec<(Fixture, Outcome)>);

impl Ended {
    /// A game that ended with no result is played again.
    pub(super) fn take_into(self, event: &mut Tournament) {
        for (Fixture { of, serial, .. }, outcome) in self.0 {
            match outcome {
                Outcome::Win(..) | Outcome::Draw(_) => event.conclude(of, serial, outcome.winner()),
                _ => event.recall(of),
            }
        }
    }
}
