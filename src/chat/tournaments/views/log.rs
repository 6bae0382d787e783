//! An event's log, in words.

use super::common::{LONGEST_NAME, TournamentView};
use super::notices::ROOM_FOR_NAMES;
use crate::chat::protocol::{Message, names};
use crate::chat::tournaments::buttons::TournamentButton;
use crate::tournament::{Act, EntrantId, LogEntry, LogKind, Setting};
use crate::wording::say;

pub(crate) const LONGEST_REASON: usize = 200;

impl TournamentView<'_> {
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

    #[expect(clippy::too_many_lines, reason = "it has an arm for each kind of entry")]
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
            LogKind::Ruled { of, after, .. }
                if !self.event.has_rounds() && after.verdict.is_none() =>
            {
                say!(language, "log-struck-out", by, game = self.scoreline(&self.event[*of], after))
            }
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
            LogKind::Shortened => {
                say!(language, "log-shortened", by, format = self.event.plan.format)
            }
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
            LogKind::Reordered(team) => {
                say!(language, "log-reordered", by, team = self.name(*team))
            }
            LogKind::Reseated(team) => say!(language, "log-reseated", by, team = self.name(*team)),
            LogKind::TimeIsUp => say!(language, "log-time-is-up"),
            LogKind::Skipped if act.by.is_some() => say!(language, "log-skipped", by),
            LogKind::Skipped => say!(
                language,
                "log-empty-night",
                stopped = self.event.progress.series.is_given_up()
            ),
            LogKind::RoleChosen => say!(language, "log-role", by),
            LogKind::SeasonSet(nights) => say!(language, "log-season-set", by, nights),
            LogKind::SeasonOver => say!(language, "log-season-over"),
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

    fn started(self, draw: Option<&[EntrantId]>, dropped: &[EntrantId]) -> String {
        let names = self.some_of(dropped.iter().map(|&it| self.name(it)), ROOM_FOR_NAMES);
        let mut parts = vec![say!(
            self.language,
            "log-started",
            count = dropped.len(),
            names,
            teams = self.event.has_teams()
        )];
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
