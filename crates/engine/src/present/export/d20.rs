//! Reads a card's d20 terms back into numbers, for the tools that keep them in fields.
//!
//! The terms are text that users can edit, and all that a saved card has. What cannot be read here still reaches the
//! item's description.

use crate::base::System;
use crate::items::Card;
use crate::present::blocks::{Block, Blocks, Line};

const DAMAGE_TYPES: [&str; 13] = [
    "acid",
    "bludgeoning",
    "cold",
    "fire",
    "force",
    "lightning",
    "necrotic",
    "piercing",
    "poison",
    "psychic",
    "radiant",
    "slashing",
    "thunder",
];

/// Such as `1d8+2 slashing` or `+1 cold`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Damage {
    /// How many, and of how many sides.
    pub dice: Option<(u16, u16)>,
    pub flat: i64,
    pub sort: Option<&'static str>,
}

impl Damage {
    fn read(text: &str) -> Option<Self> {
        let mut words = text.split_whitespace();
        let amount = words.next()?;
        let sort = words.find_map(|word| DAMAGE_TYPES.into_iter().find(|sort| *sort == word));
        let Some((count, rest)) = amount.split_once('d') else {
            return Some(Self { dice: None, flat: number(amount)?, sort });
        };
        let (sides, flat) = rest.split_at(rest.find(['+', '-', '−']).unwrap_or(rest.len()));
        let count = if count.trim_start_matches('+').is_empty() { 1 } else { count.parse().ok()? };
        Some(Self { dice: Some((count, sides.parse().ok()?)), flat: number(flat).unwrap_or_default(), sort })
    }
}

/// A weapon's figures. Its damage is without the item's bonus.
#[derive(Debug)]
pub(super) struct Weapon {
    pub damage: Damage,
    pub extra: Vec<Damage>,
    pub versatile: Option<Damage>,
    /// Normal and long, in feet.
    pub range: Option<(u32, u32)>,
    pub is_martial: bool,
    pub is_ranged: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ArmorClass {
    Light,
    Medium,
    Heavy,
    Shield,
}

/// A fifth-edition rarity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rarity {
    Common,
    Uncommon,
    Rare,
    VeryRare,
    Legendary,
}

/// A card, read in d20 terms.
#[derive(Clone, Copy)]
pub(super) struct Terms<'a>(pub &'a Card);

/// The whole number that `text` starts with.
fn number(text: &str) -> Option<i64> {
    text.split([' ', ',']).next()?.replace('−', "-").parse::<i32>().ok().map(i64::from)
}

