//! Joining, leaving, checking in, byes, and the entrants whom an organiser adds or removes.

use super::buttons::TournamentButton;
use super::context::TournamentRequest;
use super::params::{entrant, event_name, reason, round, words};
use super::registry::Tournaments;
use crate::chat::protocol::params::{missing, one_or_other};
use crate::chat::protocol::{Message, Refusal, Request, Result, commands, names};
use crate::session::Person;
use crate::tournament::{
    Act, EntrantId, LogKind, Newcomer, Objection, Stage, Status, Tournament, roster,
};
use crate::wording::say;

commands! {
    Bye(Tournament "bye", "about-bye") {
        round: Option<usize> = round("about-option-bye-round"),
        cancel: bool = flag("about-option-bye-cancel").or(false),
        player: Option<String> = entrant(),
        event: Option<String> = event_name(),
    }
    CheckIn(Tournament "checkin", "about-checkin") {
        player: Option<String> = entrant(),
        event: Option<String> = event_name(),
    }
    Add(Tournament "add", "about-add") {
        player: Option<Person> = person("about-option-member"),
        guest: Option<String> = words("about-option-guest", roster::LONGEST_NAME),
        rating: Option<u16> = number("about-option-rating", 1..=9999),
        club: Option<String> = words("about-option-club", roster::LONGEST_NAME),
        event: Option<String> = event_name(),
    }
    Remove(Tournament "remove", "about-remove") {
        player: String = suggested("about-option-removed").required(),
        reason: Option<String> = reason(),
        event: Option<String> = event_name(),
    }
}

impl Tournaments {
    pub(super) async fn bye(&self, request: &Request, bye: Bye) -> Result<String> {
        let mut locked = self.named(request, bye.event).await?;
        let id = locked.subject(bye.player.as_deref())?;
        let wanted = !bye.cancel;
        let round =
            locked.change(move |event, act| event.excuse(id, bye.round, wanted, act)).await?;
        let name = locked.view().name(id);
        let for_team = locked.event().team_of(id).is_some();
        Ok(say!(request.language, "event-bye", name, round, wanted, for_team))
    }

    pub(super) async fn check_in(&self, request: &Request, asked: CheckIn) -> Result<String> {
        self.named(request, asked.event).await?.check_in(asked.player.as_deref()).await
    }

    pub(super) async fn add_entrant(&self, request: &Request, add: Add) -> Result<String> {
        let mut locked = self.named(request, add.event).await?;
        locked.check_organiser()?;
        let newcomer = match (add.player, add.guest) {
            (Some(member), None) => newcomer(&member),
            (None, Some(name)) => Newcomer { name, ..Newcomer::default() },
            _ => return Err(one_or_other("player", "guest").into()),
        };
        let newcomer = Newcomer {
            rating: add.rating,
            club: add.club,
            is_vouched_for: locked.is_trusted(),
            ..newcomer
        };
        let add = move |event: &mut Tournament, act: &Act| {
            let id = event.enter(&newcomer, true, act)?;
            // A late entry is in the log already.
            if !event.has_started() {
                event.note(act, LogKind::Added(id));
            }
            Ok(id)
        };
        let id = locked.change(add).await?;
        let (event, view) = (locked.event(), locked.view());
        let name = view.name(id);
        Ok(match event.team_of(id) {
            Some(team) => say!(
                request.language,
                "team-added",
                name,
                team = view.name(team),
                status = event[team].status
            ),
            None => say!(request.language, "event-added", name, status = event[id].status),
        })
    }

    pub(super) async fn remove(&self, request: &Request, remove: Remove) -> Result<String> {
        let mut locked = self.named(request, remove.event).await?;
        locked.check_organiser()?;
        let id = locked.entrant(Some(&remove.player))?;
        locked.withdraw(id, Status::Removed, remove.reason).await?;
        Ok(say!(
            request.language,
            "event-removed",
            name = locked.view().name(id),
            team = locked.event()[id].is_team()
        ))
    }
}

