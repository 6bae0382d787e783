//! An event's groups: the plan in a sentence, and their tables.

use super::common::TournamentView;
use super::pictures::{LARGEST_GRID, grid_cell, line_numbers, round_cell};
use super::scores::{ScoreLine, Scores, THROUGH};
use crate::render::legible;
use crate::tournament::{EntrantId, Group};
use crate::wording::say;

/// In characters.
const LONGEST_LABEL: usize = 16;

impl TournamentView<'_> {
    /// A roster's name for a group is used only if it is safe anywhere, unescaped. Otherwise the
    /// group goes by its letter.
    pub(super) fn group_label(self, number: usize) -> String {
        let is_plain = |it: &&String| {
            it.chars().count() <= LONGEST_LABEL
                && it.chars().all(|c| c.is_alphanumeric() || c == ' ')
        };
        let section = self.event.groups()[number]
            .section
            .as_ref()
            .filter(is_plain)
            .filter(|_| !self.nameless);
        section.and_then(|it| legible(it)).unwrap_or_else(|| Group::letter(number))
    }

    /// "4 groups of 4, the top 2 go through: 31 matches".
    pub(super) fn groups_summary(self) -> String {
        let Self { event, language, .. } = self;
        let Some(plan) = event.group_plan() else { return say!(language, "card-groups-to-come") };
        let [least, most] = [plan.sizes.iter().min(), plan.sizes.iter().max()]
            .map(|it| it.copied().unwrap_or_default());
        let size = if least == most { most.to_string() } else { format!("{least}–{most}") };
        let groups = say!(language, "groups-of", count = plan.sizes.len(), size);
        let matches =
            plan.matches() + usize::from(event.plan.third_place && plan.qualifiers() >= 4);
        say!(language, "card-groups", groups, count = plan.advance, matches)
    }

    pub(super) fn group_scores(self, me: Option<EntrantId>) -> Scores {
        let Self { event, language, .. } = self;
        let largest = event.groups().iter().map(|it| it.players.len()).max().unwrap_or_default();
        let is_grid = largest <= LARGEST_GRID;
        let mut lines = Vec::new();
        for (number, group) in event.groups().iter().enumerate() {
            let (table, places) = event.group_table(number);
            let line_of = line_numbers(&places);
            let label = self.group_label(number);
            let short = if label.chars().count() == 1 && !label.contains(char::is_numeric) {
                label.clone()
            } else {
                Group::letter(number)
            };
            for (place, line) in places.iter().zip(1..) {
                let own = place.seed - 1;
                let cells = if is_grid {
                    places.iter().map(|other| grid_cell(&table, own, other.seed - 1)).collect()
                } else {
                    table.entrants[own].rounds.iter().map(|&it| round_cell(it, &line_of)).collect()
                };
                let is_through =
                    group.through.as_ref().is_some_and(|it| it.contains(&place.entrant));
                lines.push(ScoreLine {
                    part: say!(language, "group", group = label),
                    rank: place.rank,
                    number: format!("{short}{line}"),
                    cells,
                    total: place.points.to_string(),
                    note: self.tie_breaks(place) + if is_through { THROUGH } else { "" },
                    ..self.score_line(place.entrant, me)
                });
            }
        }
        let columns = if is_grid {
            (1..=largest).map(|it| it.to_string()).collect()
        } else {
            (1..=event.progress.paired.min(event.group_rounds()))
                .map(|round| say!(language, "picture-round", round))
                .collect()
        };
        let advance = event.group_plan().map_or(0, |it| it.advance);
        Scores {
            heading: say!(language, "groups-heading", count = advance),
            key: self.standings_key(),
            cell_key: say!(language, "picture-key", grid = is_grid),
            columns,
            lines,
        }
    }

    /// How an entrant's place in their group comes about.
    pub(super) fn group_sums(self, of: EntrantId) -> Option<String> {
        let number = self.event.group_of(of)?;
        let (table, places) = self.event.group_table(number);
        let place = places.iter().find(|it| it.entrant == of)?;
        let head = say!(
            self.language,
            "explain-group",
            group = self.group_label(number),
            rank = place.rank,
            players = places.len()
        );
        Some(format!("{head}\n{}", self.league_sums(&table, &places, place)))
    }
}
