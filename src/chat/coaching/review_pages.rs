//! What a review says and shows.

use super::words;
use crate::chat::games::{Link, board, pdn_record};
use crate::chat::protocol::{Action, Art, Document, Message, Picture, buttons, names};
use crate::coach::{Line, Mark, Mistake, Review, Standing};
use crate::game::pdn::Annotated;
use crate::ids::UserId;
use crate::render::{Advantage, Advice, Replay, Scene};
use crate::rules::Side;
use crate::session::SavedGame;
use crate::wording::{Language, say};

/// In characters, so that three moments with the longest names fit in a message.
const LONGEST_TURN: usize = 60;

buttons! {
    /// A page of a review. Turns count from 0.
    Page {
        Overview = "coach:review:overview";
        /// The same as `Turn(0)`, which another button of the same message may already be.
        First = "coach:review:first";
        Turn(ply: usize) = "coach:review:{ply}";
        Punishment(ply: usize) = "coach:review:{ply}:punishment";
        Better(ply: usize) = "coach:review:{ply}:better";
        Pdn = "coach:review:pdn";
    }
}

pub(super) struct Pages<'a> {
    saved: &'a SavedGame,
    review: &'a Review,
    viewer: Side,
    language: Language,
}

impl<'a> Pages<'a> {
    pub(super) fn new(
        saved: &'a SavedGame,
        review: &'a Review,
        reader: UserId,
        language: Language,
    ) -> Self {
        Self { saved, review, viewer: saved.side_of(reader).unwrap_or(Side::Cream), language }
    }

    pub(super) fn show(&self, page: &Page) -> Message {
        let last = self.review.game.turns().len() - 1;
        match *page {
            Page::Overview => self.overview(),
            Page::Pdn => self.pdn(),
            Page::First => self.turn(0),
            Page::Turn(ply) => self.turn(ply.min(last)),
            // A review that has been worked out again may no longer blame that turn.
            Page::Punishment(ply) | Page::Better(ply) => match self.review.mistake_at(ply) {
                Some(it) if *page == Page::Better(ply) => {
                    self.animation(ply, self.better(it), &it.better)
                }
                Some(it) => self.animation(ply, self.punishment(it), &it.punishment),
                None => self.turn(ply.min(last)),
            },
        }
    }

    fn overview(&self) -> Message {
        let &Self { saved, review, language, .. } = self;
        let moments = self.review.moments();
        let cream = self.name(Side::Cream);
        let red = self.name(Side::Red);
        let mut lines = vec![say!(language, "review-title", game = saved.id, cream, red)];
        let result = saved.game.outcome().map(|it| names::result(language, it, |it| self.name(it)));
        lines.extend(result);
        for (mistake, number) in moments.iter().zip(1..) {
            lines.push(format!("{number}\u{fe0f}\u{20e3} {}", self.headline(mistake.ply)));
            let better = names::cut(&mistake.better.first().to_string(), LONGEST_TURN);
            let cost = self.cost(mistake);
            lines.push(say!(language, "review-moment", cost, better));
        }
        if moments.is_empty() {
            lines.push(say!(language, "review-sound", lost = review.loser().is_some()));
        }
        let counts = Side::BOTH.map(|side| {
            let marks = review.mistakes.iter().filter(|it| it.side() == side);
            let count = |mark| marks.clone().filter(|it| it.mark == mark).count();
            format!("{} ??, {} ?", count(Mark::Blunder), count(Mark::Mistake))
        });
        let key = say!(language, "review-key", cream = counts[0], red = counts[1]);
        lines.push(format!("-# {key}"));

        let to_moment = |(it, number): (&&Mistake, u8)| {
            let label = say!(language, "button-moment", number);
            Page::Turn(it.ply).button_of(self.saved, label).main()
        };
        let mut rows = vec![
            moments.iter().zip(1..).map(to_moment).collect(),
            vec![
                Page::First.button_of(self.saved, say!(language, "button-step-through")),
                Link::Replay.button_of(saved, say!(language, "button-replay")),
                Page::Pdn.button_of(self.saved, say!(language, "button-export")),
            ],
        ];
        rows.retain(|row| !row.is_empty());
        Message { picture: Some(self.chart(&moments)), rows, ..Message::plain(lines.join("\n")) }
    }

