//! Rows and columns, from a spreadsheet or a Markdown table, made into roll tables.

use super::builder::{RawRow, TableBuilder};
use super::columns::{Column, Odds, find_odds};
use super::error::excerpt;
use super::heading::{Role, split_title};
use super::number::{self, is_number};
use super::range::{Range, is_date};
use super::{ImportError, Location, MAX_BYTES, RollTable, odds};

const MAX_COLUMNS: usize = 100;

/// One row of cells.
pub(super) struct Record {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Record {
    pub fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", |cell| cell.trim())
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }

    /// Whether it names a column of odds, and holds none itself.
    pub fn is_header(&self) -> bool {
        self.filled().count() > 1
            && !self.filled().any(is_odds)
            && self.filled().any(|cell| Role::of(cell).gives_odds())
    }

    fn at(&self) -> Location {
        Location::Line(self.line)
    }
}

pub(super) struct Grid {
    pub header: Option<Record>,
    pub body: Vec<Record>,
    pub separator: char,
}

/// Whether a cell holds a weight or a range, or what a spreadsheet made of one.
pub(super) fn is_odds(cell: &str) -> bool {
    is_number(cell) || Range::whole(cell).is_some() || is_date(cell)
}

/// Whether a cell is empty, or has only the dash that books print for "none".
pub(super) fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "-" | "--" | "–" | "—")
}

/// Whether a cell holds only a number or dice, such as `1d6 × 100 (350)`.
fn is_amount(cell: &str) -> bool {
    cell.starts_with(char::is_numeric) && cell.chars().all(|it| it.is_numeric() || " dDx×+-,.()".contains(it))
}

/// A column of odds with the columns of its text.
struct Part<'a> {
    odds: &'a Column<'a>,
    /// The high ends of the ranges, where they have a column to themselves.
    high: Option<usize>,
    texts: Vec<&'a Column<'a>>,
    /// Other columns of odds have the same texts, as when a table has one for each terrain.
    is_shared: bool,
}

impl Part<'_> {
    fn text(&self, record: &Record) -> String {
        // Beside others, an amount means nothing without its column's name, as in "CP: 5d6".
        let labeled = |column: &&Column| match record.cell(column.index) {
            cell if self.texts.len() > 1
                && !column.name.is_empty()
                && column.role == Role::Unknown
                && is_amount(cell) =>
            {
                format!("{}: {cell}", excerpt(column.name))
            }
            cell => cell.to_owned(),
        };
        let cells: Vec<String> = self.texts.iter().map(labeled).filter(|cell| !cell.is_empty()).collect();
        let filled: Vec<&str> = cells.iter().map(String::as_str).filter(|cell| !is_blank(cell)).collect();
        if filled.is_empty() { cells.into_iter().next().unwrap_or_default() } else { filled.join(", ") }
    }

    fn builder(&self, common: &TableBuilder) -> TableBuilder {
        let mut builder = common.clone();
        let (label, dice) = split_title(self.odds.name);
        builder.dice = dice.or(builder.dice);
        builder.or_name(self.texts[0].name);
        if self.is_shared {
            let label = if label.is_empty() { self.odds.name } else { &label };
            builder.name = format!("{} {}", builder.name, excerpt(label)).trim().to_owned();
        }
        builder
    }
}

pub(super) fn read(mut builder: TableBuilder, grid: &Grid) -> Result<Vec<RollTable>, ImportError> {
    let Some(first) = grid.body.first() else { return Ok(Vec::new()) };
    let unclear = |advice| ImportError::Layout { at: grid.header.as_ref().unwrap_or(first).at(), advice };
    let width = grid.body.iter().chain(&grid.header).map(|record| record.cells.len()).max().unwrap_or(0);
    if width > MAX_COLUMNS {
        return Err(ImportError::TooLarge("100 columns"));
    }
    let columns: Vec<Column> = (0..width).filter_map(|index| Column::survey(grid, index)).collect();
    let (keys, high, is_ranged) = match find_odds(&columns, builder.dice.is_some()).map_err(unclear)? {
        Odds::Ranges(keys) => (keys, None, true),
        Odds::Ends(low, high) => (vec![low], Some(high), true),
        Odds::Weights(keys) => (keys, None, false),
        Odds::Equal => return read_unweighted(builder, grid, &columns).ok_or_else(|| unclear(NO_ODDS))?,
    };
    let parts = split_parts(&columns, &keys, high, is_ranged).ok_or_else(|| unclear(NO_TEXT))?;
    let bytes: usize = grid.body.iter().flat_map(|record| &record.cells).map(String::len).sum();
    if parts[0].is_shared && bytes.saturating_mul(parts.len()) > MAX_BYTES {
        return Err(ImportError::TooLarge("8 MB, counting the text once for each column of odds"));
    }
    let is_used = |index| parts.iter().any(|part| part.texts.iter().any(|text| text.index == index));
    for column in columns.iter().filter(|it| !keys.contains(&it.index) && high != Some(it.index) && !is_used(it.index))
    {
        builder.warn(format!("Left out {}.", describe(column)));
    }
    if is_ranged { read_ranges(&builder, grid, &parts) } else { read_weights(builder, grid, &parts) }
}

