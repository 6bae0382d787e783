//! Whole conversations with the real binary, through a stand-in for Discord on loopback.

mod club;
mod faults;
mod places;
mod restarts;
mod stand_in;
mod starting_up;
mod tapping;
mod typing;
