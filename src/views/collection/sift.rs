//! Searches, filters and sorts the Collection.

use leptos::prelude::*;
use lootwright_engine::{Card, Facet, Filter};
use std::collections::BTreeMap;

use crate::state::saved::{Saved, searchable};
use crate::state::storage::Record;
use crate::ui::Choice;

pub const ORDERS: [(&str, &str); 6] = [
    ("newest", "Newest first"),
    ("oldest", "Oldest first"),
    ("name", "By name"),
    ("rarity", "Rarest first"),
    ("value", "Most valuable first"),
    ("type", "By type"),
];

#[derive(Clone, Copy)]
pub struct Sieve {
    pub search: RwSignal<String>,
    pub filter: RwSignal<Filter>,
    pub order: RwSignal<String>,
}

/// An item's id and name under a facet.
fn facet_of(card: &Card, facet: Facet) -> (&str, &str) {
    let (item, look) = (&card.item, &card.look);
    match facet {
        Facet::Base => (&item.base, &item.type_name),
        Facet::Rarity => (&item.rarity, &look.rarity),
        Facet::Material => (&item.material, &look.material),
        Facet::Quality => (&item.quality, &look.quality),
        _ => (&item.kind, &item.kind),
    }
}

fn passes(filter: &Filter, card: &Card, except: Option<Facet>) -> bool {
    filter.iter().all(|(facet, id)| Some(facet) == except || facet_of(card, facet).0 == id)
}

thread_local! {
    /// Outlasts the view. A search does not, since it would hide the item that was just saved.
    static ORDER: ArcRwSignal<String> = ArcRwSignal::new(ORDERS[0].0.to_owned());
}

impl Sieve {
    pub fn new() -> Self {
        Self {
            search: RwSignal::default(),
            filter: RwSignal::default(),
            order: ORDER.with(|order| order.clone().into()),
        }
    }

    pub fn clear(self) {
        self.search.set(String::new());
        self.filter.set(Filter::default());
    }

    pub fn sift(self, items: &[Record<Saved>]) -> Vec<Record<Saved>> {
        let (search, filter, order) = (searchable(&self.search.get()), self.filter.get(), self.order.get());
        let matches = |saved: &Saved| search.split_whitespace().all(|word| saved.words.contains(word));
        let key = |saved: &Saved| {
            let item = &saved.card.item;
            match order.as_str() {
                "oldest" => (saved.saved, String::new()),
                "name" => (0, item.name.to_lowercase()),
                "rarity" => (!(u64::from(item.tier) << 56 | item.value.min(1 << 55)), String::new()),
                "value" => (!item.value, String::new()),
                "type" => (0, item.type_name.to_lowercase()),
                _ => (0, String::new()),
            }
        };
        let kept = items.iter().filter(|record| passes(&filter, &record.data.card, None) && matches(&record.data));
        let mut keyed: Vec<_> = kept.map(|record| (key(&record.data), !record.data.saved, record)).collect();
        keyed.sort_unstable_by(|one, other| (&one.0, one.1, &one.2.id).cmp(&(&other.0, other.1, &other.2.id)));
        keyed.into_iter().map(|keyed| keyed.2.clone()).collect()
    }

    /// What the Collection holds under a facet. What the other filters rule out is disabled.
    pub fn choices(self, items: &[Record<Saved>], facet: Facet) -> Vec<Choice> {
        let filter = self.filter.get();
        let mut found: BTreeMap<(u8, &str), (&str, bool)> = BTreeMap::new();
        for card in items.iter().map(|record| &record.data.card) {
            let (id, name) = facet_of(card, facet);
            let tier = if facet == Facet::Rarity { card.item.tier } else { 0 };
            found.entry((tier, id)).or_insert((name, false)).1 |= passes(&filter, card, Some(facet));
        }
        // The filter stays on show after its last item is deleted.
        if let Some(id) = filter.get(facet).filter(|id| found.keys().all(|key| key.1 != *id)) {
            found.insert((u8::MAX, id), (id, true));
        }
        let choice = |(&(_, id), &(name, is_possible)): (&(u8, &str), &(&str, bool))| {
            let is_shared = found.values().filter(|other| other.0 == name).count() > 1;
            Choice::new(id, if is_shared { id.replace('-', " ") } else { name.to_owned() }).disabled(!is_possible)
        };
        found.iter().map(choice).collect()
    }
}
