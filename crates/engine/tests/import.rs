//! Each layout that people bring is read rightly, or refused with its cause.

#[path = "import/corrections.rs"]
mod corrections;
#[path = "import/programs.rs"]
mod programs;
#[path = "import/shapes.rs"]
mod shapes;

use lootwright_engine::import::{ImportError, RollTable, decode, decode_with_warning, read};

fn tables(text: &str) -> Vec<RollTable> {
    read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn table(text: &str) -> RollTable {
    let mut tables = tables(text);
    assert_eq!(tables.len(), 1, "{text:?}: {tables:?}");
    tables.remove(0)
}

/// The rows as `text=weight`, parted by ` | `.
fn rows(table: &RollTable) -> String {
    table.rows.iter().map(|row| format!("{}={}", row.text, row.weight)).collect::<Vec<_>>().join(" | ")
}

/// Each table as `name: rows`.
fn summary(tables: &[RollTable]) -> Vec<String> {
    tables.iter().map(|table| format!("{}: {}", table.name, rows(table))).collect()
}

/// The text gives these tables, and the first has a warning with these words.
#[track_caller]
fn assert_gives(text: &str, expected: &[&str], words: &str) {
    let tables = tables(text);
    assert_eq!(summary(&tables), expected, "{text:?}");
    let warnings = tables[0].warnings.join(" ");
    assert!(warnings.contains(words) && warnings.is_empty() == words.is_empty(), "{text:?}: {warnings}");
}

/// Every text gives these rows, with no warning.
#[track_caller]
fn assert_reads(expected: &str, texts: &[&str]) {
    for text in texts {
        let table = table(text);
        assert_eq!((&*rows(&table), &table.warnings[..]), (expected, &[][..]), "{text:?}");
    }
}

#[track_caller]
fn assert_warns(text: &str, expected: &str, words: &str) {
    let table = table(text);
    assert_eq!(rows(&table), expected, "{text:?}");
    assert!(table.warnings.iter().any(|warning| warning.contains(words)), "{text:?}: {:?}", table.warnings);
}

#[track_caller]
fn assert_refuses(text: &str, words: &[&str]) {
    let message = read(text).map(|tables| panic!("{text:?} gave {tables:?}")).unwrap_or_else(|error| error.to_string());
    assert!(words.iter().all(|words| message.contains(words)), "{text:?}: {message}");
}

#[test]
fn a_plain_list_gives_equal_rows() {
    let lists = ["Axe\nBow", "- Axe\r\n- Bow\r\n\r\n", "\u{feff}• Axe\r• Bow", "1. Axe\n2. Bow", "```\nAxe\nBow\n```"];
    assert_reads("Axe=1 | Bow=1", &lists);
    assert_reads("Axe=1 | Bow=1", &["[\"Axe\", \"Bow\"]", "# Arms\n// cheap ones\nAxe\nBow", "Axe;;\nBow;;\n;;"]);
    assert_reads("Dwarf, hill=1 | Elf, high=1", &["Dwarf, hill\nElf, high"]);
    assert_reads("2d6 goblins=1 | Sword +1=1 | 10-foot pole=1", &["2d6 goblins\nSword +1\n10-foot pole"]);
    assert_warns("word\nAxe\nBow", "Axe=1 | Bow=1", "line 1");
    assert_warns("Arms\n\nword\nAxe\nBow", "Axe=1 | Bow=1", "line 3");
    assert_warns("Arms\n\nAxe\nBow", "Arms=1 | Axe=1 | Bow=1", "If it is a title");
}

#[test]
fn words_stay_as_typed() {
    let words = ["{x}", "<b>bold</b>", "\"Halt!\" he cries", "a &amp; b", "{a|b}", "*star*", "^_^", "=SUM(A1)"];
    assert_reads(&words.map(|word| format!("{word}=1")).join(" | "), &[&words.join("\n")]);
    assert_reads("<b>bold</b>=2 | {x}=1", &["<b>bold</b>,2\n{x},1", "<b>bold</b> ^2\n{x}", "1-2 <b>bold</b>\n3 {x}"]);
    assert_reads("<b>bold</b>=2 | {x}=1", &["|d3|Word|\n|-|-|\n|1-2|<b>bold</b>|\n|3|{x}|"]);
}

#[test]
fn quantities_in_a_list_are_not_taken_for_rolls() {
    assert_warns("10 arrows\n50 gold\nA rope", "10 arrows=1 | 50 gold=1 | A rope=1", "kept as text");
    for list in ["3x Axe\n1x Bow", "Gem (worth 50)\nOre (worth 5)"] {
        assert_warns(list, &format!("{}=1", list.replace('\n', "=1 | ")), "kept as text");
    }
    assert_reads("d6 gold=1 | 1 gem=1 | A rope=1", &["d6 gold\n1 gem\nA rope"]);
    assert_warns("Room 1\nRoom 2", "Room 1=1 | Room 2=1", "kept as text");
}

#[test]
fn weights_are_kept_as_written() {
    assert_reads("Axe, big=3 | Bow=1 | Cap=0.25", &["Axe, big ^3\nBow\nCap^0.25", "Axe, big ^ 3\nBow\nCap ^0,25"]);
    assert_reads(
        "crude=87.5 | rare=12.5",
        &[
            "crude,87.5\nrare,12.5",
            "crude, 87.5\n\nrare, 1.25e1,\n,,\n",
            "crude;87,5\nrare;12,5",
            "crude\t87,5 %\nrare\t12,5 %",
            "\"crude\",\"87,5\"\n\"rare\",\"12,5\"",
            "rarity,weight\ncrude,87.5\nrare,12.5",
            "Weight ,Rarity \n87.5,crude\n12.5,rare",
            "sep=;\nSeltenheit;Gewicht\ncrude;87,5\nrare;12,5",
            "Drop odds,,\n,,\n,Item,Chance (%)\n,crude,87.5\n,rare,12.5",
            "| Rarity | Weight |\n|---|--:|\n| **crude** | 87.5 |\n| rare | 12.5 |",
            "crude: 87.5\nrare: 12.5",
            "crude (87.5%)\nrare (12.5%)",
            "87.5% crude\n12.5% rare",
            "crude|87.5\nrare|12.5",
        ],
    );
    assert_reads("crude=50", &["crude,50"]);
    assert_warns("crude 50\nrare 5", "crude=50 | rare=5", "as its weight");
    assert_warns("50,crude\n5,rare", "crude=50 | rare=5", "as the weights");
    assert_warns("crude,50%\nrare,5%", "crude=50 | rare=5", "add up to 55%");
}

#[test]
fn thousands_are_told_from_decimals_by_the_whole_column() {
    assert_reads(
        "a=1200 | b=0.5",
        &["a,\"1,200\"\nb,0.5", "a;1.200\nb;0,5", "a;1\u{a0}200\nb;0,5", "a,１２００\nb,.5"],
    );
    assert_reads("a=1.125 | b=3", &["a,1.125\nb,3"]);
    for text in ["a,3\nb,\"1,200\"", "a;3\nb;1.125", "a\t3\nb\t1.200"] {
        assert_refuses(text, &["line 2", "thousands or a decimal"]);
    }
}

#[test]
fn a_spreadsheets_quotes_and_empty_rows_are_not_text() {
    assert_reads(
        "Drakes, young=1",
        &["\"Drakes, young\",\n,\n", "\"Drakes, young\"\r\n\"\"\r\n", "\"Drakes, young\";\n;"],
    );
    assert_reads("Drakes, young=1 | Imps=1", &["\"Drakes, young\",\nImps,\n,"]);
    assert_reads("A \"big\"\nrat=2 | Imp=1", &["\"A \"\"big\"\"\r\nrat\",2\r\nImp,1"]);
    assert_reads("Dwarf, hill=2 | Human=1", &["Dwarf, hill,2\nHuman,1", "1-2,Dwarf, hill\n3,Human"]);
}

#[test]
fn whatever_a_spreadsheet_has_besides_the_table_is_reported() {
    let expected = "Axe=3 | Bow=2";
    assert_warns("item,weight\nAxe,3\nBow,2\nTotal,5", expected, "line 4, which is the total");
    assert_warns("Rows,2\n\nitem,weight\nAxe,3\nBow,2", expected, "line 1");
    assert_warns("id,item,cost,weight\n1,Axe,10,3\n2,Bow,40,2", expected, "\"cost\"");
    assert_warns("Gegenstand;Anzahl\nAxe;3\nBow;2", expected, "\"Anzahl\") as the weights");
    assert_warns("Foe,Weight\n\"Drakes, young\",\n,", "Drakes, young=1", "same chance");
    assert_warns("1,Axe,3\n2,Bow,2", expected, "column 1");
    assert_warns("item,notes\nAxe,sharp\nBow,long", "Axe=1 | Bow=1", "\"notes\"");
}

#[test]
fn a_bad_weight_is_an_error_that_names_its_row() {
    for text in ["crude,5\nrare,-1", "crude ^5\nrare ^-1", "crude;5\nrare;−1", "crude: 5\nrare: -1"] {
        assert_refuses(text, &["line 2", "rare", "negative"]);
    }
    for bad in ["lots", "NaN", "inf", "", "#DIV/0!", "about 5"] {
        assert_refuses(&format!("crude,5\nrare,{bad}\nepic,1"), &["line 2", "rare", "not a number"]);
        assert_refuses(&format!("rarity,weight\nrare,{bad}\nepic,1"), &["line 2", "rare", "not a number"]);
    }
    assert_refuses("crude,lots\nrare,1", &["line 1", "not a number"]);
    assert_refuses("crude,\nrare,1\nepic,2", &["line 1", "not a number"]);
    assert_refuses("crude ^lots\nrare", &["line 1", "not a number"]);
    assert_refuses("crude,1e99", &["line 1", "too large"]);
    assert_refuses("crude,0\nrare,0", &["all weights are zero", "line 1"]);
    assert_refuses("crude,50%\nrare,0.5", &["line 2", "% sign"]);
    assert_refuses("weight\n5\n2", &["line 2", "no text"]);
    assert_refuses("crude,5\n,2\nrare,1", &["line 2", "no text"]);
}

#[test]
fn double_zero_is_a_hundred() {
    let texts = ["01–99 Copper\n00 Crown", "d%\n1-99: Copper\n100: Crown", "01 — 99\tCopper\n00\tCrown"];
    assert_reads("Copper=99 | Crown=1", &texts);
    assert_reads("Copper=99 | Crown=1", &["d100,Coin\n1-99,Copper\n0,Crown", "d100\n00-98 Copper\n99 Crown"]);
    assert_reads(
        "Copper=96 | Crown=4",
        &["1-96% Copper\n97-100% Crown", "01-96 Copper\n97-00 Crown", "min,max,text\n1,96,Copper\n97,100,Crown"],
    );
    assert_eq!(table(texts[0]).probabilities(), [0.99, 0.01]);
}

#[test]
fn wrapped_lines_belong_to_their_row() {
    assert_reads(
        "A bent copper coin=3 | 50 gold=1",
        &[
            "1-3\nA bent copper coin\n4\n50 gold",
            "1-3\n\nA bent\ncopper coin\n\n4\n\n50 gold\n",
            "1-3 A bent\n    copper coin\n4 50 gold",
            "d4 Coins\n1-3 A bent copper\ncoin\n4. 50\ngold",
        ],
    );
    assert_reads("You meet 2d6 goblins=3 | Rain,  hail=1", &["1-3 You meet\n2d6 goblins\n4 Rain,  hail"]);
    assert_warns("1-3 A bag of\n50 coins\n4 Dust", "A bag of 50 coins=3 | Dust=1", "line 2");
    assert_warns("1-3\tA bent\ncoin\n4\tDust", "A bent coin=3 | Dust=1", "line 2");
    assert_warns("1-3 Coin\n4 Dust\n\nSee page 9.", "Coin=3 | Dust=1", "below the table");
    assert_warns("1-2 Coin\n3-4 Dust\nS-6 Ash", "Coin=2 | Dust S-6 Ash=2", "not a range");
    assert_refuses("1-3\n4-5 Dust\n6 Ash", &["line 1", "no text"]);
}

#[test]
fn ranges_take_their_odds_from_the_dice_named() {
    let texts = [
        "2d6\n2 Imp\n3-11 Rat\n12 Elk",
        "Beasts (2D6)\n2 or less: Imp\n3 to 11: Rat\n12+: Elk",
        "2d6,Beast\n2,Imp\n3-11,Rat\n12,Elk",
        "Beast;Roll (2d6)\nImp;2\nRat;3-11\nElk;12",
        "## Beasts\nRoll 2d6.\n\nRoll | Beast\n--- | ---\n2 | Imp\n3–11 | Rat\n12 | Elk",
        "2d6\tBeast\n2-\tImp\n3-11\tRat\n12+\tElk",
        "2d6 + 1\n3 Imp\n4-12 Rat\n13 Elk",
        "d66\n11 Imp\n12-65 Rat\n66 Elk",
    ];
    assert_reads("Imp=1 | Rat=34 | Elk=1", &texts);
    assert_eq!(table(texts[0]).probabilities(), [1.0 / 36.0, 34.0 / 36.0, 1.0 / 36.0]);
    assert_eq!(table(texts[1]).name, "Beasts");
    assert_warns("2 Imp\n3-11 Rat\n12 Elk", "Imp=1 | Rat=34 | Elk=1", "2d6 was assumed");
    assert_reads("Imp=2 | Rat=4", &["1,2 Imp\n3-6 Rat", "5-6 Imp\n1-4 Rat", "d6,Foe\n\"1, 2\",Imp\n3-6,Rat"]);
    assert!((table("20d6\n20-69 Low\n70 Mid\n71-120 High").probabilities()[1] - 0.051_818_590_196_6).abs() < 1e-9);
}

#[test]
fn gaps_and_overlaps_are_warnings() {
    assert_warns("d6\n1-2 Imp\n5-6 Rat", "Imp=2 | Rat=2", "no row has 3–4");
    assert_warns("d8\n1-2 Imp\n3-6 Rat", "Imp=2 | Rat=4", "no row has 7–8");
    assert_warns("1-3 Imp\n3-6 Rat", "Imp=3 | Rat=4", "3 is in two rows (line 1 and line 2)");
    assert_warns("d4\n1-4 Imp\n5 Rat", "Imp=4 | Rat=0", "cannot roll 5");
    assert_refuses("1-3 Imp\n6-4 Rat", &["line 2", "lowest first"]);
}

#[test]
fn ranges_that_became_dates_are_explained() {
    for date in ["03-Apr", "Apr-03", "3/4/2026", "2026-03-04", "03. Apr", "3月4日", "46085"] {
        assert_refuses(&format!("d6,Foe\n1,Imp\n2,Elk\n{date},Rat"), &["line 4", date, "date"]);
        assert_refuses(&format!("1\tImp\n2\tElk\n{date}\tRat"), &["line 3", date, "date"]);
    }
}

#[test]
fn columns_side_by_side_are_one_table_if_their_numbers_carry_on() {
    let texts = ["|d6|Foe|d6|Foe|\n|-|-|-|-|\n|1-2|Imp|4-6|Elk|\n|3|Rat|||", "1-2\tImp\t4-6\tElk\n3\tRat"];
    assert_reads("Imp=2 | Rat=1 | Elk=3", &texts);
    assert_reads("Imp=2 | Rat=1 | Elk=3", &["item,weight,item,weight\nImp,2,Elk,3\nRat,1,,"]);
    assert_reads("a=1 | b=1 | c=1 | d=1", &["1,a,3,c\n2,b,4,d"]);
    assert_refuses("1-2 Imp   5-6 Elk\n3-4 Rat   7-8 Owl", &["line 1", "share this line"]);
}

#[test]
fn a_file_may_hold_several_tables() {
    for text in [
        "# Foes\n\n|d4|Foe|\n|-|-|\n|1-3|Imp|\n|4|Rat|\n\nSome prose.\n\n# Loot\n\n|d2|Item|\n|-|-|\n|1|Axe|\n|2|Bow|",
        "d4 Foes\n1-3 Imp\n4 Rat\nd2 Loot\n1 Axe\n2 Bow",
        "Foes\n1-3 Imp\n4 Rat\n\nLoot\n1 Axe\n2 Bow",
        "Foes\n  Imp ^3\n  Rat\n\nLoot\n\tAxe\n\tBow",
        "# Foes\nImp ^3\nRat\n# Loot\nAxe\nBow",
        "Foes,\nname,weight\nImp,3\nRat,1\n,\nLoot,\nname,weight\nAxe,1\nBow,1",
        "|d4|Foes|d2|Loot|\n|-|-|-|-|\n|1-3|Imp|1|Axe|\n|4|Rat|2|Bow|",
    ] {
        let read: Vec<String> = tables(text).iter().map(|it| format!("{}: {}", it.name, rows(it))).collect();
        assert_eq!(read, ["Foes: Imp=3 | Rat=1", "Loot: Axe=1 | Bow=1"], "{text:?}");
    }
    let by_terrain = tables("|Hill|Fen|Foe|\n|-|-|-|\n|1-3|—|Imp|\n|4|1-4|Rat|");
    assert_eq!(by_terrain.iter().map(rows).collect::<Vec<_>>(), ["Imp=3 | Rat=1", "Rat=4"]);
}

#[test]
fn markdown_cells_give_the_text_that_they_show() {
    let text =
        "| d2 | Find | Where |\n|:-:|---|---|\n| 1 | *Old* [map](x.md) a\\|b | attic |\n| 2 | 2*3*4<br>&amp; | |";
    assert_reads("Old map a|b, attic=1 | 2*3*4\n&=1", &[text]);
    assert_reads("10=1 | 1-4=1", &["| d2 | Gold |\n|-|-|\n| 1 | 10 |\n\n| 2 | 1-4 |"]);
}

#[test]
fn foundry_odds_come_from_the_formula_and_ranges() {
    let v9 = r#"{"formula":"2d4","results":[{"type":0,"text":"Imp &amp; rat","weight":1,"range":[2,4]},
        {"type":0,"text":"<p>@Compendium[a.b]{Elk}</p>","weight":1,"range":[5,8]}]}"#;
    let v13 = r#"{"formula":"1d16","results":[{"name":"Imp & rat","description":"","range":[1,6]},
        {"name":"","description":"<p><b>Elk</b></p>","range":[7,16]}]}"#;
    assert_reads("Imp & rat=6 | Elk=10", &[v9, v13, &format!("[{v13}]")]);
    assert_eq!(tables(&format!("{v9}\n{v13}")).len(), 2);
    assert_warns(&v9.replace("\"type\":0", "\"collection\":\"RollTable\""), "Imp & rat=6 | Elk=10", "another table");
    assert_refuses(&v9.replace("2d4", "1d4+@luck"), &["formula", "@luck"]);
    assert_refuses(&v9.replace("[5,8]", "[5]"), &["result 2", "not a range"]);
    assert_refuses(&v9[..60], &["JSON", "line 1"]);
    assert_refuses(r#"{"name":"Elk"}"#, &["not a Foundry"]);
}

