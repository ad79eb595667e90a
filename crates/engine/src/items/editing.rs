//! Edits that span entries: a copy drops wherever its original does, and a removal leaves no row behind.

use serde_json::Value;

use crate::base::Row;
use crate::base::Weight;
use crate::compile::Tables;
use crate::content::{Entry, FieldKind, Fields, Overlay, Section};
use crate::drops::Source;
use crate::items::Error;

const MAX_STEM_CHARS: usize = 60;

/// The fact by which conditions know an entry.
fn fact(section: Section, id: &str) -> Option<String> {
    match section {
        Section::Base | Section::Material | Section::Construction | Section::Rarity | Section::Preset => {
            Some(id.to_owned())
        }
        Section::Quality | Section::Part => Some(format!("{}:{id}", section.key())),
        _ => None,
    }
}

impl Tables {
    /// An id for a new entry, made from its name. For a phrase, give the id of its bank as the name.
    pub fn fresh_id(&self, section: Section, name: &str) -> String {
        if section == Section::Phrase {
            return self.fresh_phrase_ids(name).next().unwrap_or_default();
        }
        let name: String = name.chars().take(MAX_STEM_CHARS).filter(|c| !matches!(c, '\'' | '’')).collect();
        let words: Vec<_> = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let stem =
            if words.is_empty() { format!("my-{}", section.key()) } else { words.join("-").to_ascii_lowercase() };
        // An id is also a fact: a base named "Light" must not pass for light armor.
        let is_fact = |id: &str| fact(section, id).is_some_and(|fact| self.has_fact(&fact));
        let mut ids = (1..).map(|number| if number == 1 { stem.clone() } else { format!("{stem}-{number}") });
        ids.find(|id| self.entry(section, id).is_none() && !is_fact(id)).unwrap_or_default()
    }

    fn has_fact(&self, name: &str) -> bool {
        let mut entries = Section::ALL
            .iter()
            .filter(|&&section| section != Section::Phrase)
            .flat_map(|&section| self.entries(section));
        ["part", "plural", "main", "second"].contains(&name)
            || entries.any(|entry| {
                fact(entry.section, &entry.id).as_deref() == Some(name) || entry.words("tags").any(|tag| tag == name)
            })
    }

    pub(super) fn fresh_phrase_ids<'a>(&'a self, bank: &'a str) -> impl Iterator<Item = String> + 'a {
        (1_u32..).map(move |number| format!("{bank}/{number}")).filter(|id| self.entry(Section::Phrase, id).is_none())
    }

    /// These tables' overlay with a copy of `original`, under the new `id` and `name`.
    ///
    /// The copy is listed wherever the original is, at the same weight, and has the original's id as a tag, so that
    /// the same words, affixes and tables fit it. A bank's phrases are copied with it.
    pub fn with_copy(&self, section: Section, original: &str, id: &str, name: &str) -> Result<Overlay, Error> {
        let ids = self.entries(section).map(|entry| entry.id.as_str());
        let entry = self.entry(section, original).ok_or_else(|| Error::unknown(section.key(), original, ids))?;
        Ok(self.add_copy(self.overlay().clone(), entry, id, name))
    }

