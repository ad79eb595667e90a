//! Sources: their exact answers against closed forms and a large sample, and their limits.

use lootwright_engine::drops::Kill;
use lootwright_engine::{Generator, Loot};
use serde_json::{Map, Value, json};

use crate::support::{assert_refused, tables};

/// From ids to sources without their names. Each is named after its id.
fn changes(sources: Value) -> Value {
    let named = |(id, source): (&String, &Value)| {
        let mut source = source.clone();
        (source["new"], source["name"]) = (true.into(), id.to_uppercase().into());
        (id.clone(), source)
    };
    json!({ "source": Map::from_iter(sources.as_object().unwrap().iter().map(named)) })
}

fn with(sources: Value) -> Generator {
    Generator::new(tables(changes(sources)).unwrap())
}

/// The source `a`, with one pool.
fn pool(pool: Value) -> Generator {
    with(json!({ "a": { "pools": [pool] } }))
}

fn kill() -> Kill {
    Kill::new("a")
}

#[track_caller]
fn assert_near(actual: f64, expected: f64) {
    assert!((actual - expected).abs() <= 1e-11 * expected.abs(), "got {actual}, not {expected}");
}

#[track_caller]
fn assert_drop(generator: &mut Generator, kill: &Kill, name: &str, chance: f64, mean: f64) {
    let listed = generator.drop_odds(kill).unwrap().drops.into_iter().find(|drop| drop.name == name).unwrap();
    for drop in [listed, generator.drop_chance(kill, name).unwrap()] {
        assert_near(drop.chance, chance);
        assert_near(drop.mean, mean);
    }
}

#[test]
fn rolls_with_repeats_miss_a_row_independently() {
    let rows = json!([{ "text": "x", "quantity": "2d6", "worth": 2 }, { "weight": 3 }]);
    let mut generator = pool(json!({ "rolls": "1-2", "chance": 0.5, "rows": rows }));
    assert_drop(&mut generator, &kill(), "x", 0.5 * (0.25 + 0.4375) / 2.0, 0.5 * 1.5 * 0.25 * 7.0);
    assert_near(generator.drop_odds(&kill()).unwrap().gold, 2.625);
}

#[test]
fn a_pool_of_all_rows_gives_each_by_its_own_chance_and_a_count_of_zero_is_nothing() {
    let rows = json!([{ "text": "sure" }, { "text": "rare", "chance": 1e-12 }, { "text": "few", "quantity": "1d4-2" }]);
    let mut generator = pool(json!({ "draw": "all", "rows": rows }));
    assert_drop(&mut generator, &kill(), "sure", 1.0, 1.0);
    assert_drop(&mut generator, &kill(), "rare", 1e-12, 1e-12);
    assert_drop(&mut generator, &kill(), "few", 0.5, 0.75);
}

#[test]
fn a_draw_without_repeats_shares_a_drawn_rows_weight_among_the_rest() {
    let rows = json!([{ "text": "x" }, { "text": "y", "weight": 2 }, { "text": "z", "weight": 3 }]);
    let mut generator = pool(json!({ "draw": "no-repeats", "rolls": 2, "rows": rows }));
    // First; or after y; or after z.
    assert_drop(&mut generator, &kill(), "x", 5.0 / 12.0, 5.0 / 12.0);
    let mut generator = pool(json!({ "draw": "no-repeats", "rolls": 9, "rows": rows }));
    assert_drop(&mut generator, &kill(), "x", 1.0, 1.0);

    let hundred: Vec<_> = (0..100).map(|number| json!({ "text": number.to_string() })).collect();
    assert_drop(&mut pool(json!({ "draw": "no-repeats", "rolls": 30, "rows": hundred })), &kill(), "7", 0.3, 0.3);
}

#[test]
fn a_cap_counts_things_depth_first_and_nothing_takes_no_place() {
    let mut generator = with(json!({
        "a": { "cap": 2, "pools": [{ "draw": "all", "rows": [{ "source": "b" }, { "text": "last", "quantity": 5 }] }] },
        "b": { "pools": [{ "rolls": 3, "rows": [{ "text": "x" }, {}] }] },
    }));
    // Three coins are tossed. The last row has room after no head or one, and a third head is lost.
    assert_drop(&mut generator, &kill(), "last", 0.5, 2.5);
    assert_drop(&mut generator, &kill(), "x", 7.0 / 8.0, 11.0 / 8.0);
}

