//! What events keep about a person: a copy of it, and erasing it.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{games::Ended, words::TournamentView};
use crate::{
    chat::{Chat, names},
    ids::UserId,
    store::StoreError,
    tournament::Tournament,
    wording::Language,
};

impl Chat {
    /// Withdraws a person from every event, and takes their name out of each.
    pub(in crate::chat) async fn erase_from_events(
        self: &Arc<Self>,
        me: UserId,
    ) -> Result<(), StoreError> {
        for id in self.store.events_of(me).await? {
            let Some(handle) = self.desk(id).await? else { continue };
            let mut desk = handle.lock().await;
            let now = self.clock.now();
            let mut ended = Ended::default();
            if let Some(entrant) = desk.saved.event.entrant_of(me) {
                ended = self.resign_for(&desk.saved, entrant, true).await?;
            }
            desk.questions.remove(&me);
            let forget = move |event: &mut Tournament| {
                event.forget(me, now);
                ended.take_into(event);
            };
            self.change_event(&handle, &mut desk, forget).await?;
        }
        Ok(())
    }

    /// What events keep about a person, for their copy of their data.
    pub(in crate::chat) async fn events_data(&self, me: UserId) -> Result<Vec<Value>, StoreError> {
        let mut data = Vec::new();
        for id in self.store.events_of(me).await? {
            let Some(saved) = self.store.event(id).await? else { continue };
            let event = &saved.event;
            let view = TournamentView::new(&saved, Language::English);
            let entrant = event.entrant_of(me);
            let matches = event
                .live_matches()
                .filter(|(_, it)| entrant.is_some_and(|me| it.players.contains(&me)));
            let acts =
                event.log.iter().filter(|it| it.act.by.as_ref().is_some_and(|by| by.account == me));
            data.push(json!({
                "name": event.plan.name,
                "server": saved.server.to_string(),
                "entry": entrant.map(|it| {
                    let it = &event[it];
                    json!({ "name": it.name, "nickname": it.nickname, "username": it.handle, "rating": it.rating, "status": it.status })
                }),
                "matches": matches.map(|(id, _)| names::unescape(&view.summary(id))).collect::<Value>(),
                "log": acts.map(|it| json!({ "at": it.act.at.seconds(), "entry": names::unescape(&view.happening(it)) })).collect::<Value>(),
            }));
        }
        Ok(data)
    }
}
