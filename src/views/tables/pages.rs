//! The pages of the Tables view, and the tabs that they are under.

use leptos::prelude::*;
use lootwright_engine::content::Section;
use lootwright_engine::fragment::Fragment;
use lootwright_engine::{Recipe, Tables};

use super::path::home_table;
use crate::state::editing::EntryId;
use crate::ui::capital;
use crate::widgets::entries::{noun, page_link};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    Section(Section),
    RollTables,
    Changes,
    Import,
}

/// The tabs for one thing that a person wants to do.
#[derive(Clone, PartialEq)]
pub struct TabGroup {
    pub title: &'static str,
    pub tabs: Vec<Tab>,
}

const GROUPS: [(&str, &[Section]); 4] = {
    use Section::*;
    [
        ("Change what drops", &[Table, Preset, Source]),
        ("Design items", &[Base, Material, Stat, Rarity, Quality, Kind, Part, Construction]),
        ("Add magic", &[Power, Theme, Curse, Affix, Unique, Set, Piece]),
        ("Write the text", &[Bank, Term]),
    ]
};

/// The tabs of an edition: a section that it has nothing in would lead nowhere. A section with no group comes last.
pub fn tab_groups(built_in: &Tables) -> Vec<TabGroup> {
    let tabs = |sections: &[Section]| sections.iter().copied().map(Tab::of).collect::<Vec<_>>();
    let mut groups = GROUPS.map(|(title, sections)| TabGroup { title, tabs: tabs(sections) }).to_vec();
    groups[0].tabs.push(Tab::RollTables);
    let mut others = tabs(Section::ALL);
    others.retain(|tab| groups.iter().all(|group| !group.tabs.contains(tab)));
    groups.push(TabGroup { title: "More", tabs: others });
    // A set that started empty can fill any section.
    for group in groups.iter_mut().filter(|_| !built_in.overlay().is_blank()) {
        group.tabs.retain(|tab| !matches!(tab, Tab::Section(section) if built_in.entries(*section).len() == 0));
    }
    groups.retain(|group| !group.tabs.is_empty());
    groups
}

impl Tab {
    fn of(section: Section) -> Self {
        Self::Section(if section == Section::Phrase { Section::Bank } else { section })
    }

    /// Its name in links.
    pub fn key(self) -> &'static str {
        match self {
            Self::Section(section) => section.key(),
            Self::RollTables => "roll",
            Self::Changes => "changes",
            Self::Import => "import",
        }
    }

    pub fn link(self) -> Fragment {
        page_link(self.key())
    }

    pub fn title(self) -> String {
        match self {
            Self::Section(Section::Table) => "Weights".to_owned(),
            Self::Section(Section::Bank) => "Words".to_owned(),
            Self::Section(section) => capital(&plural(section)),
            Self::RollTables => "Roll tables".to_owned(),
            Self::Changes | Self::Import => capital(self.key()),
        }
    }
}

/// The link to a section's grid. For word banks it is that of their phrases.
pub fn bulk_link(section: Section) -> Fragment {
    page_link(if section == Section::Bank { Section::Phrase } else { section }.key()).with("show", "all")
}

/// What several entries of a section are called.
pub fn plural(section: Section) -> String {
    match section {
        Section::Affix => "affixes".to_owned(),
        Section::Rarity => "rarities".to_owned(),
        Section::Quality => "qualities".to_owned(),
        _ => format!("{}s", noun(section)),
    }
}

/// What a link opens.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Entry(EntryId),
    /// A whole section, as a grid.
    Bulk(Section),
    /// The tables of this family, as grids by rarity.
    Grids(String),
    RollTables,
    Changes,
    Import,
}

impl Page {
    /// A link that names no table opens on the preset of `shown`.
    pub fn of(fragment: &Fragment, tables: &Tables, shown: &Recipe) -> Self {
        let section = match fragment.get("section").unwrap_or_default() {
            _ if fragment.view() == "table" => return Self::RollTables,
            "roll" => return Self::RollTables,
            "changes" => return Self::Changes,
            "import" => return Self::Import,
            key => Section::from_key(key).unwrap_or(Section::Table),
        };
        if fragment.get("show") == Some("all") {
            return Self::Bulk(section);
        }
        if let Some(family) = fragment.get("family").filter(|family| !tables.rarity_grids(family).is_empty()) {
            return Self::Grids(family.to_owned());
        }
        let first = match section {
            Section::Bank if tables.entry(section, "name").is_some() => "name",
            Section::Source if tables.entry(section, "bandit").is_some() => "bandit",
            Section::Table => &home_table(tables, shown),
            _ => tables.entries(section).next().map_or("", |entry| &entry.id),
        };
        Self::Entry(EntryId::new(section, fragment.get("id").unwrap_or(first)))
    }

    pub fn tab(&self) -> Tab {
        match self {
            Self::Entry(entry) => Tab::of(entry.section),
            Self::Bulk(section) => Tab::of(*section),
            Self::Grids(_) => Tab::of(Section::Table),
            Self::RollTables => Tab::RollTables,
            Self::Changes => Tab::Changes,
            Self::Import => Tab::Import,
        }
    }
}

/// The heading of the open page, which takes the focus when the user moves to it.
#[component]
pub fn Title(children: Children) -> impl IntoView {
    view! { <h2 id="open-title" tabindex="-1">{children()}</h2> }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::widgets::entries::entry_link;
    use lootwright_engine::Edition;
    use lootwright_engine::content::Overlay;

    fn built_in(edition: u32) -> Tables {
        Tables::new(&Edition::get(edition).unwrap(), &Overlay::default()).unwrap()
    }

    #[test]
    fn a_link_opens_its_entry_or_the_first_of_its_section() {
        let opened = |fragment| Page::of(&fragment, &built_in(1), &Recipe::default());
        assert_eq!(opened(page_link("no such section")), Page::Entry(EntryId::new(Section::Table, "rarity")));
        assert_eq!(opened(page_link("rarity")), Page::Entry(EntryId::new(Section::Rarity, "crude")));
        assert_eq!(opened(entry_link(Section::Phrase, "name/1")).tab(), Tab::Section(Section::Bank));
        assert_eq!(opened(Fragment::new("table")), Page::RollTables);
    }

    #[test]
    fn every_section_that_an_edition_uses_is_under_one_tab() {
        for tables in (1..=Edition::NEWEST).map(built_in) {
            let tabs: Vec<_> = tab_groups(&tables).into_iter().flat_map(|group| group.tabs).collect();
            for &section in Section::ALL {
                let times = tabs.iter().filter(|tab| **tab == Tab::of(section)).count();
                assert_eq!(times, tables.entries(section).len().min(1), "{section:?}");
            }
        }
    }
}
