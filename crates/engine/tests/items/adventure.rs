//! The adventure preset keeps to fifth edition's table, and its magic fits what it falls on.

use lootwright_engine::content::{Entry, Section};
use lootwright_engine::{Facet, Item, Purpose, Request, System};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use crate::support::*;

/// Each magic rarity, with its price, its DC, and the most that a weapon's and a body armor's bonus can be.
const TABLE: [(&str, f64, u32, i32, i32); 5] = [
    ("common", 100.0, 11, 0, 0),
    ("uncommon", 400.0, 13, 1, 0),
    ("rare", 4000.0, 15, 2, 1),
    ("very-rare", 40_000.0, 17, 3, 2),
    ("legendary", 200_000.0, 19, 3, 3),
];

/// 6,000 items of each magic rarity.
static MAGIC: LazyLock<Vec<Item>> =
    LazyLock::new(|| TABLE.iter().flat_map(|row| roll(&format!("adventure rarity={}", row.0), 6000)).collect());

fn rank(rarity: &str) -> usize {
    TABLE.iter().position(|row| row.0 == rarity).unwrap()
}

fn list<'a>(entry: &'a Entry, key: &str) -> Vec<&'a str> {
    entry.fields.get(key).and_then(|list| list.as_array()).into_iter().flatten().filter_map(|it| it.as_str()).collect()
}

#[test]
fn it_has_eleven_kinds_six_rarities_and_over_a_hundred_new_bases() {
    let ids =
        |by| built_in().odds(&recipe("adventure"), by).unwrap().iter().map(|it| &*it.id).collect::<Vec<_>>().join(" ");
    assert_eq!(ids(Facet::Kind), "weapon armor trinket wand wondrous potion scroll gem art gear oddment");
    assert_eq!(ids(Facet::Rarity), "mundane common uncommon rare very-rare legendary");
    assert_eq!(odds("adventure", Facet::Base).len(), 198);
    assert_eq!(odds("adventure", Facet::Theme).len(), 24);
}

#[test]
fn a_party_finds_nothing_above_its_level() {
    for level in 1..=20 {
        let rarities = odds(&format!("adventure level={level}"), Facet::Rarity);
        for (rarity, from) in [("uncommon", 1), ("rare", 5), ("very-rare", 11), ("legendary", 17)] {
            assert_eq!(rarities.contains_key(rarity), level >= from, "{rarity} at level {level}");
        }
    }
    assert!(roll("adventure level=3", 5000).iter().all(|item| item.tier <= 3));
    assert_refused(built_in().batch(&request("adventure level=21", 1)), "level must be from 1 to 20");
    assert_refused(built_in().batch(&request("adventure level=3 rarity=rare", 1)), "can be: mundane, common, uncommon");
}

#[test]
fn every_magic_item_has_a_power_and_the_rarest_have_more() {
    for item in MAGIC.iter() {
        let allowed = match (&*item.kind, &*item.rarity) {
            ("potion" | "scroll", _) => 1..=1,
            (_, "very-rare") => 2..=2,
            (_, "legendary") => 2..=3,
            _ => 1..=1,
        };
        let ids: BTreeSet<_> = item.powers.iter().map(|power| &power.id).collect();
        assert!(allowed.contains(&ids.len()) && ids.len() == item.powers.len(), "{item:?}");
        assert!(item.theme.is_some() && item.attunement.is_some(), "{item:?}");
        assert!(item.attunement == Some(false) || !["potion", "scroll"].contains(&&*item.kind), "{item:?}");
    }
    let is_plain = |item: &Item| item.powers.is_empty() && item.curse.is_none() && item.bonus.is_none();
    assert!(roll("adventure rarity=mundane", 2000).iter().all(is_plain));
}

