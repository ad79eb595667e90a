//! Loot tables together: their names, what they refer to, and what is missing.

use super::*;

fn rolling_on(id: &str) -> Value {
    json!({ "type": "minecraft:loot_table", "value": id })
}

fn table(entry: Value) -> String {
    one_roll(&[entry]).to_string()
}

fn names(read: &Read) -> Vec<&str> {
    read.sources.iter().map(|(_, source)| source.name.as_str()).collect()
}

#[test]
fn a_table_is_named_by_its_place_in_any_layout() {
    let bread = table(item("bread"));
    let paths = [
        "C:\\packs\\mine\\data\\inn\\loot_table\\chests\\a.json",
        "/data/old/data/inn/loot_tables/b.json",
        "assets/inn/loot_tables/c.json",
        "world/data/loot_tables/inn/d.json",
    ];
    let read = try_read(&paths.map(|path| (path, bread.as_str()))).unwrap();
    assert_eq!(names(&read), ["inn:b", "inn:c", "inn:chests/a", "inn:d"]);
}

#[test]
fn ids_are_plain_and_distinct_and_leave_built_in_sources_alone() {
    let (bread, long) = (table(item("bread")), "x".repeat(300));
    let paths =
        ["a_b", "a-b", "bandit", "剣", &format!("{long}1"), &format!("{long}2")].map(|name| format!("{name}.json"));
    let game = Game::of(&paths.iter().map(|path| (path.as_str(), bread.as_str())).collect::<Vec<_>>());
    let ids: std::collections::BTreeSet<&str> = game.read.sources.iter().map(|(id, _)| id.as_str()).collect();
    assert_eq!(ids.len(), 6);
    assert!(ids.iter().all(|id| built_in().source_id(id).is_err()));
}

#[test]
fn a_table_runs_the_whole_of_another_by_name_by_value_or_inline() {
    let child = json!({ "pools": [{ "rolls": 2, "entries": [item("gem"), { "type": "empty" }] }] });
    for entry in [
        rolling_on("inn:child"),
        json!({ "type": "loot_table", "name": "inn:child" }),
        json!({ "type": "loot_table", "value": child }),
    ] {
        let files =
            [("data/inn/loot_table/top.json", &*table(entry)), ("data/inn/loot_table/child.json", &child.to_string())];
        Game::of(&files).assert_odds("inn:top", "gem", 0.75, 1.0);
    }
}

#[test]
fn functions_reach_into_the_table_that_is_rolled_on_and_leave_it_as_it_is() {
    let top = table(with(
        rolling_on("inn:child"),
        json!({ "functions": [{ "function": "set_count", "count": 2, "add": true }] }),
    ));
    let mut game =
        Game::of(&[("data/inn/loot_table/top.json", &top), ("data/inn/loot_table/child.json", &table(item("gem")))]);
    game.assert_odds("inn:top", "gem", 1.0, 3.0);
    game.assert_odds("inn:child", "gem", 1.0, 1.0);
}

#[test]
fn loose_files_find_each_other_by_their_own_ids_or_their_names() {
    let named = with(one_roll(&[item("gem")]), json!({ "random_sequence": "inn:chests/gems" })).to_string();
    let top =
        json!({ "pools": [{ "rolls": 1, "entries": [rolling_on("inn:chests/gems"), rolling_on("inn:chests/food")] }] });
    let mut game =
        Game::of(&[("top.json", &top.to_string()), ("gems.json", &named), ("food.json", &table(item("ham")))]);
    assert_eq!(names(&game.read), ["food", "inn:chests/gems", "top"]);
    assert_eq!(game.drops("top"), ["minecraft:gem", "minecraft:ham"]);
    assert_eq!(game.assumes("top"), "\"inn:chests/food\" is taken to be the file \"food\".");
}

