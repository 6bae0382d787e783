//! What each searching animal values. Scores are in hundredths of a buah.

use crate::rules::bitboard::{Bitboard, Direction, Grid, rectangle};
use crate::rules::movegen::MoveStack;
use crate::rules::node::Node;
use crate::rules::{Haji, Rules, Side, Square};

pub(crate) type Score = i32;

const BUAH: Score = 100;

/// Converts a score of Sang Kancil's to a chance of winning, from 0 to 1. Its net is fitted so
/// that each buah of lead multiplies the odds by e.
#[expect(clippy::cast_precision_loss, reason = "scores are small")]
pub(crate) fn chance(score: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / BUAH as f32).exp())
}

pub(super) trait Weights {
    /// The position's worth to the side to move, which is the animal itself if `mine`.
    fn evaluate<G: Grid>(
        node: &Node<G>,
        mine: bool,
        rules: Rules,
        stack: &mut MoveStack<G>,
    ) -> Score;

    /// A bonus for the position right after the animal's move, added to the search's score.
    fn root_bonus<G: Grid>(_after: &Node<G>, _rules: Rules, _stack: &mut MoveStack<G>) -> Score {
        0
    }
}

/// Memerang, once it looks ahead at all, rushes forward and leaves its back row open.
pub(super) struct Playful;

impl Weights for Playful {
    fn evaluate<G: Grid>(node: &Node<G>, _: bool, rules: Rules, _: &mut MoveStack<G>) -> Score {
        let worth = |side: &Node<G>| material(side, rules) + 4 * advance(side);
        worth(node) - worth(&node.passed()) + chase(node, rules)
    }
}

/// Enggang values each of its own pieces above two of the opponent's.
pub(super) struct Cautious;

impl Weights for Cautious {
    fn evaluate<G: Grid>(node: &Node<G>, mine: bool, rules: Rules, _: &mut MoveStack<G>) -> Score {
        let me = if mine { *node } else { node.passed() };
        let worth = 3 * BUAH * Score::from(me.own.count()) + material(&me, rules) + advance(&me)
            - material(&me.passed(), rules);
        if mine { worth } else { -worth }
    }
}

/// Enggang at a level also closes in with short hajis, or it would seldom finish a won game.
pub(super) struct Persistent;

impl Weights for Persistent {
    fn evaluate<G: Grid>(
        node: &Node<G>,
        mine: bool,
        rules: Rules,
        stack: &mut MoveStack<G>,
    ) -> Score {
        Cautious::evaluate(node, mine, rules, stack) + 4 * chase(node, rules)
    }
}

/// Harimau adds a bonus for threatening to take two pieces in one move.
pub(super) struct Pouncing;

impl Pouncing {
    const POUNCE: Score = 40;

    fn pounce<G: Grid>(node: &Node<G>, rules: Rules, stack: &mut MoveStack<G>) -> Score {
        let first = stack.len();
        node.generate_due_captures(rules, stack);
        let takes_two = stack.drain(first..).any(|capture| capture.taken.count() >= 2);
        if takes_two { Self::POUNCE } else { 0 }
    }
}

impl Weights for Pouncing {
    fn evaluate<G: Grid>(
        node: &Node<G>,
        mine: bool,
        rules: Rules,
        stack: &mut MoveStack<G>,
    ) -> Score {
        let worth = |side: &Node<G>| material(side, rules) + advance(side) + home_guard(side);
        let pounce = if mine { Self::pounce(node, rules, stack) } else { 0 };
        let huff = if node.offenders.is_empty() { 0 } else { BUAH };
        worth(node) - worth(&node.passed()) + pounce + huff + chase(node, rules)
    }

    fn root_bonus<G: Grid>(after: &Node<G>, rules: Rules, stack: &mut MoveStack<G>) -> Score {
        Self::pounce(&after.passed(), rules, stack)
    }
}

