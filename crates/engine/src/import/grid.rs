//! Rows and columns of cells: what every layout is brought into before it is read.

use indexmap::IndexMap;

use super::builder::TableBuilder;
use super::cell::heading::Meaning;
use super::cell::is_odds;
use super::error::excerpt;
use super::{ImportError, Location, Role};

/// One row of cells.
#[derive(Clone)]
pub(super) struct Record {
    /// Its line, or in JSON its place among the results.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Record {
    pub fn new(line: usize, cells: &[&str]) -> Self {
        Self { line, cells: cells.iter().map(|cell| cell.trim().to_owned()).collect() }
    }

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
            && self.filled().any(|cell| Meaning::of(cell).gives_odds())
    }
}

/// What a grid was found in.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Layout {
    /// Lines of text, whose cells are the parts of one line.
    #[default]
    Lines,
    /// As `Lines`, with weights that are never chances, as in `Axe ^1/2`.
    WeightedLines,
    Markdown,
    /// CSV or TSV, with its separator.
    Sheet(char),
    Json,
}

#[derive(Default)]
pub(super) struct Grid {
    /// The name, dice and warnings from the text around it.
    pub about: TableBuilder,
    pub layout: Layout,
    pub header: Option<Record>,
    pub body: Vec<Record>,
    /// The roles of its columns, if its layout settles them.
    pub roles: Vec<Role>,
    /// What other tables may call it instead of its name: a block's id in Obsidian, or a document's in Foundry.
    pub id: String,
    /// Why it cannot be read, whatever its roles.
    pub fault: Option<ImportError>,
}

impl Grid {
    /// A grid that has no header, since its layout says what each column is.
    pub fn with_roles(about: TableBuilder, layout: Layout, roles: &[Role], body: Vec<Record>) -> Self {
        Self { about, layout, body, roles: roles.to_vec(), ..Self::default() }
    }

    pub fn unreadable(about: TableBuilder, fault: ImportError) -> Self {
        Self { about, fault: Some(fault), ..Self::default() }
    }

    pub fn width(&self) -> usize {
        let used = |record: &Record| record.cells.iter().rposition(|cell| !cell.trim().is_empty());
        self.body.iter().chain(&self.header).filter_map(used).max().map_or(0, |last| last + 1).max(self.roles.len())
    }

    pub fn name_of(&self, column: usize) -> &str {
        self.header.as_ref().map_or("", |header| header.cell(column))
    }

    /// A column as messages name it.
    pub fn describe(&self, column: usize) -> String {
        match self.name_of(column) {
            "" => format!("column {}", column + 1),
            name => format!("column {} (\"{}\")", column + 1, excerpt(name)),
        }
    }

    pub fn at(&self, record: &Record) -> Location {
        if self.layout == Layout::Json { Location::Result(record.line) } else { Location::Line(record.line) }
    }

    /// The rows under each name that `columns` give. A row without a name belongs with the one above it.
    pub fn groups(&self, columns: &[usize]) -> Vec<(String, Vec<&Record>)> {
        let mut groups: IndexMap<String, (String, Vec<&Record>)> = IndexMap::new();
        let mut names = vec![""; columns.len()];
        for record in &self.body {
            for (name, column) in names.iter_mut().zip(columns) {
                *name = Some(record.cell(*column)).filter(|cell| !cell.is_empty()).unwrap_or(name);
            }
            let name = names.iter().map(|name| format!("{name:.200}")).collect::<Vec<_>>().join(" ");
            // "Fen" and "FEN." are one place.
            let key = name.trim_end_matches('.').to_lowercase();
            groups.entry(key).or_insert((name, Vec::new())).1.push(record);
        }
        groups.into_values().collect()
    }

    /// An error about the grid as a whole.
    pub fn unclear(&self, advice: &'static str) -> ImportError {
        let first = self.header.as_ref().or(self.body.first());
        ImportError::Layout { at: first.map_or(Location::Line(1), |record| self.at(record)), advice }
    }
}

/// Gives each column of odds among `columns` those beside it, as in a table that is printed in two halves. `None` if
/// they do not alternate, so that all the other columns belong to each.
pub(super) fn side_by_side<'a>(columns: &'a [usize], odds: &[usize]) -> Option<Vec<&'a [usize]>> {
    let runs: Vec<&[usize]> = columns.split(|column| odds.contains(column)).collect();
    let beside = runs.get(usize::from(runs[0].is_empty())..)?.get(..odds.len())?;
    (odds.len() > 1 && beside.iter().all(|run| !run.is_empty())).then(|| beside.to_vec())
}