#[test]
fn tags_predicates_and_modifiers_come_from_the_pack() {
    let tagged = |expand: bool| json!({ "type": "tag", "name": "inn:gems", "expand": expand });
    let referring = json!({
        "conditions": [{ "condition": "reference", "name": "inn:half" }],
        "functions": [{ "function": "reference", "name": "inn:four" }],
    });
    let mut game = Game::of(&[
        ("data/inn/tags/item/gems.json", r##"{"values": ["ruby", "#inn:pale", {"id": "ruby", "required": false}]}"##),
        ("data/inn/tags/items/pale.json", r#"{"values": ["opal", "pearl"]}"#),
        ("data/inn/predicate/half.json", r#"[{"condition": "random_chance", "chance": 0.5}]"#),
        ("data/inn/item_modifiers/four.json", r#"{"function": "set_count", "count": 4}"#),
        ("data/inn/loot_table/one.json", &one_roll(&[tagged(true), item("dust")]).to_string()),
        ("data/inn/loot_table/all.json", &one_roll(&[tagged(false), item("dust")]).to_string()),
        ("data/inn/loot_table/referring.json", &table(with(item("ham"), referring))),
    ]);
    game.assert_odds("inn:one", "ruby", 0.25, 0.25);
    game.assert_odds("inn:all", "pearl", 0.5, 0.5);
    game.assert_odds("inn:referring", "ham", 0.5, 2.0);

    let mut alone = Game::of_table(&one_roll(&[tagged(true)]));
    assert_eq!(alone.drops("t"), ["#inn:gems"]);
    assert!(alone.assumes("t").contains("\"inn:gems\" is not among the files"));
}

#[test]
fn a_missing_table_is_named_when_it_is_used_and_can_be_imported_later() {
    let mut game = Game::of(&[
        ("data/inn/loot_table/top.json", &table(rolling_on("inn:chests/lost_one"))),
        ("data/inn/loot_table/sound.json", &table(item("ham"))),
        ("data/inn/loot_table/torn.json", "{\"pools\": ["),
    ]);
    assert!(game.fault("inn:top").starts_with("\"inn:top\" rolls on \"inn:chests/lost_one\", which is missing"));
    assert_eq!(game.read.missing(&built_in()), ["inn:chests/lost_one"]);
    assert_eq!(game.drops("inn:sound"), ["minecraft:ham"]);
    assert!(game.read.warnings[0].starts_with("\"torn.json\" cannot be read: its JSON is damaged"));

    let later = try_read(&[("data/inn/loot_table/chests/lost_one.json", &table(item("key")))]).unwrap();
    assert_eq!(Game::adding(later, game.generator.tables()).drops("inn:top"), ["minecraft:key"]);
}

#[test]
fn cycles_are_named() {
    let counted = with(rolling_on("inn:a"), json!({ "functions": [{ "function": "set_count", "count": 2 }] }));
    let mut game = Game::of(&[
        ("data/inn/loot_table/a.json", &table(rolling_on("inn:b"))),
        ("data/inn/loot_table/b.json", &table(counted)),
    ]);
    assert!(game.fault("inn:a").contains("cycle") && game.fault("inn:a").contains("inn:b →"));

    let looped = table(with(item("a"), json!({ "condition": "inn:loop" })));
    let why = try_read(&[("data/inn/loot_table/a.json", &looped), ("data/inn/predicate/loop.json", "\"inn:loop\"")]);
    assert!(why.unwrap_err().contains("\"inn:a\" cannot be read: it nests more than 64 deep"));
}

#[test]
fn only_what_can_be_a_table_is_opened_in_a_folder() {
    let kept = |paths: &[&'static str]| {
        let mut paths = paths.to_vec();
        games::keep_wanted(&mut paths, |path| (*path).to_owned());
        paths
    };
    let pack = ["p/data/a/loot_table/b.json", "p/data/a/tags/item/c.json", "p/data/a/recipe/d.json", "p/README.md"];
    assert_eq!(kept(&pack), pack[..2]);
    assert_eq!(kept(&["excel/Armor.txt", "excel/TreasureClassEx.txt"]), ["excel/TreasureClassEx.txt"]);
    assert_eq!(kept(&["a/b.md", "a/._b.md", "a/c.png"]), ["a/b.md"]);
    assert!(try_read(&[]).unwrap_err().starts_with("There are no drop tables here"));
    assert!(try_read(&[("pack.zip", "PK\u{3}\u{4}")]).unwrap_err().contains("unzip it"));
}
