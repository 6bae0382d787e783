//! The event's log: as the notices that the channel hears, and as a list.

use super::common::{LONGEST_NAME, TournamentView};
use crate::chat::protocol::{Message, names};
use crate::chat::tournaments::buttons::TournamentButton;
use crate::tournament::{Act, EntrantId, LogEntry, LogKind, Setting, Stage, Tournament, Venue};
use crate::wording::say;

pub(crate) const LONGEST_REASON: usize = 200;
const ROOM_FOR_NAMES: usize = 500;
/// Of those who have lost their place. More mentions would leave no room for the text.
const MOST_TOLD: usize = 25;
const ROOM_FOR_MEDALLISTS: usize = 220;

/// Whether the channel is told of it.
pub(crate) fn is_news(event: &Tournament, entry: &LogEntry) -> bool {
    match &entry.what {
        LogKind::Created
        | LogKind::Excused(..)
        | LogKind::EnteredLate(_)
        | LogKind::TimedOut(..)
        | LogKind::Added(_)
        | LogKind::Imported(_)
        | LogKind::ImportUndone { .. }
        | LogKind::CheckedIn(_)
        | LogKind::Unexcused(..)
        | LogKind::Scheduled(_)
        | LogKind::Holding(_)
        | LogKind::Released(_)
        | LogKind::Renamed { .. }
        | LogKind::ClubChanged(_)
        | LogKind::Erased(_)
        | LogKind::Linked(_)
        | LogKind::Seeded(..) => false,
        LogKind::Started { draw, dropped } => draw.is_some() || !dropped.is_empty(),
        LogKind::Removed(_) | LogKind::Edited(_) | LogKind::Substituted { .. } => {
            event.has_started()
        }
        // At real boards, that is how most results come in.
        LogKind::Ruled { before, .. } => before.is_some() || event.plan.venue == Venue::Online,
        _ => true,
    }
}

