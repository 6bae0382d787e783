//! A game with its players, and the changes that can be made to it.

use std::{borrow::Cow, time::Duration};

use strum::{EnumString, IntoStaticStr};

use super::challenge::Challenge;
use super::duel::{Duel, Fixture};
use super::notes::Notes;
use super::pending::{Subject, Update};
use super::player::{Person, Player};
use crate::animals::{Animal, Effort, Level, Opponent};
use crate::clock::Timestamp;
use crate::game::{Draft, DrawBy, Game, Outcome, Played, TimeControl, WinBy};
use crate::ids::{ChannelId, GameId, MessageId, ServerId, UserId};
use crate::rules::{Illegal, Position, Side, Turn};

/// What is settled when a game begins.
#[derive(Clone, Debug)]
pub(crate) struct Setup {
    /// Cream, then red. Wan tu som may swap them.
    pub seats: [Player; 2],
    pub effort: Effort,
    /// With one, the animal plays that level and `effort` means nothing.
    pub level: Option<Level>,
    /// How many games against animals its player had begun before this one.
    pub earlier_games: u32,
    pub seed: u64,
    /// How long each vote lasts, if the whole channel plays.
    pub vote: Option<Duration>,
    /// The game whose Rematch or next-animal button began this one.
    pub follows: Option<GameId>,
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    /// Whether the bot cannot post there. This follows the permissions while the game is on.
    pub token_only: bool,
}

impl Setup {
    /// For a game without an animal, or as the basis of [`Setup::against`].
    pub(crate) fn between(seats: [Player; 2], server: Option<ServerId>, at: ChannelId) -> Self {
        Self {
            seats,
            effort: Effort::default(),
            level: None,
            earlier_games: 0,
            seed: 0,
            vote: None,
            follows: None,
            server,
            channel: at,
            token_only: false,
        }
    }

    pub(crate) fn against(mut self, side: Side, opponent: Opponent) -> Self {
        self.seats[side as usize] = Player::Animal(opponent.animal());
        Self { effort: opponent.effort(), level: opponent.level(), ..self }
    }

    pub(crate) fn seat(&self, side: Side) -> &Player {
        &self.seats[side as usize]
    }
}

pub(crate) struct NewGame {
    pub setup: Setup,
    pub start: Position,
    pub duel: Option<Duel>,
    /// The challenge that this game closes.
    pub accepted: Option<Challenge>,
    /// How its first board is to be shown.
    pub board: Update,
}

/// A game as it is to be, with the messages that this outdates and what falls due next.
pub(crate) struct Change {
    pub saved: SavedGame,
    pub outdated: Vec<(Subject, Update)>,
    pub deadline: Option<Deadline>,
}

#[derive(Clone, Debug)]
pub(crate) struct SavedGame {
    pub id: GameId,
    pub setup: Setup,
    pub game: Game,
    /// Counts the changes to `game`, so that a late button or search result can be recognised.
    pub revision: u32,
    pub draft: Draft,
    pub undos: u32,
    /// Whether both sides had moved before an undo.
    pub had_both_moved: bool,
    pub hints: u32,
    pub notes: Notes,
    /// The message that shows the game. Only a delivery changes it.
    pub board: Option<MessageId>,
    pub started_at: Timestamp,
    pub duel: Option<Duel>,
    pub import: Option<Import>,
    /// The admin who ended it.
    pub ended_by: Option<Player>,
}

/// Where a game came from, if it was not played here.
#[derive(Clone, Debug)]
pub(crate) struct Import {
    pub owner: UserId,
    pub pdn: String,
}

/// The next thing that happens to a game if nobody acts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Deadline {
    pub due: Due,
    pub at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Due {
    /// The game is closed without a result.
    Abandon,
    Remind,
    Flag,
}

impl SavedGame {
    pub(crate) fn fixture(&self) -> Option<Fixture> {
        self.duel.as_ref()?.fixture
    }

    /// Stays true after a take-back.
    pub(crate) fn have_both_moved(&self) -> bool {
        self.game.turns().len() >= 2 || self.had_both_moved
    }

    /// A tournament's game cannot be, because the tournament needs a result.
    pub(crate) fn can_be_aborted(&self) -> bool {
        !self.have_both_moved() && self.fixture().is_none()
    }

    /// Whether it was won or drawn too early to say anything of its players' strength.
    pub(crate) fn is_too_short_to_rate(&self) -> bool {
        match self.game.outcome() {
            Some(Outcome::Win(_, WinBy::Record) | Outcome::Draw(DrawBy::Record)) => false,
            Some(Outcome::Win(..) | Outcome::Draw(_)) => !self.have_both_moved(),
            _ => false,
        }
    }

