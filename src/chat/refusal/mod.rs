//! A person's mistakes, each with advice.

mod causes;
mod coaching;
mod events;
mod options;

use self::causes::{bad_fen, bad_turn};
pub(super) use self::{
    causes::bad_record, coaching::CoachRefusal, events::TournamentRefusal, options::BadOption,
};
use super::{Permission, Person, names};
use crate::{
    clock::Timestamp,
    game::Hand,
    ids::ChannelId,
    rules::{FenError, TurnError},
    store::{Player, SavedGame, StoreError},
    wording::{Language, say},
};

/// Why a request changed nothing.
pub(super) enum Error {
    Refused(Refusal),
    /// Not the person's doing: it is logged, and they get an apology.
    Fault(StoreError),
}

impl<T: Into<Refusal>> From<T> for Error {
    fn from(refusal: T) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::Fault(error)
    }
}

pub(super) enum Refusal {
    NoGame,
    /// The game is theirs, the animal aside.
    Onlooker(Vec<Player>),
    /// This player is to move.
    NotYourTurn(Player),
    OldButton,
    TappedAlready,
    GameOver,
    UnknownButton,
    UnknownCommand,
    NothingToUndo,
    Starting,
    /// Until then.
    Flood(Timestamp),
    SequelIsOn(ChannelId),
    /// The channel has a game and no thread can be opened, perhaps for want of these.
    Busy(Vec<Permission>),
    NoThreadJustNow,
    Lacking(Vec<Permission>),
    Decided,
    /// The position has more legal turns than this.
    TooRich(u64),
    Fen(FenError),
    Turn(TurnError),
    RatedSetUp,
    OnlyInServers,
    NotAManager,
    OwnChallenge,
    ChallengedAlready,
    ChallengeClosed,
    OpponentGone,
    TossFirst,
    OutOfTime,
    TooLateToAbort,
    AnimalsPlayOn,
    OfferedAlready,
    OwnOffer,
    OfferLapsed,
    AnswerFirst,
    InPlay,
    NoSuchGame,
    NothingToEnd,
    NothingToExport,
    NoFile,
    /// The challenge is to this person.
    MeantFor(Person),
    /// The challenge is from this person.
    NotYourChallenge(Person),
    PickedAlready(Hand),
    /// Each of these holds its limit.
    TooManyChallenges(usize),
    FileTooLarge(usize),
    TooManyGames(u32),
    TooManyImports(u32),
    NoAbortInEvents,
    Option(BadOption),
    Tournament(TournamentRefusal),
    Coach(CoachRefusal),
}

impl Refusal {
    pub(super) fn onlooker(saved: &SavedGame) -> Self {
        let people = saved.setup.seats.iter().filter(|it| !matches!(it, Player::Animal(_)));
        Self::Onlooker(people.cloned().collect())
    }

    pub(super) fn explain(&self, language: Language) -> String {
        let listed = |permissions| names::permissions(language, permissions);
        match self {
            Self::NoGame => say!(language, "refuse-no-game"),
            Self::Onlooker(owners) => {
                let owners: Vec<_> = owners.iter().map(|it| names::player(language, it)).collect();
                let name = names::all_of(language, &owners);
                say!(language, "refuse-onlooker", name = name, count = owners.len())
            }
            Self::NotYourTurn(mover) => {
                say!(language, "refuse-not-your-turn", name = names::player(language, mover))
            }
            Self::OldButton => say!(language, "refuse-old-button"),
            Self::TappedAlready => say!(language, "refuse-tapped-already"),
            Self::GameOver => say!(language, "refuse-game-over"),
            Self::UnknownButton => say!(language, "refuse-unknown-button"),
            Self::UnknownCommand => say!(language, "refuse-unknown-command"),
            Self::NothingToUndo => say!(language, "refuse-nothing-to-undo"),
            Self::Starting => say!(language, "refuse-starting"),
            Self::Flood(until) => say!(language, "refuse-flood", when = names::moment(*until)),
            Self::SequelIsOn(at) => {
                say!(language, "refuse-sequel-is-on", channel = names::channel(*at))
            }
            Self::Busy(missing) if missing.is_empty() => say!(language, "refuse-busy"),
            Self::Busy(missing) => {
                say!(language, "refuse-busy-permission", permissions = listed(missing))
            }
            Self::NoThreadJustNow => say!(language, "refuse-no-thread-just-now"),
            Self::Lacking(missing) => {
                say!(language, "refuse-permission", permissions = listed(missing))
            }
            Self::Decided => say!(language, "refuse-decided"),
            Self::TooRich(limit) => say!(language, "refuse-too-rich", limit = limit),
            Self::Fen(error) => say!(language, "fen-refused", cause = bad_fen(language, error)),
            Self::Turn(error) => bad_turn(language, error),
            Self::RatedSetUp => say!(language, "refuse-rated-set-up"),
            Self::OnlyInServers => say!(language, "refuse-only-in-servers"),
            Self::NotAManager => say!(language, "refuse-not-a-manager"),
            Self::OwnChallenge => say!(language, "refuse-own-challenge"),
            Self::ChallengedAlready => say!(language, "refuse-challenged-already"),
            Self::ChallengeClosed => say!(language, "refuse-challenge-closed"),
            Self::OpponentGone => say!(language, "refuse-opponent-gone"),
            Self::TossFirst => say!(language, "refuse-toss-first"),
            Self::OutOfTime => say!(language, "refuse-out-of-time"),
            Self::TooLateToAbort => say!(language, "refuse-too-late-to-abort"),
            Self::AnimalsPlayOn => say!(language, "refuse-animals-play-on"),
            Self::OfferedAlready => say!(language, "refuse-offered-already"),
            Self::OwnOffer => say!(language, "refuse-own-offer"),
            Self::OfferLapsed => say!(language, "refuse-offer-lapsed"),
            Self::AnswerFirst => say!(language, "refuse-answer-first"),
            Self::InPlay => say!(language, "refuse-in-play"),
            Self::NoSuchGame => say!(language, "refuse-no-such-game"),
            Self::NothingToExport => say!(language, "refuse-nothing-to-export"),
            Self::NothingToEnd => say!(language, "refuse-nothing-to-end"),
            Self::NoFile => say!(language, "refuse-no-file"),
            Self::MeantFor(it) => {
                say!(language, "refuse-meant-for", name = names::escape(&it.name))
            }
            Self::NotYourChallenge(it) => {
                say!(language, "refuse-not-your-challenge", name = names::escape(&it.name))
            }
            Self::PickedAlready(it) => {
                say!(language, "refuse-picked-already", hand = names::hand(language, *it))
            }
            Self::TooManyChallenges(limit) => {
                say!(language, "refuse-too-many-challenges", limit = limit)
            }
            Self::FileTooLarge(limit) => say!(language, "refuse-file-too-large", limit = limit),
            Self::TooManyGames(limit) => say!(language, "refuse-too-many-games", limit = limit),
            Self::TooManyImports(limit) => say!(language, "refuse-too-many-imports", limit = limit),
            Self::NoAbortInEvents => say!(language, "refuse-no-abort-in-events"),
            Self::Option(bad) => bad.explain(language),
            Self::Tournament(refusal) => refusal.explain(language),
            Self::Coach(refusal) => refusal.explain(language),
        }
    }
}
