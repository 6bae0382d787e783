//! A match between two entrants.

use std::{cmp::Ordering, ops::Not};

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::{Board, EntrantId, Plan, TeamScore};
use crate::{clock::Timestamp, rules::Side};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Match {
    /// From 1.
    pub round: usize,
    /// Its position in the round, from 0. In a bracket, that counts from the top.
    pub place: usize,
    /// The table number, from 1. No two matches in progress share one.
    pub table: usize,
    pub players: [EntrantId; 2],
    pub games: Vec<Played>,
    pub state: State,
    /// A revision that goes up with each call to play and each verdict, so that a stale tap or
    /// result can be recognised. It stays 0 in a match that was never called.
    pub serial: u32,
    /// Who sat in each seat, if a substitute has taken their place in the event since.
    #[serde(default)]
    pub played_by: [Option<EntrantId>; 2],
    #[serde(default)]
    pub part: Part,
    /// Set in a match between two teams. Nobody is called to it, and its boards decide it.
    #[serde(default)]
    pub teams: Option<TeamScore>,
    /// Set in a match between two players that is one board of their teams' match.
    #[serde(default)]
    pub board: Option<Board>,
}

/// The part of an event that a match belongs to. Groups count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Part {
    /// All of an event that has no groups, or else its bracket.
    #[default]
    Main,
    Group(usize),
    /// Between those who are level for a group's last place in the bracket.
    TieBreak(usize),
}

