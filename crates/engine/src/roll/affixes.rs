//! Draws an item's affixes. `odds::affixes` works out the odds of exactly this procedure.

use crate::Side;
use crate::draw::Address;
use crate::rules::Rules;
use crate::skeleton::Skeleton;

pub(super) fn draw(rules: &Rules, skeleton: &Skeleton, at: Address, drawn: &mut Vec<usize>) {
    drawn.clear();
    if let Some(special) = skeleton.special {
        return drawn.extend(&rules.specials[special].affixes);
    }
    let pick = |at: Address, candidates: &[usize], is_open: &dyn Fn(usize) -> bool| {
        let open: Vec<usize> = candidates.iter().copied().filter(|&affix| is_open(affix)).collect();
        at.draws().weighted(open.iter().map(|&affix| rules.affixes[affix].weight)).map(|found| open[found])
    };
    let group = |affix: usize| rules.affixes[affix].group_index;

    if rules.presets[skeleton.preset].attributes {
        let candidates: Vec<usize> = skeleton.drawable(rules, true).collect();
        for &first in &candidates {
            if drawn.iter().all(|&earlier| group(earlier) != group(first)) {
                let at = at.path("attribute").path(&rules.affixes[first].group);
                drawn.extend(pick(at, &candidates, &|affix| group(affix) == group(first)));
            }
        }
    }

    let layouts = &rules.qualities[skeleton.quality].layouts;
    let Some(layout) = at.path("layout").draws().weighted(layouts.iter().map(|layout| layout.1)) else { return };
    let candidates: Vec<usize> = skeleton.drawable(rules, false).collect();
    for side in [Side::Prefix, Side::Suffix] {
        for turn in 0..layouts[layout].0[side as usize] {
            let is_open = |affix: usize| {
                rules.affixes[affix].side == side && drawn.iter().all(|&earlier| group(earlier) != group(affix))
            };
            let found = pick(at.path(side.key()).salt(turn.into()), &candidates, &is_open);
            drawn.extend(found);
        }
    }
}
