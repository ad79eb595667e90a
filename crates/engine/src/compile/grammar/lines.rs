//! The lines that a theme or a power brings with it: its own names, looks, hooks and quirks.
//!
//! Each list becomes a bank without an id, which a pattern reaches as `{theme:look}` or `{power:name}`.

use crate::content::Section;

/// Whose lines a pattern asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Theme,
    Power,
}

impl Owner {
    pub const ALL: [Self; 2] = [Self::Theme, Self::Power];

    pub fn section(self) -> Section {
        match self {
            Self::Theme => Section::Theme,
            Self::Power => Section::Power,
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|owner| owner.section().key() == name)
    }
}

/// Which of its lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum List {
    Names,
    Looks,
    Hooks,
    Quirks,
}

impl List {
    pub const ALL: [Self; 4] = [Self::Names, Self::Looks, Self::Hooks, Self::Quirks];

    pub fn field(self) -> &'static str {
        match self {
            Self::Names => "names",
            Self::Looks => "looks",
            Self::Hooks => "hooks",
            Self::Quirks => "quirks",
        }
    }

    /// A pattern asks for one line, so in the singular.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|list| list.field().strip_suffix('s') == Some(name))
    }
}

/// The banks that hold the lists: by owner, by its position in its section, and by list.
#[derive(Debug, Default)]
pub(super) struct Lines(pub [Vec<[Option<usize>; 4]>; 2]);

impl Lines {
    /// The bank for an item. A power without such a list borrows its theme's.
    pub fn bank(&self, owner: Owner, list: List, theme: usize, power: Option<usize>) -> Option<usize> {
        let of = |owner: Owner, at: usize| self.0[owner as usize][at][list as usize];
        power.filter(|_| owner == Owner::Power).and_then(|power| of(Owner::Power, power)).or(of(Owner::Theme, theme))
    }

    /// The banks of one theme or power.
    pub fn banks_of(&self, owner: Owner, at: usize) -> impl Iterator<Item = usize> + use<> {
        self.0[owner as usize][at].into_iter().flatten()
    }

    /// Every bank of one sort of list.
    pub fn all(&self, list: List) -> impl Iterator<Item = usize> {
        self.0.iter().flatten().filter_map(move |lists| lists[list as usize])
    }
}

/// Parts `[metal] frost furs the {stuff}` into its condition and its pattern. The sentence around it has the full stop.
pub(super) fn split(line: &str) -> (&str, &str) {
    let (when, pattern) = line.trim().strip_prefix('[').and_then(|rest| rest.split_once(']')).unwrap_or(("", line));
    (when, pattern.trim().trim_end_matches('.'))
}