/// One of a match's players. The first has cream in the first game, and then they alternate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Seat {
    First,
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Score {
    FirstWon,
    Drawn,
    SecondWon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Played {
    /// The match's serial when this game was played.
    pub serial: u32,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum State {
    Called(Call),
    /// Online only: both players are ready, so a game is in progress or about to start.
    Playing,
    Settled(Verdict),
    /// Cancelled. Neither the match nor its games count.
    Void,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Call {
    pub ready: [bool; 2],
    /// When the players were told. The wait starts then, so nobody forfeits without notice.
    pub since: Option<Timestamp>,
    /// Over the board: a result that one player has reported, for the other to confirm.
    pub report: Option<(Seat, Score)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Verdict {
    ByPlay(Score),
    /// The organiser gave a knockout match to this player.
    Decision(Seat),
    /// This player wins because the opponent was absent.
    Walkover(Seat),
    BothAbsent,
}

/// A match's game results so far, and its verdict if it is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub games: Vec<Score>,
    pub verdict: Option<Verdict>,
    /// In place of games, the points that two teams have from their boards.
    #[serde(default)]
    pub boards: Option<[usize; 2]>,
}

impl Seat {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The player who has this side in the game with this index, from 0.
    pub(crate) fn with(side: Side, game: usize) -> Self {
        Self::BOTH[(side as usize + game) % 2]
    }

    pub(crate) fn side_in(self, game: usize) -> Side {
        Side::BOTH[(self as usize + game) % 2]
    }
}

impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

impl Score {
    pub(crate) fn won_by(winner: Option<Seat>) -> Self {
        match winner {
            Some(Seat::First) => Self::FirstWon,
            Some(Seat::Second) => Self::SecondWon,
            None => Self::Drawn,
        }
    }

    pub(crate) fn winner(self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self == Self::won_by(Some(seat)))
    }

    /// `Greater` if this player won.
    pub(crate) fn for_seat(self, seat: Seat) -> Ordering {
        self.winner().map_or(Ordering::Equal, |it| (it == seat).cmp(&(it != seat)))
    }
}

impl Verdict {
    pub(crate) fn winner(self) -> Option<Seat> {
        match self {
            Self::ByPlay(score) => score.winner(),
            Self::Decision(seat) | Self::Walkover(seat) => Some(seat),
            Self::BothAbsent => None,
        }
    }

    pub(crate) fn finds_absent(self, seat: Seat) -> bool {
        self == Self::BothAbsent || self == Self::Walkover(!seat)
    }

    /// The verdict when not both of the players are there.
    pub(super) fn for_absence(are_there: [bool; 2]) -> Option<Self> {
        match are_there {
            [true, true] => None,
            [true, false] => Some(Self::Walkover(Seat::First)),
            [false, true] => Some(Self::Walkover(Seat::Second)),
            [false, false] => Some(Self::BothAbsent),
        }
    }
}

impl Tally {
    /// The games won, with a half for each draw: `2`, `1½` or `½`.
    pub(crate) fn games_won(&self, seat: Seat) -> String {
        in_games(self.points(seat))
    }

    pub(crate) fn has_score(&self) -> bool {
        Seat::BOTH.into_iter().any(|seat| self.points(seat) > 0)
    }

    /// Two for a win and one for a draw.
    pub(crate) fn points(&self, seat: Seat) -> usize {
        let earned = |score: &Score| score.winner().map_or(1, |it| if it == seat { 2 } else { 0 });
        self.boards.map_or_else(|| self.games.iter().map(earned).sum(), |it| it[seat as usize])
    }
}

/// Points, of which a win has two, as a number of games.
pub(crate) fn in_games(points: usize) -> String {
    match points {
        1 => "½".into(),
        _ => format!("{}{}", points / 2, if points % 2 == 1 { "½" } else { "" }),
    }
}

impl Match {
    /// One that has yet to be called or settled.
    pub(super) fn new(round: usize, place: usize, players: [EntrantId; 2]) -> Self {
        Self {
            round,
            place,
            table: 0,
            players,
            games: Vec::new(),
            state: State::Void,
            serial: 0,
            played_by: [None; 2],
            part: Part::Main,
            teams: None,
            board: None,
        }
    }

    pub(crate) fn player(&self, seat: Seat) -> EntrantId {
        self.players[seat as usize]
    }

    /// Who really played in a seat. [`Match::player`] is who has the result.
    pub(crate) fn person(&self, seat: Seat) -> EntrantId {
        self.played_by[seat as usize].unwrap_or(self.player(seat))
    }

    pub(crate) fn seat_of(&self, entrant: EntrantId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.player(seat) == entrant)
    }

    pub(crate) fn is_on(&self) -> bool {
        matches!(self.state, State::Called(_) | State::Playing)
    }

    pub(crate) fn verdict(&self) -> Option<Verdict> {
        if let State::Settled(verdict) = self.state { Some(verdict) } else { None }
    }

    /// A result that waits to be confirmed, and who gave it.
    pub(crate) fn report(&self) -> Option<(Seat, Score)> {
        if let State::Called(call) = self.state { call.report } else { None }
    }

    /// Whether `later` is the same as this, except that its wait may have started.
    pub(crate) fn shows_as(&self, later: &Self) -> bool {
        let has_only_arrived = |call| self.state == State::Called(Call { since: None, ..call });
        (self.serial, &self.games) == (later.serial, &later.games)
            && (self.state == later.state
                || matches!(later.state, State::Called(call) if has_only_arrived(call)))
    }

    pub(crate) fn tally(&self) -> Tally {
        Tally {
            games: self.games.iter().map(|it| it.score).collect(),
            verdict: self.verdict(),
            boards: self.teams.map(|it| it.points),
        }
    }

    /// Whether anyone is known to have played in it.
    pub(super) fn has_begun(&self) -> bool {
        !self.games.is_empty()
            || self.state == State::Playing
            || self.report().is_some()
            || self.teams.is_some_and(|it| it.has_begun)
    }

    pub(super) fn call(&mut self) {
        self.state = State::Called(Call::default());
        self.serial += 1;
    }

    pub(super) fn settle(&mut self, verdict: Verdict) {
        self.state = State::Settled(verdict);
        self.serial += 1;
    }

    pub(super) fn void(&mut self) {
        self.serial += u32::from(self.serial > 0 && self.state != State::Void);
        self.state = State::Void;
    }

    /// Settles the match if its games decide it, dropping any surplus, or else calls the next game.
    pub(super) fn reevaluate(&mut self, plan: &Plan) {
        let terms = plan.terms(self);
        let mut lengths = 1..=self.games.len();
        match lengths.find_map(|count| Some((count, terms.decide(&self.games[..count])?))) {
            Some((count, score)) => {
                self.games.truncate(count);
                self.settle(Verdict::ByPlay(score));
            }
            None => self.call(),
        }
    }

    pub(super) fn record(&mut self, score: Score, plan: &Plan) {
        self.games.push(Played { serial: self.serial, score });
        self.reevaluate(plan);
    }
}
