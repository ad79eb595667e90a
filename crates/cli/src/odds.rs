//! The `odds` command.

use anyhow::{Context, Result};
use clap::Args;
use lootwright_engine::{Facet, Purpose, answers, drops_needed, grouped, one_in, percent};
use std::io::Write;

use crate::request::RequestFlags;
use crate::support::Out;

#[derive(Args)]
#[command(after_help = "Examples:
  lootwright odds --by rarity --kind weapon --material steel
  lootwright odds --by affix --preset arpg --base longsword --format json")]
pub struct Arguments {
    /// What to give the odds of; affix needs --base
    #[arg(long, value_parser = ["kind", "base", "rarity", "material", "quality", "tier", "theme", "curse", "affix"])]
    by: String,
    /// How to print them
    #[arg(long, value_parser = ["text", "json"], default_value = "text")]
    format: String,
    #[command(flatten)]
    request: RequestFlags,
}

pub fn run(arguments: Arguments, out: &mut Out) -> Result<()> {
    let (request, mut generator) = arguments.request.load_unseeded()?;
    if request.purpose != Purpose::Items {
        eprintln!("warning: these are the odds of single drops; a hoard or a shop also chooses by price");
    }
    let recipe = &request.recipe;
    let mut shares = match Facet::from_key(&arguments.by) {
        Some(facet) => generator.odds(recipe, facet)?,
        None => generator.affix_odds(recipe, recipe.filter.get(Facet::Base).context("--by affix needs --base ID")?)?,
    };
    shares.retain(|share| share.chance > 0.0);
    if arguments.format == "json" {
        return Ok(writeln!(out, "{:#}", answers::odds(&shares))?);
    }
    let width = shares.iter().map(|share| share.id.len()).chain([arguments.by.len()]).max().unwrap_or_default();
    let mut line = |[id, chance, odds, half, most]: [&str; 5]| {
        writeln!(out, "{id:width$}  {chance:>9}  {odds:<14}  {half:>13}  {most:>13}")
    };
    line([&arguments.by, "chance", "odds", "drops for 50%", "drops for 90%"])?;
    for share in &shares {
        let [half, most] = [0.5, 0.9].map(|sure| drops_needed(share.chance, sure).map(grouped).unwrap_or_default());
        line([&share.id, &percent(share.chance), &one_in(share.chance), &half, &most])?;
    }
    Ok(())
}
