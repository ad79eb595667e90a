//! Builds [`Rules`] from entries whose fields have been checked.

mod magic;

use serde_json::Value;
use std::sync::Arc;

use super::preset::{WrittenPreset, WrittenShop};
use super::{
    Affix, Base, BonusRule, Head, Kind, Made, Material, Modifier, Part, Potency, Preset, PriceRule, Quality, Rarity,
    Rules, Set, Shop, Special, Stat, Term, Trade, WeightTable, plural_label,
};
use crate::base::draw::hash;
use crate::base::{System, Weight};
use crate::compile::facts::{Condition, Vocabulary};
use crate::compile::grammar::{Grammar, Lexicon};
use crate::compile::{Conversion, Side};
use crate::content::{Edition, Entry, Problem, Section, Shelves};

const MAX_ATTRIBUTE_GROUPS: usize = 20;
const MAX_POWERS: f64 = 5.0;
/// Modifiers are rolled in hundredths.
const MIN_STEP: f64 = 0.01;
/// What the prices of blank tables are in, until their preset says.
const BLANK_CURRENCY: &str = "coins";

struct Loader<'a> {
    shelves: &'a Shelves,
    vocabulary: Vocabulary,
    lexicon: &'a Lexicon,
}

impl Rules {
    pub fn load(edition: &Edition, shelves: &Shelves, grammar: &Grammar) -> Result<Self, Problem> {
        let entries = shelves.entries(Section::Preset);
        let presets = entries.iter().map(|entry| WrittenPreset::read(entry)).collect::<Result<Vec<_>, _>>()?;
        let shops: Vec<WrittenShop> = edition.list("shop")?;
        let trades: Vec<Trade> = edition.list("trade")?;
        // The grammar's facts keep their bits, so that one grammar serves any number of edits to the rest.
        let mut vocabulary = grammar.vocabulary.clone();
        for &section in Section::ALL.iter().filter(|&&section| section != Section::Phrase) {
            vocabulary.learn(shelves, section)?;
        }
        for (preset, entry) in presets.iter().zip(entries) {
            preset.stages.iter().try_for_each(|stage| vocabulary.learn_one(&stage.when, entry, "stages"))?;
        }
        let (bonuses, prices): (Vec<BonusRule<String>>, Vec<PriceRule<String>>) =
            (edition.list("bonus")?, edition.list("magic-price")?);
        let conditions = bonuses.iter().map(|rule| &rule.when).chain(prices.iter().map(|rule| &rule.when));
        for (when, asker) in conditions.zip(shelves.entries(Section::Term).iter().take(1).cycle()) {
            vocabulary.learn_one(when, asker, "")?;
        }
        let bands = presets.iter().flat_map(|preset| &preset.bands).map(|band| band.fact.clone());
        let more = shops
            .iter()
            .map(WrittenShop::fact_name)
            .chain(trades.iter().flat_map(Trade::fact_names))
            .chain(bands)
            .chain(["plural", "themed"].map(str::to_owned));
        // An opening's conditions still name the entries that it leaves out.
        if !edition.is_opening() {
            vocabulary.check(shelves, more.collect())?;
        }
        check_stat_names(shelves)?;
        check_attribute_groups(shelves)?;

        let load = Loader { shelves, vocabulary, lexicon: &grammar.lexicon };
        let tables = load.all(&[Section::Table], Loader::table);
        let currency = edition.is_blank().then_some(BLANK_CURRENCY);
        let preset =
            |(written, entry): (_, &Arc<Entry>)| Preset::new(written, entry, &tables, &load.vocabulary, currency);
        let presets: Vec<_> = presets.into_iter().zip(entries).map(preset).collect();
        presets.iter().try_for_each(|preset| preset.check_families(&tables))?;
        let condition = |text: &str| load.vocabulary.condition(text);
        let bonus = |rule: &BonusRule<String>| BonusRule {
            when: condition(&rule.when),
            amount: rule.amount,
            ceiling: rule.ceiling,
        };
        Ok(Self {
            presets,
            shops: shops.into_iter().map(|shop| Shop::new(shop, &load.vocabulary)).collect(),
            trades: trades.into_iter().map(|trade| trade.with_facts(&load.vocabulary)).collect(),
            tables,
            kinds: load.all(&[Section::Kind], Loader::kind),
            rarities: load.all(&[Section::Rarity], Loader::rarity),
            qualities: load.all(&[Section::Quality], Loader::quality),
            bases: load.all(&[Section::Base], Loader::base),
            parts: load.all(&[Section::Part], Loader::part),
            materials: load.all(&[Section::Material, Section::Construction], Loader::material),
            stats: load.all(&[Section::Stat], Loader::stat),
            affixes: load.affixes(),
            specials: load.all(&[Section::Unique, Section::Piece], Loader::special),
            sets: load.all(&[Section::Set], Loader::set),
            terms: load.all(&[Section::Term], Loader::term).into_iter().flatten().collect(),
            themes: load.all(&[Section::Theme], Loader::theme),
            powers: load.all(&[Section::Power], Loader::power),
            curses: load.all(&[Section::Curse], Loader::curse),
            bonuses: bonuses.iter().map(bonus).collect(),
            magic_prices: prices
                .iter()
                .map(|rule| PriceRule { when: condition(&rule.when), gold: rule.gold })
                .collect(),
            plural: load.vocabulary.fact("plural"),
            themed: load.vocabulary.fact("themed"),
        })
    }
}

