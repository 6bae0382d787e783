//! The rules in pictures, and the first lesson. Their buttons carry all that there is to know.

use std::sync::Arc;

use super::{Coaching, words};
use crate::{
    animals::{Animal, Effort},
    chat::{
        Answer, Button, Chat, Message, Request, Style,
        board::{self, Choosing},
        button::{Action, ButtonId},
        help::Topic,
        names,
        picker::Pick,
        refusal::{Error, Refusal},
        starting::AnimalGame,
    },
    coach::{Exercise, Lesson},
    game::{Draft, Game},
    render::{Advice, Scene},
    rules::{Position, Rules, Side},
    wording::{Language, say},
};

impl Chat {
    pub(super) async fn graduate(self: &Arc<Self>, request: &Request) -> Result<Answer, Error> {
        let start = Position::start(self.defaults(request.place.server).rules);
        let animal = Animal::Memerang;
        let side = Side::Cream;
        let effort = Effort::default();
        self.start(request, AnimalGame { animal, side, effort, start, follows: None }).await
    }
}

/// The ways in, from the help.
pub(in crate::chat) fn invitations(language: Language, rules: Rules) -> Vec<Button> {
    vec![
        opening(rules, Lesson::Step).button(say!(language, "button-first-lesson"), Style::Main),
        Coaching::Rule(rules, None).button(say!(language, "button-rule-pictures"), Style::Main),
    ]
}

fn opening(rules: Rules, lesson: Lesson) -> Coaching {
    Coaching::Lesson { rules, lesson, step: 0, pick: Pick::Show(Draft::default()) }
}

fn statement(language: Language, rules: Rules, lesson: Lesson) -> String {
    say!(language, "lesson-rule", lesson = lesson, huff = rules.huffing())
}

fn to_help(language: Language) -> Button {
    let id = ButtonId::of_no_game(Action::Help(Topic::default()));
    Button::new(&id, say!(language, "button-help"), Style::Quiet)
}

pub(super) fn rule(
    language: Language,
    rules: Rules,
    lesson: Option<Lesson>,
) -> Result<Message, Refusal> {
    let pages: Vec<_> = [None].into_iter().chain(Lesson::all(rules).map(Some)).collect();
    let at = pages.iter().position(|&it| it == lesson).ok_or(Refusal::UnknownButton)?;
    let (text, scene) = match lesson.and_then(|it| Some((it, it.exercise(rules)?.solution))) {
        None => {
            let text = say!(language, "lesson-board", pieces = rules.board.pieces_per_side());
            (text, Scene::new(Position::start(rules)))
        }
        Some((lesson @ Lesson::Draw, line)) => {
            (statement(language, rules, lesson), Scene::new(*line.game().start()))
        }
        Some((lesson, line)) => {
            let shown = say!(language, "lesson-shown", turns = words::turns(&line, 0));
            let scene = Scene::new(*line.game().start()).advising(Advice::Good, line.first());
            (format!("{}\n{shown}", statement(language, rules, lesson)), scene)
        }
    };
    let place = say!(language, "lesson-page", page = at + 1, pages = pages.len(), rules = rules);
    let turn_to = |page, label| Coaching::Rule(rules, page).button(label, Style::Quiet);
    let played = lesson.filter(|&it| Lesson::course(rules).any(|taught| taught == it));
    let row = [
        at.checked_sub(1).map(|it| turn_to(pages[it], say!(language, "button-earlier"))),
        pages.get(at + 1).map(|&it| turn_to(it, say!(language, "button-later"))),
        played.map(|it| opening(rules, it).button(say!(language, "button-try-it"), Style::Main)),
        Some(to_help(language)),
    ];
    let message = Message::with_row(format!("{text}\n-# {place}"), row.into_iter().flatten());
    Ok(Message { picture: Some(board::picture(scene, None, language)), ..message })
}

