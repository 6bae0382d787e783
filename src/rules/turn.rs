use std::fmt;

use smallvec::SmallVec;

use super::Square;

/// A game is copied at every move, so all but long chains are kept off the heap.
pub(super) type Squares = SmallVec<[Square; 4]>;

/// Everything that a player does at once: an optional huff, then a move.
///
/// Only a [`Position`](super::Position) makes turns. Two routes with the same start, end and
/// captured pieces are the same turn and compare equal. It displays as `c3-d4`, `c3xe5xg7` or
/// `huff d4 c3-d4`.
///
/// ```
/// # use damhaji::rules::{Position, Rules};
/// let turn = Position::from_fen(Rules::default(), "W:Wc3:Bd4,f6")?.parse_turn("c3 g7")?;
/// assert_eq!(turn.to_string(), "c3xe5xg7");
/// assert_eq!(turn.taken().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Turn {
    pub(super) huff: Option<Square>,
    pub(super) route: Squares,
    pub(super) taken: Squares,
}

impl Turn {
    /// The offender that is removed before the move.
    pub fn huff(&self) -> Option<Square> {
        self.huff
    }

    /// The start and every landing square. It is empty when a huff takes the last piece.
    pub fn route(&self) -> &[Square] {
        &self.route
    }

    /// The pieces that the move jumps, in order.
    pub fn taken(&self) -> &[Square] {
        &self.taken
    }

    pub(crate) fn from(&self) -> Option<Square> {
        self.route.first().copied()
    }

    pub(crate) fn to(&self) -> Option<Square> {
        self.route.last().copied()
    }

    /// How many pieces it takes or huffs.
    pub(crate) fn removes(&self) -> usize {
        self.taken.len() + usize::from(self.huff.is_some())
    }

    /// The move alone, without a huff.
    pub(crate) fn move_text(&self) -> String {
        Square::join(&self.route, if self.taken.is_empty() { "-" } else { "x" })
    }

    /// The first place in their routes at which some of these turns differ.
    pub(crate) fn parting(turns: &[Self]) -> Option<usize> {
        let (first, others) = turns.split_first()?;
        (0..first.route.len())
            .find(|&hop| others.iter().any(|other| other.route.get(hop) != first.route.get(hop)))
    }
}

impl PartialEq for Turn {
    fn eq(&self, other: &Self) -> bool {
        (self.huff, self.from(), self.to()) == (other.huff, other.from(), other.to())
            && self.taken.len() == other.taken.len()
            && self.taken.iter().all(|square| other.taken.contains(square))
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.huff {
            Some(offender) if self.route.is_empty() => write!(f, "huff {offender}"),
            Some(offender) => write!(f, "huff {offender} {}", self.move_text()),
            None => f.write_str(&self.move_text()),
        }
    }
}
