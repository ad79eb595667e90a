//! Which themes, powers and curses a skeleton can have, and what its magic is worth.

use std::collections::BTreeMap;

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

/// What fits one skeleton under one theme. Each list holds positions in [`Rules`].
#[derive(Clone, Debug, Default)]
pub(crate) struct Offer {
    pub signatures: Vec<usize>,
    pub lesser: Vec<usize>,
    pub curses: Vec<usize>,
}

/// All that fits one skeleton. For an item that is not magic, nothing does.
#[derive(Clone, Debug, Default)]
pub(crate) struct Magic {
    /// By theme, for those that can come up.
    pub offers: BTreeMap<usize, Offer>,
    /// Each with its chance, out of [`WHOLE`].
    pub enchantments: Vec<(Enchantment, u64)>,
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
        let offers = offers(rules, skeleton);
        let one_in = rules.presets[skeleton.preset].magic.cursed;
        let weight = |theme: usize| u128::from(rules.themes[theme].weight.units());
        let total = offers.keys().map(|&theme| weight(theme)).sum();
        let mut enchantments = Vec::new();
        for (&theme, offer) in &offers {
            let cursed =
                one_in.filter(|_| !offer.curses.is_empty()).map_or(0, |one_in| WHOLE / u64::from(one_in.get()));
            for (is_cursed, chance) in [(false, WHOLE - cursed), (true, cursed)] {
                let chance = times(ratio(weight(theme), total), chance);
                enchantments.extend((chance > 0).then_some((Enchantment { theme, is_cursed }, chance)));
            }
        }
        Self { offers, enchantments }
    }

    /// What a theme offers, which is nothing if it cannot come up.
    pub fn offer(&self, theme: usize) -> &Offer {
        static NOTHING: Offer = Offer { signatures: Vec::new(), lesser: Vec::new(), curses: Vec::new() };
        self.offers.get(&theme).unwrap_or(&NOTHING)
    }
}

fn offers(rules: &Rules, skeleton: &Skeleton) -> BTreeMap<usize, Offer> {
    let (facts, potency) = (skeleton.facts(rules), skeleton.potency(rules));
    let can_fall =
        |fit: &Fit| fit.weight > Weight::ZERO && rules.rank(fit.from) <= potency.rank && fit.when.holds(&facts);
    let mean_powers = skeleton.mean_powers(rules);
    let mut offers: BTreeMap<usize, Offer> = BTreeMap::new();
    if let Some(power) = skeleton.fixed_power(rules) {
        let offer = Offer { signatures: vec![power], ..Offer::default() };
        offers.extend(rules.powers[power].fit.themes.iter().map(|&theme| (theme, offer.clone())));
    } else if potency.when.as_ref().is_some_and(|when| when.holds(&facts)) {
        for (at, power) in rules.powers.iter().enumerate().filter(|(_, power)| can_fall(&power.fit)) {
            let is_signature = power.to.is_none_or(|to| potency.rank <= rules.rank(to));
            let is_lesser = mean_powers > 1.0 && rules.rank(power.fit.from) + LESSER_GAP <= potency.rank;
            for &theme in &power.fit.themes {
                let offer = offers.entry(theme).or_default();
                offer.signatures.extend(is_signature.then_some(at));
                offer.lesser.extend(is_lesser.then_some(at));
            }
        }
        // Each signature must leave enough others to be the lesser powers.
        let has_room = |offer: &Offer, signature| {
            offer.lesser.iter().filter(|&&it| it != signature).count() + 1 >= mean_powers as usize
        };
        offers
            .retain(|_, offer| !offer.signatures.is_empty() && offer.signatures.iter().all(|&it| has_room(offer, it)));
    }
    offers.retain(|&theme, _| rules.themes[theme].head.on && rules.themes[theme].weight > Weight::ZERO);
    if !offers.is_empty() && rules.presets[skeleton.preset].magic.cursed.is_some() {
        for (at, curse) in rules.curses.iter().enumerate().filter(|(_, curse)| can_fall(&curse.fit)) {
            let suited =
                offers.iter_mut().filter(|(theme, _)| curse.fit.themes.is_empty() || curse.fit.themes.contains(theme));
            suited.for_each(|(_, offer)| offer.curses.push(at));
        }
    }
    offers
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
