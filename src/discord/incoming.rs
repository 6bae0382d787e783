//! Converts Discord's interactions and messages into `chat`'s requests.

use std::{sync::LazyLock, time::Duration};

use super::body::ROLE_MENU;
use regex_lite::Regex;

use super::payload::{
    Channel, CommandOption, Interaction, InteractionData, Member, Message, Number, Resolved, User,
    option_type,
};
use crate::chat::{Call, FormReply, Input, Permission, Person, Place, Request, Upload, Value};
use crate::clock::{Clock, SystemClock, Timestamp};
use crate::ids::{ChannelId, MessageId, RoleId, ServerId, UserId};
use crate::text::visible;

/// Discord's ids count milliseconds from the start of 2015.
const DISCORD_EPOCH: u64 = 1_420_070_400_000;
/// No event takes this long to arrive, not even when a session is resumed.
const MAX_EVENT_AGE: Duration = Duration::from_secs(15 * 60);

// Discord's numbers for the types of interaction and of channel.
const COMMAND: u8 = 2;
const BUTTON: u8 = 3;
const AUTOCOMPLETE: u8 = 4;
const FORM: u8 = 5;
pub(super) const TEXT_CHANNEL: u8 = 0;
const NEWS_THREAD: u8 = 10;
pub(super) const PUBLIC_THREAD: u8 = 11;
pub(super) const PRIVATE_THREAD: u8 = 12;
/// The context of a direct conversation with the bot.
const WITH_THE_BOT: u8 = 1;
const SERVER_INSTALL: &str = "0";

const ADMINISTRATOR: u64 = 1 << 3;
pub(super) const MANAGE_GUILD: u64 = 1 << 5;
const CREATE_EVENTS: u64 = 1 << 44;
const USE_EXTERNAL_APPS: u64 = 1 << 50;
/// The permissions that the bot needs, with Discord's bit for each.
pub(super) const PERMISSIONS: [(u64, Permission); 5] = [
    (1 << 10, Permission::ViewChannel),
    (1 << 11, Permission::SendMessages),
    (1 << 15, Permission::AttachFiles),
    (1 << 35, Permission::CreateThreads),
    (1 << 38, Permission::SendInThreads),
];

/// Returns `None` for an interaction of an unknown type, or one that lacks its user, channel or
/// message.
pub(super) fn interaction(interaction: &Interaction) -> Option<Request> {
    let Interaction { id, guild_id, .. } = interaction;
    let member = interaction.member.as_ref();
    let user = member.and_then(|it| it.user.as_ref()).or(interaction.user.as_ref())?;
    let place = place_of(interaction)?;
    let input = input(interaction, place.server.is_some())?;
    // A nickname belongs to its server, of which nothing is kept unless it has added the bot.
    let from = person(user, member.filter(|_| place.server.is_some()));
    let mut request = Request::new(from, place, input, sent_at(id.0));
    let granted = member.and_then(|it| it.permissions).unwrap_or_default();
    request.may_manage = granted.0 & (MANAGE_GUILD | ADMINISTRATOR) != 0;
    // Discord does not list the @everyone role, whose id is the server's.
    let roles = member.into_iter().flat_map(|it| &it.roles).chain(guild_id);
    request.roles = roles.map(|role| RoleId(role.0)).collect();
    request.bot_may_schedule =
        interaction.app_permissions.is_some_and(|it| it.0 & (CREATE_EVENTS | ADMINISTRATOR) != 0);
    request.token = Some(interaction.token());
    Some(request)
}

fn input(
    Interaction { kind, data, message, .. }: &Interaction,
    uses_nicknames: bool,
) -> Option<Input> {
    Some(match *kind {
        COMMAND => Input::Command(call(data, uses_nicknames)),
        AUTOCOMPLETE => {
            let focused = data.options.iter().flat_map(|it| &it.options).find(|it| it.focused);
            Input::Suggest {
                option: focused.map_or("", |it| &it.name).into(),
                call: call(data, uses_nicknames),
            }
        }
        BUTTON => {
            let tapped = message.as_ref()?;
            let private = tapped.is_ephemeral();
            Input::Tap { button: data.custom_id.clone(), message: MessageId(tapped.id.0), private }
        }
        FORM => {
            // A form that an earlier release opened has its text box in a row.
            let mut inputs = data
                .components
                .iter()
                .flat_map(|it| it.components.iter().chain(it.labelled.as_deref()));
            let text = inputs.clone().find_map(|it| it.value.clone()).unwrap_or_default();
            let roles = inputs.clone().find(|it| it.custom_id.as_deref() == Some(ROLE_MENU));
            let role = roles.and_then(|it| it.values.first()?.parse().ok());
            let picked = inputs.find_map(|it| it.values.first()?.parse().ok());
            let member =
                picked.and_then(|id| user_value(Number(id), &data.resolved, uses_nicknames));
            Input::Form { id: data.custom_id.clone(), reply: FormReply { text, member, role } }
        }
        _ => return None,
    })
}

