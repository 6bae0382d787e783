//! `/dam settings`.

use std::{fmt, str::FromStr, sync::Arc};

use async_trait::async_trait;
use serde_json::json;
use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::chat::protocol::{
    Action, Fault, Feature, Message, PersonalData, Request, Response, Result, Router, buttons,
    commands,
};
use crate::chat::services::Settings;
use crate::ids::UserId;
use crate::session::Preferences;
use crate::wording::{Language, say};

commands! {
    Choose(Dam "settings", "about-settings") {
        language: Option<OwnLanguage> =
            one_of("about-option-language", &[Language::TAGS, &[SERVERS]].concat()),
        pings: Option<Pings> = choice("about-option-pings"),
        view: Option<View> = choice("about-option-view"),
    }
}

buttons! {
    SettingButton {
        Language(value: OwnLanguage) = "set:language:{value}";
        Pings(value: Pings) = "set:pings:{value}";
        View(value: View) = "set:view:{value}";
    }
}

const SERVERS: &str = "server";

/// With none, a person goes by each server's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OwnLanguage(pub Option<Language>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Pings {
    On,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum View {
    Turning,
    Fixed,
}

impl fmt::Display for OwnLanguage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.map_or(SERVERS, Into::into))
    }
}

impl FromStr for OwnLanguage {
    type Err = strum::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        (!text.eq_ignore_ascii_case(SERVERS)).then(|| text.parse()).transpose().map(Self)
    }
}

pub(crate) struct OwnSettings {
    pub settings: Arc<Settings>,
}

#[async_trait]
impl Feature for OwnSettings {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router.of(self).command(Self::choose).buttons(Self::tapped);
    }

    async fn personal_data(&self, me: UserId, _: u16) -> Result<PersonalData, Fault> {
        let mine = self.settings.of(me);
        let language = OwnLanguage(mine.language).to_string();
        let (pings, view) = choices(mine);
        let settings =
            json!({ "language": language, "pings": pings.to_string(), "view": view.to_string() });
        Ok(vec![("settings", settings)])
    }
}

impl OwnSettings {
    async fn tapped(&self, request: &Request, button: SettingButton) -> Result<Response> {
        let mut chosen = Choose { language: None, pings: None, view: None };
        match button {
            SettingButton::Language(value) => chosen.language = Some(value),
            SettingButton::Pings(value) => chosen.pings = Some(value),
            SettingButton::View(value) => chosen.view = Some(value),
        }
        self.choose(request, chosen).await.map(Response::Rewrite)
    }

    /// Saves any choices, and shows the person's settings with a button for each alternative.
    async fn choose(&self, request: &Request, chosen: Choose) -> Result<Message> {
        let me = request.from.account;
        let change = |it: &mut Preferences| {
            it.language = chosen.language.map_or(it.language, |own| own.0);
            it.pings = chosen.pings.map_or(it.pings, |pings| pings == Pings::On);
            it.fixed_view = chosen.view.map_or(it.fixed_view, |view| view == View::Fixed);
        };
        self.settings.change(me, change).await?;

        let mine = self.settings.of(me);
        let language = self.settings.language_of(me, request.place.server);
        let own = mine.language.map_or(SERVERS.into(), Language::name);
        let (pings, view) = choices(mine);
        let text = say!(language, "settings", language = own, pings, view);
        let label = |value: &dyn fmt::Display| say!(language, "button-choice", value);
        let all = Language::VARIANTS.iter().copied().map(Some).chain([None]);
        let switch = |to: Option<Language>| {
            let label = to.map_or_else(|| label(&SERVERS), Language::name);
            SettingButton::Language(OwnLanguage(to)).button(label)
        };
        let mut message =
            Message::with_row(text, all.filter(|&it| it != mine.language).map(switch));
        let (other_pings, other_view) =
            choices(Preferences { pings: !mine.pings, fixed_view: !mine.fixed_view, ..mine });
        message.rows.push(vec![
            SettingButton::Pings(other_pings).button(label(&other_pings)),
            SettingButton::View(other_view).button(label(&other_view)),
        ]);
        Ok(message)
    }
}

fn choices(it: Preferences) -> (Pings, View) {
    let pings = if it.pings { Pings::On } else { Pings::Off };
    (pings, if it.fixed_view { View::Fixed } else { View::Turning })
}