impl<'a> Terms<'a> {
    fn line(self, label: &str) -> Option<&'a str> {
        self.0.look.terms_of(System::D20.key()).find(|line| line.0 == label).map(|line| line.1)
    }

    /// Edition 1 gives the bonus a line of its own, where later ones add it into the other lines.
    fn bonus_line(self, ending: &str) -> Option<i64> {
        self.line("Bonus").filter(|line| line.ends_with(ending)).and_then(number)
    }

    fn bonus_in_lines(self) -> i64 {
        self.0.item.bonus.unwrap_or_default().into()
    }

    /// Such as 1 for a +1 sword, and -1 for a crude one.
    pub fn bonus(self) -> i64 {
        let stated = self.bonus_line("to attack and damage").or_else(|| self.bonus_line("to armor class"));
        stated.unwrap_or_else(|| self.bonus_in_lines())
    }

    pub fn has_property(self, property: &str) -> bool {
        self.line("Properties").is_some_and(|line| line.split(',').any(|own| own.trim().starts_with(property)))
    }

    pub fn weapon(self) -> Option<Weapon> {
        let workmanship = self.line("Workmanship").and_then(number).or_else(|| self.bonus_line(" to damage"));
        let plain = |damage: Damage| Damage {
            flat: damage.flat - self.bonus_in_lines() + workmanship.unwrap_or_default(),
            ..damage
        };
        let mut parts = self.line("Damage")?.split(',').map(Damage::read);
        let range = |word: &str| {
            let (normal, long) = word.split_once('/')?;
            Some((normal.parse().ok()?, long.parse().ok()?))
        };
        Some(Weapon {
            damage: parts.next()?.filter(|damage| damage.dice.is_some()).map(plain)?,
            extra: parts.flatten().collect(),
            versatile: self.line("Versatile").and_then(Damage::read).map(plain),
            range: self.line("Range").and_then(|line| line.split(' ').find_map(range)),
            is_martial: self.has_property("martial"),
            is_ranged: self.has_property("ammunition"),
        })
    }

    /// Its class, and its armor class without the item's bonus.
    pub fn armor(self) -> Option<(ArmorClass, i64)> {
        let line = self.line("Armor class")?;
        let class = match (line.starts_with('+'), line.contains("Dex"), line.contains("at most")) {
            (true, ..) => ArmorClass::Shield,
            (_, true, false) => ArmorClass::Light,
            (_, true, true) => ArmorClass::Medium,
            (_, false, _) => ArmorClass::Heavy,
        };
        Some((class, number(line)? - self.bonus_in_lines()))
    }

    /// A bonus to one save, and that ability's first three letters.
    pub fn save(self) -> Option<(i64, &'static str)> {
        let (amount, ability) = self.line("Saves")?.split_once(' ')?;
        let ability = ability.to_lowercase();
        Some((
            number(amount)?,
            ["str", "dex", "con", "int", "wis", "cha"].into_iter().find(|it| ability.starts_with(it))?,
        ))
    }

    pub fn hampers_stealth(self) -> bool {
        self.line("Stealth") == Some("disadvantage")
    }

    pub fn strength(self) -> Option<i64> {
        self.line("Strength needed").and_then(number).filter(|needed| *needed > 0)
    }

    pub fn pounds(self) -> Option<f64> {
        self.line("Weight")?.split(' ').next()?.parse().ok().filter(|pounds: &f64| pounds.is_finite() && *pounds >= 0.0)
    }

    /// In gold, if the card shows it.
    pub fn price(self) -> Option<u64> {
        let stated = self.line("Price").and_then(|line| line.strip_suffix(" gp")?.replace(',', "").parse().ok());
        self.0.shows_price().then(|| stated.unwrap_or(self.0.item.value))
    }

    /// `None` for what is not known to be magic.
    pub fn rarity(self) -> Option<Rarity> {
        let item = &self.0.item;
        self.0.is_d20_magic().then(|| match (&*item.rarity, item.tier) {
            ("very-rare", _) => Rarity::VeryRare,
            (_, 5..) => Rarity::Legendary,
            (_, 4) => Rarity::Rare,
            ("uncommon", _) | (_, 3) => Rarity::Uncommon,
            _ if self.bonus() > 0 => Rarity::Uncommon,
            _ => Rarity::Common,
        })
    }
}

/// The body of a card as paragraphs, each after its label if it has one. Price and weight have fields everywhere.
pub(super) fn paragraphs(blocks: &Blocks) -> Vec<Line> {
    let of_block = |block: &Block| match block {
        Block::Terms { lines, .. } => {
            let told = lines.iter().filter(|line| !matches!(&*line.label, "Price" | "Weight"));
            vec![Line::new("", &told.map(Line::to_string).collect::<Vec<_>>().join("; "))]
        }
        Block::Set(set) => {
            let pieces: Vec<&str> = set.pieces.iter().map(|(_, name)| &**name).collect();
            [Line::new(&set.name, &pieces.join(", "))].into_iter().chain(block.lines().into_iter().cloned()).collect()
        }
        Block::Quirk(quirk) => vec![Line::new("Quirk", quirk)],
        Block::Hook(hook) => vec![Line::new("Hook", hook)],
        Block::Note(note) => vec![Line::new("Note", note)],
        Block::Curse(name, lines) => [Line::new("Curse", name)].into_iter().chain(lines.iter().cloned()).collect(),
        Block::Prose(text) | Block::Lore(text) => vec![Line::new("", text)],
        Block::Stats(_) | Block::Powers(_) | Block::Affixes(_) => block.lines().into_iter().cloned().collect(),
    };
    blocks.body.iter().flat_map(of_block).filter(|line| !line.text.is_empty()).collect()
}
