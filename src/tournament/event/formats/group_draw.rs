//! Who is in which group, and where in the bracket each place in a group leads.

use std::collections::BTreeMap;

use super::layout::seeded_order;
use super::{Group, knockout, league};
use crate::tournament::roster::fold;
use crate::tournament::{EntrantId, Plan, Status, Tournament};

const USUAL_SIZE: usize = 4;
const USUAL_ADVANCE: usize = 2;
/// This many already need 31 rounds.
const LARGEST_GROUP: usize = 32;

/// The shape of an event with groups.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct GroupPlan {
    pub sizes: Vec<usize>,
    /// How many go through from each group.
    pub advance: usize,
}

/// A roster's section as it is written, and who is in it.
type Section = (String, Vec<EntrantId>);

impl GroupPlan {
    /// Groups whose sizes differ by one at most. A number of groups that cannot be met gives way to
    /// the nearest that can.
    pub(super) fn even(plan: &Plan, entrants: usize) -> Self {
        // Five would otherwise make a group of two.
        let usual = if entrants == USUAL_SIZE + 1 { 1 } else { entrants.div_ceil(USUAL_SIZE) };
        let count =
            plan.groups.unwrap_or(usual).min(entrants / 2).max(entrants.div_ceil(LARGEST_GROUP));
        Self::with_sizes(plan, (0..count).map(|it| (entrants + it) / count).collect())
    }

    fn with_sizes(plan: &Plan, sizes: Vec<usize>) -> Self {
        let largest = sizes.iter().copied().max().unwrap_or_default();
        let for_a_final = if sizes.len() == 1 { 2 } else { 1 };
        let usual = USUAL_ADVANCE.min(largest.saturating_sub(1));
        Self { advance: plan.advance.unwrap_or(usual).min(largest).max(for_a_final), sizes }
    }

    /// Without any tie-breaks, or a match for third place.
    pub(crate) fn matches(&self) -> usize {
        let in_groups: usize = self.sizes.iter().map(|size| size * (size - 1) / 2).sum();
        in_groups + self.qualifiers() - 1
    }

    pub(crate) fn qualifiers(&self) -> usize {
        self.sizes.iter().map(|&size| size.min(self.advance)).sum()
    }

    pub(super) fn rounds(&self) -> usize {
        self.sizes.iter().map(|&it| league::cycle(it)).max().unwrap_or_default()
            + knockout::rounds(self.sizes.len() * self.advance)
    }

    /// The group and the place in it for each slot of the bracket. Group winners are the top seeds.
    /// A runner-up is in the other half from their winner, and the rest meet a groupmate late.
    pub(in crate::tournament) fn layout(&self) -> Vec<Option<(usize, usize)>> {
        let groups = self.sizes.len();
        let order = seeded_order(groups * self.advance);
        let mut slot_of_seed = vec![0; order.len()];
        for (slot, &seed) in order.iter().enumerate() {
            slot_of_seed[seed] = slot;
        }
        let mut rows: Vec<_> =
            slot_of_seed.chunks(groups).take(self.advance).map(<[_]>::to_vec).collect();

        // It is 0 for slots that can meet only in the final, and grows with each round sooner.
        let nearness =
            |one: usize, other: usize| ((order.len() / 2) >> (one ^ other).ilog2()).pow(2) - 1;
        let first_two = self.advance.min(2);
        keep_apart(&mut rows[..first_two], 1, nearness);
        keep_apart(&mut rows, first_two, nearness);

        let mut layout = vec![None; order.len()];
        for (place, row) in rows.iter().enumerate() {
            for (group, &slot) in row.iter().enumerate() {
                layout[slot] = Some((group, place));
            }
        }
        layout
    }
}

