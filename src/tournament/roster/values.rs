//! What one entrant's cells say.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::lines::LONGEST_CELL;
use super::words::{self, has, is, plain};
use super::{LONGEST_NAME, Newcomer, Problem, Roster, fold, pattern};
use crate::ids::UserId;

/// Ticks, and phone numbers and addresses, which must not be made public as part of a name.
static TICKS_AND_CONTACTS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"[-(\s]*(?:\+?\d[\d .‑–-]{7,}\d|[^\s(]+@\S+\.\w+)\)?|[✅☑✔\u{fe0f}]")
});
/// What follows a name in brackets or after a dash.
static ADDITIONS: LazyLock<[Regex; 2]> =
    LazyLock::new(|| [r"^(.+?)\s*[(（]([^()]+)[)）]$", r"^(.+) [-–] (.+)$"].map(pattern));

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
        // The patterns below are slow on long text, and nothing past these limits is entered.
        if roster.is_too_long() {
            return;
        } else if [self.name, self.club].iter().any(|it| it.chars().nth(LONGEST_CELL).is_some()) {
            return roster.add(row, Err(Problem::LongName));
        }
        let [written, club] =
            [self.name, self.club].map(|it| TICKS_AND_CONTACTS.replace_all(it, ""));
        let mut name = written.trim();
        if name.contains('❌')
            || has(&plain(name), words::WITHDRAWN)
            || is(&plain(self.club), words::WITHDRAWN)
        {
            return roster.skipped.push((row, name.into()));
        }

        let is_remark = |text: &str| has(&plain(text), words::REMARKS);
        let mut club = club.trim();
        // Anything else stays in the name, where it may tell two people apart.
        while let Some((before, addition)) = ADDITIONS
            .iter()
            .find_map(|it| it.captures(name))
            .and_then(|it| it.get(1).zip(it.get(2)))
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
        if is_word && !is_nothing(self.rating) && !is(&plain(self.rating), words::UNRATED) {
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
