//! Positions and turns as the protocol writes them.
//!
//! The protocol knows no huff, so that is written as everywhere else: `"huff 18 11-15"`.

use anyhow::{Context, Result, ensure};

use crate::game::Game;
use crate::rules::{Kind, Piece, Position, Rules, Side, Square, Turn};

pub(super) fn read_game(rules: Rules, position: Option<&str>, moves: Option<&str>) -> Result<Game> {
    let start = position.map_or(Ok(Position::start(rules)), |text| read_position(rules, text))?;
    let mut game = Game::new(start);
    let mut words = moves.unwrap_or_default().split_whitespace();
    while let Some(word) = words.next() {
        let (huff, text) = match word {
            "huff" => {
                (Some(Square::parse(words.next().unwrap_or_default(), rules.board)?), words.next())
            }
            _ => (None, Some(word)),
        };
        let text = text.unwrap_or_default();
        let turn = find_turn(game.position(), huff, text)
            .with_context(|| format!("{text} is not a legal move"))?;
        game.play(turn)?;
    }
    Ok(game)
}

/// Reads the side to move, then one letter for each numbered square.
fn read_position(rules: Rules, text: &str) -> Result<Position> {
    let letters = 1 + usize::from(rules.board.dark_squares());
    ensure!(text.chars().count() == letters, "a position on {} has {letters} letters", rules.board);
    let mut letters = text.chars();
    let side =
        letters.next().and_then(Side::from_letter).context("a position starts with W or B")?;
    let mut pieces = Vec::new();
    for (square, letter) in
        Square::all(rules.board).zip(letters).filter(|&(_, letter)| letter != 'e')
    {
        let side = Side::from_letter(letter)
            .with_context(|| format!("{letter} is none of w, b, W, B and e"))?;
        let kind = if letter.is_uppercase() { Kind::Haji } else { Kind::Buah };
        pieces.push((square, Piece { side, kind }));
    }
    Ok(Position::from_pieces(rules, side, pieces)?)
}

/// Finds the turn written as its start, its end, then the squares taken in any order.
fn find_turn(position: &Position, huff: Option<Square>, text: &str) -> Option<Turn> {
    let named =
        text.split_terminator(['-', 'x']).map(|it| Square::parse(it, position.rules().board).ok());
    let named: Vec<_> = named.collect::<Option<_>>()?;
    let taken = named.get(2..).unwrap_or_default();
    position.turns_with(huff).into_iter().find(|turn| {
        (turn.from(), turn.to()) == (named.first().copied(), named.get(1).copied())
            && turn.taken().len() == taken.len()
            && turn.taken().iter().all(|square| taken.contains(square))
    })
}

pub(super) fn write_turn(turn: &Turn, rules: Rules) -> String {
    let number = |square: Square| square.number(rules.board).to_string();
    let squares = turn.from().into_iter().chain(turn.to()).chain(turn.taken().iter().copied());
    let separator = if turn.taken().is_empty() { "-" } else { "x" };
    let text = squares.map(number).collect::<Vec<_>>().join(separator);
    match turn.huff() {
        Some(offender) => format!("\"{}\"", format!("huff {} {text}", number(offender)).trim_end()),
        None => text,
    }
}
