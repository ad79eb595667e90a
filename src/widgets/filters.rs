//! The item filters, as Items, Collection and Odds all show them.

use leptos::prelude::*;
use lootwright_engine::Facet;

use crate::ui::{Choice, Handler, Segmented, SelectField, capital};

/// The kinds that always have a button.
const FIRST_KINDS: [(&str, &str); 2] = [("weapon", "Weapons"), ("armor", "Armor")];

/// The kinds that get a button, and those that go in a list. One other kind is not worth a list.
pub fn split_kinds(mut others: Vec<Choice>) -> (Vec<Choice>, Vec<Choice>) {
    let mut buttons = vec![Choice::new("", "All")];
    // Another game has neither, and its own first kinds take their place.
    if !others.is_empty() && others.iter().all(|kind| FIRST_KINDS.iter().all(|first| kind.value != first.0)) {
        buttons.extend(others.drain(..FIRST_KINDS.len().min(others.len())));
    } else {
        for (id, label) in FIRST_KINDS {
            let found = others.iter().position(|kind| kind.value == id).map(|at| others.remove(at));
            buttons.push(Choice::new(id, label).disabled(found.is_none_or(|kind| kind.disabled)));
        }
    }
    if others.len() == 1 {
        buttons.append(&mut others);
    }
    (buttons, others)
}

/// All, and the first kinds.
#[component]
pub fn KindButtons(value: Signal<String>, choices: Signal<Vec<Choice>>, on_change: Handler<String>) -> impl IntoView {
    view! { <Segmented label="Kind" value choices=Signal::derive(move || split_kinds(choices.get()).0) on_change /> }
}

/// The kinds that have no button, if there are any.
#[component]
pub fn OtherKinds(
    value: Signal<String>,
    choices: Signal<Vec<Choice>>,
    on_change: Handler<String>,
    #[prop(optional)] hide_label: bool,
) -> impl IntoView {
    let others = Memo::new(move |_| split_kinds(choices.get()).1);
    let none = Choice::new("", if hide_label { "Other kinds" } else { "Any" });
    let choices = Signal::derive(move || [vec![none.clone()], others.get()].concat());
    view! { <Show when=move || !others.read().is_empty()><SelectField label="Other kinds" hide_label value choices on_change /></Show> }
}

/// What a filter is called.
pub fn facet_label(facet: Facet) -> String {
    if facet == Facet::Base { "Type".to_owned() } else { capital(facet.key()) }
}

/// `choices` holds what exists under the facet; the empty value stands for any.
#[component]
pub fn FacetField(
    facet: Facet,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] choices: Signal<Vec<Choice>>,
    #[prop(into)] on_change: Handler<String>,
) -> impl IntoView {
    if facet == Facet::Kind {
        return view! { <KindButtons value choices on_change /><OtherKinds value choices on_change hide_label=true /> }
            .into_any();
    }
    let with_any = Signal::derive(move || [vec![Choice::new("", "Any")], choices.get()].concat());
    view! { <SelectField label=facet_label(facet) value choices=with_any on_change /> }.into_any()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lone_other_kind_gets_a_button_and_several_get_a_list() {
        let split = |ids: &[&str]| {
            let (buttons, others) = split_kinds(ids.iter().map(|id| Choice::new(id, id)).collect());
            [buttons, others]
                .map(|kinds| kinds.iter().filter(|it| !it.disabled).map(|it| &*it.label).collect::<Vec<_>>().join(" "))
        };
        assert_eq!(split(&["weapon", "trinket"]), ["All Weapons trinket", ""]);
        assert_eq!(split(&["potion", "armor", "gem"]), ["All Armor", "potion gem"]);
        assert_eq!(split(&["gun", "rig", "drone", "chip"]), ["All gun rig", "drone chip"]);
    }
}
