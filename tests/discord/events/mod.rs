mod boards;
mod corrections;
mod faults;
mod hall;
mod online;
mod signing_up;
