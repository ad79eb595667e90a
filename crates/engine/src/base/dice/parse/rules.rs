//! Reads the rules that may follow dice: keep, drop, reroll and explode, in signs or in words.

use super::Parser;
use crate::base::dice::DiceError;
use crate::base::dice::again::{Again, Reroll};
use crate::base::dice::pool::{Die, Pool};

impl Parser<'_> {
    /// Takes one of `words`, which may be set off as in `4d6, drop lowest` or `4d6 and drop lowest`.
    fn take_phrase(&mut self, words: &[&str]) -> bool {
        let start = self.at;
        self.take(",");
        self.take("and");
        let is_here = self.take_any(words);
        self.at = if is_here { self.at } else { start };
        is_here
    }

    /// A number in figures, or a small one in words.
    fn spelled_number(&mut self) -> Option<i64> {
        let words = ["one", "two", "three", "four", "five", "six"];
        self.number().or_else(|| (1..).zip(words).find(|(_, word)| self.take(word)).map(|(number, _)| number))
    }

    /// Reads the rules that follow dice, in any order. They may be in parentheses, as in `4d6 (drop the lowest)`.
    pub(super) fn with_rules(&mut self, plain: Pool) -> Result<Pool, DiceError> {
        let start = self.mark();
        let is_enclosed = self.take("(");
        if is_enclosed && !["drop", "keep", "reroll", "explod"].iter().any(|word| self.is_next(word)) {
            self.at = start;
            return Ok(plain);
        }
        let mut pool = Pool { die: self.again(plain.die)?, ..plain };
        pool = self.keep_or_drop(pool)?;
        pool.die = self.again(pool.die)?;
        if is_enclosed && !self.take(")") { Err(self.expected("a closing parenthesis")) } else { Ok(pool) }
    }

    fn is_next(&mut self, word: &str) -> bool {
        let start = self.at;
        let is_next = self.take(word);
        self.at = start;
        is_next
    }

    /// Reads rerolls and explosions.
    fn again(&mut self, die: Die) -> Result<Die, DiceError> {
        let at = self.mark();
        let explodes = self.take_phrase(&["!!", "!", "exploding", "explodes", "explode"]);
        if !explodes && !self.take_phrase(&["rerolling", "reroll", "re-roll", "rr", "r"]) {
            return Ok(die);
        }
        let mut again = match die {
            Die::Plain(sides) => Again { sides, reroll: None, explodes_from: None },
            Die::Again(again) => again,
            _ => return Err(self.impossible(at, "only ordinary dice can be rerolled or explode")),
        };
        if explodes {
            self.take("on");
            let (from, to) = self.faces(again.sides)?.unwrap_or((again.sides, again.sides));
            if to < again.sides || again.explodes_from.replace(from).is_some() {
                return Err(self.impossible(at, "only the highest faces can explode, as in d6! or d10!>=9"));
            }
        } else {
            again.reroll = Some(self.reroll(at, again)?);
        }
        if again.reroll.zip(again.explodes_from).is_some_and(|(reroll, from)| reroll.high >= from) {
            return Err(self.impossible(at, "a face cannot both explode and be rerolled"));
        }
        if again.chance_to_explode() > 0.500_001 {
            return Err(self.impossible(at, "a die may explode on half of its throws at most"));
        }
        self.again(Die::Again(again))
    }

    fn reroll(&mut self, at: usize, die: Again) -> Result<Reroll, DiceError> {
        let says_once = !self.is_next("one") && self.take_any(&["once", "o"]);
        let (low, high) = self.faces(die.sides)?.unwrap_or((1, 1));
        let mut reroll = Reroll { low, high, is_once: says_once | self.take("once") };
        // `r1r2` names its faces one by one.
        let is_more = |before: Reroll| before.high + 1 == low && before.is_once == reroll.is_once;
        let is_one_run = die.reroll.is_none_or(is_more);
        reroll.low = die.reroll.map_or(low, |before| before.low);
        if !is_one_run || (reroll.low < high && reroll.low > 1 && high < die.sides) {
            return Err(self.impossible(at, "reroll one face, or the lowest or highest ones, as in r1 or r<=2"));
        }
        if reroll.count() == die.sides {
            return Err(self.impossible(at, "some face must not be rerolled"));
        }
        Ok(reroll)
    }

    /// The first and last of the faces named by `1`, `<3`, `>=5` or `1s and 2s`.
    fn faces(&mut self, sides: u32) -> Result<Option<(u32, u32)>, DiceError> {
        let at = self.mark();
        let sign = ["<=", ">=", "≤", "≥", "<", ">", "="].into_iter().find(|sign| self.take(sign));
        let Some(face) = self.spelled_number() else {
            return if sign.is_some() { Err(self.expected("a face of the die")) } else { Ok(None) };
        };
        let (low, mut high) = match sign {
            Some("<=" | "≤") => (1, face),
            Some("<") => (1, face - 1),
            Some(">=" | "≥") => (face, sides.into()),
            Some(">") => (face.saturating_add(1), sides.into()),
            _ => (face, face),
        };
        self.take_any(&["'s", "es", "s"]);
        let end = self.at;
        if self.take_any(&["and", "or"]) && self.spelled_number() == high.checked_add(1) {
            high = high.saturating_add(1);
            self.take_any(&["'s", "es", "s"]);
        } else {
            self.at = end;
        }
        if low < 1 || high < low || high > sides.into() {
            return Err(self.impossible(at, "the die has no such face"));
        }
        Ok(Some((low as u32, high as u32)))
    }

    fn keep_or_drop(&mut self, pool: Pool) -> Result<Pool, DiceError> {
        let at = self.mark();
        let keeps = self.take_phrase(&["keeping", "keep", "take"]) || self.take("k");
        let is_minus = !keeps && self.take_any(&["-", "minus"]);
        if !keeps && !is_minus && !self.take_phrase(&["dropping", "drop", "discard"]) && !self.take("d") {
            return Ok(pool);
        }
        let is_bare_d = !keeps && self.at == at + 1;
        self.take("the");
        let number = self.spelled_number();
        let says_low = self.take_any(&["lowest", "lower", "low", "worst", "l"]);
        let says_high = !says_low && self.take_any(&["highest", "higher", "high", "best", "h"]);
        let number = number.or_else(|| self.spelled_number());
        if says_low || says_high {
            self.take_any(&["dice", "die", "rolls", "roll"]);
        } else if is_minus {
            // `4d6-L` drops a die, but `4d6-1` subtracts.
            self.at = at;
            return Ok(pool);
        } else if is_bare_d && (number.is_none() || self.letters[at - 1].is_whitespace()) {
            // `4d6d1` drops a die, but `6d6 d4` is far more likely to have lost its plus sign.
            self.at = at;
            return Err(self.expected("+, - or x"));
        }
        let (count, number) = (i64::from(pool.count), number.unwrap_or(1));
        let kept = if keeps { number } else { count - number };
        if kept < 1 {
            return Err(self.impossible(at, "at least one die must be kept"));
        }
        if kept > count {
            return Err(self.impossible(at, "more dice are kept than are rolled"));
        }
        let keeps_lowest = kept < count && if keeps { says_low } else { says_high };
        Ok(Pool { kept: kept as u32, keeps_lowest, ..pool })
    }
}
