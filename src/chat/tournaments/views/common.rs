//! What every view of a tournament is made from: names, rounds, buttons and pages.

use std::ops::Range;

use crate::chat::protocol::{Action, Button, Message, names, page_buttons};
use crate::chat::tournaments::buttons::{OnTournament, TournamentButton};
use crate::session::{Person, SavedTournament};
use crate::text::Label;
use crate::tournament::{EntrantId, Match, Part, State, Tournament};
use crate::wording::{Language, say};

/// Of a tournament's name, in characters.
pub(crate) const LONGEST_NAME: usize = 60;
/// What a list may take of a message's 2,000 characters, and of a phone's screen.
pub(super) const PAGE_LENGTH: usize = 1400;
pub(super) const PAGE_LINES: usize = 16;
/// In characters.
const CLUB_SHOWN: usize = 20;

#[derive(Clone, Copy)]
pub(crate) struct TournamentView<'a> {
    pub saved: &'a SavedTournament,
    pub event: &'a Tournament,
    pub language: Language,
    /// Leaves out all that users wrote, for a server whose filter rejects some of it.
    pub nameless: bool,
}

impl<'a> TournamentView<'a> {
    pub(crate) fn new(saved: &'a SavedTournament, language: Language) -> Self {
        Self { saved, event: &saved.event, language, nameless: false }
    }

    pub(crate) fn title(self) -> String {
        names::escape_up_to(&self.plain_title(), LONGEST_NAME)
    }

    pub(crate) fn name(self, id: EntrantId) -> String {
        // One more, for the ellipsis.
        let most = names::LONGEST_QUOTE + 1;
        names::escape_up_to(&self.short_name(id, most), most)
    }

    /// Their name, followed by their club if they have one.
    pub(super) fn name_and_club(self, id: EntrantId) -> String {
        match self.event[id].club.as_ref().filter(|_| !self.nameless) {
            Some(club) => format!("{} ({})", self.name(id), names::escape_up_to(club, CLUB_SHOWN)),
            None => self.name(id),
        }
    }

    /// Not escaped. However short, it differs from the other entrants' names where it can.
    pub(super) fn short_name(self, id: EntrantId, most: usize) -> String {
        let name = self.plain_name(id);
        let fits = |it: &str| it.chars().count() <= most;
        if fits(&name) { name } else { self.among_the_others(name).shortened(fits) }
    }

    pub(super) fn among_the_others(self, name: String) -> Label {
        Label::among(name, self.event.entrants.iter().map(|it| it.name.as_str()))
    }

    /// "Round 2 of 5", or "Semi-finals".
    pub(crate) fn round(self, round: usize) -> String {
        let Self { event, language, .. } = self;
        let rounds = event.progress.rounds;
        if event.is_in_bracket(round) {
            let left = rounds.saturating_sub(round);
            say!(language, "round-knockout", count = left, early = self.early_round(round))
        } else if event.has_groups() {
            let rounds = event.group_rounds();
            say!(language, "round-groups", round, rounds, level = round > rounds)
        } else {
            say!(language, "round-of", round, rounds)
        }
    }

    /// A round of a bracket before its quarter-finals. After groups, its number would mislead.
    fn early_round(self, round: usize) -> String {
        let left = self.event.progress.rounds.saturating_sub(round);
        say!(
            self.language,
            "round-early",
            groups = self.event.has_groups(),
            round,
            size = 2_usize << left
        )
    }

    pub(crate) fn button(self, action: TournamentButton, label: String) -> Button {
        OnTournament::Tap(self.saved.id, action).button(label)
    }

    /// "Round 2", or "Semi-final".
    pub(crate) fn stage_of(self, of: &Match) -> String {
        let Self { event, language, .. } = self;
        if let Some(board) = of.board {
            let stage = self.stage_of(&event[board.of]);
            return say!(
                language,
                "match-board",
                stage,
                board = board.number + 1,
                decider = board.is_decider
            );
        }
        let round = of.round;
        let left = match of.part {
            // An undone match may be from a draw of another size.
            _ if of.state == State::Void => None,
            Part::Group(group) | Part::TieBreak(group) => {
                let level = of.part == Part::TieBreak(group);
                return say!(
                    language,
                    "match-group",
                    group = self.group_label(group),
                    round,
                    level
                );
            }
            Part::Main if event.is_play_off(of) => Some("third".into()),
            Part::Main => event
                .is_in_bracket(round)
                .then(|| event.progress.rounds.saturating_sub(round).to_string()),
        };
        match left {
            Some(count) => say!(language, "match-stage", count, early = self.early_round(round)),
            None => say!(language, "round-early", groups = false, round, size = 0),
        }
    }

