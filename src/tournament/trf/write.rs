use std::cmp::Ordering;

use super::{NAME, POINTS, ROUND_WIDTH};
use crate::rules::Side;
use crate::tournament::{
    Bye, Crosstable, EntrantId, Entry, Match, Seat, Tournament, standings::ranked,
};

/// The columns of a team's name, which is followed by its players' numbers.
const TEAM_NAME: usize = 32;

/// Writes the rounds that are over. In a knockout, each match is written as one game. An event for
/// teams has a line for each player, as the standard asks, and then one for each team.
pub(crate) fn write(event: &Tournament) -> String {
    let (field, table, ranks) = players(event);
    let system = event.plan.format.system();
    let mut lines = vec![
        format!("012 {}", on_one_line(&event.plan.name)),
        format!("062 {}", table.entrants.len()),
        format!(
            "092 {}: {}",
            if event.has_teams() { "Team" } else { "Individual" },
            system.trf_name
        ),
    ];
    // The standard's record for the number of rounds, and the older one that pairing programs read.
    let rounds = if event.is_open() { event.progress.rounds } else { table.rounds_played() };
    lines.extend([format!("142 {rounds}"), format!("XXR {rounds}")]);
    lines.extend(["152 W".into(), "162  W 2.0    D 1.0".into()]);

    for (at, card) in table.entrants.iter().enumerate() {
        let name: String = on_one_line(&card.name).chars().take(NAME.len()).collect();
        let rating = event[field[at]].rating.map(|it| it.to_string()).unwrap_or_default();
        let who = format!("001 {:>4}      {name:<1$} {rating:>4}", card.number, NAME.len());
        // From 100 points, the column has no room for a decimal place.
        let points = table.score(at) / 10;
        let points = format!("{points}{}", if points < 100 { ".0" } else { "" });
        let rounds: Vec<_> = card.rounds.iter().map(|&entry| cell(at, entry)).collect();
        let rounds = rounds.concat();
        lines.push(format!("{who:<1$}{points:>4} {:>4}{rounds}", ranks[at], POINTS.start));
    }

    for &team in event.seeds().iter().filter(|_| event.has_teams()) {
        let name: String = on_one_line(&event[team].name).chars().take(TEAM_NAME).collect();
        let numbers =
            members(event, team).into_iter().filter_map(|id| field.iter().position(|&it| it == id));
        let numbers: Vec<_> = numbers.map(|at| format!("{:>4}", at + 1)).collect();
        lines.push(format!("013 {name:<TEAM_NAME$}{}", numbers.join(" ")));
    }
    if system.pairs_by_score && event.podium().is_none() {
        let absent = table.entrants.iter().filter(|it| it.sits_out_next);
        let next = table.rounds_played() + 1;
        lines.extend(absent.map(|it| format!("240 Z {next:03} {:04}", it.number)));
    }
    lines.join("\n") + "\n"
}

/// The players in the order of their numbers, their crosstable, and each one's rank.
fn players(event: &Tournament) -> (Vec<EntrantId>, Crosstable, Vec<usize>) {
    let rounds = event.rounds_over();
    if !event.has_teams() {
        let table = event.crosstable(rounds);
        let mut places = event.places(&table);
        places.sort_by_key(|it| it.seed);
        return (event.seeds().into(), table, places.iter().map(|it| it.rank).collect());
    }
    let field: Vec<_> = event.seeds().iter().flat_map(|&team| members(event, team)).collect();
    let boards = event.all_live().filter(|(_, it)| it.board.is_some_and(|it| !it.is_decider));
    let as_played: Vec<_> = boards
        .map(|(id, it)| {
            (id, Match { players: Seat::BOTH.map(|seat| it.person(seat)), ..it.clone() })
        })
        .collect();
    let table = event.crosstable_of(&field, as_played.iter().map(|(id, it)| (*id, it)), rounds);
    let mut standings = ranked((0..field.len()).map(|it| table.score(it)));
    standings.sort_by_key(|it| it.entrant);
    (field, table, standings.iter().map(|it| it.rank).collect())
}

/// A team's players, and then those who played for it before a substitute took their place.
fn members(event: &Tournament, team: EntrantId) -> Vec<EntrantId> {
    let mut all = event.squad(team).to_vec();
    for (_, of) in event.individual_matches() {
        for seat in Seat::BOTH {
            if all.contains(&of.player(seat)) && !all.contains(&of.person(seat)) {
                all.push(of.person(seat));
            }
        }
    }
    all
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
