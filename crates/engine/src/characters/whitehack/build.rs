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
/// What everyone speaks, if the default species has no language.
pub(super) const COMMON: &str = "Common";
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

/// What a character has been dealt from the lists. One who takes up new options keeps it, and is dealt only the rest.
#[derive(Default)]
pub(super) struct Hand {
    name: Option<String>,
    species: Option<Species>,
    vocation: Option<String>,
    affiliations: Vec<ListEntry>,
    /// Slot by slot, the active entry first.
    slots: Vec<ListEntry>,
    /// The inactive miracles that Wisdom adds.
    spare_miracles: Vec<ListEntry>,
    common_language: Option<String>,
    learned_languages: Vec<ListEntry>,
    carried: Option<Vec<String>>,
    descriptors: Option<Vec<Descriptor>>,
}

impl Hand {
    /// Leaves a part to be dealt again.
    pub fn give_up(&mut self, part: Part) {
        match part {
            Part::Groups => (self.species, self.vocation, self.affiliations) = Default::default(),
            Part::Slots => (self.slots, self.spare_miracles) = Default::default(),
            Part::Name => self.name = None,
        }
    }
}

#[derive(Clone)]
struct Species {
    entry: ListEntry,
    /// How many attributes it is marked on: none for the default species, one for a hybrid.
    marks: usize,
}

struct Builder<'a> {
    config: &'a Config,
    facts: &'a Facts,
    kept: &'a Hand,
    row: Row,
}

/// All that the character now has from the lists.
pub(super) fn hand(facts: &Facts) -> Result<Hand, WhitehackError> {
    let builder = Builder::new(facts);
    let species = builder.species()?;
    let (slots, spare_miracles) = builder.slot_entries()?;
    let native = builder.native_languages(&species)?;
    Ok(Hand {
        // A typed name needs no list, and may be all that the character has.
        name: builder.name().ok(),
        vocation: Some(builder.vocation()?),
        affiliations: builder.affiliations(&species)?,
        species: Some(species),
        slots,
        spare_miracles,
        learned_languages: builder.learned_languages(&native)?,
        common_language: native.into_iter().next(),
        carried: Some(builder.carried()),
        descriptors: Some(builder.descriptors()?),
    })
}

pub(super) fn sheet(facts: &Facts) -> Result<Sheet, WhitehackError> {
    let builder = Builder::new(facts);
    let (config, class, at, row) = (&facts.config, facts.class, facts.address, builder.row);
    let table = config.rules.table(class);
    let strong_bonus = |attribute| if class == Class::Strong { builder.bonus(attribute) } else { 0 };

    let species = builder.species()?;
    let vocation = builder.vocation()?;
    let affiliations = names(&builder.affiliations(&species)?);
    let (slots, attuned_items) = builder.slots()?;
    let hit_rolls = (0..facts.level)
        .zip(table)
        .map(|(level, row)| d6(at.path("hp").index(level.into()), row.hit_dice) + row.hit_bonus);
    let hp = hit_rolls.max().unwrap_or(0) + strong_bonus(Attribute::Constitution);
    let mut sheet = Sheet {
        name: facts.name.clone().map_or_else(|| builder.name(), Ok)?,
        class,
        level: facts.level,
        xp: row.xp,
        next_xp: table.get(facts.level as usize).map(|next| next.xp),
        earned_xp: facts.earned_xp.filter(|earned| *earned > row.xp),
        hit_dice: match row.hit_bonus {
            0 => format!("{}d6", row.hit_dice),
            bonus => format!("{}d6+{bonus}", row.hit_dice),
        },
        hp,
        current_hp: hp as i32,
        av: row.av + strong_bonus(Attribute::Strength).min(1),
        st: row.st,
        ac: 0,
        initiative: builder.bonus(Attribute::Dexterity),
        damage_bonus: strong_bonus(Attribute::Strength) / 2,
        attributes: builder.mark(&species, &vocation, &affiliations),
        species: species.entry.name.clone(),
        is_hybrid: species.marks == 1,
        vocation,
        affiliations,
        slots,
        languages: builder.languages(&species)?,
        weapons: Vec::new(),
        armor: None,
        shield: None,
        worn: Vec::new(),
        stowed: Vec::new(),
        inventory: [builder.carried(), attuned_items].concat(),
        gold: facts.gold,
        descriptors: builder.descriptors()?,
        gifts: Vec::new(),
        notes: String::new(),
        counters: facts.counters.clone(),
        log: Vec::new(),
    };
    facts.belongings.mark(&mut sheet);
    Ok(sheet)
}

