//! Portable Draughts Notation 3.0.
//!
//! A text is cut into [`tokens`], those are gathered into [`raw`] games, and [`replay`] plays each
//! game through. Only the tags and the main line are kept.

mod error;
mod kind;
mod raw;
mod replay;
mod tokens;
mod write;

pub(crate) use self::error::{Cause, PdnError};
use self::raw::RawGames;
pub(crate) use self::write::{Annotated, Note, result};
use super::Game;
use crate::rules::Rules;

pub(crate) const DEEPEST_VARIATION: usize = 64;
/// The limit on a game's length, in plies. Games between people seldom pass 300.
pub(crate) const LONGEST_GAME: usize = 2000;
pub(crate) const MOST_TAGS: usize = 64;
/// In bytes, brackets included. It leaves room for the longest FEN.
pub(crate) const LONGEST_TAG: usize = 1100;

/// A game with its tags. It displays as PDN.
#[derive(Clone, Debug)]
pub(crate) struct Record {
    /// All tags except those that `game` already holds: the rules, the start and the result.
    pub tags: Vec<(String, String)>,
    pub game: Game,
}

impl Record {
    pub(crate) fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(it, _)| it == name).map(|(_, value)| value.as_str())
    }
}

/// Reads each game in a text, going on after a bad one. `rules` apply where there is no Rules tag.
pub(crate) fn read(
    text: &str,
    rules: Option<Rules>,
) -> impl Iterator<Item = Result<Record, PdnError>> {
    read_games(text, rules, false)
}

/// As [`read`], but refuses a game that is [too rich](Game::is_too_rich).
pub(crate) fn read_bounded(
    text: &str,
    rules: Option<Rules>,
) -> impl Iterator<Item = Result<Record, PdnError>> {
    read_games(text, rules, true)
}

fn read_games(
    text: &str,
    rules: Option<Rules>,
    is_bounded: bool,
) -> impl Iterator<Item = Result<Record, PdnError>> {
    // A set-up position can be recognised as English checkers only by the file's other games.
    let has_english = rules.is_none() && RawGames::new(text).any(|it| kind::opens_as_black(&it));
    RawGames::new(text).zip(1..).map(move |(raw, number)| {
        let record = if has_english && kind::could_be_english(&raw) {
            Err((None, Cause::LooksEnglish))
        } else {
            replay::replay(&raw, rules, is_bounded)
        };
        record.map_err(|(step, cause)| {
            let cause = Box::new(cause);
            PdnError { game: number, title: raw.title(), step, cause }
        })
    })
}

#[cfg(test)]
mod tests;
