//! A free-standing roll table: its stored form, and the link that carries it with a seed.
//!
//! Dice in a row's text are rolled, and `[[Name]]` rolls on the table of that name.
//!
//! ```
//! use lootwright_engine::free_table::{FreeTable, Rolls};
//!
//! let read = lootwright_engine::import::read("01-99 Copper\n00 Crown")?;
//! let rolls = Rolls::new(FreeTable::new("Finds", read[0].rows.clone())?, "inn", 3);
//! let shared = Rolls::from_fragment(&rolls.to_fragment().to_string().parse()?)?;
//! assert_eq!(shared.results(), ["Copper"; 3]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::{Value, json};

use super::roller::address;
pub use super::roller::{Outcome, Roller, Rolling};
use super::row_text::{Piece, name_key, pieces};
use crate::base::Weight;
use crate::base::draw::MAX_SEED_CHARS;
use crate::base::fragment::{Fragment, LinkError};
use crate::base::{Numbering, RollTable, Row};

/// Even text that does not compress then fits in a link.
const MAX_BYTES: usize = 1_400_000;
/// Tables that one link may name.
const MAX_NAMED: usize = 1000;

/// Why rows cannot be a [`FreeTable`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FreeTableError {
    /// No row can come up.
    #[error("All weights are zero. Give at least one row a weight.")]
    NoWeight,
    /// It would not fit in a link.
    #[error("A roll table may hold 1.4 MB at most. Split it into smaller ones.")]
    TooLarge,
    /// Its stored form is not a name and rows.
    #[error("This is not a roll table: it needs a name, and rows of text and weight.")]
    Shape,
    /// Its rows drop each by itself, but a roll table gives one row.
    #[error("Independent drops cannot be a roll table. Make them a source, or read them as shares of one roll.")]
    Independent,
}

/// A named list of weighted rows, of which at least one can come up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FreeTable(RollTable);

impl FreeTable {
    /// Checks that the rows can be rolled and shared.
    pub fn new(name: &str, rows: Vec<Row>) -> Result<Self, FreeTableError> {
        if rows.iter().all(|row| row.weight == Weight::ZERO) {
            return Err(FreeTableError::NoWeight);
        }
        Self(RollTable::new(name, rows)).within_limit()
    }

    /// A table that was read, with its own dice, and its quantities written into its rows.
    pub fn of(read: &RollTable) -> Result<Self, FreeTableError> {
        if read.is_independent {
            return Err(FreeTableError::Independent);
        }
        Self::new(&read.name, read.rows_with_quantities())?.numbered(read.numbering.clone())
    }

    /// The same table with the dice that it was written for. They are left off unless there is a range for each row.
    pub fn numbered(mut self, numbering: Option<Numbering>) -> Result<Self, FreeTableError> {
        self.0.numbering = numbering.filter(|numbering| numbering.ranges.len() == self.0.rows.len());
        self.within_limit()
    }

    fn within_limit(self) -> Result<Self, FreeTableError> {
        if self.to_value().to_string().len() > MAX_BYTES { Err(FreeTableError::TooLarge) } else { Ok(self) }
    }

    /// Its name and rows.
    pub fn table(&self) -> &RollTable {
        &self.0
    }

    /// The same table with these rows. It keeps its own dice only while every weight stays as it was.
    pub fn with_rows(&self, rows: Vec<Row>) -> Result<Self, FreeTableError> {
        let has_same_odds = rows.iter().map(|row| row.weight).eq(self.0.rows.iter().map(|row| row.weight));
        Self::new(&self.0.name, rows)?.numbered(self.0.numbering.clone().filter(|_| has_same_odds))
    }

    /// The same table under another name.
    pub fn renamed(&self, name: &str) -> Result<Self, FreeTableError> {
        Self(RollTable { name: name.to_owned(), ..self.0.clone() }).within_limit()
    }

