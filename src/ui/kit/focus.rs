//! Brings things into view once they have been drawn.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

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
