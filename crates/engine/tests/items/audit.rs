//! The audit passes the built-in content, and catches faults that are planted in it.

use lootwright_engine::Edition;
use serde_json::{Value, json};

use crate::support::*;

#[test]
fn the_built_in_content_has_no_problem() {
    assert_eq!(edition().audit(), []);
}

#[test]
fn each_kind_of_planted_fault_is_caught() {
    let frozen: Value = serde_json::from_str(include_str!("../../editions/1.json")).unwrap();
    let audit = |plant: &dyn Fn(&mut Value)| {
        let mut content = frozen.clone();
        plant(&mut content);
        let problems = Edition::from_json(&content.to_string()).unwrap().audit();
        problems.first().map_or(Ok(()), |_| Err(problems.iter().map(ToString::to_string).collect::<String>()))
    };
    let affix = json!({ "id": "x", "name": "x", "side": "prefix", "group": "x", "level": 999, "modifiers": [] });
    let additions = [
        ("affix", affix, "affix \"x\": it can never come up"),
        ("part", json!({ "id": "x", "name": "x" }), "part \"x\": it can never come up"),
        ("unique", json!({ "id": "x", "name": "X", "base": "dagger", "weight": 0 }), "it can never come up"),
        ("unique", json!({ "id": "x", "name": "X", "base": "hood", "affixes": ["keen"] }), "does not fit"),
        ("unique", json!({ "id": "x", "name": "X", "base": "spork" }), "there is no base \"spork\""),
        ("material", json!({ "id": "iron", "name": "iron" }), "written twice"),
        ("bank", json!({ "id": "x", "group": [{ "say": ["unsaid"] }] }), "such as \"unsaid\""),
        ("bank", json!({ "id": "x", "group": [{ "when": "ferous", "say": ["x"] }] }), "nothing has the tag"),
        ("bank", json!({ "id": "x", "group": [{ "say": ["{x}"] }] }), "x → x"),
    ];
    for (section, entry, message) in additions {
        assert_refused(audit(&|content| content[section].as_array_mut().unwrap().push(entry.clone())), message);
    }
    let only_weapons_are_named = |content: &mut Value| {
        let name = content["bank"].as_array_mut().unwrap().iter_mut().find(|bank| bank["id"] == "name").unwrap();
        name["group"] = json!([{ "when": "weapon", "say": ["x"] }]);
    };
    assert_refused(audit(&only_weapons_are_named), "no phrase fits");
    assert_refused(audit(&|content| content["base"][0]["parts"] = json!(["grip"])), "fewer than 3 parts");
    let no_suffixes_at_level_1 = |content: &mut Value| {
        let affixes = content["affix"].as_array_mut().unwrap().iter_mut();
        affixes
            .filter(|affix| affix["side"] == "suffix" && affix["level"] == 1)
            .for_each(|affix| affix["level"] = 2.into());
    };
    assert_refused(audit(&no_suffixes_at_level_1), "too few groups of affixes");
}
