//! Works backward from a chance to the weights that give it.

use std::sync::Arc;

use crate::base::Weight;
use crate::compile::drop_table::DropTable;
use crate::compile::{Facet, Recipe};
use crate::content::{Overlay, Section};
use crate::items::pool::Pool;
use crate::items::{Error, Generator};

const ROUNDS: usize = 40;
/// Relative. Weights have nine decimals, so a tighter fit could not be written down.
const CLOSE_ENOUGH: f64 = 1e-7;
const STILL_RIGHT: f64 = 1e-4;

/// Reads a chance above 0 and below 1, written as `1 in 200`, `1/200` or `0.5%`. A bare number could mean either.
///
/// ```
/// use lootwright_engine::read_chance;
///
/// assert_eq!(["1 in 1,000", "1/1000", "0.1 %"].map(read_chance), [Some(0.001); 3]);
/// assert_eq!(["200", "0,5%", "100%", "1 in 0"].map(read_chance), [None; 4]);
/// ```
pub fn read_chance(text: &str) -> Option<f64> {
    let number = |text: &str| {
        let text = text.trim();
        let is_grouped = text.split(',').skip(1).all(|group| group.len() == 3) && !text.starts_with("0,");
        text.replace(',', "").parse::<f64>().ok().filter(|number| is_grouped && *number > 0.0)
    };
    let text = text.trim().to_ascii_lowercase();
    let (part, whole) = match text.strip_suffix('%') {
        Some(percent) if !percent.contains(',') => (percent, "100"),
        _ => text.split_once("in").or(text.split_once('/'))?,
    };
    Some(number(part)? / number(whole)?).filter(|&chance| chance > 0.0 && chance < 1.0)
}

impl Generator {
    /// This generator's overlay, with weights changed so that `id` has the chance `target` under `recipe`.
    ///
    /// Its rows in all of the preset's tables are scaled together, and no other row is touched.
    pub fn aim(&mut self, recipe: &Recipe, facet: Facet, id: &str, target: f64) -> Result<Overlay, Error> {
        let unreachable = || Error::Unreachable(id.to_owned());
        let preset = self.preset(recipe)?;
        let mut rules = self.rules().clone();
        let section = Section::from_key(facet.key()).ok_or_else(unreachable)?;
        let mut rows: Vec<(usize, usize, f64)> = Vec::new();
        for &table in rules.presets[preset].stages.iter().flat_map(|stage| &stage.family) {
            let entry = &rules.tables[table];
            let is_wanted = |row: &(usize, Weight)| entry.of == section && &*rules.head(section, row.0).id == id;
            if let Some(row) = entry.rows.iter().position(is_wanted).filter(|_| rows.iter().all(|row| row.0 != table)) {
                rows.push((table, row, entry.rows[row].1.get()));
            }
        }
        if rows.iter().all(|row| row.2 == 0.0) {
            rows.iter_mut().for_each(|row| row.2 = 1.0);
        }
        if rows.is_empty() || !(target > 0.0 && target < 1.0) {
            return Err(unreachable());
        }

        // Scaling a row of one table scales its odds for and against by the same factor, so one round often does.
        let mut factor = 1.0;
        let mut reached = 0.0;
        for _ in 0..ROUNDS {
            for &(table, row, weight) in &rows {
                rules.tables[table].rows[row].1 = Weight::new(weight * factor).map_err(|_| unreachable())?;
            }
            let pool = Pool::new(Arc::new(DropTable::compile(&rules, preset, recipe)?), &rules, &recipe.filter);
            let own = pool.rows().filter(|row| row.skeleton.facet(&rules, facet) == Some(id));
            reached = own.map(|row| row.mass).sum::<u64>() as f64 / pool.mass() as f64;
            if (reached / target - 1.0).abs() < CLOSE_ENOUGH || !(reached > 0.0 && reached < 1.0) {
                break;
            }
            factor *= target * (1.0 - reached) / (reached * (1.0 - target));
        }
        if !(1.0 - STILL_RIGHT..1.0 + STILL_RIGHT).contains(&(reached / target)) {
            return Err(unreachable());
        }

        let tables = self.tables();
        let mut overlay = tables.overlay().clone();
        for (table, row, _) in rows {
            let table = &rules.tables[table];
            let mut fields = tables.entry(Section::Table, &table.id).ok_or_else(unreachable)?.fields.clone();
            fields["weights"][id] = table.rows[row].1.get().into();
            overlay.put(tables.edition(), Section::Table, &table.id, &fields);
        }
        Ok(overlay)
    }
}
