//! The `table` command, run as a script would run it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

#[test]
#[cfg(target_os = "linux")]
fn json_is_written_as_it_is_rolled() {
    // All hundred million rolls would need several times this cap.
    let script = r#"ulimit -v 300000 && exec "$0" table - --roll 100000 --seed a --format json"#;
    let mut command = Command::new("sh");
    command.args(["-c", script, env!("CARGO_BIN_EXE_lootwright")]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut program = command.spawn().unwrap();
    program.stdin.take().unwrap().write_all("# a\nb\n".repeat(1000).as_bytes()).unwrap();
    let lines = BufReader::new(program.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.filter(|line| line.trim() == r#""b","#).take(150_000).count(), 150_000);
    assert!(program.wait().unwrap().success(), "a reader that has seen enough is no fault");
}

/// What `lootwright table - FLAGS` prints for `text`, or else its error.
fn table(text: &str, flags: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lootwright"));
    command.args(["table", "-"]).args(flags.split_whitespace());
    let mut program = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A refused flag ends the program before it reads.
    _ = program.stdin.take().unwrap().write_all(text.as_bytes());
    let output = program.wait_with_output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() { Ok(out) } else { Err(error) }
}

fn chances(text: &str, flags: &str) -> Vec<Vec<f64>> {
    let tables: Vec<serde_json::Value> =
        serde_json::from_str(&table(text, &format!("{flags} --format json")).unwrap()).unwrap();
    let rows = |table: &serde_json::Value| {
        table["rows"].as_array().unwrap().iter().map(|row| row["probability"].as_f64().unwrap()).collect()
    };
    tables.iter().map(rows).collect()
}

#[test]
fn flags_correct_the_guess() {
    let prices = "Name,Price\nMule,10\nCart,30";
    assert_eq!(chances(prices, ""), [[0.5, 0.5]]);
    assert_eq!(chances(prices, "--column price=weight"), [[0.25, 0.75]]);
    assert_eq!(chances(prices, "--column 2=weight --odds rest-nothing"), [[0.1, 0.3, 0.6]]);
    assert_eq!(chances(prices, "--column 2=weight --odds independent"), [[0.1, 0.3]]);
    assert_eq!(chances("1-2 Fog\n3-4 Sun", "--dice 2d2"), [[0.25, 0.75]]);
    assert_eq!(chances("# A\nFog ^3\nSun\n# B\nElk ^3\nOwl", "--grid 2 --equal"), [[0.75, 0.25], [0.5, 0.5]]);
    let shown = "grid 1 \"\" (rows: 2)\n  1=text  2=ignore\n  Name    Price\n  Mule    10\n  Cart    30\n";
    assert_eq!(table(prices, "--show-grid").unwrap(), shown);
    for (flags, words) in [
        ("--column 3=text", "choose from: 1 Name, 2 Price"),
        ("--column 2=odds", "choose from: text, weight"),
        ("--grid 2", "1 at most"),
        ("--dice 2d", "number of sides"),
        ("--die 2d6", "or own"),
    ] {
        assert!(table(prices, flags).unwrap_err().contains(words), "{flags}");
    }
}

#[test]
fn a_table_prints_on_its_own_dice_or_any_other() {
    assert!(table("2d4\n2-4 Fog\n5-8 Sun", "--die own").unwrap().contains("| 5–8 | Sun | 62.5% | 62.5% | 0% |"));
    assert!(table("2d4\n2-4 Fog\n5-8 Sun", "--die d8").unwrap().contains("| 4–8 | Sun | 62.5% |"));
    let long: String = (1..=150).map(|row| format!("Name{row}\n")).collect();
    assert!(table(&long, "--die own").unwrap().contains("| 150 | Name150 |"));
}

#[test]
fn independent_drops_are_each_rolled_for() {
    let rolls = table("Item,Qty,Rate\nBones,1,Always\nTusk,2,1/4", "--roll 2000 --seed a").unwrap();
    assert!(rolls.lines().all(|roll| roll == "Bones" || roll == "Bones, 2 × Tusk"), "{rolls:.100}");
    assert!((420..580).contains(&rolls.matches("Tusk").count()));
    let rolls = table("Tusk,50%\nHide,50%", "--odds independent --roll 2000 --seed a").unwrap();
    assert!((420..580).contains(&rolls.matches("Nothing").count()));
}
