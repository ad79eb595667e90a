//! Users' own tables: what is refused and why, what takes effect, and the tools for tuning odds.

use lootwright_engine::content::{Section, TablesFile};
use lootwright_engine::{Facet, Generator, Reroll, import};
use serde_json::{Value, json};

use crate::support::*;

fn rarity(weights: Value) -> Value {
    json!({ "table": { "rarity": { "weights": weights } } })
}

fn pattern(text: &str) -> Value {
    json!({ "new": true, "pattern": true, "text": text, "weight": 1e9 })
}

#[test]
fn a_description_leaves_alone_the_topics_of_its_affixes() {
    let mut generator = custom(json!({
        "affix": { "spiteful": { "topics": ["jingle"] } },
        "phrase": { "description/x": { "new": true, "text": "Zing.", "topic": "jingle", "weight": 1e6 } },
    }));
    let items = roll_with(&mut generator, "arpg kind=weapon quality=magic", 500);
    let (spiteful, others): (Vec<_>, Vec<_>) =
        items.iter().partition(|item| item.affixes.iter().any(|affix| &*affix.id == "spiteful"));
    assert!(!spiteful.is_empty() && spiteful.iter().all(|item| item.description != "Zing."));
    assert!(others.iter().filter(|item| item.description == "Zing.").count() > others.len() * 9 / 10);
}

#[test]
fn a_cycle_is_named() {
    let changes = json!({
        "bank": { "a": { "new": true }, "b": { "new": true } },
        "phrase": { "a/1": pattern("x {b}"), "b/1": pattern("y {a@part}") },
    });
    assert_refused(tables(changes), "a → b → a");
}

#[test]
fn a_bad_weight_or_an_unknown_id_is_refused_by_its_row_and_nothing_changes() {
    let zeros: Value = RARITIES.into_iter().map(|rarity| (rarity, 0)).collect();
    let faults = [
        (rarity(json!({ "rare": -1 })), "In table \"rarity\", row \"rare\" of weights: the weight is negative"),
        (rarity(json!({ "rare": "lots" })), "row \"rare\" of weights: the weight is not a number"),
        (rarity(json!({ "rare": 1e10 })), "row \"rare\" of weights: the weight is too large"),
        (rarity(json!({ "rare": 1e-10 })), "row \"rare\" of weights: the weight is too small"),
        (rarity(zeros), "In table \"rarity\", field \"weights\": all weights are zero"),
        (
            rarity(json!({ "epic": 1 })),
            "row \"epic\" of weights: there is no rarity \"epic\"; use one of crude, mundane, common",
        ),
        (json!({ "table": { "rarety": { "name": "x" } } }), "In table \"rarety\": there is no such id"),
        (json!({ "table": { "rarety": { "new": false } } }), "there is no such id"),
        (json!({ "affix": { "keen": { "weight": -2 } } }), "In affix \"keen\", field \"weight\""),
        (json!({ "affix": { "keen": { "wieght": 2 } } }), "there is no such field"),
        (json!({ "kind": { "weapon": { "off": true }, "armor": { "off": true } } }), "nothing can drop in the classic"),
        (json!({ "phrase": { "name/x": pattern("{nope}") } }), "there is no bank \"nope\""),
        (json!({ "phrase": { "name/x": pattern("{item") } }), "a brace has no partner"),
        (json!({ "phrase": { "name/x": pattern("{mine}") }, "bank": { "mine": { "new": true } } }), "no phrase fits"),
    ];
    let before = built_in().tables().clone();
    for (changes, message) in faults {
        assert_refused(before.revise(&overlay(changes)), message);
    }
    assert_eq!(roll_with(&mut Generator::new(before), "", 20), roll("", 20));
}

#[test]
fn a_table_must_be_of_what_its_family_draws() {
    let of_bases = |family| json!({ "table": { "mine": { "new": true, "name": "x", "of": "base", "family": family, "weights": { "arbalest": 1 } } } });
    assert_refused(tables(of_bases("second")), "must be of material or construction");
    assert_refused(tables(of_bases("quality")), "must be of quality");
}

