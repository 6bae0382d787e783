//! Which handler a `/tournament` command or a tap goes to, and the organiser's short ones.

use std::{collections::HashMap, sync::Arc};

use super::{Entered, Export, TournamentButton, visit::LockedTournament};
use crate::{
    chat::{Chat, Input, Message, Person, Request, Response, Style, Upload, names, refusal::Error},
    clock::Timestamp,
    ids::{ServerId, TournamentId, UserId},
    store::StoreError,
    tournament::{Objection, Stage, Status, Tournament},
    wording::say,
};

/// A command for an event that exists. Entrants are named as they were typed.
pub(in crate::chat) enum Order {
    /// What a button can do too.
    Do(TournamentButton),
    Add {
        member: Option<Person>,
        guest: Option<String>,
        rating: Option<u16>,
    },
    /// With none, a form asks for it.
    Import(Option<Roster>),
    Remove {
        player: String,
        reason: Option<String>,
    },
    Bye {
        player: Option<String>,
        round: Option<usize>,
        is_wanted: bool,
    },
    CheckIn(Option<String>),
    Schedule(Option<Timestamp>),
    Result(Entered),
    Unpair(String),
    Explain(Option<String>),
    /// With none, every kind.
    Export(Option<Export>),
}

pub(in crate::chat) enum Roster {
    File(Upload),
    Pasted(String),
}

impl Chat {
    pub(in crate::chat) async fn order_event(
        self: &Arc<Self>,
        request: &Request,
        wanted: Option<&str>,
        order: Order,
    ) -> Result<Response, Error> {
        let id = self.find_event(request, wanted).await?;
        let mut visit = self.visit(request, id).await?;
        let language = request.language;
        let text = match order {
            Order::Do(action) => return Ok(Response::Tell(visit.perform(action).await?)),
            Order::Import(roster) => return visit.import(roster).await,
            Order::Export(kind) => return Ok(Response::Tell(visit.export(kind).await?)),
            Order::Result(entered) => {
                return Ok(Response::Tell(visit.enter_result(entered).await?));
            }
            Order::Explain(player) => {
                let of = visit.entrant(player.as_deref())?;
                return Ok(Response::Tell(visit.view().explanation(of, 0)?));
            }
            Order::Add { member, guest, rating } => visit.add(member, guest, rating).await?,
            Order::Remove { player, reason } => visit.remove(&player, reason).await?,
            Order::Bye { player, round, is_wanted } => {
                visit.ask_for_bye(player.as_deref(), round, is_wanted).await?
            }
            Order::CheckIn(player) => visit.check_in(player.as_deref()).await?,
            Order::Schedule(at) => {
                visit.manage(move |event, _| event.schedule(at)).await?;
                match at {
                    Some(at) => say!(language, "event-starts", when = names::appointment(at)),
                    None => say!(language, "event-starts-by-hand"),
                }
            }
            Order::Unpair(reason) => {
                let round = visit
                    .manage(move |event, act| event.unpair(&act.because(Some(reason))))
                    .await?;
                say!(language, "event-unpaired", count = round)
            }
        };
        Ok(Response::Tell(Message::plain(text)))
    }

    pub(in crate::chat) async fn tapped_event(
        self: &Arc<Self>,
        request: &Request,
        id: TournamentId,
        action: TournamentButton,
    ) -> Result<Response, Error> {
        let message = self.visit(request, id).await?.perform(action).await?;
        Ok(match request.input {
            _ if message.text.is_empty() => Response::Nothing,
            Input::Tap { private: true, .. } => Response::Rewrite(message),
            _ => Response::Tell(message),
        })
    }

    /// What seeding goes by.
    pub(super) async fn ratings_in(
        &self,
        server: ServerId,
    ) -> Result<impl Fn(UserId) -> Option<u16> + use<>, StoreError> {
        let standings = self.store.standings(server, self.clock.now()).await?.into_iter();
        let all: HashMap<_, _> =
            standings.map(|it| (it.person.account, it.rating.whole())).collect();
        Ok(move |account| all.get(&account).copied())
    }
}

