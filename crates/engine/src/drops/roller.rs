//! Rolls on roll tables whose rows have dice in them, and name each other.

use rustc_hash::FxHashMap;
use std::borrow::Cow;

use super::plan::MAX_DEPTH;
use super::row_text::{Piece, name_key, pieces};
use super::{SourceError, modifier};
use crate::base::draw::{Address, Draws};
use crate::base::{RollTable, Weight};

/// Rolls of dice and on tables for one result. A table counts once more for each thousand of its rows.
const MAX_ROLLS: usize = 1000;
/// Text that the tables named in one result may add to it.
const MAX_BYTES: usize = 20_000;

/// Tables that may name each other, as `[[Name]]`. Of two with one name, that means the earlier.
#[derive(Debug)]
pub struct Roller<'a> {
    tables: Vec<&'a RollTable>,
    places: FxHashMap<String, usize>,
    /// For each table, the pieces of each row.
    rows: Vec<Vec<Vec<Piece<'a>>>>,
}

/// One table of a [`Roller`], checked and ready to roll.
#[derive(Debug)]
pub struct Rolling<'a> {
    roller: &'a Roller<'a>,
    table: usize,
    weights: Vec<Weight>,
    fault: Option<SourceError>,
}

/// One roll.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome<'a> {
    /// The row that came up, as it is written. For independent drops, the table's name.
    pub row: &'a str,
    /// The same with its dice rolled, and a result in place of each table's name.
    pub text: Cow<'a, str>,
}

/// The most that one roll on a table can come to.
#[derive(Clone, Copy, Default)]
struct Worst {
    rolls: usize,
    bytes: usize,
    depth: usize,
}

/// A search of all that a table leads to, so that a fault shows whatever is rolled.
#[derive(Default)]
struct Search {
    trail: Vec<usize>,
    done: FxHashMap<usize, Worst>,
    missing: Option<SourceError>,
}

impl<'a> Roller<'a> {
    /// Reads the rows of each table.
    pub fn new(tables: impl IntoIterator<Item = &'a RollTable>) -> Self {
        let tables: Vec<&RollTable> = tables.into_iter().collect();
        let places: FxHashMap<_, _> =
            tables.iter().enumerate().rev().map(|(at, it)| (name_key(&it.name), at)).collect();
        let is_table = |name: &str| places.contains_key(&name_key(name));
        let rows = tables.iter().map(|table| table.rows.iter().map(|row| pieces(&row.text, &is_table)).collect());
        Self { rows: rows.collect(), tables, places }
    }

