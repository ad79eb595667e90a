//! The games in whose terms a card can be read.

use serde::{Deserialize, Serialize};

/// Generic stats, or one game's terms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum System {
    /// Lootwright's own stats.
    #[default]
    #[serde(rename = "", alias = "generic")]
    Generic,
    /// Fifth edition's terms.
    D20,
    /// Whitehack's terms.
    Whitehack,
}

impl System {
    /// Every system.
    pub const ALL: &'static [Self] = &[Self::Generic, Self::D20, Self::Whitehack];

    /// Its name in content and saved items, where generic stats have none.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Generic => "",
            Self::D20 => "d20",
            Self::Whitehack => "whitehack",
        }
    }

    /// The system with this [`key`](Self::key). People may also write `generic`.
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|system| system.key() == key).or((key == "generic").then_some(Self::Generic))
    }

    /// What the page calls it.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Generic => "Generic stats",
            Self::D20 => "d20 terms",
            Self::Whitehack => "Whitehack terms",
        }
    }
}
