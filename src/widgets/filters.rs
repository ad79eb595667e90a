//! The item filters, as Items, Collection and Odds all show them.

use leptos::prelude::*;
use lootwright_engine::Facet;

use crate::ui::{Choice, Handler, Segmented, SelectField};

/// `choices` holds what exists under the facet; the empty value stands for any.
#[component]
pub fn FacetField(
    facet: Facet,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] choices: Signal<Vec<Choice>>,
    #[prop(into)] on_change: Handler<String>,
) -> impl IntoView {
    if facet == Facet::Kind {
        let kinds = Signal::derive(move || {
            let found = choices.get();
            let kind = |id: &str, label: &str| {
                Some(Choice::new(id, label).disabled(found.iter().find(|kind| kind.value == id)?.disabled))
            };
            let always = |id, label| kind(id, label).or(Some(Choice::new(id, label).disabled(true)));
            [
                Some(Choice::new("", "All")),
                always("weapon", "Weapons"),
                always("armor", "Armor"),
                kind("trinket", "Trinkets"),
            ]
            .into_iter()
            .flatten()
            .collect()
        });
        return view! { <Segmented label="Kind" value choices=kinds on_change /> }.into_any();
    }
    let label = match facet {
        Facet::Base => "Type",
        Facet::Rarity => "Rarity",
        Facet::Material => "Material",
        Facet::Make => "Make",
        _ => "Quality",
    };
    let with_any = Signal::derive(move || [vec![Choice::new("", "Any")], choices.get()].concat());
    view! { <SelectField label value choices=with_any on_change /> }.into_any()
}
