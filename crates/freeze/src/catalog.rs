//! The golden catalog: a link to a line, with what it gives. `docs/editions.md` describes the format.

use anyhow::{Context, Result, bail, ensure};
use lootwright_engine::dice::Throw;
use lootwright_engine::fragment::Fragment;
use lootwright_engine::free_table::Rolls;
use lootwright_engine::gamebook::{self, Hero, Shared};
use lootwright_engine::handout::Handout;
use lootwright_engine::whitehack::Character;
use lootwright_engine::{Card, Edition, Find, Generator, Request, Tables};
use serde_json::{Value, json};

use crate::{cases, sha256};

/// Items past this many are covered by the digest alone.
const MOST_LISTED: usize = 4;

/// Its fields are named one by one, so that adding one to a card leaves old digests alone.
fn fingerprint(Card { item, look, .. }: &Card) -> Value {
    let affixes: Vec<_> = item.affixes.iter().map(|affix| format!("{} {}", affix.name, affix.effect())).collect();
    let skeleton = [&item.base, &item.rarity, &item.quality, &item.material, &item.secondary];
    let mut fields = json!([
        item.name,
        skeleton,
        item.parts,
        item.stats,
        affixes,
        item.value,
        item.description,
        item.lore,
        look.terms
    ]);
    if let (Some(theme), Value::Array(fields)) = (&item.theme, &mut fields) {
        let powers: Vec<_> = item.powers.iter().map(|power| json!([power.name, power.text, power.neutral])).collect();
        let curse = item.curse.as_ref().map(|curse| [&curse.tell, &curse.effect, &curse.neutral, &curse.cure]);
        fields.push(json!([theme, powers, curse, item.attunement, item.bonus, item.quirk, item.hook]));
    }
    fields
}

pub(crate) fn items(edition: &Edition, request: &Request) -> Result<Value> {
    let batch = Generator::new(Tables::new(edition, &request.overlay)?).batch(request)?;
    let listed: Vec<_> = batch.cards.iter().take(MOST_LISTED).map(|card| &card.item).collect();
    let digest = sha256(batch.cards.iter().map(fingerprint).collect::<Value>().to_string().as_bytes());
    let mut gives = json!({ "count": batch.cards.len(), "items": listed, "digest": digest });
    if let Some(coins) = batch.coins {
        (gives["coins"], gives["pieces"]) = (coins.worth.into(), coins.to_string().into());
    }
    if let Some(shop) = batch.shop {
        (gives["shop"], gives["keeper"]) = (shop.name.into(), shop.keeper.into());
        if !shop.staples.is_empty() {
            gives["staples"] = shop.staples.iter().map(|it| json!([it.name, it.price, it.left])).collect();
            gives["sold"] = json!(shop.sold);
        }
    }
    if let Some(haul) = batch.haul {
        gives["finds"] = haul.finds.iter().map(find).collect();
    }
    Ok(gives)
}

fn find(find: &Find) -> Value {
    let things: Value = find.things.iter().map(|thing| json!([thing.name, thing.quantity, thing.worth])).collect();
    json!({ "name": find.name, "coins": find.coins.to_string(), "things": things, "cards": find.cards })
}

/// What each roll on a free-standing table reads as, with its dice and named tables rolled.
pub(crate) fn results(rolls: &Rolls) -> Value {
    let roller = rolls.roller();
    let table = roller.table(0, rolls.modifier);
    let outcomes = (0..rolls.count.into()).filter_map(|number| table.roll(&rolls.seed, number));
    json!({ "results": outcomes.map(|outcome| outcome.text.to_string()).collect::<Value>() })
}

pub(crate) fn character(character: &Character) -> Value {
    json!({ "character": character.sheet().to_json() })
}

pub(crate) fn heroes(request: &gamebook::Request) -> Result<Value> {
    Ok(json!({ "heroes": request.roll()?.heroes.iter().map(Hero::to_json).collect::<Value>() }))
}

/// The text of an edition's catalog.
pub fn write(edition: &Edition) -> Result<String> {
    let line = |case: cases::Case| json!({ "case": case.name, "link": case.link, "gives": case.gives }).to_string();
    Ok(cases::all(edition)?.into_iter().map(|case| line(case) + "\n").collect())
}

/// What a link gives now. Items come from `editions`; characters from the editions that the engine holds.
pub fn open(link: &str, editions: &dyn Fn(u32) -> Result<Edition>) -> Result<Value> {
    let fragment: Fragment = link.parse()?;
    match fragment.view() {
        "dice" => Ok(json!({ "roll": Throw::from_link(&fragment)?.roll() })),
        "table" => Ok(results(&Rolls::from_fragment(&fragment)?)),
        "handout" => Ok(json!(Handout::from_fragment(&fragment)?)),
        "whitehack" => Ok(character(&Character::from_link(&fragment)?)),
        "gamebook" => match Shared::from_link(&fragment)? {
            Shared::Rolls(request) => heroes(&request),
            _ => bail!("the catalog holds no single heroes"),
        },
        _ => {
            let request: Request = link.parse()?;
            items(&editions(request.edition)?, &request)
        }
    }
}

/// Fails at the first place where `now` has lost or changed something. It may have gained fields.
fn compare(then: &Value, now: &Value, place: &str) -> Result<()> {
    match (then, now) {
        (Value::Object(fields), Value::Object(_)) => {
            fields.iter().try_for_each(|(key, then)| compare(then, &now[key], &format!("{place}.{key}")))
        }
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            (0..then.len()).try_for_each(|at| compare(&then[at], &now[at], &format!("{place}[{at}]")))
        }
        _ if then == now => Ok(()),
        _ => bail!("{place} was {then}, and is now {now}"),
    }
}

/// Opens every link of a catalog, and fails unless each gives what it did. Returns how many there were.
pub fn replay(catalog: &str, editions: &dyn Fn(u32) -> Result<Edition>) -> Result<usize> {
    ensure!(!catalog.is_empty(), "the catalog is empty");
    for line in catalog.lines() {
        let case: Value = serde_json::from_str(line)?;
        let link = case["link"].as_str().context("a case has no link")?;
        let replayed = open(link, editions).and_then(|now| compare(&case["gives"], &now, "gives"));
        replayed.with_context(|| format!("in the case {}, {link}", case["case"]))?;
    }
    Ok(catalog.lines().count())
}
