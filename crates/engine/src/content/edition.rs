//! Editions: the frozen content that links point at.

use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;
use std::sync::{Arc, LazyLock, OnceLock};

use super::{Overlay, Problem, Section, Shelf, Shelves};

/// Edition `n` is at position `n - 1`. Entries are added, never changed or removed.
const FROZEN: [&str; 2] = [include_str!("../../editions/1.json"), include_str!("../../editions/2.json")];
/// `lootwright-freeze` derives it from the last of those.
const OPENING: &str = include_str!("../../editions/opening.json");
/// What blank tables rest on: no entry, and only the small words of English. Links rely on it, so it never changes.
const BLANK: &str = include_str!("../../editions/blank.json");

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
    /// What the content files hold under each top-level key, parsed only when it is wanted.
    parts: FxHashMap<String, (Box<RawValue>, OnceLock<Value>)>,
    shelves: Vec<OnceLock<Arc<Shelf>>>,
    whole: OnceLock<Shelves>,
}

fn unreadable(reason: impl ToString) -> EditionError {
    EditionError::Unreadable(reason.to_string())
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
        slot.get_or_init(|| Self::skim(FROZEN[at])).clone()
    }

    /// The newest edition, without what its default preset cannot reach. A page can start on this much smaller text.
    ///
    /// It answers exactly as the whole edition does if the request [fits it](crate::Request::fits_opening), and must be
    /// asked nothing else.
    pub fn opening() -> Result<Self, EditionError> {
        static LOADED: OnceLock<Result<Edition, EditionError>> = OnceLock::new();
        LOADED.get_or_init(|| Self::skim(OPENING)).clone()
    }

    /// Whether this is only the [`opening`](Self::opening) of an edition.
    pub fn is_opening(&self) -> bool {
        self.0.parts.contains_key("opening")
    }

    /// What an overlay applies to: this edition, or none of it.
    pub(crate) fn under(&self, overlay: &Overlay) -> &Self {
        static LOADED: LazyLock<Edition> = LazyLock::new(|| Edition::skim(BLANK).expect("blank.json is an edition"));
        if overlay.is_blank() { &LOADED } else { self }
    }

    /// Whether this is what blank tables rest on.
    pub(crate) fn is_blank(&self) -> bool {
        self.0.parts.contains_key("blank")
    }

    /// Reads an edition that is not built in, such as a draft.
    pub fn from_json(json: &str) -> Result<Self, EditionError> {
        // Skimming lets through what only parsing refuses, such as numbers out of range.
        serde_json::from_str::<Value>(json).map_err(unreadable)?;
        Self::skim(json)
    }

    fn skim(json: &str) -> Result<Self, EditionError> {
        let parts: FxHashMap<String, Box<RawValue>> = serde_json::from_str(json).map_err(unreadable)?;
        let number = parts.get("edition").and_then(|number| number.get().parse().ok());
        Ok(Self(Arc::new(Frozen {
            number: number.ok_or_else(|| unreadable("it has no edition number"))?,
            parts: parts.into_iter().map(|(key, json)| (key, (json, OnceLock::new()))).collect(),
            shelves: Section::ALL.iter().map(|_| OnceLock::new()).collect(),
            whole: OnceLock::new(),
        })))
    }

    /// The number that links name it by.
    pub fn number(&self) -> u32 {
        self.0.number
    }

    /// Whether the two are clones of one edition.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// Reads the entries of one more section. Returns whether there was one to read.
    pub(crate) fn read_next_section(&self) -> bool {
        let unread = Section::ALL.iter().find(|&&section| self.0.shelves[section as usize].get().is_none());
        unread.map(|&section| self.shelf(section)).is_some()
    }

    /// What the content files hold under one top-level key; null if nothing.
    pub(crate) fn part(&self, key: &str) -> &Value {
        self.0.parts.get(key).map_or(&Value::Null, |(_, parsed)| parsed.get_or_init(|| self.own_part(key)))
    }

    /// As [`part`](Self::part), parsed anew for a caller that takes it apart.
    pub(crate) fn own_part(&self, key: &str) -> Value {
        self.0.parts.get(key).and_then(|(json, _)| serde_json::from_str(json.get()).ok()).unwrap_or_default()
    }

    /// The list under a top-level key that overlays cannot change, such as the shops.
    pub(crate) fn list<T: DeserializeOwned>(&self, key: &str) -> Result<Vec<T>, Problem> {
        let json = self.0.parts.get(key).map_or("[]", |(json, _)| json.get());
        serde_json::from_str(json).map_err(|error| Problem::new(Section::Table, key, "", error.to_string()))
    }

    fn shelf(&self, section: Section) -> Arc<Shelf> {
        self.0.shelves[section as usize].get_or_init(|| Arc::new(Shelf::read(self, section))).clone()
    }

    pub(crate) fn shelves(&self) -> &Shelves {
        self.0.whole.get_or_init(|| Shelves::new(Section::ALL.iter().map(|&section| self.shelf(section)).collect()))
    }
}
