//! What can go wrong with a game, its options or its link.

use crate::base::fragment::LinkError;
use crate::characters::script::ScriptError;
use crate::content::EditionError;

/// Why a game cannot be read or rolled.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GamebookError {
    /// The text defines no game.
    #[error("There are no games here. Write one as \"My Game\": {{ Skill: \"1d6+6\" }}.")]
    NoGames,
    /// A game has no name, no stats or too many.
    #[error("The game {game} {problem}.")]
    BadGame {
        /// The game's name, in quotes.
        game: String,
        /// What is wrong, and what would be right.
        problem: &'static str,
    },
    /// A stat is neither dice nor a list.
    #[error("In the game {game}, the stat {stat} cannot be used: {problem}.")]
    BadStat {
        /// The game's name, in quotes.
        game: String,
        /// The stat's name, in quotes.
        stat: String,
        /// What is wrong, and what would be right.
        problem: String,
    },
    /// No game has this name.
    #[error("There is no game {name}. The games are {known}.")]
    UnknownGame {
        /// The name asked for, in quotes.
        name: String,
        /// The names that exist.
        known: String,
    },
    /// An option is unknown, or its value is of the wrong kind or size.
    #[error("The option {key} {problem}.")]
    BadOption {
        /// The option's key, in quotes.
        key: String,
        /// What is wrong, and what would be right.
        problem: String,
    },
    /// The enemy's figures are missing or out of range.
    #[error("An enemy needs a Skill from 0 to 999 and a Stamina from 1 to 999, such as 10/12.")]
    BadEnemy,
    /// An enemy was set for a game that has no such fights.
    #[error("Win chances need a game with dice for Skill and for a Stamina of at most 999, as Fighting Fantasy has.")]
    NoFights,
    /// Something is past a limit of size.
    #[error("{0}")]
    TooLarge(&'static str),
    /// The games are not JSON or a JavaScript object.
    #[error(transparent)]
    Script(#[from] ScriptError),
    /// The link cannot be read.
    #[error(transparent)]
    Link(#[from] LinkError),
    /// The edition is unknown.
    #[error(transparent)]
    Edition(#[from] EditionError),
    /// A counter has no name, or one that is taken.
    #[error("A counter {0}.")]
    BadCounter(&'static str),
}
