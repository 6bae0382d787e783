//! How each format is shown. No other view tests which format it has.

use super::common::TournamentView;
use crate::tournament::{Crosstable, Format, Place, Plan};
use crate::wording::say;

/// Nothing has a default, so the compiler lists what a new format has to decide.
pub(super) struct FormatView {
    /// Whether it is shown as a bracket, with rounds named by what is left, and not as a table.
    pub is_bracket: bool,
    /// Whether everyone meets everyone, so that every round is known from the start.
    pub is_all_play_all: bool,
    /// The line on the card that says how it is played.
    pub summary: fn(TournamentView<'_>) -> String,
    /// How an entrant's points and tie-breaks add up, given everyone's places and their own.
    pub sums: fn(TournamentView<'_>, &Crosstable, &[Place], &Place) -> String,
}

impl TournamentView<'_> {
    pub(super) fn format(self) -> FormatView {
        match self.event.plan.format {
            Format::Knockout => FormatView {
                is_bracket: true,
                is_all_play_all: false,
                summary: |view| {
                    let Plan { games, decider, .. } = view.event.plan;
                    say!(view.language, "card-knockout", count = games, decider)
                },
                sums: |_, _, _, _| String::new(),
            },
            Format::League => FormatView {
                is_bracket: false,
                is_all_play_all: true,
                summary: |view| say!(view.language, "card-league", count = view.event.plan.games),
                sums: |view, table, all, place| view.league_sums(table, all, place),
            },
            Format::Swiss => FormatView {
                is_bracket: false,
                is_all_play_all: false,
                summary: |TournamentView { event, language, .. }| {
                    let rounds =
                        Some(event.progress.rounds).filter(|&it| it > 0).or(event.plan.rounds);
                    say!(language, "card-swiss", count = rounds.unwrap_or(0))
                },
                sums: |view, table, _, place| view.swiss_sums(table, place),
            },
        }
    }
}
