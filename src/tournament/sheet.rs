//! An event's tables as CSV.

use super::{Entry, Season, Tournament, trf};

/// Each round is written as in TRF, such as `12 w 1`.
pub(crate) fn write(event: &Tournament) -> String {
    let table = event.crosstable(event.progress.paired);
    let values = event.plan.format.system().columns;
    let has_clubs = event.has_clubs();
    let mut titles = row_of(["Rank", "StartNo", "Name", "Rating"]);
    titles.extend(values.iter().map(|&it| it.into()));
    let shows_boards = event.has_teams() && !values.is_empty();
    if shows_boards {
        titles.insert(5, "BP".into());
    }
    titles.extend((1..=table.rounds_played()).map(|it| format!("R{it}")));
    titles.extend(has_clubs.then(|| "Club".into()));
    let mut rows = vec![titles];

    for place in event.places(&table) {
        let entrant = &event[place.entrant];
        let card = &table.entrants[place.seed - 1];
        let mut row = vec![
            place.rank.to_string(),
            place.seed.to_string(),
            escape_formulas(&card.name),
            entrant.rating.map(|it| it.to_string()).unwrap_or_default(),
        ];
        let own = [place.points].into_iter().chain(place.tie_breaks);
        row.extend(own.take(values.len()).map(|it| it.to_string()));
        if shows_boards {
            row.insert(5, in_games(place.board_points));
        }
        row.extend(card.rounds.iter().map(|&entry| match entry {
            Entry::Pending { opponent } => format!("{} *", opponent + 1),
            _ => trf::cell(place.seed - 1, entry).trim().into(),
        }));
        row.extend(has_clubs.then(|| escape_formulas(entrant.club.as_deref().unwrap_or_default())));
        rows.push(row);
    }
    to_csv(rows)
}

/// The tables that the event has beside its standings, each with a word for its file's name.
pub(crate) fn side_tables(event: &Tournament) -> Vec<(&'static str, String)> {
    let tables = [("groups", groups(event)), ("boards", boards(event)), ("clubs", clubs(event))];
    tables
        .into_iter()
        .filter(|(_, rows)| rows.len() > 1)
        .map(|(word, rows)| (word, to_csv(rows)))
        .collect()
}

pub(crate) fn season(season: &Season) -> String {
    let mut titles = row_of(["Rank", "Name", "PTS"]);
    titles.extend((1..=season.nights).map(|it| format!("N{it}")));
    let mut rows = vec![titles];
    for line in &season.lines {
        let mut row =
            vec![line.rank.to_string(), escape_formulas(&line.who.name), line.total.to_string()];
        row.extend(line.points.iter().map(|it| it.map(|it| it.to_string()).unwrap_or_default()));
        rows.push(row);
    }
    to_csv(rows)
}

fn groups(event: &Tournament) -> Vec<Vec<String>> {
    let mut rows = vec![row_of(["Group", "Rank", "Name", "PTS", "WIN", "DE", "SB", "Through"])];
    if event.has_teams() {
        rows[0].insert(4, "BP".into());
    }
    for (number, group) in event.groups().iter().enumerate() {
        for place in event.group_table(number).1 {
            let name = event[place.entrant].written_name();
            let mut row = vec![
                escape_formulas(&event.group_name(number)),
                place.rank.to_string(),
                escape_formulas(&name),
                place.points.to_string(),
            ];
            row.extend(event.has_teams().then(|| in_games(place.board_points)));
            row.extend(place.tie_breaks.iter().map(u64::to_string));
            let is_through = group.through.as_ref().map(|it| it.contains(&place.entrant));
            row.push(is_through.map(|it| u8::from(it).to_string()).unwrap_or_default());
            rows.push(row);
        }
    }
    rows
}

fn boards(event: &Tournament) -> Vec<Vec<String>> {
    let mut rows = vec![row_of(["Board", "Rank", "Name", "Team", "BP", "GAMES"])];
    rows.extend(event.board_results().into_iter().map(|it| {
        let [player, team] =
            [it.player, it.team].map(|id| escape_formulas(&event[id].written_name()));
        vec![
            it.board.to_string(),
            it.rank.to_string(),
            player,
            team,
            in_games(it.points),
            it.games.to_string(),
        ]
    }));
    rows
}

fn clubs(event: &Tournament) -> Vec<Vec<String>> {
    let mut rows = vec![row_of(["Rank", "Club", "PTS", "Counted"])];
    rows.extend(event.club_totals().into_iter().map(|it| {
        let names: Vec<_> = it.counted.iter().map(|&(id, _)| event[id].written_name()).collect();
        vec![
            it.rank.to_string(),
            escape_formulas(&it.name),
            it.points.to_string(),
            escape_formulas(&names.join(", ")),
        ]
    }));
    rows
}

fn row_of<const N: usize>(cells: [&str; N]) -> Vec<String> {
    cells.map(String::from).into()
}

/// Points, of which a win has two, as a number of games that a spreadsheet can add up.
fn in_games(points: usize) -> String {
    format!("{}{}", points / 2, if points % 2 == 1 { ".5" } else { "" })
}

/// The byte order mark makes Excel read UTF-8.
fn to_csv(rows: Vec<Vec<String>>) -> String {
    let mut bytes = Vec::from("\u{feff}");
    let mut sheet = csv::Writer::from_writer(&mut bytes);
    for row in rows {
        sheet.write_record(row).expect("rows of one length always go into memory");
    }
    drop(sheet);
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Puts an apostrophe before text that a spreadsheet would run as a formula. Some spreadsheets
/// split cells at semicolons, so the text after each semicolon is checked too.
fn escape_formulas(name: &str) -> String {
    let escape = |cell: &str| {
        let first = cell.trim_start_matches(|c: char| c.is_whitespace() || c == '"').chars().next();
        let is_formula = first.is_some_and(|it| "=+-@＝＋－＠".contains(it));
        if is_formula { format!("'{cell}") } else { cell.into() }
    };
    name.split(';').map(escape).collect::<Vec<_>>().join(";")
}
