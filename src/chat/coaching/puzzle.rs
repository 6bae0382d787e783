//! `/dam puzzle`: choosing one, ruling on its turns, and keeping the streaks.

use std::sync::Arc;

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IteratorRandom};

use super::puzzle_pages::PuzzleView;
use crate::{
    chat::{
        Chat, Message, Request,
        picker::Pick,
        refusal::{CoachRefusal, Error, Refusal},
    },
    coach::{Difficulty, Puzzle, Ruling, Theme},
    game::Draft,
    rules::{
        Position, Rules,
        notation::{Attempt, Written},
    },
    store::{OpenPuzzle, Solver, StoreError},
};

#[derive(Clone, Copy)]
pub(in crate::chat) enum PuzzleChoice {
    /// The one that is open, if it is such a one and has not been tried.
    Of(Option<Theme>, Option<Difficulty>),
    /// Another like the last.
    Next,
    Daily,
    Number(u32),
}

impl Chat {
    pub(in crate::chat) async fn puzzle(
        &self,
        request: &Request,
        wish: PuzzleChoice,
    ) -> Result<Message, Error> {
        let today = self.clock.now().day();
        let channel = request.place.channel;
        let seed = self.seed();
        let open = move |solver: &mut Solver| {
            let puzzle = match wish {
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
        let puzzle = puzzle.ok_or(CoachRefusal::NoSuchPuzzle)?;
        Ok(self.sheet(request, puzzle, &solver).asking(0, &Draft::default())?)
    }

    pub(super) async fn picked_in_puzzle(
        self: &Arc<Self>,
        request: &Request,
        number: u32,
        step: u8,
        pick: &Pick,
    ) -> Result<Message, Error> {
        let puzzle = Puzzle::numbered(number).ok_or(Refusal::UnknownButton)?;
        match pick {
            Pick::Play(turn) => self.try_turn(request, puzzle, step, &turn.attempt()).await,
            Pick::Show(draft) => {
                let solver = self.store.solver(request.from.account).await?;
                Ok(self.sheet(request, puzzle, &solver).asking(step, draft)?)
            }
        }
    }

    /// `/dam move`, from someone who has no game here. `None` if they have no puzzle here either.
    pub(in crate::chat) async fn typed_in_puzzle(
        self: &Arc<Self>,
        request: &Request,
        text: &str,
    ) -> Result<Option<Message>, Error> {
        let Some((puzzle, step)) = self.open_puzzle(request).await? else { return Ok(None) };
        let attempt = Written::read(text).and_then(|it| it.on(Rules::default().board));
        Ok(Some(self.try_turn(request, puzzle, step, &attempt.map_err(Refusal::Turn)?).await?))
    }

    pub(in crate::chat) async fn puzzle_position(&self, request: &Request) -> Option<Position> {
        let (puzzle, step) = self.open_puzzle(request).await.ok()??;
        Some(*puzzle.exercise.after(step.into()).position())
    }

    pub(super) async fn give_up(&self, request: &Request, number: u32) -> Result<Message, Error> {
        let puzzle = Puzzle::numbered(number).ok_or(Refusal::UnknownButton)?;
        let close = move |solver: &mut Solver| {
            solver.open = None;
            note_first_try(solver, number, false);
        };
        let (solver, ()) = self.store.change_solver(request.from.account, close).await?;
        Ok(self.sheet(request, puzzle, &solver).solution())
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
        self: &Arc<Self>,
        request: &Request,
        puzzle: &'static Puzzle,
        step: u8,
        attempt: &Attempt,
    ) -> Result<Message, Error> {
        let exercise = &puzzle.exercise;
        let number = puzzle.number;
        let at = usize::from(step);
        let wanted = exercise.wanted(at).ok_or(Refusal::UnknownButton)?;
        let turn = exercise.after(at).position().resolve(attempt).map_err(Refusal::Turn)?;
        let ruling = if turn == *wanted {
            None
        } else {
            let analyst = self.analyst(Rules::default());
            let turn = turn.clone();
            let ruling = self.consult(move || exercise.rule_on(&mut analyst(), at, &turn)).await?;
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

        let sheet = self.sheet(request, puzzle, &solver);
        Ok(match ruling {
            Some(Ruling::Refuted(line, standing)) => sheet.refuted(step, &line, standing),
            _ if is_solved => sheet.solved(at, turn, is_first),
            _ => sheet.asking(step, &Draft::default())?,
        })
    }

    fn sheet<'a>(
        &self,
        request: &Request,
        puzzle: &'a Puzzle,
        solver: &'a Solver,
    ) -> PuzzleView<'a> {
        PuzzleView { puzzle, solver, today: self.clock.now().day(), language: request.language }
    }
}

/// Tells whether it was the first.
fn note_first_try(solver: &mut Solver, number: u32, is_solved: bool) -> bool {
    let is_first = !solver.attempts.contains_key(&number);
    if is_first {
        solver.attempts.insert(number, is_solved);
        solver.streaks.first_try(is_solved);
    }
    is_first
}

/// Untried ones come first, and of those the open one, so that a hard puzzle cannot be shrugged off.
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
