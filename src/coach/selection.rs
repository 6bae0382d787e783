//! Chooses a person's next puzzle.

use rand::{Rng, seq::IteratorRandom};

use super::{Difficulty, Puzzle, Theme};
use crate::rules::{Haji, Rules};

/// A puzzle is chosen from those whose rating is within this of the nearest one's distance.
const SPREAD: f64 = 75.0;

pub(crate) struct Wanted {
    pub theme: Option<Theme>,
    pub difficulty: Option<Difficulty>,
    pub rules: Rules,
    pub rating: f64,
    /// The puzzle that they have open. If it fits and is untried, it cannot be skipped.
    pub open: Option<u32>,
}

impl Wanted {
    /// On the wanted board, untried puzzles come first, then those with the nearest rules, then the nearest ratings.
    pub(crate) fn choose(
        &self,
        is_tried: impl Fn(&Puzzle) -> bool,
        rating_of: impl Fn(&Puzzle) -> f64,
        rng: &mut impl Rng,
    ) -> Option<&'static Puzzle> {
        let rank = |it: &Puzzle| {
            let gap = self.difficulty.map(|wanted| (it.difficulty as u8).abs_diff(wanted as u8));
            let is_open = self.open == Some(it.number) && !is_tried(it);
            (
                gap,
                it.rules.board != self.rules.board,
                is_tried(it),
                differences(it.rules, self.rules),
                !is_open,
            )
        };
        let of_the_theme =
            || Puzzle::all().iter().filter(|it| self.theme.is_none_or(|theme| theme == it.theme));
        let best = of_the_theme().map(rank).min()?;
        let fitting = || of_the_theme().filter(|it| rank(it) == best);

        let distance = |it: &Puzzle| (rating_of(it) - self.rating).abs();
        let nearest = fitting().map(distance).min_by(f64::total_cmp)?;
        fitting().filter(|it| distance(it) <= nearest + SPREAD).choose(rng)
    }
}

/// In the order of how much each matters. No puzzle has huffing, so that is not compared.
fn differences(one: Rules, other: Rules) -> [bool; 3] {
    [
        (one.haji == Haji::Short) != (other.haji == Haji::Short),
        one.captures != other.captures,
        one.haji != other.haji,
    ]
}
