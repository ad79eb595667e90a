//! What makes a description wrong, as lists of plain words. Nothing here is read from the content.

use lootwright_engine::Item;

/// A rule's name, and whether a text breaks it.
pub type Rule = (&'static str, fn(&Text) -> bool);

pub const RULES: &[Rule] = &[
    ("only iron and steel rust", rusts_wrongly),
    ("a craft fits its material", is_made_wrongly),
    ("a thing has only its own parts", has_a_foreign_part),
    ("odd pairs are explained", is_implausible),
    ("workmanship follows rarity", belies_its_rarity),
    ("articles follow sound", has_a_wrong_article),
    ("numbers agree", disagrees),
    ("no adjective comes twice", repeats_an_adjective),
    ("the text is tidy", is_untidy),
    ("the opening names the type", hides_its_type),
    ("a part is mentioned", ignores_its_parts),
    ("length follows rarity", has_a_wrong_length),
    ("hooks begin at rare", misplaces_a_hook),
];

const FERROUS: &str = "iron steel blued-steel";
const METALS: &str = "iron steel blued-steel copper bronze pewter silver gold electrum moonsilver adamantite meteorite";
const SKINS: &str = "hide leather boiled-leather sharkskin wyvern-hide dragonhide";
const BOWS: &str = "longbow shortbow recurve-bow scythian-bow crossbow arbalest";
const GARMENTS: &str = "hood coif gambeson brigandine vest light-gloves light-boots";
const PAIRS: &str = "gauntlets gloves boots sabatons greaves bracers slippers spectacles dice";
const NEVER_METAL: &str = "haft shaft grip handle stock stave limbs belly string scabbard sheath leather wood lining \
    padding strap straps laces lashing lacing stitching boards soles palms rope tassel handgrip";
const ALWAYS_HARD: &str = "blade edge edges point pommel crossguard head boss visor dome breastplate rivets";
const PLURAL_PARTS: &str = "edges quillons cheeks spikes flanges langets studs bands limbs tips nocks scales lamellae \
    rivets straps laces buckles pauldrons tassets faulds sleeves cuffs palms fingers soles heels boards plates";
const SINGULAR_NOUNS: &str = "blade edge point pommel guard crossguard grip haft shaft head string lining padding rim \
    boss hem collar dome visor breastplate chain xiphos gladius labrys cuirass harness sword shield weapon bow";

pub struct Text<'a> {
    item: &'a Item,
    words: Vec<String>,
}

impl<'a> Text<'a> {
    pub fn new(item: &'a Item) -> Self {
        Self { item, words: words(&item.description) }
    }

    fn says(&self, list: &str) -> bool {
        any_listed(list, &self.words)
    }

    fn is_of(&self, materials: &str) -> bool {
        listed(materials, &self.item.material)
    }

    fn is_a(&self, bases: &str) -> bool {
        listed(bases, &self.item.base)
    }

    /// Anything but the weapons, armor and trinkets, which have parts.
    fn is_partless(&self) -> bool {
        !listed("weapon armor trinket", &self.item.kind)
    }

    /// Ordinary treasure, which may be shabby, and whose story tells of other things than itself.
    fn is_a_find(&self) -> bool {
        listed("gem art gear oddment", &self.item.kind)
    }

    /// Whether words of craft or decay must be true of its material.
    fn speaks_of_its_material(&self) -> bool {
        !self.is_a_find() && !self.item.material.is_empty()
    }

    fn is_rare_or_better(&self) -> bool {
        listed("rare legendary mythical", &self.item.rarity)
    }

    /// Whether a sentence gives one of `qualities` to one of `nouns`: "rusted haft", "the haft is … rust".
    fn attaches(&self, qualities: &str, nouns: &str) -> bool {
        sentences(&self.item.description).map(words).any(|words| {
            let is_subject = |at: usize| listed("the its their whose", &words[at - 1]) && listed(nouns, &words[at]);
            let subject = (1..words.len()).find(|&at| is_subject(at));
            words.windows(2).any(|pair| listed(qualities, &pair[0]) && listed(nouns, &pair[1]))
                || subject.is_some_and(|at| any_listed(qualities, &words[at..]))
        })
    }
}

pub fn listed(list: &str, word: &str) -> bool {
    list.contains(word) && list.split(' ').any(|entry| entry == word)
}

