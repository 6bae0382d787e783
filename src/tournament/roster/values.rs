//! The name, rating and account of one row.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{LONGEST_NAME, Newcomer, Problem, fold};
use crate::ids::UserId;

pub(super) fn newcomer(name: &str, rating: &str, account: &str) -> Result<Newcomer, Problem> {
    // Our own export puts an apostrophe before a name that looks like a formula.
    let name =
        name.strip_prefix('\'').filter(|it| it.starts_with(['=', '+', '-', '@'])).unwrap_or(name);
    let name = match name.trim().chars().count() {
        0 => return Err(Problem::NoName),
        1..=LONGEST_NAME => name.trim().into(),
        _ => return Err(Problem::LongName),
    };
    let given = |cell: &&str| {
        !["", "-", "–", "—", "0", "n/a", "na", "none", "tiada"].contains(&&*fold(cell))
    };
    let rating = Some(rating)
        .filter(given)
        .map(|it| read_rating(it).ok_or_else(|| Problem::BadRating(it.into())));
    let account = Some(account).filter(given).map(|it| {
        let digits = it.trim_matches(['<', '@', '!', '>', '\'']);
        digits
            .parse()
            .ok()
            .filter(|&id| id > 0)
            .map(UserId)
            .ok_or_else(|| Problem::BadAccount(it.into()))
    });
    Ok(Newcomer {
        name,
        rating: rating.transpose()?,
        account: account.transpose()?,
        ..Newcomer::default()
    })
}

/// `1650`, `1,650`, `1.650,0` or `1650?`. No rating is as low as 1.65, so a mark before three
/// digits parts the thousands.
fn read_rating(text: &str) -> Option<u16> {
    static RATING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^\+?(?:(\d)[,.' ](\d{3})|(\d{1,4}))(?:[.,]\d+)?\??$").expect("a valid pattern")
    });
    let text = fold(text);
    let digits: String =
        RATING.captures(&text)?.iter().skip(1).flatten().map(|it| it.as_str()).collect();
    digits.parse().ok()
}
