//! Giving one entrant's place to someone else.

use super::{
    Act, Advancement, Entrant, EntrantId, LogKind, Match, Newcomer, Objection, Progress, Result,
    Status, Tournament, require,
};

impl Tournament {
    /// The substitute gets the start number and the results, or the place in a team. Games that are
    /// over still name whoever played them.
    pub(crate) fn substitute(
        &mut self,
        old: EntrantId,
        newcomer: &Newcomer,
        act: &Act,
    ) -> Result<EntrantId> {
        let known = self.check_newcomer(newcomer)?;
        let is_in =
            |id: EntrantId| self[id].status == Status::Entered || self.seeds().contains(&id);
        require(!self[old].is_team(), Objection::IsATeam)?;
        require(is_in(old), Objection::NotIn)?;
        let team = self.team_of(old).filter(|_| known != Some(old));
        let is_teammate = |id| is_in(id) && team.is_some() && self.team_of(id) == team;
        require(!known.is_some_and(is_teammate), Objection::SameTeam)?;
        require(!known.is_some_and(is_in), Objection::AlreadyIn)?;
        let is_out = !matches!(self.advancement(old), None | Some(Advancement::In(_)));
        let has_had_a_board = self.has_teams() && known.is_some_and(|it| self.has_had_a_place(it));
        require(!is_out && !has_had_a_board, Objection::HasPlayed)?;
        let theirs = self.all_live().filter(|(_, it)| it.players.contains(&old));
        let theirs: Vec<_> = theirs.map(|(id, _)| id).collect();
        require(
            !theirs.iter().any(|&id| self[id].is_on() && self[id].has_begun()),
            Objection::MatchHasBegun,
        )?;

        let new = self.enrol(known, newcomer);
        self.hand_over(old, new);
        for id in theirs {
            let Match { round, place, players, board, .. } = self[id];
            let seat = usize::from(players[1] == old);
            let players = players.map(|it| if it == old { new } else { it });
            if self[id].is_on() {
                // A new match, so that the substitute gets a call of their own.
                self[id].void();
                self.open_match(Match { board, ..Match::new(round, place, players) });
            } else {
                self[id].played_by[seat].get_or_insert(old);
                self[id].players = players;
            }
        }
        self.note(act, LogKind::Substituted { old, new });
        Ok(new)
    }

    /// Moves everything but the matches.
    fn hand_over(&mut self, old: EntrantId, new: EntrantId) {
        let Entrant { queued, seed, .. } = self[old];
        self[new] = Entrant {
            status: Status::Entered,
            has_checked_in: true,
            queued,
            seed,
            ..self[new].clone()
        };
        if let Some(team) = self.team_of(old) {
            self[new].club = Some(self[team].name.clone());
        }
        self[old].status = Status::Left;
        self[old].seed = None;

        let Progress { seeds, byes, lot, layout, groups, .. } = &mut self.progress;
        let mut lists = vec![seeds, lot];
        lists.extend(self.entrants.iter_mut().filter_map(|it| it.squad.as_mut()));
        for group in groups {
            lists.push(&mut group.players);
            lists.extend(&mut group.through);
        }
        for list in &mut lists {
            list.retain(|&it| it != new);
        }
        let places = lists.into_iter().flatten().chain(byes.iter_mut().chain(layout).flatten());
        places.filter(|it| **it == old).for_each(|it| *it = new);
    }
}