/// An item's stats are keyed by name.
fn check_stat_names(shelves: &Shelves) -> Result<(), Problem> {
    let stats = shelves.entries(Section::Stat);
    for (at, stat) in stats.iter().enumerate() {
        if stats[..at].iter().any(|earlier| earlier.text("name") == stat.text("name")) {
            return Err(stat.problem("name", "another stat has this name; choose a different one"));
        }
    }
    Ok(())
}

/// An item takes an attribute from every group, so their number is what bounds its size.
fn check_attribute_groups(shelves: &Shelves) -> Result<(), Problem> {
    let mut groups = Vec::new();
    for affix in shelves.entries(Section::Affix).iter().filter(|affix| affix.flag("attribute")) {
        let group = affix.text("group").trim();
        if !groups.contains(&group) {
            groups.push(group);
        }
        if groups.len() > MAX_ATTRIBUTE_GROUPS {
            return Err(affix.problem("group", format!("attributes may have {MAX_ATTRIBUTE_GROUPS} groups at most")));
        }
    }
    Ok(())
}

impl Loader<'_> {
    fn all<T>(&self, sections: &[Section], load: fn(&Self, &Entry) -> T) -> Vec<T> {
        sections.iter().flat_map(|&section| self.shelves.entries(section)).map(|entry| load(self, entry)).collect()
    }

    /// The position of an entry, unless it is switched off.
    fn active(&self, section: Section, id: &str) -> Option<usize> {
        self.shelves.position(section, id).filter(|&at| !self.shelves.entries(section)[at].flag("off"))
    }

    fn all_active(&self, entry: &Entry, key: &str, section: Section) -> Vec<usize> {
        entry.words(key).filter_map(|id| self.active(section, id)).collect()
    }

    fn condition(&self, entry: &Entry, key: &str) -> Condition {
        self.vocabulary.condition(entry.text(key))
    }

    fn head(&self, entry: &Entry) -> Head {
        let name = entry.text("name").trim();
        Head {
            id: entry.id.as_str().into(),
            key: hash(entry.id.as_bytes()),
            name: name.into(),
            on: !entry.flag("off"),
            facts: self.vocabulary.facts_of(entry),
            words: self.lexicon.marks(name).collect(),
        }
    }

    fn factors(&self, entry: &Entry) -> Vec<f64> {
        let mut factors = vec![1.0; self.shelves.entries(Section::Stat).len()];
        for (id, factor) in entry.numbers("stats") {
            if let Some(at) = self.shelves.position(Section::Stat, id) {
                factors[at] = factor;
            }
        }
        factors
    }

    fn modifier(&self, row: &Value, min: &str, max: &str) -> Option<Modifier> {
        let stat = self.active(Section::Stat, row["stat"].as_str()?)?;
        Some(Modifier { stat, min: row[min].as_f64()?, max: row[max].as_f64()?, percent: row["percent"] == true })
    }

    fn bonuses(&self, entry: &Entry) -> Vec<(u32, Modifier)> {
        let bonus = |row: &Value| Some((row["pieces"].as_f64()? as u32, self.modifier(row, "amount", "amount")?));
        entry.list("bonuses").iter().filter_map(bonus).collect()
    }

    fn table(&self, entry: &Entry) -> WeightTable {
        let of = Section::from_key(entry.text("of")).unwrap_or(Section::Base);
        let offset = if of == Section::Construction { self.shelves.entries(Section::Material).len() } else { 0 };
        let row = |(id, weight)| Some((offset + self.active(of, id)?, Weight::new(weight).ok()?));
        WeightTable {
            id: entry.id.as_str().into(),
            family: entry.text_or("family", &entry.id).into(),
            of,
            when: self.condition(entry, "when"),
            rows: entry.numbers("weights").filter_map(row).collect(),
        }
    }

    fn kind(&self, entry: &Entry) -> Kind {
        let bank = |key| self.shelves.position(Section::Bank, entry.text(key));
        Kind {
            head: self.head(entry),
            label: entry.text_or("label", &plural_label(entry.text("name"))).into(),
            order: entry
                .number("order", 1.0 + self.shelves.position(Section::Kind, &entry.id).unwrap_or_default() as f64)
                as u32,
            takes: self.condition(entry, "takes"),
            has_slot: !entry.flag("no-slot"),
            has_material: !entry.flag("no-material"),
            has_second: !entry.flag("no-second"),
            has_parts: !entry.flag("no-parts"),
            has_stats: !entry.flag("no-stats"),
            is_consumable: entry.flag("consumable"),
            is_priced_by_material: entry.flag("by-material"),
            names: bank("names"),
            descriptions: bank("descriptions"),
        }
    }

    fn rarity(&self, entry: &Entry) -> Rarity {
        Rarity {
            head: self.head(entry),
            tier: entry.number("tier", 1.0) as u8,
            price: entry.number("price", 1.0),
            potency: Potency {
                when: (!entry.text("magic").trim().is_empty()).then(|| self.condition(entry, "magic")),
                rank: entry.number("rank", 0.0) as usize,
                powers: entry.number("powers", 1.0).clamp(1.0, MAX_POWERS),
                dc: entry.number("dc", 10.0) as u32,
                attack: entry.number("attack", 0.0) as u32,
            },
            overlay: entry.text("overlay").into(),
        }
    }

    fn quality(&self, entry: &Entry) -> Quality {
        let layout = |(counts, weight): (&str, f64)| {
            let (prefixes, suffixes) = counts.split_once('+')?;
            Some(([prefixes.parse().ok()?, suffixes.parse().ok()?], Weight::new(weight).ok()?))
        };
        Quality {
            head: self.head(entry),
            boost: entry.number("boost", 0.0),
            layouts: entry.numbers("layouts").filter_map(layout).collect(),
            draws: Section::from_key(entry.text("draws")),
            price: entry.number("price", 1.0),
        }
    }

    fn base(&self, entry: &Entry) -> Base {
        Base {
            head: self.head(entry),
            plural: entry.flag("plural"),
            kind: self.shelves.position(Section::Kind, entry.text("kind")).unwrap_or_default(),
            class: entry.text("class").into(),
            slot: entry.text("slot").into(),
            two_handed: entry.words("tags").any(|tag| tag == "two-handed"),
            level: entry.number("level", 1.0) as u32,
            tier: entry.number("tier", 1.0) as u8,
            price: entry.number("price", 1.0),
            needs: self.condition(entry, "needs"),
            stats: self.factors(entry),
            parts: self.all_active(entry, "parts", Section::Part),
            icon: entry.text_or("icon", &entry.id).into(),
            d20_price: entry.number("d20-price", entry.number("price", 1.0)),
            pounds: entry.get("pounds").as_f64(),
        }
    }

    fn part(&self, entry: &Entry) -> Part {
        let made = match entry.text("made") {
            "second" => Made::Second,
            "main" => Made::Main,
            id => self.shelves.position(Section::Material, id).map_or(Made::Main, Made::Of),
        };
        Part { head: self.head(entry), plural: entry.flag("plural"), made, when: self.condition(entry, "when") }
    }

    fn material(&self, entry: &Entry) -> Material {
        Material {
            head: self.head(entry),
            short: entry.text_or("short", entry.text("name")).trim().into(),
            is_construction: entry.section == Section::Construction,
            make: ["soft", "hard"].into_iter().find(|make| entry.words("tags").any(|tag| tag == *make)),
            tier: entry.number("tier", 1.0) as u8,
            color: entry.text_or("color", "#9aa5b1").into(),
            price: entry.number("price", 1.0),
            stats: self.factors(entry),
        }
    }

    fn stat(&self, entry: &Entry) -> Stat {
        let rarities = self.shelves.entries(Section::Rarity);
        let stated = |rarity: &Entry| entry.get("values")[&rarity.id].as_f64();
        // A rarity with no value of its own, such as one that the user has just added, borrows from the nearest tier.
        let value = |rarity: &Entry| {
            let distance = |other: &Entry| (other.number("tier", 1.0) - rarity.number("tier", 1.0)).abs() as u8;
            let nearest =
                || rarities.iter().filter(|other| stated(other).is_some()).min_by_key(|other| distance(other));
            stated(rarity).or_else(|| stated(nearest()?))
        };
        let conversion = |system: &System| Conversion {
            system: system.key().into(),
            stat: entry.text("name").trim().into(),
            step: entry.number("step", 1.0).max(MIN_STEP),
            is_reversed: entry.flag("lower"),
            text: entry.text(system.key()).into(),
        };
        Stat {
            conversions: System::ALL.iter().map(conversion).filter(|it| !it.text.is_empty()).collect(),
            head: self.head(entry),
            when: self.condition(entry, "when"),
            values: if entry.numbers("values").next().is_some() {
                rarities.iter().filter_map(|rarity| value(rarity)).collect()
            } else {
                Vec::new()
            },
            spread: entry.number("spread", 0.0) as i64,
            lower: entry.flag("lower"),
            bounds: match entry.text("sign") {
                "positive" => (0.0, f64::MAX),
                "negative" => (f64::MIN, 0.0),
                _ => (f64::MIN, f64::MAX),
            },
            unit: entry.text("unit").into(),
            deals: entry.text("deals").trim().into(),
            worth: entry.number("worth", 1.0),
        }
    }

    fn affixes(&self) -> Vec<Affix> {
        let mut groups = Vec::new();
        let mut affixes = Vec::new();
        for entry in self.shelves.entries(Section::Affix) {
            let group = entry.text("group").trim();
            let group_index = groups.iter().position(|&known| known == group).unwrap_or_else(|| {
                groups.push(group);
                groups.len() - 1
            });
            let side = if entry.text("side") == "prefix" { Side::Prefix } else { Side::Suffix };
            let mut head = self.head(entry);
            let mut name = head.name.to_string();
            self.lexicon.title(&mut name, side == Side::Prefix);
            head.name = name.into();
            affixes.push(Affix {
                head,
                side,
                group: group.into(),
                group_index,
                level: entry.number("level", 1.0) as u32,
                weight: entry.weight(),
                fits: self.condition(entry, "fits"),
                modifiers: entry.list("modifiers").iter().filter_map(|row| self.modifier(row, "min", "max")).collect(),
                attribute: entry.flag("attribute"),
                topics: entry.words("topics").filter_map(Lexicon::topic_mark).collect(),
            });
        }
        affixes
    }

    fn special(&self, entry: &Entry) -> Special {
        let set = self.active(Section::Set, entry.text("set"));
        let mut head = self.head(entry);
        head.on &= entry.section == Section::Unique || set.is_some();
        Special {
            head,
            section: entry.section,
            base: self.shelves.position(Section::Base, entry.text("base")).unwrap_or_default(),
            lore: entry.text("lore").into(),
            affixes: self.all_active(entry, "affixes", Section::Affix),
            weight: entry.weight(),
            set,
            power: self.active(Section::Power, entry.text("power")),
            bonuses: self.bonuses(entry),
        }
    }

    fn set(&self, entry: &Entry) -> Set {
        Set { head: self.head(entry), lore: entry.text("lore").into(), bonuses: self.bonuses(entry) }
    }

    fn term(&self, entry: &Entry) -> Option<Term> {
        (!entry.flag("off")).then(|| Term {
            system: System::from_key(entry.text("system")).unwrap_or_default(),
            label: entry.text("label").into(),
            when: self.condition(entry, "when"),
            text: entry.text("text").into(),
            leads: entry.flag("lead"),
            topics: entry.words("topics").filter_map(Lexicon::topic_mark).collect(),
        })
    }
}
