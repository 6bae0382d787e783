//! An event's desk, locked for one person's request.

use std::sync::Arc;

use tokio::sync::OwnedMutexGuard;

use super::{LiveTournament, TournamentHandle, words::TournamentView};
use crate::{
    chat::{
        Chat, Request, names,
        refusal::{Error, TournamentRefusal},
    },
    ids::TournamentId,
    store::SavedTournament,
    tournament::{Act, Actor, EntrantId, Objection, Tournament},
};

pub(super) struct LockedTournament<'a> {
    pub chat: &'a Arc<Chat>,
    pub request: &'a Request,
    pub handle: TournamentHandle,
    pub desk: OwnedMutexGuard<LiveTournament>,
}

impl Chat {
    pub(super) async fn visit<'a>(
        self: &'a Arc<Self>,
        request: &'a Request,
        id: TournamentId,
    ) -> Result<LockedTournament<'a>, Error> {
        let handle = self.desk(id).await?.ok_or(TournamentRefusal::NoSuchEvent)?;
        let mut desk = Arc::clone(&handle).lock_owned().await;
        if request.place.server != Some(desk.saved.server) {
            return Err(TournamentRefusal::NoSuchEvent.into());
        }
        // A prod is the moment to try again whatever could not be sent.
        desk.mailroom.wake();
        self.dispatch(&handle, &mut desk);
        Ok(LockedTournament { chat: self, request, handle, desk })
    }

    /// Whether the server lets this person manage every event.
    pub(super) fn trusts(&self, request: &Request) -> bool {
        let role = self.organiser_role(request.place.server);
        request.may_manage || role.is_some_and(|it| request.roles.contains(&it))
    }

    pub(super) fn act_of(&self, request: &Request) -> Act {
        let by = Actor { account: request.from.account, name: names::tidy(&request.from.name) };
        Act { at: self.clock.now(), by: Some(by), reason: None }
    }
}

impl LockedTournament<'_> {
    pub(super) fn event(&self) -> &Tournament {
        &self.desk.saved.event
    }

    pub(super) fn view(&self) -> TournamentView<'_> {
        TournamentView::new(&self.desk.saved, self.request.language)
    }

    pub(super) fn me(&self) -> Option<EntrantId> {
        self.event().entrant_of(self.request.from.account)
    }

    /// A server can show the commands to anyone, so this is checked here and not by Discord.
    pub(super) fn is_organiser(&self) -> bool {
        self.chat.trusts(self.request)
            || self.event().creator().is_some_and(|it| it.account == self.request.from.account)
    }

    pub(super) fn check_organiser(&self) -> Result<(), TournamentRefusal> {
        if self.is_organiser() { Ok(()) } else { Err(TournamentRefusal::NotAnOrganiser) }
    }

    pub(super) fn act(&self) -> Act {
        self.chat.act_of(self.request)
    }

    /// The event as it would be after a change.
    pub(super) async fn try_out<T: Send + 'static>(
        &self,
        change: impl FnOnce(&mut Tournament, &Act) -> Result<T, Objection> + Send + 'static,
    ) -> Result<(SavedTournament, T), Error> {
        let act = self.act();
        let (next, value) =
            self.chat.work_out(&self.desk, move |event| change(event, &act)).await?;
        Ok((next, value?))
    }

    /// Changes nothing if `change` objects.
    pub(super) async fn change<T: Send + 'static>(
        &mut self,
        change: impl FnOnce(&mut Tournament, &Act) -> Result<T, Objection> + Send + 'static,
    ) -> Result<T, Error> {
        let (next, value) = self.try_out(change).await?;
        self.commit(next).await?;
        Ok(value)
    }

    /// As [`LockedTournament::change`], for an organiser alone.
    pub(super) async fn manage<T: Send + 'static>(
        &mut self,
        change: impl FnOnce(&mut Tournament, &Act) -> Result<T, Objection> + Send + 'static,
    ) -> Result<T, Error> {
        self.check_organiser()?;
        self.change(change).await
    }

    /// Saves what [`LockedTournament::try_out`] gave.
    pub(super) async fn commit(&mut self, mut next: SavedTournament) -> Result<(), Error> {
        let me = self.request.from.account;
        if let Some(id) = next.event.entrant_of(me) {
            next.event[id].nickname = Some(names::tidy(&self.request.from.name));
            next.event[id].handle = self.request.handle_of(me);
        }
        self.chat.commit_event(&self.handle, &mut self.desk, next).await?;
        self.chat.tend_games(&self.handle, &mut self.desk, Some(me)).await;
        Ok(())
    }
}
