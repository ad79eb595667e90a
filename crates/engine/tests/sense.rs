//! Reads a large sample of descriptions as a proofreader would, by rules that know nothing of the grammar's tags.

#[path = "sense/rules.rs"]
mod rules;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use lootwright_engine::{Edition, Facet, Generator, Item, Recipe, Request};
use rules::{RULES, Text, sentences, words};

const RARITIES: [&str; 6] = ["crude", "common", "uncommon", "rare", "legendary", "mythical"];

fn roll_from(edition: u32, recipe: Recipe, count: u64) -> Vec<Item> {
    let mut request = Request::new("sense");
    (request.edition, request.recipe, request.count) = (edition, recipe, count);
    let mut generator = Generator::for_request(&request).unwrap();
    generator.items(&request).unwrap().collect()
}

fn roll(recipe: Recipe, count: u64) -> Vec<Item> {
    roll_from(Edition::NEWEST, recipe, count)
}

/// 1,500 items of each rarity of each preset but adventure, so that the top is read as closely as the bottom.
fn sample(edition: u32) -> Vec<Item> {
    let cells = ["classic", "roguelike", "arpg"].into_iter().flat_map(|preset| RARITIES.map(|rarity| (preset, rarity)));
    let cells = cells.filter(|&cell| cell != ("arpg", "crude"));
    cells
        .flat_map(|(preset, rarity)| roll_from(edition, Recipe::new(preset).only(Facet::Rarity, rarity), 1500))
        .collect()
}

static SAMPLE: LazyLock<Vec<Item>> = LazyLock::new(|| sample(Edition::NEWEST));

/// 1,500 of each of adventure's kinds.
static TREASURE: LazyLock<Vec<Item>> = LazyLock::new(|| {
    let kinds = "weapon armor trinket wand wondrous potion scroll gem art gear oddment".split(' ');
    kinds.flat_map(|kind| roll(Recipe::new("adventure").only(Facet::Kind, kind), 1500)).collect()
});

fn of_rarity(rarity: &str) -> impl Iterator<Item = &'static Item> {
    SAMPLE.iter().filter(move |item| &*item.rarity == rarity)
}

fn broken_rules(item: &Item) -> Vec<&'static str> {
    let text = Text::new(item);
    RULES.iter().filter(|(_, is_broken)| is_broken(&text)).map(|(name, _)| *name).collect()
}

#[test]
fn the_sample_holds_every_base() {
    assert_eq!(SAMPLE.len(), 25_500);
    assert_eq!(SAMPLE.iter().map(|item| &item.base).collect::<BTreeSet<_>>().len(), 90);
    assert_eq!(TREASURE.iter().map(|item| &item.base).collect::<BTreeSet<_>>().len(), 198);
}

#[test]
fn no_description_breaks_a_rule() {
    let mut faults: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for item in SAMPLE.iter().chain(&*TREASURE).chain(&sample(1)) {
        for rule in broken_rules(item) {
            faults.entry(rule).or_default().push(format!("{}: {}", item.name, item.description));
        }
    }
    let report = faults.iter().map(|(rule, texts)| {
        format!("{rule}, broken {} times:\n  {}\n", texts.len(), texts[..texts.len().min(40)].join("\n  "))
    });
    assert!(faults.is_empty(), "{}", report.collect::<String>());
}

/// A rule, an item as "rarity material base", a text that breaks the rule, and the same text put right.
const PLANTED: &[(&str, &str, &str, &str)] = &[
    ("only iron and steel rust", "crude hide hood", "A rusty hide hood.", "A greasy hide hood."),
    ("only iron and steel rust", "crude iron mace", "The haft is scabbed with rust.", "The head is scabbed with rust."),
    ("only iron and steel rust", "crude iron mace", "An iron mace with a rusted haft.", "A rusted iron mace."),
    ("a craft fits its material", "uncommon bone dagger", "It was forged from bone.", "It was carved from bone."),
    ("a craft fits its material", "common steel dagger", "It was knapped.", "It was forged."),
    ("a craft fits its material", "common steel dagger", "The blade is embroidered.", "The blade is etched."),
    ("a thing has only its own parts", "crude iron longbow", "The edge is dull.", "The string is slack."),
    ("a thing has only its own parts", "crude hide hood", "The visor sticks.", "The hem sticks."),
    ("odd pairs are explained", "rare obsidian longbow", "An obsidian longbow.", "An obsidian-tipped longbow."),
    ("odd pairs are explained", "rare electrum gambeson", "An electrum gambeson.", "An electrum-scaled gambeson."),
    ("workmanship follows rarity", "crude iron mace", "A flawless iron mace.", "A shabby iron mace."),
    ("workmanship follows rarity", "legendary electrum mace", "A shoddy mace.", "A stately mace."),
    ("articles follow sound", "crude iron mace", "A iron mace.", "An iron mace."),
    ("articles follow sound", "crude iron mace", "It took a hour.", "It took an hour."),
    ("articles follow sound", "crude iron mace", "An one-handed mace.", "A one-handed mace."),
    ("numbers agree", "crude hide light-boots", "This hide boots came apart.", "These hide boots came apart."),
    ("numbers agree", "crude hide light-boots", "A hide boots.", "A pair of hide boots."),
    ("numbers agree", "crude iron xiphos", "These iron xiphos bent.", "This iron xiphos bent."),
    ("numbers agree", "crude iron gladius", "The gladius are bent.", "The gladius is bent."),
    ("numbers agree", "crude iron helm", "The rivets is loose.", "The rivets are loose."),
    ("numbers agree", "crude iron helm", "They are loose.", "It is loose."),
    ("no adjective comes twice", "crude iron mace", "A bent mace with a bent haft.", "A bent mace with a loose haft."),
    ("no adjective comes twice", "crude iron mace", "A battered mace.", "A dismal mace."),
    ("the text is tidy", "crude iron mace", "A mace of {second}.", "A mace of ash."),
    ("the text is tidy", "crude iron mace", "A mace. it is bent.", "A mace. It is bent."),
    ("the opening names the type", "crude iron mace", "An iron thing. A mace.", "An iron mace. A thing."),
    ("a part is mentioned", "crude iron mace", "An iron mace.", "An iron mace with a bad haft."),
    ("length follows rarity", "crude iron mace", "One. Two. Three.", "One. Two."),
    ("length follows rarity", "mythical adamantite mace", "One. Two. Three.", "One. Two. Three. Four."),
    ("hooks begin at rare", "rare obsidian mace", "Nobody made it.", "Odo Marl made it."),
    ("hooks begin at rare", "common steel mace", "It was stolen in Vey.", "It was stolen in town."),
];

