//! Makes an imported roll table the weights of one of the tables.

use rustc_hash::FxHashMap;

use crate::base::RollTable;
use crate::compile::Tables;
use crate::content::{Overlay, Section};
use crate::items::Error;

/// "Morning Star", "morning_star" and "morning-star" are one name.
fn plain(name: &str) -> String {
    let words = name.split(|c: char| c.is_whitespace() || c == '-' || c == '_').filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase()
}

impl Tables {
    /// These tables' overlay, with the weights of `table` replaced. Rows are matched by id or by name, a row given
    /// twice has both weights, and rows left out get 0.
    pub fn reweigh(&self, table: &str, imported: &RollTable) -> Result<Overlay, Error> {
        let ids = |section| self.entries(section).map(|entry| entry.id.as_str());
        let entry =
            self.entry(Section::Table, table).ok_or_else(|| Error::unknown("table", table, ids(Section::Table)))?;
        let section = Section::from_key(entry.text("of")).unwrap_or(Section::Base);

        // A name that two entries share, such as "gloves", stands for neither.
        let mut known: FxHashMap<String, Option<&str>> = FxHashMap::default();
        for entry in self.entries(section) {
            known.entry(plain(entry.text("name"))).and_modify(|id| *id = None).or_insert(Some(&entry.id));
        }
        known.extend(ids(section).map(|id| (id.to_owned(), Some(id))));

        let mut fields = entry.fields.clone();
        let weights = &mut fields["weights"];
        entry.numbers("weights").for_each(|(id, _)| weights[id] = 0.into());
        for (number, row) in (1..).zip(&imported.rows) {
            let id = known.get(&plain(&row.text)).copied().flatten().ok_or_else(|| Error::UnknownRow {
                number,
                text: row.text.chars().take(80).collect(),
                what: section.key(),
                choices: ids(section).collect::<Vec<_>>().join(", "),
            })?;
            weights[id] = (weights[id].as_f64().unwrap_or_default() + row.weight.get()).into();
        }
        let mut overlay = self.overlay().clone();
        overlay.put(self.edition(), Section::Table, table, &fields);
        Ok(overlay)
    }
}
