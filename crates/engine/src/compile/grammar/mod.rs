//! The tagged grammar: banks of phrases, each of which knows what it may describe.

mod article;
mod fitting;
mod lexicon;
mod pattern;
mod proof;
mod store;
mod subject;
mod text;
mod writer;

pub(crate) use lexicon::Lexicon;
pub(crate) use proof::Proof;
pub(crate) use subject::Topic;
pub(crate) use writer::{Passage, Redo, Writer};

use rustc_hash::FxHashMap;
use std::num::NonZeroU64;

use crate::base::draw::hash;
use crate::compile::facts::{Condition, Facts, Lens, Vocabulary};
use crate::content::{Edition, Problem, Section, Source};
use pattern::Piece;
use store::{Phrase, Span, Store};

const MAX_DEPTH: usize = 20;
const MAX_PIECES: u64 = 400;
/// Text counts as one more piece for each this many bytes, so that a few long phrases cannot outgrow the limit.
const BYTES_A_PIECE: usize = 50;
/// A slot may be filled with the longest of names.
const BYTES_A_SLOT: usize = 200;
const MAX_GROUPS: usize = 1000;

/// The banks that texts start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Root {
    Name,
    Description,
    ShopName,
    Keeper,
}

const ROOTS: [&str; 4] = ["name", "description", "shop-name", "shop-keeper"];

/// The phrases of a bank that share a condition.
#[derive(Debug, Default)]
struct Group {
    when: Condition,
    phrases: Vec<Phrase>,
    /// The running total of their weights.
    totals: Vec<u64>,
    /// Their weight, if all have the same.
    each: Option<NonZeroU64>,
}

#[derive(Debug, Default)]
struct Bank {
    key: u64,
    groups: Vec<Group>,
    /// The facts that its own conditions test.
    mask: Facts,
    lens: Lens,
    /// Those, and the facts that the banks below it test.
    deep_mask: Facts,
}

#[derive(Debug)]
pub(crate) struct Grammar {
    banks: Vec<Bank>,
    store: Store,
    roots: Vec<usize>,
    pub vocabulary: Vocabulary,
    pub lexicon: Lexicon,
}

/// What is known of a bank while looking for cycles.
#[derive(Clone, Copy)]
enum Visit {
    Unseen,
    Open,
    Done { depth: usize, pieces: u64 },
}

impl Grammar {
    pub fn load(edition: &Edition, source: &Source) -> Result<Self, Problem> {
        let mut vocabulary = Vocabulary::default();
        vocabulary.learn(source, Section::Phrase)?;
        let lexicon = Lexicon::read(edition.part("grammar"));
        let (banks, store) = load_banks(source, &vocabulary, &lexicon)?;
        let root = |id: &&str| {
            let missing = || Problem::new(Section::Bank, id, "", "the edition must have this bank".to_owned());
            source.position(Section::Bank, id).ok_or_else(missing)
        };
        let mut grammar =
            Self { banks, store, roots: ROOTS.iter().map(root).collect::<Result<_, _>>()?, vocabulary, lexicon };
        let mut visits = vec![Visit::Unseen; grammar.banks.len()];
        for bank in 0..grammar.banks.len() {
            grammar.measure(bank, source, &mut visits, &mut Vec::new())?;
        }
        Ok(grammar)
    }

    /// The bank that a text starts from. An item's kind may have its own.
    fn start(&self, root: Root, topic: Option<&Topic>) -> usize {
        let kind = topic.map(|topic| topic.rules.kind_of(topic.base));
        let own = match root {
            Root::Name => kind.and_then(|kind| kind.names),
            Root::Description => kind.and_then(|kind| kind.descriptions),
            _ => None,
        };
        own.unwrap_or(self.roots[root as usize])
    }

