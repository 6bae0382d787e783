//! Joining, leaving, checking in, byes, and the entrants whom an organiser adds or removes.

use std::sync::Arc;

use super::{Roster, TournamentButton, visit::LockedTournament};
use crate::{
    chat::{
        Chat, Form, Message, Person, Request, Response,
        button::{Action, ButtonId},
        names,
        refusal::{BadOption, Error, Refusal, TournamentRefusal},
    },
    ids::TournamentId,
    tournament::{
        Act, EntrantId, Newcomer, Objection, Stage, Status, Tournament,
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
        id: TournamentId,
        text: &str,
    ) -> Result<Response, Error> {
        let mut visit = self.visit(request, id).await?;
        visit.check_organiser()?;
        Ok(Response::Tell(visit.enter_all(text.into()).await?))
    }
}

impl LockedTournament<'_> {
    pub(super) async fn join(&mut self) -> Result<String, Error> {
        let me = self.newcomer(&self.request.from);
        let by_organiser = self.is_organiser();
        let me = Newcomer { is_vouched_for: true, ..me };
        let id = self.change(move |event, act| event.enter(&me, by_organiser, act)).await?;
        let event = self.event();
        let language = self.request.language;
        let title = self.view().title();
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
        let text = say!(self.request.language, "event-leave-ask", event = self.view().title());
        Ok(self.question(text, TournamentButton::Leave))
    }

    pub(super) async fn leave(&mut self) -> Result<String, Error> {
        self.withdraw(self.entrant(None)?, Status::Left, None).await?;
        Ok(say!(self.request.language, "event-left", event = self.view().title()))
    }

    pub(super) async fn remove(
        &mut self,
        player: &str,
        reason: Option<String>,
    ) -> Result<String, Error> {
        self.check_organiser()?;
        let id = self.entrant(Some(player))?;
        self.withdraw(id, Status::Removed, reason).await?;
        Ok(say!(self.request.language, "event-removed", name = self.view().name(id)))
    }

    pub(super) async fn add(
        &mut self,
        member: Option<Person>,
        guest: Option<String>,
        rating: Option<u16>,
    ) -> Result<String, Error> {
        self.check_organiser()?;
        let newcomer = match (member, guest) {
            (Some(member), None) => self.newcomer(&member),
            (None, Some(name)) => Newcomer { name, ..Newcomer::default() },
            _ => return Err(BadOption::OneOrTheOther("player", "guest").into()),
        };
        let newcomer =
            Newcomer { rating, is_vouched_for: self.chat.trusts(self.request), ..newcomer };
        let id = self.change(move |event, act| event.enter(&newcomer, true, act)).await?;
        let name = self.view().name(id);
        let status = self.event()[id].status;
        Ok(say!(self.request.language, "event-added", name = name, status = status))
    }

    pub(super) async fn import(self, roster: Option<Roster>) -> Result<Response, Error> {
        self.check_organiser()?;
        let chat = self.chat;
        let request = self.request;
        let id = self.desk.saved.id;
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
    ) -> Result<String, Error> {
        let id = self.subject(player)?;
        let round = self.change(move |event, act| event.excuse(id, round, is_wanted, act)).await?;
        let name = self.view().name(id);
        Ok(say!(self.request.language, "event-bye", name = name, round = round, wanted = is_wanted))
    }

    /// From an organiser who names nobody, it opens the check-in.
    pub(super) async fn check_in(&mut self, player: Option<&str>) -> Result<String, Error> {
        if player.is_none() && self.is_organiser() && self.event().progress.stage == Stage::SignUp {
            return self.open_check_in().await;
        }
        if player.is_none() && self.is_organiser() && self.me().is_none() {
            return Err(BadOption::Missing("player").into());
        }
        let id = self.subject(player)?;
        self.change(move |event, _| event.check_in(id)).await?;
        let name = self.view().name(id);
        let status = self.event()[id].status;
        Ok(say!(self.request.language, "event-checked-in", name = name, status = status))
    }

    pub(super) async fn check_in_self(&mut self) -> Result<String, Error> {
        if self.event().progress.stage == Stage::SignUp {
            return Err(Objection::NoCheckIn.into());
        }
        self.entrant(None)?;
        self.check_in(None).await
    }

    pub(super) async fn open_check_in(&mut self) -> Result<String, Error> {
        self.manage(Tournament::open_check_in).await?;
        Ok(say!(self.request.language, "event-check-in-opened"))
    }

    /// A game that they have on is resigned, so leaving spares nobody a loss.
    async fn withdraw(
        &mut self,
        id: EntrantId,
        status: Status,
        reason: Option<String>,
    ) -> Result<(), Error> {
        self.event().clone().withdraw(id, status, &self.act())?;
        let ended = self.chat.resign_for(&self.desk.saved, id, false).await?;
        self.change(move |event, act| {
            event.withdraw(id, status, &act.because(reason))?;
            ended.take_into(event);
            Ok(())
        })
        .await
    }

    /// All of a roster or, if a row is wrong, none of it. Nobody who has been in the event before
    /// is entered again, or importing a longer list would bring back those who have left.
    async fn enter_all(&mut self, text: String) -> Result<Message, Error> {
        let is_trusted = self.chat.trusts(self.request);
        let entering = move |event: &mut Tournament, act: &Act| {
            let Some(mut roster) = roster::read(&text) else { return Ok(None) };
            let mut added = Vec::new();
            let mut known = Vec::new();
            for (row, newcomer) in std::mem::take(&mut roster.entrants) {
                if let Some(id) = event.recognise(&newcomer) {
                    known.push(id);
                    continue;
                }
                // Each of them would be pinged.
                let entered = if newcomer.account.is_some() && !is_trusted {
                    Err(Objection::Untrusted)
                } else {
                    event.enter(&Newcomer { is_vouched_for: is_trusted, ..newcomer }, true, act)
                };
                match entered {
                    Ok(id) => added.push(id),
                    Err(Objection::Over) => return Err(Objection::Over),
                    Err(objection) => roster.problems.push((row, Problem::Refused(objection))),
                }
            }
            roster.problems.sort_by_key(|it| it.0);
            Ok(Some((roster, added, known)))
        };
        let (next, read) = self.try_out(entering).await?;
        let (roster, added, known) =
            read.ok_or(TournamentRefusal::RosterTooLong(roster::MOST_ROWS))?;
        if !roster.problems.is_empty() {
            return Ok(self.view().roster_problems(&roster.problems));
        }
        self.commit(next).await?;
        Ok(self.view().roster_entered(&added, &known, &roster.skipped))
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
