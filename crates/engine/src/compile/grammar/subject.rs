//! What a phrase is about: the item, or one part of it, in some material.

use super::pattern::About;
use crate::compile::facts::Facts;
use crate::compile::rules::{Made, Rules};

/// The item that is being named or described.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Topic<'a> {
    pub rules: &'a Rules,
    /// All its facts but those of its materials.
    pub facts: Facts,
    pub base: usize,
    pub material: Option<usize>,
    pub second: Option<usize>,
    pub parts: &'a [usize],
    pub affixes: &'a [usize],
    pub theme: Option<usize>,
    /// Its signature power.
    pub power: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Subject {
    pub facts: Facts,
    pub part: Option<usize>,
    pub stuff: Option<usize>,
    pub plural: bool,
    pub is_themed: bool,
}

impl Subject {
    /// For texts that are about no item.
    pub fn none(facts: Facts) -> Self {
        Self { facts, part: None, stuff: None, plural: false, is_themed: false }
    }
}

impl Topic<'_> {
    /// A construction is not something that a part can be made of, so armor's second material is its main one.
    fn second_stuff(&self) -> Option<usize> {
        self.second.filter(|&second| !self.rules.materials[second].is_construction).or(self.material)
    }

    fn subject(&self, part: Option<usize>, stuff: Option<usize>, plural: bool) -> Subject {
        let mut facts = self.facts | self.rules.material_facts(stuff);
        if let Some(part) = part {
            facts = facts | self.rules.parts[part].head.facts;
        }
        if plural {
            facts = facts | self.rules.plural;
        }
        Subject { facts, part, stuff, plural, is_themed: self.theme.is_some() }
    }

    pub(super) fn whole(&self, about: About) -> Subject {
        let stuff = if about == About::Second { self.second_stuff() } else { self.material };
        self.subject(None, stuff, self.rules.bases[self.base].plural)
    }

    pub(super) fn part(&self, at: usize) -> Subject {
        let part = &self.rules.parts[at];
        let stuff = match part.made {
            Made::Main => self.material,
            Made::Second => self.second_stuff(),
            Made::Of(material) => Some(material),
        };
        self.subject(Some(at), stuff, part.plural)
    }
}
