//! Limits how much one person can ask for.
//!
//! Each request puts its sender some time in debt, and nobody can be more than a minute in debt. A
//! move is free, because it has to wait its turn and must never be refused while a clock runs.

use std::{num::NonZero, time::Duration};

use dashmap::DashMap;

use super::{
    Chat, Request, button::Action, coaching::Coaching, commands::Command, events::Order,
    picker::Pick, privacy::Step, refusal::Refusal,
};
use crate::{clock::Timestamp, ids::UserId};

const CREDIT: Duration = Duration::from_secs(60);

/// In quarters of a usual request.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Price {
    Free = 0,
    /// One of the many that go into one deed.
    Slight = 1,
    Usual = 4,
    /// It takes a good part of a second.
    Heavy = 40,
}

impl Price {
    pub(super) fn of_command(command: &Command) -> Self {
        match command {
            Command::Move(_) => Self::Free,
            Command::Review(_)
            | Command::Replay(_)
            | Command::Export(_)
            | Command::Import(..)
            | Command::Tournament(_, Order::Export(_)) => Self::Heavy,
            _ => Self::Usual,
        }
    }

    pub(super) fn of_tap(action: &Action) -> Self {
        match action {
            Action::Pick(Pick::Play(_)) => Self::Free,
            Action::Pick(Pick::Show(_)) => Self::Slight,
            Action::ExportAll { .. }
            | Action::Privacy(Step::Export { .. } | Step::Erase)
            | Action::Coach(Coaching::Review | Coaching::Replay) => Self::Heavy,
            _ => Self::Usual,
        }
    }
}

pub(super) struct Flood {
    /// The debt for a usual request. With none, there is no limit.
    usual: Option<Duration>,
    clear_at: DashMap<UserId, Timestamp>,
}

impl Flood {
    pub(super) fn new(each_minute: Option<NonZero<u32>>) -> Self {
        Self { usual: each_minute.map(|it| CREDIT / it.get()), clear_at: DashMap::new() }
    }

    pub(super) fn forget_the_calm(&self, now: Timestamp) {
        self.clear_at.retain(|_, at| *at > now);
    }

    /// A refusal costs nothing, and gives the time at which the same would be granted.
    fn charge(&self, person: UserId, price: Price, now: Timestamp) -> Result<(), Timestamp> {
        let Some(usual) = self.usual.filter(|_| price != Price::Free) else { return Ok(()) };
        let cost = (usual * price as u32 / Price::Usual as u32).min(CREDIT);
        let mut clear_at = self.clear_at.entry(person).or_insert(now);
        let next = now.max(*clear_at) + cost;
        if next - now > CREDIT {
            return Err(next - CREDIT);
        }
        *clear_at = next;
        Ok(())
    }
}

impl Chat {
    pub(super) fn charge(&self, request: &Request, price: Price) -> Result<(), Refusal> {
        let charged = self.flood.charge(request.from.account, price, self.clock.now());
        // A time is shown in whole seconds, and must not be shown as past.
        charged.map_err(|at| Refusal::Flood(at + Duration::from_secs(1)))
    }
}

#[cfg(test)]
mod tests {
    use super::{Flood, NonZero, Price, Timestamp, UserId};

    #[test]
    fn a_minutes_worth_comes_at_once_and_the_rest_as_time_passes() {
        let flood = Flood::new(NonZero::new(120));
        let granted = |person, price, ms| {
            (0..1000).filter(|_| flood.charge(UserId(person), price, Timestamp(ms)).is_ok()).count()
        };
        assert_eq!([granted(1, Price::Usual, 0), granted(2, Price::Heavy, 0)], [120, 12]);
        assert_eq!(flood.charge(UserId(1), Price::Heavy, Timestamp(0)), Err(Timestamp(5000)));
        assert_eq!([granted(1, Price::Free, 0), granted(1, Price::Slight, 1000)], [1000, 8]);
        assert_eq!(granted(1, Price::Usual, 3_600_000), 120);
        flood.forget_the_calm(Timestamp(3_600_000));
        assert_eq!(flood.clear_at.len(), 1);
    }
}