#[test]
fn other_layouts_are_refused_with_their_cause() {
    assert_refuses("<table><tr><td>1</td></tr></table>", &["HTML"]);
    assert_refuses("name: Foes\nresults:\n  - text: Imp", &["YAML"]);
    assert_refuses("Axe,10,3\nBow,40,2", &["several columns hold numbers"]);
    assert_refuses("Axe\tsharp\nBow\tlong", &["none of weights or ranges"]);
    assert_refuses("item,weight\nAxe,12,5\nBow,2", &["line 2", "more cells"]);
    assert_refuses("Axe,12,5\nBow,2", &["line 1", "more cells"]);
    for text in ["", " \n\n", ",,\n,,", "item,weight\n"] {
        assert_eq!(read(text), Err(ImportError::Empty), "{text:?}");
    }
}

#[test]
fn every_common_encoding_is_decoded() {
    let text = "Épée – “old”,5\n";
    let wide = |mark: &str, bytes: fn(u16) -> [u8; 2]| format!("{mark}{text}").encode_utf16().flat_map(bytes).collect();
    let files: [Vec<u8>; 6] = [
        text.into(),
        format!("\u{feff}{text}").into(),
        wide("\u{feff}", u16::to_le_bytes),
        wide("\u{feff}", u16::to_be_bytes),
        wide("", u16::to_le_bytes),
        b"\xc9p\xe9e \x96 \x93old\x94,5\n".into(),
    ];
    for file in files {
        assert_eq!(decode(&file).as_deref(), Ok(text));
    }
}

