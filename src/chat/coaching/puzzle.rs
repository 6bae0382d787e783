//! `/dam puzzle`: choosing one, ruling on its turns, and keeping the ratings and streaks.

use std::sync::Arc;

use async_trait::async_trait;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use serde_json::json;

use super::buttons::PuzzleButton;
use super::puzzle_pages::{FirstTry, PuzzleView};
use super::{daily::DailyPuzzle, drill::Drills, retry::Retries};
use crate::chat::games::Pick;
use crate::chat::protocol::params::one_or_other;
use crate::chat::protocol::{
    Fault, Feature, Message, PersonalData, Refusal, Request, Response, Result, Router, commands,
    names, refuse,
};
use crate::chat::services::{Searches, Seeds, Settings};
use crate::clock::{Clock, Timestamp};
use crate::coach::{Difficulty, Goal, Puzzle, Ruling, Theme, Wanted, after_first_try};
use crate::game::{Draft, Rating};
use crate::ids::UserId;
use crate::rules::{BoardSize, Rules};
use crate::session::{OpenPuzzle, Solver};
use crate::store::Store;

commands! {
    AskForPuzzle(Dam "puzzle", "about-puzzle") {
        daily: bool = flag("about-option-daily").or(false),
        difficulty: Option<Difficulty> = choice("about-option-difficulty"),
        theme: Option<Theme> = choice("about-option-theme"),
        board: Option<BoardSize> = choice("about-option-board"),
        number: Option<u32> = number("about-option-puzzle-number", 1..=Puzzle::all().len()),
        drill: Option<Goal> = choice("about-option-drill"),
    }
}

pub(crate) struct Puzzles {
    pub daily: Arc<DailyPuzzle>,
    pub retries: Arc<Retries>,
    pub drills: Arc<Drills>,
    pub store: Store,
    pub settings: Arc<Settings>,
    pub searches: Arc<Searches>,
    pub seeds: Arc<Seeds>,
    pub clock: Arc<dyn Clock>,
}

#[async_trait]
impl Feature for Puzzles {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router.of(self).command(Self::commanded).buttons(Self::tapped);
    }

    async fn personal_data(&self, me: UserId, _: u16) -> Result<PersonalData, Fault> {
        let Solver { streaks, rating, theme, difficulty, board, open, practice, attempts } =
            self.store.solver(me).await?;
        let open = open.map(
            |it| json!({ "number": it.number, "step": it.step, "channel": it.channel.to_string() }),
        );
        let practice = practice
            .map(|(channel, button)| json!({ "button": button, "channel": channel.to_string() }));
        let rating = rating.map(|(Rating(it), at)| {
json!({ "rating": it.rating, "deviation": it.deviation, "volatility": it.volatility, "set": at.seconds() })
});
        let puzzles = json!({
            "solved_at_first_try": attempts,
            "rating": rating,
            "streak": streaks.run,
            "best_streak": streaks.best_run,
            "days": streaks.days,
            "best_days": streaks.best_days,
            "last_daily": streaks.last_day.map(|day| Timestamp::start_of(day).seconds()),
            "theme": theme.map(|it| it.to_string()),
            "difficulty": difficulty.map(|it| it.to_string()),
            "board": board.map(|it| it.to_string()),
            "open": open,
            "open_mistake_or_drill": practice,
        });
        Ok(vec![("puzzles", puzzles)])
    }
}