#[test]
fn each_rule_catches_a_planted_fault_and_passes_its_correction() {
    for &(rule, what, bad, good) in PLANTED {
        let [rarity, material, base] = what.split(' ').collect::<Vec<_>>()[..] else { panic!("{what}") };
        let mut item = SAMPLE.iter().find(|item| &*item.base == base && item.theme.is_none()).unwrap().clone();
        (item.rarity, item.material, item.quality) = (rarity.into(), material.into(), "normal".into());
        (item.name, item.parts) = ("Battered Thing".to_owned(), vec!["haft".into()]);
        item.description = bad.to_owned();
        assert!(broken_rules(&item).contains(&rule), "\"{rule}\" misses: {bad}");
        item.description = good.to_owned();
        assert!(!broken_rules(&item).contains(&rule), "\"{rule}\" refuses: {good}");
    }
    for (rule, _) in RULES {
        assert!(PLANTED.iter().any(|planted| planted.0 == *rule), "nothing is planted for \"{rule}\"");
    }
}

#[test]
fn descriptions_lengthen_as_rarity_rises() {
    let mean = |rarity| {
        let counts: Vec<_> =
            of_rarity(rarity).map(|item| sentences(&item.description).count() + item.hook.iter().count()).collect();
        100 * counts.iter().sum::<usize>() / counts.len()
    };
    assert!(["common", "uncommon", "rare", "legendary"].map(mean).is_sorted_by(|lower, higher| lower < higher));
}

fn first_two_words(description: &str) -> String {
    words(description)[..2].join(" ")
}

/// The first sentence with each run of content words as a blank: "a _ with a _".
fn skeleton(description: &str) -> String {
    const FRAME: &str = "a an and by for from has have in is are its their of on that the this these to was were with";
    let opening = sentences(description).next().unwrap().to_lowercase().replace(',', " ,").replace("a pair of", "a");
    let mut shape: Vec<_> = opening
        .split(' ')
        .map(|word| match word {
            "an" => "a",
            "these" => "this",
            "their" => "its",
            "are" => "is",
            "were" => "was",
            "have" => "has",
            word if word == "," || rules::listed(FRAME, word) => word,
            _ => "_",
        })
        .collect();
    shape.dedup();
    shape.join(" ")
}

/// The most frequent key, and its share in percent, rounded down.
fn commonest(descriptions: &[&str], key: fn(&str) -> String) -> (usize, String) {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for description in descriptions {
        *counts.entry(key(description)).or_default() += 1;
    }
    counts.into_iter().map(|(key, count)| (100 * count / descriptions.len(), key)).max().unwrap()
}

#[test]
fn no_opening_covers_a_tenth_of_items() {
    let presets = ["classic", "roguelike", "arpg"].map(|preset| roll(Recipe::new(preset), 3000));
    let by_preset = presets.iter().map(|items| items.iter().collect::<Vec<_>>());
    for items in by_preset.chain(RARITIES.map(|rarity| of_rarity(rarity).collect())) {
        let descriptions: Vec<_> = items.iter().map(|item| item.description.as_str()).collect();
        for key in [first_two_words, skeleton] {
            let (share, opening) = commonest(&descriptions, key);
            assert!(share < 10, "\"{opening}\" opens {share}% of items");
        }
    }
}

#[test]
fn one_template_counts_as_one_opening() {
    let alike = ["A bent mace with a loose head.", "An old axe with a dull edge.", "A pair of boots with a hole."];
    assert_eq!(commonest(&alike, skeleton), (100, "a _ with a _".to_owned()));
    assert_eq!(commonest(&["This iron mace.", "This iron axe bent."], first_two_words), (100, "this iron".to_owned()));
}

#[test]
fn the_rules_hooks_and_quirks_of_magic_are_tidy_and_their_articles_right() {
    let mut faults = BTreeSet::new();
    for item in SAMPLE.iter().chain(&*TREASURE) {
        let powers = item.powers.iter().flat_map(|power| [&power.text, &power.neutral]);
        let curse = item.curse.iter().flat_map(|curse| [&curse.tell, &curse.effect, &curse.neutral, &curse.cure]);
        for text in powers.chain(curse).chain(&item.hook).chain(&item.quirk) {
            if rules::has_strays(text) || rules::misuses_an_article(text) {
                faults.insert(text);
            }
        }
        let neutral = item.powers.iter().map(|power| &power.neutral);
        let has_jargon =
            |text: &&String| ["DC ", "hit point", "bonus action", "saving throw"].iter().any(|it| text.contains(it));
        faults.extend(neutral.filter(has_jargon));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
