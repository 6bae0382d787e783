//! What is kept of an entrant, and an organiser's changes to it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Act, EntrantId, LogKind, Objection, Result, Tournament, require};
use crate::{clock::Timestamp, ids::UserId};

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
    /// Their club, village or school.
    #[serde(default)]
    pub club: Option<String>,
    /// The part of a roster that they were listed in, such as `A` under "Group A".
    #[serde(default)]
    pub section: Option<String>,
    /// The start number that the organiser has set for them, from 1.
    #[serde(default)]
    pub seed: Option<usize>,
    /// Set if this is a team: its players in the order of the boards, with the reserves last.
    /// Their `club` is its name.
    #[serde(default)]
    pub squad: Option<Vec<EntrantId>>,
    /// Whether they are not to be paired in an arena for now.
    #[serde(default)]
    pub is_paused: bool,
    /// Since when they have been waiting for a game in an arena.
    #[serde(default)]
    pub free_since: Option<Timestamp>,
    /// When a member erased their data. It is the same in all their entries, so that a season can
    /// still add those up.
    #[serde(default)]
    pub erased_at: Option<Timestamp>,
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
    pub club: Option<String>,
    pub section: Option<String>,
    pub is_vouched_for: bool,
}

impl Entrant {
    pub(crate) fn is_team(&self) -> bool {
        self.squad.is_some()
    }

    /// False for an entry that has been erased and is out, such as one from an undone import.
    pub(crate) fn can_be_picked(&self) -> bool {
        !self.name.is_empty() || self.status == Status::Entered
    }

    /// The name for exported files, where it cannot be blank: `?` for someone who was erased.
    pub(crate) fn written_name(&self) -> String {
        if self.name.is_empty() { "?".into() } else { self.name.clone() }
    }
}

impl Tournament {
    /// Whether anyone with a start number has a club.
    pub(crate) fn has_clubs(&self) -> bool {
        self.seeds().iter().any(|&id| self[id].club.is_some())
    }

    pub(crate) fn rename(&mut self, id: EntrantId, name: String, act: &Act) -> Result<()> {
        require(self[id].account.is_none(), Objection::NotAGuest)?;
        require(self[id].name != name, Objection::Unchanged)?;
        let namesake =
            if self[id].is_team() { self.team_named(&name) } else { self.find_by_name(&name) };
        require(namesake.is_none_or(|it| it == id), Objection::NameInUse)?;
        for player in self.squad(id).to_vec() {
            self[player].club.iter_mut().for_each(|it| it.clone_from(&name));
        }
        let from = std::mem::replace(&mut self[id].name, name);
        self.note(act, LogKind::Renamed { of: id, from });
        Ok(())
    }

    pub(crate) fn set_club(
        &mut self,
        id: EntrantId,
        club: Option<String>,
        act: &Act,
    ) -> Result<()> {
        require(!self[id].name.is_empty(), Objection::NotIn)?;
        require(!self[id].is_team(), Objection::IsATeam)?;
        require(self[id].club != club, Objection::Unchanged)?;
        if self.has_teams() {
            self.admit_to_team(Some(id), club.as_deref(), true)?;
        }
        self[id].club = club;
        self.note(act, LogKind::ClubChanged(id));
        Ok(())
    }

    /// Gives someone a start number, which nobody else then keeps.
    pub(crate) fn set_seed(&mut self, id: EntrantId, seed: Option<usize>, act: &Act) -> Result<()> {
        self.check_signing_up()?;
        require(self.competes(id), Objection::NotIn)?;
        require(self[id].seed != seed, Objection::Unchanged)?;
        self.entrants.iter_mut().filter(|it| it.seed == seed).for_each(|it| it.seed = None);
        self[id].seed = seed;
        self.note(act, LogKind::Seeded(id, seed));
        Ok(())
    }

    /// Gives a guest a member's account. If the member has signed up too, that entry goes.
    pub(crate) fn link(&mut self, id: EntrantId, member: &Newcomer, act: &Act) -> Result<()> {
        require(!self[id].is_team(), Objection::IsATeam)?;
        require(self[id].account.is_none(), Objection::NotAGuest)?;
        require(!self[id].name.is_empty(), Objection::NotIn)?;
        let twin = self.recognise(member);
        if let Some(twin) = twin {
            require(!self.has_had_a_place(twin), Objection::AlreadyIn)?;
            self[twin] = Entrant { status: Status::Left, ..Entrant::default() };
            if !self.has_started() {
                self.promote(act.at);
            }
        }
        let entrant = &mut self[id];
        entrant.account = member.account;
        entrant.handle.clone_from(&member.handle);
        entrant.is_vouched_for = member.is_vouched_for;
        self.note(act, LogKind::Linked(id));
        Ok(())
    }

    /// Erases a guest's name. They keep their place and their results.
    pub(crate) fn erase_guest(&mut self, id: EntrantId, act: &Act) -> Result<()> {
        require(!self[id].is_team(), Objection::IsATeam)?;
        require(self[id].account.is_none(), Objection::NotAGuest)?;
        require(!self[id].name.is_empty(), Objection::Unchanged)?;
        self.erase_details(id);
        self.note(act, LogKind::Erased(id));
        Ok(())
    }

    /// Erases all that identifies an entrant, their earlier names in the log too.
    pub(super) fn erase_details(&mut self, id: EntrantId) {
        let Entrant { status, queued, has_checked_in, seed, ref excused, .. } = self[id];
        let excused = excused.clone();
        self[id] = Entrant { status, queued, has_checked_in, excused, seed, ..Entrant::default() };
        for entry in &mut self.log {
            if let LogKind::Renamed { of, from } = &mut entry.what
                && *of == id
            {
                from.clear();
            }
        }
    }

    /// Whether someone has a start number, had one before a substitute took it, or has had a board.
    pub(super) fn has_had_a_place(&self, id: EntrantId) -> bool {
        self.seeds().contains(&id)
            || self
                .all_live()
                .any(|(_, it)| it.players.contains(&id) || it.played_by.contains(&Some(id)))
    }

    /// Whether someone acts for this entrant who is not the entrant.
    pub(super) fn is_for_another(&self, id: EntrantId, act: &Act) -> bool {
        act.by.as_ref().is_some_and(|it| Some(it.account) != self[id].account)
    }
}
