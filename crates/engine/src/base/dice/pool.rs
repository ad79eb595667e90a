//! A handful of like dice, of which some or all are kept and added up.

use std::fmt;

use super::again::{Again, Face};
use super::tally::{Join, Mean, Size, Tally, shrinkage};
use crate::base::draw::Draws;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Die {
    /// -1, 0 or 1.
    Fate,
    /// From 1 to this number.
    Plain(u32),
    /// This many d6, read as the digits of one number.
    Digits(u32),
    Again(Again),
}

impl Die {
    pub fn faces(self) -> u32 {
        match self {
            Self::Fate => 3,
            Self::Plain(sides) | Self::Again(Again { sides, .. }) => sides,
            Self::Digits(digits) => 6_u32.pow(digits),
        }
    }

    /// The number on a face, counting faces from 0 in rising order.
    fn face(self, index: u32) -> i64 {
        match self {
            Self::Fate => i64::from(index) - 1,
            Self::Plain(_) | Self::Again(_) => i64::from(index) + 1,
            Self::Digits(digits) => {
                (0..digits).map(|at| i64::from((index / 6_u32.pow(at) % 6 + 1) * 10_u32.pow(at))).sum()
            }
        }
    }

    /// The values that one die can have.
    fn size(self) -> Size {
        match self {
            Self::Again(die) => die.size(),
            _ => Size { min: self.face(0), max: self.face(self.faces() - 1), totals: self.faces().into(), work: 0 },
        }
    }

    fn tally(self) -> Tally {
        match self {
            Self::Again(die) => die.tally(),
            _ => Tally((0..self.faces()).map(|index| (self.face(index), 1.0)).collect()),
        }
    }

    /// Throws one die, and adds each face that it shows to `faces`. Gives its value.
    fn throw(self, draws: &mut Draws, faces: &mut Vec<Face>) -> i64 {
        if let Self::Again(die) = self {
            return die.throw(draws, faces);
        }
        let value = self.draw(draws);
        faces.push(Face { value, is_counted: true });
        value
    }

