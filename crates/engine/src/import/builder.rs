//! A table on its way in: its name, dice and warnings, and the checks that every layout ends with.

use super::cell::heading;
use super::error::excerpt;
use super::find::Line;
use super::{ImportError, Location, RollTable, Row};
use crate::base::Weight;
use crate::base::dice::Dice;

const MAX_WARNINGS: usize = 20;
const MAX_NAME_CHARS: usize = 200;

/// A row, with whatever gives its odds so far: a weight, a weight's text or a range.
pub(super) struct RawRow<T> {
    pub at: Location,
    pub text: String,
    pub quantity: String,
    pub odds: T,
}

impl<T> RawRow<T> {
    pub fn with<U>(self, odds: U) -> RawRow<U> {
        RawRow { at: self.at, text: self.text, quantity: self.quantity, odds }
    }
}

#[derive(Clone, Default)]
pub(super) struct TableBuilder {
    pub name: String,
    pub dice: Option<Dice>,
    /// The sides of a plain die that stands in for `dice`. Unlike dice notation, it may have 66.
    pub sides: Option<i64>,
    /// The text around the table says to roll for each column.
    pub is_by_column: bool,
    warnings: Vec<String>,
    unlisted: usize,
}

impl TableBuilder {
    pub fn named(name: &str) -> Self {
        let mut builder = Self::default();
        builder.or_name(name);
        builder
    }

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
        self.is_by_column |= heading::says_each_column(title);
        if let Some(dice) = dice.as_ref().filter(|_| heading::split_title(&name).1 == dice) {
            self.warn(format!("Took {dice} from \"{}\" for the table's dice.", excerpt(&name)));
        }
        let is_used = dice.is_some() || self.name.is_empty();
        if self.name.is_empty() {
            self.or_name(&name);
        }
        self.take_dice(title);
        is_used
    }

    /// Takes the dice that a title or a column's name gives, if any.
    pub fn take_dice(&mut self, title: &str) {
        let Some(dice) = heading::split_title(title).1 else { return };
        if let (_, Some(modifier)) = heading::without_modifier(title) {
            self.warn(format!(
                "The odds are those of {dice} with +0 for {modifier}. For another bonus, give the dice."
            ));
        }
        self.dice = Some(dice);
    }

    pub fn into_warnings(mut self) -> Vec<String> {
        if self.unlisted > 0 {
            self.warnings.push(format!("There are {} more warnings.", self.unlisted));
        }
        self.warnings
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
        self.or_name("Table");
        let has_quantities = entries.iter().any(|entry| !entry.quantity.is_empty());
        let quantities = entries.iter().filter(|_| has_quantities).map(|entry| entry.quantity.clone()).collect();
        let rows = entries.into_iter().map(|entry| Row { text: entry.text, weight: entry.odds }).collect();
        let table = RollTable::new(&self.name, rows);
        Ok(RollTable { quantities, warnings: self.into_warnings(), ..table })
    }
}
