//! Limits how much one person can ask for.
//!
//! Each request uses up some time, and a person can be at most a minute ahead of the clock. A move
//! is free, because it has to wait its turn and must never be refused while a clock runs.

use std::{num::NonZero, sync::Arc, time::Duration};

use dashmap::DashMap;

use crate::chat::protocol::{Price, Refusal, Request, Result, names, refuse};
use crate::clock::{Clock, Timestamp};
use crate::ids::UserId;

const BURST: Duration = Duration::from_secs(60);

pub(crate) struct Flood {
    /// The time that a usual request uses up. With none, there is no limit.
    usual: Option<Duration>,
    /// When each person will have their whole minute again.
    clear_at: DashMap<UserId, Timestamp>,
    clock: Arc<dyn Clock>,
}

impl Flood {
    pub(super) fn new(each_minute: Option<NonZero<u32>>, clock: Arc<dyn Clock>) -> Self {
        Self { usual: each_minute.map(|it| BURST / it.get()), clear_at: DashMap::new(), clock }
    }

    pub(crate) fn forget_the_idle(&self, now: Timestamp) {
        self.clear_at.retain(|_, at| *at > now);
    }

    pub(crate) fn charge(&self, request: &Request, price: Price) -> Result<(), Refusal> {
        let now = self.clock.now();
        let charged = self.charge_at(request.from.account, price, now);
        // A time is shown in whole seconds, and must not be shown as past.
        charged.map_err(|at| {
            refuse!("refuse-flood", when = names::deadline(at + Duration::from_secs(1), now))
        })
    }

    /// A refusal costs nothing, and gives the time at which the same would be granted.
    fn charge_at(&self, person: UserId, price: Price, now: Timestamp) -> Result<(), Timestamp> {
        let Some(usual) = self.usual.filter(|_| price != Price::Free) else { return Ok(()) };
        let cost = (usual * price as u32 / Price::Usual as u32).min(BURST);
        let mut clear_at = self.clear_at.entry(person).or_insert(now);
        let next = now.max(*clear_at) + cost;
        if next - now > BURST {
            return Err(next - BURST);
        }
        *clear_at = next;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::{Arc, Flood, NonZero, Price, Timestamp, UserId};

    #[test]
    fn a_minutes_worth_comes_at_once_and_the_rest_as_time_passes() {
        let flood = Flood::new(NonZero::new(120), Arc::new(crate::clock::SystemClock));
        let granted = |person, price, ms| {
            (0..1000)
                .filter(|_| flood.charge_at(UserId(person), price, Timestamp(ms)).is_ok())
                .count()
        };
        assert_eq!([granted(1, Price::Usual, 0), granted(2, Price::Heavy, 0)], [120, 12]);
        assert_eq!(flood.charge_at(UserId(1), Price::Heavy, Timestamp(0)), Err(Timestamp(5000)));
        assert_eq!([granted(1, Price::Free, 0), granted(1, Price::Slight, 1000)], [1000, 8]);
        assert_eq!(granted(1, Price::Usual, 3_600_000), 120);
        flood.forget_the_idle(Timestamp(3_600_000));
        assert_eq!(flood.clear_at.len(), 1);
    }
}
