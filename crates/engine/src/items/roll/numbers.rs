//! An item's stats and price. Only +, −, × and ÷ are used, which give the same result on every machine.

use std::sync::Arc;

use super::Rolled;
use super::magic::weighed;
use crate::base::draw::Address;
use crate::compile::drop_table::Row;
use crate::compile::rules::{Modifier, Rules};
use crate::items::Reroll;
use crate::items::pool::Pool;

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

fn strayed(straying: f64, percent: i64) -> f64 {
    shop_rounded(straying.min(MAX_PRICE) * percent as f64 / 100.0)
}

fn whole(price: f64) -> f64 {
    price.round().clamp(1.0, MAX_PRICE)
}

/// Fifth edition's price. It strays only where it is the item's own, and a power with a price of its own never does.
pub(super) fn d20_price(item: &Rolled, rules: &Rules) -> u64 {
    let (fixed, straying) = item.skeleton.d20_price(rules);
    let rest = match item.magic.powers.first().and_then(|&power| rules.powers[power].price) {
        Some(price) => price,
        None if item.skeleton.has_d20_price(rules) => {
            strayed(straying, item.address(Reroll::Stats).path("price").draws().between(100 - STRAY, 100 + STRAY))
        }
        None => straying,
    };
    whole(fixed + rest) as u64
}

/// The mean price of an item from a pool, and whether that is exact. It is for fifth edition's prices; any other is the
/// list price, before spread and affixes.
pub(crate) fn mean_price(rules: &Rules, pool: &Pool) -> (f64, bool) {
    // Rows share their magic, and going through it is the slow part.
    let mut own_prices = rustc_hash::FxHashMap::default();
    let mut of_row = |row: &Row| {
        if !row.skeleton.has_d20_price(rules) {
            return row.skeleton.list_price(rules);
        }
        let own: &Vec<(f64, f64)> =
            own_prices.entry(Arc::as_ptr(pool.drops.magic(row))).or_insert_with(|| priced_signatures(rules, pool, row));
        let (fixed, straying) = row.skeleton.d20_price(rules);
        let strays = (100 - STRAY..=100 + STRAY).map(|percent| whole(fixed + strayed(straying, percent)));
        let usual = strays.sum::<f64>() / (2 * STRAY + 1) as f64;
        usual + own.iter().map(|(price, chance)| chance * (whole(fixed + price) - usual)).sum::<f64>()
    };
    let total: f64 = pool.rows().map(|row| of_row(row) * row.mass as f64).sum();
    (total / pool.mass() as f64, pool.rows().all(|row| row.skeleton.has_d20_price(rules)))
}

/// The price and chance of each signature of a row that has a price of its own.
fn priced_signatures(rules: &Rules, pool: &Pool, row: &Row) -> Vec<(f64, f64)> {
    let enchantments = pool.enchantments(rules, row);
    let all: f64 = enchantments.iter().map(|(_, weight)| *weight as f64).sum();
    let mut priced = Vec::new();
    for (enchantment, weight) in enchantments {
        let signatures = weighed(rules, pool.drops.magic(row).offer(enchantment.theme).signatures.iter().copied());
        let scale = weight as f64 / all / signatures.iter().map(|(_, weight)| *weight as f64).sum::<f64>();
        let price = |&(power, weight): &(usize, u64)| Some((rules.powers[power].price?, weight as f64 * scale));
        priced.extend(signatures.iter().filter_map(price));
    }
    priced
}

/// A stat's name, with the worst and the best that a base rolls for it at any rarity, unless those are the same.
pub(super) fn range(rules: &Rules, base: usize, position: usize) -> Option<(Arc<str>, f64, f64)> {
    let stat = &rules.stats[position];
    let spread = stat.spread as f64 / 100.0;
    let usual = stat.values.iter().zip(&rules.rarities).filter(|(_, rarity)| rarity.head.on);
    let ends = usual
        .flat_map(|(value, _)| {
            [1.0 - spread, 1.0 + spread].map(|luck| value * rules.bases[base].stats[position] * luck)
        })
        .map(|end| hundredths(end.clamp(stat.bounds.0, stat.bounds.1)));
    let (low, high) = (ends.clone().reduce(f64::min)?, ends.reduce(f64::max)?);
    let (worst, best) = if stat.lower { (high, low) } else { (low, high) };
    (low < high).then(|| (stat.head.name.clone(), worst, best))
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
        Self { plain, modifiers, price: whole(price) as u64 }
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
