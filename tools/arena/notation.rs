//! The Hub protocol's notation, from the side of the program that runs engines.

use damhaji::game::Game;
use damhaji::rules::{BoardSize, Kind, Position, Side, Square, Turn};

/// The `pos` command for a game. It lists every move, so the engine knows how near the draw is.
pub fn game(game: &Game) -> String {
    let start = game.start();
    let board = start.rules().board;
    let ranks = (0..board.width()).rev();
    let squares = ranks
        .flat_map(|rank| (0..board.width()).filter_map(move |file| Square::new(file, rank, board)));
    let letter = |square| match start.piece_at(square).map(|it| (it.side, it.kind)) {
        None => 'e',
        Some((Side::Cream, Kind::Buah)) => 'w',
        Some((Side::Cream, Kind::Haji)) => 'W',
        Some((Side::Red, Kind::Buah)) => 'b',
        Some((Side::Red, Kind::Haji)) => 'B',
    };
    let side = if start.side_to_move() == Side::Cream { 'W' } else { 'B' };
    let moves: Vec<_> = game.turns().map(|it| turn(it, board)).collect();
    let letters: String = squares.map(letter).collect();
    format!("pos pos={side}{letters} moves=\"{}\"", moves.join(" "))
}

pub fn find_turn(position: &Position, text: &str) -> Option<Turn> {
    // The squares that are taken can come in any order.
    let parts = |text: &str| {
        let mut parts: Vec<_> = text.split(['-', 'x']).map(String::from).collect();
        parts.get_mut(2..).unwrap_or_default().sort();
        parts
    };
    let board = position.rules().board;
    position.legal_turns().into_iter().find(|it| parts(&turn(it, board)) == parts(text))
}

/// Finds the value of `name=value` or `name="two words"` in a line.
pub fn value<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let rest = line.split_once(&format!(" {name}="))?.1;
    rest.strip_prefix('"').map_or_else(|| rest.split(' ').next(), |it| it.split('"').next())
}

fn turn(turn: &Turn, board: BoardSize) -> String {
    let width = board.width();
    let number =
        |it: Square| ((width - 1 - it.rank()) * (width / 2) + it.file() / 2 + 1).to_string();
    let squares =
        turn.route().first().into_iter().chain(turn.route().last()).chain(turn.taken()).copied();
    let separator = if turn.taken().is_empty() { "-" } else { "x" };
    let text = squares.map(number).collect::<Vec<_>>().join(separator);
    turn.huff().map_or(text.clone(), |it| format!("huff {} {text}", number(it)).trim_end().into())
}