impl Puzzles {
    async fn commanded(&self, request: &Request, asked: AskForPuzzle) -> Result<Message> {
        let AskForPuzzle { daily, difficulty, theme, board, number, drill } = asked;
        let filter =
            theme.map(|_| "theme").or(difficulty.map(|_| "difficulty")).or(board.map(|_| "board"));
        let ways =
            [daily.then_some("daily"), number.map(|_| "number"), drill.map(|_| "drill"), filter];
        if let [one, other, ..] = ways.into_iter().flatten().collect::<Vec<_>>()[..] {
            return Err(one_or_other(one, other).into());
        }

        if daily {
            self.open(request, Puzzle::of_the_day(self.clock.now().day())).await
        } else if let Some(number) = number {
            let unknown = || refuse!("refuse-no-such-puzzle", last = Puzzle::all().len());
            self.open(request, Puzzle::numbered(number).ok_or_else(unknown)?).await
        } else if drill.is_some() {
            self.drills.set(request, drill).await
        } else {
            let choose = move |solver: &mut Solver| {
                solver.theme = theme;
                solver.difficulty = difficulty;
                solver.board = board;
            };
            let (solver, ()) = self.store.change_solver(request.from.account, choose).await?;
            self.next(request, &solver).await
        }
    }

    async fn tapped(&self, request: &Request, button: PuzzleButton) -> Result<Response> {
        let find = |number| Puzzle::numbered(number).ok_or(Refusal::UnknownButton);
        Ok(Response::Rewrite(match button {
            PuzzleButton::Solve(number) => {
                return self.open(request, find(number)?).await.map(Response::Tell);
            }
            PuzzleButton::Next => {
                self.next(request, &self.store.solver(request.from.account).await?).await?
            }
            PuzzleButton::Pick(number, step, pick) => {
                self.pick(request, find(number)?, step, pick).await?
            }
            PuzzleButton::GiveUp(number) => self.give_up(request, find(number)?).await?,
        }))
    }

    /// One of their own mistakes if any is due and they have asked for nothing in particular.
    async fn next(&self, request: &Request, solver: &Solver) -> Result<Message> {
        let &Solver { theme, difficulty, board, .. } = solver;
        if (theme, difficulty, board) == (None, None, None)
            && let Some(mistake) = self.retries.due(request).await?
        {
            return Ok(mistake);
        }
        let usual = self.settings.rules(request.place.server);
        let wanted = Wanted {
            theme,
            difficulty,
            rules: Rules { board: board.unwrap_or(usual.board), ..usual },
            rating: solver.rating_at(self.clock.now()).points(),
            open: solver.open.map(|it| it.number),
        };
        let ratings = self.store.puzzle_ratings().await?;
        let rating_of = |it: &Puzzle| {
            ratings.get(&it.number).copied().unwrap_or_else(|| it.first_rating().points())
        };
        let is_tried = |it: &Puzzle| solver.attempts.contains_key(&it.number);
        let chosen =
            wanted.choose(is_tried, rating_of, &mut ChaCha8Rng::seed_from_u64(self.seeds.next()));
        self.open(request, chosen.expect("every theme has puzzles")).await
    }

    async fn open(&self, request: &Request, puzzle: &'static Puzzle) -> Result<Message> {
        let open = OpenPuzzle { number: puzzle.number, step: 0, channel: request.place.channel };
        let (solver, ()) = self
            .store
            .change_solver(request.from.account, move |it| set_open(it, Some(open)))
            .await?;
        Ok(self.view(request, puzzle, &solver).asking(0, &Draft::default())?)
    }

    async fn give_up(&self, request: &Request, puzzle: &'static Puzzle) -> Result<Message> {
        let now = self.clock.now();
        let close = move |solver: &mut Solver, rating: &mut Rating| {
            set_open(solver, None);
            note_first_try(solver, puzzle, rating, false, now)
        };
        let (solver, first_try) = self
            .store
            .record_try(names::tidied(&request.from), request.home(), puzzle, close)
            .await?;
        Ok(PuzzleView { first_try, ..self.view(request, puzzle, &solver) }.solution())
    }

    pub(super) async fn pick(
        &self,
        request: &Request,
        puzzle: &'static Puzzle,
        step: u8,
        pick: Pick,
    ) -> Result<Message> {
        match pick {
            Pick::Play(draft) => self.try_turn(request, puzzle, step, &draft).await,
            Pick::Show(draft) => {
                let solver = self.store.solver(request.from.account).await?;
                Ok(self.view(request, puzzle, &solver).asking(step, &draft)?)
            }
        }
    }

