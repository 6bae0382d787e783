//! Button ids: `1:GAME:REVISION:ACTION`, then any details after further colons.
//!
//! Buttons outlive releases, so an id that was ever sent must keep its meaning. The leading
//! number is the version of this format.

use std::{fmt, str::FromStr};

use super::{
    challenge::Reply, coaching::Coaching, events::TournamentButton, help::Topic, picker::Pick,
    privacy::Step, settings::Choice,
};
use crate::{
    animals::Animal,
    game::Hand,
    ids::{ChallengeId, GameId, TournamentId, UserId},
    store::{Proposal, SavedGame},
};

const VERSION: &str = "1";
/// Discord's limit, in characters. Ours are all ASCII.
const LONGEST: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ButtonId {
    /// 0 on a button that belongs to no game.
    pub game: GameId,
    pub revision: u32,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Pick(Pick),
    Undo,
    AskToResign,
    Resign,
    PlayOn,
    /// Starts a game like the finished one, against this animal.
    Again(Animal),
    Throw(Hand),
    OfferDraw,
    Agree(Proposal),
    Refuse(Proposal),
    Abort,
    /// Shows the board in private, from one's own side.
    View,
    /// Challenges the other player of a finished game, with colours swapped.
    Rematch,
    Challenge(Reply, ChallengeId),
    /// Shows a kept game.
    Record,
    Export,
    /// Deletes imported games, from the button's own up to this one.
    DeleteImports(GameId),
    /// Pages and parts count from 0.
    ExportAll {
        part: u16,
    },
    Games {
        of: UserId,
        page: u16,
    },
    Leaderboard(u16),
    Choose(Choice),
    Privacy(Step),
    OpenHelp,
    Help(Topic),
    Tournament(TournamentId, TournamentButton),
    /// The form into which a roster is pasted.
    Roster(TournamentId),
    Coach(Coaching),
}

impl ButtonId {
    pub(super) fn of(saved: &SavedGame, action: Action) -> Self {
        Self { game: saved.id, revision: saved.revision, action }
    }

    pub(super) fn of_no_game(action: Action) -> Self {
        Self { game: GameId::default(), revision: 0, action }
    }
}

impl fmt::Display for ButtonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{VERSION}:{}:{}:", self.game, self.revision)?;
        match &self.action {
            Action::Pick(pick) => write!(f, "{pick}"),
            Action::Undo => write!(f, "undo"),
            Action::AskToResign => write!(f, "resign"),
            Action::Resign => write!(f, "resign:yes"),
            Action::PlayOn => write!(f, "resign:no"),
            Action::Again(animal) => write!(f, "again:{animal}"),
            Action::Throw(hand) => write!(f, "throw:{hand}"),
            Action::OfferDraw => write!(f, "draw"),
            Action::Agree(proposal) => write!(f, "agree:{proposal}"),
            Action::Refuse(proposal) => write!(f, "refuse:{proposal}"),
            Action::Abort => write!(f, "abort"),
            Action::View => write!(f, "view"),
            Action::Rematch => write!(f, "rematch"),
            Action::Challenge(reply, id) => write!(f, "challenge:{id}:{reply}"),
            Action::Record => write!(f, "record"),
            Action::Export => write!(f, "export"),
            Action::DeleteImports(last) => write!(f, "delete:{last}"),
            Action::ExportAll { part } => write!(f, "export:{part}"),
            Action::Games { of, page } => write!(f, "games:{of}:{page}"),
            Action::Leaderboard(page) => write!(f, "leaderboard:{page}"),
            Action::Choose(choice) => write!(f, "set:{}:{}", choice.setting(), choice.value()),
            Action::Privacy(Step::Export { part }) => write!(f, "data:{part}"),
            Action::Privacy(Step::AskToErase) => write!(f, "erase"),
            Action::Privacy(Step::Erase) => write!(f, "erase:yes"),
            Action::Privacy(Step::Keep) => write!(f, "erase:no"),
            Action::OpenHelp => write!(f, "help"),
            Action::Help(topic) => write!(f, "help:{topic}"),
            Action::Tournament(id, action) => write!(f, "event:{id}:{action}"),
            Action::Roster(id) => write!(f, "roster:{id}"),
            Action::Coach(coaching) => write!(f, "coach:{coaching}"),
        }
    }
}

impl FromStr for ButtonId {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        if text.len() > LONGEST {
            return Err(());
        }
        let parts: Vec<_> = text.splitn(6, ':').collect();
        let [VERSION, game, revision, action @ ..] = parts.as_slice() else { return Err(()) };
        let action = match action {
            [verb @ ("play" | "show"), draft] => Action::Pick(Pick::read(verb, draft)?),
            ["undo"] => Action::Undo,
            ["resign"] => Action::AskToResign,
            ["resign", "yes"] => Action::Resign,
            ["resign", "no"] => Action::PlayOn,
            ["again", animal] => Action::Again(read(animal)?),
            ["throw", hand] => Action::Throw(read(hand)?),
            ["draw"] => Action::OfferDraw,
            ["agree", proposal] => Action::Agree(read(proposal)?),
            ["refuse", proposal] => Action::Refuse(read(proposal)?),
            ["abort"] => Action::Abort,
            ["view"] => Action::View,
            ["rematch"] => Action::Rematch,
            ["challenge", id, reply] => Action::Challenge(read(reply)?, ChallengeId(read(id)?)),
            ["record"] => Action::Record,
            ["delete", last] => Action::DeleteImports(GameId(read(last)?)),
            ["export"] => Action::Export,
            ["export", part] => Action::ExportAll { part: read(part)? },
            ["games", of, page] => Action::Games { of: UserId(read(of)?), page: read(page)? },
            ["leaderboard", page] => Action::Leaderboard(read(page)?),
            ["set", setting, value] => Action::Choose(Choice::read(setting, value).ok_or(())?),
            ["data", part] => Action::Privacy(Step::Export { part: read(part)? }),
            ["erase"] => Action::Privacy(Step::AskToErase),
            ["erase", "yes"] => Action::Privacy(Step::Erase),
            ["erase", "no"] => Action::Privacy(Step::Keep),
            ["help"] => Action::OpenHelp,
            ["help", topic] => Action::Help(read(topic)?),
            ["event", id, action] => Action::Tournament(TournamentId(read(id)?), read(action)?),
            ["roster", id] => Action::Roster(TournamentId(read(id)?)),
            ["coach", rest @ ..] => Action::Coach(read(&rest.join(":"))?),
            _ => return Err(()),
        };
        Ok(Self { game: GameId(read(game)?), revision: read(revision)?, action })
    }
}

pub(super) fn read<T: FromStr>(text: &str) -> Result<T, ()> {
    text.parse().map_err(drop)
}

#[cfg(any(test, feature = "fuzzing"))]
pub(crate) fn check(text: &str) {
    if let Ok(id) = text.parse::<ButtonId>() {
        let written = id.to_string();
        assert!(written.len() > LONGEST || written.parse() == Ok(id), "{written}");
    }
}
