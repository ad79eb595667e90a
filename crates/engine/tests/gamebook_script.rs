//! Games pasted as they stand in a script.

use lootwright_engine::draw::Address;
use lootwright_engine::gamebook::Library;
use serde_json::{Map, Value, json};

const SCRIPT: &str = r#"// My shelf
var games = {
    "Crypt's End": {
        Nerve: "1d10+10-1", // zero based
        /* not summed: */ 'Old Coin': '!1d10-1',
        Tool: ["Rope // long", "Lamp \u00e9\ud83d\udd6f",],
    },
};
var options = { total_rolls: 10, ascending: true, };
"#;

fn as_json(library: &Library) -> Value {
    Value::Object(library.games.iter().map(|game| (game.name().to_owned(), game.to_json())).collect::<Map<_, _>>())
}

#[test]
fn a_script_reads_with_its_comments_bare_keys_and_options() {
    let library = Library::parse(SCRIPT).unwrap();
    let expected = r#"{"Crypt's End":{"Nerve":"1d10+9","Old Coin":"!1d10-1","Tool":["Rope // long","Lamp é🕯"]}}"#;
    assert_eq!(as_json(&library).to_string(), expected);
    assert_eq!(library.options, Some(json!({ "total_rolls": 10, "ascending": true })));
    assert_eq!(library.skipped_line, None);
}

#[test]
fn every_way_of_wrapping_a_game_reads_alike() {
    let texts = [
        r#"{"A": {"B": "1d6"}}"#,
        r#""A": { B: "1d6" },"#,
        "\u{feff}export const games = {A: {B: `1d6`}}\r\n",
        "```json\n{A: {B: '1d6'}}\n```",
        "module.exports = {A: {B: '1d6'}};",
        "let shelf = {“A”:\u{a0}{B: “1d6”}} // no end of line",
        "var options = {}, games = {A: {B: '1d6'}};",
        r#"{"games": {"A": {"B": "1d6"}}, "options": {}}"#,
        "<html><style>p { color: red }</style><p>It's here\n<script>var x = {y: f()};\nvar games = {A: {B: '1d6'}};\nfunction f() { return {} }</script>",
    ];
    for text in texts {
        assert_eq!(Library::parse(text).map(|library| as_json(&library)), Ok(json!({ "A": { "B": "1d6" } })), "{text}");
    }
}

#[test]
fn other_code_is_skipped_and_reported() {
    assert_eq!(Library::parse("var games = {A: {B: '1d6'}};\n\ngames.C = load();").unwrap().skipped_line, Some(3));
}

#[test]
fn an_error_points_at_its_cause() {
    let (deep, long) = (format!("{{A: {}", "[".repeat(100_000)), " ".repeat(1_000_001));
    let cases = [
        ("{A: {\r\n  B: alert(1)}}", "Line 2, column 6: expected text in quotes"),
        ("{A: {B: '1d6'\nC: '1d6'}}", "Line 2, column 1: expected a comma"),
        ("{A: {Combat Skill: '1d6'}}", "a name with spaces needs quotes"),
        ("{A: {B: '1d6}}", "column 9: this quote is never closed"),
        ("{A: {B: '1d6'}", "the text ends"),
        ("{A: {B: '1d6'}}, C: {B: '1d6'}}", "outside the object"),
        ("{A: {B: '1d6', B: '2d6'}}", "“B” is here twice"),
        ("{A: {B: '1d'}}", "In the game “A”, the stat “B”"),
        ("{A: {B: []}}", "its list is empty"),
        ("{A: {}}", "needs from 1 to 100 stats"),
        ("{B: '1d6'}", "no games"),
        ("games = {A: {B: 1}}; options = {rolls: 2}", "“rolls” does not exist"),
        (&deep, "nested more than 16 deep"),
        (&long, "limit of 1 MB"),
    ];
    for (text, expected) in cases {
        let message = Library::parse(text).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_mangled_script_is_refused_or_reads_back() {
    let signs: Vec<_> = "{}[]:,;=\"'`“’\\/*u 0d!é\r\n".chars().collect();
    let mut accepted = 0;
    for index in 0..20_000 {
        let mut draws = Address::new("mangle").index(index).draws();
        let mut text: Vec<_> = SCRIPT.chars().collect();
        for _ in 0..=draws.below(4) {
            let at = draws.below(text.len() as u64 + 1) as usize;
            match draws.below(8) {
                0 => text.truncate(at),
                1..4 if at < text.len() => drop(text.remove(at)),
                _ => text.insert(at, *draws.pick(&signs).unwrap()),
            }
        }
        if let Ok(library) = Library::parse(&String::from_iter(text)) {
            accepted += 1;
            assert_eq!(Library::parse(&as_json(&library).to_string()).unwrap().games, library.games);
        }
    }
    assert!(accepted > 1000);
}
