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
use crate::session::{Preferences, View};
use crate::wording::{Language, say};

commands! {
    Choose(Dam "settings", "about-settings") {
        language: Option<OwnLanguage> =
            one_of("about-option-language", &[Language::TAGS, &[SERVERS]].concat()),
        pings: Option<Switch> = choice("about-option-pings"),
        view: Option<View> = choice("about-option-view"),
    }
}

buttons! {
    SettingButton {
        Language(value: OwnLanguage) = "set:language:{value}";
        Pings(value: Switch) = "set:pings:{value}";
        View(value: View) = "set:view:{value}";
        Forced(value: Switch) = "set:forced:{value}";
        Remarks(value: Switch) = "set:remarks:{value}";
        Listed(value: Switch) = "set:listed:{value}";
    }
}

const SERVERS: &str = "server";

/// With none, a person goes by each server's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OwnLanguage(pub Option<Language>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Switch {
    On,
    Off,
}

impl From<bool> for Switch {
    fn from(is_on: bool) -> Self {
        if is_on { Self::On } else { Self::Off }
    }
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
        let switch = |is_on| Switch::from(is_on).to_string();
        let settings = json!({
            "language": language,
            "pings": switch(mine.pings),
            "view": view(mine),
            "forced_moves": switch(mine.plays_forced),
            "remarks": switch(mine.remarks),
            "on_leaderboards": switch(mine.is_listed),
            "was_told_about_huffing": mine.knows_huffing,
        });
        Ok(vec![("settings", settings)])
    }
}

impl OwnSettings {
    async fn tapped(&self, request: &Request, button: SettingButton) -> Result<Response> {
        self.change(request, vec![button]).await.map(Response::Rewrite)
    }

    async fn choose(&self, request: &Request, chosen: Choose) -> Result<Message> {
        let changes = [
            chosen.language.map(SettingButton::Language),
            chosen.pings.map(SettingButton::Pings),
            chosen.view.map(SettingButton::View),
        ];
        self.change(request, changes.into_iter().flatten().collect()).await
    }

    /// Saves any changes, and shows the person's settings with a button for each alternative.
    async fn change(&self, request: &Request, changes: Vec<SettingButton>) -> Result<Message> {
        let me = request.from.account;
        self.settings.change(me, |it| changes.iter().for_each(|change| change.apply(it))).await?;
        Ok(page(self.settings.of(me), self.settings.language_of(me, request.place.server)))
    }
}

impl SettingButton {
    fn apply(&self, to: &mut Preferences) {
        match *self {
            Self::Language(own) => to.language = own.0,
            Self::Pings(switch) => to.pings = switch == Switch::On,
            Self::View(view) => to.view = Some(view),
            Self::Forced(switch) => to.plays_forced = switch == Switch::On,
            Self::Listed(switch) => to.is_listed = switch == Switch::On,
            Self::Remarks(switch) => to.remarks = switch == Switch::On,
        }
    }
}

fn page(mine: Preferences, language: Language) -> Message {
    let own = mine.language.map_or(SERVERS.into(), Language::name);
    let [pings, forced, remarks, listed] =
        [mine.pings, mine.plays_forced, mine.remarks, mine.is_listed].map(Switch::from);
    let text = say!(
        language,
        "settings",
        language = own,
        pings,
        view = view(mine),
        forced,
        remarks,
        listed
    );

    let label = |value: &dyn fmt::Display| say!(language, "button-choice", value);
    let all = Language::VARIANTS.iter().copied().map(Some).chain([None]);
    let switch_to = |to: Option<Language>| {
        let label = to.map_or_else(|| label(&SERVERS), Language::name);
        SettingButton::Language(OwnLanguage(to)).button(label)
    };
    let mut message = Message::with_row(text, all.filter(|&it| it != mine.language).map(switch_to));
    let [pings, forced, remarks, listed] =
        [!mine.pings, !mine.plays_forced, !mine.remarks, !mine.is_listed].map(Switch::from);
    let views = [View::Fixed, View::Turning].into_iter().filter(|&it| Some(it) != mine.view);
    let views = views.map(|it| SettingButton::View(it).button(label(&it)));
    message.rows.push(
        [SettingButton::Pings(pings).button(label(&pings))].into_iter().chain(views).collect(),
    );
    message.rows.push(vec![
        SettingButton::Forced(forced).button(say!(language, "button-forced", forced)),
        SettingButton::Remarks(remarks).button(say!(language, "button-remarks", remarks)),
        SettingButton::Listed(listed).button(say!(language, "button-listed", listed)),
    ]);
    message
}

fn view(of: Preferences) -> String {
    of.view.map_or("default".into(), |it| it.to_string())
}
