//! A set of games: an edition's, or those of a pasted script.

use serde_json::Value;

use super::{Game, GamebookError, Options};
use crate::characters::script;
use crate::characters::script::value::excerpt;
use crate::content::Edition;

const MAX_GAMES: usize = 500;

/// Games, with any options that came with them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Library {
    /// The games, in the order written.
    pub games: Vec<Game>,
    /// The options that were set beside them, for [`Options::apply`].
    pub options: Option<Value>,
    /// The first line of a script that held other code, which was skipped.
    pub skipped_line: Option<usize>,
}

impl Library {
    /// The games of an edition.
    pub fn built_in(edition: &Edition) -> Result<Self, GamebookError> {
        Ok(Self { games: games(&edition.part("gamebooks")["games"])?, options: None, skipped_line: None })
    }

    /// Reads `var games = {…};` and any `var options = {…};` from a script, or the same objects as JSON. Nothing is run.
    pub fn parse(text: &str) -> Result<Self, GamebookError> {
        let script::Script { mut main, mut options, skipped_line } = script::read(text, "games")?;
        // JSON has no declarations, so there the two objects are members. A game's own members are never objects.
        if main["games"].as_object().is_some_and(|games| games.values().any(Value::is_object)) {
            options = main.get("options").cloned().or(options);
            main = main["games"].take();
        }
        if let Some(options) = &options {
            Options::new(&Edition::get(Edition::NEWEST)?)?.apply(options)?;
        }
        Ok(Self { games: games(&main)?, options, skipped_line })
    }

    /// The game with this name, or else the first whose name differs only in letter case, spaces and hyphens.
    pub fn find(&self, name: &str) -> Result<&Game, GamebookError> {
        let exact = self.games.iter().find(|game| game.name() == name);
        exact.or_else(|| self.games.iter().find(|game| game.is_called(name))).ok_or_else(|| {
            let known = self.games.iter().map(Game::name).collect::<Vec<_>>().join(", ");
            GamebookError::UnknownGame { name: excerpt(name), known }
        })
    }
}

fn games(json: &Value) -> Result<Vec<Game>, GamebookError> {
    let games = json.as_object().filter(|games| games.values().any(Value::is_object)).ok_or(GamebookError::NoGames)?;
    if games.len() > MAX_GAMES {
        return Err(GamebookError::TooLarge("There are more than the limit of 500 games. Bring in fewer at a time."));
    }
    games.iter().map(|(name, stats)| Game::from_json(name, stats)).collect()
}
