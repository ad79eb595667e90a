//! One loot table's entries, numbers, conditions and functions, held to closed forms.

use super::*;

fn changed(name: &str, functions: Value) -> Game {
    Game::of_table(&one_roll(&[with(item(name), json!({ "functions": functions }))]))
}

fn set_count(count: Value) -> Value {
    json!({ "function": "minecraft:set_count", "count": count })
}

#[test]
fn a_chest_has_its_weights_rolls_and_counts() {
    let entries = [
        with(item("apple"), json!({ "weight": 3, "functions": [set_count(json!({ "min": 0, "max": 3 }))] })),
        item("mod:pear"),
        json!({ "type": "empty", "weight": 4 }),
    ];
    let rolls = json!({ "type": "minecraft:uniform", "min": 1.0, "max": 2.0 });
    let mut game = Game::of_table(&json!({ "pools": [{ "rolls": rolls, "bonus_rolls": 0.0, "entries": entries }] }));
    // A roll gives apples 9 times in 32.
    game.assert_odds("t", "minecraft:apple", 783.0 / 2048.0, 0.843_75);
    game.assert_odds("t", "mod:pear", 23.0 / 128.0, 0.1875);
    assert_eq!(game.assumes("t"), "");
    let weights: Vec<f64> = game.read.sources[0].1.rows().map(|row| row.weight).collect();
    assert_eq!(weights, [3.0, 1.0, 4.0]);
}

#[test]
fn binomials_are_exact_as_counts_and_as_rolls() {
    let binomial = json!({ "type": "minecraft:binomial", "n": 3, "p": 0.2 });
    changed("seed", json!([set_count(binomial.clone())])).assert_odds("t", "seed", 0.488, 0.6);
    let mut game = Game::of_table(&json!({ "pools": [{ "rolls": binomial, "entries": [item("a"), item("b")] }] }));
    game.assert_odds("t", "a", 0.271, 0.3);
}

#[test]
fn a_provider_can_be_built_of_others() {
    let nested = json!({ "min": { "type": "constant", "value": 0 }, "max": { "min": 1, "max": 2 } });
    changed("a", json!([set_count(nested)])).assert_odds("t", "a", 7.0 / 12.0, 0.75);
    let sum = json!({ "type": "sum", "summands": [2, { "min": 0, "max": 1 }] });
    changed("a", json!([set_count(sum)])).assert_odds("t", "a", 1.0, 2.5);
    let mut scored =
        changed("a", json!([set_count(json!({ "min": { "type": "score", "score": "kills" }, "max": 1 }))]));
    scored.assert_odds("t", "a", 0.5, 0.5);
    assert_eq!(scored.assumes("t"), "The score \"kills\" is taken as 0.");
}

#[test]
fn functions_change_a_count_in_turn() {
    changed("a", json!([set_count(json!({ "min": -6, "max": 2 }))])).assert_odds("t", "a", 2.0 / 9.0, 1.0 / 3.0);
    let add = with(set_count(json!({ "min": 1, "max": 4 })), json!({ "add": true }));
    let limit = json!({ "function": "limit_count", "limit": { "max": 4 } });
    changed("a", json!([add, limit])).assert_odds("t", "a", 1.0, 3.25);
    changed("a", json!([by_chance(set_count(json!(5)), 0.25)])).assert_odds("t", "a", 1.0, 2.0);
    let bonus = json!({
        "function": "apply_bonus", "enchantment": "fortune", "formula": "minecraft:binomial_with_bonus_count",
        "parameters": { "extra": 3, "probability": 0.5 },
    });
    changed("a", json!([bonus])).assert_odds("t", "a", 1.0, 2.5);
    let discard = json!({ "function": "sequence", "functions": [{ "function": "discard" }] });
    changed("a", json!([by_chance(discard, 0.1)])).assert_odds("t", "a", 0.9, 0.9);
}

