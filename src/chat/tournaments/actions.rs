//! What each of a tournament's buttons does, and the commands that do the same as a button.

use super::buttons::{OnTournament, TournamentButton};
use super::context::TournamentRequest;
use super::params::{entrant, event_name, round};
use super::registry::Tournaments;
use crate::chat::protocol::{Input, Message, Request, Response, Result, Routes, commands};
use crate::tournament::{Objection, Plan, Tournament};
use crate::wording::say;

commands! {
    Join(Tournament "join", "about-join") { event: Option<String> = event_name() }
    Leave(Tournament "leave", "about-leave") { event: Option<String> = event_name() }
    Pairings(Tournament "pairings", "about-pairings") {
        round: usize = round("about-option-round").or(0),
        event: Option<String> = event_name(),
    }
    Standings(Tournament "standings", "about-standings") { event: Option<String> = event_name() }
    Explain(Tournament "explain", "about-explain") {
        player: Option<String> = entrant(),
        event: Option<String> = event_name(),
    }
    Log(Tournament "log", "about-log") { event: Option<String> = event_name() }
    Manage(Tournament "manage", "about-manage") {
        player: Option<String> = suggested("about-option-managed"),
        event: Option<String> = event_name(),
    }
    Next(Tournament "next", "about-next") { event: Option<String> = event_name() }
    HoldRounds(Tournament "hold", "about-hold") {
        hold: bool = flag("about-option-hold").or(true),
        event: Option<String> = event_name(),
    }
    End(Tournament "end", "about-end") { event: Option<String> = event_name() }
    Cancel(Tournament "cancel", "about-cancel") { event: Option<String> = event_name() }
}

