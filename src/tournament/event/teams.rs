//! Who is in which team. A team is an entrant like any other, so every format can pair and rank it.
//! It is made from the players who have its name as their club.

use super::starting::UNRATED;
use super::{
    Act, Entrant, EntrantId, LogKind, Newcomer, Objection, Result, Status, Tournament, require,
};
use crate::clock::Timestamp;
use crate::tournament::crosstable::MOST_ENTRANTS;
use crate::tournament::roster::fold;

/// With its reserves. So many fit in one message as buttons.
const MOST_IN_A_TEAM: usize = 16;

impl Tournament {
    pub(crate) fn has_teams(&self) -> bool {
        self.plan.boards.is_some()
    }

    /// Whether an entrant is of the kind that is paired and ranked: a team, if there are teams.
    pub(crate) fn competes(&self, id: EntrantId) -> bool {
        self[id].is_team() == self.has_teams()
    }

    pub(crate) fn team_of(&self, player: EntrantId) -> Option<EntrantId> {
        self.entrants
            .iter()
            .position(|it| it.squad.as_ref().is_some_and(|it| it.contains(&player)))
            .map(EntrantId)
    }

    /// Whose place in the standings is this entrant's: their team's, or their own.
    pub(crate) fn competitor_for(&self, id: EntrantId) -> EntrantId {
        self.team_of(id).unwrap_or(id)
    }

    /// A team's players who are still in, in the order of the boards. A player has none.
    pub(crate) fn players_of(&self, team: EntrantId) -> Vec<EntrantId> {
        self.squad(team).iter().copied().filter(|&id| self[id].status == Status::Entered).collect()
    }

    /// The first to have entered, of its players who have an account.
    pub(crate) fn captain_of(&self, team: EntrantId) -> Option<EntrantId> {
        self.players_of(team)
            .into_iter()
            .filter(|&id| self[id].account.is_some())
            .min_by_key(|&id| self[id].queued)
    }

    /// Moves a player to this place in their team's order, from 0. It counts from the next match.
    pub(crate) fn reorder(
        &mut self,
        player: EntrantId,
        place: usize,
        act: &Act,
    ) -> Result<EntrantId> {
        self.check_open()?;
        let team = self.team_of(player).ok_or(Objection::NotIn)?;
        let order = self.players_of(team);
        require(order.contains(&player) && place < order.len(), Objection::Outdated)?;
        let squad = self[team].squad.get_or_insert_default();
        let to = squad.iter().position(|&it| it == order[place]).unwrap_or_default();
        squad.retain(|&it| it != player);
        squad.insert(to, player);
        // One change of order takes several moves.
        if self
            .log
            .last()
            .is_none_or(|it| (&it.what, &it.act.by) != (&LogKind::Reordered(team), &act.by))
        {
            self.note(act, LogKind::Reordered(team));
        }
        Ok(team)
    }

    /// Enters a player, or moves one who has not played to the newcomer's team.
    pub(super) fn enter_for_team(
        &mut self,
        known: Option<EntrantId>,
        newcomer: &Newcomer,
        by_organiser: bool,
        act: &Act,
    ) -> Result<EntrantId> {
        let old_team = known.and_then(|id| self[id].club.as_deref());
        let team = newcomer.club.as_deref().or(old_team).map(String::from);
        match known.map(|id| self[id].status) {
            Some(Status::Entered) => {
                require(old_team.map(fold) != team.as_deref().map(fold), Objection::AlreadyIn)?;
            }
            Some(Status::Removed) => require(by_organiser, Objection::Barred)?,
            _ => {}
        }
        self.admit_to_team(known, team.as_deref(), by_organiser)?;
        let id = self.enrol(known, newcomer);
        self.queue(id, Status::Entered);
        if self.has_started() {
            self.note(act, LogKind::EnteredLate(id));
        }
        self.form_teams(act.at);
        Ok(id)
    }

    /// Checks that someone may play for the team with this name. An organiser's word also brings back
    /// a team that was removed.
    pub(super) fn admit_to_team(
        &mut self,
        player: Option<EntrantId>,
        name: Option<&str>,
        by_organiser: bool,
    ) -> Result<()> {
        let team = self.team_named(name.ok_or(Objection::NoTeam)?);
        let has_played_elsewhere =
            |id| (team.is_none() || self.team_of(id) != team) && self.has_had_a_place(id);
        require(!player.is_some_and(has_played_elsewhere), Objection::HasPlayed)?;
        if self.has_started() {
            let may_enter = match team.filter(|it| self.seeds().contains(it)) {
                Some(team) => self.may_come_back(team, by_organiser),
                None => self.takes_late_entries(),
            };
            require(may_enter, Objection::NoLateEntry)?;
        }
        let Some(team) = team else { return Ok(()) };
        require(self.players_of(team).len() < MOST_IN_A_TEAM, Objection::TeamIsFull)?;
        if self[team].status == Status::Removed {
            require(by_organiser, Objection::Barred)?;
            self[team].status = Status::Left;
        }
        Ok(())
    }