    /// As [`with_copy`](Self::with_copy), on an overlay that may hold other copies already.
    pub(crate) fn add_copy(&self, mut overlay: Overlay, entry: &Entry, id: &str, name: &str) -> Overlay {
        let (section, original) = (entry.section, entry.id.as_str());
        let mut fields = entry.fields.clone();
        fields.shift_remove("off");
        match section {
            Section::Bank => {
                for phrase in self.entries(Section::Phrase) {
                    if let Some((_, key)) = phrase.id.split_once('/').filter(|parts| parts.0 == original) {
                        overlay.put(self.edition(), Section::Phrase, &format!("{id}/{key}"), &phrase.fields);
                    }
                }
            }
            Section::Phrase => drop(fields.insert("text".to_owned(), name.into())),
            Section::Term => drop(fields.insert("label".to_owned(), name.into())),
            _ => drop(fields.insert("name".to_owned(), name.into())),
        }
        match section {
            Section::Base => drop(fields.insert("icon".to_owned(), entry.text_or("icon", original).into())),
            Section::Theme => drop(fields.insert("overlay".to_owned(), entry.text_or("overlay", original).into())),
            Section::Table => drop(fields.insert("family".to_owned(), entry.text_or("family", original).into())),
            // "blued steel" goes by "steel", but its copy is something else.
            _ => drop(fields.shift_remove("short")),
        }
        if let Some(fact) = fact(section, original) {
            fields.insert("tags".to_owned(), entry.list("tags").iter().cloned().chain([fact.into()]).collect());
        }
        overlay.put(self.edition(), section, id, &fields);
        self.revise_lists(&mut overlay, section, original, &|list| match list {
            Value::Object(rows) => drop(rows.get(original).cloned().map(|row| rows.insert(id.to_owned(), row))),
            // A unique takes one affix from a group, so it cannot have both.
            Value::Array(ids) if section != Section::Affix => ids.push(id.into()),
            _ => {}
        });
        overlay
    }

    /// These tables' overlay without an entry that the user added, its rows in other entries, or a bank's phrases.
    pub fn without(&self, section: Section, id: &str) -> Overlay {
        let mut overlay = self.overlay().clone();
        overlay.reset(section, id);
        if section == Section::Bank {
            self.phrase_ids(id).iter().rev().for_each(|phrase| overlay.reset(Section::Phrase, phrase));
        }
        if self.edition().under(&overlay).shelves().find(section, id).is_none() {
            self.revise_lists(&mut overlay, section, id, &|list| match list {
                Value::Object(rows) => drop(rows.shift_remove(id)),
                Value::Array(rows) => rows.retain(|row| row != id),
                _ => {}
            });
            // A table that was made for this entry goes with it.
            let is_its_table = |table: &&Entry| {
                table.text("of") == section.key() && table.numbers("weights").map(|row| row.0).eq([id])
            };
            if let Some(table) =
                self.entry(Section::Table, section.key()).filter(|_| overlay.is_blank()).filter(is_its_table)
            {
                overlay.reset(Section::Table, &table.id);
            }
        }
        overlay
    }

    /// These tables' overlay with `rows` as phrases of `bank`, which is added if it is new.
    ///
    /// They are plain words unless `as_patterns`. To `replace` removes the user's phrases and switches the built-in
    /// ones off.
    pub fn with_phrases(&self, bank: &str, rows: &[Row], as_patterns: bool, replace: bool) -> Overlay {
        let (edition, mut overlay) = (self.edition(), self.overlay().clone());
        if self.entry(Section::Bank, bank).is_none() {
            overlay.put(edition, Section::Bank, bank, &Fields::new());
        }
        // From the end, where removing is cheap.
        for id in if replace { self.phrase_ids(bank) } else { Vec::new() }.into_iter().rev() {
            match edition.under(&overlay).shelves().find(Section::Phrase, id) {
                Some(built_in) => {
                    let mut fields = built_in.fields.clone();
                    fields.insert("off".to_owned(), true.into());
                    overlay.put(edition, Section::Phrase, id, &fields);
                }
                None => overlay.reset(Section::Phrase, id),
            }
        }
        for (row, id) in rows.iter().zip(self.fresh_phrase_ids(bank)) {
            let mut fields = Fields::new();
            fields.insert("text".to_owned(), row.text.split_whitespace().collect::<Vec<_>>().join(" ").into());
            fields.insert("pattern".to_owned(), as_patterns.into());
            if row.weight != Weight::ONE {
                fields.insert("weight".to_owned(), row.weight.get().into());
            }
            overlay.put(edition, Section::Phrase, &id, &fields);
        }
        overlay
    }

    /// The ids of a bank's phrases, built-in ones first.
    pub fn phrase_ids(&self, bank: &str) -> Vec<&str> {
        let ids = self.entries(Section::Phrase).map(|phrase| phrase.id.as_str());
        ids.filter(|id| id.strip_prefix(bank).is_some_and(|key| key.starts_with('/'))).collect()
    }

