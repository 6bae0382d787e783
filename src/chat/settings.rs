//! What people and servers have chosen, and `/dam settings`.

use dashmap::DashMap;
use tokio::sync::Mutex;

use super::{
    Button, Chat, Message, Request, Style,
    button::{Action, ButtonId},
    refusal::Error,
};
use crate::{
    game::TimeControl,
    ids::{RoleId, ServerId, UserId},
    rules::Rules,
    store::{Preferences, ServerSettings, Store, StoreError},
    wording::{Language, say},
};

/// A copy of what is stored, because every message in every channel needs a language.
pub(super) struct Settings {
    people: DashMap<UserId, Preferences>,
    servers: DashMap<ServerId, ServerSettings>,
    /// Held from reading a value to saving its change.
    changing: Mutex<()>,
}

/// What holds where a command chooses nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Defaults {
    pub rules: Rules,
    pub clock: TimeControl,
    pub rated: bool,
}

/// One of a person's settings, with a value. Options and button ids write it the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    Language(Option<Language>),
    Pings(bool),
    FixedView(bool),
}

impl Choice {
    pub(super) fn read(setting: &str, value: &str) -> Option<Self> {
        Some(match (setting, value.to_lowercase().as_str()) {
            ("language", "server") => Self::Language(None),
            ("language", tag) => Self::Language(Some(tag.parse().ok()?)),
            ("pings", value @ ("on" | "off")) => Self::Pings(value == "on"),
            ("view", value @ ("fixed" | "turning")) => Self::FixedView(value == "fixed"),
            _ => return None,
        })
    }

    pub(super) fn setting(self) -> &'static str {
        match self {
            Self::Language(_) => "language",
            Self::Pings(_) => "pings",
            Self::FixedView(_) => "view",
        }
    }

    pub(super) fn value(self) -> &'static str {
        match self {
            Self::Language(language) => language.map_or("server", Into::into),
            Self::Pings(true) => "on",
            Self::Pings(false) => "off",
            Self::FixedView(true) => "fixed",
            Self::FixedView(false) => "turning",
        }
    }
}

impl Settings {
    pub(super) async fn load(store: &Store) -> Result<Self, StoreError> {
        Ok(Self {
            people: store.preferences().await?.into_iter().collect(),
            servers: store.servers().await?.into_iter().collect(),
            changing: Mutex::default(),
        })
    }

    pub(super) fn of(&self, person: UserId) -> Preferences {
        self.people.get(&person).map(|it| *it).unwrap_or_default()
    }

    pub(super) fn forget(&self, person: UserId) {
        self.people.remove(&person);
    }

    fn of_server(&self, server: Option<ServerId>) -> ServerSettings {
        server.and_then(|id| self.servers.get(&id).map(|it| *it)).unwrap_or_default()
    }
}

impl Chat {
    pub(super) fn server_language(&self, server: Option<ServerId>) -> Language {
        self.settings.of_server(server).language.unwrap_or(self.house.language)
    }

    pub(super) fn language_of(&self, person: UserId, server: Option<ServerId>) -> Language {
        self.settings.of(person).language.unwrap_or_else(|| self.server_language(server))
    }

    /// The language of two people if they share one, and otherwise the server's.
    pub(super) fn shared_language(
        &self,
        people: [Option<UserId>; 2],
        server: Option<ServerId>,
    ) -> Language {
        match people.map(|it| it.map(|person| self.language_of(person, server))) {
            [Some(one), Some(other)] if one == other => one,
            _ => self.server_language(server),
        }
    }

    pub(super) fn wants_pings(&self, person: UserId) -> bool {
        self.settings.of(person).pings
    }

    pub(super) fn defaults(&self, server: Option<ServerId>) -> Defaults {
        let ServerSettings { rules, clock, rated, .. } = self.settings.of_server(server);
        Defaults { rules: rules.unwrap_or(self.house.rules), clock, rated }
    }

    pub(super) fn organiser_role(&self, server: Option<ServerId>) -> Option<RoleId> {
        self.settings.of_server(server).organisers
    }

    pub(super) async fn change_server(
        &self,
        server: ServerId,
        change: impl FnOnce(&mut ServerSettings),
    ) -> Result<(), StoreError> {
        let _in_turn = self.settings.changing.lock().await;
        let mut settings = self.settings.of_server(Some(server));
        change(&mut settings);
        self.store.save_server(server, settings).await?;
        self.settings.servers.insert(server, settings);
        Ok(())
    }

    /// Saves any choices, and shows the person's settings with a button for each alternative.
    pub(super) async fn choose(
        &self,
        request: &Request,
        choices: &[Choice],
    ) -> Result<Message, Error> {
        let me = request.from.account;
        let _in_turn = self.settings.changing.lock().await;
        let mut mine = self.settings.of(me);
        for &choice in choices {
            match choice {
                Choice::Language(language) => mine.language = language,
                Choice::Pings(on) => mine.pings = on,
                Choice::FixedView(fixed) => mine.fixed_view = fixed,
            }
        }
        if mine != self.settings.of(me) {
            self.store.save_preferences(me, mine).await?;
            self.settings.people.insert(me, mine);
        }

        let language = self.language_of(me, request.place.server);
        let text = say!(
            language,
            "settings",
            language = Choice::Language(mine.language).value(),
            pings = Choice::Pings(mine.pings).value(),
            view = Choice::FixedView(mine.fixed_view).value()
        );
        let button = |choice: Choice| {
            let label = say!(language, "button-choice", value = choice.value());
            Button::new(&ButtonId::of_no_game(Action::Choose(choice)), label, Style::Quiet)
        };
        let languages = [Some(Language::English), Some(Language::Malay), None].into_iter();
        let rows = vec![
            languages.filter(|&it| it != mine.language).map(Choice::Language).map(button).collect(),
            [Choice::Pings(!mine.pings), Choice::FixedView(!mine.fixed_view)].map(button).into(),
        ];
        Ok(Message { rows, ..Message::plain(text) })
    }
}
