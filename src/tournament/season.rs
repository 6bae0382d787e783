//! A season's table, from the places in its nights.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{roster::fold, standings::ranked};
use crate::clock::Timestamp;
use crate::ids::UserId;

/// For the first places of a night. Anyone else who played gets one.
const POINTS: [u64; 7] = [10, 8, 6, 5, 4, 3, 2];

/// A player or a team, as an event's entry has them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Competitor {
    pub account: Option<UserId>,
    /// Empty if they have been erased.
    pub name: String,
    pub erased_at: Option<Timestamp>,
}

/// What tells one competitor from another.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Identity {
    Member(UserId),
    Named(String),
    Erased(Timestamp),
}

/// Who took part in one night, each with their rank.
pub(crate) type Night = Vec<(Competitor, usize)>;

#[derive(Debug, Default)]
pub(crate) struct Season {
    pub nights: usize,
    /// The best first.
    pub lines: Vec<SeasonLine>,
}

#[derive(Debug)]
pub(crate) struct SeasonLine {
    /// As in the latest night that they played.
    pub who: Competitor,
    pub rank: usize,
    pub total: u64,
    /// For each night, their points if they played.
    pub points: Vec<Option<u64>>,
}

impl Season {
    pub(crate) const FOR_A_WIN: u64 = POINTS[0];

    /// Those who are level on their total are parted by their best result, then by their next best,
    /// and so on.
    pub(crate) fn new(nights: &[Night]) -> Self {
        let everyone = nights.iter().flatten().map(|it| &it.0);
        let members = everyone.filter_map(|it| Some((fold(&it.name), it.account?))).collect();
        let mut all = BTreeMap::new();
        for (at, night) in nights.iter().enumerate() {
            for (who, rank) in night {
                let Some(key) = identify(who, night, &members) else { continue };
                let (latest, points) = all.entry(key).or_insert((who, vec![None; nights.len()]));
                *latest = who;
                points[at] = Some(POINTS.get(rank - 1).copied().unwrap_or(1));
            }
        }

        let all: Vec<_> = all.into_values().collect();
        let mut season = Self { nights: nights.len(), lines: Vec::new() };
        let values = all.iter().map(|(_, points)| {
            let mut best: Vec<_> = points.iter().flatten().copied().collect();
            best.sort_by_key(|&it| Reverse(it));
            (best.iter().take(season.counted()).sum(), best)
        });
        for standing in ranked(values) {
            let (who, points) = all[standing.entrant].clone();
            season.lines.push(SeasonLine {
                who: who.clone(),
                rank: standing.rank,
                total: standing.values.0,
                points,
            });
        }
        season
    }

    /// How many of each player's results count: the best two in three, so a missed night costs little.
    pub(crate) fn counted(&self) -> usize {
        (2 * self.nights).div_ceil(3)
    }

    pub(crate) fn leaders(&self) -> impl Iterator<Item = &Competitor> {
        self.lines.iter().take_while(|it| it.rank == 1).map(|it| &it.who)
    }
}

/// A guest or a team is known by name. A guest who has a member's name is that member, unless both
/// played that night. `None` for a guest whose name was erased.
fn identify(
    who: &Competitor,
    night: &Night,
    members: &BTreeMap<String, UserId>,
) -> Option<Identity> {
    if who.name.is_empty() {
        return who.erased_at.map(Identity::Erased);
    }
    let name = fold(&who.name);
    let namesake = || {
        members.get(&name).copied().filter(|&id| night.iter().all(|it| it.0.account != Some(id)))
    };
    Some(who.account.or_else(namesake).map_or(Identity::Named(name), Identity::Member))
}
