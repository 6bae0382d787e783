use std::cmp::Ordering;

use super::{NAME, POINTS, ROUND_WIDTH};
use crate::rules::Side;
use crate::tournament::{Bye, Entry, Tournament};

/// Writes the rounds that are over. In a knockout, each match is written as one game.
pub(crate) fn write(event: &Tournament) -> String {
    let table = event.crosstable(event.rounds_over());
    let system = event.plan.format.system();
    let mut lines = vec![
        format!("012 {}", on_one_line(&event.plan.name)),
        format!("062 {}", table.entrants.len()),
        format!("092 Individual: {}", system.trf_name),
    ];
    // The standard's record for the number of rounds, and the older one that pairing programs read.
    let rounds = if event.is_open() { event.progress.rounds } else { table.rounds_played() };
    lines.extend([format!("142 {rounds}"), format!("XXR {rounds}")]);
    lines.extend(["152 W".into(), "162  W 2.0    D 1.0".into()]);

    let mut places = event.places(&table);
    places.sort_by_key(|it| it.seed);
    for (place, card) in places.iter().zip(&table.entrants) {
        let name: String = on_one_line(&card.name).chars().take(NAME.len()).collect();
        let rating = event[place.entrant].rating.map(|it| it.to_string()).unwrap_or_default();
        let who = format!("001 {:>4}      {name:<1$} {rating:>4}", card.number, NAME.len());
        // From 100 points, the column has no room for a decimal place.
        let points = format!("{}{}", place.points, if place.points < 100 { ".0" } else { "" });
        let rounds: Vec<_> = card.rounds.iter().map(|&entry| cell(place.seed - 1, entry)).collect();
        let rounds = rounds.concat();
        lines.push(format!("{who:<1$}{points:>4} {:>4}{rounds}", place.rank, POINTS.start));
    }

    if system.pairs_by_score && event.podium().is_none() {
        let absent = table.entrants.iter().filter(|it| it.sits_out_next);
        let next = table.rounds_played() + 1;
        lines.extend(absent.map(|it| format!("240 Z {next:03} {:04}", it.number)));
    }
    lines.join("\n") + "\n"
}

pub(in crate::tournament) fn cell(own: usize, entry: Entry) -> String {
    let (colour, result) = match entry {
        Entry::Game { side, result, .. } => (
            if side == Side::Cream { 'w' } else { 'b' },
            match result {
                Ordering::Greater => '1',
                Ordering::Equal => '=',
                Ordering::Less => '0',
            },
        ),
        // TRF requires colours even for a forfeit, and any two that differ will do.
        Entry::Forfeit { opponent, won } => {
            (if own < opponent { 'w' } else { 'b' }, if won { '+' } else { '-' })
        }
        Entry::Bye(Bye::Allotted) => ('-', 'U'),
        Entry::Bye(Bye::Full) => ('-', 'F'),
        Entry::Bye(Bye::Half) => ('-', 'H'),
        Entry::Bye(Bye::Zero) | Entry::Pending { .. } => ('-', 'Z'),
    };
    let opponent = entry.opponent().map_or("0000".into(), |it| (it + 1).to_string());
    format!("{:>ROUND_WIDTH$}", format!("{opponent} {colour} {result}"))
}

/// Turns all whitespace into spaces, since some readers end a record at Unicode separators.
fn on_one_line(text: &str) -> String {
    text.replace(|c: char| c.is_control() || c.is_whitespace(), " ")
}
