//! Why there is no hint, review, replay or puzzle.

use super::Refusal;
use crate::{
    coach::Puzzle,
    wording::{Language, say},
};

#[derive(Clone, Copy)]
pub(in crate::chat) enum CoachRefusal {
    NoHints,
    StillOn,
    NoGames,
    NoMoves,
    OneReviewAtATime,
    ManyReviews,
    NoSuchPuzzle,
}

impl From<CoachRefusal> for Refusal {
    fn from(refusal: CoachRefusal) -> Self {
        Self::Coach(refusal)
    }
}

impl CoachRefusal {
    pub(super) fn explain(self, language: Language) -> String {
        match self {
            Self::NoHints => say!(language, "refuse-no-hints"),
            Self::StillOn => say!(language, "refuse-still-on"),
            Self::NoGames => say!(language, "refuse-no-games"),
            Self::NoMoves => say!(language, "refuse-no-moves"),
            Self::OneReviewAtATime => say!(language, "refuse-one-review"),
            Self::ManyReviews => say!(language, "refuse-many-reviews"),
            Self::NoSuchPuzzle => {
                say!(language, "refuse-no-such-puzzle", last = Puzzle::all().len())
            }
        }
    }
}
