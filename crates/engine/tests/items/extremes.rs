//! The most that a link can ask for either finishes or is refused, by limits on work and not by a clock.

use lootwright_engine::content::Section;
use lootwright_engine::export::{Export, Format};
use lootwright_engine::{Facet, Generator, Origin, Purpose, Request, Reroll};
use serde_json::{Value, json};

use crate::support::*;

/// New entries `x0`, `x1`, … that bring a section to `total`.
fn filled(section: Section, total: usize, entry: impl Fn(usize) -> Value) -> Value {
    let new = |at| {
        let mut entry = entry(at);
        entry["new"] = true.into();
        (format!("x{at}"), entry)
    };
    (0..total - built_in().tables().entries(section).len()).map(new).collect()
}

fn copy_of(section: Section, id: &str) -> Value {
    built_in().tables().entry(section, id).unwrap().fields.clone().into()
}

fn weights_for(entries: &Value) -> Value {
    json!({ "weights": entries.as_object().unwrap().keys().map(|id| (id.clone(), 1)).collect::<Value>() })
}

fn keep_500(request: &mut Request, words: impl Fn(u64) -> String) {
    for at in 0..500 {
        let mut origin = Origin::default();
        (origin.seed, origin.recipe) = (at.to_string(), recipe(&words(at)));
        origin.recipe.filter.price = Some((1, u64::MAX - at));
        request.kept.insert(at, origin);
    }
}

fn reroll_2000_times(request: &mut Request) {
    request.rerolls = (0..10).map(|at| (at, Reroll::ALL.iter().copied().cycle().take(200).collect())).collect();
}

/// Does a tenth of what a link can ask of these tables, which keeps the tests quick, and returns the longest description.
fn exercise(generator: &mut Generator, words: &str) -> usize {
    let mut request = request(words, 50);
    reroll_2000_times(&mut request);
    request.rerolls.retain(|&at, _| at == 0);
    let batch = generator.batch(&request).unwrap();
    for format in [Format::Json, Format::Csv] {
        let size = Export::of(&batch).to_text(format, &batch.cards).len();
        assert!(size < 5_000_000, "{size} bytes");
    }
    (request.purpose, request.rerolls) = (Purpose::Hoard(100_000), [].into());
    drop(generator.batch(&request));
    drop(generator.affix_odds(&request.recipe, &batch.cards[0].item.base));
    generator.odds(&request.recipe, Facet::Base).unwrap();
    generator.never_drops().unwrap();
    batch.cards.iter().map(|card| card.item.description.len()).max().unwrap()
}

#[test]
fn five_hundred_kept_items_may_each_have_another_recipe() {
    let mut request = request("", 500);
    keep_500(&mut request, |at| if at % 2 == 0 { format!("arpg level={}", at + 1) } else { String::new() });
    let cards = open(&request).unwrap().cards;
    assert!(built_in().cards(&request).unwrap().eq(cards));
}

#[test]
fn rerolls_stop_at_200_an_item_and_2000_a_batch() {
    let mut request = request("", 500);
    reroll_2000_times(&mut request);
    open(&request).unwrap();
    assert_refused(built_in().reroll(&request, 10, Reroll::Name), "200 times at most, and a batch 2000");
    request.rerolls.remove(&9);
    assert_refused(built_in().reroll(&request, 0, Reroll::Name), "200 times at most");
    request.rerolls = (0..500).map(|at| (at, vec![Reroll::Material; 200])).collect();
    assert_refused(open(&request), "a batch 2000");
}

#[test]
fn two_thousand_bases_roll_but_not_under_500_recipes_at_once() {
    let mace = copy_of(Section::Base, "mace");
    let bases = filled(Section::Base, 2000, |_| mace.clone());
    let mut generator = custom(json!({ "table": { "arpg-base": weights_for(&bases) }, "base": bases }));
    exercise(&mut generator, "arpg");
    let mut request = request("arpg", 500);
    keep_500(&mut request, |at| format!("arpg level={}", at + 100));
    assert_refused(generator.batch(&request), "Too many locked items");
    assert_refused(generator.items(&request), "Too many locked items");
}

#[test]
fn tables_that_multiply_past_the_limit_are_refused() {
    let (mace, iron) = (copy_of(Section::Base, "mace"), copy_of(Section::Material, "iron"));
    let (bases, metals) =
        (filled(Section::Base, 2000, |_| mace.clone()), filled(Section::Material, 2000, |_| iron.clone()));
    for table in ["material-weapon-crude", "wood-crude"] {
        let weights = json!({ "base": weights_for(&bases), table: weights_for(&metals) });
        assert_refused(tables(json!({ "table": weights, "base": bases, "material": metals })), "combinations");
    }
}

