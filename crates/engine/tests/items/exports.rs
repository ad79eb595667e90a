//! Game terms, and each format that cards are written in.

use lootwright_engine::export::{Export, Format};
use lootwright_engine::{Batch, Card, Facet, Item, Purpose, import};
use serde_json::{Value, json};

use crate::support::*;

fn card(words: &str) -> Card {
    built_in().batch(&request(words, 1)).unwrap().cards.remove(0)
}

fn written(format: Format, cards: &[Card]) -> String {
    Export::default().to_text(format, cards)
}

fn hoard() -> Batch {
    let mut request = request("", 12);
    request.purpose = Purpose::Hoard(2500);
    open(&request).unwrap()
}

/// Reads CSV as RFC 4180 defines it.
fn cells(csv: &str) -> Vec<Vec<String>> {
    let (mut rows, mut row, mut cell, mut quoted) = (Vec::new(), Vec::new(), String::new(), false);
    let mut letters = csv.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            '"' if quoted && letters.next_if_eq(&'"').is_some() => cell.push('"'),
            '"' => quoted = !quoted,
            ',' | '\r' if !quoted => row.push(std::mem::take(&mut cell)),
            '\n' if !quoted => rows.push(std::mem::take(&mut row)),
            _ => cell.push(letter),
        }
    }
    rows
}

#[test]
fn every_base_has_game_terms_in_both_systems() {
    let mut generator = built_in();
    for preset in PRESETS {
        for base in odds(preset, Facet::Base).keys() {
            for card in generator.batch(&request(&format!("{preset} base={base}"), 25)).unwrap().cards {
                let needed = match &*card.look.slot {
                    "weapon" => "Damage",
                    "chest" | "shield" => "Armor class",
                    _ => "Price",
                };
                for system in ["d20", "whitehack"] {
                    let term = |label| card.look.terms_of(system).find(|term| term.0 == label).map(|term| term.1);
                    assert!(term(needed).is_some(), "{system} gives no {needed} for {:?}", card.item);
                    let price = term("Price").unwrap();
                    let own_price = lootwright_engine::grouped(card.item.value);
                    assert!(if system == "d20" { price.ends_with(" gp") } else { price.starts_with(&own_price) });
                }
            }
        }
    }
    let mut export = Export::default();
    export.terms = Some("d20".to_owned());
    let halberd = export.to_text(Format::Text, &[card("base=halberd rarity=common quality=normal")]);
    assert!(halberd.contains("  damage: 1d10 slashing\n") && !halberd.contains("luck"), "{halberd}");
}

#[test]
fn text_is_the_labelled_block() {
    let labels = |text: &str| -> Vec<String> {
        text.lines()
            .filter(|line| !line.starts_with(' '))
            .map(|line| line.split(':').next().unwrap().to_owned())
            .collect()
    };
    let mut armor = card("base=brigandine rarity=rare material=electrum quality=normal");
    armor.note = "one\nname: two\u{1b}[2J".to_owned();
    let text = written(Format::Text, &[armor]);
    assert!(
        text.contains("\nclass: light armor [chest]\ntype: brigandine\nrarity: rare\nmaterial: electrum\n"),
        "{text}"
    );
    assert_eq!(
        labels(&text).join(" "),
        "name class type rarity material construction theme value stats powers description hook note"
    );
    assert!(!text.contains('\u{1b}'));
    let text = written(Format::Text, &[card("kind=weapon quality=set")]);
    assert_eq!(
        labels(&text).join(" "),
        "name class type rarity quality materials theme value stats powers affixes set description lore"
    );
}

#[test]
fn json_and_stored_cards_read_back() {
    let cards: Vec<Card> = ["", "roguelike", "arpg quality=set", "quality=unique"].map(card).into();
    let items: Vec<Item> = cards.iter().map(|card| card.item.clone()).collect();
    assert_eq!(serde_json::from_str::<Vec<Item>>(&written(Format::Json, &cards)).unwrap(), items);
    assert!(
        written(Format::JsonLines, &cards).lines().map(|line| serde_json::from_str::<Item>(line).unwrap()).eq(items)
    );
    assert_eq!(serde_json::from_str::<Vec<Card>>(&serde_json::to_string(&cards).unwrap()).unwrap(), cards);
    assert_eq!(serde_json::from_str::<Vec<Item>>(&written(Format::Json, &[])).unwrap(), []);

    let mut hoard = hoard();
    hoard.cards[0].note = "a \"note\"".to_owned();
    let json: Value = serde_json::from_str(&Export::of(&hoard).to_text(Format::Json, &hoard.cards)).unwrap();
    assert_eq!(json["items"][0]["note"], "a \"note\"");
    assert_eq!(json["coins"], hoard.coins.unwrap().worth);
}

