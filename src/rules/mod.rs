//! The rules of dam haji: positions, legal turns and how both are written.
//!
//! ```
//! use damhaji::rules::Position;
//!
//! let position = Position::from_fen("8x8".parse()?, "W:Wc3,g3:Bd4,h8")?;
//! let turns = position.legal_turns();
//! assert_eq!(turns.len(), 1);
//! assert_eq!(turns[0].to_string(), "c3xe5");
//!
//! let refusal = position.parse_turn("g3-h4").unwrap_err();
//! assert_eq!(refusal.to_string(), "c3 must capture d4");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod bitboard;
mod buah;
mod captures;
mod fen;
mod illegal;
pub(crate) mod movegen;
pub(crate) mod node;
pub(crate) mod notation;
mod perft;
mod piece;
mod position;
mod resolve;
mod square;
mod trace;
mod turn;
mod variant;

pub use fen::FenError;
pub use illegal::{Illegal, TurnError};
pub use piece::{Kind, Piece, Side};
pub use position::Position;
pub use square::{Square, SquareError};
pub use turn::Turn;
pub use variant::{BoardSize, Captures, Haji, Missed, Rules, RulesError};
