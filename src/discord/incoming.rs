//! Converts Discord's interactions and messages into `chat`'s requests.

use std::{sync::LazyLock, time::Duration};

use regex_lite::Regex;

use super::payload::{
    Channel, CommandOption, Interaction, InteractionData, Member, Message, Number, Resolved, User,
    option_type,
};
use crate::chat::{Call, Input, Permission, Person, Place, Request, Upload, Value};
use crate::clock::{Clock, SystemClock, Timestamp};
use crate::ids::{ChannelId, InteractionToken, MessageId, RoleId, ServerId, UserId};

/// Discord's ids count milliseconds from the start of 2015.
const DISCORD_EPOCH: u64 = 1_420_070_400_000;
/// No event takes this long to arrive, not even when a session is resumed.
const MAX_EVENT_AGE: Duration = Duration::from_secs(15 * 60);

// Discord's numbers for the types of interaction and of channel.
const COMMAND: u8 = 2;
const BUTTON: u8 = 3;
const AUTOCOMPLETE: u8 = 4;
const FORM: u8 = 5;
const TEXT_CHANNEL: u8 = 0;
const NEWS_THREAD: u8 = 10;
pub(super) const PUBLIC_THREAD: u8 = 11;
const PRIVATE_THREAD: u8 = 12;

const ADMINISTRATOR: u64 = 1 << 3;
pub(super) const MANAGE_GUILD: u64 = 1 << 5;
/// The permissions that the bot needs, with Discord's bit for each.
pub(super) const PERMISSIONS: [(u64, Permission); 5] = [
    (1 << 10, Permission::ViewChannel),
    (1 << 11, Permission::SendMessages),
    (1 << 15, Permission::AttachFiles),
    (1 << 35, Permission::CreateThreads),
    (1 << 38, Permission::SendInThreads),
];

/// Returns `None` for an interaction of an unknown type, or one that lacks its user or message.
pub(super) fn interaction(interaction: &Interaction) -> Option<Request> {
    let Interaction { id, application_id, token, guild_id, channel_id, .. } = interaction;
    let member = interaction.member.as_ref();
    let user = member.and_then(|it| it.user.as_ref()).or(interaction.user.as_ref())?;
    let channel = interaction.channel.as_ref();
    let place = place(*guild_id, *channel_id, channel, interaction.app_permissions);
    let mut request = Request::new(person(user, member), place, input(interaction)?, sent_at(id.0));
    let granted = member.and_then(|it| it.permissions).unwrap_or_default();
    request.may_manage = granted.0 & (MANAGE_GUILD | ADMINISTRATOR) != 0;
    // Discord does not list the @everyone role, whose id is the server's.
    let roles = member.into_iter().flat_map(|it| &it.roles).chain(guild_id);
    request.roles = roles.map(|role| RoleId(role.0)).collect();
    let named = interaction.data.resolved.users.values().filter(|_| interaction.kind == COMMAND);
    let users = [user].into_iter().chain(named);
    request.handles = users.map(|it| (UserId(it.id.0), it.username.clone())).collect();
    request.token = Some(InteractionToken(format!("{}/{token}", application_id.0)));
    Some(request)
}

fn input(Interaction { kind, data, message, .. }: &Interaction) -> Option<Input> {
    Some(match *kind {
        COMMAND => Input::Command(call(data)),
        AUTOCOMPLETE => {
            let focused = data.options.iter().flat_map(|it| &it.options).find(|it| it.focused);
            Input::Suggest { option: focused.map_or("", |it| &it.name).into(), call: call(data) }
        }
        BUTTON => {
            let tapped = message.as_ref()?;
            let private = tapped.is_ephemeral();
            Input::Tap { button: data.custom_id.clone(), message: MessageId(tapped.id.0), private }
        }
        FORM => {
            let mut boxes = data.components.iter().flat_map(|row| &row.components);
            let text = boxes.find_map(|it| it.value.clone()).unwrap_or_default();
            Input::Form { id: data.custom_id.clone(), text }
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
    let chosen = member.and_then(|it| it.nick.as_ref()).or(user.global_name.as_ref());
    Person { account: UserId(user.id.0), name: chosen.unwrap_or(&user.username).as_str().into() }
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
    }
}

fn call(data: &InteractionData) -> Call {
    let mut call = Call { family: data.name.clone(), name: String::new(), options: Vec::new() };
    if let Some(command) = data.options.first().filter(|it| it.kind == option_type::SUBCOMMAND) {
        call.name.clone_from(&command.name);
        let read = |it: &CommandOption| Some((it.name.clone(), value(it, &data.resolved)?));
        call.options.extend(command.options.iter().filter_map(read));
    }
    call
}

fn value(option: &CommandOption, resolved: &Resolved) -> Option<Value> {
    let text = option.value.as_str().map_or_else(|| option.value.to_string(), String::from);
    let id = text.parse().ok().map(Number);
    Some(match option.kind {
        option_type::STRING | option_type::INTEGER | option_type::BOOLEAN => Value::Text(text),
        option_type::ROLE => Value::Role(RoleId(id?.0)),
        option_type::USER => match resolved.users.get(&id?)? {
            user if user.bot => Value::Bot,
            user => Value::Person(person(user, resolved.members.get(&user.id))),
        },
        option_type::ATTACHMENT => {
            let file = resolved.attachments.get(&id?)?;
            Value::File(Upload { source: file.url.clone(), size: file.size })
        }
        _ => return None,
    })
}
