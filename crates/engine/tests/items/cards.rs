//! A card is composed once, for a system and a reader.

use lootwright_engine::blocks::{Block, Reader};
use lootwright_engine::export::{Export, Format};
use lootwright_engine::{Card, System, icon};

use crate::support::*;

fn cards(words: &str, count: u64) -> Vec<Card> {
    built_in().batch(&request(words, count)).unwrap().cards
}

fn term(card: &Card, label: &str) -> String {
    card.look.terms_of("d20").find(|term| term.0 == label).map(|term| term.1.to_owned()).unwrap_or_default()
}

#[test]
fn players_see_no_curse_hook_or_note() {
    let mut card = cards("adventure curse=cursed rarity=rare", 1).remove(0);
    card.note = "The duke wants it.".to_owned();
    let curse = card.item.curse.clone().unwrap();
    let secrets = [&curse.tell, &curse.effect, &curse.cure, card.item.hook.as_ref().unwrap(), &card.note];
    let words = |reader| card.compose(System::D20, reader).words();
    for secret in secrets {
        assert!(words(Reader::GameMaster).contains(secret) && !words(Reader::Players).contains(secret), "{secret}");
    }
    assert!(words(Reader::Players).contains(&card.item.powers[0].text));
}

#[test]
fn a_card_gives_its_figures_then_its_powers_then_its_prose() {
    let card = &cards("adventure kind=weapon rarity=rare", 1)[0];
    let power = &card.item.powers[0];
    for (system, text) in [(System::D20, &power.text), (System::Whitehack, &power.neutral)] {
        let body = card.compose(system, Reader::Players).body;
        let [Block::Terms { lines, has_lead: true }, Block::Powers(powers), Block::Prose(_), ..] = &body[..] else {
            panic!("{body:?}")
        };
        assert_eq!((&*lines[0].label, &powers[0].text), ("Damage", text));
    }
}

#[test]
fn every_export_has_the_powers_and_the_curse() {
    let cards = cards("adventure curse=cursed rarity=legendary kind=weapon", 1);
    let item = &cards[0].item;
    for format in [Format::Text, Format::Markdown, Format::Json, Format::JsonLines, Format::Csv, Format::Foundry] {
        let text = Export::default().in_terms(System::D20).to_text(format, &cards).replace("&#39;", "'");
        let names = item.powers.iter().map(|power| &power.name).chain([&item.curse.as_ref().unwrap().name]);
        names.for_each(|name| assert!(text.contains(&**name), "{format:?} lacks {name}"));
    }
    assert_eq!(serde_json::from_str::<Vec<Card>>(&serde_json::to_string(&cards).unwrap()).unwrap(), cards);
}

#[test]
fn the_damage_line_sums_the_bonus_and_the_extra_dice() {
    let bows = cards("adventure base=longbow rarity=rare", 500);
    for card in &bows {
        let extra: String =
            card.item.powers.iter().flat_map(|it| &it.damage).map(|dice| format!(", +{dice}")).collect();
        assert_eq!(term(card, "Damage"), format!("1d8+{} piercing{extra}", card.item.bonus.unwrap()));
    }
    assert!(bows.iter().any(|card| term(card, "Damage").contains(", +1d")));
    for card in cards("adventure base=cuirass rarity=very-rare", 20) {
        assert!(term(&card, "Armor class").starts_with(&format!("{} + Dex", 14 + card.item.bonus.unwrap())));
    }
    let fiery = cards("arpg kind=weapon quality=rare", 500)
        .into_iter()
        .filter(|card| card.item.stats.get("fire damage").is_some());
    assert!(fiery.map(|card| assert!(term(&card, "Damage").contains(" fire"))).count() > 5);
}

#[test]
fn the_d20_view_has_the_srds_dice_weights_and_prices() {
    let weapons = [
        ("quarterstaff", "1d6 bludgeoning", "1d8", "simple", "4 lb.", "1 gp"),
        ("spear", "1d6 piercing", "1d8", "simple", "3 lb.", "1 gp"),
        ("trident", "1d8 piercing", "1d10", "martial", "4 lb.", "5 gp"),
        ("battle-axe", "1d8 slashing", "1d10", "martial", "4 lb.", "10 gp"),
        ("claymore", "2d6 slashing", "", "martial", "6 lb.", "50 gp"),
    ];
    for (base, damage, versatile, class, weight, price) in weapons {
        let card = &cards(&format!("adventure rarity=mundane base={base}"), 1)[0];
        let lines = ["Damage", "Versatile", "Weight", "Price"].map(|label| term(card, label));
        assert_eq!(lines, [damage, versatile, weight, price], "{base}");
        assert!(term(card, "Properties").starts_with(class), "{base}");
    }
    assert_eq!(term(&cards("base=longsword rarity=legendary", 1)[0], "Price"), "200,015 gp");
    let shortsword = &cards("base=shortsword rarity=common", 1)[0];
    assert!(shortsword.look.terms_of("whitehack").any(|term| term == ("Damage", "d6-1")));
}

