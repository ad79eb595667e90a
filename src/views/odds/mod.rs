//! The Odds view: exact odds under a preset, its filters and some tables.

mod aim;
mod chart;
mod die;

use leptos::prelude::*;
use lootwright_engine::content::{Section, TablesFile};
use lootwright_engine::fragment::Fragment;
use lootwright_engine::{Facet, Recipe, Request, Share, Tables};

pub use chart::{Bar, Rows, bar, chart, tint};
pub use die::die_fold;

use crate::state::route::{Router, use_router};
use crate::state::storage::use_store;
use crate::state::workbench::{SETS, TableSet, Workbench, tables_of, use_workbench, with_generator};
use crate::ui::browser::{copy_link, today};
use crate::ui::kit::{
    Node, banner, block, button, capital, derive, effect, element, error, hint, keep, lazy_fold, live, memo, nothing,
    select, text, when, words,
};
use crate::ui::{Choice, Glyph, confirm};
use crate::views::tables::{
    entry_link, full_name, in_force, never_drops, noun, settled, split, unused_name, with_built_in,
};
use crate::widgets::recipe::RecipeControls;

const MOST_NAMED: usize = 8;

/// What the odds are of. The address bar follows it.
#[derive(Clone, Copy)]
struct Scene {
    workbench: Workbench,
    router: Router,
    recipe: RwSignal<Recipe>,
    /// A link's tables, while they are not the user's own.
    foreign: RwSignal<Option<Tables>>,
    tables: Signal<Tables>,
}

impl Scene {
    fn link(self) -> Fragment {
        let (mut request, tables) = (Request::new(""), self.tables.get());
        (request.edition, request.overlay) = (tables.edition().number(), tables.overlay().clone());
        request.recipe = self.recipe.get();
        request.to_fragment("odds")
    }

    fn open(self, fragment: &Fragment) -> Result<(), String> {
        let request = Request::from_fragment(fragment).map_err(|error| error.to_string())?;
        let tables = tables_of(request.edition, &request.overlay).map_err(|error| error.to_string())?;
        self.foreign.set((self.workbench.own() != (request.edition, request.overlay)).then_some(tables));
        self.recipe.set(request.recipe);
        Ok(())
    }

    /// Shows what a link names. A bare or broken one leaves what is shown.
    fn follow(self, fragment: &Fragment) {
        if fragment.is_bare() {
            self.router.replace(self.link());
        } else if let Err(why) = self.open(fragment) {
            self.router.refuse(why);
        }
    }

    fn odds(self, facet: Facet) -> Result<Vec<Share>, lootwright_engine::Error> {
        let recipe = self.recipe.get();
        with_generator(&self.tables.get(), |generator| generator.odds(&recipe, facet))
    }
}

/// The id and name of each outcome that the preset's tables list, whatever its weight.
fn listed(tables: &Tables, recipe: &Recipe, facet: Facet) -> Vec<(String, String)> {
    let Some(section) = Section::from_key(facet.key()) else { return Vec::new() };
    let used = tables.presets().into_iter().filter(|preset| *preset.id == recipe.preset).flat_map(|it| it.tables);
    let used: Vec<_> = used.filter_map(|id| tables.entry(Section::Table, &id)).collect();
    let is_listed = |id: &str| {
        let mut of_facet = used.iter().filter(|it| it.text("of") == facet.key() && it.text("family") != "second");
        of_facet.any(|table| !table.fields["weights"][id].is_null())
    };
    let entries = tables.entries(section).filter(|entry| !entry.flag("off") && is_listed(&entry.id));
    entries.map(|entry| (entry.id.clone(), full_name(tables, section, &entry.id))).collect()
}

/// Likeliest first, and otherwise in the order given.
fn by_chance(bars: Vec<Bar>) -> Vec<Bar> {
    let mut sorted: Vec<Bar> = Vec::new();
    for bar in bars {
        sorted.insert(sorted.partition_point(|earlier| earlier.chance >= bar.chance), bar);
    }
    sorted
}

fn panel(title: &str, mut children: Vec<Node>) -> Node {
    children.insert(0, text("h2", "", title));
    element("section", "panel stack", children)
}

