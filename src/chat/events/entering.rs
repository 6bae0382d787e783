//! Joining, leaving, checking in, byes, and the entrants whom an organiser adds or removes.

use std::sync::Arc;

use super::{EventAction, Roster, visit::Visit};
use crate::{
    chat::{
        Chat, Form, Message, Person, Request, Response,
        button::{Action, ButtonId},
        names,
        refusal::{BadOption, EventRefusal, Refusal, Setback},
    },
    ids::EventId,
    tournament::{
        Act, EntrantId, Event, Newcomer, Objection, Stage, Status,
        roster::{self, Problem},
    },
    wording::say,
};

/// A thousand entrants with a dozen columns each take a fifth of this.
const LARGEST_ROSTER_MIB: usize = 1;

impl Chat {
    /// A roster that was pasted into the form.
    pub(in crate::chat) async fn import_roster(
        self: &Arc<Self>,
        request: &Request,
        id: EventId,
        text: &str,
    ) -> Result<Response, Setback> {
        let mut visit = self.visit(request, id).await?;
        visit.check_organiser()?;
        Ok(Response::Tell(visit.enter_all(text).await?))
    }
}

impl Visit<'_> {
    pub(super) async fn join(&mut self) -> Result<String, Setback> {
        let (me, by_organiser) = (self.newcomer(&self.request.from), self.is_organiser());
        let me = Newcomer { is_vouched_for: true, ..me };
        let id = self.change(|event, act| event.enter(&me, by_organiser, act)).await?;
        let (event, language) = (self.event(), self.request.language);
        let title = self.voice().title();
        let mut lines = vec![match event.those(Status::Waiting).iter().position(|&it| it == id) {
            Some(ahead) => say!(language, "event-joined-waiting", event = title, place = ahead + 1),
            None if event.has_started() => say!(language, "event-joined-late", event = title),
            None => say!(language, "event-joined", event = title),
        }];
        let is_unreachable = !self.chat.wants_pings(self.request.from.account);
        lines.extend(is_unreachable.then(|| say!(language, "event-pings-are-off")));
        Ok(lines.join("\n"))
    }

    pub(super) fn ask_to_leave(&self) -> Result<Message, Refusal> {
        self.event().clone().withdraw(self.entrant(None)?, Status::Left, &self.act())?;
        let text = say!(self.request.language, "event-leave-ask", event = self.voice().title());
        Ok(self.question(text, EventAction::Leave))
    }

    pub(super) async fn leave(&mut self) -> Result<String, Setback> {
        self.withdraw(self.entrant(None)?, Status::Left, None).await?;
        Ok(say!(self.request.language, "event-left", event = self.voice().title()))
    }

    pub(super) async fn remove(
        &mut self,
        player: &str,
        reason: Option<String>,
    ) -> Result<String, Setback> {
        self.check_organiser()?;
        let id = self.entrant(Some(player))?;
        self.withdraw(id, Status::Removed, reason).await?;
        Ok(say!(self.request.language, "event-removed", name = self.voice().name(id)))
    }

    pub(super) async fn add(
        &mut self,
        member: Option<Person>,
        guest: Option<String>,
        rating: Option<u16>,
    ) -> Result<String, Setback> {
        self.check_organiser()?;
        let newcomer = match (member, guest) {
            (Some(member), None) => self.newcomer(&member),
            (None, Some(name)) => Newcomer { name, ..Newcomer::default() },
            _ => return Err(BadOption::OneOrTheOther("player", "guest").into()),
        };
        let newcomer =
            Newcomer { rating, is_vouched_for: self.chat.trusts(self.request), ..newcomer };
        let id = self.change(|event, act| event.enter(&newcomer, true, act)).await?;
        let (name, status) = (self.voice().name(id), self.event()[id].status);
        Ok(say!(self.request.language, "event-added", name = name, status = status))
    }

    pub(super) async fn import(self, roster: Option<Roster>) -> Result<Response, Setback> {
        self.check_organiser()?;
        let (chat, request, id) = (self.chat, self.request, self.desk.saved.id);
        drop(self);
        let text = match roster {
            Some(Roster::Pasted(text)) => text,
            Some(Roster::File(upload)) => {
                let bytes = chat.download(&upload, LARGEST_ROSTER_MIB).await?;
                encoding_rs::UTF_8.decode(&bytes).0.into_owned()
            }
            None => {
                return Ok(Response::Ask(Form {
                    id: ButtonId::of_no_game(Action::Roster(id)).to_string(),
                    title: say!(request.language, "roster-form-title"),
                    label: say!(request.language, "roster-form-label"),
                }));
            }
        };
        chat.import_roster(request, id, &text).await
    }

    pub(super) async fn ask_for_bye(
        &mut self,
        player: Option<&str>,
        round: Option<usize>,
        is_wanted: bool,
    ) -> Result<String, Setback> {
        let id = self.subject(player)?;
        let round = self.change(|event, act| event.excuse(id, round, is_wanted, act)).await?;
        let name = self.voice().name(id);
        Ok(say!(self.request.language, "event-bye", name = name, round = round, wanted = is_wanted))
    }

    /// From an organiser who names nobody, it opens the check-in.
    pub(super) async fn check_in(&mut self, player: Option<&str>) -> Result<String, Setback> {
        if player.is_none() && self.is_organiser() && self.event().progress.stage == Stage::SignUp {
            return self.open_check_in().await;
        }
        let id = self.subject(player)?;
        self.change(|event, _| event.check_in(id)).await?;
        let (name, status) = (self.voice().name(id), self.event()[id].status);
        Ok(say!(self.request.language, "event-checked-in", name = name, status = status))
    }

    pub(super) async fn check_in_self(&mut self) -> Result<String, Setback> {
        if self.event().progress.stage == Stage::SignUp {
            return Err(Objection::NoCheckIn.into());
        }
        self.check_in(None).await
    }

    pub(super) async fn open_check_in(&mut self) -> Result<String, Setback> {
        self.manage(Event::open_check_in).await?;
        Ok(say!(self.request.language, "event-check-in-opened"))
    }

    /// A game that they have on is resigned, so leaving spares nobody a loss.
    async fn withdraw(
        &mut self,
        id: EntrantId,
        status: Status,
        reason: Option<String>,
    ) -> Result<(), Setback> {
        let mut next = self.event().clone();
        next.withdraw(id, status, &Act { reason, ..self.act() })?;
        self.chat.resign_for(&self.desk.saved, &mut next, id).await?;
        let next = self.chat.advanced(next).await?;
        self.commit(next).await
    }

    /// All of a roster or, if a row is wrong, none of it.
    async fn enter_all(&mut self, text: &str) -> Result<Message, Setback> {
        let rows = roster::read(text).ok_or(EventRefusal::RosterTooLong(roster::MOST_ROWS))?;
        let (mut next, act) = (self.event().clone(), self.act());
        let (mut added, mut known, mut problems) = (Vec::new(), 0, Vec::new());
        for (row, newcomer) in rows {
            let vouched = |it| Newcomer { is_vouched_for: self.chat.trusts(self.request), ..it };
            match newcomer.map(|it| next.enter(&vouched(it), true, &act)) {
                Ok(Ok(id)) => added.push(id),
                Ok(Err(Objection::AlreadyIn)) => known += 1,
                Ok(Err(objection @ Objection::Over)) => return Err(objection.into()),
                Ok(Err(objection)) => problems.push((row, Problem::Refused(objection))),
                Err(problem) => problems.push((row, problem)),
            }
        }
        if !problems.is_empty() {
            return Ok(self.voice().roster_problems(&problems));
        }
        let next = self.chat.advanced(next).await?;
        self.commit(next).await?;
        Ok(self.voice().roster_entered(&added, known))
    }

    fn newcomer(&self, person: &Person) -> Newcomer {
        let name = Some(roster::clean(&names::tidy(&person.name))).filter(|it| !it.is_empty());
        let handle = self.request.handle_of(person.account);
        Newcomer {
            name: name.or(handle.clone()).unwrap_or("?".into()),
            account: Some(person.account),
            handle,
            ..Newcomer::default()
        }
    }
}
