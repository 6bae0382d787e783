//! A time to come, as an organiser types it.

use std::{iter::successors, str::FromStr, sync::LazyLock, time::Duration};

use regex_lite::{Captures, Regex};
use time::{Date, Time, UtcOffset};

use crate::chat::protocol::params::is_any_of;
use crate::chat::protocol::{Refusal, Result, refuse};
use crate::clock::{MALAYSIA, Timestamp};
use crate::game::time_span;
use crate::tournament::roster::fold;

const FURTHEST: Duration = Duration::from_secs(90 * 24 * 60 * 60);

/// How each weekday's name begins, from Monday, in English and in Malay.
const WEEKDAYS: [&str; 7] =
    ["mon|isn", "tue|sel", "wed|rab", "thu|kha", "fri|jum", "sat|sab", "sun|aha"];
const MONTHS: [&str; 12] = [
    "jan", "feb", "mar|mac", "apr", "may|mei", "jun", "jul", "aug|ogo", "sep", "oct|okt", "nov",
    "dec|dis",
];

/// `None` for the word that takes a time away.
pub(super) fn time_or_none(text: &str, now: Timestamp) -> Result<Option<Timestamp>, Refusal> {
    if is_any_of(text, &["none", "tiada"]) {
        return Ok(None);
    }
    read(text, now).map(Some).ok_or_else(|| refuse!("refuse-bad-time"))
}

/// `30m`, `20:30`, `Friday 9pm`, `16 Jan 8.30 pagi`, `2027-01-16 20:30 +07:00` or one of Discord's
/// timestamps. `None` unless it is within the next 90 days.
fn read(text: &str, now: Timestamp) -> Option<Timestamp> {
    let text = fold(text);
    let at = if let Some(stamp) = text.strip_prefix("<t:") {
        Timestamp(stamp.split([':', '>']).next()?.parse::<u64>().ok()?.checked_mul(1000)?)
    } else {
        let span = ["in ", "dalam "].iter().find_map(|it| text.strip_prefix(it)).unwrap_or(&text);
        let span = time_span(span).filter(|_| span.contains(char::is_alphabetic));
        span.map(|it| now + it).or_else(|| by_the_clock(&text, now))?
    };
    (at > now && at - now <= FURTHEST).then_some(at)
}

/// The parts of a day and a time, which may come in either order.
static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
    let weekday = format!(
        r"(?:(?:on|this|next|hari|pada) )*(?P<weekday>{})[a-z]*(?: ini| ni| depan)?",
        WEEKDAYS.join("|")
    );
    let month = MONTHS.join("|");
    // Malaysians write the day first. The card shows the date in words, so a slip is seen.
    let date = [
r"(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)".into(),
r"(?P<day2>\d\d?)(?:/(?P<month2>\d\d?)|[-/.](?P<month3>\d\d?)[-/.](?P<year2>\d{4}))".into(),
format!(r"(?P<day3>\d\d?)(?:st|nd|rd|th|hb)? ?(?P<named>{month})[a-z]*(?:,? (?P<year3>\d{{4}}))?"),
format!(r"(?P<named2>{month})[a-z]* (?P<day4>\d\d?)(?:st|nd|rd|th)?(?:,? (?P<year4>\d{{4}}))?"),
r"(?P<near>today|hari ini|tonight|malam ini|malam ni|tomorrow|esok|besok|lusa)".into(),
].join("|");
    let day = format!("(?:{weekday}[ ,]*)?(?:on )?(?:{date})?");
    let time = r"(?:at |pukul |jam )?(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d)(?::00)?)?";
    let half = r"(?:(?P<am>a\.?m\.?|pagi|pg)|(?P<pm>p\.?m\.?|tengah ?hari|tengah malam|petang|ptg|malam|mlm))?";
    let zone = r"(?P<zone>myt|z|utc|gmt)? ?(?:(?P<sign>[+-])(?P<hours>\d\d?):?(?P<minutes>\d\d)?)?";
    [
        format!("^(?:{day}[ ,t]+)?{time} ?{half} ?{zone}$"),
        format!("^{time} ?{half} ?{zone}[ ,]+{day}$"),
    ]
    .map(|it| Regex::new(&it).expect("a valid pattern"))
});

