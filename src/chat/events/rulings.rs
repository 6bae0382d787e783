//! `/tournament result`, which asks rather than guess which match or game is meant.

use std::time::Duration;

use strum::{EnumString, VariantNames};

use super::{TournamentButton, visit::LockedTournament};
use crate::{
    chat::{
        Message, Style,
        refusal::{BadOption, Error, TournamentRefusal},
    },
    clock::Timestamp,
    tournament::{EntrantId, Format, MatchId, Objection, Ruling, Score, Seat, Venue, Verdict},
    wording::say,
};

/// With the longest names, these fill a message.
const UNDONE_SHOWN: usize = 5;
const PATIENCE: Duration = Duration::from_secs(15 * 60);

/// A result, as it was for the player who is named.
#[derive(Clone, Copy, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub(in crate::chat) enum Given {
    Win,
    Draw,
    Loss,
    /// Of a whole knockout match, whatever its games.
    MatchWin,
    Walkover,
    Absent,
    BothAbsent,
    Replay,
}

/// `/tournament result`.
#[derive(Clone)]
pub(in crate::chat) struct Entered {
    pub given: Given,
    pub player: Option<String>,
    pub round: Option<usize>,
    /// From 1.
    pub game: Option<usize>,
    pub reason: Option<String>,
}

/// A restart forgets it, and nothing has then changed.
pub(super) struct Question {
    /// That of the first answer's button. The others follow on.
    number: u64,
    asked_at: Timestamp,
    answers: Vec<Intent>,
}

/// What is known so far of what an organiser wants.
#[derive(Clone)]
struct Intent {
    of: MatchId,
    /// Whom `given` is about.
    seat: Seat,
    given: Given,
    /// From 0.
    game: Option<usize>,
    /// Whether it is settled that one game is meant, and not the match.
    is_of_a_game: bool,
    reason: Option<String>,
    may_undo: Vec<MatchId>,
}

impl Question {
    pub(super) fn stands_at(&self, now: Timestamp) -> bool {
        now - self.asked_at < PATIENCE
    }
}

impl Intent {
    fn score(&self) -> Option<Score> {
        match self.given {
            Given::Win => Some(Score::won_by(Some(self.seat))),
            Given::Draw => Some(Score::Drawn),
            Given::Loss => Some(Score::won_by(Some(!self.seat))),
            _ => None,
        }
    }

    fn ruling(&self) -> Result<Ruling, Objection> {
        Ok(match (self.score(), self.given) {
            (Some(score), _) => Ruling::Game(self.game, score),
            _ if self.game.is_some() => return Err(Objection::NotOfOneGame),
            (_, Given::MatchWin) => Ruling::Award(Verdict::Decision(self.seat)),
            (_, Given::Walkover) => Ruling::Award(Verdict::Walkover(self.seat)),
            (_, Given::Absent) => Ruling::Award(Verdict::Walkover(!self.seat)),
            (_, Given::BothAbsent) => Ruling::Award(Verdict::BothAbsent),
            _ => Ruling::Replay,
        })
    }
}

