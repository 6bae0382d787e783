//! What players do in a match, and what happens when they do nothing.

use std::time::Duration;

use super::{
    Act, Call, EntrantId, LogKind, Match, MatchId, Objection, Progress, Result, Score, Seat, Stage,
    State, Status, Tournament, Venue, Verdict, require,
};
use crate::{clock::Timestamp, ids::UserId, rules::Side};

impl Tournament {
    /// An entrant's match in progress or else their latest match, in `round` if that is given.
    pub(crate) fn match_of(&self, entrant: EntrantId, round: Option<usize>) -> Result<MatchId> {
        require(self.has_started(), Objection::NotStarted)?;
        let theirs = self.all_live().filter(|(_, it)| {
            it.players.contains(&entrant) && round.is_none_or(|round| it.round == round)
        });
        let found = theirs.max_by_key(|(_, it)| (it.is_on(), it.round));
        found.map(|(id, _)| id).ok_or(Objection::NoMatch)
    }

    /// Looks up an id that may be invalid, such as one from a button.
    pub(crate) fn find_match(&self, id: MatchId) -> Result<&Match> {
        self.matches.get(id.0).ok_or(Objection::NoMatch)
    }

    pub(crate) fn seat_in(&self, id: MatchId, account: UserId) -> Result<Seat> {
        let found = self.find_match(id)?;
        self.entrant_of(account).and_then(|it| found.seat_of(it)).ok_or(Objection::NotYourMatch)
    }

    pub(crate) fn is_rated(&self, of: &Match) -> bool {
        let counts = |id: EntrantId| self[id].account.is_some() && self[id].is_vouched_for;
        self.plan.rated && Seat::BOTH.into_iter().all(|seat| counts(of.person(seat)))
    }

    /// The match as it is once the call with this serial has reached its players, which starts the
    /// wait for them or, in an arena, the game. `None` if that changes nothing.
    pub(crate) fn after_call(&self, id: MatchId, serial: u32, at: Timestamp) -> Option<Match> {
        let State::Called(call @ Call { since: None, .. }) = self[id].state else { return None };
        let state = if self.has_rounds() {
            State::Called(Call { since: Some(at), ..call })
        } else {
            State::Playing
        };
        let is_current = self[id].serial == serial && self.plan.venue == Venue::Online;
        is_current.then(|| Match { state, ..self[id].clone() })
    }

    /// Calls the players again, after their game or thread was lost through no fault of theirs.
    pub(crate) fn recall(&mut self, id: MatchId) {
        if self[id].is_on() {
            self[id].call();
        }
    }

    pub(crate) fn ready(&mut self, id: MatchId, seat: Seat) -> Result<()> {
        let call = self.answer_call(id, seat, Venue::Online)?;
        call.ready[seat as usize] = true;
        if call.ready == [true; 2] {
            self[id].state = State::Playing;
        }
        Ok(())
    }

    /// Records the result of an online game, unless its serial is stale.
    pub(crate) fn conclude(&mut self, id: MatchId, serial: u32, winner: Option<Side>) {
        let of = &mut self.matches[id.0];
        if (of.state, of.serial) == (State::Playing, serial) {
            let winner = winner.map(|side| Seat::with(side, of.games.len()));
            of.record(Score::won_by(winner), &self.plan);
        }
    }

    /// Reports a result from a real board. Returns whether both have given it, so that it counts.
    pub(crate) fn report(
        &mut self,
        id: MatchId,
        seat: Seat,
        score: Score,
        act: &Act,
    ) -> Result<bool> {
        let earlier = self.answer_call(id, seat, Venue::Board)?.report.replace((seat, score));
        let theirs = earlier.filter(|&(by, _)| by != seat).map(|(_, score)| score);
        if theirs == Some(score) {
            self.matches[id.0].record(score, &self.plan);
        } else if theirs.is_some() {
            self.note(act, LogKind::Disputed(id));
        }
        Ok(theirs == Some(score))
    }

    pub(crate) fn dispute(&mut self, id: MatchId, seat: Seat, act: &Act) -> Result<()> {
        let report = self.answer_call(id, seat, Venue::Board)?.report.take();
        // Taking back one's own report is not a dispute.
        if report.ok_or(Objection::Outdated)?.0 != seat {
            self.note(act, LogKind::Disputed(id));
        }
        Ok(())
    }

