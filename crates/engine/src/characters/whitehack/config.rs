//! A configuration: an edition's lists and chances, with the user's changes.

use serde_json::{Map, Value};
use std::sync::Arc;

use super::rules::Rules;
use super::setting::{Held, ListEntry};
use super::{Setting, WhitehackError};
use crate::characters::script::value::{excerpt, same_key};
use crate::characters::script::{self, MAX_SCRIPT_BYTES};
use crate::content::{Edition, EditionError};

/// The lists and chances that characters are rolled from. Cloning is cheap.
///
/// A change that fails leaves the configuration as it was.
#[derive(Clone, Debug)]
pub struct Config {
    edition: u32,
    pub(super) rules: Arc<Rules>,
    defaults: Arc<[Held]>,
    values: Arc<[Held]>,
}

impl PartialEq for Config {
    fn eq(&self, other: &Self) -> bool {
        self.edition == other.edition && self.values == other.values
    }
}

impl Config {
    /// The defaults of an edition.
    pub fn new(edition: &Edition) -> Result<Self, WhitehackError> {
        let part = edition.part("whitehack");
        let unsound = |why| EditionError::Unreadable(format!("its Whitehack class table or gear is unsound: {why}"));
        let rules = Arc::new(Rules::read(part).map_err(unsound)?);
        let default =
            |setting: Setting| setting.read(setting.key().split('.').fold(&part["config"], |at, key| &at[key]));
        let defaults: Arc<[Held]> = Setting::all().map(default).collect::<Result<Vec<_>, _>>()?.into();
        Ok(Self { edition: edition.number(), rules, values: defaults.clone(), defaults })
    }

    /// The number of the edition that it started from.
    pub fn edition(&self) -> u32 {
        self.edition
    }

    /// Applies a configuration written as JSON or as a JavaScript object. Options that it leaves out are kept.
    pub fn import(&mut self, text: &str) -> Result<(), WhitehackError> {
        self.apply(&script::read(text, "config")?.main)
    }

    /// Applies a JSON object of options. Options that it leaves out are kept, and null restores a default.
    pub fn apply(&mut self, options: &Value) -> Result<(), WhitehackError> {
        let mut values = self.values.to_vec();
        self.merge("", options, &mut values)?;
        self.replace(values)
    }

    fn merge(&self, prefix: &str, options: &Value, values: &mut [Held]) -> Result<(), WhitehackError> {
        let key = if prefix.is_empty() { "config" } else { "names" };
        let not_object = || WhitehackError::BadOption { key, problem: "must be an object in braces".to_owned() };
        for (key, value) in options.as_object().ok_or_else(not_object)? {
            let key = format!("{prefix}{key}");
            if let Some(setting) = Setting::all().find(|setting| same_key(setting.key(), &key)) {
                let at = setting as usize;
                values[at] = if value.is_null() { self.defaults[at].clone() } else { setting.read(value)? };
            } else if same_key(&key, "names") {
                self.merge("names.", value, values)?;
            } else if key != "$schema" {
                let known = Setting::all().map(Setting::key).collect::<Vec<_>>().join(", ");
                return Err(WhitehackError::UnknownOption { key: excerpt(&key), known });
            }
        }
        Ok(())
    }

    fn replace(&mut self, values: Vec<Held>) -> Result<(), WhitehackError> {
        let changed = Self { values: values.into(), ..self.clone() };
        if changed.changes().to_string().len() > MAX_SCRIPT_BYTES {
            return Err(WhitehackError::TooLarge("The lists come to more than the limit of 1 MB. Shorten them."));
        }
        *self = changed;
        Ok(())
    }

    /// One option as a form shows it: a list has an entry a line, with `|` between an entry's fields.
    pub fn text(&self, setting: Setting) -> String {
        setting.write_text(&self.values[setting as usize])
    }

    /// Sets one option from what [`text`](Self::text) gives.
    pub fn set_text(&mut self, setting: Setting, text: &str) -> Result<(), WhitehackError> {
        let mut values = self.values.to_vec();
        values[setting as usize] = setting.read(&setting.parse_text(text)?)?;
        self.replace(values)
    }

    /// The same edition's defaults, with `changes` applied.
    pub(super) fn with_only(&self, changes: &Value) -> Result<Self, WhitehackError> {
        let mut config = Self { values: self.defaults.clone(), ..self.clone() };
        config.apply(changes)?;
        Ok(config)
    }

    /// Whether a character's entries of this list must all be of different categories.
    pub(super) fn is_by_category(&self, list: Setting) -> bool {
        match list {
            Setting::Attunements => self.number(Setting::PreventDuplicateAttunementCategories) != 0.0,
            Setting::Descriptors => self.number(Setting::PreventDuplicateDescriptorCategories) != 0.0,
            _ => false,
        }
    }

    /// Restores one option's default.
    pub fn reset(&mut self, setting: Setting) {
        Arc::make_mut(&mut self.values)[setting as usize] = self.defaults[setting as usize].clone();
    }

    /// Whether an option differs from the edition's default.
    pub fn is_changed(&self, setting: Setting) -> bool {
        self.values[setting as usize] != self.defaults[setting as usize]
    }

    /// The options that differ from the defaults, as [`apply`](Self::apply) reads them.
    pub fn changes(&self) -> Value {
        self.write(Setting::all().filter(|setting| self.is_changed(*setting)))
    }

    /// Every option, as [`apply`](Self::apply) reads them.
    pub fn to_json(&self) -> Value {
        self.write(Setting::all())
    }

    fn write(&self, settings: impl Iterator<Item = Setting>) -> Value {
        let mut options = Value::Object(Map::new());
        for setting in settings {
            let slot = setting.key().split('.').fold(&mut options, |at, key| &mut at[key]);
            *slot = setting.write(&self.values[setting as usize]);
        }
        options
    }

    pub(super) fn number(&self, setting: Setting) -> f64 {
        match self.values[setting as usize] {
            Held::Number(number) => number,
            Held::Entries(_) => 0.0,
        }
    }

    pub(super) fn entries(&self, setting: Setting) -> &[ListEntry] {
        match &self.values[setting as usize] {
            Held::Entries(entries) => entries,
            Held::Number(_) => &[],
        }
    }
}
