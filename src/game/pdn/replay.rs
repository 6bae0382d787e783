//! Plays a raw game through, which checks every move.

use super::error::{Step, quoted};
use super::kind::Dialect;
use super::raw::{Entry, RawGame};
use super::tokens::Score;
use super::write::{self, ROSTER};
use super::{Cause, LONGEST_GAME, Record};
use crate::game::{DrawBy, Game, MOST_RICHNESS, Outcome, WinBy};
use crate::rules::notation::{Attempt, Written};
use crate::rules::{Illegal, Rules, Side, Square, TurnError};

/// Tags that are not kept, because they are derived from the game when it is written.
const DERIVED: [&str; 7] =
    ["GameType", "Rules", "FEN", "SetUp", "Result", "ResultFormat", "Termination"];

/// Ways to end that leave no trace on the board, and so are told by the Termination tag.
const OFF_THE_BOARD: [WinBy; 3] = [WinBy::Resignation, WinBy::Time, WinBy::Absence];

const MOST_BRANCHES: usize = 8;

/// Some sites name the players by who moves first, whatever the colours are called.
const PLAYERS: [(&str, &str); 2] = [("P1", "White"), ("P2", "Black")];

type Failure = (Option<Box<Step>>, Cause);

pub(super) fn replay(
    raw: &RawGame<'_>,
    given: Option<Rules>,
    is_bounded: bool,
) -> Result<Record, Failure> {
    let whole = |cause| (None, cause);
    let dialect = Dialect::of(raw, given).map_err(whole)?;
    let suspect = |failure| dialect.likely_game(raw).map_or(failure, whole);
    if let Some(error) = raw.error.as_ref().filter(|_| raw.line.is_empty()) {
        return Err(whole(error.clone()));
    }
    let start = dialect.start(raw.tag("FEN")).map_err(|cause| suspect(whole(cause)))?;
    let mut board = Board { games: vec![Game::new(start)], ambiguity: None, dialect };

    let mut entries = raw.line.iter().peekable();
    loop {
        if is_bounded && board.games.iter().any(Game::is_too_rich) {
            return Err(whole(Cause::TooRich(MOST_RICHNESS)));
        } else if entries.peek().is_none() {
            break;
        }
        let huff = entries.next_if(|it| matches!(it, Entry::Huff(_)));
        let moved = entries.next_if(|it| matches!(it, Entry::Move(_)));
        let text = |entry: Option<&Entry<'_>>| match entry {
            Some(Entry::Huff(square)) => format!("huff {square} "),
            Some(Entry::Move(text)) => (*text).to_owned(),
            None => String::new(),
        };
        let mut written = (text(huff) + &text(moved)).trim_end().to_owned();
        while let Some(Entry::Move(next)) = entries.peek()
            && let Some(chain) = board.joined(&written, next)
        {
            written = chain;
            entries.next();
        }
        let is_first = board.plies() == 0;
        board
            .play(&written)
            .map_err(|failure| if is_first { suspect(failure) } else { failure })?;
    }
    if let Some(error) = &raw.error {
        let last = raw.line.last().zip(board.plies().checked_sub(1));
        let step = last.map(|(Entry::Move(it) | Entry::Huff(it), ply)| board.step(ply, it).into());
        return Err((step, error.clone()));
    }
    let mut game = board.ambiguity.map_or_else(|| Ok(board.games.remove(0)), Err)?;
    conclude(&mut game, raw).map_err(whole)?;
    Ok(Record { tags: kept_tags(raw, dialect), game })
}

struct Board {
    /// Every game that fits the moves so far. Books give only a capture's start and end even
    /// where two captures share them, and leave the later moves to tell which was played.
    games: Vec<Game>,
    /// The error to report if the later moves never narrow `games` down to one.
    ambiguity: Option<Failure>,
    dialect: Dialect,
}

impl Board {
    fn plies(&self) -> usize {
        self.games[0].turns().len()
    }

    fn play(&mut self, written: &str) -> Result<(), Failure> {
        let mut step = Box::new(self.step(self.plies(), written));
        let attempt = self.attempt(written).map_err(|cause| (Some(step.clone()), cause))?;
        let is_numbered = written.starts_with(|c: char| c.is_ascii_digit());
        step.by_name = is_numbered.then(|| Square::join(&attempt.squares, "-"));
        let failure = |cause| (Some(step.clone()), cause);

        let mut first_error = None;
        for mut game in std::mem::take(&mut self.games) {
            match play(&mut game, &attempt) {
                Ok(()) => self.games.push(game),
                Err(Cause::Turn(TurnError::Ambiguous(turns))) => {
                    self.games.extend(turns.iter().take(MOST_BRANCHES + 1).filter_map(|turn| {
                        let mut branch = game.clone();
                        branch.play(turn.clone()).ok().map(|()| branch)
                    }));
                    self.ambiguity.get_or_insert(failure(TurnError::Ambiguous(turns).into()));
                }
                Err(cause) => first_error = first_error.or(Some(failure(cause))),
            }
        }
        match self.games.len() {
            0 => return first_error.map_or(Ok(()), Err),
            1 => self.ambiguity = None,
            2..=MOST_BRANCHES => {}
            _ => return self.ambiguity.take().map_or(Ok(()), Err),
        }
        Ok(())
    }

