//! Free-standing tables survive storage and links, and roll at their odds.

use lootwright_engine::Weight;
use lootwright_engine::draw::Address;
use lootwright_engine::fragment::{Fragment, LinkError};
use lootwright_engine::free_table::{FreeTable, FreeTableError, Rolls};
use lootwright_engine::import::{self, Row};

fn row(text: &str, weight: f64) -> Row {
    Row { text: text.to_owned(), weight: Weight::new(weight).unwrap() }
}

fn link(table: &str) -> Fragment {
    Fragment::new("table").with("s", "inn").with("n", 6).with_packed("t", table)
}

#[test]
fn any_table_comes_back_from_its_link_and_its_record() {
    const PIECES: [&str; 10] = ["a", " ", "\"", "\\", "\n", "<b>", "{x}", "&c=", "é", "🐉"];
    const WEIGHTS: [f64; 7] = [0.0, 1.0, 0.1, 3.0, 1e-9, 123_456.789, 1e9];
    for case in 0..300 {
        let mut draws = Address::new("free tables").index(case).draws();
        let mut rows = vec![row("first", 2.0)];
        for _ in 0..draws.below(20) {
            let text: String = (0..draws.below(8)).map(|_| *draws.pick(&PIECES).unwrap()).collect();
            rows.push(row(&text, *draws.pick(&WEIGHTS).unwrap()));
        }
        let table = FreeTable::new(draws.pick(&PIECES).unwrap(), rows.clone()).unwrap();
        assert_eq!(FreeTable::from_value(&table.to_value()).as_ref(), Ok(&table));
        let rolls = Rolls::new(table, draws.pick(&PIECES).unwrap(), 1 + draws.below(100) as u32);
        assert_eq!(Rolls::from_fragment(&rolls.to_fragment().to_string().parse().unwrap()).as_ref(), Ok(&rolls));
        assert_eq!(rolls.results().len(), rolls.count as usize);
        assert!(rolls.results().iter().all(|text| rows.iter().any(|row| row.text == *text && row.weight.get() > 0.0)));
    }
}

