//! A section as rows and columns: CSV out and back, pasting, filling and sorting.

use lootwright_engine::content::Section;
use lootwright_engine::sheet::{Faults, Notation, Order, Preview, Sheet};
use lootwright_engine::{Edition, Tables, import};
use serde_json::{Value, json};

use crate::support::{assert_refused, overlay};

/// Edition 1 never changes, so its figures can be typed in.
fn first(changes: Value) -> Tables {
    Tables::new(&Edition::get(1).unwrap(), &overlay(changes)).unwrap()
}

fn read(section: Section, text: &str) -> Result<Preview, Faults> {
    Sheet::new(&first(json!({})), section).read(text)
}

#[track_caller]
fn changes(section: Section, text: &str) -> Value {
    read(section, text).unwrap().overlay.to_value()
}

fn ids(ids: &str) -> Vec<String> {
    ids.split(' ').map(str::to_owned).collect()
}

#[test]
fn every_sections_own_csv_reads_back_as_no_changes() {
    for edition in 1..=Edition::NEWEST {
        let tables = Tables::built_in(&Edition::get(edition).unwrap()).unwrap();
        for &section in Section::ALL.iter().filter(|&&section| tables.entries(section).len() > 0) {
            let sheet = Sheet::new(&tables, section);
            let preview = sheet.read(&sheet.csv()).unwrap();
            assert_eq!((&*preview.summary(), &preview.warnings[..]), ("no changes", &[][..]), "{section:?}");
            assert!(preview.overlay.is_empty());
        }
    }
}

#[test]
fn every_built_in_value_reads_back_from_its_notation() {
    let tables = Tables::built_in(&Edition::get(Edition::NEWEST).unwrap()).unwrap();
    for entry in Section::ALL.iter().flat_map(|&section| tables.entries(section)) {
        for field in entry.section.fields() {
            let Some(value) = entry.fields.get(field.key) else { continue };
            let notation = Notation::of(field.kind);
            let shown = notation.show(value);
            assert_eq!(notation.show(&notation.read(&shown)), shown.trim(), "{} of {}", field.key, entry.id);
        }
    }
}

#[test]
fn text_that_a_spreadsheet_would_run_or_convert_comes_back_as_it_went() {
    let names = json!({ "material": {
        "iron": { "name": "=1+1", "short": "2/3" }, "steel": { "name": "a \"b\", c; d", "short": "'=x" },
    } });
    let csv = Sheet::new(&first(names.clone()), Section::Material).csv();
    assert!(csv.starts_with("\u{feff}id,name,short,tier,color,price,tags,stats,off,like\r\niron,'=1+1,'2/3,2,"));
    assert_eq!(Sheet::new(&first(names), Section::Material).read(&csv).unwrap().summary(), "no changes");
    assert_eq!(changes(Section::Material, &csv)["material"]["iron"], json!({ "name": "=1+1", "short": "2/3" }));
}

#[test]
fn a_file_as_excel_saves_it_in_germany_is_read() {
    let bytes = b"sep=;\r\nMeine Stoffe;;;\r\n;;;\r\nID;Name;Price factor;Off\r\niron;Wei\xdfblech;2,5;\r\nsteel;steel;1.500;\r\nbone;bone;1,125;TRUE\r\n;;;\r\n";
    let expected = json!({ "material": {
        "iron": { "name": "Weißblech", "price": 2.5 }, "steel": { "price": 1500 }, "bone": { "price": 1.125, "off": true },
    } });
    assert_eq!(changes(Section::Material, &import::decode(bytes).unwrap()), expected);
}

#[test]
fn a_number_with_two_readings_or_a_date_is_refused() {
    assert_refused(read(Section::Material, "id,price\niron,\"1,500\""), "could be thousands or a decimal");
    assert_refused(read(Section::Material, "id;price\niron;1.500"), "could be thousands or a decimal");
    assert_refused(read(Section::Material, "id,short\niron,02/03/2026"), "looks like a date");
    assert_eq!(changes(Section::Material, "id,price\niron,1.125")["material"]["iron"]["price"], 1.125);
}

#[test]
fn a_preview_has_each_cell_before_and_after() {
    let preview = read(Section::Material, "name,price,tier,notes\nIRON,3,,cheap").unwrap();
    let cells: Vec<_> = preview.changes[0].cells.iter().map(|it| (it.column, &*it.before, &*it.after)).collect();
    assert_eq!(cells, [("name", "iron", "IRON"), ("tier", "2", ""), ("price", "0.8", "3")]);
    assert_eq!(preview.warnings, ["Left out the column \"notes\", which is no field of this section."]);
}

#[test]
fn lists_are_written_in_one_cell() {
    let affix = changes(Section::Affix, "id,modifiers\nkeen,Damage -5 to 12.5%; luck 2");
    let modifiers = json!([
        { "stat": "damage", "min": -5, "max": 12.5, "percent": true }, { "stat": "luck", "min": 2, "max": 2 },
    ]);
    assert_eq!(affix["affix"]["keen"]["modifiers"], modifiers);
    let iron = changes(Section::Material, "id\tstats\niron\tdamage=1,5, luck: 2");
    assert_eq!(iron["material"]["iron"]["stats"], json!({ "damage": 1.5, "luck": 2 }));
    let bonus = json!([{ "pieces": 2, "stat": "damage", "amount": 15, "percent": true }]);
    assert_eq!(Notation::Bonuses.read("2: damage 15%"), bonus);
}

