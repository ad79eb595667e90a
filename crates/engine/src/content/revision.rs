//! The step from one overlay to another.

use indexmap::IndexSet;
use rustc_hash::FxHashSet;
use std::sync::Arc;

use super::overlay::{Changes, same_fields};
use super::{Fields, Overlay, Section};

/// The entries in which two overlays differ, and nothing else. A history of these costs the size of its changes.
///
/// ```
/// use lootwright_engine::content::{Overlay, Revision};
///
/// let before = Overlay::default();
/// let after = Overlay::from_value(serde_json::json!({ "base": { "dagger": { "off": true } } }))?;
/// let undo = Revision::between(&before, &after).inverse();
/// assert_eq!(undo.apply(&after), Some(before));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Revision {
    entries: Vec<Revised>,
    /// The order of the sections before and after.
    sections: (Vec<Section>, Vec<Section>),
}

#[derive(Clone, Debug)]
struct Revised {
    section: Section,
    id: Arc<str>,
    from: Option<Placed>,
    to: Option<Placed>,
}

/// An overlay's change to an entry, and its position in its section: order decides what a seed gives.
#[derive(Clone, Debug)]
struct Placed {
    position: usize,
    change: Arc<Fields>,
}

fn placed(changes: &Changes, id: &str) -> Option<Placed> {
    changes.0.get_full(id).map(|(position, _, change)| Placed { position, change: change.clone() })
}

impl Revised {
    fn starts_from(&self, change: Option<&Fields>) -> bool {
        match (&self.from, change) {
            (Some(from), Some(change)) => same_fields(&from.change, change),
            (from, change) => from.is_none() && change.is_none(),
        }
    }
}

impl Revision {
    /// What makes `to` of `from`.
    pub fn between(from: &Overlay, to: &Overlay) -> Self {
        let mut entries = Vec::new();
        for &section in from.sections.keys().chain(to.sections.keys()).collect::<IndexSet<_>>() {
            let [from, to] = [from, to].map(|overlay| overlay.sections.get(&section).cloned().unwrap_or_default());
            if from == to {
                continue;
            }
            // An entry stays only if it is the same, and still comes after the last one that stayed.
            let mut first_free = 0;
            let moved = to.0.iter().filter(|(id, change)| match from.0.get_full(*id) {
                Some((position, _, old)) if position >= first_free && same_fields(old, change) => {
                    first_free = position + 1;
                    false
                }
                _ => true,
            });
            let gone = from.0.keys().filter(|id| !to.0.contains_key(*id));
            let ids = moved.map(|(id, _)| id).chain(gone);
            entries.extend(ids.map(|id| Revised {
                section,
                id: id.clone(),
                from: placed(&from, id),
                to: placed(&to, id),
            }));
        }
        Self { entries, sections: (from.sections.keys().copied().collect(), to.sections.keys().copied().collect()) }
    }

    /// What takes it back.
    #[must_use]
    pub fn inverse(self) -> Self {
        let entries = self.entries.into_iter().map(|entry| Revised { from: entry.to, to: entry.from, ..entry });
        Self { entries: entries.collect(), sections: (self.sections.1, self.sections.0) }
    }

    /// This and then `next` as one, if `next` revises the same entries from where this leaves them.
    pub fn then(&self, next: &Self) -> Option<Self> {
        let join = |(first, next): (&Revised, &Revised)| {
            let follows = (first.section, &first.id) == (next.section, &next.id)
                && next.starts_from(first.to.as_ref().map(|to| &*to.change));
            follows.then(|| Revised { to: next.to.clone(), ..first.clone() })
        };
        let entries = self.entries.iter().zip(&next.entries).map(join).collect::<Option<_>>()?;
        let sections = (self.sections.0.clone(), next.sections.1.clone());
        (self.entries.len() == next.entries.len()).then_some(Self { entries, sections })
    }

    /// The section and id of each entry that it revises.
    pub fn entries(&self) -> impl Iterator<Item = (Section, &str)> {
        self.entries.iter().map(|entry| (entry.section, &*entry.id))
    }

    /// Whether those entries are, in `overlay`, as it expects to find them.
    pub fn fits(&self, overlay: &Overlay) -> bool {
        self.entries.iter().all(|entry| entry.starts_from(overlay.change(entry.section, &entry.id)))
    }

    /// Revises `overlay`, if it [`fits`](Self::fits). Whatever else has changed in it stays.
    pub fn apply(&self, overlay: &Overlay) -> Option<Overlay> {
        let mut overlay = self.fits(overlay).then(|| overlay.clone())?;
        for entries in self.entries.chunk_by(|one, next| one.section == next.section) {
            let section = entries[0].section;
            let changes = revised(&overlay.sections.get(&section).cloned().unwrap_or_default(), entries);
            if changes.0.is_empty() {
                overlay.sections.shift_remove(&section);
            } else {
                overlay.sections.insert(section, changes);
            }
        }
        let order = &self.sections.1;
        overlay
            .sections
            .sort_by_cached_key(|section, _| order.iter().position(|it| it == section).unwrap_or(order.len()));
        Some(overlay)
    }
}

/// One section, with each of `entries` taken out and then put in at its new position.
fn revised(changes: &Changes, entries: &[Revised]) -> Changes {
    let ids: FxHashSet<&str> = entries.iter().map(|entry| &*entry.id).collect();
    let mut staying = changes.0.iter().filter(|(id, _)| !ids.contains(&***id));
    let mut arriving: Vec<_> = entries.iter().filter_map(|entry| Some((&entry.id, entry.to.as_ref()?))).collect();
    arriving.sort_by_key(|(_, to)| to.position);
    let mut merged = Vec::new();
    for (id, to) in arriving {
        merged.extend(staying.by_ref().take(to.position.saturating_sub(merged.len())));
        merged.push((id, &to.change));
    }
    let all = merged.into_iter().chain(staying).map(|(id, change)| (id.clone(), change.clone()));
    Changes(Arc::new(all.collect()))
}
