//! `/dam review` and `/dam replay`. A game is reviewed once, and whoever waits sees the progress.

use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use dashmap::DashSet;
use lru::LruCache;
use tokio::sync::{Semaphore, watch};
use tokio::time::timeout;

use super::buttons::{Page, PlayButton, ShareButton};
use super::retry::Retries;
use super::review_pages::Pages;
use super::words;
use crate::animals::Analyst;
use crate::chat::games::{Games, Link, Starter};
use crate::chat::protocol::{
    Action, Answer, Art, Fault, Feature, Message, Refusal, Request, Response, Result, Router,
    blocking, commands, names, refuse, require,
};
use crate::chat::services::{LONGEST_ANALYSIS, SearchKind, Searches, Services, Tasks, catch_panic};
use crate::coach::{Review, Reviewer};
use crate::game::Game;
use crate::ids::{GameId, UserId};
use crate::render::Replay;
use crate::rules::Side;
use crate::session::{Latest, SavedGame};
use crate::wording::{Language, say};

/// Any other review is worked out again when one of its buttons is tapped.
const KEPT: NonZero<usize> = NonZero::new(200).unwrap();
/// In all the reviews that are kept, so that long games cannot fill the memory.
const MOST_TURNS_KEPT: usize = 30_000;
/// Each holds a hash table. They take turns at one search slot.
const AT_ONCE: usize = 4;
/// After this much searching, a review hands its table on if there is no other to be had.
const TURN_AT_A_TABLE: Duration = Duration::from_secs(2);
/// Of searching. The longest game takes a fraction of this, unless its positions were composed.
const LONGEST_REVIEW: Duration = Duration::from_secs(60);
/// The last of these is done long before Discord stops taking edits of its answer.
const MOST_WAITING: usize = 50;
const FIRST_WAIT: Duration = Duration::from_millis(300);
const BETWEEN_REPORTS: Duration = Duration::from_secs(2);

commands! {
    AskForReview(Dam "review", "about-review", Heavy) {
        game: Option<GameId> = game("about-option-study-game"),
    }
    AskForReplay(Dam "replay", "about-replay", Heavy) {
        game: Option<GameId> = game("about-option-study-game"),
    }
}

#[derive(Clone)]
enum Stage {
    /// In percent.
    Reached(usize),
    Done(Arc<Review>),
    TooSlow,
}

/// What someone who waits for a review is shown.
enum Progress {
    Working(Message),
    Done(Arc<Review>),
    Failed(Message),
}

/// Each review, with the number of turns in its game.
type Kept = LruCache<GameId, (watch::Receiver<Stage>, usize)>;

pub(crate) struct Reviews {
    games: Arc<Games>,
    starter: Arc<Starter>,
    retries: Arc<Retries>,
    searches: Arc<Searches>,
    tasks: Tasks,
    /// A finished game never changes, so its number is key enough.
    kept: Mutex<Kept>,
    /// The people who have a review under way, and can begin no other.
    askers: DashSet<UserId>,
    slots: Semaphore,
}

impl Feature for Reviews {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router
            .of(Arc::new(self))
            .command_as(|AskForReview { game }| (game, None), Self::review)
            .button_as(Link::Review, |game| (Some(game), None), Self::review)
            .buttons(Self::turn_to)
            .buttons(Self::play_from)
            .command_as(|AskForReplay { game }| game, Self::replay)
            .button_as(Link::Replay, Some, Self::replay);
    }
}

impl Reviews {
    pub(crate) fn new(services: &Services, starter: &Arc<Starter>, retries: &Arc<Retries>) -> Self {
        let Services { searches, tasks, .. } = services.clone();
        let kept = Mutex::new(LruCache::new(KEPT));
        let slots = Semaphore::new(AT_ONCE);
        Self {
            games: Arc::clone(&starter.games),
            starter: Arc::clone(starter),
            retries: Arc::clone(retries),
            searches,
            tasks,
            kept,
            askers: DashSet::new(),
            slots,
        }
    }

