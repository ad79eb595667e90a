//! Finds which entry and field each cell of some text is meant for: by its headings, or by where it was pasted.

use super::cell::Decimals;
use super::notation::as_id;
use super::{Fault, Faults, ID, LIKE, Notation, columns, name_key};
use crate::content::{Field, Section};
use crate::import::{MAX_BYTES, MAX_ROWS, SEPARATORS, split_rows};

/// How far down the headings are looked for, under titles and notes.
const MOST_ROWS_ABOVE: usize = 30;

/// One entry's cells, trimmed.
#[derive(Clone, Default)]
pub(super) struct Row {
    /// As a spreadsheet counts it.
    pub number: Option<usize>,
    /// Empty if the row goes by its name.
    pub id: String,
    pub like: String,
    pub cells: Vec<(Field, String)>,
}

#[derive(Default)]
pub(super) struct Block {
    pub rows: Vec<Row>,
    pub decimals: Decimals,
    pub warnings: Vec<String>,
}

impl Block {
    fn new(rows: Vec<Row>, separator: char, warnings: Vec<String>) -> Self {
        let numbers = rows.iter().flat_map(|row| &row.cells).filter(|cell| Notation::of(cell.0.kind).is_number());
        Self { decimals: Decimals::of(numbers.map(|cell| cell.1.as_str()), separator), rows, warnings }
    }
}

/// The key of the column that a heading names, by that key or by the label that the forms give it.
fn key_of(section: Section, heading: &str) -> Option<&'static str> {
    let (heading, columns) = (as_id(heading), columns(section));
    let by_key = columns.iter().map(|column| column.key).chain([ID, LIKE]).find(|key| *key == heading);
    by_key.or_else(|| columns.iter().find(|column| as_id(column.label) == heading).map(|column| column.key))
}

/// How many columns a row names, if one of them says which entry a row is.
fn headings_in(section: Section, cells: &[String]) -> usize {
    let keys: Vec<_> = cells.iter().filter_map(|cell| key_of(section, cell)).collect();
    if keys.contains(&ID) || keys.contains(&name_key(section)) { keys.len() } else { 0 }
}

pub(super) fn starts_with_headings(section: Section, text: &str) -> bool {
    let first_row = |separator| split_rows(text, separator).find(|cells| !cells.is_empty()).unwrap_or_default();
    SEPARATORS.into_iter().any(|separator| headings_in(section, &first_row(separator)) > 1)
}

/// The separator, and the position of the first row that names the most columns.
fn find_headings(section: Section, text: &str) -> Option<(char, usize)> {
    let candidates = SEPARATORS.into_iter().flat_map(|separator| {
        let rows = split_rows(text, separator).take(MOST_ROWS_ABOVE).enumerate();
        rows.map(move |(at, cells)| (headings_in(section, &cells), separator, at))
    });
    let best = candidates.filter(|found| found.0 > 0).min_by_key(|found| std::cmp::Reverse(found.0));
    best.map(|(_, separator, at)| (separator, at))
}

/// The rows of a text with their numbers.
fn numbered_rows(text: &str, separator: char) -> Result<Vec<(usize, Vec<String>)>, Fault> {
    let rows: Vec<_> = (1..).zip(split_rows(text, separator)).take(MAX_ROWS + MOST_ROWS_ABOVE + 1).collect();
    if text.len() > MAX_BYTES || rows.len() > MAX_ROWS + MOST_ROWS_ABOVE {
        return Err(Fault::general("this is past the limit of 8 MB or 100,000 rows; split it into smaller parts"));
    }
    Ok(rows)
}

/// The rows of a file, whose headings say what its columns are.
pub(super) fn under_headings(section: Section, text: &str) -> Result<Block, Faults> {
    let (separator, at) = find_headings(section, text).ok_or_else(|| {
        let name = name_key(section);
        Fault::general(format!("no row of headings has \"{ID}\" or \"{name}\"; start from this section's own CSV"))
    })?;
    let mut lines = numbered_rows(text, separator)?.into_iter().skip(at);
    let (top, headings) = lines.next().unwrap_or_default();
    let keys: Vec<_> = headings.iter().map(|heading| key_of(section, heading)).collect();
    let mut warnings = Vec::new();
    for (at, (heading, key)) in headings.iter().map(|heading| heading.trim()).zip(&keys).enumerate() {
        match key {
            Some(key) if keys[..at].contains(&Some(key)) => {
                return Err(Fault::new(Some(top), "", key, "two columns have this heading; remove one").into());
            }
            None if !heading.is_empty() => {
                warnings.push(format!("Left out the column \"{heading:.40}\", which is no field of this section."));
            }
            _ => {}
        }
    }
    let (columns, mut rows) = (columns(section), Vec::new());
    for (number, cells) in lines.filter(|(_, cells)| *cells != headings) {
        if cells.len() > headings.len() {
            let advice = "it has more cells than there are headings; put quotes around a cell with a comma in it";
            return Err(Fault::new(Some(number), "", "", advice).into());
        }
        let cell = |key: &str| {
            let at = keys.iter().position(|known| *known == Some(key))?;
            Some(cells.get(at).map_or("", |cell| cell.trim()).to_owned())
        };
        let row = Row {
            number: Some(number),
            id: cell(ID).unwrap_or_default(),
            like: cell(LIKE).unwrap_or_default(),
            cells: columns.iter().filter_map(|column| Some((*column, cell(column.key)?))).collect(),
        };
        if !row.id.is_empty() || row.cells.iter().any(|cell| !cell.1.is_empty()) {
            rows.push(row);
        }
    }
    if rows.is_empty() {
        return Err(Fault::general("there are no rows under the headings").into());
    }
    Ok(Block::new(rows, separator, warnings))
}

/// Cells copied from a spreadsheet, over these rows and columns. Rows past the last go by their names.
pub(super) fn laid_over(ids: &[String], columns: &[Field], text: &str) -> Result<Block, Faults> {
    let lines = numbered_rows(text, '\t')?;
    let width = lines.iter().map(|(_, cells)| cells.len()).max().unwrap_or_default().max(1);
    if width > columns.len() {
        let (room, first) = (columns.len(), columns[0].key);
        let message = format!("this has {width} columns, and there are only {room} from \"{first}\" on");
        return Err(Fault::general(message).into());
    }
    let row = |(number, cells): (usize, Vec<String>)| {
        let cell = |at: usize| (columns[at], cells.get(at).map_or("", |cell| cell.trim()).to_owned());
        let id = ids.get(number - 1).cloned().unwrap_or_default();
        Row { number: Some(number), id, like: String::new(), cells: (0..width).map(cell).collect() }
    };
    let rows = lines.into_iter().filter(|(number, cells)| *number <= ids.len() || !cells.is_empty());
    Ok(Block::new(rows.map(row).collect(), '\t', Vec::new()))
}
