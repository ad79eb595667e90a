//! The third step: makes tables from a grid whose columns have their roles.

mod ranges;
mod weights;

use super::builder::{RawRow, TableBuilder};
use super::cell::heading::{Meaning, split_title};
use super::cell::number::rough_value;
use super::cell::{is_amount, is_blank};
use super::error::excerpt;
use super::grid::{Grid, Layout, Record, side_by_side};
use super::roles::Plan;
use super::{Correction, ImportError, MAX_BYTES, Odds, Role, RollTable, check_size};
use ranges::Rolls;

const NO_TEXT: &str = "there is no column of text; give each result a row, with its text beside its weight or range";
const BOTH: &str = "a table has weights or ranges, but not both; give one of those columns another role";

/// What came of one grid.
#[derive(Default)]
pub(super) struct Made {
    pub tables: Vec<RollTable>,
    pub unread: Vec<(String, ImportError)>,
    /// The dice and the meaning of the weights, as they were taken for the first table that has them.
    pub dice: String,
    pub odds: Option<Odds>,
}

/// The columns that make one table, or one half of a table that is printed side by side.
struct Part {
    odds: Option<usize>,
    /// The high ends of the ranges, where they have a column to themselves.
    high: Option<usize>,
    quantity: Option<usize>,
    texts: Vec<usize>,
    /// Its text is a column that is a table of its own.
    is_apart: bool,
    /// Other columns of odds have the same texts, as when a table has one for each terrain.
    is_shared: bool,
    /// Its place among the parts that have the same column of odds.
    slot: usize,
}

/// A table whose rows have yet to be weighed.
struct Draft<'a> {
    about: TableBuilder,
    /// The first of its parts.
    part: &'a Part,
    rows: Vec<RawRow<String>>,
}

/// Fails only if the text as a whole is too large.
pub(super) fn make(grid: &Grid, plan: &Plan, correction: &Correction) -> Result<Made, ImportError> {
    let mut made = Made::default();
    let parts = match grid.fault.clone().or(plan.doubt.clone()).map_or_else(|| parts(grid, &plan.roles), Err) {
        Ok(parts) => parts,
        Err(error) => return Ok(Made { unread: vec![(grid.about.name.clone(), error)], ..made }),
    };
    let groups = grid.groups(&columns_of(&plan.roles, &[Role::Group]));
    check_size(groups.len() * parts.len(), grid.body.len() * parts.len() / 10)?;
    let bytes: usize = grid.body.iter().flat_map(|record| &record.cells).map(String::len).sum();
    if parts[0].is_shared && bytes.saturating_mul(parts.len()) > MAX_BYTES {
        return Err(ImportError::TooLarge("8 MB, counting the text once for each column of odds"));
    }
    let is_ranged = plan.roles.contains(&Role::Range);
    for (group, records) in &groups {
        let mut drafts: Vec<Draft> = Vec::new();
        for part in &parts {
            let mut about = part.about(grid, &plan.about, group);
            let mut rows = part.rows(grid, records);
            check_quantities(&mut about, &mut rows);
            if is_ranged {
                rows = ranges::join_wrapped(&mut about, rows);
            }
            let draft = Draft { about, part, rows };
            match drafts
                .iter_mut()
                .rfind(|it| it.part.slot == part.slot)
                .filter(|it| draft.carries_on(it, grid, &plan.roles))
            {
                Some(before) => before.rows.extend(draft.rows),
                None => drafts.push(draft),
            }
        }
        for draft in drafts {
            let name = draft.about.name.clone();
            match draft.weigh(grid, &plan.roles, correction, &mut made) {
                Ok(table) => made.tables.push(table),
                Err(error) => made.unread.push((name, error)),
            }
        }
    }
    for table in &mut made.tables {
        table.warnings.splice(..0, plan.about.clone().into_warnings());
    }
    Ok(made)
}

/// Writes whole numbers plainly, and warns of a quantity that cannot be rolled.
fn check_quantities(about: &mut TableBuilder, rows: &mut [RawRow<String>]) {
    for row in rows.iter_mut().filter(|row| !row.quantity.is_empty()) {
        let bare = row.quantity.trim_matches(['x', '×', ' ']);
        if let Some(count) = rough_value(bare).filter(|count| count.fract() == 0.0 && !bare.ends_with(".000")) {
            row.quantity = count.to_string();
        } else if !is_amount(bare) {
            about.warn(format!(
                "The quantity on {} (\"{}\") is no number, range or dice, so it is text.",
                row.at,
                excerpt(bare)
            ));
        }
    }
}

fn columns_of(roles: &[Role], wanted: &[Role]) -> Vec<usize> {
    (0..roles.len()).filter(|at| wanted.contains(&roles[*at])).collect()
}

fn parts(grid: &Grid, roles: &[Role]) -> Result<Vec<Part>, ImportError> {
    if roles.contains(&Role::Weight) && roles.contains(&Role::Range) {
        return Err(grid.unclear(BOTH));
    }
    let keys = columns_of(roles, &[Role::Weight, Role::Range]);
    let order = columns_of(roles, &[Role::Weight, Role::Range, Role::Text, Role::Table]);
    let halves = side_by_side(&order, &keys);
    let mut parts = Vec::new();
    for at in 0..keys.len().max(1) {
        let run = halves.as_ref().map_or(&order[..], |halves| halves[at]);
        let with = |role: Role| run.iter().copied().filter(move |column| roles[*column] == role);
        // Halves have one such column each, and other tables share theirs.
        let own = |role: Role| {
            let all = columns_of(roles, &[role]);
            all.get(at).or(all.first().filter(|_| halves.is_none())).copied()
        };
        let joined = Some(with(Role::Text).collect::<Vec<_>>()).filter(|texts| !texts.is_empty());
        for (slot, texts) in joined.into_iter().chain(with(Role::Table).map(|column| vec![column])).enumerate() {
            parts.push(Part {
                odds: keys.get(at).copied(),
                high: own(Role::RangeEnd),
                quantity: own(Role::Quantity),
                is_apart: roles[texts[0]] == Role::Table,
                is_shared: keys.len() > 1 && halves.is_none(),
                texts,
                slot,
            });
        }
    }
    if parts.is_empty() { Err(grid.unclear(NO_TEXT)) } else { Ok(parts) }
}

