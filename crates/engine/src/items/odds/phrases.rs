//! How often each phrase of a bank comes up, as exactly as that can be said.

use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

use super::tidy;
use crate::compile::Recipe;
use crate::compile::drop_table::DropTable;
use crate::compile::facts::Facts;
use crate::compile::grammar::Root;
use crate::compile::rules::Rules;
use crate::compile::skeleton::Skeleton;
use crate::content::{Entry, Section};
use crate::items::{Error, Generator};

/// What the chances of [`PhraseShares`] are shares of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShareOf {
    /// A preset's items, summed over its drop table. This is for the banks that names and descriptions start from.
    Items,
    /// The draws from the bank, all of whose phrases have the same condition.
    Draws,
    /// The bank's weight. Where conditions rule some phrases out, the others come up more often.
    #[default]
    Weight,
}

/// The chances of a bank's phrases on the first draw. One that would repeat a word is drawn again.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PhraseShares {
    /// What they are shares of.
    pub of: ShareOf,
    /// By condition, the chance that a weight of 1 gives.
    rates: BTreeMap<String, f64>,
}

impl PhraseShares {
    /// The chance of one of the bank's phrases.
    pub fn chance(&self, phrase: &Entry) -> f64 {
        tidy(weight(phrase) * self.rates.get(phrase.text("when")).copied().unwrap_or_default())
    }
}

fn weight(phrase: &Entry) -> f64 {
    if phrase.flag("off") { 0.0 } else { phrase.weight().get() }
}

/// The share of all drops that has each combination of the facts in `mask`, among those that `draws` from the bank.
fn subjects(rules: &Rules, drops: &DropTable, mask: Facts, draws: impl Fn(&Skeleton) -> bool) -> FxHashMap<Facts, f64> {
    let whole: f64 = drops.rows.iter().map(|row| row.mass as f64).sum();
    let mut shares = FxHashMap::default();
    for row in drops.rows.iter().filter(|row| draws(&row.skeleton)) {
        let (facts, share) = (row.skeleton.facts(rules), row.mass as f64 / whole);
        let facts = if drops.magic(row).enchantments.is_empty() { facts } else { facts | rules.themed };
        let seconds = row.skeleton.seconds(rules);
        let total: f64 = seconds.iter().map(|second| second.1.get()).sum();
        if total == 0.0 {
            *shares.entry(facts & mask).or_default() += share;
            continue;
        }
        for &(second, weight) in seconds {
            let facts = facts | Skeleton::construction_facts(rules, Some(second));
            *shares.entry(facts & mask).or_default() += share * weight.get() / total;
        }
    }
    shares
}

impl Generator {
    /// How often the phrases of `bank` come up under `preset`.
    pub fn phrase_shares(&mut self, preset: &str, bank: &str) -> Result<PhraseShares, Error> {
        let drops = self.drops(&Recipe::new(preset))?;
        let mut weights: BTreeMap<&str, f64> = BTreeMap::new();
        for phrase in self.tables().entries(Section::Phrase) {
            if phrase.id.split('/').next() == Some(bank) && weight(phrase) > 0.0 {
                *weights.entry(phrase.text("when")).or_default() += weight(phrase);
            }
        }
        let (rules, grammar) = (self.rules(), &self.tables().compiled.grammar);
        let position = self.tables().compiled.shelves.position(Section::Bank, bank);
        let draws = |skeleton: &Skeleton| {
            let topic = skeleton.topic(rules, None);
            let starts = |root| position.is_some() && grammar.start(root, Some(&topic)) == position;
            // Uniques and set pieces have names of their own.
            starts(Root::Description) || starts(Root::Name) && skeleton.special.is_none()
        };
        if !drops.rows.iter().any(|row| draws(&row.skeleton)) {
            let total: f64 = weights.values().sum();
            let of = if weights.len() == 1 { ShareOf::Draws } else { ShareOf::Weight };
            return Ok(PhraseShares {
                of,
                rates: weights.keys().map(|&when| (when.to_owned(), 1.0 / total)).collect(),
            });
        }

        let vocabulary = &grammar.vocabulary;
        let groups: Vec<_> =
            weights.iter().map(|(&when, &weight)| (when, vocabulary.condition(when), weight)).collect();
        let mask = groups.iter().fold(Facts::default(), |mask, (_, condition, _)| mask | condition.mask());
        let mut rates: BTreeMap<&str, f64> = BTreeMap::new();
        for (facts, share) in subjects(rules, &drops, mask, draws) {
            let fitting = groups.iter().filter(|(_, condition, _)| condition.holds(&facts));
            let total: f64 = fitting.clone().map(|(.., weight)| weight).sum();
            fitting.for_each(|(when, ..)| *rates.entry(when).or_default() += share / total);
        }
        let rates = rates.into_iter().map(|(when, rate)| (when.to_owned(), rate)).collect();
        Ok(PhraseShares { of: ShareOf::Items, rates })
    }
}
