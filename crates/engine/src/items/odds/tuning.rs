//! Works backward from a chance to the weights that give it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::causes::Deciders;
use crate::base::Weight;
use crate::compile::drop_table::{DropTable, Row};
use crate::compile::rules::Rules;
use crate::compile::{Facet, Recipe, Tables};
use crate::content::{Entry, Overlay, Section};
use crate::items::pool::Pool;
use crate::items::{Error, Generator};

const ROUNDS: usize = 40;
/// Relative. Weights have nine decimals, so a tighter fit could not be written down.
const CLOSE_ENOUGH: f64 = 1e-7;
const STILL_RIGHT: f64 = 1e-4;
/// A chance that moves by less than this has only been rounded differently.
const ROUNDING: f64 = 1e-12;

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

/// The positions of a table, and of a row in it.
type Cell = (usize, usize);

/// A copy of the rules, whose weights are moved until one outcome has the chance that is wanted.
struct Tuner<'a> {
    rules: Rules,
    preset: usize,
    recipe: &'a Recipe,
    facet: Facet,
    id: &'a str,
}

impl Tuner<'_> {
    fn weight(&mut self, (table, row): Cell) -> &mut Weight {
        &mut self.rules.tables[table].rows[row].1
    }

    fn pool(&self) -> Result<Pool, Error> {
        let drops = DropTable::compile(&self.rules, self.preset, self.recipe)?;
        Ok(Pool::new(Arc::new(drops), &self.rules, &self.recipe.filter))
    }

    /// The rows that name the outcome, in the preset's tables.
    fn own_rows(&self) -> BTreeSet<Cell> {
        let rules = &self.rules;
        let find = |&at: &usize| {
            let table = Some(&rules.tables[at]).filter(|table| table.of.key() == self.facet.key())?;
            Some((at, table.rows.iter().position(|row| &*rules.head(table.of, row.0).id == self.id)?))
        };
        rules.presets[self.preset].stages.iter().flat_map(|stage| &stage.family).filter_map(find).collect()
    }

    /// The rows after which the outcome is certain, as a rarity is once a base of its tier has come up.
    fn deciding_rows(&self) -> Result<BTreeSet<Cell>, Error> {
        let pool = self.pool()?;
        let is_wanted = |row: &Row| row.skeleton.facet(&self.rules, self.facet) == Some(self.id);
        let deciders = Deciders::new(&pool.drops, pool.rows(), is_wanted);
        let cell = |row| {
            let node = &pool.drops.nodes[deciders.of(row)?];
            Some((node.table?, self.rules.tables[node.table?].rows.iter().position(|row| row.0 == node.choice)?))
        };
        Ok(pool.rows().filter(|row| is_wanted(row)).filter_map(cell).collect())
    }

    /// The outcome's chance once these weights have been multiplied by `factor`. They are left so.
    fn chance_with(&mut self, weights: &[(Cell, Weight)], factor: f64) -> Result<f64, Error> {
        for &(cell, weight) in weights {
            let scaled = Weight::new(weight.get() * factor).map_err(|_| Error::Unreachable(self.id.to_owned()))?;
            *self.weight(cell) = scaled;
        }
        let pool = self.pool()?;
        let own = pool.rows().filter(|row| row.skeleton.facet(&self.rules, self.facet) == Some(self.id));
        Ok(own.map(|row| row.mass).sum::<u64>() as f64 / pool.mass().max(1) as f64)
    }

    /// Scales these rows together until the outcome has the chance `target`. If none will do, they stay as they were.
    fn fit(&mut self, cells: &BTreeSet<Cell>, target: f64) -> Result<(), Error> {
        let weights: Vec<_> = cells.iter().map(|&cell| (cell, *self.weight(cell))).collect();
        self.search(&weights, target).inspect_err(|_| {
            weights.iter().for_each(|&(cell, weight)| *self.weight(cell) = weight);
        })
    }

    fn search(&mut self, weights: &[(Cell, Weight)], target: f64) -> Result<(), Error> {
        let is_near = |one: f64, other: f64, margin: f64| (one - other).abs() <= other * margin;
        let halved = self.chance_with(weights, 0.5);
        let (mut factor, mut reached) = (1.0, self.chance_with(weights, 1.0)?);
        let is_stuck = halved.is_ok_and(|halved| is_near(halved, reached, ROUNDING));
        if is_stuck && !is_near(reached, target, STILL_RIGHT) {
            return Err(Error::Settled(self.id.to_owned()));
        }
        // Scaling a row of one table scales its odds for and against by the same factor, so one round often does.
        for _ in 0..ROUNDS {
            if is_stuck || is_near(reached, target, CLOSE_ENOUGH) || !(reached > 0.0 && reached < 1.0) {
                break;
            }
            factor *= target * (1.0 - reached) / (reached * (1.0 - target));
            reached = self.chance_with(weights, factor)?;
        }
        if is_near(reached, target, STILL_RIGHT) { Ok(()) } else { Err(Error::Unreachable(self.id.to_owned())) }
    }
}

