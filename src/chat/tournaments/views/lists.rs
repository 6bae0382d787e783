//! Who has entered, and who plays whom.

use super::common::TournamentView;
use crate::chat::protocol::{Message, Result, names};
use crate::chat::tournaments::buttons::TournamentButton;
use crate::tournament::{EntrantId, Match, MatchId, Objection, Status, Venue};
use crate::wording::say;

const ROOM_FOR_A_TEAM: usize = 400;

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
                let players = self.some_of(
                    event.players_of(id).into_iter().map(|it| self.name(it) + self.tick(it)),
                    ROOM_FOR_A_TEAM,
                );
                let players = if players.is_empty() { players } else { format!(": {players}") };
                format!(
                    "{place}\\. {}{}{rating}{seed}{players}",
                    self.name_and_club(id),
                    self.tick(id)
                )
            };
            let those = event.those(status);
            if status == Status::Waiting && !those.is_empty() {
                lines.push(say!(language, "entrants-waiting"));
            }
            lines.extend(those.into_iter().zip(1..).map(line));
        }
        let mut alone = event.people();
        alone.retain(|&it| event.has_teams() && event.team_of(it).is_none());
        if !alone.is_empty() {
            lines.push(say!(
                language,
                "entrants-no-team",
                names = self.some_of(alone.into_iter().map(|it| self.name(it)), ROOM_FOR_A_TEAM)
            ));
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
        let is_live_list = round == 0 && !event.has_rounds() && event.is_open();
        let is_wanted =
            |it: &Match| (it.round == shown && !is_live_list) || (round == 0 && it.is_on());
        let is_mine = |it: &Match| {
            me.is_some_and(|me| {
                it.players.iter().any(|&it| it == me || it == event.competitor_for(me))
            })
        };
        let mut matches: Vec<_> = event.live_matches().filter(|(_, it)| is_wanted(it)).collect();
        matches.sort_by_key(|(_, it)| (!is_mine(it), it.round, it.place));
        let line = |id: MatchId| {
            let of = &event[id];
            let is_apart = event.has_rounds()
                && of.board.is_none()
                && (of.round != shown || event.is_play_off(of));
            let mut line =
                if is_apart { self.summary(id) } else { self.scoreline(of, &of.tally()) };
            match self.saved.thread_of(id) {
                _ if !of.is_on() || of.teams.is_some() => {}
                Some(thread) => line = format!("{line} · {}", names::channel(thread)),
                None if event.plan.venue == Venue::Board => {
                    line =
                        format!("{} {line}", say!(self.language, "match-table", table = of.table));
                }
                None => {}
            }
            let mark = if of.teams.is_some() {
                "👥"
            } else if is_mine(of) {
                "👉"
            } else {
                "-"
            };
            format!("{mark} {line}")
        };
        let with_boards = matches.iter().flat_map(|&(id, of)| {
            [id].into_iter().chain(of.teams.into_iter().flat_map(move |_| event.boards_of(id)))
        });
        let lines: Vec<_> = with_boards.map(line).chain(self.sitting_out(shown, 400)).collect();
        let heading = if is_live_list {
            say!(self.language, "arena-games", count = matches.len())
        } else {
            self.round(shown)
        };
        let head = format!("### {heading}\n-# {}", self.title());
        Ok(self.paged(&head, &lines, "", page, |page| TournamentButton::Pairings(round, page)))
    }

    fn fixtures(self, round: usize, page: usize) -> Result<Message, Objection> {
        let pairs = (self.format().fixtures)(self.event, round).ok_or(Objection::NotPaired)?;
        let line = |players: [EntrantId; 2]| {
            let [cream, red] = players.map(|it| self.name(it));
            format!("- {}", say!(self.language, "pairing", cream, red))
        };
        let lines: Vec<_> = pairs.into_iter().map(line).collect();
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
            is_free
                && (is_excused || self.format().is_all_play_all || round <= event.group_rounds())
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
        let byes = listed(&byes).map(|it| {
            say!(language, "round-byes", names = it, through = event.is_in_bracket(round))
        });
        byes.into_iter()
            .chain(listed(&resting).map(|it| say!(language, "round-resting", names = it)))
            .collect()
    }
}