fn names(entries: &[ListEntry]) -> Vec<String> {
    entries.iter().map(|entry| entry.name.clone()).collect()
}

fn short(setting: Setting, unit: &'static str, needed: usize, has: usize) -> WhitehackError {
    WhitehackError::ShortList { list: setting.key(), unit, needed, has }
}

impl<'a> Builder<'a> {
    fn new(facts: &'a Facts) -> Self {
        let row = facts.config.rules.table(facts.class)[facts.level as usize - 1];
        Self { config: &facts.config, facts, kept: &facts.kept, row }
    }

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

    /// What is `kept`, and then different entries of a shuffled list: `most` in all, or as many as there are.
    fn deal_up_to(
        &self,
        list: Setting,
        at: Address,
        most: usize,
        kept: &[ListEntry],
        except: &[String],
    ) -> Vec<ListEntry> {
        let by_category = self.config.is_by_category(list);
        let share_category =
            |left: &ListEntry, right: &ListEntry| by_category && !left.note.is_empty() && same(&left.note, &right.note);
        let is_excepted = |entry: &ListEntry| except.iter().any(|name| same(name, &entry.name));
        let mut deck: Vec<_> = self.config.entries(list).iter().collect();
        let mut draws = at.path(list.key()).draws();
        let mut dealt: Vec<_> = kept.iter().filter(|entry| !is_excepted(entry)).take(most).cloned().collect();
        let mut passed_over = Vec::new();
        while dealt.len() < most && !deck.is_empty() {
            let entry = deck.swap_remove(draws.below(deck.len() as u64) as usize);
            if is_excepted(entry)
                || dealt.iter().any(|held| same(&held.name, &entry.name) || share_category(held, entry))
            {
                passed_over.push(entry);
            } else {
                dealt.push(entry.clone());
            }
        }
        // Grey hair and grey eyes are two traits. The second comes only when nothing else is left, because links have
        // always passed it over.
        for entry in passed_over.into_iter().filter(|_| list == Setting::Descriptors) {
            let is_repeat = |held: &ListEntry| same(&held.name, &entry.name) && same(&held.note, &entry.note);
            if dealt.len() < most && !dealt.iter().any(|held| is_repeat(held) || share_category(held, entry)) {
                dealt.push(entry.clone());
            }
        }
        dealt
    }

    fn deal(
        &self,
        list: Setting,
        at: Address,
        needed: usize,
        kept: &[ListEntry],
        except: &[String],
    ) -> Result<Vec<ListEntry>, WhitehackError> {
        let dealt = self.deal_up_to(list, at, needed, kept, except);
        if dealt.len() < needed { Err(short(list, self.config.unit(list), needed, dealt.len())) } else { Ok(dealt) }
    }

    fn species(&self) -> Result<Species, WhitehackError> {
        if let Some(species) = &self.kept.species {
            return Ok(species.clone());
        }
        let at = self.address(Part::Groups);
        let chance = self.config.number(Setting::NonDefaultSpeciesChance);
        // An empty list is how a setting with one species is written, unless the chance insists on another.
        let is_possible = chance == 1.0 || !self.config.entries(Setting::OtherSpecies).is_empty();
        if is_possible && happens(at.path("other"), chance) {
            let is_hybrid = happens(at.path("hybrid"), self.config.number(Setting::HybridSpeciesChance));
            Ok(Species { entry: self.pick(Setting::OtherSpecies, at)?.clone(), marks: if is_hybrid { 1 } else { 2 } })
        } else {
            Ok(Species { entry: self.pick(Setting::DefaultSpecies, at)?.clone(), marks: 0 })
        }
    }

