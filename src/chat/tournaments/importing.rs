//! `/tournament import`: a roster from a file, an option or a form.

use super::{context::TournamentRequest, params::event_name, registry::Tournaments};
use crate::chat::protocol::params::one_or_other;
use crate::chat::protocol::{
    Action, Form, Message, Request, Response, Result, Upload, buttons, commands, refuse, require,
};
use crate::chat::services::{SearchKind, download};
use crate::ids::TournamentId;
use crate::tournament::roster::{self, Problem, Roster};
use crate::tournament::{Act, Newcomer, Objection, Tournament};
use crate::wording::say;

/// A thousand entrants with a dozen columns each take a fifth of this.
const LARGEST_ROSTER_MIB: usize = 1;

commands! {
    ImportRoster(Tournament "import", "about-roster", Heavy) {
        file: Option<Upload> = file("about-option-roster"),
        names: Option<String> = text("about-option-names"),
        event: Option<String> = event_name(),
    }
}

buttons! {
    /// A form's id has the same shape as a button's.
    RosterForm {
        Paste(id: TournamentId) = "roster:{id}", Heavy;
    }
}

impl Tournaments {
    pub(super) async fn import(&self, request: &Request, import: ImportRoster) -> Result<Response> {
        require!(import.file.is_none() || import.names.is_none(), one_or_other("file", "names"));
        let locked = self.named(request, import.event).await?;
        locked.check_organiser()?;
        let form = RosterForm::Paste(locked.live.saved.id);
        // The lock is never held during a download.
        drop(locked);
        let text = if let Some(upload) = import.file {
            let bytes = download(&*self.front, &upload, LARGEST_ROSTER_MIB).await?;
            encoding_rs::UTF_8.decode(&bytes).0.into_owned()
        } else if let Some(names) = import.names {
            names
        } else {
            let title = say!(request.language, "roster-form-title");
            let label = say!(request.language, "roster-form-label");
            return Ok(Response::Ask(Form { id: form.id(), title, label }));
        };
        self.enter_roster(request, (form, text)).await.map(Response::Tell)
    }

    pub(super) async fn enter_roster(
        &self,
        request: &Request,
        (RosterForm::Paste(id), text): (RosterForm, String),
    ) -> Result<Message> {
        let read = move || roster::read(&text);
        let roster = self.searches.run(SearchKind::File, request.from.account, read).await?;
        let mut locked = self.lock(request, id).await?;
        locked.check_organiser()?;
        let limit = roster::MOST_ROWS;
        locked.enter_all(roster.ok_or_else(|| refuse!("refuse-roster-too-long", limit))?).await
    }
}

impl TournamentRequest<'_> {
    /// Enters a whole roster or, if a row is wrong, nobody. Nobody who has been in the event before
    /// is entered again, or importing a longer list would bring back those who have left.
    async fn enter_all(&mut self, mut roster: Roster) -> Result<Message> {
        let is_trusted = self.is_trusted();
        let entering = move |event: &mut Tournament, act: &Act| {
            let mut added = Vec::new();
            let mut known = Vec::new();
            for (row, newcomer) in std::mem::take(&mut roster.entrants) {
                if let Some(id) = event.recognise(&newcomer) {
                    known.push(id);
                    continue;
                }
                // Everyone entered by account gets pinged, so that takes trust.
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
            Ok((roster, added, known))
        };
        let (next, (roster, added, known)) = self.preview(entering).await?;
        if !roster.problems.is_empty() {
            return Ok(self.view().roster_problems(&roster.problems));
        }
        self.commit(next).await?;
        Ok(self.view().roster_entered(&added, &known, &roster.skipped))
    }
}
