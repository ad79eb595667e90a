//! Turns a [`Rolled`] into the [`Item`] and [`Card`] that leave the engine.

use super::Rolled;
use super::numbers::{Numbers, d20_price, range};
use super::terms::Sums;
use crate::compile::grammar::Passage;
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
    fn theme<'a>(&self, rules: &'a Rules) -> Option<&'a rules::Theme> {
        self.skeleton.enchantment.map(|enchantment| &rules.themes[enchantment.theme])
    }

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
        let material_id = |at: Option<usize>| at.map(|at| rules.materials[at].head.id.clone()).unwrap_or_default();
        let theme = self.theme(rules);
        let aside = |passage: &Passage| (theme.is_some() && !passage.text.is_empty()).then(|| passage.text.clone());
        Item {
            index: self.index,
            name: self.name.text.clone(),
            kind: rules.kind_of(skeleton.base).head.id.clone(),
            base: base.head.id.clone(),
            type_name: base.head.name.clone(),
            class: base.class.clone(),
            rarity: rarity.head.id.clone(),
            quality: rules.qualities[skeleton.quality].head.id.clone(),
            material: material_id(skeleton.material),
            secondary: material_id(self.second),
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
            theme: theme.map(|theme| theme.head.id.clone()),
            powers: self.powers(rules),
            curse: self.curse(rules),
            attunement: self.attunement(rules),
            bonus: self.bonus(rules),
            quirk: aside(&self.quirk),
            hook: aside(&self.hook),
            unidentified: false,
        }
    }

    pub fn card(&self, rules: &Rules) -> Card {
        let numbers = Numbers::roll(self, rules);
        let item = self.item_with(rules, &numbers);
        let skeleton = &self.skeleton;
        let base = &rules.bases[skeleton.base];
        let kind = rules.kind_of(skeleton.base);
        let materials = [skeleton.material, self.second].map(|at| at.map(|at| &rules.materials[at]));
        let [material, secondary] = materials.map(|it| it.map(|it| it.head.name.clone()).unwrap_or_default());
        let own_stats = || rules.stats.iter().filter(|stat| item.stats.get(&stat.head.name).is_some());

        let facts = skeleton.facts(rules) | Skeleton::construction_facts(rules, self.second);
        let terms = rules.terms_for(&facts);
        let bonuses = item.set.iter().flat_map(|set| set.piece_bonuses.iter().chain(&set.set_bonuses));
        let modifiers = item.affixes.iter().flat_map(|affix| &affix.modifiers).chain(bonuses.map(|it| &it.modifier));
        let modified = rules.stats.iter().filter(|stat| modifiers.clone().any(|it| it.stat == stat.head.name));

        let conversions: Vec<_> = modified.flat_map(|stat| &stat.conversions).cloned().collect();
        let sums = Sums::new(rules, &item, &conversions, d20_price(self, rules), base.pounds);
        let line = |term: &&rules::Term| Some((term.system.key().into(), term.label.clone(), sums.fill(&term.text)?));

        let theme = self.theme(rules);
        let mut colors = materials.map(|it| it.map(|it| it.color.clone()).unwrap_or_default());
        if let Some(theme) = theme.filter(|_| !kind.has_material) {
            colors[0] = theme.color.clone();
        }
        let overlay = theme.map_or(&rules.rarities[skeleton.rarity].overlay, |theme| &theme.overlay);

        let look = Look {
            icon: base.icon.clone(),
            kind: kind.label.clone(),
            colors,
            rarity: rules.rarities[skeleton.rarity].head.name.clone(),
            quality: rules.qualities[skeleton.quality].head.name.clone(),
            material,
            secondary,
            construction: materials[1].is_some_and(|second| second.is_construction),
            quality_leads: rules.presets[skeleton.preset].quality_leads,
            slot: if kind.has_slot { base.slot.clone() } else { "".into() },
            two_handed: base.two_handed,
            plain_stats: named(rules, &numbers.plain),
            ranges: numbers.plain.iter().filter_map(|&(stat, _)| range(rules, skeleton.base, stat)).collect(),
            lower_is_better: own_stats().filter(|stat| stat.lower).map(|stat| stat.head.name.clone()).collect(),
            units: own_stats()
                .filter(|stat| !stat.unit.is_empty())
                .map(|stat| (stat.head.name.clone(), stat.unit.clone()))
                .collect(),
            terms: terms.iter().filter_map(line).collect(),
            conversions,
            leads: terms.iter().filter(|term| term.leads).map(|term| term.system).collect(),
            theme: theme.map(|theme| (theme.head.name.clone(), theme.color.clone())),
            overlay: (!overlay.is_empty()).then(|| overlay.clone()),
            hook: self.description.hook().map(str::to_owned),
            currency: rules.presets[skeleton.preset].currency.clone(),
        };
        Card { item, look, note: String::new() }
    }
}
