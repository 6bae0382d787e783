//! The rules of dam haji: positions, legal turns and how both are written. Start from [`Position`].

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
