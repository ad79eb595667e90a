//! Reads the name of a drop that someone asks about, and tells which items it means.

use crate::compile::Facet;
use crate::compile::rules::{Head, Rules};
use crate::compile::skeleton::Skeleton;
use crate::drops::{Hunt, SourceError};
use crate::items::kills::is_called;

/// A drop by name. It means any stack of that name, and the items that the name describes.
pub(super) struct Wanted {
    pub name: String,
    items: Items,
}

enum Items {
    None,
    /// A unique or set piece.
    Special(usize),
    /// Those that have all of these ids.
    Having(Vec<String>),
}

/// The word for any item that has a power.
const MAGIC: &str = "magic";

fn words_of(text: &str) -> Vec<String> {
    text.to_lowercase().split([' ', '-']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn is_named(head: &Head, typed: &str) -> bool {
    [&head.name, &head.id].into_iter().any(|name| is_called(&name.replace('’', "'"), &typed.replace('’', "'")))
}

/// Reads "very rare longswords" as the ids `very-rare` and `longsword`.
fn ids_in(rules: &Rules, typed: &str) -> Option<Vec<String>> {
    let heads = (rules.rarities.iter().map(|it| &it.head))
        .chain(rules.qualities.iter().map(|it| &it.head))
        .chain(rules.kinds.iter().map(|it| &it.head))
        .chain(rules.bases.iter().map(|it| &it.head))
        .chain(rules.materials.iter().map(|it| &it.head))
        .chain(rules.themes.iter().map(|it| &it.head));
    let names = heads.clone().map(|head| (&*head.id, &*head.id)).chain(heads.map(|head| (&*head.name, &*head.id)));
    let known: Vec<(String, &str)> = (names.chain([("cursed", "cursed"), (MAGIC, MAGIC), ("item", "")]))
        .map(|(name, id)| (words_of(name).join(" "), id))
        .collect();
    let id_of = |words: &[String]| {
        let phrase = words.join(" ");
        let find = |phrase: &str| known.iter().find(|(name, _)| name == phrase).map(|(_, id)| *id);
        find(&phrase).or_else(|| find(phrase.strip_suffix('s')?))
    };
    let words = words_of(typed);
    let (mut ids, mut rest) = (Vec::new(), &words[..]);
    while !rest.is_empty() {
        let (length, id) = (1..=rest.len().min(6)).rev().find_map(|length| Some((length, id_of(&rest[..length])?)))?;
        ids.extend((!id.is_empty()).then(|| id.to_owned()));
        rest = &rest[length..];
    }
    (!words.is_empty()).then_some(ids)
}

/// Rarity or quality: whichever leads the skeleton's card.
pub(super) fn grade<'a>(rules: &'a Rules, skeleton: &Skeleton) -> &'a Head {
    if rules.presets[skeleton.preset].quality_leads {
        &rules.qualities[skeleton.quality].head
    } else {
        &rules.rarities[skeleton.rarity].head
    }
}

impl Wanted {
    /// One drop; or for the name of an item set, each of its pieces.
    pub fn read(rules: &Rules, typed: &str) -> Vec<Self> {
        let typed = typed.trim();
        let special = |at: usize| Self { name: rules.specials[at].head.name.to_string(), items: Items::Special(at) };
        let specials = (0..rules.specials.len()).filter(|&at| rules.specials[at].head.on);
        if let Some(set) = rules.sets.iter().position(|set| is_named(&set.head, typed)) {
            return specials.filter(|&at| rules.specials[at].set == Some(set)).map(special).collect();
        }
        let described =
            || Self { name: typed.to_owned(), items: ids_in(rules, typed).map_or(Items::None, Items::Having) };
        vec![specials.into_iter().find(|&at| is_named(&rules.specials[at].head, typed)).map_or_else(described, special)]
    }

    /// The different drops that a hunt for these names is for.
    pub fn read_all(rules: &Rules, names: &[impl AsRef<str>]) -> Result<Vec<Self>, SourceError> {
        let mut wanted: Vec<Self> = Vec::new();
        for next in names.iter().flat_map(|name| Self::read(rules, name.as_ref())) {
            if wanted.iter().all(|known| !known.name.eq_ignore_ascii_case(&next.name)) {
                wanted.push(next);
            }
            if wanted.len() > Hunt::MAX_WANTED {
                break;
            }
        }
        if !(1..=Hunt::MAX_WANTED).contains(&wanted.len()) {
            return Err(SourceError::WantedCount);
        }
        Ok(wanted)
    }

    /// Whether it can mean any item at all.
    pub fn means_items(&self) -> bool {
        !matches!(self.items, Items::None)
    }

    /// `skeleton` has its enchantment, if it is magic.
    pub fn means(&self, rules: &Rules, skeleton: &Skeleton) -> bool {
        let has = |id: &String| {
            let facets = [Facet::Kind, Facet::Base, Facet::Material, Facet::Theme, Facet::Curse];
            *grade(rules, skeleton).id == **id
                || facets.into_iter().any(|facet| skeleton.facet(rules, facet) == Some(id))
                || id == MAGIC && skeleton.enchantment.is_some() && !rules.presets[skeleton.preset].quality_leads
        };
        match &self.items {
            Items::None => false,
            Items::Special(special) => skeleton.special == Some(*special),
            Items::Having(ids) => ids.iter().all(has),
        }
    }
}