#[test]
fn an_enchanted_book_is_another_item_and_an_enchanted_sword_is_not() {
    let enchant = json!({ "function": "minecraft:enchant_randomly" });
    let mut books = changed("book", json!([by_chance(enchant.clone(), 0.25)]));
    books.assert_odds("t", "minecraft:enchanted_book", 0.25, 0.25);
    books.assert_odds("t", "minecraft:book", 0.75, 0.75);
    assert_eq!(changed("iron_sword", json!([enchant])).drops("t"), ["minecraft:iron_sword"]);
}

#[test]
fn a_filter_picks_the_items_that_a_pools_function_changes() {
    let swap = json!({ "function": "set_item", "item": "c" });
    let filtered = json!({ "function": "filtered", "item_filter": { "items": "a" }, "modifier": swap });
    let table = json!({ "pools": [{ "rolls": 1, "entries": [item("a"), item("b")], "functions": [filtered] }] });
    assert_eq!(Game::of_table(&table).drops("t"), ["minecraft:b", "minecraft:c"]);
}

#[test]
fn a_pools_condition_is_tested_once_and_an_entrys_on_every_roll_before_weighting() {
    let pool = by_chance(json!({ "rolls": 2, "entries": [item("a")] }), 0.5);
    Game::of_table(&json!({ "pools": [pool] })).assert_odds("t", "a", 0.5, 1.0);

    let entries = [by_chance(with(item("a"), json!({ "weight": 2 })), 0.5), item("b")];
    let mut game = Game::of_table(&json!({ "pools": [{ "rolls": 2, "entries": entries }] }));
    game.assert_odds("t", "a", 5.0 / 9.0, 2.0 / 3.0);
    game.assert_odds("t", "b", 8.0 / 9.0, 4.0 / 3.0);
}

#[test]
fn a_hundred_entries_with_chances_of_their_own_are_within_the_limit() {
    let entry = |at: u32| by_chance(with(item("a"), json!({ "weight": 1 + at % 20 })), 0.01);
    let mut game = Game::of_table(&one_roll(&(0..100).map(entry).collect::<Vec<_>>()));
    // 1 − 0.99^100
    game.assert_odds("t", "a", 0.633_967_658_727, 0.633_967_658_727);
}

#[test]
fn a_very_rare_entry_keeps_its_digits() {
    let mut game = Game::of_table(&one_roll(&[by_chance(item("a"), 1e-6), with(item("b"), json!({ "weight": 2 }))]));
    game.assert_odds("t", "a", 1e-6 / 3.0, 1e-6 / 3.0);
}

#[test]
fn alternatives_offer_the_first_that_passes_a_sequence_stops_at_a_failure_and_a_group_offers_all() {
    let of = |kind: &str| {
        let children = [by_chance(item("a"), 0.5), by_chance(item("b"), 0.5), item("c")];
        Game::of_table(&one_roll(&[json!({ "type": kind, "children": children })]))
    };
    of("alternatives").assert_odds("t", "b", 0.25, 0.25);
    of("alternatives").assert_odds("t", "c", 0.25, 0.25);
    of("sequence").assert_odds("t", "a", 1.0 / 3.0, 1.0 / 3.0);
    of("sequence").assert_odds("t", "c", 1.0 / 12.0, 1.0 / 12.0);
    of("group").assert_odds("t", "c", 7.0 / 12.0, 7.0 / 12.0);
}

#[test]
fn conditions_join_as_independent_chances() {
    let half = json!({ "condition": "random_chance", "chance": 0.5 });
    let either = json!({ "condition": "any_of", "terms": [half, half] });
    let conditions = json!([half, { "condition": "inverted", "term": either }]);
    let mut game = Game::of_table(&one_roll(&[with(item("a"), json!({ "conditions": conditions }))]));
    game.assert_odds("t", "a", 0.125, 0.125);
}

