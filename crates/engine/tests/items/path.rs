//! A preset as a path of stages, and families of tables as grids.

use serde_json::json;

use crate::support::{recipe, tables};

#[test]
fn a_presets_path_has_its_stages_in_order_and_the_second_material_last() {
    let stages = tables(json!({})).unwrap().stages(&recipe("classic"));
    let path: Vec<_> = stages.iter().map(|stage| (&*stage.title, stage.tables.len())).collect();
    let expected =
        [("Kind", 1), ("Base type", 1), ("Rarity", 1), ("Material", 18), ("Quality", 6), ("Second material", 14)];
    assert_eq!(path, expected);
}

#[test]
fn the_table_that_sets_the_rarity_follows_the_party() {
    let tables = tables(json!({})).unwrap();
    let first = |words| tables.stages(&recipe(words)).into_iter().find(|it| it.sets_rarity).map(|it| it.first);
    assert_eq!(first("adventure level=7").unwrap(), "adventure-rarity-5-10");
    assert_eq!(first("adventure").unwrap(), "adventure-rarity-any");
    assert_eq!([first("arpg"), first("no-such-preset")], [None, None]);
}

#[test]
fn classics_material_tables_make_three_grids_of_six_rarities() {
    let tables = tables(json!({})).unwrap();
    let grids = tables.rarity_grids("material");
    let shapes: Vec<_> = grids.iter().map(|grid| (&*grid.title, grid.rows.len())).collect();
    assert_eq!(shapes, [("weapons", 6), ("light armor", 6), ("heavy armor", 6)]);
    assert_eq!(grids[1].rows[3], ("rare".to_owned(), "material-light-rare".to_owned()));
    assert!(tables.rarity_grids("adventure-material").is_empty());
}
