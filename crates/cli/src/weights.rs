//! The `--weights` flag.

use anyhow::{Context, Result, bail, ensure};
use lootwright_engine::content::Section;
use lootwright_engine::{Facet, Generator, Recipe, Tables};
use std::path::Path;

use crate::corrections::Corrections;
use crate::table;

/// `tables` with the weights that `setting`, which is `TABLE=FILE`, gives one of the preset's tables.
pub fn apply(tables: &Tables, recipe: &Recipe, setting: &str) -> Result<Tables> {
    let (name, path) = setting.split_once('=').context("write the table, = and the file, as in rarity=odds.csv")?;
    let (preset, presets) = (&recipe.preset, tables.presets());
    // An unknown preset is reported when the request is used.
    let Some(own) = presets.iter().find(|known| *known.id == **preset) else { return Ok(tables.clone()) };
    ensure!(
        name != "rarity" || !(own.tiered || own.top_level.is_some()),
        "in the {preset} preset an item's tier sets its rarity; weigh base, material or quality instead"
    );
    let Some(table) = own.tables.iter().find(|id| ***id == *name || ***id == format!("{preset}-{name}")) else {
        bail!("the {preset} preset has no table \"{name}\"; choose from: {}", own.tables.join(", "));
    };
    let imported = table::load(Path::new(path), &Corrections::as_shares())?;
    ensure!(imported.len() == 1, "the file has {} tables; give one that has a single table", imported.len());
    let revised = tables.revise(&tables.reweigh(table, &imported[0])?)?;
    let mut unfiltered = Recipe::new(preset);
    // A party's level chooses the table, and narrows nothing.
    unfiltered.level = recipe.level.filter(|_| own.top_party_level.is_some());
    if let Some(facet) = differing_facet(&revised, &unfiltered, table) {
        let by = facet.key();
        eprintln!(
            "warning: other tables bear on the {by} too, so its odds are not the file's shares; see odds --by {by}"
        );
    }
    Ok(revised)
}

/// What a table's rows are, if their odds over all items are not their shares of its weights.
fn differing_facet(tables: &Tables, recipe: &Recipe, table: &str) -> Option<Facet> {
    let entry = tables.entry(Section::Table, table)?;
    let (facet, weights) = (Facet::from_key(entry.text("of"))?, &entry.fields["weights"]);
    let total: f64 = weights.as_object()?.values().filter_map(serde_json::Value::as_f64).sum();
    let odds = Generator::new(tables.clone()).odds(recipe, facet).ok()?;
    let share = |id: &str| weights[id].as_f64().unwrap_or_default() / total;
    odds.iter().any(|row| (row.chance - share(&row.id)).abs() > 1e-6).then_some(facet)
}
