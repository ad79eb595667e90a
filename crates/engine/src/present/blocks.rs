//! Composes a card, once. The page, the picture, print and the exports only lay its blocks out.
//!
//! ```
//! use lootwright_engine::blocks::{Block, Reader};
//! use lootwright_engine::{Generator, Request, System};
//!
//! let request = Request::new("the old mill");
//! let card = Generator::for_request(&request)?.batch(&request)?.cards.remove(0);
//! let blocks = card.compose(System::D20, Reader::Players);
//! assert_eq!(blocks.title, card.item.name);
//! assert!(blocks.body.contains(&Block::Prose(card.item.description)));
//! # Ok::<(), lootwright_engine::Error>(())
//! ```

use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::Arc;

use super::players::Revealed;
use crate::base::{System, grouped};
use crate::items::{Bonus, Card, SetPiece};

/// Who a card is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reader {
    /// Sees everything.
    GameMaster,
    /// Have identified it, but see no hook, curse or note. [`Card::for_players`] gives what they see before or after that.
    Players,
}

/// A label and its text. It displays as `label: text`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    /// Such as "Damage", or an affix's name.
    pub label: String,
    /// What it says.
    pub text: String,
}

impl Line {
    pub(super) fn new(label: &str, text: &str) -> Self {
        Self { label: label.to_owned(), text: text.to_owned() }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {}", self.label, self.text)
    }
}

/// What affixes did to a stat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Change {
    /// Nothing.
    None,
    /// They improved it from this value.
    Better(f64),
    /// They worsened it from this value.
    Worse(f64),
    /// The item has it only through them, so their own lines already give it.
    Added,
}

/// One generic stat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stat {
    /// Its name, and its value with any unit.
    pub line: Line,
    /// What affixes did to it.
    pub change: Change,
    /// Where it stands for the item's type, if the card knows.
    #[serde(skip)]
    pub standing: Option<Standing>,
}

/// Where a stat stands between the worst and the best that the item's type rolls, material and affixes aside.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// From 0, at the worst or beyond it, to 1, at the best or beyond it.
    pub share: f64,
    /// The worst.
    pub worst: f64,
    /// The best.
    pub best: f64,
}

/// What a set piece says of its set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Set {
    /// The set's name.
    pub name: String,
    /// The id and name of each piece.
    pub pieces: Vec<(Arc<str>, Arc<str>)>,
    /// Each bonus, after the number of pieces that switches it on.
    pub bonuses: Vec<(u32, Line)>,
}

/// One part of a card's body. None is empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Block {
    /// Generic stats.
    Stats(Vec<Stat>),
    /// Figures in a game's terms.
    Terms {
        /// The figures.
        lines: Vec<Line>,
        /// Whether the first sums the item up, as a weapon's damage does.
        has_lead: bool,
    },
    /// Each power's name and rules.
    Powers(Vec<Line>),
    /// What each affix does.
    Affixes(Vec<Line>),
    /// The set that it is a piece of.
    Set(Set),
    /// The description, to read aloud.
    Prose(String),
    /// A unique's or set piece's story.
    Lore(String),
    /// A harmless oddity.
    Quirk(String),
    /// A lead for the game master.
    Hook(String),
    /// A curse: its name, then its tell, effect and cure.
    Curse(String, Vec<Line>),
    /// What the user has written.
    Note(String),
}

impl Block {
    /// Its labelled lines. Running text has none.
    pub fn lines(&self) -> Vec<&Line> {
        match self {
            Self::Stats(stats) => stats.iter().map(|stat| &stat.line).collect(),
            Self::Terms { lines, .. } | Self::Powers(lines) | Self::Affixes(lines) | Self::Curse(_, lines) => {
                lines.iter().collect()
            }
            Self::Set(set) => set.bonuses.iter().map(|(_, line)| line).collect(),
            Self::Prose(_) | Self::Lore(_) | Self::Quirk(_) | Self::Hook(_) | Self::Note(_) => Vec::new(),
        }
    }

