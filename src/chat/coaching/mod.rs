//! Hints, reviews, replays, puzzles and lessons. All but the daily puzzle's post are private.

mod action;
mod daily;
mod fair_play;
mod hint;
mod lesson;
mod puzzle;
mod puzzle_pages;
mod replay;
mod review;
mod review_pages;
mod words;

use std::sync::Arc;

use tokio::task::spawn_blocking;

pub(super) use self::{
    action::{Coaching, Page},
    daily::{DailyOrder, Posted},
    lesson::invitations,
    puzzle::PuzzleChoice,
    puzzle_pages::streaks,
    replay::study_buttons,
    review::Reviews,
};
use super::{Answer, Chat, Request, Response, button::ButtonId, refusal::Error};
use crate::{animals::Analyst, rules::Rules, store::StoreError};

impl Chat {
    pub(super) async fn tapped_coaching(
        self: &Arc<Self>,
        request: &Request,
        id: &ButtonId,
        coaching: &Coaching,
    ) -> Result<Answer, Error> {
        use Response::{Rewrite, Tell};
        let language = request.language;
        let game = Some(id.game);
        let response = match *coaching {
            Coaching::Hint => Tell(self.hint(request, Some(id)).await?),
            Coaching::ShowHint(ref turn) => Rewrite(self.show_hint(request, id, turn).await?),
            Coaching::Review => return self.review(request, game, None).await,
            Coaching::Page(page) => return self.review(request, game, Some(page)).await,
            Coaching::Replay => return self.replay(request, game).await,
            Coaching::Solve(number) => {
                Tell(self.puzzle(request, PuzzleChoice::Number(number)).await?)
            }
            Coaching::NextPuzzle => Rewrite(self.puzzle(request, PuzzleChoice::Next).await?),
            Coaching::Puzzle { number, step, ref pick } => {
                Rewrite(self.picked_in_puzzle(request, number, step, pick).await?)
            }
            Coaching::GiveUp(number) => Rewrite(self.give_up(request, number).await?),
            Coaching::Rule(rules, lesson) => Rewrite(lesson::rule(language, rules, lesson)?),
            Coaching::Lesson { rules, lesson, step, ref pick } => {
                Rewrite(lesson::picked(language, rules, lesson, step, pick)?)
            }
            Coaching::Graduate => return self.graduate(request).await,
        };
        Ok(response.into())
    }

    /// An analyst holds a table of positions, so it is only made once its turn has come.
    fn analyst(&self, rules: Rules) -> impl FnOnce() -> Analyst + use<> {
        let endgames = self.endgames_for(rules);
        || Analyst::new(endgames)
    }

    /// Runs a short search in its turn. The coach has one search at a time, in the place that is
    /// kept for quick ones, so a live game waits for no more than that one.
    async fn consult<T: Send + 'static>(
        &self,
        search: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, StoreError> {
        let slot = self.slots.take_for_coach().await;
        let search = move || {
            let _slot = slot;
            search()
        };
        Ok(spawn_blocking(search).await?)
    }
}
