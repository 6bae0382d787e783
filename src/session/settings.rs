//! What people and servers have chosen.

use strum::{Display, EnumString, VariantNames};

use crate::{game::TimeControl, ids::RoleId, rules::Rules, wording::Language};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub(crate) struct Preferences {
    /// With none, the server's.
    pub language: Option<Language>,
    pub pings: bool,
    /// With none, the board is fixed unless the other player likes it to turn.
    pub view: Option<View>,
    /// Whether the bot plays for them when they have only one legal turn.
    pub plays_forced: bool,
    /// Whether the animals talk.
    pub remarks: bool,
    /// Whether a huff has been explained to them.
    pub knows_huffing: bool,
    /// Whether others may see their name and record on leaderboards and in public posts.
    pub is_listed: bool,
}

/// Which way up the public board of a game between people is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum View {
    Turning,
    Fixed,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: None,
            pings: true,
            view: None,
            plays_forced: false,
            remarks: true,
            knows_huffing: false,
            is_listed: true,
        }
    }
}

/// With no language or rules, the operator's hold.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ServerSettings {
    pub language: Option<Language>,
    pub rules: Option<Rules>,
    pub clock: TimeControl,
    pub rated: bool,
    /// Whoever has this role can manage any tournament.
    pub organisers: Option<RoleId>,
}
