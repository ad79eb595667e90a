//! A preset as the path that an item takes through its tables, and families of tables as grids.

use indexmap::IndexMap;

use super::rules::Gate;
use super::{Recipe, Tables};
use crate::content::{Entry, Section};

/// One step of a preset's path.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// What it chooses, such as "Base type".
    pub title: String,
    /// The family of its tables.
    pub family: String,
    /// The ids of those tables, in the order in which their conditions are tried.
    pub tables: Vec<String>,
    /// The table to show first: the one for the recipe's party, where that decides.
    pub first: String,
    /// Whether its weights are the odds of each rarity.
    pub sets_rarity: bool,
}

/// Tables whose conditions differ only in a rarity, so that each can be a row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct RarityGrid {
    /// What they have in common, such as "light armor".
    pub title: String,
    /// The id of each rarity, and of its table.
    pub rows: Vec<(String, String)>,
}

impl Tables {
    /// The stages of a recipe's preset, with the second material last; none if there is no such preset.
    pub fn stages(&self, recipe: &Recipe) -> Vec<Stage> {
        let rules = &self.compiled.rules;
        let Some(preset) = rules.presets.iter().find(|preset| *preset.id == *recipe.preset) else { return Vec::new() };
        let party = preset.band(recipe.level);
        let stage = |family: &[usize], gate: Gate, title: Option<&str>| {
            let tables: Vec<_> = family.iter().map(|&at| &rules.tables[at]).collect();
            let head = *tables.first()?;
            let by_party = tables.iter().find(|table| head.of == Section::Rarity && table.when.holds(&party));
            let name = self.entry(Section::Table, &head.id).filter(|_| tables.len() == 1).map(|it| it.text("name"));
            Some(Stage {
                title: title.or(name).unwrap_or(title_of(head.of)).to_owned(),
                family: head.family.to_string(),
                tables: tables.iter().map(|table| table.id.to_string()).collect(),
                first: by_party.unwrap_or(&head).id.to_string(),
                sets_rarity: head.of == Section::Rarity && gate != Gate::NearTier,
            })
        };
        let mut stages: Vec<_> = preset.stages.iter().filter_map(|it| stage(&it.family, it.gate, None)).collect();
        stages.extend(stage(&preset.second, Gate::Open, Some("Second material")));
        stages.dedup_by(|next, earlier| next.family == earlier.family);
        stages
    }

    /// The family of a table, which is its own id unless it names one.
    pub fn family_of(&self, table: &str) -> Option<&str> {
        self.entry(Section::Table, table).map(|table| table.text_or("family", &table.id))
    }

    /// A family's tables as grids of rarity by row; none unless that accounts for most of them.
    pub fn rarity_grids(&self, family: &str) -> Vec<RarityGrid> {
        let is_member = |table: &&Entry| self.family_of(&table.id) == Some(family);
        let members: Vec<_> = self.entries(Section::Table).filter(is_member).collect();
        let mut grids: IndexMap<Vec<&str>, RarityGrid> = IndexMap::new();
        for table in &members {
            let (rarities, rest): (Vec<_>, Vec<_>) =
                table.text("when").split_whitespace().partition(|fact| self.entry(Section::Rarity, fact).is_some());
            let [rarity] = rarities[..] else { continue };
            let grid =
                grids.entry(rest).or_insert_with(|| RarityGrid { title: subject(table, rarity), rows: Vec::new() });
            // Only the first table for a condition is ever used.
            if grid.rows.iter().all(|row| row.0 != rarity) {
                grid.rows.push((rarity.to_owned(), table.id.clone()));
            }
        }
        let grids: Vec<_> = grids.into_values().filter(|grid| grid.rows.len() > 1).collect();
        if 2 * grids.iter().map(|grid| grid.rows.len()).sum::<usize>() > members.len() { grids } else { Vec::new() }
    }
}

fn title_of(rows_are: Section) -> &'static str {
    match rows_are {
        Section::Kind => "Kind",
        Section::Rarity => "Rarity",
        Section::Material => "Material",
        Section::Construction => "Construction",
        Section::Quality => "Quality",
        _ => "Base type",
    }
}

/// The "light armor" of "Material: crude light armor".
fn subject(table: &Entry, rarity: &str) -> String {
    let words = table.text("name").rsplit(':').next().unwrap_or_default().split_whitespace();
    let words: Vec<_> = words.filter(|word| !word.eq_ignore_ascii_case(rarity)).collect();
    if words.is_empty() { table.text("name").to_owned() } else { words.join(" ") }
}
