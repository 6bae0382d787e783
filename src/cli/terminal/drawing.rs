//! Messages as coloured text. Everything still reads when the colours are stripped.

use std::sync::LazyLock;

use anstyle::{Ansi256Color, AnsiColor, Style};
use regex_lite::{Captures, Regex};

use crate::chat::{self, Button};
use crate::clock::Timestamp;
use crate::render::{Chart, Scene};
use crate::rules::{Kind, Piece, Side, Square};

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();

const CANE: Ansi256Color = Ansi256Color(180);
const INDIGO: Ansi256Color = Ansi256Color(17);
const TEAL: Ansi256Color = Ansi256Color(24);
const CREAM: Ansi256Color = Ansi256Color(230);
const RED: Ansi256Color = Ansi256Color(203);
const WAX: Ansi256Color = Ansi256Color(67);
const GOLD: Ansi256Color = Ansi256Color(220);

fn styled(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

pub(super) fn heading(text: &str) -> String {
    styled(DIM, &format!("── {text} ──"))
}

pub(super) fn small_print(text: &str) -> String {
    styled(DIM, text)
}

/// Renders the part of Discord's Markdown that the bot's messages use.
pub(super) fn markdown(text: &str, now: Timestamp) -> String {
    static TIMESTAMP: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"<t:(\d{1,12}):(\w)>").expect("a valid pattern"));
    let text = TIMESTAMP.replace_all(text, |found: &Captures<'_>| {
        let at = Timestamp(found[1].parse::<u64>().unwrap_or_default() * 1000);
        let time = format!("{:02}:{:02} UTC", at.utc().hour(), at.utc().minute());
        match &found[2] {
            "R" => relative(at, now),
            "t" | "T" => time,
            "F" | "f" => format!("{} {time}", at.utc().date()),
            _ => at.utc().date().to_string(),
        }
    });
    let line = |line: &str| {
        if let Some(title) = line.strip_prefix("### ").or(line.strip_prefix("## ")) {
            return styled(BOLD, &inline(title));
        }
        line.strip_prefix("-# ").map_or_else(|| inline(line), |note| small_print(&inline(note)))
    };
    text.lines().map(line).collect::<Vec<_>>().join("\n")
}

fn relative(at: Timestamp, now: Timestamp) -> String {
    let seconds = at.seconds().abs_diff(now.seconds());
    let units = [("d", 24 * 60 * 60), ("h", 60 * 60), ("min", 60)];
    let (unit, length) =
        units.into_iter().find(|(_, length)| seconds >= 2 * length).unwrap_or(("s", 1));
    let amount = format!("{} {unit}", (seconds + length / 2) / length);
    if at < now { format!("{amount} ago") } else { format!("in {amount}") }
}

fn inline(line: &str) -> String {
    let mut plain = String::new();
    let mut is_bold = false;
    let mut letters = line.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            '\\' => plain.extend(letters.next()),
            '*' if letters.next_if_eq(&'*').is_some() => {
                is_bold = !is_bold;
                let code = if is_bold { format!("{BOLD}") } else { format!("{BOLD:#}") };
                plain += &code;
            }
            '|' if letters.next_if_eq(&'|').is_some() => {}
            '*' | '`' | '<' | '\u{200b}' => {}
            '>' if !plain.is_empty() => {}
            _ => plain.push(letter),
        }
    }
    plain
}

pub(super) fn buttons(rows: &[Vec<Button>], first_number: usize) -> Vec<String> {
    let mut numbers = first_number..;
    let mut row = |row: &Vec<Button>| {
        let drawn = row.iter().zip(&mut numbers).map(|(button, number)| {
            let style = match button.style {
                chat::Style::Main => BOLD,
                chat::Style::Quiet => Style::new(),
                chat::Style::Danger => AnsiColor::Red.on_default().bold(),
            };
            format!("[{number}] {}", styled(style, &button.label))
        });
        drawn.collect::<Vec<_>>().join("  ")
    };
    rows.iter().map(&mut row).collect()
}

/// One bar for each value.
pub(super) fn chart(chart: &Chart) -> String {
    let (lowest, highest) = chart.range();
    let bar = |value: &f64| {
        let steps = ('▁'..='█').zip(0_u8..);
        let reached = steps
            .filter(|&(_, step)| (value - lowest) * 7.0 >= (highest - lowest) * f64::from(step));
        reached.last().map_or('▁', |(bar, _)| bar)
    };
    styled(GOLD.on_default(), &chart.values().iter().map(bar).collect::<String>())
}

pub(super) fn board(scene: &Scene) -> String {
    let size = scene.position.rules().board;
    let mut files: Vec<_> = (0..size.width()).collect();
    if scene.viewer == Side::Red {
        files.reverse();
    }
    let rank_line = |&rank: &u8| {
        let cell = |&file: &u8| {
            Square::new(file, rank, size)
                .map_or_else(|| styled(CANE.on(CANE), "   "), |at| dark_square(scene, at))
        };
        format!("{:>2} {}", rank + 1, files.iter().map(cell).collect::<String>())
    };
    let letters: Vec<_> = files.iter().map(|file| char::from(b'a' + file).to_string()).collect();
    let mut lines: Vec<_> = files.iter().rev().map(rank_line).collect();
    lines.push(format!("    {}", letters.join("  ")));
    lines.join("\n")
}

fn dark_square(scene: &Scene, square: Square) -> String {
    let colour = |side| if side == Side::Cream { CREAM } else { RED };
    let lost = scene.losses().find(|&(at, _)| at == square);
    let (glyph, ink) = match (scene.position.piece_at(square), lost) {
        (Some(Piece { side, kind }), _) => {
            let glyph = match (side, kind) {
                (Side::Cream, Kind::Buah) => '○',
                (Side::Cream, Kind::Haji) => '◇',
                (Side::Red, Kind::Buah) => '●',
                (Side::Red, Kind::Haji) => '◆',
            };
            (glyph, colour(side))
        }
        _ if scene.destinations.contains(&square) => ('+', GOLD),
        (None, Some((_, side))) => ('×', colour(side)),
        (None, None) => ('·', WAX),
    };
    let (left, right) = match scene.selected {
        Some(selected) if selected == square => ('[', ']'),
        _ if scene.alerts.contains(&square) => (' ', '!'),
        _ => (' ', ' '),
    };
    let mut turns = scene.turns.iter().map(|it| &it.1).chain(scene.advice.iter().map(|it| &it.1));
    let on_route = turns.any(|turn| turn.route().contains(&square));
    styled(ink.on(if on_route { TEAL } else { INDIGO }).bold(), &format!("{left}{glyph}{right}"))
}
