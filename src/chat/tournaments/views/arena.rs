//! An arena: its live table, its standings, and what is said at its tables.

use super::common::TournamentView;
use super::pictures::{ROUNDS_IN_A_CROSSTABLE, tone};
use super::scores::{NAME_IN_A_TABLE, ScoreLine, Scores};
use crate::chat::protocol::{Button, Message, names};
use crate::chat::tournaments::buttons::TournamentButton;
use crate::render::Cell;
use crate::tournament::{Crosstable, EntrantId, Match, MatchId, Place, Run, Seat, State, Status};
use crate::wording::say;

const LINES_IN_THE_LIVE_TABLE: usize = 10;
const TOP_GAMES: usize = 4;

impl TournamentView<'_> {
    pub(super) fn arena_summary(self) -> String {
        say!(
            self.language,
            "card-arena",
            duration = names::span(self.language, self.event.plan.duration.unwrap_or_default())
        )
    }

    /// Whether it is still pairing, and until when.
    pub(super) fn arena_state(self) -> String {
        match self.event.progress.ends_at {
            Some(at) => say!(
                self.language,
                "state-arena",
                when = format!("<t:{0}:t> (<t:{0}:R>)", at.seconds())
            ),
            None => say!(self.language, "log-time-is-up"),
        }
    }

    /// It has no picture, because it is edited many times a minute.
    pub(crate) fn live_table(self) -> Message {
        let Self { event, language, .. } = self;
        let table = event.crosstable(event.progress.paired);
        let places = event.places(&table);
        let state = match event.podium() {
            Some(_) => say!(language, "standings-final"),
            None if event.is_open() => self.arena_state(),
            None => say!(language, "state-cancelled"),
        };
        let mut lines = vec![format!("### {}", self.title()), state];
        let line = |place: &Place| {
            let name = self.score_line(place.entrant, None).name;
            format!(
                "{}\\. {name} · **{}**{}",
                place.rank,
                place.points,
                self.marks(place.entrant, &run_of(&table, place))
            )
        };
        lines.extend(places.iter().take(LINES_IN_THE_LIVE_TABLE).map(line));

        let line_of = |id| places.iter().position(|it| it.entrant == id);
        let mut games: Vec<_> = event.live_matches().filter(|(_, it)| it.is_on()).collect();
        games.sort_by_cached_key(|(_, it)| it.players.map(line_of).into_iter().min());
        let watch = |&(id, of): &(MatchId, &Match)| {
            let [cream, red] =
                of.players.map(|it| names::escape(&self.short_name(it, NAME_IN_A_TABLE)));
            Some(format!(
                "👀 {} · {}",
                say!(language, "pairing", cream, red),
                names::channel(self.saved.thread_of(id)?)
            ))
        };
        lines.extend(games.iter().filter_map(watch).take(TOP_GAMES));
        if event.is_open() {
            lines.push(format!(
                "-# {}",
                say!(
                    language,
                    "arena-key",
                    players = event.those(Status::Entered).len(),
                    count = games.len()
                )
            ));
        }
        let mut row = self.arena_buttons();
        row.extend(event.is_open().then(|| self.pairings_button(0)));
        Message::with_row(lines.join("\n"), row)
    }

    pub(crate) fn table_card(self, table: usize) -> Message {
        Message::plain(format!(
            "{}\n-# {}",
            say!(self.language, "arena-table", table),
            self.title()
        ))
    }

    /// Before a game, it brings the players to the table. After it, it leads them on.
    pub(crate) fn arena_call(self, id: MatchId) -> Message {
        let Self { event, language, .. } = self;
        let of = &event[id];
        match of.state {
            State::Void => Message::plain(say!(language, "arena-game-off")),
            State::Called(_) | State::Playing => {
                let mut lines = self.next_game(of);
                lines.push(format!(
                    "-# {}",
                    say!(language, "arena-call", wait = names::span(language, event.plan.wait))
                ));
                let summon =
                    self.button(TournamentButton::Summon(id), say!(language, "button-summon"));
                Message {
                    calls: self.people(&of.players),
                    ..Message::with_row(lines.join("\n"), [self.pause_button(), summon])
                }
            }
            State::Settled(_) => {
                let table = event.crosstable(event.progress.paired);
                let places = event.places(&table);
                let mut lines = vec![format!("🏁 {}", self.scoreline(of, &of.tally()))];
                let theirs = Seat::BOTH
                    .into_iter()
                    .filter_map(|seat| places.iter().find(|it| it.entrant == of.player(seat)));
                lines.extend(theirs.map(|it| self.after_the_game(id, it, &run_of(&table, it))));
                lines.push(format!("-# {} · {}", self.title(), names::channel(self.saved.channel)));
                Message::with_row(lines.join("\n"), self.arena_buttons())
            }
        }
    }

    pub(super) fn arena_scores(self, me: Option<EntrantId>) -> Scores {
        let Self { event, language, .. } = self;
        let table = event.crosstable(event.progress.paired);
        let line = |place: Place| {
            let run = run_of(&table, &place);
            let latest = &run.games[run.games.len().saturating_sub(ROUNDS_IN_A_CROSSTABLE)..];
            ScoreLine {
                rank: place.rank,
                number: place.rank.to_string(),
                cells: latest
                    .iter()
                    .map(|&(_, result, points)| Cell::Filled(points.to_string(), tone(result)))
                    .collect(),
                total: place.points.to_string(),
                note: self.tie_breaks(&place) + &self.marks(place.entrant, &run),
                ..self.score_line(place.entrant, me)
            }
        };
        Scores {
            heading: say!(language, "arena-heading", over = !event.is_open()),
            key: self.standings_key(),
            cell_key: say!(language, "arena-cells"),
            columns: vec![String::new(); ROUNDS_IN_A_CROSSTABLE],
            lines: event.places(&table).into_iter().map(line).collect(),
        }
    }

    /// A line for each of someone's games, numbered as `/tournament result` knows it.
    pub(super) fn arena_games(self, table: &Crosstable, place: &Place) -> Vec<String> {
        let rounds = &table.entrants[place.seed - 1].rounds;
        let line = |(round, _, points): (usize, _, u64)| {
            format!("{round}\\. {}: **{points}**", self.round_in_words(rounds[round - 1]))
        };
        run_of(table, place).games.into_iter().map(line).collect()
    }

    pub(super) fn arena_sums(self, place: &Place) -> String {
        let [wins, games] = place.tie_breaks[..] else { return String::new() };
        say!(self.language, "explain-arena", points = place.points, wins, games)
    }

    fn after_the_game(self, id: MatchId, place: &Place, run: &Run) -> String {
        let Self { event, language, .. } = self;
        let player = place.entrant;
        let earned = run.games.iter().find(|it| it.0 == event[id].round).map_or(0, |it| it.2);
        let next = event
            .match_of(player, None)
            .ok()
            .filter(|&it| event[it].is_on())
            .and_then(|it| self.saved.thread_of(it));
        let what_next = match next {
            Some(thread) => format!("➡️ {}", names::channel(thread)),
            None if event.progress.ends_at.is_none() || event[player].status != Status::Entered => {
                String::new()
            }
            None => say!(language, "arena-next", paused = event[player].is_paused),
        };
        let streak = if run.is_on_a_streak() { " 🔥" } else { "" };
        let score = say!(
            language,
            "arena-score",
            name = self.name(player),
            earned,
            points = place.points,
            rank = place.rank
        );
        format!("- {score}{streak} {what_next}").trim_end().into()
    }

    fn marks(self, id: EntrantId, run: &Run) -> String {
        let marks = [(run.is_on_a_streak(), " 🔥"), (self.event[id].is_paused, " ⏸️")];
        marks.into_iter().filter(|it| it.0 && self.event.is_open()).map(|it| it.1).collect()
    }

    fn pause_button(self) -> Button {
        self.button(TournamentButton::Pause, say!(self.language, "button-pause"))
    }

    pub(super) fn arena_buttons(self) -> Vec<Button> {
        let play =
            self.button(TournamentButton::Join, say!(self.language, "button-arena-play")).main();
        let mut row = if self.event.takes_late_entries() {
            vec![play, self.pause_button()]
        } else {
            Vec::new()
        };
        row.push(self.standings_button());
        row
    }
}

fn run_of(table: &Crosstable, place: &Place) -> Run {
    Run::of(&table.entrants[place.seed - 1].rounds)
}