impl Generator {
    /// This generator's overlay, with weights changed so that `id` has the chance `target` under `recipe`.
    ///
    /// Its rows in all of the preset's tables are scaled together, and no other row is touched. Where their weights
    /// change nothing, as where the base sets the rarity, the rows that do decide it are scaled instead.
    pub fn aim(&mut self, recipe: &Recipe, facet: Facet, id: &str, target: f64) -> Result<Overlay, Error> {
        let mut tuner = Tuner { preset: self.preset(recipe)?, rules: self.rules().clone(), recipe, facet, id };
        if !(target > 0.0 && target < 1.0) {
            return Err(Error::Unreachable(id.to_owned()));
        }
        let mut cells = tuner.own_rows();
        if cells.iter().all(|&cell| *tuner.weight(cell) == Weight::ZERO) {
            cells.iter().for_each(|&cell| *tuner.weight(cell) = Weight::ONE);
        }
        match tuner.fit(&cells, target) {
            Ok(()) => {}
            // Shields are armor too, and have a row of their own.
            Err(error) if matches!(error, Error::Settled(_)) || facet == Facet::Kind => {
                let deciding = tuner.deciding_rows()?;
                tuner.fit(&deciding, target)?;
                cells.extend(deciding);
            }
            Err(error) => return Err(error),
        }

        let (tables, rules) = (self.tables(), &tuner.rules);
        let mut overlay = tables.overlay().clone();
        for cells in Vec::from_iter(cells).chunk_by(|one, next| one.0 == next.0) {
            let table = &rules.tables[cells[0].0];
            let Some(entry) = tables.entry(Section::Table, &table.id) else { continue };
            let mut fields = entry.fields.clone();
            for (choice, weight) in cells.iter().map(|cell| table.rows[cell.1]) {
                fields["weights"][&*rules.head(table.of, choice).id] = weight.get().into();
            }
            overlay.put(tables.edition(), Section::Table, &table.id, &fields);
        }
        Ok(overlay)
    }
}

impl Tables {
    /// What can be aimed at under a facet: the entries that a preset's tables list, even at a weight of 0.
    pub fn outcomes(&self, preset: &str, facet: Facet) -> Vec<&Entry> {
        let rules = &self.compiled.rules;
        let stages = rules.presets.iter().filter(|known| &*known.id == preset).flat_map(|preset| &preset.stages);
        let mut listed = BTreeSet::new();
        for table in stages.flat_map(|stage| &stage.family).map(|&at| &rules.tables[at]) {
            let rows = table.rows.iter().map(|row| row.0);
            match (facet, table.of) {
                // An item's kind is its base's, whichever row of kinds led there.
                (Facet::Kind, Section::Base) => listed.extend(rows.map(|base| &*rules.kind_of(base).head.id)),
                (Facet::Kind, _) => {}
                (_, of) if of.key() == facet.key() => listed.extend(rows.map(|row| &*rules.head(of, row).id)),
                _ => {}
            }
        }
        let entries = Section::from_key(facet.key()).into_iter().flat_map(|section| self.entries(section));
        entries.filter(|entry| listed.contains(entry.id.as_str())).collect()
    }
}
