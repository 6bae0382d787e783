//! Principal variation search below the root.

use std::{cmp::Reverse, ops::Range, sync::atomic::AtomicBool};

use super::{net::Evaluator, table::Table};
use crate::animals::Budget;
use crate::animals::endgames::{Endgames, Value};
use crate::animals::line::{Limits, Line, Stopped, WIN};
use crate::animals::transpositions::{self, Bound, Entry, shift_win};
use crate::animals::weights::Score;
use crate::game::IDLE_LIMIT;
use crate::rules::Rules;
use crate::rules::bitboard::{Bitboard, Grid};
use crate::rules::movegen::MoveStack;
use crate::rules::node::{Move, Node};

/// The score of a win found in the endgame tables, less one for each ply of distance.
pub(super) const TABLE_WIN: Score = 50_000;
/// Scores beyond this are forced wins, whether found by search or in the endgame tables.
pub(super) const KNOWN: Score = TABLE_WIN - 1000;
const LAST_PLY: u8 = 200;
/// A node is pruned if a much shallower search beats beta by this much for each ply of depth.
const PROBCUT_MARGIN: Score = 10;
/// A history score is a moving average of how often a move was best, scaled to this.
const HISTORY_MAX: u16 = 1 << 14;

pub(super) struct Tree<'a, G: Grid> {
    pub limits: Limits<'a>,
    rules: Rules,
    endgames: Option<&'a Endgames>,
    evaluator: Evaluator<'a, G>,
    table: &'a mut Table,
    stack: MoveStack<G>,
    /// Scores for ordering moves, indexed by side and start square, then by end square.
    history: Vec<[u16; 128]>,
}

impl<'a, G: Grid> Tree<'a, G> {
    pub(super) fn new(
        rules: Rules,
        budget: Budget,
        stop: &'a AtomicBool,
        evaluator: Evaluator<'a, G>,
        endgames: Option<&'a Endgames>,
        table: &'a mut Table,
    ) -> Self {
        let stack = MoveStack::with_capacity(1024);
        let history = vec![[HISTORY_MAX / 2; 128]; 256];
        let limits = Limits::new(budget, stop);
        Self { limits, rules, endgames, evaluator, table, stack, history }
    }

    /// Scores a move for the side that made it. Any but the first gets a null-window search that
    /// is shallower by `reduction`, and a full search only if that beats alpha.
    #[inline]
    pub(super) fn search_child(
        &mut self,
        child: &Node<G>,
        depth: u8,
        reduction: u8,
        is_first: bool,
        Range { start: alpha, end: beta }: Range<Score>,
        line: Line,
    ) -> Result<Score, Stopped> {
        if !is_first && (reduction > 0 || beta > alpha + 1) {
            let score =
                -self.search(child, depth.saturating_sub(reduction), -alpha - 1..-alpha, line)?;
            if score <= alpha {
                return Ok(score);
            }
        }
        Ok(-self.search(child, depth, -beta..-alpha, line)?)
    }

    fn search(
        &mut self,
        node: &Node<G>,
        depth: u8,
        window: Range<Score>,
        line: Line,
    ) -> Result<Score, Stopped> {
        if line.idle >= IDLE_LIMIT || line.ply >= LAST_PLY {
            let has_a_move = node.count_turns(self.rules, &mut self.stack) > 0;
            return Ok(if has_a_move { 0 } else { line.lost() });
        } else if depth == 0 {
            return self.quiesce(node, window, line, 0);
        } else if let Some(score) = self.probe(node, line) {
            return Ok(score);
        }

        let key = transpositions::key(node, line, depth);
        let is_main_line = window.end > window.start + 1;
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|it| it.depth >= depth) {
            let score = shift_win(entry.score, -Score::from(line.ply), KNOWN);
            if entry.bound.cuts_off(score, &window) {
                return Ok(score);
            }
        }
        if !is_main_line && depth >= 3 && window.end.abs() < KNOWN {
            let margin = PROBCUT_MARGIN * Score::from(depth);
            let bar = window.end + margin;
            let score = self.search(node, depth * 2 / 5, bar - 1..bar, line)?;
            if score >= bar {
                return Ok(if score > KNOWN { score } else { score - margin });
            }
        }

