//! Discord's events as `chat`'s requests.

use std::{sync::LazyLock, time::Duration};

use regex_lite::Regex;
use serenity::all::{
    self as discord, ActionRowComponent, ChannelType, CommandData, CommandDataOption,
    CommandDataOptionValue, CommandDataResolved, CommandInteraction, ComponentInteraction, GuildId,
    MessageFlags, ModalInteraction, PartialChannel, Permissions, User,
};

use super::front::interaction_token;
use crate::{
    chat::{Call, Input, Permission, Person, Place, Request, Upload, Value},
    clock::{Clock, SystemClock, Timestamp},
    ids::{ChannelId, MessageId, RoleId, ServerId, UserId},
};

/// Discord's ids count milliseconds from the start of 2015.
const DISCORD_EPOCH: u64 = 1_420_070_400_000;
/// No event takes this long to arrive, not even when a session is resumed.
const OLDEST_STAMP: Duration = Duration::from_secs(15 * 60);

pub(super) const PERMISSIONS: [(Permissions, Permission); 5] = [
    (Permissions::VIEW_CHANNEL, Permission::ViewChannel),
    (Permissions::SEND_MESSAGES, Permission::SendMessages),
    (Permissions::ATTACH_FILES, Permission::AttachFiles),
    (Permissions::CREATE_PUBLIC_THREADS, Permission::CreateThreads),
    (Permissions::SEND_MESSAGES_IN_THREADS, Permission::SendInThreads),
];

/// Commands, taps and forms have the same fields, but no type or trait in common.
macro_rules! request {
    ($interaction:expr, $input:expr) => {{
        let it = $interaction;
        let member = $interaction.member.as_ref();
        let from = person(&it.user, member.and_then(|member| member.nick.as_deref()));
        let place = place(it.guild_id, it.channel_id, it.channel.as_ref(), it.app_permissions);
        let mut request = Request::new(from, place, $input, stamp(it.id.get()));
        let granted = member.and_then(|member| member.permissions).unwrap_or_default();
        request.may_manage = granted.manage_guild() || granted.administrator();
        // Everyone has the role that shares the server's id, and it is not listed.
        let roles = member.into_iter().flat_map(|member| &member.roles).map(|role| role.get());
        request.roles = roles.chain(it.guild_id.map(GuildId::get)).map(RoleId).collect();
        request.handles = vec![handle(&it.user)];
        request.token = Some(interaction_token(it.application_id, &it.token));
        request
    }};
}

pub(super) fn command(interaction: &CommandInteraction) -> Request {
    let mut request = request!(interaction, Input::Command(call(&interaction.data)));
    request.handles.extend(interaction.data.resolved.users.values().map(handle));
    request
}

pub(super) fn suggestion(interaction: &CommandInteraction) -> Request {
    let option = interaction.data.autocomplete().map_or("", |it| it.name).into();
    request!(interaction, Input::Suggest { option, call: call(&interaction.data) })
}

pub(super) fn form(interaction: &ModalInteraction) -> Request {
    let mut boxes = interaction.data.components.iter().flat_map(|row| &row.components);
    let text = boxes.find_map(|it| {
        if let ActionRowComponent::InputText(it) = it { it.value.clone() } else { None }
    });
    let id = interaction.data.custom_id.clone();
    request!(interaction, Input::Form { id, text: text.unwrap_or_default() })
}

pub(super) fn tap(interaction: &ComponentInteraction) -> Request {
    let button = interaction.data.custom_id.clone();
    let tapped = &interaction.message;
    let private = tapped.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    request!(interaction, Input::Tap { button, message: MessageId(tapped.id.get()), private })
}

pub(super) fn text(message: &discord::Message, bot: discord::UserId) -> Request {
    // Custom emoji, and role mentions: the picker for @ also offers the bot's role, under the same
    // name. serenity's parser for emoji can panic on text that is not ASCII.
    static MARKUP: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"<(@&|a?:\w+:)\d+>").expect("a valid pattern"));
    // What another bot says is no move, though it buries a board as well as anything.
    let content = if message.author.bot { "" } else { &message.content };
    let text = content.replace(&format!("<@{bot}>"), " ").replace(&format!("<@!{bot}>"), " ");
    let addressed = text != content;
    let text = MARKUP.replace_all(&text, " ").into_owned();
    Request::new(
        person(&message.author, message.member.as_ref().and_then(|it| it.nick.as_deref())),
        place(message.guild_id, message.channel_id, None, None),
        Input::Text { text, message: MessageId(message.id.get()), addressed },
        stamp(message.id.get()),
    )
}

pub(super) fn made_at(id: u64) -> Timestamp {
    Timestamp(DISCORD_EPOCH + (id >> 22))
}

/// When Discord made an id, unless its clock and ours are too far apart to be compared.
fn stamp(id: u64) -> Timestamp {
    let stamp = made_at(id);
    let now = SystemClock.now();
    if now - stamp < OLDEST_STAMP { stamp } else { now }
}

fn person(user: &User, nickname: Option<&str>) -> Person {
    Person { account: UserId(user.id.get()), name: nickname.unwrap_or(user.display_name()).into() }
}

fn handle(user: &User) -> (UserId, String) {
    (UserId(user.id.get()), user.name.clone())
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
        let read =
            |it: &CommandDataOption| Some((it.name.clone(), value(&it.value, &data.resolved)?));
        call.options.extend(options.iter().filter_map(read));
    }
    call
}

fn value(value: &CommandDataOptionValue, resolved: &CommandDataResolved) -> Option<Value> {
    Some(match value {
        CommandDataOptionValue::String(text)
        | CommandDataOptionValue::Autocomplete { value: text, .. } => Value::Text(text.clone()),
        CommandDataOptionValue::Integer(number) => Value::Text(number.to_string()),
        CommandDataOptionValue::Role(role) => Value::Role(RoleId(role.get())),
        CommandDataOptionValue::Boolean(flag) => Value::Text(flag.to_string()),
        CommandDataOptionValue::User(id) => match resolved.users.get(id)? {
            user if user.bot => Value::Bot,
            user => Value::Person(person(
                user,
                resolved.members.get(id).and_then(|it| it.nick.as_deref()),
            )),
        },
        CommandDataOptionValue::Attachment(id) => {
            let file = resolved.attachments.get(id)?;
            Value::File(Upload { source: file.url.clone(), size: file.size as usize })
        }
        _ => return None,
    })
}
