//! Writes PDN within the restrictions of version 3.0.

use std::fmt;

use super::{Record, kind::DAM_HAJI};
use crate::game::{DrawBy, Game, Outcome, Played, WinBy};
use crate::rules::{BoardSize, Side, Square, Turn};

/// The tags that every record should have, in their order. Result follows them.
pub(super) const ROSTER: [&str; 6] = ["Event", "Site", "Date", "Round", "White", "Black"];
const LINE_LENGTH: usize = 79;

/// A review's mark for one turn, with the better line.
pub(crate) struct Note {
    pub ply: usize,
    pub mark: String,
    pub better: Vec<Played>,
}

/// A record with notes. It displays as PDN.
pub(crate) struct Annotated<'a>(pub &'a Record, pub &'a [Note]);

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Annotated(self, &[]).fmt(f)
    }
}

impl fmt::Display for Annotated<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(record, notes) = self;
        for (name, value) in record.all_tags() {
            let value = value.replace('\\', r"\\").replace('"', r#"\""#);
            writeln!(f, "[{name} \"{}\"]", value.replace(char::is_control, " "))?;
        }
        writeln!(f)?;
        let mut width = 0;
        for word in moves(&record.game, notes).chain(["*".into()]) {
            if width > 0 {
                let fits = width + 1 + word.len() <= LINE_LENGTH;
                f.write_str(if fits { " " } else { "\n" })?;
                width = if fits { width + 1 } else { 0 };
            }
            f.write_str(&word)?;
            width += word.len();
        }
        writeln!(f)
    }
}

impl Record {
    fn all_tags(&self) -> Vec<(&str, String)> {
        let start = self.game.start();
        let outcome = self.game.outcome();
        let rules = start.rules();
        let mut tags: Vec<_> =
            ROSTER.iter().filter_map(|&name| Some((name, self.tag(name)?.to_owned()))).collect();
        tags.push(("Result", result(outcome).into()));
        let others = self.tags.iter().filter(|(name, _)| !ROSTER.contains(&name.as_str()));
        tags.extend(others.map(|(name, value)| (name.as_str(), value.clone())));
        tags.extend(outcome.and_then(termination).map(|words| ("Termination", words.into())));

        let notation = if rules.board == BoardSize::Eight { "A0" } else { "N2" };
        let width = rules.board.width();
        tags.push(("GameType", format!("{DAM_HAJI},W,{width},{width},{notation},0")));
        tags.push(("Rules", rules.to_string()));
        if !start.is_start() {
            tags.push(("FEN", start.fen(|square| square_text(square, rules.board))));
        }
        tags
    }
}

pub(crate) fn result(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Win(Side::Cream, _)) => "1-0",
        Some(Outcome::Win(Side::Red, _)) => "0-1",
        Some(Outcome::Draw(_)) => "1/2-1/2",
        Some(Outcome::BothLost) => "0-0",
        Some(Outcome::Abandoned | Outcome::Aborted) | None => "*",
    }
}

/// The Termination tag, for an end that the moves do not show.
pub(super) fn termination(outcome: Outcome) -> Option<&'static str> {
    match outcome {
        Outcome::Win(_, WinBy::Resignation) => Some("resignation"),
        Outcome::Win(_, WinBy::Time) => Some("time forfeit"),
        Outcome::Win(_, WinBy::Absence) | Outcome::Abandoned => Some("abandoned"),
        Outcome::Draw(DrawBy::Agreement) => Some("agreement"),
        Outcome::Aborted => Some("aborted"),
        Outcome::Win(..) | Outcome::Draw(_) | Outcome::BothLost => None,
    }
}

/// The main line, with each note's mark and then its better line as a variation.
fn moves<'a>(game: &'a Game, notes: &'a [Note]) -> impl Iterator<Item = String> + 'a {
    let note_at = |ply| notes.iter().find(|it| it.ply == ply);
    game.history().iter().enumerate().flat_map(move |(ply, played)| {
        let begins = ply.checked_sub(1).is_none_or(|before| note_at(before).is_some());
        let own = turn_text(played, game.move_number(ply), begins);
        let Some(Note { mark, better, .. }) = note_at(ply) else { return vec![own] };
        let mut words = vec![own + mark];
        words.extend(better.iter().zip(ply..).map(|(played, at)| {
            let open = if at == ply { "(" } else { "" };
            let close = if at + 1 == ply + better.len() { ")" } else { "" };
            format!("{open}{}{close}", turn_text(played, game.move_number(at), at == ply))
        }));
        words
    })
}

/// The grammar allows no comment between a number and its move, so a huff goes first.
fn turn_text(played: &Played, (number, side): (usize, Side), begins: bool) -> String {
    let Played { before, turn } = played;
    let text = |square| square_text(square, before.rules().board);
    let mut words = Vec::from_iter(turn.huff().map(|it| format!("{{[%huff {}]}}", text(it))));
    if !turn.route().is_empty() {
        if side == Side::Cream {
            words.push(format!("{number}."));
        } else if begins || !words.is_empty() {
            words.push(format!("{number}..."));
        }
        let squares: Vec<_> = named_squares(played).into_iter().map(text).collect();
        words.push(squares.join(if turn.taken().is_empty() { "-" } else { "x" }));
    }
    words.join(" ")
}

/// The start and the end, or the whole route where another move shares those. A landing at which
/// the route runs straight on is written as the square right behind the piece taken.
fn named_squares(Played { before, turn }: &Played) -> Vec<Square> {
    let mut route = turn.route().to_vec();
    let is_rival = |it: &Turn| it != turn && (it.from(), it.to()) == (turn.from(), turn.to());
    if route.len() > 2 && !before.turns_with(turn.huff()).iter().any(is_rival) {
        route.drain(1..route.len() - 1);
    }
    for hop in 1..route.len() - 1 {
        let victim = turn.taken()[hop - 1];
        let landing = route[hop];
        if let Some(ahead) = victim.between(route[hop + 1]).map(Vec::from_iter)
            && ahead.contains(&landing)
        {
            route[hop] = ahead[0];
        }
    }
    route
}

fn square_text(square: Square, board: BoardSize) -> String {
    if board == BoardSize::Eight { square.to_string() } else { square.number(board).to_string() }
}
