mod arena;
mod changes;
mod groups;
mod knockout;
mod mishaps;
mod rounds;
mod series;
mod teams;

use std::time::Duration;

use super::{
    Act, EntrantId, Format, MatchId, Newcomer, Plan, Ruling, Score, Seeding, Tournament, Venue,
};
use crate::{clock::Timestamp, game::TimeControl, ids::UserId, rules::Rules};

const NOW: Timestamp = Timestamp(1_000_000_000);
const SCORES: [Score; 3] = [Score::FirstWon, Score::Drawn, Score::SecondWon];

fn act() -> Act {
    Act { at: NOW, by: None, reason: Some("a test".into()) }
}

fn plan(format: Format) -> Plan {
    Plan {
        name: "Piala".into(),
        format,
        venue: Venue::Online,
        rules: Rules::default(),
        clock: TimeControl::None,
        decider: TimeControl::None,
        games: 1,
        rounds: None,
        third_place: false,
        seeding: Seeding::Rating,
        cap: None,
        rated: true,
        wait: Duration::from_secs(600),
        check_in: None,
        keeps_clubs_apart: false,
        groups: None,
        advance: None,
        boards: None,
        duration: None,
        repeat: None,
    }
}

fn member(number: usize) -> Newcomer {
    let account = Some(UserId(number as u64));
    Newcomer { name: format!("P{number}"), account, ..Newcomer::default() }
}

/// Each entrant's id is their place in the order of signing up, from 0.
fn signed_up(plan: Plan, size: usize, is_held: bool) -> Tournament {
    let mut event = Tournament::new(plan, None, is_held, &act());
    for number in 0..size {
        event.enter(&member(number), false, &act()).unwrap();
    }
    event
}

fn started(plan: Plan, size: usize) -> Tournament {
    let mut event = signed_up(plan, size, false);
    event.start(|_| None, 0, &act()).unwrap();
    event.advance(NOW);
    event
}

impl Tournament {
    fn on(&self) -> Vec<MatchId> {
        self.individual_matches().filter(|(_, it)| it.is_on()).map(|(id, _)| id).collect()
    }

    fn pairs_on(&self) -> Vec<[usize; 2]> {
        self.on().into_iter().map(|id| self[id].players.map(|it| it.0)).collect()
    }

    fn start_wait(&mut self, id: MatchId) {
        if let Some(waiting) = self.after_call(id, self[id].serial, NOW) {
            self[id] = waiting;
        }
    }

    fn arbitrate(&mut self, id: MatchId, ruling: Ruling) {
        self.rule(id, ruling, &act()).unwrap();
        self.advance(NOW);
    }

    /// Gives the entrant's latest match to them.
    fn wins(&mut self, entrant: usize) {
        let id = self.match_of(EntrantId(entrant), None).unwrap();
        self.arbitrate(id, Ruling::Game(None, Score::won_by(self[id].seat_of(EntrantId(entrant)))));
    }

    /// The higher seed wins every match that is on.
    fn play_round(&mut self) {
        for pair in self.pairs_on() {
            self.wins(pair[0].min(pair[1]));
        }
    }

    fn medals(&self) -> Vec<(usize, usize)> {
        self.podium().unwrap().iter().map(|&(place, id)| (place, id.0)).collect()
    }

    fn points_of(&self, entrant: usize) -> u64 {
        let places = self.places(&self.crosstable(self.progress.paired));
        places.iter().find(|it| it.entrant.0 == entrant).unwrap().points
    }
}
