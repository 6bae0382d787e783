//! The knockout format: the loser of a match is out. The bracket is not stored, but worked out from
//! its first round and the results, so a corrected result carries through to the later rounds.

use std::collections::HashMap;

use super::{Absence, Pair, System};
use crate::tournament::crosstable::MOST_ENTRANTS;
use crate::tournament::event::ranking::to_places;
use crate::tournament::standings::ranked;
use crate::tournament::{
    Act, Crosstable, EntrantId, LogKind, Match, MatchId, Objection, Part, Stage, Status, Tournament,
};

pub(super) const SYSTEM: System = System {
    most_entrants: MOST_ENTRANTS,
    usual_games: 2,
    most_games: 10,
    needs_winner: true,
    lets_rounds_be_chosen: false,
    has_groups: false,
    has_rounds: true,
    pairs_by_score: false,

    absence: Absence::Refused,
    rounds: |_, entrants| rounds(entrants),
    prepare: Tournament::part_clubmates,
    takes_late_entries: |_| false,
    shorten: |_| Err(Objection::KnockoutPlaysOn),
    pair: |event, act| event.fill_bracket(act).map(Stage::Held),
    pairs: Tournament::bracket_pairs,
    arrange: |event, round, pairs, _| event.rearrange(round, pairs),
    after_ruling: |_, _, _| {},
    byes,
    places: |event, table| to_places(event.seeds(), table, ranked(reaches(event)), |_| Vec::new()),
    workings: Crosstable::plain_workings,
    columns: &[],
    trf_name: "Knockout",
};

/// The third-place match's [`Match::place`] in the last round, where the final has 0.
const PLAY_OFF: usize = 1;

/// One slot of a bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BracketSlot {
    Pending,
    /// Nobody: a bye, or both players of the previous match were absent.
    Empty,
    Taken(EntrantId),
}

/// Its rounds count from its own first, whatever rounds of the event came before that.
pub(crate) struct Bracket {
    /// The slots of each round from the top, and then one more round that holds the champion.
    pub rounds: Vec<Vec<BracketSlot>>,
    /// The beaten semi-finalists, if they turned up.
    pub play_off: [BracketSlot; 2],
    pub third: BracketSlot,
    /// The matches, by round and place.
    matches: HashMap<(usize, usize), MatchId>,
}

/// How far an entrant has got: still in at this round, knocked out in this round, or placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advancement {
    In(usize),
    Out(usize),
    /// Finished in this place, from 1 to 4.
    Placed(usize),
}

impl Bracket {
    /// The number of its rounds.
    pub(crate) fn depth(&self) -> usize {
        self.rounds.len() - 1
    }

    pub(crate) fn match_at(&self, round: usize, place: usize) -> Option<MatchId> {
        self.matches.get(&(round, place)).copied()
    }

    pub(crate) fn pair_at(&self, round: usize, place: usize) -> [BracketSlot; 2] {
        match self.rounds[round - 1].get(2 * place..2 * place + 2) {
            Some(&[upper, lower]) => [upper, lower],
            _ => self.play_off,
        }
    }
}

pub(super) fn rounds(entrants: usize) -> usize {
    entrants.next_power_of_two().ilog2() as usize
}

pub(super) fn byes(event: &Tournament) -> Vec<(usize, EntrantId)> {
    let mut byes = Vec::new();
    for (slots, round) in
        event.bracket().rounds.iter().zip(event.progress.rounds_before_bracket + 1..)
    {
        for pair in slots.chunks(2) {
            if let [BracketSlot::Taken(id), BracketSlot::Empty]
            | [BracketSlot::Empty, BracketSlot::Taken(id)] = *pair
            {
                byes.push((round, id));
            }
        }
    }
    byes
}

/// For each seed, the round that they reached and how well they did in it.
pub(super) fn reaches(event: &Tournament) -> Vec<(usize, usize)> {
    let bracket = event.bracket();
    let last = event.progress.rounds;
    let reach = |&id: &EntrantId| match event.advancement_in(&bracket, id) {
        Advancement::Out(round) => (round, 0),
        Advancement::In(round) if round < last => (round, 1),
        // Someone still playing for a medal ranks just above the worst place they can get.
        Advancement::In(_) if bracket.play_off.contains(&BracketSlot::Taken(id)) => (last, 3),
        Advancement::In(_) => (last, 7),
        Advancement::Placed(place) => (last, 10 - 2 * place),
    };
    event.seeds().iter().map(reach).collect()
}

impl Tournament {
    pub(crate) fn has_bracket(&self) -> bool {
        self.plan.format.system().needs_winner && self.has_started()
    }

    pub(crate) fn is_in_bracket(&self, round: usize) -> bool {
        self.plan.format.system().needs_winner && round > self.progress.rounds_before_bracket
    }

    pub(crate) fn is_play_off(&self, of: &Match) -> bool {
        self.is_in_bracket(of.round)
            && of.board.is_none()
            && (of.round, of.place) == (self.progress.rounds, PLAY_OFF)
    }

    pub(crate) fn has_play_off(&self) -> bool {
        self.plan.third_place && self.bracket_depth() > 1
    }

    pub(crate) fn bracket_depth(&self) -> usize {
        self.progress.rounds - self.progress.rounds_before_bracket
    }

    pub(in crate::tournament::event) fn bracket_matches(
        &self,
    ) -> impl Iterator<Item = (MatchId, &Match)> {
        self.live_matches().filter(|(_, it)| it.part == Part::Main)
    }

