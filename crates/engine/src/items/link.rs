//! Writes a [`Request`] as a link and reads it back. `docs/links.md` lists the keys.

use std::fmt;
use std::str::FromStr;

use crate::base::System;
use crate::base::draw::MAX_SEED_CHARS;
use crate::base::fragment::{Fragment, LinkError};
use crate::compile::{Facet, Recipe};
use crate::content::Overlay;
use crate::items::{Encounter, Origin, Purpose, Request, Reroll};

const KEYS: &[&str] = &[
    "e", "s", "p", "tier", "variance", "level", "kind", "base", "rarity", "material", "quality", "make", "theme",
    "curse", "price", "hoard", "shop", "i", "n", "lock", "r", "keep", "t",
];

/// The keys that a kept item cannot have.
const OWN_KEYS: &[&str] = &["terms", "from", "party", "trade", "sold"];
/// What a link to odds asks, which changes no item.
const QUESTION_KEYS: &[&str] = &["source", "at", "players", "drop"];

fn bad(key: &str) -> LinkError {
    LinkError::BadPart(key.to_owned())
}

fn letters(rerolls: &[Reroll]) -> String {
    rerolls.iter().map(|reroll| &reroll.key()[..1]).collect()
}

fn read_letters(letters: &str) -> Option<Vec<Reroll>> {
    let read = |letter| Reroll::ALL.iter().copied().find(|reroll| reroll.key().starts_with(letter));
    letters.chars().map(read).collect()
}

fn check_limit(count: usize, most: usize, what: &'static str) -> Result<(), LinkError> {
    if count > most { Err(LinkError::OverLimit { what, most }) } else { Ok(()) }
}

fn dotted(parts: impl Iterator<Item = String>) -> Option<String> {
    Some(parts.collect::<Vec<_>>().join(".")).filter(|joined| !joined.is_empty())
}

/// Such as `bandit_5.noble_1`.
fn with_counts<T: fmt::Display>(pairs: impl Iterator<Item = (T, impl fmt::Display)>) -> Option<String> {
    dotted(pairs.map(|(what, count)| format!("{what}_{count}")))
}

fn read_counts<T: FromStr, N: FromStr>(fragment: &Fragment, key: &str) -> Result<Vec<(T, N)>, LinkError> {
    let read = |part: &str| part.split_once('_').and_then(|(what, count)| what.parse().ok().zip(count.parse().ok()));
    let parts = fragment.get(key).into_iter().flat_map(|value| value.split('.'));
    parts.map(|part| read(part).ok_or_else(|| bad(key))).collect()
}

fn read_purpose(fragment: &Fragment) -> Result<Purpose, LinkError> {
    match (fragment.optional("hoard")?, fragment.get("shop"), fragment.get("from")) {
        (None, None, None) => Ok(Purpose::Items),
        (Some(budget), None, None) => Ok(Purpose::Hoard(budget)),
        (None, Some(size), None) => Ok(Purpose::Shop(size.to_owned())),
        (None, None, Some(_)) => Ok(Purpose::Encounter(Encounter {
            groups: read_counts(fragment, "from")?,
            party: fragment.required("party")?,
        })),
        (_, _, Some(_)) => Err(bad("from")),
        (Some(_), Some(_), None) => Err(bad("shop")),
    }
}

fn position(text: &str) -> Option<u64> {
    text.parse().ok().filter(|&position| position < Request::MAX_BATCH)
}

fn with_recipe(fragment: Fragment, seed: &str, recipe: &Recipe) -> Fragment {
    let fragment = fragment
        .with("s", seed)
        .with_some("p", Some(&recipe.preset).filter(|preset| *preset != "classic"))
        .with_some("tier", recipe.tier)
        .with_some("variance", recipe.variance.then_some(1))
        .with_some("level", recipe.level);
    let fragment = recipe.filter.iter().fold(fragment, |fragment, (facet, id)| fragment.with(facet.key(), id));
    fragment.with_some("price", recipe.filter.price.map(|(low, high)| format!("{low}-{high}")))
}

fn read_recipe(fragment: &Fragment) -> Result<(String, Recipe), LinkError> {
    let seed = fragment.get("s").ok_or_else(|| bad("s"))?;
    check_limit(seed.chars().count(), MAX_SEED_CHARS, "characters in a seed")?;
    let mut recipe = Recipe::new(fragment.get("p").unwrap_or("classic"));
    recipe.tier = fragment.optional("tier")?;
    recipe.variance = match fragment.get("variance") {
        None => false,
        Some("1") => true,
        Some(_) => return Err(bad("variance")),
    };
    recipe.level = fragment.optional("level")?;
    for &facet in Facet::FILTERS {
        recipe.filter.set(facet, fragment.get(facet.key()));
    }
    if let Some(price) = fragment.get("price") {
        let bounds = price.split_once('-').and_then(|(low, high)| low.parse().ok().zip(high.parse().ok()));
        recipe.filter.price = Some(bounds.ok_or_else(|| bad("price"))?);
    }
    Ok((seed.to_owned(), recipe))
}

/// A kept item is a small link of its own, with its position as the view.
fn write_kept((position, origin): (&u64, &Origin)) -> String {
    let fragment = with_recipe(Fragment::new(&position.to_string()), &origin.seed, &origin.recipe);
    fragment.with("i", origin.index).with("r", letters(&origin.rerolls)).to_string()
}

