//! A user's word on a grid overrules the guess.

use lootwright_engine::import::{Correction, Import, Odds, Role};

use super::summary;

const STOCK: &str = "Shop,Ware,Price,Stock\nSmith,Nail,1,40\nSmith,Pan,3,2\nBaker,Bun,4,12";

fn corrected(text: &str, change: impl Fn(&mut Correction)) -> Import {
    let mut correction = Correction::default();
    change(&mut correction);
    Import::new(text, &|_| correction.clone()).unwrap()
}

fn with_roles(text: &str, roles: &[Role]) -> Import {
    corrected(text, |correction| correction.roles.extend(roles.iter().copied().enumerate()))
}

#[test]
fn each_role_decides_what_its_column_gives() {
    use Role::{Group, Ignore, Quantity, Range, RangeEnd, Table, Text, Weight};
    let import = with_roles(STOCK, &[Group, Text, Weight, Quantity]);
    assert_eq!(summary(&import.tables), ["Smith: Nail=1 | Pan=3", "Baker: Bun=4"]);
    assert_eq!(
        (&import.tables[0].quantities[..], import.tables[0].warnings.len()),
        (&["40", "2"].map(String::from)[..], 0)
    );
    assert_eq!(
        summary(&with_roles(STOCK, &[Text, Text, Ignore, Weight]).tables),
        ["Shop: Smith, Nail=40 | Smith, Pan=2 | Baker, Bun=12"]
    );
    let apart = ["Shop: Smith=1 | Smith=1 | Baker=1", "Ware: Nail=1 | Pan=1 | Bun=1"];
    assert_eq!(summary(&with_roles(STOCK, &[Table, Table, Ignore, Ignore]).tables), apart);
    assert_eq!(summary(&with_roles("Nail,1,5\nPan,6,6", &[Text, Range, RangeEnd]).tables), ["Table: Nail=5 | Pan=1"]);
    assert_eq!(summary(&with_roles("1 dagger\n2 torches", &[Text]).tables), ["Table: 1 dagger=1 | 2 torches=1"]);
    let refusal = with_roles(STOCK, &[Ignore, Text, Range, Weight]).into_tables().unwrap_err();
    assert!(refusal.to_string().contains("not both"));
}

#[test]
fn a_grid_that_cannot_be_read_is_still_shown() {
    let import = corrected("Nail,10,3\nPan,40,2", |_| {});
    let grid = &import.grids[0];
    assert_eq!((import.tables.len(), grid.unread.len(), grid.row_count), (0, 1, 2));
    assert_eq!(grid.sample[1], ["Pan", "40", "2"]);
    let import = corrected("Nail,10,3\nPan,40,2", |correction| _ = correction.roles.insert(2, Role::Weight));
    assert_eq!(summary(&import.tables), ["Table: Nail=3 | Pan=2"]);
}

#[test]
fn the_dice_can_be_given_or_set_aside() {
    let text = "2-6 Low\n7-12 High";
    assert_eq!(corrected(text, |_| {}).grids[0].dice, "2d6");
    let flat = corrected(text, |correction| correction.dice = Some("d11+1".to_owned()));
    assert_eq!((summary(&flat.tables), flat.tables[0].warnings.len()), (vec!["Table: Low=5 | High=6".to_owned()], 0));
    assert_eq!(summary(&corrected(text, |correction| correction.is_equal = true).tables), ["Table: Low=1 | High=1"]);
    let unfinished = corrected(text, |correction| correction.dice = Some("2d".to_owned()));
    assert_eq!(unfinished.grids[0].dice, "2d");
    assert!(unfinished.into_tables().unwrap_err().to_string().contains("number of sides"));
}

#[test]
fn weights_can_be_shares_or_either_kind_of_chance() {
    let chances = |text: &str, odds| corrected(text, |it| it.odds = Some(odds)).into_tables().map(|it| it[0].chances());
    for text in ["Horn,30\nHoof,10", "Horn 3/10\nHoof 1/10", "name,chance\nHorn,0.3\nHoof,0.1"] {
        assert_eq!(chances(text, Odds::Shares).unwrap(), [0.75, 0.25]);
        assert_eq!(chances(text, Odds::RestIsNothing).unwrap(), [0.3, 0.1, 0.6]);
        assert_eq!(chances(text, Odds::Independent).unwrap(), [0.3, 0.1]);
    }
    assert!(chances("Horn,80\nHoof,30", Odds::RestIsNothing).unwrap_err().to_string().contains("more than 100%"));
    assert!(chances("Horn,300\nHoof,1", Odds::Independent).unwrap_err().to_string().contains("above 100%"));
}