fn any_listed(list: &str, words: &[String]) -> bool {
    words.iter().any(|word| listed(list, word))
}

pub fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphabetic() && c != '\'').filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

pub fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.split_terminator('.').map(str::trim)
}

fn rusts_wrongly(text: &Text) -> bool {
    const RUST: &str = "rust rusts rusty rusted rusting";
    text.speaks_of_its_material() && text.says(RUST) && (!text.is_of(FERROUS) || text.attaches(RUST, NEVER_METAL))
}

fn is_made_wrongly(text: &Text) -> bool {
    if !text.speaks_of_its_material() {
        return false;
    }
    let needs = [
        ("forged smelted quenched tempered welded anvil anvils", METALS),
        ("knapped flaked", "obsidian"),
        ("tanned curried", SKINS),
    ];
    needs.iter().any(|(crafts, materials)| text.says(crafts) && !text.is_of(materials))
        || text.attaches("forged engraved etched dented", NEVER_METAL)
        || (!text.is_of(SKINS) && text.attaches("embroidered tooled darned moldy frayed", ALWAYS_HARD))
}

fn has_a_foreign_part(text: &Text) -> bool {
    let lacks = [
        (BOWS, "edge edges blade pommel scabbard sheath whetstone swing parry"),
        ("mace club flail morning-star war-hammer maul quarterstaff", "edge edges blade scabbard whetstone bowstring"),
        ("hood coif helmet war-crown", "visor faceplate"),
        (GARMENTS, "haft pommel scabbard boss breastplate"),
        ("dagger stiletto shortsword longsword claymore rapier", "haft shaft lining visor"),
    ];
    lacks.iter().any(|(bases, parts)| text.is_a(bases) && text.says(parts))
}

/// A bow or a hood is never simply "of" a metal, a stone or bone.
fn is_implausible(text: &Text) -> bool {
    let (material, kind) = (text.item.material.replace('-', " "), &text.item.type_name);
    let is_rigid = text.is_of(METALS) || text.is_of("bone obsidian onyx");
    is_rigid
        && (text.is_a(BOWS) || text.is_a(GARMENTS) || text.is_a("club quarterstaff"))
        && text.item.description.contains(&format!("{material} {kind}"))
}

fn belies_its_rarity(text: &Text) -> bool {
    const FINE: &str = "flawless faultless perfect immaculate exquisite elegant magnificent masterful pristine \
        handsome graceful costly stately keen engraved inlaid burnished";
    const SHODDY: &str = "shoddy shabby battered rusty rusted moldy mangy grubby filthy wobbly lopsided makeshift \
        rotting frayed misshapen splintery dismal";
    // "About as keen as a spoon" is no praise.
    let is_praised = text.words.windows(2).any(|pair| listed(FINE, &pair[1]) && pair[0] != "as");
    (&*text.item.rarity == "crude" && is_praised)
        || (text.item.rarity.as_ref() != "crude" && !text.is_a_find() && text.says(SHODDY))
}

fn has_a_wrong_article(text: &Text) -> bool {
    misuses_an_article(&text.item.description)
}

pub fn misuses_an_article(text: &str) -> bool {
    // A figure, as in "a 10-foot ear", is a word that says nothing of its sound.
    let words = words(&text.replace(|letter: char| letter.is_ascii_digit(), "N"));
    let is_spelled = |word: &str| !word.trim_start_matches('n').is_empty();
    let begins = |word: &str, starts: &str| starts.split(' ').any(|start| word.starts_with(start));
    words.windows(2).filter(|pair| listed("a an", &pair[0]) && is_spelled(&pair[1])).any(|pair| {
        let is_vowel = begins(&pair[1], "a e i o u hour honest heir") && !begins(&pair[1], "one once use usu uni eu");
        is_vowel != (pair[0] == "an")
    })
}

