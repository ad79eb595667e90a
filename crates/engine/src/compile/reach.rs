//! Finds content that can never come up.

use rustc_hash::FxHashSet;
use std::sync::Arc;

use crate::compile::drop_table::DropTable;
use crate::compile::rules::{Head, Made, Rules};
use crate::content::Section;

/// Everything that is switched on and that no row of `drops` can show.
pub(crate) fn never<'a>(rules: &'a Rules, drops: &[Arc<DropTable>]) -> Vec<(Section, &'a Head)> {
    // By the section that names each list of `rules`, and position.
    let mut met: FxHashSet<(Section, usize)> = FxHashSet::default();
    let mut affixes = vec![false; rules.affixes.len()];
    let mut parts = vec![false; rules.parts.len()];
    for skeleton in drops.iter().flat_map(|drops| &drops.rows).map(|row| &row.skeleton) {
        met.extend([
            (Section::Base, skeleton.base),
            (Section::Rarity, skeleton.rarity),
            (Section::Quality, skeleton.quality),
        ]);
        met.extend(skeleton.material.map(|material| (Section::Material, material)));
        met.extend(skeleton.special.map(|special| (Section::Unique, special)));
        skeleton.possible_affixes(rules).for_each(|affix| affixes[affix] = true);
        for second in skeleton.possible_seconds(rules) {
            met.extend(second.map(|second| (Section::Material, second)));
            skeleton.possible_parts(rules, second).for_each(|part| parts[part] = true);
        }
    }
    for magic in drops.iter().flat_map(|drops| drops.magics()) {
        for (&theme, offer) in &magic.offers {
            met.insert((Section::Theme, theme));
            met.extend(offer.signatures.iter().chain(&offer.lesser).map(|&power| (Section::Power, power)));
            met.extend(offer.curses.iter().map(|&curse| (Section::Curse, curse)));
        }
    }
    for (part, _) in rules.parts.iter().zip(&parts).filter(|part| *part.1) {
        if let Made::Of(material) = part.made {
            met.insert((Section::Material, material));
        }
    }

    let mut never = Vec::new();
    let mut note =
        |section, head: &'a Head, is_met: bool| never.extend((head.on && !is_met).then_some((section, head)));
    for (section, count) in [
        (Section::Rarity, rules.rarities.len()),
        (Section::Quality, rules.qualities.len()),
        (Section::Base, rules.bases.len()),
        (Section::Theme, rules.themes.len()),
        (Section::Power, rules.powers.len()),
        (Section::Curse, rules.curses.len()),
    ] {
        (0..count).for_each(|at| note(section, rules.head(section, at), met.contains(&(section, at))));
    }
    for (at, material) in rules.materials.iter().enumerate() {
        let section = if material.is_construction { Section::Construction } else { Section::Material };
        note(section, &material.head, met.contains(&(Section::Material, at)));
    }
    for (at, special) in rules.specials.iter().enumerate() {
        note(special.section, &special.head, met.contains(&(Section::Unique, at)));
    }
    rules.affixes.iter().zip(affixes).for_each(|(affix, is_met)| note(Section::Affix, &affix.head, is_met));
    rules.parts.iter().zip(parts).for_each(|(part, is_met)| note(Section::Part, &part.head, is_met));
    never
}
