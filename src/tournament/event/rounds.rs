//! How an event goes from round to round, automatically or on the organiser's command.

use std::collections::HashSet;

use super::formats::Absence;
use super::{
    Act, EntrantId, LogKind, Match, MatchId, Objection, Progress, Result, Seeding, Stage, State,
    Status, TeamScore, Tournament, Venue, Verdict, require,
};
use crate::{clock::Timestamp, tournament::swiss::Round};

impl Tournament {
    /// Applies the consequences of the last change. This can be slow, as it may pair a large Swiss.
    pub(crate) fn advance(&mut self, now: Timestamp) {
        self.form_teams(now);
        if !self.has_started() || self.progress.stage == Stage::Cancelled {
            return;
        }
        let act = Act::by_itself(now);
        for of in self.matches.iter_mut().filter(|it| it.is_on() && !it.has_boards()) {
            let are_there = of.players.map(|id| self.entrants[id.0].status == Status::Entered);
            if let Some(verdict) = Verdict::for_absence(are_there) {
                of.settle(verdict);
            }
        }
        self.follow_boards();
        let pause = (self.plan.format.system().pair)(self, &act);
        self.follow_boards();
        self.seat_teams();
        let stage = if self.matches.iter().any(Match::is_on) {
            Stage::Playing
        } else {
            pause.unwrap_or_else(|| Stage::Finished(self.medallists()))
        };
        if stage != self.progress.stage {
            match stage {
                Stage::Held(round) => self.note(&act, LogKind::Held(round)),
                Stage::DeadEnd(round) => self.note(&act, LogKind::DeadEnd(round)),
                Stage::Finished(_) => self.note(&act, LogKind::Finished),
                _ => {}
            }
            self.progress.stage = stage;
            self.note_end_of_season(now);
        }
    }

    pub(crate) fn hold(&mut self, is_held: bool, act: &Act) -> Result<()> {
        self.check_open()?;
        if is_held {
            self.check_has_rounds()?;
        }
        if std::mem::replace(&mut self.progress.is_held, is_held) != is_held {
            self.note(act, LogKind::Holding(is_held));
        }
        Ok(())
    }

    /// Lets the next held round be paired, and returns its number. In a knockout, its matches then
    /// start as their players become known.
    pub(crate) fn release(&mut self, act: &Act) -> Result<usize> {
        self.check_running()?;
        self.check_has_rounds()?;
        let otherwise = if self.progress.is_held && self.progress.paired == self.progress.rounds {
            Objection::NothingHeld
        } else {
            Objection::RoundIsOn
        };
        self.progress.released = self.next_held().ok_or(otherwise)?;
        self.note(act, LogKind::Released(self.progress.released));
        Ok(self.progress.released)
    }

    /// The round that the organiser could release now.
    pub(crate) fn next_held(&self) -> Option<usize> {
        let Progress { stage, is_held, released, rounds, .. } = &self.progress;
        match *stage {
            Stage::Held(round) | Stage::DeadEnd(round) => Some(round),
            Stage::Playing if *is_held && self.is_in_bracket(*released) => {
                Some(released + 1).filter(|next| next <= rounds)
            }
            _ => None,
        }
    }

    /// Ends the event with the matches that have been paired.
    pub(crate) fn shorten(&mut self, act: &Act) -> Result<()> {
        self.check_running()?;
        (self.plan.format.system().shorten)(self)?;
        self.note(act, LogKind::Shortened);
        Ok(())
    }

    pub(super) fn drop_unpaired_rounds(&mut self) -> Result<()> {
        require(self.progress.paired < self.progress.rounds, Objection::Unchanged)?;
        self.progress.rounds = self.progress.paired;
        if self.plan.format.system().lets_rounds_be_chosen {
            self.plan.rounds = Some(self.progress.rounds);
        }
        Ok(())
    }

    /// Undoes and holds the latest round, and returns its number. Undoing the first reopens
    /// sign-up.
    pub(crate) fn unpair(&mut self, act: &Act) -> Result<usize> {
        self.check_running()?;
        self.check_has_rounds()?;
        let called = self.live_matches().filter(|(_, it)| it.serial > 0);
        let latest = called.map(|(_, it)| it.round).max().unwrap_or(1);
        // In a knockout, two players with byes are called to the second round at the very start.
        let is_untouched = self.is_in_bracket(latest)
            && self.bracket_matches().all(|(_, it)| !self.is_under_way(it));
        let round = if is_untouched { self.progress.rounds_before_bracket + 1 } else { latest };
        require(!self.matches_in(round).any(Match::has_begun), Objection::RoundHasBegun)?;
        require(act.reason.is_some(), Objection::NeedsReason)?;
        self.undo_rounds_after(round - 1);
        self.note(act, LogKind::Unpaired(round));
        if round == 1 {
            let Progress { is_held, mut lot, seeds, series, .. } =
                std::mem::take(&mut self.progress);
            // An event from an earlier release has its lot only as its seeds.
            if lot.is_empty() && self.plan.seeding == Seeding::Lot {
                lot = seeds;
            }
            self.progress = Progress { is_held, lot, series, ..Progress::default() };
            self.promote(act.at);
        } else {
            self.progress.is_held = true;
        }
        Ok(round)
    }

    pub(crate) fn matches_in(&self, round: usize) -> impl Iterator<Item = &Match> {
        self.live_matches().map(|(_, it)| it).filter(move |it| it.round == round)
    }

    /// The earliest round with a match in progress, or else the latest that was paired.
    pub(crate) fn current_round(&self) -> usize {
        self.matches_on().map(|it| it.round).min().unwrap_or(self.progress.paired)
    }

