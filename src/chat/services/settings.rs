//! What the operator, servers and people have chosen. It is all in memory, because every message
//! needs a language.

use std::sync::atomic::{AtomicBool, Ordering};

use dashmap::DashMap;
use tokio::sync::Mutex;

use crate::chat::protocol::{Request, Result};
use crate::config::HouseRules;
use crate::ids::{ServerId, UserId};
use crate::rules::Rules;
use crate::session::{Preferences, ServerSettings};
use crate::store::{Store, StoreError};
use crate::wording::{Language, say};

pub(crate) struct Settings {
    pub house: HouseRules,
    people: DashMap<UserId, Preferences>,
    servers: DashMap<ServerId, ServerSettings>,
    /// Whether the front sees messages in servers that do not mention the bot.
    hears_bare_moves: AtomicBool,
    /// Held from reading a value until its change is saved.
    changing: Mutex<()>,
    store: Store,
}

impl Settings {
    pub(super) async fn load(store: Store, house: HouseRules) -> Result<Self, StoreError> {
        Ok(Self {
            house,
            people: store.preferences().await?.into_iter().collect(),
            servers: store.servers().await?.into_iter().collect(),
            hears_bare_moves: true.into(),
            changing: Mutex::default(),
            store,
        })
    }

    pub(crate) fn of(&self, person: UserId) -> Preferences {
        self.people.get(&person).map(|it| *it).unwrap_or_default()
    }

    pub(crate) fn of_server(&self, server: Option<ServerId>) -> ServerSettings {
        server.and_then(|id| self.servers.get(&id).map(|it| *it)).unwrap_or_default()
    }

    pub(crate) async fn change(
        &self,
        person: UserId,
        change: impl FnOnce(&mut Preferences),
    ) -> Result<(), StoreError> {
        let _lock = self.changing.lock().await;
        let mut preferences = self.of(person);
        change(&mut preferences);
        if preferences != self.of(person) {
            self.store.save_preferences(person, preferences).await?;
            self.people.insert(person, preferences);
        }
        Ok(())
    }

    pub(crate) async fn change_server(
        &self,
        server: ServerId,
        change: impl FnOnce(&mut ServerSettings),
    ) -> Result<(), StoreError> {
        let _lock = self.changing.lock().await;
        let mut settings = self.of_server(Some(server));
        change(&mut settings);
        self.store.save_server(server, settings).await?;
        self.servers.insert(server, settings);
        Ok(())
    }

    pub(crate) fn forget(&self, person: UserId) {
        self.people.remove(&person);
    }

    pub(crate) fn forget_server(&self, server: ServerId) {
        self.servers.remove(&server);
    }

    /// The rules of a game whose command chooses none.
    pub(crate) fn rules(&self, server: Option<ServerId>) -> Rules {
        self.of_server(server).rules.unwrap_or(self.house.rules)
    }

    pub(crate) fn server_language(&self, server: Option<ServerId>) -> Language {
        self.of_server(server).language.unwrap_or(self.house.language)
    }

    pub(crate) fn language_of(&self, person: UserId, server: Option<ServerId>) -> Language {
        self.of(person).language.unwrap_or_else(|| self.server_language(server))
    }

    /// The language of two people if they share one, and otherwise the server's.
    pub(crate) fn shared_language(
        &self,
        people: [Option<UserId>; 2],
        server: Option<ServerId>,
    ) -> Language {
        match people.map(|it| it.map(|person| self.language_of(person, server))) {
            [Some(one), Some(other)] if one == other => one,
            _ => self.server_language(server),
        }
    }

    pub(crate) fn wants_pings(&self, person: UserId) -> bool {
        self.of(person).pings
    }

    /// Whether the server lets the sender of a request manage every tournament.
    pub(crate) fn trusts(&self, request: &Request) -> bool {
        let role = self.of_server(request.place.server).organisers;
        request.may_manage || role.is_some_and(|it| request.roles.contains(&it))
    }

    pub(crate) fn set_hears_bare_moves(&self, hears: bool) {
        self.hears_bare_moves.store(hears, Ordering::Relaxed);
    }

    /// Direct messages always reach the bot. In a server that takes a privileged intent.
    pub(crate) fn hears_bare_moves(&self, server: Option<ServerId>) -> bool {
        server.is_none() || self.hears_bare_moves.load(Ordering::Relaxed)
    }

    pub(crate) fn where_to_report(&self, language: Language) -> String {
        match &self.house.report_to {
            Some(contact) => say!(language, "report-to", contact),
            None => say!(language, "report-to-operator"),
        }
    }
}