impl TournamentRequest<'_> {
    /// Also brings someone back from a pause.
    pub(super) async fn join(&mut self, team: Option<String>) -> Result<String> {
        if let Some(id) = self
            .me()
            .filter(|&it| self.event()[it].is_paused && self.event()[it].status == Status::Entered)
        {
            return self.resume(id).await;
        }
        let by_organiser = self.is_organiser();
        let me = Newcomer { is_vouched_for: true, club: team, ..newcomer(&self.request.from) };
        let id = self.change(move |event, act| event.enter(&me, by_organiser, act)).await?;
        let event = self.event();
        let language = self.request.language;
        let title = self.view().title();
        let mut lines = vec![match event
            .those(Status::Waiting)
            .iter()
            .position(|&it| it == event.competitor_for(id))
        {
            Some(ahead) => say!(language, "event-joined-waiting", event = title, place = ahead + 1),
            None if event.has_started() && !event.has_rounds() => say!(language, "arena-joined"),
            None if event.has_started() => say!(language, "event-joined-late", event = title),
            None => say!(language, "event-joined", event = title),
        }];
        lines.extend(event.team_of(id).map(|it| {
            say!(
                language,
                "team-joined",
                team = self.view().name(it),
                captain = event.captain_of(it) == Some(id)
            )
        }));
        let is_unreachable = !self.shared.settings.wants_pings(self.request.from.account);
        lines.extend(is_unreachable.then(|| say!(language, "event-pings-are-off")));
        Ok(lines.join("\n"))
    }

    pub(super) fn ask_to_leave(&self) -> Result<Message, Refusal> {
        self.event().clone().withdraw(self.entrant(None)?, Status::Left, &self.act())?;
        let text = say!(self.request.language, "event-leave-ask", event = self.view().title());
        Ok(self.confirm(text, TournamentButton::Leave))
    }

    pub(super) async fn leave(&mut self) -> Result<String> {
        self.withdraw(self.entrant(None)?, Status::Left, None).await?;
        Ok(say!(self.request.language, "event-left", event = self.view().title()))
    }

    /// From an organiser who names nobody, it opens the check-in.
    pub(super) async fn check_in(&mut self, player: Option<&str>) -> Result<String> {
        if player.is_none() && self.is_organiser() && self.event().progress.stage == Stage::SignUp {
            return self.open_check_in().await;
        }
        if player.is_none() && self.is_organiser() && self.me().is_none() {
            return Err(missing("player").into());
        }
        let id = self.subject(player)?;
        self.change(move |event, act| event.check_in(id, act)).await?;
        let name = self.view().name(id);
        let status = self.event()[id].status;
        Ok(say!(self.request.language, "event-checked-in", name, status))
    }

    pub(super) async fn check_in_self(&mut self) -> Result<String> {
        if self.event().progress.stage == Stage::SignUp {
            return Err(Objection::NoCheckIn.into());
        }
        self.entrant(None)?;
        self.check_in(None).await
    }

    pub(super) async fn open_check_in(&mut self) -> Result<String> {
        self.manage(Tournament::open_check_in).await?;
        Ok(say!(self.request.language, "event-check-in-opened"))
    }

    /// A game that they have on is resigned, so leaving spares nobody a loss.
    async fn withdraw(
        &mut self,
        id: EntrantId,
        status: Status,
        reason: Option<String>,
    ) -> Result<()> {
        self.event().clone().withdraw(id, status, &self.act())?;
        let ended = self.live.resign_for(id, false).await?;
        self.change(move |event, act| {
            event.withdraw(id, status, &act.because(reason))?;
            ended.take_into(event);
            Ok(())
        })
        .await
    }
}

pub(super) fn newcomer(person: &Person) -> Newcomer {
    let name = Some(roster::clean(&names::tidy(&person.name))).filter(|it| !it.is_empty());
    let handle = person.handle.clone();
    Newcomer {
        name: name.or(handle.clone()).unwrap_or("?".into()),
        account: Some(person.account),
        handle,
        ..Newcomer::default()
    }
}
