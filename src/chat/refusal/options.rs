//! What is wrong with an option of a command.

use std::ops::RangeInclusive;

use super::Refusal;
use crate::{
    chat::names,
    wording::{Language, say},
};

/// Most of these hold the option's name, and then what it can be.
pub(in crate::chat) enum BadOption {
    Unknown(String),
    Missing(&'static str),
    Choice(&'static str, &'static [&'static str]),
    NotAPerson,
    Clock,
    Rules,
    Number(&'static str, RangeInclusive<usize>),
    TooLong(&'static str, usize),
    Span(&'static str),
    Time,
    OneOrTheOther(&'static str, &'static str),
}

impl From<BadOption> for Refusal {
    fn from(bad: BadOption) -> Self {
        Self::Option(bad)
    }
}

impl BadOption {
    pub(super) fn explain(&self, language: Language) -> String {
        match self {
            Self::Unknown(name) => {
                say!(language, "refuse-unknown-option", option = names::escape(name))
            }
            Self::Missing(name) => say!(language, "refuse-missing-option", option = name),
            Self::Choice(name, choices) => {
                say!(
                    language,
                    "refuse-bad-choice",
                    option = name,
                    choices = names::any_of(language, choices)
                )
            }
            Self::NotAPerson => say!(language, "refuse-not-a-person"),
            Self::Clock => say!(language, "refuse-bad-clock"),
            Self::Rules => say!(language, "refuse-bad-rules"),
            Self::Number(option, range) => {
                say!(
                    language,
                    "refuse-bad-number",
                    option = option,
                    least = range.start(),
                    most = range.end()
                )
            }
            Self::TooLong(option, limit) => {
                say!(language, "refuse-too-long", option = option, limit = limit)
            }
            Self::Span(option) => say!(language, "refuse-bad-span", option = option),
            Self::Time => say!(language, "refuse-bad-time"),
            Self::OneOrTheOther(one, other) => {
                say!(language, "refuse-one-or-other", one = one, other = other)
            }
        }
    }
}
