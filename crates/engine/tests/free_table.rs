//! Free-standing tables survive storage and links, and roll at their odds.

use lootwright_engine::Weight;
use lootwright_engine::draw::Address;
use lootwright_engine::fragment::{Fragment, LinkError};
use lootwright_engine::free_table::{FreeTable, FreeTableError, Rolls};
use lootwright_engine::import::Row;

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
