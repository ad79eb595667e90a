//! What the players are shown, and their link.

use lootwright_engine::blocks::{Block, Reader};
use lootwright_engine::export::{Export, Format};
use lootwright_engine::fragment::Fragment;
use lootwright_engine::handout::Handout;
use lootwright_engine::icon::Icon;
use lootwright_engine::players::Revealed;
use lootwright_engine::{Batch, Card, Encounter, Purpose, System};
use serde_json::{Value, json};

use crate::support::*;

const FORMATS: [Format; 12] = [
    Format::Text,
    Format::Markdown,
    Format::Json,
    Format::JsonLines,
    Format::Csv,
    Format::Foundry,
    Format::FoundryItems,
    Format::FoundryItemLines,
    Format::FoundryActor,
    Format::FiveETools,
    Format::Obsidian,
    Format::Discord,
];

fn batch(words: &str, count: u64) -> Batch {
    built_in().batch(&request(words, count)).unwrap()
}

fn made_for(purpose: Purpose) -> Batch {
    let mut request = request("adventure level=9", 12);
    request.purpose = purpose;
    open(&request).unwrap()
}

/// Only the letters, which no format's escaping changes but for an apostrophe's entity.
fn letters(text: &str) -> String {
    text.replace("&quot;", "").chars().filter(char::is_ascii_alphabetic).collect()
}

fn link_of(batch: &Batch) -> Fragment {
    Handout::new(&Export::of(batch).in_terms(System::D20), batch).to_fragment().unwrap()
}

/// Every format, and what the link unpacks to.
fn outputs(batch: &Batch) -> Vec<String> {
    let export = Export::of(batch).in_terms(System::D20);
    let files = FORMATS.map(|format| export.to_text(format, &batch.cards));
    files.into_iter().chain(link_of(batch).unpack("v1").unwrap()).map(|text| letters(&text)).collect()
}

#[test]
fn every_output_holds_what_has_been_revealed_and_no_more() {
    let mut with_curse = Revealed::NOTHING;
    with_curse.curse = true;
    for card in batch("adventure curse=cursed rarity=very-rare", 25).cards {
        let mut whole = Batch::default();
        whole.cards = vec![Card::new(card.item.clone(), card.look, "The duke is a wererat.".to_owned())];
        let (item, curse) = (&card.item, card.item.curse.as_ref().unwrap());
        for revealed in [Revealed::NOTHING, Revealed::IDENTITY, with_curse] {
            for text in outputs(&whole.for_players(&|_| revealed)) {
                let has = |words: &str| text.contains(&letters(words));
                assert!(has(&item.description) && !has("wererat") && !item.hook.as_deref().is_some_and(has), "{text}");
                assert_eq!([has(&curse.tell), has(&curse.effect), has(&curse.cure)], [revealed.curse; 3], "{text}");
                assert_eq!([has(&item.name), has(&item.powers[0].text)], [revealed.identity; 2], "{text}");
            }
        }
    }
}

#[test]
fn an_unidentified_item_is_a_plain_name_and_a_look() {
    for words in
        ["adventure rarity=legendary", "rarity=mythical quality=set", "arpg quality=unique", "arpg quality=magic"]
    {
        let card = batch(&format!("{words} kind=weapon"), 1).cards.remove(0);
        let theirs = card.for_players(Revealed::NOTHING);
        for &system in System::ALL {
            let blocks = theirs.compose(system, Reader::GameMaster);
            assert_eq!(blocks.title.to_lowercase(), format!("{} {}", card.look.material, card.item.type_name));
            assert_eq!((&*blocks.badge, &blocks.price, blocks.asides.len()), ("unidentified", &None, 0));
            assert!(matches!(blocks.body[..], [Block::Prose(_)]), "{blocks:?}");
        }
        let icon = Icon::of(&theirs);
        assert_eq!((icon.gem(), &*icon.overlay, &*icon.tint), (None, "", "rarity-common"));
        let json: Value = serde_json::from_str(&Export::default().to_text(Format::JsonLines, &[theirs])).unwrap();
        assert!(["theme", "bonus", "set", "lore"].iter().all(|key| json.get(key).is_none()), "{json}");
        assert_eq!(json!([json["unidentified"], json["value"], json["tier"], json["stats"]]), json!([true, 0, 2, {}]));
    }
}

#[test]
fn a_mundane_thing_is_known_on_sight() {
    for card in batch("adventure rarity=mundane", 50).cards {
        assert_eq!(card.for_players(Revealed::NOTHING).item, card.item);
    }
}

#[test]
fn a_hook_at_the_end_of_a_description_is_left_out_too() {
    let mut first_edition = request("rarity=legendary quality=magic", 60);
    first_edition.edition = 1;
    for card in open(&first_edition).unwrap().cards.iter().chain(&batch("roguelike rarity=rare", 60).cards) {
        let (hook, theirs) = (card.look.hook.as_ref().unwrap(), card.for_players(Revealed::IDENTITY).item.description);
        assert!(hook.len() > 30 && theirs.ends_with('.'), "{hook} / {theirs}");
        assert_eq!(format!("{theirs} {hook}"), card.item.description);
        // As release 1 saved it.
        let mut saved = card.clone();
        (saved.look.hook, saved.look.kind) = (None, "".into());
        assert_eq!(saved.for_players(Revealed::IDENTITY).item.description, theirs);
    }
}

