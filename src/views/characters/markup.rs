//! The pieces of markup that sheets are made of.

use leptos::prelude::*;

use crate::ui::{Glyph, glyph};

/// A label with its value, for a `<dl>`.
#[component]
pub fn Fact(#[prop(into)] label: String, #[prop(into)] value: String) -> impl IntoView {
    view! { <div><dt>{label}</dt><dd>{value}</dd></div> }
}

/// A line drawing on a 48-unit square.
#[component]
pub fn Emblem(#[prop(into)] path: Signal<&'static str>) -> impl IntoView {
    view! { <svg class="emblem" viewBox="0 0 48 48" aria-hidden="true"><path d=path /></svg> }
}

/// The title of a part of a sheet. Its children are the buttons beside it.
#[component]
pub fn SheetHeading(
    #[prop(into)] title: Signal<&'static str>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! { <div class="sheet-heading"><h3>{title}</h3>{children.map(|children| children())}</div> }
}

/// A button with a glyph before its label.
#[component]
pub fn GlyphButton(
    icon: Glyph,
    label: &'static str,
    on_click: impl Fn() + 'static,
    #[prop(optional)] class: Option<&'static str>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    view! { <button type="button" class=class disabled=disabled on:click=move |_| on_click()>{glyph(icon)}{label}</button> }
}