    async fn try_turn(
        &self,
        request: &Request,
        puzzle: &'static Puzzle,
        step: u8,
        draft: &Draft,
    ) -> Result<Message> {
        let exercise = puzzle.exercise();
        let at = usize::from(step);
        let is_last = at + 1 == exercise.steps();
        let wanted = exercise.wanted(at).ok_or(Refusal::UnknownButton)?;
        let turn =
            exercise.after(at).position().resolve(&draft.attempt()).map_err(Refusal::Turn)?;
        let ruling = if turn == *wanted {
            None
        } else {
            let turn = turn.clone();
            let rule = move |analyst: &mut _| exercise.rule_on(analyst, at, &turn);
            let ruling = self.searches.analyse(request.from.account, puzzle.rules, rule).await?;
            Some(ruling.ok_or(Refusal::UnknownButton)?)
        };

        let is_wrong = matches!(ruling, Some(Ruling::Refuted(..)));
        let is_solved = !is_wrong && (ruling.is_some() || is_last);
        let now = self.clock.now();
        // A server's newest post is yesterday's until its hour comes round.
        let days = [now.day().saturating_sub(1), now.day()];
        let daily = days
            .into_iter()
            .rfind(|&day| is_solved && Puzzle::of_the_day(day).number == puzzle.number);
        let step = step + u8::from(!is_wrong);
        let open = (!is_solved).then_some(OpenPuzzle {
            number: puzzle.number,
            step,
            channel: request.place.channel,
        });
        let record = move |solver: &mut Solver, rating: &mut Rating| {
            set_open(solver, open);
            daily.inspect(|&day| solver.streaks.daily_solved(day));
            (is_wrong || is_solved)
                .then(|| note_first_try(solver, puzzle, rating, is_solved, now))?
        };
        let (solver, first_try) = self
            .store
            .record_try(names::tidied(&request.from), request.home(), puzzle, record)
            .await?;
        if let Some(day) = daily {
            self.daily.note_solver(request, day, &solver).await?;
        }

        let view = PuzzleView { first_try, ..self.view(request, puzzle, &solver) };
        Ok(match ruling {
            Some(Ruling::Refuted(line, standing)) => view.refuted(step, &line, standing),
            _ if is_solved => view.solved(at, turn),
            _ => view.asking(step, &Draft::default())?,
        })
    }

    fn view<'a>(
        &self,
        request: &Request,
        puzzle: &'a Puzzle,
        solver: &'a Solver,
    ) -> PuzzleView<'a> {
        PuzzleView {
            puzzle,
            exercise: puzzle.exercise(),
            solver,
            first_try: None,
            now: self.clock.now(),
            language: request.language,
        }
    }
}

/// `/dam move` then goes to this puzzle, and no longer to a mistake or a drill.
fn set_open(solver: &mut Solver, open: Option<OpenPuzzle>) {
    solver.open = open;
    solver.practice = None;
}

/// Records and rates a try, if it is the person's first at this puzzle.
fn note_first_try(
    solver: &mut Solver,
    puzzle: &Puzzle,
    rating: &mut Rating,
    is_solved: bool,
    now: Timestamp,
) -> Option<FirstTry> {
    if solver.attempts.contains_key(&puzzle.number) {
        return None;
    }
    solver.attempts.insert(puzzle.number, is_solved);
    solver.streaks.first_try(is_solved);

    let before = solver.rating_at(now);
    let [after, of_the_puzzle] = after_first_try(before, *rating, is_solved);
    let first_try =
        FirstTry { gain: after.points() - before.points(), puzzle_rating: rating.points() };
    solver.rating = Some((after, now));
    *rating = of_the_puzzle;
    Some(first_try)
}