const NO_ODDS: &str = "there are several columns, but none of weights or ranges; \
                       add one, or add a first row that names the column to use \"text\"";
const NO_TEXT: &str = "there is no column of text; give each result a row, with its text beside its weight or range";

fn describe(column: &Column) -> String {
    let name = if column.name.is_empty() { String::new() } else { format!(" (\"{}\")", excerpt(column.name)) };
    format!("column {}{name}", column.index + 1)
}

/// Pairs each column of odds with its text: the columns beside it, or all the others if they do not alternate.
fn split_parts<'a>(
    columns: &'a [Column],
    keys: &[usize],
    high: Option<usize>,
    is_ranged: bool,
) -> Option<Vec<Part<'a>>> {
    let is_key = |column: &Column| keys.contains(&column.index);
    let others =
        |columns: &'a [Column]| columns.iter().filter(|it| !is_key(it) && high != Some(it.index)).collect::<Vec<_>>();
    let runs: Vec<&[Column]> = columns.split(is_key).collect();
    let beside = &runs[usize::from(runs[0].is_empty())..][..keys.len()];
    let alternates = keys.len() > 1 && beside.iter().all(|run| !run.is_empty());
    let part = |(odds, run): (&'a Column, &&'a [Column])| {
        let texts = choose_texts(others(if alternates { run } else { columns }), is_ranged)?;
        Some(Part { odds, high, texts, is_shared: keys.len() > 1 && !alternates })
    };
    columns.iter().filter(|column| is_key(column)).zip(beside).map(part).collect()
}

/// A roll reads across its whole row, but a weight belongs to one name, which may have to match an id.
fn choose_texts<'a>(columns: Vec<&'a Column<'a>>, is_ranged: bool) -> Option<Vec<&'a Column<'a>>> {
    let rank = |column: &Column| match column.role {
        Role::Text => 0,
        Role::Index if !column.is_numeric && !is_ranged => 0,
        Role::Weight | Role::Chance => 4,
        _ if column.is_numeric => 3,
        Role::Note | Role::Index => 2,
        _ => 1,
    };
    let best = *columns.iter().min_by_key(|column| rank(column))?;
    if is_ranged && rank(best) <= 1 {
        return Some(columns.into_iter().filter(|column| rank(column) <= 1).collect());
    }
    Some(vec![best])
}

fn read_unweighted(
    mut builder: TableBuilder,
    grid: &Grid,
    columns: &[Column],
) -> Option<Result<Vec<RollTable>, ImportError>> {
    let named = columns.iter().find(|column| column.role == Role::Text);
    let wordy: Vec<&Column> = columns.iter().filter(|column| !column.is_numeric && !column.role.gives_odds()).collect();
    let chosen = named.or(wordy.first().copied().filter(|_| wordy.len() == 1))?;
    for column in columns.iter().filter(|column| column.index != chosen.index) {
        builder.warn(format!(
            "Left out {}, which does not hold weights. Every row has the same chance.",
            describe(column)
        ));
    }
    builder.or_name(chosen.name);
    let filled = grid.body.iter().filter(|record| !record.cell(chosen.index).is_empty());
    let entries =
        filled.map(|record| RawRow { at: record.at(), text: record.cell(chosen.index).to_owned(), odds: "1" });
    Some(number::weigh(builder, entries.collect(), false).map(|table| vec![table]))
}