#[test]
fn a_shop_shows_its_prices_and_a_hoard_does_not_give_its_worth_away() {
    let shop = made_for(Purpose::Shop("city".to_owned()));
    let mut unidentified = shop.revealed_at_first();
    assert!(std::mem::take(&mut unidentified.identity));
    let theirs = shop.for_players(&|_| unidentified);
    assert!(theirs.cards.iter().any(|card| card.item.unidentified) && theirs.origins.is_empty());
    for (card, whole) in theirs.cards.iter().zip(&shop.cards) {
        let price = format!("Price: {} gp", lootwright_engine::grouped(whole.item.value));
        assert!(card.compose(System::D20, Reader::GameMaster).words().contains(&price), "{card:?}");
    }
    let hoard = made_for(Purpose::Hoard(20_000));
    let title = |revealed| Export::of(&hoard.for_players(&|_| revealed)).title;
    assert_eq!([title(hoard.revealed_at_first()), title(Revealed::IDENTITY)], ["A hoard", "A hoard worth 20,000 gold"]);
}

#[test]
fn an_encounter_lists_its_finds_for_the_players_without_the_worth_of_its_magic() {
    let whole = made_for(Purpose::Encounter(Encounter::of("dragon-hoard", 2)));
    let theirs = whole.for_players(&|_| Revealed::NOTHING);
    let (haul, known) = (whole.haul.as_ref().unwrap(), theirs.haul.as_ref().unwrap());
    assert!(haul.in_magic > 0.0 && known.in_magic == 0.0 && (known.total + haul.in_magic - haul.total).abs() < 1e-6);
    for text in outputs(&theirs) {
        for card in &whole.cards {
            assert_eq!(text.contains(&letters(&card.item.name)), !card.item.is_magic(), "{}: {text}", card.item.name);
        }
        let things = haul.finds.iter().flat_map(|find| &find.things);
        things.for_each(|thing| assert!(text.contains(&letters(&thing.name)), "{}: {text}", thing.name));
    }
}

#[test]
fn a_players_link_reads_back_and_has_no_seed() {
    for whole in
        [made_for(Purpose::Hoard(20_000)), made_for(Purpose::Shop("town".to_owned())), batch("arpg quality=set", 9)]
    {
        let theirs = whole.for_players(&|_| Revealed::IDENTITY);
        let link: Fragment = link_of(&theirs).to_string().parse().unwrap();
        assert_eq!(link.pairs().map(|pair| pair.0).collect::<Vec<_>>(), ["v1"]);
        assert!(!link.unpack("v1").unwrap().unwrap().contains("\"test\""));
        let read = Handout::from_fragment(&link).unwrap();
        let made = Handout::new(&Export::of(&theirs).in_terms(System::D20), &theirs);
        assert_eq!((&read.title, &read.cards, read.lists.len()), (&made.title, &made.cards, made.lists.len()));
    }
}

fn written(handout: &Value) -> Fragment {
    Fragment::new("handout").with_packed("v1", &handout.to_string())
}

#[test]
fn version_1_of_the_players_link_keeps_its_names() {
    let line = json!({ "label": "a", "text": "b" });
    let stats = [json!("none"), json!({ "better": 1.0 }), json!({ "worse": 2.0 }), json!("added")];
    let body = json!([
        { "stats": stats.map(|change| json!({ "line": line, "change": change })) },
        { "terms": { "lines": [line], "has_lead": true } },
        { "powers": [line] },
        { "affixes": [line] },
        { "set": { "name": "c", "pieces": [["d", "D"]], "bonuses": [[2, line]] } },
        { "prose": "e" },
        { "lore": "f" },
        { "quirk": "g" },
        { "curse": ["h", [line]] },
    ]);
    let blocks =
        json!({ "title": "i", "badge": "j", "asides": ["k"], "price": "l", "makeup": "m", "class": "n", "body": body });
    let icon =
        json!({ "name": "mace", "colors": ["#111111", "", "#333333", ""], "overlay": "frost", "tint": "rarity-rare" });
    let cards = json!([{ "kind": "weapon", "icon": icon, "blocks": blocks }]);
    let handout = json!({ "title": "o", "lead": "p", "lists": [{ "heading": "q", "worth": "r", "entries": [{ "name": "s", "detail": "t", "worth": "u" }] }], "cards": cards });
    assert_eq!(serde_json::to_value(Handout::from_fragment(&written(&handout)).unwrap()).unwrap(), handout);
}

#[test]
fn a_players_link_can_name_drawings_and_colors_but_not_supply_them() {
    let icon = json!({ "name": "<svg>", "colors": ["\"/><a>", "red", "#12345\"", "#00ff00"], "overlay": "../x" });
    let read = Handout::from_fragment(&written(&json!({ "cards": [{ "kind": "", "icon": icon, "blocks": {} }] })));
    let drawings = |name: &str| (name == "unknown").then_some("<svg>#9aa5b1 #8a5a33 #c9a24a #e0245e</svg>");
    assert_eq!(read.unwrap().cards[0].icon.svg(drawings, "m"), "<svg>#9aa5b1 #8a5a33 #c9a24a #00ff00</svg>");
}

#[test]
fn a_players_link_that_is_damaged_too_large_or_from_a_later_release_says_so() {
    assert_refused(Handout::from_fragment(&written(&json!({ "cards": 3 }))), "damaged");
    assert_refused(Handout::from_fragment(&Fragment::new("handout").with("v2", "x")), "Update Lootwright");
    let card = json!({ "kind": "", "icon": {}, "blocks": {} });
    assert_refused(Handout::from_fragment(&written(&json!({ "cards": vec![card; 501] }))), "limit of 500 cards");
    let mut cards = batch("", 1);
    cards.cards = vec![cards.cards[0].clone(); 501];
    assert_refused(Handout::new(&Export::default(), &cards).to_fragment(), "500 cards");
}
