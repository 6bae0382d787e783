//! Results that the organiser enters or changes.

use super::{
    Act, Event, Format, Happening, Match, MatchId, Objection, Plan, Played, Result, Score, Seat,
    Stage, State, Verdict, require,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    /// Of one game, counted from 0. It may be the next.
    Game(usize, Score),
    /// Of the match. A knockout match cannot be drawn, so there a draw is a game's.
    Match(Score),
    Walkover(Seat),
    BothAbsent,
    /// The match is played again from its first game.
    Replay,
}

impl Event {
    /// Changing a result takes a reason. The next round of a Swiss is paired again if it cannot
    /// have begun; a bracket follows in [`Event::advance`].
    pub(crate) fn rule(&mut self, id: MatchId, ruling: Ruling, act: &Act) -> Result<()> {
        require(self.progress.stage != Stage::Cancelled, Objection::Over)?;
        let old = self.find_match(id)?;
        require(old.state != State::Void, Objection::MatchOver)?;
        let (mut new, before) = (old.clone(), old.tally());
        new.apply(ruling, &self.plan)?;
        let (after, round) = (new.tally(), new.round);
        require(after != before || ruling == Ruling::Replay && old.is_on(), Objection::Unchanged)?;
        let is_change = before.verdict.is_some() || !after.games.starts_with(&before.games);
        require(!is_change || act.reason.is_some(), Objection::NeedsReason)?;

        if new.is_on() && !old.is_on() {
            new.table = self.free_table();
        }
        self[id] = new;
        self.note(act, Happening::Ruled { of: id, before: is_change.then_some(before), after });
        let latest = self.progress.paired;
        if self.plan.format == Format::Swiss && round < latest {
            if self[id].is_on() {
                self.undo_rounds_after(round);
            } else if !self.matches_in(latest).any(|it| self.may_have_begun(it)) {
                self.pair_again(act);
            }
        }
        Ok(())
    }

    /// The round of a Swiss whose pairings rest on a result that `next` has changed.
    pub(crate) fn outlasting_round(&self, changed: MatchId, next: &Self) -> Option<usize> {
        let (round, latest) = (self[changed].round, self.progress.paired);
        let stands = next.progress.paired == latest
            && self.matches_in(latest).any(|it| self.may_have_begun(it));
        (self.plan.format == Format::Swiss && round < latest && stands && next.is_open())
            .then_some(latest)
    }

    /// The matches that may have begun, and that are undone in `next`.
    pub(crate) fn undone_by(&self, next: &Self) -> Vec<MatchId> {
        let undone = self.live_matches().filter(|&(id, _)| next[id].state == State::Void);
        undone.filter(|(_, it)| self.may_have_begun(it)).map(|(id, _)| id).collect()
    }
}

impl Match {
    fn apply(&mut self, ruling: Ruling, plan: &Plan) -> Result<()> {
        let is_knockout = plan.format == Format::Knockout;
        let decided = plan.decide(&self.games);
        match ruling {
            Ruling::Game(game, score) => self.set(game, score, plan)?,
            Ruling::Match(score) if !is_knockout => self.set(0, score, plan)?,
            Ruling::Match(Score::Drawn) if self.is_on() => {
                self.set(self.games.len(), Score::Drawn, plan)?;
            }
            Ruling::Match(score) => match score.winner() {
                None if self.games.len() > 1 => return Err(Objection::WhichGame),
                None => self.set(0, score, plan)?,
                Some(_) if decided == Some(score) => self.review(plan),
                Some(winner) => {
                    // Ratings follow games, so one stands for a match that has none to show.
                    if decided.is_some() || self.games.is_empty() {
                        self.games.truncate(1);
                        self.set(0, score, plan)?;
                    } else if self.would_be_won_by(score, plan) {
                        self.set(self.games.len(), score, plan)?;
                    }
                    if self.verdict().and_then(Verdict::winner) != Some(winner) {
                        self.settle(Verdict::Decision(winner));
                    }
                }
            },
            Ruling::Walkover(_) | Ruling::BothAbsent => {
                if decided.is_some() {
                    self.games.clear();
                }
                let winner = if let Ruling::Walkover(seat) = ruling { Some(seat) } else { None };
                self.settle(winner.map_or(Verdict::BothAbsent, Verdict::Walkover));
            }
            Ruling::Replay => {
                self.games.clear();
                self.call();
            }
        }
        Ok(())
    }

    fn would_be_won_by(&self, score: Score, plan: &Plan) -> bool {
        plan.decide(&[&self.games[..], &[Played { serial: 0, score }]].concat()) == Some(score)
    }

    fn set(&mut self, game: usize, score: Score, plan: &Plan) -> Result<()> {
        let has_next = plan.decide(&self.games).is_none();
        require(game < self.games.len() + usize::from(has_next), Objection::NoSuchGame)?;
        let Some(played) = self.games.get_mut(game) else {
            // A game that is on answers the present serial, and this is not its result.
            self.serial += 1;
            self.games.push(Played { serial: self.serial, score });
            self.review(plan);
            return Ok(());
        };
        played.score = score;
        let (state, serial) = (self.state, self.serial);
        self.review(plan);
        // If the match goes on as it did, so does its game; and a walkover in it stands.
        if self.is_on() && !matches!(state, State::Settled(Verdict::ByPlay(_))) {
            (self.state, self.serial) = (state, serial);
        }
        Ok(())
    }
}