#[test]
fn no_line_is_empty_says_nothing_or_leaves_a_choice_unmade() {
    for words in ["classic", "classic rarity=legendary", "adventure", "roguelike", "arpg", "arpg quality=set"] {
        for (card, &system) in cards(words, 500).iter().flat_map(|card| System::ALL.iter().map(move |it| (card, it))) {
            for block in card.compose(system, Reader::GameMaster).body {
                let is_rule = matches!(block, Block::Powers(_) | Block::Curse(..));
                for line in block.lines() {
                    let is_vague =
                        !is_rule && ["no effect", "one kind of", "none"].iter().any(|it| line.text.contains(it));
                    assert!(!line.text.is_empty() && !is_vague && !line.text.contains('{'), "{line}");
                }
            }
        }
    }
}

#[test]
fn nothing_that_hampers_stealth_is_called_quiet() {
    let armor = [
        "classic kind=armor",
        "classic kind=armor rarity=legendary",
        "adventure kind=armor",
        "arpg kind=armor quality=rare",
    ];
    let loud: Vec<Card> =
        armor.iter().flat_map(|words| cards(words, 500)).filter(|card| !term(card, "Stealth").is_empty()).collect();
    assert!(loud.len() > 50);
    for card in loud {
        let said = format!("{} {}", card.item.name, card.item.description).to_lowercase();
        assert!(!["silent", "quiet", "no sound", "noiseless"].iter().any(|word| said.contains(word)), "{said}");
        assert!(
            card.item.affixes.iter().all(|affix| !card.look.effect("d20", &affix.modifiers).contains("to Stealth")
                || card.look.effect("d20", &affix.modifiers).contains('−')),
            "{:?}",
            card.item.affixes
        );
    }
}

#[test]
fn an_icon_shows_its_theme_or_its_wear_and_takes_only_plain_colors() {
    let overlay = |words| cards(words, 1).remove(0).look.overlay;
    assert_eq!(
        ["adventure theme=frost", "rarity=crude", "rarity=common"].map(overlay),
        [Some("frost".into()), Some("worn".into()), None]
    );

    let drawing = r##"<svg><path fill="#9aa5b1"/><g class="gem"><path fill="#e0245e"/></g></svg>"##;
    let mut potion = cards("adventure kind=potion theme=frost", 1).remove(0);
    assert_eq!(icon::paint(&potion, drawing), drawing.replace("#9aa5b1", "#8fd8ff").replace("#e0245e", "#8fd8ff"));
    potion.look.colors[0] = "\"><script>".into();
    potion.look.theme = Some(("frost".into(), "\"><script>".into()));
    assert_eq!(icon::paint(&potion, drawing), r##"<svg><path fill="#9aa5b1"/></svg>"##);
    let covered = icon::cover("<svg><a/></svg>", r#"<svg><b/><g class="on"><c/></g></svg>"#, "m");
    assert_eq!(covered, r#"<svg><b/><a/><mask id="m" mask-type="alpha"><a/></mask><g mask="url(#m)"><c/></g></svg>"#);
}

#[test]
fn a_stat_stands_between_the_worst_and_the_best_of_its_type() {
    let mut card = cards("classic base=cuirass quality=normal", 1).remove(0);
    let mut standing = |name: &str, value: f64| {
        card.item.stats.0.iter_mut().find(|stat| &*stat.0 == name).unwrap().1 = value;
        let Block::Stats(stats) = card.compose(System::Generic, Reader::GameMaster).body.remove(0) else { panic!() };
        let standing = stats.iter().find(|stat| stat.line.label == name).unwrap().standing.unwrap();
        (standing.worst, standing.best, (standing.share * 100.0).round())
    };
    // Crude is 7 and mythical 55, by 1.9 for a cuirass, and 6% either way.
    assert_eq!(standing("protection", 61.6), (12.5, 110.77, 50.0));
    assert_eq!(standing("protection", 500.0).2, 100.0);
    // Less noise is better, and so is a smaller penalty.
    assert_eq!(standing("noise", 0.84), (2.12, 0.41, 75.0));
    assert_eq!(standing("movement", -1.06), (-1.06, -0.19, 0.0));
}

#[test]
fn a_class_reads_without_brackets() {
    let card = cards("classic base=halberd", 1).remove(0);
    assert_eq!(&*card.item.class, "two-handed weapon [axe]");
    assert_eq!(card.compose(System::Generic, Reader::GameMaster).class, "two-handed weapon · axe");
}