impl TournamentView<'_> {
    pub(crate) fn notice(self, entry: &LogEntry) -> Message {
        let language = self.language;
        let text = format!("{}\n-# {}", self.log_line(entry), self.title());
        let (calls, row) = match &entry.what {
            LogKind::Paired(round) => return self.round_notice(*round),
            LogKind::Finished => return self.podium(),
            LogKind::CheckInOpened(asked) => (self.people(asked), vec![self.check_in_button()]),
            LogKind::Started { dropped, .. } => {
                (self.people(&dropped[..dropped.len().min(MOST_TOLD)]), Vec::new())
            }
            LogKind::Promoted(id) | LogKind::Lapsed(id) => (self.people(&[*id]), Vec::new()),
            LogKind::Held(_) | LogKind::DeadEnd(_) | LogKind::TooFew => {
                let standings = self.event.has_started().then(|| self.standings_button());
                (self.organiser(), self.ways_on().into_iter().chain(standings).collect())
            }
            LogKind::Hindered => {
                let manage =
                    self.button(TournamentButton::Manage, say!(language, "button-try-again"));
                (self.organiser(), vec![manage])
            }
            LogKind::Summoned(_) | LogKind::Disputed(_) => (self.organiser(), Vec::new()),
            _ => (Vec::new(), Vec::new()),
        };
        Message { calls, ..Message::with_row(text, row) }
    }

    /// The newest first.
    pub(crate) fn log(self, page: usize) -> Message {
        let mut entries: Vec<_> = self.event.log.iter().rev().collect();
        entries
            .dedup_by(|a, b| [a, b].iter().all(|it| matches!(it.what, LogKind::CheckInOpened(_))));
        let line = |it: &&LogEntry| {
            // These lines do not say who acted, since it may have been nobody or the player.
            let is_unsigned = matches!(
                it.what,
                LogKind::CheckInOpened(_)
                    | LogKind::Started { .. }
                    | LogKind::EnteredLate(_)
                    | LogKind::Excused(..)
            );
            let by =
                (is_unsigned && it.act.by.is_some()).then(|| format!(" ({})", self.actor(&it.act)));
            format!(
                "{} {}{}",
                names::date_and_time(it.act.at),
                self.log_line(it),
                by.unwrap_or_default()
            )
        };
        let head = format!("### {}", say!(self.language, "log-title", event = self.title()));
        let lines: Vec<_> = entries.iter().map(line).collect();
        self.paged(&head, &lines, "", page, TournamentButton::Log)
    }

    pub(crate) fn log_line(self, LogEntry { act, what }: &LogEntry) -> String {
        let language = self.language;
        let by = self.actor(act);
        let text = match what {
            LogKind::Created => say!(language, "log-created", by),
            LogKind::CheckInOpened(_) => say!(language, "log-check-in"),
            LogKind::Promoted(id) => say!(language, "log-promoted", name = self.name(*id)),
            LogKind::TooFew => say!(language, "log-too-few"),
            LogKind::Started { draw, dropped } => self.started(draw.as_deref(), dropped),
            LogKind::Paired(round) => say!(language, "log-paired", round),
            LogKind::Held(round) => say!(language, "state-held", round = self.round(*round)),
            LogKind::DeadEnd(round) => say!(language, "state-dead-end", round),
            LogKind::Forced(round) => say!(language, "log-forced", by, round),
            LogKind::Unpaired(round) => say!(language, "log-unpaired", by, count = round),
            LogKind::EnteredLate(id) => say!(language, "log-entered", name = self.name(*id)),
            LogKind::Excused(id, round) => {
                say!(language, "log-excused", name = self.name(*id), round)
            }
            LogKind::Withdrew(id) => say!(language, "log-withdrew", name = self.name(*id)),
            LogKind::Removed(id) => say!(language, "log-removed", by, name = self.name(*id)),
            LogKind::Lapsed(id) => say!(language, "log-lapsed", name = self.name(*id)),
            LogKind::Ruled { of, before, after } => {
                let of = &self.event[*of];
                let stage = self.stage_of(of);
                let now = self.scoreline(of, after);
                match before.as_ref().map(|it| self.scoreline(of, it)) {
                    Some(was) => say!(language, "log-corrected", by, stage, was, now),
                    None => say!(language, "log-ruled", by, stage, now),
                }
            }
            LogKind::TimedOut(id, tally) => {
                let stage = self.stage_of(&self.event[*id]);
                let now = self.scoreline(&self.event[*id], tally);
                say!(language, "log-timed-out", stage, now)
            }
            LogKind::Summoned(id) => {
                let place = names::channel(self.saved.thread_of(*id).unwrap_or(self.saved.channel));
                say!(language, "log-summoned", by, place)
            }
            LogKind::Disputed(id) => {
                say!(language, "log-disputed", by, table = self.event[*id].table)
            }
            LogKind::Hindered => say!(language, "log-hindered"),
            LogKind::Shortened => say!(language, "log-shortened", by),
            LogKind::Finished => say!(language, "log-finished"),
            LogKind::Cancelled => say!(language, "log-cancelled", by),
            LogKind::Added(id) => say!(language, "log-added", by, name = self.name(*id)),
            LogKind::Imported(all) => say!(language, "log-imported", by, count = all.len()),
            LogKind::ImportUndone { count, .. } => say!(language, "log-import-undone", by, count),
            LogKind::CheckedIn(id) => say!(language, "log-checked-in", by, name = self.name(*id)),
            LogKind::Unexcused(id, round) => {
                say!(language, "log-unexcused", by, name = self.name(*id), round)
            }
            LogKind::Edited(settings) => {
                say!(language, "log-edited", by, changes = self.settings(settings))
            }
            LogKind::Scheduled(Some(at)) => {
                say!(language, "log-scheduled", by, when = names::date_and_time(*at))
            }
            LogKind::Scheduled(None) => say!(language, "log-unscheduled", by),
            LogKind::Holding(held) => say!(language, "log-holding", by, held),
            LogKind::Released(round) => say!(language, "log-released", by, round),
            LogKind::Renamed { of, from } => {
                let was = if from.is_empty() {
                    say!(language, "player-erased")
                } else {
                    names::escape(from)
                };
                say!(language, "log-renamed", by, was, name = self.name(*of))
            }
            LogKind::ClubChanged(id) => say!(language, "log-club", by, name = self.name(*id)),
            LogKind::Erased(_) => say!(language, "log-erased", by),
            LogKind::Linked(id) => say!(language, "log-linked", by, name = self.name(*id)),
            LogKind::Seeded(id, seed) => {
                say!(language, "log-seeded", by, name = self.name(*id), count = seed.unwrap_or(0))
            }
            LogKind::Substituted { old, new } => {
                say!(language, "log-substituted", by, old = self.name(*old), new = self.name(*new))
            }
            LogKind::DrawnByHand(round) => say!(language, "log-drawn", by, round),
            LogKind::Swapped(round, [one, other]) => say!(
                language,
                "log-swapped",
                by,
                round,
                one = self.name(*one),
                other = self.name(*other)
            ),
        };
        let Some(reason) = act.reason.as_ref().filter(|_| !self.nameless) else { return text };
        let reason = names::escape_up_to(reason, LONGEST_REASON);
        format!("{text} {}", say!(language, "log-reason", reason))
    }

    /// The line of the log for the first change by a person from this entry on.
    pub(crate) fn done(self, from: usize) -> String {
        let entry = self.event.log[from..].iter().find(|it| it.act.by.is_some());
        entry.map(|it| self.log_line(it)).unwrap_or_default()
    }

    fn settings(self, settings: &[Setting]) -> String {
        let one = |Setting { option, value }: &Setting| {
            if self.nameless && option == "name" {
                format!("`{option}`")
            } else {
                format!("`{option}` → {}", names::escape_up_to(value, LONGEST_NAME))
            }
        };
        settings.iter().map(one).collect::<Vec<_>>().join(", ")
    }

    /// A line for each place on the podium.
    pub(super) fn medals(self, podium: &[(usize, EntrantId)]) -> String {
        let line = |level: &[(usize, EntrantId)]| {
            let names = self
                .some_of(level.iter().map(|&(_, id)| self.name_and_club(id)), ROOM_FOR_MEDALLISTS);
            say!(self.language, "medal", count = level[0].0, names)
        };
        let mut lines: Vec<_> = podium.chunk_by(|a, b| a.0 == b.0).map(line).collect();
        if podium.first().is_none_or(|&(place, _)| place > 1) {
            lines.insert(0, say!(self.language, "medal-none"));
        }
        lines.join("\n")
    }

    fn podium(self) -> Message {
        let Stage::Finished(podium) = &self.event.progress.stage else {
            // A correction has opened it again before this could be sent.
            let reopened = say!(self.language, "log-reopened");
            return Message::plain(format!("{reopened}\n-# {}", self.title()));
        };
        let text = format!("## 🏆 {}\n{}", self.title(), self.medals(podium));
        let picture = (!podium.is_empty()).then(|| self.podium_picture(podium));
        Message { picture, ..Message::with_row(text, [self.standings_button()]) }
    }

    fn round_notice(self, round: usize) -> Message {
        let Self { event, language, .. } = self;
        let mut lines = vec![format!("## {}", self.round(round)), format!("-# {}", self.title())];
        lines.extend(self.sitting_out(round, ROOM_FOR_NAMES));
        if event.matches_in(round).all(|it| it.serial == 0) {
            let matches = event.live_matches().filter(|(_, it)| it.round == round);
            let results = self.some_of(matches.map(|(id, _)| self.summary(id)), ROOM_FOR_NAMES);
            lines.extend((!results.is_empty()).then(|| say!(language, "round-walkovers", results)));
        }
        let picture = if self.format().is_bracket {
            event.has_started().then(|| self.bracket_at(round)).flatten()
        } else {
            (round > 1 && round <= event.progress.paired).then(|| {
                lines.push(say!(language, "round-standings", round = round - 1));
                let table = event.crosstable(round - 1);
                self.crosstable_picture(&table, &event.places(&table), 0)
            })
        };
        let row = [self.pairings_button(round), self.standings_button()];
        Message { picture, ..Message::with_row(lines.join("\n"), row) }
    }

    fn started(self, draw: Option<&[EntrantId]>, dropped: &[EntrantId]) -> String {
        let names = self.some_of(dropped.iter().map(|&it| self.name(it)), ROOM_FOR_NAMES);
        let mut parts = vec![say!(self.language, "log-started", count = dropped.len(), names)];
        parts.extend(draw.map(|order| {
            let names =
                order.iter().zip(1..).map(|(&id, seed)| format!("{seed} {}", self.name(id)));
            say!(self.language, "log-draw", order = self.some_of(names, ROOM_FOR_NAMES))
        }));
        parts.join(" ")
    }

    fn actor(self, act: &Act) -> String {
        match act.by.as_ref().filter(|_| !self.nameless) {
            Some(by) => names::escape(&by.name),
            None => say!(self.language, "log-someone"),
        }
    }
}
