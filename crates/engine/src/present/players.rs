//! Takes out of a card whatever the players have not learned. Every players' face, file and link starts from here.
//!
//! ```
//! use lootwright_engine::players::Revealed;
//! use lootwright_engine::{Facet, Generator, Recipe, Request};
//!
//! let mut request = Request::new("the old mill");
//! request.recipe = Recipe::new("adventure");
//! request.recipe.filter.set(Facet::Curse, Some("cursed"));
//! let card = Generator::for_request(&request)?.batch(&request)?.cards.remove(0);
//! assert!(card.for_players(Revealed::NOTHING).item.powers.is_empty());
//! let identified = card.for_players(Revealed::IDENTITY);
//! assert!(identified.item.powers == card.item.powers && identified.item.curse.is_none());
//! # Ok::<(), lootwright_engine::Error>(())
//! ```

use serde::{Deserialize, Serialize};
use std::sync::Arc;

use super::blocks::joined;
use crate::items::{Batch, Card, Haul, Item, Look, Stats};

/// What an unidentified item has in place of a rarity.
const UNIDENTIFIED: &str = "unidentified";
/// The tier of common things, whose icons have plain fittings and no gem.
const PLAIN_TIER: u8 = 2;
/// The tier of rare things, from which every item is magic.
const RARE_TIER: u8 = 4;

/// What the players have learned of one item.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Revealed {
    /// Its true name, rarity, figures, powers and price.
    pub identity: bool,
    /// Its price, even while it is unidentified.
    pub price: bool,
    /// Its curse.
    pub curse: bool,
}

impl Revealed {
    /// Only what they can see of it.
    pub const NOTHING: Self = Self { identity: false, price: false, curse: false };
    /// All but a curse.
    pub const IDENTITY: Self = Self { identity: true, ..Self::NOTHING };
    /// What a shopkeeper tells them.
    pub const FOR_SALE: Self = Self { price: true, ..Self::IDENTITY };
}

impl Batch {
    /// What the players know of its items to begin with.
    pub fn revealed_at_first(&self) -> Revealed {
        if self.shop.is_some() { Revealed::FOR_SALE } else { Revealed::NOTHING }
    }

    /// The batch as the players see it. It has no origins, since those hold the seed.
    #[must_use]
    pub fn for_players(&self, revealed: &dyn Fn(&Card) -> Revealed) -> Self {
        let cards: Vec<Card> = self.cards.iter().map(|card| card.for_players(revealed(card))).collect();
        // A total that counted an unknown price would give it away.
        let haul = self.haul.clone().map(|haul| Haul {
            total: haul.finds.iter().map(|find| find.worth(&cards)).sum(),
            in_magic: cards.iter().filter(|card| card.item.is_magic()).map(|card| card.item.value as f64).sum(),
            assumes: Vec::new(),
            ..haul
        });
        Self { cards, haul, coins: self.coins.clone(), shop: self.shop.clone(), origins: Vec::new(), note: None }
    }
}

impl Card {
    /// Whether d20 terms count it as a magic item, as they do any from rare up.
    pub(super) fn is_d20_magic(&self) -> bool {
        let item = &self.item;
        item.theme.is_some()
            || item.attunement.is_some()
            || item.tier >= RARE_TIER
            || matches!(&*item.quality, "magic" | "rare" | "unique" | "set")
    }

    /// Whether it has more to it than meets the eye. A mundane thing is known on sight.
    pub fn needs_identifying(&self) -> bool {
        self.is_d20_magic() || self.item.is_magic()
    }

    /// Whether it says what the item is worth, as every card does but a players' card of an unidentified item.
    pub fn shows_price(&self) -> bool {
        !self.item.unidentified || self.item.value > 0
    }

    /// The card with no more in it than the players know. It never has a hook or a note.
    #[must_use]
    pub fn for_players(&self, revealed: Revealed) -> Self {
        let (mut item, mut look) = (self.item.clone(), self.look.clone());
        if let Some(hook) = self.hook_in_description() {
            item.description = item.description.replacen(hook, "", 1).trim().to_owned();
        }
        (item.hook, look.hook) = (None, Some(String::new()));
        item.curse = item.curse.filter(|_| revealed.curse);
        if revealed.identity || !self.needs_identifying() {
            return Self::new(item, look, String::new());
        }
        let item = Item {
            unidentified: true,
            name: self.plain_name(),
            rarity: UNIDENTIFIED.into(),
            quality: "normal".into(),
            tier: PLAIN_TIER,
            value: if revealed.price { item.value } else { 0 },
            stats: Stats::default(),
            affixes: Vec::new(),
            powers: Vec::new(),
            lore: None,
            set: None,
            theme: None,
            attunement: None,
            bonus: None,
            quirk: None,
            // Each field that stays is named, so that a new one must be thought about.
            index: item.index,
            kind: item.kind,
            base: item.base,
            type_name: item.type_name,
            class: item.class,
            material: item.material,
            secondary: item.secondary,
            level: item.level,
            parts: item.parts,
            description: item.description,
            curse: item.curse,
            hook: None,
        };
        look.terms.retain(|(_, label, _)| revealed.price && &**label == "Price");
        Self::new(item, unidentified(look), String::new())
    }

    /// Its hook, whether that stands apart or ends the description.
    pub(super) fn hook(&self) -> Option<&str> {
        self.item.hook.as_deref().or_else(|| self.hook_in_description())
    }

    fn hook_in_description(&self) -> Option<&str> {
        let Self { item, look, .. } = self;
        // Release 1 saved no mark of a hook, but ended with one every description from rare up, unless it had lore.
        let is_unmarked = look.hook.is_none() && look.kind.is_empty() && item.tier >= RARE_TIER && item.lore.is_none();
        let hook = if is_unmarked { item.description.rsplit_once(". ").map(|it| it.1) } else { look.hook.as_deref() };
        hook.filter(|hook| !hook.is_empty() && item.description.contains(hook))
    }

    /// Such as "Steel Mace".
    fn plain_name(&self) -> String {
        let capital = |word: &str| {
            let mut letters = word.chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
        };
        let capital = |word: &str| if word == "of" { word.to_owned() } else { capital(word) };
        joined(&[&self.look.material, &self.item.type_name], " ").split(' ').map(capital).collect::<Vec<_>>().join(" ")
    }
}

fn unidentified(look: Look) -> Look {
    Look {
        rarity: UNIDENTIFIED.into(),
        quality: Arc::default(),
        quality_leads: false,
        plain_stats: Stats::default(),
        ranges: Vec::new(),
        lower_is_better: Vec::new(),
        units: Vec::new(),
        conversions: Vec::new(),
        leads: Vec::new(),
        theme: None,
        overlay: None,
        icon: look.icon,
        kind: look.kind,
        colors: look.colors,
        material: look.material,
        secondary: look.secondary,
        construction: look.construction,
        slot: look.slot,
        currency: look.currency,
        two_handed: look.two_handed,
        terms: look.terms,
        hook: look.hook,
    }
}
