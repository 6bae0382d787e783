//! The league format: everyone meets everyone once or twice, in the order of the Berger tables.

use super::{Absence, Pair, System};
use crate::tournament::crosstable::{Crosstable, Tenths};
use crate::tournament::event::Result;
use crate::tournament::event::drawing::{as_pairs, games_and_bye};
use crate::tournament::event::ranking::to_places;
use crate::tournament::standings::{Standing, Working, ranked};
use crate::tournament::swiss::Round;
use crate::tournament::{Act, EntrantId, Place, Stage, Tournament};

pub(super) const SYSTEM: System = System {
    // This many already need 63 rounds.
    most_entrants: 64,
    usual_games: 1,
    most_games: 2,
    needs_winner: false,
    lets_rounds_be_chosen: false,
    has_groups: false,
    has_rounds: true,
    pairs_by_score: false,

    absence: Absence::Walkover,
    rounds: |plan, entrants| cycle(entrants) * plan.games,
    prepare: Tournament::part_clubmates,
    takes_late_entries: |_| false,
    shorten: Tournament::drop_unpaired_rounds,
    pair,
    pairs,
    arrange,
    after_ruling: |_, _, _| {},
    // With an odd number everyone rests equally often, so a rest earns nothing.
    byes: |_| Vec::new(),
    places: |event, table| places(event.seeds(), table),
    workings: Crosstable::plain_workings,
    columns: &["PTS", "WIN", "DE", "SB"],
    trf_name: "Round robin",
};

/// What a league is ranked by, the most important first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Values {
    points: Tenths,
    board_points: usize,
    wins: usize,
    /// Points scored against those still tied, once for each time that the tied group shrinks.
    mutual: Vec<Tenths>,
    /// In hundredths.
    sonneborn_berger: u64,
}

/// How many rounds it takes for everyone to meet once.
pub(super) fn cycle(entrants: usize) -> usize {
    entrants.next_multiple_of(2) - 1
}

/// The pairs of a round, from 1, with cream first. With an odd number, one entrant rests. A second
/// cycle has the colours reversed.
pub(in crate::tournament) fn berger(
    entrants: usize,
    round: usize,
    is_double: bool,
) -> Vec<[usize; 2]> {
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

fn pair(event: &mut Tournament, act: &Act) -> Option<Stage> {
    while let Some(round) = event.round_to_pair() {
        // A round with nothing but walkovers is not worth holding.
        if event.has_two_players() && !event.may_pair(round) {
            return Some(Stage::Held(round));
        }
        let games = berger(event.seeds().len(), round, event.plan.games == 2);
        event.apply_pairing(round, &Round { games, bye: None }, act);
    }
    None
}

fn pairs(event: &Tournament, round: usize) -> Vec<Pair> {
    let games = event.league_round(round);
    let resting = event.seeds().iter().copied().find(|it| !games.as_flattened().contains(it));
    as_pairs(games, resting)
}

/// Gives out the start numbers anew, so that the Berger table begins with these pairs.
fn arrange(event: &mut Tournament, _: usize, pairs: &[Pair], _: &Act) -> Result<()> {
    let (games, bye) = games_and_bye(pairs)?;
    let mut players: Vec<_> = games.into_iter().flatten().chain(bye).collect();
    let absent: Vec<_> = event.seeds().iter().filter(|it| !players.contains(it)).collect();
    players.extend(absent);
    let mut numbers = berger(players.len(), 1, event.plan.games == 2).concat();
    numbers.extend((0..players.len()).find(|it| !numbers.contains(it)));
    for (number, id) in numbers.into_iter().zip(players) {
        event.progress.seeds[number] = id;
    }
    if event.progress.paired > 0 {
        event.seat(1, &event.league_round(1), None);
    }
    Ok(())
}

pub(super) fn places(field: &[EntrantId], table: &Crosstable) -> Vec<Place> {
    to_places(field, table, table.league_standings(), |it| {
        let mutual = it.mutual.first().map_or(0, |tenths| u64::from(tenths / 10));
        vec![it.wins as u64, mutual, it.sonneborn_berger / 100]
    })
}

impl Tournament {
    /// The pairs of a league's round, which are known from the start.
    pub(crate) fn league_round(&self, round: usize) -> Vec<[EntrantId; 2]> {
        self.seeded(&berger(self.seeds().len(), round, self.plan.games == 2))
    }
}

impl Crosstable {
    fn league_standings(&self) -> Vec<Standing<Values>> {
        let own = |entrant| Values {
            points: self.score(entrant),
            board_points: self.entrants[entrant].board_points,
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
                self.plain_workings(entrant).iter().map(Working::sonneborn_berger).sum();
        }
        ranked(values)
    }

    pub(crate) fn mutual_results(&self, entrant: usize) -> Vec<Tenths> {
        let own = self.league_standings().into_iter().find(|it| it.entrant == entrant);
        own.map(|it| it.values.mutual).unwrap_or_default()
    }

    /// Adds each tied entrant's points against the others, then repeats for any still tied.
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
