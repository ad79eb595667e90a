//! The links that a new catalog holds. Released catalogs are replayed from their own lines, not from this list.

mod encounters;

use anyhow::{Context, Result};
use lootwright_engine::content::Overlay;
use lootwright_engine::dice::Throw;
use lootwright_engine::fragment::Fragment;
use lootwright_engine::free_table::{FreeTable, Rolls};
use lootwright_engine::gamebook::{self, Library};
use lootwright_engine::whitehack::{self, Attribute, Class, Config, Part};
use lootwright_engine::{Edition, Facet, Generator, Purpose, Recipe, Request, Reroll, Tables};
use serde_json::{Value, json};

use crate::catalog;

const PRESETS: [&str; 4] = ["classic", "adventure", "roguelike", "arpg"];

pub(crate) struct Case {
    pub name: String,
    pub link: String,
    pub gives: Value,
}

struct Cases<'a> {
    edition: &'a Edition,
    list: Vec<Case>,
}

pub(crate) fn all(edition: &Edition) -> Result<Vec<Case>> {
    let mut cases = Cases { edition, list: Vec::new() };
    cases.presets()?;
    cases.magic()?;
    cases.rerolls_and_locks()?;
    cases.overlays()?;
    cases.hoards_and_shops()?;
    cases.encounters()?;
    cases.trades()?;
    cases.handouts()?;
    cases.whitehack()?;
    cases.gamebooks()?;
    cases.dice_and_tables()?;
    Ok(cases.list)
}

