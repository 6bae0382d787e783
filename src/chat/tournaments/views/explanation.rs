//! `/tournament explain`: how one entrant's values add up.

use std::cmp::Ordering;

use super::common::TournamentView;
use crate::chat::protocol::{Message, Result};
use crate::chat::tournaments::buttons::TournamentButton;
use crate::tournament::{Bye, Crosstable, EntrantId, Entry, Objection, Place, Working, in_games};
use crate::wording::say;

/// A sum of more terms than this is given as its total.
const LONGEST_SUM: usize = 12;

impl TournamentView<'_> {
    pub(crate) fn explanation(self, of: EntrantId, page: usize) -> Result<Message, Objection> {
        let Self { event, language, .. } = self;
        if !event.has_started() {
            return Err(Objection::NotStarted);
        }
        let of = event.competitor_for(of);
        let table = event.crosstable(event.progress.paired);
        let places = event.places(&table);
        let place = places.iter().find(|it| it.entrant == of).ok_or(Objection::NotIn)?;
        let turn_to = |page| TournamentButton::Explain(of, page);
        let name = self.name(of);
        if self.format().is_bracket {
            let advancement = self.advancement(&event.bracket(), of);
            let head = say!(language, "explain-knockout", name, seed = place.seed, advancement);
            return Ok(self.paged(
                &head,
                &self.path(of),
                &self.group_sums(of).unwrap_or_default(),
                page,
                turn_to,
            ));
        }

        let workings = event.workings(&table, place);
        let lines = if event.has_rounds() {
            workings.iter().zip(1..).map(|(it, round)| self.working(it, round)).collect()
        } else {
            self.arena_games(&table, place)
        };
        let head = say!(language, "explain-head", name, rank = place.rank, players = places.len());
        let foot = (self.format().sums)(self, &table, &places, place);
        Ok(self.paged(&head, &lines, &foot, page, turn_to))
    }

    fn path(self, of: EntrantId) -> Vec<String> {
        let theirs = self.event.live_matches().filter(|(_, it)| it.players.contains(&of));
        let byes = self.event.free_passes().into_iter().filter(|&(_, id)| id == of);
        let bye = |round| say!(self.language, "explain-bye", round = self.round(round));
        let mut steps: Vec<_> = theirs.map(|(id, it)| (it.round, self.summary(id))).collect();
        steps.extend(byes.map(|(it, _)| (it, bye(it))));
        steps.sort();
        steps.into_iter().map(|(_, line)| format!("- {line}")).collect()
    }

    pub(super) fn round_in_words(self, entry: Entry) -> String {
        let how = match entry {
            Entry::Game { result: Ordering::Greater, .. } => "won",
            Entry::Game { result: Ordering::Equal, .. } => "drew",
            Entry::Game { result: Ordering::Less, .. } => "lost",
            Entry::Forfeit { won: true, .. } => "walkover",
            Entry::Forfeit { won: false, .. } => "absent",
            Entry::Bye(Bye::Zero) => "out",
            Entry::Bye(_) => "bye",
            Entry::Pending { .. } => "pending",
        };
        let opponent = entry.opponent().map(|it| self.name(self.event.seeds()[it]));
        say!(self.language, "explain-round", how, name = opponent.unwrap_or_default())
    }

    fn working(self, working: &Working, round: usize) -> String {
        let what = self.round_in_words(working.entry);
        let is_rest = working.entry == Entry::Bye(Bye::Zero) && self.format().is_all_play_all;
        if is_rest || matches!(working.entry, Entry::Pending { .. }) {
            return format!("{round}\\. {what}");
        }
        let points = working.points / 10;
        let counts = working.opposition / 10;
        let counts = say!(self.language, "explain-counts", counts);
        format!("{round}\\. {what}: **{points}** · {counts}")
    }

    /// A further line, for a team.
    fn board_points(self, place: &Place) -> String {
        let line = say!(self.language, "explain-boards", points = in_games(place.board_points));
        if self.event.has_teams() { format!("\n- {line}") } else { String::new() }
    }

    pub(super) fn swiss_sums(self, table: &Crosstable, place: &Place) -> String {
        let workings = &self.event.workings(table, place);
        let over: Vec<_> =
            workings.iter().filter(|it| !matches!(it.entry, Entry::Pending { .. })).collect();
        let cut = workings.iter().zip(1..).find(|(it, _)| it.is_cut);
        let [cut_total, buchholz, berger, wins] = place.tie_breaks[..] else {
            return String::new();
        };
        let less = cut.map(|(it, _)| format!("{buchholz} − {} = ", it.opposition / 10));
        say!(
            self.language,
            "explain-swiss",
            points = sum(over.iter().map(|it| (it.points / 10).to_string()), place.points)
                + &self.board_points(place),
            cut = format!("{}**{cut_total}**", less.unwrap_or_default()),
            count = cut.map_or(0, |(_, round)| round),
            buchholz = sum(over.iter().map(|it| (it.opposition / 10).to_string()), buchholz),
            berger = products(workings, berger),
            wins
        )
    }

    pub(super) fn league_sums(self, table: &Crosstable, all: &[Place], place: &Place) -> String {
        let workings = &self.event.workings(table, place);
        let [wins, _, berger] = place.tie_breaks[..] else { return String::new() };
        let is_level = |it: &&Place| {
            it.entrant != place.entrant
                && (it.points, it.board_points, it.tie_breaks[0])
                    == (place.points, place.board_points, wins)
        };
        let rivals = self.some_of(all.iter().filter(is_level).map(|it| self.name(it.entrant)), 200);
        let results = table.mutual_results(place.seed - 1);
        let passes: Vec<_> = results.iter().map(|it| format!("**{}**", it / 10)).collect();
        let mutual = match passes.split_first() {
            None => say!(self.language, "explain-no-rival"),
            Some((points, rest)) => {
                let later = rest.join(", ");
                say!(self.language, "explain-mutual", points, rivals, count = rest.len(), later)
            }
        };
        let over = workings
            .iter()
            .filter(|it| matches!(it.entry, Entry::Game { .. } | Entry::Forfeit { .. }));
        let points = sum(over.map(|it| (it.points / 10).to_string()), place.points)
            + &self.board_points(place);
        let berger = products(workings, berger);
        say!(self.language, "explain-league", points, wins, mutual, berger)
    }
}

fn products(workings: &[Working], total: u64) -> String {
    let scoring = workings.iter().filter(|it| it.points > 0);
    sum(scoring.map(|it| format!("{}×{}", it.points / 10, it.opposition / 10)), total)
}

fn sum(terms: impl Iterator<Item = String>, total: u64) -> String {
    let terms: Vec<_> = terms.collect();
    let is_worth_showing = (1..=LONGEST_SUM).contains(&terms.len()) && terms != [total.to_string()];
    if is_worth_showing {
        format!("{} = **{total}**", terms.join(" + "))
    } else {
        format!("**{total}**")
    }
}
