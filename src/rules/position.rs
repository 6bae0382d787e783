use std::{collections::HashMap, fmt};

use super::bitboard::{Bitboard, Grid, rectangle, with_grid};
use super::movegen::MoveStack;
use super::node::{Move, Node};
use super::turn::Squares;
use super::{Captures, Haji, Illegal, Kind, Piece, Rules, Side, Square, Turn};

/// The pieces, the side to move and the offenders, under one table's rules.
///
/// A position has no history: the 25-move draw belongs to [`Game`](crate::game::Game).
/// It displays as FEN.
///
/// ```
/// # use damhaji::rules::{Position, Rules};
/// let position = Position::from_fen(Rules::default(), "W:Wc3,g3:Bd4,h8")?;
/// assert_eq!(position.parse_turn("g3-h4").unwrap_err().to_string(), "c3 must capture d4");
/// let after = position.play(&position.legal_turns()[0])?;
/// assert_eq!(after.to_string(), "B:We5,g3:Bh8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    side: Side,
    cream: u128,
    red: u128,
    hajis: u128,
    offenders: u128,
}

impl Position {
    /// The position in which a game begins.
    pub fn start(rules: Rules) -> Self {
        let width = rules.board.width();
        let rows = rules.board.starting_rows();
        Self {
            cream: rectangle(width, (0, width), (0, rows)),
            red: rectangle(width, (0, width), (width - rows, width)),
            ..Self::bare(rules, Side::Cream)
        }
    }

    /// The rules of the table.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whose turn it is.
    pub fn side_to_move(&self) -> Side {
        self.side
    }