#[test]
fn a_party_shrinks_the_weight_of_nothing_to_a_whole_number() {
    let mut generator =
        pool(json!({ "nothing-shrinks": true, "rows": [{ "weight": 100 }, { "text": "x", "weight": 60 }] }));
    for (party, nothing) in [(1, 100.0), (2, 38.0), (3, 19.0), (8, 1.0)] {
        let mut kill = kill();
        kill.party = party;
        assert_drop(&mut generator, &kill, "x", 60.0 / (60.0 + nothing), 60.0 / (60.0 + nothing));
    }
}

#[test]
fn a_row_outside_its_levels_leaves_the_pool() {
    let mut generator = pool(json!({ "rows": [{ "text": "x" }, { "text": "y", "weight": 3, "levels": [5, 10] }] }));
    for (level, chance) in [(None, 1.0), (Some(5), 0.25), (Some(10), 0.25), (Some(11), 1.0)] {
        let mut kill = kill();
        kill.level = level;
        assert_drop(&mut generator, &kill, "x", chance, chance);
    }
}

#[test]
fn four_equal_pieces_take_eight_and_a_third_kills() {
    let mut generator = pool(json!({ "rows": [{ "text": "p" }, { "text": "q" }, { "text": "r" }, { "text": "s" }] }));
    let hunt = generator.hunt(&kill(), &["p", "Q", " r", "s", "P"]).unwrap();
    assert_near(hunt.mean(), 25.0 / 3.0);
    assert_near(hunt.chance_within(4), 24.0 / 256.0);
    assert_eq!((hunt.kills_for(0.5), hunt.kills_for(0.9), hunt.wanted().len()), (7, 13, 4));
    assert_refused(generator.hunt(&kill(), &["p", "t"]), "\"A\" never drops \"t\". It drops: p, q, r, s.");

    let hunt = pool(json!({ "rows": [{ "text": "p" }, {}] })).hunt(&kill(), &["p"]).unwrap();
    assert_eq!((hunt.mean(), hunt.kills_for(0.5), hunt.kills_for(0.9)), (2.0, 1, 4));
}

#[test]
fn drops_that_always_come_together_take_as_long_as_one() {
    let mut generator = pool(json!({ "chance": 0.01, "draw": "all", "rows": [{ "text": "p" }, { "text": "q" }] }));
    let hunt = generator.hunt(&kill(), &["p", "q"]).unwrap();
    assert_near(hunt.mean(), 100.0);
    assert_eq!((hunt.kills_for(0.5), hunt.kills_for(0.9)), (69, 230));
}

#[test]
fn an_item_row_has_the_item_tables_odds_at_the_partys_level() {
    let (mut generator, mut kill) = (pool(json!({ "rolls": 2, "rows": [{ "item": {} }] })), kill());
    kill.level = Some(6);
    // At levels 5 to 10, 19 items in 100 are rare, and 23 in 100 of those are weapons.
    assert_drop(&mut generator, &kill, "rare weapon", 1.0 - (1.0 - 0.0437) * (1.0 - 0.0437), 0.0874);
    assert_near(generator.drop_chance(&kill, "Magic items").unwrap().mean, 1.28);
    kill.level = Some(4);
    assert_refused(generator.drop_chance(&kill, "rare weapon"), "never drops \"rare weapon\"");
}

#[test]
fn a_theme_that_is_handed_down_goes_only_to_magic_items() {
    let rows = json!([{ "item": { "only": { "kind": "gem" } } }, { "item": { "only": { "rarity": "uncommon", "kind": "weapon" } } }]);
    let mut generator = with(json!({
        "a": { "pools": [{ "rows": [{ "source": "b", "with": { "theme": "fire" } }] }] },
        "b": { "pools": [{ "draw": "all", "rows": rows }] },
    }));
    let mut kill = kill();
    for theme in ["fire", "frost"] {
        let drops = generator.kills(&kill, "s").unwrap().next().unwrap();
        let themes: Vec<_> = drops.iter().map(|drop| drop.item.as_ref().unwrap().theme.as_deref()).collect();
        assert_eq!(themes, [None, Some(theme)]);
        kill.theme = Some("frost".to_owned());
    }
}

