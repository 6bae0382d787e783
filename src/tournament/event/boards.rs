//! A match between two teams is played on boards, each of which is a match between two players.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Act, Call, EntrantId, LogKind, Match, MatchId, Objection, Result, Score, Seat, State,
    Tournament, Verdict, require,
};

/// How a match between two teams stands. The pairs are by [`Seat`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TeamScore {
    /// How many boards each has a player on. Both are 0 until the boards are called, and in a match
    /// that was settled without them.
    pub fielded: [usize; 2],
    /// Two for a win and one for a draw, without any decider.
    pub points: [usize; 2],
    pub has_begun: bool,
    pub has_decider: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Board {
    /// The teams' match.
    pub of: MatchId,
    /// From 0.
    pub number: usize,
    /// The top board plays again if nothing else gives a knockout match a winner.
    pub is_decider: bool,
}

impl Board {
    /// Turns a team's seat into that of its player on this board, or the other way round. The first
    /// team has cream on the top board. Colours alternate down the boards, and swap for a decider.
    pub(crate) fn across(self, seat: Seat) -> Seat {
        if self.number % 2 == 1 || self.is_decider { !seat } else { seat }
    }

    fn seats(self, by_team: [EntrantId; 2]) -> [EntrantId; 2] {
        Seat::BOTH.map(|seat| by_team[self.across(seat) as usize])
    }
}

impl Match {
    pub(super) fn has_boards(&self) -> bool {
        self.teams.is_some_and(|it| it.fielded != [0; 2])
    }

    /// What a match of one game gives a player: two points for a win, played or not.
    pub(super) fn points_of(&self, seat: Seat) -> usize {
        match self.verdict() {
            Some(Verdict::ByPlay(Score::Drawn)) => 1,
            verdict => 2 * usize::from(verdict.and_then(Verdict::winner) == Some(seat)),
        }
    }
}

/// The boards of one match, without any decider. The pairs are by team.
struct Scoresheet {
    /// The points on each board, from the top.
    results: Vec<[usize; 2]>,
    /// Whether anyone turned up for the team.
    came: [bool; 2],
    top_board: Option<[EntrantId; 2]>,
    is_complete: bool,
}

impl Scoresheet {
    fn new<'a>(fielded: [usize; 2], boards: impl Iterator<Item = &'a Match>) -> Self {
        // A board that only one team has a player for is theirs.
        let unopposed = |number| fielded.map(|count| if number < count { 2 } else { 0 });
        let results = (0..fielded[0].max(fielded[1])).map(unopposed).collect();
        let mut sheet = Self { results, came: [false; 2], top_board: None, is_complete: true };
        for (of, board) in boards.filter_map(|it| Some((it, it.board?))) {
            let seats = Seat::BOTH.map(|team| board.across(team));
            sheet.results[board.number] = seats.map(|seat| of.points_of(seat));
            sheet.is_complete &= !of.is_on();
            for (came, seat) in sheet.came.iter_mut().zip(seats) {
                *came |= of.verdict().is_some_and(|it| !it.finds_absent(seat));
            }
            if board.number == 0 {
                sheet.top_board = Some(seats.map(|seat| of.player(seat)));
            }
        }
        sheet
    }

    fn totals(&self) -> [usize; 2] {
        [0, 1].map(|team| self.results.iter().map(|it| it[team]).sum())
    }

    /// A level match that needs a winner goes to whoever won the highest board that was not level.
    fn verdict(&self, needs_winner: bool) -> Option<Verdict> {
        let higher_boards = self.results.iter().copied().filter(|_| needs_winner);
        let mut leads = [self.totals()]
            .into_iter()
            .chain(higher_boards)
            .map(|[first, second]| first.cmp(&second));
        let score = match leads.find(|it| it.is_ne()) {
            Some(Ordering::Greater) => Some(Score::FirstWon),
            Some(_) => Some(Score::SecondWon),
            None => (!needs_winner).then_some(Score::Drawn),
        };
        Verdict::for_absence(self.came).or(score.map(Verdict::ByPlay)).filter(|_| self.is_complete)
    }
}

impl Tournament {
    /// From the top board down, with any decider last.
    pub(crate) fn boards_of(&self, id: MatchId) -> Vec<MatchId> {
        let mut boards: Vec<_> = self
            .all_live()
            .filter_map(|(own, it)| Some((own, it.board.filter(|it| it.of == id)?)))
            .collect();
        boards.sort_by_key(|(_, it)| (it.is_decider, it.number));
        boards.into_iter().map(|it| it.0).collect()
    }

    /// The match that a team's order could still be applied to, if that would change a board.
    pub(crate) fn match_to_reseat(&self, team: EntrantId) -> Option<MatchId> {
        let id = self
            .match_of(team, None)
            .ok()
            .filter(|&id| self[id].is_on() && !self[id].has_begun())?;
        let seated: Vec<_> = self.boards_of(id).into_iter().map(|it| self[it].players).collect();
        let wanted = Self::wanted_boards(id, &self.line_ups(id));
        wanted.iter().map(|it| it.1).ne(seated).then_some(id)
    }

