//! A button that drops down a list of buttons.

use leptos::html;
use leptos::prelude::*;
use web_sys::{Element, HtmlElement, MouseEvent};

use super::{Glyph, glyph, unique_id};

const MARGIN: f64 = 8.0;

/// Its children are plain buttons and links, built when it first opens. Clicking one closes it.
#[component]
pub fn Menu(
    #[prop(into)] label: String,
    #[prop(optional)] icon: Option<Glyph>,
    /// Shows only the icon, and leaves the label to screen readers and the tooltip.
    #[prop(optional)]
    compact: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let id = unique_id();
    let (button, list) = (NodeRef::<html::Button>::new(), NodeRef::<html::Div>::new());
    let built = RwSignal::new(false);
    let opened = move |_| {
        if !built.get_untracked() {
            built.set(true);
        }
        request_animation_frame(move || {
            if let (Some(Some(button)), Some(Some(list))) = (button.try_get_untracked(), list.try_get_untracked()) {
                place(&list, &button);
            }
        });
    };
    let chosen = move |event: MouseEvent| {
        if let (Ok(Some(_)), Some(Some(list))) =
            (event_target::<Element>(&event).closest("button, a"), list.try_get_untracked())
        {
            let _ = list.hide_popover();
        }
    };
    let hidden_label = compact.then(|| label.clone());
    view! {
        <button
            type="button"
            node_ref=button
            class=compact.then_some("icon quiet")
            aria-label=hidden_label.clone()
            title=hidden_label
            popovertarget=id.clone()
            on:click=opened
        >
            {icon.map(glyph)}
            {(!compact).then_some(label)}
        </button>
        <div class="menu" id=id popover="auto" node_ref=list on:click=chosen>
            {move || built.get().then(|| untrack(|| children()))}
        </div>
    }
}

/// Puts `list` under `button`, or above it if there is more room there, and inside the window.
fn place(list: &HtmlElement, button: &Element) {
    let Some(root) = document().document_element() else { return };
    let (anchor, size, page) =
        (button.get_bounding_client_rect(), list.get_bounding_client_rect(), root.get_bounding_client_rect());
    let (width, height) = (f64::from(root.client_width()), f64::from(root.client_height()));
    let left = anchor.left().min(width - size.width() - MARGIN).max(MARGIN);
    let below = anchor.bottom() + size.height() + MARGIN <= height;
    let top = if below { anchor.bottom() } else { (anchor.top() - size.height() - MARGIN).max(0.0) };
    for (side, pixels) in [("left", left - page.left()), ("top", top - page.top())] {
        let _ = list.style().set_property(side, &format!("{}px", pixels as i32));
    }
}

/// One button of a [`Menu`].
pub fn menu_item(label: impl Into<String>, action: impl Fn() + 'static) -> AnyView {
    fn button(label: String, action: Box<dyn Fn()>) -> AnyView {
        view! { <button type="button" on:click=move |_| action()>{label}</button> }.into_any()
    }
    button(label.into(), Box::new(action))
}
