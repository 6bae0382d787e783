//! `/tournament import`: a roster from a file, an option or a form.

use super::buttons::RosterButton;
use super::context::TournamentRequest;
use super::params::event_name;
use super::question::RecentRoster;
use super::registry::Tournaments;
use crate::chat::protocol::params::one_or_other;
use crate::chat::protocol::{
    Action, Form, FormReply, Message, Refusal, Request, Response, Result, TextBox, Upload,
    blocking, buttons, commands, refuse, require,
};
use crate::chat::services::{SearchKind, download};
use crate::ids::TournamentId;
use crate::tournament::roster::{self, Problem, Reading, Roster, Unreadable};
use crate::tournament::{Act, EntrantId, LogKind, Newcomer, Objection, Tournament};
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
        let id = locked.live.saved.id;
        // The lock is never held during a download.
        drop(locked);
        let bytes = if let Some(upload) = import.file {
            download(&*self.front, &upload, LARGEST_ROSTER_MIB).await?
        } else if let Some(names) = import.names {
            names.into()
        } else {
            let title = say!(request.language, "roster-form-title");
            let label = say!(request.language, "roster-form-label");
            let text = Some(TextBox { label, has_several_lines: true, ..TextBox::default() });
            return Ok(Response::Ask(Form {
                id: RosterForm::Paste(id).id(),
                title,
                text,
                ..Form::default()
            }));
        };
        self.read_roster(request, id, bytes).await.map(Response::Tell)
    }

    pub(super) async fn enter_roster(
        &self,
        request: &Request,
        (RosterForm::Paste(id), reply): (RosterForm, FormReply),
    ) -> Result<Message> {
        self.read_roster(request, id, reply.text.into()).await
    }

    /// Offers the other ways to read a roster, or takes one in place of the last.
    pub(super) async fn mend_import(
        &self,
        request: &Request,
        button: RosterButton,
    ) -> Result<Response> {
        let (RosterButton::Choices(id, file) | RosterButton::Choose(id, file, _)) = button;
        let mut locked = self.lock(request, id).await?;
        locked.check_organiser()?;
        let recent = locked
            .live
            .roster
            .clone()
            .filter(|it| it.number == file && it.stands_at(self.clock.now()));
        let recent = recent.ok_or_else(|| refuse!("refuse-roster-gone"))?;
        Ok(Response::Rewrite(match button {
            RosterButton::Choices(..) => locked.offer(&recent).await?,
            RosterButton::Choose(.., reading) => locked.enter_all(recent, reading).await?,
        }))
    }

    async fn read_roster(
        &self,
        request: &Request,
        id: TournamentId,
        bytes: Vec<u8>,
    ) -> Result<Message> {
        let read = move || roster::read_file(&bytes);
        let readings = self
            .searches
            .run(SearchKind::File, request.from.account, read)
            .await?
            .map_err(Refusal::from)?;
        let mut locked = self.lock(request, id).await?;
        locked.check_organiser()?;
        require!(locked.event().is_open(), Objection::Over);
        require!(!readings.is_empty(), refuse!("refuse-roster-empty"));
        let recent = RecentRoster {
            number: self.seeds.next(),
            sent_at: self.clock.now(),
            readings,
            entry: None,
        };
        locked.live.roster = Some(recent.clone());
        if roster::is_doubtful(&recent.readings) {
            locked.offer(&recent).await
        } else {
            locked.enter_all(recent, 0).await
        }
    }
}

impl From<Unreadable> for Refusal {
    fn from(cause: Unreadable) -> Self {
        match cause {
            Unreadable::Garbled(row) => refuse!("refuse-roster-garbled", row),
            Unreadable::TooLong => refuse!("refuse-roster-too-long", limit = roster::MOST_ROWS),
            Unreadable::HugeWorkbook => {
                refuse!("refuse-workbook-huge", limit = roster::MOST_UNPACKED_MIB)
            }
            Unreadable::BadWorkbook => refuse!("refuse-workbook-bad"),
            Unreadable::OldWorkbook => refuse!("refuse-workbook-old"),
        }
    }
}

impl TournamentRequest<'_> {
    async fn offer(&self, recent: &RecentRoster) -> Result<Message> {
        let readings = recent.readings.clone();
        let rosters: Vec<_> =
            blocking(move || readings.iter().map(Reading::roster).collect()).await?;
        Ok(self.view().roster_choices(recent, &rosters))
    }

    /// Enters a whole roster or, if a row is wrong, nobody. An earlier reading of it is undone.
    async fn enter_all(&mut self, mut recent: RecentRoster, chosen: usize) -> Result<Message> {
        let reading = recent.readings.get(chosen).cloned().ok_or(Refusal::UnknownButton)?;
        let mut roster = blocking(move || reading.roster()).await?;
        require!(!roster.is_too_long(), Refusal::from(Unreadable::TooLong));
        let is_trusted = self.is_trusted();
        let earlier = recent.entry;
        let entering = move |event: &mut Tournament, act: &Act| {
            match earlier.map(|it| event.undo_import(it, act)) {
                Some(Err(objection)) if objection != Objection::Unchanged => return Err(objection),
                _ => {}
            }
            let [added, known] = enter(event, &mut roster, is_trusted, act)?;
            let entry = (!added.is_empty()).then_some(event.log.len());
            if entry.is_some() {
                event.note(act, LogKind::Imported(added.clone()));
            }
            Ok((roster, added, known, entry))
        };
        let (next, (roster, added, known, entry)) = self.preview(entering).await?;
        if !roster.problems.is_empty() {
            return Ok(self.view().roster_problems(&recent, chosen, &roster.problems));
        }
        self.commit(next).await?;
        recent.entry = entry;
        let answer = self.view().roster_entered(&recent, chosen, &roster, [&added, &known]);
        self.live.roster = Some(recent);
        Ok(answer)
    }
}

/// Gives those who were added and those who were known, and adds any refusals to the problems.
/// Nobody is entered twice, or importing a longer list would bring back those who have left.
fn enter(
    event: &mut Tournament,
    roster: &mut Roster,
    is_trusted: bool,
    act: &Act,
) -> Result<[Vec<EntrantId>; 2], Objection> {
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
    Ok([added, known])
}
