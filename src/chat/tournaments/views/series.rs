//! An event as part of a club's year: its season, its buttons, and its entry in the server's events.

use std::time::Duration;

use super::common::TournamentView;
use super::scores::{NAME_IN_A_TABLE, ScoreLine, Scores};
use crate::chat::protocol::{Action, Button, Message, ScheduledEvent, Scheduling, names};
use crate::chat::tournaments::buttons::{RunAgain, SeriesForm, TournamentButton};
use crate::clock::Timestamp;
use crate::ids::UserId;
use crate::render::{Cell, Tone, legible};
use crate::session::Slot;
use crate::tournament::{Season, SeasonLine};
use crate::wording::say;

/// Discord needs an end for a scheduled event, and only an arena knows its own.
const AN_EVENING: Duration = Duration::from_secs(3 * 60 * 60);

/// Discord's limit, in characters.
const LONGEST_TITLE: usize = 100;

const ROOM_FOR_CHAMPIONS: usize = 200;

impl TournamentView<'_> {
    /// "Weekly: night 3 of 12."
    pub(super) fn series_line(self) -> Option<String> {
        let series = &self.event.progress.series;
        let repeat = self.event.plan.repeat?;
        Some(say!(
            self.language,
            "card-series",
            repeat,
            night = series.night(),
            nights = series.nights(),
            season = series.seasons_before + 1
        ))
    }

    /// `None` until there is a night to count.
    pub(super) fn season_button(self) -> Option<Button> {
        let event = self.event;
        let series = &event.progress.series;
        let has_a_night =
            event.podium().is_some() || series.nights_before + series.seasons_before > 0;
        (event.is_in_a_series() && has_a_night)
            .then(|| self.button(TournamentButton::Season(0), say!(self.language, "button-season")))
    }

    /// `None` while it is on, and if another has followed it or is about to.
    pub(super) fn run_again_button(self) -> Option<Button> {
        let event = self.event;
        let is_last = !event.is_open()
            && !event.progress.series.has_next
            && event.next_night_opens_at().is_none();
        is_last
            .then(|| RunAgain::After(self.saved.id).button(say!(self.language, "button-run-again")))
    }

    /// For the organiser's panel.
    pub(super) fn series_buttons(self) -> Vec<Button> {
        let Self { event, language, .. } = self;
        let mut row = Vec::from_iter(self.run_again_button().map(Button::main));
        if event.is_open() && event.is_in_a_series() && !event.progress.series.has_next {
            row.push(SeriesForm::Settings(self.saved.id).button(say!(language, "button-series")));
            if event.plan.repeat.is_some() {
                row.extend((!event.has_started()).then(|| {
                    self.button(TournamentButton::AskToSkip, say!(language, "button-skip"))
                }));
                row.push(self.button(TournamentButton::AskToStop, say!(language, "button-stop")));
            }
        }
        row
    }

    pub(crate) fn season(self, season: &Season, reader: Option<UserId>, page: usize) -> Message {
        if season.lines.is_empty() {
            return Message::plain(say!(self.language, "season-empty"));
        }
        self.scores(&self.season_scores(season, reader), page, 0, TournamentButton::Season)
    }

    pub(crate) fn season_notice(self, season: &Season) -> Message {
        let language = self.language;
        let scores = self.season_scores(season, None);
        let champions = scores.lines.iter().take_while(|it| it.rank == 1).map(|it| it.name.clone());
        let names = self.some_of(champions, ROOM_FOR_CHAMPIONS);
        let text = format!(
            "## 👑 {}\n{}",
            self.title(),
            say!(
                language,
                "season-won",
                names,
                count = season.nights,
                any = !names.is_empty(),
                joint = season.leaders().count() > 1
            )
        );
        Message {
            picture: self.scores_picture(&scores, scores.pages()[0]),
            ..Message::with_row(
                text,
                self.season_button().into_iter().chain(self.run_again_button()),
            )
        }
    }

    fn season_scores(self, season: &Season, reader: Option<UserId>) -> Scores {
        let language = self.language;
        let cell = |points: &Option<u64>| {
            points.map_or(Cell::Blank, |it| {
                Cell::Filled(
                    it.to_string(),
                    if it == Season::FOR_A_WIN { Tone::Won } else { Tone::Open },
                )
            })
        };
        let line = |(SeasonLine { who, rank, total, points }, number): (&SeasonLine, usize)| {
            let numbered = say!(language, "entrant-nameless", number);
            let erased = say!(language, "player-erased");
            let name = if self.nameless {
                &numbered
            } else if who.name.is_empty() {
                &erased
            } else {
                &who.name
            };
            ScoreLine {
                rank: *rank,
                number: rank.to_string(),
                name: names::escape_up_to(name, NAME_IN_A_TABLE),
                legible_name: legible(name).unwrap_or(numbered).into(),
                cells: points.iter().map(cell).collect(),
                total: total.to_string(),
                note: format!("({})", points.iter().flatten().count()),
                is_mine: reader.is_some() && who.account == reader,
                ..ScoreLine::default()
            }
        };
        Scores {
            heading: say!(language, "season-heading", count = season.nights),
            key: say!(language, "season-key", count = season.counted()),
            cell_key: say!(language, "season-cells"),
            columns: (1..=season.nights).map(|it| it.to_string()).collect(),
            lines: season.lines.iter().zip(1..).map(line).collect(),
        }
    }

    /// What has to change in the server's scheduled events, if anything.
    pub(crate) fn scheduling(self, now: Timestamp) -> Option<Scheduling> {
        let Self { saved, event, language, .. } = self;
        let known = saved.posting(Slot::Scheduled).message;
        let Some(starts_at) = event.progress.starts_at else {
            // It stays while it is being played, unless that is before its time.
            let is_on_time = event.progress.series.night_at.is_some_and(|at| at <= now);
            let stays = event.is_open() && event.has_started() && is_on_time;
            return known.filter(|_| !stays).map(|id| Scheduling::Remove(saved.server, id));
        };
        let number = say!(language, "event-nameless", number = saved.id);
        let join = say!(language, "scheduled-join", channel = names::channel(saved.channel));
        let wanted = ScheduledEvent {
            server: saved.server,
            channel: saved.channel,
            name: names::cut(&self.plain_title(), LONGEST_TITLE),
            description: [self.terms(), join, number].join("\n"),
            starts_at,
            ends_at: starts_at + event.plan.duration.unwrap_or(AN_EVENING),
        };
        // Discord refuses a start that is past.
        (starts_at > now).then_some(match known {
            Some(id) => Scheduling::Change(wanted, id),
            None => Scheduling::Add(wanted),
        })
    }
}
