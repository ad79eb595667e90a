//! An item's stats and price. Only +, −, × and ÷ are used, which give the same result on every machine.

use super::Rolled;
use crate::base::draw::Address;
use crate::compile::rules::{Modifier, Rules};
use crate::items::Reroll;

/// Whatever the tables say, a price stays a number that JavaScript reads exactly, and that a hoard can add up.
const MAX_PRICE: f64 = 1e15;

/// In percent. With rounding, a price is still within a quarter of its list.
const STRAY: i64 = 20;

/// Rounds to two decimals. Adding zero turns −0 into 0.
pub(crate) fn hundredths(value: f64) -> f64 {
    (value * 100.0).round() / 100.0 + 0.0
}

/// A positive percentage always raises a value, so it shrinks a penalty. None changes its sign.
pub(crate) fn scaled(value: f64, percent: f64) -> f64 {
    value * (1.0 + if value < 0.0 { -percent } else { percent } / 100.0).max(0.0)
}

/// Rolls whole numbers between whole bounds, and hundredths otherwise.
fn amount(modifier: &Modifier, at: Address) -> f64 {
    let scale = if modifier.min.fract() == 0.0 && modifier.max.fract() == 0.0 { 1.0 } else { 100.0 };
    let bound = |value: f64| (value * scale).round() as i64;
    at.draws().between(bound(modifier.min), bound(modifier.max)) as f64 / scale
}

/// Rounds to two significant digits, as a shopkeeper would.
fn shop_rounded(price: f64) -> f64 {
    let mut unit = 1.0;
    while price >= 100.0 * unit {
        unit *= 10.0;
    }
    (price / unit).round() * unit
}

/// Fifth edition's price. It strays only where it is the item's own, and a power with a price of its own never does.
pub(super) fn d20_price(item: &Rolled, rules: &Rules) -> u64 {
    let (fixed, straying) = item.skeleton.d20_price(rules);
    let rest = match item.magic.powers.first().and_then(|&power| rules.powers[power].price) {
        Some(price) => price,
        None if item.skeleton.has_d20_price(rules) => {
            let percent = item.address(Reroll::Stats).path("price").draws().between(100 - STRAY, 100 + STRAY);
            shop_rounded(straying.min(MAX_PRICE) * percent as f64 / 100.0)
        }
        None => straying,
    };
    (fixed + rest).round().clamp(1.0, MAX_PRICE) as u64
}

/// Stats by position in [`Rules`].
pub(super) struct Numbers {
    pub plain: Vec<(usize, f64)>,
    /// Each affix's modifiers in turn, with their rolled amounts.
    pub modifiers: Vec<(Modifier, f64)>,
    pub price: u64,
}

impl Numbers {
    pub fn roll(item: &Rolled, rules: &Rules) -> Self {
        let skeleton = &item.skeleton;
        let boost = 1.0 + rules.qualities[skeleton.quality].boost / 100.0;
        let at = item.address(Reroll::Stats);
        let mut plain = Vec::with_capacity(item.profile.stats.len());
        let mut fortune = 0.0;
        for &(position, value) in &item.profile.stats {
            let stat = &rules.stats[position];
            let spread = at.step(stat.head.key).draws().between(-stat.spread * 100, stat.spread * 100) as f64 / 1e4;
            let value = value * (1.0 + spread);
            let more_is_better = (value >= 0.0) != stat.lower;
            let value = if more_is_better { value * boost } else { value / boost };
            plain.push((position, hundredths(value.clamp(stat.bounds.0, stat.bounds.1))));
            fortune += if more_is_better { spread } else { -spread };
        }

        let at = item.address(Reroll::Affixes).path("amount");
        let mut modifiers = Vec::new();
        for affix in item.affixes.iter().map(|&affix| &rules.affixes[affix]) {
            for (turn, modifier) in (0..).zip(&affix.modifiers) {
                let is_fixed = skeleton.special.is_some();
                let best = if modifier.max.abs() >= modifier.min.abs() { modifier.max } else { modifier.min };
                let rolled = if is_fixed { best } else { amount(modifier, at.step(affix.head.key).salt(turn)) };
                modifiers.push((*modifier, rolled));
            }
        }

        if skeleton.has_d20_price(rules) {
            return Self { plain, modifiers, price: d20_price(item, rules) };
        }
        let power: f64 = modifiers.iter().map(|(modifier, amount)| power(rules, modifier, *amount)).sum();
        let listed = skeleton.list_price(rules) * (1.0 + fortune / plain.len().max(1) as f64);
        let price = listed * (1.0 + power / 100.0).max(0.25) + power.max(0.0) / 2.0;
        Self { plain, modifiers, price: price.round().clamp(1.0, MAX_PRICE) as u64 }
    }

    /// Additions first, then all percentages together.
    pub fn modified(&self, rules: &Rules) -> Vec<(usize, f64)> {
        let mut stats = self.plain.clone();
        for (modifier, _) in self.modifiers.iter().filter(|modifier| !modifier.0.percent) {
            if let Err(place) = stats.binary_search_by_key(&modifier.stat, |stat| stat.0) {
                stats.insert(place, (modifier.stat, 0.0));
            }
        }
        for (position, value) in &mut stats {
            let total = |percent: bool| -> f64 {
                let own = self.modifiers.iter().filter(|own| own.0.stat == *position && own.0.percent == percent);
                own.map(|own| own.1).sum()
            };
            let (low, high) = rules.stats[*position].bounds;
            *value = hundredths(scaled(*value + total(false), total(true)).clamp(low, high));
        }
        stats
    }
}

/// How much a modifier helps: one point for each percent, or the stat's worth for each unit.
fn power(rules: &Rules, modifier: &Modifier, amount: f64) -> f64 {
    let stat = &rules.stats[modifier.stat];
    let gain = if modifier.percent { amount } else { amount * stat.worth };
    if stat.lower { -gain } else { gain }
}
