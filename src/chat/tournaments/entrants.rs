//! An organiser's changes to one entrant.

use super::buttons::{Change, EntrantForm, TournamentButton};
use super::context::TournamentRequest;
use super::entering::newcomer;
use super::params::cleaned;
use super::registry::Tournaments;
use crate::chat::protocol::params::{as_person, in_range};
use crate::chat::protocol::{FormReply, Message, Request, Response, Result, refuse, require};
use crate::tournament::roster::{LONGEST_NAME, fold};
use crate::tournament::{EntrantId, Newcomer, Objection};
use crate::wording::say;

impl Tournaments {
    pub(super) async fn open_form(&self, request: &Request, form: EntrantForm) -> Result<Response> {
        let EntrantForm::Change(id, of, change) = form;
        let locked = self.lock(request, id).await?;
        locked.check_entrant(of)?;
        Ok(Response::Ask(locked.view().entrant_form(of, change)))
    }

    pub(super) async fn change_entrant(
        &self,
        request: &Request,
        (form, reply): (EntrantForm, FormReply),
    ) -> Result<Message> {
        let EntrantForm::Change(id, of, change) = form;
        let mut locked = self.lock(request, id).await?;
        locked.check_entrant(of)?;
        let is_vouched_for = locked.is_trusted();
        let member = reply.member.as_ref().map(as_person).transpose()?;
        let member = member.map(|it| Newcomer { is_vouched_for, ..newcomer(&it) });
        let text = cleaned(
            if change == Change::Club { "club" } else { "name" },
            &reply.text,
            LONGEST_NAME,
        )?;
        let entry = locked.event().log.len();

        let mut shown = of;
        match (change, text, member) {
            (Change::Rename, Some(name), _) => {
                locked.change(move |event, act| event.rename(of, name, act)).await?;
            }
            (Change::Club, club, _) => {
                locked.change(move |event, act| event.set_club(of, club, act)).await?;
            }
            (Change::Seed, text, _) => {
                let places = 1..=locked.event().plan.places();
                let seed = text
                    .map(|it| {
                        in_range("seed", fold(&it).trim_start_matches('#').parse().ok(), &places)
                    })
                    .transpose()?;
                locked.change(move |event, act| event.set_seed(of, seed, act)).await?;
            }
            (Change::Link, _, Some(member)) => {
                locked.change(move |event, act| event.link(of, &member, act)).await?;
            }
            (Change::Substitute, name, member) if name.is_some() != member.is_some() => {
                let new = member
                    .unwrap_or(Newcomer { name: name.unwrap_or_default(), ..Newcomer::default() });
                shown = locked.change(move |event, act| event.substitute(of, &new, act)).await?;
            }
            _ => return Err(refuse!("refuse-empty-form", change).into()),
        }
        let card = locked.view().player(shown);
        Ok(Message { text: format!("{}\n{}", locked.view().done(entry), card.text), ..card })
    }
}

impl TournamentRequest<'_> {
    /// Checks that an organiser asks, and that an id from a button is an entrant's.
    pub(super) fn check_entrant(&self, of: EntrantId) -> Result<()> {
        self.check_organiser()?;
        require!(of.0 < self.event().entrants.len(), Objection::NotIn);
        Ok(())
    }

    pub(super) fn player(&self, of: EntrantId) -> Result<Message> {
        self.check_entrant(of).map(|()| self.view().player(of))
    }

    pub(super) fn ask_to_erase(&self, of: EntrantId) -> Result<Message> {
        self.check_entrant(of)?;
        self.event().clone().erase_guest(of, &self.act())?;
        let text = say!(self.request.language, "player-erase-ask", name = self.view().name(of));
        Ok(self.confirm(text, TournamentButton::Erase(of)))
    }

    pub(super) async fn erase(&mut self, of: EntrantId) -> Result<String> {
        self.check_entrant(of)?;
        let entry = self.event().log.len();
        self.change(move |event, act| event.erase_guest(of, act)).await?;
        Ok(self.view().done(entry))
    }
}