    pub(crate) fn bye_in(&self, round: usize) -> Option<EntrantId> {
        *self.progress.byes.get(round.checked_sub(1)?)?
    }

    /// How many rounds from the first have all their results.
    pub(crate) fn rounds_over(&self) -> usize {
        let cut_short = self.progress.stage == Stage::Cancelled;
        let paired = self.progress.paired.saturating_sub(cut_short.into());
        self.matches_on().map(|it| it.round - 1).min().unwrap_or(paired)
    }

    /// Who is to be paired in a round. Requests to miss it are ignored if they would leave no game.
    pub(super) fn players_for(&self, round: usize) -> HashSet<EntrantId> {
        let entered = self.those(Status::Entered).into_iter();
        let available = entered.clone().filter(|&id| !self[id].excused.contains(&round));
        Some(available.collect::<HashSet<_>>())
            .filter(|it| it.len() >= 2)
            .unwrap_or(entered.collect())
    }

    pub(super) fn has_two_players(&self) -> bool {
        self.those(Status::Entered).len() >= 2
    }

    pub(super) fn may_pair(&self, round: usize) -> bool {
        !self.progress.is_held || round <= self.progress.released
    }

    /// The first player has cream.
    pub(super) fn add_match(
        &mut self,
        round: usize,
        place: usize,
        players: [EntrantId; 2],
    ) -> MatchId {
        self.open_match(Match::new(round, place, players))
    }

    /// Calls a new match or, if either player will be absent, settles it without a call.
    pub(super) fn open_match(&mut self, mut new: Match) -> MatchId {
        new.part = self.part_for(new.round, new.players[0]);
        if self[new.players[0]].is_team() {
            new.teams = Some(TeamScore::default());
        } else {
            new.table = self.free_table();
        }
        let may_miss = self.plan.format.system().absence == Absence::Walkover
            && new.board.is_none()
            && !self.plan.terms(&new).needs_winner;
        let are_there = new.players.map(|id| {
            self[id].status == Status::Entered
                && !(may_miss && self[id].excused.contains(&new.round))
        });
        if let Some(verdict) = Verdict::for_absence(are_there) {
            new.state = State::Settled(verdict);
        } else {
            new.call();
            self.progress.released = self.progress.released.max(new.round);
        }
        self.matches.push(new);
        MatchId(self.matches.len() - 1)
    }

    pub(super) fn free_table(&self) -> usize {
        let taken: HashSet<_> = self.matches_on().map(|it| it.table).collect();
        (1..=taken.len()).find(|it| !taken.contains(it)).unwrap_or(taken.len() + 1)
    }

    /// Whether anyone may have played in a match. Play on a real board is unseen, so it is assumed.
    pub(super) fn may_have_begun(&self, of: &Match) -> bool {
        of.has_begun() || (of.serial > 0 && (self.plan.venue == Venue::Board || !of.is_on()))
    }

    pub(super) fn round_may_have_begun(&self, round: usize) -> bool {
        self.matches_in(round).any(|it| self.may_have_begun(it))
    }

    pub(super) fn undo_rounds_after(&mut self, round: usize) {
        self.matches.iter_mut().filter(|it| it.round > round).for_each(Match::void);
        self.progress.paired = self.progress.paired.min(round);
        self.progress.released = self.progress.released.min(round.max(1));
        self.progress.byes.truncate(round);
    }

    fn matches_on(&self) -> impl Iterator<Item = &Match> {
        self.matches.iter().filter(|it| it.is_on())
    }

    /// The next round, if there is one and every match so far is over.
    pub(super) fn round_to_pair(&self) -> Option<usize> {
        let next = self.progress.paired + 1;
        (!self.matches.iter().any(Match::is_on) && next <= self.progress.rounds).then_some(next)
    }

    /// Turns pairs of indexes into [`Tournament::seeds`] into pairs of entrants.
    pub(super) fn seeded(&self, games: &[[usize; 2]]) -> Vec<[EntrantId; 2]> {
        games.iter().map(|game| game.map(|it| self.seeds()[it])).collect()
    }

    /// Creates a round's matches. If it was paired before, those that come out the same are kept.
    pub(super) fn apply_pairing(&mut self, round: usize, pairing: &Round, act: &Act) {
        let first_new = self.matches.len();
        self.seat(round, &self.seeded(&pairing.games), pairing.bye.map(|it| self.seeds()[it]));

        // With fewer than two players left, all remaining rounds are settled at once, unannounced.
        let new = &self.matches[first_new..];
        if new.iter().any(Match::is_on) || (!new.is_empty() && self.has_two_players()) {
            self.note(act, LogKind::Paired(round));
        }
    }

    /// As [`Tournament::apply_pairing`], with no entry in the log.
    pub(super) fn seat(&mut self, round: usize, games: &[[EntrantId; 2]], bye: Option<EntrantId>) {
        let mut kept = HashSet::new();
        for of in self.matches.iter_mut().filter(|it| it.round == round && it.board.is_none()) {
            match games.iter().position(|&it| it == of.players).filter(|_| of.state != State::Void)
            {
                Some(place) => {
                    of.place = place;
                    kept.insert(place);
                }
                None => of.void(),
            }
        }
        for (place, &players) in games.iter().enumerate().filter(|(it, _)| !kept.contains(it)) {
            self.add_match(round, place, players);
        }
        self.progress.byes.resize(round - 1, None);
        self.progress.byes.push(bye);
        self.progress.paired = round;
    }
}