struct Parts<'a>(Captures<'a>);

impl Parts<'_> {
    /// Whichever of these groups has matched, or else nothing.
    fn word(&self, groups: &[&str]) -> &str {
        groups.iter().find_map(|it| self.0.name(it)).map_or("", |it| it.as_str())
    }

    fn number<T: FromStr>(&self, groups: &[&str]) -> Option<T> {
        self.word(groups).parse().ok()
    }

    fn index_in(&self, names: &[&str], groups: &[&str]) -> Option<u8> {
        let word = self.word(groups);
        names.iter().zip(0..).find(|(it, _)| it.split('|').any(|it| it == word)).map(|it| it.1)
    }

    fn is_night(&self) -> bool {
        ["malam", "mlm", "tonight"].iter().any(|it| self.word(&["pm", "near"]).contains(it))
    }

    fn time(&self) -> Option<Time> {
        let minute = self.number(&["minute"]);
        let is_morning = !self.word(&["am"]).is_empty();
        let is_after_noon = !is_morning && (!self.word(&["pm"]).is_empty() || self.is_night());
        let hour = match (self.number(&["hour"])?, is_morning, is_after_noon) {
            // A bare 8 could be either end of the day, or minutes from now.
            (_, false, false) if minute.is_none() => return None,
            // On a day that is named in words, 2.30 is likelier to be after noon than before.
            (1..=6, false, false) if !self.word(&["weekday", "named", "named2"]).is_empty() => {
                return None;
            }
            (hour @ (12 | 1..=5), _, true) if self.is_night() => hour % 12,
            (11, _, true) if self.word(&["pm"]).starts_with("tengah") && !self.is_night() => 11,
            (hour @ 1..=12, true, _) => hour % 12,
            (hour @ 1..=12, _, true) => hour % 12 + 12,
            (hour, false, _) => hour,
            _ => return None,
        };
        Time::from_hms(hour, minute.unwrap_or(0), 0).ok()
    }

    fn offset(&self) -> Option<UtcOffset> {
        let [hours, minutes] =
            ["hours", "minutes"].map(|it| self.number::<i32>(&[it]).unwrap_or(0));
        let shift = (hours * 60 + minutes) * 60;
        let seconds = match (self.word(&["zone"]), self.word(&["sign"])) {
            ("" | "myt", "") => MALAYSIA,
            (_, "-") => -shift,
            _ => shift,
        };
        UtcOffset::from_whole_seconds(seconds).ok()
    }

    /// Whether a date is all that was written of it.
    fn allow(&self, date: Date, today: Date) -> bool {
        let days_ahead = match self.word(&["near"]) {
            "" => None,
            "tomorrow" | "esok" | "besok" => Some(1),
            "lusa" => Some(2),
            _ => Some(0),
        };
        let month = self
            .number(&["month", "month2", "month3"])
            .or(self.index_in(&MONTHS, &["named", "named2"]).map(|it| it + 1));
        days_ahead.is_none_or(|it| it == (date - today).whole_days())
            && month.is_none_or(|it| it == u8::from(date.month()))
            && self.number(&["day", "day2", "day3", "day4"]).is_none_or(|it: u8| it == date.day())
            && self
                .number(&["year", "year2", "year3", "year4"])
                .is_none_or(|it: i32| it == date.year())
            && self
                .index_in(&WEEKDAYS, &["weekday"])
                .is_none_or(|it| it == date.weekday().number_days_from_monday())
    }
}

