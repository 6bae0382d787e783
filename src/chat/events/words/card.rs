//! The card that everyone sees, and the organiser's own panel.

use super::TournamentView;
use crate::{
    chat::{Button, Message, Style, events::TournamentButton, names},
    tournament::{EntrantId, Format, Stage, Status, Venue},
    wording::say,
};

/// For the entrants' names. The waiting list gets a third of it.
const ROOM_FOR_NAMES: usize = 540;

impl TournamentView<'_> {
    pub(super) fn card(self) -> Message {
        let event = self.event;
        let language = self.language;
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
                format!("-# {number} · {}", say!(language, "event-organiser", name = name))
            }
            None => format!("-# {number}"),
        });
        Message::with_row(lines.join("\n"), self.card_buttons())
    }

    pub(in crate::chat::events) fn panel(self) -> Message {
        let event = self.event;
        let language = self.language;
        let mut lines = vec![format!("### {}", self.title()), self.state()];
        let mut row = self.ways_on();
        if event.is_open() {
            let is_held = event.progress.is_held;
            lines.push(say!(language, "panel-rounds", held = is_held));
            lines.push(if event.has_started() {
                say!(language, "panel-advice-playing")
            } else {
                say!(language, "panel-advice-sign-up", venue = event.plan.venue)
            });
            row.push(self.quiet(
                TournamentButton::Hold(!is_held),
                say!(language, "button-hold", held = is_held),
            ));
        }
        row.push(self.quiet(TournamentButton::Log(0), say!(language, "button-log")));
        let cancel = self.button(
            TournamentButton::AskToCancel,
            say!(language, "button-cancel-event"),
            Style::Danger,
        );
        row.extend(event.is_open().then_some(cancel));
        Message::with_row(lines.join("\n"), row)
    }

    /// What an organiser can tap to move the event on.
    pub(super) fn ways_on(self) -> Vec<Button> {
        let language = self.language;
        let main = |action, label| self.button(action, label, Style::Main);
        let start = main(TournamentButton::AskToStart, say!(language, "button-start"));
        match self.event.progress.stage {
            Stage::SignUp => {
                vec![
                    start,
                    self.quiet(
                        TournamentButton::OpenCheckIn,
                        say!(language, "button-open-check-in"),
                    ),
                ]
            }
            Stage::CheckIn => vec![start],
            Stage::DeadEnd(round) => vec![
                main(TournamentButton::AskToEnd, say!(language, "button-end-here")),
                self.quiet(TournamentButton::Force(round), say!(language, "button-pair-anyway")),
            ],
            _ => Vec::from_iter(self.event.next_held().map(|round| {
                main(TournamentButton::Next(Some(round)), say!(language, "button-next-round"))
            })),
        }
    }

    pub(super) fn quiet(self, action: TournamentButton, label: String) -> Button {
        self.button(action, label, Style::Quiet)
    }

    pub(super) fn standings_button(self) -> Button {
        let label = say!(self.language, "button-standings", format = self.event.plan.format);
        self.quiet(TournamentButton::Standings(None), label)
    }

    pub(super) fn pairings_button(self, round: usize) -> Button {
        self.quiet(
            TournamentButton::Pairings { round, page: 0 },
            say!(self.language, "button-pairings"),
        )
    }

    pub(super) fn check_in_button(self) -> Button {
        self.button(TournamentButton::CheckIn, say!(self.language, "button-check-in"), Style::Main)
    }

    fn card_buttons(self) -> Vec<Button> {
        let event = self.event;
        let language = self.language;
        let join = self.button(TournamentButton::Join, say!(language, "button-join"), Style::Main);
        let leave = self.quiet(TournamentButton::AskToLeave, say!(language, "button-leave"));
        let entrants =
            self.quiet(TournamentButton::Standings(None), say!(language, "button-entrants"));
        let mut row = match event.progress.stage {
            Stage::SignUp => vec![join, leave, entrants],
            Stage::CheckIn => vec![join, self.check_in_button(), leave, entrants],
            Stage::Cancelled => return Vec::new(),
            _ => vec![self.standings_button(), self.pairings_button(0)],
        };
        if event.is_open() {
            let takes_late =
                event.plan.format == Format::Swiss && event.progress.paired < event.progress.rounds;
            row.extend(
                takes_late
                    .then(|| self.quiet(TournamentButton::Join, say!(language, "button-join"))),
            );
            row.push(self.quiet(TournamentButton::Manage, say!(language, "button-manage")));
        }
        row
    }

    fn terms(self) -> String {
        let plan = &self.event.plan;
        let terms = names::terms(self.language, plan.rules, plan.clock, plan.rated);
        say!(self.language, "event-terms", format = plan.format, venue = plan.venue, terms = terms)
    }

    fn conditions(self) -> Vec<String> {
        let plan = &self.event.plan;
        let language = self.language;
        let rounds = Some(self.event.progress.rounds).filter(|&it| it > 0).or(plan.rounds);
        let mut lines = vec![match plan.format {
            Format::Knockout => {
                say!(language, "card-knockout", count = plan.games, decider = plan.decider)
            }
            Format::League => say!(language, "card-league", count = plan.games),
            Format::Swiss => say!(language, "card-swiss", count = rounds.unwrap_or(0)),
        }];
        lines.extend(plan.third_place.then(|| say!(language, "card-third-place")));
        lines.push(say!(language, "card-seeding", seeding = plan.seeding));
        lines.push(match plan.venue {
            Venue::Online => say!(language, "card-online", wait = names::span(language, plan.wait)),
            Venue::Board => say!(language, "card-board"),
        });
        lines
    }

    fn state(self) -> String {
        let event = self.event;
        let language = self.language;
        let start = event.progress.starts_at.map_or_else(
            || say!(language, "event-starts-by-hand"),
            |at| say!(language, "event-starts", when = names::appointment(at)),
        );
        match &event.progress.stage {
            Stage::SignUp => {
                let opens = event
                    .check_in_at()
                    .map(|at| say!(language, "state-check-in-opens", when = names::moment(at)));
                format!("{} {start} {}", say!(language, "state-sign-up"), opens.unwrap_or_default())
                    .trim_end()
                    .into()
            }
            Stage::CheckIn => format!("{} {start}", say!(language, "state-check-in")),
            Stage::Playing => {
                say!(language, "state-playing", round = self.round(event.current_round()))
            }
            Stage::Held(round) => say!(language, "state-held", round = self.round(*round)),
            Stage::DeadEnd(round) => say!(language, "state-dead-end", round = round),
            Stage::Finished(podium) => self.medals(podium),
            Stage::Cancelled => say!(language, "state-cancelled"),
        }
    }

    fn sign_ups(self) -> Vec<String> {
        let event = self.event;
        let language = self.language;
        let listed =
            |ids: &[EntrantId], room| self.some_of(ids.iter().map(|&it| self.ticked(it)), room);
        let entered = event.those(Status::Entered);
        let waiting = event.those(Status::Waiting);
        let count = event
            .plan
            .cap
            .map_or(entered.len().to_string(), |cap| format!("{}/{cap}", entered.len()));
        let mut lines = vec![match entered.len() {
            0 => say!(language, "card-nobody", places = count),
            _ => say!(
                language,
                "card-entrants",
                places = count,
                names = listed(&entered, ROOM_FOR_NAMES)
            ),
        }];
        if !waiting.is_empty() {
            lines.push(say!(
                language,
                "card-waiting",
                names = listed(&waiting, ROOM_FOR_NAMES / 3)
            ));
        }
        lines
    }

    /// A name, with a tick once they have checked in.
    pub(super) fn ticked(self, id: EntrantId) -> String {
        let is_there = self.event.progress.stage == Stage::CheckIn && self.event[id].has_checked_in;
        format!("{}{}", self.name(id), if is_there { " ✅" } else { "" })
    }
}