    /// Some sites write each hop of a capture as a move of its own. That cannot be mistaken for the
    /// opponent's move, because it starts from the square on which the last hop landed.
    fn joined(&self, so_far: &str, next: &str) -> Option<String> {
        let board = self.dialect.rules.board;
        let read = |text| Written::read(text).and_then(|it| it.on(board)).ok();
        let Attempt { huff, squares } = read(so_far)?;
        let hop = read(next)?.squares;
        let (start, landings) = hop.split_first()?;
        let [.., from, to] = squares[..] else { return None };
        let was_a_jump = from.rank().abs_diff(to.rank()) > 1;
        (was_a_jump && *start == to && !landings.is_empty()).then(|| {
            let huff = huff.map(|it| format!("huff {it} ")).unwrap_or_default();
            huff + &Square::join(&[&squares, landings].concat(), "x")
        })
    }

    fn attempt(&self, written: &str) -> Result<Attempt, Cause> {
        let Attempt { huff, squares } = match Written::read(written) {
            Ok(shaped) => shaped.on(self.dialect.rules.board)?,
            Err(_) => return Err(Cause::Stray(quoted(written))),
        };
        let place = |square| self.dialect.square(square);
        Ok(Attempt { huff: huff.map(place), squares: squares.into_iter().map(place).collect() })
    }

    fn step(&self, ply: usize, written: &str) -> Step {
        let (number, side) = self.games[0].move_number(ply);
        Step { number, side, written: quoted(written), by_name: None }
    }
}

fn play(game: &mut Game, attempt: &Attempt) -> Result<(), Cause> {
    if game.outcome().is_some() {
        game.waive_idle_draw();
    }
    match game.outcome() {
        Some(_) => Err(TurnError::from(Illegal::GameOver).into()),
        None if game.turns().len() == LONGEST_GAME => Err(Cause::TooLong(LONGEST_GAME)),
        None => Ok(game.play(game.position().resolve(attempt)?).map_err(TurnError::from)?),
    }
}

/// The score in the Result tag, ignoring a remark after it, as in `1-0 (time)`.
fn tagged_score(raw: &RawGame<'_>) -> Option<Score> {
    let text = raw.tag("Result")?;
    Score::read(text).or_else(|| Score::read(text.split([' ', '(']).next()?))
}

fn conclude(game: &mut Game, raw: &RawGame<'_>) -> Result<(), Cause> {
    let tagged = tagged_score(raw);
    if tagged.zip(raw.score).is_some_and(|(tag, token)| tag != token) {
        return Err(Cause::TwoResults);
    }
    let told = |outcome| {
        let said = raw.tag("Termination").zip(write::termination(outcome));
        said.is_some_and(|(tag, words)| tag.eq_ignore_ascii_case(words)).then_some(outcome)
    };
    let win = |side| {
        let by = OFF_THE_BOARD.into_iter().find_map(|reason| told(Outcome::Win(side, reason)));
        by.unwrap_or(Outcome::Win(side, WinBy::Record))
    };
    // In English checkers too the first score is the first player's, so this never swaps.
    let stated = match tagged.or(raw.score) {
        Some(Score::First) => win(Side::Cream),
        Some(Score::Second) => win(Side::Red),
        Some(Score::Draw) => {
            told(Outcome::Draw(DrawBy::Agreement)).unwrap_or(Outcome::Draw(DrawBy::Record))
        }
        Some(Score::Void) => Outcome::BothLost,
        None => {
            if let Some(unfinished) = told(Outcome::Aborted).or(told(Outcome::Abandoned)) {
                game.end(unfinished);
            }
            return Ok(());
        }
    };
    if !matches!(stated, Outcome::Draw(_)) {
        game.waive_idle_draw();
    }
    game.end(stated);
    let agrees = write::result(game.outcome()) == write::result(Some(stated));
    if agrees { Ok(()) } else { Err(Cause::WrongResult) }
}

fn kept_tags(raw: &RawGame<'_>, dialect: Dialect) -> Vec<(String, String)> {
    let is_derived = |name: &str| DERIVED.iter().any(|it| it.eq_ignore_ascii_case(name));
    let tidy = |name: &str| match ROSTER.iter().find(|it| it.eq_ignore_ascii_case(name)) {
        Some(known) => (*known).to_owned(),
        None => name[..1].to_ascii_uppercase() + &name[1..],
    };
    let kept = raw.tags.iter().filter(|(name, _)| !is_derived(name));
    let own_name = |name: &str| dialect.tag_name(&tidy(name));
    let has = |wanted: &str| {
        raw.tags.iter().any(|(it, _)| own_name(it) == wanted && raw.tag(it).is_some())
    };
    let rename = |name: &str| {
        let player = PLAYERS.iter().find(|(it, ours)| it.eq_ignore_ascii_case(name) && !has(ours));
        player.map_or_else(|| own_name(name), |&(_, ours)| ours.into())
    };
    let kept = kept.filter_map(|(name, _)| Some((rename(name), raw.tag(name)?)));
    // Some events use other scores, which the standard asks a reader to tolerate.
    let odd_result = raw.tag("Result").filter(|&it| it != "*" && tagged_score(raw).is_none());
    let odd_result = odd_result.filter(|_| raw.tag("OriginalResult").is_none());
    let tags = kept.chain(odd_result.map(|it| ("OriginalResult".into(), it)));
    tags.map(|(name, value)| (name, value.to_owned())).collect()
}
