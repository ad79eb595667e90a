//! Sets weights from the chance that the user wants.

use leptos::prelude::*;
use lootwright_engine::{Facet, one_in, read_chance};

use super::Scene;
use crate::state::workbench::with_generator;
use crate::ui::Choice;
use crate::ui::kit::{
    Look, Node, block, bound_field, capital, derive, element, form, hint, keep, memo, select, text, words,
};
use crate::views::tables::{Refusal, offer_undo, save};

const FACETS: [Facet; 5] = [Facet::Rarity, Facet::Quality, Facet::Material, Facet::Base, Facet::Kind];

fn aim(scene: Scene, facet: Facet, outcome: &Choice, typed: &str) -> Result<(), String> {
    if scene.foreign.get().is_some() {
        return Err(
            "These odds are from a link's tables. Keep a copy of them, or switch to your own, first.".to_owned()
        );
    }
    let target = read_chance(typed).ok_or("Write a chance between 0 and 100%, such as 1 in 200 or 0.5%.")?;
    let recipe = scene.recipe.get();
    let overlay =
        with_generator(&scene.tables.get(), |generator| generator.aim(&recipe, facet, &outcome.value, target));
    let done = format!("{} now drops {}", outcome.label, one_in(target));
    let (before, overlay) = (scene.workbench.own().1, overlay.map_err(|error| error.to_string())?);
    if overlay != before {
        save(scene.workbench, overlay, &done, false).map_err(|refusal| match refusal {
            Refusal::Invalid(problem) => problem.to_string(),
            Refusal::Other(why) => why,
        })?;
        offer_undo(scene.workbench, &format!("{done}."));
    }
    Ok(())
}

pub fn view(scene: Scene) -> Node {
    let (key, picked) = (RwSignal::new("rarity".to_owned()), RwSignal::new("mythical".to_owned()));
    let (typed, error) = (RwSignal::new(String::new()), RwSignal::new(None));
    let facet = move || Facet::from_key(&key.get()).unwrap_or(Facet::Rarity);
    // A row whose weight is 0 is offered too: a target brings it back.
    let outcomes = memo(move || {
        let (tables, recipe) = (scene.tables.get(), scene.recipe.get());
        let listed = super::listed(&tables, &recipe, facet());
        listed.iter().map(|(id, name)| Choice::new(id, capital(name))).collect::<Vec<_>>()
    });
    let outcome = move || {
        let outcomes = outcomes.get();
        outcomes.iter().find(|outcome| outcome.value == picked.get()).or(outcomes.last()).cloned()
    };
    let submit = move || error.set(outcome().and_then(|outcome| aim(scene, facet(), &outcome, &typed.get()).err()));
    let facets: Vec<_> = FACETS.iter().map(|facet| Choice::new(facet.key(), capital(facet.key()))).collect();
    let fields = vec![
        select("Aim by", key.into(), facets.into(), keep(key)),
        select("Outcome", derive(move || outcome().map(|it| it.value).unwrap_or_default()), outcomes, keep(picked)),
        bound_field("Target chance", &Look { placeholder: Some("1 in 200"), error: Some(error), ..Look::EAGER }, typed),
        element("button", "primary", vec![words("Set weight")]),
    ];
    let note = hint("Its weights are scaled until it has that chance under this preset and these filters.");
    form(
        "panel stack aim no-print",
        submit,
        vec![text("h2", "", "Aim for a chance"), block("aim-fields", fields), note],
    )
}
