//! Handles Discord's events, each in its own task. They may arrive in any order, or twice.

use std::collections::HashSet;
use std::fmt::Display;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use serde::de::{DeserializeOwned, IgnoredAny};
use tokio::time::Instant;
use tokio_util::task::TaskTracker;

use super::api::Api;
use super::interaction::Responder;
use super::payload::{DeletedGuild, DeletedMessages, Interaction, Message, Object, Ready};
use super::private_threads::PrivateThreads;
use super::recent::RecentIds;
use super::{front, incoming, registration};
use crate::chat::{self, Chat, Failure, Front, Notification, Post, Response};
use crate::ids::{ChannelId, MessageId, ServerId};
use crate::wording::Language;

/// The type of the message with which Discord announces a new thread.
const THREAD_CREATED: u8 = 18;

pub(super) struct Events {
    pub chat: Arc<Chat>,
    pub api: Arc<Api>,
    /// The handlers that are still running.
    pub tasks: TaskTracker,
    /// How many sessions the shards have asked for.
    pub sessions: AtomicU64,
    /// How many events could not be read, since the start.
    pub unreadable: AtomicU64,
    private_threads: PrivateThreads,
    /// Filters out repeated events, so that `/dam undo` does not happen twice.
    handled: RecentIds,
    registered: AtomicBool,
    /// The language of the commands' descriptions.
    language: Language,
}

impl Events {
    pub(super) fn new(chat: Arc<Chat>, api: Arc<Api>, language: Language) -> Arc<Self> {
        Arc::new(Self {
            chat,
            api,
            tasks: TaskTracker::new(),
            sessions: AtomicU64::new(0),
            unreadable: AtomicU64::new(0),
            private_threads: PrivateThreads::default(),
            handled: RecentIds::default(),
            registered: AtomicBool::new(false),
            language,
        })
    }

    /// Starts the handler of an event, given its name and its JSON.
    pub(super) fn dispatch(self: &Arc<Self>, event: &str, json: &str) {
        let parsed = match event {
            "READY" => self.spawn(json, Self::ready),
            "RESUMED" => self.spawn(json, async |it, _: IgnoredAny| it.chat.resume().await),
            "INTERACTION_CREATE" => self.spawn(json, Self::interaction),
            "MESSAGE_CREATE" => self.spawn(json, Self::message),
            "MESSAGE_DELETE" | "MESSAGE_DELETE_BULK" => self.spawn(json, Self::messages_deleted),
            // A thread is announced again when the bot is added to it.
            "CHANNEL_UPDATE" | "THREAD_UPDATE" | "THREAD_CREATE" => {
                self.spawn(json, Self::channel_changed)
            }
            "CHANNEL_DELETE" | "THREAD_DELETE" => self.spawn(json, Self::channel_deleted),
            "GUILD_CREATE" => self.spawn(json, Self::guild_created),
            "GUILD_DELETE" => self.spawn(json, Self::guild_deleted),
            _ => Ok(()),
        };
        if let Err(error) = parsed {
            // The error's own text can quote the event, which may hold a token.
            self.note_unreadable(format_args!("{event}, at column {}", error.column()));
        }
    }

    pub(super) fn note_unreadable(&self, what: impl Display) {
        self.unreadable.fetch_add(1, Ordering::Relaxed);
        tracing::warn!("ignored an unreadable event: {what}");
    }

