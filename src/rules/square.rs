use std::fmt;

use super::BoardSize;

/// A dark square, the only kind that a piece can stand on.
///
/// Squares sort as their names do: `a1`, `a3`, …, `b2`.
///
/// ```
/// # use damhaji::rules::{BoardSize, Square};
/// assert_eq!(Square::parse("22", BoardSize::Eight)?.to_string(), "c3");
/// assert!(Square::parse("a2", BoardSize::Eight).is_err()); // a light square
/// # Ok::<(), damhaji::rules::SquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    file: u8,
    rank: u8,
}

/// Why a text is not a square of the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SquareError {
    /// Neither a name nor a number.
    #[error("{0:?} is not a square")]
    Malformed(String),
    /// A name or number beyond the edge.
    #[error("{0} is not on the {1} board")]
    OffBoard(String, BoardSize),
    /// A square that is never played on.
    #[error("{0} is a light square")]
    Light(String),
}

impl Square {
    /// The square on a file and rank counted from 0 at `a1`, if it is dark and on the board.
    pub fn new(file: u8, rank: u8, board: BoardSize) -> Option<Self> {
        (file < board.width() && rank < board.width() && file % 2 == rank % 2)
            .then_some(Self { file, rank })
    }

    /// Reads a name (`c3`, in either case) or a PDN number (`22`).
    ///
    /// # Errors
    ///
    /// If the text names no dark square of this board.
    pub fn parse(text: &str, board: BoardSize) -> Result<Self, SquareError> {
        let digits = text.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(text);
        let named = || text.to_ascii_lowercase();
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(SquareError::Malformed(named()));
        }
        let off_board = || SquareError::OffBoard(named(), board);
        let number: u8 = digits.parse().map_err(|_| off_board())?;
        if digits.len() == text.len() {
            return Self::from_number(number, board).ok_or_else(off_board);
        }
        let file = text.as_bytes()[0].to_ascii_lowercase() - b'a';
        if file >= board.width() || !(1..=board.width()).contains(&number) {
            return Err(off_board());
        }
        Self::new(file, number - 1, board).ok_or_else(|| SquareError::Light(named()))
    }

    /// The file, from 0 for `a`.
    pub fn file(self) -> u8 {
        self.file
    }

    /// The rank, from 0 for cream's back row.
    pub fn rank(self) -> u8 {
        self.rank
    }

    /// The PDN number: 1 is on red's back row, at cream's left.
    pub(crate) fn number(self, board: BoardSize) -> u8 {
        (board.width() - 1 - self.rank) * (board.width() / 2) + self.file / 2 + 1
    }

    pub(super) fn from_number(number: u8, board: BoardSize) -> Option<Self> {
        let per_row = board.width() / 2;
        let index = number.checked_sub(1)?;
        let rank = (board.width() - 1).checked_sub(index / per_row)?;
        Some(Self { file: index % per_row * 2 + rank % 2, rank })
    }

    /// The square that takes this one's place when the board is turned round.
    pub(crate) fn turned(self, board: BoardSize) -> Self {
        Self { file: board.width() - 1 - self.file, rank: board.width() - 1 - self.rank }
    }

    /// Every dark square, in the order of the PDN numbers.
    pub(crate) fn all(board: BoardSize) -> impl Iterator<Item = Self> {
        (1..=board.dark_squares()).filter_map(move |number| Self::from_number(number, board))
    }

    /// The square's place in a [bitboard](super::bitboard).
    pub(crate) fn bit(self, board: BoardSize) -> u8 {
        (self.rank * (board.width() + 1) + self.file) >> 1
    }

    pub(crate) fn from_bit(bit: u8, board: BoardSize) -> Self {
        let stride = board.width() + 1;
        Self { file: 2 * bit % stride, rank: 2 * bit / stride }
    }

    pub(crate) fn join(squares: &[Self], separator: &str) -> String {
        squares.iter().map(Self::to_string).collect::<Vec<_>>().join(separator)
    }

    /// The squares strictly between two others, nearest first, if those share a diagonal.
    pub(crate) fn between(self, to: Self) -> Option<impl Iterator<Item = Self>> {
        let distance = self.file.abs_diff(to.file);
        let towards = |from: u8, to: u8, steps| if from < to { from + steps } else { from - steps };
        (distance > 0 && distance == self.rank.abs_diff(to.rank)).then(|| {
            (1..distance).map(move |steps| Self {
                file: towards(self.file, to.file, steps),
                rank: towards(self.rank, to.rank, steps),
            })
        })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file), self.rank + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