#[test]
fn no_power_or_curse_lands_on_a_base_theme_or_rarity_that_it_does_not_fit() {
    let generator = built_in();
    let entry = |section, id: &str| generator.tables().entry(section, id).unwrap();
    for item in MAGIC.iter() {
        // The condition is read here from its text, apart from the engine's bit sets.
        let base = entry(Section::Base, &item.base);
        let slot = format!("slot:{}", base.text("slot"));
        let mut facts =
            [list(base, "tags"), vec![&*item.base, &item.kind, &slot, &item.rarity, &item.material]].concat();
        facts
            .extend(generator.tables().entry(Section::Material, &item.material).iter().flat_map(|it| list(it, "tags")));
        if base.flag("plural") {
            facts.push("plural");
        }
        let holds = |fact: &str| fact.strip_prefix('!').map_or(facts.contains(&fact), |fact| !facts.contains(&fact));

        let powers = item.powers.iter().map(|power| entry(Section::Power, &power.id));
        for magic in powers.chain(item.curse.iter().map(|curse| entry(Section::Curse, &curse.id))) {
            let fits = magic.text("fits").split_whitespace().all(|clause| clause.split('|').any(holds));
            let themes = list(magic, "themes");
            let is_on_theme = themes.is_empty() || themes.contains(&item.theme.as_deref().unwrap());
            assert!(fits && is_on_theme && rank(magic.text("from")) <= rank(&item.rarity), "{} on {item:?}", magic.id);
        }
        let to = entry(Section::Power, &item.powers[0].id).text("to");
        assert!(to.is_empty() || rank(&item.rarity) <= rank(to), "{item:?}");
        for power in &item.powers {
            let strikes = matches!(power.activation.as_deref(), Some("hit" | "critical")) || power.damage.is_some();
            assert!(!strikes || (&*item.kind != "potion" && slot != "slot:feet"), "{} on {}", power.id, item.base);
        }
    }
}

#[test]
fn prices_bonuses_and_dcs_keep_to_the_table() {
    const SCROLLS: [&[u64]; 5] = [&[30, 50], &[200, 300], &[2000, 3000], &[20_000, 25_000, 30_000], &[100_000]];
    let generator = built_in();
    let mut with_dc = 0;
    for item in MAGIC.iter() {
        let (_, price, dc, weapon, armor) = TABLE[rank(&item.rarity)];
        let base = generator.tables().entry(Section::Base, &item.base).unwrap();
        let own = base.fields.get("d20-price").unwrap_or(&base.fields["price"]).as_f64().unwrap();
        let share = (item.value as f64 - own) / if &*item.kind == "potion" { price / 2.0 } else { price };
        match &*item.kind {
            "scroll" => assert!(SCROLLS[rank(&item.rarity)].contains(&item.value), "{item:?}"),
            _ => assert!((0.75..=1.25).contains(&share), "{item:?}"),
        }
        let ceiling = match base.text("slot") {
            "weapon" | "shield" => weapon,
            "chest" => armor,
            _ => 0,
        };
        assert!(((ceiling - 1).max(0)..=ceiling).contains(&item.bonus.unwrap_or(0)), "{item:?}");
        for stated in item.powers.iter().flat_map(|power| power.text.split("DC ").skip(1)) {
            let digits: String = stated.chars().take_while(char::is_ascii_digit).collect();
            let is_save = stated.split([',', '.']).next().is_some_and(|clause| clause.contains(" save"));
            assert!(!is_save || digits == dc.to_string(), "DC {stated} on {} ({})", item.name, item.rarity);
            with_dc += usize::from(is_save);
        }
    }
    assert!(with_dc > 3000, "{with_dc}");
    assert_eq!(roll("adventure rarity=mundane base=full-suit material=steel", 1)[0].value, 1500);
}

#[test]
fn every_power_theme_and_curse_comes_up() {
    let mut generator = built_in();
    let tables = generator.tables().clone();
    for (section, least) in [(Section::Theme, 24), (Section::Power, 300), (Section::Curse, 40)] {
        assert!(tables.entries(section).len() >= least);
    }
    assert!(generator.never_drops().unwrap().is_empty());
    let cursed = roll("adventure curse=cursed", 20_000);
    let curses: BTreeSet<_> = cursed.iter().map(|item| item.curse.as_ref().unwrap().id.clone()).collect();
    assert_eq!(curses.len(), tables.entries(Section::Curse).len());
    let powers: BTreeMap<_, _> = MAGIC.iter().flat_map(|item| &item.powers).map(|it| (&it.id, &it.purpose)).collect();
    let peaceful = powers.values().filter(|purpose| purpose.as_deref() != Some("fight")).count();
    assert!(powers.len() > 550 && 3 * peaceful >= powers.len(), "{peaceful} of {}", powers.len());
}

