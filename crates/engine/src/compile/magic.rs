//! Which themes, powers and curses a skeleton can have, and what its magic is worth.

use super::drop_table::{WHOLE, ratio, times};
use super::facts::Facts;
use super::rules::{Fit, Potency, Rules};
use super::skeleton::Skeleton;
use super::wording::Wording;
use crate::base::{System, Weight};

/// A lesser power's lowest rank is at least this far below the item's, so that it does not outshine the signature.
const LESSER_GAP: usize = 2;

/// The part of a skeleton that is drawn after its row of the drop table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Enchantment {
    pub theme: usize,
    pub is_cursed: bool,
}

/// All that fits one skeleton, of any theme. Each list holds positions in [`Rules`].
#[derive(Clone, Debug, Default)]
pub(crate) struct Magic {
    pub signatures: Vec<usize>,
    pub lesser: Vec<usize>,
    pub curses: Vec<usize>,
    /// Each with its chance, out of [`WHOLE`]. An item that is not magic has none.
    pub enchantments: Vec<(Enchantment, u64)>,
}

impl Fit {
    pub fn suits(&self, theme: usize) -> bool {
        self.themes.is_empty() || self.themes.contains(&theme)
    }
}

impl Rules {
    /// The facts that decide what fits.
    pub fn magic_mask(&self) -> Facts {
        let fits = self.powers.iter().map(|power| &power.fit).chain(self.curses.iter().map(|curse| &curse.fit));
        let rarities = self.rarities.iter().filter_map(|rarity| rarity.potency.when.as_ref());
        fits.map(|fit| &fit.when).chain(rarities).fold(Facts::default(), |mask, when| mask | when.mask())
    }

    fn rank(&self, rarity: usize) -> usize {
        self.rarities[rarity].potency.rank
    }
}

impl Magic {
    pub fn of(rules: &Rules, skeleton: &Skeleton) -> Self {
        let (facts, potency) = (skeleton.facts(rules), skeleton.potency(rules));
        let can_fall = |fit: &Fit, gap: usize| {
            fit.weight > Weight::ZERO && rules.rank(fit.from) + gap <= potency.rank && fit.when.holds(&facts)
        };
        let mut magic = Self::default();
        let mut lesser_needed = 0;
        if let Some(power) = skeleton.fixed_power(rules) {
            magic.signatures.push(power);
        } else if potency.when.as_ref().is_some_and(|when| when.holds(&facts)) {
            lesser_needed = skeleton.mean_powers(rules) as usize - 1;
            for (at, power) in rules.powers.iter().enumerate() {
                if power.to.is_none_or(|to| potency.rank <= rules.rank(to)) && can_fall(&power.fit, 0) {
                    magic.signatures.push(at);
                }
                if skeleton.mean_powers(rules) > 1.0 && can_fall(&power.fit, LESSER_GAP) {
                    magic.lesser.push(at);
                }
            }
        } else {
            return magic;
        }
        let one_in = rules.presets[skeleton.preset].magic.cursed;
        if one_in.is_some() {
            magic.curses.extend((0..rules.curses.len()).filter(|&at| can_fall(&rules.curses[at].fit, 0)));
        }

        // A theme is offered only if each of its signatures can be given all the lesser powers that it must have.
        let is_offered = |&theme: &usize| {
            let mut signatures = magic.signatures_of(rules, theme).peekable();
            let has_room =
                |signature| magic.lesser_of(rules, theme).filter(|&it| it != signature).count() >= lesser_needed;
            let entry = &rules.themes[theme];
            entry.head.on && entry.weight > Weight::ZERO && signatures.peek().is_some() && signatures.all(has_room)
        };
        let themes: Vec<usize> = (0..rules.themes.len()).filter(is_offered).collect();
        let weight = |theme: usize| u128::from(rules.themes[theme].weight.units());
        let total = themes.iter().map(|&theme| weight(theme)).sum();
        for theme in themes {
            let can_be_cursed = one_in.filter(|_| magic.curses_of(rules, theme).next().is_some());
            let cursed = can_be_cursed.map_or(0, |one_in| WHOLE / u64::from(one_in.get()));
            for (is_cursed, chance) in [(false, WHOLE - cursed), (true, cursed)] {
                let chance = times(ratio(weight(theme), total), chance);
                magic.enchantments.extend((chance > 0).then_some((Enchantment { theme, is_cursed }, chance)));
            }
        }
        magic
    }

    pub fn signatures_of(&self, rules: &Rules, theme: usize) -> impl Iterator<Item = usize> {
        self.signatures.iter().copied().filter(move |&power| rules.powers[power].fit.suits(theme))
    }

    pub fn lesser_of(&self, rules: &Rules, theme: usize) -> impl Iterator<Item = usize> {
        self.lesser.iter().copied().filter(move |&power| rules.powers[power].fit.suits(theme))
    }

    pub fn curses_of(&self, rules: &Rules, theme: usize) -> impl Iterator<Item = usize> {
        self.curses.iter().copied().filter(move |&curse| rules.curses[curse].fit.suits(theme))
    }

    /// The themes that can come up.
    pub fn themes(&self) -> Vec<usize> {
        let mut themes: Vec<usize> = self.enchantments.iter().map(|(enchantment, _)| enchantment.theme).collect();
        themes.dedup();
        themes
    }
}

impl Skeleton {
    /// A unique's own power.
    pub fn fixed_power(&self, rules: &Rules) -> Option<usize> {
        rules.specials[self.special?].power
    }

    /// Its rarity's, unless it is a unique whose power starts higher.
    pub fn potency<'a>(&self, rules: &'a Rules) -> &'a Potency {
        let from = self.fixed_power(rules).map(|power| rules.powers[power].fit.from);
        &rules.rarities[from.filter(|&from| rules.rank(from) > rules.rank(self.rarity)).unwrap_or(self.rarity)].potency
    }

    /// How many powers it has on average, if it is magic.
    pub fn mean_powers(&self, rules: &Rules) -> f64 {
        let has_lesser = rules.presets[self.preset].magic.lesser_powers && !rules.kind_of(self.base).is_consumable;
        if has_lesser { self.potency(rules).powers } else { 1.0 }
    }

    /// What the placeholders of a power or curse stand for on it.
    pub fn wording<'a>(&self, rules: &'a Rules, fit: &Fit) -> Wording<'a> {
        let (base, potency) = (&rules.bases[self.base], self.potency(rules));
        let steps_up = potency.rank.saturating_sub(rules.rank(fit.from));
        Wording { item: &base.head.name, is_plural: base.plural, dc: potency.dc, attack: potency.attack, steps_up }
    }

    /// Whether its price is fifth edition's.
    pub fn has_d20_price(&self, rules: &Rules) -> bool {
        rules.presets[self.preset].terms == System::D20
    }

    /// Fifth edition's price in two parts: what is the same in every shop, and what may stray.
    pub fn d20_price(&self, rules: &Rules) -> (f64, f64) {
        let (base, kind, facts) = (&rules.bases[self.base], rules.kind_of(self.base), self.facts(rules));
        match rules.magic_prices.iter().find(|rule| rule.when.holds(&facts)).filter(|rule| rule.gold > 0.0) {
            Some(rule) if kind.is_consumable => (base.d20_price, rule.gold / 2.0),
            Some(rule) => (base.d20_price, rule.gold),
            None if kind.is_priced_by_material => {
                (0.0, base.d20_price * self.material(rules).map_or(1.0, |it| it.price))
            }
            None => (base.d20_price, 0.0),
        }
    }
}
