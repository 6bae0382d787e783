//! What a player can do at any table: move, undo, resign and ask for the board.

use std::sync::Arc;

use async_trait::async_trait;
use strum::{EnumString, VariantNames};

use super::board::{self, Menu, Presentation};
use super::buttons::{Pick, TableButton};
use super::overhearing::Overheard;
use super::seated::{News, SeatedPlayer};
use super::suggest::suggest_turns;
use super::table::{Games, SLOW_TO_LIST};
use super::voting::Voting;
use crate::chat::protocol::{
    Action, Answer, Error, Feature, Input, Message, Price, Refusal, Request, Response, Result,
    Router, Suggestions, commands, names, refuse, require,
};
use crate::chat::services::Flood;
use crate::game::{Draft, Outcome, WinBy};
use crate::rules::notation::{Attempt, Written};
use crate::rules::{Illegal, Position, TurnError};
use crate::session::Latest;
use crate::wording::{Language, say};

commands! {
    Move(Dam "move", "about-move", Free) {
        r#move: String = suggested("about-option-move").required(),
    }
    Board(Dam "board", "about-board") { view: Option<View> = choice("about-option-board-view") }
    Undo(Dam "undo", "about-undo") {}
    Draw(Dam "draw", "about-draw") {}
    Abort(Dam "abort", "about-abort") {}
    Resign(Dam "resign", "about-resign") {}
}

#[derive(Clone, Copy, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(super) enum View {
    Private,
    Turning,
    Fixed,
}

/// A position that `/dam move` serves for someone who has no game in the channel.
#[async_trait]
pub(crate) trait PracticeBoard: Send + Sync {
    async fn position(&self, request: &Request) -> Result<Option<Position>>;

    /// `None` if they have no such position here.
    async fn play(&self, request: &Request, text: &str) -> Result<Option<Message>>;
}

pub(crate) struct Playing {
    pub games: Arc<Games>,
    pub voting: Arc<Voting>,
    pub practice: Arc<dyn PracticeBoard>,
    pub flood: Arc<Flood>,
}

impl Feature for Playing {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router
            .of(self)
            .command(Self::commanded_move)
            .command(Self::board)
            .command_as(|Undo {}| TableButton::Undo, Self::act)
            .command_as(|Draw {}| TableButton::OfferDraw, Self::act)
            .command_as(|Abort {}| TableButton::Abort, Self::act)
            .command_as(|Resign {}| TableButton::AskToResign, Self::act)
            .buttons(Self::tapped)
            .buttons(Self::picked)
            .suggestions("move", Self::suggest)
            .add(Self::overhear, |request| {
                let Input::Text { text, message, addressed } = request.input.clone() else {
                    return None;
                };
                (!request.asks_for_help())
                    .then_some(Ok((Price::Free, Overheard { text, message, addressed })))
            });
    }
}