    fn chart(&self, moments: &[&Mistake]) -> Box<Picture> {
        let &Self { review, language, .. } = self;
        let game = &self.review.game;
        let verdict = |turns| self.verdict(turns, |side| names::side(language, side));
        let mut sentences = vec![say!(language, "alt-advantage")];
        sentences.extend(moments.iter().map(|it| {
            let number = game.move_number(it.ply).0;
            say!(language, "alt-advantage-at", number, verdict = verdict(it.ply + 1))
        }));
        sentences.push(say!(language, "alt-advantage-end", verdict = verdict(game.turns().len())));
        let art = Art::Advantage(Advantage {
            shares: review.chances.clone(),
            first_ply: game.start().side_to_move() as usize,
            moments: moments.iter().map(|it| it.ply).collect(),
        });
        Box::new(Picture { art, alt_text: sentences.join(" ") })
    }

    fn turn(&self, ply: usize) -> Message {
        let &Self { review, language, .. } = self;
        let game = &self.review.game;
        let mut lines = vec![self.headline(ply)];
        let mut rows = Vec::new();
        let picture = if let Some(mistake) = review.mistake_at(ply) {
            lines.extend([self.punishment(mistake), self.better(mistake)]);
            let animations = [
                (&mistake.punishment, Page::Punishment(ply), say!(language, "button-punishment")),
                (&mistake.better, Page::Better(ply), say!(language, "button-better-line")),
            ];
            let animations = animations.into_iter().filter(|(line, ..)| line.played().len() > 1);
            let button = |(_, page, label): (_, Page, _)| page.button_of(self.saved, label).main();
            rows.push(animations.map(button).collect());
            let scene = words::refuted(&mistake.punishment, self.viewer);
            board::picture(scene.advising(Advice::Good, mistake.better.first()), None, language)
        } else {
            if game.history()[ply].before.count_turns() == 1 {
                lines.push(say!(language, "review-forced"));
            }
            lines.push(self.verdict(ply + 1, |side| self.name(side)));
            let then = game.rewound(ply + 1);
            board::picture(Scene::of_game(&then).seen_from(self.viewer), then.outcome(), language)
        };

        let to = |ply, label| Page::Turn(ply).button_of(self.saved, label);
        let next_mistake = review.mistakes.iter().map(|it| it.ply).find(|&it| it > ply);
        let steps = [
            ply.checked_sub(1).map(|it| to(it, say!(language, "button-earlier"))),
            (ply + 1 < game.turns().len()).then(|| to(ply + 1, say!(language, "button-later"))),
            next_mistake
                .filter(|&it| it > ply + 1)
                .map(|it| to(it, say!(language, "button-next-mistake"))),
            Some(Page::Overview.button_of(self.saved, say!(language, "button-overview"))),
        ];
        // The steps come first, so that they stay under the thumb from page to page.
        rows.insert(0, steps.into_iter().flatten().collect());
        rows.retain(|row: &Vec<_>| !row.is_empty());
        Message { picture: Some(picture), rows, ..Message::plain(lines.join("\n")) }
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
        let documents = vec![Document { name: format!("damhaji-{id}-review.pdn"), text }];
        Message { documents, ..Message::plain(say!(self.language, "review-pdn", game = id)) }
    }

    /// "Move 12, Ali: c3-d4??".
    fn headline(&self, ply: usize) -> String {
        let (number, side) = self.review.game.move_number(ply);
        let turn = names::cut(&self.review.game.history()[ply].turn.to_string(), LONGEST_TURN);
        let mark = self.review.mistake_at(ply).map(|it| it.mark.to_string()).unwrap_or_default();
        say!(self.language, "review-turn", number, name = self.name(side), turn = turn + &mark)
    }

    /// What a mistake cost: the pieces lost or missed, or else how the player's standing fell.
    fn cost(&self, mistake: &Mistake) -> String {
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
            let standing = |it: Standing| say!(language, "coach-standing", standing = it);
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
        let standing = Standing::with_chance(mistake.chances[0]);
        let turns = words::turns(&mistake.better, 0);
        format!("✅ {}", say!(self.language, "review-better", turns, standing))
    }

    /// Who stands better after this many turns.
    fn verdict(&self, turns: usize, name: impl Fn(Side) -> String) -> String {
        let is_red_ahead = self.review.standing(turns, Side::Red) > Standing::Level;
        let ahead = if is_red_ahead { Side::Red } else { Side::Cream };
        let standing = self.review.standing(turns, ahead);
        say!(self.language, "review-verdict", name = name(ahead), standing)
    }

    /// An imported game may have no names.
    fn name(&self, side: Side) -> String {
        match names::seat(self.language, &self.saved.setup.seats, side) {
            name if ["", "?"].contains(&name.as_str()) => names::side(self.language, side),
            name => name,
        }
    }
}
