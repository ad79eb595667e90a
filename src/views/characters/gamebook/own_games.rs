//! The games to choose from, and how the user's own are stored.

use lootwright_engine::gamebook::{Game, Library};
use serde_json::{Map, Value};
use std::sync::Arc;

use super::preferences::Preferences;
use crate::state::storage::{Record, use_store};
use crate::ui::confirm;
use crate::views::characters::edition;

const KIND: &str = "game";

pub fn built_in() -> Vec<Game> {
    Library::built_in(&edition()).map(|library| library.games).unwrap_or_default()
}

/// The user's games, each once: backups from two browsers may hold the same game under two ids.
pub fn records() -> Vec<Record<Game>> {
    let mut records: Vec<Record<Game>> = Vec::new();
    for record in use_store().list(KIND) {
        if !records.iter().any(|listed| listed.data == record.data) {
            records.push(record);
        }
    }
    records
}

pub fn own() -> Vec<Game> {
    records().iter().map(|record| Game::clone(&record.data)).collect()
}

pub fn is_known(game: &Game) -> bool {
    built_in().contains(game) || own().contains(game)
}

/// The user's game of the same name.
pub fn namesake(game: &Game) -> Option<Record<Game>> {
    records().into_iter().find(|record| record.data.name() == game.name())
}

/// The game that was last chosen, or else the first.
pub fn preferred(preferences: &Preferences) -> Option<Game> {
    let games = if preferences.own { own() } else { built_in() };
    let chosen = games.into_iter().find(|game| preferences.game.as_deref() == Some(game.name()));
    chosen.or_else(|| built_in().into_iter().next())
}

/// The ids of every record that holds `game`.
fn ids_of(game: &Game) -> Vec<String> {
    use_store().list::<Game>(KIND).into_iter().filter(|record| *record.data == *game).map(|record| record.id).collect()
}

pub fn delete(game: &Game) {
    let store = use_store();
    let removed: Vec<_> = ids_of(game).iter().filter_map(|id| store.take(KIND, id)).collect();
    confirm(format!("Deleted {}.", game.name())).undo(move || removed.into_iter().for_each(|it| store.restore(it)));
}

/// A game that was stored, and the one that it took the place of.
pub struct StoredGame {
    id: String,
    game: Game,
    pub replaced: Option<Arc<Game>>,
}

/// Stores `game` in place of `replaced`, or as a new one.
pub fn store(game: &Game, replaced: Option<Record<Game>>) -> Option<StoredGame> {
    let store = use_store();
    let id = replaced.as_ref().map_or_else(|| store.new_id(), |record| record.id.clone());
    if !store.put(KIND, &id, game) {
        return None;
    }
    let replaced = replaced.map(|record| record.data);
    for twin in replaced.iter().filter(|replaced| ***replaced != *game).flat_map(|replaced| ids_of(replaced)) {
        store.remove(KIND, &twin);
    }
    Some(StoredGame { id, game: game.clone(), replaced })
}

impl StoredGame {
    /// Brings back what was there. If the game has been edited since, the edit stays beside it.
    pub fn undo(&self) {
        let store = use_store();
        let is_edited = store.get::<Game>(KIND, &self.id).is_some_and(|record| *record.data != self.game);
        match &self.replaced {
            Some(replaced) if is_edited => _ = store.put(KIND, &store.new_id(), replaced),
            Some(replaced) => _ = store.put(KIND, &self.id, replaced),
            None if is_edited => {}
            None => store.remove(KIND, &self.id),
        }
    }
}

/// Games as the JSON that Import reads.
pub fn to_json(games: &[Game]) -> Value {
    let mut json = Map::new();
    for game in games {
        // Two saved games may share a name, but two keys may not.
        let mut names = [game.name().to_owned()].into_iter().chain((2..).map(|copy| format!("{} {copy}", game.name())));
        let name = names.find(|name| !json.contains_key(name)).unwrap_or_default();
        json.insert(name, game.to_json());
    }
    Value::Object(json)
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn games_of_one_name_are_all_exported() {
        let games = ["1d6", "2d6"].map(|dice| Game::from_json("Marsh", &json!({ "Grit": dice })).unwrap());
        assert_eq!(to_json(&games), json!({ "Marsh": { "Grit": "1d6" }, "Marsh 2": { "Grit": "2d6" } }));
    }
}
