//! Who starts where in a bracket, and changes to that.

use super::{BracketSlot, Pair};
use crate::tournament::event::Result;
use crate::tournament::{EntrantId, Match, Objection, Part, Stage, Tournament};

/// The seed, from 0, in each of so many slots. Those of a pair add up to the same number, so the top
/// seeds get the byes and meet as late as they can.
pub(super) fn seeded_order(slots: usize) -> Vec<usize> {
    let mut order = vec![0];
    while order.len() < slots {
        let last = 2 * order.len() - 1;
        order = order.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    order
}

/// Adds empty pairs, in order to fill so many places. Each gives the winner of the pair beside it a
/// bye, so it has to be beside a pair that plays. `None` if that cannot be done.
fn with_gaps(pairs: &[Pair], places: usize) -> Option<Vec<Pair>> {
    const GAP: Pair = [BracketSlot::Empty; 2];
    let mut gaps = places.checked_sub(pairs.len())?;
    let plays = |pair: &Pair| !pair.contains(&BracketSlot::Empty);
    let mut given = pairs.iter().copied();
    let next = |seed| if seed < pairs.len() { given.next() } else { None }.unwrap_or(GAP);
    let spread: Vec<_> = seeded_order(places).into_iter().map(next).collect();
    if gaps == 0 || spread.chunks(2).all(|it| !it.contains(&GAP) || it.iter().any(plays)) {
        return Some(spread);
    }
    let mut packed = Vec::new();
    for pair in pairs {
        packed.push(*pair);
        if gaps > 0 && packed.len() % 2 == 1 && plays(pair) {
            packed.push(GAP);
            gaps -= 1;
        }
    }
    (gaps == 0).then_some(packed)
}

/// Cuts slots into parts of this size, and puts the parts in this order.
fn reordered<T: Copy>(slots: &[T], size: usize, order: &[usize]) -> Vec<T> {
    order.iter().flat_map(|&part| &slots[part * size..][..size]).copied().collect()
}

impl Tournament {
    /// The first round's slots from the top.
    pub(super) fn first_slots(&self) -> Vec<BracketSlot> {
        let slot = |it: Option<_>| it.map_or(BracketSlot::Empty, BracketSlot::Taken);
        if !self.has_groups() {
            return self.layout().into_iter().map(slot).collect();
        }
        let qualifier = |(group, place): (usize, usize)| {
            let through = self.groups()[group].through.as_ref();
            through.map_or(BracketSlot::Pending, |it| slot(it.get(place).copied()))
        };
        self.progress
            .layout_by_group
            .iter()
            .map(|it| it.map_or(BracketSlot::Empty, qualifier))
            .collect()
    }

    fn layout(&self) -> Vec<Option<EntrantId>> {
        if !self.progress.layout.is_empty() {
            return self.progress.layout.clone();
        }
        seeded_order(self.seeds().len())
            .into_iter()
            .map(|it| self.seeds().get(it).copied())
            .collect()
    }

    /// The slot of a bye that a latecomer could take, while the first round has not moved on. It is
    /// the lowest seed's, among those who have not been called to the next round if there are any.
    pub(in crate::tournament::event) fn free_slot(&self) -> Option<usize> {
        let is_early =
            self.matches_in(1).any(Match::is_on) || self.progress.stage == Stage::Held(2);
        if !self.is_in_bracket(1) || !is_early {
            return None;
        }
        let layout = self.layout();
        let byes = (0..layout.len()).filter(|&slot| layout[slot].is_none()).filter_map(|slot| {
            let holder = layout[slot ^ 1]?;
            let next =
                self.live_matches().find(|(_, it)| it.players.contains(&holder)).map(|it| it.1);
            let is_free = next.is_none_or(|it| it.is_on() && !it.has_begun());
            is_free
                .then(|| (next.is_none(), self.seeds().iter().position(|&it| it == holder), slot))
        });
        byes.max().map(|(_, _, slot)| slot)
    }

    pub(in crate::tournament::event) fn put_in_slot(&mut self, slot: usize, id: EntrantId) {
        self.progress.layout = self.layout();
        self.progress.layout[slot] = Some(id);
    }

    /// Gives a round these pairs. Each player takes their part of the bracket with them.
    pub(super) fn rearrange(&mut self, round: usize, pairs: &[Pair]) -> Result<()> {
        let depth = round - self.progress.rounds_before_bracket - 1;
        let old = self.bracket().rounds.swap_remove(depth);
        let wanted = with_gaps(pairs, old.len() / 2).ok_or(Objection::TooManyByes)?.concat();

        // Where each slot's part comes from. Empty slots take the parts that nobody has asked for.
        let source = |(at, &slot): (usize, &BracketSlot)| match slot {
            BracketSlot::Taken(_) => {
                old.iter().position(|&it| it == slot).map(Some).ok_or(Objection::NotInRound)
            }
            BracketSlot::Pending => Ok(Some(at)),
            BracketSlot::Empty => Ok(None),
        };
        let asked = wanted.iter().enumerate().map(source).collect::<Result<Vec<_>>>()?;
        let mut rest = (0..old.len()).filter(|&it| !asked.contains(&Some(it)));
        let sources: Vec<_> = asked.iter().filter_map(|it| it.or_else(|| rest.next())).collect();

        if self.has_groups() {
            self.progress.layout_by_group =
                reordered(&self.progress.layout_by_group, 1 << depth, &sources);
        } else {
            self.progress.layout = reordered(&self.layout(), 1 << depth, &sources);
        }
        let is_earlier = |it: &&mut Match| it.part == Part::Main && it.round < round;
        for of in self.matches.iter_mut().filter(is_earlier) {
            let in_a_part = 1 << (round - 1 - of.round);
            if let Some(part) = sources.iter().position(|&it| it == of.place / in_a_part) {
                of.place = part * in_a_part + of.place % in_a_part;
            }
        }
        Ok(())
    }
}
