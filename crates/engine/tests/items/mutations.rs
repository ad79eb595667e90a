//! Seeded mutations of links and overlays: no panic, no hang, and what is accepted reads back and rolls.

use lootwright_engine::content::{FieldKind, Section, TablesFile};
use lootwright_engine::draw::{Address, Draws};
use lootwright_engine::export::{Export, Format};
use lootwright_engine::fragment::Fragment;
use lootwright_engine::{Facet, Generator, Purpose, Request, Reroll, Tables};
use serde_json::{Value, json};

use crate::links::full_request;
use crate::support::*;

const SCRAPS: &[&str] = &[
    "",
    "0",
    "1",
    "7",
    "499",
    "500",
    "-1",
    "1e3",
    "9007199254740991",
    "18446744073709551615",
    "18446744073709551616",
    ".",
    "-",
    "&",
    "=",
    "#",
    "?",
    "%",
    "%zz",
    "+",
    " ",
    "\n",
    "\0",
    "é",
    "🐉",
    "n",
    "3m",
    "0-9",
    "arpg",
    "roguelike",
    "weapon",
    "city",
    "rare",
    "soft",
];

fn pick<'a, T>(draws: &mut Draws, choices: &'a [T]) -> &'a T {
    draws.pick(choices).unwrap()
}

fn scraps(draws: &mut Draws) -> String {
    (0..draws.between(1, 2)).map(|_| *pick(draws, SCRAPS)).collect()
}

fn splice(draws: &mut Draws, text: &str) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    let start = draws.below(letters.len() as u64 + 1) as usize;
    letters.splice(start..(start + draws.below(4) as usize).min(letters.len()), scraps(draws).chars());
    letters.into_iter().collect()
}

#[test]
fn any_values_read_back_from_a_fragment_and_no_splice_passes_for_another_link() {
    for case in 0..3000 {
        let draws = &mut Address::new("fragments").index(case).draws();
        let packed = scraps(draws);
        let fragment =
            Fragment::new("view").with("a", scraps(draws)).with("b", scraps(draws)).with_packed("z", &packed);
        let link = fragment.to_string();
        assert_eq!(link.parse().as_ref(), Ok(&fragment));
        assert_eq!(fragment.unpack("z"), Ok(Some(packed)));
        let spliced = splice(draws, &link).parse::<Fragment>();
        assert!(spliced.is_err() || spliced.is_ok_and(|read| read == fragment || read.is_bare()), "case {case}");
    }
}

#[test]
fn a_mutated_link_with_a_valid_check_is_refused_or_reads_back_and_rolls() {
    const KEYS: &[&str] =
        &["e", "s", "p", "tier", "level", "kind", "rarity", "price", "hoard", "shop", "i", "n", "lock", "r"];
    let originals = [full_request(), Request::new("plain")].map(|request| request.to_fragment("items"));
    let (mut generator, mut rolled) = (built_in(), 0);
    for case in 0..4000 {
        let draws = &mut Address::new("links").index(case).draws();
        let original = pick(draws, &originals);
        // The first value of a key is the one that is read.
        let mut link = Fragment::new("items");
        for _ in 0..draws.between(1, 2) {
            let (key, value) = *pick(draws, &original.pairs().collect::<Vec<_>>());
            link = match (draws.below(3), key) {
                (0, "keep" | "t") => link.with_packed(key, &splice(draws, &original.unpack(key).unwrap().unwrap())),
                (1, _) => link.with(key, splice(draws, value)),
                _ => link.with(pick(draws, KEYS), pick(draws, SCRAPS)),
            };
        }
        let link = original.pairs().fold(link, |link, (key, value)| link.with(key, value)).to_string();
        let Ok(request) = link.parse::<Request>() else { continue };
        assert_eq!(request.to_string().parse().as_ref(), Ok(&request), "{link}");
        if let Ok(batch) = generator.batch(&request) {
            assert!(generator.cards(&request).unwrap().eq(batch.cards), "{link}");
            rolled += 1;
        }
    }
    assert!(rolled > 300, "only {rolled} rolled");
}

fn some_id(draws: &mut Draws, tables: &Tables, section: Section) -> String {
    let at = draws.below(tables.entries(section).len() as u64);
    tables.entries(section).nth(at as usize).unwrap().id.clone()
}

