//! The arena format: for a set time, whoever is free is paired again. Nobody waits for a round, but
//! each match has a round's number, which is one more than the last of either player.

use std::cmp::{Ordering, Reverse};

use super::{Absence, System};
use crate::tournament::crosstable::MOST_ENTRANTS;
use crate::tournament::event::ranking::to_places;
use crate::tournament::event::{Result, require};
use crate::tournament::standings::ranked;
use crate::tournament::{
    Act, Crosstable, EntrantId, Entry, LogKind, Match, MatchId, Objection, Place, Stage, State,
    Status, Tournament,
};

pub(super) const SYSTEM: System = System {
    most_entrants: MOST_ENTRANTS,
    usual_games: 1,
    most_games: 1,
    needs_winner: false,
    lets_rounds_be_chosen: false,
    has_groups: false,
    has_rounds: false,
    pairs_by_score: false,
    absence: Absence::Refused,
    rounds: |_, _| 0,
    prepare: |event, act| {
        event.progress.ends_at = Some(act.at + event.plan.duration.unwrap_or_default());
        Ok(())
    },
    takes_late_entries: |event| event.progress.ends_at.is_some(),
    shorten: |event| event.progress.ends_at.take().map(drop).ok_or(Objection::Unchanged),
    pair,
    pairs: |_, _| Vec::new(),
    arrange: |_, _, _, _| Err(Objection::NoRounds),
    after_ruling,
    byes: |_| Vec::new(),
    places,
    workings: Crosstable::plain_workings,
    columns: &["PTS", "WIN", "GAMES"],
    trf_name: "Arena",
};

/// After this many wins in a row, points are doubled.
const STREAK: usize = 2;

/// What one player's games have earned.
#[derive(Default)]
pub(crate) struct Run {
    /// For each finished game in turn: its round, its result and its points.
    pub games: Vec<(usize, Ordering, u64)>,
    wins_in_a_row: usize,
}

impl Run {
    pub(crate) fn of(rounds: &[Entry]) -> Self {
        let mut run = Self::default();
        for (entry, round) in rounds.iter().zip(1..) {
            let result = match *entry {
                Entry::Game { result, .. } => result,
                Entry::Forfeit { won: true, .. } => Ordering::Greater,
                Entry::Forfeit { won: false, .. } => Ordering::Less,
                Entry::Bye(_) | Entry::Pending { .. } => continue,
            };
            let points = u64::from(result.is_ge()) + u64::from(result.is_gt());
            run.games.push((round, result, if run.is_on_a_streak() { 2 * points } else { points }));
            run.wins_in_a_row = if result.is_gt() { run.wins_in_a_row + 1 } else { 0 };
        }
        run
    }

    /// Whether the next game counts double.
    pub(crate) fn is_on_a_streak(&self) -> bool {
        self.wins_in_a_row >= STREAK
    }

    fn points(&self) -> u64 {
        self.games.iter().map(|it| it.2).sum()
    }
}

fn pair(event: &mut Tournament, act: &Act) -> Option<Stage> {
    event.progress.pairs_at = None;
    let has_just_ended = event.progress.ends_at.take_if(|it| *it <= act.at).is_some();
    if event.progress.ends_at.is_some() {
        event.pair_the_free(act.at);
        return Some(Stage::Playing);
    }
    // Games that are on are played out, but none begins.
    event
        .matches
        .iter_mut()
        .filter(|it| matches!(it.state, State::Called(_)))
        .for_each(Match::void);
    if has_just_ended && event.matches.iter().any(Match::is_on) {
        event.note(act, LogKind::TimeIsUp);
    }
    None
}

/// A game cannot be replayed, since its players have moved on. It is struck out.
fn after_ruling(event: &mut Tournament, id: MatchId, _: &Act) {
    if event[id].is_on() {
        event[id].void();
    }
}

/// By points, then by wins, and then by the fewer games.
fn places(event: &Tournament, table: &Crosstable) -> Vec<Place> {
    let runs: Vec<_> = table.entrants.iter().map(|it| Run::of(&it.rounds)).collect();
    let values = |run: &Run| {
        (run.points(), run.games.iter().filter(|it| it.1.is_gt()).count(), Reverse(run.games.len()))
    };
    let mut places = to_places(
        event.seeds(),
        table,
        ranked(runs.iter().map(values)),
        |(_, wins, Reverse(games))| vec![wins as u64, games as u64],
    );
    for place in &mut places {
        place.points = runs[place.seed - 1].points();
    }
    places
}

impl Tournament {
    /// Stops someone being paired, or lets them be again. A game that they have on is not touched.
    pub(crate) fn pause(&mut self, id: EntrantId, is_paused: bool) -> Result<()> {
        self.check_running()?;
        require(!self.has_rounds(), Objection::NoPausing)?;
        require(self[id].status == Status::Entered, Objection::NotIn)?;
        self[id].is_paused = is_paused;
        Ok(())
    }
}
