//! `/tournament explain`: how one entrant's values add up.

use std::cmp::Ordering;

use super::TournamentView;
use crate::{
    chat::{Message, events::TournamentButton},
    tournament::{Bye, Crosstable, EntrantId, Entry, Format, Objection, Place, Working},
    wording::say,
};

/// A sum of more terms than this is given as its total.
const LONGEST_SUM: usize = 12;

impl TournamentView<'_> {
    pub(in crate::chat::events) fn explanation(
        self,
        of: EntrantId,
        page: usize,
    ) -> Result<Message, Objection> {
        let event = self.event;
        let language = self.language;
        if !event.has_started() {
            return Err(Objection::NotStarted);
        }
        let table = event.crosstable(event.progress.paired);
        let places = event.places(&table);
        let place = places.iter().find(|it| it.entrant == of).ok_or(Objection::NotIn)?;
        let turn_to = |page| TournamentButton::Explain { of, page };
        if event.plan.format == Format::Knockout {
            let name = self.name(of);
            let fate = self.fate(&event.bracket(), of);
            let head =
                say!(language, "explain-knockout", name = name, seed = place.seed, fate = fate);
            return Ok(self.paged(&head, &self.path(of), "", page, turn_to));
        }

        let workings = event.workings(&table, place);
        let lines: Vec<_> =
            workings.iter().zip(1..).map(|(it, round)| self.working(it, round)).collect();
        let head = say!(
            language,
            "explain-head",
            name = self.name(of),
            rank = place.rank,
            players = places.len()
        );
        let foot = match event.plan.format {
            Format::Swiss => self.swiss_sums(&workings, place),
            _ => self.league_sums(&table, &workings, place, &places),
        };
        Ok(self.paged(&head, &lines, &foot, page, turn_to))
    }

    fn path(self, of: EntrantId) -> Vec<String> {
        let theirs = self.event.live_matches().filter(|(_, it)| it.players.contains(&of));
        let byes = self.event.free_passes().into_iter().filter(|&(_, id)| id == of);
        let bye = |round| say!(self.language, "explain-bye", round = self.round(round));
        let mut steps: Vec<_> = theirs
            .map(|(id, it)| (it.round, self.summary(id)))
            .chain(byes.map(|(it, _)| (it, bye(it))))
            .collect();
        steps.sort();
        steps.into_iter().map(|(_, line)| format!("- {line}")).collect()
    }

    fn working(self, working: &Working, round: usize) -> String {
        let how = match working.entry {
            Entry::Game { result: Ordering::Greater, .. } => "won",
            Entry::Game { result: Ordering::Equal, .. } => "drew",
            Entry::Game { result: Ordering::Less, .. } => "lost",
            Entry::Forfeit { won: true, .. } => "walkover",
            Entry::Forfeit { won: false, .. } => "absent",
            Entry::Bye(Bye::Zero) => "out",
            Entry::Bye(_) => "bye",
            Entry::Pending { .. } => "pending",
        };
        let opponent = working.entry.opponent().map(|it| self.name(self.event.seeds()[it]));
        let what =
            say!(self.language, "explain-round", how = how, name = opponent.unwrap_or_default());
        if how == "pending" || (how == "out" && self.event.plan.format == Format::League) {
            return format!("{round}\\. {what}");
        }
        let points = working.points / 10;
        let counts = working.opposition / 10;
        format!(
            "{round}\\. {what}: **{points}** · {}",
            say!(self.language, "explain-counts", counts = counts)
        )
    }

    fn swiss_sums(self, workings: &[Working], place: &Place) -> String {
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
            points = sum(over.iter().map(|it| (it.points / 10).to_string()), place.points),
            cut = format!("{}**{cut_total}**", less.unwrap_or_default()),
            count = cut.map_or(0, |(_, round)| round),
            buchholz = sum(over.iter().map(|it| (it.opposition / 10).to_string()), buchholz),
            berger = products(workings, berger),
            wins = wins
        )
    }

    fn league_sums(
        self,
        table: &Crosstable,
        workings: &[Working],
        place: &Place,
        all: &[Place],
    ) -> String {
        let [wins, _, berger] = place.tie_breaks[..] else { return String::new() };
        let is_level = |it: &&Place| {
            it.entrant != place.entrant && (it.points, it.tie_breaks[0]) == (place.points, wins)
        };
        let rivals = self.some_of(all.iter().filter(is_level).map(|it| self.name(it.entrant)), 200);
        let passes: Vec<_> = table
            .mutual_results(place.seed - 1)
            .iter()
            .map(|it| format!("**{}**", it / 10))
            .collect();
        let mutual = match passes.split_first() {
            None => say!(self.language, "explain-no-rival"),
            Some((first, later)) => say!(
                self.language,
                "explain-mutual",
                points = first,
                rivals = rivals,
                count = later.len(),
                later = later.join(", ")
            ),
        };
        let over = workings
            .iter()
            .filter(|it| matches!(it.entry, Entry::Game { .. } | Entry::Forfeit { .. }));
        let points = sum(over.map(|it| (it.points / 10).to_string()), place.points);
        say!(
            self.language,
            "explain-league",
            points = points,
            wins = wins,
            mutual = mutual,
            berger = products(workings, berger)
        )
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
