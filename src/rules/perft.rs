use super::bitboard::{Grid, with_grid};
use super::movegen::MoveStack;
use super::node::Node;
use super::{Position, Rules};

impl Position {
    /// Counts the lines of play that are exactly `depth` turns long, the 25-move draw aside.
    ///
    /// ```
    /// # use damhaji::rules::{Position, Rules};
    /// assert_eq!(Position::start(Rules::default()).perft(3), 302);
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        if depth == 0 {
            return 1;
        }
        with_grid!(self.rules().board, G => {
            count_leaves(&self.node::<G>(), self.rules(), depth, &mut MoveStack::new())
        })
    }
}

fn count_leaves<G: Grid>(node: &Node<G>, rules: Rules, depth: u8, stack: &mut MoveStack<G>) -> u64 {
    if depth == 1 {
        return node.count_turns(rules, stack) as u64;
    }
    let first = stack.len();
    let mut leaves = 0;
    node.generate(rules, stack);
    for index in first..stack.len() {
        let child = node.play(&stack[index]);
        // Most of the time goes here, so the last ply is counted without a call.
        leaves += if depth == 2 {
            child.count_turns(rules, stack) as u64
        } else {
            count_leaves(&child, rules, depth - 1, stack)
        };
    }
    stack.truncate(first);
    leaves
}
