//! Tells beforehand whether a list is long enough for every character.

use std::collections::HashSet;
use std::fmt;

use super::build::COMMON;
use super::rules::Row;
use super::setting::ListEntry;
use super::{Attribute, Class, Config, Setting};

/// The most miracles or languages that an attribute adds.
const BEST_BONUS: usize = 2;

/// A list that some characters would run out of. `Display` says so, and how many entries to add.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortage {
    /// The most that any character needs.
    pub needed: usize,
    /// How many the list has to offer.
    pub has: usize,
    /// The lowest level at which a character may need more than that.
    pub from_level: u32,
    unit: &'static str,
}

impl fmt::Display for Shortage {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "A character may need {}, and this list has {}. ", different(self.needed, self.unit), self.has)?;
        match self.from_level {
            1 => out.write_str("Some cannot be rolled")?,
            level => write!(out, "Some cannot pass level {}", level - 1)?,
        }
        write!(out, " until you add {} more.", self.needed - self.has)
    }
}

/// `1 entry`, or `4 different entries`.
pub(super) fn different(count: usize, unit: &str) -> String {
    if count == 1 { format!("1 {}", unit.replacen("ies", "y", 1)) } else { format!("{count} different {unit}") }
}

fn slot_entries(class: Class, row: &Row) -> usize {
    class.slot_list().1 * row.slots as usize + if class == Class::Wise { BEST_BONUS } else { 0 }
}

impl Config {
    /// Whether some character could need more of a list than it has.
    pub fn shortage(&self, list: Setting) -> Option<Shortage> {
        let has = self.offered(list);
        let needs = Class::ALL.iter().flat_map(|&class| {
            (1..).zip(self.rules.table(class)).map(move |(level, row)| (level, self.most_needed(list, class, row)))
        });
        let unmet: Vec<(u32, usize)> = needs.filter(|(_, needed)| *needed > has).collect();
        let from_level = unmet.iter().map(|(level, _)| *level).min()?;
        let needed = unmet.iter().map(|(_, needed)| *needed).max()?;
        Some(Shortage { needed, has, from_level, unit: self.unit(list) })
    }

    /// What is counted in a list.
    pub(super) fn unit(&self, list: Setting) -> &'static str {
        match list {
            Setting::Languages => "entries besides their native languages",
            _ if self.is_by_category(list) => "categories",
            _ => "entries",
        }
    }

    /// The most entries that the slots of a class hold at any level.
    pub(super) fn most_slot_entries(&self, class: Class) -> usize {
        self.rules.table(class).iter().map(|row| slot_entries(class, row)).max().unwrap_or(0)
    }

    fn most_needed(&self, list: Setting, class: Class, row: &Row) -> usize {
        match list {
            _ if list == class.slot_list().0 => slot_entries(class, row),
            // One group is the vocation, and every attribute may be low.
            Setting::Affiliations => row.groups as usize - 1 + Attribute::ALL.len(),
            Setting::Languages => BEST_BONUS,
            Setting::Descriptors => self.number(Setting::DescriptorsCount) as usize,
            Setting::Vocations | Setting::NamePrimaries => 1,
            Setting::OtherSpecies => usize::from(self.number(Setting::NonDefaultSpeciesChance) == 1.0),
            _ => 0,
        }
    }

    /// How many entries of a list one character could be dealt.
    fn offered(&self, list: Setting) -> usize {
        let by_category = self.is_by_category(list);
        let identity = |entry: &ListEntry| {
            let (name, category) = (entry.name.to_ascii_lowercase(), entry.note.to_ascii_lowercase());
            match list {
                _ if by_category && !category.is_empty() => (String::new(), category),
                Setting::Descriptors => (name, category),
                _ => (name, String::new()),
            }
        };
        let mut identities: HashSet<_> = self.entries(list).iter().map(identity).collect();
        if list != Setting::Languages {
            return identities.len();
        }
        let language = |name: &str| (name.to_ascii_lowercase(), String::new());
        for species in self.entries(Setting::DefaultSpecies) {
            identities.remove(&language(if species.note.is_empty() { COMMON } else { &species.note }));
        }
        let is_native = self.entries(Setting::OtherSpecies).iter().any(|it| identities.contains(&language(&it.note)));
        identities.len() - usize::from(is_native)
    }
}