    /// The same table with `[[to]]` wherever a row has `[[from]]`.
    pub fn following_rename(&self, from: &str, to: &str) -> Result<Self, FreeTableError> {
        let (mut table, from) = (self.clone(), name_key(from));
        for row in &mut table.0.rows {
            let stretch = |stretch: &str| match stretch.rsplit_once("[[") {
                Some((before, name)) if name.strip_suffix("]]").is_some_and(|name| name_key(name) == from) => {
                    format!("{before}[[{to}]]")
                }
                _ => stretch.to_owned(),
            };
            row.text = row.text.split_inclusive("]]").map(stretch).collect();
        }
        table.within_limit()
    }

    /// Whether `[[name]]` means this table.
    pub fn is_called(&self, name: &str) -> bool {
        name_key(&self.0.name) == name_key(name)
    }

    /// Those of `library` that its rows name, and that theirs do. Of two with one name, the earlier is meant.
    pub fn named_in<'a>(&'a self, library: impl IntoIterator<Item = &'a Self>) -> Vec<Self> {
        let mut unused = FxHashMap::default();
        library.into_iter().for_each(|table| _ = unused.entry(name_key(&table.0.name)).or_insert(table));
        unused.remove(&name_key(&self.0.name));
        let (mut found, mut searched) = (vec![self], 0);
        while let Some(table) = found.get(searched).copied() {
            let rows = table.0.rows.iter().filter(|row| row.text.contains("[["));
            for piece in rows.flat_map(|row| pieces(&row.text, &|_| true)) {
                if let Piece::Table(name) = piece {
                    found.extend(unused.remove(&name_key(name)));
                }
            }
            searched += 1;
        }
        found.into_iter().skip(1).take(MAX_NAMED).cloned().collect()
    }

    /// This table and then those of `others` that it names, ready to be kept among `own`. A named one whose name
    /// another table has there gets a number, in the rows that name it too.
    pub fn brought_among(&self, others: &[Self], own: &[Self]) -> Result<Vec<Self>, FreeTableError> {
        let mut tables = [vec![self.clone()], self.named_in(others)].concat();
        let mut own_names: FxHashMap<String, Vec<&Self>> = FxHashMap::default();
        own.iter().for_each(|table| own_names.entry(name_key(&table.0.name)).or_default().push(table));
        let clashes =
            |table: &Self| own_names.get(&name_key(&table.0.name)).is_some_and(|it| it.iter().any(|it| *it != table));
        while let Some(at) = (1..tables.len()).find(|&at| clashes(&tables[at])) {
            let (old, mut number) = (tables[at].0.name.clone(), 1);
            let renamed = loop {
                number += 1;
                let renamed = tables[at].renamed(&format!("{old} {number}"))?;
                if !clashes(&renamed) && !tables.iter().any(|table| table.is_called(&renamed.0.name)) {
                    break renamed;
                }
            };
            let new = renamed.0.name.clone();
            tables[at] = renamed;
            tables = tables.iter().map(|table| table.following_rename(&old, &new)).collect::<Result<_, _>>()?;
        }
        Ok(tables)
    }

    /// The stored form: `{"name": "Finds", "rows": [["Copper", 99], "Crown"]}`. A row of weight 1 is just its text.
    /// A table with dice of its own also has `"dice": "1d100"` and `"ranges": [[1, 99], [100, 100]]`.
    pub fn to_value(&self) -> Value {
        let row = |row: &Row| match row.weight.get() {
            1.0 => json!(row.text),
            whole if whole.fract() == 0.0 => json!([row.text, whole as u64]),
            weight => json!([row.text, weight]),
        };
        let mut value = json!({ "name": self.0.name, "rows": self.0.rows.iter().map(row).collect::<Value>() });
        if let Some(Numbering { dice, ranges }) = &self.0.numbering {
            (value["dice"], value["ranges"]) = (json!(dice.to_string()), json!(ranges));
        }
        value
    }

    /// Reads the stored form.
    pub fn from_value(value: &Value) -> Result<Self, FreeTableError> {
        let row = |row: &Value| match row.as_str() {
            Some(text) => Some(Row { text: text.to_owned(), weight: Weight::ONE }),
            None => Some(Row { text: row[0].as_str()?.to_owned(), weight: Weight::new(row[1].as_f64()?).ok()? }),
        };
        let rows = value["rows"].as_array().and_then(|rows| rows.iter().map(row).collect());
        let (name, rows) = value["name"].as_str().zip(rows).ok_or(FreeTableError::Shape)?;
        let dice = value["dice"].as_str().and_then(|dice| dice.parse().ok());
        let numbering = dice.zip(Vec::deserialize(&value["ranges"]).ok());
        Self::new(name, rows)?.numbered(numbering.map(|(dice, ranges)| Numbering { dice, ranges }))
    }
}

