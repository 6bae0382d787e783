//! Both players' time. Only the side to move has a clock that runs.

use std::time::Duration;

use super::TimeControl;
use crate::{clock::Timestamp, rules::Side};

const LONGEST_LIVE_WARNING: Duration = Duration::from_secs(60);
/// Removing increments never takes a clock below this, so a take-back cannot lose on time.
const LEAST_AFTER_TAKE_BACK: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clocks {
    pub control: TimeControl,
    /// What each side starts with. With no clock, it is how long a player may stay away.
    pub allowance: Duration,
    /// Each side's remaining time, as of `since`.
    pub left: [Duration; 2],
    /// When the running clock started. `None` until the board has reached the player to move.
    pub since: Option<Timestamp>,
    pub reminded: [bool; 2],
}

impl Clocks {
    pub(crate) fn new(control: TimeControl, longest_absence: Duration) -> Self {
        let allowance = control.allowance().unwrap_or(longest_absence);
        Self { control, allowance, left: [allowance; 2], since: None, reminded: [false; 2] }
    }

    pub(crate) fn flag_at(&self, mover: Side) -> Option<Timestamp> {
        Some(self.since? + self.left[mover as usize])
    }

    /// When to warn the mover that time is short, or `None` if that has been done.
    pub(crate) fn reminder_at(&self, mover: Side) -> Option<Timestamp> {
        let left = self.left[mover as usize];
        let longest = if self.control.is_live() { LONGEST_LIVE_WARNING } else { Duration::MAX };
        let warning = (self.allowance / 4).min(longest).min(left / 2);
        let at = self.since? + left.saturating_sub(warning);
        (!self.reminded[mover as usize]).then_some(at)
    }

    pub(crate) fn left_at(&self, mover: Side, at: Timestamp) -> Duration {
        self.left[mover as usize].saturating_sub(self.since.map_or(Duration::ZERO, |it| at - it))
    }

    /// Charges the mover up to `at`. The next delivery of the board starts the clock again.
    pub(crate) fn stop(&mut self, mover: Side, at: Timestamp) {
        self.left[mover as usize] = self.left_at(mover, at);
        self.since = None;
    }

    pub(crate) fn moved(&mut self, mover: Side, at: Timestamp) {
        self.end_turn(mover, at);
        self.left[mover as usize] += self.increment();
    }

    /// Stops the clock and removes an increment for each undone move. `undone` gives their sides.
    pub(crate) fn took_back(
        &mut self,
        mover: Side,
        at: Timestamp,
        undone: impl Iterator<Item = Side>,
    ) {
        self.end_turn(mover, at);
        let increment = self.increment();
        for side in undone {
            let left = &mut self.left[side as usize];
            *left = left.saturating_sub(increment).max((*left).min(LEAST_AFTER_TAKE_BACK));
        }
    }

    fn end_turn(&mut self, mover: Side, at: Timestamp) {
        self.stop(mover, at);
        if !self.control.is_live() {
            self.left = [self.allowance; 2];
            self.reminded = [false; 2];
        }
    }

    fn increment(&self) -> Duration {
        match self.control {
            TimeControl::Live { increment, .. } => Duration::from_secs(increment.into()),
            TimeControl::None | TimeControl::Correspondence { .. } => Duration::ZERO,
        }
    }
}
