//! Collecting things when each drop is one item of a recipe.

use crate::support::{built_in, recipe};

#[test]
fn two_rarities_take_the_closed_form_number_of_items() {
    let hunt = built_in().item_hunt(&recipe("classic"), &["crude", "Common"]).unwrap();
    assert!((hunt.mean() - (2.0 + 4.0 - 4.0 / 3.0)).abs() < 1e-9);
    assert_eq!(hunt.chance_within(2), 0.25);
}

#[test]
fn one_item_can_be_two_wanted_things_at_once() {
    let hunt = built_in().item_hunt(&recipe("classic kind=weapon material=steel"), &["weapon", "common"]).unwrap();
    assert!((hunt.chance_within(1) - 0.7838).abs() < 5e-5);
}

#[test]
fn what_the_filters_rule_out_is_named() {
    let error = built_in().item_hunt(&recipe("classic kind=weapon"), &["helm"]).unwrap_err().to_string();
    assert!(error.starts_with("\"Classic\" never drops \"helm\". It drops: crude,"), "{error}");
}
