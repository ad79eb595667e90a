//! A dice expression in its standard form: a sum of scaled products.
//!
//! Terms and factors are sorted by their derived order, and are rolled in that order. Links depend on it, so the
//! fields and variants here and in `pool` must stay in the order they have.

use std::fmt;

use super::again::Face;
use super::pool::Pool;
use super::tally::{Join, Mean, Size, Tally};
use crate::base::draw::Draws;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Sum {
    terms: Vec<Term>,
    constant: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Term {
    is_added: bool,
    factors: Vec<Factor>,
    /// 1 or more.
    scale: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Factor {
    Pool(Pool),
    Group(Sum),
}

/// Inserts into a list that is in falling order, which puts added terms and larger dice first.
fn insert<T: Ord>(list: &mut Vec<T>, item: T) {
    list.insert(list.partition_point(|other| *other > item), item);
}

impl Sum {
    pub fn number(constant: i64) -> Self {
        Self { terms: Vec::new(), constant }
    }

    pub fn pool(pool: Pool) -> Self {
        Self { terms: vec![Term { is_added: true, factors: vec![Factor::Pool(pool)], scale: 1 }], constant: 0 }
    }

    pub fn plus(mut self, other: Self) -> Self {
        other.terms.into_iter().for_each(|term| insert(&mut self.terms, term));
        self.constant = self.constant.saturating_add(other.constant);
        self
    }

    pub fn negated(self) -> Self {
        let mut terms = Vec::new();
        self.terms.into_iter().for_each(|term| insert(&mut terms, Term { is_added: !term.is_added, ..term }));
        Self { terms, constant: self.constant.saturating_neg() }
    }

    pub fn times(self, other: Self) -> Self {
        let (mut term, other) = (self.into_term(), other.into_term());
        other.factors.into_iter().for_each(|factor| insert(&mut term.factors, factor));
        term.scale = term.scale.saturating_mul(other.scale);
        term.is_added = term.is_added == other.is_added;
        match &term.factors[..] {
            _ if term.scale == 0 => Self::number(0),
            [] => Self::number(term.signed_scale()),
            [Factor::Group(sum)] if term.scale == 1 && term.is_added => sum.clone(),
            [Factor::Group(sum)] if term.scale == 1 => sum.clone().negated(),
            _ => Self { terms: vec![term], constant: 0 },
        }
    }

    fn into_term(mut self) -> Term {
        match (self.terms.len(), self.constant) {
            (0, number) => Term { is_added: number >= 0, factors: Vec::new(), scale: number.saturating_abs() },
            (1, 0) => self.terms.remove(0),
            _ => Term { is_added: true, factors: vec![Factor::Group(self)], scale: 1 },
        }
    }

    /// The largest number written in the standard form, or reached on the way to a total.
    pub fn reach(&self) -> i64 {
        let of_factor = |factor: &Factor| match factor {
            Factor::Pool(pool) => pool.size().max,
            Factor::Group(sum) => sum.reach(),
        };
        let terms =
            self.terms.iter().map(|term| term.factors.iter().map(of_factor).fold(term.scale, i64::saturating_mul));
        terms.fold(self.constant.saturating_abs(), i64::saturating_add)
    }

    /// Works out any measure that is known for numbers and pools and can be added and multiplied.
    fn fold<T>(&self, number: fn(i64) -> T, pool: &mut dyn FnMut(Pool) -> T, join: fn(T, Join, T) -> T) -> T {
        let mut sum = number(self.constant);
        for term in &self.terms {
            let mut product = number(term.signed_scale());
            for factor in &term.factors {
                let value = match factor {
                    Factor::Pool(dice) => pool(*dice),
                    Factor::Group(group) => group.fold(number, pool, join),
                };
                product = join(product, Join::Multiply, value);
            }
            sum = join(sum, Join::Add, product);
        }
        sum
    }

    pub fn roll(&self, draws: &mut Draws) -> i64 {
        self.fold(|number| number, &mut |pool| pool.roll(draws), |left, how, right| how.apply(left, right))
    }

    pub fn throw(&self, draws: &mut Draws) -> (i64, Vec<Face>) {
        let mut faces = Vec::new();
        let mut throw = |pool: Pool| pool.throw(draws, &mut faces);
        let total = self.fold(|number| number, &mut throw, |left, how, right| how.apply(left, right));
        (total, faces)
    }

    pub fn pools(&self) -> Vec<Pool> {
        self.fold(|_| Vec::new(), &mut |pool| vec![pool], |left, _, right| [left, right].concat())
    }

    pub fn size(&self) -> Size {
        self.fold(Size::number, &mut Pool::size, Size::join)
    }

    pub fn mean(&self) -> Mean {
        self.fold(|number| Mean::new(number as f64, 1.0), &mut Pool::mean, Mean::join)
    }

    pub fn tally(&self) -> Tally {
        self.fold(Tally::number, &mut Pool::tally, |left, how, right| left.join(how, &right))
    }
}

impl Term {
    fn signed_scale(&self) -> i64 {
        if self.is_added { self.scale } else { -self.scale }
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `20-1d6` reads better than `-1d6+20`.
        let number_leads = self.terms.first().is_none_or(|first| !first.is_added && self.constant > 0);
        if number_leads {
            write!(out, "{}", self.constant)?;
        }
        for (at, term) in self.terms.iter().enumerate() {
            if at > 0 || !term.is_added {
                out.write_str(if term.is_added { "+" } else { "-" })?;
            }
            for (at, factor) in term.factors.iter().enumerate() {
                let sign = if at > 0 { "x" } else { "" };
                match factor {
                    Factor::Pool(pool) => write!(out, "{sign}{pool}")?,
                    Factor::Group(sum) => write!(out, "{sign}({sum})")?,
                }
            }
            if term.scale != 1 {
                write!(out, "x{}", term.scale)?;
            }
        }
        if !number_leads && self.constant != 0 {
            write!(out, "{:+}", self.constant)?;
        }
        Ok(())
    }
}
