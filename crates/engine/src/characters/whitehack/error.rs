//! What can go wrong with a Whitehack character or configuration.

use super::shortage::different;
use crate::base::fragment::LinkError;
use crate::characters::script::ScriptError;
use crate::content::EditionError;

/// Why a character cannot be rolled, changed or opened, or a configuration cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WhitehackError {
    /// The level is not from 1 to 10.
    #[error("There is no level {0}: Whitehack's levels run from 1 to 10.")]
    Level(u32),
    /// The score is not from 3 to 18.
    #[error("An attribute must be a whole number from 3 to 18.")]
    Score,
    /// The text names no class.
    #[error("There is no class {0}. Choose deft, strong or wise.")]
    UnknownClass(String),
    /// A list of the configuration is too short for this character.
    #[error(
        "The list \"{list}\" is too short: this character needs {}, and it has {has}. Add more.",
        different(*.needed, .unit)
    )]
    ShortList {
        /// The list's key.
        list: &'static str,
        /// What is counted: entries or categories.
        unit: &'static str,
        /// How many the character needs.
        needed: usize,
        /// How many the list has to offer.
        has: usize,
    },
    /// The configuration has a key that means nothing.
    #[error("There is no option {key}. The options are {known}.")]
    UnknownOption {
        /// The key, in quotes.
        key: String,
        /// The keys that exist.
        known: String,
    },
    /// An option's value is of the wrong kind or size.
    #[error("The option \"{key}\" {problem}.")]
    BadOption {
        /// The option's key.
        key: &'static str,
        /// What is wrong, and what would be right.
        problem: String,
    },
    /// Something is past a limit of size.
    #[error("{0}")]
    TooLarge(&'static str),
    /// A name or a gift has no text.
    #[error("A name cannot be empty. Type one.")]
    EmptyName,
    /// The character has no gift at that position.
    #[error("The character has no such item to take back.")]
    NoSuchGift,
    /// The character has no gear at that position.
    #[error("The character has no such gear.")]
    NoSuchGear,
    /// The gear has no slot.
    #[error("{0} is not something to wear or wield.")]
    NotWorn(String),
    /// The gear's damage is not dice.
    #[error("The damage must be dice, such as 1d6+1: {0}.")]
    Damage(String),
    /// The experience would be less than the level takes, or past the limit.
    #[error("XP must stay between {0}, which this level takes, and 999,999,999.")]
    Experience(u32),
    /// A counter has no name or one that is taken, or is not there.
    #[error("A counter {0}.")]
    BadCounter(&'static str),
    /// There is nobody to split coins among.
    #[error("Choose at least one character to share the coins.")]
    NoParty,
    /// The configuration is not JSON or a JavaScript object.
    #[error(transparent)]
    Script(#[from] ScriptError),
    /// The link cannot be read.
    #[error(transparent)]
    Link(#[from] LinkError),
    /// The edition is unknown, or its Whitehack content is unsound.
    #[error(transparent)]
    Edition(#[from] EditionError),
}
