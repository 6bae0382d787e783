//! The clock that a game is played with, and how that is written.

use std::{fmt, str::FromStr, time::Duration};

use unicode_normalization::UnicodeNormalization;

const MINUTE: u32 = 60;
const HOUR: u32 = 60 * MINUTE;
const DAY: u32 = 24 * HOUR;

/// Written `none`, `10+5`, `30s+2`, `12h` or `3d`. All amounts are seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum TimeControl {
    #[default]
    None,
    /// A time for the whole game, and an increment after each move.
    Live {
        base: u32,
        increment: u32,
    },
    Correspondence {
        per_move: u32,
    },
}

impl TimeControl {
    pub(crate) const USUAL: [&str; 8] =
        ["none", "3+2", "5+3", "10+5", "15+10", "30+20", "1d", "3d"];

    /// What a player starts with, if there is a clock.
    pub(crate) fn allowance(self) -> Option<Duration> {
        match self {
            Self::None => None,
            Self::Live { base: seconds, .. } | Self::Correspondence { per_move: seconds } => {
                Some(Duration::from_secs(seconds.into()))
            }
        }
    }

    pub(crate) fn is_live(self) -> bool {
        matches!(self, Self::Live { .. })
    }

    /// A clock with about half the time, or `None` if there is no clock.
    pub(crate) fn faster(self) -> Option<Self> {
        match self {
            Self::None => None,
            Self::Live { base, increment } => {
                let unit = if base >= 2 * MINUTE { MINUTE } else { 1 };
                let base = (base / 2 / unit * unit).max(5);
                Some(Self::Live { base, increment: increment.div_ceil(2) })
            }
            Self::Correspondence { per_move } => {
                Some(Self::Correspondence { per_move: (per_move / 2 / HOUR).max(1) * HOUR })
            }
        }
    }
}

/// Reads `30s`, `2 jam` or `10`, which is minutes.
pub(crate) fn time_span(text: &str) -> Option<Duration> {
    amount(&text.to_lowercase(), MINUTE).map(|(seconds, _)| Duration::from_secs(seconds.into()))
}

#[derive(Debug, thiserror::Error)]
#[error("not a clock")]
pub(crate) struct TimeControlError;

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        let text = text.nfkc().collect::<String>().trim().to_lowercase();
        if matches!(text.as_str(), "none" | "no" | "off" | "tiada" | "0" | "-") {
            return Ok(Self::None);
        }
        let control = match text.split_once(['+', '|']) {
            Some((base, increment)) => (amount(base, MINUTE).zip(amount(increment, 1)))
                .map(|((base, _), (increment, _))| Self::Live { base, increment }),
            None => amount(&text, MINUTE).map(|(seconds, unit)| match unit {
                HOUR.. => Self::Correspondence { per_move: seconds },
                _ => Self::Live { base: seconds, increment: 0 },
            }),
        };
        let is_playable = |control: &Self| match *control {
            Self::Live { base, increment } => (5..=3 * HOUR).contains(&base) && increment <= 180,
            Self::Correspondence { per_move } => {
                (HOUR..=14 * DAY).contains(&per_move) && per_move % HOUR == 0
            }
            Self::None => true,
        };
        control.filter(is_playable).ok_or(TimeControlError)
    }
}

/// Reads `10`, `0.5`, `30s` or `2 hari` as seconds, and gives the unit too.
fn amount(text: &str, usual_unit: u32) -> Option<(u32, u32)> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = match unit.trim() {
        "" => usual_unit,
        "s" | "sec" | "secs" | "second" | "seconds" | "saat" => 1,
        "m" | "min" | "mins" | "minute" | "minutes" | "minit" => MINUTE,
        "h" | "hour" | "hours" | "jam" => HOUR,
        "d" | "day" | "days" | "hari" => DAY,
        _ => return None,
    };
    let number: f64 = number.trim().replace(',', ".").parse().ok()?;
    let time = Duration::try_from_secs_f64((number * f64::from(unit)).round()).ok()?;
    Some((time.as_secs().try_into().ok()?, unit))
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::None => f.write_str("none"),
            Self::Live { base, increment } if base % MINUTE == 0 => {
                write!(f, "{}+{increment}", base / MINUTE)
            }
            Self::Live { base, increment } => write!(f, "{base}s+{increment}"),
            Self::Correspondence { per_move } if per_move % DAY == 0 => {
                write!(f, "{}d", per_move / DAY)
            }
            Self::Correspondence { per_move } => write!(f, "{}h", per_move / HOUR),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::TimeControl;

    #[test]
    fn clocks_are_read_as_people_type_them() {
        for (clean, typed) in [
            ("10+5", &[" 10 + 5 ", "10|5", "10m+5s", "10 min + 5 sec", "１０＋５"][..]),
            ("5+0", &["5", "5 minit", "300s"]),
            ("30s+2", &["0.5+2", "0,5+2"]),
            ("3d", &["3 Days", "3 hari", "72h"]),
            ("12h", &["12 jam", "0.5d"]),
            ("none", &["None", "tiada", "off"]),
        ] {
            for text in typed.iter().chain([&clean]) {
                assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), clean, "{text}");
            }
        }
        for bad in ["", "+", "fast", "0+0", "-5+3", "181+0", "5+181", "15d", "1.5h", "1e9", "1d+5"]
        {
            assert!(bad.parse::<TimeControl>().is_err(), "{bad}");
        }
    }
}
