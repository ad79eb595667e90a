//! What every kind of sheet has for play: a log of rolls, and counters.

use serde::{Deserialize, Serialize};

use crate::base::dice::Dice;
use crate::base::draw::Draws;
use crate::characters::script::value::{read_line, tidy};

pub(super) const MAX_COUNTERS: usize = 50;
pub(super) const MAX_LOG: usize = 60;
pub(super) const TOO_MANY_COUNTERS: &str = "A sheet can have 50 counters. Remove one first.";
const MAX_NAME_CHARS: usize = 60;
/// The log gives each die of a roll of no more than this many.
const MAX_SHOWN_DICE: usize = 20;

/// Something that the player counts, such as provisions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Counter {
    /// What is counted.
    #[serde(deserialize_with = "read_line")]
    pub name: String,
    /// How many there are.
    pub value: i64,
}

impl Counter {
    /// A counter at 0, or else what it needs.
    pub(super) fn new<'a>(name: &str, mut taken: impl Iterator<Item = &'a String>) -> Result<Self, &'static str> {
        let name = tidy(name);
        if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
            Err("needs a name of 1 to 60 characters, such as Provisions")
        } else if taken.any(|taken| taken.to_lowercase() == name.to_lowercase()) {
            Err("needs a name that is not on the sheet already")
        } else {
            Ok(Self { name, value: 0 })
        }
    }
}

pub(super) fn push_latest<T>(list: &mut Vec<T>, item: T, most: usize) {
    list.push(item);
    list.drain(..list.len().saturating_sub(most));
}

/// Rolls dice, and gives the total with its line for the log.
pub(super) fn roll_for_log(dice: &Dice, draws: &mut Draws) -> (i64, String) {
    let (total, faces) = dice.roll_with_faces(draws);
    let is_shown = faces.len() <= MAX_SHOWN_DICE && !faces.is_empty() && faces != [total];
    let faces: Vec<_> = faces.iter().map(i64::to_string).collect();
    let faces = if is_shown { format!(" ({})", faces.join(", ")) } else { String::new() };
    (total, format!("{dice}: {total}{faces}"))
}
