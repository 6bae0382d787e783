//! Changing an event's settings.

use super::{Act, LogKind, Objection, Plan, Result, Stage, Status, Tournament, Venue, require};

/// The options that spoil no finished game.
const CHANGEABLE_LATER: [&str; 9] =
    ["name", "clock", "decider", "wait", "rounds", "third", "cap", "duration", "repeat"];

impl Tournament {
    /// Before the start anything can change. A smaller cap sends the latest to the waiting list.
    pub(crate) fn edit(&mut self, plan: Plan, act: &Act) -> Result<()> {
        require(self.progress.stage != Stage::Cancelled, Objection::Over)?;
        let changes = self.plan.changes_in(&plan);
        if changes.is_empty() {
            return Ok(());
        }
        if self.has_started() {
            let is_harmless =
                changes.iter().all(|it| CHANGEABLE_LATER.contains(&it.option.as_str()));
            require(is_harmless, Objection::FixedByNow)?;
            require(self.those(Status::Entered).len() <= plan.places(), Objection::TooManyIn)?;
            self.change_the_end(&plan)?;
            self.change_repeat(plan.repeat)?;
            self.plan = plan;
        } else {
            self.change_the_field(plan, act)?;
        }
        self.note(act, LogKind::Edited(changes));
        if !self.has_started() {
            self.promote(act.at);
        }
        Ok(())
    }

    /// Takes on a plan before the start, and fits the entrants to it.
    fn change_the_field(&mut self, plan: Plan, act: &Act) -> Result<()> {
        let has_guests = self.people().iter().any(|&id| self[id].account.is_none());
        require(plan.venue == Venue::Board || !has_guests, Objection::HasGuests)?;
        if plan.format != self.plan.format {
            self.entrants.iter_mut().for_each(|it| it.excused.clear());
        }
        if plan.boards.is_some() != self.has_teams() {
            self.disband_teams();
        }
        self.change_repeat(plan.repeat)?;
        self.plan = plan;
        self.form_teams(act.at);

        let entered = self.those(Status::Entered);
        require(
            self.plan.cap.is_some() || entered.len() <= self.plan.places(),
            Objection::TooManyIn,
        )?;
        for &id in entered.iter().skip(self.plan.places()) {
            self[id].status = Status::Waiting;
        }
        Ok(())
    }

    /// Takes on a new number of rounds or a new duration, or drops the match for third place.
    fn change_the_end(&mut self, plan: &Plan) -> Result<()> {
        let rounds = plan.rounds.filter(|_| plan.rounds != self.plan.rounds);
        require(rounds.is_none_or(|it| it >= self.progress.paired), Objection::FixedByNow)?;
        let play_off = self.live_matches().find(|(_, it)| self.is_play_off(it)).map(|(id, _)| id);
        if let Some(id) = play_off.filter(|_| !plan.third_place) {
            require(!self[id].has_begun(), Objection::MatchHasBegun)?;
            self[id].void();
        }
        if let Some((old, new)) =
            self.plan.duration.zip(plan.duration).filter(|(old, new)| old != new)
        {
            self.progress.ends_at = Some(self.progress.ends_at.ok_or(Objection::Over)? + new - old);
        }
        self.progress.rounds = rounds.unwrap_or(self.progress.rounds);
        Ok(())
    }
}
