//! Endgame drills. Their buttons carry all the state.

use std::sync::Arc;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::buttons::{DrillButton, PuzzleButton};
use super::words;
use crate::animals::endgames::Endgames;
use crate::chat::games::{Games, Pick, board};
use crate::chat::protocol::{
    Action, Button, Feature, Message, Refusal, Request, Response, Result, Router, names, refuse,
    require,
};
use crate::chat::services::{SearchKind, Searches, Seeds, Settings};
use crate::coach::{Drill, Goal, Progress, TURNS_TO_HOLD};
use crate::game::{Draft, Game};
use crate::render::{Advice, Scene};
use crate::rules::{Rules, Turn};
use crate::store::{Store, StoreError};
use crate::wording::{Language, say};

pub(crate) struct Drills {
    pub games: Arc<Games>,
    pub store: Store,
    pub settings: Arc<Settings>,
    pub searches: Arc<Searches>,
    pub seeds: Arc<Seeds>,
}

impl Feature for Drills {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router.of(self).buttons(Self::tapped);
    }
}

impl Drills {
    async fn tapped(&self, request: &Request, button: DrillButton) -> Result<Response> {
        Ok(Response::Rewrite(match button {
            DrillButton::Any => self.set(request, None).await?,
            DrillButton::Next(goal) => self.set(request, Some(goal)).await?,
            DrillButton::Pick(drill, pick) => self.pick(request, drill, pick).await?,
            DrillButton::Reveal(drill) => {
                let tables = self.tables_for(&drill).await?;
                revealed(
                    request.language,
                    drill,
                    &drill.best_turn(&tables).ok_or(Refusal::UnknownButton)?,
                )
            }
        }))
    }

    pub(super) async fn set(&self, request: &Request, goal: Option<Goal>) -> Result<Message> {
        let tables =
            self.tables(Drill::rules_like(self.settings.rules(request.place.server))).await?;
        let mut rng = ChaCha8Rng::seed_from_u64(self.seeds.next());
        let goal = goal.unwrap_or(if rng.random() { Goal::Win } else { Goal::Hold });
        let choose = move || Drill::choose(&tables, goal, &mut rng);
        let drill = self.searches.run(SearchKind::Brief, request.from.account, choose).await?;
        self.pick(request, drill, Pick::Show(Draft::default())).await
    }

    pub(super) async fn pick(
        &self,
        request: &Request,
        drill: Drill,
        pick: Pick,
    ) -> Result<Message> {
        let language = request.language;
        let mut game = Game::new(drill.position);
        let draft = match pick {
            Pick::Play(draft) => draft,
            Pick::Show(draft) => {
                self.keep_open(request, Some(drill)).await?;
                return Ok(asking(language, drill, &game, &draft)?);
            }
        };
        let turn = drill.position.resolve(&draft.attempt()).map_err(Refusal::Turn)?;
        let tables = self.tables_for(&drill).await?;
        let progress = drill.play(&tables, &turn).ok_or(Refusal::UnknownButton)?;

        let (reply, open) = match &progress {
            Progress::Kept(reply, next) => (Some(reply.clone()), Some(*next)),
            Progress::Done(reply) => (reply.clone(), None),
            Progress::Slipped { reply, .. } => (reply.clone(), Some(drill)),
        };
        for turn in [turn].into_iter().chain(reply) {
            game.play(turn).map_err(|rule| Refusal::Turn(rule.into()))?;
        }
        self.keep_open(request, open).await?;
        Ok(match progress {
            Progress::Kept(_, next) => asking(language, next, &game, &Draft::default())?,
            Progress::Done(_) => done(language, drill, &game),
            Progress::Slipped { is_lost, .. } => slipped(language, drill, &game, is_lost),
        })
    }

    /// The tables would tell as much about a game between people.
    async fn tables_for(&self, drill: &Drill) -> Result<Arc<Endgames>> {
        require!(!self.games.is_in_play(&drill.position), refuse!("refuse-in-play"));
        self.tables(drill.position.rules()).await
    }

    async fn tables(&self, rules: Rules) -> Result<Arc<Endgames>> {
        Ok(self.searches.ready_endgames(rules).await?.ok_or_else(|| refuse!("refuse-no-drills"))?)
    }

