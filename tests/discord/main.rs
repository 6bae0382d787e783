//! Whole conversations with the real binary, through a stand-in for Discord on loopback.

mod challenges;
mod clocks;
mod club;
mod coaching;
mod duels;
mod endgames;
mod events;
mod faults;
mod language;
mod places;
mod privacy;
mod ratings;
mod records;
mod restarts;
mod stand_in;
mod starting_up;
mod tapping;
mod typing;
