//! A free-standing roll table: its stored form, and the link that carries it with a seed.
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

use serde::Deserialize;
use serde_json::{Value, json};

use crate::base::Weight;
use crate::base::draw::{Address, MAX_SEED_CHARS};
use crate::base::fragment::{Fragment, LinkError};
use crate::base::{Numbering, RollTable, Row};

/// Even text that does not compress then fits in a link.
const MAX_BYTES: usize = 1_400_000;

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
}

impl Rolls {
    /// The most rolls that a link may ask for.
    pub const MAX_COUNT: u32 = 100;

    /// Gathers the three fields.
    pub fn new(table: FreeTable, seed: &str, count: u32) -> Self {
        Self { table, seed: seed.to_owned(), count: count.clamp(1, Self::MAX_COUNT) }
    }

    /// What came up: the same as the terminal's `table --roll` gives for a file's first table.
    pub fn results(&self) -> Vec<&str> {
        let address = |index: u32| Address::new(&self.seed).index(index.into()).path("table").index(0);
        let rows = (0..self.count).filter_map(|index| self.table.0.roll(&mut address(index).draws()));
        rows.map(|row| row.text.as_str()).collect()
    }

    /// The link.
    pub fn to_fragment(&self) -> Fragment {
        let table = self.table.to_value().to_string();
        Fragment::new("table").with("s", &self.seed).with("n", self.count).with_packed("t", &table)
    }

    /// Reads a link.
    pub fn from_fragment(fragment: &Fragment) -> Result<Self, LinkError> {
        let bad = |key: &str| LinkError::BadPart(key.to_owned());
        fragment.only(&["s", "n", "t"])?;
        let seed = fragment.get("s").filter(|seed| seed.chars().count() <= MAX_SEED_CHARS).ok_or_else(|| bad("s"))?;
        let count = fragment.optional("n")?.filter(|count| (1..=Self::MAX_COUNT).contains(count));
        let value = fragment.unpack("t")?.and_then(|json| serde_json::from_str(&json).ok());
        let table = value.and_then(|value| FreeTable::from_value(&value).ok());
        Ok(Self::new(table.ok_or_else(|| bad("t"))?, seed, count.ok_or_else(|| bad("n"))?))
    }
}
