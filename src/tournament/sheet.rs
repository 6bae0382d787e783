//! An event's standings as CSV.

use super::{Entry, Tournament, trf};

/// Each round is written as in TRF, such as `12 w 1`. The byte order mark makes Excel read UTF-8.
pub(crate) fn write(event: &Tournament) -> String {
    let mut bytes = Vec::from("\u{feff}");
    write_into(csv::Writer::from_writer(&mut bytes), event)
        .expect("rows of one length always go into memory");
    String::from_utf8_lossy(&bytes).into_owned()
}

fn write_into(mut sheet: csv::Writer<&mut Vec<u8>>, event: &Tournament) -> csv::Result<()> {
    let table = event.crosstable(event.progress.paired);
    let values = event.plan.format.system().columns;
    let titles = ["Rank", "StartNo", "Name", "Rating"].iter().chain(values).map(|&it| it.into());
    let rounds = (1..=table.rounds_played()).map(|it| format!("R{it}"));
    let has_clubs = event.has_clubs();
    sheet.write_record(titles.chain(rounds).chain(has_clubs.then(|| "Club".into())))?;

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
        row.extend(card.rounds.iter().map(|&entry| match entry {
            Entry::Pending { opponent } => format!("{} *", opponent + 1),
            _ => trf::cell(place.seed - 1, entry).trim().into(),
        }));
        row.extend(has_clubs.then(|| escape_formulas(entrant.club.as_deref().unwrap_or_default())));
        sheet.write_record(row)?;
    }
    Ok(sheet.flush()?)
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
