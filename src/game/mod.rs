//! A [`Game`]: its history, the 25-move draw and its outcome.

mod clocks;
mod draft;
mod outcome;
pub(crate) mod pdn;
mod rating;
mod time_control;
mod toss;

pub(crate) use self::clocks::Clocks;
pub(crate) use self::draft::Draft;
pub use self::outcome::{DrawBy, Outcome, WinBy};
pub(crate) use self::rating::{LEAD_PERIOD, Rating};
pub(crate) use self::time_control::{TimeControl, time_span};
pub(crate) use self::toss::{Hand, Toss};
use crate::rules::{Illegal, Kind, Position, Side, Turn};

/// The game is drawn after this many idle turns in a row: 25 by each side.
pub(crate) const IDLE_LIMIT: u8 = 50;
/// A position with more legal turns than this was composed for its captures.
const ORDINARY_TURNS: u64 = 500;
/// The most legal turns that such positions may have in all, in a game that the bot keeps.
pub(crate) const MOST_RICHNESS: u64 = 20_000;

/// A start position and the turns played from it.
///
/// ```
/// # use damhaji::{game::Game, rules::{Position, Rules, Side}};
/// let mut game = Game::new(Position::from_fen(Rules::default(), "W:Wc3:Bd4")?);
/// game.play(game.position().parse_turn("c3xe5")?)?;
/// assert_eq!(game.outcome().and_then(|it| it.winner()), Some(Side::Cream));
/// game.undo();
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    position: Position,
    history: Vec<Played>,
    outcome: Option<Outcome>,
    has_idle_limit: bool,
    /// How many legal turns the latest position to be reached has.
    turns_offered: u64,
    /// Their sum, over the positions that had more than [`ORDINARY_TURNS`].
    richness: u64,
}

/// A turn with the position in which it was played.
#[derive(Clone, Debug)]
pub(crate) struct Played {
    pub before: Position,
    pub turn: Turn,
}

impl Played {
    pub(crate) fn side(&self) -> Side {
        self.before.side_to_move()
    }

    pub(crate) fn moved(&self) -> Option<Kind> {
        Some(self.before.piece_at(self.turn.from()?)?.kind)
    }

    pub(crate) fn crowns(&self) -> bool {
        let far_rank = self.before.far_rank(self.side());
        self.moved() == Some(Kind::Buah) && self.turn.to().is_some_and(|to| to.rank() == far_rank)
    }

    /// Whether the turn captures, huffs or crowns.
    pub(crate) fn is_eventful(&self) -> bool {
        self.turn.removes() > 0 || self.crowns()
    }

    /// Whether it counts towards the 25-move draw.
    pub(crate) fn is_idle(&self) -> bool {
        self.moved() == Some(Kind::Haji) && self.turn.removes() == 0
    }
}

impl Game {
    /// A game from any position. It is over at once if that position is already decided.
    pub fn new(start: Position) -> Self {
        let mut game = Self {
            position: start,
            history: Vec::new(),
            outcome: None,
            has_idle_limit: true,
            turns_offered: 0,
            richness: 0,
        };
        game.judge_new_position();
        game
    }

    /// The position from which the game began.
    pub fn start(&self) -> &Position {
        self.history.first().map_or(&self.position, |played| &played.before)
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The turns so far, oldest first.
    pub fn turns(&self) -> impl ExactSizeIterator<Item = &Turn> {
        self.history.iter().map(|played| &played.turn)
    }

    /// How the game ended, or `None` while it is on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Plays a turn for the side to move.
    ///
    /// # Errors
    ///
    /// If the game is over, or the turn is not legal in this position.
    pub fn play(&mut self, turn: Turn) -> Result<(), Illegal> {
        if self.outcome.is_some() {
            return Err(Illegal::GameOver);
        }
        let before = self.position;
        self.position = before.play(&turn)?;
        // Thousands of games are in memory at once, so the history has no spare capacity.
        self.history.reserve_exact(1);
        self.history.push(Played { before, turn });
        self.judge_new_position();
        Ok(())
    }

    /// Takes back the last turn, and with it any outcome.
    pub fn undo(&mut self) -> Option<Turn> {
        let Played { before, turn } = self.history.pop()?;
        self.position = before;
        self.outcome = None;
        self.turns_offered = before.count_turns();
        Some(turn)
    }

    /// Ends the game for a reason that is not on the board. An earlier outcome stands.
    pub(crate) fn end(&mut self, outcome: Outcome) {
        self.outcome.get_or_insert(outcome);
    }

    /// Clears an outcome, such as a resignation, that does not follow from the position.
    pub(crate) fn reopen(&mut self) {
        self.outcome = self.outcome_on_board();
    }

    /// Lifts the 25-move draw, which is a house rule, for a game that was played elsewhere.
    pub(crate) fn waive_idle_draw(&mut self) {
        self.has_idle_limit = false;
        self.outcome.take_if(|it| *it == Outcome::Draw(DrawBy::IdleMoves));
    }

    /// The game as it was after this many turns.
    pub(crate) fn rewound(&self, turns: usize) -> Self {
        let mut game = self.clone();
        while game.history.len() > turns {
            game.undo();
        }
        game
    }

    /// The move number and the side of a ply. Plies count from 0 and moves from 1.
    pub(crate) fn move_number(&self, ply: usize) -> (usize, Side) {
        let from_cream = ply + self.start().side_to_move() as usize;
        (from_cream / 2 + 1, Side::BOTH[from_cream % 2])
    }

    /// Every position from the start to the current one.
    pub(crate) fn positions(&self) -> impl DoubleEndedIterator<Item = &Position> {
        self.history.iter().map(|played| &played.before).chain([&self.position])
    }

    pub(crate) fn history(&self) -> &[Played] {
        &self.history
    }

    /// Each side's last turn, the latest last.
    pub(crate) fn recent(&self) -> &[Played] {
        &self.history[self.history.len().saturating_sub(2)..]
    }

    /// How many of the latest turns count towards the 25-move draw.
    pub(crate) fn idle_turns(&self) -> u8 {
        let idle = self.history.iter().rev().take_while(|it| self.has_idle_limit && it.is_idle());
        idle.fold(0, |count, _| count + 1)
    }

    /// How many legal turns there are now.
    pub(crate) fn turns_offered(&self) -> u64 {
        self.turns_offered
    }

    /// Whether its positions have offered so many captures that it is slow to show and to replay.
    pub(crate) fn is_too_rich(&self) -> bool {
        self.richness > MOST_RICHNESS
    }

    fn judge_new_position(&mut self) {
        self.turns_offered = self.position.count_turns();
        if self.turns_offered > ORDINARY_TURNS {
            self.richness += self.turns_offered;
        }
        self.outcome = self.outcome_on_board();
    }

    fn outcome_on_board(&self) -> Option<Outcome> {
        let mover = self.position.side_to_move();
        if let Some(loser) = [mover, !mover].into_iter().find(|&it| self.position.count(it) == 0) {
            Some(Outcome::Win(!loser, WinBy::NoPieces))
        } else if self.turns_offered == 0 {
            Some(Outcome::Win(!mover, WinBy::NoMoves))
        } else {
            (self.idle_turns() >= IDLE_LIMIT).then_some(Outcome::Draw(DrawBy::IdleMoves))
        }
    }
}
