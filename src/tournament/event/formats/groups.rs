//! The groups format: small leagues side by side, whose best go on to a knockout.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::league::{self, berger, cycle};
use super::{Absence, Advancement, BracketSlot, GroupPlan, Pair, System, knockout};
use crate::tournament::crosstable::MOST_ENTRANTS;
use crate::tournament::event::drawing::as_pairs;
use crate::tournament::event::ranking::to_places;
use crate::tournament::event::{Result, require};
use crate::tournament::standings::ranked;
use crate::tournament::{Act, Crosstable, EntrantId, Objection, Part, Place, Stage, Tournament};

pub(super) const SYSTEM: System = System {
    most_entrants: MOST_ENTRANTS,
    usual_games: 2,
    most_games: 10,
    needs_winner: true,
    lets_rounds_be_chosen: false,
    has_groups: true,
    has_rounds: true,
    pairs_by_score: false,
    absence: Absence::Walkover,
    rounds: |plan, entrants| GroupPlan::even(plan, entrants).rounds(),
    prepare: |event, _| {
        event.draw_groups();
        Ok(())
    },
    takes_late_entries: |_| false,
    shorten: |_| Err(Objection::KnockoutPlaysOn),
    pair,
    pairs,
    arrange,
    after_ruling: |_, _, _| {},
    byes: knockout::byes,
    places,
    workings: Crosstable::plain_workings,
    columns: &[],
    trf_name: "Groups and knockout",
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Group {
    /// The roster's section, if the group was made from one.
    pub section: Option<String>,
    /// In the order of the Berger table.
    pub players: Vec<EntrantId>,
    /// Those who go into the bracket, the best first. `None` until that is known.
    pub through: Option<Vec<EntrantId>>,
}

impl Group {
    /// A to Z, and then A2 to Z2 and so on.
    pub(crate) fn letter(number: usize) -> String {
        let letter = ('A'..='Z').cycle().nth(number).unwrap_or_default();
        if number < 26 { letter.into() } else { format!("{letter}{}", number / 26 + 1) }
    }

    /// Indexes into its players, with cream first. A small group has fewer rounds than the others.
    fn games(&self, round: usize) -> Vec<[usize; 2]> {
        let size = self.players.len();
        if round <= cycle(size) { berger(size, round, false) } else { Vec::new() }
    }
}

fn pair(event: &mut Tournament, act: &Act) -> Option<Stage> {
    let mut held = None;
    while let Some(round) = event.round_to_pair().filter(|&it| it <= event.group_rounds()) {
        // A round with nothing but walkovers is not worth holding.
        if event.has_two_players() && !event.may_pair(round) {
            held = Some(round);
            break;
        }
        event.seat(round, &event.group_round(round), None);
    }
    let tie_break = event.find_qualifiers();
    let bracket = event.fill_bracket(act);
    held.or(tie_break).or(bracket).map(Stage::Held)
}

fn pairs(event: &Tournament, round: usize) -> Vec<Pair> {
    if event.is_in_bracket(round) {
        return event.bracket_pairs(round);
    }
    let games = event.group_round(round);
    let resting = event
        .groups()
        .iter()
        .flat_map(|it| &it.players)
        .filter(|it| !games.as_flattened().contains(it));
    let rests: Vec<_> = resting.map(|&it| [BracketSlot::Taken(it), BracketSlot::Empty]).collect();
    [as_pairs(games, None), rests].concat()
}

/// In the first round, the pairs fill the groups in turn, and so do those who rest.
fn arrange(event: &mut Tournament, round: usize, wanted: &[Pair], _: &Act) -> Result<()> {
    if event.is_in_bracket(round) {
        return event.rearrange(round, wanted);
    }
    let [old_games, old_rests] = playing_and_resting(&pairs(event, 1));
    let [games, rests] = playing_and_resting(wanted);
    require(rests.len() <= old_rests.len(), Objection::TooManyByes)?;
    require(games.len() <= old_games.len(), Objection::TooFewByes)?;
    let old = [old_games, old_rests].concat();
    // Anyone whom the pairs leave out takes a place that is left over.
    let absent: Vec<_> =
        old.iter().copied().filter(|it| !games.contains(it) && !rests.contains(it)).collect();
    let new = [games, absent, rests].concat();
    for player in event.progress.groups.iter_mut().flat_map(|it| &mut it.players) {
        *player = old.iter().position(|it| it == player).map_or(*player, |at| new[at]);
    }
    if event.progress.paired > 0 {
        event.seat(1, &event.group_round(1), None);
    }
    for at in 0..event.matches.len() {
        if event.matches[at].round == 1 {
            event.matches[at].part = event.part_for(1, event.matches[at].players[0]);
        }
    }
    Ok(())
}

fn playing_and_resting(pairs: &[Pair]) -> [Vec<EntrantId>; 2] {
    let mut lists = [Vec::new(), Vec::new()];
    for pair in pairs {
        let players = pair
            .iter()
            .filter_map(|it| if let BracketSlot::Taken(id) = it { Some(*id) } else { None });
        lists[usize::from(pair.contains(&BracketSlot::Empty))].extend(players);
    }
    lists
}

/// By how far each got in the bracket. The others follow by their place and points in their group.
fn places(event: &Tournament, table: &Crosstable) -> Vec<Place> {
    let mut in_group = vec![None; event.entrants.len()];
    for (number, group) in event.groups().iter().enumerate() {
        for place in event.group_table(number).1 {
            let is_through = group.through.as_ref().is_some_and(|it| it.contains(&place.entrant));
            in_group[place.entrant.0] =
                (!is_through).then_some((Reverse(place.rank), place.points, place.board_points));
        }
    }
    let values =
        knockout::reaches(event).into_iter().zip(event.seeds().iter().map(|id| in_group[id.0]));
    to_places(event.seeds(), table, ranked(values), |_| Vec::new())
}

impl Tournament {
    /// Empty before the start, and in any other format.
    pub(crate) fn groups(&self) -> &[Group] {
        &self.progress.groups
    }

    pub(crate) fn has_groups(&self) -> bool {
        !self.groups().is_empty()
    }

    pub(crate) fn group_of(&self, entrant: EntrantId) -> Option<usize> {
        self.groups().iter().position(|it| it.players.contains(&entrant))
    }

    /// The group and the place in it that a slot of the bracket's first round waits for.
    pub(crate) fn qualifier_for(&self, slot: usize) -> Option<(usize, usize)> {
        *self.progress.layout_by_group.get(slot)?
    }

    /// Its section in the roster, or else its letter.
    pub(crate) fn group_name(&self, number: usize) -> String {
        self.groups()[number].section.clone().unwrap_or_else(|| Group::letter(number))
    }

    /// As many as the largest group needs.
    pub(crate) fn group_rounds(&self) -> usize {
        self.groups().iter().map(|it| cycle(it.players.len())).max().unwrap_or(0)
    }

    /// The pairs of a round in all the groups, which are known from the start.
    pub(crate) fn group_round(&self, round: usize) -> Vec<[EntrantId; 2]> {
        let games = |group: &Group| -> Vec<_> {
            group.games(round).into_iter().map(|game| game.map(|it| group.players[it])).collect()
        };
        self.groups().iter().flat_map(games).collect()
    }

    /// A group's crosstable and its standings. Tie-break matches are not in them.
    pub(crate) fn group_table(&self, number: usize) -> (Crosstable, Vec<Place>) {
        let field = &self.groups()[number].players;
        let matches = self.live_matches().filter(|(_, it)| it.part == Part::Group(number));
        let table =
            self.crosstable_of(field, matches, self.progress.paired.min(cycle(field.len())));
        let places = league::places(field, &table);
        (table, places)
    }

    /// The part that someone's match in a round belongs to.
    pub(in crate::tournament::event) fn part_for(&self, round: usize, entrant: EntrantId) -> Part {
        if round > self.progress.rounds_before_bracket {
            return Part::Main;
        }
        let group = self.group_of(self.competitor_for(entrant)).unwrap_or_default();
        if round <= self.group_rounds() { Part::Group(group) } else { Part::TieBreak(group) }
    }

    pub(crate) fn are_groups_decided(&self) -> bool {
        self.groups().iter().all(|it| it.through.is_some())
    }

    /// For someone who is not in the bracket.
    pub(super) fn advancement_in_group(&self, entrant: EntrantId) -> Advancement {
        let round = self.progress.paired.min(self.group_rounds()).max(1);
        match self.group_of(entrant) {
            Some(group) if self.groups()[group].through.is_some() => Advancement::Out(round),
            _ => Advancement::In(round),
        }
    }
}
