//! The party: the saved Whitehack characters.

use lootwright_engine::fragment::Fragment;
use lootwright_engine::whitehack::{Character, Sheet};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::storage::{Record, use_store};

/// The kind of their records, and the name of their view in links.
pub const WHITEHACK: &str = "whitehack";

/// The whole sheet, and the link from which it can be changed further.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredCharacter", into = "StoredCharacter")]
pub struct SavedCharacter {
    pub link: Fragment,
    pub sheet: Sheet,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredCharacter {
    link: String,
    sheet: Value,
}

impl TryFrom<StoredCharacter> for SavedCharacter {
    type Error = &'static str;

    fn try_from(StoredCharacter { link, sheet }: StoredCharacter) -> Result<Self, Self::Error> {
        let link = link.parse::<Fragment>().ok().filter(|link| link.view() == WHITEHACK);
        let sheet = Sheet::from_json(&sheet).ok_or("its sheet cannot be read")?;
        Ok(Self { link: link.ok_or("its link is not a character's")?, sheet })
    }
}

impl From<SavedCharacter> for StoredCharacter {
    fn from(SavedCharacter { link, sheet }: SavedCharacter) -> Self {
        Self { link: link.to_string(), sheet: sheet.to_json() }
    }
}

impl SavedCharacter {
    pub fn of(character: &Character) -> Self {
        Self { link: character.link(), sheet: character.sheet().clone() }
    }

    /// `None` if this release cannot roll the sheet again, and so cannot change it.
    pub fn character(&self) -> Option<Character> {
        Character::from_link(&self.link).ok().filter(|built| *built.sheet() == self.sheet)
    }
}

/// Everyone, in the order in which they were first saved. Reactive.
pub fn members() -> Vec<Record<SavedCharacter>> {
    let mut members = use_store().list::<SavedCharacter>(WHITEHACK);
    members.sort_by(|left, right| left.id.cmp(&right.id));
    members
}
