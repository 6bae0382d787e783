//! `/tournament create`.

use std::sync::Arc;

use crate::{
    chat::{
        Chat, Message, Permission, Place, Request,
        refusal::{Error, Refusal, TournamentRefusal},
        starting::check_playable,
        threads::TO_OPEN_A_THREAD,
    },
    clock::Timestamp,
    ids::TournamentId,
    rules::Position,
    store::{Posting, SavedTournament, Slot},
    tournament::{Plan, Tournament, Venue},
    wording::say,
};

pub(in crate::chat) const LONGEST_NAME: usize = 60;
const MOST_IN_A_SERVER: usize = 25;
/// For someone who has neither the organiser role nor Manage Server.
const MOST_FOR_ANYONE: usize = 3;

pub(in crate::chat) struct NewTournament {
    pub plan: Plan,
    pub starts_at: Option<Timestamp>,
    pub is_held: bool,
}

impl Chat {
    pub(in crate::chat) async fn create_event(
        self: &Arc<Self>,
        request: &Request,
        NewTournament { plan, starts_at, is_held }: NewTournament,
    ) -> Result<Message, Error> {
        let place = &request.place;
        let me = request.from.account;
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
            return Err(TournamentRefusal::TooManyEvents(MOST_IN_A_SERVER).into());
        } else if mine >= MOST_FOR_ANYONE && !self.trusts(request) {
            return Err(TournamentRefusal::TooManyOwnEvents(MOST_FOR_ANYONE).into());
        }
        let new = SavedTournament {
            id: TournamentId::default(),
            server,
            channel: place.channel,
            event: Tournament::new(plan, starts_at, is_held, &self.act_of(request)),
            postings: [(Slot::Card, Posting { is_owed: true, ..Posting::default() })].into(),
        };
        let saved = self.store.create_event(new).await?;
        let id = saved.id;
        self.desks.add(saved).lock().await.mailroom.trust();
        drop(alone);

        let visit = self.visit(request, id).await?;
        let mut panel = visit.view().panel();
        panel.text = format!("{}\n{}", say!(request.language, "event-created"), panel.text);
        Ok(panel)
    }
}

fn check_threads(place: &Place) -> Result<(), TournamentRefusal> {
    if place.thread_home != Some(place.channel) {
        return Err(TournamentRefusal::NoThreadsHere(Vec::new()));
    }
    let lacking: Vec<Permission> =
        TO_OPEN_A_THREAD.into_iter().filter(|it| place.missing.contains(it)).collect();
    if lacking.is_empty() { Ok(()) } else { Err(TournamentRefusal::NoThreadsHere(lacking)) }
}