pub(super) fn add_routes(routes: Routes<'_, Tournaments>) -> Routes<'_, Tournaments> {
    use TournamentButton as Button;
    let perform = Tournaments::commanded;
    routes
        .command_as(|Join { event }| (event, Button::Join), perform)
        .command_as(|Leave { event }| (event, Button::AskToLeave), perform)
        .command_as(|Pairings { round, event }| (event, Button::Pairings(round, 0)), perform)
        .command_as(|Standings { event }| (event, Button::Standings), perform)
        .command_as(|Log { event }| (event, Button::Log(0)), perform)
        .command(Tournaments::manage)
        .command_as(|Next { event }| (event, Button::Next), perform)
        .command_as(|HoldRounds { hold, event }| (event, Button::Hold(hold)), perform)
        .command_as(|End { event }| (event, Button::AskToEnd), perform)
        .command_as(|Cancel { event }| (event, Button::AskToCancel), perform)
        .command(Tournaments::explain)
        .buttons(Tournaments::tapped)
}

impl Tournaments {
    async fn commanded(
        &self,
        request: &Request,
        (name, button): (Option<String>, TournamentButton),
    ) -> Result<Message> {
        self.named(request, name).await?.perform(button).await
    }

    async fn manage(&self, request: &Request, asked: Manage) -> Result<Message> {
        let locked = self.named(request, asked.event).await?;
        locked.check_organiser()?;
        match asked.player {
            Some(name) => locked.player(locked.entrant(Some(&name))?),
            None => locked.panel(),
        }
    }

    async fn explain(&self, request: &Request, asked: Explain) -> Result<Message> {
        let locked = self.played(request, asked.event).await?;
        Ok(locked.view().explanation(locked.entrant(asked.player.as_deref())?, 0)?)
    }

    async fn tapped(&self, request: &Request, tap: OnTournament) -> Result<Response> {
        let OnTournament::Tap(id, button) = tap;
        let message = self.lock(request, id).await?.perform(button).await?;
        Ok(match request.input {
            _ if message.text.is_empty() => Response::Nothing,
            Input::Tap { private: true, .. } => Response::Rewrite(message),
            _ => Response::Tell(message),
        })
    }
}

impl TournamentRequest<'_> {
    /// The answer is empty where a public message shows what was done.
    async fn perform(&mut self, button: TournamentButton) -> Result<Message> {
        use TournamentButton as Button;
        let language = self.request.language;
        let me = self.me();
        let text = match button {
            Button::Standings => return Ok(self.view().standings(me, None)),
            Button::StandingsPage(page) => return Ok(self.view().standings(me, Some(page))),
            Button::Pairings(round, page) => return Ok(self.view().pairings(me, round, page)?),
            Button::Explain(of, page) => return Ok(self.view().explanation(of, page)?),
            Button::Log(page) => return Ok(self.view().log(page)),
            Button::Manage => return self.panel(),
            Button::AskToLeave if self.event().has_started() => return Ok(self.ask_to_leave()?),
            Button::AskToStart => return self.ask_to_start().await,
            Button::AskToEnd => return self.ask_to_end(),
            Button::AskToCancel => return self.ask_to_cancel(),
            Button::Next => return self.next_round(None).await,
            Button::NextRound(round) => return self.next_round(Some(round)).await,
            Button::Overrule(answer) => return self.overrule(answer).await,
            Button::Hold(is_held) => {
                self.manage(move |event, act| event.hold(is_held, act)).await?;
                return self.panel();
            }
            Button::Apart(keeps_clubs_apart) => {
                self.manage(move |event, act| {
                    event.edit(Plan { keeps_clubs_apart, ..event.plan.clone() }, act)
                })
                .await?;
                return self.panel();
            }
            Button::Players(page) => {
                return self.check_organiser().map(|()| self.view().players(page));
            }
            Button::Player(of) => return self.player(of),
            Button::AskToErase(of) => return self.ask_to_erase(of),
            Button::Erase(of) => self.erase(of).await?,
            Button::AskToSwap(of, page) => {
                return self.check_entrant(of).map(|()| self.view().swap_choices(of, page));
            }
            Button::Swap(of, with, seen) => self.swap([of, with], seen).await?,
            Button::UndoImport(entry) => {
                let count = self.manage(move |event, act| event.undo_import(entry, act)).await?;
                say!(language, "roster-undone", count)
            }
            Button::Join
            | Button::MyTeam
            | Button::Teams(_)
            | Button::JoinTeam(_)
            | Button::Team(_)
            | Button::Reorder(..)
            | Button::Reseat(_)
                if self.event().has_teams() =>
            {
                return self.perform_for_team(button).await;
            }
            Button::MyTeam
            | Button::Teams(_)
            | Button::JoinTeam(_)
            | Button::Team(_)
            | Button::Reorder(..)
            | Button::Reseat(_) => return Err(Objection::Outdated.into()),
            Button::Join => self.join(None).await?,
            Button::Pause => self.pause().await?,
            Button::Boards(page) => return Ok(self.view().boards(me, page)?),
            Button::Clubs(page) => return Ok(self.view().clubs(page)?),
            Button::Season(page) => return self.season(page).await,
            Button::AskToSkip => return self.ask_to_skip(),
            Button::Skip => self.skip().await?,
            Button::AskToStop => return self.ask_to_stop(),
            Button::Stop => self.stop().await?,
            Button::AskToLeave | Button::Leave => self.leave().await?,
            Button::CheckIn => self.check_in_self().await?,
            Button::OpenCheckIn => self.open_check_in().await?,
            Button::Start => self.start().await?,
            Button::Ready(of) => self.ready(of).await?,
            Button::Summon(of) => self.summon(of).await?,
            Button::Report(of, serial, score) => self.tapped_report(of, serial, score).await?,
            Button::Dispute(of, serial) => self.dispute(of, serial).await?,
            Button::Force(round) => {
                self.manage(move |event, act| event.force(round, act)).await?;
                self.released(round)
            }
            Button::End => self.end().await?,
            Button::Cancel => {
                self.manage(Tournament::cancel).await?;
                say!(language, "event-cancelled", event = self.view().title())
            }
            Button::Keep => {
                self.live.questions.remove(&self.request.from.account);
                say!(language, "event-kept")
            }
        };
        Ok(Message::plain(text))
    }
}
