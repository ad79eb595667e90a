//! The Odds view: how often something drops, and the exact odds of a source or of a preset with its filters.

mod aim;
mod answer;
mod curve;
mod drops;
mod panels;
mod question;
mod scene;
mod spread;

use leptos::prelude::*;
use lootwright_engine::content::TablesFile;
use lootwright_engine::{Facet, Request, Tables};

use crate::state::editing::unused_name;
use crate::state::storage::use_store;
use crate::state::workbench::{SETS, TableSet, tables_of, with_generator};
use crate::ui::browser::{copy_link, today};
use crate::ui::{Fold, Glyph, Problem, confirm, glyph};
use crate::widgets::entries::with_built_in;
use crate::widgets::recipe::{PresetPicker, RecipeControls, RecipeFields, RecipeFilter};
use drops::SourcePanel;
use panels::Panels;
use question::QuestionPanel;
use scene::Scene;

#[component]
pub fn OddsView() -> impl IntoView {
    with_built_in(|built_in| view! { <Odds built_in /> })
}

#[component]
fn Odds(built_in: Tables) -> impl IntoView {
    let scene = Scene::new(built_in);
    let odds = Memo::new(move |_| {
        let kill = scene.kill()?;
        Some(with_generator(&scene.tables.get(), |generator| generator.drop_odds(&kill)))
    });
    view! {
        <div class="odds stack">
            <Head scene />
            <Show when=move || scene.foreign.with(Option::is_some) fallback=move || view! { <SharedBatch scene /> }>
                <ForeignTables scene />
            </Show>
            <QuestionPanel scene odds />
            <Show when=move || scene.source.with(Option::is_some) fallback=move || view! { <PresetOdds scene /> }>
                <SourcePanel scene odds />
            </Show>
        </div>
    }
}

#[component]
fn PresetOdds(scene: Scene) -> impl IntoView {
    let refusal = Memo::new(move |_| scene.odds(Facet::Kind).err().map(|error| error.to_string()));
    let refused = move || {
        view! {
            <div class="banner danger">
                <Problem text=refusal />
                <Show when=move || scene.tables.read().lacks().is_none() fallback=|| view! { <a href="#tables">"Open Tables"</a> }>
                    <button type="button" on:click=move |_| scene.recipe.set(scene.tables.get().default_recipe())>"Start over"</button>
                </Show>
            </div>
        }
    };
    view! {
        <Controls scene />
        <Show when=move || refusal.with(Option::is_none) fallback=refused>
            <Panels scene />
        </Show>
    }
}

#[component]
fn Head(scene: Scene) -> impl IntoView {
    let source = move || match scene.workbench.active.get().filter(|_| scene.foreign.with(Option::is_none)) {
        Some(set) => format!("Exact, from your tables: {}.", set.data.0.name),
        None => "Exact: worked out from the tables, not simulated.".to_owned(),
    };
    view! {
        <div class="row odds-head">
            <h1>"Odds"</h1>
            <p class="hint">{source}</p>
            <button type="button" class="quiet no-print" on:click=move |_| copy_link(&scene.link())>
                {glyph(Glyph::Link)}"Copy link"
            </button>
        </div>
    }
}

#[component]
fn Controls(scene: Scene) -> impl IntoView {
    let recipe = Memo::new(move |_| scene.recipe.get());
    let tables = Signal::derive(move || Some(scene.tables.get()));
    let controls = RecipeControls::new(recipe, tables, (move |recipe| scene.recipe.set(recipe)).into());
    let summary = Signal::derive(move || match controls.narrowings() {
        0 => "Filters".to_owned(),
        count => format!("Filters ({count})"),
    });
    let open = RwSignal::new(controls.narrowings() > 0);
    view! {
        <div class="panel odds-controls">
            <div class="row"><RecipeFilter controls facet=Facet::Kind /><PresetPicker controls /></div>
            <Fold summary open><div class="fields"><RecipeFields controls /></div></Fold>
        </div>
    }
}

/// Someone with no tables of their own who has just opened a batch with some may well want that batch's odds.
#[component]
fn SharedBatch(scene: Scene) -> impl IntoView {
    let is_shared = move |shown: &Request| !shown.overlay.is_empty() && scene.workbench.active.with(Option::is_none);
    let batch = move || scene.workbench.shown.get().filter(is_shared);
    let show = move |_| scene.foreign.set(batch().and_then(|batch| tables_of(batch.edition, &batch.overlay).ok()));
    view! {
        <Show when=move || batch().is_some()>
            <div class="banner">
                <p>"These are the built-in odds. The batch on Items came from other tables."</p>
                <button type="button" on:click=show>"Show its odds"</button>
            </div>
        </Show>
    }
}

#[component]
fn ForeignTables(scene: Scene) -> impl IntoView {
    let is_new = move || {
        let (tables, sets) = (scene.tables.get(), use_store().list::<TableSet>(SETS));
        !tables.overlay().is_empty() && sets.iter().all(|set| set.data.0.overlay != *tables.overlay())
    };
    let keep = move |_| {
        let (tables, workbench) = (scene.tables.get(), scene.workbench);
        let name = unused_name(&format!("From a link, {}", today()));
        if let Some(id) = workbench.add(TablesFile::new(&name, tables.edition().number(), tables.overlay().clone())) {
            confirm("A copy is in Tables.").action("Use it now", move || _ = workbench.activate(Some(&id)));
        }
    };
    view! {
        <div class="banner">
            <p>"These odds come from the link's tables. Yours are untouched."</p>
            <div class="row">
                <Show when=is_new><button type="button" on:click=keep>"Keep a copy"</button></Show>
                <button type="button" on:click=move |_| scene.foreign.set(None)>"Use mine"</button>
            </div>
        </div>
    }
}
