//! Who plays whom next in an arena, with which colour and at which table.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use integer_blossom::min_weight_perfect_matching;

use crate::clock::Timestamp;
use crate::tournament::{EntrantId, Match, Seat, Status, Tournament};

/// Time to see the result of a game, and to pause.
const REST: Duration = Duration::from_secs(4);
/// After waiting this long, someone takes an opponent from anywhere in the standings.
const WAIT_FOR_NEAR: Duration = Duration::from_secs(10);
/// After this long, two who have just met play again.
const WAIT_FOR_OTHER: Duration = Duration::from_secs(30);
/// In a small field, everyone is near.
const ALWAYS_NEAR: usize = 5;
/// The most who are matched together, since the work grows with the cube of their number. It is even.
const BATCH: usize = 32;

/// What an entrant's matches so far mean for their next.
#[derive(Clone, Copy, Default)]
struct History {
    round: usize,
    table: Option<usize>,
    opponent: Option<EntrantId>,
    /// Games as cream, less games as red.
    balance: i32,
    had_cream: bool,
    is_playing: bool,
}

#[derive(Clone, Copy)]
struct Candidate {
    id: EntrantId,
    /// Their line in the standings.
    line: usize,
    waited: Duration,
    history: History,
}

impl Candidate {
    fn has_just_met(self, other: Self) -> bool {
        self.history.opponent == Some(other.id) || other.history.opponent == Some(self.id)
    }

    /// How bad a pair is. Meeting again outweighs all else.
    fn cost_with(self, other: Self) -> i128 {
        let same_colour_due = (self.history.balance * other.history.balance).max(0);
        (i128::from(self.has_just_met(other)) << 40)
            + self.line.abs_diff(other.line).pow(2) as i128
            + 64 * i128::from(same_colour_due).pow(2)
    }

    /// How bad it is to be the odd one out. The longer someone has waited, the worse.
    fn cost_alone(self) -> i128 {
        i128::from(self.waited.as_secs().min(600)) << 20
    }
}

/// The pairs that cost least in all.
fn best_pairs(batch: &[Candidate]) -> Vec<[Candidate; 2]> {
    let size = batch.len().next_multiple_of(2);
    let cost = |at: usize| match (batch.get(at / size), batch.get(at % size)) {
        (Some(one), Some(&other)) => one.cost_with(other),
        (Some(one), None) | (None, Some(one)) => one.cost_alone(),
        (None, None) => 0,
    };
    let mates = min_weight_perfect_matching(&(0..size * size).map(cost).collect::<Vec<_>>(), size);
    let pairs = (0..size).filter(|&it| it < mates[it]);
    pairs.filter_map(|it| Some([batch[it], *batch.get(mates[it])?])).collect()
}

impl Tournament {
    pub(super) fn pair_the_free(&mut self, now: Timestamp) {
        let histories = self.histories();
        let mut active = 0;
        for (entrant, history) in self.entrants.iter_mut().zip(&histories) {
            let is_active = entrant.status == Status::Entered && !entrant.is_paused;
            active += usize::from(is_active);
            entrant.free_since =
                (is_active && !history.is_playing).then(|| entrant.free_since.unwrap_or(now));
        }

        let near = ALWAYS_NEAR.max(self.seeds().len() / 4);
        let is_due = |&[one, other]: &[Candidate; 2]| {
            if one.has_just_met(other) {
                active == 2 || one.waited.min(other.waited) >= WAIT_FOR_OTHER
            } else {
                one.line.abs_diff(other.line) <= near
                    || one.waited.max(other.waited) >= WAIT_FOR_NEAR
            }
        };
        let (mut rested, resting): (Vec<_>, Vec<_>) = self
            .candidates(&histories, now)
            .into_iter()
            .partition(|it| it.waited >= REST || it.history.opponent.is_none());
        let mut free_tables = self.idle_tables(&resting);
        while !rested.is_empty() {
            // The last batch takes what is left over, so that nobody is in a batch without a choice.
            let size = if rested.len() < 2 * BATCH { rested.len() } else { BATCH };
            let batch: Vec<_> = rested.drain(..size).collect();
            for pair in best_pairs(&batch).into_iter().filter(is_due) {
                self.seat_pair(pair, &mut free_tables);
            }
        }

        let waiting: Vec<_> = self.entrants.iter().filter_map(|it| it.free_since).collect();
        let times = waiting
            .iter()
            .flat_map(|&since| [REST, WAIT_FOR_NEAR, WAIT_FOR_OTHER].map(|it| since + it));
        self.progress.pairs_at = times.filter(|&at| at > now && waiting.len() >= 2).min();
    }

    /// By entrant.
    fn histories(&self) -> Vec<History> {
        let mut histories = vec![History::default(); self.entrants.len()];
        for (_, of) in self.live_matches() {
            for seat in Seat::BOTH {
                let own = &mut histories[of.player(seat).0];
                let had_cream = seat == Seat::First;
                *own = History {
                    round: of.round.max(own.round),
                    table: Some(of.table),
                    opponent: Some(of.player(!seat)),
                    balance: own.balance + if had_cream { 1 } else { -1 },
                    had_cream,
                    is_playing: own.is_playing || of.is_on(),
                };
            }
        }
        histories
    }

    /// Those who are free, in the order of the standings.
    fn candidates(&self, histories: &[History], now: Timestamp) -> Vec<Candidate> {
        let places = self.places(&self.crosstable(self.progress.paired));
        let candidate = |(line, id): (usize, EntrantId)| {
            Some(Candidate {
                id,
                line,
                waited: now - self[id].free_since?,
                history: histories[id.0],
            })
        };
        places.iter().map(|it| it.entrant).enumerate().filter_map(candidate).collect()
    }

    /// The tables that have been used and are free, the longest idle first. One is left to its last
    /// players while they rest.
    fn idle_tables(&self, resting: &[Candidate]) -> Vec<usize> {
        let latest: BTreeMap<_, _> =
            self.matches.iter().enumerate().map(|(at, it)| (it.table, at)).collect();
        let busy = self.matches.iter().filter(|it| it.is_on()).map(|it| it.table);
        let taken: BTreeSet<_> =
            busy.chain(resting.iter().filter_map(|it| it.history.table)).collect();
        let mut idle: Vec<_> = latest.keys().copied().filter(|it| !taken.contains(it)).collect();
        idle.sort_by_key(|it| latest[it]);
        idle
    }

    /// Cream goes to whoever has had it less. If possible, one of the two stays at their table.
    fn seat_pair(&mut self, mut pair: [Candidate; 2], free_tables: &mut Vec<usize>) {
        pair.sort_by_key(|it| (it.history.balance, it.history.had_cream));
        let own = free_tables
            .iter()
            .position(|&table| pair.iter().any(|it| it.history.table == Some(table)));
        let table = if free_tables.is_empty() {
            1 + self.matches.iter().map(|it| it.table).max().unwrap_or(0)
        } else {
            free_tables.remove(own.unwrap_or(0))
        };
        let round = 1 + pair[0].history.round.max(pair[1].history.round);
        let mut new =
            Match { table, ..Match::new(round, self.matches.len(), pair.map(|it| it.id)) };
        new.call();
        self.matches.push(new);
        for player in pair {
            self[player.id].free_since = None;
        }
        self.progress.paired = self.progress.paired.max(round);
        self.progress.rounds = self.progress.paired;
    }
}
