//! A line of best play, and a summary of what it wins.

use strum::Display;

use crate::animals::{Among, Analyst, Score, chance};
use crate::game::{Game, Outcome, Played, WinBy};
use crate::rules::{Side, Turn};

/// A line ends after this many plies in a row that take and crown nothing.
const QUIET_PLIES: usize = 6;
/// After this many plies a line only finishes the captures under way. At twice this it is cut.
const LONGEST: usize = 10;

/// Some turns from one position. It is never empty.
#[derive(Clone, Debug)]
pub(crate) struct Line(Game);

/// What a line does for one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Gist {
    /// Pieces captured or huffed.
    pub takes: usize,
    pub gives: usize,
    pub crowns: bool,
    pub wins: Option<WinBy>,
}

/// How a side stands, in a player's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Standing {
    Losing,
    Worse,
    Level,
    Better,
    Winning,
}

impl Standing {
    pub(super) fn of(score: Score) -> Self {
        Self::with_chance(chance(score))
    }

    pub(crate) fn with_chance(chance: f32) -> Self {
        match chance {
            ..0.17 => Self::Losing,
            ..0.36 => Self::Worse,
            0.83.. => Self::Winning,
            0.64.. => Self::Better,
            _ => Self::Level,
        }
    }
}

impl Line {
    /// Best play from `first` up to the last capture, crowning or end of the game. It does not
    /// stop in the middle of an exchange, which would distort the count of pieces.
    pub(super) fn after(analyst: &mut Analyst, game: &Game, first: &Turn, nodes: u64) -> Self {
        let mut line = Game::new(*game.position());
        let mut game = game.clone();
        let mut next = Some(first.clone());
        let mut last_event = 1;
        while let Some(turn) = next {
            if game.play(turn.clone()).and_then(|()| line.play(turn)).is_err() {
                break;
            }
            let length = line.turns().len();
            if line.history()[length - 1].is_eventful() || line.outcome().is_some() {
                last_event = length;
            }
            next = match game.position().count_turns() {
                1 if game.outcome().is_none() => game.position().legal_turns().pop(),
                _ => analyst.best(&game, Among::All, nodes).map(|it| it.turn),
            };
            let is_over = length >= LONGEST || length - last_event >= QUIET_PLIES;
            next = next.filter(|it| !is_over || (it.removes() > 0 && length < 2 * LONGEST));
        }
        Self(line.rewound(last_event))
    }

    /// Adds the best reply if the line has only one turn.
    pub(super) fn with_a_reply(mut self, analyst: &mut Analyst, nodes: u64) -> Self {
        if self.played().len() == 1
            && let Some(reply) = analyst.best(&self.0, Among::All, nodes)
        {
            self.0.play(reply.turn).expect("the search's turns are legal");
        }
        self
    }

    /// Reads turns separated by commas. `None` if there are none or one is illegal.
    pub(super) fn of(mut game: Game, turns: &str) -> Option<Self> {
        for text in turns.split(',') {
            game.play(game.position().parse_turn(text).ok()?).ok()?;
        }
        Some(Self(game))
    }

    /// A game that begins where the line does.
    pub(crate) fn game(&self) -> &Game {
        &self.0
    }

    pub(crate) fn played(&self) -> &[Played] {
        self.0.history()
    }

    pub(crate) fn first(&self) -> &Turn {
        &self.played()[0].turn
    }

    pub(crate) fn mover(&self) -> Side {
        self.played()[0].side()
    }

    pub(crate) fn gist(&self, side: Side) -> Gist {
        let by = |side| self.played().iter().filter(move |it| it.side() == side);
        let removed = |side| by(side).map(|it| it.turn.removes()).sum();
        Gist {
            takes: removed(side),
            gives: removed(!side),
            crowns: by(side).any(Played::crowns) && !by(!side).any(Played::crowns),
            wins: match self.0.outcome() {
                Some(Outcome::Win(winner, by)) if winner == side => Some(by),
                _ => None,
            },
        }
    }

    /// What the other side does once the first turn has been played.
    pub(crate) fn answer(&self) -> Gist {
        let whole = self.gist(!self.mover());
        Gist { gives: whole.gives - self.first().removes(), ..whole }
    }

    /// The shortest prefix that gains `side` as much and does not stop within an exchange.
    pub(super) fn to_the_point(&self, side: Side) -> Self {
        let mut shortest = self.clone();
        let mut cut = self.clone();
        let whole = self.gist(side);
        while cut.played().len() > 1 {
            let dropped = cut.0.undo();
            let gist = cut.gist(side);
            let is_calm = dropped.is_some_and(|it| it.removes() == 0);
            let is_enough = if whole.is_gain() {
                gist.takes + whole.gives >= whole.takes + gist.gives
                    && (gist.takes > gist.gives || gist.crowns == whole.crowns)
            } else {
                gist.takes + whole.gives == whole.takes + gist.gives
            };
            let ends_well =
                cut.played().len() == 1 || cut.played().last().is_some_and(Played::is_eventful);
            if is_calm && is_enough && ends_well && whole.wins.is_none() {
                shortest = cut.clone();
            }
        }
        shortest
    }
}

impl Gist {
    pub(crate) fn is_gain(&self) -> bool {
        self.wins.is_some() || self.takes > self.gives || self.crowns
    }
}
