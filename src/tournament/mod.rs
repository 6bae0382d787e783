//! Tournaments: an event from sign-up to podium, the arithmetic behind it, and its files.

mod crosstable;
mod event;
pub(crate) mod roster;
mod season;
pub(crate) mod sheet;
mod standings;
mod swiss;
pub(crate) mod trf;

pub(crate) use self::crosstable::{Bye, Crosstable, Entry, MOST_ENTRANTS};
pub(crate) use self::event::*;
pub(crate) use self::season::{Competitor, Night, Season, SeasonLine};
pub(crate) use self::standings::{Standing, Working};

#[cfg(test)]
mod tests;