    /// The entries that cannot do without this one: they name it, or test a fact that it alone gives. An entry that
    /// merely has a row for it among others is not one, since [`without`](Self::without) takes that row away.
    pub fn users_of(&self, section: Section, id: &str) -> Vec<&Entry> {
        let all = || Section::ALL.iter().flat_map(|&section| self.entries(section));
        let others = || all().filter(|entry| (entry.section, entry.id.as_str()) != (section, id));
        let tags = self.entry(section, id).into_iter().flat_map(|entry| entry.words("tags"));
        let mut facts: Vec<String> = tags.map(str::to_owned).chain(fact(section, id)).collect();
        for other in others().filter(|other| other.section != Section::Phrase) {
            let own = fact(other.section, &other.id);
            facts.retain(|fact| own.as_ref() != Some(fact) && other.words("tags").all(|tag| tag != fact));
        }
        let tests_it = |when: &str| when.split([' ', '|', '!']).any(|name| facts.iter().any(|fact| fact == name));
        let needs_it = |entry: &Entry, key: &str, kind: FieldKind| match kind {
            FieldKind::Id(of) => of == section && entry.text(key) == id,
            FieldKind::Ids(of) => of == section && entry.words(key).eq([id]),
            FieldKind::Made => section == Section::Material && entry.text(key) == id,
            FieldKind::Modifiers | FieldKind::Bonuses => {
                section == Section::Stat && entry.list(key).iter().any(|row| row["stat"] == id)
            }
            FieldKind::Weights => {
                let weighed = entry.numbers(key).filter(|row| row.1 > 0.0);
                entry.text("of") == section.key() && weighed.map(|row| row.0).eq([id])
            }
            FieldKind::Condition => tests_it(entry.text(key)),
            FieldKind::Lines => {
                entry.words(key).filter_map(|line| line.strip_prefix('[')?.split(']').next()).any(tests_it)
            }
            FieldKind::Stages => entry.list(key).iter().any(|stage| {
                let family =
                    self.entry(section, id).filter(|_| section == Section::Table).map(|it| it.text_or("family", id));
                stage["from"].as_str() == family || stage["when"].as_str().is_some_and(tests_it)
            }),
            FieldKind::Pools => Source::of(entry).is_ok_and(|source| source.rows().any(|row| row.names(section, id))),
            _ => false,
        };
        let uses_it = |entry: &&Entry| {
            section == Section::Bank && entry.banks_named().any(|bank| bank == id)
                || entry.section.fields().iter().any(|field| needs_it(entry, field.key, field.kind))
        };
        others().filter(uses_it).collect()
    }

    /// Applies `revise` to every field that has a row for this entry.
    fn revise_lists(&self, overlay: &mut Overlay, section: Section, id: &str, revise: &dyn Fn(&mut Value)) {
        for entry in Section::ALL.iter().filter(|&&of| of != Section::Phrase).flat_map(|&of| self.entries(of)) {
            for field in entry.section.fields() {
                let is_listed = match field.kind {
                    FieldKind::Weights => entry.text("of") == section.key() && !entry.get(field.key)[id].is_null(),
                    FieldKind::Numbers(of) => of == section && !entry.get(field.key)[id].is_null(),
                    FieldKind::Ids(of) => of == section && entry.words(field.key).any(|listed| listed == id),
                    _ => false,
                };
                if is_listed {
                    let mut fields = overlay.fields(self.edition(), entry.section, &entry.id);
                    if let Some(list) = fields.get_mut(field.key) {
                        revise(list);
                        overlay.put(self.edition(), entry.section, &entry.id, &fields);
                    }
                }
            }
        }
    }
}

impl Entry {
    /// The fact by which conditions know it, which its copies have as a tag.
    pub(crate) fn fact(&self) -> Option<String> {
        fact(self.section, &self.id)
    }
}
