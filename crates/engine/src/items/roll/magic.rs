//! Draws a magic item's theme, powers and curse, and words their rules.

use std::sync::Arc;

use super::Rolled;
use crate::base::draw::{Address, choice_at};
use crate::compile::drop_table::Row;
use crate::compile::magic::{Enchantment, Magic};
use crate::compile::rules::Rules;
use crate::items::pool::Pool;
use crate::items::{Curse, Power, Reroll};

/// The fractions of the golden ratio and of the root of two. Stepping by them spreads a batch over the themes, and a
/// batch of one theme over its powers, while each item by itself still has exactly the stated odds.
const THEME_STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;
const POWER_STRIDE: u64 = 0x6a09_e667_f3bc_c908;

/// An item's magic as positions in [`Rules`].
#[derive(Debug, Default)]
pub(super) struct Enchanted {
    /// All that fits the item.
    pub options: Arc<Magic>,
    /// The signature, then the lesser ones.
    pub powers: Vec<usize>,
    pub curse: Option<usize>,
    /// The signatures that it has had, which a reroll passes over.
    tried: Vec<usize>,
}

pub(super) fn weighed(rules: &Rules, powers: impl Iterator<Item = usize>) -> Vec<(usize, u64)> {
    powers.map(|power| (power, rules.powers[power].fit.weight.units().max(1))).collect()
}

fn pick<T: Copy>(at: Address, choices: &[(T, u64)]) -> Option<T> {
    choice_at(at.draws().below(u64::MAX), choices)
}

impl Rolled {
    pub(super) fn roll_magic(&mut self, rules: &Rules, pool: &Pool, row: &Row, seed: Address) {
        self.magic =
            Enchanted { options: pool.drops.magic(row).clone(), powers: Vec::new(), curse: None, tried: Vec::new() };
        let fraction = seed.path("theme").spread(self.index, THEME_STRIDE);
        let Some(enchantment) = choice_at(fraction, &pool.enchantments(rules, row)) else { return };
        let signatures = weighed(rules, self.magic.options.offer(enchantment.theme).signatures.iter().copied());
        if let Some(signature) = choice_at(seed.path("power").spread(self.index, POWER_STRIDE), &signatures) {
            self.enchant(rules, enchantment, signature);
        }
    }

    /// Gives it a theme and a signature, and draws what follows from them.
    pub(super) fn enchant(&mut self, rules: &Rules, enchantment: Enchantment, signature: usize) {
        self.skeleton.enchantment = Some(enchantment);
        let (at, magic) = (self.address(Reroll::Power), &mut self.magic);
        magic.tried.push(signature);
        magic.powers = vec![signature];
        // A mean of 2.5 gives two or three.
        let count = self.skeleton.mean_powers(rules) + at.path("count").draws().below(100) as f64 / 100.0;
        for turn in 1..count as u32 {
            let unused = magic
                .options
                .offer(enchantment.theme)
                .lesser
                .iter()
                .copied()
                .filter(|power| !magic.powers.contains(power));
            let lesser = pick(at.path("lesser").salt(turn), &weighed(rules, unused));
            magic.powers.extend(lesser);
        }
        let curses = magic.options.offer(enchantment.theme).curses.iter().copied().filter(|_| enchantment.is_cursed);
        let curses: Vec<_> = curses.map(|curse| (curse, rules.curses[curse].fit.weight.units())).collect();
        magic.curse = pick(self.at.path("curse"), &curses);
    }

