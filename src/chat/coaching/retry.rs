//! Mistakes as puzzles: straight from a review, and again days later until they are put right.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use serde_json::json;

use super::buttons::{Origin, Page, PuzzleButton, RetryButton, Task};
use super::words;
use crate::chat::games::{Games, Pick, board};
use crate::chat::protocol::{
    Action, Button, Error, Fault, Feature, Message, PersonalData, Refusal, Request, Response,
    Result, Router, names, refuse, require,
};
use crate::chat::services::Searches;
use crate::clock::{Clock, Timestamp};
use crate::coach::{Line, Mistake, Retry, Review, Ruling, Standing};
use crate::game::Draft;
use crate::ids::UserId;
use crate::render::{Advice, Scene};
use crate::rules::Turn;
use crate::session::{OwnMistake, SavedGame};
use crate::store::{Store, StoreError};
use crate::wording::{Language, say};

/// After a review, and again after each time that it is set and not put right.
const COMES_BACK_AFTER: Duration = Duration::from_secs(2 * 24 * 60 * 60);

pub(crate) struct Retries {
    pub games: Arc<Games>,
    pub store: Store,
    pub searches: Arc<Searches>,
    pub clock: Arc<dyn Clock>,
}

#[async_trait]
impl Feature for Retries {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router.of(self).buttons(Self::tapped);
    }

    async fn personal_data(&self, me: UserId, part: u16) -> Result<PersonalData, Fault> {
        let mistakes = self.store.mistakes(me).await?.into_iter().map(|(it, due_at)| {
json!({ "game": it.game.0, "ply": it.ply, "comes_back": due_at.map(Timestamp::seconds) })
});
        Ok(vec![("mistakes", mistakes.filter(|_| part == 0).collect())])
    }
}

impl Retries {
    /// Has these mistakes come back to the person who asks.
    pub(super) async fn remember(
        &self,
        request: &Request,
        saved: &SavedGame,
        mistakes: &[&Mistake],
    ) -> Result<(), StoreError> {
        let own = mistakes.iter().map(|it| own_mistake(saved, it)).collect();
        self.store
            .add_mistakes(request.from.account, own, self.clock.now() + COMES_BACK_AFTER)
            .await
    }

    /// Sets a review's first mistake from a turn on, by the side that played that turn.
    pub(super) async fn first_from(
        &self,
        request: &Request,
        saved: &SavedGame,
        review: &Review,
        ply: usize,
    ) -> Result<Option<Message>, Fault> {
        let mut left = review.mistakes.iter().filter(|it| it.ply >= ply && it.ply % 2 == ply % 2);
        let Some(mistake) = left.next().map(|it| own_mistake(saved, it)) else { return Ok(None) };
        let origin = if left.next().is_some() { Origin::Review } else { Origin::Last };
        let Some(view) = RetryView::new(saved.clone(), Task { mistake, origin }, request.language)
        else {
            return Ok(None);
        };
        self.keep_open(request, Some(view.task)).await?;
        Ok(view.asking(&Draft::default()).ok())
    }

    /// Sets the mistake that has been due longest, if there is one that may be shown.
    pub(super) async fn due(&self, request: &Request) -> Result<Option<Message>> {
        let now = self.clock.now();
        let due =
            self.store.take_due_mistake(request.from.account, now, now + COMES_BACK_AFTER).await?;
        let Some(mistake) = due else { return Ok(None) };
        match self
            .pick(request, Task { mistake, origin: Origin::Due }, Pick::Show(Draft::default()))
            .await
        {
            Err(Error::Refused(_)) => Ok(None),
            result => result.map(Some),
        }
    }

    async fn tapped(&self, request: &Request, button: RetryButton) -> Result<Response> {
        Ok(Response::Rewrite(match button {
            RetryButton::Pick(task, pick) => self.pick(request, task, pick).await?,
            RetryButton::Reveal(task) => {
                let view = self.view(request, task).await?;
                self.note_miss(request, &view).await?;
                self.keep_open(request, None).await?;
                view.revealed()
            }
        }))
    }

    pub(super) async fn pick(&self, request: &Request, task: Task, pick: Pick) -> Result<Message> {
        let mut view = self.view(request, task).await?;
        let draft = match pick {
            Pick::Play(draft) => draft,
            Pick::Show(draft) => {
                self.keep_open(request, Some(task)).await?;
                return Ok(view.asking(&draft)?);
            }
        };
        let me = request.from.account;
        let position = *view.retry.game.position();
        let turn = position.resolve(&draft.attempt()).map_err(Refusal::Turn)?;
        let retry = view.retry.clone();
        let tried = turn.clone();
        let ruling = self
            .searches
            .analyse(me, position.rules(), move |analyst| retry.rule_on(analyst, &tried))
            .await?;

        match ruling.ok_or(Refusal::UnknownButton)? {
            Ruling::AsGood => {
                if task.origin == Origin::Due {
                    self.store.retire_mistake(me, task.mistake).await?;
                }
                self.keep_open(request, None).await?;
                Ok(view.solved(&turn))
            }
            Ruling::Refuted(line, standing) => {
                if task.origin == Origin::Due {
                    view.task.origin = Origin::Missed;
                }
                self.note_miss(request, &view).await?;
                self.keep_open(request, Some(view.task)).await?;
                Ok(view.refuted(&line, standing))
            }
        }
    }