/// Usually a value that suits the field, since those are the ones that get past the first checks.
fn some_value(draws: &mut Draws, tables: &Tables, section: Section, key: &str, kind: FieldKind) -> Value {
    let number = |draws: &mut Draws| json!(pick(draws, &[0.0, 1e-9, 0.5, 1.0, 3.0, 100.0, 1e6, -1e6]));
    let other = tables.entry(section, &some_id(draws, tables, section)).unwrap().fields.get(key).cloned();
    match (draws.below(8), kind) {
        (0, _) => pick(draws, &[json!(null), json!([]), json!({}), json!([[]]), json!(""), json!(1e300)]).clone(),
        (1 | 2, _) => other.unwrap_or_default(),
        (_, FieldKind::Flag) => json!(draws.below(2) == 0),
        (_, FieldKind::Whole(low, high)) => json!(pick(draws, &[low, high])),
        (_, FieldKind::Amount | FieldKind::Weight) => number(draws),
        (_, FieldKind::Choice(words)) => json!(pick(draws, words)),
        (_, FieldKind::Numbers(of)) => json!({ some_id(draws, tables, of): number(draws) }),
        (_, FieldKind::Layouts) => json!({ format!("{}+{}", draws.below(4), draws.below(4)): number(draws) }),
        (_, FieldKind::Modifiers) => {
            let (stat, percent) = (some_id(draws, tables, Section::Stat), draws.below(2) == 0);
            json!([{ "stat": stat, "min": number(draws), "max": number(draws), "percent": percent }])
        }
        (_, FieldKind::Text | FieldKind::Prose) => {
            json!(splice(draws, other.unwrap_or_default().as_str().unwrap_or("a")))
        }
        _ => other.unwrap_or_default(),
    }
}

fn some_changes(draws: &mut Draws, tables: &Tables) -> Value {
    let mut changes = json!({});
    for _ in 0..draws.between(1, 3) {
        let section = *pick(draws, Section::ALL);
        let (id, field) = (some_id(draws, tables, section), pick(draws, section.fields()));
        let change = &mut changes[section.key()][&id];
        if section == Section::Table && draws.below(2) == 0 {
            // Another table's sort and rows, in this one's place.
            let other = tables.entry(section, &some_id(draws, tables, section)).unwrap();
            *change = tables.entry(section, &id).unwrap().fields.clone().into();
            (change["new"], change["of"]) = (true.into(), other.text("of").into());
            change["weights"] = other.fields["weights"].clone();
        } else if draws.below(4) == 0 {
            change["off"] = true.into();
        } else {
            change[field.key] = some_value(draws, tables, section, field.key, field.kind);
        }
    }
    changes
}

#[test]
fn a_mutated_overlay_is_refused_or_reads_back_and_rolls() {
    let (built_in, mut accepted) = (built_in().tables().clone(), 0);
    for case in 0..50 {
        let draws = &mut Address::new("overlays").index(case).draws();
        let mut request = request(pick(draws, &PRESETS), 60);
        request.overlay = overlay(some_changes(draws, &built_in));
        println!("case {case}: {}", request.overlay);
        assert_eq!(request.to_string().parse().as_ref(), Ok(&request));
        let file = TablesFile::new("mine", request.edition, request.overlay.clone());
        assert_eq!(TablesFile::read(&file.to_value().to_string()), Ok(file));
        let Ok(tables) = built_in.revise(&request.overlay) else { continue };
        accepted += 1;

        let mut generator = Generator::new(tables);
        request.rerolls.insert(0, Reroll::ALL.to_vec());
        let batch = generator.batch(&request).unwrap();
        let items: Vec<_> = batch.cards.iter().map(|card| card.item.clone()).collect();
        let json = Export::of(&batch).to_text(Format::Json, &batch.cards);
        assert_eq!(serde_json::from_str::<Vec<lootwright_engine::Item>>(&json).unwrap(), items);
        let total: f64 = generator.odds(&request.recipe, Facet::Base).unwrap().iter().map(|share| share.chance).sum();
        assert!((total - 1.0).abs() < 1e-9);
        assert!(generator.explain(&batch.origins[0]).unwrap().chance > 0.0);
        generator.affix_odds(&request.recipe, &items[0].base).unwrap();
        request.purpose = Purpose::Hoard(5000);
        drop(generator.batch(&request));
    }
    assert!(accepted > 15, "only {accepted} were accepted");
}
