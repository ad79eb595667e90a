//! Number providers, as the exact chance of each whole number.

use serde_json::Value;
use std::collections::BTreeMap;

use super::reader::{Reader, Reading, excerpt, list};
use super::{Resource, type_of};
use crate::drops::Amount;

/// From each number to its chance.
pub(super) type Odds = BTreeMap<i64, f64>;

const MAX_NUMBER: f64 = 1e6;

pub(super) fn certain(number: i64) -> Odds {
    Odds::from([(number, 1.0)])
}

/// The counts as ranges of equally likely ones, each with its chance. A count below zero is zero.
pub(super) fn ranges(odds: impl IntoIterator<Item = (i64, f64)>) -> Vec<(Amount, f64)> {
    let mut counts = BTreeMap::<u32, f64>::new();
    for (count, chance) in odds.into_iter().filter(|it| it.1 > 0.0) {
        *counts.entry(count.clamp(0, u32::MAX.into()) as u32).or_default() += chance;
    }
    let mut ranges: Vec<(u32, u32, f64)> = Vec::new();
    for (count, chance) in counts {
        match ranges.last_mut() {
            Some((_, high, each)) if *high + 1 == count && (chance / *each - 1.0).abs() < 1e-13 => *high = count,
            _ => ranges.push((count, count, chance)),
        }
    }
    ranges.into_iter().map(|(low, high, each)| (Amount::between(low, high), each * f64::from(high - low + 1))).collect()
}

impl<'a> Reader<'a> {
    /// A provider, where the game takes a whole number from it.
    pub fn whole(&mut self, provider: &'a Value) -> Reading<Odds> {
        self.nested(|reader| match (provider, type_of(provider, "type")) {
            (Value::Number(number), _) => match number.as_f64().filter(|number| number.abs() <= MAX_NUMBER) {
                Some(number) => Ok(certain((number + 0.5).floor() as i64)),
                None => Err(format!("{number} is past the limit of 1,000,000 for a count or a number of rolls")),
            },
            (Value::Object(_), "uniform" | "") => {
                let (lows, highs) = (reader.whole(&provider["min"])?, reader.whole(&provider["max"])?);
                reader.uniform(&lows, &highs)
            }
            (_, "binomial") => {
                let (tries, chance) = (reader.whole(&provider["n"])?, reader.fixed_chance(&provider["p"])?);
                reader.binomial(&tries, chance)
            }
            (_, "sum") => list(provider, "summands")?.iter().try_fold(certain(0), |sum, summand| {
                if summand.as_f64().is_none_or(|number| number.fract() != 0.0) {
                    reader.assume("Each term of a sum is rounded before it is added.");
                }
                let summand = reader.whole(summand)?;
                reader.sum(&sum, &summand)
            }),
            _ => reader.stand_in(provider)?.map_or(Ok(certain(0)), |other| reader.whole(other)),
        })
    }

    /// The mean of a provider, where the game takes a fraction from it. That is all that matters of a chance.
    pub fn mean(&mut self, provider: &'a Value) -> Reading<f64> {
        self.nested(|reader| match (provider, type_of(provider, "type")) {
            (Value::Number(number), _) => Ok(number.as_f64().unwrap_or_default().clamp(-MAX_NUMBER, MAX_NUMBER)),
            (Value::Object(_), "uniform" | "") => {
                let (low, high) = (reader.mean(&provider["min"])?, reader.mean(&provider["max"])?);
                if low < 0.0 || high > 1.0 {
                    reader.assume(
                        "A chance that is drawn from a range past 0 or 1 is taken at the middle of that range.",
                    );
                }
                Ok(low.midpoint(high.max(low)))
            }
            (_, "binomial" | "sum") => Ok(reader.whole(provider)?.iter().map(|(n, chance)| *n as f64 * chance).sum()),
            _ => reader.stand_in(provider)?.map_or(Ok(0.0), |other| reader.mean(other)),
        })
    }

    fn fixed_chance(&mut self, provider: &'a Value) -> Reading<f64> {
        if !provider.is_number() && type_of(provider, "type") != "constant" {
            self.assume("A binomial's chance that varies is taken at its mean.");
        }
        Ok(self.mean(provider)?.clamp(0.0, 1.0))
    }

    /// The provider that this one stands for, or none if it needs the game and is taken as 0.
    fn stand_in(&mut self, provider: &'a Value) -> Reading<Option<&'a Value>> {
        match (provider, type_of(provider, "type")) {
            (Value::String(id), _) => Ok(self.file(Resource::Number, id, "that number is taken as 0")),
            (_, "constant") => Ok(Some(&provider["value"])),
            (_, kind @ ("score" | "storage" | "enchantment_level" | "environment_attribute")) => {
                let named = ["score", "path", "attribute"].iter().find_map(|key| provider[key].as_str());
                let named = named.map(|name| format!(" \"{name:.80}\"")).unwrap_or_default();
                self.assume(format!("The {}{named} is taken as 0.", kind.replace('_', " ")));
                Ok(None)
            }
            (Value::Null, _) => Err("a number is missing, such as a pool's \"rolls\" or a range's \"max\"".to_owned()),
            _ => Err(format!("{} is not a kind of number that is known", excerpt(provider))),
        }
    }

    fn uniform(&mut self, lows: &Odds, highs: &Odds) -> Reading<Odds> {
        let mut odds = Odds::new();
        for (&low, low_chance) in lows {
            for (&high, high_chance) in highs {
                let size = (high - low).max(0) + 1;
                self.spend(size.try_into().unwrap_or(usize::MAX))?;
                (low..low + size).for_each(|n| *odds.entry(n).or_default() += low_chance * high_chance / size as f64);
            }
        }
        Ok(odds)
    }

    pub fn binomial(&mut self, tries: &Odds, chance: f64) -> Reading<Odds> {
        let (mut odds, mut so_far, mut tried) = (Odds::new(), certain(0), 0);
        let one_try = Odds::from([(0, 1.0 - chance), (1, chance)]);
        for (&wanted, share) in tries {
            while tried < wanted {
                (so_far, tried) = (self.sum(&so_far, &one_try)?, tried + 1);
            }
            so_far.iter().for_each(|(&count, part)| *odds.entry(count).or_default() += share * part);
        }
        Ok(odds)
    }

    fn sum(&mut self, one: &Odds, other: &Odds) -> Reading<Odds> {
        self.spend(one.len().saturating_mul(other.len()))?;
        let mut odds = Odds::new();
        for (first, first_chance) in one {
            other.iter().for_each(|(second, chance)| *odds.entry(first + second).or_default() += first_chance * chance);
        }
        Ok(odds)
    }

    /// The ends of a range that is one number, or has a `min`, a `max` or both.
    pub fn bounds(&mut self, range: &'a Value) -> Reading<(i64, i64)> {
        let (low, high) = if range.is_object() { (&range["min"], &range["max"]) } else { (range, range) };
        let mut end = |provider: &'a Value, open: i64| -> Reading<i64> {
            let odds = if provider.is_null() { certain(open) } else { self.whole(provider)? };
            if odds.len() > 1 {
                self.assume("A limit that varies is taken at its lowest.");
            }
            Ok(odds.into_keys().next().unwrap_or(open))
        };
        Ok((end(low, i64::MIN)?, end(high, i64::MAX)?))
    }
}
