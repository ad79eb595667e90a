//! Matches rows to entries, and keeps the cells that say something new.

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::cell::{self, Decimals, unguarded};
use super::layout::{Block, Row};
use super::notation::as_id;
use super::{Fault, ID, LIKE, Notation, Sheet, name_key};
use crate::content::{Entry, Overlay};

/// Making an id or a copy looks through all the tables, so thousands would take minutes.
const MOST_MADE: usize = 500;

/// One changed cell, or the whole of a new entry.
#[derive(Clone)]
pub(super) struct Edit<'a> {
    pub row: Option<usize>,
    pub id: String,
    /// What a new entry starts as a copy of.
    pub original: Option<&'a Entry>,
    /// By key. Null empties a field.
    pub values: Vec<(&'static str, Value)>,
}

impl Edit<'_> {
    pub fn apply(&self, sheet: Sheet, mut overlay: Overlay) -> Overlay {
        let Sheet { tables, section } = sheet;
        if let Some(original) = self.original {
            overlay = tables.add_copy(overlay, original, &self.id, &self.id);
        }
        let mut fields = overlay.fields(tables.edition(), section, &self.id);
        for (key, value) in &self.values {
            match value {
                Value::Null => _ = fields.shift_remove(*key),
                _ => _ = fields.insert((*key).to_owned(), value.clone()),
            }
        }
        overlay.put(tables.edition(), section, &self.id, &fields);
        overlay
    }
}

struct Matcher<'a> {
    sheet: Sheet<'a>,
    by_name: FxHashMap<String, Vec<&'a Entry>>,
    /// The row that each id was given to.
    taken: FxHashMap<String, Option<usize>>,
    /// How many ids and copies it has made.
    made: usize,
}

impl<'a> Matcher<'a> {
    fn new(sheet: Sheet<'a>) -> Self {
        let mut by_name: FxHashMap<String, Vec<&Entry>> = FxHashMap::default();
        for entry in sheet.tables.entries(sheet.section) {
            by_name.entry(entry.text(name_key(sheet.section)).to_lowercase()).or_default().push(entry);
        }
        Self { sheet, by_name, taken: FxHashMap::default(), made: 0 }
    }

    fn entry(&self, id: &str) -> Option<&'a Entry> {
        self.sheet.tables.entry(self.sheet.section, id)
    }

    fn named(&self, name: &str) -> Result<Option<&'a Entry>, String> {
        match self.by_name.get(&name.to_lowercase()).map_or(&[][..], Vec::as_slice) {
            [one, other, ..] => Err(format!("\"{name:.60}\" could be {} or {}; give its id", one.id, other.id)),
            found => Ok(found.first().copied()),
        }
    }

    fn count_made(&mut self) -> Result<(), String> {
        self.made += 1;
        if self.made > MOST_MADE {
            return Err(format!("over {MOST_MADE} new rows are copies or have no id; add them in smaller parts"));
        }
        Ok(())
    }

    /// The id that a row gives, or that of the entry which has its name, or else a new one.
    fn id_of(&mut self, row: &Row) -> Result<String, String> {
        if !row.id.is_empty() {
            return Ok(as_id(unguarded(&row.id)));
        }
        let name = row.cells.iter().find(|cell| cell.0.key == name_key(self.sheet.section) && !cell.1.is_empty());
        let name = unguarded(&name.ok_or("this row matches no entry, and a new one needs an id or a name")?.1);
        if let Some(entry) = self.named(name)? {
            return Ok(entry.id.clone());
        }
        self.count_made()?;
        let stem = self.sheet.tables.fresh_id(self.sheet.section, name);
        let mut ids = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
        Ok(ids.find(|id| !self.taken.contains_key(id) && self.entry(id).is_none()).unwrap_or_default())
    }

    fn original_of(&self, row: &Row) -> Result<Option<&'a Entry>, String> {
        match self.entry(&as_id(&row.like)) {
            _ if row.like.is_empty() => Ok(None),
            Some(entry) => Ok(Some(entry)),
            None => self.named(&row.like)?.map(Some).ok_or_else(|| format!("there is no \"{:.60}\" to copy", row.like)),
        }
    }

    fn edits_of(&mut self, row: &Row, decimals: Decimals) -> Result<Vec<Edit<'a>>, Vec<Fault>> {
        let id = self.id_of(row).map_err(|why| vec![Fault::new(row.number, "", ID, why)])?;
        let fault = |column: &str, why: String| Fault::new(row.number, &id, column, why);
        if let Some(Some(earlier)) = self.taken.insert(id.clone(), row.number) {
            return Err(vec![fault(ID, format!("row {earlier} is the same entry; remove one, or give it a new id"))]);
        }
        let (entry, original) = (self.entry(&id), self.original_of(row).map_err(|why| vec![fault(LIKE, why)])?);
        let (mut values, mut faults) = (Vec::new(), Vec::new());
        // A copy's empty cells are the original's, and its tags always hold what makes the original's words fit it.
        for (column, text) in row.cells.iter().filter(|cell| original.is_none() || !cell.1.is_empty()) {
            let old = entry.map_or(&Value::Null, |entry| entry.get(column.key));
            let text = match original.filter(|_| column.key == "tags").and_then(Entry::fact) {
                Some(fact) if !text.split([' ', ',']).any(|tag| tag == fact) => format!("{text} {fact}"),
                _ => text.clone(),
            };
            match cell::read(Notation::of(column.kind), &text, old, decimals) {
                Ok(value) => values.extend(value.map(|value| (column.key, value))),
                Err(why) => faults.push(fault(column.key, why)),
            }
        }
        if entry.is_none() && original.is_some() {
            faults.extend(self.count_made().err().map(|why| fault(LIKE, why)));
        }
        let edit = |original, values| Edit { row: row.number, id: id.clone(), original, values };
        match entry {
            _ if !faults.is_empty() => Err(faults),
            Some(_) => Ok(values.into_iter().map(|value| edit(None, vec![value])).collect()),
            None => Ok(vec![edit(original, values)]),
        }
    }
}

/// What a block changes, and the faults of the rows that cannot be read.
pub(super) fn of<'a>(sheet: Sheet<'a>, block: &Block) -> (Vec<Edit<'a>>, Vec<Fault>) {
    let (mut matcher, mut edits, mut faults) = (Matcher::new(sheet), Vec::new(), Vec::new());
    for row in &block.rows {
        match matcher.edits_of(row, block.decimals) {
            Ok(found) => edits.extend(found),
            Err(found) => faults.extend(found),
        }
    }
    (edits, faults)
}
