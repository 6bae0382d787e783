//! Check-in, seeding and the start.

use std::cmp::Reverse;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use super::{
    Act, EntrantId, LogKind, Objection, Result, Seeding, Stage, Status, Tournament, require,
};
use crate::{clock::Timestamp, ids::UserId};

/// The rating at which an unrated entrant is seeded, which is also a new player's rating.
pub(super) const UNRATED: u16 = 1500;
/// As many as can be mentioned in one message, with room for its text.
const MENTIONS_PER_NOTICE: usize = 60;

impl Tournament {
    pub(crate) fn open_check_in(&mut self, act: &Act) -> Result<()> {
        self.check_signing_up()?;
        require(self.progress.stage == Stage::SignUp, Objection::Unchanged)?;
        self.progress.stage = Stage::CheckIn;
        let asked = self.absentees();
        for part in asked.chunks(MENTIONS_PER_NOTICE).chain(asked.is_empty().then_some(&[][..])) {
            self.note(act, LogKind::CheckInOpened(part.into()));
        }
        Ok(())
    }

    /// Those who have been asked to check in and have not, the waiting list last.
    pub(crate) fn absentees(&self) -> Vec<EntrantId> {
        let mut all = self.people();
        all.retain(|&id| self.progress.stage == Stage::CheckIn && !self[id].has_checked_in);
        all
    }

    /// Those who are in, but would not play if the event started now: whoever has not checked in, a
    /// team with too few players, and a player with no team.
    pub(crate) fn left_out(&self) -> Vec<EntrantId> {
        let mut all = self.in_order_of_entry(|it| it.status == Status::Entered);
        all.retain(|&id| !self.can_start(id));
        all
    }

    fn can_start(&self, id: EntrantId) -> bool {
        if self[id].is_team() {
            let present = self.players_of(id).into_iter().filter(|&it| self.can_start(it));
            return self.is_enough_for_a_team(present.count());
        }
        (self.progress.stage != Stage::CheckIn || self[id].has_checked_in)
            && (self.competes(id) || self.team_of(id).is_some())
    }

    pub(crate) fn check_in(&mut self, id: EntrantId, act: &Act) -> Result<()> {
        self.check_signing_up()?;
        require(self.progress.stage == Stage::CheckIn, Objection::NoCheckIn)?;
        require(matches!(self[id].status, Status::Entered | Status::Waiting), Objection::NotIn)?;
        for player in self.players_of(id).into_iter().chain([id]) {
            self[player].has_checked_in = true;
        }
        if self.is_for_another(id, act) {
            self.note(act, LogKind::CheckedIn(id));
        }
        Ok(())
    }

    pub(crate) fn schedule(&mut self, starts_at: Option<Timestamp>, act: &Act) -> Result<()> {
        self.check_signing_up()?;
        if std::mem::replace(&mut self.progress.starts_at, starts_at) != starts_at {
            self.progress.series.night_at = starts_at;
            self.note(act, LogKind::Scheduled(starts_at));
        }
        Ok(())
    }

    /// Seeds the entrants and starts the event. Those who have not checked in are replaced from the
    /// waiting list. `ratings` gives the server's ratings, which override a roster's.
    pub(crate) fn start(
        &mut self,
        ratings: impl Fn(UserId) -> Option<u16>,
        draw_seed: u64,
        act: &Act,
    ) -> Result<()> {
        self.check_signing_up()?;
        let mut seeds = [self.those(Status::Entered), self.those(Status::Waiting)].concat();
        seeds.retain(|&id| self.can_start(id));
        seeds.truncate(self.plan.places());
        require(seeds.len() >= 2, Objection::TooFew)?;

        let dropped = self.left_out();
        for id in [self.absentees(), dropped.clone()].concat() {
            self[id].status = Status::Left;
        }
        for &id in &seeds {
            self[id].status = Status::Entered;
            for player in self.players_of(id).into_iter().chain([id]) {
                let entrant = &mut self[player];
                entrant.rating = entrant.account.and_then(&ratings).or(entrant.rating);
            }
            self[id].rating = self.rating_of_team(id).or(self[id].rating);
        }
        match self.plan.seeding {
            Seeding::Rating => seeds.sort_by_key(|&id| Reverse(self[id].rating.unwrap_or(UNRATED))),
            Seeding::Lot => self.draw_lots(&mut seeds, draw_seed),
        }
        self.place_set_seeds(&mut seeds);
        let draw = (self.plan.seeding == Seeding::Lot).then(|| seeds.clone());
        self.note(act, LogKind::Started { draw, dropped });
        self.progress.rounds = self.rounds_for(seeds.len());
        self.progress.seeds = seeds;
        self.progress.released = 1;
        self.progress.stage = Stage::Playing;
        self.progress.starts_at = None;
        (self.plan.format.system().prepare)(self, act)
    }

    /// Puts entrants in the order of the lot. One that was drawn before stands, so that nobody can
    /// draw until pleased, and whoever was not in it gets a random place in it.
    fn draw_lots(&mut self, seeds: &mut Vec<EntrantId>, draw_seed: u64) {
        let mut rng = ChaCha8Rng::seed_from_u64(draw_seed);
        let lot = &mut self.progress.lot;
        if lot.is_empty() {
            lot.clone_from(seeds);
            lot.shuffle(&mut rng);
        }
        for &id in seeds.iter() {
            if !lot.contains(&id) {
                lot.insert(rng.random_range(0..=lot.len()), id);
            }
        }
        *seeds = lot.iter().copied().filter(|it| seeds.contains(it)).collect();
    }

    /// Moves those whose seed the organiser has set to that start number.
    fn place_set_seeds(&self, seeds: &mut Vec<EntrantId>) {
        let mut set: Vec<_> = seeds.iter().filter_map(|&id| Some((self[id].seed?, id))).collect();
        set.sort_unstable();
        seeds.retain(|&id| self[id].seed.is_none());
        for (seed, id) in set {
            seeds.insert((seed - 1).min(seeds.len()), id);
        }
    }
}
