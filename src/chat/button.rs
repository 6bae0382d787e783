//! Button ids: `1:GAME:REVISION:ACTION` or `1:GAME:REVISION:ACTION:DETAIL`.
//!
//! Buttons outlive releases, so an id that was ever sent must keep its meaning. The leading
//! number is the version of this format.

use std::{fmt, str::FromStr};

use super::help::Topic;
use crate::{animals::Animal, game::Draft, ids::GameId, store::SavedGame};

const VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ButtonId {
    /// 0 on a button that belongs to no game.
    pub game: GameId,
    pub revision: u32,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Action {
    /// Plays the turn that the draft spells out.
    Play(Draft),
    /// Shows the choices that remain after this much of a turn.
    Show(Draft),
    Undo,
    AskToResign,
    Resign,
    PlayOn,
    /// Starts a game like the finished one, against this animal.
    Again(Animal),
    OpenHelp,
    Help(Topic),
}

impl ButtonId {
    pub(super) fn of(saved: &SavedGame, action: Action) -> Self {
        Self { game: saved.id, revision: saved.revision, action }
    }
}

impl fmt::Display for ButtonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{VERSION}:{}:{}:", self.game, self.revision)?;
        match &self.action {
            Action::Play(draft) => write!(f, "play:{draft}"),
            Action::Show(draft) => write!(f, "show:{draft}"),
            Action::Undo => write!(f, "undo"),
            Action::AskToResign => write!(f, "resign"),
            Action::Resign => write!(f, "resign:yes"),
            Action::PlayOn => write!(f, "resign:no"),
            Action::Again(animal) => write!(f, "again:{animal}"),
            Action::OpenHelp => write!(f, "help"),
            Action::Help(topic) => write!(f, "help:{topic}"),
        }
    }
}

impl FromStr for ButtonId {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let parts: Vec<_> = text.splitn(5, ':').collect();
        let [VERSION, game, revision, action @ ..] = parts.as_slice() else { return Err(()) };
        let action = match action {
            ["play", draft] => Action::Play(draft.parse().map_err(drop)?),
            ["show", draft] => Action::Show(draft.parse().map_err(drop)?),
            ["undo"] => Action::Undo,
            ["resign"] => Action::AskToResign,
            ["resign", "yes"] => Action::Resign,
            ["resign", "no"] => Action::PlayOn,
            ["again", animal] => Action::Again(animal.parse().map_err(drop)?),
            ["help"] => Action::OpenHelp,
            ["help", topic] => Action::Help(topic.parse().map_err(drop)?),
            _ => return Err(()),
        };
        Ok(Self {
            game: GameId(game.parse().map_err(drop)?),
            revision: revision.parse().map_err(drop)?,
            action,
        })
    }
}
