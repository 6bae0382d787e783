//! Opens a game's thread, and archives one that never got its game.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;

use super::table::Games;
use crate::chat::outbox::open_thread;
use crate::chat::protocol::{
    Failure, Fault, Feature, Front, Notification, Permission, Refusal, Request, Result, Router,
    Thread, names, refuse, require,
};
use crate::chat::services::Services;
use crate::clock::Timestamp;
use crate::ids::{ChannelId, MessageId, OpeningId};
use crate::rules::Side;
use crate::session::{Archiving, Player, Subject, Update};
use crate::wording::say;

pub(crate) const TO_OPEN_A_THREAD: [Permission; 2] =
    [Permission::CreateThreads, Permission::SendInThreads];
/// An opening that has not ended after this long has failed.
const LONGEST_OPENING: Duration = Duration::from_secs(60);

pub(crate) struct Threads {
    games: Arc<Games>,
    front: Arc<dyn Front>,
    /// An opening from before this was cut short by a crash.
    started_at: Timestamp,
}

/// It is archived unless it is given to [`Threads::keep`].
pub(crate) struct NewThread {
    pub id: ChannelId,
    opening: OpeningId,
}

#[async_trait]
impl Feature for Threads {
    fn routes(self: Arc<Self>, _: &mut Router) {}

    async fn notify(self: Arc<Self>, notification: Notification<'_>) -> Result<(), Fault> {
        if let Notification::Tick(now) = notification {
            let Games { store, tasks, .. } = &*self.games;
            for home in store.take_openings(self.started_at.max(now - LONGEST_OPENING)).await? {
                tasks.spawn("archive an empty thread", Arc::clone(&self).archive_the_empty(home));
            }
        }
        Ok(())
    }
}

impl Threads {
    pub(crate) fn new(services: &Services, games: &Arc<Games>) -> Self {
        Self {
            games: Arc::clone(games),
            front: Arc::clone(&services.front),
            started_at: services.clock.now(),
        }
    }

    /// Opens a game's thread beside the request's channel, from a message if one is given. Where
    /// none can be made the refusal is [`Refusal::Busy`].
    pub(crate) async fn open(
        &self,
        request: &Request,
        from: Option<MessageId>,
        seats: &[Player; 2],
    ) -> Result<NewThread> {
        let Games { store, settings, clock, .. } = &*self.games;
        let place = &request.place;
        let home = place.thread_home.ok_or(Refusal::Busy(Vec::new()))?;
        // A forum's posts are threads too, but a forum takes no thread without a first message.
        require!(!place.is_thread || self.front.has_threads(home).await, Refusal::Busy(Vec::new()));
        let lacking = place.lacking(&TO_OPEN_A_THREAD);
        require!(lacking.is_empty(), Refusal::Busy(lacking));

        let language = settings.server_language(place.server);
        let [title, neutral_title] = [false, true].map(|nameless| {
            let [cream, red] = Side::BOTH.map(|side| match &seats[side as usize] {
                Player::Person(_) if nameless => names::side(language, side),
                _ => names::plain_seat(language, seats, side),
            });
            say!(language, "thread-title", cream, red)
        });
        let guests = seats
            .iter()
            .filter_map(Player::account)
            .filter(|&it| settings.wants_pings(it))
            .collect();
        let thread = Thread { home, from, title, neutral_title, guests, is_brief: false };
        let opening = store.begin_opening(home, clock.now()).await?;
        let failure = match open_thread(&*self.front, &thread).await {
            Ok(id) => return Ok(NewThread { id, opening }),
            Err(failure) => failure,
        };
        tracing::warn!(channel = %home, %failure, "could not open a thread");
        // After a transient failure the thread may exist all the same.
        require!(
            !matches!(failure, Failure::Transient { .. }),
            refuse!("refuse-no-thread-just-now")
        );
        store.end_opening(opening).await?;
        let lacking =
            if matches!(failure, Failure::Forbidden) { &TO_OPEN_A_THREAD[..] } else { &[] };
        Err(Refusal::Busy(lacking.into()).into())
    }

    /// For a thread whose game has begun.
    pub(crate) async fn keep(&self, thread: &NewThread) {
        let Games { store, tasks, .. } = &*self.games;
        tasks
            .attempt("keep a thread", async { Ok(store.end_opening(thread.opening).await?) })
            .await;
    }

    async fn archive_the_empty(self: Arc<Self>, home: ChannelId) -> Result<(), Fault> {
        let Games { store, outbox, clock, .. } = &*self.games;
        let empty = self.front.empty_threads(home).await.unwrap_or_else(|failure| {
            tracing::warn!(channel = %home, %failure, "an empty thread may stay for a week");
            Vec::new()
        });
        for thread in empty.into_iter().filter(|&it| self.games.peek(it).is_none()) {
            let subject = Subject::Thread(thread, Archiving::AtOnce);
            outbox.do_chore(store.outdate(subject, Update::EDIT, clock.now()).await?);
        }
        Ok(())
    }
}
