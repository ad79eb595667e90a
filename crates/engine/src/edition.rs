//! Editions: the frozen content that links point at.

use serde_json::{Map, Value};
use std::sync::{Arc, OnceLock};

use crate::content::{Problem, Source};
use crate::grammar::Grammar;
use crate::tables::Loaded;

/// Edition `n` is at position `n - 1`. Entries are added, never changed or removed.
const FROZEN: [&str; 1] = [include_str!("../editions/1.json")];

/// Why an edition cannot be had.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditionError {
    /// This release does not hold it.
    #[error("Edition {0} is unknown here: this release goes up to edition {newest}. Update Lootwright and try again.", newest = Edition::NEWEST)]
    Unknown(u32),
    /// The text is not an edition.
    #[error("The edition cannot be read: {0}")]
    Unreadable(String),
}

/// One frozen version of all content. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Edition(Arc<Frozen>);

#[derive(Debug)]
struct Frozen {
    number: u32,
    parts: Map<String, Value>,
    source: OnceLock<Source>,
    grammar: OnceLock<Result<Arc<Grammar>, Problem>>,
    loaded: OnceLock<Result<Arc<Loaded>, Problem>>,
}

impl Edition {
    /// The number of the edition that new links use.
    pub const NEWEST: u32 = FROZEN.len() as u32;

    /// The edition with this number.
    pub fn get(number: u32) -> Result<Self, EditionError> {
        static LOADED: [OnceLock<Result<Edition, EditionError>>; FROZEN.len()] =
            [const { OnceLock::new() }; FROZEN.len()];
        let at = (number as usize).wrapping_sub(1);
        let slot = LOADED.get(at).ok_or(EditionError::Unknown(number))?;
        slot.get_or_init(|| Self::from_json(FROZEN[at])).clone()
    }

    /// Reads an edition that is not built in, such as a draft.
    pub fn from_json(json: &str) -> Result<Self, EditionError> {
        let unreadable = |reason: String| EditionError::Unreadable(reason);
        let parsed = serde_json::from_str(json).map_err(|error| unreadable(error.to_string()))?;
        let Value::Object(parts) = parsed else {
            return Err(unreadable("it is not a JSON object".to_owned()));
        };
        let number = parts.get("edition").and_then(Value::as_u64).and_then(|number| number.try_into().ok());
        let number = number.ok_or_else(|| unreadable("it has no edition number".to_owned()))?;
        Ok(Self(Arc::new(Frozen {
            number,
            parts,
            source: OnceLock::new(),
            grammar: OnceLock::new(),
            loaded: OnceLock::new(),
        })))
    }

    /// The number that links name it by.
    pub fn number(&self) -> u32 {
        self.0.number
    }

    /// Does one step of the work that the first roll would otherwise do all at once, so that a page can stay responsive
    /// in between. Returns whether steps remain. Any fault is left for that roll to report.
    pub fn prepare(&self) -> bool {
        if self.0.source.get().is_none() {
            self.source();
        } else if self.0.grammar.get().is_none() {
            drop(self.grammar());
        } else {
            drop(self.loaded());
        }
        self.0.loaded.get().is_none()
    }

    /// What the content files hold under one top-level key; null if nothing.
    pub(crate) fn part(&self, key: &str) -> &Value {
        self.0.parts.get(key).unwrap_or(&Value::Null)
    }

    pub(crate) fn source(&self) -> &Source {
        self.0.source.get_or_init(|| Source::read(self))
    }

    pub(crate) fn grammar(&self) -> Result<Arc<Grammar>, Problem> {
        self.0.grammar.get_or_init(|| Grammar::load(self, self.source()).map(Arc::new)).clone()
    }

    pub(crate) fn loaded(&self) -> Result<Arc<Loaded>, Problem> {
        self.0.loaded.get_or_init(|| Loaded::built_in(self).map(Arc::new)).clone()
    }
}