fn facet_panel(scene: Scene, facet: Facet) -> Node {
    let section = Section::from_key(facet.key());
    let bars = memo(move || {
        let tables = scene.tables.get();
        let bar = |share: &Share| {
            let tint = match section {
                Some(section) => tint(&tables, section, &share.id),
                None => chart::tier_tint(share.id.parse().unwrap_or(1)),
            };
            Bar { tint, ..share.into() }
        };
        let bars = scene.odds(facet).unwrap_or_default().iter().map(bar).collect();
        if matches!(facet, Facet::Base | Facet::Material) { by_chance(bars) } else { bars }
    });
    let absent = memo(move || {
        let recipe = scene.recipe.get();
        let mut absent = listed(&scene.tables.get(), &recipe, facet);
        // A kind such as "shield" is counted as armor, and a filter's own outcomes are absent by choice.
        absent.retain(|it| {
            facet != Facet::Kind
                && recipe.filter.get(facet).is_none()
                && bars.with(|bars| bars.iter().all(|bar| bar.id != it.0))
        });
        let names = absent.iter().take(MOST_NAMED).map(|it| it.1.as_str()).collect::<Vec<_>>().join(", ");
        match absent.len() {
            0 => String::new(),
            1..=MOST_NAMED => format!("Never drops here: {names}."),
            count => format!("Never drops here: {names}, and {} more.", count - MOST_NAMED),
        }
    });
    let what = capital(section.map_or(facet.key(), noun));
    panel(
        &format!("By {}", what.to_lowercase()),
        vec![chart(&what, bars, Rows::Drops(section)), live(move || hint(&absent.get())), die_fold(&what, bars)],
    )
}

fn affix_panel(scene: Scene, settled: Signal<Tables>) -> Node {
    let picked = RwSignal::new(String::new());
    let bases = memo(move || {
        let mut bases: Vec<Choice> = Vec::new();
        for share in scene.odds(Facet::Base).unwrap_or_default() {
            bases.insert(
                bases.partition_point(|earlier| *earlier.label <= *share.name),
                Choice::new(&share.id, &share.name),
            );
        }
        bases
    });
    let base = memo(move || {
        let bases = bases.get();
        let found =
            [picked.get(), "longsword".to_owned()].into_iter().find(|id| bases.iter().any(|it| it.value == *id));
        found.or(bases.first().map(|base| base.value.clone())).unwrap_or_default()
    });
    let odds = Memo::new(move |_| {
        let (recipe, base) = (scene.recipe.get(), base.get());
        with_generator(&settled.get(), |generator| generator.affix_odds(&recipe, &base))
            .map_err(|error| error.to_string())
    });
    let bars = memo(move || {
        by_chance(odds.get().unwrap_or_default().iter().filter(|it| it.chance > 0.0).map(Bar::from).collect())
    });
    let note = move || match odds.get().map(|odds| odds.len()) {
        Ok(all) => hint(&format!(
            "The chance that a drop of this base type has each affix. The other {} never drop on it here.",
            all - bars.with(Vec::len)
        )),
        Err(why) => hint(&why),
    };
    let chart =
        when(move || !bars.with(Vec::is_empty), move || chart("Affix", bars, Rows::Drops(Some(Section::Affix))));
    panel("Affixes", vec![select("On the base type", base, bases, keep(picked)), chart, live(note)])
}

fn never_panel(settled: Signal<Tables>) -> Node {
    let never = never_drops(settled);
    live(move || {
        let (tables, never) = (settled.get(), never.get());
        let item = |key: &String| {
            let (section, id) = split(key);
            element("li", "", vec![entry_link(&tables, section, id), text("small", "muted", noun(section))])
        };
        let body = match never.len() {
            0 => vec![hint("Nothing: all that is switched on in these tables can drop under some preset.")],
            _ => vec![
                hint("These are switched on, but no preset can reach them."),
                element("ul", "chips never", never.iter().map(item).collect()),
            ],
        };
        panel("Can never drop", body)
    })
}

/// Someone with no tables of their own who has just opened a batch with some may well want that batch's odds.
fn shared_batch(scene: Scene) -> Node {
    let is_shared = |shown: &Request| !shown.overlay.is_empty() && scene.workbench.active.get().is_none();
    scene.workbench.shown.get().filter(is_shared).map_or_else(nothing, |shown| {
        let show = move || scene.foreign.set(tables_of(shown.edition, &shown.overlay).ok());
        banner(
            "These are the built-in odds. The batch on Items came from other tables.",
            button("", None, "Show its odds", show),
        )
    })
}

