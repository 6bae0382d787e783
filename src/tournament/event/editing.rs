//! Changing an event's settings.

use super::{Act, LogKind, Objection, Plan, Result, Stage, Status, Tournament, Venue, require};

/// The options that spoil no finished game.
const CHANGEABLE_LATER: [&str; 7] = ["name", "clock", "decider", "wait", "rounds", "third", "cap"];

impl Tournament {
    /// Before the start anything can change. A smaller cap sends the latest to the waiting list.
    pub(crate) fn edit(&mut self, plan: Plan, act: &Act) -> Result<()> {
        require(self.progress.stage != Stage::Cancelled, Objection::Over)?;
        let changes = self.plan.changes_in(&plan);
        if changes.is_empty() {
            return Ok(());
        }
        let entered = self.those(Status::Entered);
        if self.has_started() {
            let is_harmless =
                changes.iter().all(|it| CHANGEABLE_LATER.contains(&it.option.as_str()));
            require(is_harmless, Objection::FixedByNow)?;
            require(entered.len() <= plan.places(), Objection::TooManyIn)?;
            self.change_the_end(&plan)?;
        } else {
            let all = [entered.clone(), self.those(Status::Waiting)].concat();
            let has_guests = all.iter().any(|&id| self[id].account.is_none());
            require(plan.venue == Venue::Board || !has_guests, Objection::HasGuests)?;
            require(plan.cap.is_some() || entered.len() <= plan.places(), Objection::TooManyIn)?;
            if plan.format != self.plan.format {
                self.entrants.iter_mut().for_each(|it| it.excused.clear());
            }
            for &id in entered.iter().skip(plan.places()) {
                self[id].status = Status::Waiting;
            }
        }

        self.plan = plan;
        self.note(act, LogKind::Edited(changes));
        if !self.has_started() {
            self.promote(act.at);
        }
        Ok(())
    }

    /// Takes on a new number of rounds, or drops the match for third place.
    fn change_the_end(&mut self, plan: &Plan) -> Result<()> {
        let rounds = plan.rounds.filter(|_| plan.rounds != self.plan.rounds);
        require(rounds.is_none_or(|it| it >= self.progress.paired), Objection::FixedByNow)?;
        let play_off = self.live_matches().find(|(_, it)| self.is_play_off(it)).map(|(id, _)| id);
        if let Some(id) = play_off.filter(|_| !plan.third_place) {
            require(!self[id].has_begun(), Objection::MatchHasBegun)?;
            self[id].void();
        }
        self.progress.rounds = rounds.unwrap_or(self.progress.rounds);
        Ok(())
    }
}
