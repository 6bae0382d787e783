//! Titles, as a profile and the roll of champions show them.

use crate::chat::protocol::names;
use crate::ids::UserId;
use crate::session::Title;
use crate::tournament::Competitor;
use crate::wording::{Language, say};

/// With the longest names, these fill a message.
pub(super) const TITLES_ON_A_PAGE: usize = 8;
const TITLES_IN_A_PROFILE: usize = 3;
const CHAMPIONS_NAMED: usize = 2;
const LONGEST_CHAMPION: usize = 20;

/// `titles` are a server's, the latest first. `None` if this person holds none of them.
pub(super) fn held_by(language: Language, titles: &[Title], person: UserId) -> Option<String> {
    let held: Vec<_> = titles.iter().filter(|it| it.holders.contains(&person)).collect();
    let latest: Vec<_> = held
        .iter()
        .take(TITLES_IN_A_PROFILE)
        .map(|it| format!("{} ({})", event(language, it), names::date(it.won_at)))
        .collect();
    (!held.is_empty())
        .then(|| say!(language, "profile-titles", count = held.len(), titles = latest.join(", ")))
}

/// A line for each title. Those who keep out of leaderboards are left out.
pub(super) fn roll(
    language: Language,
    titles: Vec<Title>,
    is_listed: impl Fn(UserId) -> bool,
) -> Vec<String> {
    let name = |it: &Competitor| {
        if it.name.is_empty() {
            say!(language, "player-erased")
        } else {
            names::escape_up_to(&it.name, LONGEST_CHAMPION)
        }
    };
    let line = |mut title: Title| {
        title.champions.retain(|it| it.account.is_none_or(&is_listed));
        let some: Vec<_> = title.champions.iter().take(CHAMPIONS_NAMED).map(name).collect();
        let champions = match title.champions.len() - some.len() {
            _ if some.is_empty() => return None,
            0 => names::all_of(language, &some),
            count => say!(language, "list-more", some = some.join(", "), count),
        };
        Some(say!(
            language,
            "roll-line",
            season = title.is_season,
            champions,
            event = event(language, &title),
            field = title.field,
            date = names::date(title.won_at)
        ))
    };
    titles.into_iter().filter_map(line).collect()
}

fn event(language: Language, title: &Title) -> String {
    say!(language, "title-event", event = names::escape(&title.event), season = title.is_season)
}