    /// Goes through the theme's other signatures, then those of the other themes that the filter allows, and then
    /// starts over. A cursed item stays cursed.
    pub(super) fn reroll_power(&mut self, rules: &Rules, pool: &Pool) {
        let (Some(own), Some(row)) = (self.skeleton.enchantment, pool.drops.row_of(&self.skeleton)) else { return };
        let mut others = pool.enchantments(rules, row);
        others.retain(|other| other.0.is_cursed == own.is_cursed);
        let at = self.address(Reroll::Power);
        for _ in 0..2 {
            let magic = &self.magic;
            let untried = |enchantment: Enchantment| {
                let signatures = magic.options.offer(enchantment.theme).signatures.iter().copied();
                weighed(rules, signatures.filter(|power| !magic.tried.contains(power)))
            };
            let open: Vec<_> = others.iter().copied().filter(|other| !untried(other.0).is_empty()).collect();
            let enchantment = if untried(own).is_empty() { pick(at.path("theme"), &open) } else { Some(own) };
            if let Some((enchantment, signature)) = enchantment.and_then(|it| Some((it, pick(at, &untried(it))?))) {
                return self.enchant(rules, enchantment, signature);
            }
            self.magic.tried = self.magic.powers[..1].to_vec();
        }
    }

    pub(super) fn powers(&self, rules: &Rules) -> Vec<Power> {
        let word = |&power: &usize| {
            let power = &rules.powers[power];
            let wording = self.skeleton.wording(rules, &power.fit);
            let stated = |text: &Arc<str>| (!text.is_empty()).then(|| text.clone());
            let uses = wording.step(&power.uses).parse().ok();
            let limit = uses.map(|uses| limit(uses, &power.recovery)).unwrap_or_default();
            let damage = power.damage.split_once(' ').map(|(dice, sort)| (wording.step(dice), sort));
            let harm = damage.map(|(_, sort)| format!(" Every hit also does {sort} damage.")).unwrap_or_default();
            Power {
                id: power.head.id.clone(),
                name: power.head.name.clone(),
                text: wording.fill(&power.d20).unwrap_or_default() + &limit,
                neutral: wording.fill(&power.neutral).unwrap_or_default() + &limit + &harm,
                activation: stated(&power.activation),
                purpose: stated(&power.purpose),
                uses,
                recovery: stated(&power.recovery),
                damage: damage.map(|(dice, sort)| format!("{dice} {sort}")),
            }
        };
        self.magic.powers.iter().map(word).collect()
    }

    pub(super) fn curse(&self, rules: &Rules) -> Option<Box<Curse>> {
        let curse = &rules.curses[self.magic.curse?];
        let fill = |text: &str| self.skeleton.wording(rules, &curse.fit).fill(text).unwrap_or_default();
        Some(Box::new(Curse {
            id: curse.head.id.clone(),
            name: curse.head.name.clone(),
            tell: fill(&curse.tell),
            effect: fill(&curse.effect),
            neutral: fill(&curse.neutral),
            cure: fill(&curse.cure),
        }))
    }

    /// `None` for an item that is not magic.
    pub(super) fn attunement(&self, rules: &Rules) -> Option<bool> {
        let by_affix = rules.presets[self.skeleton.preset].magic.attune_affixes
            && self.affixes.iter().any(|&affix| !rules.affixes[affix].attribute);
        let by_power = self.magic.powers.iter().any(|&power| rules.powers[power].needs_attunement);
        (by_affix || !self.magic.powers.is_empty()).then_some(by_affix || by_power)
    }

    pub(super) fn bonus(&self, rules: &Rules) -> Option<i32> {
        let rule = &rules.bonuses[self.profile.bonus?];
        let is_lowered = rule.ceiling && self.magic.powers.iter().any(|&power| rules.powers[power].is_strong);
        Some(rule.amount - i32::from(is_lowered)).filter(|&bonus| bonus != 0)
    }
}

/// The sentence that ends a power with limited uses.
fn limit(uses: u32, recovery: &str) -> String {
    let recovery = match recovery {
        "" => " in all",
        "dawn" => ", regained at dawn",
        "dusk" => ", regained at dusk",
        "short-rest" => ", regained after a short rest",
        "long-rest" => ", regained after a long rest",
        _ => ", regained after 7 days",
    };
    format!(" {uses} use{}{recovery}.", if uses == 1 { "" } else { "s" })
}
