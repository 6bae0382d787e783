//! The rules, checked against outside figures and against a naive generator.

mod endings;
mod fen;
mod figures;
mod naive;
mod properties;
mod typing;

use damhaji::rules::Position;

fn position(rules: &str, fen: &str) -> Position {
    let rules = rules.parse().unwrap();
    if fen == "start" { Position::start(rules) } else { Position::from_fen(rules, fen).unwrap() }
}
