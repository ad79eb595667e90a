//! Roll tables as sources.

use super::*;

const GEMS: &str = "# Gems\nRuby ^3\nOpal ^1";

fn with_row(row: &str) -> Game {
    Game::of(&[("tables.md", &format!("# Purse\n{row} ^1\nNothing ^1\n\n{GEMS}"))])
}

#[test]
fn leading_dice_are_the_quantity() {
    with_row("2d6 gold").assert_odds("Purse", "gold", 0.5, 3.5);
    with_row("1d4+1 × Arrow").assert_odds("Purse", "Arrow", 0.5, 1.75);
    with_row("3 x Torch").assert_odds("Purse", "Torch", 0.5, 1.5);
    with_row("1,000 sp").assert_odds("Purse", "sp", 0.5, 500.0);
    for row in ["10 foot pole", "Potion (heals 2d4)", "1d6-foot pole", "Bow and arrows"] {
        assert_eq!(with_row(row).drops("Purse"), [row]);
    }
}

#[test]
fn coins_have_their_worth() {
    let mut game = with_row("3d6 × 10 sp");
    let kill = game.kill("Purse");
    assert_eq!(game.generator.drop_odds(&kill).unwrap().gold, 5.25);
}

#[test]
fn a_name_is_a_nested_source() {
    with_row("[[gems]]").assert_odds("Purse", "Opal", 0.125, 0.125);
    with_row("2 × [[Gems]]").assert_odds("Purse", "Opal", 7.0 / 32.0, 0.25);
    let mut both = with_row("1d4 gold and [[Gems]], a map");
    assert_eq!(both.drops("Purse"), ["Opal", "Ruby", "a map", "gold"]);
    both.assert_odds("Purse", "gold", 0.5, 1.25);
    assert_eq!(with_row("A ring set with [[Gems]]").drops("Purse"), ["A ring set with …", "Opal", "Ruby"]);
}

#[test]
fn a_missing_table_is_named_even_if_a_built_in_source_has_its_id() {
    let mut game = with_row("[[bandit]]");
    assert!(game.fault("Purse").contains("rolls on \"[[bandit]]\", which is missing"));
    assert_eq!(game.drops("Gems"), ["Opal", "Ruby"]);
}
