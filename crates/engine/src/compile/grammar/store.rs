//! Holds every phrase's pieces, text and marks end to end. Rolling is bound by cache misses, and this has the fewest.

use std::ops::Range;
use std::sync::Arc;

use super::pattern::Piece;
use crate::content::{Entry, Problem};

/// The entry and the field in which something is written.
pub(super) type Origin = (Arc<Entry>, &'static str);

/// A stretch of one of the [`Store`]'s lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Span(u32, u32);

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self(start as u32, end as u32)
    }

    pub fn range(self) -> Range<usize> {
        self.0 as usize..self.1 as usize
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Phrase {
    /// Its position among the [`Store`]'s origins.
    pub origin: u32,
    pub pieces: Span,
    /// Marks of its words and its topic.
    pub marks: Span,
}

#[derive(Debug, Default)]
pub(super) struct Store {
    pub text: String,
    pub pieces: Vec<Piece>,
    pub marks: Vec<u16>,
    pub origins: Vec<Origin>,
}

impl Store {
    pub fn add_text(&mut self, text: &str) -> Span {
        self.text.push_str(text);
        Span::new(self.text.len() - text.len(), self.text.len())
    }

    pub fn text(&self, span: Span) -> &str {
        &self.text[span.range()]
    }

    pub fn pieces(&self, phrase: &Phrase) -> &[Piece] {
        &self.pieces[phrase.pieces.range()]
    }

    pub fn problem(&self, phrase: &Phrase, message: impl Into<String>) -> Problem {
        let (entry, field) = &self.origins[phrase.origin as usize];
        entry.problem(field, message)
    }

    pub fn marks(&self, phrase: &Phrase) -> &[u16] {
        &self.marks[phrase.marks.range()]
    }
}
