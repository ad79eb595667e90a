//! All entries of an edition, with an overlay applied.

use std::sync::Arc;

use super::check::check;
use super::overlay::{NEW, patch, same_fields};
use super::{Entry, Field, Fields, Overlay, Problem, Section, Shelf};

/// The most entries that a section may have. It is lower where every item or row looks at each entry.
fn limit(section: Section) -> usize {
    match section {
        Section::Phrase => 100_000,
        Section::Table | Section::Bank | Section::Curse => 500,
        Section::Source => 5000,
        Section::Term => 1000,
        Section::Preset => 20,
        Section::Stat | Section::Theme => 200,
        Section::Kind | Section::Rarity | Section::Quality => 100,
        _ => 2000,
    }
}

/// Sections that an overlay leaves alone are shared with the edition, not copied.
#[derive(Clone, Debug)]
pub(crate) struct Shelves(Vec<Arc<Shelf>>);

impl Shelves {
    /// From a shelf for each of [`Section::ALL`].
    pub fn new(shelves: Vec<Arc<Shelf>>) -> Self {
        Self(shelves)
    }

    pub fn entries(&self, section: Section) -> &[Arc<Entry>] {
        &self.0[section as usize].entries
    }

    pub fn position(&self, section: Section, id: &str) -> Option<usize> {
        self.0[section as usize].positions.get(id).copied()
    }

    pub fn find(&self, section: Section, id: &str) -> Option<&Entry> {
        self.position(section, id).map(|at| &*self.entries(section)[at])
    }

    /// The fields that apply to an entry: a base has none of those that its kind does without.
    pub fn fields_of(&self, entry: &Entry) -> Vec<Field> {
        let kind = self.find(Section::Kind, entry.text("kind")).filter(|_| entry.section == Section::Base);
        let applies = |field: &Field| !kind.is_some_and(|kind| kind.flag(&format!("no-{}", field.key)));
        entry.section.fields().iter().copied().filter(applies).collect()
    }

    /// The valid choices, for an error message.
    pub fn some_ids(&self, section: Section) -> String {
        let entries = self.entries(section);
        let ids: Vec<_> = entries.iter().take(12).map(|entry| entry.id.as_str()).collect();
        ids.join(", ") + if entries.len() > ids.len() { ", …" } else { "" }
    }

    /// Applies an overlay and checks each entry that it touches.
    ///
    /// `known` is what the overlay `earlier` made of these shelves. What both change alike is shared with it, since a
    /// page holds several versions of tables that may have tens of thousands of phrases.
    pub fn with(&self, overlay: &Overlay, earlier: &Overlay, known: &Self) -> Result<Self, Problem> {
        let mut changed = self.clone();
        let shared: Vec<Section> = Section::ALL.iter().copied().filter(|&it| overlay.agrees(earlier, &[it])).collect();
        for &section in &shared {
            changed.0[section as usize] = known.0[section as usize].clone();
        }
        for (section, id, change) in overlay.changes().filter(|change| !shared.contains(&change.0)) {
            let known_at = known
                .position(section, id)
                .filter(|_| earlier.change(section, id).is_some_and(|it| same_fields(it, change)));
            let entry = |fields: &Fields| match known_at {
                Some(at) => known.entries(section)[at].clone(),
                None => Arc::new(Entry { section, id: id.to_owned(), fields: patch(fields, change) }),
            };
            let shelf = Arc::make_mut(&mut changed.0[section as usize]);
            let problem = |message| Problem::new(section, id, "", message);
            let (limit, is_new) = (limit(section), change.get(NEW).is_some_and(|new| new == true));
            match shelf.positions.get(id) {
                // A user's own entry wins over one of the same id that a later edition brings.
                Some(&at) if is_new => shelf.entries[at] = entry(&Fields::new()),
                Some(&at) => shelf.entries[at] = entry(&shelf.entries[at].fields),
                None if !is_new => {
                    let ids = self.some_ids(section);
                    return Err(problem(format!(
                        "there is no such id; use one of {ids}, or add it with \"new\": true"
                    )));
                }
                None if shelf.entries.len() >= limit => {
                    return Err(problem(format!("there are more than {limit} of these; remove some")));
                }
                None => shelf.push(entry(&Fields::new())),
            }
        }
        let mut touched = overlay.changes().filter_map(|(section, id, _)| changed.find(section, id));
        touched.try_for_each(|entry| check(entry, &changed))?;
        Ok(changed)
    }

    /// Checks every entry, and that no two share an id.
    pub fn check_all(&self) -> Vec<Problem> {
        let entries = self.0.iter().flat_map(|shelf| shelf.entries.iter().enumerate());
        let problem = |(at, entry): (usize, &Arc<Entry>)| {
            if self.position(entry.section, &entry.id) == Some(at) {
                check(entry, self).err()
            } else {
                Some(entry.problem("", format!("this is written twice: {}", entry.text_or("text", &entry.id))))
            }
        };
        entries.filter_map(problem).collect()
    }
}
