//! A time to come, as an organiser types it.

use std::{sync::LazyLock, time::Duration};

use regex_lite::Regex;
use time::{Date, Month, Time, UtcOffset};

use crate::chat::protocol::{Refusal, Result, refuse};
use crate::clock::{MALAYSIA, Timestamp};
use crate::game::time_span;
use crate::tournament::roster::fold;

const FURTHEST: Duration = Duration::from_secs(90 * 24 * 60 * 60);

pub(super) fn time_to_come(text: &str, now: Timestamp) -> Result<Timestamp, Refusal> {
    read(text, now).ok_or_else(|| refuse!("refuse-bad-time"))
}

/// `30m`, `20:30`, `tomorrow 8.30pm`, `2027-01-16 20:30 +07:00` or one of Discord's timestamps.
/// `None` unless it is within the next 90 days.
fn read(text: &str, now: Timestamp) -> Option<Timestamp> {
    // Malaysians write the day first. The card shows the date in words, so a slip is seen.
    static DAY_FIRST: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^(\d\d?)[-/.](\d\d?)[-/.](\d{4})").expect("a valid pattern"));
    let text = DAY_FIRST.replace(&fold(text), "$3-$2-$1").into_owned();
    let at = if let Some(stamp) = text.strip_prefix("<t:") {
        Timestamp(stamp.split([':', '>']).next()?.parse::<u64>().ok()?.checked_mul(1000)?)
    } else {
        let span = ["in ", "dalam "].iter().find_map(|it| text.strip_prefix(it)).unwrap_or(&text);
        let span = time_span(span).filter(|_| span.contains(char::is_alphabetic));
        span.map(|it| now + it).or_else(|| by_the_clock(&text, now))?
    };
    (at > now && at - now <= FURTHEST).then_some(at)
}

fn by_the_clock(text: &str, now: Timestamp) -> Option<Timestamp> {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
        let day = r"(?:(\d{4})[-/](\d\d?)[-/](\d\d?)|(today|hari ini)|(tomorrow|esok))";
        let time = r"(\d\d?)(?:[:.](\d\d)(?::00)?)?";
        let half = r"(?:(a\.?m\.?|pagi)|(p\.?m\.?|tengah hari|petang|malam))?";
        let zone = r"(myt|z|utc|gmt)? ?(?:([+-])(\d\d?):?(\d\d)?)?";
        Regex::new(&format!("^(?:{day}[ ,t]+(?:at |pukul )?)?{time} ?{half} ?{zone}$"))
            .expect("a valid pattern")
    });
    let found = PATTERN.captures(text)?;
    let has = |at| found.get(at).is_some();
    let word = |at| found.get(at).map_or("", |it| it.as_str());
    let number = |at| word(at).parse::<u8>().unwrap_or(0);

    let hour = match (number(6), has(8), has(9)) {
        // A bare 8 could be either end of the day, or minutes from now.
        (_, false, false) if !has(7) => return None,
        (12, _, true) if word(9) == "malam" => 0,
        (hour @ 1..=12, true, _) => hour % 12,
        (hour @ 1..=12, _, true) => hour % 12 + 12,
        (hour, false, _) => hour,
        _ => return None,
    };
    let shift = (i32::from(number(12)) * 60 + i32::from(number(13))) * 60;
    let offset = match (word(10), word(11)) {
        ("" | "myt", "") => MALAYSIA,
        (_, "-") => -shift,
        _ => shift,
    };
    let time = Time::from_hms(hour, number(7), 0).ok()?;
    let offset = UtcOffset::from_whole_seconds(offset).ok()?;
    let here = now.utc().to_offset(offset);
    let date = if has(1) {
        Date::from_calendar_date(word(1).parse().ok()?, Month::try_from(number(2)).ok()?, number(3))
            .ok()?
    } else if has(5) || (!has(4) && time <= here.time()) {
        here.date().next_day()?
    } else {
        here.date()
    };
    let seconds = date.with_time(time).assume_offset(offset).unix_timestamp();
    Some(Timestamp(u64::try_from(seconds).ok()? * 1000))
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
            (480, &["12am", "12 malam", "0:00"]),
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
        let unclear =
            ["", "8", "soon", "25:00", "13am", "01/02/27 20:00", "2027-02-30 20:00", "20:00 +99"];
        let out_of_range = ["today 9:00", "2026-01-16 20:00", "91d", "<t:99999999999999999>"];
        for bad in unclear.into_iter().chain(out_of_range) {
            assert_eq!(read(bad, now), None, "{bad}");
        }
    }
}
