//! `/tournament standings`: a page of text, with a picture of the same entrants.

use super::{common::TournamentView, pictures::ROWS_IN_A_PICTURE};
use crate::chat::protocol::Message;
use crate::chat::tournaments::buttons::TournamentButton;
use crate::tournament::{Advancement, Bracket, EntrantId, Place, Status, in_games};
use crate::wording::say;

impl TournamentView<'_> {
    pub(crate) fn standings(self, me: Option<EntrantId>, page: Option<usize>) -> Message {
        let Self { event, language, .. } = self;
        if !event.has_started() {
            return self.entrants(page.unwrap_or(0));
        }
        let me = me.map(|it| event.competitor_for(it));
        let mut message = if event.has_groups() {
            self.groups_and_bracket(me, page)
        } else if self.format().is_bracket {
            self.bracket(me, page, 0)
        } else if event.has_rounds() {
            self.ranking(me, page.unwrap_or(0))
        } else {
            let scores = self.arena_scores(me);
            self.scores(
                &scores,
                page.or(scores.own_page()).unwrap_or(0),
                0,
                TournamentButton::StandingsPage,
            )
        };
        let has_sums = |id: &_| {
            event.seeds().contains(id) && (event.has_groups() || !self.format().is_bracket)
        };
        let own = me.filter(has_sums).map(|of| {
            self.button(TournamentButton::Explain(of, 0), say!(language, "button-explain"))
        });
        let others: Vec<_> = own.into_iter().chain(self.side_buttons()).collect();
        message.rows.extend((!others.is_empty()).then_some(others));
        message
    }

    /// "(7½ · 3 · 12)": what parts those who are level on points.
    pub(super) fn tie_breaks(self, place: &Place) -> String {
        let boards = self.event.has_teams().then(|| in_games(place.board_points));
        let values: Vec<_> =
            boards.into_iter().chain(place.tie_breaks.iter().map(u64::to_string)).collect();
        format!("({})", values.join(" · "))
    }

    pub(super) fn standings_key(self) -> String {
        let rest = say!(self.language, "standings-key", format = self.event.plan.format);
        say!(self.language, "standings-points", teams = self.event.has_teams(), rest)
    }

    /// The groups' pages come first. It opens at the bracket once they are over.
    fn groups_and_bracket(self, me: Option<EntrantId>, page: Option<usize>) -> Message {
        let scores = self.group_scores(me);
        let count = scores.pages().len();
        let usual = (!self.event.are_groups_decided()).then(|| scores.own_page().unwrap_or(0));
        let page = page.or(usual);
        let is_group = page.is_some_and(|it| it < count);
        let mut message = match page.filter(|_| is_group) {
            Some(page) => {
                self.scores(&scores, page, self.sections().len(), TournamentButton::StandingsPage)
            }
            None => self.bracket(me, page.map(|it| it - count), count),
        };
        let label = say!(self.language, "button-groups", groups = !is_group);
        let across =
            self.button(TournamentButton::StandingsPage(if is_group { count } else { 0 }), label);
        // Discord refuses two buttons with one id.
        let mut row: Vec<_> =
            message.rows.concat().into_iter().filter(|it| it.id != across.id).collect();
        row.push(across);
        message.rows = vec![row];
        message
    }

    pub(super) fn advancement(self, bracket: &Bracket, id: EntrantId) -> String {
        match self.event.advancement_in(bracket, id) {
            Advancement::Placed(place) => say!(self.language, "advancement-placed", count = place),
            Advancement::In(round) => {
                say!(self.language, "advancement-in", round = self.round(round))
            }
            Advancement::Out(round) if !self.event.is_in_bracket(round) => {
                say!(self.language, "advancement-out-in-group")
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
            let rest = format!("**{}** {}", place.points, self.tie_breaks(place));
            self.line(me, place.entrant, &format!("{}\\.", place.rank), &rest)
        };
        let lines: Vec<_> = places.iter().enumerate().filter(is_shown).map(line).collect();

        let round = self.round(event.progress.paired);
        let is_over = event.rounds_over() == event.progress.paired;
        let when = match event.podium() {
            Some(_) => say!(language, "standings-final"),
            None => say!(language, "standings-so-far", round, over = is_over),
        };
        let key = self.standings_key();
        let head = format!("### {}\n{when}\n-# {key}", self.title());
        let mut message =
            self.page([&head, &lines.join("\n"), ""], page, pages, TournamentButton::StandingsPage);
        message.picture = Some(self.crosstable_picture(&table, &places, page));

        message
    }

    /// `before` is the number of pages that come before those of the bracket.
    fn bracket(self, me: Option<EntrantId>, page: Option<usize>, before: usize) -> Message {
        let event = self.event;
        let bracket = self.event.bracket();
        let sections = self.sections();
        let own = me.and_then(|me| sections.iter().position(|it| it.has(&bracket, me)));
        let latest = sections.iter().position(|&it| self.round_of(it) <= event.current_round());
        let page = page.or(own).or(latest).unwrap_or(0).min(sections.len() - 1);

        let mut places = event.places(&event.crosstable(0));
        places.retain(|it| sections[page].has(&bracket, it.entrant));
        let line =
            |it: &Place| self.line(me, it.entrant, "-", &self.advancement(&bracket, it.entrant));
        let lines: Vec<_> = places.iter().map(line).collect();
        let head = format!("### {}", self.title());
        let turn_to = TournamentButton::StandingsPage;
        self.page([&head, &lines.join("\n"), ""], before + page, before + sections.len(), turn_to)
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
