//! What play does to a character: wounds, gold, counts, notes and the log. These change too often to be steps that can be undone.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

use super::character::Step;
use super::loot::MAX_SHARES;
use super::{Character, Sheet, WhitehackError};
use crate::base::dice::Dice;
use crate::base::draw::Draws;
use crate::characters::aids::{MAX_LOG, push_latest, roll_for_log};
use crate::characters::script::value::{at_most, prose, read_lines, read_prose, tidy};

/// Current hit points run from this far below zero to this far above.
pub const MAX_CURRENT_HP: i32 = 999;
/// The most gold that a character can hold.
pub const MAX_GOLD: u32 = 999_999_999;
const MAX_NOTES_CHARS: usize = 20_000;
const HP_RANGE: &str = "Hit points must be a whole number from -999 to 999.";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Play {
    /// Kept in place of the current hit points, so that those rise with the maximum.
    pub wounds: i32,
    /// `None` for what was left after buying gear.
    pub gold: Option<u32>,
    #[serde(deserialize_with = "read_prose")]
    pub notes: String,
    /// By name. That of a removed counter stays, for an Undo.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub counts: BTreeMap<String, i64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "read_lines::<MAX_LOG, _>")]
    pub log: Vec<String>,
    /// The latest shares of coins, each after its tag.
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "at_most::<MAX_SHARES, _, _>")]
    pub shares: Vec<(String, u32)>,
}

impl Play {
    pub fn mark(&self, sheet: &mut Sheet) -> Result<(), WhitehackError> {
        if self.gold.is_some_and(|gold| gold > MAX_GOLD) {
            return Err(WhitehackError::TooLarge("A character can hold 999,999,999 gold at most."));
        }
        if self.notes.chars().count() > MAX_NOTES_CHARS {
            let limit = "The notes are over the limit of 20,000 characters, so this is not kept. Shorten them.";
            return Err(WhitehackError::TooLarge(limit));
        }
        sheet.current_hp = sheet.current_hp.saturating_sub(self.wounds).clamp(-MAX_CURRENT_HP, MAX_CURRENT_HP);
        sheet.gold = self.gold.unwrap_or(sheet.gold);
        sheet.notes.clone_from(&self.notes);
        sheet.log.clone_from(&self.log);
        for counter in &mut sheet.counters {
            counter.value = self.counts.get(&counter.name).copied().unwrap_or(0);
        }
        Ok(())
    }
}

impl Character {
    pub(super) fn set_play(&mut self, play: Play) -> Result<(), WhitehackError> {
        *self = Self::replay(self.request().clone(), self.first_config.clone(), self.steps.clone(), play)?;
        Ok(())
    }

    /// Sets [`Sheet::current_hp`], which may be below zero. It then rises and falls with the maximum.
    pub fn set_current_hp(&mut self, hp: i32) -> Result<(), WhitehackError> {
        if !(-MAX_CURRENT_HP..=MAX_CURRENT_HP).contains(&hp) {
            return Err(WhitehackError::TooLarge(HP_RANGE));
        }
        self.set_play(Play { wounds: self.sheet().hp as i32 - hp, ..self.play.clone() })
    }

    /// Sets the gold carried.
    pub fn set_gold(&mut self, gold: u32) -> Result<(), WhitehackError> {
        self.set_play(Play { gold: Some(gold), ..self.play.clone() })
    }

    /// Replaces the notes. Control characters other than line breaks and tabs are dropped.
    pub fn set_notes(&mut self, notes: &str) -> Result<(), WhitehackError> {
        self.set_play(Play { notes: prose(notes), ..self.play.clone() })
    }

    pub(super) fn write_log(&mut self, line: String) -> Result<(), WhitehackError> {
        let mut play = self.play.clone();
        push_latest(&mut play.log, line, MAX_LOG);
        self.set_play(play)
    }

    /// Rolls any dice into the log, and gives the total.
    pub fn roll(&mut self, dice: &Dice, draws: &mut Draws) -> Result<i64, WhitehackError> {
        let (total, line) = roll_for_log(dice, draws);
        self.write_log(line).map(|()| total)
    }

    /// Adds a counter at 0.
    pub fn add_counter(&mut self, name: &str) -> Result<(), WhitehackError> {
        self.take(Step::AddCounter(tidy(name)))?;
        self.set_counter(self.sheet().counters.len() - 1, 0)
    }

    /// Removes the counter at this position of [`Sheet::counters`].
    pub fn remove_counter(&mut self, position: usize) -> Result<(), WhitehackError> {
        self.take(Step::RemoveCounter(self.counter_name(position)?))
    }

    /// Sets the counter at this position.
    pub fn set_counter(&mut self, position: usize, value: i64) -> Result<(), WhitehackError> {
        let mut play = self.play.clone();
        play.counts.insert(self.counter_name(position)?, value);
        self.set_play(play)
    }

    fn counter_name(&self, position: usize) -> Result<String, WhitehackError> {
        let counter = self.sheet().counters.get(position);
        counter
            .map(|counter| counter.name.clone())
            .ok_or(WhitehackError::BadCounter("must be on the sheet to be changed"))
    }

    /// Whether anything has been done to the character since it was rolled.
    pub fn is_changed(&self) -> bool {
        self.can_undo() || self.play != Play::default()
    }
}
