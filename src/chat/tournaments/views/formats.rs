//! How each format is shown. No other view tests which format it has.

use super::common::TournamentView;
use crate::tournament::{Crosstable, EntrantId, Format, Place, Plan, Tournament};
use crate::wording::say;

/// Nothing has a default, so the compiler lists what a new format has to decide.
pub(super) struct FormatView {
    /// Whether its final standings are a bracket, and not a table.
    pub is_bracket: bool,
    /// Whether everyone meets everyone.
    pub is_all_play_all: bool,

    /// The pairs of a round that is still to come, if they are known from the start.
    pub fixtures: fn(&Tournament, usize) -> Option<Vec<[EntrantId; 2]>>,
    /// The lines on the card that say how it is played.
    pub summary: fn(TournamentView<'_>) -> Vec<String>,
    /// How an entrant's points and tie-breaks add up, given everyone's places and their own.
    pub sums: fn(TournamentView<'_>, &Crosstable, &[Place], &Place) -> String,
}

impl TournamentView<'_> {
    pub(super) fn format(self) -> FormatView {
        match self.event.plan.format {
            Format::Knockout => FormatView {
                is_bracket: true,
                is_all_play_all: false,
                fixtures: |_, _| None,
                summary: |view| vec![view.knockout_summary()],
                sums: |_, _, _, _| String::new(),
            },
            Format::League => FormatView {
                is_bracket: false,
                is_all_play_all: true,
                fixtures: |event, round| {
                    (round <= event.progress.rounds).then(|| event.league_round(round))
                },
                summary: |view| {
                    vec![say!(view.language, "card-league", count = view.event.plan.games)]
                },
                sums: |view, table, all, place| view.league_sums(table, all, place),
            },
            Format::Swiss => FormatView {
                is_bracket: false,
                is_all_play_all: false,
                fixtures: |_, _| None,
                summary: |TournamentView { event, language, .. }| {
                    let rounds =
                        Some(event.progress.rounds).filter(|&it| it > 0).or(event.plan.rounds);
                    vec![say!(language, "card-swiss", count = rounds.unwrap_or(0))]
                },
                sums: |view, table, _, place| view.swiss_sums(table, place),
            },
            Format::Groups => FormatView {
                is_bracket: true,
                is_all_play_all: false,
                fixtures: |event, round| {
                    (round <= event.group_rounds()).then(|| event.group_round(round))
                },
                summary: |view| vec![view.groups_summary(), view.knockout_summary()],
                sums: |_, _, _, _| String::new(),
            },
            Format::Arena => FormatView {
                is_bracket: false,
                is_all_play_all: false,
                fixtures: |_, _| None,
                summary: |view| vec![view.arena_summary()],
                sums: |view, _, _, place| view.arena_sums(place),
            },
        }
    }

    fn knockout_summary(self) -> String {
        let Plan { games, decider, format, .. } = self.event.plan;
        if self.event.has_teams() {
            say!(self.language, "card-team-knockout", decider)
        } else {
            say!(self.language, "card-knockout", count = games, decider, format)
        }
    }
}
