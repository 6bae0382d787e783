//! All that is said of a tournament, and its pictures.

mod card;
mod common;
mod explanation;
mod formats;
mod lists;
mod matches;
mod notices;
mod pictures;
mod players;
mod printout;
mod roster;
mod standings;

pub(crate) use self::common::{LONGEST_NAME, TournamentView};
pub(crate) use self::notices::{LONGEST_REASON, is_news};
