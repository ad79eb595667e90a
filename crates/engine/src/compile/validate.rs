//! Checks that span entries: for built-in content and users' tables alike.

use rustc_hash::FxHashSet;
use std::sync::Arc;

use crate::compile::drop_table::DropTable;
use crate::compile::grammar::{Proof, Root, Topic};
use crate::compile::magic::Magic;
use crate::compile::rules::Rules;
use crate::compile::skeleton::Skeleton;
use crate::compile::tables::Compiled;
use crate::compile::wording::Wording;
use crate::compile::{Side, Tables, reach, validate_stages};
use crate::content::{Edition, Overlay, Problem, Section};

const MIN_PARTS: usize = 3;
const MAX_PER_SIDE: usize = 3;
/// Bounds the work that all presets together can ask for, in nodes of their drop tables.
const MAX_COST: usize = 3_000_000;

/// Validates what an overlay made of an edition. Proving the words is the slow part, and may be known already.
pub(crate) fn check(compiled: &Compiled, prove_words: bool) -> Result<(), Problem> {
    let mut proof = prove_words.then(|| Proof::new(&compiled.grammar));
    walk(compiled, proof.as_mut(), &mut Err)
}

/// Visits everything that can drop, and tells `report` of each problem until it says to stop.
fn walk(
    compiled: &Compiled,
    mut proof: Option<&mut Proof>,
    report: &mut dyn FnMut(Problem) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let rules = &compiled.rules;
    check_wordings(rules).or_else(&mut *report)?;
    let mut seen = FxHashSet::default();
    let mut cost = 0;
    for ((position, preset), entry) in rules.presets.iter().enumerate().zip(compiled.shelves.entries(Section::Preset)) {
        let is_users = compiled.overlay.change(Section::Preset, &entry.id).is_some();
        if is_users {
            validate_stages::check(rules, preset, entry)?;
        }
        for recipe in preset.recipes() {
            let drops = DropTable::compile(rules, position, &recipe)?;
            cost += drops.cost;
            if cost > MAX_COST {
                return Err(entry.problem("stages", "the presets have too many combinations between them; remove one"));
            }
            if drops.rows.is_empty() && is_users {
                let message = "nothing can drop through these stages; check their conditions, that each table has a row \
                               which is on, and that a stage draws the material of any kind that has one";
                report(entry.problem("stages", message))?;
            } else if drops.rows.is_empty() {
                let table = preset.stages.iter().flat_map(|stage| &stage.family).next();
                let id = table.map_or("", |&table| &rules.tables[table].id);
                let level = recipe.level.map(|level| format!(" at level {level}")).unwrap_or_default();
                let message =
                    format!("nothing can drop in the {} preset{level} any more; switch something back on", preset.id);
                report(Problem::new(Section::Table, id, "", message))?;
            }
            for row in drops.rows.iter().filter(|row| seen.insert(row.skeleton)) {
                check_special(rules, &row.skeleton).or_else(&mut *report)?;
                if let Some(proof) = proof.as_deref_mut() {
                    check_words(rules, &row.skeleton, drops.magic(row), proof).or_else(&mut *report)?;
                }
            }
        }
    }
    if let Some(proof) = proof {
        for shop in &rules.shops {
            for facts in rules.trades.iter().map(|trade| shop.facts | trade.facts).chain([shop.facts]) {
                proof.cover_aside(Root::ShopName, facts).or_else(&mut *report)?;
                proof.cover_aside(Root::Keeper, facts).or_else(&mut *report)?;
            }
        }
    }
    Ok(())
}

