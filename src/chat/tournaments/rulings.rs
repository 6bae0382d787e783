//! `/tournament result`, which asks rather than guess which match or game is meant.

use super::buttons::TournamentButton;
use super::context::TournamentRequest;
use super::options::MOST_GAMES;
use super::params::{entrant, event_name, reason, round};
use super::question::{Given, Intent, Question};
use super::registry::Tournaments;
use crate::chat::protocol::params::missing;
use crate::chat::protocol::{Message, Request, Result, commands, names, require};
use crate::tournament::{EntrantId, Objection, Score, Seat, Venue, Verdict};
use crate::wording::say;

/// With the longest names, these fill a message.
const UNDONE_SHOWN: usize = 5;

commands! {
    EnterResult(Tournament "result", "about-result") {
        result: Given = choice("about-option-result").required(),
        player: Option<String> = entrant(),
        round: Option<usize> = round("about-option-round"),
        game: Option<usize> = number("about-option-result-game", 1..=MOST_GAMES + 2),
        reason: Option<String> = reason(),
        event: Option<String> = event_name(),
    }
}

impl Tournaments {
    pub(super) async fn result(&self, request: &Request, asked: EnterResult) -> Result<Message> {
        self.played(request, asked.event.clone()).await?.enter_result(asked).await
    }
}

