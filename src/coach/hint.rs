//! Sang Kancil's move, with a reason that can be seen on the board.

use super::{Gist, Line, Standing};
use crate::animals::{Among, Analyst, Score};
use crate::game::{Game, Played};
use crate::rules::{Kind, Position, Square, Turn};

const NODES: u64 = 400_000;
/// For the turns that it is compared with.
const RIVAL_NODES: u64 = 100_000;
/// Later moves of the line need fewer nodes, since the first search has filled the table.
const LINE_NODES: u64 = 20_000;

/// Scores within this of each other are about equal, in hundredths of a buah.
const EQUAL: Score = 15;
/// A threat, or another turn, has to cost this much to be given as a reason.
const SERIOUS: Score = 60;
const MOST_EQUALS: usize = 2;
/// In plies. A longer threat is no help to a person.
const LONGEST_THREAT: usize = 5;
/// A buah prepares a haji if it is then at most this many steps from the far row.
const NEAR_THE_CROWN: u8 = 2;

#[derive(Clone, Debug)]
pub(crate) struct Hint {
    pub line: Line,
    pub reason: Reason,
    /// How its player stands after it.
    pub standing: Standing,
    /// Other turns that are about as good. There may be more.
    pub equals: Vec<Turn>,
}

#[derive(Clone, Debug)]
pub(crate) enum Reason {
    Forced,
    Gains(Gist),
    /// The move puts a piece out of this attacker's reach.
    Saves {
        piece: Square,
        attacker: Square,
        kind: Kind,
    },
    /// An exchange or a capture that wins nothing.
    Trades(Gist),
    /// The opponent would gain by this line if it were their turn now.
    Parries(Line),
    /// The buah is then this many steps from the far row, with a path that is out of reach for now.
    PreparesHaji(u8),
    /// The move attacks this piece, which could then be taken for nothing.
    Attacks(Square),
    /// The opponent could safely step to this square, and now would lose the piece for nothing.
    Guards(Square),
    /// The next best turn begins this line, by which the opponent gains.
    Avoids(Line),
    /// Nothing is at stake within sight. This is the next best turn.
    Quiet(Turn),
}

impl Hint {
    /// `None` if the game is over.
    pub(crate) fn best_turn(analyst: &mut Analyst, game: &Game) -> Option<Turn> {
        let nodes = if game.position().count_turns() == 1 { 1 } else { NODES };
        analyst.best(game, Among::All, nodes).map(|it| it.turn)
    }

    /// `None` if the turn is not legal.
    pub(crate) fn explain(analyst: &mut Analyst, game: &Game, turn: &Turn) -> Option<Self> {
        let position = game.position();
        let side = position.side_to_move();
        let score = analyst.best(game, Among::Only(turn), NODES / 2)?.score;
        let standing = Standing::of(score);
        let line = Line::after(analyst, game, turn, LINE_NODES).to_the_point(side);
        let hint = |reason, equals| Some(Self { line: line.clone(), reason, standing, equals });

        let gist = line.gist(side);
        // A gain at the end of a long line may be given back, so the score has to confirm it.
        let is_real = standing > Standing::Level || line.played().len() <= 3;
        let mut named = vec![turn.clone()];
        let Some(second) = analyst.best(game, Among::AllBut(&named), RIVAL_NODES) else {
            return hint(Reason::Forced, Vec::new());
        };
        if gist.is_gain() && is_real {
            return hint(Reason::Gains(gist), Vec::new());
        }

        let mut rival = Some(second.clone());
        while let Some(equal) = rival.filter(|it| it.score >= score - EQUAL) {
            named.push(equal.turn);
            rival = (named.len() <= MOST_EQUALS)
                .then(|| analyst.best(game, Among::AllBut(&named), RIVAL_NODES))
                .flatten();
        }
        let after = position.play(turn).ok()?;
        let is_exchange =
            line.played().iter().take(2).any(|it| it.turn.removes() > 0) && gist.takes > 0;
        let reason = rescue(position, &after)
            .or(is_exchange.then_some(Reason::Trades(gist)))
            .or_else(|| parry(analyst, &line, score))
            .or_else(|| run_for_the_crown(&line.played()[0], &after))
            .or_else(|| {
                (second.score <= score - SERIOUS)
                    .then(|| pitfall(analyst, game, &line, &second.turn))?
            })
            .or_else(|| attack(position, &after))
            .or_else(|| guard(position, &after));
        hint(reason.unwrap_or(Reason::Quiet(second.turn)), named.split_off(1))
    }
}

