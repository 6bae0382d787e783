//! The answer to an imported roster.

use super::common::TournamentView;
use crate::chat::protocol::{Action, Button, Document, Message, names};
use crate::chat::tournaments::buttons::{RosterButton, TournamentButton};
use crate::chat::tournaments::question::RecentRoster;
use crate::tournament::roster::{self, Problem, Reading, Roster, Source};
use crate::tournament::{EntrantId, Status};
use crate::wording::say;

const PROBLEMS_SHOWN: usize = 6;
const ROOM_FOR_NAMES: usize = 900;
/// For each of the lists that follow the names.
const ROOM_FOR_NOTES: usize = 170;
const ROOM_FOR_A_SAMPLE: usize = 70;
/// Of a sheet's name or a heading, in characters.
const LONGEST_TITLE: usize = 20;

impl TournamentView<'_> {
    /// Shows all that was read and all that was not, so that a wrong guess is seen at once. What does
    /// not fit in the message is in a file.
    pub(in crate::chat::tournaments) fn roster_entered(
        self,
        recent: &RecentRoster,
        chosen: usize,
        roster: &Roster,
        [added, known]: [&[EntrantId]; 2],
    ) -> Message {
        let language = self.language;
        let quote = |(row, text): &(usize, String)| format!("{row} “{}”", names::escape(text));
        let lists = [
            added.iter().map(|&it| self.name_and_club(it)).collect::<Vec<_>>(),
            known.iter().map(|&it| self.name(it)).collect(),
            roster.skipped.iter().map(quote).collect(),
            roster.left_out.iter().map(quote).collect(),
        ];
        let report = |[added, known, skipped, left_out]: [String; 4]| {
            let mut lines = vec![
                say!(language, "roster-entered", count = lists[0].len(), names = added),
                self.source_line(&recent.readings[chosen]),
            ];
            lines
                .extend((!known.is_empty()).then(|| say!(language, "roster-known", names = known)));
            lines.extend(
                (!skipped.is_empty()).then(|| say!(language, "roster-skipped", rows = skipped)),
            );
            lines.extend(
                (!left_out.is_empty()).then(|| say!(language, "roster-left-out", rows = left_out)),
            );
            lines
        };
        let rooms = [ROOM_FOR_NAMES, ROOM_FOR_NOTES, ROOM_FOR_NOTES, ROOM_FOR_NOTES];
        let mut lines =
            report(std::array::from_fn(|at| self.some_of(lists[at].clone(), rooms[at])));
        let is_cut_short = lines != report(lists.each_ref().map(|it| it.join(", ")));
        let whole = || {
            names::unescape(
                &report(lists.each_ref().map(|all| {
                    all.iter().map(|it| format!("\n{it}")).collect::<Vec<_>>().concat()
                }))
                .join("\n\n"),
            )
        };
        let documents = Vec::from_iter(
            is_cut_short.then(|| Document::new("entered.txt".into(), whole() + "\n")),
        );

        let waiting = added.iter().filter(|&&it| self.event[it].status == Status::Waiting).count();
        lines.extend((waiting > 0).then(|| say!(language, "roster-waiting", count = waiting)));
        let undo = recent.entry.map(|it| {
            self.button(TournamentButton::UndoImport(it), say!(language, "button-undo-import"))
        });
        Message {
            documents,
            ..Message::with_row(
                lines.join("\n"),
                undo.into_iter().chain(self.other_readings(recent)),
            )
        }
    }

    pub(in crate::chat::tournaments) fn roster_problems(
        self,
        recent: &RecentRoster,
        chosen: usize,
        problems: &[(usize, Problem)],
    ) -> Message {
        let line = |(row, problem): &(usize, Problem)| {
            say!(self.language, "roster-row", row, cause = self.cause(problem))
        };
        let all: Vec<_> = problems.iter().map(line).collect();
        let mut lines = vec![say!(self.language, "roster-refused", count = all.len())];
        lines.extend(all.iter().take(PROBLEMS_SHOWN).map(|it| format!("- {it}")));
        lines.push(self.source_line(&recent.readings[chosen]));
        let documents =
            (all.len() > PROBLEMS_SHOWN).then(|| names::errors_file(&all)).into_iter().collect();
        Message { documents, ..Message::with_row(lines.join("\n"), self.other_readings(recent)) }
    }

    /// `rosters` has what each of the readings gives.
    pub(in crate::chat::tournaments) fn roster_choices(
        self,
        recent: &RecentRoster,
        rosters: &[Roster],
    ) -> Message {
        let mut lines = vec![say!(self.language, "roster-which", entered = recent.entry.is_some())];
        let mut row = Vec::new();
        for (at, (reading, roster)) in recent.readings.iter().zip(rosters).enumerate() {
            let sample = self.some_of(
                roster.entrants.iter().map(|it| names::escape_up_to(&it.1.name, LONGEST_TITLE)),
                ROOM_FOR_A_SAMPLE,
            );
            let source = self.source(reading);
            lines.push(format!(
                "{}\\. **{}**: {sample}",
                at + 1,
                names::escape_up_to(&source, 2 * LONGEST_TITLE)
            ));
            row.push(
                RosterButton::Choose(self.saved.id, recent.number, at)
                    .button(names::cut(&format!("{}. {source}", at + 1), 60)),
            );
        }
        Message::with_row(names::cut(&lines.join("\n"), 2000), row)
    }

    fn other_readings(self, recent: &RecentRoster) -> Option<Button> {
        let sheet = recent.readings[0].sheet_name();
        let label = say!(
            self.language,
            "button-other-column",
            sheets = recent.readings.iter().any(|it| it.sheet_name() != sheet)
        );
        (recent.readings.len() > 1)
            .then(|| RosterButton::Choices(self.saved.id, recent.number).button(label))
    }

    fn source_line(self, reading: &Reading) -> String {
        let source = names::escape_up_to(&self.source(reading), 4 * LONGEST_TITLE);
        format!("-# {}", say!(self.language, "roster-source", source))
    }

    /// Not escaped.
    fn source(self, reading: &Reading) -> String {
        let language = self.language;
        let place = match reading.source() {
            Source::Headings(title) => {
                say!(language, "roster-column", title = names::cut(&title, 2 * LONGEST_TITLE))
            }
            Source::Lines => say!(language, "roster-lines"),
            Source::Cell(number) => say!(language, "roster-cell", number),
            Source::WholeLine => say!(language, "roster-whole-line"),
            Source::EveryCell => say!(language, "roster-every-cell"),
        };
        match reading.sheet_name() {
            Some(sheet) => {
                say!(language, "roster-sheet", sheet = names::cut(sheet, LONGEST_TITLE), place)
            }
            None => place,
        }
    }

    fn cause(self, problem: &Problem) -> String {
        let language = self.language;
        match problem {
            Problem::NoName => say!(language, "roster-no-name"),
            Problem::LongName => say!(language, "roster-long-name", limit = roster::LONGEST_NAME),
            Problem::ExtraCells => say!(language, "roster-extra-cells"),
            Problem::OpenQuote => say!(language, "roster-open-quote"),
            Problem::BadRating(text) => {
                say!(language, "roster-bad-rating", text = names::escape(text))
            }
            Problem::BadAccount(text) => {
                say!(language, "roster-bad-account", text = names::escape(text))
            }
            Problem::Repeats(name, row) => {
                say!(language, "roster-repeats", name = names::escape(name), row)
            }
            Problem::Refused(objection) => say!(language, "refuse-in-event", objection),
        }
    }
}
