//! `/dam privacy`: what is kept, a copy of it, and erasing it.

use std::sync::{Arc, OnceLock, Weak};

use serde_json::{Value, json};

use crate::animals::Level;
use crate::chat::games::{Games, pdn_text};
use crate::chat::protocol::{
    Action, Document, Feature, Message, Notification, Request, Response, Result, Router, buttons,
    commands,
};
use crate::chat::services::{Claims, Settings};
use crate::ids::UserId;
use crate::session::SavedGame;
use crate::store::Store;
use crate::wording::say;

commands! {
    ShowPrivacy(Dam "privacy", "about-privacy") {}
}

buttons! {
    PrivacyButton {
        /// One file of a person's data. Parts count from 0.
        Export(part: u16) = "data:{part}", Heavy;
        AskToErase = "erase";
        Erase = "erase:yes", Heavy;
        Keep = "erase:no";
    }
}

pub(crate) struct Privacy {
    /// Set once all are built. Each knows what it keeps about a person.
    pub features: Arc<OnceLock<Vec<Weak<dyn Feature>>>>,
    pub games: Arc<Games>,
    pub store: Store,
    pub settings: Arc<Settings>,
    pub claims: Arc<Claims>,
}

impl Feature for Privacy {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router.of(self).command(Self::explain).buttons(Self::tapped);
    }
}

impl Privacy {
    #[expect(clippy::unused_async, reason = "every handler is async")]
    async fn explain(&self, request: &Request, _: ShowPrivacy) -> Result<Message> {
        let language = request.language;
        let mut lines = vec![say!(language, "privacy")];
        let policy = self.settings.house.privacy_policy.as_ref();
        lines.extend(policy.map(|url| say!(language, "privacy-policy", url)));
        lines.push(self.settings.where_to_report(language));
        let export = PrivacyButton::Export(0).button(say!(language, "button-my-data")).main();
        let erase = PrivacyButton::AskToErase.button(say!(language, "button-erase")).danger();
        Ok(Message::with_row(lines.join("\n"), [export, erase]))
    }

    async fn tapped(&self, request: &Request, button: PrivacyButton) -> Result<Response> {
        let language = request.language;
        Ok(Response::Rewrite(match button {
            PrivacyButton::Export(part) => {
                return self.export(request, part).await.map(Response::Tell);
            }
            PrivacyButton::AskToErase => {
                let yes = PrivacyButton::Erase.button(say!(language, "button-confirm")).danger();
                let no = PrivacyButton::Keep.button(say!(language, "button-keep-data"));
                Message::with_row(say!(language, "erase-ask"), [yes, no])
            }
            PrivacyButton::Erase => {
                self.erase(request.from.account).await?;
                Message::plain(say!(language, "erase-done"))
            }
            PrivacyButton::Keep => self.explain(request, ShowPrivacy {}).await?,
        }))
    }

    async fn export(&self, request: &Request, part: u16) -> Result<Message> {
        let me = request.from.account;
        let language = request.language;
        let (games, has_more) = self.games.write_all(me, part, describe).await?;
        let names = self.store.kept_names(me).await?.into_iter();

        // Ids are strings, because JSON's readers often round numbers of that size.
        let mut data = json!({
            "account": me.to_string(),
            "names": names.collect::<Value>(),
            "games_ended_as_admin": self.store.games_ended_by(me).await?,
            "games": games,
        });
        for feature in self.features() {
            for (name, value) in feature.personal_data(me, part).await? {
                data[name] = value;
            }
        }
        let next = PrivacyButton::Export(part.saturating_add(1));
        let row = has_more.then(|| next.button(say!(language, "button-older-games")).main());
        let name = format!("damhaji-data-{}.json", u32::from(part) + 1);
        let documents = vec![Document::new(name, format!("{data:#}\n"))];
        Ok(Message { documents, ..Message::with_row(say!(language, "data-attached"), row) })
    }

    fn features(&self) -> Vec<Arc<dyn Feature>> {
        self.features.get().into_iter().flatten().filter_map(Weak::upgrade).collect()
    }

    async fn erase(&self, me: UserId) -> Result<()> {
        // The claim keeps them from starting anything meanwhile.
        let _claim = self.claims.claim(me)?;
        for feature in self.features() {
            feature.notify(Notification::Erasing(me)).await?;
        }
        self.store.erase(me).await?;
        self.settings.forget(me);
        Ok(())
    }
}

fn describe(saved: &SavedGame) -> Value {
    json!({
        "number": saved.id.0,
        "server": saved.setup.server.map(|it| it.to_string()),
        "channel": Some(saved.setup.channel).filter(|it| it.0 != 0).map(|it| it.to_string()),
        "started": saved.started_at.seconds(),
        "level": saved.setup.level.map(Level::number),
        "undos": saved.undos,
        "hints": saved.hints,
        "pdn": pdn_text(saved),
    })
}
