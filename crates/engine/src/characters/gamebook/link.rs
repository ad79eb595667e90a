//! Gamebook links: `#gamebook?e=edition&s=seed&g=game&d=stats&o=options&v=enemy`, or `#gamebook?e=edition&h=sheet`.

use serde_json::{Map, Value};

use super::{Game, GamebookError, Library, Options, Request, Sheet};
use crate::base::fragment::{Fragment, LinkError};
use crate::characters::{RECORD_KEY, SNAPSHOT_KEY};
use crate::content::Edition;

const VIEW: &str = "gamebook";

/// What a gamebook link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "a box would change the public API, and only one is held at a time")]
pub enum Shared {
    /// A batch to roll.
    Rolls(Request),
    /// One hero in play.
    Hero(Sheet),
}

impl Shared {
    /// Opens what [`Request::link`] or [`Sheet::link`] gave.
    pub fn from_link(link: &Fragment) -> Result<Self, GamebookError> {
        let bad = |key: &str| LinkError::BadPart(key.to_owned());
        if link.view() != VIEW {
            return Err(bad(VIEW).into());
        }
        let edition = Edition::get(link.required("e")?)?;
        let json = |key: &str| {
            let parse = |text: String| serde_json::from_str::<Value>(&text).map_err(|_| bad(key));
            link.unpack(key)?.map(parse).transpose()
        };
        if let Some(sheet) = json("h")? {
            link.only(&["e", "h", RECORD_KEY, SNAPSHOT_KEY])?;
            return Ok(Self::Hero(Sheet::from_json(&sheet).ok_or_else(|| bad("h"))?));
        }
        link.only(&["e", "s", "g", "d", "o", "v"])?;
        let name: String = link.required("g")?;
        let game = match json("d")? {
            Some(stats) => Game::from_json(&name, &stats)?,
            None => Library::built_in(&edition)?.find(&name)?.clone(),
        };
        let mut request = Request::new(&edition, game, &link.required::<String>("s")?)?;
        if let Some(options) = json("o")? {
            request.options.apply(&options)?;
        }
        request.enemy = link.optional("v")?;
        Ok(Self::Rolls(request))
    }
}

impl Request {
    /// The link that rolls this batch. It holds the game itself unless that is built in.
    pub fn link(&self) -> Fragment {
        let mut link = Fragment::new(VIEW).with("e", self.edition).with("s", &self.seed).with("g", self.game.name());
        let edition = Edition::get(self.edition).ok();
        let built_in = edition.as_ref().and_then(|edition| Library::built_in(edition).ok());
        if !built_in.is_some_and(|library| library.games.contains(&self.game)) {
            link = link.with_packed("d", &self.game.to_json().to_string());
        }
        let defaults = edition.and_then(|edition| Options::new(&edition).ok()).map_or(Value::Null, |all| all.to_json());
        let changed: Map<_, _> =
            self.options.members().into_iter().filter(|(key, value)| defaults[key] != *value).collect();
        if !changed.is_empty() {
            link = link.with_packed("o", &Value::Object(changed).to_string());
        }
        link.with_some("v", self.enemy)
    }
}

impl Sheet {
    /// The link that holds the whole sheet as it stands, without the changes that could be undone.
    pub fn link(&self) -> Fragment {
        let shared = Self { changes: Vec::new(), ..self.clone() };
        Fragment::new(VIEW).with("e", Edition::NEWEST).with_packed("h", &shared.to_json().to_string())
    }
}
