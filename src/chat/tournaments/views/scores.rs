//! A table of scores, such as the groups or a season: as pages with a picture, and on paper.

use super::common::{PAGE_LENGTH, PAGE_LINES, TournamentView, width};
use super::pictures::{LARGEST_GRID, ROUNDS_IN_A_CROSSTABLE, ROWS_IN_A_PICTURE, picture};
use crate::chat::protocol::{Art, Message, Picture, names};
use crate::chat::tournaments::buttons::TournamentButton;
use crate::render::printout::{Table, Width};
use crate::render::{Cell, CrosstableArt, Row, legible};
use crate::text::Label;
use crate::tournament::{EntrantId, Status};
use crate::wording::say;

/// In characters, so that a page of the longest names fits in a message.
pub(super) const NAME_IN_A_TABLE: usize = 24;
const CELLS_ON_PAPER: usize = 14;

/// After the name of someone who has gone through from a group.
pub(super) const THROUGH: &str = " ✅";

pub(super) struct Scores {
    pub heading: String,
    /// What the text of a line says.
    pub key: String,
    /// What the cells say.
    pub cell_key: String,
    /// Above the cells.
    pub columns: Vec<String>,
    pub lines: Vec<ScoreLine>,
}

#[derive(Default)]
pub(super) struct ScoreLine {
    /// The group or the board that it is under, if any.
    pub part: String,
    pub rank: usize,
    /// What stands before the name in a picture.
    pub number: String,
    /// Escaped.
    pub name: String,
    pub legible_name: Label,
    pub cells: Vec<Cell>,
    pub total: String,
    /// Escaped. It follows the total.
    pub note: String,
    pub is_mine: bool,
}

impl ScoreLine {
    fn text(&self) -> String {
        let Self { rank, name, total, note, .. } = self;
        let pointer = if self.is_mine { " 👈" } else { "" };
        format!("{rank}\\. {name} · **{total}** {note}").trim_end().to_owned() + pointer
    }
}

impl Scores {
    /// Each has as many whole parts as fit. There is at least one.
    pub(super) fn pages(&self) -> Vec<&[ScoreLine]> {
        let mut pages = Vec::new();
        let mut page = 0..0;
        for part in
            self.lines.chunk_by(|a, b| a.part == b.part).flat_map(|it| it.chunks(ROWS_IN_A_PICTURE))
        {
            let longer = &self.lines[page.start..page.end + part.len()];
            if !page.is_empty()
                && (longer.len() > PAGE_LINES || width(&text_of(longer)) > PAGE_LENGTH)
            {
                pages.push(&self.lines[page.clone()]);
                page.start = page.end;
            }
            page.end += part.len();
        }
        pages.push(&self.lines[page]);
        pages
    }

    pub(super) fn own_page(&self) -> Option<usize> {
        self.pages().iter().position(|page| page.iter().any(|it| it.is_mine))
    }
}

fn text_of(lines: &[ScoreLine]) -> String {
    let mut text = Vec::new();
    for part in lines.chunk_by(|a, b| a.part == b.part) {
        text.extend((!part[0].part.is_empty()).then(|| format!("**{}**", part[0].part)));
        text.extend(part.iter().map(ScoreLine::text));
    }
    text.join("\n")
}

impl TournamentView<'_> {
    /// With no more than an entrant's name. Whoever has gone is struck through.
    pub(super) fn score_line(self, id: EntrantId, me: Option<EntrantId>) -> ScoreLine {
        let name = names::escape(&self.short_name(id, NAME_IN_A_TABLE));
        let mark = if self.event[id].status == Status::Entered { "" } else { "~~" };
        ScoreLine {
            name: format!("{mark}{name}{mark}"),
            legible_name: self.legible_name(id),
            is_mine: me == Some(id),
            ..ScoreLine::default()
        }
    }

    /// `further` is the number of pages that follow those of the scores.
    pub(super) fn scores(
        self,
        scores: &Scores,
        page: usize,
        further: usize,
        turn_to: impl Fn(usize) -> TournamentButton,
    ) -> Message {
        let pages = scores.pages();
        let page = page.min(pages.len() - 1);
        let head = format!("### {}\n{}\n-# {}", self.title(), scores.heading, scores.key);
        let message =
            self.page([&head, &text_of(pages[page]), ""], page, pages.len() + further, turn_to);
        Message { picture: self.scores_picture(scores, pages[page]), ..message }
    }

    pub(super) fn scores_picture(
        self,
        scores: &Scores,
        lines: &[ScoreLine],
    ) -> Option<Box<Picture>> {
        let count = scores.columns.len();
        let hidden = if count <= LARGEST_GRID { 0 } else { count - ROUNDS_IN_A_CROSSTABLE };
        let row = |(at, line): (usize, &ScoreLine)| Row {
            number: line.number.clone(),
            name: line.legible_name.clone(),
            cells: line.cells.iter().skip(hidden).cloned().collect(),
            total: line.total.clone(),
            starts_part: at > 0 && lines[at - 1].part != line.part,
        };
        let art = CrosstableArt {
            title: self.legible_title(),
            subtitle: scores.cell_key.clone(),
            headings: scores.columns[hidden..].into(),
            total_heading: say!(self.language, "picture-points"),
            rows: lines.iter().enumerate().map(row).collect(),
        };
        let told: Vec<_> = lines
            .iter()
            .map(|it| format!("{} {}, {}", it.number, it.name.replace("~~", ""), it.total))
            .collect();
        (!lines.is_empty())
            .then(|| picture(Art::Crosstable(art), &format!("{}.", scores.heading), &told))
    }

    pub(super) fn scores_on_paper(self, scores: &Scores) -> Table {
        let language = self.language;
        let hidden = scores.columns.len().saturating_sub(CELLS_ON_PAPER);
        let mut columns = vec![
            (String::new(), Width::Fixed(36)),
            (say!(language, "paper-rank"), Width::Fixed(36)),
            (say!(language, "paper-name"), Width::Shares(5)),
        ];
        columns.extend(scores.columns[hidden..].iter().map(|it| (it.clone(), Width::Fixed(34))));
        columns.extend([
            (say!(language, "picture-points"), Width::Fixed(34)),
            (String::new(), Width::Shares(4)),
        ]);
        let row = |line: &ScoreLine| {
            let cell = |at| match line.cells.get(at) {
                Some(Cell::Filled(text, _)) => text.into(),
                Some(Cell::Own) => "×".into(),
                _ => Label::default(),
            };
            let mut row = vec![
                (&line.number).into(),
                line.rank.to_string().into(),
                line.legible_name.clone(),
            ];
            row.extend((hidden..scores.columns.len()).map(cell));
            let note = names::unescape(line.note.trim_end_matches(THROUGH));
            row.extend([(&line.total).into(), legible(&note).unwrap_or_default().into()]);
            row
        };
        Table {
            heading: scores.heading.clone(),
            columns,
            rows: scores.lines.iter().map(row).collect(),
            key: if scores.cell_key == scores.key {
                scores.key.clone()
            } else {
                format!("{}. {}", scores.cell_key, scores.key)
            },
        }
    }
}