impl TournamentRequest<'_> {
    async fn enter_result(&mut self, entered: EnterResult) -> Result<Message> {
        if entered.player.is_none() && self.me().is_none() && self.is_organiser() {
            return Err(missing("player").into());
        }
        let event = self.event();
        let player = self.entrant(entered.player.as_deref())?;
        let intent = self.intent(&entered, player, entered.round)?;
        let of = &event[intent.of];

        let is_next = intent.game.is_none_or(|it| it == of.games.len());
        if let (Some(score), Ok(own)) = (intent.score(), self.seat_in(intent.of))
            && event.plan.venue == Venue::Board
            && of.is_on()
            && is_next
            && (!self.is_organiser() || self.serves_self(&intent)?)
        {
            return Ok(Message::plain(self.report(intent.of, own, score).await?));
        }
        self.check_organiser()?;

        // A slip in a round's last result is only noticed once the next has been paired.
        let earlier =
            (1..of.round).rev().find_map(|it| self.intent(&entered, player, Some(it)).ok());
        let may_be_a_correction = entered.reason.is_some() && entered.round.is_none() && of.is_on();
        let Some(earlier) = earlier.filter(|_| may_be_a_correction) else {
            return self.rule(intent).await;
        };
        let view = self.view();
        let language = self.request.language;
        let [before, now] = [&earlier, &intent].map(|it| view.summary(it.of));
        let text = say!(language, "result-which-match", before, now);
        let answers = [earlier, intent].map(|it| (view.stage_of(&event[it.of]), it));
        Ok(self.ask(text, answers.into()))
    }

    pub(super) async fn overrule(&mut self, number: u64) -> Result<Message> {
        self.check_organiser()?;
        let asked = self.live.questions.remove(&self.request.from.account);
        let answer = asked.filter(|it| it.stands_at(self.shared.clock.now())).and_then(|it| {
            it.answers.into_iter().nth(number.wrapping_sub(it.number).try_into().ok()?)
        });
        self.rule(answer.ok_or(Objection::Outdated)?).await
    }

    fn intent(
        &self,
        entered: &EnterResult,
        player: EntrantId,
        round: Option<usize>,
    ) -> Result<Intent, Objection> {
        let event = self.event();
        let of = self.event().match_of(player, round)?;
        let is_one_game = event[of].teams.is_none() && !event.plan.terms(&event[of]).needs_winner;
        let is_plain_win = entered.result == Given::MatchWin && is_one_game;
        Ok(Intent {
            of,
            seat: event[of].seat_of(player).ok_or(Objection::NoMatch)?,
            given: if is_plain_win { Given::Win } else { entered.result },
            game: entered.game.map(|it| it - 1),
            is_of_a_game: entered.game.is_some(),
            reason: entered.reason.clone(),
            may_undo: Vec::new(),
        })
    }

    /// Whether it gains rating for someone whose only authority is that they created the event.
    fn serves_self(&self, intent: &Intent) -> Result<bool, Objection> {
        let event = self.event();
        let of = &self.event()[intent.of];
        let Ok(own) = self.seat_in(intent.of) else {
            // A ruling on a match between teams strikes out the games on its boards.
            let is_own_game = |&it: &_| {
                self.seat_in(it).is_ok()
                    && event.is_rated(&event[it])
                    && !event[it].games.is_empty()
            };
            return Ok(event.boards_of(intent.of).iter().any(is_own_game) && !self.is_trusted());
        };
        let before = of.tally();
        let after = event.tally_after(intent.of, intent.ruling()?)?;
        let gains =
            after.points(own) > before.points(own) || after.points(!own) < before.points(!own);
        Ok(gains && event.is_rated(of) && !self.is_trusted())
    }

    async fn rule(&mut self, intent: Intent) -> Result<Message> {
        let language = self.request.language;
        let of = intent.of;
        let ruling = intent.ruling()?;
        require!(!self.serves_self(&intent)?, Objection::OwnMatch);
        if let Some(winner) =
            intent.score().and_then(Score::winner).filter(|_| !intent.is_of_a_game)
            && self.event().tally_after(of, ruling)?.verdict.and_then(Verdict::winner)
                != Some(winner)
        {
            return Ok(self.ask_game_or_match(intent, winner));
        }

        let reason = intent.reason.clone();
        let (next, ()) =
            self.preview(move |event, act| event.rule(of, ruling, &act.because(reason))).await?;
        let undone = self.event().undone_by(&next.event);
        if undone.iter().any(|it| !intent.may_undo.contains(it)) {
            let mut lines = vec![say!(language, "result-undo-ask", count = undone.len())];
            let shown = undone.iter().take(UNDONE_SHOWN).map(|&it| self.view().summary(it));
            lines.extend(names::bullets(shown));
            let confirm = (say!(language, "button-confirm"), Intent { may_undo: undone, ..intent });
            return Ok(self.ask(lines.join("\n"), vec![confirm]));
        }

        let stands = self.event().outlasting_round(of, &next.event);
        self.commit(next).await?;
        let mut lines = vec![self.recorded(of)];
        lines.extend(stands.map(|round| say!(language, "result-pairings-stand", round)));
        Ok(Message::plain(lines.join("\n")))
    }

    fn ask_game_or_match(&mut self, intent: Intent, winner: Seat) -> Message {
        let language = self.request.language;
        let of = &self.event()[intent.of];
        let is_decided = matches!(of.verdict(), Some(Verdict::ByPlay(_)));
        let game = of.games.len() + usize::from(!is_decided);
        let now = self.view().summary(intent.of);
        let name = self.view().name(of.player(winner));
        let text = say!(language, "result-game-or-match", now, name, game, decided = is_decided);
        let whole = Intent { given: Given::MatchWin, seat: winner, ..intent.clone() };
        let one = Intent { game: Some(game - 1), is_of_a_game: true, ..intent };
        let answers = vec![
            (say!(language, "button-one-game", game), one),
            (say!(language, "button-whole-match"), whole),
        ];
        self.ask(text, answers)
    }

    /// Each answer comes with its button's label.
    fn ask(&mut self, text: String, answers: Vec<(String, Intent)>) -> Message {
        let view = self.view();
        let number = self.shared.seeds.next() / 2;
        let (labels, answers): (Vec<_>, _) = answers.into_iter().unzip();
        let button =
            |(label, number)| view.button(TournamentButton::Overrule(number), label).danger();
        let back = view.button(TournamentButton::Keep, say!(self.request.language, "button-back"));
        let message =
            Message::with_row(text, labels.into_iter().zip(number..).map(button).chain([back]));
        let question = Question { number, asked_at: self.shared.clock.now(), answers };
        self.live.questions.insert(self.request.from.account, question);
        message
    }
}
