//! A tournament's games are ordinary tables. This begins the ones that are due, stops the ones that
//! are no longer wanted, and counts the results. It works by comparing games with matches, so a
//! crash at any point needs no special case.

use super::registry::{LockedTournament, Tournaments};
use crate::chat::protocol::{Fault, Result};
use crate::game::{Outcome, WinBy};
use crate::ids::UserId;
use crate::rules::Position;
use crate::session::{Fixture, NewGame, Player, SavedGame, SavedTournament, Update};
use crate::store::StoreError;
use crate::tournament::{EntrantId, State, Tournament};

impl LockedTournament {
    /// Makes a change that nobody asked for, and lets the games follow.
    pub(super) async fn change(
        &mut self,
        change: impl FnOnce(&mut Tournament) + Send + 'static,
    ) -> Result<(), Fault> {
        let (next, ()) = self.preview(change).await?;
        self.commit(next).await?;
        self.sync_games(None).await;
        Ok(())
    }

    /// A game that begins pings whichever player is not `present`. After a failure, the scheduler
    /// tries again.
    pub(super) async fn sync_games(&mut self, present: Option<UserId>) {
        let tasks = self.handle.owner.tasks.clone();
        let what = format!("look after the games of tournament {}", self.saved.id);
        self.needs_sync = tasks.attempt(what, self.try_to_sync(present)).await != Some(true);
    }

    /// Resigns an entrant's game, or a team's games, if any is on. Its last board can leave their name out.
    pub(super) async fn resign_for(
        &self,
        entrant: EntrantId,
        is_erased: bool,
    ) -> Result<Ended, StoreError> {
        let Tournaments { games, store, .. } = &*self.handle.owner;
        let saved = &self.saved;
        let mut results = Ended::default();
        for fixture in playing(saved) {
            let of = &saved.event[fixture.of];
            let mut theirs = saved.event.squad(entrant).iter().chain([&entrant]);
            let Some(seat) = theirs.find_map(|&it| of.seat_of(it)) else { continue };
            if let Some(thread) = saved.thread_of(fixture.of)
                && let Some(mut table) = games.lock(thread).await
                && table.saved.fixture() == Some(fixture)
            {
                let side = seat.side_in(of.games.len());
                let mut ended = table.saved.ended(Outcome::Win(!side, WinBy::Resignation));
                if is_erased {
                    ended.setup.seats[side as usize] = Player::Erased;
                }
                table.commit(ended, Update::EDIT).await?;
            }
            if let Some(game) = store.game_for(fixture).await? {
                results.add(fixture, &game);
            }
        }
        Ok(results)
    }

    /// Says whether every game that is due has begun.
    async fn try_to_sync(&mut self, present: Option<UserId>) -> Result<bool, Fault> {
        let Tournaments { games, store, .. } = &*self.handle.owner;
        let wanted = playing(&self.saved);
        let live = store.live_fixtures(self.saved.id).await?;
        for (fixture, channel) in live.iter().filter(|(it, _)| !wanted.contains(it)) {
            if let Some(mut table) = games.lock(*channel).await
                && table.saved.fixture() == Some(*fixture)
            {
                table.end(Outcome::Abandoned).await?;
            }
        }

        let mut ended = Ended::default();
        let mut have_all_begun = true;
        for fixture in wanted.into_iter().filter(|wanted| !live.iter().any(|(it, _)| it == wanted))
        {
            match store.game_for(fixture).await? {
                None => have_all_begun &= self.begin_game(fixture, present).await?,
                Some(found) => ended.add(fixture, &found),
            }
        }
        if !ended.0.is_empty() {
            // A result only ever leads to calls, and never straight to another game.
            let (next, ()) = self.preview(move |event| ended.take_into(event)).await?;
            self.commit(next).await?;
        }
        Ok(have_all_begun)
    }

    /// Says whether it began, which takes a thread that is free.
    async fn begin_game(
        &self,
        fixture: Fixture,
        present: Option<UserId>,
    ) -> Result<bool, StoreError> {
        let Tournaments { games, settings, .. } = &*self.handle.owner;
        let saved = &self.saved;
        let Some(thread) = saved.thread_of(fixture.of) else { return Ok(false) };
        let game = saved.event[fixture.of].games.len();
        let setup = saved.setup(fixture.of, game, thread);
        let away = setup.seats.iter().filter_map(Player::account).find(|&it| Some(it) != present);
        // In an arena, the call has only just pinged both.
        let away = away.filter(|_| saved.event.has_rounds());
        let new = NewGame {
            setup,
            start: Position::start(saved.event.plan.rules),
            duel: Some(saved.duel(fixture, game, settings.house.abandon_after)),
            accepted: None,
            board: Update::post(away.filter(|&it| settings.wants_pings(it))),
        };
        Ok(games.begin(new).await?.is_some())
    }
}

fn playing(saved: &SavedTournament) -> Vec<Fixture> {
    let on = saved.event.individual_matches().filter(|(_, it)| it.state == State::Playing);
    on.map(|(of, it)| Fixture { event: saved.id, of, serial: it.serial }).collect()
}

/// Games that are over, and that their tournament has yet to count.
#[derive(Default)]
pub(super) struct Ended(Vec<EndedGame>);

struct EndedGame {
    fixture: Fixture,
    outcome: Outcome,
    /// Whoever let their time run out without making a move.
    absentee: Option<UserId>,
}

impl Ended {
    /// Leaves out a game that is still on.
    fn add(&mut self, fixture: Fixture, game: &SavedGame) {
        let Some(outcome) = game.game.outcome() else { return };
        let absentee = match outcome {
            Outcome::Win(winner, WinBy::Absence | WinBy::Time)
                if game.last_turn_of(!winner).is_none() =>
            {
                game.setup.seat(!winner).account()
            }
            _ => None,
        };
        self.0.push(EndedGame { fixture, outcome, absentee });
    }

    /// A game that ended with no result is played again.
    pub(super) fn take_into(self, event: &mut Tournament) {
        for EndedGame { fixture: Fixture { of, serial, .. }, outcome, absentee } in self.0 {
            match outcome {
                Outcome::Win(..) | Outcome::Draw(_) => event.conclude(of, serial, outcome.winner()),
                _ => event.recall(of),
            }
            if let Some(id) = absentee.and_then(|it| event.entrant_of(it)) {
                // This fails, and rightly does nothing, in a format that has no pausing.
                event.pause(id, true).ok();
            }
        }
    }
}
