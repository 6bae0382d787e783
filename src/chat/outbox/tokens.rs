//! The latest interaction token of each message that was shown by one, which can edit it again.

use std::time::Duration;

use dashmap::DashMap;

use crate::clock::Timestamp;
use crate::ids::{InteractionToken, MessageId};
use crate::store::{Store, StoreError};

/// A minute less than Discord allows.
pub(crate) const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);

/// A token, and when it was issued.
pub(crate) type DatedToken = (InteractionToken, Timestamp);

pub(super) struct Tokens {
    /// Says of each whether it is stored too.
    all: DashMap<MessageId, (DatedToken, bool)>,
    store: Store,
}

impl Tokens {
    pub(super) async fn load(store: Store) -> Result<Self, StoreError> {
        let stored = store.tokens().await?.into_iter();
        Ok(Self {
            all: stored.map(|(message, token, at)| (message, ((token, at), true))).collect(),
            store,
        })
    }

    /// `None` once it has run out.
    pub(super) fn of(&self, message: Option<MessageId>, now: Timestamp) -> Option<DatedToken> {
        let token = self.all.get(&message?)?.0.clone();
        (now - token.1 < TOKEN_LIFE).then_some(token)
    }

    /// Notes how a message was last shown. A token that is its only route has to survive a restart.
    pub(super) async fn note(
        &self,
        message: MessageId,
        token: Option<DatedToken>,
        is_only_route: bool,
    ) -> Result<(), StoreError> {
        let Some(token) = token else {
            self.all.remove(&message);
            return Ok(());
        };
        if is_only_route && self.all.get(&message).is_none_or(|it| it.0 != token || !it.1) {
            self.store.save_token(message, token.0.clone(), token.1).await?;
        }
        self.all.insert(message, (token, is_only_route));
        Ok(())
    }

    pub(super) async fn drop_the_dead(&self, now: Timestamp) -> Result<(), StoreError> {
        let mut is_any_stored = false;
        self.all.retain(|_, &mut ((_, issued), is_stored)| {
            let is_dead = now - issued >= TOKEN_LIFE;
            is_any_stored |= is_dead && is_stored;
            !is_dead
        });
        if is_any_stored {
            self.store.drop_tokens(now - TOKEN_LIFE).await?;
        }
        Ok(())
    }
}