/// Some rolls on a table: what a `#table` link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rolls {
    /// The table.
    pub table: FreeTable,
    /// Any text.
    pub seed: String,
    /// How many rolls, up to [`MAX_COUNT`](Self::MAX_COUNT).
    pub count: u32,
    /// Added to the die, up to [`MAX_MODIFIER`](Self::MAX_MODIFIER) either way.
    pub modifier: i32,
    /// The tables that its rows name, from [`FreeTable::named_in`].
    pub named: Vec<FreeTable>,
}

impl Rolls {
    /// The most rolls that a link may ask for.
    pub const MAX_COUNT: u32 = 100;

    /// The largest modifier.
    pub const MAX_MODIFIER: i32 = 1_000_000;

    /// Rolls with no modifier and no other tables.
    pub fn new(table: FreeTable, seed: &str, count: u32) -> Self {
        Self { table, seed: seed.to_owned(), count: count.clamp(1, Self::MAX_COUNT), modifier: 0, named: Vec::new() }
    }

    /// Rolls this table, which is at position 0, as the terminal's `table --roll` does a file's first.
    pub fn roller(&self) -> Roller<'_> {
        Roller::new([&self.table].into_iter().chain(&self.named).map(FreeTable::table))
    }

    /// The rows that come up with no modifier, as they are written.
    pub fn results(&self) -> Vec<&str> {
        let rows =
            (0..self.count).filter_map(|index| self.table.0.roll(&mut address(&self.seed, index.into(), 0).draws()));
        rows.map(|row| row.text.as_str()).collect()
    }

    /// The link.
    pub fn to_fragment(&self) -> Fragment {
        let table = self.table.to_value().to_string();
        let link = Fragment::new("table").with("s", &self.seed).with("n", self.count);
        let link = link.with_some("m", Some(self.modifier).filter(|&it| it != 0)).with_packed("t", &table);
        if self.named.is_empty() {
            return link;
        }
        link.with_packed("u", &self.named.iter().map(FreeTable::to_value).collect::<Value>().to_string())
    }

    /// Reads a link.
    pub fn from_fragment(fragment: &Fragment) -> Result<Self, LinkError> {
        let bad = |key: &str| LinkError::BadPart(key.to_owned());
        fragment.only(&["s", "n", "m", "t", "u"])?;
        let seed = fragment.get("s").filter(|seed| seed.chars().count() <= MAX_SEED_CHARS).ok_or_else(|| bad("s"))?;
        let count = fragment.optional("n")?.filter(|count| (1..=Self::MAX_COUNT).contains(count));
        let value = fragment.unpack("t")?.and_then(|json| serde_json::from_str(&json).ok());
        let table = value.and_then(|value| FreeTable::from_value(&value).ok());
        let mut rolls = Self::new(table.ok_or_else(|| bad("t"))?, seed, count.ok_or_else(|| bad("n"))?);
        rolls.modifier = fragment.optional("m")?.unwrap_or(0);
        if !(-Self::MAX_MODIFIER..=Self::MAX_MODIFIER).contains(&rolls.modifier) {
            return Err(bad("m"));
        }
        if let Some(json) = fragment.unpack("u")? {
            let values: Vec<Value> = serde_json::from_str(&json).map_err(|_| bad("u"))?;
            if values.len() > MAX_NAMED {
                return Err(LinkError::OverLimit { what: "named tables", most: MAX_NAMED });
            }
            rolls.named = values.iter().map(FreeTable::from_value).collect::<Result<_, _>>().map_err(|_| bad("u"))?;
        }
        Ok(rolls)
    }
}
