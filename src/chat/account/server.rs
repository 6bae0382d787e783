//! A server's own settings, under `/dam-admin`.

use std::sync::Arc;

use crate::chat::protocol::params::{RuleOptions, one_or_other};
use crate::chat::protocol::{Feature, Request, Result, Router, commands, names, require};
use crate::chat::services::Settings;
use crate::game::TimeControl;
use crate::ids::RoleId;
use crate::session::ServerSettings;
use crate::wording::{Language, say};

commands! {
    SetLanguage(DamAdmin "language", "about-admin-language") {
        language: Option<Language> = one_of("about-option-server-language", Language::TAGS),
    }
    SetDefaults(DamAdmin "defaults", "about-admin-defaults") {
        rules: RuleOptions = rules(),
        clock: Option<TimeControl> = clock("about-option-clock"),
        rated: Option<bool> = flag("about-option-rated"),
    }
    SetOrganiser(DamAdmin "organiser", "about-admin-organiser") {
        role: Option<RoleId> = role("about-option-role"),
        clear: bool = flag("about-option-clear-role").or(false),
    }
}

pub(crate) struct ServerAdmin {
    pub settings: Arc<Settings>,
}

impl Feature for ServerAdmin {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router
            .of(self)
            .command(Self::set_language)
            .command(Self::set_defaults)
            .command(Self::set_organiser);
    }
}

impl ServerAdmin {
    async fn set_language(&self, request: &Request, chosen: SetLanguage) -> Result<String> {
        self.change(request, |it| it.language = chosen.language.or(it.language)).await
    }

    async fn set_defaults(&self, request: &Request, chosen: SetDefaults) -> Result<String> {
        let before = self.settings.rules(request.place.server);
        let change = |it: &mut ServerSettings| {
            // A server that changes no rule goes on following the operator's.
            it.rules =
                Some(chosen.rules.over(before)).filter(|&rules| rules != before).or(it.rules);
            it.clock = chosen.clock.unwrap_or(it.clock);
            it.rated = chosen.rated.unwrap_or(it.rated);
        };
        self.change(request, change).await
    }

    async fn set_organiser(&self, request: &Request, chosen: SetOrganiser) -> Result<String> {
        let SetOrganiser { role, clear } = chosen;
        require!(role.is_none() || !clear, one_or_other("role", "clear"));
        self.change(request, |it| it.organisers = role.or(it.organisers).filter(|_| !clear)).await
    }

    /// Saves a change, and says how the server's settings then stand.
    async fn change(
        &self,
        request: &Request,
        change: impl FnOnce(&mut ServerSettings),
    ) -> Result<String> {
        let settings = &self.settings;
        let server = request.place.server;
        settings.change_server(request.server()?, change).await?;
        let language = settings.language_of(request.from.account, server);
        let ServerSettings { clock, rated, organisers, .. } = settings.of_server(server);
        let name = settings.server_language(server).name();
        let terms = names::terms(language, settings.rules(server), clock, rated);
        let role = organisers.map_or("none".into(), |it| format!("<@&{it}>"));
        Ok(say!(language, "server-settings", language = name, terms, role))
    }
}
