//! Who takes part: signing up, the waiting list, check-in, the start, and coming or going later.

use std::{cmp::Reverse, collections::BTreeSet};

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use super::formats::Absence;
use super::{
    Act, Advancement, EntrantId, LogKind, Objection, Result, Seeding, Stage, Tournament, Venue,
    require,
};
use crate::clock::Timestamp;
use crate::ids::UserId;
use crate::tournament::crosstable::MOST_ENTRANTS;
use crate::tournament::roster::{self, fold};

/// The limit on entrants, including the waiting list and those who have left.
const MOST_NAMES: usize = roster::MOST_ROWS;
/// The rating at which an unrated entrant is seeded, which is also a new player's rating.
const UNRATED: u16 = 1500;
/// As many as can be mentioned in one message, with room for its text.
const MENTIONS_PER_NOTICE: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    /// Unique in the event. It is empty once the person has been erased.
    pub name: String,
    /// `None` for a guest, who plays on a real board without an account.
    pub account: Option<UserId>,
    /// Their display name on the server, which may differ from their name in a roster.
    pub nickname: Option<String>,
    /// The account's username, which is in plain letters.
    pub handle: Option<String>,
    pub rating: Option<u16>,
    pub status: Status,
    /// Their place in the order of signing up.
    pub queued: usize,
    pub has_checked_in: bool,
    /// Whether they, or someone whom the server trusts, said that they play. Otherwise anyone
    /// could enter a stranger and make up results, so their games are not rated.
    pub is_vouched_for: bool,
    /// The rounds that they have asked to miss.
    pub excused: BTreeSet<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Status {
    Entered,
    #[default]
    Waiting,
    Left,
    /// Only an organiser can bring them back.
    Removed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Newcomer {
    pub name: String,
    pub account: Option<UserId>,
    pub handle: Option<String>,
    pub rating: Option<u16>,
    pub is_vouched_for: bool,
}

impl Entrant {
    /// The name for exported files, where it cannot be blank: `?` for someone who was erased.
    pub(crate) fn written_name(&self) -> String {
        if self.name.is_empty() { "?".into() } else { self.name.clone() }
    }
}

impl Tournament {
    pub(crate) fn entrant_of(&self, account: UserId) -> Option<EntrantId> {
        self.entrants.iter().position(|it| it.account == Some(account)).map(EntrantId)
    }

    /// The entrants with this status, in the order of signing up.
    pub(crate) fn those(&self, status: Status) -> Vec<EntrantId> {
        let all = (0..self.entrants.len()).map(EntrantId);
        let mut such: Vec<_> = all.filter(|&id| self[id].status == status).collect();
        such.sort_by_key(|&id| self[id].queued);
        such
    }

    /// Whether someone new may still enter, although the event has started.
    pub(crate) fn takes_late_entries(&self) -> bool {
        self.plan.format.system().takes_late_entries && self.progress.paired < self.progress.rounds
    }

    /// Enters or re-enters someone. After the start, the rounds that they missed score nothing.
    pub(crate) fn enter(
        &mut self,
        newcomer: &Newcomer,
        by_organiser: bool,
        act: &Act,
    ) -> Result<EntrantId> {
        self.check_open()?;
        let is_guest = newcomer.account.is_none();
        require(!is_guest || self.plan.venue == Venue::Board, Objection::NoGuests)?;
        let known = self.recognise(newcomer);
        require(known.is_none_or(|id| self[id].account == newcomer.account), Objection::NameTaken)?;
        let has_room = self.those(Status::Entered).len() < self.plan.places();
        match known.map(|id| self[id].status) {
            Some(Status::Entered) => return Err(Objection::AlreadyIn),
            Some(Status::Waiting) if !self.has_started() => return Err(Objection::AlreadyIn),
            Some(Status::Removed) => require(by_organiser, Objection::Barred)?,
            Some(_) => {}
            None => require(self.entrants.len() < MOST_NAMES, Objection::Full)?,
        }
        let is_seeded = known.is_some_and(|id| self.seeds().contains(&id));
        if self.has_started() {
            let may_enter = match known.filter(|_| is_seeded).map(|id| self.advancement(id)) {
                None => self.takes_late_entries(),
                Some(Some(advancement)) => matches!(advancement, Advancement::In(_)),
                // With no round left, coming back only restores their right to a medal.
                Some(None) => self.progress.paired < self.progress.rounds || by_organiser,
            };
            require(may_enter, Objection::NoLateEntry)?;
            let has_seed = is_seeded || self.seeds().len() < MOST_ENTRANTS;
            require(has_room && has_seed, Objection::Full)?;
        }

        let id = known.unwrap_or_else(|| self.enrol(newcomer));
        let queued = self.entrants.iter().map(|it| it.queued + 1).max().unwrap_or_default();
        let is_checking_in = self.progress.stage == Stage::CheckIn;
        let entrant = &mut self[id];
        entrant.status = if has_room { Status::Entered } else { Status::Waiting };
        // A guest has no way to check in, so the organiser removes one who is not there.
        entrant.has_checked_in = is_checking_in || entrant.account.is_none();
        entrant.is_vouched_for |= newcomer.is_vouched_for;
        entrant.queued = queued;
        entrant.rating = newcomer.rating.or(entrant.rating);
        if self.has_started() {
            self.progress.seeds.extend((!is_seeded).then_some(id));
            self.note(act, LogKind::EnteredLate(id));
        }
        Ok(id)
    }

    /// Sets `status` to `Left` or `Removed`. Any match in progress is then lost by walkover.
    pub(crate) fn withdraw(&mut self, id: EntrantId, status: Status, act: &Act) -> Result<()> {
        self.check_open()?;
        let is_in = matches!(self[id].status, Status::Entered | Status::Waiting);
        let bars_a_leaver = (self[id].status, status) == (Status::Left, Status::Removed);
        require(is_in || bars_a_leaver, Objection::NotIn)?;
        let is_done = !matches!(self.advancement(id), None | Some(Advancement::In(_)));
        require(status == Status::Removed || !is_done, Objection::OutAlready)?;
        self[id].status = status;
        if status == Status::Removed {
            self.note(act, LogKind::Removed(id));
        } else if self.seeds().contains(&id) {
            self.note(act, LogKind::Withdrew(id));
        }
        if !self.has_started() {
            self.promote(act.at);
        }
        Ok(())
    }

    /// Asks to miss a round, by default the next, for no points, or takes that back.
    pub(crate) fn excuse(
        &mut self,
        id: EntrantId,
        round: Option<usize>,
        is_wanted: bool,
        act: &Act,
    ) -> Result<usize> {
        self.check_open()?;
        let absence = self.plan.format.system().absence;
        require(absence != Absence::Refused, Objection::NoByesInKnockout)?;
        require(self[id].status == Status::Entered, Objection::NotIn)?;
        let next = self.progress.paired + 1;
        let last = if self.has_started() {
            self.progress.rounds
        } else {
            self.rounds_for(self.plan.places())
        };
        let round = round.unwrap_or(next);
        require((next..=last).contains(&round), Objection::NoSuchRound)?;
        if !is_wanted {
            require(self[id].excused.remove(&round), Objection::Unchanged)?;
        } else if self[id].excused.insert(round) {
            self.note(act, LogKind::Excused(id, round));
        }
        Ok(round)
    }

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
        let mut all = [self.those(Status::Entered), self.those(Status::Waiting)].concat();
        all.retain(|&id| self.progress.stage == Stage::CheckIn && !self[id].has_checked_in);
        all
    }

    /// The existing entrant with the newcomer's account or, for a guest, with their name.
    pub(crate) fn recognise(&self, newcomer: &Newcomer) -> Option<EntrantId> {
        newcomer.account.map_or_else(|| self.find_by_name(&newcomer.name), |it| self.entrant_of(it))
    }

    pub(crate) fn check_in(&mut self, id: EntrantId) -> Result<()> {
        self.check_signing_up()?;
        require(self.progress.stage == Stage::CheckIn, Objection::NoCheckIn)?;
        require(matches!(self[id].status, Status::Entered | Status::Waiting), Objection::NotIn)?;
        self[id].has_checked_in = true;
        Ok(())
    }

    pub(crate) fn schedule(&mut self, starts_at: Option<Timestamp>) -> Result<()> {
        self.check_signing_up()?;
        self.progress.starts_at = starts_at;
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
        let absent = self.absentees();
        let mut seeds = [self.those(Status::Entered), self.those(Status::Waiting)].concat();
        seeds.retain(|id| !absent.contains(id));
        seeds.truncate(self.plan.places());
        require(seeds.len() >= 2, Objection::TooFew)?;

        let dropped =
            absent.iter().copied().filter(|&id| self[id].status == Status::Entered).collect();
        for id in absent {
            self[id].status = Status::Left;
        }
        for &id in &seeds {
            let entrant = &mut self[id];
            entrant.status = Status::Entered;
            entrant.rating = entrant.account.and_then(&ratings).or(entrant.rating);
        }
        match self.plan.seeding {
            Seeding::Rating => seeds.sort_by_key(|&id| Reverse(self[id].rating.unwrap_or(UNRATED))),
            Seeding::Lot => seeds.shuffle(&mut ChaCha8Rng::seed_from_u64(draw_seed)),
        }
        let draw = (self.plan.seeding == Seeding::Lot).then(|| seeds.clone());
        self.note(act, LogKind::Started { draw, dropped });
        self.progress.rounds = self.rounds_for(seeds.len());
        self.progress.seeds = seeds;
        self.progress.released = 1;
        self.progress.stage = Stage::Playing;
        self.progress.starts_at = None;
        Ok(())
    }

    pub(super) fn promote(&mut self, at: Timestamp) {
        let room = self.plan.places().saturating_sub(self.those(Status::Entered).len());
        for id in self.those(Status::Waiting).into_iter().take(room) {
            self[id].status = Status::Entered;
            self.note(&Act::by_itself(at), LogKind::Promoted(id));
        }
    }

    fn rounds_for(&self, entrants: usize) -> usize {
        (self.plan.format.system().rounds)(&self.plan, entrants)
    }

    fn find_by_name(&self, name: &str) -> Option<EntrantId> {
        let wanted = fold(name);
        self.entrants.iter().position(|it| fold(&it.name) == wanted).map(EntrantId)
    }

    fn enrol(&mut self, newcomer: &Newcomer) -> EntrantId {
        let mut name = newcomer.name.clone();
        for count in 2.. {
            if newcomer.account.is_none() || self.find_by_name(&name).is_none() {
                break;
            }
            name = format!("{} ({count})", newcomer.name);
        }
        let handle = newcomer.handle.clone();
        let account = newcomer.account;
        self.entrants.push(Entrant { name, account, handle, ..Entrant::default() });
        EntrantId(self.entrants.len() - 1)
    }
}