#[test]
fn users_words_are_shown_as_typed_with_the_right_article() {
    let words = [
        ("unicorn horn", "a"),
        ("heirloom", "an"),
        ("one-handed axe", "a"),
        ("Onyx McCoy", "an"),
        ("<b>bold</b>", "a"),
        ("{x}", "an"),
        ("{item} & \"co\"", "an"),
    ];
    let mut changes =
        json!({ "bank": { "mine": { "new": true } }, "phrase": { "description/x": pattern("it is a {mine}.") } });
    for (at, (word, _)) in words.iter().enumerate() {
        changes["phrase"][format!("mine/{at}")] = json!({ "new": true, "text": word });
    }
    let items = roll_with(&mut custom(changes), "", 200);
    for (word, article) in words {
        assert!(items.iter().any(|item| item.description == format!("It is {article} {word}.")), "{article} {word}");
    }
}

#[test]
fn decimal_weights_need_not_add_up_and_add_under_200_characters_to_a_link() {
    let weights = [0.125, 12.5, 7.75, 3.3, 1.01, 0.315];
    let mut request = request("", 50);
    let plain = request.to_string().len();
    request.overlay = overlay(rarity(RARITIES.into_iter().zip(weights).collect()));
    assert!(request.to_string().len() - plain < 200, "{request}");
    let mut generator = Generator::for_request(&request).unwrap();
    assert_odds(&odds_with(&mut generator, "", Facet::Rarity), RARITIES.into_iter().zip(weights.map(|one| one / 25.0)));
    assert_eq!(open(&request), generator.batch(&request));
    assert_ne!(open(&request), built_in().batch(&request));
}

#[test]
fn a_users_stat_takes_its_base_value_multiplier_factor_and_modifiers() {
    let mut generator = custom(json!({
        "stat": { "heft": { "new": true, "name": "heft", "when": "weapon", "values": { "crude": 10, "common": 20 } } },
        "base": { "mace": { "stats": { "heft": 1.5 } } },
        "material": { "iron": { "stats": { "heft": 1.1 } } },
        "affix": { "leaden": {
            "new": true, "name": "leaden", "side": "suffix", "group": "heft", "weight": 1e9, "fits": "weapon",
            "modifiers": [{ "stat": "heft", "min": 50, "max": 50, "percent": true }],
        } },
    }));
    let mut heft = |words| {
        let items = roll_with(&mut generator, words, 20);
        items.iter().filter_map(|item| item.stats.get("heft")).reduce(f64::max)
    };
    assert_eq!(heft("base=mace rarity=crude material=iron"), Some(16.5));
    assert_eq!(heft("base=club rarity=common material=steel quality=normal"), Some(20.0));
    assert_eq!(heft("base=club rarity=common material=steel quality=magic"), Some(30.0));
    assert_eq!(heft("base=hood"), None);
}

#[test]
fn a_users_base_drops_with_words_and_game_terms() {
    let mut base = built_in().tables().entry(Section::Base, "mace").unwrap().fields.clone();
    base.extend([("new".to_owned(), json!(true)), ("name".to_owned(), json!("ugly stick"))]);
    let mut generator =
        custom(json!({ "base": { "stick": base }, "table": { "base": { "weights": { "stick": 29 } } } }));
    assert_eq!(odds_with(&mut generator, "", Facet::Base)["stick"], 0.25);
    let cards = generator.batch(&request("base=stick", 50)).unwrap().cards;
    assert!(cards.iter().any(|card| card.item.name.contains("Ugly Stick")));
    assert!(cards.iter().all(|card| card.look.terms_of("d20").any(|term| term.0 == "Damage")));
}

#[test]
fn aiming_at_a_chance_sets_the_weight_that_gives_it() {
    let targets = [
        ("", Facet::Rarity, "mythical", 0.005),
        ("kind=weapon", Facet::Material, "steel", 0.1),
        ("", Facet::Base, "dagger", 0.25),
        ("arpg level=20", Facet::Quality, "unique", 0.01),
    ];
    let mut generator = built_in();
    for (words, facet, id, target) in targets {
        let overlay = generator.aim(&recipe(words), facet, id, target).unwrap();
        let reached = odds_with(&mut custom(overlay.to_value()), words, facet)[id];
        assert!((reached / target - 1.0).abs() < 1e-4, "{id}: {reached}");
    }
    let overlay = generator.aim(&recipe(""), Facet::Rarity, "mythical", 0.005).unwrap();
    // 99 / 199, and no other row.
    assert_eq!(overlay.to_value(), rarity(json!({ "mythical": 0.497_487_437 })));
    for (id, target) in [("meteorite", 0.5), ("steel", 0.0), ("steel", 1.0), ("steel", f64::NAN), ("cheese", 0.5)] {
        assert_refused(generator.aim(&recipe(""), Facet::Material, id, target), "No weight gives");
    }
}