/// Sang Kancil at quick effort values structure, and a lead more as the board empties.
pub(super) struct Cunning;

impl Weights for Cunning {
    fn evaluate<G: Grid>(node: &Node<G>, _: bool, rules: Rules, _: &mut MoveStack<G>) -> Score {
        let other = node.passed();
        let lead = material(node, rules) - material(&other, rules);
        let at_start = 2 * Score::from(G::BOARD.pieces_per_side());
        let gone = at_start - Score::from((node.own | node.enemy).count());
        // Each exchange adds 16 to a lead of one piece on any board, and twice that at most.
        let simplification = lead.clamp(-2 * BUAH, 2 * BUAH) * gone * 8 / BUAH;
        lead + simplification + structure(node) - structure(&other) + chase(node, rules)
    }
}

fn material<G: Grid>(node: &Node<G>, rules: Rules) -> Score {
    let crown = if rules.haji == Haji::Short { 40 } else { 180 };
    BUAH * Score::from(node.own.count()) + crown * Score::from((node.own & node.hajis).count())
}

/// Rewards each buah for the rows that it has advanced, so that quiet games make progress.
fn advance<G: Grid>(node: &Node<G>) -> Score {
    // The ranks are summed a binary digit at a time.
    let digits = const {
        let mut digits = [0; 4];
        let mut rank = 0;
        while rank < 4 * G::WIDTH {
            let row = rank / 4;
            let digit = rank % 4;
            if row >> digit & 1 == 1 {
                digits[digit as usize] |= rectangle(G::WIDTH, (0, G::WIDTH), (row, row + 1));
            }
            rank += 1;
        }
        digits
    };
    let buah = node.own & !node.hajis;
    let ranks: Score =
        (0..4).map(|at| Score::from((buah & Bitboard::narrow(digits[at])).count()) << at).sum();
    if node.side == Side::Cream {
        ranks
    } else {
        Score::from(G::WIDTH - 1) * Score::from(buah.count()) - ranks
    }
}

/// Rewards buah on the back row, while the enemy has any left to crown.
fn home_guard<G: Grid>(node: &Node<G>) -> Score {
    let guards = node.own & !node.hajis & Bitboard::far_row(!node.side);
    if node.enemy.meets(!node.hajis) { 10 * Score::from(guards.count()) } else { 0 }
}

fn structure<G: Grid>(node: &Node<G>) -> Score {
    let centre = const { rectangle(G::WIDTH, (2, G::WIDTH - 2), (2, G::WIDTH - 2)) };
    let mut score = advance(node) + home_guard(node);
    score += 4 * Score::from((node.own & Bitboard::narrow(centre)).count());
    let buah = node.own & !node.hajis;
    for direction in Direction::forward(node.side) {
        let ahead = buah.step(direction);
        let free = ahead & node.empty();
        let backed = ahead & node.own;
        score += 2 * Score::from(free.count()) + 2 * Score::from(backed.count());
    }
    score
}

/// Rewards the side with more pieces for moving its hajis towards the enemy. Short hajis are so
/// slow that the capture is usually beyond the search's depth.
#[inline]
pub(super) fn chase<G: Grid>(node: &Node<G>, rules: Rules) -> Score {
    if rules.haji != Haji::Short || node.hajis.is_empty() {
        return 0;
    }
    let lead = Score::from(node.own.count()) - Score::from(node.enemy.count());
    let (hunters, prey) = if lead > 0 { (node.own, node.enemy) } else { (node.enemy, node.own) };
    let square = |bit| Square::from_bit(bit, G::BOARD);
    let steps = |a: Square, b: Square| a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank()));
    let nearness = |hunter| {
        let nearest = prey.bits().map(|quarry| steps(square(hunter), square(quarry))).min();
        Score::from(G::WIDTH - nearest.unwrap_or(0))
    };
    3 * lead.signum() * (hunters & node.hajis).bits().map(nearness).sum::<Score>()
}