    /// Says where `/dam move` goes.
    async fn keep_open(&self, request: &Request, drill: Option<Drill>) -> Result<(), StoreError> {
        let button = drill.map(|it| show(it).id());
        self.store.open_practice(request.from.account, request.place.channel, button).await
    }
}

fn show(drill: Drill) -> DrillButton {
    DrillButton::Pick(drill, Pick::Show(Draft::default()))
}

/// `game` ends in the drill's position.
fn asking(
    language: Language,
    drill: Drill,
    game: &Game,
    draft: &Draft,
) -> Result<Message, Refusal> {
    let side = drill.position.side_to_move();
    let mut lines = vec![title(language, drill)];
    if let [own, reply] = game.recent() {
        lines.push(say!(language, "drill-kept", turn = own.turn, goal = drill.goal));
        lines.push(board::turn_line(language, &names::side(language, !side), reply));
    }
    let count = TURNS_TO_HOLD.saturating_sub(drill.turns);
    lines.push(say!(
        language,
        "drill-task",
        side = names::side(language, side),
        goal = drill.goal,
        count
    ));
    let id = |pick| DrillButton::Pick(drill, pick).id();
    let mut page = words::asking(
        language,
        game,
        draft,
        lines,
        id,
        vec![reveal(language, drill), next(language, drill)],
    )?;
    if drill.turns == 0 {
        let how =
            say!(language, "drill-how", rules = names::rules(language, drill.position.rules()));
        page.text = format!("{}\n-# {how}", page.text);
    }
    Ok(page)
}

/// `game` has the turn that slipped, and any reply.
fn slipped(language: Language, drill: Drill, game: &Game, is_lost: bool) -> Message {
    let side = drill.position.side_to_move();
    let turn = &game.history()[0].turn;
    let mut lines = vec![
        title(language, drill),
        say!(language, "drill-slipped", turn, goal = drill.goal, lost = is_lost),
    ];
    let mut scene = Scene::new(drill.position).seen_from(side).advising(Advice::Bad, turn);
    if let Some(reply) = game.turns().nth(1) {
        lines.push(say!(
            language,
            "puzzle-answered",
            name = names::side(language, !side),
            turns = reply
        ));
        scene = scene.advising(Advice::Answer, reply);
    }
    let again = show(drill).button(say!(language, "button-try-again")).main();
    let row = [again, reveal(language, drill), next(language, drill)];
    Message::with_row(lines.join("\n"), row).showing(board::picture(scene, None, language))
}

fn done(language: Language, drill: Drill, game: &Game) -> Message {
    let text = [title(language, drill), say!(language, "drill-done", goal = drill.goal)].join("\n");
    let other = if drill.goal == Goal::Win { Goal::Hold } else { Goal::Win };
    let row = [
        next(language, drill).main(),
        DrillButton::Next(other).button(say!(language, "button-drill-goal", goal = other)),
        PuzzleButton::Next.button(say!(language, "button-next-puzzle")),
    ];
    let scene = Scene::of_game(game).seen_from(drill.position.side_to_move());
    Message::with_row(text, row).showing(board::picture(scene, game.outcome(), language))
}

fn revealed(language: Language, drill: Drill, turn: &Turn) -> Message {
    let text = [title(language, drill), say!(language, "drill-revealed", turn, goal = drill.goal)]
        .join("\n");
    let play =
        DrillButton::Pick(drill, Pick::Play(Draft::of(turn))).button(turn.to_string()).main();
    let scene = Scene::new(drill.position).seen_from(drill.position.side_to_move());
    Message::with_row(text, [play, next(language, drill)]).showing(board::picture(
        scene.advising(Advice::Good, turn),
        None,
        language,
    ))
}

fn title(language: Language, drill: Drill) -> String {
    say!(language, "drill-title", goal = drill.goal)
}

fn reveal(language: Language, drill: Drill) -> Button {
    DrillButton::Reveal(drill).button(say!(language, "button-show-move"))
}

fn next(language: Language, drill: Drill) -> Button {
    DrillButton::Next(drill.goal).button(say!(language, "button-next-drill"))
}
