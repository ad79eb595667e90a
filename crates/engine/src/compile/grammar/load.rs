//! Builds the banks from the phrases, and from the lines of themes and powers.

use rustc_hash::FxHashMap;
use std::num::NonZeroU64;
use std::sync::Arc;

use super::lines::{self, Lines, List, Owner};
use super::pattern::{self, Piece};
use super::store::{Phrase, Span, Store};
use super::{Bank, Group, Lexicon};
use crate::base::Weight;
use crate::base::draw::hash;
use crate::compile::facts::{Facts, Lens, Vocabulary};
use crate::content::{Entry, Problem, Section, Shelves};

const MAX_GROUPS: usize = 1000;

/// A phrase as it is written, in a bank or in a list of lines.
struct Written<'a> {
    entry: &'a Arc<Entry>,
    field: &'static str,
    text: &'a str,
    is_pattern: bool,
    when: &'a str,
    topic: &'a str,
    weight: Weight,
}

pub(super) struct Loader<'a> {
    shelves: &'a Shelves,
    lexicon: &'a Lexicon,
    /// By bank and condition.
    groups: FxHashMap<(usize, &'a str), usize>,
    pub vocabulary: Vocabulary,
    pub banks: Vec<Bank>,
    pub store: Store,
    pub lines: Lines,
}

impl<'a> Loader<'a> {
    pub fn load(shelves: &'a Shelves, lexicon: &'a Lexicon) -> Result<Self, Problem> {
        let mut vocabulary = Vocabulary::default();
        vocabulary.learn(shelves, Section::Phrase)?;
        let banks = shelves.entries(Section::Bank).iter().map(|bank| new_bank(bank, "")).collect();
        let (groups, store, lines) = Default::default();
        let mut loader = Self { shelves, lexicon, groups, vocabulary, banks, store, lines };
        shelves.entries(Section::Phrase).iter().try_for_each(|entry| loader.add_phrase(entry))?;
        for owner in Owner::ALL {
            for entry in shelves.entries(owner.section()) {
                let mut lists = [None; 4];
                for list in List::ALL {
                    lists[list as usize] = loader.add_lines(entry, list.field())?;
                }
                loader.lines.0[owner as usize].push(lists);
            }
        }
        loader.banks.iter_mut().for_each(accumulate);
        Ok(loader)
    }

    fn add_phrase(&mut self, entry: &'a Arc<Entry>) -> Result<(), Problem> {
        let bank = entry.id.split_once('/').and_then(|(bank, _)| self.shelves.position(Section::Bank, bank));
        let written = Written {
            entry,
            field: "text",
            text: entry.text("text"),
            is_pattern: entry.flag("pattern"),
            when: entry.text("when"),
            topic: entry.text("topic"),
            weight: entry.weight(),
        };
        let phrase = self.parse(&written)?;
        match bank.filter(|_| !entry.flag("off") && written.weight > Weight::ZERO) {
            Some(bank) => self.file(bank, phrase, &written),
            None => Ok(()),
        }
    }

    /// Makes a bank of one list, unless that is empty.
    fn add_lines(&mut self, entry: &'a Arc<Entry>, field: &'static str) -> Result<Option<usize>, Problem> {
        let mut lines = entry.words(field).map(lines::split).filter(|line| !line.1.is_empty()).peekable();
        if lines.peek().is_none() {
            let is_needed = entry.section == Section::Theme;
            return if is_needed { Err(entry.problem(field, "write at least one line")) } else { Ok(None) };
        }
        let bank = self.banks.len();
        self.banks.push(new_bank(entry, field));
        for (when, text) in lines {
            self.vocabulary.learn_one(when, entry, field)?;
            let written = Written { entry, field, text, is_pattern: true, when, topic: "", weight: Weight::ONE };
            let phrase = self.parse(&written)?;
            self.file(bank, phrase, &written)?;
        }
        Ok(Some(bank))
    }

    fn parse(&mut self, written: &Written) -> Result<Phrase, Problem> {
        let store = &mut self.store;
        let (first_piece, first_mark) = (store.pieces.len(), store.marks.len());
        if written.is_pattern {
            let parsed = pattern::parse(written.text, self.shelves, store);
            parsed.map_err(|message| written.entry.problem(written.field, message))?;
        } else {
            pattern::plain(written.text, store);
        }
        let texts = store.pieces[first_piece..].iter().flat_map(Piece::texts).map(|span| &store.text[span.range()]);
        store.marks.extend(texts.flat_map(|text| self.lexicon.marks(text)).chain(Lexicon::topic_mark(written.topic)));
        store.origins.push((written.entry.clone(), written.field));
        Ok(Phrase {
            origin: store.origins.len() as u32 - 1,
            pieces: Span::new(first_piece, store.pieces.len()),
            marks: Span::new(first_mark, store.marks.len()),
        })
    }

    /// Puts a phrase in the group of its bank that has its condition.
    fn file(&mut self, at: usize, phrase: Phrase, written: &Written<'a>) -> Result<(), Problem> {
        let bank = &mut self.banks[at];
        let group = *self.groups.entry((at, written.when)).or_insert_with(|| {
            let when = self.vocabulary.condition(written.when);
            bank.mask = bank.mask | when.mask();
            bank.groups.push(Group { when, ..Group::default() });
            bank.groups.len() - 1
        });
        if group == MAX_GROUPS {
            let message = format!("a bank may have {MAX_GROUPS} different conditions at most");
            return Err(written.entry.problem("when", message));
        }
        bank.groups[group].phrases.push(phrase);
        bank.groups[group].totals.push(written.weight.units());
        Ok(())
    }
}

/// The bank that an entry is, or that one of its fields holds.
fn new_bank(entry: &Arc<Entry>, field: &'static str) -> Bank {
    let name =
        if field.is_empty() { entry.id.clone() } else { format!("{}:{}:{field}", entry.section.key(), entry.id) };
    Bank {
        origin: (entry.clone(), field),
        key: hash(name.as_bytes()),
        groups: Vec::new(),
        mask: Facts::default(),
        lens: Lens::default(),
        deep_mask: Facts::default(),
    }
}

/// Turns weights into running totals, scaled down if need be so that the whole bank's fit in 64 bits.
fn accumulate(bank: &mut Bank) {
    let sum: u128 = bank.groups.iter().flat_map(|group| &group.totals).map(|&units| u128::from(units)).sum();
    let excess = 65_u32.saturating_sub(sum.leading_zeros());
    bank.lens = Lens::new(&bank.mask);
    for group in &mut bank.groups {
        let first = group.totals.first().filter(|first| group.totals.iter().all(|units| units == *first));
        group.each = first.and_then(|units| NonZeroU64::new(units >> excess));
        let mut total = 0;
        for units in &mut group.totals {
            total += (*units >> excess).max(1);
            *units = total;
        }
    }
}
