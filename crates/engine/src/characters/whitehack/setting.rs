//! The options of a configuration, and how each is read from and written to JSON and a form's text.

use serde_json::{Map, Value};
use std::sync::Arc;

use super::WhitehackError;
use crate::characters::script::value::{count, excerpt, number, same_key, switch, text};

const MAX_ENTRIES: usize = 20_000;
const MAX_ENTRY_CHARS: usize = 1000;
const MAX_DESCRIPTORS: u32 = 50;

/// One option of a [`Config`](super::Config).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// How often a character is not of the default species.
    NonDefaultSpeciesChance,
    /// How often such a character is a hybrid.
    HybridSpeciesChance,
    /// The species that takes no group, and the language that everyone speaks.
    DefaultSpecies,
    /// The other species, each with its language.
    OtherSpecies,
    /// The languages that a high Intelligence adds.
    Languages,
    /// The vocations.
    Vocations,
    /// The affiliations.
    Affiliations,
    /// The Deft's attunements.
    Attunements,
    /// Whether a character's attunements are all of different categories.
    PreventDuplicateAttunementCategories,
    /// The Strong's abilities.
    Abilities,
    /// The Wise's miracles.
    Miracles,
    /// What everyone carries.
    DefaultInventory,
    /// What may come before a name.
    NamePrefixes,
    /// The given names.
    NamePrimaries,
    /// What may come after a name.
    NameSuffixes,
    /// The descriptors.
    Descriptors,
    /// Whether a character's descriptors are all of different categories.
    PreventDuplicateDescriptorCategories,
    /// How many descriptors a character has.
    DescriptorsCount,
}

/// The kind of value that a [`Setting`] takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SettingKind {
    /// A number from 0 to 1.
    Chance,
    /// A whole number.
    Count,
    /// `true` or `false`.
    Switch,
    /// One entry.
    Entry,
    /// Any number of entries.
    List,
}

/// An entry of any list.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct ListEntry {
    pub name: String,
    /// A species' language, or a category. May be empty.
    pub note: String,
    pub is_item: bool,
}

/// The value of a setting. A switch is held as 0 or 1.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Held {
    Number(f64),
    Entries(Arc<[ListEntry]>),
}

const SETTINGS: [(Setting, &str, SettingKind); 18] = {
    use Setting::*;
    use SettingKind::*;
    [
        (NonDefaultSpeciesChance, "nonDefaultSpeciesChance", Chance),
        (HybridSpeciesChance, "hybridSpeciesChance", Chance),
        (DefaultSpecies, "defaultSpecies", Entry),
        (OtherSpecies, "otherSpecies", List),
        (Languages, "languages", List),
        (Vocations, "vocations", List),
        (Affiliations, "affiliations", List),
        (Attunements, "attunements", List),
        (PreventDuplicateAttunementCategories, "preventDuplicateAttunementCategories", Switch),
        (Abilities, "abilities", List),
        (Miracles, "miracles", List),
        (DefaultInventory, "defaultInventory", List),
        (NamePrefixes, "names.prefixes", List),
        (NamePrimaries, "names.primaries", List),
        (NameSuffixes, "names.suffixes", List),
        (Descriptors, "descriptors", List),
        (PreventDuplicateDescriptorCategories, "preventDuplicateDescriptorCategories", Switch),
        (DescriptorsCount, "descriptorsCount", Count),
    ]
};

impl Setting {
    /// Every setting.
    pub fn all() -> impl Iterator<Item = Self> {
        SETTINGS.iter().map(|row| row.0)
    }

