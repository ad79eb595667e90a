//! What the odds are of, kept in step with the address bar.

use leptos::prelude::*;
use lootwright_engine::fragment::Fragment;
use lootwright_engine::{Error, Facet, Recipe, Request, Share, Tables};
use wasm_bindgen::JsValue;

use crate::state::editing::in_force;
use crate::state::route::{Router, use_router};
use crate::state::workbench::{Workbench, tables_of, use_workbench, with_generator};

/// Marks an entry of the browser's history at which the odds were of the user's own tables. Its link holds the tables
/// of that time, so after an edit it would else pass for someone else's.
const OWN_TABLES: &str = "own tables";

#[derive(Clone, Copy)]
pub struct Scene {
    pub workbench: Workbench,
    router: Router,
    pub recipe: RwSignal<Recipe>,
    /// A link's tables, while they are not the user's own.
    pub foreign: RwSignal<Option<Tables>>,
    pub tables: Memo<Tables>,
}

impl Scene {
    pub fn new(built_in: Tables) -> Self {
        let (workbench, router, foreign) = (use_workbench(), use_router(), RwSignal::new(None));
        let own = in_force(workbench, built_in);
        let mut recipe = workbench.shown.get_untracked().map(|request| request.recipe).unwrap_or_default();
        recipe.filter.price = None;
        let tables = Memo::new(move |_| foreign.get().unwrap_or_else(|| own.get()));
        let scene = Self { workbench, router, recipe: RwSignal::new(recipe), foreign, tables };
        scene.follow(&router.fragment.get_untracked());

        // The last link that was read or written, so that the scene's own links are not read back.
        let known = StoredValue::new(router.fragment.get_untracked());
        Effect::new(move || {
            let fragment = router.fragment.get();
            if fragment.is_bare() || known.with_value(|known| *known != fragment) {
                untrack(|| scene.follow(&fragment));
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

    pub fn link(self) -> Fragment {
        let (mut request, tables) = (Request::new(""), self.tables.get());
        (request.edition, request.overlay) = (tables.edition().number(), tables.overlay().clone());
        request.recipe = self.recipe.get();
        request.to_fragment("odds")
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
        let was_own = window().history().and_then(|history| history.state()).is_ok_and(|mark| mark == OWN_TABLES);
        self.foreign.set(if was_own || self.workbench.own() == (request.edition, request.overlay.clone()) {
            None
        } else {
            Some(tables_of(request.edition, &request.overlay).map_err(|error| error.to_string())?)
        });
        self.recipe.set(request.recipe);
        Ok(())
    }
}
