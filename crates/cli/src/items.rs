//! The commands that give items: `roll`, `hoard`, `shop` and `link`.

use anyhow::{Result, bail, ensure};
use clap::Args;
use lootwright_engine::export::Export;
use lootwright_engine::fragment::CHAT_SAFE_CHARS;
use lootwright_engine::handout::Handout;
use lootwright_engine::{Encounter, Facet, Generator, Purpose, Request};
use std::io::Write;

use crate::output::{Audience, Output, terms_of};
use crate::request::RequestFlags;
use crate::support::{Out, as_id, within};

#[derive(Args)]
#[command(after_help = "Examples:
  lootwright roll --seed \"the old mill\" --kind weapon --rarity rare
  lootwright roll --preset arpg --level 30 --count 1000 --format csv > drops.csv
  lootwright roll --weights rarity=odds.csv --format jsonl
  lootwright roll --preset adventure --level 6 --for-players --format discord")]
pub struct Roll {
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    request: RequestFlags,
}

#[derive(Args)]
#[command(after_help = "Example:\n  lootwright hoard --budget 2500 --seed dragon --terms d20")]
pub struct Hoard {
    /// What the items and coins are worth together
    #[arg(long, value_name = "GOLD", value_parser = within::<u64, { Request::MAX_BUDGET }>, allow_negative_numbers = true, required_unless_present = "link")]
    budget: Option<u64>,
    #[command(flatten)]
    roll: Roll,
}

#[derive(Args)]
#[command(after_help = "Examples:
  lootwright shop --size village --format markdown
  lootwright shop --trade alchemist --size city")]
pub struct Shop {
    /// village, town or city
    #[arg(long, required_unless_present_any = ["link", "trade"])]
    size: Option<String>,
    /// What it deals in, such as smith or alchemist. With no --size, it is a town's
    #[arg(long, value_name = "ID")]
    trade: Option<String>,
    #[command(flatten)]
    roll: Roll,
}

#[derive(Args)]
#[command(
    after_help = "Example:\n  echo \"https://example.org/lootwright/$(lootwright link --seed dragon --kind armor)\""
)]
pub struct Link {
    /// Link to a hoard of this worth
    #[arg(long, value_name = "GOLD", value_parser = within::<u64, { Request::MAX_BUDGET }>, allow_negative_numbers = true, conflicts_with = "size")]
    budget: Option<u64>,
    /// Link to a shop: village, town or city
    #[arg(long)]
    size: Option<String>,
    /// Link to a shop of this trade
    #[arg(long, value_name = "ID", conflicts_with = "budget")]
    trade: Option<String>,
    /// Link to an encounter with --count of this source
    #[arg(long, value_name = "NAME", conflicts_with_all = ["budget", "size", "trade"])]
    source: Option<String>,
    /// How many share the encounter [default: 4]
    #[arg(long, value_name = "N", requires = "source")]
    party: Option<u32>,
    #[command(flatten)]
    audience: Audience,
    #[command(flatten)]
    request: RequestFlags,
}

pub fn roll(arguments: Roll, out: &mut Out) -> Result<()> {
    print(arguments, |_| Ok(()), out)
}

pub fn hoard(Hoard { budget, roll }: Hoard, out: &mut Out) -> Result<()> {
    let set_purpose = |request: &mut Request| {
        match (budget, &request.purpose) {
            (Some(budget), _) => request.purpose = Purpose::Hoard(budget),
            (None, Purpose::Hoard(_)) => {}
            (None, _) => bail!("this link is not to a hoard; add --budget GOLD"),
        }
        Ok(())
    };
    print(roll, set_purpose, out)
}

pub fn shop(Shop { size, trade, roll }: Shop, out: &mut Out) -> Result<()> {
    let set_purpose = |request: &mut Request| {
        make_shop(request, size, trade);
        ensure!(
            matches!(request.purpose, Purpose::Shop(_)),
            "this link is not to a shop; add --size village, town or city"
        );
        Ok(())
    };
    print(roll, set_purpose, out)
}

/// Changes nothing if neither is given. A trade with no size is a town's.
fn make_shop(request: &mut Request, size: Option<String>, trade: Option<String>) {
    let is_shop = matches!(request.purpose, Purpose::Shop(_));
    if let Some(size) = size.or_else(|| (trade.is_some() && !is_shop).then(|| "town".to_owned())) {
        request.purpose = Purpose::Shop(as_id(&size));
    }
    if let Some(trade) = trade {
        if request.recipe.filter.iter().any(|(facet, _)| facet != Facet::Theme) {
            eprintln!("warning: a trade decides its own stock, so filters other than --theme do not apply");
        }
        request.trade = Some(as_id(&trade));
        request.fit_recipe_to_sources();
    }
}

pub fn link(Link { budget, size, trade, source, party, audience, request }: Link, out: &mut Out) -> Result<()> {
    let has_span = request.has_span();
    let (mut request, mut generator) = request.load()?;
    make_shop(&mut request, size, trade);
    if let Some(budget) = budget {
        request.purpose = Purpose::Hoard(budget);
    }
    if let Some(source) = source {
        let count = if has_span { request.count.try_into().unwrap_or(u32::MAX) } else { 1 };
        let mut encounter = Encounter::of(&generator.tables().source_id(&source)?, count);
        encounter.party = party.unwrap_or(encounter.party);
        request.purpose = Purpose::Encounter(encounter);
        request.fit_recipe_to_sources();
    }
    if audience.for_players {
        return handout(&request, &mut generator, &audience, out);
    }
    drop(generator.items(&request)?);
    let link = request.to_string();
    link.parse::<Request>()?;
    if request.count > Request::MAX_BATCH {
        eprintln!("warning: the page shows {} items at most, so only the terminal opens this link", Request::MAX_BATCH);
    }
    if link.len() > CHAT_SAFE_CHARS {
        eprintln!("warning: chat programs cut links past {CHAT_SAFE_CHARS} characters; share the tables as a file");
    }
    Ok(writeln!(out, "{link}")?)
}

/// The players' link, which holds the cards as they see them and no seed.
fn handout(request: &Request, generator: &mut Generator, audience: &Audience, out: &mut Out) -> Result<()> {
    let batch = audience.view_of(generator.batch(request)?);
    let export = Export::of(&batch).in_terms(terms_of(request, generator.tables()));
    let link = Handout::new(&export, &batch).to_fragment()?.to_string();
    if link.len() > CHAT_SAFE_CHARS {
        eprintln!("warning: chat programs cut links past {CHAT_SAFE_CHARS} characters; share fewer items at a time");
    }
    Ok(writeln!(out, "{link}")?)
}

fn print(arguments: Roll, set_purpose: impl FnOnce(&mut Request) -> Result<()>, out: &mut Out) -> Result<()> {
    let has_span = arguments.request.has_span();
    let (mut request, mut generator) = arguments.request.load()?;
    set_purpose(&mut request)?;
    if has_span && request.purpose != Purpose::Items {
        eprintln!("warning: --count and --start do not apply to a hoard or a shop");
    }
    arguments.output.print(&request, &mut generator, out)
}