impl LockedTournament<'_> {
    pub(super) async fn enter_result(&mut self, entered: Entered) -> Result<Message, Error> {
        if entered.player.is_none() && self.me().is_none() && self.is_organiser() {
            return Err(BadOption::Missing("player").into());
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
        } else if !self.is_organiser() {
            return Err(TournamentRefusal::NotAnOrganiser.into());
        }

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
        let text = say!(language, "result-which-match", before = before, now = now);
        let answers = [earlier, intent].map(|it| (view.stage_of(&event[it.of]), it));
        Ok(self.ask(text, answers.into()))
    }

    pub(super) async fn overrule(&mut self, number: u64) -> Result<Message, Error> {
        self.check_organiser()?;
        let asked = self.desk.questions.remove(&self.request.from.account);
        let answer = asked.filter(|it| it.stands_at(self.chat.clock.now())).and_then(|it| {
            it.answers.into_iter().nth(number.wrapping_sub(it.number).try_into().ok()?)
        });
        self.rule(answer.ok_or(Objection::Outdated)?).await
    }

    fn intent(
        &self,
        entered: &Entered,
        player: EntrantId,
        round: Option<usize>,
    ) -> Result<Intent, Objection> {
        let event = self.event();
        let of = self.event().match_of(player, round)?;
        let is_one_game = event.plan.format != Format::Knockout;
        Ok(Intent {
            of,
            seat: event[of].seat_of(player).ok_or(Objection::NoMatch)?,
            given: if is_one_game && entered.given == Given::MatchWin {
                Given::Win
            } else {
                entered.given
            },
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
        let Ok(own) = self.seat_in(intent.of) else { return Ok(false) };
        let before = of.tally();
        let after = event.tally_after(intent.of, intent.ruling()?)?;
        let gains =
            after.points(own) > before.points(own) || after.points(!own) < before.points(!own);
        Ok(gains && event.is_rated(of) && !self.chat.trusts(self.request))
    }

    async fn rule(&mut self, intent: Intent) -> Result<Message, Error> {
        let language = self.request.language;
        let of = intent.of;
        let ruling = intent.ruling()?;
        if self.serves_self(&intent)? {
            return Err(Objection::OwnMatch.into());
        }
        if let Some(winner) =
            intent.score().and_then(Score::winner).filter(|_| !intent.is_of_a_game)
            && self.event().tally_after(of, ruling)?.verdict.and_then(Verdict::winner)
                != Some(winner)
        {
            return Ok(self.ask_game_or_match(intent, winner));
        }

        let reason = intent.reason.clone();
        let (next, ()) =
            self.try_out(move |event, act| event.rule(of, ruling, &act.because(reason))).await?;
        let undone = self.event().undone_by(&next.event);
        if undone.iter().any(|it| !intent.may_undo.contains(it)) {
            let mut lines = vec![say!(language, "result-undo-ask", count = undone.len())];
            lines.extend(
                undone
                    .iter()
                    .take(UNDONE_SHOWN)
                    .map(|&it| format!("- {}", self.view().summary(it))),
            );
            let confirm = (say!(language, "button-confirm"), Intent { may_undo: undone, ..intent });
            return Ok(self.ask(lines.join("\n"), vec![confirm]));
        }

        let stands = self.event().outlasting_round(of, &next.event);
        self.commit(next).await?;
        let mut lines = vec![self.recorded(of)];
        lines.extend(stands.map(|round| say!(language, "result-pairings-stand", round = round)));
        Ok(Message::plain(lines.join("\n")))
    }

    fn ask_game_or_match(&mut self, intent: Intent, winner: Seat) -> Message {
        let language = self.request.language;
        let of = &self.event()[intent.of];
        let is_decided = matches!(of.verdict(), Some(Verdict::ByPlay(_)));
        let game = of.games.len() + usize::from(!is_decided);
        let now = self.view().summary(intent.of);
        let name = self.view().name(of.player(winner));
        let text = say!(
            language,
            "result-game-or-match",
            now = now,
            name = name,
            game = game,
            decided = is_decided
        );
        let whole = Intent { given: Given::MatchWin, seat: winner, ..intent.clone() };
        let one = Intent { game: Some(game - 1), is_of_a_game: true, ..intent };
        let answers = vec![
            (say!(language, "button-one-game", game = game), one),
            (say!(language, "button-whole-match"), whole),
        ];
        self.ask(text, answers)
    }

    /// Each answer comes with its button's label.
    fn ask(&mut self, text: String, answers: Vec<(String, Intent)>) -> Message {
        let view = self.view();
        let number = self.chat.seed() / 2;
        let (labels, answers): (Vec<_>, _) = answers.into_iter().unzip();
        let button =
            |(label, number)| view.button(TournamentButton::Overrule(number), label, Style::Danger);
        let back = view.button(
            TournamentButton::Keep,
            say!(self.request.language, "button-back"),
            Style::Quiet,
        );
        let message =
            Message::with_row(text, labels.into_iter().zip(number..).map(button).chain([back]));
        let question = Question { number, asked_at: self.chat.clock.now(), answers };
        self.desk.questions.insert(self.request.from.account, question);
        message
    }
}
