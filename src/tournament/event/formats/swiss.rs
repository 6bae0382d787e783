//! The Swiss format: each round pairs entrants with similar scores who have not met. The pairing
//! algorithm and the tie-breaks are methods of [`Crosstable`], so that they also serve TRF files.

use super::{Absence, Pair, System, knockout, league};
use crate::tournament::crosstable::MOST_ENTRANTS;
use crate::tournament::event::drawing::{as_pairs, games_and_bye};
use crate::tournament::event::ranking::to_places;
use crate::tournament::event::{Result, require};
use crate::tournament::{
    Act, Crosstable, EntrantId, LogKind, MatchId, Objection, Place, Plan, Stage, Tournament,
};

pub(super) const SYSTEM: System = System {
    most_entrants: MOST_ENTRANTS,
    usual_games: 1,
    most_games: 1,
    needs_winner: false,
    lets_rounds_be_chosen: true,
    has_groups: false,
    has_rounds: true,
    pairs_by_score: true,

    absence: Absence::Unpaired,
    rounds,
    prepare: Tournament::part_clubmates,
    takes_late_entries: |event| event.progress.paired < event.progress.rounds,
    shorten: Tournament::drop_unpaired_rounds,
    pair,
    pairs,
    arrange,
    after_ruling,
    byes,
    places,
    workings: Crosstable::workings,
    columns: &["PTS", "BH/C1", "BH", "SB", "WIN"],
    trf_name: "Swiss",
};

/// By default as many as a knockout, but at least three if there are enough opponents.
fn rounds(plan: &Plan, entrants: usize) -> usize {
    plan.rounds.unwrap_or(knockout::rounds(entrants).max(3).min(league::cycle(entrants)))
}

fn pair(event: &mut Tournament, act: &Act) -> Option<Stage> {
    while let Some(round) = event.round_to_pair().filter(|_| event.has_two_players()) {
        if !event.may_pair(round) {
            return Some(Stage::Held(round));
        }
        match event.crosstable(round - 1).best_round() {
            (pairing, true) => event.apply_pairing(round, &pairing, act),
            (_, false) => return Some(Stage::DeadEnd(round)),
        }
    }
    None
}

fn pairs(event: &Tournament, round: usize) -> Vec<Pair> {
    if round <= event.progress.paired {
        return event.pairs_as_seated(round, event.bye_in(round));
    }
    let (pairing, _) = event.crosstable(round - 1).best_round();
    as_pairs(event.seeded(&pairing.games), pairing.bye.map(|it| event.seeds()[it]))
}

fn arrange(event: &mut Tournament, round: usize, pairs: &[Pair], act: &Act) -> Result<()> {
    let (games, bye) = games_and_bye(pairs)?;
    if round > event.progress.paired {
        event.note(act, LogKind::Paired(round));
    }
    event.seat(round, &games, bye);
    Ok(())
}

/// Later pairings depend on an earlier result. Reopening its match undoes them all. Changing it
/// pairs the latest round again, unless that round may have begun or was arranged by hand.
fn after_ruling(event: &mut Tournament, id: MatchId, act: &Act) {
    let latest = event.progress.paired;
    if event[id].round >= latest {
        return;
    }
    if event[id].is_on() {
        event.undo_rounds_after(event[id].round);
    } else if !event.round_may_have_begun(latest)
        && !event.is_arranged(latest)
        && event.has_two_players()
    {
        match event.crosstable(latest - 1).best_round() {
            (pairing, true) => event.apply_pairing(latest, &pairing, act),
            (_, false) => event.undo_rounds_after(latest - 1),
        }
    }
}

fn byes(event: &Tournament) -> Vec<(usize, EntrantId)> {
    (1..=event.progress.paired).filter_map(|it| Some((it, event.bye_in(it)?))).collect()
}

fn places(event: &Tournament, table: &Crosstable) -> Vec<Place> {
    to_places(event.seeds(), table, table.standings(), |it| {
        let cut = u64::from(it.buchholz_cut / 10);
        let buchholz = u64::from(it.buchholz / 10);
        vec![cut, buchholz, it.sonneborn_berger / 100, it.wins as u64]
    })
}

impl Tournament {
    /// Pairs a round that cannot be paired within the rules, breaking as few as possible.
    pub(crate) fn force(&mut self, round: usize, act: &Act) -> Result<()> {
        require(self.progress.stage == Stage::DeadEnd(round), Objection::NoDeadEnd)?;
        self.note(act, LogKind::Forced(round));
        let (pairing, _) = self.crosstable(round - 1).best_round();
        self.apply_pairing(round, &pairing, act);
        Ok(())
    }
}
