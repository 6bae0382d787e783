//! `/tournament create` and `/tournament edit`.

use super::appointment::time_or_none;
use super::options::{PlanOptions, usual_plan};
use super::params::{event_name, words};
use super::registry::{LockedTournament, Tournaments};
use super::views::{LONGEST_NAME, TournamentView};
use crate::chat::games::{TO_OPEN_A_THREAD, check_showable};
use crate::chat::protocol::{
    Message, Place, Refusal, Request, Result, commands, names, refuse, require,
};
use crate::session::SavedTournament;
use crate::store::StoreError;
use crate::tournament::{Act, Objection, Tournament, Venue};
use crate::wording::say;

/// Members can fill only half of these, so that they cannot lock the organisers out.
const MOST_IN_A_SERVER: usize = 50;
/// For someone who has neither the organiser role nor Manage Server.
const MOST_FOR_ANYONE: usize = 3;

commands! {
    Create(Tournament "create", "about-create") {
        name: String = words("about-option-name", LONGEST_NAME).required(),
        options: PlanOptions = options_of(),
    }
    Edit(Tournament "edit", "about-edit") {
        name: Option<String> = words("about-option-name", LONGEST_NAME),
        options: PlanOptions = options_of(),
        event: Option<String> = event_name(),
    }
}

impl Tournaments {
    pub(super) async fn create(&self, request: &Request, create: Create) -> Result<Message> {
        let settings = &self.settings;
        let place = &request.place;
        let now = self.clock.now();
        let Create { name, options } = create;
        let usual =
            usual_plan(name, settings.rules(place.server), settings.of_server(place.server).clock);
        let starts_at =
            options.start.as_ref().map(|it| time_or_none(it, now)).transpose()?.flatten();
        let plan = options.over(&usual, starts_at.is_some())?;
        let event =
            Tournament::new(plan, starts_at, options.hold.unwrap_or(false), &self.act_of(request));
        self.open_sign_up(request, event).await
    }

    /// Opens a new event in the request's channel, and gives the organiser's panel for it.
    pub(super) async fn open_sign_up(
        &self,
        request: &Request,
        event: Tournament,
    ) -> Result<Message> {
        let Self { settings, store, .. } = self;
        let place = &request.place;
        let server = request.server()?;
        check_showable(place)?;
        if event.plan.venue == Venue::Online {
            check_threads(place)?;
        }

        let adding = self.adding.lock().await;
        let mut open = store.tournaments_in(server).await?;
        open.retain(|it| it.is_open);
        let limit = if settings.trusts(request) { MOST_IN_A_SERVER } else { MOST_IN_A_SERVER / 2 };
        require!(open.len() < limit, refuse!("refuse-too-many-events", limit));
        open.retain(|it| it.creator == Some(request.from.account) && !settings.trusts(request));
        let limit = MOST_FOR_ANYONE;
        require!(open.len() < limit, refuse!("refuse-too-many-own-events", limit));
        let new =
            SavedTournament::new(server, place.channel, event, self.may_schedule_for(request));
        let live = self.create_and_show(new).await?;
        drop(adding);
        let panel = TournamentView::new(&live.saved, request.language).panel();
        let text = format!("{}\n{}", say!(request.language, "event-created"), panel.text);
        Ok(Message { text, ..panel })
    }

    /// The caller holds [`Tournaments::adding`].
    pub(super) async fn create_and_show(
        &self,
        new: SavedTournament,
    ) -> Result<LockedTournament, StoreError> {
        let (saved, pending) = self.store.create_tournament(new, self.clock.now()).await?;
        let live = self.add(saved).lock().await;
        for message in pending {
            live.show(message);
        }
        Ok(live)
    }

    pub(super) async fn edit(&self, request: &Request, edit: Edit) -> Result<Message> {
        let Edit { name, options, event } = edit;
        let mut locked = self.named(request, event).await?;
        locked.check_organiser()?;
        let old = locked.event();
        let start =
            options.start.as_ref().map(|it| time_or_none(it, self.clock.now())).transpose()?;
        let mut plan =
            options.over(&old.plan, start.unwrap_or(old.progress.starts_at).is_some())?;
        plan.name = name.unwrap_or(plan.name);
        if (old.plan.venue, plan.venue) == (Venue::Board, Venue::Online) && !old.has_started() {
            require!(
                request.place.channel == locked.live.saved.channel,
                refuse!(
                    "refuse-event-elsewhere",
                    channel = names::channel(locked.live.saved.channel)
                )
            );
            check_threads(&request.place)?;
        }

        let entries = old.log.len();
        let change = move |event: &mut Tournament, act: &Act| {
            event.edit(plan, act)?;
            start.map_or(Ok(()), |at| event.schedule(at, act))?;
            options.hold.map_or(Ok(()), |is_held| event.hold(is_held, act))?;
            if event.log.len() == entries { Err(Objection::Unchanged) } else { Ok(()) }
        };
        locked.change(change).await?;
        Ok(locked.view().edited(entries))
    }
}

fn check_threads(place: &Place) -> Result<(), Refusal> {
    require!(place.thread_home == Some(place.channel), refuse!("refuse-no-threads-here"));
    let lacking = place.lacking(&TO_OPEN_A_THREAD);
    if lacking.is_empty() {
        return Ok(());
    }
    Err(Refusal::new(move |language| {
        let permissions = names::permissions(language, &lacking);
        say!(language, "refuse-no-threads-permission", permissions)
    }))
}
