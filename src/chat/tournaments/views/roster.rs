//! The answer to an imported roster.

use super::common::TournamentView;
use crate::chat::protocol::{Message, names};
use crate::tournament::roster::{self, Problem};
use crate::tournament::{EntrantId, Status};
use crate::wording::say;

const PROBLEMS_SHOWN: usize = 6;
const ROOM_FOR_NAMES: usize = 1200;

impl TournamentView<'_> {
    /// The names are shown, so that a title that was taken for one is seen at once.
    pub(crate) fn roster_entered(
        self,
        added: &[EntrantId],
        known: &[EntrantId],
        skipped: &[usize],
    ) -> Message {
        let language = self.language;
        let names = self.some_of(added.iter().map(|&it| self.name(it)), ROOM_FOR_NAMES);
        let waiting = added.iter().filter(|&&it| self.event[it].status == Status::Waiting).count();
        let mut lines = vec![say!(language, "roster-entered", count = added.len(), names)];
        let known = Some(self.some_of(known.iter().map(|&it| self.name(it)), ROOM_FOR_NAMES / 4));
        lines.extend(
            known.filter(|it| !it.is_empty()).map(|it| say!(language, "roster-known", names = it)),
        );
        let rows = Some(self.some_of(skipped.iter().map(usize::to_string), 60));
        lines.extend(
            rows.filter(|it| !it.is_empty()).map(|it| say!(language, "roster-skipped", rows = it)),
        );
        lines.extend((waiting > 0).then(|| say!(language, "roster-waiting", count = waiting)));
        Message::plain(lines.join("\n"))
    }

    pub(crate) fn roster_problems(self, problems: &[(usize, Problem)]) -> Message {
        let line = |(row, problem): &(usize, Problem)| {
            say!(self.language, "roster-row", row, cause = self.cause(problem))
        };
        let all: Vec<_> = problems.iter().map(line).collect();
        let mut lines = vec![say!(self.language, "roster-refused", count = all.len())];
        lines.extend(all.iter().take(PROBLEMS_SHOWN).map(|it| format!("- {it}")));
        let documents =
            (all.len() > PROBLEMS_SHOWN).then(|| names::errors_file(&all)).into_iter().collect();
        Message { documents, ..Message::plain(lines.join("\n")) }
    }

    fn cause(self, problem: &Problem) -> String {
        let language = self.language;
        match problem {
            Problem::Garbled => say!(language, "roster-garbled"),
            Problem::NoName => say!(language, "roster-no-name"),
            Problem::LongName => say!(language, "roster-long-name", limit = roster::LONGEST_NAME),
            Problem::WhichIsTheName => say!(language, "roster-which-name"),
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
