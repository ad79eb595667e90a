//! The commands that give items: `roll`, `hoard`, `shop` and `link`.

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueEnum};
use lootwright_engine::export::{Export, Format};
use lootwright_engine::fragment::CHAT_SAFE_CHARS;
use lootwright_engine::{Generator, Purpose, Request, System};
use std::io::Write;

use crate::request::RequestFlags;
use crate::support::{Out, as_id, within};

/// A Foundry table is built in memory, and Foundry itself struggles long before this.
const MAX_FOUNDRY_ROWS: u64 = 10_000;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum FormatName {
    Text,
    Json,
    Jsonl,
    Csv,
    Markdown,
    Foundry,
}

#[derive(Args)]
#[command(after_help = "Examples:
  lootwright roll --seed \"the old mill\" --kind weapon --rarity rare
  lootwright roll --preset arpg --level 30 --count 1000 --format csv > drops.csv
  lootwright roll --weights rarity=odds.csv --format jsonl")]
pub struct Roll {
    /// How to print the items
    #[arg(long, value_enum, default_value = "text")]
    format: FormatName,
    /// Whose terms to write text, markdown and foundry in [default: the link's or the preset's]
    #[arg(long, value_parser = ["generic", "d20", "whitehack"])]
    terms: Option<String>,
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
#[command(after_help = "Example:\n  lootwright shop --size village --format markdown")]
pub struct Shop {
    /// village, town or city
    #[arg(long, required_unless_present = "link")]
    size: Option<String>,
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
    #[command(flatten)]
    request: RequestFlags,
}

pub fn roll(arguments: Roll, out: &mut Out) -> Result<()> {
    print(arguments, |_| Ok(()), out)
}

pub fn hoard(Hoard { budget, roll }: Hoard, out: &mut Out) -> Result<()> {
    let set_purpose = |purpose: &mut Purpose| {
        match (budget, &purpose) {
            (Some(budget), _) => *purpose = Purpose::Hoard(budget),
            (None, Purpose::Hoard(_)) => {}
            (None, _) => bail!("this link is not to a hoard; add --budget GOLD"),
        }
        Ok(())
    };
    print(roll, set_purpose, out)
}

pub fn shop(Shop { size, roll }: Shop, out: &mut Out) -> Result<()> {
    let set_purpose = |purpose: &mut Purpose| {
        match (size, &purpose) {
            (Some(size), _) => *purpose = Purpose::Shop(as_id(&size)),
            (None, Purpose::Shop(_)) => {}
            (None, _) => bail!("this link is not to a shop; add --size village, town or city"),
        }
        Ok(())
    };
    print(roll, set_purpose, out)
}

pub fn link(Link { budget, size, request }: Link, out: &mut Out) -> Result<()> {
    let (mut request, mut generator) = request.load()?;
    request.purpose =
        budget.map(Purpose::Hoard).or(size.as_deref().map(as_id).map(Purpose::Shop)).unwrap_or(request.purpose);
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

fn print(arguments: Roll, set_purpose: impl FnOnce(&mut Purpose) -> Result<()>, out: &mut Out) -> Result<()> {
    let has_span = arguments.request.has_span();
    let (mut request, mut generator) = arguments.request.load()?;
    set_purpose(&mut request.purpose)?;
    let format = match arguments.format {
        FormatName::Text => Format::Text,
        FormatName::Json => Format::Json,
        FormatName::Jsonl => Format::JsonLines,
        FormatName::Csv => Format::Csv,
        FormatName::Markdown => Format::Markdown,
        FormatName::Foundry => Format::Foundry,
    };
    if arguments.terms.is_some() && matches!(format, Format::Json | Format::JsonLines | Format::Csv) {
        eprintln!("warning: --terms applies only to text, markdown and foundry");
    }
    let preset = generator.tables().presets().into_iter().find(|preset| *preset.id == request.recipe.preset);
    let asked = arguments.terms.as_deref().and_then(System::from_key).or(request.terms);
    let system = asked.or(preset.map(|preset| preset.terms)).unwrap_or_default();
    if request.purpose != Purpose::Items {
        if has_span {
            eprintln!("warning: --count and --start do not apply to a hoard or a shop");
        }
        let batch = generator.batch(&request)?;
        batch
            .note
            .as_deref()
            .into_iter()
            .chain(batch.price_warning(system))
            .for_each(|note| eprintln!("warning: {note}"));
        let export = Export::of(&batch).in_terms(system).with_columns_of(generator.tables());
        return Ok(out.write_all(export.to_text(format, &batch.cards).as_bytes())?);
    }
    if format == Format::JsonLines {
        return print_lines(&request, &mut generator, out);
    }
    let is_too_long = format == Format::Foundry && request.count > MAX_FOUNDRY_ROWS;
    ensure!(!is_too_long, "a Foundry table has {MAX_FOUNDRY_ROWS} rows at most; lower --count");
    let export = Export::default().in_terms(system).with_columns_of(generator.tables());
    Ok(export.write(format, &mut generator.cards(&request)?, out)?)
}

/// JSON needs no more than the item, which is much quicker to make as its card.
fn print_lines(request: &Request, generator: &mut Generator, out: &mut Out) -> Result<()> {
    let mut line = Vec::new();
    for item in generator.items(request)? {
        line.clear();
        item.write_json(&mut line);
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}