fn whose_tables(scene: Scene) -> Node {
    live(move || {
        let Some(tables) = scene.foreign.get() else { return shared_batch(scene) };
        let mine = button("", None, "Use mine", move || scene.foreign.set(None));
        let is_stored = use_store().list::<TableSet>(SETS).iter().any(|set| set.data.0.overlay == *tables.overlay());
        let is_new = !tables.overlay().is_empty() && !is_stored;
        let keep = move || {
            let name = unused_name(&format!("From a link, {}", today()));
            let file = TablesFile::new(&name, tables.edition().number(), tables.overlay().clone());
            if let Some(id) = scene.workbench.add(file) {
                confirm("A copy is in Tables.").action("Use it now", move || _ = scene.workbench.activate(Some(&id)));
            }
        };
        let keep = if is_new { button("", None, "Keep a copy", keep) } else { nothing() };
        banner("These odds come from the link's tables. Yours are untouched.", block("row", vec![keep, mine]))
    })
}

fn controls(scene: Scene) -> Node {
    let recipe = Memo::new(move |_| scene.recipe.get());
    let controls =
        RecipeControls::new(recipe, derive(move || Some(scene.tables.get())), (move |it| scene.recipe.set(it)).into());
    let source = live(move || match scene.workbench.active.get().filter(|_| scene.foreign.get().is_none()) {
        Some(set) => hint(&format!("Exact, from your tables: {}.", set.data.0.name)),
        None => hint("Exact: worked out from the tables, not simulated."),
    });
    let head = vec![
        text("h1", "", "Odds"),
        source,
        button("quiet no-print", Some(Glyph::Link), "Copy link", move || copy_link(&scene.link())),
    ];
    let summary = live(move || match controls.narrowings() {
        0 => words("Filters"),
        count => words(&format!("Filters ({count})")),
    });
    let filters = lazy_fold(summary, RwSignal::new(controls.narrowings() > 0), move || {
        block("fields", vec![Node::new(controls.fields())])
    });
    let choices = block("row", vec![Node::new(controls.facet(Facet::Kind)), Node::new(controls.presets())]);
    block("stack", vec![block("row odds-head", head), block("panel odds-controls", vec![choices, filters])])
}

fn view(built_in: Tables) -> Node {
    let (workbench, router, foreign) = (use_workbench(), use_router(), RwSignal::new(None));
    let own = in_force(workbench, built_in);
    let mut recipe = workbench.shown.get().map(|request| request.recipe).unwrap_or_default();
    recipe.filter.price = None;
    let tables = memo(move || foreign.get().unwrap_or_else(|| own.get()));
    let scene = Scene { workbench, router, recipe: RwSignal::new(recipe), foreign, tables };
    scene.follow(&router.fragment.get());

    // The last link that was read or written, so that the scene's own links are not read back.
    let known = StoredValue::new(router.fragment.get());
    effect(move || {
        let fragment = router.fragment.get();
        if fragment.is_bare() || known.with_value(|known| *known != fragment) {
            untrack(|| scene.follow(&fragment));
        }
    });
    effect(move || {
        let link = scene.link();
        known.set_value(link.clone());
        router.replace(link);
    });
    effect(move || {
        if foreign.get() == Some(own.get()) {
            foreign.set(None);
        }
    });

    let refusal = memo(move || scene.odds(Facet::Kind).err().map(|error| error.to_string()).unwrap_or_default());
    let charts = move || {
        let settled = settled(tables);
        let [rarity, quality, material, base, tier, kind] =
            [Facet::Rarity, Facet::Quality, Facet::Material, Facet::Base, Facet::Tier, Facet::Kind]
                .map(|it| facet_panel(scene, it));
        let panels = vec![
            rarity,
            block("stack", vec![aim::view(scene), kind]),
            quality,
            tier,
            material,
            base,
            affix_panel(scene, settled),
            never_panel(settled),
        ];
        block("odds-charts", panels)
    };
    let refused = move || match refusal.get() {
        why if why.is_empty() => nothing(),
        why => block(
            "banner danger",
            vec![error(&why), button("", None, "Start over", move || scene.recipe.set(Recipe::default()))],
        ),
    };
    block(
        "odds stack",
        vec![controls(scene), whose_tables(scene), live(refused), when(move || refusal.get().is_empty(), charts)],
    )
}

#[component]
pub fn OddsView() -> impl IntoView {
    with_built_in(view).view()
}
