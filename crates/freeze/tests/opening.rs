//! The page cannot tell the opening edition from the whole one, for any request that it lets the opening answer.

use lootwright_engine::content::Section;
use lootwright_engine::{Edition, Facet, Generator, Purpose, Recipe, Request, Reroll, Tables};
use lootwright_freeze::Checkout;
use std::fmt::Debug;
use std::path::Path;

/// A generator over the whole newest edition, and one over its opening.
struct Pair([Generator; 2]);

impl Pair {
    fn new() -> Self {
        let editions = [Edition::get(Edition::NEWEST), Edition::opening()];
        Self(editions.map(|edition| Generator::new(Tables::built_in(&edition.unwrap()).unwrap())))
    }

    /// What both answer.
    #[track_caller]
    fn agreed<T: PartialEq + Debug>(&mut self, about: impl Debug, ask: impl Fn(&mut Generator) -> T) -> T {
        let [whole, opening] = self.0.each_mut().map(ask);
        assert!(
            whole == opening,
            "{about:?} gives {:.2000} and {:.2000}",
            format!("{whole:?}"),
            format!("{opening:?}")
        );
        whole
    }

    /// No filter, each single filter, and one that names nothing.
    fn recipes(&mut self) -> Vec<Recipe> {
        let mut recipes = vec![Recipe::default(), Recipe::default().only(Facet::Base, "nothing")];
        for &facet in Facet::FILTERS {
            let choices = self.0[0].choices(&Recipe::default(), facet).unwrap();
            recipes.extend(choices.iter().map(|choice| Recipe::default().only(facet, &choice.id)));
        }
        recipes
    }
}

fn request(recipe: &Recipe, count: u64) -> Request {
    let mut request = Request::new(&recipe.to_string());
    (request.recipe, request.count) = (recipe.clone(), count);
    request
}

#[test]
fn the_opening_is_that_of_the_newest_edition() {
    Checkout(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).verify_opening(Edition::NEWEST).unwrap();
}

#[test]
fn it_leaves_out_what_only_other_presets_need() {
    let [whole, opening] = Pair::new().0.map(|generator| generator.tables().clone());
    for section in [Section::Base, Section::Part, Section::Affix, Section::Table, Section::Phrase] {
        assert!(opening.entries(section).len() < whole.entries(section).len(), "{section:?}");
    }
    assert_ne!(whole, opening);
}

#[test]
fn it_gives_the_same_cards_under_every_filter() {
    let mut pair = Pair::new();
    for recipe in pair.recipes() {
        let request = request(&recipe, 300);
        assert!(request.fits_opening());
        drop(pair.agreed(&recipe, |generator| generator.batch(&request)));
    }
}

#[test]
fn it_offers_the_same_choices() {
    let mut pair = Pair::new();
    for recipe in pair.recipes() {
        for &facet in Facet::FILTERS {
            drop(pair.agreed((&recipe, facet), |generator| generator.choices(&recipe, facet)));
        }
    }
    pair.agreed("the controls", |generator| {
        let (tables, presets) = (generator.tables(), generator.tables().presets());
        let offered: Vec<_> = presets.iter().map(|it| (it.id.clone(), it.name.clone(), it.note.clone())).collect();
        let default = presets.into_iter().find(|preset| *preset.id == Recipe::default().preset);
        (offered, default, tables.shop_sizes(), tables.stat_names())
    });
}

#[test]
fn it_gives_the_same_rerolls_and_reasons() {
    let mut pair = Pair::new();
    for recipe in pair.recipes() {
        let mut request = request(&recipe, 1);
        for &aspect in Reroll::ALL {
            request = pair.agreed(&recipe, |generator| generator.reroll(&request, 0, aspect)).unwrap_or(request);
            let Ok(batch) = pair.agreed(&recipe, |generator| generator.batch(&request)) else { continue };
            pair.agreed(&recipe, |generator| generator.explain(&batch.origins[0])).unwrap();
        }
    }
}

#[test]
fn it_gives_the_same_hoards_and_shops() {
    let mut pair = Pair::new();
    let shops = pair.0[0].tables().shop_sizes().into_iter().map(|size| Purpose::Shop(size.to_string()));
    for purpose in shops.chain([20, 500, 2500, 100_000].map(Purpose::Hoard)) {
        for seed in 0..10 {
            let mut request = Request::new(&seed.to_string());
            request.purpose = purpose.clone();
            pair.agreed(&request, |generator| generator.batch(&request)).unwrap();
        }
    }
}

#[test]
fn other_presets_editions_and_tables_do_not_fit_it() {
    let arpg = request(&Recipe::new("arpg"), 1);
    let (mut keeping, mut elsewhere, mut custom) = (Request::new("a"), Request::new("a"), Request::new("a"));
    let mut whole = Generator::for_request(&arpg).unwrap();
    keeping.kept.insert(0, whole.batch(&arpg).unwrap().origins.remove(0));
    elsewhere.edition -= 1;
    custom.overlay = whole.tables().with_copy(Section::Base, "dagger", "my-dirk", "dirk").unwrap();
    for request in [arpg, keeping, elsewhere, custom] {
        assert!(!request.fits_opening(), "{request}");
    }
}