#[test]
fn one_magic_item_in_twelve_is_cursed_and_the_odds_of_themes_are_those_rolled() {
    assert_odds(&odds("adventure rarity=rare", Facet::Curse), [("cursed", 1.0 / 12.0), ("uncursed", 11.0 / 12.0)]);
    assert_share(&MAGIC, 1.0 / 12.0, "cursed", |item| item.curse.is_some());
    for words in ["adventure level=12", "adventure kind=potion curse=cursed", "classic"] {
        let items = roll(words, 20_000);
        for (theme, chance) in odds(words, Facet::Theme) {
            assert_share(&items, chance, &theme, |item| item.theme.as_deref() == Some(&theme));
        }
    }
    // A filter selects from the finished table, so the odds within it keep their proportions.
    let (frost, all) = (odds("adventure theme=frost", Facet::Kind), odds("adventure", Facet::Theme)["frost"]);
    let joint = odds("adventure", Facet::Kind)["potion"] * odds("adventure kind=potion", Facet::Theme)["frost"];
    assert!((frost["potion"] * all - joint).abs() < 1e-12);
    assert_share(&roll("adventure theme=frost", 5000), frost["potion"], "potions", |item| &*item.kind == "potion");
}

#[test]
fn every_theme_has_a_bow_at_every_rarity_from_uncommon() {
    for row in &TABLE[1..] {
        assert_eq!(odds(&format!("adventure base=longbow rarity={}", row.0), Facet::Theme).len(), 24, "{}", row.0);
    }
    let bows = open(&request("adventure theme=frost base=longbow", 12)).unwrap().cards;
    assert!(bows.iter().all(|bow| &*bow.item.base == "longbow" && bow.item.theme.as_deref() == Some("frost")));
}

#[test]
fn a_town_is_stocked_with_what_a_smith_would_use() {
    for kind in ["weapon", "armor"] {
        let materials = odds(&format!("adventure rarity=mundane kind={kind}"), Facet::Material);
        assert!(["bone", "obsidian", "onyx", "adamantite"].iter().all(|odd| !materials.contains_key(*odd)));
    }
}

fn for_purpose(words: &str, purpose: Purpose) -> Request {
    let mut request = request(words, 12);
    request.purpose = purpose;
    request
}

#[test]
fn a_hoard_keeps_to_its_budget_and_the_partys_level() {
    for budget in [100, 2500, 60_000] {
        let hoard = open(&for_purpose("adventure level=6", Purpose::Hoard(budget))).unwrap();
        assert_eq!(hoard.cards.iter().map(|card| card.item.value).sum::<u64>() + hoard.coins.unwrap().worth, budget);
        assert!(hoard.cards.iter().all(|card| card.item.tier <= 4));
    }
}

#[test]
fn a_seeds_hoard_and_shops_roll_different_items() {
    let purposes = [Purpose::Hoard(2500), Purpose::Shop("town".to_owned()), Purpose::Shop("city".to_owned())];
    let origins: Vec<_> = purposes.into_iter().flat_map(|it| open(&for_purpose("", it)).unwrap().origins).collect();
    assert_eq!(origins.iter().map(|origin| origin.index).collect::<BTreeSet<_>>().len(), origins.len());
}

#[test]
fn a_hoard_warns_when_its_cards_show_other_prices_than_it_was_filled_by() {
    let warns =
        |preset, system| open(&for_purpose(preset, Purpose::Hoard(2500))).unwrap().price_warning(system).is_some();
    assert!(warns("classic", System::D20) && !warns("classic", System::Generic) && !warns("adventure", System::D20));
}
