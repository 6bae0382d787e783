//! A series of events: opening the next, the organiser's settings, and the season's table.

use super::buttons::{RunAgain, SeriesForm, TournamentButton};
use super::context::TournamentRequest;
use super::registry::{LockedTournament, Tournaments};
use crate::chat::protocol::params::in_range;
use crate::chat::protocol::{
    Action, Fault, Form, FormReply, Message, Request, Response, Result, RoleMenu, TextBox, refuse,
    require,
};
use crate::clock::Timestamp;
use crate::session::SavedTournament;
use crate::store::StoreError;
use crate::tournament::roster::fold;
use crate::tournament::{Act, Season, Tournament};
use crate::wording::say;

/// A year of weekly nights.
const MOST_NIGHTS: usize = 53;

impl Tournaments {
    /// Opens a copy of an event that is over, as the next of its series.
    pub(super) async fn run_again(
        &self,
        request: &Request,
        RunAgain::After(id): RunAgain,
    ) -> Result<Message> {
        let locked = self.lock(request, id).await?;
        locked.check_organiser()?;
        let plan = locked.event().plan.clone();
        let latest = self.store.latest_in_series(locked.live.saved.series()).await?;
        drop(locked);

        let mut live = self.lock(request, latest).await?.live;
        let saved = &live.saved;
        let is_over = !saved.event.is_open() && !saved.event.progress.series.has_next;
        require!(is_over, refuse!("refuse-open-already", number = latest));
        let act = self.act_of(request);
        let starts_at = saved.event.next_night(act.at).filter(|_| plan.repeat.is_some());
        let event = saved.event.follow_with(latest, plan, starts_at, &act);
        let answer = self.open_sign_up(request, event).await?;
        live.change(Tournament::hand_on).await?;
        Ok(answer)
    }

    pub(super) async fn ask_about_series(
        &self,
        request: &Request,
        form: SeriesForm,
    ) -> Result<Response> {
        let SeriesForm::Settings(id) = form;
        let locked = self.lock(request, id).await?;
        locked.check_organiser()?;
        let language = request.language;
        let series = &locked.event().progress.series;
        let text = TextBox {
            label: say!(language, "series-form-nights"),
            value: series.nights().to_string(),
            ..TextBox::default()
        };
        // Anyone can create an event, but not anyone may have a role pinged.
        let role = locked
            .is_trusted()
            .then(|| RoleMenu { label: say!(language, "series-form-role"), chosen: series.role });
        Ok(Response::Ask(Form {
            id: form.id(),
            title: say!(language, "button-series"),
            text: Some(text),
            role,
            ..Form::default()
        }))
    }

    pub(super) async fn change_series(
        &self,
        request: &Request,
        (SeriesForm::Settings(id), reply): (SeriesForm, FormReply),
    ) -> Result<String> {
        let mut locked = self.lock(request, id).await?;
        let old = locked.event().progress.series.clone();
        let range = old.night().max(2)..=MOST_NIGHTS;
        let nights = in_range("nights", fold(&reply.text).parse().ok(), &range)?;
        let role = if locked.is_trusted() { reply.role } else { old.role };
        // The role that everyone has is numbered as its server is.
        require!(
            role.is_none_or(|it| it.0 != locked.live.saved.server.0),
            refuse!("refuse-everyone")
        );
        let change = move |event: &mut Tournament, act: &Act| {
            if role != old.role {
                event.set_role(role, act)?;
            }
            if nights != old.nights() {
                event.set_season(nights, act)?;
            }
            Ok(())
        };
        locked.manage(change).await?;
        let role = role.map(|it| format!("<@&{it}>"));
        Ok(say!(
            request.language,
            "series-set",
            nights,
            pings = role.is_some(),
            role = role.unwrap_or_default()
        ))
    }

    /// The season that an event belongs to or, until one of its nights is over, the one before.
    pub(super) async fn season_of(&self, saved: &SavedTournament) -> Result<Season, StoreError> {
        let nights =
            self.store.nights(saved.series(), saved.event.progress.series.seasons_before).await?;
        Ok(Season::new(&nights))
    }
}

impl LockedTournament {
    /// Opens the next night's sign-up, if that is due.
    pub(super) async fn open_next_night(&mut self, now: Timestamp) -> Result<(), Fault> {
        let shared = &self.handle.owner;
        let saved = &self.saved;
        if saved.event.next_night_opens_at().is_none_or(|at| at > now) {
            return Ok(());
        }
        let adding = shared.adding.lock().await;
        // After a crash, it may be open already.
        if shared.store.latest_in_series(saved.series()).await? == saved.id {
            let act = Act { by: saved.event.creator().cloned(), ..Act::by_itself(now) };
            let plan = saved.event.plan.clone();
            let event = saved.event.follow_with(saved.id, plan, saved.event.next_night(now), &act);
            shared
                .create_and_show(SavedTournament::new(
                    saved.server,
                    saved.channel,
                    event,
                    saved.may_be_scheduled(),
                ))
                .await?;
        }
        drop(adding);
        self.change(Tournament::hand_on).await
    }
}

impl TournamentRequest<'_> {
    pub(super) async fn season(&self, page: usize) -> Result<Message> {
        let season = self.shared.season_of(&self.live.saved).await?;
        Ok(self.view().season(&season, Some(self.request.from.account), page))
    }

    pub(super) fn ask_to_skip(&self) -> Result<Message> {
        self.check_organiser()?;
        self.event().clone().skip_night(&self.act())?;
        let text = say!(self.request.language, "series-skip-ask", event = self.view().title());
        Ok(self.confirm(text, TournamentButton::Skip))
    }

    pub(super) async fn skip(&mut self) -> Result<String> {
        self.manage(Tournament::skip_night).await?;
        Ok(say!(self.request.language, "series-skipped"))
    }

    pub(super) fn ask_to_stop(&self) -> Result<Message> {
        self.check_organiser()?;
        self.event().clone().stop_repeating(&self.act())?;
        let text = say!(self.request.language, "series-stop-ask", event = self.view().title());
        Ok(self.confirm(text, TournamentButton::Stop))
    }

    pub(super) async fn stop(&mut self) -> Result<String> {
        self.manage(Tournament::stop_repeating).await?;
        Ok(say!(self.request.language, "series-stopped"))
    }
}
