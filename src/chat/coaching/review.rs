//! `/dam review`: having a game reviewed once, and telling whoever waits how far it has got.

use std::{
    num::NonZero,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use dashmap::DashSet;
use lru::LruCache;
use tokio::{
    sync::{Semaphore, watch},
    time::timeout,
};

use super::{Page, review_pages::Pages};
use crate::{
    chat::{
        Answer, Chat, Message, Request, Response,
        refusal::{CoachRefusal, Error, Refusal},
    },
    coach::{Review, Reviewer},
    game::Game,
    ids::{GameId, UserId},
    store::{Latest, StoreError},
    wording::{Language, say},
};

/// Any other is worked out again when one of its buttons is tapped.
const KEPT: NonZero<usize> = NonZero::new(200).unwrap();
/// Each holds a table of positions. They take turns, so more would finish none sooner.
const AT_ONCE: usize = 2;
/// The last of these is done long before Discord stops taking edits of its answer.
const MOST_WAITING: usize = 50;
const FIRST_WAIT: Duration = Duration::from_millis(300);
const BETWEEN_REPORTS: Duration = Duration::from_secs(2);

#[derive(Clone)]
enum Stage {
    /// In percent.
    Reached(usize),
    Done(Arc<Review>),
}

pub(in crate::chat) struct Reviews {
    /// A finished game never changes, so its number is enough.
    kept: Mutex<LruCache<GameId, watch::Receiver<Stage>>>,
    /// Each has a review under way, and can begin no other.
    askers: DashSet<UserId>,
    desks: Semaphore,
}

impl Reviews {
    pub(in crate::chat) fn new() -> Self {
        let kept = Mutex::new(LruCache::new(KEPT));
        Self { kept, askers: DashSet::new(), desks: Semaphore::new(AT_ONCE) }
    }

    fn kept(&self) -> MutexGuard<'_, LruCache<GameId, watch::Receiver<Stage>>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Chat {
    /// A page replaces the one whose button was tapped. With none, a new message has the overview.
    pub(in crate::chat) async fn review(
        self: &Arc<Self>,
        request: &Request,
        game: Option<GameId>,
        page: Option<Page>,
    ) -> Result<Answer, Error> {
        let saved = self.game_to_study(request, game, Latest::PlayedOut).await?;
        let asker = request.from.account;
        let language = request.language;
        if saved.game.outcome().is_none() {
            return Err(CoachRefusal::StillOn.into());
        } else if self.would_review_help(asker, &saved).await {
            return Err(Refusal::InPlay.into());
        }
        let mut stage = self.have_reviewed(asker, saved.id, &saved.game)?;
        let respond =
            if page.is_none_or(|it| it == Page::Pdn) { Response::Tell } else { Response::Rewrite };
        let show = move |review: &Review| {
            Pages::new(&saved, review, asker, language).show(page.unwrap_or(Page::Overview))
        };
        let (message, is_last) = report(&mut stage, FIRST_WAIT, language, &show).await;
        if is_last {
            return Ok(respond(message).into());
        }
        let (answer, later) = Answer::unfolding(respond(message));
        self.work.spawn(async move {
            loop {
                let (message, is_last) = report(&mut stage, BETWEEN_REPORTS, language, &show).await;
                if later.send(message).is_err() || is_last {
                    break;
                }
            }
        });
        Ok(answer)
    }

    /// Begins a review, unless the game has one or is getting one.
    fn have_reviewed(
        self: &Arc<Self>,
        asker: UserId,
        id: GameId,
        game: &Game,
    ) -> Result<watch::Receiver<Stage>, CoachRefusal> {
        let reviews = &self.reviews;
        let mut kept = self.reviews.kept();
        if let Some(stage) = kept.get(&id) {
            return Ok(stage.clone());
        } else if reviews.askers.len() >= MOST_WAITING {
            return Err(CoachRefusal::ManyReviews);
        } else if !reviews.askers.insert(asker) {
            return Err(CoachRefusal::OneReviewAtATime);
        }
        let (progress, stage) = watch::channel(Stage::Reached(0));
        let chat = Arc::clone(self);
        let game = game.clone();
        kept.put(id, stage.clone());
        self.work.spawn(async move {
            let result = chat.closing.run_until_cancelled(chat.work_through(game, &progress)).await;
            chat.reviews.askers.remove(&asker);
            match result {
                Some(Ok(review)) => drop(progress.send(Stage::Done(Arc::new(review)))),
                Some(Err(error)) => {
                    tracing::error!(game = %id, %error, "a review failed");
                    chat.reviews.kept().pop(&id);
                }
                None => {}
            }
        });
        Ok(stage)
    }

    async fn work_through(
        &self,
        game: Game,
        progress: &watch::Sender<Stage>,
    ) -> Result<Review, StoreError> {
        let _desk = self.reviews.desks.acquire().await;
        let mut reviewer = Reviewer::new(self.analyst(game.start().rules())(), game);
        loop {
            let goes_on;
            (goes_on, reviewer) = self.consult(move || (reviewer.step(), reviewer)).await?;
            if !goes_on {
                return Ok(reviewer.finish());
            }
            progress.send_replace(Stage::Reached(reviewer.percent_done()));
        }
    }
}

/// The review if it is done within `patience`, or else how far it has got. Tells whether that is the
/// last word.
async fn report(
    stage: &mut watch::Receiver<Stage>,
    patience: Duration,
    language: Language,
    show: &impl Fn(&Review) -> Message,
) -> (Message, bool) {
    let done = stage.wait_for(|it| matches!(it, Stage::Done(_)));
    if matches!(timeout(patience, done).await, Ok(Err(_))) {
        return (Message::plain(say!(language, "review-failed")), true);
    }
    let reached = stage.borrow().clone();
    match reached {
        Stage::Done(review) => (show(&review), true),
        Stage::Reached(percent) => {
            let bar: String = (0..10).map(|at| if at < percent / 10 { '▰' } else { '▱' }).collect();
            (Message::plain(say!(language, "review-working", bar = bar, percent = percent)), false)
        }
    }
}
