//! Positions as PDN FEN, with one field of our own for the offenders.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

use super::{BoardSize, Kind, Piece, Position, Rules, Side, Square, SquareError};

/// In characters. A full 12×12 board of hajis and offenders needs under 450.
const LONGEST_FEN: usize = 1000;

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// The text is longer than this many characters.
    #[error("a FEN has at most {0} characters")]
    TooLong(usize),
    /// The text is not the side to move and one list of pieces for each side.
    #[error("a FEN is the side to move, then each side's pieces, like W:Wc3,Ke1:Bf6")]
    Malformed,
    /// A square cannot be read.
    #[error(transparent)]
    Square(#[from] SquareError),
    /// A square is listed twice.
    #[error("{0} holds two pieces")]
    Repeated(Square),
    /// A side has more pieces than it starts with, which is this many.
    #[error("{0} has more than {1} pieces")]
    TooMany(Side, u8),
    /// A buah stands where it would have been crowned.
    #[error("a buah on {0} would be a haji: write K{0}")]
    Uncrowned(Square),
    /// Offenders are listed, but the table does not huff.
    #[error("offenders need the huff rule")]
    NoHuffing,
    /// An offender is not a piece of the side that has just moved.
    #[error("the offender {0} is not a piece of the side that has just moved")]
    NotAnOffender(Square),
}

impl Position {
    /// Reads PDN FEN such as `W:WK29,21-24:B14,22` or `B:WKa1,a3:Bc5`, where W is cream and B is
    /// red. At a huffing table, a last field such as `:Od4,f4` lists the offenders.
    ///
    /// Letter case, spaces, a final full stop and a surrounding `[FEN "…"]` do not matter.
    ///
    /// # Errors
    ///
    /// If the text is no FEN, or its pieces cannot stand so under these rules.
    pub fn from_fen(rules: Rules, text: &str) -> Result<Self, FenError> {
        if text.chars().nth(LONGEST_FEN).is_some() {
            return Err(FenError::TooLong(LONGEST_FEN));
        }
        let text: String = text.nfkc().collect();
        let wrapping = |c: char| !c.is_alphanumeric();
        let text = text.trim_matches(wrapping);
        let text = text.strip_prefix("FEN").or(text.strip_prefix("fen")).unwrap_or(text);
        let mut fields = text.trim_matches(wrapping).split(':').map(|field| {
            let mut letters = field.trim().chars();
            (letters.next().unwrap_or(' ').to_ascii_uppercase(), letters.as_str())
        });

        let Some((letter, "")) = fields.next() else { return Err(FenError::Malformed) };
        let side_to_move = Side::from_letter(letter).ok_or(FenError::Malformed)?;
        let fields: Vec<_> = fields.collect();
        let lists = |wanted| fields.iter().filter(move |(letter, _)| *letter == wanted);
        // H and F are move counters that some programs add.
        if fields.iter().any(|(letter, _)| !"WBOHF".contains(*letter))
            || Side::BOTH.iter().any(|side| lists(side.letter()).count() != 1)
        {
            return Err(FenError::Malformed);
        }

        let reader = ListReader::new(rules.board, &fields);
        let mut pieces = Vec::new();
        for side in Side::BOTH {
            for (_, list) in lists(side.letter()) {
                let listed = reader.read(list)?;
                pieces.extend(listed.into_iter().map(|(at, kind)| (at, Piece { side, kind })));
            }
        }
        let mut position = Self::from_pieces(rules, side_to_move, pieces)?;
        for (_, list) in lists('O') {
            for (square, _) in reader.read(list)? {
                position.add_offender(square)?;
            }
        }
        Ok(position)
    }

    pub(crate) fn from_pieces(
        rules: Rules,
        side_to_move: Side,
        pieces: impl IntoIterator<Item = (Square, Piece)>,
    ) -> Result<Self, FenError> {
        let mut position = Self::bare(rules, side_to_move);
        let most = rules.board.pieces_per_side();
        for (square, piece) in pieces {
            if position.piece_at(square).is_some() {
                return Err(FenError::Repeated(square));
            }
            if position.count(piece.side) == u32::from(most) {
                return Err(FenError::TooMany(piece.side, most));
            }
            if piece.kind == Kind::Buah && square.rank() == position.far_rank(piece.side) {
                return Err(FenError::Uncrowned(square));
            }
            position.put(square, piece);
        }
        Ok(position)
    }

    /// The FEN, with each square written by `write`.
    pub(crate) fn fen(&self, write: impl Fn(Square) -> String) -> String {
        let list = |squares: Vec<Square>, prefix: &str| -> Vec<_> {
            squares.into_iter().map(|square| format!("{prefix}{}", write(square))).collect()
        };
        let mut fields = vec![self.side_to_move().letter().to_string()];
        for side in Side::BOTH {
            let of_kind = |kind, prefix| list(self.squares_of(Piece { side, kind }), prefix);
            let pieces = [of_kind(Kind::Haji, "K"), of_kind(Kind::Buah, "")].concat();
            fields.push(format!("{}{}", side.letter(), pieces.join(",")));
        }
        if let offenders @ [_, ..] = list(self.offenders(), "").as_slice() {
            fields.push(format!("O{}", offenders.join(",")));
        }
        fields.join(":")
    }

    fn add_offender(&mut self, square: Square) -> Result<(), FenError> {
        if !self.rules().huffing() {
            return Err(FenError::NoHuffing);
        }
        if self.piece_at(square).is_none_or(|piece| piece.side == self.side_to_move()) {
            return Err(FenError::NotAnOffender(square));
        }
        self.mark_offender(square);
        Ok(())
    }
}

/// Reads lists such as `K29,21-24` or `Ka1,c3`.
struct ListReader {
    board: BoardSize,
    /// How this FEN would write the file k. On 12×12, `k11` is a square and `K11` is a haji on
    /// number 11, unless the other squares show that names are being written in capitals.
    file_k: char,
}

impl ListReader {
    fn new(board: BoardSize, fields: &[(char, &str)]) -> Self {
        let capital_file = |c| c != 'K' && ('A'..='L').contains(&c);
        let in_capitals = fields.iter().any(|(_, list)| list.contains(capital_file));
        Self { board, file_k: if in_capitals { 'K' } else { 'k' } }
    }

    fn read(&self, list: &str) -> Result<Vec<(Square, Kind)>, SquareError> {
        let list = list.replace(['–', '—'], "-");
        let mut pieces = Vec::new();
        for item in list.split([',', ';']) {
            let item: String = item.split_whitespace().collect();
            if item.is_empty() {
                continue;
            }
            let is_name = item.starts_with(self.file_k) && Square::parse(&item, self.board).is_ok();
            let (kind, squares) = match item.strip_prefix(['K', 'k']) {
                Some(squares) if !is_name => (Kind::Haji, squares),
                _ => (Kind::Buah, item.as_str()),
            };
            pieces.extend(self.range(squares)?.map(|square| (square, kind)));
        }
        Ok(pieces)
    }

    fn range(&self, text: &str) -> Result<impl Iterator<Item = Square>, SquareError> {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        let number = |text| Square::parse(text, self.board).map(|at| at.number(self.board));
        let numbers = number(first)?..=number(last)?;
        // A range of names could mean a row or a diagonal, so only numbers make ranges.
        if numbers.is_empty() || (first != last && text.contains(char::is_alphabetic)) {
            return Err(SquareError::Malformed(text.into()));
        }
        Ok(numbers.filter_map(|it| Square::from_number(it, self.board)))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fen(|square| square.to_string()))
    }
}