impl Part {
    /// The table's name and dice.
    fn about(&self, grid: &Grid, common: &TableBuilder, group: &str) -> TableBuilder {
        let mut about = TableBuilder::named(if group.is_empty() { &common.name } else { group });
        let (odds_name, text_name) = (self.odds.map_or("", |odds| grid.name_of(odds)), grid.name_of(self.texts[0]));
        about.dice.clone_from(&common.dice);
        about.sides = common.sides;
        about.take_dice(if self.odds.is_some() { odds_name } else { text_name });
        if self.is_apart {
            let label = if text_name.is_empty() { grid.describe(self.texts[0]) } else { excerpt(text_name) };
            about.name = if about.name.is_empty() { label } else { format!("{}: {label}", about.name) };
        }
        about.or_name(text_name);
        if self.is_shared {
            let label = Some(split_title(odds_name).0).filter(|label| !label.is_empty());
            about.name = format!("{} {}", about.name, excerpt(label.as_deref().unwrap_or(odds_name))).trim().to_owned();
        }
        about
    }

    /// The rows that it has cells in, each with the cell of its odds.
    fn rows(&self, grid: &Grid, records: &[&Record]) -> Vec<RawRow<String>> {
        let cell = |record: &Record, column: Option<usize>| column.map_or("", |column| record.cell(column)).to_owned();
        let row = |record: &&Record| {
            let (text, mut odds) = (self.text(grid, record), cell(record, self.odds));
            let is_absent = match self.odds {
                None => text.is_empty(),
                // A column of its own may be shorter than the others.
                Some(_) if self.is_apart && text.is_empty() => true,
                Some(_) => is_blank(&odds) && (is_blank(&text) || self.is_shared),
            };
            if !cell(record, self.high).is_empty() {
                odds = format!("{odds} to {}", cell(record, self.high));
            }
            let quantity = Some(cell(record, self.quantity)).filter(|cell| !is_blank(cell)).unwrap_or_default();
            (!is_absent).then(|| RawRow { at: grid.at(record), text, quantity, odds })
        };
        records.iter().filter_map(row).collect()
    }

    fn text(&self, grid: &Grid, record: &Record) -> String {
        // Beside others, an amount means nothing without its column's name, as in "CP: 5d6".
        let labeled = |column: &usize| match (record.cell(*column), grid.name_of(*column)) {
            (cell, name)
                if self.texts.len() > 1
                    && !name.is_empty()
                    && is_amount(cell)
                    && Meaning::of(name) != Meaning::Text =>
            {
                format!("{}: {cell}", excerpt(name))
            }
            (cell, _) => cell.to_owned(),
        };
        let cells: Vec<String> = self.texts.iter().map(labeled).filter(|cell| !cell.is_empty()).collect();
        let filled: Vec<&str> = cells.iter().map(String::as_str).filter(|cell| !is_blank(cell)).collect();
        let between = if matches!(grid.layout, Layout::Lines | Layout::WeightedLines) { " " } else { ", " };
        if filled.is_empty() { cells.into_iter().next().unwrap_or_default() } else { filled.join(between) }
    }
}

impl Draft<'_> {
    /// Whether it is the second half of `before`.
    fn carries_on(&self, before: &Self, grid: &Grid, roles: &[Role]) -> bool {
        let name = |draft: &Self| grid.name_of(draft.part.texts[0]);
        let has_same_dice = self.about.dice == before.about.dice || self.about.dice.is_none();
        !self.part.is_shared
            && if roles.contains(&Role::Range) {
                has_same_dice && ranges::are_higher(&self.rows, &before.rows)
            } else {
                name(self) == name(before) || name(self).is_empty()
            }
    }

    fn weigh(
        self,
        grid: &Grid,
        roles: &[Role],
        correction: &Correction,
        made: &mut Made,
    ) -> Result<RollTable, ImportError> {
        let Self { mut about, part, rows } = self;
        let name = part.odds.map_or("", |odds| grid.name_of(odds));
        if correction.is_equal {
            return weights::equal(about, rows);
        }
        if roles.contains(&Role::Weight) {
            // The choice stays on offer when it fails.
            made.odds = made.odds.or(correction.odds);
            let (table, odds) = weights::weigh(about, rows, name, grid.layout, correction.odds)?;
            made.odds.get_or_insert(odds);
            return Ok(table);
        }
        let rolls = match &correction.dice {
            Some(typed) => Rolls::typed(&mut about, typed)?,
            None => Rolls::named(name, &rows),
        };
        let named = rolls.describe(&about);
        let table = if part.odds.is_some() { rolls.weigh(about, rows) } else { ranges::in_order(about, rows) };
        if made.dice.is_empty() {
            let taken = table.as_ref().ok().and_then(|table| table.numbering.as_ref());
            made.dice = named.or(taken.map(|numbering| numbering.dice.to_string())).unwrap_or_default();
        }
        table
    }
}
