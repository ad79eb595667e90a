//! Moves the focus, and keeps the keyboard's place when the control that was pressed goes away.

use leptos::prelude::*;
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent};

use crate::ui::browser::listen_first;

const CONTROLS: &str = "a[href], button:enabled, summary, input:enabled, select:enabled, textarea:enabled";

/// A control and its ancestors, innermost first, each after the siblings that stand on either side of it.
type Place = Vec<[Option<Element>; 3]>;

thread_local! {
    /// The last place outside the notices, to go back to from a notice.
    static LAST: RefCell<Place> = RefCell::default();
}

fn place_of(control: Element) -> Place {
    let chain = std::iter::successors(Some(control), |it| it.parent_element());
    chain.map(|it| [it.next_element_sibling(), it.previous_element_sibling(), Some(it)]).collect()
}

/// Gives the focus to `element` or its first control that takes it. Never a later one, which may be another Delete.
fn enter(element: &Element) -> bool {
    let Ok(inner) = element.query_selector_all(CONTROLS) else { return false };
    let own = element.matches(CONTROLS).unwrap_or(false).then(|| element.clone().into());
    own.into_iter().chain((0..inner.length()).filter_map(|at| inner.item(at))).any(|control| {
        let _ = control.unchecked_ref::<HtmlElement>().focus();
        document().active_element().is_some_and(|focused| focused.is_same_node(Some(&control)))
    })
}

fn rescue() {
    if matches!(document().query_selector(":focus:not(:disabled)"), Ok(Some(_))) {
        return;
    }
    for [after, before, own] in LAST.with_borrow(Place::clone) {
        if [own, after, before].iter().flatten().any(enter) {
            return;
        }
    }
}

/// After a press by keyboard that leaves nothing focused, moves the focus to the nearest control that is left.
pub fn keep_focus() {
    // Sooner than the control's own handler, which may remove it.
    listen_first("click", |event| {
        // A pointer needs no place kept, and focusing a field would bring up a phone's keyboard.
        let is_by_key = event.dyn_ref::<MouseEvent>().is_some_and(|event| event.detail() == 0 && event.is_trusted());
        let Some(control) = document().active_element().filter(|_| is_by_key) else { return };
        if !matches!(control.closest(".notices, dialog, .menu"), Ok(Some(_))) {
            LAST.set(place_of(control));
        }
        // The second frame comes after any move that the control makes itself.
        request_animation_frame(|| request_animation_frame(rescue));
    });
}

/// Scrolls a list, and not the page, until its current link can be seen.
pub fn reveal_current(list: &'static str) {
    request_animation_frame(move || {
        let Ok(Some(list)) = document().query_selector(list) else { return };
        let Ok(Some(link)) = list.query_selector("[aria-current]") else { return };
        let (outer, inner) = (list.get_bounding_client_rect(), link.get_bounding_client_rect());
        if inner.top() < outer.top() || inner.bottom() > outer.bottom() {
            list.scroll_by_with_x_and_y(0.0, inner.top() - outer.top() - outer.height() / 2.0);
        }
    });
}

/// Focuses an element once the view has been drawn, unless the user has gone into a field by then.
pub fn focus(selector: &'static str) {
    let field = || document().query_selector("input:focus, textarea:focus").ok().flatten();
    let before = field();
    request_animation_frame(move || {
        if field().is_none_or(|now| Some(now) == before)
            && let Ok(Some(element)) = document().query_selector(selector)
        {
            let _ = element.unchecked_ref::<HtmlElement>().focus();
        }
    });
}
