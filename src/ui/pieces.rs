//! Small pieces of markup that several views need.

use leptos::prelude::*;
use web_sys::{Event, HtmlDetailsElement};

use super::Glyph;

/// Stands where there is nothing to show yet. Its children say what to do next.
#[component]
pub fn Empty(#[prop(into)] title: String, children: Children) -> impl IntoView {
    view! { <div class="empty">{super::glyph(Glyph::Chest)}<h2>{title}</h2><div>{children()}</div></div> }
}

/// A button that shows only a glyph. Screen readers and the tooltip give its label.
#[component]
pub fn IconButton(
    glyph: Glyph,
    #[prop(into)] label: Signal<String>,
    on_click: impl Fn() + 'static,
    #[prop(default = "icon quiet")] class: &'static str,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <button type="button" class=class aria-label=label title=label disabled=disabled on:click=move |_| on_click()>
            {super::glyph(glyph)}
        </button>
    }
}

/// Shows what went wrong, while something has.
#[component]
pub fn Problem(#[prop(into)] text: Signal<Option<String>>) -> impl IntoView {
    move || text.get().map(|text| view! { <p class="error" role="alert">{text}</p> })
}

/// A bar that is filled to `share`, from 0 to 1.
#[component]
pub fn Meter(#[prop(into)] share: Signal<f64>) -> impl IntoView {
    let width = move || format!("{}%", (share.get().clamp(0.0, 1.0) * 100.0).round() as u32);
    view! { <span class="meter"><span style:width=width></span></span> }
}

/// A region that scrolls sideways, and that the keyboard can reach.
#[component]
pub fn Scroller(#[prop(into)] label: String, children: Children) -> impl IntoView {
    view! { <div class="scroll-x" role="region" aria-label=label tabindex="0">{children()}</div> }
}

/// A part that folds away, and is built only while it is open.
#[component]
pub fn Fold(
    #[prop(into)] summary: Signal<String>,
    #[prop(optional)] open: RwSignal<bool>,
    #[prop(optional)] class: Option<&'static str>,
    children: ChildrenFn,
) -> impl IntoView {
    let toggled = move |event: Event| _ = open.try_set(event_target::<HtmlDetailsElement>(&event).open());
    view! {
        <details class=class prop:open=open on:toggle=toggled>
            <summary>{summary}</summary>
            <Show when=move || open.get()>{untrack(|| children())}</Show>
        </details>
    }
}