#[test]
fn every_bad_cell_names_its_row_and_column() {
    let text = "id,price,tier,off\niron,lots,9,\n\nsteel,2,3,maybe\nbone,4,3,\nbone,4,3,";
    let expected = [
        "Row 2 (iron), column \"tier\": this must be a whole number from 1 to 6.",
        "Row 2 (iron), column \"price\": this is not a number; write one such as 3 or 0.25.",
        "Row 4 (steel), column \"off\": write yes, or leave it empty.",
        "Row 6 (bone), column \"id\": row 5 is the same entry; remove one, or give it a new id.",
    ];
    assert_eq!(read(Section::Material, text).unwrap_err().to_string(), expected.join("\n"));
}

#[test]
fn a_cell_that_breaks_another_entry_is_found_among_good_ones() {
    let text = "id,weight,level\nbattered,2,1\nkeen,7,900\nof-the-treasury,9,52";
    assert_refused(read(Section::Affix, text), "Row 3 (keen), column \"level\": this breaks something else. In ");
}

#[test]
fn a_file_that_is_no_sheet_is_refused_with_the_cause() {
    for (text, words) in [
        ("", "no row of headings has \"id\" or \"name\""),
        ("id,price", "no rows under the headings"),
        ("id,price,Price factor\niron,1,2", "Row 1, column \"price\": two columns"),
        ("id,name\niron,iron, wrought", "Row 2: it has more cells"),
        ("id,price\n,4", "Row 2, column \"id\": this row matches no entry"),
        ("id,price\nirn,4", "Row 2 (irn), column \"name\": this cannot be left empty"),
        ("name,like\ntin,pewtr", "column \"like\": there is no \"pewtr\" to copy"),
    ] {
        assert_refused(read(Section::Material, text), words);
    }
    assert_refused(read(Section::Base, "name,price\ngloves,4"), "could be ");
}

#[test]
fn new_rows_that_are_like_another_drop_where_it_does_and_are_added_once() {
    let text = "name,price,tags,like\nkatana,90,,longsword\nWar Fan,,folding,Dagger";
    let preview = read(Section::Base, text).unwrap();
    assert_eq!((&*preview.summary(), preview.warnings.len()), ("2 added", 0));
    let added = preview.overlay.to_value();
    assert_eq!(added["table"]["base"]["weights"], json!({ "katana": 1, "war-fan": 1 }));
    assert_eq!((&added["base"]["katana"]["price"], &added["base"]["katana"]["slot"]), (&json!(90), &json!("weapon")));
    assert_eq!(added["base"]["war-fan"]["tags"], json!(["folding", "dagger"]));
    assert_eq!(Sheet::new(&first(added), Section::Base).read(text).unwrap().summary(), "no changes");
}

#[test]
fn a_new_row_that_no_table_lists_is_warned_of() {
    let preview = read(Section::Material, "name\n鉄\n鋼").unwrap();
    assert_eq!(preview.changes.iter().map(|change| &*change.id).collect::<Vec<_>>(), ["my-material", "my-material-2"]);
    assert!(preview.warnings[0].starts_with("A new row drops only once a table of weights lists it."));
}

#[test]
fn pasted_cells_go_right_and_down_unless_they_have_headings() {
    let tables = first(json!({}));
    let paste = |key, text| Sheet::new(&tables, Section::Material).paste(&ids("steel iron"), key, text);
    let expected = json!({ "material": {
        "steel": { "color": "#112233", "price": 7 }, "iron": { "color": "#445566", "price": 0.5 },
    } });
    assert_eq!(paste("color", "#112233\t7\r\n#445566\t0,5\r\n").unwrap().overlay.to_value(), expected);
    assert_eq!(paste("color", "id\tprice\nbone\t7").unwrap().changes[0].id, "bone");
    assert_eq!(paste("name", "steel\niron\ntin").unwrap().summary(), "1 added");
    assert_refused(paste("price", "1\n2\n3"), "Row 3, column \"id\": this row matches no entry");
    assert_refused(paste("off", "yes\tyes"), "this has 2 columns, and there are only 1");
}

#[test]
fn many_rows_are_switched_off_and_on_at_once() {
    let (tables, rows) = (first(json!({})), ids("corvo seax"));
    let off = Sheet::new(&tables, Section::Base).fill(&rows, "off", "yes").unwrap().overlay.to_value();
    assert_eq!(off, json!({ "base": { "corvo": { "off": true }, "seax": { "off": true } } }));
    assert!(Sheet::new(&first(off), Section::Base).fill(&rows, "off", "").unwrap().overlay.is_empty());
    let all: Vec<_> = tables.entries(Section::Base).map(|base| base.id.clone()).collect();
    assert_refused(Sheet::new(&tables, Section::Base).fill(&all, "off", "yes"), "switch something back on");
}

#[test]
fn numbers_sort_by_size_and_empty_cells_come_last() {
    let tables = first(json!({ "rarity": {
        "crude": { "price": 100 }, "common": { "price": null }, "uncommon": { "price": 9 },
        "rare": { "price": 20 }, "legendary": { "price": 0.5 }, "mythical": { "price": 3 },
    } }));
    let sorted = |key, order| {
        Sheet::new(&tables, Section::Rarity).sorted(key, order).iter().map(|it| &*it.id).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(sorted("price", Order::Ascending), "legendary mythical uncommon rare crude common");
    assert_eq!(sorted("price", Order::Descending), "crude rare uncommon mythical legendary common");
    assert_eq!(sorted("name", Order::Ascending), "common crude legendary mythical rare uncommon");
}
