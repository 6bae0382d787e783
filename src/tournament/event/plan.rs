//! The settings that are fixed when an event is created.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

use super::Format;
use crate::{game::TimeControl, rules::Rules};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub name: String,
    pub format: Format,
    pub venue: Venue,
    #[serde(with = "as_text")]
    pub rules: Rules,
    #[serde(with = "as_text")]
    pub clock: TimeControl,
    /// The clock of the tie-break games in a level knockout match.
    #[serde(with = "as_text")]
    pub decider: TimeControl,
    /// The games in a knockout match, or how often each pair meets in a league.
    pub games: usize,
    /// The number of rounds in a Swiss. If `None`, it follows from the number of entrants.
    pub rounds: Option<usize>,
    pub third_place: bool,
    pub seeding: Seeding,
    pub cap: Option<usize>,
    pub rated: bool,
    /// How long an online game waits for its players.
    pub wait: Duration,
    /// How long before a set start the check-in opens.
    pub check_in: Option<Duration>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[derive(Serialize, Deserialize)]
pub(crate) enum Venue {
    #[default]
    Online,
    Board,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[derive(Serialize, Deserialize)]
pub(crate) enum Seeding {
    #[default]
    Rating,
    Lot,
}

impl Plan {
    pub(crate) fn places(&self) -> usize {
        self.cap.unwrap_or(self.format.system().most_entrants)
    }

    /// The number of games in a match, not counting deciders.
    pub(crate) fn match_length(&self) -> usize {
        if self.format.system().needs_winner { self.games } else { 1 }
    }
}

/// Stores a value as its text, which is readable and keeps serde out of the public API.
mod as_text {
    use std::{fmt::Display, str::FromStr};

    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub(super) fn serialize<S: Serializer>(it: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(it)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
        from: D,
    ) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}
