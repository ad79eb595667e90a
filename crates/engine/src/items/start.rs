//! Builds up blank tables: entries from nothing, listed where they will drop, and a first preset once one can work.

use serde_json::{Value, json};

use crate::compile::grammar::is_slot;
use crate::compile::{Recipe, Tables};
use crate::content::{Edition, Entry, Fields, Overlay, Section};
use crate::items::Error;

/// The sections that a new preset draws from, in order. Each has a table with the section's key as its id.
const DRAWN: [Section; 5] = [Section::Kind, Section::Base, Section::Rarity, Section::Material, Section::Quality];
/// What no item can do without, in the order in which it is asked for.
const NEEDED: [Section; 4] = [Section::Kind, Section::Base, Section::Rarity, Section::Preset];
const FIRST_PRESET: &str = "Loot";
const FIRST_QUALITY: &str = "normal";

fn object(value: Value) -> Fields {
    if let Value::Object(fields) = value { fields } else { Fields::new() }
}

impl Tables {
    /// Tables with no entry at all.
    pub fn blank(edition: &Edition) -> Result<Self, Error> {
        Ok(Self::new(edition, &Overlay::blank())?)
    }

    /// The first section that must have an entry before anything can drop; none once something can.
    pub fn lacks(&self) -> Option<Section> {
        NEEDED.into_iter().find(|&section| self.entries(section).len() == 0)
    }

    /// The preset of a request that names none: `classic`, or the first of blank tables.
    pub fn default_recipe(&self) -> Recipe {
        self.entries(Section::Preset).next().map(|preset| Recipe::new(&preset.id)).unwrap_or_default()
    }

    /// `recipe` if these tables have its preset, and otherwise their default.
    pub fn fit(&self, recipe: Recipe) -> Recipe {
        if self.entry(Section::Preset, &recipe.preset).is_some() { recipe } else { self.default_recipe() }
    }

    /// These tables with a new entry, which has `given` and the least else that makes it valid.
    ///
    /// It can drop at once: a kind, base, rarity, material or quality gets a row in its section's table, and the first
    /// preset is added as soon as there is a kind, a base and a rarity.
    pub fn with_new(&self, section: Section, id: &str, name: &str, given: Fields) -> Result<Self, Error> {
        let (edition, mut overlay) = (self.edition(), self.overlay().clone());
        let mut fields = self.least(section, id, name)?;
        fields.extend(given);
        overlay.put(edition, section, id, &fields);
        if DRAWN.contains(&section) || section == Section::Construction {
            self.list(&mut overlay, section, id);
        }
        // Items start their texts from these, so neither may be empty.
        let opening = [("name", "{item}"), ("description", "{it is|they are} {one} {item}.")];
        if let Some((_, text)) = opening.iter().find(|root| section == Section::Bank && root.0 == id) {
            overlay.put(edition, Section::Phrase, &format!("{id}/1"), &phrase(text));
        }
        if section == Section::Material && self.entry(Section::Table, section.key()).is_none() {
            self.add_material_stages(&mut overlay);
        }
        let tables = self.revise(&overlay)?;
        if tables.lacks() == Some(Section::Preset) && DRAWN.contains(&section) {
            let tables = tables.with_quality()?;
            if tables.lacks().is_some() {
                let id = tables.fresh_id(Section::Preset, FIRST_PRESET);
                return tables.with_new(Section::Preset, &id, FIRST_PRESET, Fields::new());
            }
            return Ok(tables);
        }
        Ok(tables)
    }

    /// These tables with one more pattern in a bank, which is added if it is new. `words` are the phrases of the banks
    /// that the pattern [brings with it](Self::banks_missing).
    pub fn with_pattern(&self, bank: &str, pattern: &str, words: &[(&str, Vec<&str>)]) -> Result<Self, Error> {
        let (edition, mut overlay) = (self.edition(), self.overlay().clone());
        for (bank, texts) in [(bank, vec![pattern])].iter().chain(words) {
            if self.entry(Section::Bank, bank).is_none() {
                overlay.put(edition, Section::Bank, bank, &Fields::new());
            }
            for (text, id) in texts.iter().zip(self.fresh_phrase_ids(bank)) {
                overlay.put(edition, Section::Phrase, &id, &phrase(text));
            }
        }
        Ok(self.revise(&overlay)?)
    }

