//! A person's mistakes, each with advice.

use super::{Permission, names};
use crate::{
    ids::ChannelId,
    rules::{FenError, Illegal, SquareError, Turn, TurnError},
    store::{Player, StoreError},
    wording::{Language, say},
};

/// Why a request changed nothing.
pub(super) enum Setback {
    Refused(Refusal),
    /// Not the person's doing: it is logged, and they get an apology.
    Fault(StoreError),
}

impl From<Refusal> for Setback {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StoreError> for Setback {
    fn from(error: StoreError) -> Self {
        Self::Fault(error)
    }
}

pub(super) enum Refusal {
    NoGame,
    /// The game is this player's.
    Onlooker(Player),
    /// This player is to move.
    NotYourTurn(Player),
    OldButton,
    TappedAlready,
    GameOver,
    UnknownButton,
    UnknownCommand,
    UnknownOption(String),
    MissingOption(&'static str),
    BadChoice(&'static str, &'static [&'static str]),
    NothingToUndo,
    Starting,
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
}

impl Refusal {
    pub(super) fn explain(&self, language: Language) -> String {
        let listed = |permissions: &[Permission]| {
            let name =
                |permission: Permission| say!(language, "permission-name", permission = permission);
            names::all_of(language, &permissions.iter().copied().map(name).collect::<Vec<_>>())
        };
        match self {
            Self::NoGame => say!(language, "refuse-no-game"),
            Self::Onlooker(owner) => {
                say!(language, "refuse-onlooker", name = names::player(language, owner))
            }
            Self::NotYourTurn(mover) => {
                say!(language, "refuse-not-your-turn", name = names::player(language, mover))
            }
            Self::OldButton => say!(language, "refuse-old-button"),
            Self::TappedAlready => say!(language, "refuse-tapped-already"),
            Self::GameOver => say!(language, "refuse-game-over"),
            Self::UnknownButton => say!(language, "refuse-unknown-button"),
            Self::UnknownCommand => say!(language, "refuse-unknown-command"),
            Self::UnknownOption(name) => {
                say!(language, "refuse-unknown-option", option = names::escape(name))
            }
            Self::MissingOption(name) => say!(language, "refuse-missing-option", option = name),
            Self::BadChoice(name, choices) => {
                say!(
                    language,
                    "refuse-bad-choice",
                    option = name,
                    choices = names::any_of(language, choices)
                )
            }
            Self::NothingToUndo => say!(language, "refuse-nothing-to-undo"),
            Self::Starting => say!(language, "refuse-starting"),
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
        }
    }
}

fn bad_square(language: Language, error: &SquareError) -> String {
    match error {
        SquareError::Malformed(text) => {
            say!(language, "square-malformed", text = names::escape(text))
        }
        SquareError::OffBoard(text, board) => {
            say!(language, "square-off-board", text = names::escape(text), board = board)
        }
        SquareError::Light(text) => say!(language, "square-light", text = names::escape(text)),
    }
}

fn bad_fen(language: Language, error: &FenError) -> String {
    match error {
        FenError::TooLong(limit) => say!(language, "fen-too-long", limit = limit),
        FenError::Malformed => say!(language, "fen-malformed"),
        FenError::Square(error) => bad_square(language, error),
        FenError::Repeated(square) => say!(language, "fen-repeated", square = square),
        FenError::TooMany(side, limit) => {
            say!(language, "fen-too-many", side = names::side(language, *side), limit = limit)
        }
        FenError::Uncrowned(square) => say!(language, "fen-uncrowned", square = square),
        FenError::NoHuffing => say!(language, "fen-no-huffing"),
        FenError::NotAnOffender(square) => say!(language, "fen-not-an-offender", square = square),
    }
}

fn bad_turn(language: Language, error: &TurnError) -> String {
    match error {
        TurnError::Malformed => say!(language, "move-malformed"),
        TurnError::TooLong(limit) => say!(language, "move-too-long", limit = limit),
        TurnError::Square(error) => bad_square(language, error),
        TurnError::Illegal(rule) => broken_rule(language, rule),
        TurnError::Ambiguous(turns) => {
            let hop = Turn::parting(turns).unwrap_or_default();
            let mut via: Vec<_> = turns.iter().filter_map(|turn| turn.route().get(hop)).collect();
            via.dedup();
            let example = turns.first().map(Turn::move_text).unwrap_or_default();
            say!(language, "move-ambiguous", via = names::any_of(language, &via), example = example)
        }
    }
}

fn broken_rule(language: Language, rule: &Illegal) -> String {
    match rule {
        Illegal::NotHere => say!(language, "move-not-here"),
        Illegal::GameOver => say!(language, "refuse-game-over"),
        Illegal::NoPiece(square) => say!(language, "move-no-piece", square = square),
        Illegal::NotYours(square) => say!(language, "move-not-yours", square = square),
        Illegal::NoDestination(square) => say!(language, "move-no-destination", square = square),
        Illegal::NotDiagonal(from, to) => say!(language, "move-not-diagonal", from = from, to = to),
        Illegal::Occupied(square) => say!(language, "move-occupied", square = square),
        Illegal::LandsBehind(turn) => say!(language, "move-lands-behind", turn = turn),
        Illegal::Backward => say!(language, "move-backward"),
        Illegal::BuahTooFar => say!(language, "move-buah-too-far"),
        Illegal::HajiTooFar => say!(language, "move-haji-too-far"),
        Illegal::Blocked(square) => say!(language, "move-blocked", square = square),
        Illegal::IdleHop(square) => say!(language, "move-idle-hop", square = square),
        Illegal::Crowned(square) => say!(language, "move-crowned", square = square),
        Illegal::MustCapture(piece, victim) => {
            say!(language, "move-must-capture", piece = piece, victim = victim)
        }
        Illegal::MustContinue(square, victim) => {
            say!(language, "move-must-continue", square = square, victim = victim)
        }
        Illegal::MustTakeMost(turn) => say!(language, "move-must-take-most", turn = turn),
        Illegal::MustLandOnward(turn) => say!(language, "move-must-land-onward", turn = turn),
        Illegal::NoHuffing => say!(language, "move-no-huffing"),
        Illegal::NotAnOffender(square) => say!(language, "move-not-an-offender", square = square),
        Illegal::MoveMustFollow(square) => say!(language, "move-must-follow", square = square),
        Illegal::MustHuff => say!(language, "move-must-huff"),
    }
}
