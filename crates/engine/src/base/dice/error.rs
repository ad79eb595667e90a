//! What can be wrong with a dice expression, and where.

use std::fmt;

const SHOWN_CHARS: usize = 16;

/// Where in an expression the trouble starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    at: usize,
    is_end: bool,
    excerpt: String,
}

impl Place {
    pub(super) fn new(text: &str, at: usize) -> Self {
        let is_end = text.chars().nth(at).is_none();
        let from = if is_end { at.saturating_sub(SHOWN_CHARS) } else { at };
        let shown = text.chars().skip(from).take(SHOWN_CHARS);
        Self { at, is_end, excerpt: shown.map(|letter| if letter.is_control() { ' ' } else { letter }).collect() }
    }

    /// The position of the character, counting from 1. One past the last if something is missing at the end.
    pub fn character(&self) -> usize {
        self.at + 1
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_end {
            write!(out, "after \"{}\"", self.excerpt)
        } else {
            write!(out, "at character {} (\"{}\")", self.character(), self.excerpt)
        }
    }
}

/// Why some text is not [`Dice`](super::Dice).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiceError {
    /// There is nothing to read.
    #[error("there are no dice; write something like 2d6+3")]
    Empty,
    /// Something is missing, or is not dice notation.
    #[error("expected {expected} {place}")]
    Unexpected {
        /// What could have stood here.
        expected: &'static str,
        /// Where.
        place: Place,
    },
    /// It reads as dice, but they cannot be rolled.
    #[error("cannot roll the dice {place}: {reason}")]
    Impossible {
        /// Why not.
        reason: &'static str,
        /// Where.
        place: Place,
    },
    /// It is past a limit of size.
    #[error("too large {place}: {limit}")]
    TooLarge {
        /// The limit.
        limit: &'static str,
        /// Where.
        place: Place,
    },
}

impl DiceError {
    /// Where the trouble starts, unless the text was empty.
    pub fn place(&self) -> Option<&Place> {
        match self {
            Self::Empty => None,
            Self::Unexpected { place, .. } | Self::Impossible { place, .. } | Self::TooLarge { place, .. } => {
                Some(place)
            }
        }
    }
}
