//! Tables that are written out read back the same, and no text at all can upset the importer.

use lootwright_engine::die_table::{Die, DieTable};
use lootwright_engine::draw::{Address, Draws};
use lootwright_engine::free_table::FreeTable;
use lootwright_engine::import::{RollTable, decode, read, write_foundry};

const WORDS: &str =
    "Axe¦Épée¦剣¦<b>¦</b>¦<br>¦{x}¦&amp;¦&¦\"¦'¦|¦\\¦*¦_¦`¦[a](b)¦@UUID[a]{b}¦#¦-¦—¦^2¦,¦;¦ ¦\n¦1¦2-5¦d6¦%¦.¦weight";
const SYNTAX: &str = "\n¦\n¦\n¦\n\n¦,¦,¦\t¦;¦|¦|-|-|\n¦\"¦ ¦ ¦1¦2¦3-6¦00¦0¦-1¦999999999¦1,200¦5%¦+¦^¦# ¦d6¦2d6¦d66¦weight¦min¦max¦\
                      text¦Axe¦é¦３¦–¦≤¦Jan-50¦sep=¦{¦[¦*¦\\¦&#¦<¦Total¦:¦[[¦]]¦`dice: ¦\n^id\n¦---\n¦1/4¦group¦\n  a¦ = ¦d2;d2¦1;1¦\n1 a¦\n2 b¦\n1,a¦\n|1|a|";

fn jumble(draws: &mut Draws, pieces: &str, most: i64) -> String {
    let pieces: Vec<&str> = pieces.split('¦').collect();
    (0..draws.between(1, most)).map(|_| *draws.pick(&pieces).unwrap()).collect()
}

/// Gives `check` many lists of awkward texts with whole weights.
fn for_many_lists(check: impl Fn(&[(&str, u32)])) {
    for index in 0..600 {
        let mut draws = Address::new("lists").index(index).draws();
        let texts: Vec<String> = (0..draws.between(1, 8)).map(|_| jumble(&mut draws, WORDS, 4)).collect();
        let texts = texts.iter().map(|text| if text.trim().is_empty() { "blank" } else { text.trim() });
        check(&texts.map(|text| (text, draws.between(1, 40) as u32)).collect::<Vec<_>>());
    }
}

#[track_caller]
fn assert_reads_back(written: &str, expected: &[(&str, u32)]) {
    let tables = read(written).unwrap_or_else(|error| panic!("{error}\n{written}"));
    let rows: Vec<_> = tables.iter().flat_map(|it| &it.rows).map(|row| (&*row.text, row.weight.get() as u32)).collect();
    assert_eq!(rows, expected, "\n{written}");
}

#[test]
fn foundry_files_read_back() {
    for_many_lists(|rows| assert_reads_back(&write_foundry("Finds", rows), rows));
    assert_reads_back(&write_foundry("Finds", &[("a", 10), ("never", 0), ("b", 56)]), &[("a", 10), ("b", 56)]);
    let huge = read(&write_foundry("Finds", &[("a", u32::MAX), ("b", u32::MAX)])).unwrap();
    assert_eq!(huge[0].probabilities(), [0.5, 0.5]);
}

#[test]
fn foundry_files_have_the_shape_of_version_12() {
    let file: serde_json::Value = serde_json::from_str(&write_foundry("Finds", &[("a", 3), ("<i>\nb", 2)])).unwrap();
    let second = r#"{"type":"text","text":"&lt;i&gt;<br>b","description":"&lt;i&gt;<br>b","weight":2,"range":[4,5],"drawn":false}"#;
    assert_eq!(file["results"][1].to_string(), second);
    assert_eq!((&file["formula"], &file["_stats"]["coreVersion"]), (&"1d5".into(), &"12.331".into()));
}

#[test]
fn spreadsheets_read_back() {
    for separator in [',', ';', '\t'] {
        for_many_lists(|rows| {
            let lines =
                rows.iter().map(|(text, weight)| format!("\"{}\"{separator}{weight}\r\n", text.replace('"', "\"\"")));
            assert_reads_back(&format!("text{separator}weight\r\n{}", lines.collect::<String>()), rows);
        });
    }
}

#[test]
fn die_tables_use_every_face_once_and_read_back() {
    for die in [Die::D20, Die::D100] {
        for_many_lists(|rows| {
            let table = DieTable::new(die, &rows.iter().map(|(text, it)| (*text, f64::from(*it))).collect::<Vec<_>>());
            let faces = table.rows.iter().filter_map(|row| row.faces).flat_map(|(low, high)| low..=high);
            assert!(faces.eq(1..=die.faces()));
            assert!(table.largest_error() < 1.0 / f64::from(die.faces()));
            let counts = table.rows.iter().map(|row| (&*row.text, row.faces.map_or(0, |(low, high)| high - low + 1)));
            // A dash beside a dash is how printed tables fill an empty place.
            let counts = counts.filter(|row| !matches!(row, ("—" | "-" | "--", 0)));
            assert_reads_back(&table.to_markdown(rows[0].0), &counts.collect::<Vec<_>>());
        });
    }
}

