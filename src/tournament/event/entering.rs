//! Who takes part: signing up, the waiting list, and coming or going later.

use super::formats::Absence;
use super::{
    Act, Advancement, Entrant, EntrantId, LogKind, Newcomer, Objection, Result, Seat, Stage,
    Status, Tournament, Venue, require,
};
use crate::clock::Timestamp;
use crate::ids::UserId;
use crate::tournament::crosstable::MOST_ENTRANTS;
use crate::tournament::roster::{self, fold};

/// The limit on entrants, including the waiting list and those who have left.
const MOST_NAMES: usize = roster::MOST_ROWS;
/// An import that is undone leaves its rows behind, blank. This leaves room for a few tries.
const MOST_ROWS: usize = 4 * MOST_NAMES;

impl Tournament {
    pub(crate) fn entrant_of(&self, account: UserId) -> Option<EntrantId> {
        self.entrants.iter().position(|it| it.account == Some(account)).map(EntrantId)
    }

    /// The players or, in an event for teams, the teams with this status, in the order of signing up.
    pub(crate) fn those(&self, status: Status) -> Vec<EntrantId> {
        self.in_order_of_entry(|it| it.status == status && it.is_team() == self.has_teams())
    }

    /// Everyone who is in or on the waiting list, which comes last. Teams are left out.
    pub(crate) fn people(&self) -> Vec<EntrantId> {
        let with = |status| self.in_order_of_entry(|it| it.status == status && !it.is_team());
        [Status::Entered, Status::Waiting].map(with).concat()
    }

    pub(super) fn in_order_of_entry(&self, is_wanted: impl Fn(&Entrant) -> bool) -> Vec<EntrantId> {
        let all = (0..self.entrants.len()).map(EntrantId);
        let mut such: Vec<_> = all.filter(|&id| is_wanted(&self[id])).collect();
        such.sort_by_key(|&id| self[id].queued);
        such
    }

    /// Whether someone new may still enter, although the event has started.
    pub(crate) fn takes_late_entries(&self) -> bool {
        (self.plan.format.system().takes_late_entries)(self)
    }

    /// Enters or re-enters someone. After the start, the rounds that they missed score nothing.
    pub(crate) fn enter(
        &mut self,
        newcomer: &Newcomer,
        by_organiser: bool,
        act: &Act,
    ) -> Result<EntrantId> {
        let known = self.check_newcomer(newcomer)?;
        if self.has_teams() {
            return self.enter_for_team(known, newcomer, by_organiser, act);
        }
        let has_room = self.those(Status::Entered).len() < self.plan.places();
        match known.map(|id| self[id].status) {
            Some(Status::Entered) => return Err(Objection::AlreadyIn),
            Some(Status::Waiting) if !self.has_started() => return Err(Objection::AlreadyIn),
            Some(Status::Removed) => require(by_organiser, Objection::Barred)?,
            _ => {}
        }
        let is_seeded = known.is_some_and(|id| self.seeds().contains(&id));
        let free_slot = self.free_slot().filter(|_| by_organiser && !is_seeded);
        if self.has_started() {
            let may_enter = match known.filter(|_| is_seeded) {
                None => self.takes_late_entries() || free_slot.is_some(),
                Some(id) if self.has_bracket() => self.may_come_back(id, by_organiser),
                // With no round left, coming back only restores their right to a medal.
                Some(_) => {
                    self.progress.paired < self.progress.rounds
                        || self.takes_late_entries()
                        || by_organiser
                }
            };
            require(may_enter, Objection::NoLateEntry)?;
            let has_seed = is_seeded || self.seeds().len() < MOST_ENTRANTS;
            require(has_room && has_seed, Objection::Full)?;
        }

        let id = self.enrol(known, newcomer);
        self.queue(id, if has_room { Status::Entered } else { Status::Waiting });

        if self.has_started() {
            if let Some(slot) = free_slot {
                self.put_in_slot(slot, id);
            }
            self.progress.seeds.extend((!is_seeded).then_some(id));
            self.note(act, LogKind::EnteredLate(id));
        }
        Ok(id)
    }

    /// Whether someone with a start number is not out. An organiser can also give them back their
    /// place in a group, until the knockout has a match.
    pub(super) fn may_come_back(&self, id: EntrantId, by_organiser: bool) -> bool {
        let has_left_a_group = self.has_groups() && self[id].status != Status::Entered;
        matches!(self.advancement(id), None | Some(Advancement::In(_)))
            || (by_organiser && has_left_a_group && self.bracket_matches().next().is_none())
    }

    /// Puts an entrant last in the order of signing up.
    pub(super) fn queue(&mut self, id: EntrantId, status: Status) {
        let queued = self.entrants.iter().map(|it| it.queued + 1).max().unwrap_or_default();
        let is_checking_in = self.progress.stage == Stage::CheckIn;
        let entrant = &mut self[id];
        entrant.status = status;
        // A guest has no way to check in, so the organiser removes one who is not there.
        entrant.has_checked_in = is_checking_in || entrant.account.is_none();
        entrant.queued = queued;
        entrant.is_paused = false;
    }

