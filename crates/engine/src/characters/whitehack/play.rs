//! What play does to a character: wounds, gold and notes. These change too often to be steps that can be undone.

use serde::{Deserialize, Serialize};

use super::{Character, Sheet, WhitehackError};
use crate::characters::script::value::{prose, read_prose};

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
    wounds: i32,
    /// `None` for what was left after buying gear.
    gold: Option<u32>,
    #[serde(deserialize_with = "read_prose")]
    notes: String,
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
        Ok(())
    }
}

impl Character {
    fn set_play(&mut self, play: Play) -> Result<(), WhitehackError> {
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

    /// Whether anything has been done to the character since it was rolled.
    pub fn is_changed(&self) -> bool {
        self.can_undo() || self.play != Play::default()
    }
}
