//! Checks `content/`, samples it, and freezes it into `crates/engine/editions/N.json`.

mod content;

use anyhow::{Context, Result, bail, ensure};
use lootwright_engine::content::Overlay;
use lootwright_engine::export::{Export, Format};
use lootwright_engine::{Edition, Facet, Generator, Request, Tables};
use std::path::Path;

const USAGE: &str = "usage: lootwright-freeze check | freeze | sample COUNT [KEY=VALUE]...";

fn check(edition: &Edition) -> Result<()> {
    let problems = edition.audit();
    problems.iter().for_each(|problem| eprintln!("{problem}"));
    ensure!(problems.is_empty(), "content/ has {} problems", problems.len());
    Ok(())
}

fn sample(edition: &Edition, count: &str, settings: &[&str]) -> Result<()> {
    let mut request = Request::new("sample");
    request.count = count.parse().context(USAGE)?;
    let mut format = Format::Text;
    for setting in settings {
        match setting.split_once('=').context(USAGE)? {
            ("seed", seed) => request.seed = seed.to_owned(),
            ("preset", preset) => request.recipe.preset = preset.to_owned(),
            ("tier", tier) => request.recipe.tier = Some(tier.parse()?),
            ("level", level) => request.recipe.level = Some(level.parse()?),
            ("format", "jsonl") => format = Format::JsonLines,
            (key, id) => request.recipe.filter.set(Facet::from_key(key).context(USAGE)?, Some(id)),
        }
    }
    let mut generator = Generator::new(Tables::new(edition, &Overlay::default())?);
    Ok(Export::default().write(format, &mut generator.cards(&request)?, &mut std::io::stdout().lock())?)
}

fn main() -> Result<()> {
    let json = content::read(Path::new("content"))?.to_string();
    let edition = Edition::from_json(&json)?;
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>().as_slice() {
        ["check"] => check(&edition),
        ["sample", count, settings @ ..] => sample(&edition, count, settings),
        [] | ["freeze"] => {
            std::fs::write(format!("crates/engine/editions/{}.json", edition.number()), json)?;
            check(&edition)
        }
        _ => bail!(USAGE),
    }
}
