//! Sang Kancil at full effort: a selective search, deepened until the budget is spent.

pub(super) mod analyst;
mod features;
mod net;
mod table;
#[cfg(feature = "training")]
pub(super) mod training;
mod tree;

use std::{cmp::Reverse, ops::Range};

use rand::{Rng, RngExt, seq::SliceRandom};

pub(super) use self::net::{Evaluator, Net};
use self::table::Table;
use self::tree::{KNOWN, TABLE_WIN, Tree};
use super::endgames::{Endgames, Value};
use super::line::{Line, Stopped, WIN};
use super::oversights::{is_gift, narrow};
use super::weights::Score;
use super::{Progress, Thought};
use crate::game::Game;
use crate::rules::bitboard::Grid;
use crate::rules::node::{Move, Node};

const DEEPEST: u8 = 64;
/// Less depth is enough in the endgame tables, where every candidate already keeps the result.
const DEEPEST_IN_THE_TABLES: u8 = 12;
/// For this many plies each move's score gets a random bonus of up to `NOISE`, so games differ.
const OPENING: usize = 10;
const NOISE: Score = 4;
/// Half the width of the first aspiration window, around the previous depth's score.
const ASPIRATION: Score = 12;

struct Candidate<G: Grid> {
    turn: Move<G>,
    noise: Score,
}

struct Root<'a, G: Grid> {
    tree: Tree<'a, G>,
    node: Node<G>,
    line: Line,
    /// The best move so far is always first, so the search can stop at any time.
    candidates: Vec<Candidate<G>>,
}

/// A careful search gives no piece away in one move, not even as a sacrifice.
pub(super) fn choose<G: Grid>(
    thought: Thought<'_>,
    evaluator: Evaluator<'_, G>,
    is_careful: bool,
    rng: &mut impl Rng,
) -> Option<Move<G>> {
    let Thought { game, budget, stop, report, mut endgames, .. } = thought;
    let mut turns = game.position().moves::<G>();
    let known = narrow_by_tables(game, &mut endgames, &mut turns);
    if is_careful {
        let position = game.position();
        narrow(&mut turns, |turn| !is_gift(&position.node(), turn, position.rules()));
    }
    if turns.len() <= 1 {
        return turns.pop();
    }
    turns.shuffle(rng);
    let most = if game.turns().len() < OPENING { NOISE } else { 0 };
    let candidates = turns
        .into_iter()
        .map(|turn| Candidate { turn, noise: rng.random_range(0..=most) })
        .collect();

    let mut table = Table::borrow(budget.most_nodes());
    let tree = Tree::new(game.position().rules(), budget, stop, evaluator, endgames, &mut table);
    Some(Root::new(tree, game, candidates).deepen(known, budget.depth, report).0)
}

/// If the endgame tables hold the position, keeps only the best `turns` and returns their score.
/// The winner hurries to the next capture or move of a buah, and the loser delays it. `endgames`
/// becomes `None`, since the tables would give the search one score for all the remaining turns.
fn narrow_by_tables<G: Grid>(
    game: &Game,
    endgames: &mut Option<&Endgames>,
    turns: &mut Vec<Move<G>>,
) -> Option<Score> {
    let node = game.position().node::<G>();
    let line = Line { ply: 0, idle: game.idle_turns() };
    let tables = endgames.take_if(|it| it.probe(&node, line.idle).is_some())?;
    let merit = |turn: &Move<G>| {
        let is_idle = node.is_idle(turn);
        let win_in = |plies| TABLE_WIN - if is_idle { Score::from(plies) } else { 0 };
        match tables.probe(&node.play(turn), line.then(is_idle).idle) {
            Some(Value::Loss(plies)) => win_in(plies),
            Some(Value::Win(plies)) => -win_in(plies),
            _ => 0,
        }
    };
    let best = turns.iter().map(merit).max();
    turns.retain(|turn| Some(merit(turn)) == best);
    best
}

impl<'a, G: Grid> Root<'a, G> {
    fn new(tree: Tree<'a, G>, game: &Game, mut candidates: Vec<Candidate<G>>) -> Self {
        candidates.sort_by_key(|it| Reverse(it.turn.removed().count()));
        let node = game.position().node();
        let line = Line { ply: 0, idle: game.idle_turns() };
        Self { tree, node, line, candidates }
    }

    /// The best move, and the score of the last depth that was finished.
    fn deepen(
        mut self,
        known: Option<Score>,
        deepest: u8,
        report: &mut dyn FnMut(Progress),
    ) -> (Move<G>, Score) {
        let deepest =
            deepest.clamp(1, if known.is_some() { DEEPEST_IN_THE_TABLES } else { DEEPEST });
        let mut score = 0;
        for depth in 1..=deepest {
            let Ok(found) = self.aspiration_search(depth, score) else { break };
            score = found;
            report(self.tree.limits.finish(depth, score));
            if score.abs() >= WIN - Score::from(depth) || self.tree.limits.check().is_err() {
                break;
            }
        }
        (self.candidates[0].turn, score)
    }

    /// Searches in a narrow window around `expected`, widening it until the score falls inside.
    fn aspiration_search(&mut self, depth: u8, expected: Score) -> Result<Score, Stopped> {
        let mut margins =
            [if depth < 4 || expected.abs() > KNOWN { 2 * WIN } else { ASPIRATION }; 2];
        loop {
            let window = (expected - margins[0]).max(-WIN)..(expected + margins[1]).min(WIN);
            match self.search_root(depth, window.clone())? {
                score if score <= window.start => margins[0] += 2 * (expected - score),
                score if score >= window.end => margins[1] += 2 * (score - expected),
                score => return Ok(score),
            }
        }
    }

    /// Moves the best candidate to the front, and returns its score with the noise included.
    fn search_root(&mut self, depth: u8, window: Range<Score>) -> Result<Score, Stopped> {
        let mut best = -WIN;
        for index in 0..self.candidates.len() {
            let Candidate { turn, noise } = self.candidates[index];
            let child = self.node.play(&turn);
            let line = self.line.then(self.node.is_idle(&turn));
            // Forced wins get no noise, which could make a slower win look better.
            let noise_at = |score: Score| if score.abs() > KNOWN { 0 } else { noise };
            let floor = window.start.max(best);
            let alpha = floor - noise_at(floor);
            let beta = window.end - noise_at(window.end);
            let score =
                self.tree.search_child(&child, depth - 1, 0, index == 0, alpha..beta, line)?;
            let score = score + noise_at(score);
            if score > floor {
                self.candidates[..=index].rotate_right(1);
            }
            best = best.max(score);
            if best >= window.end {
                break;
            }
        }
        Ok(best)
    }
}
