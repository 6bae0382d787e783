//! The games that are on: one to a channel, with their boards, clocks and animals.
//!
//! [`Games`] is what features build on, and it knows none of them. [`Starter`], [`Playing`],
//! [`Threads`], [`Countdown`] and [`Upkeep`] are themselves features.

pub(crate) mod board;
mod buttons;
mod countdown;
mod delivery;
mod fair_play;
mod offers;
mod overhearing;
mod playing;
mod presence;
mod record;
mod remote;
mod renewal;
mod seated;
mod starting;
mod suggest;
mod table;
mod thinking;
mod threads;
mod upkeep;

pub(crate) use self::board::Choosing;
pub(crate) use self::buttons::{Link, Pick};
#[cfg(test)]
pub(crate) use self::buttons::{PlayAgain, TableButton};
pub(crate) use self::countdown::Countdown;
pub(crate) use self::playing::{Playing, PracticeBoard};
pub(crate) use self::record::{GAMES_IN_A_FILE, pdn_record, pdn_text};
pub(crate) use self::starting::{AnimalGame, Starter, check_playable, check_showable};
pub(crate) use self::table::Games;
pub(crate) use self::threads::{TO_OPEN_A_THREAD, Threads};
pub(crate) use self::upkeep::Upkeep;