    /// Brings the teams into line with the players' clubs, and with who is still in.
    pub(super) fn form_teams(&mut self, at: Timestamp) {
        if !self.has_teams() {
            return;
        }
        let mut is_placed = vec![false; self.entrants.len()];
        for team in self.in_order_of_entry(Entrant::is_team) {
            let mut squad = self.squad(team).to_vec();
            squad.retain(|&id| {
                let Entrant { name, club, status, .. } = &self[id];
                let is_erased = name.is_empty();
                let is_theirs = is_erased
                    || club.as_ref().is_some_and(|it| {
                        *it == self[team].name || fold(it) == fold(&self[team].name)
                    });
                // After the start, someone who comes back has their old place in the order.
                is_theirs && (*status == Status::Entered || self.has_started())
            });
            for player in &squad {
                is_placed[player.0] = true;
            }
            self[team].squad = Some(squad);
        }
        for id in self.people().into_iter().filter(|it| !is_placed[it.0]) {
            let Some(name) = self[id].club.clone() else { continue };
            let team = self.team_named(&name).unwrap_or_else(|| self.found_team(name, id));
            self[team].squad.get_or_insert_default().push(id);
        }
        for team in self.in_order_of_entry(|it| it.is_team() && it.status != Status::Removed) {
            self.follow_players(team, at);
        }
        if !self.has_started() {
            self.promote(at);
        }
    }

    /// Leaves every player entered on their own, for a change to or from an event for teams.
    pub(super) fn disband_teams(&mut self) {
        for entrant in &mut self.entrants {
            entrant.seed = None;
            if entrant.is_team() {
                *entrant = Entrant::unused_team();
            } else if entrant.status == Status::Waiting {
                entrant.status = Status::Entered;
            }
        }
    }

    pub(super) fn team_named(&self, name: &str) -> Option<EntrantId> {
        let wanted = fold(name);
        self.entrants.iter().position(|it| it.is_team() && fold(&it.name) == wanted).map(EntrantId)
    }

    /// A team's players, with those who have gone.
    pub(crate) fn squad(&self, team: EntrantId) -> &[EntrantId] {
        self[team].squad.as_deref().unwrap_or_default()
    }

    /// A team can start with players for half of its boards.
    pub(super) fn is_enough_for_a_team(&self, players: usize) -> bool {
        2 * players >= self.plan.boards.unwrap_or_default()
    }

    /// The average over its boards. `None` if none of those players has a rating.
    pub(super) fn rating_of_team(&self, team: EntrantId) -> Option<u16> {
        let first = self.players_of(team).into_iter().take(self.plan.boards?);
        let ratings: Vec<_> = first.map(|id| self[id].rating).collect();
        ratings.iter().flatten().next()?;
        let sum: usize = ratings.iter().map(|it| usize::from(it.unwrap_or(UNRATED))).sum();
        (sum / ratings.len()).try_into().ok()
    }

    /// Takes the row of a team that was given up, so that changing teams cannot fill the event.
    fn found_team(&mut self, name: String, founder: EntrantId) -> EntrantId {
        let unused = self.entrants.iter().position(|it| *it == Entrant::unused_team());
        let team = EntrantId(unused.unwrap_or(self.entrants.len()));
        self.entrants.extend(unused.is_none().then(Entrant::unused_team));
        self[team] =
            Entrant { name, section: self[founder].section.clone(), ..Entrant::unused_team() };
        team
    }

    /// A team is in for as long as any of its players is.
    fn follow_players(&mut self, team: EntrantId, at: Timestamp) {
        let players = self.players_of(team).len();
        let status = self[team].status;
        let has_room = |event: &Self| event.those(Status::Entered).len() < event.plan.places();
        let act = Act::by_itself(at);
        if self.seeds().contains(&team) {
            self[team].status = if players > 0 { Status::Entered } else { Status::Left };
            if status == Status::Entered && players == 0 {
                self.note(&act, LogKind::Withdrew(team));
            }
        } else if players == 0 {
            self[team] = Entrant::unused_team();
            self.progress.lot.retain(|&it| it != team);
        } else if !self.has_started() {
            if status == Status::Left {
                self.queue(team, if has_room(self) { Status::Entered } else { Status::Waiting });
            }
        } else if self.is_open()
            && self.takes_late_entries()
            && self.is_enough_for_a_team(players)
            && has_room(self)
            && self.seeds().len() < MOST_ENTRANTS
        {
            self.queue(team, Status::Entered);
            self.progress.seeds.push(team);
            self.note(&act, LogKind::EnteredLate(team));
        }
    }
}

impl Entrant {
    fn unused_team() -> Self {
        Self { status: Status::Left, squad: Some(Vec::new()), ..Self::default() }
    }
}
