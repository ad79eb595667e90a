//! Compiles a preset into flat rows of skeleton and mass. Rolls, filters and odds all read this one table.

use rustc_hash::FxHashMap;
use std::sync::Arc;

use super::magic::Magic;
use crate::base::Weight;
use crate::compile::Recipe;
use crate::compile::facts::Facts;
use crate::compile::rules::{Gate, Preset, Rules};
use crate::compile::skeleton::Skeleton;
use crate::content::{Problem, Section};

/// The mass of a certainty.
pub(crate) const WHOLE: u64 = 1 << 63;
pub(crate) const MAX_NODES: usize = 300_000;
/// Looking at this many rows or tables takes about as long as adding one node.
const LOOKS_A_NODE: usize = 32;

/// One choice on the way to a skeleton.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub parent: Option<usize>,
    /// `None` for the choice of a unique or set piece, which carry their own weights.
    pub table: Option<usize>,
    pub section: Section,
    pub choice: usize,
    /// The chance of this choice once its parent is made, out of [`WHOLE`].
    pub ratio: u64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    pub skeleton: Skeleton,
    pub node: usize,
    pub mass: u64,
    /// Its place in [`DropTable::magics`].
    magic: usize,
}

#[derive(Debug, Default)]
pub(crate) struct DropTable {
    pub nodes: Vec<Node>,
    pub rows: Vec<Row>,
    /// Many rows share each. Drawing an enchantment apart from its row keeps the table a fortieth of the size.
    magics: Vec<Arc<Magic>>,
    /// The work that compiling it took, in nodes.
    pub cost: usize,
}

#[derive(Clone, Copy, Default)]
struct Partial {
    facts: Facts,
    kind: Option<usize>,
    base: Option<usize>,
    material: Option<usize>,
    rarity: Option<usize>,
    quality: Option<usize>,
    special: Option<usize>,
    tier: Option<u8>,
}

struct Compiler<'a> {
    rules: &'a Rules,
    preset: &'a Preset,
    position: usize,
    recipe: &'a Recipe,
    drops: DropTable,
    magic_mask: Facts,
    /// By all that decides a [`Magic`]: kind, rarity, fixed power and facts.
    magics: FxHashMap<(usize, usize, Option<usize>, Facts), usize>,
}

/// A choice that leads to at least one skeleton.
struct Branch {
    node: usize,
    weight: u128,
    tier: u8,
}

pub(super) fn times(one: u64, other: u64) -> u64 {
    ((u128::from(one) * u128::from(other)) >> 63) as u64
}

/// `part / total`, out of [`WHOLE`].
pub(super) fn ratio(part: u128, total: u128) -> u64 {
    let excess = 64_u32.saturating_sub(total.leading_zeros());
    ((part >> excess) << 63).checked_div(total >> excess).unwrap_or_default() as u64
}

impl DropTable {
    /// Only the recipe's tier, variance and level count here; filters select from the finished rows.
    pub fn compile(rules: &Rules, position: usize, recipe: &Recipe) -> Result<Self, Problem> {
        let preset = &rules.presets[position];
        let mut compiler = Compiler {
            rules,
            preset,
            position,
            recipe,
            drops: Self::default(),
            magic_mask: rules.magic_mask(),
            magics: FxHashMap::default(),
        };
        compiler.expand(0, &Partial { facts: preset.facts | preset.band(recipe.level), ..Partial::default() }, None)?;
        let mut drops = compiler.drops;
        let mut masses = Vec::with_capacity(drops.nodes.len());
        for node in &drops.nodes {
            masses.push(times(node.parent.map_or(WHOLE, |parent| masses[parent]), node.ratio));
        }
        for row in &mut drops.rows {
            // What is possible must stay so, however small its share.
            row.mass = masses[row.node].max(1);
        }
        Ok(drops)
    }

    pub fn magic(&self, row: &Row) -> &Arc<Magic> {
        &self.magics[row.magic]
    }

    pub fn magics(&self) -> &[Arc<Magic>] {
        &self.magics
    }

    /// The row that a skeleton came from.
    pub fn row_of(&self, skeleton: &Skeleton) -> Option<&Row> {
        self.rows.iter().find(|row| row.skeleton == skeleton.unenchanted())
    }

