//! Results that the organiser enters or changes.

use super::{
    Act, LogKind, Match, MatchId, Objection, Plan, Result, Score, Stage, State, Tally, TeamScore,
    Tournament, Verdict, require,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    /// Sets the result of the game with this index, from 0. `None` means the next game, or the last
    /// one if the games already decide the match.
    Game(Option<usize>, Score),
    /// Sets the match's verdict. Games that had decided it otherwise are discarded.
    Award(Verdict),
    /// The match is played again from its first game.
    Replay,
}

impl Tournament {
    /// Applies an organiser's ruling. Changing an existing result needs a reason. The format then
    /// revises any pairings that depended on it, here or in [`Tournament::advance`].
    pub(crate) fn rule(&mut self, id: MatchId, ruling: Ruling, act: &Act) -> Result<()> {
        require(self.progress.stage != Stage::Cancelled, Objection::Over)?;
        let old = self.find_match(id)?;
        require(old.state != State::Void, Objection::MatchOver)?;
        let mut new = old.clone();
        let before = old.tally();
        let was_decided = matches!(before.verdict, Some(Verdict::ByPlay(_)));
        new.apply(ruling, &self.plan)?;
        let after = new.tally();
        require(after != before || ruling == Ruling::Replay && old.is_on(), Objection::Unchanged)?;
        let is_change = before.verdict.is_some()
            || old.teams.is_some_and(|it| it.has_begun)
            || !after.games.starts_with(&before.games);
        require(!is_change || act.reason.is_some(), Objection::NeedsReason)?;

        if new.is_on() && !old.is_on() && new.teams.is_none() {
            new.table = self.free_table();
            new.played_by = [None; 2];
        }
        // The games on a team match's boards stand only if it is awarded before they have decided it.
        if was_decided || !matches!(ruling, Ruling::Award(Verdict::Decision(_))) {
            self.boards_of(id).into_iter().for_each(|board| self[board].void());
        }
        self[id] = new;
        self.note(act, LogKind::Ruled { of: id, before: is_change.then_some(before), after });
        self.follow_boards();
        let ranked = self[id].board.map_or(id, |it| it.of);
        (self.plan.format.system().after_ruling)(self, ranked, act);
        Ok(())
    }

    /// The round that was paired from the old result of `changed`, but stays as it is in `next`
    /// because it may have begun.
    pub(crate) fn outlasting_round(&self, changed: MatchId, next: &Self) -> Option<usize> {
        let latest = self.progress.paired;
        let depends = self.plan.format.system().pairs_by_score && self[changed].round < latest;
        let stands = next.progress.paired == latest && self.round_may_have_begun(latest);
        (depends && stands && next.is_open()).then_some(latest)
    }

    /// The matches whose play would be lost if the event became `next`.
    pub(crate) fn undone_by(&self, next: &Self) -> Vec<MatchId> {
        let is_wasted = |&(id, of): &(MatchId, &Match)| match next[id].state {
            State::Void => self.may_have_begun(of),
            _ => of.state == State::Playing && next[id].serial != of.serial,
        };
        self.individual_matches().filter(is_wasted).map(|(id, _)| id).collect()
    }

    /// How a match would stand after a ruling.
    pub(crate) fn tally_after(&self, id: MatchId, ruling: Ruling) -> Result<Tally> {
        let mut of = self[id].clone();
        of.apply(ruling, &self.plan).map(|()| of.tally())
    }
}

impl Match {
    fn apply(&mut self, ruling: Ruling, plan: &Plan) -> Result<()> {
        if let Some(teams) = &mut self.teams {
            require(!matches!(ruling, Ruling::Game(..)), Objection::ByBoards)?;
            if let (Ruling::Award(Verdict::Decision(seat)), State::Settled(Verdict::ByPlay(score))) =
                (ruling, self.state)
                && score.winner() == Some(seat)
            {
                return Ok(());
            }
            // Its boards no longer decide it.
            *teams = TeamScore::default();
        }
        let decided = plan.terms(self).decide(&self.games);
        let last = self.games.len() - usize::from(decided.is_some());
        match ruling {
            Ruling::Game(game, score) => {
                require(game.is_none_or(|it| it <= last), Objection::NoSuchGame)?;
                self.set_game(game.unwrap_or(last), score, plan);
            }
            Ruling::Award(Verdict::Decision(seat))
                if decided == Some(Score::won_by(Some(seat))) => {}
            Ruling::Award(verdict) => {
                self.games.retain(|_| decided.is_none());
                self.settle(verdict);
            }
            Ruling::Replay => {
                self.games.clear();
                self.call();
            }
        }
        Ok(())
    }

    fn set_game(&mut self, game: usize, score: Score, plan: &Plan) {
        let Some(played) = self.games.get_mut(game) else {
            // A new serial makes the result of any game in progress stale, since this replaces it.
            self.serial += 1;
            return self.record(score, plan);
        };
        played.score = score;
        let state = self.state;
        let serial = self.serial;
        self.reevaluate(plan);
        // If the match is still undecided, its game in progress or its walkover stands.
        if self.is_on() && !matches!(state, State::Settled(Verdict::ByPlay(_))) {
            self.state = state;
            self.serial = serial;
        }
    }
}
