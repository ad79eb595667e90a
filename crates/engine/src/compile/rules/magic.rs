//! Themes, powers and curses, and what magic adds to an item's bonus and price.

use serde::Deserialize;
use std::sync::Arc;

use super::Head;
use crate::base::Weight;
use crate::compile::facts::Condition;

/// What a rarity means for the magic of its items.
#[derive(Clone, Debug)]
pub(crate) struct Potency {
    /// The items that are magic; none if the rarity states no condition.
    pub when: Option<Condition>,
    /// Powers and curses start from a rank, and their numbers step up with it.
    pub rank: usize,
    /// How many powers an item has on average.
    pub powers: f64,
    pub dc: u32,
    pub attack: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Theme {
    pub head: Head,
    pub weight: Weight,
    pub color: Arc<str>,
    pub overlay: Arc<str>,
}

/// Where a power or a curse may fall.
#[derive(Clone, Debug)]
pub(crate) struct Fit {
    pub when: Condition,
    /// A curse with none suits any theme.
    pub themes: Vec<usize>,
    /// Its lowest rarity.
    pub from: usize,
    pub weight: Weight,
}

#[derive(Clone, Debug)]
pub(crate) struct Power {
    pub head: Head,
    pub fit: Fit,
    /// The highest rarity at which it can be the signature.
    pub to: Option<usize>,
    pub d20: Arc<str>,
    pub neutral: Arc<str>,
    /// Steps, such as `2/3`; empty if there is no limit.
    pub uses: Arc<str>,
    pub recovery: Arc<str>,
    pub activation: Arc<str>,
    pub purpose: Arc<str>,
    /// Steps and a type, such as `1d4/1d6 cold`.
    pub damage: Arc<str>,
    pub needs_attunement: bool,
    pub is_strong: bool,
    pub price: Option<f64>,
}

#[derive(Clone, Debug)]
pub(crate) struct Curse {
    pub head: Head,
    pub fit: Fit,
    pub tell: Arc<str>,
    pub effect: Arc<str>,
    pub neutral: Arc<str>,
    pub cure: Arc<str>,
}

/// An item's +1, +2 or +3. `When` is a condition, or its text.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BonusRule<When = Condition> {
    pub when: When,
    pub amount: i32,
    /// Whether a strong power takes a step off.
    #[serde(default)]
    pub ceiling: bool,
}

/// What an item's magic costs in d20 terms.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PriceRule<When = Condition> {
    pub when: When,
    pub gold: f64,
}
