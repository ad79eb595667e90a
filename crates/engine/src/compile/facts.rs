//! Facts about an item as a bit set, and the conditions that test them.

use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::{BitAnd, BitOr};
use std::sync::Arc;

use crate::base::draw::mix;
use crate::content::{Entry, FieldKind, Problem, Section, Shelves};

const WORDS: usize = 12;
const MAX_FACTS: usize = WORDS * 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Facts([u64; WORDS]);

impl Facts {
    fn has(&self, fact: u16) -> bool {
        self.0[usize::from(fact) / 64] >> (fact % 64) & 1 == 1
    }

    fn with(mut self, fact: u16) -> Self {
        self.0[usize::from(fact) / 64] |= 1 << (fact % 64);
        self
    }
}

/// The words of a mask that have any bit set, which for one bank are few.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lens(Box<[(usize, u64)]>);

impl Lens {
    pub fn new(mask: &Facts) -> Self {
        Self(mask.0.iter().copied().enumerate().filter(|word| word.1 != 0).collect())
    }

    /// A 64-bit digest of the facts within the mask.
    #[inline]
    pub fn digest(&self, start: u64, facts: &Facts) -> u64 {
        self.0.iter().fold(start, |sum, &(word, mask)| mix(sum ^ facts.0[word] & mask))
    }
}

impl BitOr for Facts {
    type Output = Self;

    #[inline]
    fn bitor(mut self, other: Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word |= other);
        self
    }
}

impl BitAnd for Facts {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }
}

/// Clauses that must all hold, each of facts (and whether they are wanted) of which one must.
#[derive(Clone, Debug, Default)]
pub(crate) struct Condition(Vec<Vec<(u16, bool)>>);

impl Condition {
    pub fn holds(&self, facts: &Facts) -> bool {
        self.0.iter().all(|clause| clause.iter().any(|&(fact, wanted)| facts.has(fact) == wanted))
    }

    /// The facts that it looks at.
    pub fn mask(&self) -> Facts {
        self.0.iter().flatten().fold(Facts::default(), |mask, literal| mask.with(literal.0))
    }
}

fn clauses(text: &str) -> impl Iterator<Item = impl Iterator<Item = (&str, bool)>> {
    text.split_whitespace()
        .map(|clause| clause.split('|').map(|name| name.strip_prefix('!').map_or((name, true), |name| (name, false))))
}

/// The names of the facts that an entry brings to an item.
fn fact_names(entry: &Entry) -> Vec<String> {
    let mut names: Vec<String> = entry.words("tags").map(str::to_owned).collect();
    match entry.section {
        Section::Base => {
            let (kind, slot) = (entry.text("kind"), entry.text("slot"));
            names.extend([entry.id.clone(), kind.to_owned(), format!("kind:{kind}"), format!("slot:{slot}")]);
        }
        Section::Part => names.extend(["part".to_owned(), format!("part:{}", entry.id)]),
        Section::Quality => names.push(format!("quality:{}", entry.id)),
        Section::Kind | Section::Theme | Section::Power | Section::Curse => {}
        _ => names.push(entry.id.clone()),
    }
    names
}

/// Gives a bit to each fact that some condition tests. Facts that nothing tests need none.
#[derive(Clone, Debug, Default)]
pub(crate) struct Vocabulary {
    bits: FxHashMap<String, u16>,
    /// For each bit, its name and the first entry and field to test it.
    askers: Vec<(String, Arc<Entry>, &'static str)>,
}

impl Vocabulary {
    /// Takes in every condition of a section.
    pub fn learn(&mut self, shelves: &Shelves, section: Section) -> Result<(), Problem> {
        for field in section.fields().iter().filter(|field| field.kind == FieldKind::Condition) {
            // Phrases come in long runs that share a condition.
            let mut last = "";
            for entry in shelves.entries(section) {
                if std::mem::replace(&mut last, entry.text(field.key)) != last {
                    self.learn_one(last, entry, field.key)?;
                }
            }
        }
        Ok(())
    }

    pub fn learn_one(&mut self, condition: &str, asker: &Arc<Entry>, field: &'static str) -> Result<(), Problem> {
        for (name, _) in clauses(condition).flatten() {
            if self.bits.contains_key(name) {
                continue;
            }
            if name.is_empty() {
                return Err(asker.problem(field, "write | and ! without spaces, as in: weapon edged|pointed !bow"));
            }
            if self.askers.len() == MAX_FACTS {
                return Err(asker.problem(field, format!("conditions may test {MAX_FACTS} different facts at most")));
            }
            self.bits.insert(name.to_owned(), self.askers.len() as u16);
            self.askers.push((name.to_owned(), asker.clone(), field));
        }
        Ok(())
    }

    /// Refuses a condition on a fact that nothing has, which is nearly always a typing slip.
    pub fn check(&self, shelves: &Shelves, more: Vec<String>) -> Result<(), Problem> {
        use Section::{Base, Construction, Kind, Material, Part, Preset, Quality, Rarity};
        let sections = [Base, Construction, Kind, Material, Part, Preset, Quality, Rarity];
        let entries = sections.iter().flat_map(|&section| shelves.entries(section));
        let known: FxHashSet<String> = entries.flat_map(|entry| fact_names(entry)).chain(more).collect();
        match self.askers.iter().find(|asker| !known.contains(&asker.0)) {
            Some((name, entry, field)) => Err(entry.problem(
                field,
                format!("nothing has the tag or id \"{name}\"; check its spelling, or add the tag to an entry first"),
            )),
            None => Ok(()),
        }
    }

    /// A condition that has been learned.
    pub fn condition(&self, text: &str) -> Condition {
        let literal = |(name, wanted): (&str, bool)| Some((*self.bits.get(name)?, wanted));
        Condition(clauses(text).map(|clause| clause.filter_map(literal).collect()).collect())
    }

    pub fn fact(&self, name: &str) -> Facts {
        self.bits.get(name).map_or_else(Facts::default, |&bit| Facts::default().with(bit))
    }

    pub fn facts_of(&self, entry: &Entry) -> Facts {
        fact_names(entry).iter().fold(Facts::default(), |facts, name| facts | self.fact(name))
    }
}