    /// Applies the teams' present order to a match of theirs in which no board has begun.
    pub(crate) fn reseat(&mut self, team: EntrantId, act: &Act) -> Result<()> {
        let id = self.match_to_reseat(team).ok_or(Objection::Outdated)?;
        require(self[id].has_boards(), Objection::Outdated)?;
        self.seat_boards(id, &self.boards_of(id));
        self.note(act, LogKind::Reseated(team));
        Ok(())
    }

    /// A team's board points from a match, once that is over.
    pub(super) fn board_points(&self, of: &Match, seat: Seat) -> usize {
        match of.teams.zip(of.verdict()) {
            Some((teams, _)) if of.has_boards() => teams.points[seat as usize],
            Some((_, verdict)) if verdict.winner() == Some(seat) => self.points_for_all_boards(),
            _ => 0,
        }
    }

    pub(super) fn points_for_all_boards(&self) -> usize {
        2 * self.plan.boards.unwrap_or_default()
    }

    /// Calls the boards of each match between teams that has none yet.
    pub(super) fn seat_teams(&mut self) {
        for id in (0..self.matches.len()).map(MatchId) {
            if self[id].is_on() && self[id].teams.is_some() && !self[id].has_boards() {
                self.seat_boards(id, &[]);
            }
        }
    }

    /// Settles or reopens each match between teams as its boards stand, and voids the boards of any
    /// that has been voided or ruled on. One that was awarded keeps the boards that were over.
    pub(super) fn follow_boards(&mut self) {
        let mut all = BTreeMap::<_, Vec<_>>::new();
        for (id, board) in self.all_live().filter_map(|(id, it)| Some((id, it.board?))) {
            all.entry(board.of).or_default().push(id);
        }
        for (id, boards) in all {
            if self[id].state != State::Void && self[id].has_boards() {
                self.score(id, &boards);
            } else {
                let is_awarded = matches!(self[id].verdict(), Some(Verdict::Decision(_)));
                for board in boards {
                    if !is_awarded || self[board].is_on() {
                        self[board].void();
                    }
                }
            }
        }
    }

    /// Who plays for each team. A reserve moves up for anyone who has asked to miss the round.
    fn line_ups(&self, id: MatchId) -> [Vec<EntrantId>; 2] {
        self[id].players.map(|team| {
            let all = self.players_of(team);
            let available: Vec<_> = all
                .iter()
                .copied()
                .filter(|&it| !self[it].excused.contains(&self[id].round))
                .collect();
            let players = if available.is_empty() { all } else { available };
            players.into_iter().take(self.plan.boards.unwrap_or_default()).collect()
        })
    }

    fn wanted_boards(
        of: MatchId,
        [first, second]: &[Vec<EntrantId>; 2],
    ) -> Vec<(Board, [EntrantId; 2])> {
        let board = |(number, (&one, &other))| {
            let board = Board { of, number, is_decider: false };
            (board, board.seats([one, other]))
        };
        first.iter().zip(second).enumerate().map(board).collect()
    }

    /// Of the `existing` boards, those that come out the same are kept.
    fn seat_boards(&mut self, id: MatchId, existing: &[MatchId]) {
        let line_ups = self.line_ups(id);
        let mut wanted = Self::wanted_boards(id, &line_ups);
        let mut boards = Vec::new();
        for &old in existing {
            if let Some(at) = wanted.iter().position(|&(board, players)| {
                (Some(board), players) == (self[old].board, self[old].players)
            }) {
                wanted.remove(at);
                boards.push(old);
            } else {
                self[old].void();
            }
        }
        boards.extend(wanted.into_iter().map(|(board, players)| self.open_board(board, players)));
        self[id].teams =
            Some(TeamScore { fielded: line_ups.map(|it| it.len()), ..TeamScore::default() });
        self.score(id, &boards);
    }

    fn open_board(&mut self, board: Board, players: [EntrantId; 2]) -> MatchId {
        let Match { round, place, .. } = self[board.of];
        self.open_match(Match { board: Some(board), ..Match::new(round, place, players) })
    }

    fn score(&mut self, id: MatchId, boards: &[MatchId]) {
        let fielded = self[id].teams.unwrap_or_default().fielded;
        let decider =
            boards.iter().copied().find(|&it| self[it].board.is_some_and(|it| it.is_decider));
        let regular = boards.iter().filter(|&&it| Some(it) != decider).map(|&it| &self[it]);
        let sheet = Scoresheet::new(fielded, regular);
        let points = sheet.totals();
        let mut verdict = sheet.verdict(self.plan.terms(&self[id]).needs_winner);

        let deciding = sheet.top_board.filter(|_| sheet.is_complete && verdict.is_none());
        if let Some(players) = deciding {
            let board = Board { of: id, number: 0, is_decider: true };
            let own = decider.unwrap_or_else(|| self.open_board(board, board.seats(players)));
            let for_team = |it: Verdict| {
                it.winner().map_or(Verdict::BothAbsent, |seat| {
                    Verdict::ByPlay(Score::won_by(Some(board.across(seat))))
                })
            };
            verdict = self[own].verdict().map(for_team);
        } else if let Some(own) = decider {
            self[own].void();
        }

        let has_begun =
            boards.iter().any(|&it| self[it].state != State::Void && self[it].has_begun());
        self[id].teams =
            Some(TeamScore { fielded, points, has_begun, has_decider: deciding.is_some() });
        self[id].state = verdict.map_or(State::Called(Call::default()), State::Settled);
    }
}
