//! What any sheet keeps of play: a log of dice, counters, the trail of sections, a checkpoint, and the way back.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::sheet::read_stats;
use super::{Counter, Fight, GamebookError, Sheet, SheetStat};
use crate::base::dice::Dice;
use crate::base::draw::Draws;
use crate::characters::aids::{MAX_COUNTERS, MAX_LOG, TOO_MANY_COUNTERS, push_latest, roll_for_log};
use crate::characters::script::value::{at_most, read_line, read_lines, read_prose, tidy};

pub(super) const MAX_TRAIL: usize = 2000;
pub(super) const MAX_CHANGES: usize = 30;
/// The changes that can be undone are stored with the sheet, so they must not crowd out other records.
const MAX_CHANGES_BYTES: usize = 100_000;

/// How an adventure stood. The name, notes and log are the player's, and never go back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Moment {
    #[serde(deserialize_with = "read_stats")]
    stats: Vec<SheetStat>,
    #[serde(deserialize_with = "read_prose")]
    section: String,
    #[serde(deserialize_with = "read_prose")]
    equipment: String,
    #[serde(deserialize_with = "read_prose")]
    codewords: String,
    #[serde(deserialize_with = "at_most::<MAX_COUNTERS, _, _>")]
    counters: Vec<Counter>,
    #[serde(deserialize_with = "read_lines::<MAX_TRAIL, _>")]
    trail: Vec<String>,
    fight: Fight,
}

/// A change that can be undone, with what was there before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Change {
    #[serde(deserialize_with = "read_line")]
    what: String,
    before: Moment,
    checkpoint: Option<Moment>,
}

impl Sheet {
    fn moment(&self) -> Moment {
        Moment {
            stats: self.stats.clone(),
            section: self.section.clone(),
            equipment: self.equipment.clone(),
            codewords: self.codewords.clone(),
            counters: self.counters.clone(),
            trail: self.trail.clone(),
            fight: self.fight.clone(),
        }
    }

    fn return_to(&mut self, moment: Moment) {
        let Moment { stats, section, equipment, codewords, counters, trail, fight } = moment;
        *self = Self { stats, section, equipment, codewords, counters, trail, fight, ..std::mem::take(self) };
    }

    /// Makes what follows one step to [`undo`](Self::undo). Call it before setting a field; methods call it themselves.
    pub fn begin_change(&mut self, what: &str) {
        let change = Change { what: tidy(what), before: self.moment(), checkpoint: self.checkpoint.clone() };
        push_latest(&mut self.changes, change, MAX_CHANGES);
        let mut bytes = 0;
        let fits = |change: &&Change| {
            bytes += json!(change).to_string().len();
            bytes <= MAX_CHANGES_BYTES
        };
        let kept = self.changes.iter().rev().take_while(fits).count().max(1);
        self.changes.drain(..self.changes.len() - kept);
    }

    /// As [`begin_change`](Self::begin_change), unless the last change was the same: typing is undone as a whole.
    pub fn continue_change(&mut self, what: &str) {
        if self.last_change() != Some(&tidy(what)) {
            self.begin_change(what);
        }
    }

    /// What [`undo`](Self::undo) would take back, such as `the round`.
    pub fn last_change(&self) -> Option<&str> {
        self.changes.last().map(|change| change.what.as_str())
    }

    /// Takes back the last change, and says so in the log.
    pub fn undo(&mut self) {
        if let Some(Change { what, before, checkpoint }) = self.changes.pop() {
            self.return_to(before);
            self.checkpoint = checkpoint;
            self.write_log(format!("Undid {what}."));
        }
    }

    pub(super) fn write_log(&mut self, line: String) {
        push_latest(&mut self.log, line, MAX_LOG);
    }

    /// Rolls any dice into the log, and gives the total.
    pub fn roll(&mut self, dice: &Dice, draws: &mut Draws) -> i64 {
        let (total, line) = roll_for_log(dice, draws);
        self.write_log(line);
        total
    }

    /// Adds a counter at 0.
    pub fn add_counter(&mut self, name: &str) -> Result<(), GamebookError> {
        let taken = self.counters.iter().map(|it| &it.name).chain(self.stats.iter().map(|it| &it.name));
        let counter = Counter::new(name, taken).map_err(GamebookError::BadCounter)?;
        if self.counters.len() >= MAX_COUNTERS {
            return Err(GamebookError::TooLarge(TOO_MANY_COUNTERS));
        }
        self.begin_change(&format!("adding {}", counter.name));
        self.counters.push(counter);
        Ok(())
    }

    /// Removes the counter at this position of [`counters`](Self::counters).
    pub fn remove_counter(&mut self, position: usize) {
        if let Some(counter) = self.counters.get(position) {
            self.begin_change(&format!("removing {}", counter.name));
            self.counters.remove(position);
        }
    }

    /// Adds the current section to the trail, unless the trail ends with it.
    pub fn extend_trail(&mut self) {
        let section = tidy(&self.section);
        if !section.is_empty() && self.trail.last() != Some(&section) {
            push_latest(&mut self.trail, section, MAX_TRAIL);
        }
    }

    /// The section at which the checkpoint was set, if there is one. It may be empty.
    pub fn checkpoint_section(&self) -> Option<&str> {
        self.checkpoint.as_ref().map(|moment| moment.section.as_str())
    }

    /// Sets the checkpoint here, in place of any other.
    pub fn set_checkpoint(&mut self) {
        self.begin_change("setting the checkpoint");
        self.checkpoint = Some(self.moment());
        self.write_log("Set a checkpoint.".to_owned());
    }

    /// Puts everything back as it was at the checkpoint, but for the name, notes and log.
    pub fn return_to_checkpoint(&mut self) {
        if let Some(moment) = self.checkpoint.clone() {
            self.begin_change("the return to the checkpoint");
            self.return_to(moment);
            self.write_log("Went back to the checkpoint.".to_owned());
        }
    }
}
