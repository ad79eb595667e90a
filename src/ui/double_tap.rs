//! Keeps the second tap of a double tap off whatever has just taken the first one's place.
//!
//! When a pressed control goes away, moves or gets another label, an unseen shield covers that spot for a moment. A
//! control that stays as it is, such as + or Generate, can be pressed as fast as the user likes.

use leptos::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, MouseEvent, MutationObserver, MutationObserverInit};

use super::browser::listen_first;

/// The longest gap between the taps of a double tap.
const GAP: Duration = Duration::from_millis(400);
const CONTROLS: &str = "button, a[href], summary, label";
const SHIELD: &str = "tap-shield";

/// A control as the user saw it.
#[derive(PartialEq)]
struct Target {
    control: Element,
    labels: [Option<String>; 2],
}

impl Target {
    fn around(element: &Element) -> Option<Self> {
        let control = element.closest(CONTROLS).ok()??;
        Some(Self { labels: [control.get_attribute("aria-label"), control.text_content()], control })
    }
}

struct Tap {
    target: Target,
    x: i32,
    y: i32,
    /// Ends the watch on its spot.
    timer: TimeoutHandle,
}

impl Tap {
    fn of(event: &Event, timer: TimeoutHandle) -> Option<Self> {
        // A press by key has no count of clicks.
        let click = event.dyn_ref::<MouseEvent>().filter(|click| click.detail() > 0)?;
        Some(Self { target: Target::around(&event_target(event))?, x: click.client_x(), y: click.client_y(), timer })
    }

    fn is_displaced(&self) -> bool {
        let there = document().element_from_point(self.x as f32, self.y as f32);
        there.and_then(|there| Target::around(&there)).as_ref() != Some(&self.target)
    }

    fn shield(&self) -> Result<(), JsValue> {
        let shield: web_sys::HtmlElement = document().create_element("div")?.unchecked_into();
        shield.set_class_name(SHIELD);
        for (side, pixels) in [("left", self.x), ("top", self.y)] {
            web_sys::HtmlElement::style(&shield).set_property(side, &format!("{pixels}px"))?;
        }
        // An open dialog lies above everything outside it.
        let host = document().query_selector("dialog[open]")?.or_else(|| document().body().map(Into::into));
        host.ok_or(JsValue::NULL)?.append_child(&shield)?;
        set_timeout(move || shield.remove(), GAP);
        Ok(())
    }
}

/// The last tap, and what tells of changes to the page while it is recent.
#[derive(Default)]
struct Watch {
    tap: RefCell<Option<Tap>>,
    observer: RefCell<Option<MutationObserver>>,
}

impl Watch {
    fn start(self: &Rc<Self>, event: &Event) {
        self.stop();
        let watch = self.clone();
        let Ok(timer) = set_timeout_with_handle(move || drop(watch.stop()), GAP) else { return };
        let Some(tap) = Tap::of(event, timer) else { return timer.clear() };
        self.tap.replace(Some(tap));
        let changes = MutationObserverInit::new();
        changes.set_subtree(true);
        changes.set_child_list(true);
        changes.set_attributes(true);
        changes.set_character_data(true);
        if let Some(observer) = &*self.observer.borrow() {
            let _ = observer.observe_with_options(&document(), &changes);
        }
    }

    fn stop(&self) -> Option<Tap> {
        self.observer.borrow().iter().for_each(MutationObserver::disconnect);
        self.tap.take().inspect(|tap| tap.timer.clear())
    }

    fn page_changed(&self) {
        let is_displaced = self.tap.borrow().as_ref().is_some_and(Tap::is_displaced);
        if is_displaced && let Some(tap) = self.stop() {
            let _ = tap.shield();
        }
    }
}

/// Guards the whole page.
pub fn guard_double_taps() {
    let watch = Rc::new(Watch::default());
    let (changed, clicked) = (watch.clone(), watch.clone());
    // An observer hears of a change before the next tap can arrive, however slow the device is.
    let observer = Closure::<dyn Fn()>::new(move || changed.page_changed()).into_js_value();
    watch.observer.replace(MutationObserver::new(observer.unchecked_ref()).ok());
    listen_first("click", move |event| clicked.start(&event));
    listen_first("mousedown", move |event| {
        // A shield must not come between a press and its release.
        watch.stop();
        // Nor does it take the focus, or start a selection.
        if event
            .target()
            .and_then(|it| it.dyn_into::<Element>().ok())
            .is_some_and(|it| it.class_list().contains(SHIELD))
        {
            event.prevent_default();
        }
    });
}
