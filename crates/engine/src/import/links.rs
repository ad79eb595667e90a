//! Turns a row's references to other tables of the same import into nested rolls, which are written `[[Name]]`.
//!
//! Until every table has been read, another program's link is held as `[[target¦label]]`, where a target that ends in
//! `^id` can only mean a table. If it leads to none here, its label is left.

use rustc_hash::FxHashMap;

use super::RollTable;
use super::cell::markup::replace_links;
use super::error::excerpt;
use crate::base::dice::Dice;

/// Unlike `|`, it parts no cells.
const BEFORE_LABEL: char = '¦';

/// A link to be resolved later. The label may be empty.
pub(super) fn held(target: &str, label: &str) -> String {
    format!("[[{target}{BEFORE_LABEL}{label}]]")
}

/// A cell as a preview shows it.
pub(super) fn shown(cell: &str) -> String {
    replace_links(cell, |link| link.split_once(BEFORE_LABEL).map(|(target, label)| label_of(target, label).to_owned()))
}

/// The last part of a target such as `Beasts/Rats.md#Tame`.
fn name_in(target: &str) -> &str {
    target.rsplit(['/', '#', '^']).find(|part| !part.is_empty()).unwrap_or("link").trim().trim_end_matches(".md")
}

fn label_of<'a>(target: &'a str, label: &'a str) -> &'a str {
    if label.trim().is_empty() { name_in(target) } else { label.trim() }
}

/// `ids` gives the table that each id stands for.
pub(super) fn resolve(tables: &mut [RollTable], ids: FxHashMap<&str, usize>) {
    if !tables.iter().flat_map(|table| &table.rows).any(|row| row.text.contains("[[")) {
        return;
    }
    let by_name = tell_apart(tables);
    let names: Vec<String> = tables.iter().map(|table| table.name.clone()).collect();
    let named = |name: &str| by_name.get(&name.trim().to_lowercase()).copied();
    for (own, table) in tables.iter_mut().enumerate() {
        let mut missing = Vec::new();
        let mut resolved = |link: &str| {
            let Some((target, label)) = link.split_once(BEFORE_LABEL) else {
                if named(link).is_none() && Dice::from_notation(link).is_ok() {
                    return Some(link.trim().to_owned());
                }
                missing.extend(named(link).is_none().then(|| link.to_owned()));
                return None;
            };
            let (name, label, is_table) = (name_in(target), label_of(target, label), target.contains('^'));
            // A note's link to its own title is a mention, not a roll.
            let found =
                if is_table { ids.get(name).copied().or(named(label)) } else { named(name).filter(|at| *at != own) };
            missing.extend((is_table && found.is_none()).then(|| label.to_owned()));
            Some(found.map_or(label.to_owned(), |at| format!("[[{}]]", names[at])))
        };
        table.rows.iter_mut().for_each(|row| row.text = replace_links(&row.text, &mut resolved));
        if let Some(first) = missing.first() {
            let more =
                if missing.len() > 1 { format!(" Such links in all: {}.", missing.len()) } else { String::new() };
            table.warnings.push(format!(
                "\"{}\" points to another table or document, which is not in this import, so only its name is here.{more}",
                excerpt(first)
            ));
        }
    }
}

/// Numbers the tables that share a name, since a nested roll goes by name. Gives each table's place by its name.
fn tell_apart(tables: &mut [RollTable]) -> FxHashMap<String, usize> {
    let mut by_name = FxHashMap::default();
    for (at, table) in tables.iter_mut().enumerate() {
        while by_name.contains_key(&table.name.to_lowercase()) {
            table.name = format!("{} {}", table.name, at + 1);
        }
        by_name.insert(table.name.to_lowercase(), at);
    }
    by_name
}
