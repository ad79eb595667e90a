//! The cases for sources, trades and players' links.

use anyhow::Result;
use lootwright_engine::content::Overlay;
use lootwright_engine::export::Export;
use lootwright_engine::handout::Handout;
use lootwright_engine::players::Revealed;
use lootwright_engine::{Encounter, Facet, Generator, Purpose, Recipe, Request, System, Tables};
use serde_json::json;

use super::Cases;

/// One from each band of levels, and the highest.
const LEVELS: [u32; 5] = [1, 6, 12, 18, 20];

fn adventure(level: u32) -> Recipe {
    let mut recipe = Recipe::new("adventure");
    recipe.level = Some(level);
    recipe
}

impl Cases<'_> {
    pub(super) fn encounters(&mut self) -> Result<()> {
        let sources = Tables::built_in(self.edition)?.sources_offered();
        for (some, level) in sources.chunks(Encounter::MAX_GROUPS).zip(LEVELS.into_iter().cycle()) {
            let mut encounter = Encounter::of(&some[0].id, 2);
            some[1..].iter().for_each(|source| encounter.add(&source.id, 1));
            self.items(&format!("sources from {}, level {level}", some[0].id), adventure(level), &|request| {
                request.purpose = Purpose::Encounter(encounter.clone());
            })?;
        }
        self.items("a hoard of frost for six", adventure(12).only(Facet::Theme, "frost"), &|request| {
            let mut encounter = Encounter::of("dragon-hoard", 1);
            encounter.party = 6;
            request.purpose = Purpose::Encounter(encounter);
        })?;
        let overlay = Overlay::from_value(json!({ "source": { "mine": { "new": true, "name": "Mine", "pools": [
            { "rolls": "2d3", "rows": [{ "text": "tooth", "quantity": "1d4", "worth": 0.5 }, { "weight": 2 }, { "source": "bandit" }] },
            { "chance": 0.75, "rows": [{ "item": { "only": { "rarity": "rare", "kind": "weapon" } } }] },
        ] } } }))?;
        self.items("a custom source", adventure(8), &|request| {
            (request.overlay, request.purpose) = (overlay.clone(), Purpose::Encounter(Encounter::of("mine", 4)));
        })?;
        Ok(())
    }

    pub(super) fn trades(&mut self) -> Result<()> {
        let tables = Tables::built_in(self.edition)?;
        for ((trade, _), size) in tables.trades().iter().zip(tables.shop_sizes().iter().cycle()) {
            self.items(&format!("a {size} {trade}"), Recipe::new("adventure"), &|request| {
                (request.purpose, request.trade) = (Purpose::Shop(size.to_string()), Some(trade.to_string()));
                request.sold = [(0, 1)].into();
            })?;
        }
        Ok(())
    }

    /// Between them they hold every sort of block that a players' link can.
    pub(super) fn handouts(&mut self) -> Result<()> {
        let mut known = Revealed::IDENTITY;
        known.curse = true;
        let bandits = Purpose::Encounter(Encounter::of("bandit", 3));
        let handouts = [
            ("unidentified", adventure(12), Purpose::Items, System::D20, Revealed::NOTHING),
            ("curses", adventure(12).only(Facet::Curse, "cursed"), Purpose::Items, System::D20, known),
            ("set pieces", Recipe::new("arpg").only(Facet::Quality, "set"), Purpose::Items, System::Generic, known),
            ("an encounter", adventure(6), bandits, System::Whitehack, Revealed::NOTHING),
            ("a shop", Recipe::default(), Purpose::Shop("village".to_owned()), System::Generic, Revealed::FOR_SALE),
        ];
        let mut generator = Generator::new(Tables::built_in(self.edition)?);
        for (name, recipe, purpose, system, revealed) in handouts {
            let mut request = Request::new(name);
            (request.edition, request.recipe, request.purpose) = (self.edition.number(), recipe, purpose);
            request.count = 3;
            let batch = generator.batch(&request)?.for_players(&|_| revealed);
            let handout = Handout::new(&Export::of(&batch).in_terms(system), &batch);
            self.add(&format!("a players' link: {name}"), handout.to_fragment()?, json!(handout));
        }
        Ok(())
    }
}
