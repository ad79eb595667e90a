//! The steps of the guide, and what an answer to each makes of the tables.

use lootwright_engine::content::{Fields, Section};
use lootwright_engine::{Error, Tables};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

use crate::ui::capital;

const NAMES: &str = "name";
const FIRST_PATTERN: &str = "{maker} {item}";

#[derive(Clone, Copy, PartialEq)]
pub struct Step {
    pub section: Section,
    pub title: &'static str,
    pub hint: &'static str,
}

pub const STEPS: [Step; 4] = [
    Step {
        section: Section::Kind,
        title: "Kind",
        hint: "A broad sort of thing that drops, such as gun, relic or snack.",
    },
    Step {
        section: Section::Base,
        title: "Base type",
        hint: "One thing of that kind, as it would stand in a sentence, such as plasma rifle.",
    },
    Step {
        section: Section::Rarity,
        title: "Rarity",
        hint: "Your commonest grade, such as standard. Rarer ones come later.",
    },
    Step {
        section: Section::Bank,
        title: "Name pattern",
        hint: "{item} is the base type. Any other word in braces is a list of your own, which you fill in below.",
    },
];

/// The rarity brings a preset with it, so this is asked only of someone who has deleted theirs.
const PRESET: Step = Step { section: Section::Preset, title: "Preset", hint: "A name for these drops, such as Loot." };

/// The first step that is not done.
pub fn next_step(tables: &Tables) -> Option<Step> {
    let section = tables.lacks().or(tables.entry(Section::Bank, NAMES).is_none().then_some(Section::Bank))?;
    STEPS.into_iter().chain([PRESET]).find(|step| step.section == section)
}

/// A step's form as it is filled in.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// The name, or the pattern.
    pub text: String,
    pub icon: String,
    /// By bank, one to a line.
    pub words: BTreeMap<String, String>,
}

impl Reply {
    pub fn offered(step: Step) -> Self {
        Self { text: if step.section == Section::Bank { FIRST_PATTERN } else { "" }.to_owned(), ..Self::default() }
    }

    /// The tables with this step done, or what is wrong with the reply.
    pub fn apply(&self, step: Step, tables: &Tables) -> Result<Tables, String> {
        let text = self.text.trim();
        if text.is_empty() {
            return Err("This cannot be left empty.".to_owned());
        }
        let applied = if step.section == Section::Bank {
            tables.with_pattern(NAMES, text, &self.lists(tables.banks_missing(text))?)
        } else {
            let icon = (!self.icon.is_empty()).then(|| ("icon".to_owned(), self.icon.as_str().into()));
            tables.with_new(step.section, &tables.fresh_id(step.section, text), text, Fields::from_iter(icon))
        };
        applied.map_err(|error| match error {
            Error::Tables(problem) => format!("{}.", capital(&problem.message)),
            other => other.to_string(),
        })
    }

    fn lists<'a>(&'a self, banks: Vec<&'a str>) -> Result<Vec<(&'a str, Vec<&'a str>)>, String> {
        let list = |bank: &'a str| {
            let lines = self.words.get(bank).into_iter().flat_map(|words| words.lines());
            let words: Vec<_> = lines.map(str::trim).filter(|word| !word.is_empty()).collect();
            if words.is_empty() { Err(format!("Write at least one word for {{{bank}}}.")) } else { Ok((bank, words)) }
        };
        banks.into_iter().map(list).collect()
    }
}