pub(super) fn picked(
    language: Language,
    rules: Rules,
    lesson: Lesson,
    step: u8,
    pick: &Pick,
) -> Result<Message, Refusal> {
    let exercise = lesson.exercise(rules).filter(|it| usize::from(step) < it.steps());
    let view =
        LessonView { language, rules, lesson, exercise: exercise.ok_or(Refusal::UnknownButton)? };
    let draft = match pick {
        Pick::Show(draft) => return view.asking(step, draft),
        Pick::Play(draft) => draft,
    };
    let mut game = view.exercise.after(step.into());
    let turn = game.position().resolve(&draft.attempt()).map_err(Refusal::Turn)?;
    let is_the_line = view.exercise.wanted(step.into()) == Some(&turn);
    game.play(turn).map_err(|rule| Refusal::Turn(rule.into()))?;
    if is_the_line && usize::from(step) + 1 < view.exercise.steps() {
        view.asking(step + 1, &Draft::default())
    } else if is_the_line || game.history().last().is_some_and(|it| lesson.accepts(it)) {
        Ok(view.passed(&game))
    } else {
        Ok(view.missed(step, &game))
    }
}

struct LessonView {
    language: Language,
    rules: Rules,
    lesson: Lesson,
    exercise: Exercise,
}

impl LessonView {
    fn asking(&self, step: u8, draft: &Draft) -> Result<Message, Refusal> {
        let &Self { language, rules, lesson, .. } = self;
        let game = self.exercise.after(step.into());
        let choosing =
            Choosing::new(game.position(), draft, language).ok_or(Refusal::UnknownButton)?;
        let task = match game.recent() {
            [_, reply] => {
                let reply = board::turn_line(language, &names::side(language, Side::Red), reply);
                format!("{reply}\n{}", say!(language, "puzzle-go-on"))
            }
            _ => format!("**{}**", say!(language, "lesson-task", lesson = lesson)),
        };
        let mut rows = choosing.rows(|pick| Coaching::Lesson { rules, lesson, step, pick }.id());
        rows.last_mut().into_iter().for_each(|row| row.push(to_help(language)));
        let text = [vec![task], choosing.sentences()].concat().join(" ");
        Ok(Message { rows, ..self.message(&text, choosing.marked_on(Scene::of_game(&game))) })
    }

    fn passed(&self, game: &Game) -> Message {
        let &Self { language, rules, lesson, .. } = self;
        let mut text = format!("✅ {}", say!(language, "lesson-passed", lesson = lesson));
        let onward = if let Some(next) = Lesson::course(rules).find(|&it| it > lesson) {
            opening(rules, next).button(say!(language, "button-later"), Style::Main)
        } else {
            text = format!("{text}\n\n{}", say!(language, "lesson-end"));
            Coaching::Graduate.button(say!(language, "button-play-memerang"), Style::Main)
        };
        Message {
            rows: vec![vec![onward, to_help(language)]],
            ..self.message(&text, Scene::of_game(game))
        }
    }

    /// With what red would then take or crown, if there is anything.
    fn missed(&self, step: u8, game: &Game) -> Message {
        let &Self { language, rules, lesson, .. } = self;
        let played = &game.history()[2 * usize::from(step)];
        let replies = game.position().legal_turns();
        let mut lines = vec![say!(language, "lesson-missed", turn = played.turn)];
        let mut scene = Scene::new(played.before);
        if let Some(reply) = replies.iter().find(|it| !it.taken().is_empty() && it.huff().is_none())
        {
            lines.push(say!(language, "lesson-punished", turn = reply));
            scene = scene.advising(Advice::Answer, reply);
        }
        // Once the bait has been taken, all that is left is to capture.
        let subject = if step == 0 { lesson } else { Lesson::Capture };
        lines.push(say!(language, "lesson-advice", lesson = subject));
        let again = Coaching::Lesson { rules, lesson, step, pick: Pick::Show(Draft::default()) };
        let row =
            vec![again.button(say!(language, "button-try-again"), Style::Main), to_help(language)];
        Message {
            rows: vec![row],
            ..self.message(&lines.join(" "), scene.advising(Advice::Bad, &played.turn))
        }
    }

    fn message(&self, text: &str, scene: Scene) -> Message {
        let &Self { language, rules, lesson, .. } = self;
        let number = Lesson::course(rules).filter(|&it| it <= lesson).count();
        let place =
            say!(language, "lesson-number", number = number, total = Lesson::course(rules).count());
        let text = format!("{}\n\n{text}\n-# {place}", statement(language, rules, lesson));
        Message { picture: Some(board::picture(scene, None, language)), ..Message::plain(text) }
    }
}
