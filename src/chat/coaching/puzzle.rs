//! `/dam puzzle`: choosing one, ruling on its turns, and keeping the streaks.

use std::sync::Arc;

use async_trait::async_trait;
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IteratorRandom};
use serde_json::json;

use super::puzzle_pages::{PuzzleButton, PuzzleView};
use crate::chat::games::{Pick, PracticeBoard};
use crate::chat::protocol::params::one_or_other;
use crate::chat::protocol::{
    Fault, Feature, Message, PersonalData, Refusal, Request, Response, Result, Router, commands,
    refuse,
};
use crate::chat::services::{Searches, Seeds};
use crate::clock::{Clock, Timestamp};
use crate::coach::{Difficulty, Puzzle, Ruling, Theme};
use crate::game::Draft;
use crate::ids::UserId;
use crate::rules::notation::{Attempt, Written};
use crate::rules::{Position, Rules};
use crate::session::{OpenPuzzle, Solver};
use crate::store::{Store, StoreError};

#[derive(Clone, Copy)]
enum PuzzleChoice {
    /// One with this theme and difficulty. The open one is kept if it fits and is untried.
    Of(Option<Theme>, Option<Difficulty>),
    /// Another like the last.
    Next,
    Daily,
    Number(u32),
}

commands! {
    AskForPuzzle(Dam "puzzle", "about-puzzle") {
        daily: bool = flag("about-option-daily").or(false),
        difficulty: Option<Difficulty> = choice("about-option-difficulty"),
        theme: Option<Theme> = choice("about-option-theme"),
        number: Option<u32> = number("about-option-puzzle-number", 1..=Puzzle::all().len()),
    }
}

pub(crate) struct Puzzles {
    pub store: Store,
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
        let Solver { streaks, theme, difficulty, open, attempts } = self.store.solver(me).await?;
        let open = open.map(
            |it| json!({ "number": it.number, "step": it.step, "channel": it.channel.to_string() }),
        );
        let puzzles = json!({
            "solved_at_first_try": attempts,
            "streak": streaks.run,
            "best_streak": streaks.best_run,
            "days": streaks.days,
            "best_days": streaks.best_days,
            "last_daily": streaks.last_day.map(|day| Timestamp::start_of(day).seconds()),
            "theme": theme.map(|it| it.to_string()),
            "difficulty": difficulty.map(|it| it.to_string()),
            "open": open,
        });
        Ok(vec![("puzzles", puzzles)])
    }
}

#[async_trait]
impl PracticeBoard for Puzzles {
    async fn position(&self, request: &Request) -> Result<Option<Position>> {
        let open = self.open_puzzle(request).await?;
        Ok(open.map(|(puzzle, step)| *puzzle.exercise.after(step.into()).position()))
    }

    async fn play(&self, request: &Request, text: &str) -> Result<Option<Message>> {
        let Some((puzzle, step)) = self.open_puzzle(request).await? else { return Ok(None) };
        let attempt = Written::read(text).and_then(|it| it.on(Rules::default().board));
        Ok(Some(self.try_turn(request, puzzle, step, &attempt.map_err(Refusal::Turn)?).await?))
    }
}

impl Puzzles {
    async fn commanded(&self, request: &Request, asked: AskForPuzzle) -> Result<Message> {
        let AskForPuzzle { daily, difficulty, theme, number } = asked;
        let filter = theme.map(|_| "theme").or(difficulty.map(|_| "difficulty"));
        let choice = match (daily, number, filter) {
            (false, None, _) => Ok(PuzzleChoice::Of(theme, difficulty)),
            (false, Some(number), None) => Ok(PuzzleChoice::Number(number)),
            (false, Some(_), Some(filter)) => Err(one_or_other("number", filter)),
            (true, None, None) => Ok(PuzzleChoice::Daily),
            (true, ..) => Err(one_or_other("daily", filter.unwrap_or("number"))),
        };
        self.puzzle(request, choice?).await
    }

    async fn tapped(&self, request: &Request, button: PuzzleButton) -> Result<Response> {
        let find = |number| Puzzle::numbered(number).ok_or(Refusal::UnknownButton);
        Ok(Response::Rewrite(match button {
            PuzzleButton::Solve(number) => {
                let opened = self.puzzle(request, PuzzleChoice::Number(number)).await?;
                return Ok(Response::Tell(opened));
            }
            PuzzleButton::Next => self.puzzle(request, PuzzleChoice::Next).await?,
            PuzzleButton::Pick(number, step, Pick::Play(turn)) => {
                self.try_turn(request, find(number)?, step, &turn.attempt()).await?
            }
            PuzzleButton::Pick(number, step, Pick::Show(draft)) => {
                let solver = self.store.solver(request.from.account).await?;
                self.view(request, find(number)?, &solver).asking(step, &draft)?
            }
            PuzzleButton::GiveUp(number) => self.give_up(request, find(number)?).await?,
        }))
    }

