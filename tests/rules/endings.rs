use damhaji::game::{DrawBy, Game, Outcome, WinBy};
use damhaji::rules::{Illegal, Side};

use crate::position;

fn play<'a>(game: &mut Game, turns: impl IntoIterator<Item = &'a str>) {
    for text in turns {
        game.play(game.position().parse_turn(text).unwrap()).unwrap();
    }
}

/// Two hajis pacing to and fro, out of each other's way.
fn pacing(turns: usize) -> impl Iterator<Item = &'static str> {
    ["g1-h2", "a3-b4", "h2-g1", "b4-a3"].into_iter().cycle().take(turns)
}

#[test]
fn fifty_idle_turns_draw() {
    let mut game = Game::new(position("8x8", "W:WKg1:BKa3"));
    play(&mut game, pacing(49));
    assert_eq!(game.outcome(), None);
    play(&mut game, ["a3-b4"]);
    assert_eq!(game.outcome(), Some(Outcome::Draw(DrawBy::IdleMoves)));
    assert_eq!(game.play(game.position().legal_turns().remove(0)), Err(Illegal::GameOver));
    game.undo();
    assert_eq!(game.outcome(), None);
}

#[test]
fn a_buah_move_starts_the_count_again() {
    let mut game = Game::new(position("8x8", "W:WKg1,g5:BKa3"));
    play(&mut game, pacing(48).chain(["g5-h6", "a3-b2", "g1-h2", "b2-a3", "h2-g1"]));
    assert_eq!(game.outcome(), None);
}

#[test]
fn a_huff_starts_the_count_again() {
    let mut game = Game::new(position("8x8+huff", "W:WKg1,Kh8:BKa3"));
    play(
        &mut game,
        pacing(44).chain(["g1-h2", "a3-b2", "h2-g1", "huff h8 b2-a3"]).chain(pacing(49)),
    );
    assert_eq!(game.outcome(), None);
}

#[test]
fn a_win_on_the_fiftieth_turn_stands() {
    let mut game = Game::new(position("8x8", "B:WKc1,a3,c3,d4,Kh2:BKb2"));
    play(&mut game, ["b2-a1", "h2-g1", "a1-b2", "g1-h2"].into_iter().cycle().take(49));
    play(&mut game, ["c1-b2"]);
    assert_eq!(game.outcome(), Some(Outcome::Win(Side::Cream, WinBy::NoMoves)));
}

#[test]
fn a_side_without_a_piece_or_a_move_has_lost() {
    let outcome = |fen| Game::new(position("8x8", fen)).outcome();
    assert_eq!(outcome("B:Wb2,c1:Ba3"), Some(Outcome::Win(Side::Cream, WinBy::NoMoves)));
    assert_eq!(outcome("W:W:Ba3"), Some(Outcome::Win(Side::Red, WinBy::NoPieces)));
    assert_eq!(outcome("B:W:Ba3"), Some(Outcome::Win(Side::Red, WinBy::NoPieces)));
}

#[test]
fn huffing_the_last_piece_wins_without_a_move() {
    let mut game = Game::new(position("8x8+huff", "W:Wc3:Bd4"));
    play(&mut game, ["c3-b4"]);
    assert_eq!(game.position().to_string(), "B:Wb4:Bd4:Ob4");
    play(&mut game, ["huff b4"]);
    assert_eq!(game.outcome(), Some(Outcome::Win(Side::Red, WinBy::NoPieces)));
}
