//! Checks `content/`, samples it, freezes it into an edition, and releases that.

use anyhow::{Context, Result, bail};
use lootwright_engine::content::Overlay;
use lootwright_engine::export::{Export, Format};
use lootwright_engine::{Edition, Facet, Generator, Request, System, Tables};
use lootwright_freeze::Checkout;

const USAGE: &str = "usage: lootwright-freeze check | freeze | opening | release | sample COUNT [KEY=VALUE]...";

fn sample(edition: &Edition, count: &str, settings: &[&str]) -> Result<()> {
    let mut request = Request::new("sample");
    request.count = count.parse().context(USAGE)?;
    let (mut format, mut system) = (Format::Text, System::Generic);
    for setting in settings {
        match setting.split_once('=').context(USAGE)? {
            ("seed", seed) => request.seed = seed.to_owned(),
            ("preset", preset) => request.recipe.preset = preset.to_owned(),
            ("tier", tier) => request.recipe.tier = Some(tier.parse()?),
            ("level", level) => request.recipe.level = Some(level.parse()?),
            ("terms", terms) => system = System::from_key(terms).context("terms is generic, d20 or whitehack")?,
            ("format", "jsonl") => format = Format::JsonLines,
            (key, id) => request.recipe.filter.set(Facet::from_key(key).context(USAGE)?, Some(id)),
        }
    }
    let mut generator = Generator::new(Tables::new(edition, &Overlay::default())?);
    Ok(Export::default().in_terms(system).write(
        format,
        &mut generator.cards(&request)?,
        &mut std::io::stdout().lock(),
    )?)
}

fn main() -> Result<()> {
    let checkout = Checkout(".".into());
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>().as_slice() {
        ["check"] => checkout.check()?,
        ["sample", count, settings @ ..] => sample(&checkout.draft()?.0, count, settings)?,
        [] | ["freeze"] => println!("Froze edition {}, its catalog and its opening.", checkout.freeze()?),
        ["opening"] => checkout.renew_opening(Edition::NEWEST)?,
        ["release"] => println!("Released edition {}. Commit crates/engine/editions.", checkout.release()?),
        _ => bail!(USAGE),
    }
    Ok(())
}
