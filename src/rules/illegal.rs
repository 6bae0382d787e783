use super::{Square, SquareError, Turn};

/// Why a text is not one legal turn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TurnError {
    /// The text does not look like a turn at all.
    #[error("not a move: write one like c3-d4")]
    Malformed,
    /// The text is longer than this many characters.
    #[error("a move has at most {0} characters")]
    TooLong(usize),
    /// The text names a square that is not played on.
    #[error(transparent)]
    Square(#[from] SquareError),
    /// The rules forbid the turn.
    #[error(transparent)]
    Illegal(#[from] Illegal),
    /// Each of these turns fits the text.
    #[error("{} captures fit: write every landing square", .0.len())]
    Ambiguous(Vec<Turn>),
}

/// The rule that a turn breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The turn belongs to another position.
    #[error("that turn is not legal in this position")]
    NotHere,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The starting square is empty.
    #[error("there is no piece on {0}")]
    NoPiece(Square),
    /// The starting square holds an enemy piece.
    #[error("the piece on {0} is the opponent's")]
    NotYours(Square),
    /// Only a starting square is given.
    #[error("{0} needs a square to go to")]
    NoDestination(Square),
    /// Two squares that follow each other do not share a diagonal.
    #[error("{0} and {1} are not on one diagonal")]
    NotDiagonal(Square, Square),
    /// A landing square holds one of the player's own pieces, or one that cannot be jumped.
    #[error("{0} is occupied")]
    Occupied(Square),
    /// A landing square holds the piece that this capture would take.
    #[error("a capture lands behind the piece it takes: {0}")]
    LandsBehind(Turn),
    /// A buah steps or jumps towards its own side.
    #[error("a buah cannot go backward")]
    Backward,
    /// A buah goes further than one step or one jump.
    #[error("a buah steps one square, or jumps an adjacent piece")]
    BuahTooFar,
    /// A haji flies under the `short` rule.
    #[error("a short haji steps one square, or jumps an adjacent piece")]
    HajiTooFar,
    /// A piece that cannot be jumped is in the way.
    #[error("{0} is in the way")]
    Blocked(Square),
    /// A move of several hops has one that takes nothing.
    #[error("each hop of a chain must capture, and the hop to {0} does not")]
    IdleHop(Square),
    /// A buah moves on after reaching the far row.
    #[error("being crowned on {0} ends the move")]
    Crowned(Square),
    /// The piece on the first square has to capture the piece on the second.
    #[error("{0} must capture {1}")]
    MustCapture(Square, Square),
    /// The chain stops on the first square, from which it can take the piece on the second.
    #[error("from {0} the capture must go on over {1}")]
    MustContinue(Square, Square),
    /// Under `most`, this capture takes more.
    #[error("the longest capture is due, such as {0}")]
    MustTakeMost(Turn),
    /// Under `onward`, this capture lands where the haji can go on.
    #[error("the haji must land where it can capture again, as in {0}")]
    MustLandOnward(Turn),
    /// A huff is tried at a table without the `huff` rule.
    #[error("this table does not huff")]
    NoHuffing,
    /// The piece to be huffed missed no capture.
    #[error("{0} is not an offender")]
    NotAnOffender(Square),
    /// A huff is given without the move that has to follow it.
    #[error("a move must follow the huff of {0}")]
    MoveMustFollow(Square),
    /// The player can move only after a huff.
    #[error("no move is possible without a huff")]
    MustHuff,
}