#[test]
fn spare_faces_go_to_the_largest_remainders() {
    let table = DieTable::new(Die::D20, &[("a", 0.62), ("b", 0.29), ("c", 0.08), ("rare", 0.01), ("never", 0.0)]);
    assert_eq!(table.rows.iter().map(|row| row.range()).collect::<Vec<_>>(), ["1–12", "13–18", "19–20", "—", "—"]);
    assert_eq!(table.too_rare().map(|row| &*row.text).collect::<Vec<_>>(), ["rare"]);
    let markdown = table.to_markdown("Finds");
    assert!(markdown.contains("| 1–12 | a | 60% | 62% | -2% |\n| 13–18 | b | 30% | 29% | +1% |"), "{markdown}");
    assert!(markdown.contains("Largest rounding error: 2 percentage points."), "{markdown}");
    assert!(DieTable::new(Die::D20, &[("a", f64::NAN), ("b", -1.0)]).rows.iter().all(|row| row.faces.is_none()));
}

fn assert_is_usable(table: &RollTable, text: &str) {
    assert!((table.probabilities().iter().sum::<f64>() - 1.0).abs() < 1e-9, "{text:?}");
    assert!(table.rows.iter().all(|row| !row.text.is_empty()), "{text:?}");
    assert!(table.roll(&mut Address::new(text).draws()).is_some_and(|row| row.weight.get() > 0.0), "{text:?}");
}

#[test]
fn any_text_gives_usable_tables_or_an_error() {
    let mut accepted = 0;
    for index in 0..20_000 {
        let text = jumble(&mut Address::new("syntax").index(index).draws(), SYNTAX, 24);
        let outcome = std::panic::catch_unwind(|| read(&text)).unwrap_or_else(|_| panic!("{text:?}"));
        accepted += u32::from(outcome.is_ok());
        outcome.iter().flatten().for_each(|table| assert_is_usable(table, &text));
    }
    assert!(accepted > 5000);
}

#[test]
fn any_bytes_give_usable_tables_or_an_error() {
    let sample = write_foundry("Finds", &[("Épée <b>", 3), ("Axe", 1)]).into_bytes();
    for index in 0..5000 {
        let (mut draws, mut bytes) = (Address::new("bytes").index(index).draws(), sample.clone());
        bytes[draws.below(sample.len() as u64) as usize] = draws.below(256) as u8;
        let text = decode(&bytes).unwrap_or_default();
        read(&text).iter().flatten().for_each(|table| assert_is_usable(table, &text));
    }
}

#[test]
fn a_table_prints_on_its_own_dice_and_reads_back() {
    for (text, heading, ranges) in [
        ("d6\n1-3 Fog\n4-5 Hail\n6 Sun", "d6", ["1–3", "4–5", "6"]),
        ("2d6\n10+ Hit\n7-9 Half\n6- Miss", "2d6", ["10–12", "7–9", "2–6"]),
        ("d66\n11-26 Fog\n31-65 Hail\n66 Sun", "d66", ["11–26", "31–65", "66"]),
        ("3dF\n-3 to -1 Fog\n0 Hail\n+1 to +3 Sun", "3dF", ["-3 to -1", "0", "1–3"]),
    ] {
        let table = read(text).unwrap().remove(0);
        let kept = FreeTable::new("Sky", table.rows.clone()).unwrap().numbered(table.numbering).unwrap();
        let kept = FreeTable::from_value(&kept.to_value()).unwrap();
        let rows: Vec<_> = table.rows.iter().map(|row| (&*row.text, row.weight.get())).collect();
        let printed = DieTable::numbered(kept.table().numbering.as_ref().unwrap(), &rows);
        assert_eq!((&*printed.heading, printed.is_exact()), (heading, true));
        assert_eq!(printed.rows.iter().map(|row| row.range()).collect::<Vec<_>>(), ranges);
        assert_eq!(read(&printed.to_markdown("Sky")).unwrap()[0].rows, table.rows);
    }
}

#[test]
fn the_first_die_that_is_offered_leaves_no_row_out() {
    let faces = |chances: &[f64]| Die::fitting(chances).into_iter().map(Die::faces).collect::<Vec<_>>();
    assert_eq!(faces(&[3.0, 2.0, 1.0]), [6, 12, 100, 20]);
    assert_eq!(faces(&[1.0; 150]), [150, 1000, 100, 20]);
    assert_eq!(faces(&[1.0; 66]), [100, 20]);
    assert_eq!(faces(&[997.0, 2.0, 1.0]), [1000, 100, 20]);
}
