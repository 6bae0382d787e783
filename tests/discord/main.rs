//! Whole conversations with the real binary, through a stand-in for Discord on loopback.

mod challenges;
mod clocks;
mod club;
mod coaching;
mod disk;
mod duels;
mod endgames;
mod events;
mod faults;
mod gateway;
mod kills;
mod language;
mod losses;
mod operating;
mod places;
mod privacy;
mod ratings;
mod records;
mod restarts;
mod stand_in;
mod starting_up;
mod tapping;
mod typing;
mod upgrades;
