//! Money as piles of coins.

use std::sync::Arc;

use crate::base::grouped;
use crate::drops::Metal;

/// The part of a hoard or an encounter that is money.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coins {
    /// Their worth in whole gold.
    pub worth: u64,
    /// How many there are of each metal. A platinum piece is 10 gold, a gold piece 10 silver, a silver piece 10 copper.
    pub pieces: Vec<(u64, &'static str)>,
    /// What `worth` is in, if the preset has money of its own. There are then no pieces.
    pub currency: Option<Arc<str>>,
}

impl std::fmt::Display for Coins {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if let Some(currency) = &self.currency {
            return write!(out, "{} {currency}", grouped(self.worth));
        }
        let pieces: Vec<_> = self.pieces.iter().map(|(count, metal)| format!("{} {metal}", grouped(*count))).collect();
        out.write_str(&if pieces.is_empty() { "none".to_owned() } else { pieces.join(", ") })
    }
}

impl Coins {
    /// From how many there are of each metal.
    pub(crate) fn counting(count: impl Fn(Metal) -> u64) -> Self {
        let pieces = Metal::ALL.into_iter().map(|metal| (count(metal), metal.name())).filter(|pile| pile.0 > 0);
        let mut coins = Self { worth: 0, pieces: pieces.collect(), currency: None };
        coins.worth = coins.in_copper() / Metal::Gold.in_copper();
        coins
    }

    /// How many there are of one metal.
    pub fn count(&self, metal: Metal) -> u64 {
        self.pieces.iter().find(|pile| pile.1 == metal.name()).map_or(0, |pile| pile.0)
    }

    /// Their exact worth, in copper.
    pub fn in_copper(&self) -> u64 {
        Metal::ALL.into_iter().map(|metal| self.count(metal) * metal.in_copper()).sum()
    }

    /// What each of a party gets when every pile is dealt out evenly, and what is left over.
    pub fn split(&self, party: u32) -> (Self, Self) {
        let party = u64::from(party.max(1));
        (Self::counting(|metal| self.count(metal) / party), Self::counting(|metal| self.count(metal) % party))
    }
}

impl<'a> std::iter::Sum<&'a Coins> for Coins {
    fn sum<I: Iterator<Item = &'a Self>>(piles: I) -> Self {
        piles.fold(Self::default(), |sum, more| Self::counting(|metal| sum.count(metal) + more.count(metal)))
    }
}