/// Every feature at once.
fn knotted() -> Generator {
    let item = json!({ "item": { "only": { "rarity": "uncommon" } }, "quantity": "0-2", "weight": 0.4 });
    with(json!({
        "a": { "cap": 5, "pools": [
            { "rolls": "1d3", "rows": [{ "source": "b", "quantity": "1-2", "weight": 2 }, { "source": "c" }, { "weight": 1.5 }] },
            { "chance": 0.7, "draw": "all", "rows": [{ "text": "x", "chance": 0.3, "worth": 4 }, { "coins": "silver", "quantity": "2d6-4" }] },
        ] },
        "b": { "cap": 2, "pools": [{ "rolls": "1-3", "draw": "no-repeats", "rows": [
            { "text": "x", "quantity": "1-4" }, { "text": "y", "weight": 2, "worth": 30 }, { "source": "c" }, item, {},
        ] }] },
        "c": { "pools": [{ "rolls": 2, "rows": [{ "text": "z", "quantity": "0-1" }, { "text": "y", "worth": 30, "chance": 0.5 }] }] },
    }))
}

/// Within four and a half standard errors.
#[track_caller]
fn assert_mean(sample: impl Iterator<Item = f64>, expected: f64, what: &str) {
    let sample: Vec<f64> = sample.collect();
    let mean = sample.iter().sum::<f64>() / sample.len() as f64;
    let error = sample.iter().map(|value| (value - mean).powi(2)).sum::<f64>().sqrt() / sample.len() as f64;
    assert!((mean - expected).abs() <= 4.5 * error, "{what}: the sample gave {mean}, not about {expected}");
}

#[test]
fn a_large_sample_agrees_with_the_exact_answers() {
    let (mut generator, kill) = (knotted(), kill());
    let sample: Vec<Vec<Loot>> = generator.kills(&kill, "sample").unwrap().take(60_000).collect();
    let is = |drop: &Loot, name: &str| match &drop.item {
        Some(item) => [Some(&*item.kind), item.theme.as_deref()].contains(&Some(name)),
        None => drop.name == name,
    };
    let count =
        |drops: &[Loot], name| drops.iter().filter(|drop| is(drop, name)).map(|drop| drop.quantity as f64).sum::<f64>();
    for name in ["x", "y", "z", "silver coins", "potion", "frost"] {
        let exact = generator.drop_chance(&kill, name).unwrap();
        assert_mean(sample.iter().map(|drops| count(drops, name).min(1.0)), exact.chance, name);
        assert_mean(sample.iter().map(|drops| count(drops, name)), exact.mean, name);
    }
    let odds = generator.drop_odds(&kill).unwrap();
    let gold = |drops: &Vec<Loot>| drops.iter().map(|drop| drop.value * drop.quantity as f64).sum();
    assert!(odds.is_gold_exact);
    assert_mean(sample.iter().map(gold), odds.gold, "gold");

    let (wanted, mut hunts, mut lacking, mut kills) = (["z", "potion", "frost"], Vec::new(), Vec::new(), 0.0);
    for drops in &sample {
        if lacking.is_empty() {
            (lacking, kills) = (wanted.to_vec(), 0.0);
        }
        lacking.retain(|name| count(drops, name) == 0.0);
        kills += 1.0;
        hunts.extend(lacking.is_empty().then_some(kills));
    }
    assert_mean(hunts.into_iter(), generator.hunt(&kill, &wanted).unwrap().mean(), "kills to collect");
}