    /// Its key in JSON. The three lists of names are inside `names`, and their keys start with `names.`.
    pub fn key(self) -> &'static str {
        SETTINGS[self as usize].1
    }

    /// The kind of value that it takes.
    pub fn kind(self) -> SettingKind {
        SETTINGS[self as usize].2
    }

    /// The fields of an entry: its text, its note and its flag. None if entries are plain text.
    fn fields(self) -> &'static [&'static str] {
        match self {
            Self::DefaultSpecies | Self::OtherSpecies => &["name", "language"],
            Self::Attunements => &["name", "category", "isItem"],
            Self::Descriptors => &["value", "category"],
            _ => &[],
        }
    }

    pub(super) fn bad(self, problem: impl Into<String>) -> WhitehackError {
        WhitehackError::BadOption { key: self.key(), problem: problem.into() }
    }

    pub(super) fn read(self, value: &Value) -> Result<Held, WhitehackError> {
        let (number, expected) = match self.kind() {
            SettingKind::Chance => (chance(value), "must be a number from 0 to 1, such as 0.2 for 20%"),
            SettingKind::Count => {
                (count(value, 0, MAX_DESCRIPTORS).map(f64::from), "must be a whole number from 0 to 50")
            }
            SettingKind::Switch => (switch(value).map(f64::from), "must be true or false"),
            SettingKind::Entry => match self.read_entry(value).map_err(|problem| self.bad(problem))? {
                Some(entry) => return Ok(Held::Entries(Arc::new([entry]))),
                None => (None, "needs a name"),
            },
            SettingKind::List => return self.read_list(value),
        };
        number.map(Held::Number).ok_or_else(|| self.bad(expected))
    }

    fn read_list(self, value: &Value) -> Result<Held, WhitehackError> {
        let values = value.as_array().ok_or_else(|| self.bad("must be a list in square brackets"))?;
        if values.len() > MAX_ENTRIES {
            return Err(self.bad("has more than the limit of 20,000 entries"));
        }
        let mut entries = Vec::new();
        for (at, value) in values.iter().enumerate() {
            entries
                .extend(self.read_entry(value).map_err(|problem| self.bad(format!("{problem} (entry {})", at + 1)))?);
        }
        Ok(Held::Entries(entries.into()))
    }

    /// An entry, or `None` for a blank one.
    fn read_entry(self, value: &Value) -> Result<Option<ListEntry>, String> {
        let fields = self.fields();
        let mut parts = [value, &Value::Null, &Value::Null];
        if let (Some(members), false) = (value.as_object(), fields.is_empty()) {
            parts[0] = &Value::Null;
            for (key, member) in members {
                let unknown = || format!("has a field {}; its fields are {}", excerpt(key), fields.join(", "));
                parts[fields.iter().position(|field| same_key(field, key)).ok_or_else(unknown)?] = member;
            }
        }
        let words = |part: &Value| match text(part) {
            Some(words) if words.chars().count() > MAX_ENTRY_CHARS => Err("has text of more than 1,000 characters"),
            None if !part.is_null() => Err("must hold text in quotes"),
            words => Ok(words.unwrap_or_default()),
        };
        let (name, note) = (words(parts[0])?, words(parts[1])?);
        let is_item = !parts[2].is_null() && switch(parts[2]).ok_or("needs true or false for isItem")?;
        if name.is_empty() && !note.is_empty() {
            return Err(format!("has an entry with no {}", fields[0]));
        }
        Ok((!name.is_empty()).then_some(ListEntry { name, note, is_item }))
    }

    pub(super) fn write(self, held: &Held) -> Value {
        let write_entry = |entry: &ListEntry| {
            let parts = [entry.name.as_str().into(), entry.note.as_str().into(), entry.is_item.into()];
            let members: Map<_, _> = self.fields().iter().map(|field| (*field).to_owned()).zip(parts).collect();
            if members.is_empty() { entry.name.as_str().into() } else { Value::Object(members) }
        };
        match (held, self.kind()) {
            (Held::Number(number), SettingKind::Switch) => (*number != 0.0).into(),
            (Held::Number(number), SettingKind::Count) => (*number as u32).into(),
            (Held::Number(number), _) => (*number).into(),
            (Held::Entries(entries), SettingKind::Entry) => entries.first().map_or(Value::Null, write_entry),
            (Held::Entries(entries), _) => entries.iter().map(write_entry).collect(),
        }
    }

    /// A form's text as JSON: an entry a line, with `|` between its fields and `||` for a bar within one.
    pub(super) fn parse_text(self, text: &str) -> Result<Value, WhitehackError> {
        let fields = self.fields();
        let parse_line = |line: &str| {
            if fields.is_empty() {
                return Ok(line.into());
            }
            let line = line.replace("||", "\0");
            let mut members = Map::new();
            for (at, part) in line.split('|').enumerate() {
                let part = match (fields.get(at), part.trim()) {
                    (Some(&"isItem"), "") => false.into(),
                    (Some(&"isItem"), flag) if same_key(flag, "item") => true.into(),
                    (Some(&"isItem") | None, _) => {
                        return Err(self.bad(format!("has too much after a | in the line {}", excerpt(&line))));
                    }
                    (_, part) => part.replace('\0', "|").into(),
                };
                members.insert(fields[at].to_owned(), part);
            }
            Ok(Value::Object(members))
        };
        match self.kind() {
            SettingKind::List => text.lines().map(parse_line).collect(),
            _ => parse_line(text),
        }
    }

    pub(super) fn write_text(self, held: &Held) -> String {
        let Held::Entries(entries) = held else { return self.write(held).to_string() };
        let write_line = |entry: &ListEntry| {
            if self.fields().is_empty() {
                return entry.name.clone();
            }
            let flag = if entry.is_item { " | item" } else { "" };
            format!("{} | {}{flag}", entry.name.replace('|', "||"), entry.note.replace('|', "||"))
        };
        entries.iter().map(write_line).collect::<Vec<_>>().join("\n")
    }
}

fn chance(value: &Value) -> Option<f64> {
    let written = text(value)?.replace(',', ".");
    let chance = match written.strip_suffix('%') {
        Some(percent) => number(&percent.into())? / 100.0,
        None => number(&written.into())?,
    };
    (0.0..=1.0).contains(&chance).then_some(chance.abs())
}
