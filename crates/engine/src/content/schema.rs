//! The fields of each kind of entry. The validator checks against this, and the page builds its forms from it.

/// A kind of entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Section {
    /// A weighted table that a preset draws from.
    Table,
    /// A share of the drops, such as weapons or shields.
    Kind,
    /// Crude to mythical.
    Rarity,
    /// Normal, magic, unique and so on.
    Quality,
    /// A base type, such as the dagger.
    Base,
    /// A piece of a base type, such as the pommel.
    Part,
    /// A main or second material.
    Material,
    /// How armor is built.
    Construction,
    /// A number that items have.
    Stat,
    /// A prefix, suffix or roguelike attribute.
    Affix,
    /// An item with a fixed name and affixes.
    Unique,
    /// Items that give bonuses together.
    Set,
    /// One item of a set.
    Piece,
    /// A named list of phrases.
    Bank,
    /// A word or pattern of a bank. Its id is `BANK/KEY`.
    Phrase,
    /// A line of an item's d20 or Whitehack view.
    Term,
    /// The one idea behind a magic item, such as frost.
    Theme,
    /// Something that a magic item does.
    Power,
    /// A magic item's hidden price.
    Curse,
    /// A monster, chest or table that drops loot.
    Source,
    /// A list of stages, such as `classic`.
    Preset,
}

/// What a field holds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum FieldKind {
    /// A short line of text.
    Text,
    /// A sentence or two.
    Prose,
    /// A test of facts, such as `weapon edged|pointed !bow`.
    Condition,
    /// True or false.
    Flag,
    /// A whole number between two bounds.
    Whole(u32, u32),
    /// A number of zero or more.
    Amount,
    /// A [`Weight`](crate::Weight).
    Weight,
    /// `#rrggbb`.
    Color,
    /// A list of facts.
    Tags,
    /// One of these words.
    Choice(&'static [&'static str]),
    /// The id of an entry.
    Id(Section),
    /// A list of ids.
    Ids(Section),
    /// `main`, `second` or the id of a material.
    Made,
    /// An object from ids to numbers.
    Numbers(Section),
    /// An object from ids to weights. The ids are of the section that the field `of` names.
    Weights,
    /// An object from `PREFIXES+SUFFIXES`, each 0 to 3, to weights.
    Layouts,
    /// A list of `{stat, min, max, percent}`.
    Modifiers,
    /// A list of `{pieces, stat, amount, percent}`.
    Bonuses,
    /// A list of patterns, each of which may start with a `[condition]`.
    Lines,
    /// A list of [`Pool`](crate::drops::Pool)s.
    Pools,
    /// A list of `{from, when, gate}`: a family of tables, a condition, and one of [`GATES`].
    Stages,
    /// A list of `{to, fact}`: the highest level of a band of parties, and the fact that holds within it.
    Bands,
    /// A list of whole weights, for a swing of 0, 1, 2, … tiers.
    Swing,
    /// An object of `cursed`, `lesser-powers` and `attune-affixes`.
    Magic,
}

/// The ways in which a stage can narrow its table. `content/presets.toml` describes each.
pub const GATES: &[&str] = &["open", "tier-window", "level", "near-tier"];

/// One field of a [`Section`]'s entries.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Field {
    /// Its key in [`Entry::fields`](super::Entry::fields).
    pub key: &'static str,
    /// What a form calls it.
    pub label: &'static str,
    /// What it holds.
    pub kind: FieldKind,
    /// Whether every entry must have it.
    pub required: bool,
}

const fn must(key: &'static str, label: &'static str, kind: FieldKind) -> Field {
    Field { key, label, kind, required: true }
}

const fn may(key: &'static str, label: &'static str, kind: FieldKind) -> Field {
    Field { key, label, kind, required: false }
}

use FieldKind::{
    Amount, Bonuses, Choice, Color, Condition, Flag, Id, Ids, Layouts, Lines, Made, Modifiers, Numbers, Pools, Prose,
    Tags, Text, Weight, Weights, Whole,
};

const NAME: Field = must("name", "Name", Text);
const TAGS: Field = may("tags", "Tags", Tags);
const PLURAL: Field = may("plural", "The name is plural", Flag);
const PRICE_FACTOR: Field = may("price", "Price factor", Amount);
const WEIGHT: Field = may("weight", "Weight", Weight);
const WHEN: Field = may("when", "Only when", Condition);
const TIER: Field = must("tier", "Tier", Whole(1, 6));
const LORE: Field = may("lore", "Lore", Prose);
const BASE: Field = must("base", "Base type", Id(Section::Base));
const AFFIXES: Field = may("affixes", "Affixes", Ids(Section::Affix));
const BONUSES: Field = may("bonuses", "Bonuses", Bonuses);
const SHORT: Field = may("short", "Short name, after its first mention", Text);
const COLOR: Field = may("color", "Color on the icon", Color);
const OVERLAY: Field = may("overlay", "Overlay on the icon", Text);
const FITS: Field = may("fits", "Fits", Condition);
const FROM: Field = must("from", "Lowest rarity", Id(Section::Rarity));
const SLOTS: &[&str] = &["weapon", "shield", "head", "chest", "hands", "feet", "waist", "finger", "neck"];

