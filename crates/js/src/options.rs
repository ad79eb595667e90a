//! Reads a caller's options, which are named after the terminal's flags. A mistake is refused by name.

use anyhow::{Context, Result, bail, ensure};
use lootwright_engine::content::TablesFile;
use lootwright_engine::drops::Kill;
use lootwright_engine::{Facet, Purpose, Request, Tables, as_id};
use serde_json::Value;

/// Every call takes these.
const TABLES: &[&str] = &["tables", "edition"];
const REQUEST: &[&str] = &[
    "seed", "count", "start", "preset", "tier", "variance", "level", "kind", "base", "rarity", "material", "quality",
    "make", "theme", "cursed", "budget", "size", "trade",
];
pub const KILL: &[&str] = &["source", "level", "party", "theme", "seed", "count"];

/// An object with only known keys. One that is null counts as left out.
pub struct Options<'a>(&'a Value);

/// The request that a link or an object of options stands for.
pub fn request(given: &Value, new_seed: &str) -> Result<Request> {
    match given.as_str() {
        Some(link) => Ok(link.parse()?),
        None => Options::new(given, REQUEST)?.request(new_seed),
    }
}

impl<'a> Options<'a> {
    pub fn new(given: &'a Value, keys: &[&str]) -> Result<Self> {
        let known = [keys, TABLES].concat();
        let choices = known.join(", ");
        ensure!(given.is_object() || given.is_null(), "The options must be an object, with any of: {choices}.");
        for (key, _) in given.as_object().into_iter().flatten() {
            ensure!(known.contains(&key.as_str()), "There is no option \"{key:.80}\". Choose from: {choices}.");
        }
        Ok(Self(given))
    }

    fn get<T>(&self, key: &str, what: &str, read: impl Fn(&'a Value) -> Option<T>) -> Result<Option<T>> {
        let given = self.0.get(key).filter(|value| !value.is_null());
        given.map(|value| read(value).with_context(|| format!("The option \"{key}\" must be {what}."))).transpose()
    }

    fn id(&self, key: &str) -> Result<Option<String>> {
        self.get(key, "text", |value| value.as_str().map(as_id))
    }

    fn flag(&self, key: &str) -> Result<bool> {
        Ok(self.get(key, "true or false", Value::as_bool)?.unwrap_or_default())
    }

    pub fn whole<T: TryFrom<u64>>(&self, key: &str) -> Result<Option<T>> {
        let number = self.get(key, "a whole number, and not negative", Value::as_u64)?;
        number.map(|it| T::try_from(it).ok().with_context(|| format!("The option \"{key}\" is too large."))).transpose()
    }

    pub fn seed(&self, new_seed: &str) -> Result<String> {
        let read = |value: &Value| value.as_str().map(str::to_owned).or(value.as_number().map(ToString::to_string));
        Ok(self.get("seed", "text or a number", read)?.unwrap_or_else(|| new_seed.to_owned()))
    }

    pub fn tables(&self) -> Result<TablesFile> {
        let mut file = match &self.0["tables"] {
            Value::Null => TablesFile::built_in(),
            Value::String(text) if text.ends_with(".json") => {
                bail!("The option \"tables\" takes what the file holds, and not its name. Read the file first.")
            }
            Value::String(text) => TablesFile::read(text)?,
            parsed => TablesFile::read(&parsed.to_string())?,
        };
        file.edition = self.whole("edition")?.unwrap_or(file.edition);
        Ok(file)
    }

    pub fn kill(&self, tables: &Tables) -> Result<Kill> {
        let source = self.get("source", "text", Value::as_str)?;
        let mut kill = Kill::new(&tables.source_id(source.context("Name a \"source\", such as \"bandit\".")?)?);
        (kill.level, kill.theme) = (self.whole("level")?, self.id("theme")?);
        ensure!(kill.level.is_none_or(|level| (1..=1000).contains(&level)), "The level must be from 1 to 1000.");
        kill.party = self.whole("party")?.unwrap_or(kill.party);
        Ok(kill)
    }

    fn request(&self, new_seed: &str) -> Result<Request> {
        let mut request = Request::new(&self.seed(new_seed)?).with_tables(&self.tables()?);
        request.count = self.whole("count")?.unwrap_or(request.count);
        request.start = self.whole("start")?.unwrap_or(request.start);
        let recipe = &mut request.recipe;
        if let Some(preset) = self.id("preset")? {
            recipe.preset = preset;
        }
        (recipe.tier, recipe.level) = (self.whole("tier")?, self.whole("level")?);
        recipe.variance = self.flag("variance")?;
        for &facet in Facet::FILTERS {
            recipe.filter.set(facet, self.id(facet.key())?.as_deref());
        }
        recipe.filter.set(Facet::Curse, self.flag("cursed")?.then_some("cursed"));

        request.trade = self.id("trade")?;
        let size = self.id("size")?.or_else(|| request.trade.is_some().then(|| "town".to_owned()));
        request.purpose = match (self.whole("budget")?, size) {
            (None, None) => Purpose::Items,
            (Some(budget), None) => Purpose::Hoard(budget),
            (None, Some(size)) => Purpose::Shop(size),
            (Some(_), Some(_)) => {
                bail!("A \"budget\" makes a hoard, and a \"size\" or a \"trade\" a shop. Choose one.")
            }
        };
        if request.has_sources() {
            request.fit_recipe_to_sources();
        }
        Ok(request)
    }
}
