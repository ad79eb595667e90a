//! The tagged grammar: banks of phrases, each of which knows what it may describe.

mod article;
mod fitting;
mod lexicon;
mod lines;
mod load;
mod pattern;
mod proof;
mod store;
mod subject;
mod text;
mod writer;

pub(crate) use lexicon::Lexicon;
pub(crate) use pattern::is_slot;
pub(crate) use proof::Proof;
pub(crate) use subject::Topic;
pub(crate) use writer::{Passage, Redo, Writer};

use std::num::NonZeroU64;

use crate::compile::facts::{Condition, Facts, Lens, Vocabulary};
use crate::content::{Edition, Problem, Section, Shelves};
use lines::Lines;
use load::Loader;
use pattern::Piece;
use store::{Origin, Phrase, Store};

const MAX_DEPTH: usize = 20;
const MAX_PIECES: u64 = 400;
/// Text counts as one more piece for each this many bytes, so that a few long phrases cannot outgrow the limit.
const BYTES_A_PIECE: usize = 50;
/// A slot may be filled with the longest of names.
const BYTES_A_SLOT: usize = 200;

/// The banks that texts start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Root {
    Name,
    Description,
    ShopName,
    Keeper,
    /// For items with a theme, as is the next.
    Hook,
    Quirk,
}

const ROOTS: [&str; 6] = ["name", "description", "shop-name", "shop-keeper", "magic-hook", "quirk"];
/// Edition 1 has only these.
const NEEDED_ROOTS: usize = 4;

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

#[derive(Debug)]
struct Bank {
    origin: Origin,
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
    lines: Lines,
    roots: [Option<usize>; ROOTS.len()],
    /// The bank that ends the description of an item without a theme with a lead for the game master.
    hook: Option<usize>,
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
    pub fn load(edition: &Edition, shelves: &Shelves) -> Result<Self, Problem> {
        let lexicon = Lexicon::read(edition.part("grammar"));
        let Loader { banks, store, lines, vocabulary, .. } = Loader::load(shelves, &lexicon)?;
        let roots = ROOTS.map(|id| shelves.position(Section::Bank, id));
        if let Some(missing) = roots[..NEEDED_ROOTS].iter().position(Option::is_none).filter(|_| !edition.is_blank()) {
            return Err(Problem::new(Section::Bank, ROOTS[missing], "", "the edition must have this bank".to_owned()));
        }
        let hook = shelves.position(Section::Bank, "hook");
        let mut grammar = Self { banks, store, lines, roots, hook, vocabulary, lexicon };
        let mut visits = vec![Visit::Unseen; grammar.banks.len()];
        for bank in 0..grammar.banks.len() {
            grammar.measure(bank, &mut visits, &mut Vec::new())?;
        }
        Ok(grammar)
    }

    /// The bank that a text starts from. An item's kind may have its own.
    pub fn start(&self, root: Root, topic: Option<&Topic>) -> Option<usize> {
        let kind = topic.map(|topic| topic.rules.kind_of(topic.base));
        let own = match root {
            Root::Name => kind.and_then(|kind| kind.names),
            Root::Description => kind.and_then(|kind| kind.descriptions),
            _ => None,
        };
        own.or(self.roots[root as usize])
    }

    /// What a phrase counts for toward [`MAX_PIECES`], apart from the banks that it uses.
    fn own_size(&self, phrase: &Phrase) -> u64 {
        let pieces = self.store.pieces(phrase);
        let bytes: usize = pieces.iter().flat_map(Piece::texts).map(|text| text.range().len()).sum();
        let slots = pieces.iter().filter(|piece| matches!(piece, Piece::Slot(_))).count();
        (pieces.len() + (bytes + slots * BYTES_A_SLOT) / BYTES_A_PIECE) as u64
    }

    /// The banks of which one fills a piece.
    fn banks_behind(&self, piece: Piece) -> Vec<usize> {
        match piece {
            Piece::Line(_, list) => self.lines.all(list).collect(),
            _ => piece.bank().into_iter().collect(),
        }
    }

    /// Refuses cycles and texts that would grow past the limits, and works out `deep_mask`.
    fn measure(&mut self, bank: usize, visits: &mut [Visit], path: &mut Vec<usize>) -> Result<(usize, u64), Problem> {
        if let Visit::Done { depth, pieces } = visits[bank] {
            return Ok((depth, pieces));
        }
        visits[bank] = Visit::Open;
        path.push(bank);
        let phrases: Vec<Phrase> = self.banks[bank].groups.iter().flat_map(|group| &group.phrases).copied().collect();
        let (mut depth, mut most_pieces, mut deep_mask) = (1, 0, self.banks[bank].mask);
        for phrase in &phrases {
            let too_deep =
                |store: &Store| store.problem(phrase, format!("banks are nested more than {MAX_DEPTH} deep here"));
            let mut pieces = self.own_size(phrase);
            for at in phrase.pieces.range() {
                let piece = self.store.pieces[at];
                let mut largest = 0;
                for inner in self.banks_behind(piece) {
                    if matches!(visits[inner], Visit::Open) {
                        let cycle = path.iter().skip_while(|&&step| step != inner).chain([&inner]);
                        let ids: Vec<_> = cycle.map(|&step| self.banks[step].origin.0.id.as_str()).collect();
                        let message = format!("this makes a cycle that never ends: {}", ids.join(" → "));
                        return Err(self.store.problem(phrase, message));
                    }
                    if path.len() >= MAX_DEPTH {
                        return Err(too_deep(&self.store));
                    }
                    let below = self.measure(inner, visits, path)?;
                    depth = depth.max(below.0 + 1);
                    largest = largest.max(below.1);
                }
                pieces += largest;
                if let Some(inner) = piece.bank() {
                    deep_mask = deep_mask | self.banks[inner].deep_mask;
                }
            }
            if depth > MAX_DEPTH {
                return Err(too_deep(&self.store));
            }
            if pieces > MAX_PIECES {
                let message = format!("this can grow to more than {MAX_PIECES} phrases; use fewer banks in it");
                return Err(self.store.problem(phrase, message));
            }
            most_pieces = most_pieces.max(pieces);
        }
        path.pop();
        self.banks[bank].deep_mask = deep_mask;
        visits[bank] = Visit::Done { depth, pieces: most_pieces };
        Ok((depth, most_pieces))
    }
}
