//! `/tournament standings`: a page of text, with a picture of the same entrants.

use super::{common::TournamentView, pictures::ROWS_IN_A_PICTURE};
use crate::chat::protocol::Message;
use crate::chat::tournaments::buttons::TournamentButton;
use crate::tournament::{Advancement, Bracket, EntrantId, Place, Status};
use crate::wording::say;

impl TournamentView<'_> {
    pub(crate) fn standings(self, me: Option<EntrantId>, page: Option<usize>) -> Message {
        if !self.event.has_started() {
            self.entrants(page.unwrap_or(0))
        } else if self.format().is_bracket {
            self.bracket(me, page)
        } else {
            self.ranking(me, page.unwrap_or(0))
        }
    }

    pub(super) fn advancement(self, bracket: &Bracket, id: EntrantId) -> String {
        match self.event.advancement_in(bracket, id) {
            Advancement::Placed(place) => say!(self.language, "advancement-placed", count = place),
            Advancement::In(round) => {
                say!(self.language, "advancement-in", round = self.round(round))
            }
            Advancement::Out(round) => {
                say!(self.language, "advancement-out", round = self.round(round))
            }
        }
    }

    fn ranking(self, me: Option<EntrantId>, page: usize) -> Message {
        let Self { event, language, .. } = self;
        let table = event.crosstable(event.progress.paired);
        let places = event.places(&table);
        let pages = places.len().div_ceil(ROWS_IN_A_PICTURE);
        let page = page.min(pages - 1);
        let is_shown =
            |&(at, it): &(usize, &Place)| at / ROWS_IN_A_PICTURE == page || Some(it.entrant) == me;
        let line = |(_, place): (usize, &Place)| {
            let values: Vec<_> = place.tie_breaks.iter().map(u64::to_string).collect();
            let rest = format!("**{}** ({})", place.points, values.join(" · "));
            self.line(me, place.entrant, &format!("{}\\.", place.rank), &rest)
        };
        let lines: Vec<_> = places.iter().enumerate().filter(is_shown).map(line).collect();

        let round = self.round(event.progress.paired);
        let is_over = event.rounds_over() == event.progress.paired;
        let when = match event.podium() {
            Some(_) => say!(language, "standings-final"),
            None => say!(language, "standings-so-far", round, over = is_over),
        };
        let key = say!(language, "standings-key", format = event.plan.format);
        let head = format!("### {}\n{when}\n-# {key}", self.title());
        let mut message =
            self.page([&head, &lines.join("\n"), ""], page, pages, TournamentButton::StandingsPage);
        message.picture = Some(self.crosstable_picture(&table, &places, page));
        if let Some(of) = me.filter(|it| event.seeds().contains(it)) {
            let own =
                self.button(TournamentButton::Explain(of, 0), say!(language, "button-explain"));
            message.rows.push(vec![own]);
        }
        message
    }

    fn bracket(self, me: Option<EntrantId>, page: Option<usize>) -> Message {
        let event = self.event;
        let bracket = self.event.bracket();
        let sections = self.sections();
        let own = me.and_then(|me| sections.iter().position(|it| it.has(&bracket, me)));
        let latest = sections.iter().position(|&it| it.first_round <= event.current_round());
        let page = page.or(own).or(latest).unwrap_or(0).min(sections.len() - 1);

        let mut places = event.places(&event.crosstable(0));
        places.retain(|it| sections[page].has(&bracket, it.entrant));
        let line =
            |it: &Place| self.line(me, it.entrant, "-", &self.advancement(&bracket, it.entrant));
        let lines: Vec<_> = places.iter().map(line).collect();
        let head = format!("### {}", self.title());
        let turn_to = TournamentButton::StandingsPage;
        self.page([&head, &lines.join("\n"), ""], page, sections.len(), turn_to)
            .showing(self.bracket_picture(&bracket, sections[page]))
    }

    /// Whoever has gone is struck through.
    fn line(self, me: Option<EntrantId>, id: EntrantId, number: &str, rest: &str) -> String {
        let name = if self.format().is_bracket { self.name(id) } else { self.name_and_club(id) };
        let pointer = if me == Some(id) { " 👈" } else { "" };
        let mark = if self.event[id].status == Status::Entered { "" } else { "~~" };
        format!("{number} {mark}{name}{mark} · {rest}{pointer}")
    }
}