#[test]
fn letters_of_a_guessed_code_page_bring_a_warning() {
    let warning = |bytes| decode_with_warning(bytes).unwrap().1;
    // "Łuk" as Windows-1250 has it.
    assert!(warning(b"Miecz\n\xa3uk").unwrap().contains("line 2 (\"£uk\")"));
    assert_eq!(warning(b"1\x962 \x93Axe\x94"), None);
    assert_eq!(warning("Łuk".as_bytes()), None);
}

#[test]
fn other_scripts_code_pages_are_read_with_a_warning() {
    let (text, warning) =
        decode_with_warning(b"\xcc\xe5\xf7\n\xd9\xe8\xf2 \xe2\xee\xe8\xed\xe0\n\xcb\xf3\xea").unwrap();
    assert_eq!(text, "Меч\nЩит воина\nЛук");
    assert!(warning.unwrap().contains("windows-1251"));
}

#[test]
fn a_lone_western_sign_is_not_taken_for_another_alphabets_letter() {
    for (bytes, text) in [(&b"\xa35 note"[..], "£5 note"), (b"\xbc loaf", "¼ loaf"), (b"na\xefve", "naïve")] {
        assert_eq!(decode(bytes).as_deref(), Ok(text));
    }
}

#[test]
fn a_markdown_cell_has_inline_syntax_only() {
    let cell = |source: &str| table(&format!("|d1|Find|\n|-|-|\n|1|{source}|")).rows.remove(0).text;
    for typed in ["1. Axe", "# Axe", "- Axe", "> 5", "<div>", "<https://a.example>", "d6*10 or d4*100"] {
        assert_eq!(cell(typed), typed);
    }
    assert_eq!(cell("**a *b* c** `d\\|e` &AElig;&#27;"), "a b c d|e Æ");
}

