mod roster;
mod swiss;