fn read_kept(line: &str) -> Option<(u64, Origin)> {
    let fragment: Fragment = line.parse().ok()?;
    fragment.only(KEYS).ok()?;
    let (seed, recipe) = read_recipe(&fragment).ok()?;
    let index = fragment.required("i").ok().filter(|&index| index <= Request::MAX_INDEX)?;
    Some((position(fragment.view())?, Origin { seed, recipe, index, rerolls: read_letters(fragment.get("r")?)? }))
}

impl Request {
    /// The link, leading to `view`: `items`, or another view that shows the same request, such as `odds`.
    pub fn to_fragment(&self, view: &str) -> Fragment {
        let mut fragment = with_recipe(Fragment::new(view).with("e", self.edition), &self.seed, &self.recipe);
        fragment = match &self.purpose {
            Purpose::Items => fragment,
            Purpose::Hoard(budget) => fragment.with("hoard", budget),
            Purpose::Shop(size) => fragment
                .with("shop", size)
                .with_some("trade", self.trade.as_ref())
                .with_some("sold", with_counts(self.sold.iter())),
            Purpose::Encounter(Encounter { groups, party }) => {
                fragment.with_some("from", with_counts(groups.iter().cloned())).with("party", party)
            }
        };
        let rerolled = self.rerolls.iter().filter(|(_, rerolls)| !rerolls.is_empty());
        fragment = fragment
            .with_some("i", Some(self.start).filter(|&start| start > 0))
            .with("n", self.count)
            .with_some("lock", dotted(self.locked.iter().map(u64::to_string)))
            .with_some("r", dotted(rerolled.map(|(position, rerolls)| format!("{position}{}", letters(rerolls)))));
        let terms = self.terms.map(|terms| if terms == System::Generic { "generic" } else { terms.key() });
        fragment = fragment.with_some("terms", terms);
        if !self.kept.is_empty() {
            fragment = fragment.with_packed("keep", &self.kept.iter().map(write_kept).collect::<Vec<_>>().join("\n"));
        }
        if !self.overlay.is_empty() {
            fragment = fragment.with_packed("t", &self.overlay.to_string());
        }
        fragment
    }

    /// Reads a link's values, whatever view it leads to.
    pub fn from_fragment(fragment: &Fragment) -> Result<Self, LinkError> {
        let edition = fragment.required("e")?;
        fragment.only(&[KEYS, OWN_KEYS, if fragment.view() == "odds" { QUESTION_KEYS } else { &[] }].concat())?;
        let (seed, recipe) = read_recipe(fragment)?;
        let mut request = Self { edition, recipe, count: fragment.required("n")?, ..Self::new(&seed) };
        request.terms =
            fragment.get("terms").map(|key| System::from_key(key).ok_or_else(|| bad("terms"))).transpose()?;
        request.start = fragment.optional("i")?.unwrap_or(0);
        request.purpose = read_purpose(fragment)?;
        request.trade = fragment.get("trade").map(str::to_owned);
        request.sold = read_counts(fragment, "sold")?.into_iter().collect();
        for (key, beside) in [("trade", "shop"), ("sold", "shop"), ("party", "from")] {
            if fragment.get(key).is_some() && fragment.get(beside).is_none() {
                return Err(bad(key));
            }
        }
        let parts = |key| fragment.get(key).into_iter().flat_map(|value| value.split('.'));
        for part in parts("lock") {
            request.locked.insert(position(part).ok_or_else(|| bad("lock"))?);
        }
        for part in parts("r") {
            let (digits, letters) = part.split_at(part.bytes().take_while(u8::is_ascii_digit).count());
            let (position, rerolls) = position(digits).zip(read_letters(letters)).ok_or_else(|| bad("r"))?;
            if rerolls.is_empty() || request.rerolls.insert(position, rerolls).is_some() {
                return Err(bad("r"));
            }
        }
        for line in fragment.unpack("keep")?.unwrap_or_default().lines() {
            let (position, origin) = read_kept(line).ok_or_else(|| bad("keep"))?;
            if request.kept.insert(position, origin).is_some() {
                return Err(bad("keep"));
            }
        }
        for rerolls in request.rerolls.values().chain(request.kept.values().map(|origin| &origin.rerolls)) {
            check_limit(rerolls.len(), Reroll::LIMIT, "rerolls of one item")?;
        }
        if let Some(json) = fragment.unpack("t")? {
            let overlay = serde_json::from_str(&json).ok().and_then(|value| Overlay::from_value(value).ok());
            request.overlay = overlay.ok_or_else(|| bad("t"))?;
        }
        Ok(request)
    }
}

impl fmt::Display for Request {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_fragment("items").fmt(out)
    }
}

impl FromStr for Request {
    type Err = LinkError;

    fn from_str(link: &str) -> Result<Self, LinkError> {
        let fragment: Fragment = link.parse()?;
        match fragment.view() {
            _ if fragment.is_bare() => Err(LinkError::Damaged),
            "items" | "odds" => Self::from_fragment(&fragment),
            other => Err(LinkError::OtherView(other.chars().take(40).collect())),
        }
    }
}
