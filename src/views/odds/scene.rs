//! What the odds are of, kept in step with the address bar.

use leptos::prelude::*;
use lootwright_engine::drops::Kill;
use lootwright_engine::fragment::Fragment;
use lootwright_engine::{Error, Facet, PresetInfo, Purpose, Recipe, Request, Share, Tables};
use wasm_bindgen::JsValue;

use crate::state::editing::in_force;
use crate::state::route::{Router, use_router};
use crate::state::workbench::{Workbench, tables_of, use_workbench, with_generator};
use crate::widgets::source::Party;

/// Marks an entry of the browser's history at which the odds were of the user's own tables. Its link holds the tables
/// of that time, so after an edit it would else pass for someone else's.
const OWN_TABLES: &str = "own tables";

#[derive(Clone, Copy)]
pub struct Scene {
    pub workbench: Workbench,
    pub router: Router,
    pub recipe: RwSignal<Recipe>,
    /// The id of the source that is asked about. Without one, a drop is any item of the recipe.
    pub source: RwSignal<Option<String>>,
    pub party: RwSignal<Party>,
    /// The drops that are asked about, as typed.
    pub drop: RwSignal<String>,
    /// A link's tables, while they are not the user's own.
    pub foreign: RwSignal<Option<Tables>>,
    pub tables: Memo<Tables>,
    /// The link without its question. Packing large tables is too slow to do at each keystroke.
    plain_link: Memo<Fragment>,
}

fn request_of(tables: &Tables, recipe: Recipe) -> Request {
    let mut request = Request::new("");
    (request.edition, request.overlay, request.recipe) = (tables.edition().number(), tables.overlay().clone(), recipe);
    request
}

/// The first source of a request for an encounter, and its party.
fn first_of_encounter(request: &Request) -> Option<(String, Party)> {
    let Purpose::Encounter(encounter) = &request.purpose else { return None };
    let party = Party { level: request.recipe.level.unwrap_or(1), size: encounter.party };
    Some((encounter.groups.first()?.0.clone(), party))
}

impl Scene {
    pub fn new(built_in: Tables) -> Self {
        let (workbench, router, foreign) = (use_workbench(), use_router(), RwSignal::new(None));
        let own = in_force(workbench, built_in);
        let shown = workbench.shown.get_untracked();
        let (source, party) = shown.as_ref().and_then(first_of_encounter).unzip();
        let mut recipe = shown.map(|request| request.recipe).unwrap_or_default();
        recipe.filter.price = None;
        let tables = Memo::new(move |_| foreign.get().unwrap_or_else(|| own.get()));
        let recipe = RwSignal::new(own.get_untracked().fit(recipe));
        let scene = Self {
            workbench,
            router,
            recipe,
            source: RwSignal::new(source),
            party: RwSignal::new(party.unwrap_or_default()),
            drop: RwSignal::default(),
            foreign,
            tables,
            plain_link: Memo::new(move |_| request_of(&tables.get(), recipe.get()).to_fragment("odds")),
        };
        scene.follow(&router.fragment.get_untracked());

        // The last link that was read or written, so that the scene's own links are not read back.
        let known = StoredValue::new(router.fragment.get_untracked());
        Effect::new(move || {
            let fragment = router.fragment.get();
            if fragment.is_bare() || known.with_value(|known| *known != fragment) {
                untrack(|| scene.follow(&fragment));
            }
        });
        // Other tables may lack the preset on show.
        Effect::new(move |before: Option<()>| {
            let fitted = tables.get().fit(scene.recipe.get_untracked());
            if before.is_some() && fitted != scene.recipe.get_untracked() {
                scene.recipe.set(fitted);
            }
        });
        Effect::new(move || known.set_value(scene.write_address()));
        Effect::new(move || {
            if foreign.get() == Some(own.get()) {
                foreign.set(None);
            }
        });
        scene
    }

    /// A request with these tables and this recipe.
    pub fn request(self) -> Request {
        request_of(&self.tables.get(), self.recipe.get())
    }

    pub fn link(self) -> Fragment {
        let link = self.plain_link.get();
        let link = match self.source.get() {
            Some(source) => self.party.get().asking_about(&source, link),
            None => link,
        };
        link.with_some("drop", Some(self.drop.get()).filter(|drop| !drop.is_empty()))
    }

    pub fn kill(self) -> Option<Kill> {
        self.source.get().map(|source| self.party.get().kill(&source))
    }

    pub fn preset(self) -> Option<PresetInfo> {
        self.tables.get().presets().into_iter().find(|preset| *preset.id == self.recipe.read().preset)
    }

    pub fn odds(self, facet: Facet) -> Result<Vec<Share>, Error> {
        let recipe = self.recipe.get();
        with_generator(&self.tables.get(), |generator| generator.odds(&recipe, facet))
    }

    /// Whether any item here has something under a facet: a theme, say, or a curse.
    pub fn has(self, facet: Facet) -> bool {
        self.odds(facet).is_ok_and(|shares| shares.iter().any(|share| &*share.id != "uncursed"))
    }

    fn write_address(self) -> Fragment {
        let mark = if self.foreign.with(Option::is_none) { OWN_TABLES.into() } else { JsValue::NULL };
        if let Ok(history) = window().history()
            && history.state().is_ok_and(|state| state != mark)
        {
            let _ = history.replace_state(&mark, "");
        }
        let link = self.link();
        self.router.replace(link.clone());
        link
    }

    /// Shows what a link names. A bare or broken one leaves what is shown.
    fn follow(self, fragment: &Fragment) {
        if fragment.is_bare() {
            self.write_address();
        } else if let Err(why) = self.open(fragment) {
            self.router.refuse(why);
        }
    }

    fn open(self, fragment: &Fragment) -> Result<(), String> {
        let request = Request::from_fragment(fragment).map_err(|error| error.to_string())?;
        let party = Party::of_link(fragment).map_err(|error| error.to_string())?;
        let was_own = window().history().and_then(|history| history.state()).is_ok_and(|mark| mark == OWN_TABLES);
        self.foreign.set(if was_own || self.workbench.own() == (request.edition, request.overlay.clone()) {
            None
        } else {
            Some(tables_of(request.edition, &request.overlay).map_err(|error| error.to_string())?)
        });
        self.recipe.set(request.recipe);
        self.source.set(fragment.get("source").map(str::to_owned));
        self.party.set(party);
        self.drop.set(fragment.get("drop").unwrap_or_default().to_owned());
        Ok(())
    }
}