#[test]
fn an_item_set_stands_for_its_pieces() {
    let mut generator = pool(json!({ "rows": [{ "item": { "preset": "arpg", "only": { "quality": "set" } } }] }));
    let odds = generator.drop_odds(&kill()).unwrap();
    let hunt = generator.hunt(&kill(), &odds.sets[..1]).unwrap();
    let chance = |name: &String| odds.drops.iter().find(|drop| drop.name == *name).unwrap().chance;
    let alone: Vec<f64> = hunt.wanted().iter().map(|piece| 1.0 / chance(piece)).collect();
    assert!(alone.len() > 1 && !odds.is_gold_exact);
    assert!(alone.iter().all(|&kills| kills < hunt.mean()) && hunt.mean() < alone.iter().sum());
}

fn nesting(id: &str, quantity: u32) -> Value {
    json!({ "pools": [{ "rows": [{ "source": id, "quantity": quantity }] }] })
}

#[test]
fn a_source_that_cannot_end_or_is_past_a_limit_is_refused_by_name() {
    let leaf = json!({ "pools": [{ "rolls": 1000, "rows": [{ "text": "x" }] }] });
    let chain = |length: u32| -> Value {
        let links = (1..length).map(|at| (format!("n{at}"), nesting(&format!("n{}", at + 1), 1)));
        Map::from_iter(links.chain([("a".to_owned(), nesting("n1", 1)), (format!("n{length}"), leaf.clone())])).into()
    };
    assert!(with(chain(63)).drop_odds(&kill()).is_ok());
    for (sources, words) in [
        (
            json!({ "a": nesting("b", 1), "b": nesting("c", 1), "c": nesting("b", 1) }),
            "in a cycle, without end: B → C → B.",
        ),
        (json!({ "a": nesting("b", 1), "b": nesting("gone", 1) }), "\"B\" rolls on \"gone\", which is missing."),
        (chain(64), "\"A\" nests more than 64 tables deep"),
        (json!({ "a": nesting("b", 1000), "b": nesting("c", 1000), "c": leaf }), "\"B\" could drop too many things"),
        (json!({ "a": { "pools": [{ "rolls": 1_000_000_000, "rows": [{}] }] } }), "\"A\" could take too many rolls"),
    ] {
        let mut generator = with(sources);
        assert_refused(generator.drop_odds(&kill()), words);
        assert_refused(generator.kills(&kill(), "s"), words);
    }
}

#[test]
fn a_question_past_the_limit_of_work_says_so_and_the_source_still_rolls() {
    let rows: Vec<_> = (1..=60).map(|weight| json!({ "text": weight.to_string(), "weight": weight })).collect();
    let mut generator = pool(json!({ "draw": "no-repeats", "rolls": 30, "rows": rows }));
    assert_refused(generator.drop_odds(&kill()), "An exact answer for \"A\" is past the limit of work");
    assert_eq!(generator.kills(&kill(), "s").unwrap().next().unwrap().len(), 30);
    let many: Vec<_> = (1..=17).map(|number| number.to_string()).collect();
    assert_refused(generator.hunt(&kill(), &many), "from 1 to 16 drops");
}

#[test]
fn a_bad_field_is_placed_by_its_pool_and_row() {
    for (row, words) in [
        (json!({ "text": "x", "coins": "gold" }), "pool 1, row 2: a row gives one of text, coins"),
        (json!({ "text": "x", "chance": 25 }), "pool 1, row 2: a chance must be from 0 to 1"),
        (json!({ "text": "x", "weight": -1 }), "pool 1, row 2: the weight is negative"),
        (
            json!({ "text": "x", "quantity": 1_000_000_000 }),
            "pool 1, row 2: its quantity is too large; the limit is 1,000,000",
        ),
        (json!({ "text": "a\u{1b}[2J" }), "pool 1, row 2: this must be one line"),
        (json!({ "item": { "only": { "base": "spoon" } } }), "pool 1, row 2: there is no base \"spoon\""),
        (json!({ "txet": "x" }), "pool 1, row 2: unknown field `txet`"),
    ] {
        assert_refused(tables(changes(json!({ "a": { "pools": [{ "rows": [{}, row] }] } }))), words);
    }
    let mut generator = pool(json!({ "rows": [{ "item": { "only": { "rarity": "legendary" } } }] }));
    assert_refused(
        generator.drop_odds(&kill()),
        "\"A\" asks for an item that these tables cannot give. No item matches",
    );
}