    async fn puzzle(&self, request: &Request, choice: PuzzleChoice) -> Result<Message> {
        let today = self.clock.now().day();
        let channel = request.place.channel;
        let seed = self.seeds.next();
        let open = move |solver: &mut Solver| {
            let puzzle = match choice {
                PuzzleChoice::Of(theme, difficulty) => {
                    solver.theme = theme;
                    solver.difficulty = difficulty;
                    choose(solver, seed)
                }
                PuzzleChoice::Next => choose(solver, seed),
                PuzzleChoice::Daily => Some(Puzzle::of_the_day(today)),
                PuzzleChoice::Number(number) => Puzzle::numbered(number),
            }?;
            solver.open = Some(OpenPuzzle { number: puzzle.number, step: 0, channel });
            Some(puzzle)
        };
        let (solver, puzzle) = self.store.change_solver(request.from.account, open).await?;
        let puzzle =
            puzzle.ok_or_else(|| refuse!("refuse-no-such-puzzle", last = Puzzle::all().len()))?;
        Ok(self.view(request, puzzle, &solver).asking(0, &Draft::default())?)
    }

    async fn give_up(&self, request: &Request, puzzle: &Puzzle) -> Result<Message> {
        let number = puzzle.number;
        let close = move |solver: &mut Solver| {
            solver.open = None;
            note_first_try(solver, number, false);
        };
        let (solver, ()) = self.store.change_solver(request.from.account, close).await?;
        Ok(self.view(request, puzzle, &solver).solution())
    }

    async fn open_puzzle(
        &self,
        request: &Request,
    ) -> Result<Option<(&'static Puzzle, u8)>, StoreError> {
        let open = self.store.solver(request.from.account).await?.open;
        let here = open.filter(|it| it.channel == request.place.channel);
        Ok(here.and_then(|it| Some((Puzzle::numbered(it.number)?, it.step))))
    }

    async fn try_turn(
        &self,
        request: &Request,
        puzzle: &'static Puzzle,
        step: u8,
        attempt: &Attempt,
    ) -> Result<Message> {
        let exercise = &puzzle.exercise;
        let number = puzzle.number;
        let at = usize::from(step);
        let wanted = exercise.wanted(at).ok_or(Refusal::UnknownButton)?;
        let turn = exercise.after(at).position().resolve(attempt).map_err(Refusal::Turn)?;
        let ruling = if turn == *wanted {
            None
        } else {
            let turn = turn.clone();
            let rule = move |analyst: &mut _| exercise.rule_on(analyst, at, &turn);
            let ruling =
                self.searches.analyse(request.from.account, Rules::default(), rule).await?;
            Some(ruling.ok_or(Refusal::UnknownButton)?)
        };

        let is_wrong = matches!(ruling, Some(Ruling::Refuted(..)));
        let is_solved = !is_wrong && (ruling.is_some() || at + 1 == exercise.steps());
        let today = self.clock.now().day();
        let channel = request.place.channel;
        let step = step + u8::from(!is_wrong);
        let record = move |solver: &mut Solver| {
            solver.open = (!is_solved).then_some(OpenPuzzle { number, step, channel });
            // A server's newest post is yesterday's until its hour comes round.
            for day in [today.saturating_sub(1), today] {
                if is_solved && Puzzle::of_the_day(day).number == number {
                    solver.streaks.daily_solved(day);
                }
            }
            (is_wrong || is_solved) && note_first_try(solver, number, is_solved)
        };
        let (solver, is_first) = self.store.change_solver(request.from.account, record).await?;

        let view = self.view(request, puzzle, &solver);
        Ok(match ruling {
            Some(Ruling::Refuted(line, standing)) => view.refuted(step, &line, standing),
            _ if is_solved => view.solved(at, turn, is_first),
            _ => view.asking(step, &Draft::default())?,
        })
    }

    fn view<'a>(
        &self,
        request: &Request,
        puzzle: &'a Puzzle,
        solver: &'a Solver,
    ) -> PuzzleView<'a> {
        PuzzleView { puzzle, solver, today: self.clock.now().day(), language: request.language }
    }
}

/// Records a try if it is the person's first at this puzzle, and says whether it was.
fn note_first_try(solver: &mut Solver, number: u32, is_solved: bool) -> bool {
    let is_first = !solver.attempts.contains_key(&number);
    if is_first {
        solver.attempts.insert(number, is_solved);
        solver.streaks.first_try(is_solved);
    }
    is_first
}

/// Untried ones come first, and of those the open one, so that a hard one cannot be skipped.
/// Then come those nearest to the solver's level.
fn choose(solver: &Solver, seed: u64) -> Option<&'static Puzzle> {
    let is_wanted = |it: &&Puzzle| solver.theme.is_none_or(|theme| theme == it.theme);
    let level = solver.difficulty.unwrap_or(solver.streaks.level());
    let rank = |it: &Puzzle| {
        let gap = (it.difficulty as u8).abs_diff(level as u8);
        let is_tried = solver.attempts.contains_key(&it.number);
        let is_open = solver.open.is_some_and(|open| open.number == it.number) && !is_tried;
        (if solver.difficulty.is_some() { gap } else { 0 }, is_tried, !is_open, gap)
    };
    let wanted = || Puzzle::all().iter().filter(is_wanted);
    let best = wanted().map(rank).min()?;
    wanted().filter(|it| rank(it) == best).choose(&mut ChaCha8Rng::seed_from_u64(seed))
}
