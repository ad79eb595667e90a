//! An encounter or a shop's stock as a short list, which the page and the text exports lay out.

use serde::{Deserialize, Serialize};

use crate::base::{grouped, in_money};
use crate::items::{Batch, Card, Coins, Find, Haul, Shop, Staple};

/// What stands above the cards of an encounter or of a shop.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Listing {
    /// Sentences on the whole: an encounter's total and its split.
    pub summary: Vec<String>,
    /// One for each body or container; or a shop's goods and its staples.
    pub lists: Vec<List>,
}

/// A heading and its lines.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct List {
    /// Such as "Bandit 2".
    pub heading: String,
    /// The worth of it all, where that means something.
    pub worth: Option<String>,
    /// Its lines; none if nothing was found.
    pub entries: Vec<Entry>,
}

/// One line of a list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Entry {
    /// Such as "7 × arrows", or an item's name.
    pub name: String,
    /// What sort of thing it is, or how many are left. It may be empty.
    pub detail: String,
    /// Such as "35 copper". It is empty for coins, and for a thing of no worth.
    pub worth: String,
    /// The position of its card, if it is a generated item.
    #[serde(skip)]
    pub card: Option<usize>,
}

impl std::fmt::Display for Entry {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match super::blocks::joined(&[&self.detail, &self.worth], ", ") {
            aside if aside.is_empty() => out.write_str(&self.name),
            aside => write!(out, "{} ({aside})", self.name),
        }
    }
}

fn worth(gold: f64) -> String {
    if gold >= 0.005 { in_money(gold) } else { String::new() }
}

impl Entry {
    fn of_card(position: usize, card: &Card) -> Self {
        let item = &card.item;
        let detail = if item.unidentified {
            item.rarity.to_string()
        } else if item.is_magic() {
            // A potion's base is only its bottle.
            let sort = if item.material.is_empty() { &item.class } else { &item.type_name };
            format!("{} {sort}", item.rarity.replace('-', " "))
        } else if item.name.to_lowercase().contains(&item.type_name.to_lowercase()) {
            String::new()
        } else {
            item.type_name.to_string()
        };
        Self { name: item.name.clone(), detail, worth: worth(item.value as f64), card: Some(position) }
    }

    fn of_staple(staple: &Staple) -> Self {
        let detail =
            if staple.left == 0 { "sold out".to_owned() } else { format!("{} in stock", grouped(staple.left)) };
        Self { name: staple.name.clone(), detail, worth: worth(staple.price), card: None }
    }
}

impl List {
    /// Its heading, with its worth.
    pub fn title(&self) -> String {
        super::blocks::joined(&[&self.heading, self.worth.as_deref().unwrap_or_default()], ", ")
    }

    /// Its entries in words, or "Nothing".
    pub fn lines(&self) -> Vec<String> {
        self.entries.iter().map(Entry::to_string).chain(self.entries.is_empty().then(|| "Nothing".to_owned())).collect()
    }

    /// Magic first, then the other items, plain things and coins.
    fn of_find(find: &Find, cards: &[Card]) -> Self {
        let mut items: Vec<_> =
            find.cards.iter().filter_map(|&position| Some((position, cards.get(position)?))).collect();
        items.sort_by_key(|(_, card)| !card.item.is_magic());
        let items = items.into_iter().map(|(position, card)| Entry::of_card(position, card));
        let things = find.things.iter().map(|thing| Entry {
            name: thing.to_string(),
            worth: worth(thing.total()),
            ..Entry::default()
        });
        let coins = (!find.coins.pieces.is_empty())
            .then(|| Entry { name: format!("Coins: {}", find.coins), ..Entry::default() });
        Self {
            heading: find.name.clone(),
            worth: Some(worth(find.worth(cards))).filter(|worth| !worth.is_empty()),
            entries: items.chain(things).chain(coins).collect(),
        }
    }
}

impl Listing {
    /// The listing of an encounter or a shop.
    pub fn of(batch: &Batch) -> Option<Self> {
        match (&batch.haul, &batch.shop) {
            (Some(haul), _) => Some(Self::of_haul(haul, &batch.coins.clone().unwrap_or_default(), &batch.cards)),
            (_, Some(shop)) => Some(Self::of_shop(shop, &batch.cards)),
            _ => None,
        }
    }

    fn of_haul(haul: &Haul, coins: &Coins, cards: &[Card]) -> Self {
        let mut summary = Vec::new();
        if haul.in_magic > 0.0 {
            summary.push(format!("In all: {}, of which {} is magic.", in_money(haul.total), in_money(haul.in_magic)));
        } else if haul.total > 0.0 {
            summary.push(format!("In all: {}.", in_money(haul.total)));
        }
        let has_unknown = !cards.iter().all(Card::shows_price);
        if has_unknown {
            summary.push("What is unidentified is not counted.".to_owned());
        }
        if haul.party > 1 && haul.share() > 0.0 {
            let what = if haul.in_magic > 0.0 || has_unknown { "all but the magic" } else { "everything" };
            summary.push(format!("Split {} ways: {} each, if {what} is sold.", haul.party, in_money(haul.share())));
        }
        if haul.party > 1 && !coins.pieces.is_empty() {
            summary.push(match coins.split(haul.party) {
                (each, _) if each.pieces.is_empty() => format!("The coins are too few to go round: {coins}."),
                (each, over) if over.pieces.is_empty() => format!("The coins alone: {each} each."),
                (each, over) => format!("The coins alone: {each} each, and {over} over."),
            });
        }
        Self { summary, lists: haul.finds.iter().map(|find| List::of_find(find, cards)).collect() }
    }

    fn of_shop(shop: &Shop, cards: &[Card]) -> Self {
        let good = |(position, card): (usize, &Card)| {
            let entry = Entry::of_card(position, card);
            if shop.sold.contains(&position) { Entry { detail: "sold".to_owned(), ..entry } } else { entry }
        };
        let goods: Vec<Entry> = cards.iter().enumerate().map(good).collect();
        let lists = [("For sale", goods), ("Staples", shop.staples.iter().map(Entry::of_staple).collect())];
        let stocked = lists.into_iter().filter(|(_, entries)| !entries.is_empty());
        let list = |(heading, entries): (&str, _)| List { heading: heading.to_owned(), worth: None, entries };
        Self { summary: Vec::new(), lists: stocked.map(list).collect() }
    }
}
