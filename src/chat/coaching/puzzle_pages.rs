//! What a puzzle says and shows.

use super::{Coaching, words};
use crate::{
    chat::{
        Button, Message, Style,
        board::{self, Choosing},
        names,
        picker::Pick,
        refusal::Refusal,
    },
    coach::{Line, Puzzle, Standing},
    game::Draft,
    render::{Replay, Scene},
    rules::Turn,
    store::Solver,
    wording::{Language, say},
};

pub(super) struct PuzzleView<'a> {
    pub puzzle: &'a Puzzle,
    pub solver: &'a Solver,
    pub today: u32,
    pub language: Language,
}

impl PuzzleView<'_> {
    pub(super) fn asking(&self, step: u8, draft: &Draft) -> Result<Message, Refusal> {
        let &Self { puzzle, language, .. } = self;
        let number = self.puzzle.number;
        let game = puzzle.exercise.after(step.into());
        let side = puzzle.exercise.solver();
        let choosing = Choosing::new(game.position(), draft, language);
        let choosing = choosing.filter(|_| usize::from(step) < puzzle.exercise.steps());
        let choosing = choosing.ok_or(Refusal::UnknownButton)?;

        let mut lines = Vec::new();
        if let [own, reply] = game.recent() {
            lines.push(say!(language, "puzzle-right", turn = own.turn));
            lines.push(board::turn_line(language, &names::side(language, !side), reply));
        }
        let task = match step {
            0 => task(language, puzzle),
            _ => say!(language, "puzzle-go-on"),
        };
        lines.push([vec![task], choosing.sentences()].concat().join(" "));
        lines.extend((step == 0).then(|| format!("-# {}", say!(language, "puzzle-how"))));
        let mut rows = choosing.rows(|pick| Coaching::Puzzle { number, step, pick }.id());
        rows.last_mut().into_iter().for_each(|row| row.push(self.give_up()));
        let scene = choosing.marked_on(Scene::of_game(&game).seen_from(side));
        Ok(Message {
            picture: Some(board::picture(scene, None, language)),
            rows,
            ..self.message(lines)
        })
    }

    pub(super) fn refuted(&self, step: u8, line: &Line, standing: Standing) -> Message {
        let language = self.language;
        let side = self.puzzle.exercise.solver();
        let mut lines =
            vec![say!(language, "puzzle-wrong", turn = line.first(), standing = standing)];
        let name = names::side(language, !side);
        let turns = words::turns(line, 1);
        let gist = Some(line.answer()).filter(|it| it.takes > 0 || it.is_gain());
        lines.extend(match gist.map(|it| words::gist(language, it)) {
            Some(gist) => {
                Some(say!(language, "puzzle-punished", name = name, gist = gist, turns = turns))
            }
            None => line
                .played()
                .get(1)
                .map(|it| say!(language, "puzzle-answered", name = name, turns = it.turn)),
        });
        let pick = Pick::Show(Draft::default());
        let again = Coaching::Puzzle { number: self.puzzle.number, step, pick };
        let again = again.button(say!(language, "button-try-again"), Style::Main);
        Message {
            picture: Some(board::picture(words::refuted(line, side), None, language)),
            rows: vec![vec![again, self.give_up(), self.next(Style::Quiet)]],
            ..self.message(lines)
        }
    }

    /// By this turn, which may not be the solution's own.
    pub(super) fn solved(&self, step: usize, turn: Turn, is_first_try: bool) -> Message {
        let language = self.language;
        let exercise = &self.puzzle.exercise;
        let mut lines = vec![say!(language, "puzzle-solved", first = is_first_try)];
        if exercise.wanted(step) != Some(&turn) {
            lines.push(say!(language, "puzzle-as-good", turn = turn));
        }
        lines.push(self.explanation());
        let mut game = exercise.after(step);
        game.play(turn).expect("it was resolved in this position");
        let scene = Scene::of_game(&game).seen_from(exercise.solver());
        Message {
            picture: Some(board::picture(scene, game.outcome(), language)),
            rows: vec![vec![self.next(Style::Main)]],
            ..self.message(lines)
        }
    }

    pub(super) fn solution(&self) -> Message {
        let exercise = &self.puzzle.exercise;
        let replay = Replay { game: exercise.solution.game().clone(), viewer: exercise.solver() };
        Message {
            picture: Some(words::animation(self.language, replay)),
            rows: vec![vec![self.next(Style::Main)]],
            ..self.message(vec![self.explanation()])
        }
    }

    fn explanation(&self) -> String {
        let &Self { puzzle, language, .. } = self;
        let line = &self.puzzle.exercise.solution;
        say!(
            language,
            "puzzle-explanation",
            theme = puzzle.theme,
            name = names::side(language, line.mover()),
            gist = words::gist(language, line.gist(line.mover())),
            turns = words::turns(line, 0)
        )
    }

    fn message(&self, mut lines: Vec<String>) -> Message {
        lines.insert(0, title(self.language, self.puzzle, self.today));
        lines.push(format!("-# {}", streaks(self.language, self.solver, self.today)));
        Message::plain(lines.join("\n"))
    }

    fn give_up(&self) -> Button {
        Coaching::GiveUp(self.puzzle.number)
            .button(say!(self.language, "button-solution"), Style::Quiet)
    }

    fn next(&self, style: Style) -> Button {
        Coaching::NextPuzzle.button(say!(self.language, "button-next-puzzle"), style)
    }
}

/// For everyone to see. It gives nothing away, and each reader solves it in private.
pub(super) fn of_the_day(language: Language, today: u32) -> Message {
    let puzzle = Puzzle::of_the_day(today);
    let scene = Scene::of_game(&puzzle.exercise.after(0)).seen_from(puzzle.exercise.solver());
    let text = [title(language, puzzle, today), task(language, puzzle)].join("\n");
    let solve = Coaching::Solve(puzzle.number).button(say!(language, "button-solve"), Style::Main);
    Message {
        picture: Some(board::picture(scene, None, language)),
        ..Message::with_row(text, [solve])
    }
}

pub(in crate::chat) fn streaks(language: Language, solver: &Solver, today: u32) -> String {
    let it = solver.streaks;
    let run = say!(language, "puzzle-run", run = it.run, best = it.best_run);
    let days = say!(language, "puzzle-days", count = it.days_as_of(today), best = it.best_days);
    if it.best_days == 0 { run } else { format!("{run} · {days}") }
}

fn title(language: Language, puzzle: &Puzzle, today: u32) -> String {
    let is_daily = Puzzle::of_the_day(today).number == puzzle.number;
    say!(
        language,
        "puzzle-title",
        daily = is_daily,
        number = puzzle.number,
        difficulty = puzzle.difficulty
    )
}

fn task(language: Language, puzzle: &Puzzle) -> String {
    let side = names::side(language, puzzle.exercise.solver());
    say!(language, "puzzle-task", side = side, count = puzzle.gain)
}
