//! Sets weights from the chance that the user wants.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use lootwright_engine::content::{Overlay, Revision, Section};
use lootwright_engine::{Facet, Tables, one_in, read_chance};
use serde::{Deserialize, Serialize};

use super::scene::Scene;
use crate::state::drafts::use_draft;
use crate::state::editing::save_step;
use crate::state::workbench::with_generator;
use crate::ui::{Choice, SelectField, TextField, capital, confirm};
use crate::widgets::entries::{full_name, name_in, some_of};

const FACETS: [Facet; 6] = [Facet::Rarity, Facet::Quality, Facet::Material, Facet::Base, Facet::Kind, Facet::Theme];

/// The form as it is filled in.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Target {
    facet: String,
    outcome: String,
    chance: String,
}

/// The names of the tables that were changed in the outcome's stead, because their rows are what decides it.
fn deciding_tables(tables: &Tables, aimed: &Overlay, facet: Facet) -> Vec<String> {
    let revision = Revision::between(tables.overlay(), aimed);
    let changed = revision.entries().filter_map(|(section, id)| tables.entry(section, id));
    let others = changed.filter(|entry| entry.section == Section::Table && entry.text("of") != facet.key());
    others.map(|table| format!("\"{}\"", name_in(tables, Section::Table, &table.id))).collect()
}

fn aim(scene: Scene, facet: Facet, outcome: &Choice, typed: &str) -> Result<(), String> {
    if scene.foreign.with(Option::is_some) {
        let why = "These odds are from a link's tables. Keep a copy of them, or switch to your own, first.";
        return Err(why.to_owned());
    }
    let target = read_chance(typed).ok_or("Write a chance between 0 and 100%, such as 1 in 200 or 0.5%.")?;
    let (tables, recipe) = (scene.tables.get(), scene.recipe.get());
    let aimed = with_generator(&tables, |generator| generator.aim(&recipe, facet, &outcome.value, target));
    let aimed = aimed.map_err(|error| error.to_string())?;
    if aimed == *tables.overlay() {
        confirm(format!("{} drops {} already.", outcome.label, one_in(target)));
        return Ok(());
    }
    let label = format!("{} now drops {}", outcome.label, one_in(target));
    let message = match &deciding_tables(&tables, &aimed, facet)[..] {
        [] => format!("{label}."),
        names => format!("{label}. The rows that set it were scaled, in {}.", some_of(names)),
    };
    save_step(scene.workbench, &aimed, &label, &message).map_err(|refusal| refusal.to_string())
}

#[component]
pub fn Aim(scene: Scene) -> impl IntoView {
    let draft = use_draft::<Target>("odds/aim");
    let (target, error) = (RwSignal::new(draft.get_untracked().unwrap_or_default()), RwSignal::new(None));
    let fill = move |field: fn(&mut Target) -> &mut String| {
        move |text: String| {
            target.update(|target| *field(target) = text);
            draft.set(target.get_untracked());
        }
    };
    let facets = Memo::new(move |_| {
        let offered = FACETS.into_iter().filter(|&facet| scene.has(facet));
        offered.map(|facet| Choice::new(facet.key(), capital(facet.key()))).collect::<Vec<_>>()
    });
    let facet = Memo::new(move |_| {
        let key = target.get().facet;
        Facet::from_key(&key).filter(|_| facets.read().iter().any(|it| it.value == key)).unwrap_or(Facet::Rarity)
    });
    // A row whose weight is 0 is offered too: a target brings it back.
    let outcomes = Memo::new(move |_| {
        let tables = scene.tables.get();
        let outcomes = tables.outcomes(&scene.recipe.read().preset, facet.get()).into_iter();
        outcomes.map(|it| Choice::new(&it.id, capital(&full_name(&tables, it.section, &it.id)))).collect::<Vec<_>>()
    });
    let outcome = Memo::new(move |_| {
        let outcomes = outcomes.get();
        outcomes.iter().find(|outcome| outcome.value == target.read().outcome).or(outcomes.last()).cloned()
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(outcome) = outcome.get() else { return };
        let done = aim(scene, facet.get(), &outcome, &target.get().chance);
        error.set(done.map(|()| draft.clear()).err());
    };
    view! {
        <form class="panel stack aim no-print" on:submit=submit>
            <h2>"Aim for a chance"</h2>
            <div class="aim-fields">
                <SelectField
                    label="Aim by"
                    value=Signal::derive(move || facet.get().key().to_owned())
                    choices=facets
                    on_change=fill(|target| &mut target.facet)
                />
                <SelectField
                    label="Outcome"
                    value=Signal::derive(move || outcome.get().map(|outcome| outcome.value).unwrap_or_default())
                    choices=outcomes
                    on_change=fill(|target| &mut target.outcome)
                />
                <TextField
                    label="Target chance"
                    placeholder="1 in 200"
                    value=Signal::derive(move || target.get().chance)
                    error
                    on_input=fill(|target| &mut target.chance)
                />
                <button class="primary">"Set weight"</button>
            </div>
            <p class="hint">"The weights that decide it are scaled until it has that chance under this preset and these filters."</p>
        </form>
    }
}
