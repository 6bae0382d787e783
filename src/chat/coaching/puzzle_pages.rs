//! What a puzzle says and shows.

use super::buttons::{DrillButton, PuzzleButton, ShareButton};
use super::words;
use crate::chat::games::{Pick, board};
use crate::chat::protocol::{
    Action, Button, Message, Picture, Refusal, Result, Style, names, require,
};
use crate::clock::Timestamp;
use crate::coach::{Exercise, Line, Puzzle, Standing};
use crate::game::Draft;
use crate::render::{Replay, Scene, Verandah};
use crate::rules::Turn;
use crate::session::Solver;
use crate::wording::{Language, say};

pub(super) struct PuzzleView<'a> {
    pub puzzle: &'a Puzzle,
    pub exercise: Exercise,
    pub solver: &'a Solver,
    /// Set if this page answers the solver's first try.
    pub first_try: Option<FirstTry>,
    pub now: Timestamp,
    pub language: Language,
}

#[derive(Clone, Copy)]
pub(super) struct FirstTry {
    /// In the solver's rating.
    pub gain: f64,
    pub puzzle_rating: f64,
}

impl PuzzleView<'_> {
    pub(super) fn asking(&self, step: u8, draft: &Draft) -> Result<Message, Refusal> {
        let &Self { puzzle, language, .. } = self;
        require!(usize::from(step) < self.exercise.steps(), Refusal::UnknownButton);
        let game = self.exercise.after(step.into());

        let mut lines = vec![title(language, puzzle, self.now.day())];
        if let [own, reply] = game.recent() {
            lines.push(say!(language, "puzzle-right", turn = own.turn));
            lines.push(board::turn_line(language, &names::side(language, reply.side()), reply));
        }
        lines.push(if step == 0 { task(language, puzzle) } else { say!(language, "puzzle-go-on") });
        let id = |pick| PuzzleButton::Pick(puzzle.number, step, pick).id();
        let mut page = words::asking(language, &game, draft, lines, id, vec![self.give_up()])?;

        let how = (step == 0)
            .then(|| say!(language, "puzzle-how", rules = names::rules(language, puzzle.rules)));
        for line in how.into_iter().chain([self.record()]) {
            page.text = format!("{}\n-# {line}", page.text);
        }
        Ok(page)
    }

    pub(super) fn refuted(&self, step: u8, line: &Line, standing: Standing) -> Message {
        let language = self.language;
        let side = self.exercise.solver();
        let standing = words::standing(language, standing);
        let mut lines = vec![say!(language, "puzzle-wrong", turn = line.first(), standing)];
        lines.extend(words::answer(language, line));

        let pick = Pick::Show(Draft::default());
        let again = PuzzleButton::Pick(self.puzzle.number, step, pick);
        let again = again.button(say!(language, "button-try-again")).main();
        let rows = vec![vec![again, self.give_up(), self.next(Style::Quiet)]];
        self.message(lines, rows, board::picture(words::refuted(line, side), None, language))
    }

    /// `turn` solved it, and may be another than the stored solution's.
    pub(super) fn solved(&self, step: usize, turn: Turn) -> Message {
        let language = self.language;
        let exercise = &self.exercise;
        let mut lines = vec![say!(language, "puzzle-solved", first = self.first_try.is_some())];
        if exercise.wanted(step) != Some(&turn) {
            lines.push(say!(language, "puzzle-as-good", turn));
        }
        lines.push(self.explanation());
        let mut game = exercise.after(step);
        game.play(turn).expect("it was resolved in this position");
        let scene = Scene::of_game(&game).seen_from(exercise.solver());
        let picture = board::picture(scene, game.outcome(), language);
        let share = ShareButton::Puzzle(self.puzzle.number).button(say!(language, "button-share"));
        let drill = DrillButton::Any.button(say!(language, "button-drill"));
        self.message(lines, vec![vec![self.next(Style::Main), share, drill]], picture)
    }

    pub(super) fn solution(&self) -> Message {
        let exercise = &self.exercise;
        let replay = Replay { game: exercise.solution.game().clone(), viewer: exercise.solver() };
        let picture = words::animation(self.language, replay);
        self.message(vec![self.explanation()], vec![vec![self.next(Style::Main)]], picture)
    }

    fn explanation(&self) -> String {
        let &Self { puzzle, language, .. } = self;
        let line = &self.exercise.solution;
        let name = names::side(language, line.mover());
        let gist = words::gist(language, line.gist(line.mover()));
        let turns = words::turns(line, 0);
        say!(language, "puzzle-explanation", theme = puzzle.theme, name, gist, turns)
    }

    fn message(
        &self,
        mut lines: Vec<String>,
        rows: Vec<Vec<Button>>,
        art: Box<Picture>,
    ) -> Message {
        lines.insert(0, title(self.language, self.puzzle, self.now.day()));
        lines.extend(self.first_try.map(|FirstTry { gain, puzzle_rating }| {
            let rating = self.solver.rating_at(self.now);
            say!(
                self.language,
                "puzzle-rated",
                rating,
                gain = format!("{gain:+}"),
                puzzle = puzzle_rating
            )
        }));
        lines.push(format!("-# {}", self.record()));
        Message { rows, ..Message::plain(lines.join("\n")).showing(art) }
    }

    fn record(&self) -> String {
        names::puzzle_record(self.language, self.solver, self.now)
    }

    fn give_up(&self) -> Button {
        PuzzleButton::GiveUp(self.puzzle.number).button(say!(self.language, "button-solution"))
    }

    fn next(&self, style: Style) -> Button {
        PuzzleButton::Next.button(say!(self.language, "button-next-puzzle")).styled(style)
    }
}

/// For everyone to see. It gives nothing away, and each reader solves it in private.
pub(super) fn in_public(
    language: Language,
    puzzle: &Puzzle,
    text: String,
    verandah: Option<Verandah>,
) -> Message {
    let exercise = puzzle.exercise();
    let scene =
        Scene { verandah, ..Scene::of_game(&exercise.after(0)).seen_from(exercise.solver()) };
    let solve = PuzzleButton::Solve(puzzle.number).button(say!(language, "button-solve")).main();
    Message::with_row(text, [solve]).showing(board::picture(scene, None, language))
}

pub(super) fn title(language: Language, puzzle: &Puzzle, today: u32) -> String {
    let daily = Puzzle::of_the_day(today).number == puzzle.number;
    say!(language, "puzzle-title", daily, number = puzzle.number, difficulty = puzzle.difficulty)
}

pub(super) fn task(language: Language, puzzle: &Puzzle) -> String {
    let side = names::side(language, puzzle.exercise().solver());
    say!(language, "puzzle-task", side, count = puzzle.gain)
}
