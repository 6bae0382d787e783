//! Takes events from serenity and has them handled where they outlive its session.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use async_trait::async_trait;
use serenity::all::{
    ChannelId, Context, EventHandler, Guild, GuildChannel, GuildId, Interaction, Message,
    MessageId, PartialGuildChannel, Ready, ResumedEvent, UnavailableGuild,
};
use tokio::runtime::Handle;
use tokio_util::task::TaskTracker;

use super::events::Events;

#[derive(Clone)]
pub(super) struct Listener {
    events: Arc<Events>,
    runtime: Handle,
    handling: TaskTracker,
    sessions: Arc<AtomicU64>,
}

impl Listener {
    pub(super) fn new(events: Events) -> Self {
        let runtime = Handle::current();
        let handling = TaskTracker::new();
        Self { events: events.into(), runtime, handling, sessions: Arc::default() }
    }

    /// How many times a shard has been given a new session.
    pub(super) fn sessions(&self) -> u64 {
        self.sessions.load(Ordering::Relaxed)
    }

    /// Waits until every event that has come in has been handled.
    pub(super) async fn settled(&self) {
        self.handling.close();
        self.handling.wait().await;
    }

    fn pass<F>(&self, from: &Context, handle: impl FnOnce(Arc<Events>) -> F)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        self.events.api.liveness.note_event(from.shard_id);
        self.handling.spawn_on(handle(Arc::clone(&self.events)), &self.runtime);
    }
}

#[async_trait]
impl EventHandler for Listener {
    async fn ready(&self, from: Context, ready: Ready) {
        self.sessions.fetch_add(1, Ordering::Relaxed);
        self.pass(&from, async |it| it.ready(ready).await);
    }

    async fn resume(&self, from: Context, _: ResumedEvent) {
        self.pass(&from, async |it| it.chat.resume().await);
    }

    async fn interaction_create(&self, from: Context, interaction: Interaction) {
        self.pass(&from, async |it| it.interaction(interaction).await);
    }

    async fn message(&self, from: Context, message: Message) {
        self.pass(&from, async |it| it.message(message).await);
    }

    async fn message_delete(
        &self,
        from: Context,
        channel: ChannelId,
        id: MessageId,
        server: Option<GuildId>,
    ) {
        self.message_delete_bulk(from, channel, vec![id], server).await;
    }

    async fn message_delete_bulk(
        &self,
        from: Context,
        channel: ChannelId,
        ids: Vec<MessageId>,
        _: Option<GuildId>,
    ) {
        self.pass(&from, async move |it| it.messages_deleted(channel, ids).await);
    }

    async fn thread_update(&self, from: Context, _: Option<GuildChannel>, thread: GuildChannel) {
        self.pass(&from, async move |it| it.channel_changed(thread.id).await);
    }

    async fn channel_update(&self, from: Context, _: Option<GuildChannel>, channel: GuildChannel) {
        self.pass(&from, async move |it| it.channel_changed(channel.id).await);
    }

    async fn thread_delete(
        &self,
        from: Context,
        thread: PartialGuildChannel,
        _: Option<GuildChannel>,
    ) {
        self.pass(&from, async move |it| it.channel_deleted(thread.id).await);
    }

    async fn channel_delete(&self, from: Context, channel: GuildChannel, _: Option<Vec<Message>>) {
        self.pass(&from, async move |it| it.channel_deleted(channel.id).await);
    }

    async fn guild_delete(&self, from: Context, server: UnavailableGuild, _: Option<Guild>) {
        // With `unavailable`, it is only an outage.
        if !server.unavailable {
            self.pass(&from, async move |it| it.removed_from(server.id).await);
        }
    }
}