impl Cases<'_> {
    fn add(&mut self, name: &str, link: impl ToString, gives: Value) {
        self.list.push(Case { name: name.to_owned(), link: link.to_string(), gives });
    }

    /// Adds a case whose seed is its name: twelve items of a recipe, with whatever `change` does to the request.
    fn items(&mut self, name: &str, recipe: Recipe, change: &dyn Fn(&mut Request)) -> Result<Request> {
        let mut request = Request::new(name);
        (request.edition, request.recipe) = (self.edition.number(), recipe);
        change(&mut request);
        let gives = catalog::items(self.edition, &request).with_context(|| format!("in the case \"{name}\""))?;
        self.add(name, &request, gives);
        Ok(request)
    }

    fn presets(&mut self) -> Result<()> {
        for preset in PRESETS {
            self.items(&format!("{preset}, a full batch"), Recipe::new(preset), &|request| request.count = 500)?;
        }
        for rarity in ["uncommon", "rare", "legendary", "mythical"] {
            let recipe = Recipe::default().only(Facet::Rarity, rarity);
            self.items(&format!("classic, {rarity}"), recipe, &|request| request.count = 100)?;
        }
        let filtered = [
            ("classic", &[(Facet::Kind, "weapon"), (Facet::Material, "steel")][..]),
            ("classic", &[(Facet::Base, "heavy-boots")]),
            ("roguelike", &[(Facet::Make, "soft")]),
            ("roguelike", &[(Facet::Kind, "trinket")]),
            ("arpg", &[(Facet::Quality, "rare")]),
            ("arpg", &[(Facet::Quality, "unique")]),
            ("arpg", &[(Facet::Quality, "set")]),
        ];
        for (preset, filters) in filtered {
            let recipe = filters.iter().fold(Recipe::new(preset), |recipe, &(facet, id)| recipe.only(facet, id));
            self.items(&recipe.to_string(), recipe, &|_| {})?;
        }
        self.items("roguelike, tier 2", Recipe::new("roguelike"), &|request| request.recipe.tier = Some(2))?;
        self.items("roguelike, tier 5 with variance", Recipe::new("roguelike"), &|request| {
            (request.recipe.tier, request.recipe.variance) = (Some(5), true);
        })?;
        self.items("arpg, level 30", Recipe::new("arpg"), &|request| request.recipe.level = Some(30))?;
        self.items("a seed of Þórr's & 龍 🐉 #1 +50%", Recipe::default(), &|_| {})?;
        self.items("the last item", Recipe::default(), &|request| {
            (request.start, request.count) = (Request::MAX_INDEX, 1);
        })?;
        Ok(())
    }

    fn magic(&mut self) -> Result<()> {
        for level in [3, 8, 14, 20] {
            self.items(&format!("adventure, level {level}"), Recipe::new("adventure"), &|request| {
                (request.recipe.level, request.count) = (Some(level), 200);
            })?;
        }
        let filters =
            [(Facet::Theme, "frost"), (Facet::Curse, "cursed"), (Facet::Rarity, "legendary"), (Facet::Kind, "scroll")];
        for (facet, id) in filters {
            let recipe = Recipe::new("adventure").only(facet, id);
            self.items(&recipe.to_string(), recipe, &|request| request.count = 200)?;
        }
        Ok(())
    }

    fn rerolls_and_locks(&mut self) -> Result<()> {
        let rare = Recipe::default().only(Facet::Quality, "rare");
        for &aspect in Reroll::ALL {
            self.items(&format!("rerolls of {}", aspect.key()), rare.clone(), &|request| {
                request.rerolls = (0..12).map(|position| (position, vec![aspect; 1 + position as usize % 3])).collect();
            })?;
        }
        for preset in PRESETS {
            let mut first = self.items(&format!("{preset}, mixed rerolls"), Recipe::new(preset), &|request| {
                let mixed = |skip| Reroll::ALL.iter().copied().cycle().skip(skip as usize).take(7).collect();
                request.rerolls = (0..12).map(|position| (position, mixed(position))).collect();
            })?;
            first.locked = [0, 2, 9].into();
            let shown = Generator::new(Tables::new(self.edition, &first.overlay)?).batch(&first)?;
            self.items(&format!("locks from {preset}"), Recipe::default(), &|request| {
                *request = first.next(&shown, &request.seed);
                request.recipe = Recipe::default().only(Facet::Kind, "armor");
                request.rerolls.insert(2, vec![Reroll::Description]);
            })?;
        }
        Ok(())
    }

    fn overlays(&mut self) -> Result<()> {
        let overlays = [
            ("custom weights", json!({ "table": { "rarity": { "weights": { "crude": 0, "mythical": 33.3 } } } })),
            (
                "entries switched off",
                json!({ "material": { "iron": { "off": true } }, "base": { "club": { "off": true } } }),
            ),
            (
                "custom words",
                json!({
                    "bank": { "mine": { "new": true } },
                    "phrase": {
                        "mine/a": { "new": true, "text": "unicorn <b>horn</b>" },
                        "mine/b": { "new": true, "text": "heirloom {x}" },
                        "name/mine": { "new": true, "text": "{item} of a {mine}", "pattern": true, "weight": 5 },
                    },
                }),
            ),
            (
                "a custom material, stat and affix",
                json!({
                    "material": { "orichalcum": { "new": true, "name": "orichalcum", "tags": ["hard", "rigid", "metal"] } },
                    "stat": { "heft": { "new": true, "name": "heft", "values": { "crude": 3.5 }, "spread": 20 } },
                    "affix": { "leaden": {
                        "new": true, "name": "leaden", "side": "prefix", "group": "heft", "weight": 500,
                        "modifiers": [{ "stat": "heft", "min": 0.5, "max": 2.25 }],
                    } },
                    "table": {
                        "material-weapon-crude": { "weights": { "orichalcum": 900 } },
                        "quality-crude": { "weights": { "magic": 3 } },
                    },
                }),
            ),
        ];
        for (name, changes) in overlays {
            let overlay = Overlay::from_value(changes)?;
            self.items(name, Recipe::default(), &|request| request.overlay = overlay.clone())?;
        }
        Ok(())
    }

    fn hoards_and_shops(&mut self) -> Result<()> {
        let purposes = [
            ("a hoard of 20", Recipe::default(), Purpose::Hoard(20)),
            ("a hoard of 2,500 in weapons", Recipe::default().only(Facet::Kind, "weapon"), Purpose::Hoard(2500)),
            ("a hoard of 100,000", Recipe::default(), Purpose::Hoard(100_000)),
            ("a roguelike hoard", Recipe::new("roguelike"), Purpose::Hoard(800)),
            ("an arpg hoard", Recipe::new("arpg"), Purpose::Hoard(12_000)),
            ("a village shop", Recipe::default(), Purpose::Shop("village".to_owned())),
            ("a roguelike town shop", Recipe::new("roguelike"), Purpose::Shop("town".to_owned())),
            ("an arpg city shop", Recipe::new("arpg"), Purpose::Shop("city".to_owned())),
        ];
        for (name, recipe, purpose) in purposes {
            self.items(name, recipe, &|request| request.purpose = purpose.clone())?;
        }
        Ok(())
    }

    fn whitehack(&mut self) -> Result<()> {
        let mut config = Config::new(self.edition)?;
        let mut characters = vec![("any class and level", whitehack::Request::new("any").level(None).roll(&config)?)];
        let classes = [("Deft", Class::Deft, 1), ("Strong", Class::Strong, 5), ("Wise", Class::Wise, 10)];
        for (name, class, level) in classes {
            characters.push((name, whitehack::Request::new(name).index(3).class(class).level(level).roll(&config)?));
        }
        config.import(r#"{ "vocations": ["Ranger", "Smith"] }"#)?;
        let mut edited = whitehack::Request::new("edited").level(2).roll(&config)?;
        edited.level_up()?;
        edited.set_attribute(Attribute::Strength, 16)?;
        [Part::Groups, Part::Slots, Part::Name].into_iter().try_for_each(|part| edited.reroll(part))?;
        edited.give("Old Key", "It opens nothing known.")?;
        characters.push(("custom lists and edits", edited));
        for (name, character) in characters {
            self.add(&format!("Whitehack, {name}"), character.link(), catalog::character(&character));
        }
        Ok(())
    }

    fn dice_and_tables(&mut self) -> Result<()> {
        let throw = Throw::new(self.edition, "100d20kh30 + 3d6x10 - d66 + d%".parse()?, "dice");
        self.add("dice", throw.link(), json!({ "roll": throw.roll() }));
        let throw = Throw::new(self.edition, "20d6! + 4d6-L + 10d10r1".parse()?, "dice");
        self.add("dice that explode and are rerolled", throw.link(), json!({ "roll": throw.roll() }));

        let table = |value: Value| FreeTable::from_value(&value);
        let finds = table(json!({ "name": "Finds", "rows": [["Copper", 2.5], "Crown", ["Dust", 3]] }))?;
        let plain = Rolls::new(finds.clone(), "table", 20);
        let chest = table(json!({
            "name": "Chest", "rows": [["2d6 × 10 gp", 15], ["[[Finds]] and 1d4 bones", 15], ["Nothing", 6]],
            "dice": "2d6", "ranges": [[2, 6], [7, 9], [10, 12]],
        }))?;
        let mut nested = Rolls::new(chest, "table", 20);
        (nested.modifier, nested.named) = (1, vec![finds]);
        for (name, rolls) in [("a free-standing table", plain), ("a table with dice that names another", nested)] {
            self.add(name, rolls.to_fragment(), catalog::results(&rolls));
        }
        Ok(())
    }

    /// Links are put together here, since `link()` consults the editions that the engine was built with.
    fn gamebooks(&mut self) -> Result<()> {
        let own = Library::parse(r#"{ "Crypt": { "Nerve": "4d6kh3", "Gold": "!2d6x10", "Tool": ["Rope", "Lamp"] } }"#)?;
        let built_in = Library::built_in(self.edition)?;
        for game in built_in.games.iter().chain(&own.games) {
            let mut request = gamebook::Request::new(self.edition, game.clone(), "heroes")?;
            let mut link =
                Fragment::new("gamebook").with("e", self.edition.number()).with("s", "heroes").with("g", game.name());
            if own.games.contains(game) {
                link = link.with_packed("d", &game.to_json().to_string());
            }
            if game.is_called("Fighting Fantasy") {
                request.enemy = Some("10/12".parse()?);
            }
            self.add(
                &format!("gamebook, {}", game.name()),
                link.with_some("v", request.enemy),
                catalog::heroes(&request)?,
            );
        }
        Ok(())
    }
}
