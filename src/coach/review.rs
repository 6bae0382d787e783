//! Who stood better after each turn of a game, and which turns threw that away.

use std::cmp::Reverse;

use strum::Display;

use super::{Line, Standing};
use crate::animals::{Among, Analyst, chance};
use crate::game::pdn::Note;
use crate::game::{Game, Outcome, Played};
use crate::rules::Side;

/// The first pass shares these nodes among a game's positions, within the range below.
const NODES: u64 = 4_000_000;
const NODES_FOR_A_POSITION: (u64, u64) = (8_000, 60_000);
/// How much of the chance of winning a turn has to lose for each mark.
const SLIP: f32 = 0.07;
const MISTAKE: f32 = 0.15;
const BLUNDER: f32 = 0.3;
const MOMENTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
pub(crate) enum Mark {
    /// Shown only when the loser made no worse mistake.
    #[strum(serialize = "?!")]
    Slip,
    #[strum(serialize = "?")]
    Mistake,
    #[strum(serialize = "??")]
    Blunder,
}

#[derive(Clone, Debug)]
pub(crate) struct Mistake {
    /// The turn's index in the game, from 0.
    pub ply: usize,
    pub mark: Mark,
    /// Its player's chance of winning with the better turn, and with this one.
    pub chances: [f32; 2],
    /// The line that begins with the turn that was played.
    pub punishment: Line,
    pub better: Line,
}

#[derive(Debug)]
pub(crate) struct Review {
    pub game: Game,
    /// Cream's chance of winning at the start and after each turn. A draw counts half.
    pub chances: Vec<f32>,
    /// In the game's order.
    pub mistakes: Vec<Mistake>,
}

/// Reviews a game one turn at a time, so that other searches can run in between. It goes
/// backward, so that each search finds the later positions in the transposition table.
pub(crate) struct Reviewer {
    nodes: u64,
    /// The game up to the last position that has been judged.
    rest: Game,
    /// Its lists are in reverse until it is finished.
    review: Review,
}

impl Reviewer {
    pub(crate) fn new(game: Game) -> Self {
        let (least, most) = NODES_FOR_A_POSITION;
        let nodes = (NODES / game.turns().len().max(1) as u64).clamp(least, most);
        // Ignore a resignation or a loss on time, which says nothing about the position.
        let mut rest = game.clone();
        rest.reopen();
        let review = Review { game, chances: Vec::new(), mistakes: Vec::new() };
        Self { nodes, rest, review }
    }

    pub(crate) fn percent_done(&self) -> usize {
        100 * self.review.chances.len() / (self.review.game.turns().len() + 1)
    }

    /// Evaluates one more position. Returns `false` if none was left.
    pub(crate) fn step(&mut self, analyst: &mut Analyst) -> bool {
        let for_mover = match self.review.chances.last() {
            None => self.evaluate_end(analyst),
            Some(&later) => {
                let Some(played) = self.rest.history().last().cloned() else { return false };
                self.rest.undo();
                self.evaluate(analyst, &played, for_side(played.side(), later))
            }
        };
        self.review.chances.push(for_side(self.rest.position().side_to_move(), for_mover));
        true
    }

    /// For when [`Reviewer::step`] has nothing left to do.
    pub(crate) fn finish(self) -> Review {
        let mut review = self.review;
        review.chances.reverse();
        review.mistakes.reverse();
        let loser = review.loser();
        let worst = review.mistakes.iter().filter(|it| Some(it.side()) == loser);
        let worst = worst.max_by(|a, b| a.loss().total_cmp(&b.loss())).map(|it| it.ply);
        review.mistakes.retain(|it| it.mark > Mark::Slip || Some(it.ply) == worst);
        review
    }

    fn evaluate_end(&self, analyst: &mut Analyst) -> f32 {
        let mover = self.rest.position().side_to_move();
        let winner = self.rest.outcome().and_then(Outcome::winner);
        match analyst.best(&self.rest, Among::All, 2 * self.nodes) {
            Some(best) => chance(best.score),
            None => winner.map_or(0.5, |it| f32::from(it == mover)),
        }
    }

