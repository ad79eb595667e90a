//! Works backward from a chance to the weights that give it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::causes::Deciders;
use crate::base::Weight;
use crate::compile::drop_table::{DropTable, Row};
use crate::compile::rules::Rules;
use crate::compile::{Facet, Recipe, Tables};
use crate::content::{Entry, Fields, Overlay, Section};
use crate::items::pool::{Pool, kept};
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

/// Where a weight is kept, by positions in the rules.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cell {
    Row { table: usize, row: usize },
    Theme(usize),
}

/// A copy of the rules, whose weights are moved until one outcome has the chance that is wanted.
struct Tuner<'a> {
    rules: Rules,
    preset: usize,
    recipe: &'a Recipe,
    facet: Facet,
    id: &'a str,
}

impl Tuner<'_> {
    fn weight(&mut self, cell: Cell) -> &mut Weight {
        match cell {
            Cell::Row { table, row } => &mut self.rules.tables[table].rows[row].1,
            Cell::Theme(theme) => &mut self.rules.themes[theme].weight,
        }
    }

    fn pool(&self) -> Result<Pool, Error> {
        let drops = DropTable::compile(&self.rules, self.preset, self.recipe)?;
        Ok(Pool::new(Arc::new(drops), &self.rules, &self.recipe.filter))
    }

    /// The outcome's own weights: a theme's one, or its rows in the preset's tables.
    fn own_cells(&self) -> Result<BTreeSet<Cell>, Error> {
        let (rules, preset) = (&self.rules, &self.rules.presets[self.preset]);
        if self.facet == Facet::Theme {
            return Ok(rules
                .themes
                .iter()
                .position(|it| &*it.head.id == self.id)
                .map(Cell::Theme)
                .into_iter()
                .collect());
        }
        let mut tables: BTreeSet<usize> = preset.stages.iter().flat_map(|stage| &stage.family).copied().collect();
        // The tables for parties of other levels are left as they are.
        if preset.top_party_level().is_some() {
            tables = self.pool()?.drops.nodes.iter().filter_map(|node| node.table).collect();
        }
        let find = |table: usize| {
            let entry = Some(&rules.tables[table]).filter(|entry| entry.of.key() == self.facet.key())?;
            let row = entry.rows.iter().position(|row| &*rules.head(entry.of, row.0).id == self.id)?;
            Some(Cell::Row { table, row })
        };
        Ok(tables.into_iter().filter_map(find).collect())
    }

    /// The rows after which the outcome is certain, as a rarity is once a base of its tier has come up.
    fn deciding_rows(&self) -> Result<BTreeSet<Cell>, Error> {
        let pool = self.pool()?;
        let is_wanted = |row: &Row| row.skeleton.facet(&self.rules, self.facet) == Some(self.id);
        let deciders = Deciders::new(&pool.drops, pool.rows(), is_wanted);
        let cell = |row| {
            let node = &pool.drops.nodes[deciders.of(row)?];
            let table = node.table?;
            Some(Cell::Row { table, row: self.rules.tables[table].rows.iter().position(|row| row.0 == node.choice)? })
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
        let rows = kept(&pool.drops, &self.rules, &self.recipe.filter, None, self.facet);
        let own = rows.filter(|row| row.skeleton.facet(&self.rules, self.facet) == Some(self.id));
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
        let mut cells = tuner.own_cells()?;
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

        Ok(with_weights(self.tables(), &tuner.rules, cells))
    }
}

/// The overlay of `tables`, with these weights as `rules` has them.
fn with_weights(tables: &Tables, rules: &Rules, cells: BTreeSet<Cell>) -> Overlay {
    let mut edited: BTreeMap<(Section, &str), Fields> = BTreeMap::new();
    for cell in cells {
        let (section, id) = match cell {
            Cell::Row { table, .. } => (Section::Table, &*rules.tables[table].id),
            Cell::Theme(theme) => (Section::Theme, &*rules.themes[theme].head.id),
        };
        let Some(entry) = tables.entry(section, id) else { continue };
        let fields = edited.entry((section, id)).or_insert_with(|| entry.fields.clone());
        match cell {
            Cell::Row { table, row } => {
                let (choice, weight) = rules.tables[table].rows[row];
                fields["weights"][&*rules.head(rules.tables[table].of, choice).id] = weight.get().into();
            }
            Cell::Theme(theme) => _ = fields.insert("weight".to_owned(), rules.themes[theme].weight.get().into()),
        }
    }
    let mut overlay = tables.overlay().clone();
    for ((section, id), fields) in edited {
        overlay.put(tables.edition(), section, id, &fields);
    }
    overlay
}

impl Tables {
    /// What can be aimed at under a facet: the themes, or the entries that a preset's tables list, even at a weight of 0.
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
        if facet == Facet::Theme {
            listed.extend(rules.themes.iter().filter(|theme| theme.head.on).map(|theme| &*theme.head.id));
        }
        let entries = Section::from_key(facet.key()).into_iter().flat_map(|section| self.entries(section));
        entries.filter(|entry| listed.contains(entry.id.as_str())).collect()
    }
}