#[test]
fn a_title_straight_above_a_list_is_taken_or_warned_of() {
    assert_reads("Axe=1 | Bow=1", &["Goblin pockets:\nAxe\nBow", "Goblin pockets:\n- Axe\n- Bow"]);
    assert_eq!(table("Goblin pockets:\nAxe\nBow").name, "Goblin pockets");
    for title in ["GOBLIN POCKETS", "**Pockets**", "Goblin loot", "Treasure", "Weapon table"] {
        assert_warns(&format!("{title}\nAxe\nBow\nClub"), &format!("{title}=1 | Axe=1 | Bow=1 | Club=1"), "is a title");
    }
    for rows in ["rusty nail\nlive beetle\nkey", "Two teeth.\nDamp socks.\nLint!", "A nail\nAn egg\nThe key"] {
        let expected = format!("Goblin pockets=1 | {}=1", rows.replace('\n', "=1 | "));
        assert_warns(&format!("Goblin pockets\n{rows}"), &expected, "is a title");
    }
    assert_reads("AXE=1 | BOW=1 | CLUB=1 | DART=1", &["AXE\nBOW\nCLUB\nDART"]);
    assert_reads("Cursed item=1 | Axe=1 | Magic item=1 | Bow=1", &["Cursed item\nAxe\nMagic item\nBow"]);
}