    /// The banks that a pattern draws from and these tables lack, such as `maker` in `{maker} {item}`.
    pub fn banks_missing<'a>(&self, pattern: &'a str) -> Vec<&'a str> {
        let mut missing = Vec::new();
        let braced = pattern.split("{{").flat_map(|piece| piece.split('{').skip(1));
        for (name, _) in braced.filter_map(|rest| rest.split_once('}')) {
            let is_bank = !name.is_empty() && !name.contains(['|', ':', '@']) && !is_slot(name);
            if is_bank && self.entry(Section::Bank, name).is_none() && !missing.contains(&name) {
                missing.push(name);
            }
        }
        missing
    }

    fn with_quality(self) -> Result<Self, Error> {
        if self.entries(Section::Quality).len() > 0 {
            return Ok(self);
        }
        self.with_new(Section::Quality, FIRST_QUALITY, FIRST_QUALITY, Fields::new())
    }

    fn first(&self, section: Section) -> Result<&Entry, Error> {
        self.entries(section).find(|entry| !entry.flag("off")).ok_or(Error::NeedsFirst(section.key()))
    }

    /// The fewest fields that make a valid entry, in words that suit any game.
    fn least(&self, section: Section, id: &str, name: &str) -> Result<Fields, Error> {
        let first = |section| self.first(section).map(|entry| &entry.id);
        let tier = |rarity: &Entry| (rarity.id.clone(), rarity.get("tier").clone());
        let mut fields = object(json!({ "name": name }));
        fields.extend(object(match section {
            Section::Bank => return Ok(Fields::new()),
            Section::Term => return Ok(object(json!({ "system": "d20", "label": name, "text": name }))),
            Section::Kind => json!({
                "takes": format!("kind:{id}"), "tags": [format!("kind:{id}")],
                "no-slot": true, "no-material": true, "no-second": true, "no-parts": true,
            }),
            Section::Base => self.least_base(name)?,
            Section::Rarity => json!({ "tier": (self.entries(section).len() + 1).min(6) }),
            Section::Table => json!({ "of": "base", "weights": { first(Section::Base)?: 1 } }),
            Section::Preset => {
                NEEDED.into_iter().take(3).try_for_each(|section| first(section).map(drop))?;
                let drawn = DRAWN.iter().filter(|section| self.entry(Section::Table, section.key()).is_some());
                json!({ "stages": drawn.map(|section| json!({ "from": section.key() })).collect::<Value>() })
            }
            Section::Stat => json!({ "values": self.entries(Section::Rarity).map(tier).collect::<Fields>() }),
            Section::Affix => json!({
                "side": if name.starts_with("of ") { "suffix" } else { "prefix" }, "group": name,
                "modifiers": [{ "stat": first(Section::Stat)?, "min": 1, "max": 3 }],
            }),
            Section::Unique => json!({ "base": first(Section::Base)? }),
            Section::Piece => json!({ "set": first(Section::Set)?, "base": first(Section::Base)? }),
            Section::Theme => json!({
                "names": ["{item}"], "looks": ["{it is|they are} warm to the touch"],
                "hooks": ["somebody wants {it|them} back"], "quirks": ["{it hums|they hum} at night"],
            }),
            Section::Power => json!({
                "d20": "Once a day, reroll one die.", "themes": [first(Section::Theme)?], "from": first(Section::Rarity)?,
            }),
            Section::Curse => json!({
                "tell": "It is never where you left it.", "effect": "Once a day, reroll a success.",
                "cure": "Take it back to its maker.", "from": first(Section::Rarity)?,
            }),
            Section::Source => json!({ "group": "Yours", "pools": [{ "rows": [{ "item": {} }] }] }),
            _ => json!({}),
        }));
        Ok(fields)
    }

    /// Of the first kind, with the slot and parts of another such base if the kind has them.
    fn least_base(&self, name: &str) -> Result<Value, Error> {
        let kind = self.first(Section::Kind)?;
        let mut base =
            json!({ "kind": kind.id, "class": kind.text_or("name", name), "level": 1, "tier": 1, "price": 10 });
        let sibling = self.entries(Section::Base).find(|other| other.text("kind") == kind.id);
        for (key, otherwise) in [("slot", json!("weapon")), ("parts", json!([]))] {
            if !kind.flag(&format!("no-{key}")) {
                base[key] = sibling.and_then(|sibling| sibling.fields.get(key)).cloned().unwrap_or(otherwise);
            }
        }
        Ok(base)
    }

    /// Gives an entry a row in its section's table, which is added if it is the first.
    fn list(&self, overlay: &mut Overlay, section: Section, id: &str) {
        let key = section.key();
        let new = || object(json!({ "name": key, "of": key, "weights": {} }));
        let mut table = self.entry(Section::Table, key).map_or_else(new, |table| table.fields.clone());
        if table["of"] == key {
            table["weights"][id] = 1.into();
            overlay.put(self.edition(), Section::Table, key, &table);
        }
    }

    /// The stage is passed over for a kind that has no material, so no item changes until one has.
    fn add_material_stages(&self, overlay: &mut Overlay) {
        for preset in self.entries(Section::Preset) {
            let mut fields = preset.fields.clone();
            let stage = json!({ "from": Section::Material.key() });
            fields["stages"] = preset.list("stages").iter().cloned().chain([stage]).collect();
            overlay.put(self.edition(), Section::Preset, &preset.id, &fields);
        }
    }
}

fn phrase(text: &str) -> Fields {
    object(json!({ "text": text, "pattern": text.contains('{') }))
}
