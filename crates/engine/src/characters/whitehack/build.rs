//! Works out a whole sheet from a character's few facts.
//!
//! Each list is shuffled once and dealt from the top, so a character who needs one more entry keeps those they had,
//! and nothing is ever drawn again in the hope of a different result.

use super::character::{Facts, Part};
use super::rules::Row;
use super::setting::ListEntry;
use super::{Attribute, Class, Config, Descriptor, Score, Setting, Sheet, Slot, WhitehackError};
use crate::base::draw::Address;

/// A score of this or less adds an affiliation.
pub(super) const LOW_SCORE: u32 = 5;
const MAX_GROUPS_ON_ATTRIBUTE: usize = 2;

pub(super) fn d6(at: Address, dice: u32) -> u32 {
    let mut draws = at.draws();
    (0..dice).map(|_| draws.below(6) as u32 + 1).sum()
}

pub(super) fn happens(at: Address, chance: f64) -> bool {
    const STEPS: u64 = 1_000_000_000;
    at.draws().below(STEPS) < (chance * STEPS as f64).round() as u64
}

fn same(left: &str, right: &str) -> bool {
    left.eq_ignore_ascii_case(right)
}

struct Builder<'a> {
    config: &'a Config,
    facts: &'a Facts,
    row: Row,
}

struct Species<'a> {
    entry: &'a ListEntry,
    /// How many attributes it is marked on: none for the default species, one for a hybrid.
    marks: usize,
}

pub(super) fn sheet(config: &Config, facts: &Facts) -> Result<Sheet, WhitehackError> {
    let (class, at) = (facts.class, facts.address);
    let table = config.rules.table(class);
    let row = table[facts.level as usize - 1];
    let builder = Builder { config, facts, row };
    let strong_bonus = |attribute| if class == Class::Strong { builder.bonus(attribute) } else { 0 };

    let species = builder.species()?;
    let vocation = builder.pick(Setting::Vocations, builder.address(Part::Groups))?.name.clone();
    let low_scores = facts.scores.iter().filter(|score| **score <= LOW_SCORE).count();
    let needed = row.groups as usize - 1 - species.marks.min(1) + low_scores;
    let affiliations = names(&builder.deal(Setting::Affiliations, builder.address(Part::Groups), needed, &[])?);
    let (slots, attuned_items) = builder.slots()?;
    let hit_rolls = (0..facts.level)
        .zip(table)
        .map(|(level, row)| d6(at.path("hp").index(level.into()), row.hit_dice) + row.hit_bonus);
    let kit = config.rules.shop.outfit(class, at.path("gear"));
    let carried = config.entries(Setting::DefaultInventory).iter().map(|entry| entry.name.clone());
    let hp = hit_rolls.max().unwrap_or(0) + strong_bonus(Attribute::Constitution);
    Ok(Sheet {
        name: facts.name.clone().map_or_else(|| builder.name(), Ok)?,
        class,
        level: facts.level,
        xp: row.xp,
        next_xp: table.get(facts.level as usize).map(|next| next.xp),
        hit_dice: match row.hit_bonus {
            0 => format!("{}d6", row.hit_dice),
            bonus => format!("{}d6+{bonus}", row.hit_dice),
        },
        hp,
        current_hp: hp as i32,
        av: row.av + strong_bonus(Attribute::Strength).min(1),
        st: row.st,
        ac: kit.ac,
        initiative: builder.bonus(Attribute::Dexterity),
        damage_bonus: strong_bonus(Attribute::Strength) / 2,
        attributes: builder.mark(&species, &vocation, &affiliations),
        species: species.entry.name.clone(),
        is_hybrid: species.marks == 1,
        vocation,
        affiliations,
        slots,
        languages: builder.languages(&species)?,
        weapons: kit.weapons,
        armor: kit.armor,
        shield: kit.shield,
        inventory: carried.chain(attuned_items).collect(),
        gold: kit.gold,
        descriptors: builder.descriptors()?,
        gifts: facts.gifts.clone(),
        notes: String::new(),
    })
}

fn names(entries: &[&ListEntry]) -> Vec<String> {
    entries.iter().map(|entry| entry.name.clone()).collect()
}

fn short(setting: Setting, unit: &'static str, needed: usize, has: usize) -> WhitehackError {
    WhitehackError::ShortList { list: setting.key(), unit, needed, has }
}

impl<'a> Builder<'a> {
    fn address(&self, part: Part) -> Address {
        self.facts.address.path(part.id()).salt(self.facts.salts[part as usize])
    }

    fn bonus(&self, attribute: Attribute) -> u32 {
        let score = self.facts.scores[attribute as usize];
        u32::from(score >= 13) + u32::from(score >= 16)
    }