/// The rules of every power and curse can be filled in.
fn check_wordings(rules: &Rules) -> Result<(), Problem> {
    let check = |section, id: &str, texts: &[(&str, &str)]| {
        let fault = |&(field, text): &(&str, &str)| Some((field.to_owned(), Wording::default().fill(text).err()?));
        texts.iter().find_map(fault).map_or(Ok(()), |(field, message)| Err(Problem::new(section, id, &field, message)))
    };
    for power in &rules.powers {
        let refuse =
            |field, message: &str| Err(Problem::new(Section::Power, &power.head.id, field, message.to_owned()));
        check(Section::Power, &power.head.id, &[("d20", &power.d20), ("neutral", &power.neutral)])?;
        let is_count = |step: &str| step.trim().parse::<u32>().is_ok_and(|count| count > 0);
        if !power.uses.is_empty() && !power.uses.split('/').all(is_count) {
            return refuse("uses", "write a whole number above 0, or one for each rarity, such as 2/3");
        }
        if power.uses.is_empty() && !power.recovery.is_empty() {
            return refuse("uses", "say how many uses come back, or choose no recovery");
        }
        if !power.damage.is_empty() && !power.damage.contains(' ') {
            return refuse("damage", "write dice and a type, such as 1d6 cold or 1d4/1d6 fire");
        }
        if power.fit.themes.is_empty() {
            return refuse("themes", "choose at least one theme");
        }
    }
    rules.curses.iter().try_for_each(|curse| {
        let texts =
            [("tell", &*curse.tell), ("effect", &curse.effect), ("neutral", &curse.neutral), ("cure", &curse.cure)];
        check(Section::Curse, &curse.head.id, &texts)
    })
}

fn check_special(rules: &Rules, skeleton: &Skeleton) -> Result<(), Problem> {
    let Some(special) = skeleton.special.map(|special| &rules.specials[special]) else { return Ok(()) };
    let facts = skeleton.facts(rules);
    let affixes = || special.affixes.iter().map(|&affix| &rules.affixes[affix]);
    for (at, affix) in affixes().enumerate() {
        let fault = if !affix.fits(&rules.bases[skeleton.base], &facts) {
            format!("does not fit {}, by level or by type", skeleton.describe(rules))
        } else if affixes().take(at).any(|earlier| earlier.group_index == affix.group_index) {
            format!("is the second of the group \"{}\"", affix.group)
        } else if affixes().take(at).filter(|earlier| earlier.side == affix.side).count() >= MAX_PER_SIDE {
            format!("is a fourth {}", affix.side.key())
        } else {
            continue;
        };
        let message = format!("the affix \"{}\" {fault}", affix.head.id);
        return Err(Problem::new(special.section, &special.head.id, "affixes", message));
    }
    Ok(())
}

fn check_words(rules: &Rules, skeleton: &Skeleton, magic: &Magic, proof: &mut Proof) -> Result<(), Problem> {
    let item = || format!("{} in {}", skeleton.describe(rules), rules.presets[skeleton.preset].id);
    let base_problem =
        |field, message| Problem::new(Section::Base, &rules.bases[skeleton.base].head.id, field, message);
    let (kind, seconds) = (rules.kind_of(skeleton.base), skeleton.possible_seconds(rules));
    if kind.has_second && seconds == [None] {
        return Err(base_problem("tags", format!("no second material or construction is left for {}", item())));
    }
    // The banks say the same whatever the theme, so one stands for all. Each theme's own lines are covered apart.
    let skeleton = &Skeleton { enchantment: magic.enchantments.first().map(|first| first.0), ..*skeleton };
    proof.cover_lines(&skeleton.topic(rules, seconds[0]), magic, &item)?;
    for second in seconds {
        let parts: Vec<usize> = skeleton.possible_parts(rules, second).collect();
        if kind.has_parts && parts.len() < MIN_PARTS {
            return Err(base_problem("parts", format!("{} has fewer than {MIN_PARTS} parts; add some", item())));
        }
        let topic = Topic { parts: &parts, ..skeleton.topic(rules, second) };
        if skeleton.special.is_none() {
            proof.cover(Root::Name, &topic, &item)?;
        }
        proof.cover(Root::Description, &topic, &item)?;
        if topic.theme.is_some() {
            proof.cover(Root::Hook, &topic, &item)?;
            proof.cover(Root::Quirk, &topic, &item)?;
        }
    }
    Ok(())
}

