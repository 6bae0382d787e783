//! A tournament that is locked for one person's request.

use super::buttons::TournamentButton;
use super::registry::{LockedTournament, Tournaments};
use super::views::TournamentView;
use crate::chat::protocol::{Message, Refusal, Request, Result, names, refuse, require};
use crate::ids::TournamentId;
use crate::session::{SavedTournament, Slot, Subject};
use crate::tournament::{Act, Actor, EntrantId, Objection, Tournament};
use crate::wording::say;

pub(super) struct TournamentRequest<'a> {
    pub shared: &'a Tournaments,
    pub request: &'a Request,
    pub live: LockedTournament,
}

impl From<Objection> for Refusal {
    fn from(objection: Objection) -> Self {
        refuse!("refuse-in-event", objection)
    }
}

impl Tournaments {
    pub(super) async fn lock<'a>(
        &'a self,
        request: &'a Request,
        id: TournamentId,
    ) -> Result<TournamentRequest<'a>> {
        let live = match self.load(id).await? {
            Some(handle) => Some(handle.lock().await),
            None => None,
        };
        let live = live.filter(|it| request.place.server == Some(it.saved.server));
        let live = live.ok_or_else(|| refuse!("refuse-no-such-event"))?;
        // Someone is waiting, so this is the time to try again whatever could not be sent.
        self.outbox.retry(|subject, _| matches!(subject, Subject::Tournament(of, _) if of == id));
        Ok(TournamentRequest { shared: self, request, live })
    }

    /// The whole server sees its scheduled events, so only those whom it trusts get one.
    pub(super) fn may_schedule_for(&self, request: &Request) -> bool {
        request.bot_may_schedule && self.settings.trusts(request)
    }

    pub(super) fn act_of(&self, request: &Request) -> Act {
        let by = Actor { account: request.from.account, name: names::tidy(&request.from.name) };
        Act { at: self.clock.now(), by: Some(by), reason: None }
    }
}

impl TournamentRequest<'_> {
    pub(super) fn event(&self) -> &Tournament {
        &self.live.saved.event
    }

    pub(super) fn view(&self) -> TournamentView<'_> {
        TournamentView::new(&self.live.saved, self.request.language)
    }

    pub(super) fn me(&self) -> Option<EntrantId> {
        self.event().entrant_of(self.request.from.account)
    }

    /// Whether the server lets this person manage every tournament.
    pub(super) fn is_trusted(&self) -> bool {
        self.shared.settings.trusts(self.request)
    }

    /// A server can show the commands to anyone, so this is checked here and not by Discord.
    pub(super) fn is_organiser(&self) -> bool {
        self.is_trusted()
            || self.event().creator().is_some_and(|it| it.account == self.request.from.account)
    }

    pub(super) fn check_organiser(&self) -> Result<()> {
        require!(self.is_organiser(), refuse!("refuse-not-an-organiser"));
        Ok(())
    }

    pub(super) fn act(&self) -> Act {
        self.shared.act_of(self.request)
    }

    /// The tournament as it would be after a change.
    pub(super) async fn preview<T: Send + 'static>(
        &self,
        change: impl FnOnce(&mut Tournament, &Act) -> Result<T, Objection> + Send + 'static,
    ) -> Result<(SavedTournament, T)> {
        let act = self.act();
        let (next, value) = self.live.preview(move |event| change(event, &act)).await?;
        Ok((next, value?))
    }

    /// Changes nothing if `change` objects.
    pub(super) async fn change<T: Send + 'static>(
        &mut self,
        change: impl FnOnce(&mut Tournament, &Act) -> Result<T, Objection> + Send + 'static,
    ) -> Result<T> {
        let (next, value) = self.preview(change).await?;
        self.commit(next).await?;
        Ok(value)
    }

    /// As [`TournamentRequest::change`], for an organiser alone.
    pub(super) async fn manage<T: Send + 'static>(
        &mut self,
        change: impl FnOnce(&mut Tournament, &Act) -> Result<T, Objection> + Send + 'static,
    ) -> Result<T> {
        self.check_organiser()?;
        self.change(change).await
    }

    /// Saves what [`TournamentRequest::preview`] gave, with the sender's names as they now are.
    pub(super) async fn commit(&mut self, mut next: SavedTournament) -> Result<()> {
        let me = self.request.from.account;
        if let Some(id) = next.event.entrant_of(me) {
            next.event[id].nickname = Some(names::tidy(&self.request.from.name));
            next.event[id].handle.clone_from(&self.request.from.handle);
        }
        if self.shared.may_schedule_for(self.request) && !next.event.has_started() {
            next.postings.entry(Slot::Scheduled).or_default();
        }
        self.live.commit(next).await?;
        self.live.sync_games(Some(me)).await;
        Ok(())
    }

    /// Asks before something that cannot be undone.
    pub(super) fn confirm(&self, text: String, yes: TournamentButton) -> Message {
        let language = self.request.language;
        let yes = self.view().button(yes, say!(language, "button-confirm")).danger();
        let no = self.view().button(TournamentButton::Keep, say!(language, "button-back"));
        Message::with_row(text, [yes, no])
    }
}
