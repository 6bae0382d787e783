//! What one entrant's cells say.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::words::{self, has, is, plain};
use super::{LONGEST_NAME, Newcomer, Problem, Roster, fold, pattern};
use crate::ids::UserId;

/// Ticks, and phone numbers, which must not be made public as part of a name.
static TICKS_AND_PHONES: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"[-(\s]*\+?\d[\d -]{7,}\d\)?|[✅☑✔\u{fe0f}]"));
/// What follows a name in brackets or after a dash.
static ADDITION: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(.+?)\s*(?:[(（]([^()]+)[)）]| [-–] (.+))$"));
/// A name in a chat's bold, or struck out in it.
static MARKUP: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:\*+([^*]+)\*+|(~+[^~]+~.*))$"));

/// A blank cell is empty.
#[derive(Default)]
pub(super) struct Cells<'a> {
    pub name: &'a str,
    pub rating: &'a str,
    pub account: &'a str,
    pub club: &'a str,
    pub section: Option<String>,
}

impl Cells<'_> {
    pub(super) fn add_to(self, roster: &mut Roster, row: usize) {
        let written = TICKS_AND_PHONES.replace_all(self.name, "");
        let mut name = written.trim();
        let markup = MARKUP.captures(name);
        let is_struck_out =
            markup.as_ref().is_some_and(|it| it.get(2).is_some()) || name.contains('❌');
        if is_struck_out
            || has(&plain(name), words::WITHDRAWN)
            || is(&plain(self.club), words::WITHDRAWN)
        {
            return roster.skipped.push((row, name.into()));
        }
        name = markup.and_then(|it| it.get(1)).map_or(name, |it| it.as_str());

        let is_remark = |text: &str| has(&plain(text), words::REMARKS);
        let mut club = self.club;
        // Anything else stays in the name, where it may tell two people apart.
        while let Some((before, addition)) =
            ADDITION.captures(name).and_then(|it| it.get(1).zip(it.get(2).or(it.get(3))))
        {
            match addition.as_str() {
                place if club.is_empty() && has(&plain(place), words::PLACES) => club = place,
                remark if is_remark(remark) => roster.left_out.push((row, remark.into())),
                _ => break,
            }
            name = before.as_str();
        }
        if is_remark(club) && !has(&plain(club), words::PLACES) {
            roster.left_out.push((row, std::mem::take(&mut club).into()));
        }
        // Any word stands for no rating. An unusual one is shown, since it may be half of a name.
        let is_word = !self.rating.contains(char::is_numeric);
        if is_word && !is_nothing(self.rating) {
            roster.left_out.push((row, self.rating.into()));
        }
        let rating = if is_word { "" } else { self.rating };
        roster.add(row, Cells { name, rating, club, ..self }.into_newcomer());
    }

    fn into_newcomer(self) -> Result<Newcomer, Problem> {
        let name = match unescape(self.name).trim() {
            "" => return Err(Problem::NoName),
            name if name.chars().count() > LONGEST_NAME => return Err(Problem::LongName),
            name => name.into(),
        };
        let rating = read_cell(self.rating, read_rating, Problem::BadRating)?;
        let account = read_cell(self.account, read_account, Problem::BadAccount)?;
        let shorten = |text: &str| text.chars().take(LONGEST_NAME).collect();
        let club = (!is_nothing(self.club)).then(|| shorten(unescape(self.club)));
        let section = self.section.as_deref().map(shorten);
        Ok(Newcomer { name, account, rating, club, section, ..Newcomer::default() })
    }
}

/// Our own export puts an apostrophe before text that looks like a formula.
fn unescape(text: &str) -> &str {
    text.strip_prefix('\'').filter(|it| it.starts_with(['=', '+', '-', '@'])).unwrap_or(text)
}

fn is_nothing(cell: &str) -> bool {
    is(&plain(cell), words::NOTHING)
}

/// `None` for a cell that is blank or says that there is no value.
fn read_cell<T>(
    cell: &str,
    read: fn(&str) -> Option<T>,
    problem: fn(String) -> Problem,
) -> Result<Option<T>, Problem> {
    (!is_nothing(cell)).then(|| read(cell).ok_or_else(|| problem(cell.into()))).transpose()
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