pub(super) fn text(message: &Message, bot: u64) -> Request {
    // Matches custom emoji and role mentions. People often mention the bot's role by mistake,
    // because it has the bot's name.
    static MARKUP: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"<(@&|a?:\w+:)\d+>").expect("a valid pattern"));
    // Another bot's text is never a move, but `chat` counts the messages posted below a board.
    let content = if message.author.bot { "" } else { &message.content };
    let text = content.replace(&format!("<@{bot}>"), " ").replace(&format!("<@!{bot}>"), " ");
    let addressed = text != content;
    let text = MARKUP.replace_all(&text, " ").into_owned();
    Request::new(
        person(&message.author, message.member.as_ref()),
        place(message.guild_id, message.channel_id, None, None),
        Input::Text { text, message: MessageId(message.id.0), addressed },
        sent_at(message.id.0),
    )
}

/// The time that is encoded in one of Discord's ids.
pub(super) fn created_at(id: u64) -> Timestamp {
    Timestamp(DISCORD_EPOCH + (id >> 22))
}

/// The time in an event's id, or now if Discord's clock and ours are too far apart to compare.
fn sent_at(id: u64) -> Timestamp {
    let created = created_at(id);
    let now = SystemClock.now();
    if now - created < MAX_EVENT_AGE { created } else { now }
}

fn person(user: &User, member: Option<&Member>) -> Person {
    let chosen = [member.and_then(|it| it.nick.as_deref()), user.global_name.as_deref()];
    let name = chosen.into_iter().flatten().map(visible).find(|it| !it.is_empty());
    let handle = user.username.clone();
    Person {
        account: UserId(user.id.0),
        name: name.unwrap_or_else(|| handle.clone()),
        handle: Some(handle),
    }
}

fn place_of(interaction: &Interaction) -> Option<Place> {
    let Interaction { guild_id, channel_id, channel, context, app_permissions, member, .. } =
        interaction;
    let id = channel.as_ref().and_then(|it| it.id).or(*channel_id)?;
    let installs = &interaction.authorizing_integration_owners;
    let is_member = installs.is_empty() || installs.contains_key(SERVER_INSTALL);
    let is_present = if guild_id.is_some() {
        is_member
    } else {
        context.map_or(is_member, |it| it == WITH_THE_BOT)
    };
    if !is_present {
        let granted = member.as_ref().and_then(|it| it.permissions);
        let answers_are_private =
            granted.is_some_and(|it| it.0 & (USE_EXTERNAL_APPS | ADMINISTRATOR) == 0);
        return Some(Place {
            channel: ChannelId(id.0),
            token_only: true,
            answers_are_private,
            ..Place::default()
        });
    }
    let place = place(*guild_id, id, channel.as_ref(), *app_permissions);
    let send = if place.is_thread { Permission::SendInThreads } else { Permission::SendMessages };
    Some(Place { token_only: !place.lacking(&[Permission::ViewChannel, send]).is_empty(), ..place })
}

fn place(
    guild: Option<Number>,
    id: Number,
    channel: Option<&Channel>,
    granted: Option<Number>,
) -> Place {
    let kind = channel.map_or(TEXT_CHANNEL, |channel| channel.kind);
    let thread_home = match kind {
        TEXT_CHANNEL => guild.and(Some(id)),
        PUBLIC_THREAD => channel.and_then(|channel| channel.parent_id),
        // A game that starts in a private thread must not move to a public one.
        _ => None,
    };
    // Permissions do not apply in a direct message, or to an administrator.
    let granted = guild.and(granted).filter(|it| it.0 & ADMINISTRATOR == 0);
    let missing = PERMISSIONS.iter().filter(|(bit, _)| granted.is_some_and(|it| it.0 & bit == 0));
    Place {
        server: guild.map(|guild| ServerId(guild.0)),
        channel: ChannelId(id.0),
        is_thread: matches!(kind, NEWS_THREAD | PUBLIC_THREAD | PRIVATE_THREAD),
        thread_home: thread_home.map(|home| ChannelId(home.0)),
        missing: missing.map(|&(_, permission)| permission).collect(),
        ..Place::default()
    }
}

fn call(data: &InteractionData, uses_nicknames: bool) -> Call {
    let mut call = Call { family: data.name.clone(), name: String::new(), options: Vec::new() };
    if let Some(command) = data.options.first().filter(|it| it.kind == option_type::SUBCOMMAND) {
        call.name.clone_from(&command.name);
        let read = |it: &CommandOption| {
            Some((it.name.clone(), value(it, &data.resolved, uses_nicknames)?))
        };
        call.options.extend(command.options.iter().filter_map(read));
    }
    call
}

fn value(option: &CommandOption, resolved: &Resolved, uses_nicknames: bool) -> Option<Value> {
    let text = option.value.as_str().map_or_else(|| option.value.to_string(), String::from);
    let id = text.parse().ok().map(Number);
    Some(match option.kind {
        option_type::STRING | option_type::INTEGER | option_type::BOOLEAN => Value::Text(text),
        option_type::ROLE => Value::Role(RoleId(id?.0)),
        option_type::USER => user_value(id?, resolved, uses_nicknames)?,
        option_type::ATTACHMENT => {
            let file = resolved.attachments.get(&id?)?;
            Value::File(Upload { source: file.url.clone(), size: file.size })
        }
        _ => return None,
    })
}

fn user_value(id: Number, resolved: &Resolved, uses_nicknames: bool) -> Option<Value> {
    let user = resolved.users.get(&id)?;
    let member = resolved.members.get(&id).filter(|_| uses_nicknames);
    Some(if user.bot { Value::Bot } else { Value::Person(person(user, member)) })
}