    pub(super) fn plain_title(self) -> String {
        if self.nameless {
            say!(self.language, "event-nameless", number = self.saved.id)
        } else {
            self.event.plan.name.clone()
        }
    }

    pub(super) fn plain_name(self, id: EntrantId) -> String {
        match &self.event[id].name {
            name if name.is_empty() => say!(self.language, "player-erased"),
            _ if self.nameless => self.numbered(id),
            name => name.clone(),
        }
    }

    /// By their start number or, before there is one, in the order of signing up.
    pub(super) fn numbered(self, id: EntrantId) -> String {
        let number = self.event.seeds().iter().position(|&it| it == id).unwrap_or(id.0) + 1;
        say!(self.language, "entrant-nameless", number)
    }

    pub(super) fn people(self, entrants: &[EntrantId]) -> Vec<Person> {
        let person =
            |&id: &EntrantId| Some(Person::new(self.event[id].account?, self.plain_name(id)));
        entrants.iter().filter_map(person).collect()
    }

    pub(super) fn organiser(self) -> Vec<Person> {
        let creator = self.event.creator().into_iter();
        creator.map(|it| Person::new(it.account, it.name.clone())).collect()
    }

    /// As many names as fit in `room` characters, and a count of the rest.
    pub(crate) fn some_of(self, names: impl IntoIterator<Item = String>, room: usize) -> String {
        let all = Vec::from_iter(names);
        let mut used = 0;
        let fits = |name: &&String| {
            used += width(name) + 2;
            used <= room
        };
        let shown: Vec<_> = all.iter().take_while(fits).cloned().collect();
        match all.len() - shown.len() {
            0 => shown.join(", "),
            rest => say!(self.language, "list-more", some = shown.join(", "), count = rest),
        }
    }

    /// One page of a list, between its heading and its small print.
    pub(super) fn paged(
        self,
        head: &str,
        lines: &[String],
        foot: &str,
        page: usize,
        turn_to: impl Fn(usize) -> TournamentButton,
    ) -> Message {
        let pages =
            pages(lines, PAGE_LENGTH.min(1950_usize.saturating_sub(width(head) + width(foot))));
        let page = page.min(pages.len() - 1);
        let body = lines[pages[page].clone()].join("\n");
        self.page([head, &body, foot], page, pages.len(), turn_to)
    }

    pub(super) fn page(
        self,
        parts: [&str; 3],
        page: usize,
        pages: usize,
        turn_to: impl Fn(usize) -> TournamentButton,
    ) -> Message {
        let number = (pages > 1)
            .then(|| format!("-# {}", say!(self.language, "board-page", page = page + 1, pages)));
        let parts: Vec<_> =
            parts.into_iter().filter(|it| !it.is_empty()).chain(number.as_deref()).collect();
        let shown = page.try_into().unwrap_or(u16::MAX);
        let has_more = page + 1 < pages;
        let turn = |page: u16| OnTournament::Tap(self.saved.id, turn_to(page.into()));
        Message::with_row(parts.join("\n"), page_buttons(self.language, shown, has_more, turn))
    }
}

/// The length in UTF-16 units, which is the most that Discord may count.
pub(super) fn width(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Splits lines into pages. An empty list has one empty page.
fn pages(lines: &[String], room: usize) -> Vec<Range<usize>> {
    let mut pages = Vec::new();
    let mut start = 0;
    let mut used = 0;
    for (at, line) in lines.iter().enumerate() {
        if at > start && (used + width(line) >= room || at - start == PAGE_LINES) {
            pages.push(start..at);
            start = at;
            used = 0;
        }
        used += width(line) + 1;
    }
    pages.push(start..lines.len());
    pages
}
