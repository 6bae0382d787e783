//! An event as a crosstable, and everyone's place in it.

use super::{Advancement, EntrantId, Score, Seat, Status, Tournament, Verdict};
use crate::tournament::crosstable::{Bye, Crosstable, Entry, Scorecard};
use crate::tournament::standings::{Standing, Working};

/// One row of the standings. Scoring is 2-1-0, so every value is a whole number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub entrant: EntrantId,
    /// The start number, from 1.
    pub seed: usize,
    /// From 1. Those who are level share it.
    pub rank: usize,
    pub points: u64,
    /// The tie-break values, the most important first.
    pub tie_breaks: Vec<u64>,
}

impl Tournament {
    /// The crosstable of the first `rounds` rounds, in the order of [`Tournament::seeds`].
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
        Crosstable::new(entrants)
    }

    /// The standings, best first. `table` must come from [`Tournament::crosstable`].
    pub(crate) fn places(&self, table: &Crosstable) -> Vec<Place> {
        (self.plan.format.system().places)(self, table)
    }

    pub(super) fn to_places<V>(
        &self,
        table: &Crosstable,
        standings: Vec<Standing<V>>,
        tie_breaks: fn(V) -> Vec<u64>,
    ) -> Vec<Place> {
        let place = |Standing { entrant, rank, values }| Place {
            entrant: self.seeds()[entrant],
            seed: entrant + 1,
            rank,
            points: u64::from(table.score(entrant) / 10),
            tie_breaks: tie_breaks(values),
        };
        standings.into_iter().map(place).collect()
    }

    /// How far someone has got. `None` if they were not seeded or the format eliminates nobody.
    pub(crate) fn advancement(&self, entrant: EntrantId) -> Option<Advancement> {
        self.seeds()
            .contains(&entrant)
            .then(|| (self.plan.format.system().advancement)(self, entrant))?
    }

    /// How each round adds to a place's tie-breaks.
    pub(crate) fn workings(&self, table: &Crosstable, place: &Place) -> Vec<Working> {
        (self.plan.format.system().workings)(table, place.seed - 1)
    }

    /// The podium. It leaves out anyone who was removed or who never turned up.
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
        let medal = |it: &Place| match self.advancement(it.entrant) {
            None => Some(1 + places.iter().filter(|other| other.rank < it.rank).count()),
            Some(Advancement::Placed(place)) => Some(place),
            Some(_) => None,
        };
        let medals = places.iter().map_while(|it| Some((medal(it)?, it.entrant)));
        medals.take_while(|&(medal, _)| medal <= 3).collect()
    }

    /// Each bye that was given for lack of an opponent, with its round.
    pub(crate) fn free_passes(&self) -> Vec<(usize, EntrantId)> {
        (self.plan.format.system().byes)(self)
    }
}