#[test]
fn the_most_stats_affixes_and_terms_roll_and_more_are_refused() {
    let stat = |at| json!({ "name": format!("stat {at}"), "values": { "crude": 1 }, "unit": "u", "lower": true });
    let affix = |at: usize| {
        let modifiers: Value = (0..20).map(|stat| json!({ "stat": format!("x{stat}"), "min": 1, "max": 9 })).collect();
        let (is_attribute, side) = (at.is_multiple_of(2), ["prefix", "suffix"][at / 2 % 2]);
        let group = if is_attribute { format!("a{}", at / 2 % 16) } else { format!("g{}", at / 2 % 90) };
        json!({ "name": "x", "side": side, "group": group, "attribute": is_attribute, "modifiers": modifiers })
    };
    let term = |at| json!({ "system": "d20", "label": format!("line {at}"), "text": "{value}" });
    let mut generator = custom(json!({
        "stat": filled(Section::Stat, 200, stat),
        "affix": filled(Section::Affix, 2000, affix),
        "term": filled(Section::Term, 500, term),
    }));
    exercise(&mut generator, "roguelike");
    exercise(&mut generator, "arpg quality=rare");

    assert_refused(tables(json!({ "stat": filled(Section::Stat, 2000, stat) })), "more than 200 of these");
    assert_refused(tables(json!({ "affix": filled(Section::Affix, 2001, affix) })), "more than 2000 of these");
    let attribute =
        |at| json!({ "name": "x", "side": "prefix", "group": format!("g{at}"), "attribute": true, "modifiers": [] });
    assert_refused(tables(json!({ "affix": filled(Section::Affix, 2000, attribute) })), "20 groups at most");
    assert_refused(tables(json!({ "affix": { "keen": { "fits": "weapon ".repeat(51) } } })), "more than 50 facts");
}

#[test]
fn huge_prices_and_stats_stay_numbers() {
    let huge = json!({ "price": 1e6, "stats": { "damage": 1e6 } });
    let mut generator = custom(json!({
        "base": { "mace": huge },
        "material": { "iron": huge },
        "rarity": { "crude": { "price": 1e6 } },
        "quality": { "normal": { "price": 1e6, "boost": 1e6 } },
        "stat": { "damage": { "values": { "crude": 1e6 }, "spread": 100 } },
    }));
    let mut request = request("base=mace rarity=crude material=iron", 500);
    let batch = generator.batch(&request).unwrap();
    assert!(batch.cards.iter().all(|card| card.item.value == 10_u64.pow(15) && card.item.stats.0[0].1.is_finite()));
    request.purpose = Purpose::Hoard(Request::MAX_BUDGET);
    assert_refused(generator.batch(&request), "No matching item costs");
    (request.locked, request.purpose) = ((0..500).collect(), Purpose::Items);
    request = request.next(&batch, "kept");
    request.purpose = Purpose::Hoard(1);
    assert_refused(generator.batch(&request), "past its 1 gold");
}

/// The description is `width` uses of `b0`, each of which is `width` uses of `b1`, and so on down to `words`.
fn nested(depth: usize, width: usize, words: impl Iterator<Item = Value>) -> Value {
    let pattern =
        |bank| json!({ "new": true, "pattern": true, "weight": 1e9, "text": format!("{{b{bank}}}").repeat(width) });
    let mut changes = json!({ "phrase": { "description/x": pattern(0) } });
    for bank in 0..depth {
        changes["bank"][format!("b{bank}")] = json!({ "new": true });
        if bank + 1 < depth {
            changes["phrase"][format!("b{bank}/x")] = pattern(bank + 1);
        }
    }
    for (at, mut word) in words.enumerate() {
        word["new"] = true.into();
        changes["phrase"][format!("b{}/{at}", depth - 1)] = word;
    }
    changes
}

#[test]
fn patterns_that_balloon_are_refused() {
    let one = |text: String| std::iter::once(json!({ "text": text }));
    assert_refused(tables(nested(15, 10, one("ha".to_owned()))), "can grow to more than 400 phrases");
    assert_refused(tables(nested(1, 50, one("ha ".repeat(333)))), "can grow to more than 400 phrases");
    let names = json!({ "pattern": true, "text": "{item}".repeat(100) });
    assert_refused(tables(nested(1, 1, std::iter::once(names))), "can grow to more than 400 phrases");
    assert_refused(tables(nested(300, 1, one("ha".to_owned()))), "nested more than 20 deep");
    let conditions = (0..1001)
        .map(|at| json!({ "text": "ha", "when": format!("{}weapon{}", " ".repeat(at % 40), " ".repeat(at / 40)) }));
    assert_refused(tables(nested(1, 1, conditions)), "1000 different conditions at most");
}

#[test]
fn the_longest_text_from_the_largest_bank_of_one_repeated_word_finishes() {
    let longest = exercise(&mut custom(nested(1, 199, (0..80_000).map(|_| json!({ "text": "again " })))), "");
    assert_eq!(longest, 199 * 6 - 1);
}

#[test]
fn a_bank_of_10_000_words_is_drawn_from_throughout() {
    let words = (0..10_000).map(|at| json!({ "text": at.to_string() }));
    let items = roll_with(&mut custom(nested(1, 1, words)), "", 2000);
    assert_share(&items, 0.1, "the last tenth", |item| item.description.parse::<u32>().unwrap() >= 9000);
}