const TABLE: &[Field] = &[
    NAME,
    must("of", "Rows are", Choice(&["kind", "base", "rarity", "material", "construction", "quality"])),
    may("family", "Family", Text),
    WHEN,
    must("weights", "Weights", Weights),
];
const KIND: &[Field] = &[
    NAME,
    may("label", "Label in filters, such as Potions", Text),
    may("order", "Place among the kinds", Whole(1, 1000)),
    may("takes", "Takes bases that are", Condition),
    TAGS,
    may("no-slot", "Cannot be equipped", Flag),
    may("no-material", "Has no material", Flag),
    may("no-second", "Has no second material", Flag),
    may("no-parts", "Has no parts", Flag),
    may("no-stats", "Has no stats", Flag),
    may("consumable", "Is used up", Flag),
    may("by-material", "Its d20 price follows its material", Flag),
    may("names", "Its names come from the bank", Id(Section::Bank)),
    may("descriptions", "Its descriptions come from the bank", Id(Section::Bank)),
];
const RARITY: &[Field] = &[
    NAME,
    TIER,
    PRICE_FACTOR,
    TAGS,
    may("magic", "Has a theme and powers when", Condition),
    may("rank", "Rank of its magic", Whole(1, 20)),
    may("powers", "Powers on average", Amount),
    may("dc", "Save DC", Whole(1, 40)),
    may("attack", "Attack bonus", Whole(0, 30)),
    OVERLAY,
];
const QUALITY: &[Field] = &[
    NAME,
    may("boost", "Better base stats, in percent", Amount),
    may("layouts", "Odds of prefixes + suffixes", Layouts),
    may("draws", "Is one of its base's", Choice(&["unique", "piece"])),
    PRICE_FACTOR,
    TAGS,
];
const BASE_TYPE: &[Field] = &[
    NAME,
    PLURAL,
    must("kind", "Kind", Id(Section::Kind)),
    must("class", "Class", Text),
    must("slot", "Slot", Choice(SLOTS)),
    must("level", "Level", Whole(1, 1000)),
    TIER,
    must("price", "Price in gold, when common", Amount),
    TAGS,
    may("needs", "Its material must be", Condition),
    may("stats", "Stat multipliers", Numbers(Section::Stat)),
    must("parts", "Parts", Ids(Section::Part)),
    may("icon", "Icon", Text),
    may("d20-price", "Price in d20 terms", Amount),
    may("pounds", "Weight in pounds", Amount),
];
const PART: &[Field] = &[NAME, PLURAL, may("made", "Made of", Made), TAGS, WHEN];
const MATERIAL: &[Field] = &[
    NAME,
    SHORT,
    may("tier", "Tier", Whole(1, 6)),
    COLOR,
    PRICE_FACTOR,
    TAGS,
    may("stats", "Stat factors", Numbers(Section::Stat)),
];
const CONSTRUCTION: &[Field] = &[NAME, SHORT, COLOR, TAGS];
const STAT: &[Field] = &[
    NAME,
    may("when", "Items that have it", Condition),
    may("values", "Base value by rarity", Numbers(Section::Rarity)),
    may("spread", "Spread, in percent", Whole(0, 100)),
    may("lower", "Less is better", Flag),
    may("sign", "Always", Choice(&["positive", "negative"])),
    may("unit", "Unit", Text),
    may("worth", "Power of one point", Amount),
    may("step", "Amount that is one step in game terms", Amount),
    may("d20", "A modifier in d20 terms", Text),
    may("whitehack", "A modifier in Whitehack terms", Text),
    may("deals", "Type of damage that it adds in d20 terms, or plain", Text),
];
const AFFIX: &[Field] = &[
    NAME,
    must("side", "Side", Choice(&["prefix", "suffix"])),
    must("group", "Group", Text),
    may("level", "Required level", Whole(1, 1000)),
    WEIGHT,
    FITS,
    must("modifiers", "Modifiers", Modifiers),
    may("topics", "Topics that it settles", Tags),
    may("attribute", "Is a roguelike attribute", Flag),
];
const UNIQUE: &[Field] = &[NAME, BASE, LORE, AFFIXES, may("power", "Power", Id(Section::Power)), WEIGHT];
const SET: &[Field] = &[NAME, LORE, BONUSES];
const PIECE: &[Field] = &[NAME, must("set", "Set", Id(Section::Set)), BASE, LORE, AFFIXES, BONUSES, WEIGHT];
const BANK: &[Field] = &[may("note", "Note", Prose)];
const PHRASE: &[Field] = &[
    may("text", "Text", Prose),
    may("pattern", "Is a pattern: {braces} are filled in", Flag),
    WEIGHT,
    WHEN,
    may("topic", "Topic", Text),
];
const TERM: &[Field] = &[
    must("system", "System", Choice(&["d20", "whitehack"])),
    must("label", "Label", Text),
    WHEN,
    must("text", "Text", Text),
    may("lead", "Leads the card", Flag),
    may("topics", "Topics that it settles", Tags),
];
const THEME: &[Field] = &[
    NAME,
    COLOR,
    OVERLAY,
    WEIGHT,
    must("names", "Names", Lines),
    must("looks", "Looks", Lines),
    must("hooks", "Hooks", Lines),
    must("quirks", "Quirks", Lines),
];
const POWER: &[Field] = &[
    NAME,
    must("d20", "What it does, in d20 terms", Prose),
    may("neutral", "What it does, in any game", Prose),
    must("themes", "Themes", Ids(Section::Theme)),
    FITS,
    FROM,
    may("to", "Highest rarity as the signature power", Id(Section::Rarity)),
    may("uses", "Uses", Text),
    may("recovery", "Uses come back", Choice(&["dawn", "dusk", "short-rest", "long-rest", "week"])),
    may(
        "activation",
        "Trigger",
        Choice(&["passive", "action", "bonus", "reaction", "hit", "critical", "kill", "ritual"]),
    ),
    may("purpose", "Good for", Choice(&["fight", "explore", "talk", "mischief"])),
    may("attune", "Needs attunement", Flag),
    may("strong", "Takes a step off the item's bonus", Flag),
    may("damage", "Damage added to every hit", Text),
    may("price", "Price in gold, in place of its rarity's", Amount),
    WEIGHT,
    may("names", "Names", Lines),
    may("looks", "Looks", Lines),
    may("hooks", "Hooks", Lines),
];
const CURSE: &[Field] = &[
    NAME,
    must("tell", "Tell", Prose),
    must("effect", "Effect, in d20 terms", Prose),
    may("neutral", "Effect, in any game", Prose),
    must("cure", "Cure", Prose),
    may("themes", "Only on these themes", Ids(Section::Theme)),
    FITS,
    FROM,
    WEIGHT,
];
const SOURCE: &[Field] = &[
    NAME,
    may("group", "Offered in encounters under", Text),
    may("note", "Note", Prose),
    may("cap", "Most things that it drops", Whole(1, super::source::Source::MAX_CAP)),
    may("assumes", "Assumptions", Lines),
    must("pools", "Pools", Pools),
];
const PRESET: &[Field] = &[
    NAME,
    may("note", "Note", Prose),
    may("currency", "Prices are in", Text),
    may("leads", "Badge that leads the card", Choice(&["rarity", "quality"])),
    must("stages", "Stages", FieldKind::Stages),
    may("second", "Second materials come from the family", Text),
    may("terms", "Cards open in the terms of", Choice(&["d20", "whitehack"])),
    may("attributes", "Items have an attribute from every group", Flag),
    TAGS,
    may("magic", "Magic", FieldKind::Magic),
    may("swing", "Weights of a swing of 0, 1, 2… tiers", FieldKind::Swing),
    may("bands", "Bands of party levels", FieldKind::Bands),
];

