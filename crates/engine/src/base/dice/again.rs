//! Dice that are thrown again: rerolled, which replaces a face, or exploded, which adds to it.

use std::fmt;

use super::tally::{Join, Size, Tally};
use crate::base::draw::Draws;

/// An explosion is cut off once the chance of going on is below this.
const CUT_OFF_CHANCE: f64 = 1e-9;

/// The faces from `low` to `high` are thrown again, and do not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Reroll {
    pub low: u32,
    pub high: u32,
    /// The second throw stands, whatever it shows.
    pub is_once: bool,
}

impl Reroll {
    fn covers(self, face: u32) -> bool {
        (self.low..=self.high).contains(&face)
    }

    pub fn count(self) -> u32 {
        self.high - self.low + 1
    }
}

/// A plain die that rerolls, explodes or both. Some face is neither rerolled nor exploding, and none is both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Again {
    pub sides: u32,
    pub reroll: Option<Reroll>,
    /// The lowest face that explodes. A throw explodes half of the time at most.
    pub explodes_from: Option<u32>,
}

/// One die as it fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Face {
    /// The number that it shows.
    pub value: i64,
    /// False if it was dropped or rerolled.
    pub is_counted: bool,
}

impl fmt::Display for Face {
    /// A die that does not count is in parentheses.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_counted { write!(out, "{}", self.value) } else { write!(out, "({})", self.value) }
    }
}

impl Again {
    fn explodes(self, face: u32) -> bool {
        self.explodes_from.is_some_and(|from| face >= from)
    }

    /// The chance that one throw ends on `face`, after any reroll.
    fn chance(self, face: u32) -> f64 {
        let sides = f64::from(self.sides);
        match self.reroll {
            None => 1.0 / sides,
            Some(reroll) if reroll.is_once => {
                (f64::from(reroll.count()) + if reroll.covers(face) { 0.0 } else { sides }) / (sides * sides)
            }
            Some(reroll) if reroll.covers(face) => 0.0,
            Some(reroll) => 1.0 / f64::from(self.sides - reroll.count()),
        }
    }

    pub fn chance_to_explode(self) -> f64 {
        self.explodes_from.map_or(0.0, |from| self.chance(self.sides) * f64::from(self.sides - from + 1))
    }

    /// How many throws one die may add up. The last does not explode.
    fn most_throws(self) -> u32 {
        let chance = self.chance_to_explode();
        let chances = std::iter::successors(Some(1.0), |so_far| Some(so_far * chance));
        chances.take_while(|so_far| *so_far >= CUT_OFF_CHANCE).count() as u32
    }

    /// Throws one die, and adds each face that it shows to `faces`. Gives its value.
    pub fn throw(self, draws: &mut Draws, faces: &mut Vec<Face>) -> i64 {
        let mut value = 0;
        for _ in 0..self.most_throws() {
            let mut below = |count: u32| draws.below(count.into()) as u32 + 1;
            let mut face = below(self.sides);
            if let Some(reroll) = self.reroll.filter(|reroll| reroll.covers(face)) {
                faces.push(Face { value: face.into(), is_counted: false });
                // One draw among the other faces has the odds of throwing until one of them shows.
                face = below(self.sides - if reroll.is_once { 0 } else { reroll.count() });
                face += if !reroll.is_once && face >= reroll.low { reroll.count() } else { 0 };
            }
            faces.push(Face { value: face.into(), is_counted: true });
            value += i64::from(face);
            if !self.explodes(face) {
                break;
            }
        }
        value
    }

    pub fn size(self) -> Size {
        let (low, high) = match self.reroll.filter(|reroll| !reroll.is_once) {
            Some(Reroll { low: 1, high, .. }) => (high + 1, self.sides),
            Some(Reroll { low, high, .. }) if high == self.sides => (1, low - 1),
            _ => (1, self.sides),
        };
        let throws = self.most_throws();
        let (min, max) = (i64::from(low), i64::from(high * throws));
        let totals = max.abs_diff(min) + 1;
        let exploding = self.explodes_from.map_or(1, |from| self.sides - from + 1);
        Size { min, max, totals, work: totals * u64::from(throws * exploding) }
    }

    /// Each value of one die, with its chance.
    pub fn tally(self) -> Tally {
        let one = Tally::from_run(1, (1..=self.sides).map(|face| self.chance(face)).collect());
        let (exploding, ending): (Vec<_>, Vec<_>) =
            one.0.iter().copied().partition(|(face, _)| self.explodes(*face as u32));
        let exploding = Tally(exploding);
        // From the last throw back: a throw ends the die, or else adds to all that follows.
        let before = |later: Tally, _| Tally([&ending[..], &exploding.join(Join::Add, &later).0[..]].concat());
        (1..self.most_throws()).fold(one, before)
    }

    /// What the notation means, since dice rollers differ on it.
    pub fn notes(self) -> impl Iterator<Item = String> {
        let sides = self.sides;
        let faces = |low: u32, high: u32| if low == high { low.to_string() } else { format!("{low} to {high}") };
        let reroll = self.reroll.map(|Reroll { low, high, is_once }| {
            let how = if is_once { "once" } else { "until it does not" };
            format!("A d{sides} that shows {} is rerolled {how}.", faces(low, high))
        });
        let explosion = self.explodes_from.map(|from| {
            format!(
                "A d{sides} that shows {} is thrown again and added. It is cut off after {} throws, \
                 since the chance of more is below one in a billion.",
                faces(from, sides),
                self.most_throws()
            )
        });
        reroll.into_iter().chain(explosion)
    }
}

impl fmt::Display for Again {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.sides)?;
        if let Some(Reroll { low, high, is_once }) = self.reroll {
            let mark = if is_once { "ro" } else { "r" };
            match (low, high) {
                _ if low == high => write!(out, "{mark}{low}")?,
                (1, _) => write!(out, "{mark}<={high}")?,
                _ => write!(out, "{mark}>={low}")?,
            }
        }
        match self.explodes_from {
            None => Ok(()),
            Some(from) if from == self.sides => out.write_str("!"),
            Some(from) => write!(out, "!>={from}"),
        }
    }
}
