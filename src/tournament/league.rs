//! A league: its Berger tables and its ranking.

use super::{
    crosstable::{Crosstable, Tenths},
    standings::{Standing, Working, ranked},
};

/// In the order in which they decide.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Values {
    pub points: Tenths,
    pub wins: usize,
    /// Points against those who are level so far, then against those still level, and so on.
    pub mutual: Vec<Tenths>,
    /// In hundredths.
    pub sonneborn_berger: u64,
}

/// How many rounds it takes for everyone to meet once.
pub(super) fn cycle(entrants: usize) -> usize {
    entrants.next_multiple_of(2) - 1
}

/// A round, from 1, as cream and red. With an odd number, one entrant rests. A second cycle has
/// the colours reversed.
pub(super) fn berger(entrants: usize, round: usize, is_double: bool) -> Vec<[usize; 2]> {
    let last = cycle(entrants);
    let step = match (round - 1) % last {
        // Swapping the first cycle's last two rounds spares anyone three of a colour in a row.
        step if is_double && round <= last && last > 1 && step + 2 >= last => 2 * last - 3 - step,
        step => step,
    };
    let pivot = step * last.div_ceil(2) % last;
    let top = if step % 2 == 0 { [pivot, last] } else { [last, pivot] };
    let others = (1..last.div_ceil(2)).map(|by| [(pivot + by) % last, (pivot + last - by) % last]);
    let games = [top].into_iter().chain(others).filter(|game| !game.contains(&entrants));
    games.map(|[cream, red]| if round > last { [red, cream] } else { [cream, red] }).collect()
}

impl Crosstable {
    pub(super) fn league_standings(&self) -> Vec<Standing<Values>> {
        let own = |entrant| Values {
            points: self.score(entrant),
            wins: self.wins(entrant),
            mutual: Vec::new(),
            sonneborn_berger: 0,
        };
        let mut values: Vec<_> = (0..self.entrants.len()).map(own).collect();
        for level in ranked(values.clone()).chunk_by(|a, b| a.rank == b.rank) {
            self.break_tie(&level.iter().map(|it| it.entrant).collect::<Vec<_>>(), &mut values);
        }
        for (entrant, values) in values.iter_mut().enumerate() {
            values.sonneborn_berger =
                self.league_workings(entrant).iter().map(Working::sonneborn_berger).sum();
        }
        ranked(values)
    }

    pub(crate) fn mutual_results(&self, entrant: usize) -> Vec<Tenths> {
        let own = self.league_standings().into_iter().find(|it| it.entrant == entrant);
        own.map(|it| it.values.mutual).unwrap_or_default()
    }

    /// A walkover counts like a game, since everyone has the same opponents.
    pub(super) fn league_workings(&self, entrant: usize) -> Vec<Working> {
        let rounds = self.entrants[entrant].rounds.iter();
        rounds
            .map(|&entry| Working {
                entry,
                points: self.scoring.points(entry),
                opposition: entry.opponent().map_or(0, |it| self.score(it)),
                is_cut: false,
            })
            .collect()
    }

    /// Adds the mutual result of entrants who are level, and again for any smaller group left.
    fn break_tie(&self, level: &[usize], values: &mut [Values]) {
        if level.len() < 2 {
            return;
        }
        let mutual = |&entrant: &usize| {
            let rounds = self.entrants[entrant].rounds.iter();
            let among = rounds.filter(|it| it.opponent().is_some_and(|it| level.contains(&it)));
            (among.map(|&it| self.scoring.points(it)).sum::<Tenths>(), entrant)
        };
        let mut results: Vec<_> = level.iter().map(mutual).collect();
        results.sort_unstable();
        for &(points, entrant) in &results {
            values[entrant].mutual.push(points);
        }
        for rest in results.chunk_by(|a, b| a.0 == b.0).filter(|it| it.len() < level.len()) {
            self.break_tie(&rest.iter().map(|it| it.1).collect::<Vec<_>>(), values);
        }
    }
}