/// Swaps items within their rows, the nearest first, for as long as that lessens the clashes within
/// the columns. The first `fixed` rows stay as they are.
fn keep_apart<T: Copy>(rows: &mut [Vec<T>], fixed: usize, clash: impl Fn(T, T) -> usize) {
    let width = rows[0].len();
    let clashes = |rows: &[Vec<T>], row: usize, item: T, column: usize| -> usize {
        (0..rows.len()).filter(|&it| it != row).map(|other| clash(item, rows[other][column])).sum()
    };
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for distance in 1..width {
            for row in (fixed..rows.len()).rev() {
                for (left, right) in (0..).zip(distance..width) {
                    let [one, other] = [rows[row][left], rows[row][right]];
                    let now = clashes(rows, row, one, left) + clashes(rows, row, other, right);
                    if now > 0
                        && clashes(rows, row, one, right) + clashes(rows, row, other, left) < now
                    {
                        rows[row].swap(left, right);
                        has_changed = true;
                    }
                }
            }
        }
    }
}

impl Tournament {
    /// The groups as they are or, before the start, as they would be. `None` with too few entrants.
    pub(crate) fn group_plan(&self) -> Option<GroupPlan> {
        let field = self.those(Status::Entered);
        let sizes = if self.has_groups() {
            self.groups().iter().map(|it| it.players.len()).collect()
        } else if let Some(sections) = self.sections_of(&field) {
            sections.iter().map(|it| it.1.len()).collect()
        } else {
            return (field.len() >= 2).then(|| GroupPlan::even(&self.plan, field.len()));
        };
        Some(GroupPlan::with_sizes(&self.plan, sizes))
    }

    pub(super) fn draw_groups(&mut self) {
        let group = |section, players| Group { section, players, through: None };
        let groups: Vec<_> = match self.sections_of(self.seeds()) {
            Some(sections) => {
                sections.into_iter().map(|(name, players)| group(Some(name), players)).collect()
            }
            None => self.snake().into_iter().map(|players| group(None, players)).collect(),
        };
        let plan =
            GroupPlan::with_sizes(&self.plan, groups.iter().map(|it| it.players.len()).collect());
        self.progress.groups = groups;
        self.progress.layout_by_group = plan.layout();
        self.progress.rounds = plan.rounds();
        self.progress.rounds_before_bracket = self.group_rounds();
    }

    /// Deals the seeds to the groups, to and fro. Clubmates are then parted by swaps within a deal.
    fn snake(&self) -> Vec<Vec<EntrantId>> {
        let count = GroupPlan::even(&self.plan, self.seeds().len()).sizes.len();
        let clubs: Vec<_> = self.entrants.iter().map(|it| it.club.as_deref().map(fold)).collect();
        let mut rows = Vec::new();
        for (seeds, number) in self.seeds().chunks(count).zip(0..) {
            let mut row: Vec<_> = seeds.iter().copied().map(Some).collect();
            row.resize(count, None);
            if number % 2 == 1 {
                row.reverse();
            }
            rows.push(row);
        }
        let club = |it: Option<EntrantId>| clubs[it?.0].as_ref();
        keep_apart(&mut rows, 1, |one, other| {
            usize::from(club(one).is_some() && club(one) == club(other))
        });
        (0..count).map(|group| rows.iter().filter_map(|row| row[group]).collect()).collect()
    }

    /// The roster's sections, with anyone who has none in the smallest. `None` if they would not
    /// make groups, or the plan asks for another number.
    fn sections_of(&self, field: &[EntrantId]) -> Option<Vec<Section>> {
        // Numbers come first, so that 10 is after 9.
        let key = |name: &str| (name.parse().unwrap_or(usize::MAX), fold(name));
        let mut named = BTreeMap::<_, Section>::new();
        let mut others = Vec::new();
        for &id in field {
            match &self[id].section {
                Some(name) => {
                    named.entry(key(name)).or_insert((name.clone(), Vec::new())).1.push(id);
                }
                None => others.push(id),
            }
        }
        let mut sections: Vec<_> = named.into_values().collect();
        for id in others {
            sections.iter_mut().min_by_key(|it| it.1.len())?.1.push(id);
        }
        for (_, players) in &mut sections {
            players.sort_by_key(|id| field.iter().position(|it| it == id));
        }
        let are_groups = sections.iter().all(|it| (2..=LARGEST_GROUP).contains(&it.1.len()));
        let is_wanted = self.plan.groups.is_none_or(|it| it == sections.len());
        (is_wanted && sections.len() >= 2 && are_groups).then_some(sections)
    }
}
