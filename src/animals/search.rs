//! Plain alpha-beta to a fixed depth: for every opponent but Memerang at random and Sang Kancil
//! with its net.

use std::{cmp::Reverse, marker::PhantomData, ops::Range};

use rand::{Rng, RngExt, seq::SliceRandom};

use super::Thought;
use super::line::{Limits, Line, Stopped, WIN};
use super::oversights::{BlindSpots, Oversights, is_gift, narrow};
use super::transpositions::{self, Bound, Entry, Transpositions, shift_win};
use super::weights::{Score, Weights};
use crate::game::IDLE_LIMIT;
use crate::rules::Rules;
use crate::rules::bitboard::Grid;
use crate::rules::movegen::MoveStack;
use crate::rules::node::{Move, Node};

/// Scores beyond this are forced wins.
const DECIDED: Score = WIN - 1000;

/// How far and how well a search sees.
#[derive(Clone, Copy)]
pub(super) struct Skill {
    pub depth: u8,
    /// Whether it uses quiescence, iterative deepening and a transposition table.
    pub is_thorough: bool,
    /// The largest random bonus to a move's score.
    pub noise: Score,
    pub oversights: Oversights,
    /// Whether it refuses to give a piece away in one move, whatever the search says.
    pub is_careful: bool,
}

impl Skill {
    /// Overlooks nothing. Its noise is enough to vary games, and too little to lose them.
    pub(super) fn exact(depth: u8) -> Self {
        Self {
            depth,
            is_thorough: false,
            noise: 4,
            oversights: Oversights::default(),
            is_careful: false,
        }
    }

    pub(super) fn thorough(depth: u8) -> Self {
        Self { is_thorough: true, ..Self::exact(depth) }
    }
}

struct Candidate<G: Grid> {
    turn: Move<G>,
    /// The animal's root bonus plus noise, which is added to the search's score.
    bias: Score,
}

pub(super) struct Search<'a, G: Grid, T> {
    rules: Rules,
    limits: Limits<'a>,
    stack: MoveStack<G>,
    is_thorough: bool,
    blind_spots: Option<BlindSpots<G>>,
    table: Option<Transpositions>,
    /// Scores for ordering moves, by start and end square. Each cutoff raises its move's score.
    history: Vec<[u32; 128]>,
    weights: PhantomData<T>,
}

impl<'a, G: Grid, T: Weights> Search<'a, G, T> {
    pub(super) fn run(thought: Thought<'a>, skill: Skill, rng: &mut impl Rng) -> Option<Move<G>> {
        let Thought { game, budget, stop, report, .. } = thought;
        let position = game.position();
        let last_depth = skill.depth.min(budget.depth);
        let mut turns = position.moves::<G>();
        if turns.len() <= 1 {
            return turns.pop();
        }
        let mut search = Self {
            rules: position.rules(),
            limits: Limits::new(budget, stop),
            stack: MoveStack::new(),
            is_thorough: skill.is_thorough,
            blind_spots: BlindSpots::draw(skill.oversights, position.rules(), rng),
            table: skill.is_thorough.then(|| Transpositions::new(15)),
            history: vec![[0; 128]; 128],
            weights: PhantomData,
        };

        let root = position.node::<G>();
        let line = Line { ply: 0, idle: game.idle_turns() };
        if skill.is_careful {
            narrow(&mut turns, |turn| !is_gift(&root, turn, search.rules));
        }
        if let Some(blind_spots) = &mut search.blind_spots {
            narrow(&mut turns, |turn| !blind_spots.misses_sacrifice(&root, turn));
        }
        turns.shuffle(rng);
        turns.sort_by_key(|turn| Reverse(turn.removed().count()));
        let mut candidates = Vec::with_capacity(turns.len());
        for turn in turns {
            let root_bonus = T::root_bonus(&root.play(&turn), search.rules, &mut search.stack);
            candidates
                .push(Candidate { turn, bias: root_bonus + rng.random_range(0..=skill.noise) });
        }

        // Without a table, shallower passes would only decide ties.
        let first_depth = if skill.is_thorough { 1 } else { last_depth };
        for depth in first_depth.max(1)..=last_depth {
            let Ok(score) = search.search_root(&root, &mut candidates, depth, line) else { break };
            report(search.limits.finish(depth, score));
            if score.abs() >= WIN - Score::from(depth) || search.limits.check().is_err() {
                break;
            }
        }
        Some(candidates[0].turn)
    }

    /// Moves the best candidate to the front. Even when stopped, the front is the best so far.
    fn search_root(
        &mut self,
        root: &Node<G>,
        candidates: &mut [Candidate<G>],
        depth: u8,
        line: Line,
    ) -> Result<Score, Stopped> {
        let mut best = -WIN;
        let mut best_biased = -WIN;
        for index in 0..candidates.len() {
            let Candidate { turn, bias } = candidates[index];
            // Forced wins get no bias, which could make a slower win look better.
            let bias_at = |score: Score| if score.abs() > DECIDED { 0 } else { bias };
            let alpha = best_biased - bias_at(best_biased);
            let child = root.play(&turn);
            let line = line.then(root.is_idle(&turn));
            let score = -self.search(&child, depth - 1, -WIN..-alpha, line)?;
            if score > alpha {
                best = score;
                best_biased = score + bias_at(score);
                candidates[..=index].rotate_right(1);
            }
        }
        Ok(best)
    }

