//! Opening a thread for a game.

use super::{Chat, Failure, Permission, Request, Thread, names, refusal::Refusal};
use crate::{
    ids::{ChannelId, MessageId},
    rules::Side,
    store::Player,
    wording::say,
};

const TO_OPEN_A_THREAD: [Permission; 2] = [Permission::CreateThreads, Permission::SendInThreads];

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
            Thread { home, from, title, guests: seats.iter().filter_map(Player::account).collect() }
        };
        let opened = match self.front.open_thread(&thread(false)).await {
            Err(Failure::Filtered) => self.front.open_thread(&thread(true)).await,
            opened => opened,
        };
        opened.map_err(|failure| {
            tracing::warn!(channel = %home, %failure, "could not open a thread");
            match failure {
                Failure::Passing { .. } => Refusal::NoThreadJustNow,
                Failure::Forbidden => Refusal::Busy(TO_OPEN_A_THREAD.into()),
                _ => Refusal::Busy(Vec::new()),
            }
        })
    }
}
