//! Follows a route hop by hop, to find what it takes or the first rule of movement it breaks.

use super::{Haji, Illegal, Kind, Piece, Position, Side, Square, turn::Squares};

impl Position {
    /// The pieces that a route jumps. Whether it is finished, or due, is not judged here.
    pub(super) fn trace(&self, route: &[Square]) -> Result<Squares, Illegal> {
        let &[from, ..] = route else { return Err(Illegal::NotHere) };
        let piece = self.piece_at(from).ok_or(Illegal::NoPiece(from))?;
        if piece.side != self.side_to_move() {
            return Err(Illegal::NotYours(from));
        }
        if route.len() == 1 {
            return Err(Illegal::NoDestination(from));
        }
        let mut tracer = Tracer { position: self, piece, from, taken: Squares::new() };
        for hop in route.windows(2) {
            match tracer.hop(hop[0], hop[1])? {
                Some(victim) => tracer.taken.push(victim),
                None if route.len() > 2 => return Err(Illegal::IdleHop(hop[1])),
                None => {}
            }
        }
        Ok(tracer.taken)
    }

    /// A piece that the traced route could still take from its last square.
    pub(super) fn next_victim(&self, route: &[Square]) -> Option<Square> {
        Square::all(self.rules().board).find_map(|landing| {
            let longer = [route, &[landing]].concat();
            self.trace(&longer).ok()?.pop()
        })
    }
}

struct Tracer<'a> {
    position: &'a Position,
    piece: Piece,
    from: Square,
    taken: Squares,
}

impl Tracer<'_> {
    /// The piece that one hop jumps, if any.
    fn hop(&self, at: Square, to: Square) -> Result<Option<Square>, Illegal> {
        let is_buah = self.piece.kind == Kind::Buah;
        if is_buah && at.rank() == self.position.far_rank(self.piece.side) {
            return Err(Illegal::Crowned(at));
        }
        let passed: Vec<_> = at.between(to).ok_or(Illegal::NotDiagonal(at, to))?.collect();
        if is_buah && (to.rank() > at.rank()) != (self.piece.side == Side::Cream) {
            return Err(Illegal::Backward);
        }
        if self.occupant(to).is_some() {
            return Err(Illegal::Occupied(to));
        }

        let mut victim = None;
        for &square in &passed {
            let Some(other) = self.occupant(square) else { continue };
            if other.side == self.piece.side || victim.is_some() || self.taken.contains(&square) {
                return Err(Illegal::Blocked(square));
            }
            victim = Some(square);
        }

        let flies = !is_buah && self.position.rules().haji != Haji::Short;
        if !flies && passed.len() > usize::from(victim.is_some()) {
            return Err(if is_buah { Illegal::BuahTooFar } else { Illegal::HajiTooFar });
        }
        Ok(victim)
    }

    fn occupant(&self, square: Square) -> Option<Piece> {
        self.position.piece_at(square).filter(|_| square != self.from)
    }
}