    pub(super) async fn view(&self, request: &Request, task: Task) -> Result<RetryView> {
        let saved = self.games.find(request, task.mistake.game).await?;
        require!(saved.game.outcome().is_some(), refuse!("refuse-still-on"));
        let view = RetryView::new(saved, task, request.language).ok_or(Refusal::UnknownButton)?;
        let would_help =
            self.games.would_hint_help(request.from.account, view.retry.game.position());
        require!(!would_help, refuse!("refuse-in-play"));
        Ok(view)
    }

    /// A position that someone gets wrong in a game of their own comes back, whoever first erred.
    async fn note_miss(&self, request: &Request, view: &RetryView) -> Result<(), StoreError> {
        let me = request.from.account;
        let is_own = view.saved.side_of(me).is_some() || view.saved.import.is_some();
        let missed = is_own.then_some(view.task.mistake).into_iter().collect();
        self.store.add_mistakes(me, missed, self.clock.now() + COMES_BACK_AFTER).await
    }

    /// Says where `/dam move` goes.
    async fn keep_open(&self, request: &Request, task: Option<Task>) -> Result<(), StoreError> {
        let button = task.map(|it| show(it).id());
        self.store.open_practice(request.from.account, request.place.channel, button).await
    }
}

fn own_mistake(saved: &SavedGame, mistake: &Mistake) -> OwnMistake {
    OwnMistake { game: saved.id, ply: mistake.ply, better: mistake.better_index() }
}

fn show(task: Task) -> RetryButton {
    RetryButton::Pick(task, Pick::Show(Draft::default()))
}

pub(super) struct RetryView {
    saved: SavedGame,
    task: Task,
    pub retry: Retry,
    language: Language,
}

impl RetryView {
    fn new(saved: SavedGame, task: Task, language: Language) -> Option<Self> {
        let retry = Retry::new(&saved.game, task.mistake.ply, task.mistake.better)?;
        Some(Self { saved, task, retry, language })
    }

    fn asking(&self, draft: &Draft) -> Result<Message, Refusal> {
        let &Self { task, language, .. } = self;
        let Retry { game, played, .. } = &self.retry;
        let side = names::side(language, game.position().side_to_move());
        let lines =
            vec![self.title(), say!(language, "retry-task", side, played = names::turn(played))];
        let id = |pick| RetryButton::Pick(task, pick).id();
        words::asking(language, game, draft, lines, id, vec![self.reveal(), self.onward()])
    }

    fn refuted(&self, line: &Line, standing: Standing) -> Message {
        let language = self.language;
        let turn = names::turn(line.first());
        let standing = words::standing(language, standing);
        let mut lines = vec![say!(
            language,
            "retry-wrong",
            turn,
            standing,
            again = *line.first() == self.retry.played
        )];
        lines.extend(words::answer(language, line));
        let again = show(self.task).button(say!(language, "button-try-again")).main();
        self.page(
            lines,
            vec![again, self.reveal(), self.onward()],
            words::refuted(line, line.mover()),
        )
    }

    fn solved(&self, turn: &Turn) -> Message {
        let language = self.language;
        let mut lines = vec![say!(
            language,
            "retry-solved",
            turn = names::turn(turn),
            origin = self.task.origin
        )];
        if *turn != self.retry.better {
            lines.push(say!(language, "retry-as-good", better = names::turn(&self.retry.better)));
        }
        self.finished(lines, turn)
    }

    fn revealed(&self) -> Message {
        let better = &self.retry.better;
        self.finished(
            vec![say!(self.language, "retry-revealed", better = names::turn(better))],
            better,
        )
    }

    fn finished(&self, lines: Vec<String>, good: &Turn) -> Message {
        let position = *self.retry.game.position();
        let scene = Scene::new(position).seen_from(position.side_to_move());
        let scene = scene.advising(Advice::Bad, &self.retry.played).advising(Advice::Good, good);
        let why = Page::Mistake(self.task.mistake.ply)
            .button_of(&self.saved, say!(self.language, "button-why"));
        self.page(lines, vec![self.onward().main(), why], scene)
    }

    fn page(&self, mut lines: Vec<String>, row: Vec<Button>, scene: Scene) -> Message {
        lines.insert(0, self.title());
        Message::with_row(lines.join("\n"), row).showing(board::picture(scene, None, self.language))
    }

    fn title(&self) -> String {
        let Self { saved, task, language, .. } = self;
        let number = saved.game.move_number(task.mistake.ply).0;
        let is_back = matches!(task.origin, Origin::Due | Origin::Missed);
        say!(language, "retry-title", back = is_back, game = saved.id, number)
    }

    fn reveal(&self) -> Button {
        RetryButton::Reveal(self.task).button(say!(self.language, "button-solution"))
    }

    fn onward(&self) -> Button {
        let Self { saved, task, language, .. } = self;
        match task.origin {
            Origin::Review => Page::Retry(task.mistake.ply + 2)
                .button_of(saved, say!(language, "button-next-mistake")),
            Origin::Last => Page::Overview.button_of(saved, say!(language, "button-overview")),
            Origin::Due | Origin::Missed => {
                PuzzleButton::Next.button(say!(language, "button-next-puzzle"))
            }
        }
    }
}