impl Edition {
    /// Every problem in the edition's item content, with anything in it that can never come up.
    pub fn audit(&self) -> Vec<Problem> {
        let mut problems = self.shelves().check_all();
        let tables = match Tables::new(self, &Overlay::default()) {
            Ok(tables) if problems.is_empty() => tables,
            other => return problems.into_iter().chain(other.err()).collect(),
        };
        let compiled = &*tables.compiled;
        let mut proof = Proof::new(&compiled.grammar);
        let mut seen = FxHashSet::default();
        let stopped = walk(compiled, Some(&mut proof), &mut |problem| {
            if seen.insert((problem.section, problem.id.clone())) {
                problems.push(problem);
            }
            Ok(())
        });
        problems.extend(stopped.err());
        if problems.is_empty() {
            problems = proof.unreached();
        }
        problems.extend(unreachable(&compiled.rules));
        problems
    }
}

fn unreachable(rules: &Rules) -> Vec<Problem> {
    let recipes =
        rules.presets.iter().enumerate().flat_map(|(at, preset)| preset.recipes().map(move |recipe| (at, recipe)));
    let drops: Vec<_> =
        recipes.filter_map(|(at, recipe)| DropTable::compile(rules, at, &recipe).ok().map(Arc::new)).collect();
    let never = reach::never(rules, &drops).into_iter();
    let mut problems: Vec<_> =
        never.map(|(section, head)| Problem::new(section, &head.id, "", "it can never come up".to_owned())).collect();
    for (drops, row) in drops.iter().flat_map(|drops| drops.rows.iter().map(move |row| (drops, row))) {
        let found = [check_room(rules, &row.skeleton), check_magic(rules, &row.skeleton, drops.magic(row))];
        for problem in found.into_iter().flatten() {
            if !problems.contains(&problem) {
                problems.push(problem);
            }
        }
    }
    problems
}

/// Whether the most affixes that the quality asks for can be had, whichever prefixes are drawn first.
fn check_room(rules: &Rules, skeleton: &Skeleton) -> Option<Problem> {
    let most = |side: usize| rules.qualities[skeleton.quality].layouts.iter().map(|layout| layout.0[side]).max();
    let (prefixes, suffixes) = (usize::from(most(0)?), usize::from(most(1)?));
    let groups = |side: Side| -> FxHashSet<usize> {
        let affixes = skeleton.possible_affixes(rules).map(|affix| &rules.affixes[affix]);
        affixes.filter(|affix| affix.side == side && !affix.attribute).map(|affix| affix.group_index).collect()
    };
    let (before, after) = (groups(Side::Prefix), groups(Side::Suffix));
    let shared = before.intersection(&after).count().min(prefixes);
    (before.len() < prefixes || after.len() - shared < suffixes).then(|| {
        let message = format!("too few groups of affixes fit it to be sure of {prefixes}+{suffixes}");
        Problem::new(Section::Base, &rules.bases[skeleton.base].head.id, "level", message)
    })
}

/// Whether an item that should be magic has a theme, and can be cursed under each if its preset has curses.
fn check_magic(rules: &Rules, skeleton: &Skeleton, magic: &Magic) -> Option<Problem> {
    let rarity = &rules.rarities[skeleton.rarity];
    rarity.potency.when.as_ref().filter(|when| when.holds(&skeleton.facts(rules)))?;
    let has_curses = rules.presets[skeleton.preset].magic.cursed.is_some();
    let lacks = match magic.offers.iter().find(|(_, offer)| has_curses && offer.curses.is_empty()) {
        _ if magic.offers.is_empty() => "no theme has the powers".to_owned(),
        Some((&theme, _)) => format!("the theme {} has no curse", rules.themes[theme].head.id),
        None => return None,
    };
    let message = format!("{lacks} for it when it is {}", rarity.head.name);
    Some(Problem::new(Section::Base, &rules.bases[skeleton.base].head.id, "", message))
}