    /// What stands on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let mask = self.mask(square);
        let side = Side::BOTH.into_iter().find(|&side| self.side_mask(side) & mask != 0)?;
        Some(Piece { side, kind: if self.hajis & mask == 0 { Kind::Buah } else { Kind::Haji } })
    }

    /// The pieces that the side to move may huff.
    pub fn offenders(&self) -> Vec<Square> {
        self.squares(self.offenders)
    }

    /// Every legal turn, sorted by huff and then by route.
    pub fn legal_turns(&self) -> Vec<Turn> {
        let huffs = self.offenders().into_iter().map(Some);
        [None].into_iter().chain(huffs).flat_map(|huff| self.turns_with(huff)).collect()
    }

    /// The position after a turn.
    ///
    /// # Errors
    ///
    /// If the turn was made for another position and is not legal in this one.
    pub fn play(&self, turn: &Turn) -> Result<Self, Illegal> {
        with_grid!(self.rules.board, G => {
            let played = self.find_move::<G>(turn).ok_or(Illegal::NotHere)?;
            Ok(self.with_node(&self.node::<G>().play(&played)))
        })
    }

    /// Whether this is how a game under its rules begins.
    pub(crate) fn is_start(&self) -> bool {
        *self == Self::start(self.rules)
    }

    /// The same position with the board turned round and the colours swapped. Offenders are lost.
    pub(crate) fn turned(&self) -> Self {
        let width = self.rules.board.width();
        let turn = |mask: u128| mask.reverse_bits() >> (128 - width / 2 * (width + 1));
        let cream = turn(self.red);
        let red = turn(self.cream);
        let hajis = turn(self.hajis);
        Self { cream, red, hajis, ..self.passed() }
    }

    pub(crate) fn squares_of(&self, piece: Piece) -> Vec<Square> {
        let kind = if piece.kind == Kind::Haji { self.hajis } else { !self.hajis };
        self.squares(self.side_mask(piece.side) & kind)
    }

    pub(crate) fn count(&self, side: Side) -> u32 {
        self.side_mask(side).count_ones()
    }

    /// How many pieces both sides have.
    pub(crate) fn pieces(&self) -> u32 {
        (self.cream | self.red).count_ones()
    }

    /// The pieces that have a due capture.
    pub(crate) fn capturers(&self) -> Vec<Square> {
        with_grid!(self.rules.board, G => {
            let mut captures = MoveStack::<G>::new();
            self.node().generate_due_captures(self.rules, &mut captures);
            self.squares(captures.iter().fold(0, |pieces, capture| pieces | 1 << capture.from))
        })
    }

    /// How many legal turns there are, without the cost of their routes.
    pub(crate) fn count_turns(&self) -> u64 {
        self.perft(1)
    }

    /// The position between a huff and the move that follows it.
    pub(crate) fn huffed(&self, offender: Square) -> Self {
        let bit = offender.bit(self.rules.board);
        with_grid!(self.rules.board, G => self.with_node(&self.node::<G>().huffed(bit)))
    }

    /// On how many squares two positions of one board differ.
    pub(crate) fn differences(&self, other: &Self) -> u32 {
        ((self.cream ^ other.cream) | (self.red ^ other.red) | (self.hajis ^ other.hajis))
            .count_ones()
    }

    /// The same pieces with the other side to move, for asking what is threatened.
    pub(crate) fn passed(&self) -> Self {
        Self { side: !self.side, offenders: 0, ..*self }
    }

    /// The legal turns that begin with this huff, or with none, sorted by route.
    pub(crate) fn turns_with(&self, huff: Option<Square>) -> Vec<Turn> {
        let mut turns = with_grid!(self.rules.board, G => {
            let bit = huff.map_or(G::NOWHERE, |offender| offender.bit(G::BOARD));
            let mut moves = self.moves::<G>();
            moves.retain(|candidate| candidate.huff == bit);
            self.describe(&moves)
        });
        turns.sort_unstable_by(|a, b| a.route.cmp(&b.route));
        turns
    }

    pub(crate) fn node<G: Grid>(&self) -> Node<G> {
        debug_assert_eq!(G::BOARD, self.rules.board);
        Node {
            own: Bitboard::narrow(self.side_mask(self.side)),
            enemy: Bitboard::narrow(self.side_mask(!self.side)),
            hajis: Bitboard::narrow(self.hajis),
            offenders: Bitboard::narrow(self.offenders),
            side: self.side,
        }
    }

    pub(crate) fn moves<G: Grid>(&self) -> MoveStack<G> {
        let mut moves = MoveStack::new();
        self.node().generate(self.rules, &mut moves);
        moves
    }

    /// Gives generated moves their routes, walking each capturing piece once.
    pub(crate) fn describe<G: Grid>(&self, moves: &[Move<G>]) -> Vec<Turn> {
        let square = |bit| (bit != G::NOWHERE).then(|| Square::from_bit(bit, G::BOARD));
        let mut walked = HashMap::new();
        let describe = |played: &Move<G>| {
            let huff = square(played.huff);
            if played.taken.is_empty() {
                let route = [played.from, played.to].into_iter().filter_map(square).collect();
                return Turn { huff, route, taken: Squares::new() };
            }
            let routes = walked
                .entry((played.huff, played.from))
                .or_insert_with(|| self.routes(&self.node::<G>().huffed(played.huff), played.from));
            let route = routes[&(played.to, played.taken.widen())].clone();
            let taken = route
                .windows(2)
                .flat_map(|hop| hop[0].between(hop[1]).into_iter().flatten())
                .filter(|&passed| played.taken.widen() & self.mask(passed) != 0)
                .collect();
            Turn { huff, route, taken }
        };
        moves.iter().map(describe).collect()
    }

    /// One route for each end and set of victims. Under `onward`, a legal one if there is one.
    fn routes<G: Grid>(&self, node: &Node<G>, from: u8) -> HashMap<(u8, u128), Squares> {
        let mut routes = HashMap::new();
        node.walk_chains(from, self.rules.haji, |chain| {
            let key = (chain.route[chain.route.len() - 1], chain.taken.widen());
            if !chain.stops_short || !routes.contains_key(&key) {
                let route = chain.route.iter().map(|&bit| Square::from_bit(bit, G::BOARD));
                routes.insert(key, route.collect());
            }
        });
        routes
    }

    pub(crate) fn find_move<G: Grid>(&self, turn: &Turn) -> Option<Move<G>> {
        let mut squares = turn.route.iter().chain(&turn.taken).chain(&turn.huff);
        if squares.any(|&square| self.mask(square) == 0) {
            return None;
        }
        let bit = |square: Option<Square>| square.map_or(G::NOWHERE, |at| at.bit(G::BOARD));
        let taken = turn.taken.iter().fold(0, |mask, &square| mask | self.mask(square));
        let wanted = (bit(turn.huff), bit(turn.from()), bit(turn.to()), taken);
        self.moves::<G>()
            .into_iter()
            .find(|it| (it.huff, it.from, it.to, it.taken.widen()) == wanted)
    }

    fn with_node<G: Grid>(&self, node: &Node<G>) -> Self {
        let (cream, red) = match node.side {
            Side::Cream => (node.own, node.enemy),
            Side::Red => (node.enemy, node.own),
        };
        Self {
            rules: self.rules,
            side: node.side,
            cream: cream.widen(),
            red: red.widen(),
            hajis: node.hajis.widen(),
            offenders: node.offenders.widen(),
        }
    }

    /// The same position if `most` and `onward` did not narrow the choice of captures.
    pub(super) fn without_duties(&self) -> Self {
        let haji = if self.rules.haji == Haji::Onward { Haji::Flying } else { self.rules.haji };
        Self { rules: Rules { captures: Captures::Any, haji, ..self.rules }, ..*self }
    }

    pub(super) fn bare(rules: Rules, side: Side) -> Self {
        Self { rules, side, cream: 0, red: 0, hajis: 0, offenders: 0 }
    }

    pub(super) fn put(&mut self, square: Square, piece: Piece) {
        let mask = self.mask(square);
        match piece.side {
            Side::Cream => self.cream |= mask,
            Side::Red => self.red |= mask,
        }
        if piece.kind == Kind::Haji {
            self.hajis |= mask;
        }
    }

    pub(super) fn mark_offender(&mut self, square: Square) {
        self.offenders |= self.mask(square);
    }

    /// The row on which a side's buah is crowned.
    pub(crate) fn far_rank(&self, side: Side) -> u8 {
        if side == Side::Cream { self.rules.board.width() - 1 } else { 0 }
    }

    fn side_mask(&self, side: Side) -> u128 {
        match side {
            Side::Cream => self.cream,
            Side::Red => self.red,
        }
    }

    /// The square's bit, or nothing for a square of a larger board.
    fn mask(&self, square: Square) -> u128 {
        let board = self.rules.board;
        Square::new(square.file(), square.rank(), board).map_or(0, |square| 1 << square.bit(board))
    }

    fn squares(&self, mask: u128) -> Vec<Square> {
        let mut squares: Vec<_> =
            Square::all(self.rules.board).filter(|&square| mask & self.mask(square) != 0).collect();
        squares.sort_unstable();
        squares
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {self}", self.rules)
    }
}
