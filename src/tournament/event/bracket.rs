//! A knockout's bracket, which follows from the seeds and the results.

use std::collections::HashMap;

use super::{Act, EntrantId, Format, Happening, Match, MatchId, Status, Tournament};

/// The place of the third-place match, in the round of the final.
const PLAY_OFF: usize = 1;

/// One line of a bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Berth {
    Pending,
    /// A bye, or both players before it were absent.
    Empty,
    Taken(EntrantId),
}

pub(crate) struct Bracket {
    /// Who is in each round from the top, and last the champion.
    pub rounds: Vec<Vec<Berth>>,
    /// The beaten semi-finalists, if they turned up.
    pub play_off: [Berth; 2],
    pub third: Berth,
    /// By round and place.
    matches: HashMap<(usize, usize), MatchId>,
}

/// How far someone has got. Each has a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    In(usize),
    Out(usize),
    /// With their place, from 1 to 4.
    Placed(usize),
}

impl Bracket {
    pub(crate) fn match_at(&self, round: usize, place: usize) -> Option<MatchId> {
        self.matches.get(&(round, place)).copied()
    }

    pub(crate) fn pair_at(&self, round: usize, place: usize) -> [Berth; 2] {
        match self.rounds[round - 1].get(2 * place..2 * place + 2) {
            Some(&[upper, lower]) => [upper, lower],
            _ => self.play_off,
        }
    }
}

impl Tournament {
    pub(crate) fn is_play_off(&self, of: &Match) -> bool {
        self.plan.format == Format::Knockout
            && (of.round, of.place) == (self.progress.rounds, PLAY_OFF)
    }

    pub(crate) fn has_play_off(&self) -> bool {
        self.plan.third_place && self.progress.rounds > 1
    }

    pub(crate) fn bracket(&self) -> Bracket {
        // Each seed meets the one that makes their sum the same, so the top seeds get the byes.
        let mut order = vec![0];
        while order.len() < self.seeds().len() {
            let last = 2 * order.len() - 1;
            order = order.into_iter().flat_map(|seed| [seed, last - seed]).collect();
        }
        let berth =
            |seed: usize| self.seeds().get(seed).map_or(Berth::Empty, |&it| Berth::Taken(it));
        let mut bracket = Bracket {
            rounds: vec![order.into_iter().map(berth).collect()],
            play_off: [Berth::Empty; 2],
            third: Berth::Empty,
            matches: self.live_matches().map(|(id, it)| ((it.round, it.place), id)).collect(),
        };
        let last = self.progress.rounds;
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

    /// `None` unless they take part in a knockout.
    pub(crate) fn fate(&self, entrant: EntrantId) -> Option<Fate> {
        let is_in = self.plan.format == Format::Knockout && self.seeds().contains(&entrant);
        is_in.then(|| self.fate_in(&self.bracket(), entrant))
    }

    pub(crate) fn fate_in(&self, bracket: &Bracket, entrant: EntrantId) -> Fate {
        let own = Berth::Taken(entrant);
        let last = self.progress.rounds;
        let found =
            bracket.rounds.iter().enumerate().rev().find_map(|(at, berths)| {
                Some((at + 1, berths.iter().position(|&it| it == own)? / 2))
            });
        let (round, place) = found.unwrap_or((1, 0));
        let winner = bracket.rounds.get(round).and_then(|it| it.get(place));
        match (winner, bracket.third) {
            (None, _) => Fate::Placed(1),
            (Some(Berth::Pending), _) => Fate::In(round),
            _ if round == last => Fate::Placed(2),
            _ if !bracket.play_off.contains(&own) => Fate::Out(round),
            (_, Berth::Pending) => Fate::In(last),
            (_, third) if third == own || !self.plan.third_place => Fate::Placed(3),
            _ => Fate::Placed(4),
        }
    }

    /// Calls each match whose players are known, and undoes each whose players have changed. Gives
    /// the first round that is being held.
    pub(super) fn fill_bracket(&mut self, act: &Act) -> Option<usize> {
        let mut held = None;
        let last = self.progress.rounds;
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
                let Some(players) = players else { continue };
                let needs_play = players.iter().all(|&id| self[id].status == Status::Entered);
                if self.may_pair(round) || !needs_play {
                    self.add_match(round, place, players);
                } else {
                    held.get_or_insert(round);
                }
            }
        }
        self.progress.paired = self.live_matches().map(|(_, it)| it.round).max().unwrap_or(1);
        // Later rounds begin early for some, but are announced once the round before is over.
        let announced = self.log.iter().rev().find_map(|it| match it.what {
            Happening::Paired(round) => Some(round),
            Happening::Unpaired(_) => Some(0),
            _ => None,
        });
        if self.matches.iter().any(Match::is_on) && announced != Some(self.current_round()) {
            self.note(act, Happening::Paired(self.current_round()));
        }
        held
    }

    /// The higher seed first.
    fn players(&self, pair: [Berth; 2]) -> Option<[EntrantId; 2]> {
        let [Berth::Taken(upper), Berth::Taken(lower)] = pair else { return None };
        let higher = self.seeds().iter().find(|it| [upper, lower].contains(it));
        Some(if higher == Some(&upper) { [upper, lower] } else { [lower, upper] })
    }

    /// Who goes on from a place in the bracket, and who was beaten there in person.
    fn outcome_at(&self, bracket: &Bracket, round: usize, place: usize) -> (Berth, Berth) {
        let pair = bracket.pair_at(round, place);
        if let [Berth::Empty, other] | [other, Berth::Empty] = pair {
            return (other, Berth::Empty);
        }
        let of = bracket.match_at(round, place).map(|id| &self[id]);
        let of = of.filter(|of| of.players.iter().all(|&it| pair.contains(&Berth::Taken(it))));
        let Some((of, verdict)) = of.and_then(|of| Some((of, of.verdict()?))) else {
            return (Berth::Pending, Berth::Pending);
        };
        let berth = |seat| Berth::Taken(of.player(seat));
        let loser = verdict.winner().map(|it| !it).filter(|&it| !verdict.finds_absent(it));
        (verdict.winner().map_or(Berth::Empty, berth), loser.map_or(Berth::Empty, berth))
    }
}
