use strum::{EnumString, IntoStaticStr};

use crate::rules::Side;

/// How a game ended.
///
/// ```
/// # use damhaji::{game::{Game, Outcome, WinBy}, rules::{Position, Rules, Side}};
/// let blocked = Game::new(Position::from_fen(Rules::default(), "B:Wf2,g3:Bh4")?);
/// assert_eq!(blocked.outcome(), Some(Outcome::Win(Side::Cream, WinBy::NoMoves)));
/// # Ok::<(), damhaji::rules::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This side won.
    Win(Side, WinBy),
    /// Neither side won.
    Draw(DrawBy),
    /// The game was left unfinished and has no result.
    Abandoned,
    /// The game was called off before both sides had moved.
    Aborted,
    /// The game was declared lost for both sides.
    BothLost,
}

/// What happened to the loser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum WinBy {
    /// Every piece was taken.
    NoPieces,
    /// No piece could move.
    NoMoves,
    /// The player gave up.
    Resignation,
    /// The player's clock ran out.
    Time,
    /// The player never came back to a game without a clock.
    Absence,
    /// A record gives the result, and not its reason.
    Record,
}

/// Why a game was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum DrawBy {
    /// For 25 moves by each side, only hajis moved and nothing was taken.
    IdleMoves,
    /// The players agreed.
    Agreement,
    /// A record gives the result, and not its reason.
    Record,
}

impl Outcome {
    /// The side that won, if one did.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Win(winner, _) => Some(winner),
            Self::Draw(_) | Self::Abandoned | Self::Aborted | Self::BothLost => None,
        }
    }
}
