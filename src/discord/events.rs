//! What is done about each of Discord's events. They come in no promised order, and may come twice.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use serenity::{
    all::{self as discord, GuildId, Interaction, Message, MessageType, Ready},
    http::LightMethod,
};

use super::{api::Api, front, incoming, interaction::Exchange, recent::Recent, registration};
use crate::{
    chat::{self, Chat, Failure, Front, Post, Response},
    ids::{ChannelId, MessageId, ServerId},
    wording::Language,
};

pub(super) struct Events {
    pub chat: Arc<Chat>,
    pub api: Arc<Api>,
    /// Discord may send an event twice, and `/dam undo` must not happen twice.
    recent: Recent,
    registered: AtomicBool,
    /// Of the descriptions of commands.
    language: Language,
}

impl Events {
    pub(super) fn new(chat: Arc<Chat>, api: Arc<Api>, language: Language) -> Self {
        Self { chat, api, recent: Recent::default(), registered: AtomicBool::new(false), language }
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
            let (route, body) = front::post_request(&post, reply);
            self.api.insist(LightMethod::Post, route, body).await
        };
        match send(Some(MessageId(to.id.get()))).await {
            // Replying takes Read Message History.
            Err(Failure::Forbidden | Failure::Refused(_)) => send(None).await,
            result => result,
        }
    }

    pub(super) async fn ready(&self, ready: Ready) {
        // This comes again after every new session, with the same id.
        self.api.bot.set(ready.user.id).ok();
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

    pub(super) async fn messages_deleted(
        &self,
        channel: discord::ChannelId,
        ids: Vec<discord::MessageId>,
    ) {
        let ids: Vec<_> = ids.into_iter().map(|id| MessageId(id.get())).collect();
        self.chat.messages_deleted(ChannelId(channel.get()), &ids).await;
    }

    /// It may have been unlocked, or have given a permission back.
    pub(super) async fn channel_changed(&self, channel: discord::ChannelId) {
        self.chat.redeliver(ChannelId(channel.get())).await;
    }

    pub(super) async fn channel_deleted(&self, channel: discord::ChannelId) {
        self.chat.channel_deleted(ChannelId(channel.get())).await;
    }

    pub(super) async fn removed_from(&self, server: GuildId) {
        tracing::info!(%server, "removed from a server");
        self.chat.removed_from(ServerId(server.get())).await;
    }

    pub(super) async fn interaction(&self, interaction: Interaction) {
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

    pub(super) async fn message(&self, message: Message) {
        let bot = *self.api.bot.wait().await;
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
