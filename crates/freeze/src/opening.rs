//! Derives the opening edition, which the page starts on: an edition without what its default preset cannot reach.

use anyhow::{Context, Result, ensure};
use lootwright_engine::content::{Entry, Section};
use lootwright_engine::{Edition, Generator, Recipe, Tables};
use serde_json::{Map, Value, json};
use std::collections::HashSet;

/// Top-level keys that no item needs.
const UNNEEDED: [&str; 3] = ["whitehack", "gamebooks", "source"];
/// These stay whole, since one entry's figures can depend on the others.
const SCALES: [Section; 2] = [Section::Rarity, Section::Quality];

/// An opening edition, as it is written to files.
pub struct Opening {
    /// The edition.
    pub json: String,
    /// The icons of its bases, one to a line.
    pub icons: String,
}

type Content = Map<String, Value>;

fn text<'a>(entry: &'a Value, key: &str) -> &'a str {
    entry[key].as_str().unwrap_or_default()
}

fn retain(content: &mut Content, key: &str, keep: impl FnMut(&Value) -> bool) {
    if let Some(Value::Array(entries)) = content.get_mut(key) {
        entries.retain(keep);
    }
}

impl Opening {
    /// From the JSON of a whole edition.
    pub fn of(whole: &str) -> Result<Self> {
        let mut content: Content = serde_json::from_str(whole)?;
        content.retain(|key, _| !UNNEEDED.contains(&key.as_str()));
        content.insert("opening".to_owned(), true.into());

        // The trades and the other presets stay in the result, so that the page can offer them, but must not count as ways to reach.
        let mut alone = content.clone();
        retain(&mut alone, "preset", |preset| text(preset, "id") == Recipe::default().preset);
        alone.remove("trade");
        let tables = Tables::built_in(&Edition::from_json(&Value::Object(alone).to_string())?)?;

        let never = Generator::new(tables.clone()).never_drops()?;
        let never: HashSet<(Section, &str)> = never.iter().map(|(section, share)| (*section, &*share.id)).collect();
        let bases: Vec<&Entry> =
            tables.entries(Section::Base).filter(|base| !never.contains(&(Section::Base, &*base.id))).collect();
        for &section in Section::ALL.iter().filter(|section| !SCALES.contains(section)) {
            // A filter calls a base by its id if another has its name, so namesakes stay.
            let is_namesake = |name| section == Section::Base && bases.iter().any(|base| base.text("name") == name);
            retain(&mut content, section.key(), |entry| {
                !never.contains(&(section, text(entry, "id"))) || is_namesake(text(entry, "name").to_owned())
            });
        }
        let pieces = tables.entries(Section::Piece).filter(|piece| !never.contains(&(Section::Piece, &*piece.id)));
        let sets: HashSet<&str> = pieces.map(|piece| piece.text("set")).collect();
        retain(&mut content, Section::Set.key(), |set| sets.contains(text(set, "id")));
        let preset = tables.presets().pop().context("the edition lacks the default preset")?;
        retain(&mut content, Section::Table.key(), |table| preset.tables.iter().any(|id| **id == *text(table, "id")));
        drop_unsaid(&mut content, &tables)?;

        let icon =
            |base: &&Entry| format!("{}\n", if base.text("icon").is_empty() { &base.id } else { base.text("icon") });
        Ok(Self { json: Value::Object(content).to_string(), icons: bases.iter().map(icon).collect() })
    }
}

/// Drops the banks' notes, and the groups of phrases that nothing in `tables` reaches. Banks stay, if only as names.
fn drop_unsaid(content: &mut Content, tables: &Tables) -> Result<()> {
    let problems = tables.edition().audit();
    let phrases = problems.iter().filter(|problem| problem.section == Section::Phrase && problem.field == "when");
    let unsaid: HashSet<(&str, &str)> = phrases
        .filter_map(|problem| {
            Some((problem.id.split_once('/')?.0, tables.entry(Section::Phrase, &problem.id)?.text("when")))
        })
        .collect();
    ensure!(!unsaid.is_empty(), "the audit found no phrase that only other presets reach: {:?}", problems.first());
    for bank in content.get_mut(Section::Bank.key()).and_then(Value::as_array_mut).into_iter().flatten() {
        let groups = bank["group"].as_array().into_iter().flatten();
        let said: Vec<&Value> =
            groups.filter(|group| !unsaid.contains(&(text(bank, "id"), text(group, "when")))).collect();
        *bank = json!({ "id": bank["id"], "group": said });
    }
    Ok(())
}
