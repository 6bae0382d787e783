//! An event as a crosstable, and everyone's place in it.

use super::{Berth, EntrantId, Fate, Format, Score, Seat, Status, Tournament, Verdict};
use crate::{
    rules::Side,
    tournament::{
        crosstable::{Bye, Crosstable, Entry, Scorecard, Scoring},
        standings::{Working, ranked},
    },
};

/// Points are 2-1-0, so every value is whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub entrant: EntrantId,
    /// The start number, from 1.
    pub seed: usize,
    /// From 1. Those who are level share it.
    pub rank: usize,
    pub points: u64,
    /// In the order in which they decide.
    pub tie_breaks: Vec<u64>,
}

impl Tournament {
    /// Its first rounds. The entrants are in the order of [`Tournament::seeds`].
    pub(crate) fn crosstable(&self, rounds: usize) -> Crosstable {
        let field = self.players_for(rounds + 1);
        let mut entrants = Vec::new();
        let mut index = vec![0; self.entrants.len()];
        for (&id, number) in self.seeds().iter().zip(1..) {
            index[id.0] = entrants.len();
            entrants.push(Scorecard {
                number,
                name: self[id].written_name(),
                rounds: vec![Entry::Bye(Bye::Zero); rounds],
                sits_out_next: !field.contains(&id),
            });
        }
        for (round, id) in self.free_passes().into_iter().filter(|&(round, _)| round <= rounds) {
            entrants[index[id.0]].rounds[round - 1] = Entry::Bye(Bye::Allotted);
        }
        for (_, of) in self.live_matches().filter(|(_, it)| it.round <= rounds) {
            for seat in Seat::BOTH {
                let opponent = index[of.player(!seat).0];
                let game = |score: Score| Entry::Game {
                    opponent,
                    side: seat.side_in(0),
                    result: score.for_seat(seat),
                };
                entrants[index[of.player(seat).0]].rounds[of.round - 1] = match of.verdict() {
                    None => Entry::Pending { opponent },
                    Some(Verdict::ByPlay(score)) => game(score),
                    Some(Verdict::Decision(winner)) => game(Score::won_by(Some(winner))),
                    Some(verdict) => Entry::Forfeit { opponent, won: !verdict.finds_absent(seat) },
                };
            }
        }
        Crosstable {
            entrants,
            scoring: Scoring::with_win(20),
            first_colour: Side::Cream,
            planned_rounds: None,
        }
    }

    /// The best first. `table` is one of this event's.
    pub(crate) fn places(&self, table: &Crosstable) -> Vec<Place> {
        let whole = |tenths: u32| u64::from(tenths / 10);
        let place = |at: usize, rank, tie_breaks| Place {
            entrant: self.seeds()[at],
            seed: at + 1,
            rank,
            points: whole(table.score(at)),
            tie_breaks,
        };
        match self.plan.format {
            Format::Knockout => {
                let bracket = self.bracket();
                let last = self.progress.rounds;
                let reach = |&id: &EntrantId| match self.fate_in(&bracket, id) {
                    Fate::Out(round) => (round, 0),
                    Fate::In(round) if round < last => (round, 1),
                    // Just above the worst that they can still do.
                    Fate::In(_) if bracket.play_off.contains(&Berth::Taken(id)) => (last, 3),
                    Fate::In(_) => (last, 7),
                    Fate::Placed(place) => (last, 10 - 2 * place),
                };
                let standings = ranked(self.seeds().iter().map(reach)).into_iter();
                standings.map(|it| place(it.entrant, it.rank, Vec::new())).collect()
            }
            Format::League => (table.league_standings().into_iter())
                .map(|it| {
                    let mutual = it.values.mutual.first().copied().map_or(0, whole);
                    let wins = it.values.wins as u64;
                    let berger = it.values.sonneborn_berger / 100;
                    place(it.entrant, it.rank, vec![wins, mutual, berger])
                })
                .collect(),
            Format::Swiss => (table.standings().into_iter())
                .map(|it| {
                    let [cut, buchholz] = [it.values.buchholz_cut, it.values.buchholz].map(whole);
                    let berger = it.values.sonneborn_berger / 100;
                    let wins = it.values.wins as u64;
                    place(it.entrant, it.rank, vec![cut, buchholz, berger, wins])
                })
                .collect(),
        }
    }

    /// How each round adds to a place's tie-breaks.
    pub(crate) fn workings(&self, table: &Crosstable, place: &Place) -> Vec<Working> {
        match self.plan.format {
            Format::Swiss => table.workings(place.seed - 1),
            Format::League | Format::Knockout => table.league_workings(place.seed - 1),
        }
    }

    /// Nobody who was removed has a medal, nor anyone who turned up for nothing.
    pub(super) fn medallists(&self) -> Vec<(usize, EntrantId)> {
        let table = self.crosstable(self.progress.paired);
        let mut places = self.places(&table);
        places.retain(|it| {
            let rounds = &table.entrants[it.seed - 1].rounds;
            let took_part = rounds.iter().any(|it| it.opponent().is_some() && !it.is_voluntary());
            let stayed = self[it.entrant].status == Status::Entered;
            self[it.entrant].status != Status::Removed
                && (took_part || (stayed && it.points > 0 && it.rank == 1))
        });
        let medal = |it: &Place| match self.fate(it.entrant) {
            None => Some(1 + places.iter().filter(|other| other.rank < it.rank).count()),
            Some(Fate::Placed(place)) => Some(place),
            Some(_) => None,
        };
        let medals = places.iter().map_while(|it| Some((medal(it)?, it.entrant)));
        medals.take_while(|&(medal, _)| medal <= 3).collect()
    }

    /// Each round that someone was given without an opponent.
    pub(crate) fn free_passes(&self) -> Vec<(usize, EntrantId)> {
        if self.plan.format != Format::Knockout {
            return (1..=self.progress.paired)
                .filter_map(|it| Some((it, self.bye_in(it)?)))
                .collect();
        }
        let mut passes = Vec::new();
        for (berths, round) in self.bracket().rounds.iter().zip(1..) {
            for pair in berths.chunks(2) {
                if let [Berth::Taken(id), Berth::Empty] | [Berth::Empty, Berth::Taken(id)] = *pair {
                    passes.push((round, id));
                }
            }
        }
        passes
    }
}
