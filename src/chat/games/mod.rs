//! The games that are on: one to a channel, with their boards, clocks and animals.
//!
//! [`Games`] is what features build on, and it knows none of them. [`Starter`], [`Playing`],
//! [`Planner`], [`Threads`], [`Voting`], [`Countdown`] and [`Upkeep`] are themselves features.

mod automatic;
pub(crate) mod board;
mod buttons;
mod countdown;
mod delivery;
mod fair_play;
mod offers;
mod overhearing;
mod planning;
mod playing;
mod presence;
mod private_board;
mod record;
mod renewal;
mod seated;
mod starting;
mod suggest;
mod table;
mod thinking;
mod threads;
mod upkeep;
mod voting;

pub(crate) use self::board::Choosing;
pub(crate) use self::buttons::{Link, Pick, PlayAgain};
#[cfg(test)]
pub(crate) use self::buttons::{PlanButton, TableButton, VoteButton};
pub(crate) use self::countdown::Countdown;
pub(crate) use self::planning::Planner;
pub(crate) use self::playing::{Playing, PracticeBoard};
pub(crate) use self::record::{GAMES_IN_A_FILE, pdn_record, pdn_text};
pub(crate) use self::starting::{Starter, check_playable, check_showable};
pub(crate) use self::table::Games;
pub(crate) use self::threads::{TO_OPEN_A_THREAD, Threads};
pub(crate) use self::upkeep::Upkeep;
pub(crate) use self::voting::Voting;
