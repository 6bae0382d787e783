//! The rules in pictures, and the first lesson. Their buttons carry all the state, so nothing
//! is stored.

use std::sync::Arc;

use super::buttons::{HelpButton, LessonButton, Topic};
use super::words;
use crate::animals::{Level, Opponent};
use crate::chat::games::{Choosing, Link, Pick, Starter, board};
use crate::chat::protocol::{
    Action, Answer, Button, Feature, Message, Refusal, Request, Response, Result, Router, names,
};

use crate::coach::{Exercise, Lesson};
use crate::game::{Draft, Game};
use crate::render::{Advice, Scene};
use crate::rules::{Position, Rules, Side};
use crate::wording::{Language, say};

pub(crate) struct Lessons {
    pub starter: Arc<Starter>,
}

impl Feature for Lessons {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router.of(self).buttons(Self::tapped).button_as(Link::Lesson, drop, Self::begin);
    }
}

impl Lessons {
    #[expect(clippy::unused_async, reason = "every handler is async")]
    async fn begin(&self, request: &Request, (): ()) -> Result<Message> {
        let rules = self.starter.games.rules_in_force(&request.place);
        Ok(picked(request.language, rules, Lesson::Step, 0, &Pick::Show(Draft::default()))?)
    }

    async fn tapped(&self, request: &Request, button: LessonButton) -> Result<Answer> {
        let language = request.language;
        let page = match button {
            LessonButton::Board(rules) => rule(language, rules, None),
            LessonButton::Rule(rules, lesson) => rule(language, rules, Some(lesson)),
            LessonButton::Pick(rules, lesson, step, pick) => {
                picked(language, rules, lesson, step, &pick)
            }
            LessonButton::Graduate => {
                let game = self.starter.games.peek(request.place.channel);
                if !game.is_some_and(|it| {
                    it.awaits_first_move() && it.side_of(request.from.account).is_some()
                }) {
                    return self.starter.start_usual(request, Opponent::Level(Level::LOWEST)).await;
                }
                Ok(Message::plain(say!(language, "lesson-game-waits")))
            }
        };
        Ok(Response::Rewrite(page?).into())
    }
}

fn statement(language: Language, rules: Rules, lesson: Lesson) -> String {
    say!(language, "lesson-rule", lesson, huff = rules.huffing())
}

fn to_help(language: Language) -> Button {
    HelpButton::Open(Topic::default()).button(say!(language, "button-help"))
}

fn rule(language: Language, rules: Rules, lesson: Option<Lesson>) -> Result<Message, Refusal> {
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
    let place = say!(
        language,
        "lesson-page",
        page = at + 1,
        pages = pages.len(),
        rules = names::rules(language, rules)
    );
    let turn_to = |page: Option<Lesson>, label| {
        page.map_or(LessonButton::Board(rules), |it| LessonButton::Rule(rules, it)).button(label)
    };
    let played = lesson.filter(|&it| Lesson::course(rules).any(|taught| taught == it));
    let row = [
        at.checked_sub(1).map(|it| turn_to(pages[it], say!(language, "button-earlier"))),
        pages.get(at + 1).map(|&it| turn_to(it, say!(language, "button-later"))),
        played.map(|it| {
            LessonButton::open(rules, it, 0).button(say!(language, "button-try-it")).main()
        }),
        Some(to_help(language)),
    ];
    let message = Message::with_row(format!("{text}\n-# {place}"), row.into_iter().flatten());
    Ok(message.showing(board::picture(scene, None, language)))
}

fn picked(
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
            _ => format!("**{}**", say!(language, "lesson-task", lesson)),
        };
        let mut rows = choosing.rows(|pick| LessonButton::Pick(rules, lesson, step, pick).id());
        rows.last_mut().into_iter().for_each(|row| row.push(to_help(language)));
        let text = [vec![task], choosing.sentences()].concat().join(" ");
        Ok(Message { rows, ..self.message(&text, choosing.marked_on(Scene::of_game(&game))) })
    }

    fn passed(&self, game: &Game) -> Message {
        let &Self { language, rules, lesson, .. } = self;
        let mut text = format!("✅ {}", say!(language, "lesson-passed", lesson));
        let onward = if let Some(next) = Lesson::course(rules).find(|&it| it > lesson) {
            LessonButton::open(rules, next, 0).button(say!(language, "button-later")).main()
        } else {
            text = format!("{text}\n\n{}", say!(language, "lesson-end"));
            LessonButton::Graduate.button(say!(language, "button-play-memerang")).main()
        };
        let rows = vec![vec![onward, to_help(language)]];
        Message { rows, ..self.message(&text, Scene::of_game(game)) }
    }

    /// Says that the turn was wrong, and shows the capture that red could answer with.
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
        let again = LessonButton::open(rules, lesson, step);
        let row = vec![again.button(say!(language, "button-try-again")).main(), to_help(language)];
        let scene = scene.advising(Advice::Bad, &played.turn);
        Message { rows: vec![row], ..self.message(&lines.join(" "), scene) }
    }

    fn message(&self, text: &str, scene: Scene) -> Message {
        let &Self { language, rules, lesson, .. } = self;
        let number = Lesson::course(rules).filter(|&it| it <= lesson).count();
        let place = say!(language, "lesson-number", number, total = Lesson::course(rules).count());
        let text = format!("{}\n\n{text}\n-# {place}", statement(language, rules, lesson));
        Message::plain(text).showing(board::picture(scene, None, language))
    }
}
