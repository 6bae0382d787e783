//! A Swiss event's ranking. Unplayed rounds count as in article 16 of FIDE's tie-break rules of 2026.

use std::cmp::Reverse;

use super::crosstable::{Crosstable, Entry, Tenths};

pub(crate) struct Standing {
    pub entrant: usize,
    /// From 1. Entrants who are level on every value share it.
    pub rank: usize,
    pub values: Values,
}

/// In the order in which they decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Values {
    pub points: Tenths,
    pub buchholz_cut: Tenths,
    pub buchholz: Tenths,
    /// In hundredths, being points times points.
    pub sonneborn_berger: u64,
    /// Rounds that earned as much as a win, played or not.
    pub wins: usize,
}

impl Crosstable {
    /// The best first, and then by start number.
    pub(crate) fn standings(&self) -> Vec<Standing> {
        let standing = |entrant| Standing { entrant, rank: 1, values: self.values(entrant) };
        let mut standings: Vec<_> = (0..self.entrants.len()).map(standing).collect();
        standings.sort_by_key(|it| Reverse(it.values));
        for place in 1..standings.len() {
            let above = &standings[place - 1];
            let is_level = above.values == standings[place].values;
            standings[place].rank = if is_level { above.rank } else { place + 1 };
        }
        standings
    }

    fn values(&self, entrant: usize) -> Values {
        let (rounds, scoring) = (&self.entrants[entrant].rounds, self.scoring);
        let opposition = |entry: &Entry| self.opposition(entrant, *entry);
        let buchholz = rounds.iter().map(opposition).sum();
        // A round that was skipped is cut before any that was played.
        let skipped = rounds.iter().filter(|it| it.is_voluntary()).map(opposition).min();
        let cut = skipped.or_else(|| rounds.iter().map(opposition).min()).unwrap_or(0);
        let earned = |it: &Entry| u64::from(opposition(it)) * u64::from(scoring.points(*it));
        Values {
            points: self.score(entrant),
            buchholz_cut: buchholz - cut,
            buchholz,
            sonneborn_berger: rounds.iter().map(earned).sum(),
            wins: rounds.iter().filter(|&&it| scoring.points(it) == scoring.win).count(),
        }
    }

    /// The score of a round's opponent. In an unplayed round that is a dummy with the entrant's own
    /// score, though no more than the absent opponent has or, for a bye, than draws would give.
    fn opposition(&self, entrant: usize, entry: Entry) -> Tenths {
        match entry {
            Entry::Game { opponent, .. } => self.adjusted_score(opponent),
            Entry::Forfeit { opponent, .. } => {
                self.score(entrant).min(self.adjusted_score(opponent))
            }
            Entry::Bye(_) => {
                let all_draws = self.entrants[entrant].rounds.iter().map(|_| self.scoring.draw);
                self.score(entrant).min(all_draws.sum())
            }
        }
    }

    /// A score as opponents count it: byes after the entrant last turned up count as draws.
    fn adjusted_score(&self, entrant: usize) -> Tenths {
        let rounds = &self.entrants[entrant].rounds;
        let left_after = rounds.iter().rposition(|it| !it.is_voluntary()).map_or(0, |at| at + 1);
        let (present, gone) = rounds.split_at(left_after);
        let adjusted = |&entry: &Entry| match entry {
            Entry::Bye(_) => self.scoring.draw,
            _ => self.scoring.points(entry),
        };
        self.scoring.total(present) + gone.iter().map(adjusted).sum::<Tenths>()
    }
}