impl Section {
    /// Every section.
    pub const ALL: &'static [Self] = &[
        Self::Table,
        Self::Kind,
        Self::Rarity,
        Self::Quality,
        Self::Base,
        Self::Part,
        Self::Material,
        Self::Construction,
        Self::Stat,
        Self::Affix,
        Self::Unique,
        Self::Set,
        Self::Piece,
        Self::Bank,
        Self::Phrase,
        Self::Term,
        Self::Theme,
        Self::Power,
        Self::Curse,
        Self::Source,
        Self::Preset,
    ];

    const fn describe(self) -> (&'static str, &'static [Field]) {
        match self {
            Self::Table => ("table", TABLE),
            Self::Kind => ("kind", KIND),
            Self::Rarity => ("rarity", RARITY),
            Self::Quality => ("quality", QUALITY),
            Self::Base => ("base", BASE_TYPE),
            Self::Part => ("part", PART),
            Self::Material => ("material", MATERIAL),
            Self::Construction => ("construction", CONSTRUCTION),
            Self::Stat => ("stat", STAT),
            Self::Affix => ("affix", AFFIX),
            Self::Unique => ("unique", UNIQUE),
            Self::Set => ("set", SET),
            Self::Piece => ("piece", PIECE),
            Self::Bank => ("bank", BANK),
            Self::Phrase => ("phrase", PHRASE),
            Self::Term => ("term", TERM),
            Self::Theme => ("theme", THEME),
            Self::Power => ("power", POWER),
            Self::Curse => ("curse", CURSE),
            Self::Source => ("source", SOURCE),
            Self::Preset => ("preset", PRESET),
        }
    }

    /// Its name in files and links.
    pub const fn key(self) -> &'static str {
        self.describe().0
    }

    /// The section with this [`key`](Self::key).
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|section| section.key() == key)
    }

    /// The fields of its entries, beside the flag `off`.
    pub const fn fields(self) -> &'static [Field] {
        self.describe().1
    }

    /// Whether its entries may be switched off. Presets, patterns and rows would break without what they name.
    pub const fn can_switch_off(self) -> bool {
        !matches!(self, Self::Table | Self::Bank | Self::Source | Self::Preset)
    }
}
