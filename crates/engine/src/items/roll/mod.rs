//! Rolls an item's details onto its skeleton.

mod affixes;
mod finish;
mod magic;
mod numbers;
mod profile;
mod samples;
mod terms;

pub(crate) use numbers::mean_price;

use std::sync::Arc;

use crate::base::draw::Address;
use crate::compile::drop_table::Row;
use crate::compile::grammar::{Passage, Redo, Root, Topic, Writer};
use crate::compile::rules::Rules;
use crate::compile::skeleton::Skeleton;
use crate::items::Reroll;
use crate::items::pool::Pool;

use magic::Enchanted;
pub(crate) use numbers::{hundredths, scaled};
use profile::{Profile, Profiles};

/// A reroll that lands on the same result is tried again, since it would look like a dead button.
const TRIES: usize = 12;

/// An item as positions in [`Rules`]. One is reused for a whole run, which spares its allocations.
#[derive(Debug)]
pub(crate) struct Rolled {
    pub skeleton: Skeleton,
    profile: Arc<Profile>,
    profiles: Profiles,
    index: u64,
    at: Address,
    /// How often each [`Reroll`] has been made.
    salts: [u32; Reroll::ALL.len()],
    second: Option<usize>,
    parts: Vec<usize>,
    affixes: Vec<usize>,
    magic: Enchanted,
    name: Passage,
    description: Passage,
    hook: Passage,
    quirk: Passage,
    avoid: Vec<u16>,
    /// Each possible part after its place in line, while `parts` are being chosen.
    line: Vec<(u64, usize)>,
}

impl Rolled {
    pub fn blank() -> Self {
        Self {
            skeleton: Skeleton::default(),
            profile: Arc::default(),
            profiles: Profiles::default(),
            index: 0,
            at: Address::new(""),
            salts: Default::default(),
            second: None,
            parts: Vec::new(),
            affixes: Vec::new(),
            name: Passage::default(),
            description: Passage::default(),
            magic: Enchanted::default(),
            hook: Passage::default(),
            quirk: Passage::default(),
            avoid: Vec::new(),
            line: Vec::new(),
        }
    }

    /// Makes it item `index` of a seed, on a row of `pool`.
    pub fn roll(&mut self, rules: &Rules, writer: &mut Writer, pool: &Pool, row: &Row, seed: Address, index: u64) {
        (self.skeleton, self.index, self.at, self.salts) = (row.skeleton, index, seed.index(index), Default::default());
        self.build(rules);
        self.roll_affixes(rules);
        self.roll_magic(rules, pool, row, seed);
        self.write_all(rules, writer, Redo::All);
    }

    #[inline]
    fn address(&self, aspect: Reroll) -> Address {
        self.at.path(aspect.key()).salt(self.salts[aspect as usize])
    }

    /// Chooses the second material and the parts.
    fn build(&mut self, rules: &Rules) {
        self.profile = self.profiles.of(rules, self.skeleton.unenchanted());
        let seconds = &self.profile.seconds;
        let drawn = self.at.path("second").draws().weighted(seconds.iter().map(|row| row.1));
        self.second = drawn.map(|at| seconds[at].0);

        // Each part draws its own place in line, so one that stops fitting does not move the others.
        let at = self.at.path("parts");
        self.line.clear();
        let facts = || self.profile.facts | Skeleton::construction_facts(rules, self.second);
        for &(part, key, is_settled) in &self.profile.parts {
            let part = usize::from(part);
            if !is_settled && !rules.parts[part].when.holds(&facts()) {
                continue;
            }
            self.line.push((at.step(key).draws().below(u64::MAX), part));
        }
        self.line.sort_unstable();
        self.parts.clear();
        self.parts.extend(self.line.iter().map(|&(_, part)| part).take(at.draws().between(3, 5) as usize));
    }

    fn roll_affixes(&mut self, rules: &Rules) {
        let at = self.address(Reroll::Affixes);
        affixes::draw(rules, &self.skeleton, &self.profile, at, &mut self.affixes);
    }

    /// The name comes first, so it has no words to avoid yet.
    fn write_all(&mut self, rules: &Rules, writer: &mut Writer, redo: Redo) {
        self.description.marks.clear();
        self.write(rules, writer, Root::Name, redo);
        self.write_prose(rules, writer, redo);
    }

    fn write_prose(&mut self, rules: &Rules, writer: &mut Writer, redo: Redo) {
        self.write(rules, writer, Root::Description, redo);
        if self.skeleton.enchantment.is_some() {
            self.write(rules, writer, Root::Hook, redo);
            self.write(rules, writer, Root::Quirk, redo);
        }
    }

