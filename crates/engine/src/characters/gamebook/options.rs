//! The seven options of a batch.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::GamebookError;
use crate::characters::script::value::{count, excerpt, same_key, switch};
use crate::content::Edition;

const MAX_ROLLS: u32 = 100_000;
const MAX_PAD_PLACES: u32 = 20;

/// How heroes are rolled, kept, sorted and written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Options {
    /// How many heroes are rolled, from 1 to 100,000.
    pub total_rolls: u32,
    /// In text, whether a stat's name comes before its value.
    pub stat_names_first: bool,
    /// Whether the weakest hero comes first.
    pub ascending: bool,
    /// In text, whether each rolled number comes twice, as maximum and current.
    pub show_max: bool,
    /// In text, the least width of a number, up to 20.
    pub pad_places: u32,
    /// Whether to keep only heroes whose total is near the rounded mean of the batch.
    pub only_allow_average: bool,
    /// How far from that mean a total may be.
    pub average_tolerance: u32,
}

impl Options {
    /// The defaults of an edition.
    pub fn new(edition: &Edition) -> Result<Self, GamebookError> {
        let mut options = Self {
            total_rolls: 1,
            stat_names_first: false,
            ascending: false,
            show_max: false,
            pad_places: 0,
            only_allow_average: false,
            average_tolerance: 0,
        };
        options.apply(&edition.part("gamebooks")["options"])?;
        Ok(options)
    }

    /// Applies a JSON object with any of the fields' names as keys. If that fails, nothing changes.
    pub fn apply(&mut self, json: &Value) -> Result<(), GamebookError> {
        let bad = |key: &str, problem: String| GamebookError::BadOption { key: excerpt(key), problem };
        let members = json.as_object().ok_or_else(|| bad("options", "must be an object in braces".to_owned()))?;
        let mut next = *self;
        for (key, value) in members {
            let is = |name| same_key(name, key);
            let flag = || switch(value).ok_or_else(|| bad(key, "must be true or false".to_owned()));
            let number = |least, most| {
                count(value, least, most)
                    .ok_or_else(|| bad(key, format!("must be a whole number from {least} to {most}")))
            };
            match () {
                () if is("total_rolls") => next.total_rolls = number(1, MAX_ROLLS)?,
                () if is("stat_names_first") => next.stat_names_first = flag()?,
                () if is("ascending") => next.ascending = flag()?,
                () if is("show_max") => next.show_max = flag()?,
                () if is("pad_places") => next.pad_places = number(0, MAX_PAD_PLACES)?,
                () if is("only_allow_average") => next.only_allow_average = flag()?,
                () if is("average_tolerance") => next.average_tolerance = number(0, u32::MAX)?,
                () => return Err(bad(key, format!("does not exist; the options are {}", self.keys()))),
            }
        }
        *self = next;
        Ok(())
    }

    /// Every option, as [`apply`](Self::apply) reads them.
    pub fn to_json(&self) -> Value {
        json!(self)
    }

    fn keys(&self) -> String {
        self.members().keys().map(String::as_str).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn members(&self) -> Map<String, Value> {
        self.to_json().as_object().cloned().unwrap_or_default()
    }
}