#[test]
fn bytes_that_are_not_text_are_refused() {
    for (bytes, words) in [
        (&b"PK\x03\x04abc"[..], "save it as CSV"),
        (b"\x01\x02\x03\x04\x05\x06", "binary"),
        (b"\xc3\x89p\xc3\xa9e\n\xc3", "line 2"),
        (b"\xff\xfea\0b", "UTF-8"),
    ] {
        assert!(decode(bytes).unwrap_err().to_string().contains(words), "{bytes:?}");
    }
}

#[test]
fn ten_thousand_rows_import_and_absurd_sizes_do_not() {
    for layout in ["word#", "word# ^2", "word#,2", "# word", "|#|word|"] {
        let text: String = (1..=10_000).map(|row| layout.replace('#', &row.to_string()) + "\n").collect();
        assert_eq!(table(&text).probabilities(), [0.0001; 10_000], "{layout}");
    }
    assert_refuses(&"a\n".repeat(100_001), &["100,000 rows"]);
    assert_refuses(&"a".repeat(8_000_001), &["8 MB"]);
    assert_refuses(&"# a\nb\n".repeat(1001), &["1,000 tables"]);
    assert_refuses(&"[{\"a\":".repeat(1000), &["JSON"]);
}

#[test]
fn a_line_that_may_not_belong_to_the_row_above_is_warned_of() {
    assert_warns("d4\n1 Bell\n2 Key\nRare finds\n3 Cup\n4 Pin", "Bell=1 | Key Rare finds=1 | Cup=1 | Pin=1", "line 4");
    assert_warns("1-3 Bell\n4 Pin\n*Cursed", "Bell=3 | Pin *Cursed=1", "line 3");
    assert_warns("1 dagger\n2 torches\nA rope", "dagger=1 | torches A rope=1", "line 3");
    assert_reads("A bell from Ys=3 | Pin=1", &["1-3 A bell from\n    Ys\n4 Pin", "1-3 A bell\nfrom Ys\n4 Pin"]);
}

