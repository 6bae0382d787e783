//! serenity calls these, each event in a task of its own and in no promised order.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use async_trait::async_trait;
use serenity::{
    all::{
        Context, EventHandler, GuildChannel, Interaction, Message, MessageType,
        PartialGuildChannel, Ready, ResumedEvent, UserId,
    },
    http::LightMethod,
};
use tokio::sync::SetOnce;

use super::{api::Api, front, incoming, interaction::Exchange, recent::Recent, registration};
use crate::{
    chat::{self, Chat, Failure, Front, Post, Response},
    ids::{ChannelId, MessageId},
    wording::Language,
};

pub(super) struct Events {
    chat: Arc<Chat>,
    api: Arc<Api>,
    /// Discord may send an event twice, and `/dam undo` must not happen twice.
    recent: Recent,
    bot: SetOnce<UserId>,
    registered: AtomicBool,
    /// Of the descriptions of commands.
    language: Language,
}

impl Events {
    pub(super) fn new(chat: Arc<Chat>, api: Arc<Api>, language: Language) -> Self {
        Self {
            chat,
            api,
            recent: Recent::default(),
            bot: SetOnce::new(),
            registered: AtomicBool::new(false),
            language,
        }
    }

    /// Discord announces a thread that starts from any but the newest message. The challenge
    /// already leads to it, so that would be a third message for one game.
    async fn tidy_thread_notice(&self, own: &Message) {
        let thread = own.message_reference.as_ref().map(|it| it.channel_id.get());
        if own.kind == MessageType::ThreadCreated
            && thread.is_some_and(|it| self.api.card_threads.contains(it))
            && let Err(failure) =
                self.api.delete(ChannelId(own.channel_id.get()), MessageId(own.id.get())).await
        {
            tracing::debug!(%failure, "a notice of a new thread stays");
        }
    }

    async fn reply(&self, to: &Message, reply: &chat::Message) -> Result<(), Failure> {
        let send = async |reply_to| {
            let post = Post {
                channel: ChannelId(to.channel_id.get()),
                reply_to,
                nonce: to.id.to_string(),
            };
            let (route, body) = front::post_request(&post, reply).await?;
            self.api.insist(LightMethod::Post, route, body).await
        };
        match send(Some(MessageId(to.id.get()))).await {
            // Replying takes Read Message History.
            Err(Failure::Forbidden | Failure::Refused(_)) => send(None).await,
            result => result,
        }
    }
}

#[async_trait]
impl EventHandler for Events {
    async fn ready(&self, _: Context, ready: Ready) {
        // This comes again after every new session, with the same id.
        self.bot.set(ready.user.id).ok();
        self.chat.resume().await;
        let application = ready.application.id;
        if !self.registered.swap(true, Ordering::Relaxed)
            && let Err(failure) =
                registration::register(&self.api, application, self.language).await
        {
            self.registered.store(false, Ordering::Relaxed);
            tracing::error!(%failure, "could not register the slash commands");
        }
        let invite = registration::invite_link(application);
        tracing::info!("ready as {}; to add it to a server, open {invite}", ready.user.name);
    }

    async fn resume(&self, _: Context, _: ResumedEvent) {
        self.chat.resume().await;
    }

    async fn thread_delete(
        &self,
        _: Context,
        thread: PartialGuildChannel,
        _: Option<GuildChannel>,
    ) {
        self.chat.channel_deleted(ChannelId(thread.id.get())).await;
    }

    async fn channel_delete(&self, _: Context, channel: GuildChannel, _: Option<Vec<Message>>) {
        self.chat.channel_deleted(ChannelId(channel.id.get())).await;
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        self.api.pulse.note_event();
        let request = match &interaction {
            _ if !self.recent.insert(interaction.id().get()) => return,
            Interaction::Command(command) => incoming::command(command),
            Interaction::Autocomplete(command) => incoming::suggestion(command),
            Interaction::Component(tap) => incoming::tap(tap),
            Interaction::Modal(form) => incoming::form(form),
            _ => return,
        };
        let exchange = Exchange {
            api: &self.api,
            application_id: interaction.application_id(),
            interaction_id: interaction.id(),
            token: interaction.token(),
            request,
        };
        if let Err(failure) = exchange.run(&self.chat).await {
            tracing::warn!(channel = %exchange.request.place.channel, %failure, "could not answer an interaction");
        }
    }

    async fn message(&self, _: Context, message: Message) {
        self.api.pulse.note_event();
        let bot = *self.bot.wait().await;
        if message.author.id == bot {
            return self.tidy_thread_notice(&message).await;
        }
        if !self.recent.insert(message.id.get()) {
            return;
        }
        let answer = self.chat.handle(&incoming::text(&message, bot)).await;
        if let Response::Tell(reply) = &answer.response
            && let Err(failure) = self.reply(&message, reply).await
        {
            tracing::warn!(channel = %message.channel_id, %failure, "could not reply");
        }
    }
}
