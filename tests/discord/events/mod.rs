mod boards;
mod corrections;
mod faults;
mod online;
mod signing_up;