impl Playing {
    async fn commanded_move(&self, request: &Request, asked: Move) -> Result<Answer> {
        match self.typed(request, &asked.r#move).await {
            Err(Error::Refused(refusal @ (Refusal::NoGame | Refusal::Onlooker(_)))) => {
                self.flood.charge(request, Price::Usual)?;
                Ok(self.practice.play(request, &asked.r#move).await?.ok_or(refusal)?.into())
            }
            // Where a whole channel plays, what is no vote may be meant for a puzzle.
            Err(Error::Refused(refusal)) if self.voting.game(request).is_some() => {
                self.flood.charge(request, Price::Usual)?;
                let position = self.practice.position(request).await?;
                require!(position.is_some_and(|it| it.parse_turn(&asked.r#move).is_ok()), refusal);
                Ok(self.practice.play(request, &asked.r#move).await?.ok_or(Refusal::NoGame)?.into())
            }
            result => result,
        }
    }

    async fn overhear(&self, request: &Request, heard: Overheard) -> Result<Answer> {
        let channel = request.place.channel;
        let mut result = Ok(Response::Nothing.into());
        if heard.may_be_a_move(self.games.peek(channel).is_some_and(|it| it.is_for_several())) {
            match self.typed(request, &heard.text).await {
                Ok(answer) if matches!(answer.response, Response::BoardFollows) => {
                    return Ok(answer);
                }
                // Answering a flood, or a crowd of late voters, in public would only double it.
                Err(Error::Refused(refusal))
                    if !heard.deserves(&refusal)
                        || (self.voting.game(request).is_some() && !heard.addressed)
                        || self.flood.charge(request, Price::Usual).is_err() => {}
                other => result = other,
            }
        }
        if let Some(mut table) = self.games.lock(channel).await {
            table.note_talk(heard.message).await?;
        }
        result
    }

    async fn suggest(&self, request: &Request, typed: String) -> Result<Suggestions> {
        let me = request.from.account;
        let game = self.games.peek(request.place.channel);
        let open = match game.filter(|it| it.side_of(me).is_some() || it.setup.vote.is_some()) {
            Some(saved) if saved.person_to_move() != Some(me) && !saved.is_voting() => None,
            Some(saved) if saved.game.turns_offered() > SLOW_TO_LIST => None,
            Some(saved) => Some((*saved.game.position(), saved.draft.huff)),
            None => self.practice.position(request).await?.map(|it| (it, None)),
        };
        let turns = open.map(|(position, huff)| suggest_turns(&position, huff, &typed));
        Ok(Suggestions(turns.unwrap_or_default()))
    }

    async fn typed(&self, request: &Request, text: &str) -> Result<Answer> {
        if let Some(saved) = self.voting.game(request) {
            return self.voting.typed(request, &saved, text).await;
        }
        let seated = self.games.seat(request).await?;
        seated.check_may_move()?;
        let board = seated.saved().game.position().rules().board;
        let mut attempt = Written::read(text).and_then(|it| it.on(board)).map_err(Refusal::Turn)?;
        attempt.huff = attempt.huff.or(seated.saved().draft.huff);
        self.play(seated, request, &attempt).await
    }

    async fn picked(&self, request: &Request, pick: Pick) -> Result<Answer> {
        if let Some(saved) = self.voting.game(request) {
            return self.voting.pick(request, &saved, pick).await;
        }
        self.games.refresh_if_stale(request, self.pick(request, pick).await).await
    }

    async fn pick(&self, request: &Request, pick: Pick) -> Result<Answer> {
        let seated = self.games.seat(request).await?;
        seated.check_may_move()?;
        let saved = seated.saved();
        match pick {
            Pick::Play(turn) => self.play(seated, request, &turn.attempt()).await,
            Pick::Show(draft) => {
                let is_repeat = saved.duel.is_none() && saved.draft == draft;
                require!(!is_repeat, refuse!("refuse-tapped-already"));
                Menu::new(saved.game.position(), &draft).ok_or(Refusal::UnknownButton)?;
                choose(seated, request, draft).await
            }
        }
    }

    /// The one way from named squares to a turn, whether they were typed or tapped.
    async fn play(
        &self,
        mut seated: SeatedPlayer<'_>,
        request: &Request,
        attempt: &Attempt,
    ) -> Result<Answer> {
        let saved = seated.saved();
        let position = saved.game.position();
        let huff_alone = Draft::huffing(attempt.huff);
        match position.resolve(attempt) {
            Ok(turn) => {
                let next =
                    saved.after(turn, seated.at).map_err(|rule| Refusal::Turn(rule.into()))?;
                let next = self.games.follow_up(saved, next, seated.at).await?;
                // If the reply has been played for them, there is nothing for the other player to do.
                let is_answered = next.person_to_move() == Some(request.from.account);
                seated.show(next, if is_answered { News::None } else { News::ForTheOther }).await
            }
            Err(TurnError::Illegal(Illegal::MoveMustFollow(_)))
                if Menu::new(position, &huff_alone).is_some() =>
            {
                self.flood.charge(request, Price::Usual)?;
                choose(seated, request, huff_alone).await
            }
            Err(error) => Err(Refusal::Turn(error).into()),
        }
    }

    async fn tapped(&self, request: &Request, button: TableButton) -> Result<Answer> {
        self.games.refresh_if_stale(request, self.act(request, button).await).await
    }

    async fn act(&self, request: &Request, button: TableButton) -> Result<Answer> {
        let language = request.language;
        let seated = self.games.seat(request);
        match button {
            TableButton::Undo => seated.await?.undo().await,
            TableButton::Throw(hand) => seated.await?.throw(hand).await,
            TableButton::OfferDraw => self.games.offer_draw(request).await,
            TableButton::Concession(accepts) => seated.await?.answer_animal(accepts).await,
            TableButton::Agree(proposal) => seated.await?.answer_offer(proposal, true).await,
            TableButton::Refuse(proposal) => seated.await?.answer_offer(proposal, false).await,
            TableButton::Abort => seated.await?.abort().await,
            TableButton::AskToResign => ask_to_resign(&seated.await?, language),
            TableButton::Resign => resign(seated.await?, language).await,
            TableButton::PlayOn => {
                seated.await?;
                Ok(Response::Rewrite(Message::plain(say!(language, "resign-withdrawn"))).into())
            }
            TableButton::View => self.private_view(request).await,
        }
    }

    /// A player gets the board anew. An onlooker gets a private copy, and the real one stays put.
    async fn board(&self, request: &Request, Board { view }: Board) -> Result<Answer> {
        if let Some(saved) = self.voting.game(request) {
            return self.voting.private_copy(request, &saved, Draft::default()).await;
        }
        let mut seated = match self.games.seat(request).await {
            Ok(seated) if view != Some(View::Private) => seated,
            Err(fault @ Error::Fault(_)) => return Err(fault),
            other => {
                drop(other);
                return self.private_view(request).await;
            }
        };
        let next = seated.saved().clone().with_duel(|duel| {
            duel.fixed_view = view.map(|it| it == View::Fixed).or(duel.fixed_view);
        });
        // Where the bot cannot post, the board may be out of reach, with a clock waiting for it.
        let is_running = next.duel.as_ref().is_some_and(|it| it.clocks.since.is_some());
        let is_waiting = next.setup.token_only && !is_running;
        if is_waiting
            || !next.control().is_live()
            || next.is_tossing()
            || next.mover() == seated.side
        {
            seated.moves_board = true;
            return seated.show(next, News::None).await;
        }
        // The board is not moved while the other player's clock is running.
        seated.keep(next).await?;
        Ok(seated.private_board())
    }

    async fn private_view(&self, request: &Request) -> Result<Answer> {
        let channel = request.place.channel;
        match self.games.seat(request).await {
            Ok(seated) => Ok(seated.private_board()),
            Err(Error::Refused(Refusal::Onlooker(_))) => {
                let saved = self.games.peek(channel).ok_or(Refusal::NoGame)?;
                let own =
                    Presentation { language: request.language, ..self.games.presentation(&saved) };
                Ok(board::in_private(&saved.in_public(), None, own).into())
            }
            Err(Error::Refused(Refusal::NoGame))
                if request.place.is_thread || request.place.token_only =>
            {
                let latest = self.games.store.latest_game_in(channel, Latest::Any).await?;
                let duel = latest.filter(|it| it.duel.is_some()).ok_or(Refusal::NoGame)?;
                Ok(board::record(&duel, request, self.games.presentation(&duel)).into())
            }
            Err(error) => Err(error),
        }
    }
}

/// Takes the choice of a turn one step further. Between people, only the mover sees that.
async fn choose(mut seated: SeatedPlayer<'_>, request: &Request, draft: Draft) -> Result<Answer> {
    let saved = seated.saved();
    if saved.duel.is_none() {
        return seated.show(saved.drafting(draft), News::None).await;
    }
    // The buttons carry the rest of the draft. The huff is saved for a move that is typed after it.
    if saved.draft.huff != draft.huff {
        seated.keep_huff(draft.huff).await?;
    }
    Ok(match (&request.input, draft.huff) {
        (Input::Text { .. }, Some(square)) => say!(request.language, "huff-noted", square).into(),
        _ if request.is_from_private_board() => seated.private_board_with(draft),
        (Input::Tap { private: true, .. }, _) => Response::Rewrite(seated.picker(draft)).into(),
        _ => seated.picker(draft).into(),
    })
}

fn ask_to_resign(seated: &SeatedPlayer<'_>, language: Language) -> Result<Answer> {
    seated.check_may_resign()?;
    let saved = seated.saved();
    let opponent = names::seat(language, &saved.setup.seats, !seated.side);
    let mut row = vec![
        TableButton::Resign.button_of(saved, say!(language, "button-confirm")).danger(),
        TableButton::PlayOn.button_of(saved, say!(language, "button-play-on")),
    ];
    if saved.duel.is_some() && saved.can_be_aborted() {
        row.push(TableButton::Abort.button_of(saved, say!(language, "button-abort")));
    }
    Ok(Message::with_row(say!(language, "resign-ask", name = opponent), row).into())
}

async fn resign(mut seated: SeatedPlayer<'_>, language: Language) -> Result<Answer> {
    seated.check_may_resign()?;
    let next = seated.saved().ended(Outcome::Win(!seated.side, WinBy::Resignation));
    // Chat may have buried the board, so its buttons are offered here too.
    let rows = board::rematch_buttons(&next, language);
    let answer = seated.show_regardless(next, News::ForTheOther).await?;
    if matches!(answer.response, Response::BoardFollows) {
        return Ok(answer);
    }
    Ok(Response::Rewrite(Message { rows, ..Message::plain(say!(language, "resign-done")) }).into())
}