    /// The GIF follows a first answer, because making it could outlast Discord's time limit.
    async fn replay(self: &Arc<Self>, request: &Request, game: Option<GameId>) -> Result<Answer> {
        let saved = self.game_to_study(request, game, Latest::Any).await?;
        let language = request.language;
        let name = |side| names::seat(language, &saved.setup.seats, side);
        let pairing = say!(language, "pairing", cream = name(Side::Cream), red = name(Side::Red));
        let mut lines = vec![say!(language, "replay", game = saved.id, pairing)];
        if saved.game.turns().len() > Replay::MOST_TURNS {
            lines.push(say!(language, "replay-cut", moves = Replay::MOST_TURNS / 2));
        }
        let viewer = saved.side_of(request.from.account).unwrap_or(Side::Cream);
        let share = saved
            .game
            .outcome()
            .map(|_| ShareButton::Replay.button_of(&saved, say!(language, "button-share")));
        let mut picture = words::animation(language, Replay { game: saved.game, viewer });
        let first = Message::plain(say!(language, "replay-coming"));
        let (answer, later) = Answer::unfolding(Response::Tell(first));
        let searches = Arc::clone(&self.searches);
        let asker = request.from.account;
        self.tasks.spawn(format!("replay game {}", saved.id), async move {
            let encode = move || {
                picture.art = Art::Gif(picture.art.encode().into());
                picture
            };
            let picture = searches.run(SearchKind::File, asker, encode).await?;
            later.send_replace(Message::with_row(lines.join("\n"), share).showing(picture));
            Ok(())
        });
        Ok(answer)
    }

    async fn turn_to(self: &Arc<Self>, request: &Request, page: Page) -> Result<Answer> {
        self.review(request, (request.tapped_game().map(|it| it.id), Some(page))).await
    }

    /// A page replaces the one whose button was tapped. With none, a new message has the overview.
    async fn review(
        self: &Arc<Self>,
        request: &Request,
        (game, page): (Option<GameId>, Option<Page>),
    ) -> Result<Answer> {
        let saved = self.game_to_study(request, game, Latest::PlayedOut).await?;
        let asker = request.from.account;
        let language = request.language;
        self.check_reviewable(asker, &saved)?;

        let mut stage = self.begin(asker, &saved)?;
        let respond =
            if matches!(page, None | Some(Page::Pdn)) { Response::Tell } else { Response::Rewrite };
        let page = page.unwrap_or(Page::Overview);
        match progress(&mut stage, FIRST_WAIT, language).await {
            Progress::Done(review) => {
                Ok(respond(self.show(request, &saved, &review, &page).await?).into())
            }
            Progress::Failed(message) => Ok(respond(message).into()),
            Progress::Working(message) => {
                let (answer, later) = Answer::unfolding(respond(message));
                let reviews = Arc::clone(self);
                let request = request.clone();
                self.tasks.spawn("show a review", async move {
                    let last = loop {
                        match progress(&mut stage, BETWEEN_REPORTS, language).await {
                            Progress::Done(review) => {
                                break reviews.show(&request, &saved, &review, &page).await?;
                            }
                            Progress::Failed(message) => break message,
                            Progress::Working(_) if later.is_closed() => return Ok(()),
                            Progress::Working(message) => drop(later.send_replace(message)),
                        }
                    };
                    later.send_replace(last);
                    Ok(())
                });
                Ok(answer)
            }
        }
    }

    async fn show(
        &self,
        request: &Request,
        saved: &SavedGame,
        review: &Review,
        page: &Page,
    ) -> Result<Message, Fault> {
        let pages = Pages::new(saved, review, &request.from, request.language);
        if let &Page::Retry(ply) = page
            && let Some(puzzle) = self.retries.first_from(request, saved, review, ply).await?
        {
            return Ok(puzzle);
        }
        if let Some(page) = pages.show(page) {
            return Ok(page);
        }
        if let Some(side) = pages.seat {
            self.retries.remember(request, saved, &review.moments_of(side)).await?;
        }
        Ok(pages.overview())
    }

    async fn play_from(self: &Arc<Self>, request: &Request, button: PlayButton) -> Result<Answer> {
        let PlayButton::From(turns, side) = button;
        let saved = self.games.find(request, request.tapped_game().unwrap_or_default().id).await?;
        self.check_reviewable(request.from.account, &saved)?;
        let start = *saved.game.positions().nth(turns).ok_or(Refusal::UnknownButton)?;
        let opponent = saved.opponent().map(|(_, it)| it);
        self.starter.start_from(request, start, side, opponent).await
    }

