//! What people and servers have chosen.

use crate::{game::TimeControl, ids::RoleId, rules::Rules, wording::Language};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Preferences {
    /// With none, the server's.
    pub language: Option<Language>,
    pub pings: bool,
    pub fixed_view: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { language: None, pings: true, fixed_view: false }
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
