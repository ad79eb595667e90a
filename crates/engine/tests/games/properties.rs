//! Seeded tables and damage: the readers agree with the game's own procedure, and nothing upsets them.

use lootwright_engine::draw::{Address, Draws};

use super::*;

fn any_entry(draws: &mut Draws, depth: u32) -> Value {
    let entry = if depth > 0 && draws.below(2) == 0 {
        let children: Vec<Value> = (0..draws.below(4)).map(|_| any_entry(draws, depth - 1)).collect();
        json!({ "type": draws.pick(&["group", "alternatives", "sequence"]), "children": children })
    } else {
        with(item(draws.pick(&["a", "b", "c"]).unwrap()), json!({ "weight": draws.below(5) }))
    };
    by_chance(entry, *draws.pick(&[0.0, 0.25, 0.5, 0.75, 1.0, 1.0]).unwrap())
}

/// Tests an entry as the game does, and says whether it passed.
fn offer<'a>(entry: &'a Value, draws: &mut Draws, offered: &mut Vec<&'a Value>) -> bool {
    if draws.below(4) as f64 >= entry["conditions"][0]["chance"].as_f64().unwrap() * 4.0 {
        return false;
    }
    let Some(children) = entry["children"].as_array() else {
        offered.push(entry);
        return true;
    };
    let mut passes = children.iter().map(|child| offer(child, draws, offered));
    match entry["type"].as_str().unwrap() {
        "alternatives" => passes.any(|passed| passed),
        "sequence" => passes.all(|passed| passed),
        _ => passes.filter(|&passed| passed).count() > 0 || children.len() != 1,
    }
}

#[test]
fn effective_weights_agree_with_testing_entries_and_then_drawing() {
    const ROLLS: u32 = 10_000;
    for case in 0..30 {
        let mut draws = Address::new("entries").index(case).draws();
        let entries = [any_entry(&mut draws, 3), any_entry(&mut draws, 2), by_chance(item("a"), 0.5)];
        let mut share = 0.0;
        for _ in 0..ROLLS {
            let mut offered = Vec::new();
            entries.iter().for_each(|entry| _ = offer(entry, &mut draws, &mut offered));
            let weight = |entry: &&Value| entry["weight"].as_f64().unwrap_or(1.0);
            let wanted: f64 = offered.iter().copied().filter(|entry| entry["name"] == "a").map(|it| weight(&it)).sum();
            share += wanted / offered.iter().map(weight).sum::<f64>().max(1.0) / f64::from(ROLLS);
        }
        let mut game = Game::of_table(&one_roll(&entries));
        let kill = game.kill("t");
        let exact = game.generator.drop_chance(&kill, "a").unwrap().chance;
        assert!((exact - share).abs() < 0.02, "case {case}: {exact} exactly, and {share} in the sample");
    }
}

const SOUND: [(&str, &str); 3] = [
    (
        "data/a/loot_table/t.json",
        r#"{"pools":[{"rolls":{"type":"binomial","n":2,"p":0.5},"entries":[{"type":"alternatives","children":[
        {"type":"item","name":"book","weight":3,"conditions":[{"condition":"random_chance","chance":0.5}],
        "functions":[{"function":"set_count","count":{"min":1,"max":3},"add":true},{"function":"enchant_randomly"},
        {"function":"limit_count","limit":{"min":1,"max":2}}]},{"type":"tag","name":"a:g","expand":false}]},
        {"type":"loot_table","value":{"pools":[{"rolls":1,"entries":[{"type":"item","name":"b"}]}]}}]}]}"#,
    ),
    (
        "t.txt",
        "Treasure Class\tPicks\tNoDrop\tItem1\tProb1\tItem2\tProb2\nA\t2\t3\tB\t1\tgld\t2\nB\t-2\t\tkey\t1\tC\t1\nC\t1\t\tr01\t1\n",
    ),
    ("t.md", "# A\n2d6 gold and [[B]] ^2\n1d4 × [[B]] ^1\n\n# B\n3 x Opal ^1\nA [[1d6]] ft rope ^1\n"),
];
const DAMAGE: &str =
    "0¦-1¦0.5¦1e-300¦1e300¦999999¦4294967296¦null¦true¦[]¦{}¦a:t¦item¦group¦A¦B¦é¦\u{2028}¦\\n¦ ¦d¦[[¦]]¦\t¦\n¦\"";

#[test]
fn whatever_is_read_from_a_damaged_file_is_valid_and_can_be_asked_about() {
    let (damage, mut readable): (Vec<&str>, u32) = (DAMAGE.split('¦').collect(), 0);
    for case in 0..900 {
        let mut draws = Address::new("damage").index(case).draws();
        let (path, text) = SOUND[case as usize % 3];
        let is_word = |letter: char| letter.is_alphanumeric() || letter == '.';
        let mut words: Vec<String> = text.split_inclusive(|letter| !is_word(letter)).map(str::to_owned).collect();
        for _ in 0..draws.between(1, 3) {
            let at = draws.below(words.len() as u64) as usize;
            if words[at].starts_with(is_word) {
                words[at] = format!("{}{}", draws.pick(&damage).unwrap(), words[at].trim_start_matches(is_word));
            }
        }
        let Ok(read) = try_read(&[(path, &words.concat())]) else { continue };
        let mut game = Game::adding(read, &built_in());
        if let Ok(odds) = game.generator.drop_odds(&Kill::new(&game.read.sources[0].0)) {
            assert!(odds.drops.iter().all(|drop| drop.chance <= 1.0 && drop.mean >= drop.chance - 1e-9), "case {case}");
            readable += 1;
        }
    }
    assert!(readable > 400, "only {readable} were readable");
}
