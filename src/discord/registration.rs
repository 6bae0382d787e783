//! Registers the slash commands with Discord, and builds the links that install the bot.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};

use super::api::{Api, transient};
use super::body::Body;
use super::incoming::{MANAGE_GUILD, PERMISSIONS};
use super::payload::option_type;
use crate::chat::{Failure, Family, OptionSpec, Spec, Takes, names};
use crate::wording::{Language, say};

pub(super) const NO_USER_INSTALL: &str = "User Install is off, so people cannot add the bot to \
    their own accounts. To switch it on, open https://discord.com/developers/applications, choose \
    the bot, then Installation > Installation Contexts > User Install, and restart";

const EMBED_LINKS: u64 = 1 << 14;
const READ_MESSAGE_HISTORY: u64 = 1 << 16;

pub(super) async fn register(
    api: &Api,
    application: u64,
    specs: &[Spec],
    language: Language,
) -> Result<(), Failure> {
    let put = async |for_accounts| {
        let families = specs.chunk_by(|a, b| a.family == b.family);
        let body = Body::json(families.map(|it| family(it, language, for_accounts)).collect());
        let path = format!("applications/{application}/commands");
        // A new bot has no commands until this succeeds, so it is retried for two minutes.
        let delays = (0..8).map(|doublings| Duration::from_millis(500 << doublings));
        api.retry(body.to(Method::PUT, path), delays, Duration::MAX).await
    };
    let response = match put(true).await {
        Err(failure @ Failure::Refused(_)) => {
            let response = put(false).await?;
            tracing::warn!(%failure, "{NO_USER_INSTALL}");
            response
        }
        result => result?,
    };
    if let Some(response) = response {
        api.commands.set(specs, &response.json::<Vec<_>>().await.map_err(transient)?);
    }
    Ok(())
}

pub(super) fn account_link(application: u64) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &integration_type=1&scope=applications.commands"
    )
}

pub(super) fn invite_link(application: u64) -> String {
    let optional = EMBED_LINKS | READ_MESSAGE_HISTORY;
    let permissions = PERMISSIONS.iter().fold(optional, |all, (needed, _)| all | needed);
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={permissions}"
    )
}

fn family(specs: &[Spec], language: Language, for_accounts: bool) -> Value {
    // Discord's numbers for where a command is installed, and where it can be used.
    const SERVER: u8 = 0;
    const ACCOUNT: u8 = 1;
    const DIRECT_MESSAGE: u8 = 1;
    const ANY_CONVERSATION: u8 = 2;
    let family = specs[0].family;
    let mut json = json!({
        "name": family.to_string(),
        "description": family.about(language),
        "options": specs.iter().map(|it| command(it, language)).collect::<Value>(),
        "integration_types": [SERVER],
        "contexts": [SERVER],
    });
    match family {
        Family::Dam if for_accounts => {
            json["integration_types"] = json!([SERVER, ACCOUNT]);
            json["contexts"] = json!([SERVER, DIRECT_MESSAGE, ANY_CONVERSATION]);
        }
        Family::Dam => json["contexts"] = json!([SERVER, DIRECT_MESSAGE]),
        Family::Tournament => {}
        Family::DamAdmin => json["default_member_permissions"] = json!(MANAGE_GUILD.to_string()),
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
    let mut json = json!({
        "type": match spec.takes {
            Takes::OneOf(_) | Takes::Text | Takes::Suggested => option_type::STRING,
            Takes::YesOrNo => option_type::BOOLEAN,
            Takes::Person => option_type::USER,
            Takes::Role => option_type::ROLE,
            Takes::Number(_) => option_type::INTEGER,
            Takes::File => option_type::ATTACHMENT,
        },
        "name": spec.name,
        "description": say!(language, spec.about),
        "required": spec.is_required,
        "autocomplete": matches!(spec.takes, Takes::Suggested),
    });
    if let Takes::OneOf(values) = &spec.takes {
        let choice = |&it: &&str| json!({ "name": names::choice(language, it), "value": it });
        json["choices"] = values.iter().map(choice).collect();
    } else if let Takes::Number(range) = &spec.takes {
        json["min_value"] = json!(range.start());
        json["max_value"] = json!(range.end());
    }
    json
}
