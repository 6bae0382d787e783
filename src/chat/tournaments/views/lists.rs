//! Who has entered, and who plays whom.

use super::common::TournamentView;
use crate::chat::protocol::{Message, Result, names};
use crate::chat::tournaments::buttons::TournamentButton;
use crate::tournament::{EntrantId, Match, MatchId, Objection, Status, Venue};
use crate::wording::say;

impl TournamentView<'_> {
    pub(super) fn entrants(self, page: usize) -> Message {
        let Self { event, language, .. } = self;
        let mut lines = Vec::new();
        for status in [Status::Entered, Status::Waiting] {
            let line = |(id, place): (EntrantId, usize)| {
                let rating = event[id].rating.map(|it| format!(" · {it}")).unwrap_or_default();
                let seed = event[id]
                    .seed
                    .map(|seed| format!(" · {}", say!(language, "player-seed", seed)))
                    .unwrap_or_default();
                format!("{place}\\. {}{}{rating}{seed}", self.name_and_club(id), self.tick(id))
            };
            let those = event.those(status);
            if status == Status::Waiting && !those.is_empty() {
                lines.push(say!(language, "entrants-waiting"));
            }
            lines.extend(those.into_iter().zip(1..).map(line));
        }
        let count = event.those(Status::Entered).len();
        let head = format!("### {}\n{}", self.title(), say!(language, "entrants-count", count));
        self.paged(&head, &lines, "", page, TournamentButton::StandingsPage)
    }

    /// The reader's own match comes first. Round 0 is whatever is being played.
    pub(crate) fn pairings(
        self,
        me: Option<EntrantId>,
        round: usize,
        page: usize,
    ) -> Result<Message, Objection> {
        let event = self.event;
        if !event.has_started() {
            return Err(Objection::NotStarted);
        } else if round > event.progress.paired {
            return self.fixtures(round, page);
        }
        let shown = if round == 0 { event.current_round() } else { round };
        let is_wanted = |it: &Match| it.round == shown || (round == 0 && it.is_on());
        let is_mine = |it: &Match| me.is_some_and(|me| it.players.contains(&me));
        let mut matches: Vec<_> = event.live_matches().filter(|(_, it)| is_wanted(it)).collect();
        matches.sort_by_key(|(_, it)| (!is_mine(it), it.round, it.place));
        let line = |&(id, of): &(MatchId, &Match)| {
            let is_apart = of.round != shown || event.is_play_off(of);
            let mut line =
                if is_apart { self.summary(id) } else { self.scoreline(of, &of.tally()) };
            match self.saved.thread_of(id) {
                _ if !of.is_on() => {}
                Some(thread) => line = format!("{line} · {}", names::channel(thread)),
                None if event.plan.venue == Venue::Board => {
                    line =
                        format!("{} {line}", say!(self.language, "match-table", table = of.table));
                }
                None => {}
            }
            format!("{} {line}", if is_mine(of) { "👉" } else { "-" })
        };
        let lines: Vec<_> = matches.iter().map(line).chain(self.sitting_out(shown, 400)).collect();
        let head = format!("### {}\n-# {}", self.round(shown), self.title());
        Ok(self.paged(&head, &lines, "", page, |page| TournamentButton::Pairings(round, page)))
    }

    fn fixtures(self, round: usize, page: usize) -> Result<Message, Objection> {
        if !self.format().is_all_play_all || round > self.event.progress.rounds {
            return Err(Objection::NotPaired);
        }
        let line = |players: [EntrantId; 2]| {
            let [cream, red] = players.map(|it| self.name(it));
            format!("- {}", say!(self.language, "pairing", cream, red))
        };
        let lines: Vec<_> = self.event.league_round(round).into_iter().map(line).collect();
        let head = format!("### {}\n-# {}", self.round(round), self.title());
        Ok(self.paged(&head, &lines, "", page, |page| TournamentButton::Pairings(round, page)))
    }

    /// Who has a bye in a round, and who misses it without one.
    pub(super) fn byes_and_rests(self, round: usize) -> [Vec<EntrantId>; 2] {
        let event = self.event;
        let passes = if event.has_started() { event.free_passes() } else { Vec::new() };
        let byes: Vec<_> = passes.into_iter().filter(|it| it.0 == round).map(|it| it.1).collect();
        let seated: Vec<_> = event.matches_in(round).flat_map(|it| it.players).collect();
        let is_resting = |id: &EntrantId| {
            let is_free = !seated.contains(id) && event[*id].status == Status::Entered;
            let is_excused = event[*id].excused.contains(&round) && !byes.contains(id);
            is_free && (is_excused || self.format().is_all_play_all)
        };
        let resting: Vec<_> = event.seeds().iter().copied().filter(is_resting).collect();
        [byes, resting]
    }

    pub(super) fn sitting_out(self, round: usize, room: usize) -> Vec<String> {
        let Self { event, language, .. } = self;
        let [byes, resting] = self.byes_and_rests(round);
        let listed = |ids: &[EntrantId]| {
            (!ids.is_empty()).then(|| self.some_of(ids.iter().map(|&it| self.name(it)), room))
        };
        let byes = listed(&byes)
            .map(|it| say!(language, "round-byes", names = it, format = event.plan.format));
        byes.into_iter()
            .chain(listed(&resting).map(|it| say!(language, "round-resting", names = it)))
            .collect()
    }
}