    /// Its running text, or the name of a set or a curse.
    pub fn text(&self) -> &str {
        match self {
            Self::Prose(text) | Self::Lore(text) | Self::Quirk(text) | Self::Hook(text) | Self::Note(text) => text,
            Self::Curse(name, _) => name,
            Self::Set(set) => &set.name,
            _ => "",
        }
    }

    fn is_empty(&self) -> bool {
        self.text().is_empty() && self.lines().is_empty()
    }
}

/// A whole card, ready to lay out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Blocks {
    /// The item's name.
    pub title: String,
    /// The rarity or quality that leads the card.
    pub badge: String,
    /// What else belongs beside the badge, such as "set piece".
    pub asides: Vec<String>,
    /// Such as "840 gold". A game's terms state the price in their own way.
    pub price: Option<String>,
    /// Such as "halberd · iron, cracked wood".
    pub makeup: String,
    /// Such as "light armor · chest". Empty where it would repeat the type, or a game's terms class the item.
    pub class: String,
    /// What the item is, a fact to a line, for a layout that labels everything.
    #[serde(skip)]
    pub facts: Vec<Line>,
    /// The rest, in reading order.
    pub body: Vec<Block>,
}

impl Blocks {
    /// All its text, for a search to look through.
    pub fn words(&self) -> String {
        let head = self.facts.iter().map(|fact| fact.text.clone()).chain(self.asides.iter().cloned());
        let of_block = |block: &Block| {
            block.lines().into_iter().map(Line::to_string).chain([block.text().to_owned()]).collect::<Vec<_>>()
        };
        head.chain(self.body.iter().flat_map(of_block)).collect::<Vec<_>>().join("\n")
    }
}

impl Card {
    /// What the card says, in one system's terms and to one reader.
    pub fn compose(&self, system: System, reader: Reader) -> Blocks {
        if reader == Reader::Players {
            return self.for_players(Revealed::IDENTITY).compose(system, Reader::GameMaster);
        }
        let Self { item, look, note } = self;
        // An item of another game has no figures in these terms, so it keeps its own.
        let is_foreign = look.currency.is_some() && look.terms_of(system.key()).next().is_none();
        let system = if is_foreign { System::Generic } else { system };
        let affixes =
            item.affixes.iter().map(|affix| Line::new(&affix.name, &look.effect(system.key(), &affix.modifiers)));
        let worded = |d20, neutral| if system == System::D20 { d20 } else { neutral };
        let powers = item.powers.iter().map(|power| Line::new(&power.name, worded(&power.text, &power.neutral)));
        let affixes = affixes.filter(|line| !line.text.is_empty());
        let mut body = vec![self.figures(system), Block::Powers(powers.collect()), Block::Affixes(affixes.collect())];
        body.extend(item.set.as_deref().map(|set| self.set(set, system)));
        body.push(Block::Prose(item.description.clone()));
        body.extend(item.lore.as_deref().map(|lore| Block::Lore(lore.to_owned())));
        body.extend(item.quirk.clone().map(Block::Quirk));
        body.extend(item.hook.clone().map(Block::Hook));
        if let Some(curse) = &item.curse {
            let lines =
                [("Tell", &curse.tell), ("Effect", worded(&curse.effect, &curse.neutral)), ("Cure", &curse.cure)];
            body.push(Block::Curse(curse.name.to_string(), lines.map(|(label, text)| Line::new(label, text)).into()));
        }
        body.push(Block::Note(note.clone()));
        body.retain(|block| !block.is_empty());

        let price = (system == System::Generic && self.shows_price())
            .then(|| format!("{} {}", grouped(item.value), look.currency()));
        let mut facts = self.facts();
        let needs_attunement = system == System::D20 && item.attunement == Some(true);
        facts.extend(needs_attunement.then(|| Line::new("attunement", "required")));
        let theme = look.theme.as_ref().map(|(name, _)| name.to_string());
        facts.extend(theme.as_deref().map(|theme| Line::new("theme", theme)));
        facts.extend(price.as_deref().map(|price| Line::new("value", price)));
        Blocks {
            title: item.name.clone(),
            badge: self.badge().1.to_owned(),
            asides: [self.aside(), theme, needs_attunement.then(|| "needs attunement".to_owned())]
                .into_iter()
                .flatten()
                .collect(),
            price,
            makeup: joined(&[&item.type_name, &self.materials()], " · "),
            class: if look.leads.contains(&system) || item.class == item.type_name {
                String::new()
            } else {
                item.class.replace(" [", " · ").replace(']', "")
            },
            facts,
            body,
        }
    }