    /// The table at this position, with `modifier` added to its die.
    ///
    /// # Panics
    /// If there are not that many tables.
    pub fn table(&self, table: usize, modifier: i32) -> Rolling<'_> {
        let mut search = Search::default();
        let fault = self.worst(table, &mut search).err().or(search.missing);
        Rolling { roller: self, table, weights: modifier::weights(self.tables[table], modifier), fault }
    }

    fn place(&self, name: &str) -> Option<usize> {
        self.places.get(&name_key(name)).copied()
    }

    fn worst(&self, at: usize, search: &mut Search) -> Result<Worst, SourceError> {
        let name = |at: usize| format!("{:.200}", self.tables[at].name);
        if let Some(start) = search.trail.iter().position(|&known| known == at) {
            return Err(SourceError::Cycle(search.trail[start..].iter().copied().chain([at]).map(name).collect()));
        }
        let known = search.done.get(&at).copied();
        if search.trail.len() + known.map_or(1, |worst| worst.depth) > MAX_DEPTH {
            return Err(SourceError::TooDeep(name(search.trail[0])));
        }
        if let Some(worst) = known {
            return Ok(worst);
        }
        search.trail.push(at);
        let (table, mut worst) = (self.tables[at], Worst::default());
        for (row, pieces) in table.rows.iter().zip(&self.rows[at]) {
            // On a table's own dice, a modifier can reach a row that has no weight.
            if row.weight == Weight::ZERO && table.numbering.is_none() {
                continue;
            }
            let (mut rolls, mut bytes) = (0, 0);
            for piece in pieces {
                match piece {
                    Piece::Words(_) => {}
                    Piece::Dice(_, written) => rolls += 1 + written.len() / 10,
                    Piece::Table(named) => match self.place(named) {
                        Some(other) => {
                            let inner = self.worst(other, search)?;
                            (rolls, bytes) = (rolls + inner.rolls, bytes + inner.bytes);
                            worst.depth = worst.depth.max(inner.depth);
                        }
                        None => {
                            let missing =
                                || SourceError::Missing { parent: name(at), missing: format!("{named:.200}") };
                            search.missing.get_or_insert_with(missing);
                        }
                    },
                }
                if rolls > MAX_ROLLS || bytes > MAX_BYTES {
                    return Err(SourceError::TooLong(name(at)));
                }
            }
            // Independent drops may all come up at once.
            let join = |so_far: usize, own: usize| if table.is_independent { so_far + own } else { so_far.max(own) };
            let rolls = rolls + usize::from(table.is_independent);
            (worst.rolls, worst.bytes) = (join(worst.rolls, rolls), join(worst.bytes, bytes + row.text.len()));
            if table.is_independent && worst.rolls > MAX_ROLLS {
                return Err(SourceError::TooLong(name(at)));
            }
        }
        search.trail.pop();
        let worst = Worst { rolls: worst.rolls + 1 + table.rows.len() / 1000, depth: worst.depth + 1, ..worst };
        search.done.insert(at, worst);
        Ok(worst)
    }

    fn write(&self, pieces: &[Piece], draws: &mut Draws, text: &mut String) {
        for piece in pieces {
            match piece {
                Piece::Words(words) => text.push_str(words),
                Piece::Dice(dice, _) => text.push_str(&dice.roll(draws).to_string()),
                Piece::Table(name) => match self.place(name) {
                    Some(at) if self.tables[at].is_independent => self.write_each(at, draws, text),
                    Some(at) => match draws.weighted(self.tables[at].rows.iter().map(|row| row.weight)) {
                        Some(row) => self.write(&self.rows[at][row], draws, text),
                        None => text.extend(["[[", name, "]]"]),
                    },
                    None => text.extend(["[[", name, "]]"]),
                },
            }
        }
    }

    /// Writes those rows of a table of independent drops that pass their chances.
    fn write_each(&self, at: usize, draws: &mut Draws, text: &mut String) {
        let start = text.len();
        for (row, pieces) in self.tables[at].rows.iter().zip(&self.rows[at]) {
            if draws.below(100 * Weight::ONE.units()) < row.weight.units() {
                text.push_str(if text.len() > start { ", " } else { "" });
                self.write(pieces, draws, text);
            }
        }
        text.push_str(if text.len() > start { "" } else { "Nothing" });
    }
}

impl<'a> Rolling<'a> {
    /// What is wrong with it. Rows still come up: a missing table keeps its name, and after any other fault they are
    /// left as they are written.
    pub fn fault(&self) -> Option<&SourceError> {
        self.fault.as_ref()
    }

    /// Each row's chance under the modifier, from 0 to 1.
    pub fn chances(&self) -> Vec<f64> {
        let total: f64 = self.weights.iter().map(|weight| weight.get()).sum();
        self.weights.iter().map(|weight| if total > 0.0 { weight.get() / total } else { 0.0 }).collect()
    }

    /// The roll with this number. Gives `None` only if no row can come up, or if independent drops have a fault.
    pub fn roll(&self, seed: &str, number: u64) -> Option<Outcome<'a>> {
        let mut draws = address(seed, number, self.table).draws();
        let table = self.roller.tables[self.table];
        if table.is_independent {
            let mut text = String::new();
            let is_sound = matches!(self.fault, None | Some(SourceError::Missing { .. }));
            is_sound.then(|| self.roller.write_each(self.table, &mut draws, &mut text))?;
            return Some(Outcome { row: &table.name, text: text.into() });
        }
        let at = draws.weighted(self.weights.iter().copied())?;
        let (row, pieces) = (&table.rows[at].text, &self.roller.rows[self.table][at]);
        let is_plain = matches!(pieces[..], [Piece::Words(words)] if words.len() == row.len());
        if is_plain || !matches!(self.fault, None | Some(SourceError::Missing { .. })) {
            return Some(Outcome { row, text: row.into() });
        }
        let mut text = String::new();
        self.roller.write(pieces, &mut draws, &mut text);
        Some(Outcome { row, text: text.into() })
    }
}

/// Of one roll on the table at this position. Links depend on it.
pub(super) fn address(seed: &str, number: u64, table: usize) -> Address {
    Address::new(seed).index(number).path("table").index(table as u64)
}
