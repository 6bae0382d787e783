//! A review's pages about single turns.

use super::buttons::{Page, PlayButton};
use super::words;
use crate::chat::games::{board, pdn_record};
use crate::chat::protocol::{Action, Button, Document, Message, names};
use crate::coach::{Line, Mistake, Review, Standing};
use crate::game::{Game, pdn::Annotated};
use crate::render::{Advice, Replay, Scene};
use crate::rules::Side;
use crate::session::{Person, Player, SavedGame};
use crate::tournament::roster::fold;
use crate::wording::{Language, say};

/// In characters, so that three moments with the longest names fit in a message.
pub(super) const LONGEST_TURN: usize = 60;

pub(super) struct Pages<'a> {
    pub saved: &'a SavedGame,
    pub review: &'a Review,
    /// The reader's side, if they played.
    pub seat: Option<Side>,
    viewer: Side,
    pub language: Language,
}

impl<'a> Pages<'a> {
    pub(super) fn new(
        saved: &'a SavedGame,
        review: &'a Review,
        reader: &Person,
        language: Language,
    ) -> Self {
        // An imported game has only names.
        let is_named = |&side: &Side| match saved.setup.seat(side) {
            Player::Guest { name } => [Some(&reader.name), reader.handle.as_ref()]
                .into_iter()
                .flatten()
                .any(|it| fold(it) == fold(name)),
            _ => false,
        };
        let seat = saved
            .side_of(reader.account)
            .or_else(|| Side::BOTH.into_iter().find(is_named).filter(|_| saved.import.is_some()));
        let viewer = seat.or(saved.animal().map(|(side, _)| !side)).unwrap_or(Side::Cream);
        Self { saved, review, seat, viewer, language }
    }

    /// The side whose game it is to the reader: their own, or else that of whoever played an animal.
    pub(super) fn side(&self) -> Option<Side> {
        self.seat.or(self.saved.animal().map(|(side, _)| !side))
    }

    /// A page about one turn, or the export. `None` stands for the overview.
    pub(super) fn show(&self, page: &Page) -> Option<Message> {
        let last = self.review.game.turns().len() - 1;
        Some(match *page {
            Page::Overview | Page::Retry(_) => return None,
            Page::Pdn => self.pdn(),
            Page::First => self.turn(0),
            Page::Turn(ply) | Page::Mistake(ply) => self.turn(ply.min(last)),
            // A review that has been worked out again may no longer blame that turn.
            Page::Punishment(ply) | Page::Better(ply) => match self.review.mistake_at(ply) {
                Some(it) if *page == Page::Better(ply) => {
                    self.animation(ply, self.better(it), &it.better)
                }
                Some(it) => self.animation(ply, self.punishment(it), &it.punishment),
                None => self.turn(ply.min(last)),
            },
        })
    }

    fn turn(&self, ply: usize) -> Message {
        let &Self { review, language, .. } = self;
        let game = &self.review.game;
        let mut lines = vec![self.headline(ply)];
        let mut actions = Vec::new();
        let picture = if let Some(mistake) = review.mistake_at(ply) {
            lines.extend([self.punishment(mistake), self.better(mistake)]);
            let animations = [
                (&mistake.punishment, Page::Punishment(ply), say!(language, "button-punishment")),
                (&mistake.better, Page::Better(ply), say!(language, "button-better-line")),
            ];
            let animations = animations.into_iter().filter(|(line, ..)| line.played().len() > 1);
            actions.push(
                Page::Retry(ply).button_of(self.saved, say!(language, "button-try-again")).main(),
            );
            actions.extend(animations.map(|(_, page, label)| page.button_of(self.saved, label)));
            actions.extend(self.play_from(ply, mistake.side()));
            let scene = words::refuted(&mistake.punishment, self.viewer);
            board::picture(scene.advising(Advice::Good, mistake.better.first()), None, language)
        } else {
            if game.history()[ply].before.count_turns() == 1 {
                lines.push(say!(language, "review-forced"));
            }
            lines.push(self.verdict(ply + 1, |side| self.name(side)));
            let then = game.rewound(ply + 1);
            actions.extend(
                self.play_from(ply + 1, self.side().unwrap_or(then.position().side_to_move())),
            );
            board::picture(Scene::of_game(&then).seen_from(self.viewer), then.outcome(), language)
        };

        let to = |ply, label| Page::Turn(ply).button_of(self.saved, label);
        let next_mistake = review.mistakes.iter().map(|it| it.ply).find(|&it| it > ply);
        let steps = [
            ply.checked_sub(1).map(|it| to(it, say!(language, "button-earlier"))),
            (ply + 1 < game.turns().len()).then(|| to(ply + 1, say!(language, "button-later"))),
            next_mistake.map(|it| {
                Page::Mistake(it).button_of(self.saved, say!(language, "button-next-mistake"))
            }),
            Some(Page::Overview.button_of(self.saved, say!(language, "button-overview"))),
        ];
        // The steps come first, so that they stay under the thumb from page to page.
        let mut rows = vec![steps.into_iter().flatten().collect(), actions];
        rows.retain(|row: &Vec<_>| !row.is_empty());
        Message { picture: Some(picture), rows, ..Message::plain(lines.join("\n")) }
    }

