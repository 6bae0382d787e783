//! What people do in a match: get ready, call the organiser, report a result or change one.

use std::time::Duration;

use strum::{EnumString, VariantNames};

use super::{EventAction, visit::Visit};
use crate::{
    chat::{
        Message,
        refusal::{BadOption, EventRefusal, Setback},
    },
    tournament::{Act, Happening, MatchId, Objection, Ruling, Score, Seat, Venue},
    wording::say,
};

/// Each call pings the organiser.
const BETWEEN_SUMMONSES: Duration = Duration::from_secs(5 * 60);
/// With the longest names, these fill a message.
const UNDONE_SHOWN: usize = 6;

/// A result, as it was for the player who is named.
#[derive(Clone, Copy, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub(in crate::chat) enum Given {
    Win,
    Draw,
    Loss,
    Walkover,
    Absent,
    BothAbsent,
    Replay,
}

/// `/tournament result`.
pub(in crate::chat) struct Entered {
    pub given: Given,
    pub player: Option<String>,
    pub round: Option<usize>,
    /// From 1.
    pub game: Option<usize>,
    pub reason: Option<String>,
}

/// A correction that waits for its Confirm. A restart forgets it, and nothing has then changed.
pub(super) struct Question {
    number: u64,
    of: MatchId,
    ruling: Ruling,
    reason: Option<String>,
    undone: Vec<MatchId>,
}

impl Given {
    fn score(self, seat: Seat) -> Option<Score> {
        match self {
            Self::Win => Some(Score::won_by(Some(seat))),
            Self::Draw => Some(Score::Drawn),
            Self::Loss => Some(Score::won_by(Some(!seat))),
            _ => None,
        }
    }

    fn ruling(self, seat: Seat, game: Option<usize>) -> Result<Ruling, Objection> {
        Ok(match (self.score(seat), game, self) {
            (Some(score), Some(game), _) => Ruling::Game(game - 1, score),
            (Some(score), None, _) => Ruling::Match(score),
            (None, Some(_), _) => return Err(Objection::NotOfOneGame),
            (.., Self::Walkover) => Ruling::Walkover(seat),
            (.., Self::Absent) => Ruling::Walkover(!seat),
            (.., Self::BothAbsent) => Ruling::BothAbsent,
            _ => Ruling::Replay,
        })
    }
}

impl Visit<'_> {
    pub(super) async fn ready(&mut self, of: MatchId) -> Result<String, Setback> {
        let seat = self.seat_in(of)?;
        self.change(|event, _| event.ready(of, seat)).await?;
        Ok(String::new())
    }

    pub(super) async fn summon(&mut self, of: MatchId) -> Result<String, Setback> {
        self.seat_in(of)?;
        let since = self.chat.clock.now() - BETWEEN_SUMMONSES;
        let mut lately = self.event().log.iter().rev().take_while(|it| it.act.at > since);
        if lately.any(|it| it.what == Happening::Summoned(of)) {
            return Ok(say!(self.request.language, "match-summoned-already"));
        }
        self.change(|event, act| {
            event.note(act, Happening::Summoned(of));
            Ok(())
        })
        .await?;
        Ok(say!(self.request.language, "match-summoned"))
    }

    /// An organiser's tap settles it, except against someone who can confirm.
    pub(super) async fn tapped_report(
        &mut self,
        of: MatchId,
        serial: u32,
        score: Score,
    ) -> Result<String, Setback> {
        self.check_current(of, serial)?;
        let (event, seat) = (self.event(), self.seat_in(of));
        let can_confirm = |seat: Seat| event[event[of].player(!seat)].account.is_some();
        if self.is_organiser() && !seat.is_ok_and(can_confirm) {
            let ruling = Ruling::Game(event[of].games.len(), score);
            self.change(|event, act| event.rule(of, ruling, act)).await?;
            return Ok(String::new());
        }
        self.report(of, seat?, score).await
    }

    pub(super) async fn dispute(&mut self, of: MatchId, serial: u32) -> Result<String, Setback> {
        self.check_current(of, serial)?;
        let seat = self.seat_in(of)?;
        self.change(|event, act| event.dispute(of, seat, act)).await?;
        Ok(say!(self.request.language, "match-report-dropped"))
    }

    pub(super) async fn enter_result(&mut self, entered: Entered) -> Result<Message, Setback> {
        let Entered { given, player, round, game, reason } = entered;
        if player.is_none() && self.me().is_none() && self.is_organiser() {
            return Err(BadOption::Missing("player").into());
        }
        let (event, player) = (self.event(), self.entrant(player.as_deref())?);
        let of = event.match_of(player, round)?;
        let seat = event[of].seat_of(player).ok_or(Objection::NoMatch)?;
        if self.is_organiser() {
            let ruling = given.ruling(seat, game)?;
            return self.rule(Question { number: 0, of, ruling, reason, undone: Vec::new() }).await;
        }
        let is_next = game.is_none_or(|it| it == event[of].games.len() + 1);
        let is_theirs_to_give = event.plan.venue == Venue::Board && event[of].is_on() && is_next;
        match (given.score(seat), self.seat_in(of)) {
            (Some(score), Ok(own)) if is_theirs_to_give => {
                Ok(Message::plain(self.report(of, own, score).await?))
            }
            _ => Err(EventRefusal::NotAnOrganiser.into()),
        }
    }

    pub(super) async fn overrule(&mut self, number: u64) -> Result<Message, Setback> {
        self.check_organiser()?;
        let asked = self.desk.questions.remove(&self.request.from.account);
        self.rule(asked.filter(|it| it.number == number).ok_or(Objection::Outdated)?).await
    }

    /// Asks first if it would undo any match but those that `wanted` has leave to.
    async fn rule(&mut self, wanted: Question) -> Result<Message, Setback> {
        let (language, mut next) = (self.request.language, self.event().clone());
        next.rule(wanted.of, wanted.ruling, &Act { reason: wanted.reason.clone(), ..self.act() })?;
        let next = self.chat.advanced(next).await?;
        let undone = self.event().undone_by(&next);
        if undone.iter().any(|it| !wanted.undone.contains(it)) {
            let (voice, number) = (self.voice(), self.chat.seed());
            let mut lines = vec![say!(language, "result-undo-ask", count = undone.len())];
            lines.extend(
                undone.iter().take(UNDONE_SHOWN).map(|&it| format!("- {}", voice.summary(it))),
            );
            let me = self.request.from.account;
            self.desk.questions.insert(me, Question { number, undone, ..wanted });
            return Ok(self.question(lines.join("\n"), EventAction::Overrule(number)));
        }

        let stands = self.event().outlasting_round(wanted.of, &next);
        self.commit(next).await?;
        let mut lines =
            vec![say!(language, "result-entered", result = self.voice().summary(wanted.of))];
        lines.extend(stands.map(|round| say!(language, "result-pairings-stand", round = round)));
        Ok(Message::plain(lines.join("\n")))
    }

    async fn report(&mut self, of: MatchId, seat: Seat, score: Score) -> Result<String, Setback> {
        let language = self.request.language;
        if self.change(|event, _| event.report(of, seat, score)).await? {
            return Ok(say!(language, "result-entered", result = self.voice().summary(of)));
        }
        let other = self.event()[of].player(!seat);
        let (name, is_guest) = (self.voice().name(other), self.event()[other].account.is_none());
        Ok(say!(language, "result-reported", name = name, guest = is_guest))
    }

    fn seat_in(&self, of: MatchId) -> Result<Seat, Objection> {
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