    fn pick(&self, list: Setting, at: Address) -> Result<&'a ListEntry, WhitehackError> {
        at.path(list.key()).draws().pick(self.config.entries(list)).ok_or(short(list, "entries", 1, 0))
    }

    /// The first `most` different entries of a shuffled list, or as many as there are.
    fn deal_up_to(&self, list: Setting, at: Address, most: usize, except: &[&str]) -> Vec<&'a ListEntry> {
        let by_category = self.is_by_category(list);
        let clash = |left: &ListEntry, right: &ListEntry| {
            same(&left.name, &right.name) || (by_category && !left.note.is_empty() && same(&left.note, &right.note))
        };
        let mut deck: Vec<_> = self.config.entries(list).iter().collect();
        let mut draws = at.path(list.key()).draws();
        let mut dealt: Vec<&ListEntry> = Vec::new();
        while dealt.len() < most && !deck.is_empty() {
            let entry = deck.swap_remove(draws.below(deck.len() as u64) as usize);
            if !dealt.iter().any(|held| clash(held, entry)) && !except.iter().any(|name| same(name, &entry.name)) {
                dealt.push(entry);
            }
        }
        dealt
    }

    fn is_by_category(&self, list: Setting) -> bool {
        match list {
            Setting::Attunements => self.config.number(Setting::PreventDuplicateAttunementCategories) != 0.0,
            Setting::Descriptors => self.config.number(Setting::PreventDuplicateDescriptorCategories) != 0.0,
            _ => false,
        }
    }

    fn deal(
        &self,
        list: Setting,
        at: Address,
        needed: usize,
        except: &[&str],
    ) -> Result<Vec<&'a ListEntry>, WhitehackError> {
        let dealt = self.deal_up_to(list, at, needed, except);
        let unit = match list {
            Setting::Languages => "entries besides their native languages",
            _ if self.is_by_category(list) => "categories",
            _ => "entries",
        };
        if dealt.len() < needed { Err(short(list, unit, needed, dealt.len())) } else { Ok(dealt) }
    }

    fn species(&self) -> Result<Species<'a>, WhitehackError> {
        let at = self.address(Part::Groups);
        let chance = self.config.number(Setting::NonDefaultSpeciesChance);
        // An empty list is how a setting with one species is written, unless the chance insists on another.
        let is_possible = chance == 1.0 || !self.config.entries(Setting::OtherSpecies).is_empty();
        if is_possible && happens(at.path("other"), chance) {
            let is_hybrid = happens(at.path("hybrid"), self.config.number(Setting::HybridSpeciesChance));
            Ok(Species { entry: self.pick(Setting::OtherSpecies, at)?, marks: if is_hybrid { 1 } else { 2 } })
        } else {
            Ok(Species { entry: self.pick(Setting::DefaultSpecies, at)?, marks: 0 })
        }
    }

    /// Marks each group on attributes that still have room.
    fn mark(&self, species: &Species, vocation: &str, affiliations: &[String]) -> [Score; 6] {
        let mut attributes = self.facts.scores.map(|score| Score { score, groups: Vec::new() });
        let mut draws = self.address(Part::Groups).path("marks").draws();
        let vocation_marks = usize::from(self.facts.class != Class::Deft);
        let first = [(species.entry.name.as_str(), species.marks), (vocation, vocation_marks)];
        for (group, marks) in first.into_iter().chain(affiliations.iter().map(|name| (name.as_str(), 1))) {
            let mut open: Vec<_> =
                attributes.iter_mut().filter(|attribute| attribute.groups.len() < MAX_GROUPS_ON_ATTRIBUTE).collect();
            for _ in 0..marks.min(open.len()) {
                open.remove(draws.below(open.len() as u64) as usize).groups.push(group.to_owned());
            }
        }
        attributes
    }

    /// The slots, and the attunements among them that are items.
    fn slots(&self) -> Result<(Vec<Slot>, Vec<String>), WhitehackError> {
        let (list, each, extra) = match self.facts.class {
            Class::Deft => (Setting::Attunements, 2, 0),
            Class::Strong => (Setting::Abilities, 1, 0),
            Class::Wise => (Setting::Miracles, 2, self.bonus(Attribute::Wisdom) as usize),
        };
        let (at, plain) = (self.address(Part::Slots), each * self.row.slots as usize);
        let dealt = self.deal(list, at, plain + extra, &[])?;
        let slot = |entries: &[&ListEntry]| Slot { active: entries[0].name.clone(), inactive: names(&entries[1..]) };
        let mut slots: Vec<_> = dealt[..plain].chunks(each).map(slot).collect();
        if extra > 0 {
            // Wisdom's miracles come from beyond all that level 10 will need, so a new slot never takes them.
            let most_slots = self.config.rules.table(Class::Wise).iter().map(|row| row.slots).max().unwrap_or(0);
            let deep = self.deal_up_to(list, at, 2 * most_slots as usize + 2, &[]);
            slots[0].inactive.extend(deep.iter().rev().take(extra).map(|entry| entry.name.clone()));
        }
        let items = dealt.iter().filter(|entry| entry.is_item).map(|entry| entry.name.clone());
        Ok((slots, items.collect()))
    }

    fn languages(&self, species: &Species) -> Result<Vec<String>, WhitehackError> {
        let at = self.facts.address;
        let common = self.pick(Setting::DefaultSpecies, at)?.note.as_str();
        let mut known = vec![if common.is_empty() { "Common" } else { common }];
        if !species.entry.note.is_empty() && !same(&species.entry.note, known[0]) {
            known.push(&species.entry.note);
        }
        let learned = self.deal(Setting::Languages, at, self.bonus(Attribute::Intelligence) as usize, &known)?;
        Ok(known.into_iter().map(str::to_owned).chain(names(&learned)).collect())
    }

    fn name(&self) -> Result<String, WhitehackError> {
        let at = self.address(Part::Name);
        let primary = &self.pick(Setting::NamePrimaries, at)?.name;
        let longer = match at.path("form").draws().below(4) {
            0 => None,
            1 => self.pick(Setting::NamePrefixes, at).ok().map(|prefix| format!("{} {primary}", prefix.name)),
            _ => self.pick(Setting::NameSuffixes, at).ok().map(|suffix| format!("{primary} {}", suffix.name)),
        };
        Ok(longer.unwrap_or_else(|| primary.clone()))
    }

    fn descriptors(&self) -> Result<Vec<Descriptor>, WhitehackError> {
        let needed = self.config.number(Setting::DescriptorsCount) as usize;
        let dealt = self.deal(Setting::Descriptors, self.facts.address, needed, &[])?;
        Ok(dealt.iter().map(|entry| Descriptor { category: entry.note.clone(), value: entry.name.clone() }).collect())
    }
}
