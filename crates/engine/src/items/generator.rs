//! Rolls items from a set of tables.

use std::borrow::BorrowMut;
use std::sync::Arc;

use crate::base::draw::Address;
use crate::compile::drop_table::{DropTable, MAX_NODES};
use crate::compile::grammar::Writer;
use crate::compile::rules::{Gate, Preset, Rules};
use crate::compile::{Facet, Filter, Recipe, Tables};
use crate::content::{Edition, EditionError, Section};
use crate::items::encounter::Gathered;
use crate::items::pool::{Pool, kept};
use crate::items::roll::Rolled;
use crate::items::{Card, Error, Item, Origin, Request, Reroll};

/// Compiled tables that are remembered. Locked cards can bring a few recipes into one batch.
const REMEMBERED: usize = 16;

/// What decides a compiled table: preset, tier, variance and level.
type Parameters = (usize, Option<u8>, bool, Option<u32>);

/// Rolls a request's sources.
type Search = fn(&mut Generator, &Request) -> Result<Gathered, Error>;

/// Rolls items and works out odds. It remembers what it has compiled, so keep one around.
#[derive(Debug)]
pub struct Generator {
    tables: Tables,
    compiled: Vec<(Parameters, Arc<DropTable>)>,
    last_pool: Option<(Recipe, Arc<Pool>)>,
    pub(crate) writer: Writer,
    pub(crate) rolled: Rolled,
    pub(super) search: Search,
}

impl Generator {
    /// A generator over these tables.
    pub fn new(tables: Tables) -> Self {
        Self { search: Self::search, ..Self::without_sources(tables) }
    }

    /// A generator that refuses encounters and trades. The [opening edition](Edition::opening) has neither, so a page
    /// that starts on it need not download their code.
    pub fn without_sources(tables: Tables) -> Self {
        let search =
            |_: &mut Self, _: &Request| Err(EditionError::Unreadable("its sources are not at hand.".to_owned()).into());
        let writer = Writer::new(tables.compiled.grammar.clone());
        Self { tables, compiled: Vec::new(), last_pool: None, writer, rolled: Rolled::blank(), search }
    }

    /// A generator over the edition and overlay that a request names.
    pub fn for_request(request: &Request) -> Result<Self, Error> {
        Ok(Self::new(Tables::new(&Edition::get(request.edition)?, &request.overlay)?))
    }