    /// Its description, then what it does in the terms of `system`, as one paragraph for a character's sheet.
    pub fn in_brief(&self, system: &str) -> String {
        let blocks = self.compose(System::from_key(system).unwrap_or_default(), Reader::Players);
        let rules = blocks.body.iter().filter(|block| !matches!(block, Block::Stats(_) | Block::Set(_)));
        let sentence = |line: &Line| format!(" {}: {}.", line.label, line.text.trim_end_matches('.'));
        self.item.description.clone() + &rules.flat_map(Block::lines).map(sentence).collect::<String>()
    }

    fn materials(&self) -> String {
        joined(&[&self.look.material, &self.look.secondary], ", ")
    }

    fn facts(&self) -> Vec<Line> {
        let Self { item, look, .. } = self;
        let mut facts = vec![
            Line::new("name", &item.name),
            Line::new("class", &item.class),
            Line::new("type", &item.type_name),
            Line::new("rarity", &look.rarity),
        ];
        if look.quality_leads || &*item.quality != "normal" {
            facts.push(Line::new("quality", &look.quality));
        }
        if look.construction || look.secondary.is_empty() {
            facts.extend([Line::new("material", &look.material), Line::new("construction", &look.secondary)]);
        } else {
            facts.push(Line::new("materials", &self.materials()));
        }
        facts.retain(|fact| !fact.text.is_empty());
        facts
    }

    /// An arpg item's level, or the quality that sets another item apart.
    fn aside(&self) -> Option<String> {
        match &*self.item.quality {
            _ if self.look.quality_leads => Some(format!("level {}", self.item.level)),
            // The affix lines say it, and "rare" would mean two things at once.
            "normal" | "magic" | "rare" => None,
            "set" => Some("set piece".to_owned()),
            _ => Some(self.look.quality.to_string()),
        }
    }

    fn figures(&self, system: System) -> Block {
        let look = &self.look;
        if system != System::Generic {
            let lines = look.terms_of(system.key()).map(|(label, text)| Line::new(label, text)).collect();
            return Block::Terms { lines, has_lead: look.leads.contains(&system) };
        }
        let stat = |(name, value): &(Arc<str>, f64)| Stat {
            line: Line::new(name, &format!("{value}{}", look.unit(name))),
            change: match look.plain_stats.get(name) {
                None => Change::Added,
                Some(before) if before == *value => Change::None,
                Some(before) if (*value > before) != look.lower_is_better.contains(name) => Change::Better(before),
                Some(before) => Change::Worse(before),
            },
            standing: look.ranges.iter().find(|range| range.0 == *name).map(|&(_, worst, best)| Standing {
                share: ((value - worst) / (best - worst)).clamp(0.0, 1.0),
                worst,
                best,
            }),
        };
        Block::Stats(self.item.stats.0.iter().map(stat).collect())
    }

    fn set(&self, set: &SetPiece, system: System) -> Block {
        let line =
            |needs: String, bonus: &Bonus| (bonus.pieces, Line::new(&needs, &self.look.bonus(system.key(), bonus)));
        let own = set.piece_bonuses.iter().map(|bonus| line(format!("This piece, with {}", bonus.pieces), bonus));
        let shared = set.set_bonuses.iter().map(|bonus| match bonus.pieces as usize {
            pieces if pieces >= set.pieces.len() => line("Full set".to_owned(), bonus),
            pieces => line(format!("{pieces} pieces"), bonus),
        });
        Block::Set(Set { name: set.name.to_string(), pieces: set.pieces.clone(), bonuses: own.chain(shared).collect() })
    }
}

/// Those of `texts` that say anything, with `between` between them.
pub(super) fn joined(texts: &[&str], between: &str) -> String {
    texts.iter().copied().filter(|text| !text.is_empty()).collect::<Vec<_>>().join(between)
}