    fn search(
        &mut self,
        node: &Node<G>,
        depth: u8,
        window: Range<Score>,
        line: Line,
    ) -> Result<Score, Stopped> {
        if depth == 0 && line.idle < IDLE_LIMIT {
            return self.quiesce(node, window, line);
        }
        let key = transpositions::key(node, line, depth);
        let known = self.table.as_ref().and_then(|table| table.get(key));
        if let Some(entry) = known.filter(|entry| entry.depth >= depth) {
            let score = shift_win(entry.score, -Score::from(line.ply), DECIDED);
            if entry.bound.cuts_off(score, &window) {
                return Ok(score);
            }
        }

        let first = self.stack.len();
        node.generate(self.rules, &mut self.stack);
        let count = self.stack.len() - first;
        self.limits.count(count)?;
        if count == 0 || line.idle >= IDLE_LIMIT {
            self.stack.truncate(first);
            return Ok(if count == 0 { line.lost() } else { 0 });
        }

        if !self.sees_a_move(node, first) {
            return Ok(self.evaluate(node, line));
        }
        let hint = known.map(|entry| entry.best);
        self.stack[first..].sort_unstable_by_key(|turn| {
            let history = self.history[usize::from(turn.from)][usize::from(turn.to)];
            Reverse((hint == Some((turn.from, turn.to)), turn.due, turn.removed().count(), history))
        });
        let mut best = -WIN;
        let mut best_turn = self.stack[first];
        for index in first..self.stack.len() {
            let turn = self.stack[index];
            let child = node.play(&turn);
            let line = line.then(node.is_idle(&turn));
            let score =
                -self.search(&child, depth - 1, -window.end..-window.start.max(best), line)?;
            if score > best {
                best = score;
                best_turn = turn;
            }
            if best >= window.end {
                let count = &mut self.history[usize::from(turn.from)][usize::from(turn.to)];
                *count = count.saturating_add(u32::from(depth).pow(2));
                break;
            }
        }
        self.stack.truncate(first);

        if let Some(table) = &mut self.table {
            let bound = Bound::of(best, &window);
            let score = shift_win(best, Score::from(line.ply), DECIDED);
            table.put(key, Entry { score, best: (best_turn.from, best_turn.to), depth, bound });
        }
        Ok(best)
    }

    /// Drops the overlooked moves from the top of the stack, and says whether any is left.
    fn sees_a_move(&mut self, node: &Node<G>, first: usize) -> bool {
        if let Some(blind_spots) = &mut self.blind_spots {
            blind_spots.hide(node, &mut self.stack, first);
        }
        self.stack.len() > first
    }

    fn evaluate(&mut self, node: &Node<G>, line: Line) -> Score {
        T::evaluate(node, line.ply.is_multiple_of(2), self.rules, &mut self.stack)
    }

    /// Scores a leaf. A thorough search first plays out the huffs and captures that are pending.
    fn quiesce(
        &mut self,
        node: &Node<G>,
        window: Range<Score>,
        line: Line,
    ) -> Result<Score, Stopped> {
        let first = self.stack.len();
        // With many hajis there is always another capture, so this stops at about twice the depth.
        let may_extend = self.is_thorough && line.ply < 2 * (self.limits.finished_depth + 2);
        let captures = may_extend
            && node.generate_due_captures(self.rules, &mut self.stack)
            && self.sees_a_move(node, first);
        let count = self.stack.len() - first;
        self.limits.count(count)?;
        if node.own.is_empty() || node.enemy.is_empty() {
            return Ok(if node.own.is_empty() { line.lost() } else { -line.then(false).lost() });
        }

        let mut best = -WIN;
        if self.is_thorough {
            for offender in node.offenders.bits() {
                if best < window.end {
                    let window = window.start.max(best)..window.end;
                    best = best.max(self.quiesce(&node.huffed(offender), window, line)?);
                }
            }
        }
        if !captures {
            return Ok(best.max(self.evaluate(node, line)));
        }
        // At a huffing table too the capture is taken as forced, since missing it costs a piece.
        self.stack[first..].sort_unstable_by_key(|capture| Reverse(capture.taken.count()));
        for index in first..first + count {
            if best >= window.end {
                break;
            }
            let child = node.play(&self.stack[index]);
            let window = -window.end..-window.start.max(best);
            best = best.max(-self.quiesce(&child, window, line.then(false))?);
        }
        self.stack.truncate(first);
        Ok(best)
    }
}