    /// The tables that it rolls from.
    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.tables.compiled.rules
    }

    /// Streams a request's items, in constant memory, **from this generator's tables**: the request's own edition and
    /// overlay are not consulted. Use [`Request::roll`] instead, unless you keep a generator for speed.
    pub fn items<'a>(&'a mut self, request: &'a Request) -> Result<impl Iterator<Item = Item> + 'a, Error> {
        Self::stream(self, request, Rolled::item)
    }

    /// As [`items`](Self::items), with what is needed to show each.
    pub fn cards<'a>(&'a mut self, request: &'a Request) -> Result<impl Iterator<Item = Card> + 'a, Error> {
        Self::stream(self, request, Rolled::card)
    }

    /// The stream holds `owner`, which is a generator or a loan of one.
    pub(super) fn stream<G: BorrowMut<Self>, T>(
        mut owner: G,
        request: &Request,
        finish: fn(&Rolled, &Rules) -> T,
    ) -> Result<impl Iterator<Item = T> + use<G, T>, Error> {
        let generator: &mut Self = owner.borrow_mut();
        let lineup = generator.line_up(request, Request::MAX_INDEX)?;
        // Whatever can fail does so here, before the first item.
        let prepare = |(position, origin): (u64, Origin)| {
            generator.roll_origin(&origin)?;
            Ok((position, finish(&generator.rolled, generator.rules())))
        };
        let mut chosen =
            lineup.origins.into_iter().map(prepare).collect::<Result<Vec<_>, Error>>()?.into_iter().peekable();
        let (pool, seed, start) = (generator.pool(&request.recipe)?, Address::new(&request.seed), request.start);
        Ok((0..lineup.count).map(move |position| {
            if let Some((_, finished)) = chosen.next_if(|chosen| chosen.0 == position) {
                return finished;
            }
            let generator: &mut Self = owner.borrow_mut();
            generator.roll(&pool, seed, start + position, &[]);
            finish(&generator.rolled, generator.rules())
        }))
    }

    /// The card for one item.
    pub fn card(&mut self, origin: &Origin) -> Result<Card, Error> {
        self.roll_origin(origin)?;
        Ok(self.rolled.card(self.rules()))
    }

    /// Leaves the item in `self.rolled`.
    pub(crate) fn roll_origin(&mut self, origin: &Origin) -> Result<(), Error> {
        if origin.rerolls.len() > Reroll::LIMIT {
            return Err(Error::TooManyRerolls);
        }
        let pool = self.pool(&origin.recipe)?;
        self.roll(&pool, Address::new(&origin.seed), origin.index, &origin.rerolls);
        Ok(())
    }

    pub(super) fn roll(&mut self, pool: &Pool, seed: Address, index: u64, rerolls: &[Reroll]) {
        let rules = &self.tables.compiled.rules;
        let Some(row) = pool.draw(seed.index(index)) else { return };
        self.rolled.roll(rules, &mut self.writer, pool, row, seed, index);
        for &aspect in rerolls {
            self.rolled.reroll(rules, &mut self.writer, pool, aspect);
        }
    }

    /// The position of the recipe's preset, once its parameters are known to suit it.
    pub(crate) fn preset(&self, recipe: &Recipe) -> Result<usize, Error> {
        let presets = &self.rules().presets;
        if presets.is_empty() {
            return Err(Error::Unfinished(self.tables.lacks().unwrap_or(Section::Preset).key()));
        }
        // A request that names no preset means the first, which blank tables call something else.
        let unnamed = || (self.tables.overlay().is_blank() && recipe.preset == Recipe::default().preset).then_some(0);
        let position = presets.iter().position(|preset| *preset.id == recipe.preset).or_else(unnamed);
        let position =
            position.ok_or_else(|| Error::unknown("preset", &recipe.preset, presets.iter().map(|p| &*p.id)))?;
        let is_tiered = |preset: &Preset| preset.has(Gate::TierWindow);
        let is_leveled = |preset: &Preset| preset.has(Gate::Level) || preset.top_party_level().is_some();
        let check = |parameter, is_given: bool, takes: &dyn Fn(&Preset) -> bool| {
            if !is_given || takes(&presets[position]) {
                return Ok(());
            }
            let choices: Vec<_> = presets.iter().filter(|preset| takes(preset)).map(|preset| &*preset.id).collect();
            let choices = if choices.is_empty() { "these tables have none".to_owned() } else { choices.join(", ") };
            Err(Error::NotForPreset { parameter, preset: recipe.preset.clone(), choices })
        };
        check("tier", recipe.tier.is_some(), &is_tiered)?;
        check("variance", recipe.variance, &is_tiered)?;
        check("level", recipe.level.is_some(), &is_leveled)?;
        Error::check_range("tier", recipe.tier.unwrap_or(1).into(), 1, 6)?;
        let top_level = presets[position].top_party_level().unwrap_or(1000);
        Error::check_range("level", recipe.level.unwrap_or(1).into(), 1, top_level.into())?;
        Ok(position)
    }

    pub(crate) fn drops(&mut self, recipe: &Recipe) -> Result<Arc<DropTable>, Error> {
        let preset = self.preset(recipe)?;
        let parameters = (preset, recipe.tier_in_force(), recipe.variance, recipe.level);
        if let Some(known) = self.compiled.iter().find(|known| known.0 == parameters) {
            return Ok(known.1.clone());
        }
        let drops = Arc::new(DropTable::compile(self.rules(), preset, recipe)?);
        self.compiled.truncate(REMEMBERED - 1);
        while self.compiled.iter().map(|known| known.1.nodes.len()).sum::<usize>() > MAX_NODES {
            self.compiled.pop();
        }
        self.compiled.insert(0, (parameters, drops.clone()));
        Ok(drops)
    }

    /// The rows that a recipe keeps, of which there is at least one.
    pub(crate) fn pool(&mut self, recipe: &Recipe) -> Result<Arc<Pool>, Error> {
        if let Some((_, pool)) = self.last_pool.as_ref().filter(|last| last.0 == *recipe) {
            return Ok(pool.clone());
        }
        let pool = Arc::new(Pool::new(self.drops(recipe)?, self.rules(), &recipe.filter));
        if pool.mass() == 0 {
            return Err(self.explain_no_match(recipe, &pool.drops));
        }
        self.last_pool = Some((recipe.clone(), pool.clone()));
        Ok(pool)
    }

    fn explain_no_match(&mut self, recipe: &Recipe, drops: &DropTable) -> Error {
        let whole = self.drops(&Recipe::new(&recipe.preset));
        let rules = self.rules();
        let ids = |drops: &DropTable, facet: Facet, filter: &Filter| {
            let mut seen = rustc_hash::FxHashSet::default();
            let ids = kept(drops, rules, filter, Some(facet), facet).filter_map(|row| row.skeleton.facet(rules, facet));
            ids.filter(|id| seen.insert(*id)).collect::<Vec<_>>()
        };
        for (facet, id) in recipe.filter.iter() {
            let known = whole.as_ref().map(|whole| ids(whole, facet, &Filter::default())).unwrap_or_default();
            if facet.is_of_magic() && !known.contains(&id) && known.iter().all(|id| *id == "uncursed") {
                return Error::NoMagic { what: facet.key(), preset: recipe.preset.clone() };
            }
            if !known.contains(&id) {
                let (id, preset) = (format!("{id:.50}"), recipe.preset.clone());
                return Error::NotInPreset { what: facet.key(), id, preset, choices: known.join(", ") };
            }
        }
        let others = recipe.filter.iter().map(|(facet, _)| (facet, ids(drops, facet, &recipe.filter)));
        let advice = match others.filter(|other| !other.1.is_empty()).last() {
            Some((facet, ids)) => format!("With the rest as it is, the {} can be: {}.", facet.key(), ids.join(", ")),
            None => "Take a filter away, or change the tier or level.".to_owned(),
        };
        Error::NoMatch { recipe: recipe.to_string(), advice }
    }
}
