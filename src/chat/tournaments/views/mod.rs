//! All that is said of a tournament, and its pictures.

mod arena;
mod card;
mod common;
mod explanation;
mod formats;
mod groups;
mod lists;
mod log;
mod matches;
mod notices;
mod pictures;
mod players;
mod printout;
mod roster;
mod scores;
mod series;
mod standings;
mod teams;

pub(crate) use self::common::{LONGEST_NAME, TournamentView};
pub(crate) use self::log::LONGEST_REASON;
pub(crate) use self::notices::is_news;