fn disagrees(text: &Text) -> bool {
    const SINGULAR_VERBS: &str = "is was has does";
    const PLURAL_VERBS: &str = "are were have do";
    let kind = words(&text.item.type_name).remove(0);
    let is_pair = listed(PAIRS, &kind);
    let clashes = |noun: &str, verb: &str| {
        (listed(SINGULAR_VERBS, verb) && (noun == "they" || listed(PLURAL_PARTS, noun) || listed(PAIRS, noun)))
            || (listed(PLURAL_VERBS, verb) && (noun == "it" || listed(SINGULAR_NOUNS, noun)))
    };
    let opening = words(sentences(&text.item.description).next().unwrap_or_default());
    let before = &opening[..opening.iter().position(|word| *word == kind).unwrap_or(0)];
    let determiner = before.iter().rfind(|word| listed("a an this these pair", word));
    determiner.is_some_and(|word| listed("these pair", word) != is_pair)
        || sentences(&text.item.description).map(words).any(|words| match &words[..] {
            [they, ..]
                if they == "they"
                    && !is_pair
                    && !text.is_a("bead-string torches lockpicks caltrops manacles rations") =>
            {
                true
            }
            [the, noun, verb, ..] if the == "the" => clashes(noun, verb),
            [noun, verb, ..] => clashes(noun, verb),
            _ => false,
        })
}

fn repeats_an_adjective(text: &Text) -> bool {
    const ADJECTIVES: &str = "ancient bad bent black blue blunt bright broken brown cheap clean cold crude dark deep \
        dry dull faint fine fresh good gray great green hard heavy high honest keen large long loose low neat new old \
        pale plain poor quiet red rich rough sharp short slow small smooth soft stiff stout thick thin tight true warm \
        wet white worn";
    const ENDINGS: [&str; 7] = ["ed", "ful", "less", "ous", "ish", "able", "y"];
    const LOOKALIKES: &str = "by any every may they only";
    // A name and its description may both say what the item is.
    let item = text.item;
    let own = words(&format!("{} {} {}", item.type_name, item.material, item.secondary));
    // A magic item's name echoes its look on purpose.
    let name = if item.theme.is_some() { "" } else { &item.name };
    let mut all = [words(name), text.words.clone()].concat();
    all.retain(|word| listed(ADJECTIVES, word) || ENDINGS.iter().any(|ending| word.ends_with(ending)));
    all.retain(|word| !listed(LOOKALIKES, word) && !own.contains(word));
    all.sort();
    all.windows(2).any(|pair| pair[0] == pair[1])
}

pub fn has_strays(text: &str) -> bool {
    ["{", "}", "|", "  ", " ,", " .", ",,", "..", ",."].iter().any(|stray| text.contains(stray))
        || !text.trim_end_matches(['"', '”']).ends_with('.')
}

fn is_untidy(text: &Text) -> bool {
    let description = &text.item.description;
    has_strays(description) || sentences(description).any(|sentence| !sentence.starts_with(char::is_uppercase))
}

/// A gem is named by its stone, and gear and oddments may go by other words.
fn hides_its_type(text: &Text) -> bool {
    !listed("gem gear oddment", &text.item.kind)
        && !sentences(&text.item.description).next().is_some_and(|opening| opening.contains(&*text.item.type_name))
}

fn ignores_its_parts(text: &Text) -> bool {
    !text.is_partless() && !text.item.parts.iter().any(|part| text.item.description.contains(&**part))
}

fn has_a_wrong_length(text: &Text) -> bool {
    let allowed = match &*text.item.rarity {
        _ if &*text.item.kind == "oddment" => 1..=3,
        // Its powers and its hook stand apart.
        _ if text.item.theme.is_some() || text.is_partless() => 2..=3,
        "crude" | "mundane" | "common" => 2..=2,
        "uncommon" => 2..=3,
        "rare" => 3..=4,
        _ => 4..=4,
    };
    !allowed.contains(&sentences(&text.item.description).count())
}

/// A hook gives the players a name to follow up. Uniques and set pieces have their lore instead.
fn misplaces_a_hook(text: &Text) -> bool {
    if text.item.theme.is_some() || text.is_partless() {
        return text.item.hook.is_some() != (text.item.tier >= 3 && !listed("unique set", &text.item.quality));
    }
    let is_name = |word: &str| word.starts_with(char::is_uppercase) && word.len() > 2 && word != "Scythian";
    let names_someone = sentences(&text.item.description).any(|sentence| {
        let unquoted = sentence.split('“').next().unwrap_or_default();
        unquoted.split(' ').skip(1).any(is_name)
    });
    names_someone != (text.is_rare_or_better() && !listed("unique set", &text.item.quality))
}