fn read_weights(mut builder: TableBuilder, grid: &Grid, parts: &[Part]) -> Result<Vec<RollTable>, ImportError> {
    let key = parts[0].odds;
    if key.role == Role::Unknown && (!key.name.is_empty() || key.index < parts[0].texts[0].index) {
        builder.warn(format!("Read {} as the weights. If it holds rolls, name it after the dice.", describe(key)));
    }
    let same_table = |a: &Part, b: &Part| !a.is_shared && a.texts[0].name == b.texts[0].name;
    let read = |parts: &[Part]| {
        let cells = parts.iter().flat_map(|part| grid.body.iter().map(move |record| (part, record)));
        let entries =
            cells.map(|(part, it)| RawRow { at: it.at(), text: part.text(it), odds: it.cell(part.odds.index) });
        let entries = entries.filter(|entry| !is_blank(entry.odds) || !(entry.text.is_empty() || parts[0].is_shared));
        number::weigh(parts[0].builder(&builder), entries.collect(), grid.separator == ';')
    };
    parts.chunk_by(same_table).map(read).collect()
}

fn read_ranges(common: &TableBuilder, grid: &Grid, parts: &[Part]) -> Result<Vec<RollTable>, ImportError> {
    let mut tables: Vec<(TableBuilder, Vec<RawRow<Option<Range>>>)> = Vec::new();
    for part in parts {
        let mut builder = part.builder(common);
        if let Some(header) =
            grid.header.as_ref().filter(|header| header.filled().all(|it| Role::of(it) == Role::Unknown))
        {
            builder.warn(format!("Read line {} as the names of the columns.", header.line));
        }
        let entries = range_entries(&mut builder, grid, part)?;
        if builder.dice.is_none() && part.odds.role == Role::Unknown && parts.len() == 1 && could_be_weights(&entries) {
            builder.warn(format!(
                "Read {} as rolls, so every row has the same chance. If it holds weights, name it \"weight\".",
                describe(part.odds)
            ));
        }
        let start = entries.iter().find_map(|entry| entry.odds).map_or(i64::MAX, |range| range.low);
        let carries_on = |(before, rows): &&mut (TableBuilder, Vec<RawRow<Option<Range>>>)| {
            let is_higher = rows.iter().filter_map(|row| row.odds).all(|range| range.low < start);
            !part.is_shared && is_higher && (before.dice == builder.dice || builder.dice.is_none())
        };
        match tables.last_mut().filter(carries_on) {
            Some((_, rows)) => rows.extend(entries),
            None => tables.push((builder, entries)),
        }
    }
    tables.into_iter().map(|(builder, entries)| odds::weigh(builder, entries)).collect()
}

/// Whether the rolls are single numbers, and too few or too many for any common die.
fn could_be_weights(entries: &[RawRow<Option<Range>>]) -> bool {
    let is_die = matches!(entries.len(), 4 | 6 | 8 | 10 | 11 | 12 | 16 | 20 | 30 | 36 | 100);
    !is_die && entries.iter().all(|entry| entry.odds.is_some_and(|range| !range.is_span()))
}

fn range_entries(
    builder: &mut TableBuilder,
    grid: &Grid,
    part: &Part,
) -> Result<Vec<RawRow<Option<Range>>>, ImportError> {
    let mut entries: Vec<RawRow<Option<Range>>> = Vec::new();
    for record in &grid.body {
        let (at, text, cell) = (record.at(), part.text(record), record.cell(part.odds.index));
        if is_blank(cell) && (is_blank(&text) || part.is_shared) {
            continue;
        }
        // A line that wrapped has its text under the text above, or else at the start of the line.
        let is_wrapped =
            cell.is_empty() || (record.cells.len() == 1 && !cell.starts_with(char::is_numeric) && !is_odds(cell));
        if let Some(last) = entries.last_mut().filter(|_| is_wrapped) {
            builder.warn(format!("Read {at} as more of the row above it, since it has no range."));
            last.text.push_str(if last.text.is_empty() { "" } else { " " });
            last.text.push_str(if cell.is_empty() { &text } else { cell });
        } else if is_blank(cell) && !cell.is_empty() {
            entries.push(RawRow { at, text, odds: None });
        } else {
            let low = read_range(cell, at)?;
            let high = part.high.map(|index| record.cell(index)).filter(|cell| !cell.is_empty());
            let high = high.map_or(Ok(low), |cell| read_range(cell, at))?.high;
            entries.push(RawRow { at, text, odds: Some(Range { high, ..low }) });
        }
    }
    Ok(entries)
}

fn read_range(cell: &str, at: Location) -> Result<Range, ImportError> {
    let listed = || Range::starting(&format!("{cell} ")).filter(|(_, rest)| rest.is_empty()).map(|(range, _)| range);
    Range::whole(cell).or_else(|| listed().filter(|_| !cell.contains('/'))).ok_or_else(|| {
        let found = excerpt(cell);
        if is_date(cell) { ImportError::Date { at, found } } else { ImportError::Range { at, found } }
    })
}