#[test]
fn whatever_needs_the_game_is_listed() {
    let when = |name: &str, condition: Value| with(item(name), json!({ "conditions": [condition] }));
    let looting = json!({ "condition": "random_chance_with_looting", "chance": 0.5, "looting_multiplier": 0.1 });
    let burning =
        json!({ "condition": "entity_properties", "entity": "this", "predicate": { "flags": { "is_on_fire": true } } });
    let entries = [
        when("a", json!({ "condition": "killed_by_player" })),
        when("b", looting),
        when("c", json!({ "condition": "match_tool", "predicate": { "items": "shears" } })),
        when("d", burning),
        when("e", json!({ "condition": "mod:full_moon" })),
        with(item("f"), json!({ "quality": 2, "functions": [{ "function": "mod:double" }] })),
        json!({ "type": "dynamic", "name": "contents" }),
    ];
    let mut game = Game::of_table(&one_roll(&entries));
    assert_eq!(game.drops("t"), ["minecraft:a", "minecraft:b", "minecraft:f"]);
    let assumes = game.assumes("t");
    for word in [
        "A player",
        "Looting",
        "shears",
        "is_on_fire true) is taken as not met",
        "mod:full_moon",
        "luck",
        "mod:double",
        "contents",
    ] {
        assert!(assumes.contains(word), "{word} is not in:\n{assumes}");
    }
}

#[test]
fn a_block_is_in_the_first_state_that_a_drop_asks_for() {
    let at_age = |age: u32| json!({ "conditions": [{ "condition": "block_state_property", "properties": { "age": age.to_string() } }] });
    let mut crop = Game::of_table(&one_roll(&[with(item("ripe"), at_age(7)), with(item("green"), at_age(3))]));
    assert_eq!((crop.drops("t"), crop.assumes("t")), (vec!["minecraft:ripe".into()], "The block's age is 7.".into()));
    let mut pod = changed("bean", json!([with(set_count(json!(3)), at_age(2))]));
    pod.assert_odds("t", "bean", 1.0, 1.0);
    assert_eq!(pod.assumes("t"), "The block's age is not 2.");
    let by_age = [0, 1].map(|age| with(set_count(json!(age + 4)), at_age(age)));
    changed("seed", json!(by_age)).assert_odds("t", "seed", 1.0, 4.0);
}

#[test]
fn the_newest_spelling_of_conditions_and_functions_is_read() {
    let fields = json!({ "condition": { "type": "random_chance", "chance": 0.5 }, "modifier": { "type": "set_count", "count": 4 } });
    Game::of_table(&one_roll(&[with(item("a"), fields)])).assert_odds("t", "a", 0.5, 2.0);
}

#[test]
fn a_table_that_is_damaged_or_huge_is_refused_by_name() {
    let counted = |count: Value| one_roll(&[with(item("a"), json!({ "functions": [set_count(count)] }))]);
    for (table, cause) in [
        (json!({ "pools": 3 }), "\"pools\" is not a list"),
        (json!({ "pools": [{ "entries": [] }] }), "\"rolls\""),
        (one_roll(&[json!({ "type": "item" })]), "\"name\" is missing"),
        (one_roll(&[with(item("a"), json!({ "weight": "heavy" }))]), "\"heavy\" is not a weight"),
        (counted(json!(1e9)), "limit of 1,000,000"),
        (counted(json!({ "type": "binomial", "n": 1e6, "p": 0.5 })), "limit of work"),
        (counted(json!({ "type": "mod:gauss" })), "mod:gauss"),
    ] {
        let why = try_read(&[("chest.json", &table.to_string())]).unwrap_err();
        assert!(why.starts_with("\"chest\" cannot be read") && why.contains(cause), "{why}");
    }
    let mut flood = Game::of_table(&json!({ "pools": [{ "rolls": 1e6, "entries": [item("a")] }] }));
    assert!(flood.fault("t").starts_with("\"t\" could drop too many"));
}
