//! `/tournament create`.

use std::sync::Arc;

use crate::{
    chat::{
        Chat, Message, Permission, Place, Request,
        refusal::{EventRefusal, Refusal, Setback},
        starting::check_playable,
        threads::TO_OPEN_A_THREAD,
    },
    clock::Timestamp,
    ids::EventId,
    rules::Position,
    store::{Posting, SavedEvent, Slot},
    tournament::{Event, Plan, Venue},
    wording::say,
};

pub(in crate::chat) const LONGEST_NAME: usize = 60;
const MOST_IN_A_SERVER: usize = 25;
/// For someone who has neither the organiser role nor Manage Server.
const MOST_FOR_ANYONE: usize = 3;

pub(in crate::chat) struct NewEvent {
    pub plan: Plan,
    pub starts_at: Option<Timestamp>,
    pub is_held: bool,
}

impl Chat {
    pub(in crate::chat) async fn create_event(
        self: &Arc<Self>,
        request: &Request,
        NewEvent { plan, starts_at, is_held }: NewEvent,
    ) -> Result<Message, Setback> {
        let (place, me) = (&request.place, request.from.account);
        let server = place.server.ok_or(Refusal::OnlyInServers)?;
        check_playable(&Position::start(plan.rules), place)?;
        if plan.venue == Venue::Online {
            check_threads(place)?;
        }

        let alone = self.desks.adding.lock().await;
        let mut open = self.store.events_in(server).await?;
        open.retain(|it| it.is_open);
        let mine = open.iter().filter(|it| it.creator == Some(me)).count();
        if open.len() >= MOST_IN_A_SERVER {
            return Err(EventRefusal::TooManyEvents(MOST_IN_A_SERVER).into());
        } else if mine >= MOST_FOR_ANYONE && !self.trusts(request) {
            return Err(EventRefusal::TooManyOwnEvents(MOST_FOR_ANYONE).into());
        }
        let new = SavedEvent {
            id: EventId::default(),
            server,
            channel: place.channel,
            event: Event::new(plan, starts_at, is_held, &self.act_of(request)),
            postings: [(Slot::Card, Posting { is_owed: true, ..Posting::default() })].into(),
        };
        let saved = self.store.create_event(new).await?;
        let id = saved.id;
        self.desks.add(saved).lock().await.mailroom.trust();
        drop(alone);

        let visit = self.visit(request, id).await?;
        let mut panel = visit.voice().panel();
        panel.text = format!("{}\n{}", say!(request.language, "event-created"), panel.text);
        Ok(panel)
    }
}

fn check_threads(place: &Place) -> Result<(), EventRefusal> {
    if place.thread_home != Some(place.channel) {
        return Err(EventRefusal::NoThreadsHere(Vec::new()));
    }
    let lacking: Vec<Permission> =
        TO_OPEN_A_THREAD.into_iter().filter(|it| place.missing.contains(it)).collect();
    if lacking.is_empty() { Ok(()) } else { Err(EventRefusal::NoThreadsHere(lacking)) }
}