#[test]
fn unnamed_numbers_that_count_up_to_no_die_may_be_weights() {
    assert_warns("1,Axe\n2,Bow\n3,Club", "Axe=1 | Bow=1 | Club=1", "If it holds weights");
    assert_reads("Axe=1 | Bow=1 | Club=1", &["d3,Arms\n1,Axe\n2,Bow\n3,Club"]);
    assert_reads("Axe=1 | Bow=2 | Club=3", &["weight,name\n1,Axe\n2,Bow\n3,Club"]);
    assert_reads("Axe=1 | Bow=1 | Club=1 | Dart=1", &["1,Axe\n2,Bow\n3,Club\n4,Dart"]);
}

#[test]
fn lists_keep_their_titles_and_wrapped_bullets() {
    let both = tables("Weapons:\nSword\nAxe\n\nArmor:\nHelm\nMail");
    let both: Vec<_> = both.iter().map(|table| format!("{} {}", table.name, rows(table))).collect();
    assert_eq!(both, ["Weapons Sword=1 | Axe=1", "Armor Helm=1 | Mail=1"]);
    assert_warns("Arms\nAxe\n\nArmor\nHelm", "Arms=1 | Axe=1 | Armor=1 | Helm=1", "line 4");
    assert_reads("A long sword=1 | An axe=1", &["- A long\n  sword\n- An axe", "A long sword\n\nAn axe"]);
    assert_warns("- Arms\n  Axe\n- Gem", "Arms=1 | Axe=1 | Gem=1", "is indented");
    assert_warns("- Axe ^3\n  a fine one\n- Gem", "Axe=3 | a fine one=1 | Gem=1", "is indented");
    assert_warns("Arms\n----\nAxe\nBow", "Arms=1 | Axe=1 | Bow=1", "is a title");
    assert!(tables("Loot:\nAxe\nA note that reads:\nBow")[1].warnings[0].contains("line 3"));
    assert_warns("- Arms\n  - Axe\n- Gem", "Arms=1 | Axe=1 | Gem=1", "is indented");
    assert_warns("d3: 1. Rat 2. Bat 3. Cat", "d3: 1. Rat 2. Bat 3. Cat=1", "one line");
}

