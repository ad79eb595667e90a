//! Searches, filters and sorts the Collection.

use lootwright_engine::fragment::Fragment;
use lootwright_engine::{Facet, Filter};
use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::state::saved::Saved;
use crate::state::search::searchable;
use crate::state::storage::Record;
use crate::ui::Choice;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Order {
    #[default]
    Newest,
    Oldest,
    Name,
    Rarity,
    Value,
    Type,
}

impl Order {
    /// Each with its id and label.
    pub const ALL: [(Self, &str, &str); 6] = [
        (Self::Newest, "newest", "Newest first"),
        (Self::Oldest, "oldest", "Oldest first"),
        (Self::Name, "name", "By name"),
        (Self::Rarity, "rarity", "Rarest first"),
        (Self::Value, "value", "Most valuable first"),
        (Self::Type, "type", "By type"),
    ];

    pub fn from_id(id: &str) -> Self {
        Self::ALL.iter().find(|order| order.1 == id).map(|order| order.0).unwrap_or_default()
    }

    /// Items that tie stay newest first.
    pub fn sort(self, items: &mut [Record<Saved>]) {
        items.sort_by(|one, other| other.data.saved.cmp(&one.data.saved).then_with(|| one.id.cmp(&other.id)));
        match self {
            Self::Newest => {}
            Self::Oldest => items.sort_by_key(|record| record.data.saved),
            Self::Name => items.sort_by_cached_key(|record| searchable(&record.data.card.item.name)),
            Self::Rarity => {
                items.sort_by_key(|record| Reverse((record.data.card.item.tier, record.data.card.item.value)))
            }
            Self::Value => items.sort_by_key(|record| Reverse(record.data.card.item.value)),
            Self::Type => items.sort_by_cached_key(|record| searchable(&record.data.card.item.type_name)),
        }
    }
}

/// What is looked for. It lives in the address, so that a reload and Back find it again.
#[derive(Clone, Default, PartialEq)]
pub struct Query {
    pub search: String,
    pub filter: Filter,
}

impl Query {
    pub fn from_link(link: &Fragment) -> Self {
        let mut filter = Filter::default();
        for &facet in Facet::FILTERS {
            filter.set(facet, link.get(facet.key()));
        }
        Self { search: link.get("q").unwrap_or_default().to_owned(), filter }
    }

    pub fn link(&self) -> Fragment {
        let link = Fragment::new("collection").with_some("q", Some(&self.search).filter(|search| !search.is_empty()));
        self.filter.iter().fold(link, |link, (facet, id)| link.with(facet.key(), id))
    }

    /// The items that pass the filters, and have every word of the search.
    pub fn find(&self, items: &[Record<Saved>]) -> Vec<Record<Saved>> {
        let search = searchable(&self.search);
        let has_words = |saved: &Saved| search.split_whitespace().all(|word| saved.words().contains(word));
        items.iter().filter(|it| self.filter.matches(&it.data.card, None) && has_words(&it.data)).cloned().collect()
    }
}

/// What the Collection holds under a facet. What the other filters rule out is disabled.
pub fn choices(filter: &Filter, items: &[Record<Saved>], facet: Facet) -> Vec<Choice> {
    let mut found: BTreeMap<(u8, &str), Choice> = BTreeMap::new();
    for card in items.iter().map(|record| &record.data.card) {
        let Some((id, name)) = card.facet(facet) else { continue };
        let tier = if facet == Facet::Rarity { card.item.tier } else { 0 };
        let place = found.keys().copied().find(|place| place.1 == id).unwrap_or((tier, id));
        found.entry(place).or_insert_with(|| Choice::new(id, name).disabled(true)).disabled &=
            !filter.matches(card, Some(facet));
    }
    // The filter stays on show after its last item is deleted.
    if let Some(id) = filter.get(facet).filter(|id| found.keys().all(|place| place.1 != *id)) {
        found.insert((u8::MAX, id), Choice::new(id, id.replace('-', " ")));
    }
    let told_apart = |choice: &Choice| {
        let is_shared = found.values().filter(|other| other.label == choice.label).count() > 1;
        Choice {
            label: if is_shared { choice.value.replace('-', " ") } else { choice.label.clone() },
            ..choice.clone()
        }
    };
    found.values().map(told_apart).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use lootwright_engine::{Generator, Request};
    use std::sync::Arc;

    /// Items of this base, name, tier and value, saved in this order.
    fn collection() -> Vec<Record<Saved>> {
        let made = [("dagger", "thorn", 2, 900), ("hood", "Poacher's Hood", 3, 5), ("dagger", "Ash", 3, 5)];
        let record = |(saved, (base, name, tier, value)): (u64, (&str, &str, u8, u64))| {
            let mut request = Request::new("query");
            request.recipe.filter.set(Facet::Base, Some(base));
            let mut card = Generator::for_request(&request).unwrap().batch(&request).unwrap().cards.remove(0);
            (card.item.name, card.item.tier, card.item.value) = (name.to_owned(), tier, value);
            Record { id: name.to_owned(), at: 0, data: Arc::new(Saved::new(Arc::new(card), String::new(), saved)) }
        };
        (0..).zip(made).map(record).collect()
    }

    fn ids(items: &[Record<Saved>]) -> Vec<&str> {
        items.iter().map(|record| record.id.as_str()).collect()
    }

    #[test]
    fn ties_in_any_order_go_to_the_newest() {
        let mut items = collection();
        for (order, expected) in [
            (Order::Oldest, ["thorn", "Poacher's Hood", "Ash"]),
            (Order::Name, ["Ash", "Poacher's Hood", "thorn"]),
            (Order::Value, ["thorn", "Ash", "Poacher's Hood"]),
            (Order::Rarity, ["Ash", "Poacher's Hood", "thorn"]),
            (Order::Type, ["Ash", "thorn", "Poacher's Hood"]),
        ] {
            order.sort(&mut items);
            assert_eq!(ids(&items), expected);
        }
    }

    #[test]
    fn a_search_needs_every_word_and_comes_back_from_its_link() {
        let query = Query { search: "hood POACHER’S".to_owned(), filter: Filter::default() };
        assert_eq!(ids(&Query::from_link(&query.link()).find(&collection())), ["Poacher's Hood"]);
    }

    #[test]
    fn a_choice_that_another_filter_rules_out_is_disabled() {
        let mut filter = Filter::default();
        filter.set(Facet::Kind, Some("armor"));
        let offered = choices(&filter, &collection(), Facet::Base);
        let offered: Vec<_> = offered.iter().map(|choice| (choice.value.as_str(), choice.disabled)).collect();
        assert_eq!(offered, [("dagger", true), ("hood", false)]);
    }
}
