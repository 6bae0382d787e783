//! The rules and the tips, each on a tiny position.

use strum::{Display, EnumIter, EnumString, IntoEnumIterator};

use super::Exercise;
use crate::game::Played;
use crate::rules::{BoardSize, Captures, Haji, Rules, Square};

/// The lessons, in the order of teaching. Button ids hold these names, so they must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumIter, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Lesson {
    Step,
    Capture,
    Huff,
    Chain,
    Most,
    Crown,
    Flying,
    Onward,
    Short,
    Win,
    Draw,
    Guard,
    Reach,
    Behind,
    Bait,
}

impl Lesson {
    /// The lessons that apply under these rules.
    pub(crate) fn all(rules: Rules) -> impl Iterator<Item = Self> {
        Self::iter().filter(move |lesson| match lesson {
            Self::Huff => rules.huffing(),
            Self::Most => rules.captures == Captures::Most,
            Self::Flying | Self::Reach => rules.haji != Haji::Short,
            Self::Onward => rules.haji == Haji::Onward,
            Self::Short => rules.haji == Haji::Short,
            _ => true,
        })
    }

    /// The lessons that a newcomer plays through. Those on winning and drawing are only shown.
    pub(crate) fn course(rules: Rules) -> impl Iterator<Item = Self> {
        Self::all(rules).filter(|lesson| !matches!(lesson, Self::Win | Self::Draw))
    }

    /// The lesson's position, always on 8×8, or `None` if it does not apply under these rules.
    pub(crate) fn exercise(self, rules: Rules) -> Option<Exercise> {
        let (fen, turns) = match Self::all(rules).find(|&it| it == self)? {
            Self::Step => ("W:Wc3:Bf8", "c3-d4"),
            Self::Capture => ("W:Wc3,g3:Bd4,h8", "c3xe5"),
            Self::Huff => ("W:Wc3,g1:Bd4,e5,h8:Od4", "huff d4 g1-f2"),
            Self::Chain => ("W:Wc1:Bd2,f4,f6,b8", "c1xe3xg5xe7"),
            Self::Most => ("W:We1:Bd2,f2,f4,b8", "e1xg3xe5"),
            Self::Crown => ("W:Wc7,g1:Bh6", "c7-d8"),
            Self::Flying => ("W:WKa1:Be5,b8", "a1xg7"),
            Self::Onward => ("W:WKa1:Bd4,e7,b8", "a1xf6xd8"),
            Self::Short => ("W:WKe5:Bd4,h8", "e5xc3"),
            Self::Win => ("W:Wf2,h2:Bh4", "h2-g3"),
            Self::Draw => ("W:WKc1,Ke1:BKh8", "c1-d2"),
            Self::Guard => ("W:Wc1,g3:Ba3,h8", "g3-f4"),
            Self::Reach => ("W:Wb2,d4,g1:BKh8", "b2-c3"),
            Self::Behind => ("W:WKb4:Bd4,f4,h4", "b4-c5"),
            Self::Bait => ("W:Wb2,e3,f2,f4:Bb6,f6,g7,h6", "f4-e5,f6xd4,e3xc5xa7"),
        };
        Exercise::read(Rules { board: BoardSize::Eight, ..rules }, fen, turns)
    }

    /// Whether a turn other than the solution's also shows what the lesson teaches.
    pub(crate) fn accepts(self, played: &Played) -> bool {
        let Played { before, turn } = played;
        let taken = turn.taken().len();
        let is_safe = || before.play(turn).is_ok_and(|it| it.capturers().is_empty());
        match self {
            Self::Step => true,
            Self::Capture | Self::Chain | Self::Flying | Self::Short => taken > 0,
            Self::Most | Self::Onward => taken > 1,
            Self::Huff => turn.huff().is_some() && is_safe(),
            Self::Crown => played.crowns(),
            Self::Guard => turn.from().is_some_and(|it| it.rank() > 0),
            Self::Reach => is_safe(),
            Self::Behind => turn.to().map(Square::rank) > turn.from().map(Square::rank),
            Self::Win | Self::Draw | Self::Bait => false,
        }
    }
}
