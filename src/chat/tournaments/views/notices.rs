//! The entries of an event's log that its channel hears of, as notices.

use super::common::TournamentView;
use crate::chat::protocol::Message;
use crate::chat::tournaments::buttons::TournamentButton;
use crate::tournament::{EntrantId, LogEntry, LogKind, Part, Stage, Tournament, Venue};
use crate::wording::say;

pub(super) const ROOM_FOR_NAMES: usize = 500;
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
        | LogKind::Seeded(..)
        | LogKind::Reordered(_)
        | LogKind::RoleChosen
        | LogKind::SeasonSet(_) => false,
        // People come and go all the time in an arena.
        LogKind::Withdrew(_) => event.has_rounds(),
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
            LogKind::Skipped if self.event.progress.series.is_given_up() => {
                (self.organiser(), Vec::from_iter(self.run_again_button()))
            }
            _ => (Vec::new(), Vec::new()),
        };
        Message { calls, ..Message::with_row(text, row) }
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
        let row = [self.standings_button()]
            .into_iter()
            .chain(self.season_button())
            .chain(self.run_again_button());
        Message { picture, ..Message::with_row(text, row) }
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
        if event.has_teams()
            || event.matches_in(round).any(|it| matches!(it.part, Part::TieBreak(_)))
        {
            let matches = event
                .matches_in(round)
                .filter(|it| it.serial > 0)
                .map(|it| self.scoreline(it, &it.tally()));
            lines.extend(
                Some(self.some_of(matches, ROOM_FOR_NAMES))
                    .filter(|it| !it.is_empty())
                    .map(|it| format!("👥 {it}")),
            );
        }
        let picture = if event.is_in_bracket(round) {
            event.has_started().then(|| self.bracket_at(round)).flatten()
        } else if event.has_groups() {
            let groups = self.group_scores(None);
            self.scores_picture(&groups, groups.pages()[0])
        } else {
            (round > 1 && round <= event.progress.paired).then(|| {
                lines.push(say!(language, "round-standings", round = round - 1));
                let table = event.crosstable(round - 1);
                self.crosstable_picture(&table, &event.places(&table), 0)
            })
        };
        let row = [self.pairings_button(round), self.standings_button()]
            .into_iter()
            .chain(self.team_button());
        Message { picture, ..Message::with_row(lines.join("\n"), row) }
    }
}