    fn spawn<T: DeserializeOwned, F: Future<Output = ()> + Send + 'static>(
        self: &Arc<Self>,
        json: &str,
        handler: impl FnOnce(Arc<Self>, T) -> F,
    ) -> serde_json::Result<()> {
        self.tasks.spawn(handler(Arc::clone(self), serde_json::from_str(json)?));
        Ok(())
    }

    async fn ready(self: Arc<Self>, ready: Ready) {
        // Every new session sends this event, with the same id, so only the first sets it.
        self.api.bot.set(ready.user.id.0).ok();
        self.chat.resume().await;
        if let Some(guilds) = &ready.guilds {
            let [shard, shards] = ready.shard.unwrap_or([0, 1]);
            let present: HashSet<_> = guilds.iter().map(|it| it.id.0).collect();
            // This is Discord's formula for the shard that a server is on.
            let is_member =
                |ServerId(id)| ((id >> 22) % shards.max(1) == shard).then(|| present.contains(&id));
            self.chat.notify(Notification::Memberships(&is_member)).await;
        }
        let application = ready.application.id.0;
        if !self.registered.swap(true, Ordering::Relaxed)
            && let Err(failure) =
                registration::register(&self.api, application, self.chat.commands(), self.language)
                    .await
        {
            self.registered.store(false, Ordering::Relaxed);
            tracing::error!(%failure, "could not register the slash commands");
        }
        tracing::info!(
            "to add it to your own account, open {}",
            registration::account_link(application)
        );
        let invite = registration::invite_link(application);
        tracing::info!("ready as {}; to add it to a server, open {invite}", ready.user.username);
    }

    async fn messages_deleted(self: Arc<Self>, deleted: DeletedMessages) {
        let ids: Vec<_> = deleted.id.iter().chain(&deleted.ids).map(|id| MessageId(id.0)).collect();
        let channel = ChannelId(deleted.channel_id.0);
        self.chat.notify(Notification::MessagesDeleted(channel, &ids)).await;
    }

    /// The change may have unlocked the channel or restored a permission, so posts are retried.
    #[expect(clippy::unused_async, reason = "every handler is async")]
    async fn channel_changed(self: Arc<Self>, channel: Object) {
        self.private_threads.forget(ChannelId(channel.id.0));
        self.chat.redeliver(ChannelId(channel.id.0));
    }

    async fn channel_deleted(self: Arc<Self>, channel: Object) {
        self.chat.notify(Notification::ChannelDeleted(ChannelId(channel.id.0))).await;
    }

    async fn guild_created(self: Arc<Self>, guild: Object) {
        self.chat.notify(Notification::AddedTo(ServerId(guild.id.0))).await;
    }

    async fn guild_deleted(self: Arc<Self>, guild: DeletedGuild) {
        if !guild.unavailable {
            let server = ServerId(guild.id.0);
            tracing::info!(%server, "removed from a server");
            self.chat.notify(Notification::RemovedFrom(server)).await;
        }
    }

    async fn interaction(self: Arc<Self>, interaction: Interaction) {
        if !self.handled.insert(interaction.id.0) {
            return;
        }
        let received_at = Instant::now();
        let Some(mut request) = incoming::interaction(&interaction) else {
            return self
                .note_unreadable(format_args!("an interaction of type {}", interaction.kind));
        };
        let channel = request.place.channel;
        if !request.place.token_only
            && interaction.channel.as_ref().is_some_and(|it| it.kind == incoming::PRIVATE_THREAD)
        {
            request.place.token_only = !self.private_threads.has_bot(&self.api, channel).await;
        }
        let language = self.chat.language_of(&request);
        let responder =
            Responder { api: &self.api, interaction: &interaction, request, language, received_at };
        if let Err(failure) = responder.run(&self.chat).await {
            tracing::warn!(%channel, %failure, "could not answer an interaction");
        }
    }

    async fn message(self: Arc<Self>, message: Message) {
        let bot = *self.api.bot.wait().await;
        if message.author.id.0 == bot {
            return self.delete_thread_notice(&message).await;
        }
        if !self.handled.insert(message.id.0) {
            return;
        }
        let answer = self.chat.handle(&incoming::text(&message, bot)).await;
        if let Response::Tell(reply) = &answer.response
            && let Err(failure) = self.reply(&message, reply).await
        {
            tracing::warn!(channel = %message.channel_id.0, %failure, "could not reply");
        }
    }

    /// Discord posts a notice when a thread starts from any message but the newest. The bot's
    /// message already links to its thread, so the notice is only clutter.
    async fn delete_thread_notice(&self, own: &Message) {
        let thread = own.reference.as_ref().and_then(|it| it.channel_id);
        if own.kind == THREAD_CREATED
            && thread.is_some_and(|id| self.api.message_threads.contains(id.0))
            && let Err(failure) =
                self.api.delete(ChannelId(own.channel_id.0), MessageId(own.id.0)).await
        {
            tracing::debug!(%failure, "could not delete the notice of a new thread");
        }
    }

    async fn reply(&self, to: &Message, reply: &chat::Message) -> Result<(), Failure> {
        let send = async |reply_to| {
            let channel = ChannelId(to.channel_id.0);
            let post = Post { channel, reply_to, nonce: to.id.0.to_string() };
            self.api.send_with_retries(front::post_request(&post, reply)).await
        };
        match send(Some(MessageId(to.id.0))).await {
            // A reply needs the Read Message History permission, and a plain post does not.
            Err(failure @ (Failure::Forbidden | Failure::Refused(_))) => {
                tracing::debug!(%failure, "could not reply, so posting instead");
                send(None).await
            }
            result => result,
        }
    }
}