        let first = self.stack.len();
        node.generate(self.rules, &mut self.stack);
        self.limits.count(self.stack.len() - first)?;
        if self.stack.len() == first {
            return Ok(line.lost());
        }
        let (score, at) =
            self.try_moves(node, first, known.map(|it| it.best), depth, window.clone(), line)?;
        let bound = Bound::of(score, &window);
        let best = self.stack[at];
        if bound != Bound::Upper && self.stack.len() > first + 1 {
            self.update_history(node, first..at);
        }
        self.stack.truncate(first);
        let stored = shift_win(score, Score::from(line.ply), KNOWN);
        self.table.put(key, Entry { score: stored, best: (best.from, best.to), depth, bound });
        Ok(score)
    }

    /// Searches the moves on the stack from `first` up. Returns the best score and its index.
    #[inline]
    fn try_moves(
        &mut self,
        node: &Node<G>,
        first: usize,
        hint: Option<(u8, u8)>,
        depth: u8,
        window: Range<Score>,
        line: Line,
    ) -> Result<(Score, usize), Stopped> {
        let end = self.stack.len();
        let is_main_line = window.end > window.start + 1;
        let hinted = self.stack[first..].iter().rposition(|it| hint == Some((it.from, it.to)));
        self.stack.swap(first, first + hinted.unwrap_or(0));
        // A forced move costs no depth.
        let next_depth = depth - u8::from(end > first + 1);
        let mut best = (-WIN, first);
        for (at, tried) in (first..end).zip(0_u32..) {
            // The table's move often causes a cutoff, so the rest are sorted only after it.
            if tried == u32::from(hinted.is_some()) {
                let history = &self.history[128 * node.side as usize..];
                self.stack[at..].sort_unstable_by_key(|it| {
                    let removed = it.removed();
                    let gain = if removed.is_empty() { 0 } else { removed.count() };
                    Reverse((it.due, gain, history[usize::from(it.from)][usize::from(it.to)]))
                });
            }
            let turn = self.stack[at];
            let child = node.play(&turn);
            let line = line.then(node.is_idle(&turn));
            let reduction = match (is_main_line, tried) {
                // A sacrifice looks bad until the very end, so it gets its full depth.
                _ if depth < 2 || !is_quiet(node, &turn) || child.may_capture(self.rules) => 0,
                (true, ..3) | (false, 0) => 0,
                (true, _) | (false, ..4) => 1,
                (false, _) => 2,
            };
            let rest = window.start.max(best.0)..window.end;
            let score = self.search_child(&child, next_depth, reduction, tried == 0, rest, line)?;
            if score > best.0 {
                best = (score, if score > window.start { at } else { first });
            }
            if score >= window.end {
                break;
            }
        }
        Ok(best)
    }

    /// Scores a leaf after playing out pending huffs and captures. `beyond` counts those so far.
    fn quiesce(
        &mut self,
        node: &Node<G>,
        window: Range<Score>,
        line: Line,
        beyond: u8,
    ) -> Result<Score, Stopped> {
        /// With many hajis there is always another capture, so the depth has to be capped.
        const MOST_BEYOND: u8 = 12;
        if node.own.is_empty() || node.enemy.is_empty() {
            return Ok(if node.own.is_empty() { line.lost() } else { -line.then(false).lost() });
        } else if let Some(score) = self.probe(node, line) {
            return Ok(score);
        }
        let first = self.stack.len();
        let may_go_on = beyond < MOST_BEYOND.min(self.limits.finished_depth + 4);
        let must_capture = may_go_on
            && node.may_capture(self.rules)
            && node.generate_due_captures(self.rules, &mut self.stack);
        self.limits.count(self.stack.len() - first)?;

        let mut best = -WIN;
        for offender in node.offenders.bits() {
            if best < window.end {
                let rest = window.start.max(best)..window.end;
                best = best.max(self.quiesce(&node.huffed(offender), rest, line, beyond + 1)?);
            }
        }
        if !must_capture {
            return Ok(best.max(self.evaluator.evaluate(node, self.rules)));
        }
        // At a huffing table too the capture is taken as forced, since missing it costs a piece.
        self.stack[first..].sort_unstable_by_key(|capture| Reverse(capture.taken.count()));
        for at in first..self.stack.len() {
            if best < window.end {
                let child = node.play(&self.stack[at]);
                let rest = -window.end..-window.start.max(best);
                best = best.max(-self.quiesce(&child, rest, line.then(false), beyond + 1)?);
            }
        }
        self.stack.truncate(first);
        Ok(best)
    }

    #[inline]
    fn probe(&self, node: &Node<G>, line: Line) -> Option<Score> {
        let win_in = |plies| TABLE_WIN - Score::from(line.ply) - Score::from(plies);
        Some(match self.endgames?.probe(node, line.idle)? {
            Value::Win(plies) => win_in(plies),
            Value::Draw => 0,
            Value::Loss(plies) => -win_in(plies),
        })
    }

    /// Raises the history of the best move, at `tried.end`, and lowers that of those in `tried`.
    fn update_history(&mut self, node: &Node<G>, tried: Range<usize>) {
        for (turn, at) in self.stack[tried.start..=tried.end].iter().zip(tried.start..) {
            let share = &mut self.history[128 * node.side as usize + usize::from(turn.from)]
                [usize::from(turn.to)];
            *share = *share - *share / 32 + if at == tried.end { HISTORY_MAX / 32 } else { 0 };
        }
    }
}

/// Whether a move neither removes a piece nor crowns one.
#[inline]
fn is_quiet<G: Grid>(node: &Node<G>, turn: &Move<G>) -> bool {
    let crowns =
        Bitboard::<G>::only(turn.to).meets(Bitboard::far_row(node.side)) && !node.is_idle(turn);
    turn.removed().is_empty() && !crowns
}
