//! What tournaments keep about a person: a copy of it, and erasing it.

use serde_json::{Value, json};

use super::{fixtures::Ended, registry::Tournaments, views::TournamentView};
use crate::chat::protocol::{Fault, Result, names};
use crate::ids::UserId;
use crate::store::StoreError;
use crate::tournament::{Match, Seat, Tournament};
use crate::wording::Language;

impl Tournaments {
    /// Withdraws a person from every tournament, and takes their name out of each.
    pub(super) async fn erase(&self, me: UserId) -> Result<(), Fault> {
        let now = self.clock.now();
        for id in self.store.tournaments_of(me).await? {
            let Some(handle) = self.load(id).await? else { continue };
            let mut live = handle.lock().await;
            let ended = match live.saved.event.entrant_of(me) {
                Some(entrant) => live.resign_for(entrant, true).await?,
                None => Ended::default(),
            };
            live.questions.remove(&me);
            live.draws.clear();
            live.roster = None;
            let forget = move |event: &mut Tournament| {
                event.forget(me, now);
                ended.take_into(event);
            };
            live.change(forget).await?;
        }
        Ok(())
    }

    /// What events keep about a person, for their copy of their data.
    pub(super) async fn entries_of(&self, me: UserId) -> Result<Vec<Value>, StoreError> {
        let mut data = Vec::new();
        for id in self.store.tournaments_of(me).await? {
            let Some(saved) = self.store.tournament(id).await? else { continue };
            let event = &saved.event;
            let view = TournamentView::new(&saved, Language::default());
            let entrant = event.entrant_of(me);
            let is_theirs =
                |it: &Match| Seat::BOTH.into_iter().any(|seat| Some(it.person(seat)) == entrant);
            let matches = event.individual_matches().filter(|(_, it)| is_theirs(it));
            let matches: Value =
                matches.map(|(id, _)| names::unescape(&view.summary(id))).collect();
            let place = event
                .placings()
                .into_iter()
                .find(|it| Some(it.entrant) == entrant)
                .map(|it| it.rank);
            let entry = entrant.map(|id| &event[id]).map(|it| {
                json!({
                    "name": it.name, "nickname": it.nickname, "username": it.handle,
                    "rating": it.rating, "status": it.status, "club": it.club, "section": it.section,
                    "seed": it.seed, "paused": it.is_paused, "place": place,
                })
            });
            let acts =
                event.log.iter().filter(|it| it.act.by.as_ref().is_some_and(|by| by.account == me));
            let log = acts.map(|it| (it.act.at.seconds(), names::unescape(&view.log_line(it))));
            let log: Value = log.map(|(at, entry)| json!({ "at": at, "entry": entry })).collect();
            data.push(json!({
                "name": event.plan.name, "server": saved.server.to_string(), "entry": entry,
                "matches": matches, "log": log,
            }));
        }
        Ok(data)
    }
}
