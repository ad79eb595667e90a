//! Gathers what the readers find, holds it to the limits of sources, and gives it ids.
//!
//! A reader's rows call other sources by name. A name that no source has stays in its row, so the message about it is
//! in the game's words, and a later import can supply it.

use indexmap::IndexMap;
use std::collections::BTreeSet;

use super::GameError;
use crate::base::draw::{hash, mix, spell};
use crate::compile::Tables;
use crate::content::{Overlay, Section};
use crate::drops::{Row, Source};

pub(super) const MAX_SOURCES: usize = 4500;
const MAX_POOLS: usize = 100;
const MAX_ROWS: usize = 10_000;
const MAX_QUANTITY: u64 = 1_000_000;
const MAX_ASSUMPTIONS: usize = 100;
const MAX_NAME_CHARS: usize = 200;
const MAX_TEXT_CHARS: usize = 1000;
const MAX_SLUG_CHARS: usize = 60;

/// The sources in some files.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Read {
    /// Each with its id, which depends only on its name. One without a group is a part of another.
    pub sources: Vec<(String, Source)>,
    /// What was left out, and why, as sentences.
    pub warnings: Vec<String>,
}

impl Read {
    /// The changes of `tables` with these sources added, in place of any that were read under the same names before.
    pub fn added_to(&self, tables: &Tables) -> Overlay {
        let own = tables.overlay().changes().filter(|change| change.0 == Section::Source);
        let own =
            own.filter_map(|(section, id, _)| Some((id.to_owned(), Source::of(tables.entry(section, id)?).ok()?)));
        let all: IndexMap<String, Source> = own.chain(self.sources.iter().cloned()).collect();
        let mut overlay = tables.overlay().clone();
        for (id, source) in &all {
            let mut linked = source.clone();
            link(&mut linked, |name, id| all.contains_key(id) && tables.entry(Section::Source, name).is_none());
            if tables.entry(Section::Source, id).is_none_or(|entry| Source::of(entry).as_ref() != Ok(&linked)) {
                overlay.put(tables.edition(), Section::Source, id, &linked.to_fields());
            }
        }
        overlay
    }

    /// The names that rows roll on, and that are neither among these sources nor in `tables`.
    pub fn missing(&self, tables: &Tables) -> Vec<&str> {
        let mut names: BTreeSet<&str> =
            self.sources.iter().flat_map(|(_, source)| source.rows()).filter_map(|row| row.source.as_deref()).collect();
        self.sources.iter().for_each(|(id, _)| _ = names.remove(id.as_str()));
        names.into_iter().filter(|name| tables.entry(Section::Source, &id_of(name)).is_none()).collect()
    }
}

/// Eight letters and digits that stand for `text`.
fn mark_of(text: &str) -> String {
    spell(mix(hash(text.as_bytes())), 8)
}

/// The same name always has the same id. The mark tells apart names that differ only in their signs or their length,
/// and keeps clear of built-in ids.
fn id_of(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let slug = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    let id = format!("{slug:.MAX_SLUG_CHARS$}-{}", mark_of(name));
    id.trim_start_matches('-').replace("--", "-")
}

fn rows_of(source: &mut Source) -> impl Iterator<Item = &mut Row> {
    source.pools.iter_mut().flat_map(|pool| &mut pool.rows)
}

/// Puts an id in place of each name that `stands_for` it.
fn link(source: &mut Source, stands_for: impl Fn(&str, &str) -> bool) {
    for name in rows_of(source).filter_map(|row| row.source.as_mut()) {
        let id = id_of(name);
        if stands_for(name, &id) {
            *name = id;
        }
    }
}

/// On one line. Text that is too long is cut, and ends in a mark that tells it from others that start alike.
fn fitted(text: &str, most_chars: usize) -> String {
    let breaks = |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
    let line = text.trim().replace('\n', " / ").replace(breaks, " ");
    match line.trim() {
        "" => "(no name)".to_owned(),
        line if line.chars().count() <= most_chars => line.to_owned(),
        line => format!("{line:.kept$}… {}", mark_of(line), kept = most_chars - 10),
    }
}

fn fit(source: &mut Source) -> Result<(), &'static str> {
    source.name = fitted(&source.name, MAX_NAME_CHARS);
    for row in rows_of(source) {
        row.text = row.text.as_deref().map(|text| fitted(text, MAX_TEXT_CHARS));
        row.source = row.source.as_deref().map(|name| fitted(name, MAX_NAME_CHARS));
    }
    if source.assumes.len() > MAX_ASSUMPTIONS {
        let rest = source.assumes.split_off(MAX_ASSUMPTIONS - 1);
        source.assumes.push(format!("There are {} more assumptions. {}", rest.len(), rest.join(" ")));
    }
    source.assumes.iter_mut().for_each(|sentence| *sentence = fitted(sentence, MAX_TEXT_CHARS));
    if source.pools.len() > MAX_POOLS {
        Err("it is past the limit of 100 pools")
    } else if source.pools.iter().any(|pool| pool.rows.len() > MAX_ROWS) {
        Err("it is past the limit of 10,000 rows in a pool")
    } else if source.rows().any(|row| row.quantity.most() > MAX_QUANTITY) {
        Err("it could drop more than the limit of 1,000,000 of one thing")
    } else {
        Ok(())
    }
}

#[derive(Default)]
pub(super) struct Found {
    /// By id.
    sources: IndexMap<String, Source>,
    warnings: Vec<String>,
    first_fault: Option<String>,
}

impl Found {
    /// Adds a table with the parts that it rolls on, or else says why not.
    pub fn add(&mut self, table: Source, parts: Vec<Source>) {
        let mut all: Vec<Source> = [table].into_iter().chain(parts).collect();
        if let Err(why) = all.iter_mut().try_for_each(fit) {
            self.leave_out(&all[0].name, why);
        } else if all.iter().any(|source| self.sources.contains_key(&id_of(&source.name))) {
            self.warn_of_twin(&all[0].name);
        } else {
            self.sources.extend(all.into_iter().map(|source| (id_of(&source.name), source)));
        }
    }

    pub fn warn(&mut self, name: &str, sentence: &str) {
        self.warnings.push(fitted(&format!("\"{name:.MAX_NAME_CHARS$}\": {sentence}"), MAX_TEXT_CHARS));
    }

    pub fn warn_of_twin(&mut self, name: &str) {
        self.warn(name, "There is more than one of this name. The first is used.");
    }

    pub fn leave_out(&mut self, name: &str, why: &str) {
        let fault = fitted(&format!("\"{name:.MAX_NAME_CHARS$}\" cannot be read: {why}."), MAX_TEXT_CHARS);
        self.warnings.push(format!("{fault} It is left out."));
        self.first_fault.get_or_insert(fault);
    }

    pub fn finish(self) -> Result<Read, GameError> {
        if self.sources.is_empty() {
            return Err(self.first_fault.map_or(GameError::Nothing, GameError::Unreadable));
        }
        if self.sources.len() > MAX_SOURCES {
            return Err(GameError::TooLarge("4,500 sources"));
        }
        let mut sources: Vec<(String, Source)> = self.sources.clone().into_iter().collect();
        sources.iter_mut().for_each(|(_, source)| link(source, |_, id| self.sources.contains_key(id)));
        Ok(Read { sources, warnings: self.warnings })
    }
}
