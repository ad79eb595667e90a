//! Rolls an item's details onto its skeleton.

mod affixes;
mod finish;
mod numbers;
mod profile;

use std::sync::Arc;

use crate::base::draw::Address;
use crate::compile::drop_table::DropTable;
use crate::compile::grammar::{Passage, Redo, Root, Writer};
use crate::compile::rules::Rules;
use crate::compile::skeleton::Skeleton;
use crate::items::Reroll;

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
    salts: [u32; 5],
    second: Option<usize>,
    parts: Vec<usize>,
    affixes: Vec<usize>,
    name: Passage,
    description: Passage,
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
            salts: [0; 5],
            second: None,
            parts: Vec::new(),
            affixes: Vec::new(),
            name: Passage::default(),
            description: Passage::default(),
            avoid: Vec::new(),
            line: Vec::new(),
        }
    }

    /// `at` is the item's own address.
    pub fn roll(&mut self, rules: &Rules, writer: &mut Writer, skeleton: Skeleton, index: u64, at: Address) {
        (self.skeleton, self.index, self.at, self.salts) = (skeleton, index, at, [0; 5]);
        self.build(rules);
        self.roll_affixes(rules);
        self.write_all(rules, writer, Redo::All);
    }

    #[inline]
    fn address(&self, aspect: Reroll) -> Address {
        self.at.path(aspect.key()).salt(self.salts[aspect as usize])
    }

    /// Chooses the second material and the parts.
    fn build(&mut self, rules: &Rules) {
        self.profile = self.profiles.of(rules, self.skeleton);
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
        self.write(rules, writer, Root::Description, redo);
    }

    /// Writes the name or the description, avoiding the other's words.
    fn write(&mut self, rules: &Rules, writer: &mut Writer, root: Root, redo: Redo) {
        let skeleton = &self.skeleton;
        let at = self.address(if root == Root::Name { Reroll::Name } else { Reroll::Description });
        let (passage, other) =
            if root == Root::Name { (&mut self.name, &self.description) } else { (&mut self.description, &self.name) };
        if let Some(special) = skeleton.special.filter(|_| root == Root::Name) {
            return passage.fix(&rules.specials[special].head.name, &rules.specials[special].head.words);
        }
        let materials = [skeleton.material, self.second].into_iter().flatten().map(|at| &rules.materials[at].head);
        let affixes = self.affixes.iter().map(|&affix| &rules.affixes[affix].head);
        self.avoid.clear();
        for head in materials.chain([&rules.bases[skeleton.base].head]).chain(affixes) {
            self.avoid.extend_from_slice(&head.words);
        }
        if root == Root::Description {
            self.avoid.extend(self.affixes.iter().flat_map(|&affix| &rules.affixes[affix].topics));
        }
        self.avoid.extend_from_slice(&other.marks);
        let topic = skeleton.topic(rules, self.second, &self.parts, &self.affixes);
        writer.write(root, &topic, at, &self.avoid, redo, passage);
    }

    pub fn reroll(&mut self, rules: &Rules, writer: &mut Writer, drops: &DropTable, aspect: Reroll) {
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
                    self.change_material(rules, drops);
                    true
                }
            };
            if changed {
                break;
            }
        }
        if matches!(aspect, Reroll::Affixes | Reroll::Material) {
            self.write_all(rules, writer, Redo::Misfits);
        }
    }

    fn rewrite(&mut self, rules: &Rules, writer: &mut Writer, aspect: Reroll) -> bool {
        let is_name = aspect == Reroll::Name;
        let text = |rolled: &Self| if is_name { rolled.name.text.clone() } else { rolled.description.text.clone() };
        let before = text(self);
        self.write(rules, writer, if is_name { Root::Name } else { Root::Description }, Redo::All);
        text(self) != before
    }

    /// Draws among the rows that differ from this item in material alone, and that its affixes still fit.
    fn change_material(&mut self, rules: &Rules, drops: &DropTable) {
        let own = self.skeleton;
        let others = drops.rows.iter().filter(|row| {
            row.skeleton.material != own.material
                && Skeleton { material: own.material, ..row.skeleton } == own
                && self.affixes.iter().all(|&affix| rules.affixes[affix].fits.holds(&row.skeleton.facts(rules)))
        });
        let others: Vec<_> = others.collect();
        let point = self.address(Reroll::Material).draws().below(others.iter().map(|row| row.mass).sum());
        let mut running = 0;
        let found = others.iter().find(|row| {
            running += row.mass;
            point < running
        });
        if let Some(row) = found {
            self.skeleton = row.skeleton;
            self.build(rules);
        }
    }
}