    /// When something next happens if nobody acts.
    pub(crate) fn due_at(&self) -> Option<Timestamp> {
        let walkovers = self.matches.iter().filter_map(|it| self.walkover_at(it));
        let Progress { starts_at, ends_at, pairs_at, .. } = self.progress;
        let others = [self.check_in_at(), starts_at, ends_at, pairs_at, self.next_night_opens_at()];
        walkovers.chain(others.into_iter().flatten()).min()
    }

    pub(crate) fn walkover_at(&self, of: &Match) -> Option<Timestamp> {
        let State::Called(call) = of.state else { return None };
        Some(call.since? + self.plan.wait)
    }

    pub(crate) fn check_in_at(&self) -> Option<Timestamp> {
        let starts_at = self.progress.starts_at.filter(|_| self.progress.stage == Stage::SignUp);
        Some(starts_at? - self.plan.check_in?)
    }

    pub(crate) fn meet_deadlines(
        &mut self,
        ratings: impl Fn(UserId) -> Option<u16>,
        draw_seed: u64,
        now: Timestamp,
    ) {
        let act = Act::by_itself(now);
        let is_due = |at: Option<_>| at.is_some_and(|at| at <= now);
        if is_due(self.check_in_at()) {
            self.open_check_in(&act).ok();
        } else if is_due(self.progress.starts_at) && self.start(ratings, draw_seed, &act).is_err() {
            self.progress.starts_at = None;
            if self.skip_night(&act).is_err() {
                self.note(&act, LogKind::TooFew);
            }
        }
        for id in (0..self.matches.len()).map(MatchId) {
            if let State::Called(Call { ready, .. }) = self[id].state
                && is_due(self.walkover_at(&self[id]))
                && let Some(verdict) = Verdict::for_absence(ready)
            {
                if self.is_busy_elsewhere(id) {
                    self[id].state = State::Called(Call { ready, since: Some(now), report: None });
                    continue;
                }
                self[id].settle(verdict);
                self.note(&act, LogKind::TimedOut(id, self[id].tally()));
                self.withdraw_no_shows(id, &act);
            }
        }
    }

    /// Extends deadlines for the time from `from` to `now`, when the bot was down.
    pub(crate) fn excuse_downtime(&mut self, from: Timestamp, now: Timestamp) {
        for of in &mut self.matches {
            if let State::Called(Call { since: Some(since), .. }) = &mut of.state {
                *since = *since + (now - from.max(*since));
            }
        }
        self.progress.ends_at =
            self.progress.ends_at.map(|at| if at > from { at + (now - from) } else { at });
        // Delay the start only enough to give check-in the time that it had left.
        let window = self.plan.check_in.unwrap_or(Duration::ZERO);
        if let Some(starts_at) = &mut self.progress.starts_at {
            *starts_at = (*starts_at).max(now + window.min(*starts_at - from));
        }
    }

    /// Whether either player is in another game, as when a league's old match is being replayed.
    fn is_busy_elsewhere(&self, id: MatchId) -> bool {
        let mut playing = self.matches.iter().filter(|it| it.state == State::Playing);
        playing.any(|it| it.players.iter().any(|player| self[id].players.contains(player)))
    }

    /// Withdraws a player who missed this round and the last, so that they stop delaying rounds.
    fn withdraw_no_shows(&mut self, id: MatchId, act: &Act) {
        let Match { round, players, .. } = self[id];
        for player in players {
            let missed = |round| {
                let of = &self[self.match_of(player, Some(round)).ok()?];
                Some(of.serial > 0 && of.verdict()?.finds_absent(of.seat_of(player)?))
            };
            if [round - 1, round].map(missed) == [Some(true); 2] {
                self[player].status = Status::Left;
                self.note(act, LogKind::Lapsed(player));
            }
        }
    }

    fn answer_call(&mut self, id: MatchId, seat: Seat, venue: Venue) -> Result<&mut Call> {
        require(self.plan.venue == venue && self.has_rounds(), Objection::Outdated)?;
        let player = self[id].player(seat);
        self[player].is_vouched_for = true;
        match &mut self[id].state {
            State::Called(call) => Ok(call),
            State::Playing => Err(Objection::GameIsOn),
            State::Settled(_) | State::Void => Err(Objection::MatchOver),
        }
    }
}
