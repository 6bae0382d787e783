//! The arithmetic of a Swiss event: its crosstable, the next round and the standings.

mod crosstable;
mod standings;
mod swiss;
pub(crate) mod trf;

pub(crate) use self::{crosstable::Crosstable, standings::Standing};

#[cfg(test)]
mod tests;
