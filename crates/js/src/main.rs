//! The engine's side of the JavaScript package: JSON in, JSON out. `npm/lootwright.d.ts` describes each call.

mod generators;
mod options;

use anyhow::{Context, Result, bail, ensure};
use lootwright_engine::draw::mint_seed;
use lootwright_engine::export::{Export, Format};
use lootwright_engine::{Facet, Generator, Purpose, Request, answers};
use serde::Serialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use generators::with_generator;
use options::Options;

/// An answer is one string, and JavaScript's are limited.
const MAX_COUNT: u64 = 100_000;
const MAX_ANSWER_BYTES: usize = 200_000_000;

fn main() {}

/// Answers the call `name`. `arguments` is a JSON list, and `entropy` makes the seed if they have none.
#[wasm_bindgen]
pub fn call(name: &str, arguments: &str, entropy: u64) -> Result<String, JsError> {
    answer(name, arguments, &mint_seed(entropy)).map_err(|error| JsError::new(&format!("{error:#}")))
}

fn answer(name: &str, arguments: &str, new_seed: &str) -> Result<String> {
    let arguments: Value = serde_json::from_str(arguments).context("The arguments cannot be read")?;
    let (subject, detail) = (&arguments[0], &arguments[1]);
    // Tables that are passed beside a link must not be ignored without a word. `links.map(roll)` passes a number there.
    ensure!(!detail.is_object(), "Options go in the first argument of {name}. A link carries its own tables.");
    let about_request = |work: &dyn Fn(&mut Generator, &Request) -> Result<String>| {
        let request = options::request(subject, new_seed)?;
        with_generator(request.edition, &request.overlay, |generator| work(generator, &request))
    };
    let about_tables = |keys, work: &dyn Fn(&mut Generator, &Options) -> Result<String>| {
        let options = Options::new(subject, keys)?;
        let file = options.tables()?;
        with_generator(file.edition, &file.overlay, |generator| work(generator, &options))
    };
    match name {
        "roll" => about_request(&roll),
        "rollBatch" => about_request(&roll_batch),
        "link" => about_request(&link),
        "odds" => about_request(&|generator, request| odds(generator, request, detail)),
        "sources" => about_tables(&[], &|generator, _| sources(generator)),
        "drop" => about_tables(options::KILL, &|generator, options| kills(generator, options, new_seed)),
        "dropOdds" => about_tables(options::KILL, &drop_odds),
        "collect" => about_tables(options::KILL, &|generator, options| collect(generator, options, detail)),
        _ => bail!("There is no call \"{name}\"."),
    }
}

fn check_count(count: u64) -> Result<()> {
    ensure!((1..=MAX_COUNT).contains(&count), "The count must be from 1 to {MAX_COUNT}. For more, call again.");
    Ok(())
}

fn list(values: impl Iterator<Item = impl Serialize>) -> Result<String> {
    let mut json = b"[".to_vec();
    for value in values {
        json.extend((json.len() > 1).then_some(b','));
        serde_json::to_writer(&mut json, &value)?;
        ensure!(json.len() <= MAX_ANSWER_BYTES, "The answer would be larger than 200 MB. Lower the count.");
    }
    Ok(String::from_utf8(json)? + "]")
}

fn roll(generator: &mut Generator, request: &Request) -> Result<String> {
    if request.purpose != Purpose::Items {
        return list(generator.batch(request)?.cards.iter().map(|card| &card.item));
    }
    check_count(request.count)?;
    list(generator.items(request)?)
}

fn roll_batch(generator: &mut Generator, request: &Request) -> Result<String> {
    if request.purpose == Purpose::Items {
        return Ok(format!("{{\"items\":{}}}", roll(generator, request)?));
    }
    let batch = generator.batch(request)?;
    Ok(Export::of(&batch).to_text(Format::Json, &batch.cards))
}

fn link(generator: &mut Generator, request: &Request) -> Result<String> {
    // A link that would not open is refused now.
    drop(generator.items(request)?);
    let link = request.to_string();
    link.parse::<Request>()?;
    Ok(Value::from(link).to_string())
}

fn odds(generator: &mut Generator, request: &Request, by: &Value) -> Result<String> {
    let recipe = &request.recipe;
    let shares = match by.as_str().and_then(Facet::from_key) {
        Some(facet) => generator.odds(recipe, facet)?,
        None if by == "affix" => {
            let base = recipe.filter.get(Facet::Base).context("The odds of affixes need a \"base\" in the request.")?;
            generator.affix_odds(recipe, base)?
        }
        None => {
            let facets: Vec<_> = Facet::FILTERS.iter().map(|facet| facet.key()).collect();
            bail!("Say what to give the odds of. Choose from: {}, tier, affix.", facets.join(", "))
        }
    };
    Ok(answers::odds(&shares).to_string())
}

fn sources(generator: &Generator) -> Result<String> {
    let offered = generator.tables().sources_offered();
    list(offered.iter().map(|it| json!({ "id": it.id, "name": it.name, "group": it.group, "note": it.note })))
}

fn kills(generator: &mut Generator, options: &Options, new_seed: &str) -> Result<String> {
    let (kill, seed) = (options.kill(generator.tables())?, options.seed(new_seed)?);
    let count = options.whole("count")?.unwrap_or(1);
    check_count(count)?;
    let kills = (0..count).zip(generator.kills(&kill, &seed)?);
    list(kills.map(|(index, drops)| json!({ "index": index, "drops": drops })))
}

fn drop_odds(generator: &mut Generator, options: &Options) -> Result<String> {
    let kill = options.kill(generator.tables())?;
    Ok(answers::drop_odds(&generator.drop_odds(&kill)?).to_string())
}

fn collect(generator: &mut Generator, options: &Options, wanted: &Value) -> Result<String> {
    let wanted: Option<Vec<&str>> = wanted.as_array().and_then(|names| names.iter().map(Value::as_str).collect());
    let wanted = wanted.context("Give the drops to collect as a list of names.")?;
    let kill = options.kill(generator.tables())?;
    Ok(answers::hunt(&generator.hunt(&kill, &wanted)?).to_string())
}
