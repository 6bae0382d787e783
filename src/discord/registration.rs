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
        commands::{FAMILIES, Family, OptionSpec, Reach, Spec, Takes},
    },
    wording::{Language, say},
};

pub(super) async fn register(
    api: &Api,
    application_id: ApplicationId,
    language: Language,
) -> Result<(), Failure> {
    let commands: Vec<_> = FAMILIES.iter().map(|it| family(it, language)).collect();
    let route = Route::Commands { application_id };
    let body = Body::json(json!(commands));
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

fn family(family: &Family, language: Language) -> CreateCommand {
    // A user install has no bot in the channel, so no typed moves, threads or later edits.
    let built = CreateCommand::new(family.name)
        .description(say!(language, family.about))
        .integration_types(vec![InstallationContext::Guild])
        .set_options(family.commands.iter().map(|it| command(it, language)).collect());
    let in_servers = built.contexts(vec![InteractionContext::Guild]);
    match family.reach {
        Reach::Everywhere => in_servers.add_context(InteractionContext::BotDm),
        Reach::Servers => in_servers,
        Reach::Managers => in_servers.default_member_permissions(Permissions::MANAGE_GUILD),
    }
}

fn command(spec: &Spec, language: Language) -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::SubCommand, spec.name, say!(language, spec.about))
        .set_sub_options(spec.options.iter().map(|it| option(it, language)))
}

fn option(spec: &OptionSpec, language: Language) -> CreateCommandOption {
    let of_kind = |kind| CreateCommandOption::new(kind, spec.name, say!(language, spec.about));
    let text = of_kind(CommandOptionType::String);
    match spec.takes {
        Takes::OneOf(choices) => choices.iter().fold(text, |option, &it| {
            option.add_string_choice(say!(language, "choice-name", value = it), it)
        }),
        Takes::Text => text,
        Takes::YesOrNo => of_kind(CommandOptionType::Boolean),
        Takes::Person => of_kind(CommandOptionType::User),
        Takes::Role => of_kind(CommandOptionType::Role),
        Takes::Number => of_kind(CommandOptionType::Integer),
        Takes::Suggested => text.set_autocomplete(true),
        Takes::File => of_kind(CommandOptionType::Attachment),
        Takes::Required(&takes) => option(&OptionSpec { takes, ..*spec }, language).required(true),
    }
}
