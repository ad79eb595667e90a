//! Edits that are typed and not saved yet, and the rule that saves all of them that can be.

use lootwright_engine::Tables;
use lootwright_engine::content::{Entry, Fields, Overlay, Problem};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::spot::Spot;
use crate::state::editing::Refusal;
use crate::ui::capital;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    pub spot: Spot,
    pub value: Value,
    /// Why it was refused; `None` until it has been tried.
    pub fault: Option<String>,
}

impl Edit {
    /// Where its fault is shown. A row that was removed has no control left, so its field shows it.
    pub fn shown_at(&self) -> Spot {
        if self.value.is_null() && self.spot.column.is_empty() { self.spot.field() } else { self.spot.clone() }
    }
}

/// Oldest first. They are tried together, since a change may take two: raising a minimum, and then its maximum.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Unsaved(pub Vec<Edit>);

impl Unsaved {
    pub fn record(&mut self, mut spot: Spot, mut value: Value) {
        // Rows are counted in the list as it is shown, so an edit to an unsaved list must stay with that list.
        if let Some(list) = self.0.iter().find(|edit| !spot.row.is_empty() && edit.spot == spot.field()) {
            let mut fields = Fields::new();
            list.spot.write(&mut fields, list.value.clone());
            spot.write(&mut fields, value);
            (spot, value) = (list.spot.clone(), list.spot.read(&fields));
        }
        self.0.retain(|edit| edit.spot != spot && edit.spot.field() != spot);
        self.0.push(Edit { spot, value, fault: None });
    }

    /// An entry's fields with these edits made.
    pub fn fields(&self, entry: &Entry) -> Fields {
        let mut fields = entry.fields.clone();
        for edit in self.0.iter().filter(|edit| edit.spot.section == entry.section && edit.spot.id == entry.id) {
            edit.spot.write(&mut fields, edit.value.clone());
        }
        fields
    }

    fn overlay(&self, tables: &Tables) -> Overlay {
        let mut overlay = tables.overlay().clone();
        for entry in self.0.iter().filter_map(|edit| tables.entry(edit.spot.section, &edit.spot.id)) {
            overlay.put(tables.edition(), entry.section, &entry.id, &self.fields(entry));
        }
        overlay
    }

    /// Saves as many as can be saved together, and returns the others, each with its fault.
    ///
    /// `save` is given the tables that some edits make, and the latest of those. `explain` words a refusal that lies
    /// in no edited field.
    pub fn settle(
        mut self,
        tables: &Tables,
        mut save: impl FnMut(&Overlay, &Spot) -> Result<(), Refusal>,
        explain: impl Fn(&Refusal, &Overlay) -> String,
    ) -> Self {
        let order: Vec<Spot> = self.0.iter().map(|edit| edit.spot.clone()).collect();
        let mut refused = Vec::new();
        while let Some(latest) = self.0.last() {
            let overlay = self.overlay(tables);
            let Err(refusal) = save(&overlay, &latest.spot) else { break };
            let problem = match &refusal {
                Refusal::Invalid(problem) if self.0.iter().any(|it| it.spot.is_blamed_by(problem)) => Some(problem),
                _ => None,
            };
            let mut edit = self.0.remove(self.culprit(problem));
            edit.fault = problem.map(at_its_field).or(edit.fault).or_else(|| Some(explain(&refusal, &overlay)));
            refused.push(edit);
        }
        refused.sort_by_key(|edit| order.iter().position(|spot| *spot == edit.spot));
        Self(refused)
    }

    /// Among the edits that `problem` points at, or else among all: one that was refused before, or the latest.
    fn culprit(&self, problem: Option<&Problem>) -> usize {
        let edits = self.0.iter().enumerate();
        let mut suspects = edits.filter(|(_, edit)| problem.is_none_or(|problem| edit.spot.is_blamed_by(problem)));
        suspects.clone().find(|(_, edit)| edit.fault.is_some()).or(suspects.next_back()).map_or(0, |(at, _)| at)
    }
}

/// A problem in words that stand beside its field.
fn at_its_field(problem: &Problem) -> String {
    match problem.field.split_once('/') {
        Some(("pools", place)) => format!("Pool {}: {}.", place.replace('/', ", row "), problem.message),
        Some((_, row)) => format!("Row \"{row}\": {}.", problem.message),
        None => format!("{}.", capital(&problem.message)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use lootwright_engine::Edition;
    use lootwright_engine::content::Section;
    use serde_json::json;

    /// Makes the edits one after another. Gives the saved changes, and the rows or keys that are left with a fault.
    fn after(edits: Vec<(Spot, Value)>) -> (Value, Vec<String>) {
        let mut tables = Tables::new(&Edition::get(1).unwrap(), &Overlay::default()).unwrap();
        let mut unsaved = Unsaved::default();
        for (spot, value) in edits {
            unsaved.record(spot, value);
            let before = tables.clone();
            let save = |overlay: &Overlay, _: &Spot| {
                tables = before.revise(overlay).map_err(Refusal::Invalid)?;
                Ok(())
            };
            unsaved = unsaved.settle(&before, save, |refusal, _| refusal.to_string());
        }
        assert!(unsaved.0.iter().all(|edit| edit.fault.is_some()));
        let name = |edit: Edit| if edit.spot.row.is_empty() { edit.spot.key } else { edit.spot.row };
        (tables.overlay().to_value(), unsaved.0.into_iter().map(name).collect())
    }

    fn weight(row: &str) -> Spot {
        Spot::new(Section::Table, "rarity", "weights").row(row)
    }

    fn keen(key: &str) -> Spot {
        Spot::new(Section::Affix, "keen", key)
    }

    #[test]
    fn a_valid_edit_is_saved_beside_invalid_ones() {
        let edits = vec![(weight("rare"), json!("lots")), (weight("common"), json!(-1)), (weight("crude"), json!(9))];
        let (saved, refused) = after(edits);
        assert_eq!(saved, json!({ "table": { "rarity": { "weights": { "crude": 9 } } } }));
        assert_eq!(refused, ["rare", "common"]);
    }

    #[test]
    fn an_edit_that_breaks_another_entry_does_not_hold_up_the_next() {
        let (saved, refused) = after(vec![(keen("level"), json!(900)), (keen("name"), json!("sharp"))]);
        assert_eq!(saved, json!({ "affix": { "keen": { "name": "sharp" } } }));
        assert_eq!(refused, ["level"]);
    }

    #[test]
    fn two_edits_that_are_valid_only_together_are_saved_together() {
        let cell = |column| keen("modifiers").cell("1", column);
        let (saved, refused) = after(vec![(cell("min"), json!(400)), (cell("max"), json!(500))]);
        assert_eq!(saved["affix"]["keen"]["modifiers"][0]["min"], 400);
        assert!(refused.is_empty());
    }

    #[test]
    fn a_cell_of_an_unsaved_list_is_not_saved_into_the_old_list() {
        let list = json!([{ "stat": "luck", "min": 9, "max": 1 }]);
        let (saved, refused) = after(vec![(keen("modifiers"), list), (keen("modifiers").cell("1", "min"), json!(2))]);
        assert_eq!((saved, refused), (json!({}), vec!["modifiers".to_owned()]));
    }
}
