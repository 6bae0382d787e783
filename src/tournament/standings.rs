//! Ranking and Swiss tie-breaks. Unplayed rounds follow article 16 of FIDE's 2026 tie-break rules.

use super::crosstable::{Crosstable, Entry, Tenths};

pub(crate) struct Standing<V> {
    pub entrant: usize,
    /// From 1. Entrants who are level on every value share it.
    pub rank: usize,
    pub values: V,
}

/// What a Swiss is ranked by, the most important first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Values {
    pub points: Tenths,
    pub board_points: usize,
    pub buchholz_cut: Tenths,
    pub buchholz: Tenths,
    /// In hundredths, because it multiplies tenths by tenths.
    pub sonneborn_berger: u64,
    pub wins: usize,
}

/// What one round adds to an entrant's tie-breaks.
pub(crate) struct Working {
    pub entry: Entry,
    pub points: Tenths,
    /// The opponent's score, after any adjustment for unplayed rounds.
    pub opposition: Tenths,
    /// Whether Buchholz cut 1 leaves it out.
    pub is_cut: bool,
}

impl Working {
    /// In hundredths.
    pub(crate) fn sonneborn_berger(&self) -> u64 {
        u64::from(self.opposition) * u64::from(self.points)
    }
}

/// Ranks entrants by their values: the greatest first, and then by start number.
pub(super) fn ranked<V: Ord>(values: impl IntoIterator<Item = V>) -> Vec<Standing<V>> {
    let standing = |(entrant, values)| Standing { entrant, rank: 1, values };
    let mut standings: Vec<_> = values.into_iter().enumerate().map(standing).collect();
    standings.sort_by(|a, b| b.values.cmp(&a.values));
    for place in 1..standings.len() {
        let above = &standings[place - 1];
        let is_level = above.values == standings[place].values;
        standings[place].rank = if is_level { above.rank } else { place + 1 };
    }
    standings
}

impl Crosstable {
    pub(crate) fn standings(&self) -> Vec<Standing<Values>> {
        ranked((0..self.entrants.len()).map(|entrant| self.values(entrant)))
    }

    /// Each round with the opponent's actual score. A walkover counts like a game.
    pub(super) fn plain_workings(&self, entrant: usize) -> Vec<Working> {
        self.workings_by(entrant, |entry| entry.opponent().map_or(0, |it| self.score(it)))
    }

    /// Each round as a Swiss counts it: adjusted for unplayed games, and with the worst one cut.
    pub(crate) fn workings(&self, entrant: usize) -> Vec<Working> {
        let mut workings = self.workings_by(entrant, |entry| self.opposition(entrant, entry));
        let over = workings.iter_mut().filter(|it| !matches!(it.entry, Entry::Pending { .. }));
        // A round that was skipped is cut before any that was played.
        if let Some(least) = over.min_by_key(|it| (!it.entry.is_voluntary(), it.opposition)) {
            least.is_cut = true;
        }
        workings
    }

    fn workings_by(&self, entrant: usize, opposition: impl Fn(Entry) -> Tenths) -> Vec<Working> {
        let working = |&entry: &Entry| {
            let points = self.scoring.points(entry);
            Working { entry, points, opposition: opposition(entry), is_cut: false }
        };
        self.entrants[entrant].rounds.iter().map(working).collect()
    }

    fn values(&self, entrant: usize) -> Values {
        let workings = self.workings(entrant);
        Values {
            points: self.score(entrant),
            board_points: self.entrants[entrant].board_points,
            buchholz_cut: workings.iter().filter(|it| !it.is_cut).map(|it| it.opposition).sum(),
            buchholz: workings.iter().map(|it| it.opposition).sum(),
            sonneborn_berger: workings.iter().map(Working::sonneborn_berger).sum(),
            wins: self.wins(entrant),
        }
    }

    /// The score of a round's opponent. An unplayed round has a dummy opponent with the entrant's
    /// own score, capped at the absent opponent's score or, for a bye, at a draw in every round.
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
            Entry::Pending { .. } => 0,
        }
    }

    /// A score as used in opponents' tie-breaks: byes after the entrant last turned up are draws.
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
