//! Discord's events as `chat`'s requests.

use std::sync::LazyLock;

use regex_lite::Regex;
use serenity::all::{
    self as discord, ChannelType, CommandData, CommandDataOptionValue, CommandInteraction,
    ComponentInteraction, GuildId, PartialChannel, Permissions, User,
};

use super::front::ticket;
use crate::{
    chat::{Call, Input, Permission, Person, Place, Request},
    ids::{ChannelId, MessageId, ServerId, UserId},
    wording::Language,
};

pub(super) const PERMISSIONS: [(Permissions, Permission); 5] = [
    (Permissions::VIEW_CHANNEL, Permission::ViewChannel),
    (Permissions::SEND_MESSAGES, Permission::SendMessages),
    (Permissions::ATTACH_FILES, Permission::AttachFiles),
    (Permissions::CREATE_PUBLIC_THREADS, Permission::CreateThreads),
    (Permissions::SEND_MESSAGES_IN_THREADS, Permission::SendInThreads),
];

/// Commands and taps have the same fields, but no type or trait in common.
macro_rules! request {
    ($interaction:expr, $input:expr) => {
        Request {
            from: person(
                &$interaction.user,
                $interaction.member.as_ref().and_then(|it| it.nick.as_deref()),
            ),
            place: place(
                $interaction.guild_id,
                $interaction.channel_id,
                $interaction.channel.as_ref(),
                $interaction.app_permissions,
            ),
            language: Language::for_locale(&$interaction.locale),
            input: $input,
            ticket: Some(ticket($interaction.application_id, &$interaction.token)),
        }
    };
}

pub(super) fn command(interaction: &CommandInteraction) -> Request {
    request!(interaction, Input::Command(call(&interaction.data)))
}

pub(super) fn suggestion(interaction: &CommandInteraction) -> Request {
    let typed = interaction.data.autocomplete().map_or("", |focused| focused.value);
    request!(interaction, Input::Suggest(typed.into()))
}

pub(super) fn tap(interaction: &ComponentInteraction) -> Request {
    let message = MessageId(interaction.message.id.get());
    request!(interaction, Input::Tap { button: interaction.data.custom_id.clone(), message })
}

pub(super) fn text(message: &discord::Message, bot: discord::UserId) -> Request {
    // Custom emoji, and role mentions: the picker for @ also offers the bot's role, under the same
    // name. serenity's parser for emoji can panic on text that is not ASCII.
    static MARKUP: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"<(@&|a?:\w+:)\d+>").expect("a valid pattern"));
    let text =
        message.content.replace(&format!("<@{bot}>"), " ").replace(&format!("<@!{bot}>"), " ");
    let addressed = text != message.content;
    let text = MARKUP.replace_all(&text, " ").into_owned();
    Request {
        from: person(&message.author, message.member.as_ref().and_then(|it| it.nick.as_deref())),
        place: place(message.guild_id, message.channel_id, None, None),
        language: Language::default(),
        input: Input::Text { text, message: MessageId(message.id.get()), addressed },
        ticket: None,
    }
}

fn person(user: &User, nickname: Option<&str>) -> Person {
    Person { account: UserId(user.id.get()), name: nickname.unwrap_or(user.display_name()).into() }
}

fn place(
    guild: Option<GuildId>,
    id: discord::ChannelId,
    channel: Option<&PartialChannel>,
    granted: Option<Permissions>,
) -> Place {
    let kind = channel.map_or(ChannelType::Text, |channel| channel.kind);
    let is_thread = matches!(
        kind,
        ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
    );
    let thread_home = match kind {
        ChannelType::Text => guild.and(Some(id)),
        // A game asked for in a private thread is not moved into public view.
        ChannelType::PublicThread => channel.and_then(|channel| channel.parent_id),
        _ => None,
    };
    // Permissions mean nothing in a direct conversation.
    let granted = guild.and(granted).filter(|it| !it.administrator()).unwrap_or(Permissions::all());
    Place {
        server: guild.map(|guild| ServerId(guild.get())),
        channel: ChannelId(id.get()),
        is_thread,
        thread_home: thread_home.map(|home| ChannelId(home.get())),
        missing: PERMISSIONS
            .iter()
            .filter(|(bit, _)| !granted.contains(*bit))
            .map(|&(_, it)| it)
            .collect(),
    }
}

fn call(data: &CommandData) -> Call {
    let mut call = Call { family: data.name.clone(), name: String::new(), options: Vec::new() };
    if let Some(command) = data.options.first()
        && let CommandDataOptionValue::SubCommand(options) = &command.value
    {
        call.name.clone_from(&command.name);
        call.options.extend(
            options.iter().filter_map(|it| Some((it.name.clone(), it.value.as_str()?.into()))),
        );
    }
    call
}
