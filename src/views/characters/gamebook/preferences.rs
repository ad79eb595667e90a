//! What the Gamebooks tab remembers: the last game, the enemy, and the options that the user has set.

use lootwright_engine::gamebook::{GamebookError, Options};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::state::storage::use_store;
use crate::views::characters::edition;

const KIND: &str = "setting";
const ID: &str = "gamebook";

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    pub game: Option<String>,
    /// Whether that game is the user's own, which may have the name of a built-in one.
    pub own: bool,
    pub options: SetOptions,
    /// As `SKILL/STAMINA`.
    pub enemy: Option<String>,
}

/// The options that the user has set, by key. They are known to be sound.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(try_from = "Map<String, Value>")]
pub struct SetOptions(pub Map<String, Value>);

impl TryFrom<Map<String, Value>> for SetOptions {
    type Error = GamebookError;

    fn try_from(options: Map<String, Value>) -> Result<Self, GamebookError> {
        Options::new(&edition())?.apply(&Value::Object(options.clone()))?;
        Ok(Self(options))
    }
}

impl SetOptions {
    /// Takes back the change from `before` to `after`, in each option that has not been set again since.
    pub fn undo(&mut self, before: &Self, after: &Self) {
        for (key, value) in &after.0 {
            if self.0.get(key) == Some(value) {
                match before.0.get(key) {
                    Some(earlier) => self.0.insert(key.clone(), earlier.clone()),
                    None => self.0.remove(key),
                };
            }
        }
    }
}

impl Preferences {
    pub fn get() -> Self {
        use_store().get::<Self>(KIND, ID).map(|record| Self::clone(&record.data)).unwrap_or_default()
    }

    /// Changes one thing only, so that the rest of a shared link's settings do not become the reader's.
    pub fn update(change: impl FnOnce(&mut Self)) {
        let mut preferences = Self::get();
        change(&mut preferences);
        use_store().put(KIND, ID, &preferences);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::{from_value, json};

    #[test]
    fn an_unknown_key_or_an_unsound_option_is_an_error() {
        assert!(from_value::<Preferences>(json!({ "game": "Marsh", "own": true, "enemy": null })).is_ok());
        assert!(from_value::<Preferences>(json!({ "gmae": "Marsh" })).is_err());
        assert!(from_value::<Preferences>(json!({ "options": { "total_rolls": 0 } })).is_err());
    }

    #[test]
    fn undo_leaves_an_option_that_was_set_again() {
        let options = |json| from_value::<SetOptions>(json).unwrap();
        let mut now = options(json!({ "total_rolls": 9, "ascending": true, "pad_places": 4 }));
        let after = options(json!({ "total_rolls": 7, "ascending": true, "pad_places": 4 }));
        now.undo(&options(json!({ "pad_places": 3 })), &after);
        assert_eq!(Value::Object(now.0), json!({ "total_rolls": 9, "pad_places": 3 }));
    }
}
