//! The name, rating and account of one row.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{LONGEST_NAME, Newcomer, Problem, fold, pattern};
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
    let rating = read_cell(rating, read_rating, Problem::BadRating)?;
    let account = read_cell(account, read_account, Problem::BadAccount)?;
    Ok(Newcomer { name, account, rating, ..Newcomer::default() })
}

/// `None` for a cell that is blank or says that there is no value.
fn read_cell<T>(
    cell: &str,
    read: fn(&str) -> Option<T>,
    problem: fn(String) -> Problem,
) -> Result<Option<T>, Problem> {
    let is_blank = ["", "-", "–", "—", "0", "n/a", "na", "none", "tiada"].contains(&&*fold(cell));
    (!is_blank).then(|| read(cell).ok_or_else(|| problem(cell.into()))).transpose()
}

fn read_account(text: &str) -> Option<UserId> {
    text.trim_matches(['<', '@', '!', '>', '\'']).parse().ok().filter(|&id| id > 0).map(UserId)
}

/// Reads `1650`, `1,650`, `1.650,0` or `1650?`. No rating is as low as 1.65, so a mark before three
/// digits is a thousands separator.
fn read_rating(text: &str) -> Option<u16> {
    static RATING: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^\+?(?:(\d)[,.' ](\d{3})|(\d{1,4}))(?:[.,]\d+)?\??$"));
    let text = fold(text);
    let digits: String =
        RATING.captures(&text)?.iter().skip(1).flatten().map(|it| it.as_str()).collect();
    digits.parse().ok()
}
