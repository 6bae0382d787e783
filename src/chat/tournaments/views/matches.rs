//! A match: in one line, as its card in the channel, and as the call to its players.

use super::common::TournamentView;
use crate::chat::protocol::{Button, Message, names};
use crate::chat::tournaments::buttons::TournamentButton;
use crate::clock::Timestamp;
use crate::rules::Side;
use crate::tournament::{Call, Match, MatchId, Phase, Score, Seat, State, Tally, Venue, Verdict};
use crate::wording::say;

pub(super) const NAME_ON_A_BUTTON: usize = 20;
const LONGEST_THREAD_TITLE: usize = 100;

impl TournamentView<'_> {
    /// "Semi-final: Ali 1½–½ Siti".
    pub(crate) fn summary(self, id: MatchId) -> String {
        let of = &self.event[id];
        format!("{}: {}", self.stage_of(of), self.scoreline(of, &of.tally()))
    }

    pub(crate) fn thread_title(self, id: MatchId) -> String {
        let of = &self.event[id];
        if !self.event.has_rounds() {
            let title = format!(
                "{} {} · {}",
                say!(self.language, "paper-table"),
                of.table,
                self.plain_title()
            );
            return names::cut(&title, LONGEST_THREAD_TITLE);
        }
        let [cream, red] = of.players.map(|it| self.short_name(it, names::LONGEST_QUOTE));
        let pairing = say!(self.language, "pairing", cream, red);
        let title = format!("{}: {pairing} · {}", self.stage_of(of), self.plain_title());
        names::cut(&title, LONGEST_THREAD_TITLE)
    }

    /// The winner is in bold.
    pub(crate) fn scoreline(self, of: &Match, tally: &Tally) -> String {
        let language = self.language;
        let winner = tally.verdict.and_then(Verdict::winner);
        let [cream, red] = Seat::BOTH.map(|seat| match self.name(of.person(seat)) {
            name if winner == Some(seat) => format!("**{name}**"),
            name => name,
        });
        let [first, second] = Seat::BOTH.map(|seat| tally.games_won(seat));
        let line = if tally.has_score() {
            format!("{cream} {first}–{second} {red}")
        } else {
            say!(language, "pairing", cream, red)
        };
        let how = match tally.verdict {
            Some(Verdict::ByPlay(_)) if winner.is_some() && first == second => match of.teams {
                Some(teams) if teams.has_decider => "decider",
                Some(_) => "boards",
                None => "as-red",
            },
            None | Some(Verdict::ByPlay(_)) => return line,
            Some(Verdict::Decision(_)) => "decision",
            Some(Verdict::Walkover(_)) => "walkover",
            Some(Verdict::BothAbsent) => "both-absent",
        };
        let name = winner.map(|it| self.name(of.person(it))).unwrap_or_default();
        format!("{line} ({})", say!(language, "match-how", how, name))
    }

    pub(crate) fn match_card(self, id: MatchId) -> Message {
        let of = &self.event[id];
        let language = self.language;
        let is_at_a_table = self.event.plan.venue == Venue::Board;
        let line = self.scoreline(of, &of.tally());
        let stage = self.stage_of(of);
        let teams = of.board.map(|it| self.teams_line(it.of) + "\n").unwrap_or_default();
        let small_print = format!("{teams}-# {stage} · {}", self.title());
        let headline = match of.state {
            State::Void => format!("~~{line}~~ {}", say!(language, "match-undone")),
            State::Settled(verdict) => format!("🏁 {line}{}", self.points_for(of, verdict)),
            _ if is_at_a_table => {
                format!("{} {line}", say!(language, "match-table", table = of.table))
            }
            _ => format!("⚔️ {line}"),
        };
        if !is_at_a_table || !of.is_on() {
            return Message::plain(format!("{headline}\n{small_print}"));
        }
        let report = |score: Score| {
            let disc = |seat: Seat| {
                if seat.side_in(of.games.len()) == Side::Cream { '⚪' } else { '🔴' }
            };
            let name = |seat| self.short_name(of.player(seat), NAME_ON_A_BUTTON);
            let won = |seat| say!(language, "button-won", disc = disc(seat), name = name(seat));
            let label = score.winner().map_or_else(|| say!(language, "button-drawn"), won);
            self.button(TournamentButton::Report(id, of.serial, score), label)
        };
        let row = [Score::FirstWon, Score::Drawn, Score::SecondWon].map(report);
        let text = [vec![headline], self.next_game(of), vec![small_print]].concat().join("\n");
        Message { calls: self.people(&of.players), ..Message::with_row(text, row) }
    }

    pub(crate) fn call(self, id: MatchId, now: Timestamp) -> Message {
        let of = &self.event[id];
        let language = self.language;
        if let Some((by, score)) = of.report() {
            return self.report(id, by, score);
        } else if self.event.plan.venue == Venue::Board {
            // The report has just been dealt with, and this is about to be deleted.
            return Message::plain(self.summary(id));
        }
        let summon = self.button(TournamentButton::Summon(id), say!(language, "button-summon"));
        let mut lines = vec![format!("### {}", self.stage_of(of)), self.scoreline(of, &of.tally())];
        lines.extend(of.board.map(|it| self.teams_line(it.of)));
        let mut calls = Vec::new();
        let mut row = vec![summon];
        match of.state {
            State::Called(call) => {
                lines.extend(self.next_game(of));
                lines.push(self.readiness(of, call, now));
                calls = self.people(&of.players);
                let ready =
                    self.button(TournamentButton::Ready(id), say!(language, "button-ready"));
                row.insert(0, ready.main());
            }
            State::Playing => lines.extend(self.next_game(of)),
            State::Settled(verdict) => {
                lines.push(self.verdict(of, verdict));
                row.insert(0, self.standings_button());
            }
            State::Void => return Message::plain(say!(language, "match-undone-call")),
        }
        lines.push(format!("-# {} · {}", self.title(), names::channel(self.saved.channel)));
        Message { calls, ..Message::with_row(lines.join("\n"), row) }
    }

    /// Names a board's teams. Their score is given once it is final, since only one board's card
    /// changes with each result.
    fn teams_line(self, id: MatchId) -> String {
        let of = &self.event[id];
        let tally = if of.is_on() {
            Tally { games: Vec::new(), verdict: None, boards: None }
        } else {
            of.tally()
        };
        format!("👥 {}", self.scoreline(of, &tally))
    }

    /// What a result adds to the standings, where there are any.
    fn points_for(self, of: &Match, verdict: Verdict) -> String {
        let points = match verdict.winner() {
            _ if self.event.plan.terms(of).needs_winner
                || of.board.is_some()
                || verdict == Verdict::BothAbsent =>
            {
                return String::new();
            }
            Some(seat) => {
                say!(self.language, "match-points-won", name = self.name(of.player(seat)))
            }
            None => say!(self.language, "match-points-drawn"),
        };
        format!(" · {points}")
    }

    /// Which game it is, its clock and its colours.
    pub(super) fn next_game(self, of: &Match) -> Vec<String> {
        let plan = &self.event.plan;
        let game = of.games.len();
        let language = self.language;
        let [cream, red] = Side::BOTH.map(|side| self.name(of.player(Seat::with(side, game))));
        let terms = plan.terms(of);
        let which = match (terms.phase(game), terms.games) {
            (Phase::Regular, 1) => String::new(),
            (phase, games) => {
                format!("**{}** · ", say!(language, "match-game", phase, game = game + 1, games))
            }
        };
        let clock = say!(language, "match-clock", clock = plan.clock_of(of, game));
        let mut lines = vec![format!("{which}⚪ {cream} · 🔴 {red} · {clock}")];
        let is_last = terms.phase(game) == Phase::Last;
        lines.extend(is_last.then(|| say!(language, "match-draw-odds", name = red)));
        lines
    }

    /// A wait that has not started will do so as soon as this arrives.
    fn readiness(self, of: &Match, call: Call, now: Timestamp) -> String {
        let when =
            names::deadline(self.event.walkover_at(of).unwrap_or(now + self.event.plan.wait), now);
        match Seat::BOTH.into_iter().find(|&it| call.ready[it as usize]) {
            None => say!(self.language, "match-get-ready", when),
            Some(seat) => {
                let name = self.name(of.player(seat));
                let other = self.name(of.player(!seat));
                say!(self.language, "match-one-ready", name, other, when)
            }
        }
    }

    fn verdict(self, of: &Match, verdict: Verdict) -> String {
        let Self { event, language, .. } = self;
        let ending = match verdict.winner() {
            Some(seat) => say!(language, "match-won", name = self.name(of.player(seat))),
            None if verdict == Verdict::BothAbsent => say!(language, "match-both-absent"),
            None => say!(language, "match-drawn"),
        };
        if event.is_open() {
            format!("{ending} {}", say!(language, "match-what-next"))
        } else {
            ending
        }
    }

    fn report(self, id: MatchId, by: Seat, score: Score) -> Message {
        let of = &self.event[id];
        let language = self.language;
        let serial = of.serial;
        let other = of.player(!by);
        let result = score.winner().map_or_else(
            || say!(language, "report-draw"),
            |it| say!(language, "report-win", name = self.name(of.player(it))),
        );
        let guest = self.event[other].account.is_none();
        let [name, opponent] = [of.player(by), other].map(|it| self.name(it));
        let text =
            say!(language, "report", table = of.table, name, result, other = opponent, guest);
        let row: [Button; 2] = [
            self.button(
                TournamentButton::Report(id, serial, score),
                say!(language, "button-confirm"),
            )
            .main(),
            self.button(TournamentButton::Dispute(id, serial), say!(language, "button-dispute")),
        ];
        let calls = Some(self.people(&[other])).filter(|it| !it.is_empty());
        Message { calls: calls.unwrap_or_else(|| self.organiser()), ..Message::with_row(text, row) }
    }
}