    /// Takes back the import that this entry of the log records, and gives how many that removes.
    /// Their names go too, so that they can be imported again.
    pub(crate) fn undo_import(&mut self, entry: usize, act: &Act) -> Result<usize> {
        self.check_open()?;
        let Some(LogKind::Imported(added)) = self.log.get(entry).map(|it| it.what.clone()) else {
            return Err(Objection::Outdated);
        };
        let undone = LogKind::ImportUndone { entry, count: added.len() };
        require(self.log.iter().all(|it| it.what != undone), Objection::Unchanged)?;
        let mut paired: Vec<_> =
            self.matches.iter().flat_map(|it| Seat::BOTH.map(|seat| it.person(seat))).collect();
        // Otherwise importing them again would draw the lot again.
        paired.extend(&self.progress.lot);
        if self.has_started() {
            paired.extend(self.free_passes().into_iter().map(|it| it.1));
            paired.extend(self.seeds().iter().filter(|_| !self.takes_late_entries()));
        }
        require(added.iter().all(|it| !paired.contains(it)), Objection::HasPlayed)?;

        self.progress.seeds.retain(|it| !added.contains(it));
        for &id in &added {
            self.erase_details(id);
            self[id].status = Status::Left;
        }
        self.note(act, undone);
        if !self.has_started() {
            self.promote(act.at);
        }
        Ok(added.len())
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
        for player in self.players_of(id) {
            self[player].status = Status::Left;
        }
        if status == Status::Removed {
            self.note(act, LogKind::Removed(id));
        } else if self.seeds().contains(&self.competitor_for(id)) {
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
        self.check_has_rounds()?;
        let absence = self.plan.format.system().absence;
        require(absence != Absence::Refused, Objection::NoByesInKnockout)?;
        require(self[id].status == Status::Entered, Objection::NotIn)?;
        let next = self.progress.paired + 1;
        let last = if self.has_groups() {
            self.group_rounds()
        } else if self.has_started() {
            self.progress.rounds
        } else {
            self.rounds_for(self.plan.places())
        };
        let round = round.unwrap_or(next);
        require((next..=last).contains(&round), Objection::NoSuchRound)?;
        if !is_wanted {
            require(self[id].excused.remove(&round), Objection::Unchanged)?;
            self.note(act, LogKind::Unexcused(id, round));
        } else if self[id].excused.insert(round) {
            self.note(act, LogKind::Excused(id, round));
        }
        Ok(round)
    }

    /// The existing entrant with the newcomer's account or, for a guest, with their name.
    pub(crate) fn recognise(&self, newcomer: &Newcomer) -> Option<EntrantId> {
        newcomer.account.map_or_else(|| self.find_by_name(&newcomer.name), |it| self.entrant_of(it))
    }

    pub(super) fn promote(&mut self, at: Timestamp) {
        let room = self.plan.places().saturating_sub(self.those(Status::Entered).len());
        for id in self.those(Status::Waiting).into_iter().take(room) {
            self[id].status = Status::Entered;
            self.note(&Act::by_itself(at), LogKind::Promoted(id));
        }
    }

    pub(super) fn rounds_for(&self, entrants: usize) -> usize {
        (self.plan.format.system().rounds)(&self.plan, entrants)
    }

    pub(super) fn find_by_name(&self, name: &str) -> Option<EntrantId> {
        let wanted = fold(name);
        self.entrants.iter().position(|it| !it.is_team() && fold(&it.name) == wanted).map(EntrantId)
    }

    /// Checks that the event can take such a person, and gives their entry if they have one.
    pub(super) fn check_newcomer(&self, newcomer: &Newcomer) -> Result<Option<EntrantId>> {
        self.check_open()?;
        let is_guest = newcomer.account.is_none();
        require(!is_guest || self.plan.venue == Venue::Board, Objection::NoGuests)?;
        let known = self.recognise(newcomer);
        require(known.is_none_or(|id| self[id].account == newcomer.account), Objection::NameTaken)?;
        let names = self.entrants.iter().filter(|it| !it.name.is_empty()).count();
        let has_room = names < MOST_NAMES && self.entrants.len() < MOST_ROWS;
        require(known.is_some() || has_room, Objection::Full)?;
        Ok(known)
    }

    /// Makes an entry for someone, unless they are `known`, and adds what is new about them.
    pub(super) fn enrol(&mut self, known: Option<EntrantId>, newcomer: &Newcomer) -> EntrantId {
        let id = known.unwrap_or_else(|| {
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
        });
        let entrant = &mut self[id];
        entrant.is_vouched_for |= newcomer.is_vouched_for;
        entrant.rating = newcomer.rating.or(entrant.rating);
        entrant.club = newcomer.club.clone().or(entrant.club.take());
        entrant.section = newcomer.section.clone().or(entrant.section.take());
        id
    }
}
