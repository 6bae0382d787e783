//! Finds the one legal turn that a player means, or the best reason why there is none.

use super::notation::{Attempt, Written};
use super::turn::Squares;
use super::{Captures, Illegal, Position, Square, Turn, TurnError};

impl Position {
    /// Reads a turn such as `c3-d4`, `C3 E5 G7`, `22x15` or `huff d4 c3d4`.
    ///
    /// Any full route of a legal move is taken as written. Otherwise the start and the end are
    /// enough where only one move fits.
    ///
    /// # Errors
    ///
    /// If the text is no turn, breaks a rule, or fits several captures.
    pub fn parse_turn(&self, text: &str) -> Result<Turn, TurnError> {
        self.resolve(&Written::read(text)?.on(self.rules().board)?)
    }

    /// Reads a turn exactly as `Display` writes it, which is faster than [`Position::parse_turn`].
    pub(crate) fn recall_turn(&self, text: &str) -> Result<Turn, TurnError> {
        let huffed = text.strip_prefix("huff ");
        let board = self.rules().board;
        let names = huffed.unwrap_or(text).split([' ', '-', 'x']);
        let mut squares = names.map(|it| Square::parse(it, board));
        let huff = huffed.and_then(|_| squares.next()).transpose()?;
        self.resolve(&Attempt { huff, squares: squares.collect::<Result<_, _>>()? })
    }

    pub(crate) fn resolve(&self, attempt: &Attempt) -> Result<Turn, TurnError> {
        let Attempt { huff, squares } = attempt;
        let mover = match *huff {
            None => *self,
            Some(_) if !self.rules().huffing() => return Err(Illegal::NoHuffing.into()),
            Some(offender) if self.offenders().contains(&offender) => self.huffed(offender),
            Some(square) => return Err(Illegal::NotAnOffender(square).into()),
        };
        if let Some(offender) = *huff {
            if mover.count(!self.side_to_move()) == 0 {
                return Ok(Turn { huff: *huff, route: Squares::new(), taken: Squares::new() });
            }
            if squares.is_empty() {
                return Err(Illegal::MoveMustFollow(offender).into());
            }
        }

        let route = Squares::from_slice(squares);
        let traced = mover.trace(squares).map(|taken| Turn { huff: *huff, route, taken });
        if let Ok(turn) = &traced
            && self.play(turn).is_ok()
        {
            return Ok(turn.clone());
        }

        let legal = self.turns_with(*huff);
        let mut fitting: Vec<_> =
            legal.iter().filter(|turn| abbreviates(squares, turn.route())).cloned().collect();
        match fitting.len() {
            0 if legal.is_empty() && self.count_turns() > 0 => Err(Illegal::MustHuff.into()),
            0 => Err(match traced {
                Ok(turn) => mover.unmet_duty(&turn, &legal),
                Err(broken) => mover.advise(broken, squares, &legal),
            }
            .into()),
            1 => Ok(fitting.remove(0)),
            _ => Err(TurnError::Ambiguous(fitting)),
        }
    }

    /// Why a move that the piece is able to make is still not allowed.
    fn unmet_duty(&self, turn: &Turn, legal: &[Turn]) -> Illegal {
        if !turn.taken.is_empty()
            && let (Some(at), Some(victim)) = (turn.to(), self.next_victim(&turn.route))
        {
            return Illegal::MustContinue(at, victim);
        }
        let likeness = |due: &&Turn| {
            let shared = due.taken.iter().zip(&turn.taken).take_while(|(a, b)| a == b).count();
            (due.from() == turn.from(), shared)
        };
        let Some(due) = legal.iter().rev().max_by_key(likeness) else { return Illegal::NotHere };
        match (due.from(), due.taken.first()) {
            (Some(piece), Some(&victim)) if turn.taken.is_empty() => {
                Illegal::MustCapture(piece, victim)
            }
            _ if self.rules().captures == Captures::Most => Illegal::MustTakeMost(due.clone()),
            _ => Illegal::MustLandOnward(due.clone()),
        }
    }

    /// Gives a more helpful error for an impossible route, by guessing which capture was meant.
    fn advise(&self, broken: Illegal, squares: &[Square], legal: &[Turn]) -> Illegal {
        for turn in self.without_duties().turns_with(None) {
            if abbreviates(squares, turn.route()) {
                return self.unmet_duty(&turn, legal);
            }
            let stop = (1..turn.taken.len()).find(|&hop| abbreviates(squares, &turn.route[..=hop]));
            if let Some(hop) = stop {
                return Illegal::MustContinue(turn.route[hop], turn.taken[hop]);
            }
        }
        // `c3xd4` names the victim where the landing square belongs.
        let Illegal::Occupied(victim) = broken else { return broken };
        let is_enemy = self.piece_at(victim).is_some_and(|it| it.side != self.side_to_move());
        let takes_it =
            |turn: &&Turn| turn.from() == Some(squares[0]) && turn.taken.contains(&victim);
        let meant = legal.iter().find(|turn| is_enemy && takes_it(turn));
        meant.map_or(broken, |turn| Illegal::LandsBehind(turn.clone()))
    }
}

/// Whether `squares` are a route's start and end, with some of its landings in order between.
fn abbreviates(squares: &[Square], route: &[Square]) -> bool {
    let ([from, via @ .., to], [start, landings @ .., end]) = (squares, route) else {
        return false;
    };
    let mut landings = landings.iter();
    (from, to) == (start, end) && via.iter().all(|square| landings.any(|at| at == square))
}
