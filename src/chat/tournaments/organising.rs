//! What an organiser does to move a tournament on, or to stop it.

use super::appointment::time_or_none;
use super::buttons::TournamentButton;
use super::context::TournamentRequest;
use super::params::{event_name, reason};
use super::registry::Tournaments;
use crate::chat::protocol::params::is_any_of;
use crate::chat::protocol::{Message, Request, Result, commands, names, require};
use crate::tournament::{Objection, Stage, Tournament};
use crate::wording::say;

commands! {
    Start(Tournament "start", "about-start") {
        when: Option<String> = text("about-option-when"),
        event: Option<String> = event_name(),
    }
    Unpair(Tournament "unpair", "about-unpair") {
        reason: String = reason().required(),
        event: Option<String> = event_name(),
    }
}

impl Tournaments {
    pub(super) async fn start(&self, request: &Request, asked: Start) -> Result<Message> {
        let Start { when, event } = asked;
        let at = match when.filter(|it| !is_any_of(it, &["now", "sekarang"])) {
            None => return self.named(request, event).await?.ask_to_start().await,
            Some(time) => time_or_none(&time, self.clock.now())?,
        };
        self.named(request, event).await?.manage(move |event, act| event.schedule(at, act)).await?;
        Ok(Message::plain(match at {
            Some(at) => say!(request.language, "event-starts", when = names::appointment(at)),
            None => say!(request.language, "event-starts-by-hand"),
        }))
    }

    pub(super) async fn unpair(&self, request: &Request, asked: Unpair) -> Result<String> {
        let Unpair { reason, event } = asked;
        let mut locked = self.named(request, event).await?;
        let round =
            locked.manage(move |event, act| event.unpair(&act.because(Some(reason)))).await?;
        Ok(say!(request.language, "event-unpaired", count = round))
    }
}

impl TournamentRequest<'_> {
    /// Starts at once, unless that would drop someone who has yet to check in.
    pub(super) async fn ask_to_start(&mut self) -> Result<Message> {
        let dropped = self.event().left_out();
        if dropped.is_empty() {
            return self.start().await.map(Message::plain);
        }
        self.check_organiser()?;
        self.event().clone().start(|_| None, 0, &self.act())?;
        let names = self.view().some_of(dropped.iter().map(|&it| self.view().name(it)), 1500);
        let text =
            say!(self.request.language, "event-start-ask", names, teams = self.event().has_teams());
        Ok(self.confirm(text, TournamentButton::Start))
    }

    pub(super) async fn start(&mut self) -> Result<String> {
        let ratings = self.shared.ratings(self.live.saved.server).await?;
        let lots = self.shared.seeds.next();
        self.manage(move |event, act| event.start(ratings, lots, act)).await?;
        Ok(say!(
            self.request.language,
            "event-started",
            count = self.event().seeds().len(),
            teams = self.event().has_teams()
        ))
    }

    /// Starts the round that is held. `offered` is the one that a button was drawn for.
    pub(super) async fn next_round(&mut self, offered: Option<usize>) -> Result<Message> {
        self.check_organiser()?;
        require!(offered.is_none() || offered == self.event().next_held(), Objection::Outdated);
        let round = self.change(Tournament::release).await?;
        if self.event().progress.stage == Stage::DeadEnd(round) {
            return self.panel();
        }
        Ok(Message::plain(self.released(round)))
    }

    pub(super) fn released(&self, round: usize) -> String {
        say!(self.request.language, "event-released", round = self.view().round(round))
    }

    pub(super) fn panel(&self) -> Result<Message> {
        self.check_organiser().map(|()| self.view().panel())
    }

    pub(super) fn ask_to_end(&self) -> Result<Message> {
        self.check_organiser()?;
        self.event().clone().shorten(&self.act())?;
        let count = self.event().progress.paired;
        let text = say!(
            self.request.language,
            "event-end-ask",
            event = self.view().title(),
            count,
            format = self.event().plan.format
        );
        Ok(self.confirm(text, TournamentButton::End))
    }

    pub(super) async fn end(&mut self) -> Result<String> {
        self.manage(Tournament::shorten).await?;
        let Tournament { plan, progress, .. } = self.event();
        Ok(say!(
            self.request.language,
            "event-shortened",
            count = progress.rounds,
            format = plan.format
        ))
    }

    pub(super) fn ask_to_cancel(&self) -> Result<Message> {
        self.check_organiser()?;
        self.event().clone().cancel(&self.act())?;
        let text = say!(
            self.request.language,
            "event-cancel-ask",
            event = self.view().title(),
            repeats = self.event().plan.repeat.is_some() && !self.event().progress.series.has_next
        );
        Ok(self.confirm(text, TournamentButton::Cancel))
    }
}
