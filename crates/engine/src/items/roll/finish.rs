//! Turns a [`Rolled`] into the [`Item`] and [`Card`] that leave the engine.

use super::Rolled;
use super::numbers::Numbers;
use crate::compile::rules::{self, Rules, Special};
use crate::compile::skeleton::Skeleton;
use crate::items::{Affix, Bonus, Card, Item, Look, Modifier, SetPiece, Stats};

fn named(rules: &Rules, stats: &[(usize, f64)]) -> Stats {
    Stats(stats.iter().map(|&(stat, value)| (rules.stats[stat].head.name.clone(), value)).collect())
}

fn modifier(rules: &Rules, modifier: &rules::Modifier, amount: f64) -> Modifier {
    let stat = &rules.stats[modifier.stat];
    let unit = if modifier.percent { "%".into() } else { stat.unit.clone() };
    Modifier { stat: stat.head.name.clone(), amount, percent: modifier.percent, unit }
}

fn set_piece(rules: &Rules, piece: &Special) -> Option<Box<SetPiece>> {
    let set = &rules.sets[piece.set?];
    let members = rules.specials.iter().filter(|other| other.set == piece.set && other.head.on);
    let pieces: Vec<_> = members.map(|member| (member.head.id.clone(), member.head.name.clone())).collect();
    // With a piece switched off, the full bonus must still be within reach.
    let bonuses = |bonuses: &[(u32, rules::Modifier)]| {
        let bonus = |(needed, own): &(u32, rules::Modifier)| Bonus {
            pieces: (*needed).min(pieces.len() as u32),
            modifier: modifier(rules, own, own.max),
        };
        bonuses.iter().map(bonus).collect()
    };
    Some(Box::new(SetPiece {
        id: set.head.id.clone(),
        name: set.head.name.clone(),
        piece: piece.head.id.clone(),
        piece_bonuses: bonuses(&piece.bonuses),
        set_bonuses: bonuses(&set.bonuses),
        pieces,
    }))
}

impl Rolled {
    pub fn item(&self, rules: &Rules) -> Item {
        self.item_with(rules, &Numbers::roll(self, rules))
    }

    fn item_with(&self, rules: &Rules, numbers: &Numbers) -> Item {
        let skeleton = &self.skeleton;
        let (base, rarity) = (&rules.bases[skeleton.base], &rules.rarities[skeleton.rarity]);
        let special = skeleton.special.map(|special| &rules.specials[special]);
        let set_lore = special.and_then(|special| Some(&rules.sets[special.set?].lore));
        let mut rolled = numbers.modifiers.iter();
        let affix = |&affix: &usize| {
            let affix = &rules.affixes[affix];
            let own = rolled.by_ref().take(affix.modifiers.len());
            Affix {
                id: affix.head.id.clone(),
                name: affix.head.name.clone(),
                side: affix.side,
                group: affix.group.clone(),
                level: affix.level,
                modifiers: own.map(|(own, amount)| modifier(rules, own, *amount)).collect(),
            }
        };
        Item {
            index: self.index,
            name: self.name.text.clone(),
            kind: base.kind.clone(),
            base: base.head.id.clone(),
            type_name: base.head.name.clone(),
            class: base.class.clone(),
            rarity: rarity.head.id.clone(),
            quality: rules.qualities[skeleton.quality].head.id.clone(),
            material: rules.materials[skeleton.material].head.id.clone(),
            secondary: rules.materials[self.second].head.id.clone(),
            tier: rarity.tier,
            level: base.level,
            parts: self.parts.iter().map(|&part| rules.parts[part].head.name.clone()).collect(),
            stats: if numbers.modifiers.is_empty() {
                named(rules, &numbers.plain)
            } else {
                named(rules, &numbers.modified(rules))
            },
            affixes: self.affixes.iter().map(affix).collect(),
            value: numbers.price,
            description: self.description.text.clone(),
            lore: special
                .map(|special| &special.lore)
                .into_iter()
                .chain(set_lore)
                .find(|lore| !lore.is_empty())
                .cloned(),
            set: special.and_then(|special| set_piece(rules, special)),
        }
    }

    pub fn card(&self, rules: &Rules) -> Card {
        let numbers = Numbers::roll(self, rules);
        let item = self.item_with(rules, &numbers);
        let skeleton = &self.skeleton;
        let base = &rules.bases[skeleton.base];
        let [material, second] = [skeleton.material, self.second].map(|material| &rules.materials[material]);
        let own_stats = || rules.stats.iter().filter(|stat| item.stats.get(&stat.head.name).is_some());

        let facts = skeleton.facts(rules) | Skeleton::construction_facts(rules, self.second);
        let mut terms: Vec<(usize, &rules::Term)> = Vec::new();
        let same_line = |one: &rules::Term, other: &rules::Term| one.label == other.label && one.system == other.system;
        for term in rules.terms.iter().filter(|term| term.when.holds(&facts)) {
            if !terms.iter().any(|earlier| same_line(earlier.1, term)) {
                let order = rules.terms.iter().position(|first| same_line(first, term)).unwrap_or_default();
                terms.insert(terms.partition_point(|earlier| earlier.0 < order), (order, term));
            }
        }
        let price = crate::base::grouped(item.value);
        let line = |(_, term): (usize, &rules::Term)| {
            (term.system.clone(), term.label.clone(), term.text.replace("{value}", &price))
        };

        let bonuses = item.set.iter().flat_map(|set| set.piece_bonuses.iter().chain(&set.set_bonuses));
        let modifiers = item.affixes.iter().flat_map(|affix| &affix.modifiers).chain(bonuses.map(|it| &it.modifier));
        let modified = rules.stats.iter().filter(|stat| modifiers.clone().any(|it| it.stat == stat.head.name));

        let look = Look {
            icon: base.icon.clone(),
            colors: [material.color.clone(), second.color.clone()],
            rarity: rules.rarities[skeleton.rarity].head.name.clone(),
            quality: rules.qualities[skeleton.quality].head.name.clone(),
            material: material.head.name.clone(),
            secondary: second.head.name.clone(),
            construction: second.is_construction,
            quality_leads: rules.presets[skeleton.preset].quality_leads,
            slot: base.slot.clone(),
            two_handed: base.two_handed,
            plain_stats: named(rules, &numbers.plain),
            lower_is_better: own_stats().filter(|stat| stat.lower).map(|stat| stat.head.name.clone()).collect(),
            units: own_stats()
                .filter(|stat| !stat.unit.is_empty())
                .map(|stat| (stat.head.name.clone(), stat.unit.clone()))
                .collect(),
            terms: terms.into_iter().map(line).collect(),
            conversions: modified.flat_map(|stat| &stat.conversions).cloned().collect(),
        };
        Card { item, look, note: String::new() }
    }
}