impl LockedTournament<'_> {
    /// The answer is empty where a public message shows what was done.
    async fn perform(&mut self, action: TournamentButton) -> Result<Message, Error> {
        use TournamentButton as Action;
        let language = self.request.language;
        let me = self.me();
        let text = match action {
            Action::Standings(page) => return Ok(self.view().standings(me, page)),
            Action::Pairings { round, page } => {
                return Ok(self.view().pairings(me, round, page)?);
            }
            Action::Explain { of, page } => return Ok(self.view().explanation(of, page)?),
            Action::Log(page) => return Ok(self.view().log(page)),
            Action::AskToLeave if self.event().has_started() => return Ok(self.ask_to_leave()?),
            Action::Overrule(question) => return self.overrule(question).await,
            Action::Manage
            | Action::Next(_)
            | Action::Hold(_)
            | Action::AskToEnd
            | Action::AskToCancel => {
                self.check_organiser()?;
                return self.steer(action).await;
            }
            Action::Join => self.join().await?,
            Action::AskToLeave | Action::Leave => self.leave().await?,
            Action::CheckIn => self.check_in_self().await?,
            Action::Ready(of) => self.ready(of).await?,
            Action::Summon(of) => self.summon(of).await?,
            Action::Report { of, serial, score } => self.tapped_report(of, serial, score).await?,
            Action::Dispute { of, serial } => self.dispute(of, serial).await?,
            Action::OpenCheckIn => self.open_check_in().await?,
            Action::AskToStart if !self.dropped_by_a_start().is_empty() => {
                return self.ask_to_start();
            }
            Action::AskToStart | Action::Start => {
                let ratings = self.chat.ratings_in(self.desk.saved.server).await?;
                let lots = self.chat.seed();
                self.manage(move |event, act| event.start(ratings, lots, act)).await?;
                say!(language, "event-started", count = self.event().seeds().len())
            }
            Action::Force(round) => {
                self.manage(move |event, act| event.force(round, act)).await?;
                say!(language, "event-released", round = self.view().round(round))
            }
            Action::End => {
                self.manage(Tournament::shorten).await?;
                say!(language, "event-shortened", count = self.event().progress.rounds)
            }
            Action::Cancel => {
                self.manage(Tournament::cancel).await?;
                say!(language, "event-cancelled", event = self.view().title())
            }
            Action::Keep => {
                self.desk.questions.remove(&self.request.from.account);
                say!(language, "event-kept")
            }
        };
        Ok(Message::plain(text))
    }

    /// What an organiser does that is answered with buttons.
    async fn steer(&mut self, action: TournamentButton) -> Result<Message, Error> {
        let language = self.request.language;
        match action {
            TournamentButton::Next(offered) => {
                let is_stale = offered.is_some_and(|it| Some(it) != self.event().next_held());
                if is_stale {
                    return Err(Objection::Outdated.into());
                }
                let round = self.change(move |event, _| event.release()).await?;
                if self.event().progress.stage != Stage::DeadEnd(round) {
                    let round = self.view().round(round);
                    return Ok(Message::plain(say!(language, "event-released", round = round)));
                }
            }
            TournamentButton::Hold(is_held) => {
                self.change(move |event, _| event.hold(is_held)).await?;
            }
            TournamentButton::AskToEnd => {
                self.event().clone().shorten(&self.act())?;
                let event = self.view().title();
                let count = self.event().progress.paired;
                let text = say!(language, "event-end-ask", event = event, count = count);
                return Ok(self.question(text, TournamentButton::End));
            }
            TournamentButton::AskToCancel => {
                self.event().clone().cancel(&self.act())?;
                let text = say!(language, "event-cancel-ask", event = self.view().title());
                return Ok(self.question(text, TournamentButton::Cancel));
            }
            _ => {}
        }
        Ok(self.view().panel())
    }

    fn dropped_by_a_start(&self) -> Vec<String> {
        let absent = self.event().absentees().into_iter();
        absent
            .filter(|&it| self.event()[it].status == Status::Entered)
            .map(|it| self.view().name(it))
            .collect()
    }

    fn ask_to_start(&self) -> Result<Message, Error> {
        self.check_organiser()?;
        self.event().clone().start(|_| None, 0, &self.act())?;
        let names = self.view().some_of(self.dropped_by_a_start(), 1500);
        Ok(self.question(
            say!(self.request.language, "event-start-ask", names = names),
            TournamentButton::Start,
        ))
    }

    pub(super) fn question(&self, text: String, yes: TournamentButton) -> Message {
        let view = self.view();
        let language = self.request.language;
        let row = [
            view.button(yes, say!(language, "button-confirm"), Style::Danger),
            view.button(TournamentButton::Keep, say!(language, "button-back"), Style::Quiet),
        ];
        Message::with_row(text, row)
    }
}
