//! The item commands, run as a script would run them.

use serde_json::{Value, json};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

/// Words are split at spaces, and files are found in the folder that [`write`] uses.
fn command(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lootwright"));
    command.args(line.split_whitespace()).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command
}

fn write(name: &str, bytes: impl AsRef<[u8]>) {
    std::fs::write(format!("{}/{name}", env!("CARGO_TARGET_TMPDIR")), bytes).unwrap();
}

#[track_caller]
fn run(line: &str) -> String {
    let output = command(line).output().unwrap();
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn json(line: &str) -> Value {
    serde_json::from_str(&run(&format!("{line} --format json"))).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[track_caller]
fn assert_refused(line: &str, words: &str) {
    let output = command(line).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty(), "{line}: {output:?}");
    assert!(message.contains(words) && !message.contains('\u{1b}'), "{line}: {message}");
}

#[test]
fn an_item_has_the_promised_json_fields() {
    let items = json("roll --seed a --preset arpg --quality rare");
    assert_eq!(list(&items).len(), 12);
    for (index, item) in list(&items).iter().enumerate() {
        assert_eq!(item["index"], index);
        for key in ["name", "kind", "base", "class", "rarity", "quality", "material", "secondary", "description"] {
            assert!(item[key].is_string(), "{key}");
        }
        assert!(["tier", "level", "value"].iter().all(|key| item[key].is_u64()));
        assert!(item["parts"][2].is_string() && item["stats"]["luck"].is_number());
        let affix = &item["affixes"][1];
        assert!(["name", "side", "group"].iter().all(|key| affix[key].is_string()) && affix["level"].is_u64());
    }
}

#[test]
fn every_format_has_the_same_items_and_start_picks_up_anywhere() {
    let items = json("roll --seed a --count 20");
    let lines = run("roll --seed a --start 7 --count 13 --format jsonl");
    assert_eq!(
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<Value>>(),
        list(&items)[7..]
    );
    for format in ["text", "csv", "markdown"] {
        let text = run(&format!("roll --seed a --count 20 --format {format}"));
        assert!(list(&items).iter().all(|item| text.contains(item["name"].as_str().unwrap())), "{format}");
    }
    write("foundry.json", run("roll --seed a --count 20 --format foundry"));
    assert_eq!(json("table foundry.json")[0]["rows"][19]["probability"], 0.05);
}

#[test]
fn each_flag_of_a_request_takes_effect_and_travels_in_its_link() {
    let cases = [
        ("--kind armor", "kind", json!("armor")),
        ("--base morning-star", "base", json!("morning-star")),
        ("--rarity mythical", "rarity", json!("mythical")),
        ("--material bone", "material", json!("bone")),
        ("--quality set", "quality", json!("set")),
        ("--preset roguelike --tier 5", "tier", json!(5)),
        ("--preset roguelike --make soft --kind armor --rarity mythical", "material", json!("dragonhide")),
        ("--preset arpg --level 1", "level", json!(1)),
        ("--start 40 --count 1", "index", json!(40)),
    ];
    for (flags, key, expected) in cases {
        let items = json(&format!("roll --seed -é&1 {flags}"));
        assert!(list(&items).iter().all(|item| item[key] == expected), "{flags}");
        let link = run(&format!("link --seed -é&1 {flags}"));
        assert!(link.starts_with("#items?"));
        assert_eq!(json(&format!("roll --link https://example.org/loot/{link}")), items);
    }
    assert_eq!(json("odds --by tier --preset roguelike --tier 1 --variance").as_object().unwrap().len(), 3);
}

#[test]
fn a_new_seed_is_reported_so_that_the_run_can_be_repeated() {
    let output = command("roll").output().unwrap();
    let seed = String::from_utf8(output.stderr).unwrap().replace("seed: ", "--seed ");
    assert_eq!(run(&format!("roll {seed}")).as_bytes(), output.stdout);
    assert_ne!(run("roll").as_bytes(), output.stdout);
}

#[test]
fn odds_are_probabilities_by_id() {
    let rarities =
        json!({ "crude": 0.5, "common": 0.25, "uncommon": 0.15, "rare": 0.06, "legendary": 0.03, "mythical": 0.01 });
    assert_eq!(json("odds --by rarity"), rarities);
    for by in ["kind", "base", "material", "quality", "tier"] {
        let odds = json(&format!("odds --by {by} --preset arpg --level 30"));
        let total: f64 = odds.as_object().unwrap().values().map(|chance| chance.as_f64().unwrap()).sum();
        assert!((total - 1.0).abs() < 1e-9, "{by}");
    }
    let link = run("link --seed a --kind weapon --material steel");
    assert!(run(&format!("odds --by rarity --link {link}")).contains("78.38%"));
    let text = run("odds --by rarity");
    assert_eq!(
        text.split_whitespace().rev().take(7).collect::<Vec<_>>(),
        ["230", "69", "100", "in", "1", "1%", "mythical"]
    );
}

#[test]
fn a_hoard_is_items_and_coins_that_make_the_budget_and_a_shop_has_a_keeper() {
    let hoard = json("hoard --seed a --budget 2500 --kind weapon");
    let in_items: u64 = list(&hoard["items"]).iter().map(|item| item["value"].as_u64().unwrap()).sum();
    assert_eq!(hoard["coins"], 2500 - in_items);
    let link = run("link --seed a --budget 2500 --kind weapon");
    assert_eq!(json(&format!("hoard --link {link}")), hoard);
    assert_eq!(json(&format!("roll --link {link}")), hoard);
    assert!(json("shop --seed a --size village")["keeper"].is_string());
}

#[test]
fn weights_replace_a_table_and_rows_left_out_get_none() {
    let files = [("w.csv", "Rarity;Weight\r\nRare;1,5\r\nMythical;0,5\r\n"), ("w.txt", "1-15 rare\n16-20 mythical\n")];
    for (name, text) in files {
        write(name, text);
        assert_eq!(
            json(&format!("odds --by rarity --weights rarity={name}")),
            json!({ "rare": 0.75, "mythical": 0.25 })
        );
    }
    let link = run("link --seed a --weights rarity=w.txt");
    assert_eq!(json(&format!("roll --link {link}")), json("roll --seed a --weights rarity=w.txt"));
    write("q.txt", "magic ^3\nnormal ^1\n");
    assert_eq!(json("odds --by quality --preset arpg --weights quality=q.txt")["magic"], 0.75);
}

#[test]
fn exported_tables_apply_and_weights_go_on_top() {
    let changes = json!({ "table": { "kind": { "weights": { "weapon": 150 } } } });
    write("t.json", json!({ "lootwright": "tables", "version": 1, "edition": 1, "changes": changes }).to_string());
    write("t.txt", "rare ^1\ncrude ^4\n");
    let flags = "--tables t.json --weights rarity=t.txt";
    assert_eq!(json(&format!("odds --by kind {flags}"))["weapon"], 0.75);
    assert_eq!(json(&format!("odds --by rarity {flags}"))["rare"], 0.2);
    let link = run(&format!("link --seed a {flags}"));
    assert_eq!(json(&format!("roll --link {link}")), json(&format!("roll --seed a {flags}")));
}

#[test]
fn an_edition_pins_a_seed() {
    for command in ["roll", "whitehack", "gamebook --game Entram"] {
        assert!(!run(&format!("{command} --seed a --edition 1")).is_empty());
        assert_refused(&format!("{command} --seed a --edition 99"), "Edition 99 is unknown here");
    }
}

#[test]
fn bad_input_names_the_cause_and_the_valid_choices() {
    write("epic.txt", "rare ^1\nepic ^2\n");
    write("minus.csv", "rarity,weight\nrare,-1\ncrude,2\n");
    let link = run("link --seed a");
    let refusals = [
        ("roll --rarity epic", "crude, common, uncommon, rare, legendary, mythical"),
        ("roll --base spork", "morning-star"),
        ("roll --base \u{1b}[2J", "There is no base"),
        ("roll --preset modern", "classic, roguelike, arpg"),
        ("roll --format yaml", "text, json, jsonl, csv, markdown, foundry"),
        ("roll --rarity mythical --material iron", "adamantite, meteorite"),
        ("roll --tier 3", "roguelike"),
        ("roll --preset roguelike --tier 7", "from 1 to 6"),
        ("roll --preset roguelike --tier 300", "from 1 to 6"),
        ("roll --preset arpg --level -5", "from 1 to 1000"),
        ("roll --count 0", "a whole number from 1 to"),
        ("roll --start 9007199254740991", "start must be"),
        ("link --rarity epic", "crude, common"),
        ("odds --by color", "kind, base, rarity"),
        ("odds --by affix", "--base"),
        ("hoard", "--budget"),
        ("hoard --budget 20 --rarity mythical", "Raise the budget"),
        ("shop --size hamlet", "village, town, city"),
        ("roll --weights rarity", "rarity=odds.csv"),
        ("roll --weights colors=epic.txt", "choose from: kind, base, rarity"),
        ("roll --weights rarity=epic.txt", "Row 2, \"epic\""),
        ("roll --weights rarity=minus.csv", "negative"),
        ("roll --weights rarity=absent.txt", "cannot read absent.txt"),
        ("roll --tables epic.txt", "not valid JSON"),
        (&format!("roll --link {}", &link[..link.len() - 3]), "cut short"),
        (&format!("roll --link {link} --count 3"), "cannot be used with"),
        (&format!("hoard --link {link}"), "not to a hoard"),
    ];
    for (line, words) in refusals {
        assert_refused(line, words);
    }
}

#[test]
fn an_endless_run_streams_and_a_closed_pipe_ends_it_quietly() {
    for format in ["text", "json", "jsonl", "csv", "markdown"] {
        let mut command = command(&format!("roll --seed a --count 1000000000000 --format {format}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(3).count(), 3);
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{format}: {output:?}");
    }
}

#[test]
fn a_flag_that_does_not_do_what_it_seems_to_is_warned_of() {
    write("mixed.csv", "dagger,3\nhelm,1\n");
    write("two.csv", "rare,3\nmythical,1\n");
    let warning = |line: &str| String::from_utf8(command(line).output().unwrap().stderr).unwrap();
    for (line, words) in [
        ("odds --by base --weights base=mixed.csv", "not the file's shares"),
        ("hoard --seed a --budget 500 --count 3", "do not apply"),
        ("roll --seed a --terms d20 --format csv", "only to text"),
        ("link --seed --variance", "taken as the seed"),
    ] {
        assert!(warning(line).starts_with("warning: ") && warning(line).contains(words), "{line}: {}", warning(line));
    }
    assert_eq!(warning("odds --by rarity --weights rarity=two.csv"), "");
    write("one.csv", "rare,1\n");
    assert_eq!(warning("odds --by rarity --preset adventure --level 6 --weights adventure-rarity-5-10=one.csv"), "");
    for preset in ["roguelike", "arpg"] {
        assert_refused(&format!("roll --preset {preset} --weights rarity=two.csv"), "tier sets its rarity");
    }
    assert_refused("hoard --budget 2,500", "a whole number from 1 to 10000000");
}

#[test]
fn ids_may_be_typed_in_any_case() {
    assert_eq!(
        run("link --seed a --base Morning_Star --rarity RARE"),
        run("link --seed a --base morning-star --rarity rare")
    );
}

#[test]
fn csv_has_one_header_whatever_the_seed_or_command() {
    let header = |line: &str| run(&format!("{line} --format csv")).lines().next().unwrap().to_owned();
    for line in ["hoard --seed a --budget 500", "hoard --seed b --budget 500", "shop --seed a --size town"] {
        assert_eq!(header(line), header("roll --seed a"));
    }
}

#[test]
fn a_drop_has_the_promised_json_fields_and_the_items_of_its_encounter() {
    let lines = run("drop --source Bandit --level 3 --seed a --count 5 --format jsonl");
    let kills: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((kills.len(), json("drop --source bandit --level 3 --seed a --count 5")), (5, kills.clone().into()));
    let drops: Vec<&Value> = kills.iter().flat_map(|kill| list(&kill["drops"])).collect();
    assert!(
        drops.iter().all(|drop| drop["name"].is_string() && drop["quantity"].is_u64() && drop["value"].is_number())
    );
    let items: Value = drops.iter().filter_map(|drop| drop.get("item").cloned()).collect();
    let link = run("link --source bandit --level 3 --seed a --count 5");
    assert!(!list(&items).is_empty() && items == json(&format!("roll --link {link}"))["items"]);
}

#[test]
fn a_source_of_ones_own_has_exact_odds_and_kills_to_collect() {
    let rows = ["a", "b", "c", "d"].map(|text| json!({ "text": text, "quantity": "1-3", "worth": 2 }));
    let changes = json!({ "source": { "rat": { "new": true, "name": "Giant Rat", "pools": [{ "rows": rows }] } } });
    write("rat.json", json!({ "lootwright": "tables", "version": 1, "edition": 2, "changes": changes }).to_string());
    let drop = "drop --tables rat.json --source rat";
    assert_eq!(json(&format!("{drop} --odds"))["c"], json!({ "chance": 0.25, "mean": 0.5 }));
    assert!(run(&format!("{drop} --odds")).ends_with("A kill is worth 4 gold on average.\n"));
    let hunt = json(&format!("{drop} --collect a,b,c,d"));
    assert_eq!((&hunt["p50"], &hunt["p90"]), (&json!(7), &json!(13)));
    assert!((hunt["mean"].as_f64().unwrap() - 25.0 / 3.0).abs() < 1e-12);
    assert_refused(&format!("{drop} --collect a,e"), "\"Giant Rat\" never drops \"e\"");
    assert_refused(&format!("{drop} --odds --format csv"), "text or json");
    assert_refused("drop --source dragon --seed a", "There is no source \"dragon\". Choose from: dragon-hoard");
}

#[test]
fn a_shop_of_a_trade_needs_no_size_or_preset() {
    let shop = json("shop --trade Alchemist --seed a");
    assert_eq!(shop, json("shop --trade alchemist --seed a --size town --preset adventure"));
    assert!(list(&shop["items"]).iter().any(|item| item["kind"] == "potion"));
    assert!(list(&shop["staples"]).iter().all(|staple| staple["quantity"].as_u64() > Some(0)));
    assert_refused("shop --trade baker --seed a", "There is no trade \"baker\". Choose from:");
}

#[test]
fn for_players_hides_what_has_not_been_revealed() {
    let cursed = "roll --preset adventure --seed secret --cursed --rarity rare --count 1";
    let item = &json(cursed)[0];
    let shows = |flags: &str| {
        let text = run(&format!("{cursed} --for-players {flags}"));
        [&item["name"], &item["curse"]["name"], &item["hook"]].map(|words| text.contains(words.as_str().unwrap()))
    };
    assert_eq!(shows(""), [false, false, false]);
    assert_eq!(shows("--format jsonl"), [false, false, false]);
    assert_eq!(shows("--identified"), [true, false, false]);
    assert_eq!(shows("--reveal-curses"), [false, true, false]);
    assert_refused("roll --identified", "--for-players");
    assert!(run("link --seed secret --for-players").starts_with("#handout?v1="));
    let hoards =
        |flags: &str| run(&format!("drop --source dragon-hoard --level 9 --seed secret --format jsonl {flags}"));
    assert!(hoards("").contains("\"powers\"") && !hoards("--for-players").contains("\"powers\""));
    let shop = "shop --preset adventure --seed secret --size city";
    let prices = |line: &str| list(&json(line)["items"]).iter().map(|item| item["value"].clone()).collect::<Vec<_>>();
    assert_eq!(prices(&format!("{shop} --for-players")), prices(shop));
}

#[test]
fn foundry_items_have_icons_and_notes_never_replace_a_file() {
    let items: Value = serde_json::from_str(&run("roll --seed a --count 3 --format foundry-items")).unwrap();
    assert_eq!(list(&items).iter().filter(|item| item["img"].as_str().unwrap().len() > 300).count(), 3);
    assert_refused("roll --seed a --count 10001 --format 5etools", "10000 items at most");
    let folder = format!("{}/vault", env!("CARGO_TARGET_TMPDIR"));
    let _ = std::fs::remove_dir_all(&folder);
    run("roll --seed a --count 3 --notes vault");
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 4);
    assert_refused("roll --seed b --notes vault", "already there");
}

#[test]
fn blank_tables_need_no_preset_and_say_what_they_lack() {
    write("derelict.json", include_str!("../../../content/starters/derelict.json"));
    assert!(list(&json("roll --tables derelict.json --kind salvage")).iter().all(|item| item["kind"] == "salvage"));
    assert!(run("link --tables derelict.json").contains("p=wreck"));
    assert_refused("shop --tables derelict.json --size town", "they have no shops");
    write("empty.json", r#"{"lootwright":"tables","version":2,"edition":2,"changes":{"blank":true}}"#);
    assert_refused("roll --tables empty.json", "they have no kind");
}

#[test]
fn a_section_goes_out_as_csv_and_comes_back_as_a_tables_file() {
    let csv = run("sheet material");
    write("sheet-same.csv", &csv);
    assert_eq!(run("sheet material --apply sheet-same.csv --preview"), "no changes\n");
    write("sheet-edited.csv", csv.replace("iron,iron,", "iron,pig iron,"));
    assert_eq!(
        run("sheet material --apply sheet-edited.csv --preview"),
        "iron\n  name: \"iron\" -> \"pig iron\"\n1 changed\n"
    );
    write("sheet-tables.json", run("sheet material --apply sheet-edited.csv"));
    assert!(run("sheet material --tables sheet-tables.json").contains("\niron,pig iron,"));

    write("sheet-bad.csv", "id,price\niron,-1");
    let refused = command("sheet material --apply sheet-bad.csv").output().unwrap();
    assert!(!refused.status.success() && refused.stdout.is_empty());
    assert!(
        String::from_utf8_lossy(&refused.stderr).contains("Row 2 (iron), column \"price\": this cannot be negative")
    );
}

#[test]
fn a_file_of_roll_tables_nests_and_is_a_source_and_a_cycle_in_it_is_named() {
    write("purse.md", "# Purse\n2d1 gold ^1\n1d1 × [[gems]] ^3\n\n# Gems\nOpal ^1\n");
    assert_eq!(json("table purse.md --roll 1 --seed a --modifier -9")[0]["rolls"], json!(["2 gold"]));
    assert_eq!(json("table purse.md --roll 1 --seed a --modifier 9")[0]["rolls"], json!(["1 × Opal"]));
    let odds = json!({ "Opal": { "chance": 0.75, "mean": 0.75 }, "gold": { "chance": 0.25, "mean": 0.5 } });
    assert_eq!(json("drop purse.md --source Purse --odds"), odds);
    write("hen.md", "# Hen\n[[Egg]] ^1\n\n# Egg\n[[Hen]] ^1\n");
    assert_refused("table hen.md --roll 1 --seed a", "Hen → Egg → Hen");
    assert_refused("drop hen.md --source Hen --odds", "Hen → Egg → Hen");
    assert_refused("drop no-such-pack", "cannot read no-such-pack");
}