    pub(crate) fn side_of(&self, person: UserId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.setup.seat(side).account() == Some(person))
    }

    pub(crate) fn winning_person(&self) -> Option<&Person> {
        self.setup.seat(self.game.outcome()?.winner()?).person()
    }

    pub(crate) fn animal(&self) -> Option<(Side, Animal)> {
        Side::BOTH.into_iter().find_map(|side| match self.setup.seat(side) {
            Player::Animal(animal) => Some((side, *animal)),
            _ => None,
        })
    }

    pub(crate) fn opponent(&self) -> Option<(Side, Opponent)> {
        let (side, animal) = self.animal()?;
        Some((side, Opponent::new(animal, self.setup.effort, self.setup.level)))
    }

    /// Whether it is a game against an animal, in which the person has yet to move.
    pub(crate) fn awaits_first_move(&self) -> bool {
        let has_moved = |(side, _): (Side, _)| self.last_turn_of(!side).is_some();
        self.game.outcome().is_none() && self.animal().is_some_and(|x| !has_moved(x))
    }

    pub(crate) fn mover(&self) -> Side {
        self.game.position().side_to_move()
    }

    /// The player to move. There is none once the game is over, or during wan tu som.
    pub(crate) fn to_move(&self) -> Option<&Player> {
        let is_in_play = self.game.outcome().is_none() && !self.is_tossing();
        is_in_play.then(|| self.setup.seat(self.mover()))
    }

    pub(crate) fn person_to_move(&self) -> Option<UserId> {
        self.to_move()?.account()
    }

    /// Whether it is played between people or by a whole channel, so that there is talk around it.
    pub(crate) fn is_for_several(&self) -> bool {
        self.duel.is_some() || self.setup.vote.is_some()
    }

    /// Whether a whole channel is to move.
    pub(crate) fn is_voting(&self) -> bool {
        self.to_move() == Some(&Player::Crowd)
    }

    /// The ply of the last turn that this side played.
    pub(crate) fn last_turn_of(&self, side: Side) -> Option<usize> {
        self.game.history().iter().rposition(|played| played.side() == side)
    }

    /// After a turn that its player chose.
    pub(crate) fn after(&self, turn: Turn, at: Timestamp) -> Result<Self, Illegal> {
        let mut next = self.playing(turn, at)?;
        next.notes.automatic.retain(|&ply| self.game.move_number(ply).1 != self.mover());
        next.notes.is_remarking &= self.person_to_move().is_none() && !self.is_voting();
        Ok(next)
    }

    /// After a forced or planned turn, which the bot plays for a person.
    pub(crate) fn after_automatic(&self, turn: Turn, at: Timestamp) -> Result<Self, Illegal> {
        let mut next = self.playing(turn, at)?;
        next.notes.automatic.push(self.game.turns().len());
        Ok(next)
    }

    fn playing(&self, turn: Turn, at: Timestamp) -> Result<Self, Illegal> {
        let mut next = self.revised();
        next.game.play(turn)?;
        if next.game.is_too_rich() {
            next.game.end(Outcome::Abandoned);
        }
        Ok(next.with_duel(|duel| duel.clocks.moved(self.mover(), at)))
    }

    /// Goes back to before this side's last turn. Against an animal, forced turns are passed over.
    pub(crate) fn undone(&self, side: Side, at: Timestamp) -> Option<Self> {
        let mut ply = self.last_turn_of(side)?;
        while self.duel.is_none() && ply >= 2 && self.notes.automatic.contains(&ply) {
            ply -= 2;
        }
        let mut next = self.revised();
        next.game = self.game.rewound(ply);
        next.notes =
            Notes { automatic: Vec::new(), first_huff: None, is_remarking: false, ..next.notes };
        next.undos += 1;
        next.had_both_moved = self.have_both_moved();
        let undone = self.game.history()[ply..].iter().map(Played::side);
        Some(next.with_duel(|duel| duel.clocks.took_back(self.mover(), at, undone)))
    }

    pub(crate) fn ended(&self, outcome: Outcome) -> Self {
        let mut next = self.revised();
        next.game.end(outcome);
        next
    }

    /// Sets the half-chosen move. The revision stays, so the position's buttons stay good.
    pub(crate) fn drafting(&self, draft: Draft) -> Self {
        Self { draft, ..self.clone() }
    }

    /// The next revision, in which any half-chosen move, offer and planned reply have lapsed.
    pub(crate) fn revised(&self) -> Self {
        let mut next =
            Self { revision: self.revision + 1, draft: Draft::default(), ..self.clone() };
        next.notes.offer = None;
        next.with_duel(|duel| {
            duel.offer = None;
            duel.plans.clear();
        })
    }

    /// Changes what only a game between people has, if this is one.
    pub(crate) fn with_duel(mut self, change: impl FnOnce(&mut Duel)) -> Self {
        self.duel.as_mut().map(change);
        self
    }

    pub(crate) fn is_tossing(&self) -> bool {
        self.game.outcome().is_none() && self.duel.as_ref().is_some_and(|duel| duel.toss.is_on())
    }

    /// The game as everyone may see it: between people, without the half-chosen move.
    pub(crate) fn in_public(&self) -> Cow<'_, Self> {
        if self.duel.is_some() && self.draft != Draft::default() {
            Cow::Owned(self.drafting(Draft::default()))
        } else {
            Cow::Borrowed(self)
        }
    }

    pub(crate) fn control(&self) -> TimeControl {
        self.duel.as_ref().map(|duel| duel.clocks.control).unwrap_or_default()
    }

    /// Whether this side is waiting in a game so slow that a reply can be set in advance.
    pub(crate) fn may_plan(&self, side: Side) -> bool {
        self.duel.is_some()
            && !self.control().is_live()
            && self.to_move().is_some()
            && self.mover() != side
    }

    pub(crate) fn is_out_of_time(&self, at: Timestamp) -> bool {
        self.duel.as_ref().is_some_and(|duel| duel.clocks.left_at(self.mover(), at).is_zero())
    }
}
