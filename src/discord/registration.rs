//! Registers the slash commands with Discord, and builds the link that invites the bot.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};

use super::{
    api::Api,
    body::Body,
    incoming::{MANAGE_GUILD, PERMISSIONS},
    payload::option_type,
};
use crate::{
    chat::{
        Failure,
        commands::{FAMILIES, Family, OptionSpec, Reach, Spec, Takes},
    },
    wording::{Language, say},
};

const EMBED_LINKS: u64 = 1 << 14;
const READ_MESSAGE_HISTORY: u64 = 1 << 16;

pub(super) async fn register(
    api: &Api,
    application: u64,
    language: Language,
) -> Result<(), Failure> {
    let body = Body::json(FAMILIES.iter().map(|it| family(it, language)).collect());
    let path = format!("applications/{application}/commands");
    // A new bot has no commands until this succeeds, so it is retried for two minutes.
    let delays = (0..8).map(|doublings| Duration::from_millis(500 << doublings));
    api.retry(body.to(Method::PUT, path), delays, Duration::MAX).await
}

pub(super) fn invite_link(application: u64) -> String {
    let optional = EMBED_LINKS | READ_MESSAGE_HISTORY;
    let permissions = PERMISSIONS.iter().fold(optional, |all, (needed, _)| all | needed);
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={permissions}"
    )
}

fn family(family: &Family, language: Language) -> Value {
    const SERVER: u8 = 0;
    const DIRECT_MESSAGE: u8 = 1;
    let mut json = json!({
        "name": family.name,
        "description": say!(language, family.about),
        "options": family.commands.iter().map(|it| command(it, language)).collect::<Value>(),
        // Installed to a user instead, the bot could not read moves, open threads or edit later.
        "integration_types": [SERVER],
        "contexts": [SERVER],
    });
    match family.reach {
        Reach::Everywhere => json["contexts"] = json!([SERVER, DIRECT_MESSAGE]),
        Reach::Servers => {}
        Reach::Managers => json["default_member_permissions"] = json!(MANAGE_GUILD.to_string()),
    }
    json
}

fn command(spec: &Spec, language: Language) -> Value {
    json!({
        "type": option_type::SUBCOMMAND,
        "name": spec.name,
        "description": say!(language, spec.about),
        "options": spec.options.iter().map(|it| option(it, language)).collect::<Value>(),
    })
}

fn option(spec: &OptionSpec, language: Language) -> Value {
    let takes = spec.takes.kind();
    let mut json = json!({
        "type": match takes {
            Takes::OneOf(_) | Takes::Text | Takes::Suggested | Takes::Required(_) => option_type::STRING,
            Takes::YesOrNo => option_type::BOOLEAN,
            Takes::Person => option_type::USER,
            Takes::Role => option_type::ROLE,
            Takes::Number => option_type::INTEGER,
            Takes::File => option_type::ATTACHMENT,
        },
        "name": spec.name,
        "description": say!(language, spec.about),
        "required": matches!(spec.takes, Takes::Required(_)),
        "autocomplete": takes == Takes::Suggested,
    });
    if let Takes::OneOf(values) = takes {
        let choice =
            |&it: &&str| json!({ "name": say!(language, "choice-name", value = it), "value": it });
        json["choices"] = values.iter().map(choice).collect();
    }
    json
}