    /// Returns the mover's chance before a turn, given the chance `after` it. Records any mistake.
    fn evaluate(
        &mut self,
        analyst: &mut Analyst,
        Played { before, turn }: &Played,
        after: f32,
    ) -> f32 {
        let game = &self.rest;
        let nodes = self.nodes;
        if before.count_turns() == 1 {
            return after;
        }
        let Some(shallow) = analyst.best(game, Among::All, nodes) else { return after };
        if shallow.turn == *turn || chance(shallow.score) < after + SLIP {
            return chance(shallow.score);
        }
        // Before marking a mistake, search both turns more deeply from the same position.
        let best = analyst.best(game, Among::AllBut(turn), 2 * nodes);
        let Some((best, own)) = best.zip(analyst.best(game, Among::Only(turn), nodes)) else {
            return after;
        };
        let chances = [chance(best.score), chance(own.score).max(after)];
        let mut mark = match chances[0] - chances[1] {
            BLUNDER.. => Mark::Blunder,
            MISTAKE.. => Mark::Mistake,
            SLIP.. => Mark::Slip,
            _ => return chances[0].max(chances[1]),
        };
        let mover = before.side_to_move();
        let mut line =
            |first, side| Line::after(analyst, game, first, nodes / 6).to_the_point(side);
        let punishment = line(turn, !mover);
        let better = line(&best.turn, mover);
        // On a large board one piece changes the chances little, but players count it all the same.
        let lost = punishment.gist(mover);
        let kept = better.gist(mover);
        if lost.gives > lost.takes && kept.gives <= kept.takes {
            mark = mark.max(Mark::Mistake);
        }
        let ply = game.turns().len();
        let punishment = punishment.with_a_reply(analyst, nodes / 6);
        self.review.mistakes.push(Mistake { ply, mark, chances, punishment, better });
        chances[0]
    }
}

/// Turns cream's chance into a side's, or back.
fn for_side(side: Side, chance: f32) -> f32 {
    if side == Side::Cream { chance } else { 1.0 - chance }
}

impl Mistake {
    pub(crate) fn side(&self) -> Side {
        self.better.mover()
    }

    fn loss(&self) -> f32 {
        self.chances[0] - self.chances[1]
    }
}

impl Review {
    /// The side that is lost on the board at the end, whatever the result was.
    pub(crate) fn loser(&self) -> Option<Side> {
        let last = self.chances.len() - 1;
        Side::BOTH.into_iter().find(|&side| self.standing(last, side) == Standing::Losing)
    }

    /// How a side stands after this many turns.
    pub(crate) fn standing(&self, turns: usize, side: Side) -> Standing {
        Standing::with_chance(for_side(side, self.chances[turns]))
    }

    /// The mistakes that decided the game, in order: the loser's last, and the costliest others.
    pub(crate) fn moments(&self) -> Vec<&Mistake> {
        let last = self.mistakes.iter().rfind(|it| Some(it.side()) == self.loser());
        let mut moments: Vec<_> = self.mistakes.iter().collect();
        moments.sort_by(|a, b| b.loss().total_cmp(&a.loss()));
        moments.sort_by_key(|it| Reverse(last.is_some_and(|last| last.ply == it.ply)));
        moments.truncate(MOMENTS);
        moments.sort_by_key(|it| it.ply);
        moments
    }

    pub(crate) fn mistake_at(&self, ply: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|it| it.ply == ply)
    }

    /// The marks and better lines, as PDN takes them.
    pub(crate) fn notes(&self) -> Vec<Note> {
        let note = |it: &Mistake| Note {
            ply: it.ply,
            mark: it.mark.to_string(),
            better: it.better.played().into(),
        };
        self.mistakes.iter().filter(|it| it.mark > Mark::Slip).map(note).collect()
    }
}