/// The opponent's biggest threatened capture, if the turn leaves the opponent no capture at all.
fn rescue(before: &Position, after: &Position) -> Option<Reason> {
    if !after.capturers().is_empty() {
        return None;
    }
    let threats = before.passed().legal_turns();
    let threat = threats.iter().max_by_key(|it| it.taken().len())?;
    let (&piece, attacker) = threat.taken().first().zip(threat.from())?;
    Some(Reason::Saves { piece, attacker, kind: before.piece_at(attacker)?.kind })
}

/// What the opponent would do with a free move, if that gains and best play after the hint does not.
fn parry(analyst: &mut Analyst, hinted: &Line, score: Score) -> Option<Reason> {
    let opponent = !hinted.mover();
    let passed = Game::new(hinted.game().start().passed());
    let best = analyst
        .best(&passed, Among::All, RIVAL_NODES / 2)
        .filter(|it| -it.score <= score - SERIOUS)?;
    let threat = Line::after(analyst, &passed, &best.turn, LINE_NODES).to_the_point(opponent);
    let is_met = threat.gist(opponent).is_gain() && !hinted.gist(opponent).is_gain();
    (is_met && threat.played().len() <= LONGEST_THREAT).then_some(Reason::Parries(threat))
}

/// What another turn would allow the opponent, if best play after the hint allows nothing.
fn pitfall(analyst: &mut Analyst, game: &Game, hinted: &Line, other: &Turn) -> Option<Reason> {
    let opponent = !hinted.mover();
    let line = Line::after(analyst, game, other, LINE_NODES).to_the_point(opponent);
    (line.gist(opponent).is_gain() && !hinted.gist(opponent).is_gain())
        .then_some(Reason::Avoids(line))
}

fn run_for_the_crown(played: &Played, after: &Position) -> Option<Reason> {
    let buah = played.turn.to().filter(|_| played.moved() == Some(Kind::Buah))?;
    let steps = buah.rank().abs_diff(after.far_rank(played.side()));
    let is_clear = (1..=NEAR_THE_CROWN).contains(&steps) && has_clear_path(after, buah);
    is_clear.then_some(Reason::PreparesHaji(steps))
}

/// Whether a buah can step to the far row without coming within reach, if nothing else moves. The
/// other side is to move.
fn has_clear_path(position: &Position, buah: Square) -> bool {
    let is_in_reach = position.legal_turns().iter().any(|it| it.taken().contains(&buah));
    let own = position.passed();
    let steps =
        own.legal_turns().into_iter().filter(|it| it.from() == Some(buah) && it.removes() == 0);
    let mut onward = steps.filter_map(|step| own.play(&step).ok().zip(step.to()));
    buah.rank() == own.far_rank(own.side_to_move())
        || (!is_in_reach && onward.any(|(next, buah)| has_clear_path(&next, buah)))
}

fn attack(before: &Position, after: &Position) -> Option<Reason> {
    let is_calm = before.capturers().is_empty() && after.capturers().is_empty();
    free_pieces(&after.passed()).next().filter(|_| is_calm).map(Reason::Attacks)
}

/// Of the squares that the turn guards, the one nearest to its player's back row.
fn guard(before: &Position, after: &Position) -> Option<Reason> {
    let passed = before.passed();
    let safe_before =
        steps(&passed).filter(|(_, next)| next.capturers().is_empty()).map(|(square, _)| square);
    let is_guarded = |&square: &Square| {
        let mut ways = steps(after).filter(|(to, _)| *to == square).peekable();
        ways.peek().is_some() && ways.all(|(_, next)| free_pieces(&next).any(|it| it == square))
    };
    let home = after.far_rank(after.side_to_move());
    safe_before.filter(is_guarded).min_by_key(|it| it.rank().abs_diff(home)).map(Reason::Guards)
}

/// Where each move that takes nothing ends, with the position after it.
fn steps(position: &Position) -> impl Iterator<Item = (Square, Position)> {
    let quiet = position.legal_turns().into_iter().filter(|it| it.removes() == 0);
    quiet.filter_map(|it| it.to().zip(position.play(&it).ok()))
}

/// The pieces that the side to move can take, without anything being taken back.
fn free_pieces(position: &Position) -> impl Iterator<Item = Square> {
    let is_free = |turn: &Turn| position.play(turn).is_ok_and(|it| it.capturers().is_empty());
    position
        .turns_with(None)
        .into_iter()
        .filter_map(move |it| it.taken().first().copied().filter(|_| is_free(&it)))
}
