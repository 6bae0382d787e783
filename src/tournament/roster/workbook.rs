//! The sheets of a workbook, in `.xlsx` or `.ods`.
//!
//! A workbook is a zip file, in which a few bytes can stand for millions of cells. So what it
//! comes to is counted before the library is allowed to lay it out in memory.

use std::collections::BTreeMap;
use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, DataRef, Ods, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::lines::{LONGEST_CELL, Line, MOST_CELLS, MOST_COLUMNS, MOST_LINES, Sheet};
use super::{Unreadable, clean};

/// A thousand rows of a hundred columns take half of this.
pub(crate) const MOST_UNPACKED_MIB: u64 = 8;
const MOST_SHEETS: usize = 32;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Gathers the cells of the sheets, within the limits.
#[derive(Default)]
struct Grid {
    rows: BTreeMap<usize, Vec<String>>,
    /// Of all the sheets so far, the blank cells before each filled one included.
    cells: usize,
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Sheet>, Unreadable> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive)?;
    if archive.index_for_name("content.xml").is_some() {
        check_repeats(&mut archive)?;
        read_ods(bytes)
    } else {
        read_xlsx(bytes)
    }
}

fn damaged<E>(_: E) -> Unreadable {
    Unreadable::BadWorkbook
}

fn check(is_within_limits: bool) -> Result<(), Unreadable> {
    if is_within_limits { Ok(()) } else { Err(Unreadable::HugeWorkbook) }
}

/// Unpacks everything, since the sizes that a zip file states need not be true.
fn check_unpacked_size(archive: &mut Archive<'_>) -> Result<(), Unreadable> {
    let mut left = MOST_UNPACKED_MIB << 20;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut file.take(left + 1), &mut io::sink()).map_err(damaged)?;
        check(size <= left)?;
        left -= size;
    }
    Ok(())
}

/// An `.ods` file can repeat a row, a cell or a space any number of times.
fn check_repeats(archive: &mut Archive<'_>) -> Result<(), Unreadable> {
    let content = archive.by_name("content.xml").map_err(damaged)?;
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(content));
    reader.config_mut().expand_empty_elements = true;
    let count = |tag: &BytesStart<'_>, name: &str| {
        let value = tag.try_get_attribute(name).ok().flatten();
        value.map_or(1, |it| it.value.parse::<u32>().unwrap_or(u32::MAX).max(1) as usize)
    };
    // Rows and columns are counted up to the end of the present one, with its repeats.
    let [mut rows, mut row_repeats, mut columns, mut cell_repeats, mut width] = [0_usize; 5];
    let [mut earlier_cells, mut cells, mut text] = [0_usize; 3];
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        let content = match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok(()),
            Event::Start(tag) => match tag.name().as_ref() {
                "table:table" => {
                    [rows, width, earlier_cells] = [0, 0, cells];
                    0
                }
                "table:table-row" => {
                    row_repeats = count(&tag, "table:number-rows-repeated");
                    [rows, columns] = [rows.saturating_add(row_repeats), 0];
                    0
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    cell_repeats = count(&tag, "table:number-columns-repeated");
                    columns = columns.saturating_add(cell_repeats);
                    if tag.contains("office:") || tag.contains("table:formula") {
                        tag.len()
                    } else {
                        0
                    }
                }
                "text:s" => count(&tag, "text:c"),
                _ => 0,
            },
            // A lone line break and an indent may stand between the cells.
            Event::Text(it)
                if !it.starts_with('\n') || it.len() > LONGEST_CELL || !it.trim().is_empty() =>
            {
                it.len()
            }
            Event::CData(it) => it.len(),
            Event::GeneralRef(_) => 1,
            _ => 0,
        };
        if content > 0 {
            check(rows <= MOST_LINES && columns <= MOST_COLUMNS)?;
            width = width.max(columns);
            cells = cells.max(earlier_cells + rows * width);
            text = text.saturating_add(content.saturating_mul(row_repeats * cell_repeats));
            check(cells <= 2 * MOST_CELLS && text as u64 <= 2 * (MOST_UNPACKED_MIB << 20))?;
        }
    }
}

fn read_ods(bytes: &[u8]) -> Result<Vec<Sheet>, Unreadable> {
    let mut book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = visible_sheets(&book)?;
    let mut grid = Grid::default();
    let read_sheet = |name: String| {
        let range = book.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            grid.put((top as usize + row, left as usize + column), &text_of(value))?;
        }
        Ok(grid.take_sheet(&name))
    };
    names.into_iter().map(read_sheet).collect()
}

fn read_xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, Unreadable> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = visible_sheets(&book)?;
    let mut grid = Grid::default();
    let mut seen = 0;
    let read_sheet = |name: String| {
        let regions = book.merge_cells_by_sheet_name(&name).map_err(damaged)?.into_iter();
        let downward = regions.filter(|it| it.start.0 < it.end.0).take(MOST_LINES);
        let merged = downward
            .map(|it| (it.start.1 as usize, it.start.0 as usize + 1..=it.end.0 as usize + 1))
            .collect();
        let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            // Blank cells with borders count too, and many sheets can share one file.
            seen += 1;
            check(seen <= 4 * MOST_CELLS)?;
            let (row, column) = cell.get_position();
            let at = (row as usize, column as usize);
            match cell.get_value() {
                DataRef::SharedString(text) => grid.put(at, text)?,
                value => grid.put(at, &text_of(&value.clone().into()))?,
            }
        }
        Ok(Sheet { merged, ..grid.take_sheet(&name) })
    };
    names.into_iter().map(read_sheet).collect()
}

fn visible_sheets<'a>(book: &impl Reader<Cursor<&'a [u8]>>) -> Result<Vec<String>, Unreadable> {
    let all = book.sheets_metadata();
    check(all.len() <= MOST_SHEETS)?;
    let visible = all
        .iter()
        .filter(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
    Ok(visible.map(|it| it.name.clone()).collect())
}

fn text_of(value: &Data) -> String {
    match value {
        // A spreadsheet has rounded so long a number. As an id it would be someone else's.
        Data::Float(number) if number.abs() >= 1e15 => format!("{number:E}"),
        Data::Error(_) => String::new(),
        _ => value.to_string(),
    }
}

impl Grid {
    fn put(&mut self, (row, column): (usize, usize), text: &str) -> Result<(), Unreadable> {
        let text = clean(&text.chars().take(LONGEST_CELL).collect::<String>());
        if text.is_empty() {
            return Ok(());
        }
        check(row < MOST_LINES && column < MOST_COLUMNS)?;
        let cells = self.rows.entry(row).or_default();
        self.cells += (column + 1).saturating_sub(cells.len());
        check(self.cells <= MOST_CELLS)?;
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        Ok(())
    }

    fn take_sheet(&mut self, name: &str) -> Sheet {
        let line = |(row, cells): (usize, _)| Line { row: row + 1, cells, is_multiline: false };
        let lines = std::mem::take(&mut self.rows).into_iter().map(line).filter(Line::has_content);
        Sheet {
            name: Some(clean(&name.chars().take(LONGEST_CELL).collect::<String>())),
            lines: lines.collect(),
            merged: Vec::new(),
        }
    }
}