    fn vocation(&self) -> Result<String, WhitehackError> {
        let dealt = || Ok(self.pick(Setting::Vocations, self.address(Part::Groups))?.name.clone());
        self.kept.vocation.clone().map_or_else(dealt, Ok)
    }

    fn affiliations(&self, species: &Species) -> Result<Vec<ListEntry>, WhitehackError> {
        let low_scores = self.facts.scores.iter().filter(|score| **score <= LOW_SCORE).count();
        let needed = self.row.groups as usize - 1 - species.marks.min(1) + low_scores;
        self.deal(Setting::Affiliations, self.address(Part::Groups), needed, &self.kept.affiliations, &[])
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

    /// The entries of the slots, and the spare miracles.
    fn slot_entries(&self) -> Result<(Vec<ListEntry>, Vec<ListEntry>), WhitehackError> {
        let (list, each) = self.facts.class.slot_list();
        let spares = if self.facts.class == Class::Wise { self.bonus(Attribute::Wisdom) as usize } else { 0 };
        let (at, plain) = (self.address(Part::Slots), each * self.row.slots as usize);
        let mut spare: Vec<_> = self.kept.spare_miracles.iter().take(spares).cloned().collect();
        // Wisdom's miracles come from beyond all that level 10 will need, so a new slot never takes them.
        let depth = if spares > spare.len() { self.config.most_slot_entries(Class::Wise) - spare.len() } else { plain };
        let mut dealt = self.deal_up_to(list, at, depth, &self.kept.slots, &names(&spare));
        if dealt.len() + spare.len() < plain + spares {
            return Err(short(list, self.config.unit(list), plain + spares, dealt.len() + spare.len()));
        }
        let missing = spares - spare.len();
        spare.extend(dealt.drain(plain..).rev().take(missing));
        Ok((dealt, spare))
    }

    /// The slots, and the attunements among them that are items.
    fn slots(&self) -> Result<(Vec<Slot>, Vec<String>), WhitehackError> {
        let (dealt, spare) = self.slot_entries()?;
        let slot = |entries: &[ListEntry]| Slot { active: entries[0].name.clone(), inactive: names(&entries[1..]) };
        let mut slots: Vec<_> = dealt.chunks(self.facts.class.slot_list().1).map(slot).collect();
        slots[0].inactive.extend(names(&spare));
        Ok((slots, dealt.into_iter().filter(|entry| entry.is_item).map(|entry| entry.name).collect()))
    }

    /// The common language, and the species' own.
    fn native_languages(&self, species: &Species) -> Result<Vec<String>, WhitehackError> {
        let common = match &self.kept.common_language {
            Some(common) => common,
            None => &self.pick(Setting::DefaultSpecies, self.facts.address)?.note,
        };
        let mut known = vec![if common.is_empty() { COMMON.to_owned() } else { common.clone() }];
        if !species.entry.note.is_empty() && !same(&species.entry.note, &known[0]) {
            known.push(species.entry.note.clone());
        }
        Ok(known)
    }

    fn learned_languages(&self, native: &[String]) -> Result<Vec<ListEntry>, WhitehackError> {
        let needed = self.bonus(Attribute::Intelligence) as usize;
        self.deal(Setting::Languages, self.facts.address, needed, &self.kept.learned_languages, native)
    }

    fn languages(&self, species: &Species) -> Result<Vec<String>, WhitehackError> {
        let native = self.native_languages(species)?;
        let learned = names(&self.learned_languages(&native)?);
        Ok([native, learned].concat())
    }

    fn carried(&self) -> Vec<String> {
        self.kept.carried.clone().unwrap_or_else(|| names(self.config.entries(Setting::DefaultInventory)))
    }

    fn name(&self) -> Result<String, WhitehackError> {
        if let Some(name) = &self.kept.name {
            return Ok(name.clone());
        }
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
        if let Some(descriptors) = &self.kept.descriptors {
            return Ok(descriptors.clone());
        }
        let needed = self.config.number(Setting::DescriptorsCount) as usize;
        let dealt = self.deal(Setting::Descriptors, self.facts.address, needed, &[], &[])?;
        Ok(dealt.iter().map(|entry| Descriptor { category: entry.note.clone(), value: entry.name.clone() }).collect())
    }
}
