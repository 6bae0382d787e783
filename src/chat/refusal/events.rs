//! Why something cannot be done in a tournament.

use super::Refusal;
use crate::{
    chat::{Permission, names},
    ids::ChannelId,
    tournament::Objection,
    wording::{Language, say},
};

pub(in crate::chat) enum TournamentRefusal {
    Objection(Objection),
    NotAnOrganiser,
    /// With a channel that has one on.
    NoEventHere(Option<ChannelId>),
    NoSuchEvent,
    /// Each of these has some of the candidates.
    WhichEvent(Vec<String>),
    WhichEntrant(Vec<String>),
    NoSuchEntrant(String),
    /// Perhaps for want of these.
    NoThreadsHere(Vec<Permission>),
    /// The option does not go with the others.
    Misplaced(&'static str),
    /// Each of these holds its limit.
    TooManyEvents(usize),
    TooManyOwnEvents(usize),
    RosterTooLong(usize),
}

impl From<TournamentRefusal> for Refusal {
    fn from(refusal: TournamentRefusal) -> Self {
        Self::Tournament(refusal)
    }
}

impl From<Objection> for Refusal {
    fn from(objection: Objection) -> Self {
        TournamentRefusal::Objection(objection).into()
    }
}

impl TournamentRefusal {
    pub(super) fn explain(&self, language: Language) -> String {
        let any_of = |all: &[String]| {
            names::any_of(
                language,
                &all.iter().map(|it| names::escape_up_to(it, 70)).collect::<Vec<_>>(),
            )
        };
        match self {
            Self::Objection(objection) => say!(language, "refuse-in-event", objection = objection),
            Self::NotAnOrganiser => say!(language, "refuse-not-an-organiser"),
            Self::NoEventHere(None) => say!(language, "refuse-no-event"),
            Self::NoEventHere(Some(at)) => {
                say!(language, "refuse-event-elsewhere", channel = names::channel(*at))
            }
            Self::NoSuchEvent => say!(language, "refuse-no-such-event"),
            Self::WhichEvent(events) => {
                say!(language, "refuse-which-event", events = any_of(events))
            }
            Self::WhichEntrant(entrants) => {
                say!(language, "refuse-which-entrant", names = any_of(entrants))
            }
            Self::NoSuchEntrant(name) => {
                say!(language, "refuse-no-such-entrant", name = names::escape(name))
            }
            Self::NoThreadsHere(missing) if missing.is_empty() => {
                say!(language, "refuse-no-threads-here")
            }
            Self::NoThreadsHere(missing) => {
                say!(
                    language,
                    "refuse-no-threads-permission",
                    permissions = names::permissions(language, missing)
                )
            }
            Self::Misplaced(option) => say!(language, "refuse-misplaced", option = option),
            Self::TooManyEvents(limit) => say!(language, "refuse-too-many-events", limit = limit),
            Self::TooManyOwnEvents(limit) => {
                say!(language, "refuse-too-many-own-events", limit = limit)
            }
            Self::RosterTooLong(limit) => say!(language, "refuse-roster-too-long", limit = limit),
        }
    }
}
