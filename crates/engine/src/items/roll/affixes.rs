//! Draws an item's affixes. `odds::affixes` works out the odds of exactly this procedure.

use super::profile::Profile;
use crate::base::draw::Address;
use crate::compile::Side;
use crate::compile::rules::{Affix, Rules};
use crate::compile::skeleton::Skeleton;

/// One of the `candidates` that are open, by weight.
fn pick(rules: &Rules, at: Address, candidates: &[u16], is_open: impl Fn(&Affix) -> bool) -> Option<usize> {
    let mut open = Vec::with_capacity(candidates.len());
    open.extend(candidates.iter().map(|&affix| usize::from(affix)).filter(|&affix| is_open(&rules.affixes[affix])));
    at.draws().weighted(open.iter().map(|&affix| rules.affixes[affix].weight)).map(|found| open[found])
}

pub(super) fn draw(rules: &Rules, skeleton: &Skeleton, profile: &Profile, at: Address, drawn: &mut Vec<usize>) {
    drawn.clear();
    if let Some(special) = skeleton.special {
        return drawn.extend(&rules.specials[special].affixes);
    }
    let is_free = |drawn: &[usize], affix: &Affix| {
        drawn.iter().all(|&earlier| rules.affixes[earlier].group_index != affix.group_index)
    };
    for first in profile.attributes.iter().map(|&first| &rules.affixes[usize::from(first)]) {
        if is_free(drawn, first) {
            let at = at.path("attribute").path(&first.group);
            drawn.extend(pick(rules, at, &profile.attributes, |affix| affix.group_index == first.group_index));
        }
    }

    if profile.affixes.is_empty() {
        return;
    }
    let layouts = &rules.qualities[skeleton.quality].layouts;
    let Some(layout) = at.path("layout").draws().weighted(layouts.iter().map(|layout| layout.1)) else { return };
    for side in [Side::Prefix, Side::Suffix] {
        for turn in 0..layouts[layout].0[side as usize] {
            let at = at.path(side.key()).salt(turn.into());
            let found = pick(rules, at, &profile.affixes, |affix| affix.side == side && is_free(drawn, affix));
            drawn.extend(found);
        }
    }
}