    /// There is nothing to play once the game is decided on the board.
    fn play_from(&self, turns: usize, side: Side) -> Option<Button> {
        let is_open = Game::new(*self.review.game.positions().nth(turns)?).outcome().is_none();
        let label = say!(self.language, "button-play-from-here");
        is_open.then(|| PlayButton::From(turns, side).button_of(self.saved, label))
    }

    fn animation(&self, ply: usize, caption: String, line: &Line) -> Message {
        let back = Page::Turn(ply).button_of(self.saved, say!(self.language, "button-back"));
        let replay = Replay { game: line.game().clone(), viewer: self.viewer };
        let text = [self.headline(ply), caption].join("\n");
        Message::with_row(text, [back]).showing(words::animation(self.language, replay))
    }

    fn pdn(&self) -> Message {
        let id = self.saved.id;
        let record = pdn_record(self.saved);
        let text = Annotated(&record, &self.review.notes()).to_string();
        let documents = vec![Document::new(format!("damhaji-{id}-review.pdn"), text)];
        Message { documents, ..Message::plain(say!(self.language, "review-pdn", game = id)) }
    }

    /// "Move 12, Ali: c3-d4??".
    pub(super) fn headline(&self, ply: usize) -> String {
        let (number, side) = self.review.game.move_number(ply);
        let turn = names::cut(&self.review.game.history()[ply].turn.to_string(), LONGEST_TURN);
        let mark = self.review.mistake_at(ply).map(|it| it.mark.to_string()).unwrap_or_default();
        say!(self.language, "review-turn", number, name = self.name(side), turn = turn + &mark)
    }

    /// What a mistake cost: the pieces lost or missed, or else how the player's standing fell.
    pub(super) fn cost(&self, mistake: &Mistake) -> String {
        let language = self.language;
        let side = mistake.side();
        let suffered = mistake.punishment.answer();
        let missed = mistake.better.gist(side);
        let [before, after] = mistake.chances.map(Standing::with_chance);
        if mistake.punishment.gist(!side).is_gain() && after < Standing::Level {
            let gist = words::gist(language, suffered);
            say!(language, "review-allows", name = self.name(!side), gist)
        } else if missed.is_gain() && before > Standing::Level {
            say!(language, "review-misses", gist = words::gist(language, missed))
        } else if before == after {
            say!(language, "review-loses-ground")
        } else {
            let standing = |it| words::standing(language, it);
            say!(language, "review-falls", before = standing(before), after = standing(after))
        }
    }

    fn punishment(&self, mistake: &Mistake) -> String {
        let turns = Some(words::turns(&mistake.punishment, 1)).filter(|it| !it.is_empty());
        let line = turns.map(|it| say!(self.language, "review-then", turns = it));
        let sentences =
            [words::passed_up(self.language, &mistake.punishment), Some(self.cost(mistake)), line];
        format!("❓ {}", sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }

    fn better(&self, mistake: &Mistake) -> String {
        let standing = words::standing(self.language, Standing::with_chance(mistake.chances[0]));
        let turns = words::turns(&mistake.better, 0);
        format!("✅ {}", say!(self.language, "review-better", turns, standing))
    }

    /// Who stands better after this many turns.
    pub(super) fn verdict(&self, turns: usize, name: impl Fn(Side) -> String) -> String {
        let is_red_ahead = self.review.standing(turns, Side::Red) > Standing::Level;
        let ahead = if is_red_ahead { Side::Red } else { Side::Cream };
        let standing = self.review.standing(turns, ahead);
        say!(self.language, "review-verdict", name = name(ahead), standing)
    }

    /// An imported game may have no names.
    pub(super) fn name(&self, side: Side) -> String {
        match names::seat(self.language, &self.saved.setup.seats, side) {
            name if ["", "?"].contains(&name.as_str()) => names::side(self.language, side),
            name => name,
        }
    }
}
