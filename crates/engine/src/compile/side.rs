//! Which end of a name an affix goes on.

use serde::{Deserialize, Serialize};

/// Which end of a name an affix goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Before it.
    Prefix,
    /// After it.
    Suffix,
}

impl Side {
    /// `prefix` or `suffix`.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Prefix => "prefix",
            Self::Suffix => "suffix",
        }
    }
}