    fn draw(self, draws: &mut Draws) -> i64 {
        self.face(draws.below(self.faces().into()) as u32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pool {
    pub die: Die,
    pub count: u32,
    /// From 1 to `count`.
    pub kept: u32,
    /// False when all are kept.
    pub keeps_lowest: bool,
}

impl Pool {
    /// Whether the total is a plain sum of dice whose faces leave no gaps, which is far quicker to count.
    pub fn is_simple(self) -> bool {
        self.kept == self.count && matches!(self.die, Die::Fate | Die::Plain(_))
    }

    pub fn roll(self, draws: &mut Draws) -> i64 {
        if self.is_simple() {
            return (0..self.count).map(|_| self.die.draw(draws)).sum();
        }
        self.throw(draws, &mut Vec::new())
    }

    /// As `roll`, and adds each face that was thrown to `faces`.
    pub fn throw(self, draws: &mut Draws, faces: &mut Vec<Face>) -> i64 {
        let throw = |_| {
            let first = faces.len();
            (self.die.throw(draws, faces), first..faces.len())
        };
        let mut dice: Vec<_> = (0..self.count).map(throw).collect();
        dice.sort_by_key(|(value, _)| if self.keeps_lowest { *value } else { -value });
        for (_, dropped) in dice.drain(self.kept as usize..) {
            faces[dropped].iter_mut().for_each(|face| face.is_counted = false);
        }
        dice.iter().map(|(value, _)| value).sum()
    }

    pub fn size(self) -> Size {
        let die = self.die.size();
        let (min, max) = (die.min * i64::from(self.kept), die.max * i64::from(self.kept));
        let totals = max.abs_diff(min) + 1;
        let (count, kept) = (u64::from(self.count), u64::from(self.kept));
        let per_face = kept * (count + (kept - 1) * totals / 4 + 1);
        let work = match self.die {
            _ if self.is_simple() => count * totals,
            // Each total of one place meets each total of the places before it.
            Die::Digits(_) if kept == count => (5 * count + 1) * totals.div_ceil(8),
            Die::Again(_) if kept == count => (count - 1) * totals * die.totals / 2 + totals,
            _ => per_face * die.totals,
        };
        Size { min, max, totals, work: work + die.work }
    }

    pub fn mean(self) -> Mean {
        if self.kept == self.count && !matches!(self.die, Die::Again(_)) {
            let Size { min, max, .. } = self.size();
            return Mean::new((min + max) as f64, 2.0);
        }
        let tally = self.tally();
        Mean::new(tally.0.iter().map(|(total, ways)| *total as f64 * ways).sum(), tally.total())
    }

    pub fn tally(self) -> Tally {
        match self.die {
            _ if self.is_simple() => Tally::from_run(self.size().min, self.count_sums()),
            Die::Digits(digits) if self.kept == self.count => self.count_digits(digits),
            Die::Again(die) if self.kept == self.count => {
                let one = die.tally();
                (0..self.count).fold(Tally::number(0), |sum, _| sum.join(Join::Add, &one))
            }
            _ => Tally::from_run(self.size().min, self.count_kept()),
        }
    }

    /// The tens of `50d66` add up as `50d6` do, and so do its ones.
    fn count_digits(self, digits: u32) -> Tally {
        let place = Self { die: Die::Plain(6), ..self }.tally();
        (0..digits)
            .fold(Tally::number(0), |sum, _| sum.join(Join::Multiply, &Tally::number(10)).join(Join::Add, &place))
    }

    /// Adds one die at a time with a sliding window. Only the rising half is computed and then mirrored, because on
    /// the falling half the window would subtract large counts to leave tiny ones.
    fn count_sums(self) -> Vec<f64> {
        let faces = self.die.faces() as usize;
        let mut ways = vec![1.0];
        for _ in 0..self.count {
            let factor = shrinkage(ways.iter().sum());
            let length = ways.len() + faces - 1;
            let mut next = vec![0.0; length];
            let mut window = 0.0;
            for at in 0..length.div_ceil(2) {
                window += ways.get(at).unwrap_or(&0.0) - at.checked_sub(faces).map_or(0.0, |left| ways[left]);
                next[at] = window * factor;
                next[length - 1 - at] = window * factor;
            }
            ways = next;
        }
        ways
    }

    /// Goes through the faces from the most wanted, choosing how many dice show each, until enough are kept.
    fn count_kept(self) -> Vec<f64> {
        let (count, kept, die) = (self.count as usize, self.kept as usize, self.die.size());
        let width = (die.max - die.min) as usize;
        let mut faces = self.die.tally().0;
        if self.keeps_lowest {
            faces.reverse();
        }
        // Each face with its own ways, and the ways to throw any that is wanted less.
        let with_worse =
            |worse: &mut f64, (face, ways): (i64, f64)| Some((face, ways, std::mem::replace(worse, *worse + ways)));
        let faces: Vec<(i64, f64, f64)> = faces.into_iter().scan(0.0, with_worse).collect();
        // `placed[n][sum]`: the ways for exactly `n` dice to show the faces seen so far and add up to `sum`.
        let mut placed: Vec<Vec<f64>> = (0..=kept).map(|dice| vec![0.0; dice * width + 1]).collect();
        placed[0][0] = 1.0;
        for (face, own_ways, worse) in faces.into_iter().rev() {
            let value = (face - die.min) as usize;
            for dice in (0..kept).rev() {
                let (done, later) = placed.split_at_mut(dice + 1);
                let (free, needed) = (count - dice, kept - dice);
                let mut spread = |showing: usize, factor: f64| {
                    let targets = later[showing - 1][showing * value..].iter_mut();
                    targets.zip(&done[dice]).for_each(|(target, ways)| *target += ways * factor);
                };
                let (mut choices, mut completions) = (1.0, 0.0);
                for showing in 1..=free {
                    choices = choices * (free + 1 - showing) as f64 / showing as f64 * own_ways;
                    if showing < needed {
                        spread(showing, choices);
                    } else {
                        // Horner's rule: each die that is left over shows any worse face.
                        completions = completions * worse + choices;
                    }
                }
                spread(needed, completions);
            }
        }
        placed.swap_remove(kept)
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.die {
            Die::Fate => write!(out, "{}dF", self.count)?,
            Die::Again(die) => write!(out, "{}d{die}", self.count)?,
            die => write!(out, "{}d{}", self.count, die.size().max)?,
        }
        if self.kept < self.count {
            write!(out, "k{}{}", if self.keeps_lowest { 'l' } else { 'h' }, self.kept)?;
        }
        Ok(())
    }
}
