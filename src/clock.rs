//! The time of day, behind a trait so that tests can set it.

use std::ops::{Add, Sub};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use time::UtcDateTime;

/// How far Malaysia is ahead of UTC, in seconds. Discord does not tell a bot anyone's time zone.
pub(crate) const MALAYSIA: i32 = 8 * 60 * 60;
const DAY: u64 = 24 * 60 * 60;

/// Milliseconds since the Unix epoch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Timestamp(pub u64);

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(millis(duration)))
    }
}

/// The time since an earlier moment, or zero if that moment is later.
impl Sub for Timestamp {
    type Output = Duration;

    fn sub(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(millis(duration)))
    }
}

impl Timestamp {
    pub(crate) fn seconds(self) -> u64 {
        self.0 / 1000
    }

    /// The number of the day in Malaysian time, counted from the Unix epoch.
    pub(crate) fn day(self) -> u32 {
        u32::try_from((self.seconds() + MALAYSIA as u64) / DAY).unwrap_or(u32::MAX)
    }

    pub(crate) fn start_of(day: u32) -> Self {
        Self((u64::from(day) * DAY).saturating_sub(MALAYSIA as u64) * 1000)
    }

    pub(crate) fn utc(self) -> UtcDateTime {
        UtcDateTime::UNIX_EPOCH.saturating_add(time::Duration::milliseconds(self.0.cast_signed()))
    }
}

fn millis(duration: Duration) -> u64 {
    duration.as_millis().try_into().unwrap_or(u64::MAX)
}

pub(crate) trait Clock: Send + Sync {
    fn now(&self) -> Timestamp;
}

pub(crate) struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Timestamp {
        Timestamp(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }
}
