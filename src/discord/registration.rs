//! Tells Discord which commands there are, and the operator how to invite the bot.

use std::time::Duration;

use serde_json::json;
use serenity::{
    all::{
        ApplicationId, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext,
        InteractionContext, Permissions,
    },
    http::{LightMethod, Route},
};

use super::{api::Api, body::Body, incoming::PERMISSIONS};
use crate::{
    chat::{
        Failure,
        commands::{FAMILIES, Family, OptionSpec, Spec, Takes},
    },
    wording::{Language, say},
};

pub(super) async fn register(api: &Api, application_id: ApplicationId) -> Result<(), Failure> {
    let commands: Vec<_> = FAMILIES.iter().map(family).collect();
    let (route, body) = (Route::Commands { application_id }, Body::json(json!(commands)));
    // On a first start there is no /dam until this succeeds, so it outlasts a short outage.
    let pauses = (0..8).map(|doublings| Duration::from_millis(500 << doublings));
    api.persist(LightMethod::Put, route, body, pauses, Duration::MAX).await
}

pub(super) fn invite_link(application_id: ApplicationId) -> String {
    let helpful = Permissions::READ_MESSAGE_HISTORY | Permissions::EMBED_LINKS;
    let permissions = PERMISSIONS.iter().fold(helpful, |all, &(needed, _)| all | needed).bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application_id}\
         &scope=bot+applications.commands&permissions={permissions}"
    )
}

fn family(family: &Family) -> CreateCommand {
    // A user install has no bot in the channel, so no typed moves, threads or later edits.
    CreateCommand::new(family.name)
        .description(say!(Language::default(), family.about))
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
        .set_options(family.commands.iter().map(command).collect())
}

fn command(spec: &Spec) -> CreateCommandOption {
    CreateCommandOption::new(
        CommandOptionType::SubCommand,
        spec.name,
        say!(Language::default(), spec.about),
    )
    .set_sub_options(spec.options.iter().map(option))
}

fn option(spec: &OptionSpec) -> CreateCommandOption {
    let option = CreateCommandOption::new(
        CommandOptionType::String,
        spec.name,
        say!(Language::default(), spec.about),
    );
    match spec.takes {
        Takes::OneOf(choices) => choices.iter().fold(option, |option, &it| {
            option.add_string_choice(say!(Language::default(), "choice-name", value = it), it)
        }),
        Takes::Text => option,
        Takes::Move => option.required(true).set_autocomplete(true),
    }
}