/// The next moment that fits all that was written.
fn by_the_clock(text: &str, now: Timestamp) -> Option<Timestamp> {
    // In Malay the part of the day may come before the hour.
    static HALF_FIRST: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\b(pagi|petang|malam) (esok )?(?:pukul |jam )?([\d.:]+)$")
            .expect("a valid pattern")
    });
    let text = HALF_FIRST.replace(text, "${2}${3} ${1}");
    let parts = Parts(PATTERNS.iter().find_map(|it| it.captures(&text))?);
    let time = parts.time()?;
    let here = now.utc().to_offset(parts.offset()?);
    // The night goes on past the end of the day that is named.
    let later = if parts.is_night() && time.hour() < 6 {
        time::Duration::DAY
    } else {
        time::Duration::ZERO
    };
    let dates = successors(here.date().previous_day(), |it| it.next_day()).take(100);
    let fitting = dates.filter(|&it| parts.allow(it, here.date()));
    let at = fitting
        .map(|it| it.with_time(time).assume_offset(here.offset()) + later)
        .find(|&it| it > here)?;
    Some(Timestamp(u64::try_from(at.unix_timestamp()).ok()? * 1000))
}

#[cfg(test)]
mod tests {
    use super::{Timestamp, read};

    #[test]
    fn times_are_read_as_people_type_them() {
        // 2027-01-15 16:00 in Malaysia.
        let now = Timestamp(1_800_000_000_000);
        for (minutes, typed) in [
            (30, &["30m", "in 30 minutes", "dalam 30 minit", "16:30", "4.30 PM", "08:30 UTC"][..]),
            (
                240,
                &["20:00", "8pm", "8 malam", "today 20:00", "19:00 +07:00", "7 p.m. GMT+7", "4h"],
            ),
            (480, &["12am", "12 malam", "0:00", "Jumaat 12 malam"]),
            (
                300,
                &[
                    "Friday 9pm",
                    "Jumaat 9 malam",
                    "hari Jumaat, pukul 9 mlm",
                    "9pm on Fri",
                    "tonight 9",
                    "malam ini 9.00",
                    "15/1 21:00",
                ],
            ),
            (990, &["esok 8.30 pagi", "Sabtu 8:30", "8.30am tomorrow"]),
            (
                1740,
                &[
                    "16 Jan 9pm",
                    "Sat, 16th January 2027 at 9pm",
                    "Jan 16, 9pm",
                    "16hb Januari 9 malam",
                ],
            ),
            (540, &["Jumaat 1 malam"]),
            (1140, &["esok 11 tengah hari", "Sabtu pagi 11"]),
            (1740, &["Sabtu malam 9.00", "malam esok pukul 9"]),
            (1920, &["esok 12 tengah malam"]),
            (7 * 1440 - 60, &["Friday 3pm"]),
            (45 * 1440, &["1 Mac 4 petang"]),
            (
                1020,
                &[
                    "9:00",
                    "9 pagi",
                    "tomorrow at 9am",
                    "Esok 9.00",
                    "16/1/2027 9am",
                    "2027-01-16T09:00:00",
                ],
            ),
            (60, &["<t:1800003600:R>", "2027/1/15 17:00 MYT", "04:00 -5"]),
        ] {
            for text in typed {
                assert_eq!(read(text, now), Some(Timestamp(now.0 + minutes * 60_000)), "{text}");
            }
        }
        let unclear = [
            "",
            "8",
            "soon",
            "25:00",
            "13am",
            "01/02/27 20:00",
            "2027-02-30 20:00",
            "20:00 +99",
            "Sabtu 2.30",
            "Friday",
            "Friday 16 Jan 9pm",
            "30 Feb 9pm",
        ];
        let out_of_range = ["today 9:00", "2026-01-16 20:00", "91d", "<t:99999999999999999>"];
        for bad in unclear.into_iter().chain(out_of_range) {
            assert_eq!(read(bad, now), None, "{bad}");
        }
    }
}
