//! Joining or founding a team, and setting its order of boards.

use super::buttons::{TeamForm, TournamentButton};
use super::context::TournamentRequest;
use super::params::cleaned;
use super::registry::Tournaments;
use crate::chat::protocol::{
    Action, Form, FormReply, Message, Request, Response, Result, TextBox, refuse, require,
};
use crate::tournament::roster::LONGEST_NAME;
use crate::tournament::{EntrantId, Objection, Status};
use crate::wording::say;

impl Tournaments {
    pub(super) async fn ask_for_team(&self, request: &Request, form: TeamForm) -> Result<Response> {
        let TeamForm::New(id) = form;
        require!(self.lock(request, id).await?.event().is_open(), Objection::Over);
        let text =
            TextBox { label: say!(request.language, "team-form-label"), ..TextBox::default() };
        let title = say!(request.language, "button-new-team");
        Ok(Response::Ask(Form { id: form.id(), title, text: Some(text), ..Form::default() }))
    }

    pub(super) async fn found_team(
        &self,
        request: &Request,
        (TeamForm::New(id), reply): (TeamForm, FormReply),
    ) -> Result<Message> {
        let mut locked = self.lock(request, id).await?;
        require!(locked.event().has_teams(), Objection::Outdated);
        let name = cleaned("name", &reply.text, LONGEST_NAME)?;
        locked.join_team(name.ok_or_else(|| refuse!("refuse-empty-form", change = "rename"))?).await
    }
}

impl TournamentRequest<'_> {
    pub(super) async fn perform_for_team(&mut self, button: TournamentButton) -> Result<Message> {
        let own = self
            .me()
            .filter(|&it| self.event()[it].status == Status::Entered)
            .and_then(|it| self.event().team_of(it));
        match (button, own) {
            (TournamentButton::JoinTeam(team), _) => {
                self.check_team(team)?;
                self.join_team(self.event()[team].name.clone()).await
            }
            (TournamentButton::Team(team), _) | (TournamentButton::MyTeam, Some(team)) => {
                self.team(team)
            }
            (TournamentButton::Reorder(player, place), _) => {
                let team = self.event().team_of(player).ok_or(Objection::Outdated)?;
                require!(self.may_order(team), Objection::NotCaptain);
                self.change(move |event, act| event.reorder(player, place, act)).await?;
                self.team(team)
            }
            (TournamentButton::Reseat(team), _) => {
                self.check_team(team)?;
                // Not for a captain, who has seen the other team's order by now.
                self.manage(move |event, act| event.reseat(team, act)).await?;
                self.team(team)
            }
            (TournamentButton::Teams(page), _) => self.teams(page),
            _ => self.teams(0),
        }
    }

    fn teams(&self, page: usize) -> Result<Message> {
        require!(self.event().is_open(), Objection::Over);
        Ok(self.view().teams_to_join(page))
    }

    fn team(&self, team: EntrantId) -> Result<Message> {
        self.check_team(team)?;
        Ok(self.view().team(team, self.may_order(team), self.is_organiser()))
    }

    async fn join_team(&mut self, name: String) -> Result<Message> {
        let text = self.join(Some(name)).await?;
        Ok(Message::with_row(text, self.view().team_button()))
    }

    fn may_order(&self, team: EntrantId) -> bool {
        self.is_organiser() || self.me().is_some_and(|me| self.event().captain_of(team) == Some(me))
    }

    /// Checks an id from a button.
    fn check_team(&self, team: EntrantId) -> Result<()> {
        require!(
            self.event().entrants.get(team.0).is_some_and(|it| it.is_team() && it.can_be_picked()),
            Objection::Outdated
        );
        Ok(())
    }
}
