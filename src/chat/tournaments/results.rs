//! What people do in a match: get ready, call the organiser, or report a result.

use std::time::Duration;

use super::context::TournamentRequest;
use crate::chat::protocol::Result;
use crate::tournament::{LogKind, MatchId, Objection, Ruling, Score, Seat, State};
use crate::wording::say;

/// Each call pings the organiser.
const BETWEEN_SUMMONSES: Duration = Duration::from_secs(5 * 60);

impl TournamentRequest<'_> {
    pub(super) async fn ready(&mut self, of: MatchId) -> Result<String> {
        let seat = self.seat_in(of)?;
        self.change(move |event, _| event.ready(of, seat)).await?;
        Ok(String::new())
    }

    pub(super) async fn summon(&mut self, of: MatchId) -> Result<String> {
        self.seat_in(of)?;
        let since = self.shared.clock.now() - BETWEEN_SUMMONSES;
        let mut lately = self.event().log.iter().rev().take_while(|it| it.act.at > since);
        if lately.any(|it| it.what == LogKind::Summoned(of)) {
            return Ok(say!(self.request.language, "match-summoned-already"));
        }
        self.change(move |event, act| {
            event.note(act, LogKind::Summoned(of));
            Ok(())
        })
        .await?;
        Ok(say!(self.request.language, "match-summoned"))
    }

    /// An organiser's tap records the result at once, unless they play in the match and their
    /// opponent has an account to confirm it with.
    pub(super) async fn tapped_report(
        &mut self,
        of: MatchId,
        serial: u32,
        score: Score,
    ) -> Result<String> {
        self.check_current(of, serial)?;
        let event = self.event();
        let seat = self.seat_in(of);
        let can_confirm = |seat: Seat| event[event[of].player(!seat)].account.is_some();
        if self.is_organiser() && !seat.is_ok_and(can_confirm) {
            let ruling = Ruling::Game(None, score);
            self.change(move |event, act| event.rule(of, ruling, act)).await?;
            return Ok(String::new());
        }
        self.report(of, seat?, score).await
    }

    pub(super) async fn dispute(&mut self, of: MatchId, serial: u32) -> Result<String> {
        self.check_current(of, serial)?;
        let seat = self.seat_in(of)?;
        self.change(move |event, act| event.dispute(of, seat, act)).await?;
        Ok(say!(self.request.language, "match-report-dropped"))
    }

    pub(super) async fn report(&mut self, of: MatchId, seat: Seat, score: Score) -> Result<String> {
        let language = self.request.language;
        if self.change(move |event, act| event.report(of, seat, score, act)).await? {
            return Ok(self.recorded(of));
        }
        let other = self.event()[of].player(!seat);
        let name = self.view().name(other);
        let is_guest = self.event()[other].account.is_none();
        Ok(say!(language, "result-reported", name, guest = is_guest))
    }

    pub(super) fn recorded(&self, of: MatchId) -> String {
        if !self.event().has_rounds() && self.event()[of].state == State::Void {
            return say!(self.request.language, "arena-game-off");
        }
        let mut result = self.view().summary(of);
        if let Some(teams) = self.event()[of].board.map(|it| &self.event()[it.of]) {
            result = format!("{result} · {}", self.view().scoreline(teams, &teams.tally()));
        }
        let is_on = self.event()[of].is_on();
        say!(self.request.language, "result-entered", result, on = is_on)
    }

    pub(super) fn seat_in(&self, of: MatchId) -> Result<Seat, Objection> {
        self.event().seat_in(of, self.request.from.account)
    }

    fn check_current(&self, of: MatchId, serial: u32) -> Result<(), Objection> {
        match self.event().find_match(of)? {
            found if !found.is_on() => Err(Objection::MatchOver),
            found if found.serial != serial => Err(Objection::Outdated),
            _ => Ok(()),
        }
    }
}