    fn check_reviewable(&self, asker: UserId, saved: &SavedGame) -> Result<(), Refusal> {
        require!(saved.game.outcome().is_some(), refuse!("refuse-still-on"));
        require!(!self.games.would_review_help(asker, saved), refuse!("refuse-in-play"));
        Ok(())
    }

    /// With no number, the channel's latest game or one's own.
    async fn game_to_study(
        &self,
        request: &Request,
        game: Option<GameId>,
        among: Latest,
    ) -> Result<SavedGame> {
        let saved = self.games.meant(request, game, among).await?;
        let saved = saved.ok_or_else(|| refuse!("refuse-no-games"))?;
        let is_empty = saved.game.turns().len() == 0 && saved.game.outcome().is_some();
        require!(!is_empty, refuse!("refuse-no-moves"));
        Ok(saved)
    }

    /// Begins a review, unless the game has one or is getting one.
    fn begin(self: &Arc<Self>, asker: UserId, saved: &SavedGame) -> Result<watch::Receiver<Stage>> {
        let id = saved.id;
        let mut kept = self.kept();
        if let Some((stage, _)) = kept.get(&id) {
            return Ok(stage.clone());
        }
        require!(self.askers.len() < MOST_WAITING, refuse!("refuse-many-reviews"));
        require!(self.askers.insert(asker), refuse!("refuse-one-review"));
        let (progress, stage) = watch::channel(Stage::Reached(0));
        kept.put(id, (stage.clone(), saved.game.turns().len()));
        while kept.len() > 1
            && kept.iter().map(|(_, (_, turns))| turns).sum::<usize>() > MOST_TURNS_KEPT
        {
            kept.pop_lru();
        }

        let reviews = Arc::clone(self);
        let game = saved.game.clone();
        self.tasks.spawn(format!("review game {id}"), async move {
            let work = catch_panic(reviews.work_through(asker, game, &progress));
            let result = reviews.tasks.closing.run_until_cancelled(work).await;
            reviews.askers.remove(&asker);
            let last = result.transpose().inspect_err(|_| drop(reviews.kept().pop(&id)))?;
            last.map(|stage| progress.send_replace(stage));
            Ok(())
        });
        Ok(stage)
    }

    /// One position to a search, so that hints and puzzles get their turns in between. Gives the
    /// last stage.
    async fn work_through(
        &self,
        asker: UserId,
        game: Game,
        progress: &watch::Sender<Stage>,
    ) -> Result<Stage, Fault> {
        let rules = game.start().rules();
        let mut reviewer = Reviewer::new(game);
        let mut turns = self.searches.turns(SearchKind::Coach, asker);
        let mut used = Duration::ZERO;
        loop {
            turns.give_way();
            let _table = self.slots.acquire().await;
            let mut analyst = Analyst::new(self.searches.endgames(rules));
            let turn_ends = used + TURN_AT_A_TABLE;
            while used < turn_ends || self.slots.available_permits() > 0 {
                used = turns.go_on().await;
                analyst.allow(LONGEST_ANALYSIS);
                let goes_on;
                (goes_on, reviewer, analyst) =
                    blocking(move || (reviewer.step(&mut analyst), reviewer, analyst)).await?;
                if !goes_on {
                    return Ok(Stage::Done(reviewer.finish().into()));
                } else if used > LONGEST_REVIEW {
                    return Ok(Stage::TooSlow);
                }
                progress.send_replace(Stage::Reached(reviewer.percent_done()));
            }
        }
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The review if it is done within `patience`, or else a message on how far it has got.
async fn progress(
    stage: &mut watch::Receiver<Stage>,
    patience: Duration,
    language: Language,
) -> Progress {
    let done = stage.wait_for(|it| !matches!(it, Stage::Reached(_)));
    if matches!(timeout(patience, done).await, Ok(Err(_))) {
        return Progress::Failed(Message::plain(say!(language, "review-failed")));
    }
    let reached = stage.borrow().clone();
    match reached {
        Stage::Done(review) => Progress::Done(review),
        Stage::TooSlow => Progress::Failed(Message::plain(say!(language, "review-too-slow"))),
        Stage::Reached(percent) => {
            let bar: String = (0..10).map(|at| if at < percent / 10 { '▰' } else { '▱' }).collect();
            Progress::Working(Message::plain(say!(language, "review-working", bar, percent)))
        }
    }
}
