//! Who goes through from each group. It is worked out anew after every change, so a corrected result
//! carries through to the tie-breaks and to the bracket.

use crate::tournament::{EntrantId, MatchId, Part, State, Status, Tournament};

/// A round, and two players.
type Meeting = (usize, [EntrantId; 2]);

impl Tournament {
    /// Sets who is through, and calls or voids tie-break matches. Returns a round that is being held.
    pub(super) fn find_qualifiers(&mut self) -> Option<usize> {
        loop {
            let mut wanted = Vec::new();
            for group in 0..self.groups().len() {
                self.progress.groups[group].through = self.qualifiers_of(group, &mut wanted);
            }
            let last = wanted.iter().map(|it| it.0).max();
            self.put_bracket_after(last.unwrap_or(self.group_rounds()));

            let existing: Vec<_> = self.tie_breaks().collect();
            let mut has_changed = false;
            for (id, _) in existing.iter().filter(|(_, it)| !wanted.contains(it)) {
                self[*id].void();
                has_changed = true;
            }
            let mut held = Vec::new();
            for (place, &(round, players)) in wanted.iter().enumerate() {
                if existing.iter().any(|it| it.1 == (round, players)) {
                    continue;
                }
                if self.may_pair(round)
                    || players.iter().any(|&id| self[id].status != Status::Entered)
                {
                    self.add_match(round, place, players);
                    has_changed = true;
                } else {
                    held.push(round);
                }
            }
            // A new match may be a walkover, which is a result already.
            if !has_changed {
                return held.into_iter().min();
            }
        }
    }

    fn tie_breaks(&self) -> impl Iterator<Item = (MatchId, Meeting)> {
        let all = self.live_matches().filter(|(_, it)| matches!(it.part, Part::TieBreak(_)));
        all.map(|(id, it)| (id, (it.round, it.players)))
    }

    /// `None` if matches are still to be played. The tie-breaks that it takes are added to `wanted`.
    fn qualifiers_of(&self, number: usize, wanted: &mut Vec<Meeting>) -> Option<Vec<EntrantId>> {
        if self.progress.paired < self.group_rounds()
            || self.live_matches().any(|(_, it)| it.part == Part::Group(number) && it.is_on())
        {
            return None;
        }
        let advance =
            self.progress.layout_by_group.iter().flatten().filter(|it| it.0 == number).count();
        let mut places = self.group_table(number).1;
        places.retain(|it| self.may_qualify(it.entrant, number));

        let mut through = Vec::new();
        for level in places.chunk_by(|a, b| a.rank == b.rank) {
            let level = level.iter().map(|it| it.entrant).collect();
            through.extend(self.play_off(level, advance - through.len(), wanted)?);
        }
        Some(through)
    }

    /// Someone who has gone makes way for the next, unless matches already rest on their place.
    fn may_qualify(&self, id: EntrantId, group: usize) -> bool {
        let was_through = self.groups()[group].through.as_ref().is_some_and(|it| it.contains(&id));
        self[id].status == Status::Entered
            || (was_through && self.bracket_matches().next().is_some())
            || self.tie_breaks().any(|(_, (_, players))| players.contains(&id))
    }

    /// Chooses those who get so many places. While there are places for half of them, winners go
    /// through and losers try again. With fewer, losers are out. So nobody gets one without a win.
    fn play_off(
        &self,
        mut level: Vec<EntrantId>,
        places: usize,
        wanted: &mut Vec<Meeting>,
    ) -> Option<Vec<EntrantId>> {
        let mut through = Vec::new();
        let mut round = self.group_rounds();
        while through.len() < places {
            let left = places - through.len();
            if level.len() <= left {
                through.append(&mut level);
                break;
            }
            round += 1;
            let is_for_a_place = 2 * left >= level.len();
            let count = if is_for_a_place {
                level.len() / 2
            } else {
                (level.len() / 2).min(level.len() - 2 * left)
            };
            // The higher seeds get the first chance of a place, or else sit out the first risk.
            let playing = if is_for_a_place {
                &level[..2 * count]
            } else {
                &level[level.len() - 2 * count..]
            };
            let meetings: Vec<_> =
                (0..count).map(|it| (round, [playing[it], playing[2 * count - 1 - it]])).collect();
            wanted.extend(&meetings);

            for meeting in meetings {
                let of = &self[self.tie_breaks().find(|it| it.1 == meeting)?.0];
                let verdict = of.verdict()?;
                let winner = verdict.winner().map(|seat| of.player(seat));
                through.extend(winner.filter(|_| is_for_a_place));
                level.retain(|&id| {
                    of.seat_of(id).is_none_or(|seat| {
                        !verdict.finds_absent(seat) && (winner == Some(id)) != is_for_a_place
                    })
                });
            }
        }
        Some(through)
    }

    /// Renumbers the rounds of the bracket, when tie-breaks have come or gone before it.
    fn put_bracket_after(&mut self, round: usize) {
        let old = std::mem::replace(&mut self.progress.rounds_before_bracket, round);
        let renumber = |it: &mut usize| *it = *it - old + round;
        let bracket =
            self.matches.iter_mut().filter(|it| it.part == Part::Main && it.state != State::Void);
        bracket.for_each(|it| renumber(&mut it.round));
        renumber(&mut self.progress.rounds);
        if self.progress.released > old {
            renumber(&mut self.progress.released);
        }
    }
}
