//! A link gives what it was made from, or a message.

use lootwright_engine::fragment::{Fragment, LinkError};
use lootwright_engine::{Generator, Purpose, Request, Reroll};
use serde_json::json;

use crate::support::*;

/// A request that uses every key that can go together.
pub fn full_request() -> Request {
    let mut first = request("arpg level=40 quality=rare", 6);
    first.locked = [1, 4].into();
    first.rerolls.insert(1, vec![Reroll::Affixes, Reroll::Name]);
    let mut full = first.next(&built_in().batch(&first).unwrap(), "Þórr & co. = #1?\n100%.");
    full.recipe = recipe("roguelike tier=2 variance kind=armor make=soft");
    (full.start, full.recipe.filter.price) = (30, Some((1, 5000)));
    full.rerolls.insert(2, vec![Reroll::Material]);
    full.overlay = overlay(json!({ "table": { "roguelike-kind": { "weights": { "shield": 20.5 } } } }));
    full
}

#[test]
fn a_link_reads_back_however_it_was_passed_on() {
    for purpose in [Purpose::Items, Purpose::Hoard(90_000), Purpose::Shop("town".to_owned())] {
        let mut request = full_request();
        request.purpose = purpose;
        open(&request).unwrap();
        let link = request.to_string();
        let forms =
            [format!(" https://example.org/a?b=c{link}).\n"), link[1..].to_owned(), link.replace("%C3%B3", "ó")];
        for form in forms {
            assert_eq!(form.parse(), Ok(request.clone()), "{form}");
        }
    }
}

#[test]
fn a_link_that_is_cut_short_or_has_a_character_changed_is_refused() {
    let link = full_request().to_string();
    for at in 0..link.len() {
        assert!(link[..at].parse::<Request>().is_err(), "cut at {at}");
        let changed = format!("{}{}{}", &link[..at], if &link[at..=at] == "7" { "8" } else { "7" }, &link[at + 1..]);
        assert!(changed.parse::<Request>().is_err(), "changed at {at}");
    }
    assert_refused(link[..link.len() - 9].parse::<Request>(), "damaged or was cut short");
}

fn sound_link() -> Fragment {
    Fragment::new("items").with("e", 1).with("s", "x").with("n", 3)
}

#[test]
fn an_unknown_edition_key_or_view_is_an_error_and_never_a_substitution() {
    for edition in [0, 99] {
        let mut request = Request::new("x");
        request.edition = edition;
        assert_refused(open(&request), &format!("Edition {edition} is unknown here"));
    }
    assert_refused(
        sound_link().with("blessing", 1).to_string().parse::<Request>(),
        "\"blessing\" part that this release",
    );
    assert_refused(Fragment::new("whitehack").with("e", 1).to_string().parse::<Request>(), "leads to \"whitehack\"");
}

#[test]
fn a_part_that_makes_no_sense_is_named() {
    let parts = [
        ("variance", "2"),
        ("tier", "-1"),
        ("price", "5"),
        ("hoard", "1e3"),
        ("lock", "500"),
        ("r", "0x"),
        ("r", "0"),
        ("r", "0n.0d"),
        ("keep", "!!"),
        ("t", "AAAA"),
    ];
    for (key, value) in parts {
        assert_eq!(Request::from_fragment(&sound_link().with(key, value)), Err(LinkError::BadPart(key.to_owned())));
    }
}

#[test]
fn a_link_past_the_limits_of_size_or_nesting_is_refused() {
    let bomb = sound_link().with_packed("t", &" ".repeat(4_000_001)).to_string();
    assert!(bomb.len() < 10_000);
    assert_refused(bomb.parse::<Request>(), "unpacks to more than the limit of 4 MB");
    let full = sound_link().with_packed("t", &format!("{{}}{}", " ".repeat(3_999_998)));
    assert!(Request::from_fragment(&full).is_ok());
    assert_refused("x".repeat(2_000_001).parse::<Request>(), "longer than the limit of 2 MB");
    assert_refused(Request::from_fragment(&sound_link().with_packed("t", &"[".repeat(100_000))), "\"t\" part");
}

#[test]
fn a_seed_that_no_link_could_hold_gives_no_items() {
    open(&Request::new(&"é".repeat(1000))).unwrap();
    let long = Request::new(&"é".repeat(1001));
    assert_refused(Generator::for_request(&long).unwrap().batch(&long), "from 0 to 1000");
}

#[test]
fn a_link_with_too_many_rerolls_is_over_a_limit_and_not_damaged() {
    let with = |count| Request::from_fragment(&sound_link().with("r", format!("0{}", "n".repeat(count))));
    assert!(with(200).is_ok());
    assert_refused(with(201), "over the limit of 200 rerolls of one item");
}

#[test]
fn a_link_keeps_its_game_terms_and_has_none_unless_asked() {
    use lootwright_engine::System;
    let mut request = Request::new("terms");
    assert!(!request.to_string().contains("&terms"));
    for (system, key) in [(System::Generic, "generic"), (System::D20, "d20"), (System::Whitehack, "whitehack")] {
        request.terms = Some(system);
        assert!(request.to_string().contains(&format!("&terms={key}&")));
        assert_eq!(request.to_string().parse(), Ok(request.clone()));
    }
    assert_refused(Request::from_fragment(&sound_link().with("terms", "gurps")), "\"terms\" part");
}
