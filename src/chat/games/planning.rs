//! Setting a reply in advance, on a private board, while waiting in a slow game.

use std::sync::Arc;

use async_trait::async_trait;
use serde_json::json;

use super::board::{self, Choosing};
use super::buttons::{Pick, PlanButton, TableButton};
use super::seated::SeatedPlayer;
use super::table::Games;
use crate::chat::protocol::{
    Action, Answer, Fault, Feature, GameRef, Message, PersonalData, Refusal, Request, Result,
    Router, names, refuse, require,
};
use crate::game::{Draft, Game};
use crate::ids::UserId;
use crate::render::Scene;
use crate::rules::Turn;
use crate::session::PlannedReply;
use crate::wording::{Language, say};

/// They are all listed on the private board.
const MOST_PLANS: usize = 5;

pub(crate) struct Planner {
    pub games: Arc<Games>,
}

#[async_trait]
impl Feature for Planner {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router.of(self).buttons(Self::tapped);
    }

    async fn personal_data(&self, me: UserId, _: u16) -> Result<PersonalData, Fault> {
        let mut plans = Vec::new();
        for saved in self.games.live().iter().filter(|it| it.side_of(me) == Some(!it.mover())) {
            let own = saved.duel.iter().flat_map(|it| &it.plans);
            plans.extend(
                own.map(|it| json!({ "game": saved.id.0, "after": it.after, "reply": it.reply })),
            );
        }
        Ok(vec![("planned_replies", plans.into())])
    }
}

impl Planner {
    async fn tapped(&self, request: &Request, button: PlanButton) -> Result<Answer> {
        self.games.refresh_if_stale(request, self.plan(request, button).await).await
    }

    async fn plan(&self, request: &Request, button: PlanButton) -> Result<Answer> {
        let mut seated = self.games.seat(request).await?;
        seated.check_fresh()?;
        let saved = seated.saved();
        require!(saved.may_plan(seated.side), Refusal::UnknownButton);
        let position = saved.game.position();
        let turns = position.legal_turns();
        let (index, pick) = match button {
            PlanButton::Clear => {
                seated.keep(saved.clone().with_duel(|it| it.plans.clear())).await?;
                return Ok(seated.private_board());
            }
            PlanButton::Expect(Pick::Show(draft)) => {
                let question = say!(request.language, "plan-expect");
                return ask(
                    &seated,
                    request.language,
                    question,
                    &saved.game,
                    &draft,
                    PlanButton::Expect,
                );
            }
            PlanButton::Expect(Pick::Play(draft)) => {
                let turn = position.resolve(&draft.attempt()).map_err(Refusal::Turn)?;
                let index =
                    turns.iter().position(|it| *it == turn).ok_or(Refusal::UnknownButton)?;
                (index, Pick::Show(Draft::default()))
            }
            PlanButton::Reply(index, pick) => (index, pick),
        };

        let expected = turns.get(index).ok_or(Refusal::UnknownButton)?;
        let mut game = saved.game.clone();
        game.play(expected.clone()).map_err(|rule| Refusal::Turn(rule.into()))?;
        require!(game.outcome().is_none(), refuse!("refuse-nothing-to-plan"));
        match pick {
            Pick::Show(draft) => {
                let question = say!(request.language, "plan-reply", turn = names::turn(expected));
                ask(&seated, request.language, question, &game, &draft, |pick| {
                    PlanButton::Reply(index, pick)
                })
            }
            Pick::Play(draft) => {
                let reply = game.position().resolve(&draft.attempt()).map_err(Refusal::Turn)?;
                save(seated, expected, &reply).await
            }
        }
    }
}

fn ask(
    seated: &SeatedPlayer<'_>,
    language: Language,
    question: String,
    game: &Game,
    draft: &Draft,
    button: impl Fn(Pick) -> PlanButton,
) -> Result<Answer> {
    let saved = seated.saved();
    let choosing = Choosing::new(game.position(), draft, language).ok_or(Refusal::UnknownButton)?;
    let mut rows = choosing.rows(|pick| GameRef::of(saved).button_id(&button(pick)));
    let cancel = TableButton::View.button_of(saved, say!(language, "button-back-to-game"));
    rows.last_mut().into_iter().for_each(|row| row.push(cancel.clone()));
    let text = [vec![question], choosing.sentences()].concat().join(" ");
    let scene = choosing.marked_on(Scene::of_game(game).seen_from(seated.side));
    let page =
        Message { rows, ..Message::plain(text) }.showing(board::picture(scene, None, language));
    Ok(seated.show_private(page))
}

async fn save(mut seated: SeatedPlayer<'_>, expected: &Turn, reply: &Turn) -> Result<Answer> {
    let plan = PlannedReply { after: expected.to_string(), reply: reply.to_string() };
    let next = seated.saved().clone().with_duel(|duel| {
        duel.plans.retain(|it| it.after != plan.after);
        duel.plans.push(plan);
    });
    let count = next.duel.as_ref().map_or(0, |it| it.plans.len());
    require!(count <= MOST_PLANS, refuse!("refuse-too-many-plans", limit = MOST_PLANS));
    seated.keep(next).await?;
    Ok(seated.private_board())
}
