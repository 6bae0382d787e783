//! Opening a thread for a game.

use super::{Chat, Failure, Permission, Request, Thread, names, refusal::Refusal};
use crate::{
    ids::{ChannelId, MessageId},
    rules::Side,
    store::Player,
    wording::say,
};

pub(super) const TO_OPEN_A_THREAD: [Permission; 2] =
    [Permission::CreateThreads, Permission::SendInThreads];

impl Chat {
    /// Opens it beside the request's channel, from a message if one is given. Where none can be
    /// made the refusal is [`Refusal::Busy`].
    pub(super) async fn open_thread(
        &self,
        request: &Request,
        from: Option<MessageId>,
        seats: &[Player; 2],
    ) -> Result<ChannelId, Refusal> {
        let place = &request.place;
        let home = place.thread_home.ok_or(Refusal::Busy(Vec::new()))?;
        let lacking: Vec<_> =
            TO_OPEN_A_THREAD.into_iter().filter(|it| place.missing.contains(it)).collect();
        if !lacking.is_empty() {
            return Err(Refusal::Busy(lacking));
        }
        let language = self.server_language(place.server);
        let thread = |nameless: bool| {
            let [cream, red] = Side::BOTH.map(|side| match &seats[side as usize] {
                Player::Animal(animal) => names::animal(language, *animal),
                Player::Person(person) if !nameless => person.name.clone(),
                _ => names::side(language, side),
            });
            let title = say!(language, "thread-title", cream = cream, red = red);
            let guests = seats.iter().filter_map(Player::account).collect();
            Thread { home, from, title, guests, is_brief: false }
        };
        self.try_thread(&thread).await.map_err(|failure| {
            tracing::warn!(channel = %home, %failure, "could not open a thread");
            match failure {
                Failure::Transient { .. } => Refusal::NoThreadJustNow,
                Failure::Forbidden => Refusal::Busy(TO_OPEN_A_THREAD.into()),
                _ => Refusal::Busy(Vec::new()),
            }
        })
    }

    /// For a thread that nobody is waiting on an answer for. It must start from a message, or
    /// trying again could make two.
    pub(super) async fn insist_on_thread(
        &self,
        thread: impl Fn(bool) -> Thread,
    ) -> Result<ChannelId, Failure> {
        let mut retries = 0;
        loop {
            match self.try_thread(&thread).await {
                Err(Failure::Transient { wait, .. }) if self.pause(retries, wait).await => {
                    retries += 1;
                }
                result => return result,
            }
        }
    }

    /// `thread` is told whether to leave people's names out.
    async fn try_thread(&self, thread: &impl Fn(bool) -> Thread) -> Result<ChannelId, Failure> {
        match self.front.open_thread(&thread(false)).await {
            Err(Failure::Filtered) => self.front.open_thread(&thread(true)).await,
            opened => opened,
        }
    }
}
