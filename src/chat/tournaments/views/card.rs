//! The card that everyone sees, and the organiser's own panel.

use super::common::TournamentView;
use crate::chat::protocol::{Action, Button, Message, names};
use crate::chat::tournaments::buttons::{DrawForm, TournamentButton};
use crate::tournament::{EntrantId, LogEntry, LogKind, Stage, Status, Venue};
use crate::wording::say;

/// For the entrants' names. The waiting list gets a third of it.
const ROOM_FOR_NAMES: usize = 540;

impl TournamentView<'_> {
    pub(crate) fn card(self) -> Message {
        let Self { event, language, .. } = self;
        let mut lines = vec![format!("## 🏆 {}", self.title()), self.terms()];
        if event.is_open() {
            lines.extend(self.conditions().iter().map(|it| format!("- {it}")));
        }
        lines.push(self.state());
        if event.is_open() && !event.has_started() {
            lines.extend(self.sign_ups());
        }
        let organiser =
            event.creator().filter(|_| !self.nameless).map(|it| names::escape(&it.name));
        let number = say!(language, "event-nameless", number = self.saved.id);
        lines.push(match organiser {
            Some(name) => {
                format!("-# {number} · {}", say!(language, "event-organiser", name))
            }
            None => format!("-# {number}"),
        });
        // The first night's card was posted before any role could be chosen.
        let series = &event.progress.series;
        let role = series
            .role
            .filter(|_| series.first.is_some() && event.is_open() && !event.has_started());
        Message { role, ..Message::with_row(lines.join("\n"), self.card_buttons()) }
    }

    pub(crate) fn panel(self) -> Message {
        let Self { event, language, .. } = self;
        let mut lines = vec![format!("### {}", self.title()), self.state()];
        let mut row = self.ways_on();
        if event.is_open() {
            let is_held = event.progress.is_held;
            lines
                .extend(event.has_rounds().then(|| say!(language, "panel-rounds", held = is_held)));
            lines.extend(
                (event.plan.keeps_clubs_apart && !event.has_started())
                    .then(|| say!(language, "card-apart")),
            );
            lines.push(if event.has_started() {
                say!(language, "panel-advice-playing", format = event.plan.format)
            } else {
                say!(language, "panel-advice-sign-up", venue = event.plan.venue)
            });
            let label = say!(language, "button-hold", held = is_held);
            row.extend(
                event.has_rounds().then(|| self.button(TournamentButton::Hold(!is_held), label)),
            );
            if !event.has_rounds() && event.takes_late_entries() {
                row.push(
                    self.button(TournamentButton::AskToEnd, say!(language, "button-end-here")),
                );
            }
        }
        if event.check_drawable().is_ok() && event.field_to_draw().len() >= 2 {
            row.push(
                DrawForm::Draw(self.saved.id, event.round_to_draw())
                    .button(say!(language, "button-draw-by-hand")),
            );
        }
        let has_clubs = event.entrants.iter().any(|it| it.club.is_some());
        if has_clubs
            && event.is_open()
            && !event.has_started()
            && !self.format().is_all_play_all
            && event.plan.can_keep_clubs_apart()
        {
            let apart = event.plan.keeps_clubs_apart;
            row.push(
                self.button(TournamentButton::Apart(!apart), say!(language, "button-apart", apart)),
            );
        }
        if !event.entrants.is_empty() {
            row.push(self.button(TournamentButton::Players(0), say!(language, "button-players")));
        }
        row.extend(self.series_buttons());
        row.push(self.button(TournamentButton::Log(0), say!(language, "button-log")));
        let cancel =
            self.button(TournamentButton::AskToCancel, say!(language, "button-cancel-event"));
        row.extend(event.is_open().then_some(cancel.danger()));
        Message::with_row(lines.join("\n"), row)
    }

    /// The answer to `edit`: the log from this entry on, and how the event now stands.
    pub(crate) fn edited(self, from: usize) -> Message {
        let is_edit = |it: &&LogEntry| {
            matches!(it.what, LogKind::Edited(_) | LogKind::Scheduled(_) | LogKind::Holding(_))
        };
        let mut lines: Vec<_> =
            self.event.log[from..].iter().filter(is_edit).map(|it| self.log_line(it)).collect();
        lines.push(self.terms());
        lines.extend(names::bullets(self.conditions()));
        Message::plain(lines.join("\n"))
    }

    /// What an organiser can tap to move the event on.
    pub(super) fn ways_on(self) -> Vec<Button> {
        let language = self.language;
        let main = |action, label| self.button(action, label).main();
        let start = main(TournamentButton::AskToStart, say!(language, "button-start"));
        match self.event.progress.stage {
            Stage::SignUp => {
                let label = say!(language, "button-open-check-in");
                vec![start, self.button(TournamentButton::OpenCheckIn, label)]
            }
            Stage::CheckIn => vec![start],
            Stage::DeadEnd(round) => vec![
                main(TournamentButton::AskToEnd, say!(language, "button-end-here")),
                self.button(TournamentButton::Force(round), say!(language, "button-pair-anyway")),
            ],
            _ => Vec::from_iter(self.event.next_held().map(|round| {
                main(TournamentButton::NextRound(round), say!(language, "button-next-round"))
            })),
        }
    }

    pub(super) fn standings_button(self) -> Button {
        let label = say!(self.language, "button-standings", format = self.event.plan.format);
        self.button(TournamentButton::Standings, label)
    }

    pub(super) fn pairings_button(self, round: usize) -> Button {
        self.button(TournamentButton::Pairings(round, 0), say!(self.language, "button-pairings"))
    }

    pub(super) fn check_in_button(self) -> Button {
        self.button(TournamentButton::CheckIn, say!(self.language, "button-check-in")).main()
    }

    fn card_buttons(self) -> Vec<Button> {
        let Self { event, language, .. } = self;
        let join = self.button(TournamentButton::Join, say!(language, "button-join")).main();
        let leave = self.button(TournamentButton::AskToLeave, say!(language, "button-leave"));
        let entrants = self.button(TournamentButton::Standings, say!(language, "button-entrants"));
        let mut row = match event.progress.stage {
            Stage::SignUp => vec![join, leave, entrants],
            Stage::CheckIn => vec![join, self.check_in_button(), leave, entrants],
            Stage::Cancelled => {
                return Vec::from_iter(
                    self.run_again_button().filter(|_| event.progress.series.is_given_up()),
                );
            }
            Stage::Playing if !event.has_rounds() => [self.arena_buttons(), vec![leave]].concat(),
            _ => vec![self.standings_button(), self.pairings_button(0)],
        };
        if event.is_open() {
            let late = self.button(TournamentButton::Join, say!(language, "button-join"));
            row.extend((event.takes_late_entries() && event.has_rounds()).then_some(late));
            row.extend(self.team_button());
            row.push(self.button(TournamentButton::Manage, say!(language, "button-manage")));
        }
        row.extend(self.season_button());
        row.extend(self.run_again_button());
        row
    }

    pub(super) fn terms(self) -> String {
        let plan = &self.event.plan;
        let terms = names::terms(self.language, plan.rules, plan.clock, plan.rated);
        say!(self.language, "event-terms", format = plan.format, venue = plan.venue, terms)
    }

    fn conditions(self) -> Vec<String> {
        let plan = &self.event.plan;
        let language = self.language;
        let mut lines = (self.format().summary)(self);
        lines.extend(plan.boards.map(|boards| say!(language, "card-teams", boards)));
        lines.extend(plan.third_place.then(|| say!(language, "card-third-place")));
        lines.extend(
            self.event.has_rounds().then(|| say!(language, "card-seeding", seeding = plan.seeding)),
        );
        lines.extend(plan.keeps_clubs_apart.then(|| say!(language, "card-apart")));
        lines.push(match plan.venue {
            Venue::Online => say!(
                language,
                "card-online",
                wait = names::span(language, plan.wait),
                format = plan.format
            ),
            Venue::Board => say!(language, "card-board"),
        });
        lines.extend(self.series_line());
        lines
    }

    fn state(self) -> String {
        let Self { event, language, .. } = self;
        let start = event.progress.starts_at.map_or_else(
            || say!(language, "event-starts-by-hand"),
            |at| say!(language, "event-starts", when = names::appointment(at)),
        );
        match &event.progress.stage {
            Stage::SignUp => {
                let opens = event.check_in_at().map(|at| {
                    say!(language, "state-check-in-opens", when = names::appointment(at))
                });
                format!("{} {start} {}", say!(language, "state-sign-up"), opens.unwrap_or_default())
                    .trim_end()
                    .into()
            }
            Stage::CheckIn => format!("{} {start}", say!(language, "state-check-in")),
            Stage::Playing if !event.has_rounds() => self.arena_state(),
            Stage::Playing => {
                say!(language, "state-playing", round = self.round(event.current_round()))
            }
            Stage::Held(round) => say!(language, "state-held", round = self.round(*round)),
            Stage::DeadEnd(round) => say!(language, "state-dead-end", round),
            Stage::Finished(podium) => self.medals(podium),
            Stage::Cancelled if event.progress.series.is_skipped => {
                say!(language, "state-skipped", stopped = event.progress.series.is_given_up())
            }
            Stage::Cancelled => say!(language, "state-cancelled"),
        }
    }

    fn sign_ups(self) -> Vec<String> {
        let Self { event, language, .. } = self;
        let size = |id: EntrantId| {
            if event[id].is_team() {
                format!(" ({})", event.players_of(id).len())
            } else {
                String::new()
            }
        };
        let listed = |ids: &[EntrantId], room| {
            self.some_of(ids.iter().map(|&it| self.name(it) + &size(it) + self.tick(it)), room)
        };
        let entered = event.those(Status::Entered);
        let waiting = event.those(Status::Waiting);
        let count = entered.len();
        let places = event.plan.cap.map_or(count.to_string(), |cap| format!("{count}/{cap}"));
        let mut lines = vec![match entered.len() {
            0 => say!(language, "card-nobody", places),
            _ => say!(language, "card-entrants", places, names = listed(&entered, ROOM_FOR_NAMES)),
        }];
        if !waiting.is_empty() {
            let names = listed(&waiting, ROOM_FOR_NAMES / 3);
            lines.push(say!(language, "card-waiting", names));
        }
        lines
    }

    /// What follows the name of someone who has checked in.
    pub(super) fn tick(self, id: EntrantId) -> &'static str {
        let event = self.event;
        let is_there = event.progress.stage == Stage::CheckIn
            && event.players_of(id).iter().chain([&id]).all(|&it| event[it].has_checked_in);
        if is_there { " ✅" } else { "" }
    }
}
