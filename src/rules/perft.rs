use super::{
    Position, Rules,
    bitboard::{Grid, with_grid},
    movegen::MoveStack,
    node::Node,
};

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
    let first = stack.len();
    node.generate(rules, stack);
    let moves = first..stack.len();
    let leaves = if depth == 1 {
        moves.len() as u64
    } else {
        moves.map(|index| count_leaves(&node.play(&stack[index]), rules, depth - 1, stack)).sum()
    };
    stack.truncate(first);
    leaves
}