#[test]
fn open_ranges_reach_to_the_next_row_or_the_end_of_the_dice() {
    assert_reads("Rat=4 | Bat=11 | Cat=5", &["d20\n<5 Rat\n5-15 Bat\n>15 Cat"]);
    assert_warns("d20\n≤4 Rat\n≤15 Bat\n≤20 Cat", "Rat=4 | Bat=11 | Cat=5", "line 3 as 5–15");
    assert_warns("1- Rat\n2- Bat\n4- Cat", "Rat=1 | Bat=1 | Cat=2", "line 3 as 3–4");
    assert_reads("A note: > 5 gold=3 | Axe=3", &["d6\n1-3 A note:\n> 5 gold\n4-6 Axe"]);
    assert_reads("Miss=15 | Half=15 | Hit=6", &["2d6\n6- Miss\n7-9 Half\n10+ Hit"]);
    assert_reads("Hit=6 | Half=15 | Miss=15", &["2d6\n10+ Hit\n7-9 Half\n6- Miss"]);
    assert_reads("Rat=1 | Bat=1 | Cat=1", &["1- Rat\n2- Bat\n3- Cat"]);
}

#[test]
fn amounts_side_by_side_keep_the_names_of_their_columns() {
    assert_reads("CP: 5d6=30 | SP: 4d6=60 | —=10", &["d100\tCP\tSP\n01-30\t5d6\t—\n31-90\t—\t4d6\n91-00\t—\t—"]);
}

#[test]
fn nested_tables_and_wiki_markup_are_refused() {
    assert_refuses("1. Weapon\n   1. Sword\n   2. Axe\n2. Armor\n3. Gem", &["line 2", "nested"]);
    assert_refuses("d6\n1-3 Weapon\n   1-2 Sword\n   3-4 Axe\n4-6 Gem", &["line 3", "nested"]);
    assert_refuses("{| class=\"wikitable\"\n! d4 !! Result\n|-\n| 1-3 || Rat\n|}", &["wiki markup"]);
}

#[test]
fn dice_inside_a_titles_phrase_stay_in_its_name_and_are_warned_of() {
    let text = "Treasure worth 2d6 gp\n2-6 Tin\n7-12 Jet";
    assert_eq!(table(text).name, "Treasure worth 2d6 gp");
    assert_warns(text, "Tin=15 | Jet=21", "Took 2d6");
}
