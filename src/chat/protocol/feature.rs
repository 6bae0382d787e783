//! What the application needs from each feature.

use std::sync::Arc;

use async_trait::async_trait;
use serde_json::Value;
use strum::IntoStaticStr;

use super::error::{Fault, Result};
use super::router::Router;
use crate::clock::Timestamp;
use crate::ids::{ChannelId, MessageId, ServerId, UserId};
use crate::session::PendingMessage;

/// Named parts of the copy of their data that `/dam privacy` gives a person.
pub(crate) type PersonalData = Vec<(&'static str, Value)>;

#[async_trait]
pub(crate) trait Feature: Send + Sync {
    /// Adds its commands and buttons.
    fn routes(self: Arc<Self>, router: &mut Router);

    async fn notify(self: Arc<Self>, _: Notification<'_>) -> Result<(), Fault> {
        Ok(())
    }

    /// The copy comes in numbered files, from 0, and a long list belongs only in the first.
    async fn personal_data(&self, _: UserId, _: u16) -> Result<PersonalData, Fault> {
        Ok(Vec::new())
    }
}

/// Something that any feature may have to act on. All of them are told, in their order.
#[derive(Clone, Copy, IntoStaticStr)]
pub(crate) enum Notification<'a> {
    /// The database is open. The last run left these messages pending.
    Opened(&'a [PendingMessage]),
    /// The front has connected, for the first time or again.
    Connected,
    /// Once a second.
    Tick(Timestamp),
    /// A tick at which players are known to be heard, so that someone may lose on time.
    Deadlines(Timestamp),
    /// Players could not be heard between these times, and must not be charged for it.
    Downtime(Timestamp, Timestamp),
    MessagesDeleted(ChannelId, &'a [MessageId]),
    ChannelDeleted(ChannelId),
    /// All that is on in this server has to close. Its records and settings stay for a time.
    RemovedFrom(ServerId),
    AddedTo(ServerId),
    /// The front has learned which of some servers the bot is in. Of any other it says `None`.
    Memberships(&'a (dyn Fn(ServerId) -> Option<bool> + Sync)),
    /// A front that keeps no messages needs this channel's buttons again.
    Reshow(ChannelId),
    /// A person's data is about to be erased, so whatever they have on has to end.
    Erasing(UserId),
}