    /// Gathers the words and topics that a text must not use.
    fn gather_avoided(&mut self, rules: &Rules, root: Root) {
        let skeleton = &self.skeleton;
        let affixes = || self.affixes.iter().map(|&affix| &rules.affixes[affix]);
        self.avoid.clear();
        if root == Root::Description {
            self.avoid.extend(affixes().flat_map(|affix| &affix.topics).chain(&self.profile.topics));
        }
        // A themed item's name, look and hook are one idea, and echo each other on purpose.
        if skeleton.enchantment.is_some() && root != Root::Description {
            return;
        }
        let materials = [skeleton.material, self.second].into_iter().flatten().map(|at| &rules.materials[at].head);
        for head in materials.chain([&rules.bases[skeleton.base].head]).chain(affixes().map(|affix| &affix.head)) {
            self.avoid.extend_from_slice(&head.words);
        }
        if skeleton.enchantment.is_none() {
            self.avoid.extend_from_slice(if root == Root::Name { &self.description.marks } else { &self.name.marks });
        }
    }

    fn write(&mut self, rules: &Rules, writer: &mut Writer, root: Root, redo: Redo) {
        if let Some(special) = self.skeleton.special.filter(|_| root == Root::Name) {
            return self.name.fix(&rules.specials[special].head.name, &rules.specials[special].head.words);
        }
        self.gather_avoided(rules, root);
        let at = self.address(if root == Root::Name { Reroll::Name } else { Reroll::Description });
        let (parts, affixes, power) = (&self.parts, &self.affixes, self.magic.powers.first().copied());
        let topic = Topic { parts, affixes, power, ..self.skeleton.topic(rules, self.second) };
        let passage = match root {
            Root::Name => &mut self.name,
            Root::Hook => &mut self.hook,
            Root::Quirk => &mut self.quirk,
            _ => &mut self.description,
        };
        writer.write(root, &topic, at, &self.avoid, redo, passage);
    }

    pub fn reroll(&mut self, rules: &Rules, writer: &mut Writer, pool: &Pool, aspect: Reroll) {
        for _ in 0..TRIES {
            self.salts[aspect as usize] += 1;
            let changed = match aspect {
                Reroll::Name | Reroll::Description => self.rewrite(rules, writer, aspect),
                Reroll::Stats => true,
                Reroll::Affixes => {
                    let before = self.affixes.clone();
                    self.roll_affixes(rules);
                    before != self.affixes || self.affixes.is_empty() || self.skeleton.special.is_some()
                }
                Reroll::Material => {
                    self.change_material(rules, pool);
                    true
                }
                Reroll::Power => {
                    self.reroll_power(rules, pool);
                    true
                }
            };
            if changed {
                break;
            }
        }
        if matches!(aspect, Reroll::Affixes | Reroll::Material | Reroll::Power) {
            self.write_all(rules, writer, Redo::Misfits);
        }
    }

    fn rewrite(&mut self, rules: &Rules, writer: &mut Writer, aspect: Reroll) -> bool {
        let is_name = aspect == Reroll::Name;
        let text = |rolled: &Self| if is_name { rolled.name.text.clone() } else { rolled.description.text.clone() };
        let before = text(self);
        if is_name {
            self.write(rules, writer, Root::Name, Redo::All);
        } else {
            self.write_prose(rules, writer, Redo::All);
        }
        text(self) != before
    }

    /// Draws among the rows that differ from this item in material alone, and that its affixes and magic still fit.
    fn change_material(&mut self, rules: &Rules, pool: &Pool) {
        let own = self.skeleton;
        let affixes = self.affixes.iter().map(|&affix| &rules.affixes[affix].fits);
        let powers = self.magic.powers.iter().map(|&power| &rules.powers[power].fit.when);
        let conditions = affixes.chain(powers).chain(self.magic.curse.map(|curse| &rules.curses[curse].fit.when));
        let others = pool.drops.rows.iter().filter(|row| {
            row.skeleton.material != own.material
                && Skeleton { material: own.material, ..row.skeleton } == own.unenchanted()
                && pool.drops.magic(row).enchantments.is_empty() == own.enchantment.is_none()
                && conditions.clone().all(|fits| fits.holds(&row.skeleton.facts(rules)))
        });
        let others: Vec<_> = others.collect();
        let point = self.address(Reroll::Material).draws().below(others.iter().map(|row| row.mass).sum());
        let mut running = 0;
        let found = others.iter().find(|row| {
            running += row.mass;
            point < running
        });
        if let Some(row) = found {
            self.skeleton.material = row.skeleton.material;
            self.magic.options = pool.drops.magic(row).clone();
            self.build(rules);
        }
    }
}
