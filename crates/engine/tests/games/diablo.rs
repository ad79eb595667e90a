//! Treasure classes: picks, NoDrop, the party and the limit of six items.

use super::*;

const TITLES: &str = "Treasure Class|group|level|Picks|NoDrop|Item1|Prob1|Item2|Prob2|Item3|Prob3";
const CLASSES: &str = "\
Runes||||0|r01|3|r02|1
Expansion
Imp|4|2|2|6|\"gld,mul=1280\"|3|runes|1
Swarm|||7|1|fly|1
Queen|||-2||Swarm|1|r09|1
Keys|||-3|100|key|2|tsc|5|lost|1
Bag|||-8||key|6|r09|2";

fn file(classes: &str) -> String {
    format!("{TITLES}\n{classes}\n").replace('|', "\t")
}

fn game() -> Game {
    Game::of(&[("TreasureClassEx.txt", &file(CLASSES))])
}

#[test]
fn picks_are_independent_draws_among_items_classes_and_nodrop() {
    let mut game = game();
    game.assert_odds("Imp", "gld", 0.51, 0.6);
    game.assert_odds("Imp", "r02", 0.049_375, 0.05);
    assert_eq!((game.read.sources.len(), game.read.warnings.len()), (6, 0));
    assert!(["party", "group", "pile of gold"].iter().all(|word| game.assumes("Imp").contains(word)));
}

#[test]
fn a_party_shrinks_nodrop_to_a_whole_number() {
    let mut game = game();
    game.party = 2;
    // NoDrop is 4 × 0.36 / 0.64 = 2.25, and so 2.
    game.assert_odds("Imp", "gld", 0.75, 1.0);
}

#[test]
fn negative_picks_take_each_item_in_turn() {
    let mut game = game();
    assert_eq!(game.drops("Keys"), ["key", "tsc"]);
    game.assert_odds("Keys", "key", 1.0, 2.0);
    game.assert_odds("Keys", "tsc", 1.0, 1.0);
}

#[test]
fn everything_stops_at_six_items_and_nodrop_takes_no_place() {
    let mut game = game();
    game.assert_odds("Swarm", "fly", 127.0 / 128.0, 447.0 / 128.0);
    // The rune is lost when six or seven of the seven picks drop.
    game.assert_odds("Queen", "r09", 120.0 / 128.0, 120.0 / 128.0);
    assert_eq!(game.drops("Bag"), ["key"]);
}

#[test]
fn it_reads_the_same_however_a_spreadsheet_saved_it() {
    let (plain, expected) = (file(CLASSES), game().read);
    let marked = format!("\u{feff}{}", plain.replace('\n', "\r\n"));
    let saved: [Vec<u8>; 6] = [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        plain.replace('\n', "\t\t\r\n\t\t\r\n").into(),
        plain.replace('\n', "\r").into(),
        plain.replace('"', "\"\"\"").replace("Imp", "\"Imp\"").into(),
        format!("\u{feff}{}", plain.replace('\t', ",")).into(),
        format!("sep=;\n{}", plain.replace('\t', ";").replace('"', "")).into(),
    ];
    for bytes in saved {
        assert_eq!(games::read(&[GameFile::new("any.csv", bytes)]).as_ref(), Ok(&expected));
    }
}

#[test]
fn a_bad_class_or_a_cycle_is_named_and_spoils_no_other() {
    let classes = "Torn|||x||key|1\nUser|||1||Torn|1\nHen|||1||Egg|1\nEgg|||1||Hen|1\nSound|||||key|1\nSound|||||tsc|1";
    let mut game = Game::of(&[("t.txt", &file(classes))]);
    assert!(game.read.warnings[0].starts_with("\"Torn\" cannot be read: line 2 has \"x\" under Picks"));
    assert!(game.read.warnings[1].starts_with("\"Sound\": There is more than one"));
    assert!(game.fault("User").contains("rolls on \"Torn\", which is missing"));
    assert!(game.fault("Hen").contains("Hen → Egg → Hen"));
    assert_eq!(game.drops("Sound"), ["key"]);
}
