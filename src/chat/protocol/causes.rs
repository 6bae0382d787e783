//! Why a square, a position, a move or a record cannot be read, in the reader's language.

use super::names;
use crate::game::pdn::{Cause, PdnError};
use crate::rules::{FenError, Illegal, SquareError, Turn, TurnError};
use crate::wording::{Language, say};

fn bad_square(language: Language, error: &SquareError) -> String {
    match error {
        SquareError::Malformed(text) => {
            say!(language, "square-malformed", text = names::escape(text))
        }
        SquareError::OffBoard(text, board) => {
            say!(language, "square-off-board", text = names::escape(text), board)
        }
        SquareError::Light(text) => say!(language, "square-light", text = names::escape(text)),
    }
}

pub(super) fn bad_fen(language: Language, error: &FenError) -> String {
    let cause = match error {
        FenError::TooLong(limit) => say!(language, "fen-too-long", limit),
        FenError::Malformed => say!(language, "fen-malformed"),
        FenError::Square(error) => bad_square(language, error),
        FenError::Repeated(square) => say!(language, "fen-repeated", square),
        FenError::TooMany(side, limit) => {
            say!(language, "fen-too-many", side = names::side(language, *side), limit)
        }
        FenError::Uncrowned(square) => say!(language, "fen-uncrowned", square),
        FenError::NoHuffing => say!(language, "fen-no-huffing"),
        FenError::NotAnOffender(square) => say!(language, "fen-not-an-offender", square),
    };
    say!(language, "fen-refused", cause)
}

pub(super) fn bad_turn(language: Language, error: &TurnError) -> String {
    match error {
        TurnError::Malformed => say!(language, "move-malformed"),
        TurnError::TooLong(limit) => say!(language, "move-too-long", limit),
        TurnError::Square(error) => bad_square(language, error),
        TurnError::Illegal(rule) => broken_rule(language, rule),
        TurnError::Ambiguous(turns) => {
            let hop = Turn::parting(turns).unwrap_or_default();
            let mut via: Vec<_> = turns.iter().filter_map(|turn| turn.route().get(hop)).collect();
            via.dedup();
            let example = turns.first().map(Turn::move_text).unwrap_or_default();
            say!(language, "move-ambiguous", via = names::any_of(language, &via), example)
        }
    }
}

fn broken_rule(language: Language, rule: &Illegal) -> String {
    match rule {
        Illegal::NotHere => say!(language, "move-not-here"),
        Illegal::GameOver => say!(language, "refuse-game-over"),
        Illegal::NoPiece(square) => say!(language, "move-no-piece", square),
        Illegal::NotYours(square) => say!(language, "move-not-yours", square),
        Illegal::NoDestination(square) => say!(language, "move-no-destination", square),
        Illegal::NotDiagonal(from, to) => say!(language, "move-not-diagonal", from, to),
        Illegal::Occupied(square) => say!(language, "move-occupied", square),
        Illegal::LandsBehind(turn) => say!(language, "move-lands-behind", turn),
        Illegal::Backward => say!(language, "move-backward"),
        Illegal::BuahTooFar => say!(language, "move-buah-too-far"),
        Illegal::HajiTooFar => say!(language, "move-haji-too-far"),
        Illegal::Blocked(square) => say!(language, "move-blocked", square),
        Illegal::IdleHop(square) => say!(language, "move-idle-hop", square),
        Illegal::Crowned(square) => say!(language, "move-crowned", square),
        Illegal::MustCapture(piece, victim) => {
            say!(language, "move-must-capture", piece, victim)
        }
        Illegal::MustContinue(square, victim) => {
            say!(language, "move-must-continue", square, victim)
        }
        Illegal::MustTakeMost(turn) => say!(language, "move-must-take-most", turn),
        Illegal::MustLandOnward(turn) => say!(language, "move-must-land-onward", turn),
        Illegal::NoHuffing => say!(language, "move-no-huffing"),
        Illegal::NotAnOffender(square) => say!(language, "move-not-an-offender", square),
        Illegal::MoveMustFollow(square) => say!(language, "move-must-follow", square),
        Illegal::MustHuff => say!(language, "move-must-huff"),
    }
}

pub(crate) fn bad_record(language: Language, error: &PdnError) -> String {
    let mut place = say!(language, "pdn-game", game = error.game);
    if let Some(title) = &error.title {
        place = format!("{place} ({})", names::escape(title));
    }
    if let Some(step) = &error.step {
        place = say!(language, "pdn-move", place, step = names::escape(&step.to_string()));
    }
    let cause = match &*error.cause {
        Cause::Turn(TurnError::Illegal(Illegal::GameOver)) => say!(language, "pdn-already-won"),
        Cause::Turn(error) => bad_turn(language, error),
        Cause::Fen(error) => bad_fen(language, error),
        Cause::Rules(text) => say!(language, "pdn-rules", text = names::escape(text)),
        Cause::OtherKind(kind) => {
            let key = kind.split(' ').next().unwrap_or_default().to_lowercase();
            say!(language, "pdn-other-kind", kind, key)
        }
        Cause::UnknownKind(text) => say!(language, "pdn-unknown-kind", text = names::escape(text)),
        Cause::LooksEnglish => say!(language, "pdn-looks-english"),
        Cause::LooksInternational => say!(language, "pdn-looks-international"),
        Cause::Stray(text) => say!(language, "pdn-stray", text = names::escape(text)),
        Cause::BadTag(text) => say!(language, "pdn-bad-tag", text = names::escape(text)),
        Cause::RepeatedTag(text) => say!(language, "pdn-repeated-tag", text = names::escape(text)),
        Cause::TooManyTags(limit) => say!(language, "pdn-too-many-tags", limit),
        Cause::UnclosedComment => say!(language, "pdn-unclosed-comment"),
        Cause::UnclosedVariation => say!(language, "pdn-unclosed-variation"),
        Cause::TooDeep(limit) => say!(language, "pdn-too-deep", limit),
        Cause::TooLong(limit) => say!(language, "pdn-too-long", limit),
        Cause::LateSetup => say!(language, "pdn-late-setup"),
        Cause::TooRich(limit) => say!(language, "pdn-too-rich", limit),
        Cause::TwoResults => say!(language, "pdn-two-results"),
        Cause::WrongResult => say!(language, "pdn-wrong-result"),
    };
    format!("{place}: {cause}")
}