    /// A row for each enchantment of a magic row, which between them have its mass. Any other row is given whole.
    pub fn split(&self, row: &Row) -> impl Iterator<Item = Row> {
        let enchantments = &self.magic(row).enchantments;
        let parts = enchantments.iter().map(|&(enchantment, chance)| Row {
            skeleton: Skeleton { enchantment: Some(enchantment), ..row.skeleton },
            mass: times(row.mass, chance).max(1),
            ..*row
        });
        parts.chain(enchantments.is_empty().then_some(*row))
    }

    /// The choices that lead to a row, last first.
    pub fn chain(&self, row: &Row) -> impl Iterator<Item = &Node> {
        std::iter::successors(self.nodes.get(row.node), |node| self.nodes.get(node.parent?))
    }
}

impl Compiler<'_> {
    /// Adds all that follows from `partial`, and says whether that is anything.
    fn expand(&mut self, stage: usize, partial: &Partial, parent: Option<usize>) -> Result<bool, Problem> {
        let (rules, preset) = (self.rules, self.preset);
        let Some(current) = preset.stages.get(stage) else { return self.finish(partial, parent) };
        let draws_material = current.family.first().is_some_and(|&table| rules.tables[table].of == Section::Material);
        let is_needless = draws_material && partial.base.is_some_and(|base| !rules.kind_of(base).has_material);
        if is_needless || !current.when.holds(&partial.facts) {
            return self.expand(stage + 1, partial, parent);
        }
        self.drops.cost += current.family.len() / LOOKS_A_NODE;
        let Some((at, table)) = rules.table_for(&current.family, &partial.facts) else { return Ok(false) };
        self.drops.cost += table.rows.len() / LOOKS_A_NODE;
        let mut options: Vec<(usize, Weight)> = table.rows.clone();
        options.retain(|&(choice, weight)| weight > Weight::ZERO && self.allows(partial, table.of, choice));
        self.narrow(&mut options, current.gate, table.of, partial);

        let mut branches = Vec::new();
        for (choice, weight) in options {
            let mut next = self.choose(partial, table.of, choice);
            let tier = self.tier(table.of, choice);
            if current.gate == Gate::TierWindow {
                next.tier = Some(tier);
            }
            // The shift leaves room to divide by a level without losing digits.
            let mut weight = u128::from(weight.units()) << 40;
            if current.gate == Gate::Level && table.of == Section::Base {
                weight /= u128::from(rules.bases[choice].level.max(1));
            }
            let node = Node { parent, table: Some(at), section: table.of, choice, ratio: 0 };
            branches.extend(self.branch(node, stage + 1, &next)?.map(|node| Branch { node, weight, tier }));
        }
        self.share(&branches, current.gate);
        Ok(!branches.is_empty())
    }

    fn branch(&mut self, node: Node, stage: usize, next: &Partial) -> Result<Option<usize>, Problem> {
        self.drops.cost += 1;
        if self.drops.cost > MAX_NODES {
            let id = node.table.map_or("", |table| &self.rules.tables[table].id);
            let message =
                format!("the {} preset has more than {MAX_NODES} combinations; remove some rows", self.preset.id);
            return Err(Problem::new(Section::Table, id, "", message));
        }
        let at = self.drops.nodes.len();
        self.drops.nodes.push(node);
        if self.expand(stage, next, Some(at))? {
            return Ok(Some(at));
        }
        self.drops.nodes.truncate(at);
        Ok(None)
    }

    fn finish(&mut self, partial: &Partial, node: Option<usize>) -> Result<bool, Problem> {
        let Partial { base: Some(base), material, rarity: Some(rarity), quality: Some(quality), .. } = *partial else {
            return Ok(false);
        };
        if material.is_some() != self.rules.kind_of(base).has_material {
            return Ok(false);
        }
        let Some(section) = self.rules.qualities[quality].draws.filter(|_| partial.special.is_none()) else {
            let skeleton = Skeleton {
                base,
                material,
                rarity,
                quality,
                special: partial.special,
                preset: self.position,
                enchantment: None,
            };
            let magic = self.magic(&skeleton);
            self.drops.rows.extend(node.map(|node| Row { skeleton, node, mass: 0, magic }));
            return Ok(true);
        };
        // Most are passed over at the first comparison.
        self.drops.cost += self.rules.specials.len() / (8 * LOOKS_A_NODE);
        let mut branches = Vec::new();
        for (choice, special) in self.rules.specials.iter().enumerate() {
            if special.base == base && special.section == section && special.head.on && special.weight > Weight::ZERO {
                let next = Partial { special: Some(choice), ..*partial };
                let added =
                    self.branch(Node { parent: node, table: None, section, choice, ratio: 0 }, usize::MAX, &next)?;
                branches.extend(added.map(|node| Branch { node, weight: special.weight.units().into(), tier: 0 }));
            }
        }
        self.share(&branches, Gate::Open);
        Ok(!branches.is_empty())
    }

    fn magic(&mut self, skeleton: &Skeleton) -> usize {
        let (rules, drops) = (self.rules, &mut self.drops);
        let facts = skeleton.facts(rules) & self.magic_mask;
        let key = (rules.bases[skeleton.base].kind, skeleton.rarity, skeleton.fixed_power(rules), facts);
        *self.magics.entry(key).or_insert_with(|| {
            drops.cost += (rules.powers.len() + rules.curses.len()) / LOOKS_A_NODE;
            drops.magics.push(Arc::new(Magic::of(rules, skeleton)));
            drops.magics.len() - 1
        })
    }

    fn allows(&self, partial: &Partial, section: Section, choice: usize) -> bool {
        let rules = self.rules;
        let suits = |base: usize, material: usize| {
            rules.bases[base].needs.holds(&(partial.facts | rules.materials[material].head.facts))
        };
        match section {
            Section::Base => {
                partial.kind.is_none_or(|kind| rules.kinds[kind].takes.holds(&rules.bases[choice].head.facts))
                    && partial.material.is_none_or(|material| suits(choice, material))
            }
            Section::Material => partial.base.is_none_or(|base| suits(base, choice)),
            _ => true,
        }
    }

    fn choose(&self, partial: &Partial, section: Section, choice: usize) -> Partial {
        let mut next = Partial { facts: partial.facts | self.rules.head(section, choice).facts, ..*partial };
        match section {
            Section::Kind => next.kind = Some(choice),
            Section::Base => next.base = Some(choice),
            Section::Rarity => next.rarity = Some(choice),
            Section::Quality => next.quality = Some(choice),
            _ => next.material = Some(choice),
        }
        next
    }

    fn tier(&self, section: Section, choice: usize) -> u8 {
        match section {
            Section::Base => self.rules.bases[choice].tier,
            Section::Rarity => self.rules.rarities[choice].tier,
            Section::Material => self.rules.materials[choice].tier,
            _ => 1,
        }
    }

    /// The weight of each swing, from none upward.
    fn swings(&self) -> &[u64] {
        if self.recipe.variance { &self.preset.swing } else { &[1] }
    }

    fn narrow(&self, options: &mut Vec<(usize, Weight)>, gate: Gate, section: Section, partial: &Partial) {
        let distance = |option: &(usize, Weight), tier: u8| self.tier(section, option.0).abs_diff(tier);
        match (gate, self.recipe.tier_in_force(), self.recipe.level) {
            (Gate::TierWindow, Some(tier), _) => {
                options.retain(|option| usize::from(distance(option, tier)) < self.swings().len());
            }
            (Gate::Level, _, Some(level)) if section == Section::Base => {
                options.retain(|option| self.rules.bases[option.0].level <= level);
            }
            (Gate::NearTier, ..) => {
                let tier = partial.tier.or(partial.base.map(|base| self.rules.bases[base].tier)).unwrap_or(1);
                let nearest = options.iter().map(|option| distance(option, tier)).min();
                options.retain(|option| Some(distance(option, tier)) == nearest);
            }
            _ => {}
        }
    }

    /// Sets each branch's ratio. Under a tier window that is a mixture: a swing, then a row within it.
    fn share(&mut self, branches: &[Branch], gate: Gate) {
        let tier = self.recipe.tier_in_force().filter(|_| gate == Gate::TierWindow);
        let swings = if tier.is_some() { self.swings() } else { &[1] };
        let within =
            |branch: &Branch, swing: usize| tier.is_none_or(|tier| usize::from(branch.tier.abs_diff(tier)) <= swing);
        let window = |(swing, &weight): (usize, &u64)| {
            let total: u128 = branches.iter().filter(|branch| within(branch, swing)).map(|branch| branch.weight).sum();
            (total > 0).then_some((swing, u128::from(weight), total))
        };
        let windows: Vec<_> = swings.iter().enumerate().filter_map(window).collect();
        let all_swings = windows.iter().map(|window| window.1).sum();
        for branch in branches {
            let open = windows.iter().filter(|window| within(branch, window.0));
            let shares = open.map(|&(_, swing, total)| times(ratio(swing, all_swings), ratio(branch.weight, total)));
            self.drops.nodes[branch.node].ratio = shares.sum();
        }
    }
}
