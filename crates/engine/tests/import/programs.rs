//! The files of Obsidian, Perchance, Foundry VTT and Roll20, and references between their tables.

use super::{assert_gives, assert_reads, assert_warns, table};

#[test]
fn obsidians_own_syntax_is_not_text() {
    assert_reads(
        "Quill=1 | red wax=1",
        &[
            "---\ncssclass: wide\ntags:\n  - desk\n---\n- Quill\n- red wax",
            "- Quill ^a41f0c\n- [ ] red wax %%check this%%\n\n^desk",
            "1. [[Tools/Quill]]\n2. [[Wax|red wax]]",
            "|d2|Find|\n|-|-|\n|1|[[Quill]]|\n|2|[[Wax#Red|red wax]]|\n^desk",
            "- **Quill**\n- [red wax](wax.md)",
        ],
    );
    assert_eq!(table("---\ntitle: \"Desk\"\n---\nQuill\nWax").name, "Desk");
    assert_reads("3d4 pins=1 | 1d8=1", &["|dice: d2|Find|\n|-|-|\n|1|`dice: 3d4\\|nodice` pins|\n|2|dice: 1d8|"]);
    assert_warns("# Desk\nRoll when bored.\n- Quill\n- Wax", "Quill=1 | Wax=1", "has no bullet");
}

#[test]
fn an_obsidian_link_to_a_table_in_the_note_is_a_nested_roll() {
    let note = "# Desk\n|d2|Find|\n|-|-|\n|1|`dice: 2[[Study#^inks]]`|\n|2|[[seals]] on a [[Desk]]|\n^desk\n\n\
                ## Ink\n- Gall\n- Soot\n\n^inks\n\n## Seals\n|d1|Seal|\n|-|-|\n|1|Bee|";
    let expected = ["Desk: [[Ink]], [[Ink]]=1 | [[Seals]] on a Desk=1", "Ink: Gall=1 | Soot=1", "Seals: Bee=1"];
    assert_gives(note, &expected, "");
    assert_warns("- `dice: [[Study^inks]]`\n- Wax", "inks=1 | Wax=1", "not in this import");
    assert_warns("[[Inks]]\nWax", "[[Inks]]=1 | Wax=1", "not in this import");
}

#[test]
fn perchance_lists_are_read_without_settings_and_comments() {
    assert_reads(
        "heron=4 | crow=1",
        &["// birds\n$meta\n  title = Birds\nauthor = me\n\nbird // all\n  heron^4 //tall\n  crow"],
    );
    assert_reads("heron=4 | crow=1", &["heron ^4 // tall\ncrow"]);
    let nested = "output\n\tA [hue.titleCase] [bird]\nbird\n\theron\n\towl^2\n\t\tbarn\n\t\tsnowy\nhue = {red|dun^3}";
    let expected =
        ["output: A [[hue]] [[bird]]=1", "bird: heron=1 | [[owl]]=2", "owl: barn=1 | snowy=1", "hue: red=1 | dun=3"];
    assert_gives(nested, &expected, "");
    assert_warns("bird\n  {a} [fowl]\n  crow", "{a} [fowl]=1 | crow=1", "is not run");
}

#[test]
fn foundrys_inline_code_gives_the_words_that_it_shows() {
    let result = |text: &str| format!(r#"{{"results":[{{"text":"{text}"}}]}}"#);
    for (code, words) in [
        ("[[/roll 3d8 # bees]] bees and [[1d4]] wasps", "3d8 bees and 1d4 wasps"),
        ("[[/r 1d6]]{a few} bees", "a few bees"),
        ("[[/damage 2d6 type=acid average]], [[/save ability=con dc=12]]", "2d6 acid, con DC 12 save"),
        ("&amp;Reference[condition=prone apply=false] or &Reference[Stunned]{dazed}", "prone or dazed"),
        ("@Compendium[gear.arms.Long Spear], @Damage[1d4[cold]]", "Long Spear, 1d4 cold"),
        ("me@home [sic] &amp; co", "me@home [sic] & co"),
    ] {
        assert_reads(&format!("{words}=1"), &[&result(code)]);
    }
    assert_warns(&result("@UUID[Actor.q1w2e3r4t5y6u7i8]"), "Actor q1w2e3r4t5y6u7i8=1", "only its name");
    assert_reads("Hemp=1 | Flax=1", &[r#"{"results":["Hemp","Flax"]}"#, r#"{"entries":["Hemp",{"text":"Flax"}]}"#]);
}

#[test]
fn a_foundry_result_that_is_a_table_in_the_file_is_a_nested_roll() {
    let file = r#"[{"name":"Hold","results":[{"text":"Old name","collection":"RollTable","resultId":"z1x2c3v4b5n6m7l8"},
        {"text":"Two of @UUID[RollTable.z1x2c3v4b5n6m7l8]{these}"},{"name":"cloth","documentUuid":"RollTable.gone"}]},
        {"_id":"z1x2c3v4b5n6m7l8","name":"Cloth","results":["Silk"]}]"#;
    assert_gives(file, &["Hold: [[Cloth]]=1 | Two of [[Cloth]]=1 | [[Cloth]]=1", "Cloth: Silk=1"], "");
}

#[test]
fn roll20s_commands_are_read() {
    let script = "!import-table --Hold --hide\n\
                  !import-table-item --Hold --<%%91%%><%%91%%>2d4<%%93%%><%%93%%> kegs, full --5 --keg.png\n\
                  !import-table-item --Hold --[[1t[Cloth]]] --2 --\n\
                  !import-table --Cloth --show\n!import-table-item --Cloth --Silk";
    assert_gives(script, &["Hold: 2d4 kegs, full=5 | [[Cloth]]=2", "Cloth: Silk=1"], "Avatars");
}