    /// Refuses cycles and texts that would grow past the limits, and works out `deep_mask`.
    fn measure(
        &mut self,
        bank: usize,
        source: &Source,
        visits: &mut [Visit],
        path: &mut Vec<usize>,
    ) -> Result<(usize, u64), Problem> {
        if let Visit::Done { depth, pieces } = visits[bank] {
            return Ok((depth, pieces));
        }
        visits[bank] = Visit::Open;
        path.push(bank);
        let phrases = self.banks[bank].groups.iter().flat_map(|group| &group.phrases);
        let uses: Vec<(usize, u64, Vec<usize>)> = phrases
            .map(|phrase| {
                let pieces = self.store.pieces(phrase);
                let bytes: usize = pieces.iter().flat_map(Piece::texts).map(|text| text.range().len()).sum();
                let slots = pieces.iter().filter(|piece| matches!(piece, Piece::Slot(_))).count();
                let size = pieces.len() + (bytes + slots * BYTES_A_SLOT) / BYTES_A_PIECE;
                (phrase.entry as usize, size as u64, pieces.iter().filter_map(Piece::bank).collect())
            })
            .collect();
        let (mut depth, mut most_pieces, mut deep_mask) = (1, 0, self.banks[bank].mask);
        for (entry, mut pieces, used) in uses {
            let problem = |message: String| source.entries(Section::Phrase)[entry].problem("text", message);
            let too_deep = || problem(format!("banks are nested more than {MAX_DEPTH} deep here"));
            for inner in used {
                if matches!(visits[inner], Visit::Open) {
                    let cycle = path.iter().skip_while(|&&step| step != inner).chain([&inner]);
                    let ids: Vec<_> = cycle.map(|&step| source.entries(Section::Bank)[step].id.as_str()).collect();
                    return Err(problem(format!("this makes a cycle that never ends: {}", ids.join(" → "))));
                }
                if path.len() >= MAX_DEPTH {
                    return Err(too_deep());
                }
                let below = self.measure(inner, source, visits, path)?;
                depth = depth.max(below.0 + 1);
                pieces += below.1;
                deep_mask = deep_mask | self.banks[inner].deep_mask;
            }
            if depth > MAX_DEPTH {
                return Err(too_deep());
            }
            if pieces > MAX_PIECES {
                return Err(problem(format!("this can grow to more than {MAX_PIECES} phrases; use fewer banks in it")));
            }
            most_pieces = most_pieces.max(pieces);
        }
        path.pop();
        self.banks[bank].deep_mask = deep_mask;
        visits[bank] = Visit::Done { depth, pieces: most_pieces };
        Ok((depth, most_pieces))
    }
}

fn load_banks(source: &Source, vocabulary: &Vocabulary, lexicon: &Lexicon) -> Result<(Vec<Bank>, Store), Problem> {
    let mut store = Store::default();
    let new_bank = |id: &str| Bank { key: hash(id.as_bytes()), ..Bank::default() };
    let mut banks: Vec<Bank> = source.entries(Section::Bank).iter().map(|bank| new_bank(&bank.id)).collect();
    let mut groups: FxHashMap<(usize, &str), usize> = FxHashMap::default();
    for (position, entry) in source.entries(Section::Phrase).iter().enumerate() {
        let text = entry.text("text");
        let (first_piece, first_mark) = (store.pieces.len(), store.marks.len());
        if entry.flag("pattern") {
            pattern::parse(text, source, &mut store).map_err(|message| entry.problem("text", message))?;
        } else {
            pattern::plain(text, &mut store);
        }
        let at = entry.id.split_once('/').and_then(|(bank, _)| source.position(Section::Bank, bank));
        let Some(at) = at.filter(|_| !entry.flag("off") && entry.weight().units() > 0) else { continue };
        let bank = &mut banks[at];
        let group = *groups.entry((at, entry.text("when"))).or_insert_with(|| {
            let when = vocabulary.condition(entry.text("when"));
            bank.mask = bank.mask | when.mask();
            bank.groups.push(Group { when, ..Group::default() });
            bank.groups.len() - 1
        });
        if group == MAX_GROUPS {
            return Err(entry.problem("when", format!("a bank may have {MAX_GROUPS} different conditions at most")));
        }
        let group = &mut bank.groups[group];
        let texts = store.pieces[first_piece..].iter().flat_map(Piece::texts).map(|span| &store.text[span.range()]);
        store.marks.extend(texts.flat_map(|text| lexicon.marks(text)).chain(Lexicon::topic_mark(entry.text("topic"))));
        let (pieces, marks) = (Span::new(first_piece, store.pieces.len()), Span::new(first_mark, store.marks.len()));
        group.phrases.push(Phrase { entry: position as u32, pieces, marks });
        group.totals.push(entry.weight().units());
    }
    banks.iter_mut().for_each(accumulate);
    Ok((banks, store))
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
