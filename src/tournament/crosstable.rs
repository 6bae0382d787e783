//! Who met whom in each round, and how it went.

use std::cmp::Ordering;

use crate::rules::Side;

/// Points are counted in tenths, so that other programs' half points stay exact.
pub(crate) type Tenths = u32;

pub(crate) const MOST_ENTRANTS: usize = 512;

#[derive(Clone, Debug)]
pub(crate) struct Crosstable {
    /// In the order of their start numbers. Elsewhere an entrant is an index into this.
    pub entrants: Vec<Scorecard>,
    pub scoring: Scoring,
    /// The colour of the top seed in the first round.
    pub first_colour: Side,
    pub planned_rounds: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Scorecard {
    pub number: u16,
    pub name: String,
    /// One entry for each round that has been paired. All scorecards have the same number.
    pub rounds: Vec<Entry>,
    pub sits_out_next: bool,
    /// A team's points from its boards, two for a win. A player has none.
    pub board_points: usize,
}

/// One entrant's round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    /// `result` is `Greater` for a win.
    Game {
        opponent: usize,
        side: Side,
        result: Ordering,
    },
    Forfeit {
        opponent: usize,
        won: bool,
    },
    Bye(Bye),
    /// The game has no result yet, and counts for nothing.
    Pending {
        opponent: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bye {
    /// Given by the pairing, because the number of players was odd.
    Allotted,
    /// Granted by the organiser, with the points of a win.
    Full,
    /// Asked for, with the points of a draw.
    Half,
    /// Not there: not yet entered, excused or withdrawn.
    Zero,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scoring {
    pub win: Tenths,
    pub draw: Tenths,
    pub loss: Tenths,
    pub absence: Tenths,
    pub allotted_bye: Tenths,
}

impl Scoring {
    pub(crate) const fn with_win(win: Tenths) -> Self {
        Self { win, draw: win / 2, loss: 0, absence: 0, allotted_bye: win }
    }

    pub(crate) fn points(self, entry: Entry) -> Tenths {
        match entry {
            Entry::Game { result: Ordering::Greater, .. }
            | Entry::Forfeit { won: true, .. }
            | Entry::Bye(Bye::Full) => self.win,
            Entry::Game { result: Ordering::Equal, .. } | Entry::Bye(Bye::Half) => self.draw,
            Entry::Game { result: Ordering::Less, .. } => self.loss,
            Entry::Forfeit { won: false, .. } | Entry::Bye(Bye::Zero) => self.absence,
            Entry::Bye(Bye::Allotted) => self.allotted_bye,
            Entry::Pending { .. } => 0,
        }
    }

    pub(crate) fn total(self, entries: &[Entry]) -> Tenths {
        entries.iter().map(|&entry| self.points(entry)).sum()
    }
}

impl Entry {
    pub(crate) fn opponent(self) -> Option<usize> {
        match self {
            Self::Game { opponent, .. }
            | Self::Forfeit { opponent, .. }
            | Self::Pending { opponent } => Some(opponent),
            Self::Bye(_) => None,
        }
    }

    /// Whether the entrant missed the round by choice or by absence.
    pub(crate) fn is_voluntary(self) -> bool {
        matches!(self, Self::Forfeit { won: false, .. } | Self::Bye(Bye::Half | Bye::Zero))
    }
}

impl Crosstable {
    /// With 2-1-0 scoring, cream for the top seed and no set number of rounds.
    pub(super) fn new(entrants: Vec<Scorecard>) -> Self {
        let scoring = Scoring::with_win(20);
        Self { entrants, scoring, first_colour: Side::Cream, planned_rounds: None }
    }

    pub(crate) fn rounds_played(&self) -> usize {
        self.entrants.first().map_or(0, |entrant| entrant.rounds.len())
    }

    pub(crate) fn score(&self, entrant: usize) -> Tenths {
        self.scoring.total(&self.entrants[entrant].rounds)
    }

    /// Rounds that earned as much as a win, played or not.
    pub(super) fn wins(&self, entrant: usize) -> usize {
        let rounds = self.entrants[entrant].rounds.iter();
        rounds.filter(|&&it| self.scoring.points(it) == self.scoring.win).count()
    }
}