    pub(super) fn bracket_pairs(&self, round: usize) -> Vec<Pair> {
        self.bracket().rounds[round - self.progress.rounds_before_bracket - 1]
            .as_chunks()
            .0
            .to_vec()
    }

    pub(crate) fn bracket(&self) -> Bracket {
        let before = self.progress.rounds_before_bracket;
        let mut bracket = Bracket {
            rounds: vec![self.first_slots()],
            play_off: [BracketSlot::Empty; 2],
            third: BracketSlot::Empty,
            matches: self
                .bracket_matches()
                .map(|(id, it)| ((it.round - before, it.place), id))
                .collect(),
        };
        let last = self.bracket_depth();
        for round in 1..=last {
            let places = 0..bracket.rounds[round - 1].len() / 2;
            let (winners, losers): (_, Vec<_>) =
                places.map(|it| self.outcome_at(&bracket, round, it)).unzip();
            bracket.rounds.push(winners);
            bracket.play_off = losers.try_into().unwrap_or(bracket.play_off);
        }
        if self.has_play_off() {
            bracket.third = self.outcome_at(&bracket, last, PLAY_OFF).0;
        }
        bracket
    }

    pub(crate) fn advancement_in(&self, bracket: &Bracket, entrant: EntrantId) -> Advancement {
        let own = BracketSlot::Taken(entrant);
        let last = self.progress.rounds;
        let found =
            bracket.rounds.iter().enumerate().rev().find_map(|(at, slots)| {
                Some((at + 1, slots.iter().position(|&it| it == own)? / 2))
            });
        let Some((depth, place)) = found else { return self.advancement_in_group(entrant) };
        let winner = bracket.rounds.get(depth).and_then(|it| it.get(place));
        let round = self.progress.rounds_before_bracket + depth;
        match (winner, bracket.third) {
            (None, _) => Advancement::Placed(1),
            (Some(BracketSlot::Pending), _) => Advancement::In(round),
            _ if round == last => Advancement::Placed(2),
            _ if !bracket.play_off.contains(&own) => Advancement::Out(round),
            (_, BracketSlot::Pending) => Advancement::In(last),
            (_, third) if third == own || !self.plan.third_place => Advancement::Placed(3),
            _ => Advancement::Placed(4),
        }
    }

    /// Calls each match whose players are known, and voids each whose players have changed. Returns
    /// the first round that is being held.
    pub(super) fn fill_bracket(&mut self, act: &Act) -> Option<usize> {
        let mut held = None;
        let before = self.progress.rounds_before_bracket;
        let last = self.bracket_depth();
        let has_field = self.are_groups_decided();
        for round in 1..=last {
            let bracket = self.bracket();
            let has_play_off = round == last && self.has_play_off();
            for place in 0..bracket.rounds[round].len() + usize::from(has_play_off) {
                let players = self.players(bracket.pair_at(round, place));
                match bracket.match_at(round, place) {
                    Some(id) if Some(self[id].players) == players => continue,
                    Some(id) => self[id].void(),
                    None => {}
                }
                let Some(players) = players.filter(|_| has_field) else { continue };
                let needs_play = players.iter().all(|&id| self[id].status == Status::Entered);
                if self.may_pair(before + round) || !needs_play {
                    self.add_match(before + round, place, players);
                } else {
                    held.get_or_insert(before + round);
                }
            }
        }
        self.progress.paired = self.live_matches().map(|(_, it)| it.round).max().unwrap_or(1);
        // Some matches start early, but a round is announced only once the previous one is over.
        let announced = self.log.iter().rev().find_map(|it| match it.what {
            LogKind::Paired(round) => Some(round),
            LogKind::Unpaired(_) => Some(0),
            _ => None,
        });
        if self.matches.iter().any(Match::is_on) && announced != Some(self.current_round()) {
            self.note(act, LogKind::Paired(self.current_round()));
        }
        held
    }

    /// The players of a pair, the higher seed first, if both are known.
    fn players(&self, pair: [BracketSlot; 2]) -> Option<[EntrantId; 2]> {
        let [BracketSlot::Taken(upper), BracketSlot::Taken(lower)] = pair else { return None };
        let higher = self.seeds().iter().find(|it| [upper, lower].contains(it));
        Some(if higher == Some(&upper) { [upper, lower] } else { [lower, upper] })
    }

    /// The winner and the loser at a place in the bracket. A loser who was absent is `Empty`.
    fn outcome_at(
        &self,
        bracket: &Bracket,
        round: usize,
        place: usize,
    ) -> (BracketSlot, BracketSlot) {
        let pair = bracket.pair_at(round, place);
        if let [BracketSlot::Empty, other] | [other, BracketSlot::Empty] = pair {
            return (other, BracketSlot::Empty);
        }
        let of = bracket.match_at(round, place).map(|id| &self[id]);
        let of =
            of.filter(|of| of.players.iter().all(|&it| pair.contains(&BracketSlot::Taken(it))));
        let Some((of, verdict)) = of.and_then(|of| Some((of, of.verdict()?))) else {
            return (BracketSlot::Pending, BracketSlot::Pending);
        };
        let slot = |seat| BracketSlot::Taken(of.player(seat));
        let loser = verdict.winner().map(|it| !it).filter(|&it| !verdict.finds_absent(it));
        (verdict.winner().map_or(BracketSlot::Empty, slot), loser.map_or(BracketSlot::Empty, slot))
    }
}
