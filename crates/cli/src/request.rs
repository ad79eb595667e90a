//! The flags that describe a request for items, shared by `roll`, `link`, `odds`, `hoard` and `shop`.

use anyhow::{Context, Result};
use clap::Args;
use lootwright_engine::{Edition, Facet, Generator, Request, Tables};
use std::path::PathBuf;

use crate::support::{self, as_id, within};
use crate::weights;

#[derive(Args)]
#[command(next_help_heading = "Request")]
pub struct RequestFlags {
    /// A link from the page or from `lootwright link`, in place of the flags below
    #[arg(long, value_name = "URL-OR-FRAGMENT", conflicts_with = "Settings")]
    link: Option<String>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Args)]
struct Settings {
    /// Any text; the same seed gives the same items [default: a new one]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
    /// How many items [default: 12]
    #[arg(long, value_name = "N", value_parser = within::<u64, { Request::MAX_INDEX }>, allow_negative_numbers = true)]
    count: Option<u64>,
    /// The index of the first item [default: 0]
    #[arg(long, value_name = "INDEX")]
    start: Option<u64>,
    /// classic, adventure, roguelike, arpg, or one of --tables [default: classic, or the first of blank tables]
    #[arg(long)]
    preset: Option<String>,
    /// Only this kind, such as weapon, armor or potion
    #[arg(long)]
    kind: Option<String>,
    /// Only this base type, such as morning-star
    #[arg(long, value_name = "ID")]
    base: Option<String>,
    /// Only this rarity, such as uncommon or very-rare
    #[arg(long, value_name = "ID")]
    rarity: Option<String>,
    /// Only this material, such as steel
    #[arg(long, value_name = "ID")]
    material: Option<String>,
    /// Only this quality: normal, superior, magic, rare, unique or set
    #[arg(long, value_name = "ID")]
    quality: Option<String>,
    /// Only armor of this make: soft or hard
    #[arg(long)]
    make: Option<String>,
    /// Only magic items of this theme, such as frost
    #[arg(long, value_name = "ID")]
    theme: Option<String>,
    /// adventure: only cursed items
    #[arg(long)]
    cursed: bool,
    /// roguelike: the tier, 1 to 6. A make or a material sets it aside
    #[arg(long, value_parser = within::<u8, 6>, allow_negative_numbers = true)]
    tier: Option<u8>,
    /// roguelike: let items stray up to two tiers
    #[arg(long)]
    variance: bool,
    /// adventure: the party's level, 1 to 20. arpg: leave out bases above this level
    #[arg(long, value_parser = within::<u32, 1000>, allow_negative_numbers = true)]
    level: Option<u32>,
    /// Tables exported from the page's Tables view
    #[arg(long, value_name = "EXPORTED-FILE")]
    tables: Option<PathBuf>,
    /// Replace a table's weights from any file that `lootwright table` reads, as in rarity=odds.csv
    #[arg(long, value_name = "TABLE=FILE")]
    weights: Vec<String>,
    /// The edition of the content, so that a script's seeds keep their items [default: the newest, or that of --tables]
    #[arg(long, value_name = "N")]
    edition: Option<u32>,
}

impl RequestFlags {
    /// The request, and a generator over its tables.
    pub fn load(self) -> Result<(Request, Generator)> {
        match self.link {
            Some(link) => {
                let request: Request = link.parse()?;
                Ok((request.clone(), Generator::for_request(&request)?))
            }
            None => self.settings.load(),
        }
    }

    /// Whether it says which of a seed's items to give.
    pub fn has_span(&self) -> bool {
        self.settings.count.is_some() || self.settings.start.is_some()
    }

    /// As [`load`](Self::load), for a command whose result no seed affects.
    pub fn load_unseeded(mut self) -> Result<(Request, Generator)> {
        self.settings.seed.get_or_insert_default();
        self.load()
    }
}

impl Settings {
    fn load(self) -> Result<(Request, Generator)> {
        let mut request = Request::new(&support::seed(self.seed)?);
        request.count = self.count.unwrap_or(request.count);
        request.start = self.start.unwrap_or_default();
        let recipe = &mut request.recipe;
        (recipe.tier, recipe.variance, recipe.level) = (self.tier, self.variance, self.level);
        let filters = [
            (Facet::Kind, self.kind),
            (Facet::Base, self.base),
            (Facet::Rarity, self.rarity),
            (Facet::Material, self.material),
            (Facet::Quality, self.quality),
            (Facet::Make, self.make),
            (Facet::Theme, self.theme),
            (Facet::Curse, self.cursed.then(|| "cursed".to_owned())),
        ];
        for (facet, id) in filters {
            recipe.filter.set(facet, id.as_deref().map(as_id).as_deref());
        }
        if recipe.tier.is_some() && recipe.tier_in_force().is_none() {
            eprintln!("warning: a make or a material sets the tier aside");
        }

        if let Some(path) = &self.tables {
            let file = support::read_tables(path)?;
            (request.edition, request.overlay) = (file.edition, file.overlay);
        }
        request.edition = self.edition.unwrap_or(request.edition);
        let mut tables = Tables::new(&Edition::get(request.edition)?, &request.overlay)?;
        request.recipe.preset = self.preset.as_deref().map_or(tables.default_recipe().preset, as_id);
        for setting in &self.weights {
            tables =
                weights::apply(&tables, &request.recipe, setting).with_context(|| format!("--weights {setting}"))?;
        }
        request.overlay = tables.overlay().clone();
        Ok((request, Generator::new(tables)))
    }
}
