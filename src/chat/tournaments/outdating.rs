//! Which of a tournament's messages and threads a change leaves out of date.

use super::views::is_news;
use crate::session::{Archiving, SavedTournament, Slot, Subject};
use crate::tournament::{Entrant, EntrantId, LogKind, Match, MatchId, Seat, Tournament, Venue};

/// An event before and after a change.
#[derive(Clone, Copy)]
struct Change<'a> {
    old: &'a Tournament,
    new: &'a Tournament,
}

/// In the order in which they are to be sent.
pub(super) fn outdated(before: &SavedTournament, after: &SavedTournament) -> Vec<Slot> {
    let change @ Change { old, new } = Change { old: &before.event, new: &after.event };
    let mut slots = Vec::from_iter(change.reworded_podium().map(Slot::Notice));
    slots.extend(change.shows_on_card().then_some(Slot::Card));
    let news = new.log.iter().enumerate().skip(old.log.len());
    slots.extend(news.filter(|(_, it)| is_news(new, it)).map(|(at, _)| Slot::Notice(at)));
    for (at, now) in
        new.matches.iter().enumerate().filter(|(_, it)| it.serial > 0 && it.teams.is_none())
    {
        if new.has_rounds() {
            change.add_match(MatchId(at), &mut slots);
        } else if old.matches.get(at).is_none_or(|it| it.serial != now.serial) {
            change.add_arena_game(after, MatchId(at), &mut slots);
        }
    }
    slots.extend(
        (!new.has_rounds() && new.has_started() && change.shows_in_live_table())
            .then_some(Slot::Live),
    );
    let appointment = |it: &SavedTournament| {
        (it.may_be_scheduled(), it.event.progress.starts_at, it.event.is_open())
    };
    let is_rescheduled = appointment(before) != appointment(after) || old.plan != new.plan;
    slots.extend((after.may_be_scheduled() && is_rescheduled).then_some(Slot::Scheduled));
    slots
}

/// A match that loses its thread gets a new message, so its old one goes. And the thread of a live
/// match is needed only while the match is on, or that of a table while its arena is.
pub(super) fn chores(old: &SavedTournament, new: &SavedTournament) -> Vec<Subject> {
    let mut chores = Vec::new();
    for (&slot, posting) in &new.postings {
        let [was_in_use, is_in_use] = match slot {
            Slot::Match(of) => [old, new].map(|it| it.event[of].is_on()),
            Slot::Table(_) => [old, new].map(|it| it.event.is_open()),
            _ => continue,
        };
        let superseded = old.posting(slot).message.filter(|&it| Some(it) != posting.message);
        chores.extend(superseded.map(|it| Subject::Replaced(old.channel, it)));
        if was_in_use != is_in_use && new.event.plan.clock.is_live() {
            let archiving = if is_in_use { Archiving::AfterAWeek } else { Archiving::AfterAnHour };
            chores.extend(posting.thread.map(|it| Subject::Thread(it, archiving)));
        }
    }
    chores
}

impl Change<'_> {
    fn is_renamed(self, id: EntrantId) -> bool {
        self.old.entrants.get(id.0).is_some_and(|it| it.name != self.new[id].name)
    }

    fn has_new_name(self) -> bool {
        (0..self.new.entrants.len()).any(|it| self.is_renamed(EntrantId(it)))
    }

    fn differs_in<T: PartialEq>(self, part: impl Fn(&Entrant) -> T) -> bool {
        !self.old.entrants.iter().map(&part).eq(self.new.entrants.iter().map(&part))
    }

    /// The podium's entry in the log, if a name on it has changed.
    fn reworded_podium(self) -> Option<usize> {
        let Self { old, new } = self;
        let podium = new.podium().filter(|&it| old.podium() == Some(it))?;
        let is_reworded =
            old.plan.name != new.plan.name || podium.iter().any(|it| self.is_renamed(it.1));
        old.log.iter().rposition(|it| it.what == LogKind::Finished).filter(|_| is_reworded)
    }

    fn shows_on_card(self) -> bool {
        let Self { old, new } = self;
        let has_moved_on = if old.has_started() && !new.has_rounds() {
            // An arena's pairings and its comings and goings are left to its live table.
            self.has_new_stage() || old.progress.series != new.progress.series
        } else {
            (&old.progress, old.current_round()) != (&new.progress, new.current_round())
                || self.differs_in(|it| {
                    (it.status, it.has_checked_in, it.squad.as_ref().map(Vec::len))
                })
        };
        has_moved_on
            || self.has_new_name()
            || (&old.plan, old.creator()) != (&new.plan, new.creator())
    }

    fn has_new_stage(self) -> bool {
        let [old, new] = [self.old, self.new].map(|it| (&it.progress.stage, it.progress.ends_at));
        old != new
    }

    fn shows_in_live_table(self) -> bool {
        self.has_new_stage()
            || self.has_new_name()
            || self.old.plan != self.new.plan
            || self.old.matches != self.new.matches
            || self.differs_in(|it| (it.status, it.is_paused))
    }

    fn add_match(self, id: MatchId, slots: &mut Vec<Slot>) {
        let Self { old, new } = self;
        let now = &new[id];
        let before = old.matches.get(id.0);
        let is_reworded = Seat::BOTH.into_iter().any(|it| self.is_renamed(now.person(it)))
            || (now.is_on() && old.plan != new.plan);
        // The last board to end shows the teams' result, and any board may have been the last.
        let teams = now.board.and_then(|it| Some((old.matches.get(it.of.0)?, &new[it.of])));
        let is_corrected = teams.is_some_and(|(before, now)| {
            before.verdict().is_some() && before.tally() != now.tally()
        });
        if is_reworded
            || is_corrected
            || before.is_none_or(|it| (it.serial, &it.games) != (now.serial, &now.games))
        {
            slots.push(Slot::Match(id));
        }
        let is_called = new.plan.venue == Venue::Online
            || now.report().or(before.and_then(Match::report)).is_some();
        if is_called && (before.is_none_or(|it| !it.shows_as(now)) || (is_reworded && now.is_on()))
        {
            slots.push(Slot::Call(id));
        }
    }

    fn add_arena_game(self, saved: &SavedTournament, id: MatchId, slots: &mut Vec<Slot>) {
        let now = &self.new[id];
        slots.push(if now.is_on() && saved.thread_of(id).is_none() {
            Slot::Table(now.table)
        } else {
            Slot::Call(id)
        });
        if id.0 >= self.old.matches.len() {
            // Their last results get a link that leads them to this table.
            let last = now.players.iter().filter_map(|&it| self.old.match_of(it, None).ok());
            slots.extend(last.filter(|&it| self.old[it].table != now.table).map(Slot::Call));
        }
    }
}