#[test]
fn in_csv_a_name_that_looks_like_a_formula_stays_text_and_a_negative_stat_a_number() {
    let names = ["=1+1", "+3 Mace", "-x", "@SUM(A1)", " =cmd", "Épée, \"la\"\r\nbelle; non"];
    let cards = names.map(|name| {
        let mut card = card("base=cuirass rarity=crude");
        (card.item.name, card.item.description, card.note) = (name.to_owned(), name.to_owned(), name.to_owned());
        card
    });
    let csv = written(Format::Csv, &cards);
    let rows = cells(csv.strip_prefix('\u{feff}').expect("Excel needs the mark to read accents"));
    let column = |name| {
        let at = rows[0].iter().position(|header| header == name).unwrap();
        rows[1..].iter().map(|row| row[at].as_str()).collect::<Vec<_>>()
    };
    for text in ["name", "description", "note"] {
        assert_eq!(column(text), ["'=1+1", "'+3 Mace", "'-x", "'@SUM(A1)", "' =cmd", names[5]]);
    }
    let movement = cards[0].item.stats.get("movement").unwrap();
    assert!(movement < 0.0 && column("movement")[0].parse() == Ok(movement));
}

#[test]
fn a_hoards_csv_has_even_rows_whose_values_add_up_to_the_budget() {
    let hoard = hoard();
    let rows = cells(&Export::of(&hoard).to_text(Format::Csv, &hoard.cards));
    assert!(rows.iter().all(|row| row.len() == rows[0].len()));
    let at = rows[0].iter().position(|header| header == "value").unwrap();
    assert_eq!(rows[1..].iter().map(|row| row[at].parse::<u64>().unwrap()).sum::<u64>(), 2500);
}

#[test]
fn markdown_keeps_users_text_as_text() {
    let mut card = card("");
    (card.item.name, card.item.description) = ("<b>*x*</b> [a](b)".to_owned(), "- one\n# two".to_owned());
    card.note = "`a` | ![b](c)".to_owned();
    let markdown = written(Format::Markdown, &[card]);
    assert!(markdown.starts_with("## &lt;b&gt;\\*x\\*&lt;/b&gt; \\[a\\](b)\n"), "{markdown}");
    assert!(markdown.ends_with("\n\n\\- one<br>\\# two\n\n**Note:** \\`a\\` \\| !\\[b\\](c)\n"), "{markdown}");
}

#[test]
fn a_hoards_foundry_table_tells_of_its_coins() {
    let hoard = hoard();
    let table: serde_json::Value =
        serde_json::from_str(&Export::of(&hoard).to_text(Format::Foundry, &hoard.cards)).unwrap();
    let coins = hoard.coins.unwrap();
    assert_eq!(table["description"], format!("Coins worth {} gold: {coins}.", coins.worth));
}

#[test]
fn a_foundry_table_reads_back_through_the_importer() {
    let mut hoard = hoard();
    hoard.cards[0].item.name = "<b>Tom & \"Jerry\"</b> {x}".to_owned();
    let tables = import::read(&Export::of(&hoard).to_text(Format::Foundry, &hoard.cards)).unwrap();
    let [table] = tables.as_slice() else { panic!("{tables:?}") };
    assert_eq!((&*table.name, table.warnings.len()), ("A hoard worth 2,500 gold", 0));
    assert_eq!(table.probabilities(), vec![1.0 / hoard.cards.len() as f64; hoard.cards.len()]);
    for (row, card) in table.rows.iter().zip(&hoard.cards) {
        assert_eq!(row.text.lines().next(), Some(&*card.item.name));
        assert!(row.text.contains(&card.item.description), "{}", row.text);
    }
}

#[test]
fn modifiers_read_in_game_terms_by_whole_steps() {
    let effect = |system: &str, stat: &str, amount: i32, percent: bool| {
        let modifiers = json!([{ "stat": stat, "min": amount, "max": amount, "percent": percent }]);
        let affix = json!({ "new": true, "name": "odd", "side": "suffix", "group": "odd", "weight": 1e9, "modifiers": modifiers });
        let changes = json!({ "affix": { "odd": affix }, "stat": { "grit": { "new": true, "name": "grit" } } });
        let cards = custom(changes).batch(&request("base=cuirass quality=magic", 9)).unwrap().cards;
        let odd = |card: &Card| card.item.affixes.iter().find(|affix| &*affix.id == "odd").cloned();
        cards.iter().find_map(|card| Some(card.look.effect(system, &odd(card)?.modifiers))).unwrap()
    };
    assert_eq!(effect("d20", "noise", -30, true), "+2 to Stealth");
    assert_eq!(effect("whitehack", "noise", 25, true), "−1 Dexterity to sneak");
    assert_eq!(effect("d20", "life", 1, false), "+1 maximum HP");
    assert_eq!(effect("d20", "life", 46, false), "+4 maximum HP");
    assert_eq!(effect("", "life", 46, false), "+46 life");
    assert_eq!(effect("d20", "grit", 3, false), "+3 grit");
}

#[test]
fn every_built_in_modifier_has_words_in_both_systems() {
    for words in ["arpg quality=rare", "arpg quality=unique", "arpg quality=set", "roguelike"] {
        for card in built_in().batch(&request(words, 500)).unwrap().cards {
            let bonuses = card.item.set.iter().flat_map(|set| set.piece_bonuses.iter().chain(&set.set_bonuses));
            for modifier in card.item.affixes.iter().flat_map(|it| &it.modifiers).chain(bonuses.map(|it| &it.modifier))
            {
                let systems = card.look.conversions.iter().filter(|it| it.stat == modifier.stat).map(|it| &*it.system);
                assert_eq!(systems.collect::<Vec<_>>(), ["d20", "whitehack"], "{modifier}");
            }
        }
    }
}
