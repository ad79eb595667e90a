//! A button that drops down a list of buttons.
//!
//! The list is a popover where the browser has them, so that nothing clips or covers it. Closing it is done here:
//! iOS 16 and Firefox 115 have no popovers, and iOS 17 does not close one on a tap outside.

use leptos::html;
use leptos::prelude::*;
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, Node};

use super::browser::{has, listen_first};
use super::{Glyph, glyph, unique_id};

/// From the edge of the window, and from the button.
const MARGIN: f64 = 8.0;
const GAP: f64 = 4.0;
/// On the root while a menu is open without a popover, so that styles can stop clipping it.
const UNLIFTED: &str = "has-plain-menu";

#[derive(Clone, PartialEq)]
struct Dropdown {
    button: HtmlElement,
    list: HtmlElement,
}

thread_local! {
    static OPEN: RefCell<Option<Dropdown>> = RefCell::default();
}

impl Dropdown {
    fn open(self) {
        self.list.set_hidden(false);
        let _ = self.button.set_attribute("aria-expanded", "true");
        if has(&self.list, "showPopover") {
            let _ = self.list.set_attribute("popover", "manual");
            let _ = self.list.show_popover();
        } else if let Some(root) = document().document_element() {
            let _ = root.class_list().add_1(UNLIFTED);
        }
        OPEN.set(Some(self.clone()));
        request_animation_frame(move || self.place());
    }

    /// Puts the list under the button, or above it if there is more room there. It never covers the button.
    fn place(&self) {
        let Some(root) = document().document_element() else { return };
        let set = |property: &str, pixels: f64| {
            let _ = HtmlElement::style(&self.list).set_property(property, &format!("{pixels:.0}px"));
        };
        let (width, height) = (f64::from(root.client_width()), f64::from(root.client_height()));
        let anchor = self.button.get_bounding_client_rect();
        let (above, below) = (anchor.top() - MARGIN, height - anchor.bottom() - MARGIN);
        set("max-height", above.max(below));
        // Shows what its offsets count from, which differs without a popover.
        set("left", 0.0);
        set("top", 0.0);
        let list = self.list.get_bounding_client_rect();
        let is_below = list.height() <= below || below >= above;
        let top = if is_below { anchor.bottom() + GAP } else { anchor.top() - list.height() - GAP };
        set("left", anchor.left().min(width - list.width() - MARGIN).max(MARGIN) - list.left());
        set("top", top - list.top());
    }

    fn holds(&self, node: Option<&Node>) -> bool {
        self.list.contains(node) || self.button.contains(node)
    }
}

/// Closes the open menu, and returns it.
fn close() -> Option<Dropdown> {
    let open = OPEN.take()?;
    if open.list.contains(document().active_element().as_deref()) {
        let _ = open.button.focus();
    }
    if has(&open.list, "hidePopover") {
        let _ = open.list.hide_popover();
    }
    open.list.set_hidden(true);
    let _ = open.button.set_attribute("aria-expanded", "false");
    let _ = document().document_element()?.class_list().remove_1(UNLIFTED);
    Some(open)
}

fn close_on(event: &str, closes: impl Fn(&Dropdown, &Event, Option<&Element>) -> bool + 'static) {
    listen_first(event, move |event| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        if OPEN.with_borrow(Clone::clone).is_some_and(|open| closes(&open, &event, target.as_ref())) {
            close();
        }
    });
}

/// Closes the open menu on a choice, a press outside it, Escape or Back.
pub fn watch_menus() {
    // Before the choice acts, so that a dialog that it opens gives the focus back to the menu's button.
    close_on("click", |open, _, target| {
        let chosen = target.and_then(|target| target.closest("button, a").ok()?);
        open.list.contains(chosen.as_deref())
    });
    close_on("pointerdown", |open, _, target| !open.holds(target.map(AsRef::as_ref)));
    close_on("focusin", |open, _, target| !open.holds(target.map(AsRef::as_ref)));
    close_on("popstate", |_, _, _| true);
    close_on("keydown", |open, event, _| {
        let is_escape = event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.key() == "Escape");
        // A dialog around the menu stays open.
        if is_escape && open.list.is_connected() {
            event.prevent_default();
        }
        is_escape
    });
}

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
    let toggle = move |_| {
        let Some((button, list)) = button.get_untracked().zip(list.get_untracked()) else { return };
        let own = Dropdown { button: button.into(), list: list.into() };
        if !built.get_untracked() {
            built.set(true);
        }
        if close().as_ref() != Some(&own) {
            own.open();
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
            aria-expanded="false"
            aria-controls=id.clone()
            on:click=toggle
        >
            {icon.map(glyph)}
            {(!compact).then_some(label)}
        </button>
        <div class="menu" id=id hidden node_ref=list>{move || built.get().then(|| untrack(|| children()))}</div>
    }
}

/// One button of a [`Menu`].
#[component]
pub fn MenuItem(#[prop(into)] label: String, on_click: impl Fn() + 'static) -> impl IntoView {
    view! { <button type="button" on:click=move |_| on_click()>{label}</button> }
}

/// As [`MenuItem`], for a list that is put together in code.
pub fn menu_item(label: impl Into<String>, action: impl Fn() + 'static) -> AnyView {
    view! { <MenuItem label=label.into() on_click=action /> }.into_any()
}
