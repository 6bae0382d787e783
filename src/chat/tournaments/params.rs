//! The kinds of option that several `/tournament` commands share.

use super::views::LONGEST_REASON;
use crate::chat::protocol::params::{Param, number, suggested, text};
use crate::chat::protocol::{Refusal, refuse, require};
use crate::tournament::roster;

pub(super) fn event_name() -> Param<Option<String>> {
    suggested("about-option-event")
}

pub(super) fn entrant() -> Param<Option<String>> {
    suggested("about-option-entrant")
}

pub(super) fn round(about: &'static str) -> Param<Option<usize>> {
    number(about, 1..=999)
}

pub(super) fn reason() -> Param<Option<String>> {
    words("about-option-reason", LONGEST_REASON)
}

/// A person's own text, which is stored.
pub(super) fn words(about: &'static str, most: usize) -> Param<Option<String>> {
    text(about).then(move |option, typed| cleaned(option, &typed.unwrap_or_default(), most))
}

/// `None` if nothing in it would show.
pub(super) fn cleaned(
    option: &'static str,
    typed: &str,
    most: usize,
) -> Result<Option<String>, Refusal> {
    let words = roster::clean(typed);
    require!(words.chars().count() <= most, refuse!("refuse-too-long", option, limit = most));
    Ok(Some(words).filter(|it| !it.is_empty()))
}
