//! What a puzzle says and shows.

use super::words;
use crate::chat::games::{Choosing, Pick, board};
use crate::chat::protocol::{
    Action, Button, Message, Picture, Refusal, Result, Style, buttons, names,
};
use crate::coach::{Line, Puzzle, Standing};
use crate::game::Draft;
use crate::render::{Replay, Scene};
use crate::rules::Turn;
use crate::session::Solver;
use crate::wording::{Language, say};

buttons! {
    PuzzleButton {
        /// Opens a puzzle from a public message.
        Solve(number: u32) = "coach:puzzle:{number}";
        Next = "coach:puzzle:next";
        /// `step` is how many of the solver's turns have been found.
        Pick(number: u32, step: u8, pick: Pick) = "coach:puzzle:{number}:{step}:{pick}";
        GiveUp(number: u32) = "coach:puzzle:{number}:solution";
    }
}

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
        let mut rows = choosing.rows(|pick| PuzzleButton::Pick(number, step, pick).id());
        rows.last_mut().into_iter().for_each(|row| row.push(self.give_up()));
        let scene = choosing.marked_on(Scene::of_game(&game).seen_from(side));
        Ok(self.message(lines, rows, board::picture(scene, None, language)))
    }

    pub(super) fn refuted(&self, step: u8, line: &Line, standing: Standing) -> Message {
        let language = self.language;
        let side = self.puzzle.exercise.solver();
        let mut lines = vec![say!(language, "puzzle-wrong", turn = line.first(), standing)];
        let name = names::side(language, !side);
        let turns = words::turns(line, 1);
        let gist = Some(line.answer()).filter(|it| it.takes > 0 || it.is_gain());
        lines.extend(match gist.map(|it| words::gist(language, it)) {
            Some(gist) => Some(say!(language, "puzzle-punished", name, gist, turns)),
            None => line
                .played()
                .get(1)
                .map(|it| say!(language, "puzzle-answered", name, turns = it.turn)),
        });
        let pick = Pick::Show(Draft::default());
        let again = PuzzleButton::Pick(self.puzzle.number, step, pick);
        let again = again.button(say!(language, "button-try-again")).main();
        let rows = vec![vec![again, self.give_up(), self.next(Style::Quiet)]];
        self.message(lines, rows, board::picture(words::refuted(line, side), None, language))
    }

    /// `turn` solved it, and may be another than the stored solution's.
    pub(super) fn solved(&self, step: usize, turn: Turn, is_first_try: bool) -> Message {
        let language = self.language;
        let exercise = &self.puzzle.exercise;
        let mut lines = vec![say!(language, "puzzle-solved", first = is_first_try)];
        if exercise.wanted(step) != Some(&turn) {
            lines.push(say!(language, "puzzle-as-good", turn));
        }
        lines.push(self.explanation());
        let mut game = exercise.after(step);
        game.play(turn).expect("it was resolved in this position");
        let scene = Scene::of_game(&game).seen_from(exercise.solver());
        let picture = board::picture(scene, game.outcome(), language);
        self.message(lines, vec![vec![self.next(Style::Main)]], picture)
    }

    pub(super) fn solution(&self) -> Message {
        let exercise = &self.puzzle.exercise;
        let replay = Replay { game: exercise.solution.game().clone(), viewer: exercise.solver() };
        let picture = words::animation(self.language, replay);
        self.message(vec![self.explanation()], vec![vec![self.next(Style::Main)]], picture)
    }

    fn explanation(&self) -> String {
        let &Self { puzzle, language, .. } = self;
        let line = &self.puzzle.exercise.solution;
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
        lines.insert(0, title(self.language, self.puzzle, self.today));
        lines.push(format!("-# {}", names::streaks(self.language, self.solver, self.today)));
        Message { rows, ..Message::plain(lines.join("\n")).showing(art) }
    }

    fn give_up(&self) -> Button {
        PuzzleButton::GiveUp(self.puzzle.number).button(say!(self.language, "button-solution"))
    }

    fn next(&self, style: Style) -> Button {
        PuzzleButton::Next.button(say!(self.language, "button-next-puzzle")).styled(style)
    }
}

/// For everyone to see. It gives nothing away, and each reader solves it in private.
pub(super) fn of_the_day(language: Language, today: u32) -> Message {
    let puzzle = Puzzle::of_the_day(today);
    let scene = Scene::of_game(&puzzle.exercise.after(0)).seen_from(puzzle.exercise.solver());
    let text = [title(language, puzzle, today), task(language, puzzle)].join("\n");
    let solve = PuzzleButton::Solve(puzzle.number).button(say!(language, "button-solve")).main();
    Message::with_row(text, [solve]).showing(board::picture(scene, None, language))
}

fn title(language: Language, puzzle: &Puzzle, today: u32) -> String {
    let daily = Puzzle::of_the_day(today).number == puzzle.number;
    say!(language, "puzzle-title", daily, number = puzzle.number, difficulty = puzzle.difficulty)
}

fn task(language: Language, puzzle: &Puzzle) -> String {
    let side = names::side(language, puzzle.exercise.solver());
    say!(language, "puzzle-task", side, count = puzzle.gain)
}
