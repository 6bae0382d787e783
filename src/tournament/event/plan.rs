//! An event's settings.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

use super::{Format, Repeat};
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
    /// How long an online game waits for its players: to be ready or, in an arena, to move.
    pub wait: Duration,
    /// How long before a set start the check-in opens.
    pub check_in: Option<Duration>,
    /// Whether the first round avoids pairs from one club.
    #[serde(default)]
    pub keeps_clubs_apart: bool,
    /// If `None`, it follows from the roster's sections or from the number of entrants.
    #[serde(default)]
    pub groups: Option<usize>,
    /// How many go from each group into the bracket, if not the usual number.
    #[serde(default)]
    pub advance: Option<usize>,
    /// How many play for a team in a match. `None` in an event for individuals.
    #[serde(default)]
    pub boards: Option<usize>,
    /// How long an arena goes on pairing.
    #[serde(default)]
    pub duration: Option<Duration>,
    #[serde(default)]
    pub repeat: Option<Repeat>,
}

/// One field of a [`Plan`], named after its option, with its new value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Setting {
    pub option: String,
    /// `-` if it has none.
    pub value: String,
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

    /// Groups do so anyway, and neither teams nor an arena can.
    pub(crate) fn can_keep_clubs_apart(&self) -> bool {
        let system = self.format.system();
        system.has_rounds && !system.has_groups && self.boards.is_none()
    }

    /// The settings in which `new` differs.
    pub(super) fn changes_in(&self, new: &Self) -> Vec<Setting> {
        let differing =
            self.settings().into_iter().zip(new.settings()).filter(|(old, new)| old != new);
        differing.map(|(_, new)| new).collect()
    }

    fn settings(&self) -> Vec<Setting> {
        let Self {
            name,
            format,
            venue,
            rules,
            clock,
            decider,
            games,
            rounds,
            third_place,
            seeding,
            cap,
            rated,
            wait,
            check_in,
            keeps_clubs_apart,
            groups,
            advance,
            boards,
            duration,
            repeat,
        } = self;
        let number = |it: &Option<usize>| it.map_or("-".into(), |it| it.to_string());
        let span = |it: &Duration| match it.as_secs() {
            seconds if seconds % 3600 == 0 => format!("{}h", seconds / 3600),
            seconds if seconds % 60 == 0 => format!("{}m", seconds / 60),
            seconds => format!("{seconds}s"),
        };
        let all = [
            ("name", name.clone()),
            ("format", format.to_string()),
            ("venue", venue.to_string()),
            ("rules", rules.to_string()),
            ("clock", clock.to_string()),
            ("decider", decider.to_string()),
            ("games", games.to_string()),
            ("rounds", number(rounds)),
            ("third", third_place.to_string()),
            ("seeding", seeding.to_string()),
            ("cap", number(cap)),
            ("rated", rated.to_string()),
            ("wait", span(wait)),
            ("checkin", check_in.as_ref().map_or("-".into(), span)),
            ("apart", keeps_clubs_apart.to_string()),
            ("groups", number(groups)),
            ("advance", number(advance)),
            ("team", number(boards)),
            ("duration", duration.as_ref().map_or("-".into(), span)),
            ("repeat", repeat.map_or("-".into(), |it| it.to_string())),
        ];
        all.map(|(option, value)| Setting { option: option.into(), value }).into()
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