#[test]
fn an_explanation_is_the_chain_of_rows_whose_product_is_the_items_chance() {
    let mut generator = built_in();
    let batch = generator.batch(&request("base=halberd rarity=crude material=iron", 1)).unwrap();
    let why = generator.explain(&batch.origins[0]).unwrap();
    let tables: Vec<_> = why.steps.iter().map(|step| step.table.as_deref().unwrap()).collect();
    assert_eq!(tables, ["kind", "base", "rarity", "material-weapon-crude", "quality-crude"]);
    let steps = why.steps.iter().map(|step| (step.share.id.to_string(), step.share.chance)).collect();
    assert_odds(&steps, [("weapon", 0.5), ("halberd", 1.0 / 29.0), ("crude", 0.5), ("iron", 0.91), ("normal", 1.0)]);
    assert!((why.chance - 0.5 / 29.0 * 0.5 * 0.91).abs() < 1e-12 && why.filtered == Some(1.0));

    for words in ["", "roguelike tier=3 variance", "arpg quality=set"] {
        let mut request = request(words, 40);
        request.rerolls.insert(0, vec![Reroll::Material]);
        let batch = generator.batch(&request).unwrap();
        for (card, origin) in batch.cards.iter().zip(&batch.origins) {
            let why = generator.explain(origin).unwrap();
            assert!((why.steps.iter().map(|step| step.share.chance).product::<f64>() / why.chance - 1.0).abs() < 1e-9);
            let is_named = |id| why.steps.iter().any(|step| step.share.id == id);
            assert!(is_named(card.item.base.clone()) && is_named(card.item.material.clone()));
        }
    }
}

#[test]
fn what_can_no_longer_drop_is_flagged() {
    let affix =
        json!({ "new": true, "name": "x", "side": "prefix", "group": "x", "fits": "weapon armor", "modifiers": [] });
    let never = custom(json!({ "affix": { "mine": affix } })).never_drops().unwrap();
    assert_eq!(
        never.iter().map(|(section, share)| (*section, &*share.id)).collect::<Vec<_>>(),
        [(Section::Affix, "mine")]
    );
}

#[test]
fn imported_weights_replace_a_tables_and_rows_left_out_get_none() {
    let tables = built_in().tables().clone();
    let reweigh = |table, text| tables.reweigh(table, &import::read(text).unwrap()[0]);
    let overlay = reweigh("base", "Morning Star ^3\nkite_shield ^1\nclub ^0.5\nCLUB ^0.5").unwrap();
    let expected = [("morning-star", 0.375), ("club", 0.125), ("kite-shield", 0.5)];
    assert_odds(&odds_with(&mut custom(overlay.to_value()), "", Facet::Base), expected);
    assert_refused(reweigh("rarity", "rare ^1\nepic ^2"), "Row 2, \"epic\"");
    assert_refused(reweigh("base", "gloves ^1\nclub ^1"), "Row 1, \"gloves\"");
}

#[test]
fn a_file_of_tables_reads_back_and_other_files_are_explained() {
    let file = TablesFile::new("Ægir's \"own\"", 1, overlay(rarity(json!({ "rare": 0.1, "crude": null }))));
    assert_eq!(TablesFile::read(&format!("\u{feff}{:#}", file.to_value())), Ok(file.clone()));
    let faults = [
        ("lootwright", json!("backup"), "not a file of Lootwright tables"),
        ("version", json!(3), "newer than this release"),
        ("edition", json!("one"), "its \"edition\" is missing or wrong"),
        ("changes", json!({ "spell": {} }), "unknown section \"spell\""),
        ("changes", json!({ "base": { "club": 3 } }), "base \"club\" must be a JSON object"),
    ];
    for (key, value, message) in faults {
        let mut json = file.to_value();
        json[key] = value;
        assert_refused(TablesFile::read(&json.to_string()), message);
    }
}
