//! A table on its way in: its name, dice and warnings, and the checks that every layout ends with.

use super::error::excerpt;
use super::{ImportError, Line, Location, RollTable, Row, heading};
use crate::base::Weight;
use crate::base::dice::Dice;

const MAX_WARNINGS: usize = 20;
const MAX_NAME_CHARS: usize = 200;

/// A row, with whatever gives its odds so far: a weight, a weight's text or a range.
pub(super) struct RawRow<T> {
    pub at: Location,
    pub text: String,
    pub odds: T,
}

#[derive(Clone, Default)]
pub(super) struct TableBuilder {
    pub name: String,
    pub dice: Option<Dice>,
    warnings: Vec<String>,
    unlisted: usize,
}

impl TableBuilder {
    pub fn warn(&mut self, warning: String) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(warning);
        } else {
            self.unlisted += 1;
        }
    }

    pub fn leave_out(&mut self, line: Line, why: &str) {
        self.warn(format!("Left out line {} (\"{}\"), which {why}.", line.number, excerpt(line.text)));
    }

    /// Takes the name, if there is none yet, and any dice from a title. Says whether it was of use.
    pub fn take_title(&mut self, title: &str) -> bool {
        let (name, dice) = heading::split_title(title);
        if let Some(dice) = dice.as_ref().filter(|_| heading::split_title(&name).1 == dice) {
            self.warn(format!("Took {dice} from \"{}\" for the table's dice.", excerpt(&name)));
        }
        let is_used = dice.is_some() || self.name.is_empty();
        if self.name.is_empty() {
            self.or_name(&name);
        }
        self.dice = dice.or(self.dice.take());
        is_used
    }

    pub fn or_name(&mut self, name: &str) {
        if self.name.is_empty() {
            self.name = name.trim().chars().take(MAX_NAME_CHARS).collect();
        }
    }

    pub fn finish(mut self, entries: Vec<RawRow<Weight>>) -> Result<RollTable, ImportError> {
        let first = entries.first().ok_or(ImportError::Empty)?.at;
        if let Some(blank) = entries.iter().find(|entry| entry.text.is_empty()) {
            return Err(ImportError::NoText(blank.at));
        }
        if entries.iter().all(|entry| entry.odds == Weight::ZERO) {
            return Err(ImportError::AllZero(first));
        }
        if self.unlisted > 0 {
            self.warnings.push(format!("There are {} more warnings.", self.unlisted));
        }
        self.or_name("Table");
        let rows = entries.into_iter().map(|entry| Row { text: entry.text, weight: entry.odds }).collect();
        Ok(RollTable { warnings: self.warnings, ..RollTable::new(&self.name, rows) })
    }
}