#[test]
fn a_link_gives_the_same_rolls_for_ever() {
    let rolls = Rolls::from_fragment(&link(r#"{"name":"Finds","rows":[["Copper",2],"Silver",["Gold",1.5]]}"#)).unwrap();
    assert_eq!(rolls.results(), ["Silver", "Gold", "Silver", "Copper", "Gold", "Gold"]);
}

#[test]
fn rows_come_up_in_proportion_to_their_weights() {
    let table = FreeTable::new("", vec![row("often", 3.0), row("seldom", 1.0)]).unwrap();
    let seldom = |seed: u32| {
        Rolls::new(table.clone(), &seed.to_string(), 100).results().iter().filter(|text| **text == "seldom").count()
    };
    assert!((4750..5250).contains(&(0..200).map(seldom).sum::<usize>()));
}

#[test]
fn a_table_that_cannot_be_rolled_or_shared_is_refused() {
    assert_eq!(FreeTable::new("", vec![row("a", 0.0)]), Err(FreeTableError::NoWeight));
    assert_eq!(FreeTable::new("", vec![row(&"a".repeat(1_400_000), 1.0)]), Err(FreeTableError::TooLarge));
    for table in ["[]", r#"{"name":"","rows":[]}"#, r#"{"name":"","rows":[["a",-1]]}"#, r#"{"name":"","rows":[3]}"#] {
        assert_eq!(Rolls::from_fragment(&link(table)), Err(LinkError::BadPart("t".to_owned())));
    }
    assert_eq!(Rolls::from_fragment(&link(&" ".repeat(4_000_001))), Err(LinkError::TooLarge));
}

fn table(name: &str, rows: &[&str]) -> FreeTable {
    FreeTable::new(name, rows.iter().map(|text| row(text, 1.0)).collect()).unwrap()
}

/// A hundred rolls on the first table.
fn rolls_on(tables: &[FreeTable]) -> Rolls {
    let mut rolls = Rolls::new(tables[0].clone(), "inn", 100);
    rolls.named = tables[0].named_in(tables);
    rolls
}

fn texts(rolls: &Rolls) -> Vec<String> {
    let roller = rolls.roller();
    let table = roller.table(0, rolls.modifier);
    (0..rolls.count.into()).map(|number| table.roll(&rolls.seed, number).unwrap().text.into_owned()).collect()
}

/// Each different result, in order.
fn all_of(tables: &[FreeTable]) -> Vec<String> {
    texts(&rolls_on(tables)).into_iter().collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

fn fault(tables: &[FreeTable]) -> String {
    rolls_on(tables).roller().table(0, 0).fault().unwrap().to_string()
}

#[test]
fn dice_in_a_row_are_rolled() {
    for (written, results) in [
        ("2d2 gold", &["2 gold", "3 gold", "4 gold"][..]),
        ("1d2+1 × Arrow", &["2 × Arrow", "3 × Arrow"]),
        ("1d2x Arrow", &["1x Arrow", "2x Arrow"]),
        ("Worth 1d2 × 1,000gp.", &["Worth 1000gp.", "Worth 2000gp."]),
        ("10+d2 rats (3d1 ft)", &["11 rats (3 ft)", "12 rats (3 ft)"]),
        ("Level 3 - 1d2 goblins", &["Level 3 - 1 goblins", "Level 3 - 2 goblins"]),
        ("Take 1d2!", &["Take 1!", "Take 2!"]),
        ("[[1d2]] wolves", &["1 wolves", "2 wolves"]),
        ("Sword (\\1d8+1) \\[[x]]", &["Sword (1d8+1) [[x]]"]),
    ] {
        assert_eq!(all_of(&[table("T", &[written])]), results);
    }
    for plain in ["R2D2 in room D4", "3d printer, 2-12 rats, 1+1", "9999d6 and d0", "and 6d6d", "a \\ b [[ ]]"] {
        assert_eq!(all_of(&[table("T", &[plain])]), [plain]);
    }
}

#[test]
fn a_row_rolls_on_the_tables_that_it_names_and_they_travel_in_its_link() {
    let tables = [
        table("Finds", &["A [[ GEMS ]] ring"]),
        table("Weather", &["Rain"]),
        table("Gems", &["[[Color]] opal", "jet"]),
        table("Color", &["red"]),
    ];
    assert_eq!(all_of(&tables), ["A jet ring", "A red opal ring"]);
    let mut rolls = rolls_on(&tables);
    rolls.modifier = -2;
    assert_eq!(rolls.named, tables[2..]);
    assert_eq!(Rolls::from_fragment(&rolls.to_fragment().to_string().parse().unwrap()), Ok(rolls));
    assert_eq!(
        Rolls::from_fragment(&link(r#"{"name":"","rows":["a"]}"#).with("m", 1_000_001)),
        Err(LinkError::BadPart("m".into()))
    );
}

#[test]
fn the_rows_of_an_old_link_are_still_the_ones_that_come_up() {
    let rolls =
        Rolls::from_fragment(&link(r#"{"name":"F","rows":[["1d1 Copper",2],"[[Silver]]",["Gold",1.5]]}"#)).unwrap();
    assert_eq!(rolls.results(), ["[[Silver]]", "Gold", "[[Silver]]", "1d1 Copper", "Gold", "Gold"]);
    assert_eq!(texts(&rolls), ["[[Silver]]", "Gold", "[[Silver]]", "1 Copper", "Gold", "Gold"]);
}

#[test]
fn a_cycle_a_missing_table_deep_nesting_and_runaway_growth_are_named() {
    let cycle = [table("Hen", &["[[Egg]]"]), table("Egg", &["[[hen]]", "Yolk"])];
    assert!(fault(&cycle).contains("Hen → Egg → Hen"));
    assert_eq!(all_of(&cycle), ["[[Egg]]"]);
    assert!(fault(&[table("Hen", &["[[Egg]]"])]).starts_with("\"Hen\" rolls on \"Egg\", which is missing"));

    let chain = |length: usize, times: usize| -> Vec<FreeTable> {
        let links = (1..length).map(|at| table(&format!("T{at}"), &[&format!("[[T{}]]", at + 1).repeat(times)]));
        links.chain([table(&format!("T{length}"), &["x"])]).collect()
    };
    assert_eq!(all_of(&chain(64, 1)), ["x"]);
    assert!(fault(&chain(65, 1)).starts_with("\"T1\" nests more than 64"));
    assert!(fault(&chain(10, 10)).starts_with("One result of \"T7\" could grow past the limit"));
    assert!(fault(&[table("Big", &["[[Page]][[Page]]"]), table("Page", &[&"x".repeat(15_000)])]).contains("\"Big\""));
}

#[test]
fn a_modifier_is_added_to_the_tables_own_die_and_stops_at_its_ends() {
    let in_ways = |text: &str, modifier: i32, ways: f64| -> Vec<f64> {
        let rolls = Rolls::new(FreeTable::of(&import::read(text).unwrap()[0]).unwrap(), "", 1);
        rolls.roller().table(0, modifier).chances().iter().map(|chance| (chance * ways * 1e6).round() / 1e6).collect()
    };
    let list = "Low ^3\nMiddle ^2\nHigh ^1\nNever ^0";
    assert_eq!(in_ways(list, 1, 6.0), [2.0, 2.0, 2.0, 0.0]);
    assert_eq!(in_ways(list, -2, 6.0), [5.0, 1.0, 0.0, 0.0]);
    assert_eq!(in_ways(list, 99, 6.0), [0.0, 0.0, 6.0, 0.0]);
    let reaction = "Reaction (2d6)\n2-5 Hostile\n6-8 Wary\n9-12 Friendly\n13+ Devoted";
    assert_eq!(in_ways(reaction, 0, 36.0), [10.0, 16.0, 10.0, 0.0]);
    assert_eq!(in_ways(reaction, 2, 36.0), [3.0, 12.0, 18.0, 3.0]);
    assert_eq!(in_ways(reaction, -1, 36.0), [15.0, 15.0, 6.0, 0.0]);

    let mut rolls = rolls_on(&[table("d4", &["1", "2", "3", "4"])]);
    let plus_one: Vec<String> =
        texts(&rolls).iter().map(|face| (face.parse::<u8>().unwrap() + 1).min(4).to_string()).collect();
    rolls.modifier = 1;
    assert_eq!(texts(&rolls), plus_one);
}

#[test]
fn a_table_keeps_its_own_dice_until_its_odds_are_edited() {
    let read = FreeTable::of(&import::read("Sky (2d6)\n2-7 Rain\n8-12 Sun").unwrap()[0]).unwrap();
    let has_dice = |rows| read.with_rows(rows).unwrap().table().numbering.is_some();
    assert!(has_dice(vec![row("Hail", 21.0), row("Sun", 15.0)]));
    assert!(!has_dice(vec![row("Rain", 20.0), row("Sun", 15.0)]));
}

#[test]
fn a_named_table_is_kept_under_a_new_name_if_another_has_its_own() {
    let (finds, gems) = (table("Finds", &["[[gems]] or [[Gem]]"]), table("Gems", &["Opal"]));
    let (others, own) = (std::slice::from_ref(&gems), [table("Gems", &["Jet"])]);
    assert_eq!(finds.brought_among(others, others).unwrap(), [finds.clone(), gems.clone()]);
    let expected = [table("Finds", &["[[Gems 2]] or [[Gem]]"]), table("Gems 2", &["Opal"])];
    assert_eq!(finds.brought_among(others, &own).unwrap(), expected);
}

#[test]
fn no_text_upsets_a_roll() {
    let pieces: Vec<&str> = "[[¦]]¦[¦]¦T¦U¦1¦0¦d¦6¦%¦+¦-¦×¦x¦ ¦\\¦é¦,000¦.¦!¦kh¦gp¦\n".split('¦').collect();
    for case in 0..2000 {
        let mut draws = Address::new("row text").index(case).draws();
        let text: String = (0..draws.below(12)).map(|_| *draws.pick(&pieces).unwrap()).collect();
        let mut rolls = rolls_on(&[table("T", &[&text]), table("U", &["u"])]);
        rolls.count = 1;
        assert!(text.contains(['d', '[']) || texts(&rolls) == [text.as_str()], "{text:?}");
        assert_eq!(texts(&rolls), texts(&rolls));
    }
}
