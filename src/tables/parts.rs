//! Builders that Tables and Odds share, beside those of the kit.

use leptos::prelude::*;
use lootwright_engine::fragment::Fragment;
use lootwright_engine::grouped;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDetailsElement, HtmlElement};

use crate::ui::kit::{self, Look};
pub use crate::ui::kit::{
    Node, block, button, button_if, checkbox, derive, element, form, keyed, live, nothing, print, problem, table, text,
    views, words,
};
use crate::ui::{Choice, Handler, TextField};

const MOST_AT_ONCE: usize = 200;

type Build<T> = Arc<dyn Fn(T) -> Node + Send + Sync>;

/// Ends a `view!`.
pub trait IntoNode: IntoAny + Sized {
    fn node(self) -> Node {
        Node::new(self)
    }
}

impl<T: IntoAny> IntoNode for T {}

pub fn hint(hint: &str) -> Node {
    if hint.is_empty() { nothing() } else { text("p", "hint", hint) }
}

pub fn link(class: &'static str, label: &str, to: &Fragment) -> Node {
    view! { <a class=class href=to.to_string()>{words(label).view()}</a> }.node()
}

pub fn error(message: &str) -> Node {
    view! { <p class="error" role="alert">{words(message).view()}</p> }.node()
}

pub fn banner(message: &str, action: Node) -> Node {
    block("banner", vec![text("p", "", message), action])
}

pub fn row_head(children: Vec<Node>) -> Node {
    view! { <th scope="row">{views(children)}</th> }.node()
}

/// Column headings: one for text, and the rest for numbers.
pub fn headings(labels: &[&str]) -> Vec<Node> {
    labels.iter().enumerate().map(|(at, label)| text("th", if at == 0 { "" } else { "number" }, label)).collect()
}

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `1 row`, `2,000 rows`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as u64), if count == 1 { "" } else { "s" })
}

/// A derived value whose readers hear only of real changes.
pub fn memo<T: PartialEq + Send + Sync + 'static>(read: impl Fn() -> T + Send + Sync + 'static) -> Signal<T> {
    fn erased<T: PartialEq + Send + Sync + 'static>(read: Box<dyn Fn() -> T + Send + Sync>) -> Signal<T> {
        Memo::new(move |_| read()).into()
    }
    erased(Box::new(read))
}

/// Runs `act` now and whenever a signal that it reads changes.
pub fn effect(act: impl Fn() + 'static) {
    fn erased(act: Box<dyn Fn()>) {
        Effect::new(act);
    }
    erased(Box::new(act));
}

/// A row for each key. Rows stay, and keep the focus, for as long as their keys do.
pub fn each(
    keys: impl Fn() -> Vec<String> + Send + Sync + 'static,
    row: impl Fn(String) -> Node + Send + Sync + 'static,
) -> Node {
    fn erased(keys: Signal<Vec<String>>, row: Build<String>) -> Node {
        view! { <For each=move || keys.get() key=String::clone children=move |key| untrack(|| row(key).view()) /> }
            .node()
    }
    erased(memo(keys), Arc::new(row))
}

/// A part that is there while `holds`.
pub fn when(
    holds: impl Fn() -> bool + Send + Sync + 'static,
    build: impl Fn() -> Node + Send + Sync + 'static,
) -> Node {
    fn erased(holds: Signal<bool>, build: Box<dyn Fn() -> Node + Send + Sync>) -> Node {
        keyed(move || holds.get().into(), move |holds| if holds == 1 { build() } else { nothing() })
    }
    erased(derive(holds), Box::new(build))
}

/// A part that folds away, and is built only while it is open.
pub fn fold(summary: Node, open: RwSignal<bool>, body: impl Fn() -> Node + Send + Sync + 'static) -> Node {
    fn erased(summary: Node, open: RwSignal<bool>, body: Node) -> Node {
        let toggled = move |event: web_sys::Event| _ = open.try_set(event_target::<HtmlDetailsElement>(&event).open());
        view! { <details prop:open=open on:toggle=toggled><summary>{summary.view()}</summary>{body.view()}</details> }
            .node()
    }
    erased(summary, open, when(move || open.get(), body))
}

pub fn select(label: &str, value: Signal<String>, choices: Signal<Vec<Choice>>, on_change: Handler<String>) -> Node {
    kit::select(label, choices, value, on_change)
}

/// Keeps what is typed or chosen in `value`.
pub fn keep(value: RwSignal<String>) -> Handler<String> {
    (move |text| value.set(text)).into()
}

pub fn text_box(label: &str, value: RwSignal<String>, error: RwSignal<Option<String>>) -> Node {
    kit::bound_field(label, &Look { error: Some(error), ..Look::EAGER }, value)
}

pub fn search_box(label: &str, value: RwSignal<String>) -> Node {
    view! { <TextField label value search=true on_input=keep(value) /> }.node()
}

pub fn tick_box(label: &'static str, checked: RwSignal<bool>) -> Node {
    checkbox(label, checked.into(), (move |now| checked.set(now)).into())
}

pub fn segments(label: &'static str, value: RwSignal<String>, choices: &[(&str, &str)]) -> Node {
    let choices: Vec<_> = choices.iter().map(|(value, label)| Choice::new(value, label)).collect();
    kit::segmented(label, choices.into(), value.into(), keep(value))
}

/// Shows a long list a page at a time.
#[derive(Clone, Copy)]
pub struct Pager {
    pub page: RwSignal<usize>,
    count: Signal<usize>,
    size: RwSignal<usize>,
}

impl Pager {
    pub fn new(size: usize, count: Signal<usize>) -> Self {
        Self { page: RwSignal::new(0), count, size: RwSignal::new(size) }
    }

    pub fn range(self) -> Range<usize> {
        let (count, size) = (self.count.get(), self.size.get());
        let start = self.page.get().min(count.saturating_sub(1) / size) * size;
        start..count.min(start + size)
    }

    pub fn view(self) -> Node {
        let turn = move |label, step: isize| {
            // It wraps around, so that neither button is disabled while it has the focus.
            button("", None, label, move || {
                let size = self.size.get();
                let pages = self.count.get().div_ceil(size) as isize;
                self.page.set(((self.range().start / size) as isize + step).rem_euclid(pages.max(1)) as usize);
            })
        };
        let place = move || {
            let [from, to, all] =
                [self.range().start + 1, self.range().end, self.count.get()].map(|n| grouped(n as u64));
            text("span", "hint", &format!("{from}–{to} of {all}"))
        };
        when(
            move || self.count.get() > self.size.get(),
            move || {
                let all = when(
                    move || self.count.get() <= MOST_AT_ONCE,
                    move || button("quiet", None, "Show all", move || self.size.set(MOST_AT_ONCE)),
                );
                block("row pager no-print", vec![live(place), all, turn("Previous", -1), turn("Next", 1)])
            },
        )
    }
}

/// Runs an action once its cue has stopped coming, unless its view has gone by then.
#[derive(Clone, Copy)]
pub struct Pause {
    turn: RwSignal<usize>,
    act: Handler<String>,
}

impl Pause {
    pub fn new(act: Handler<String>) -> Self {
        Self { turn: RwSignal::new(0), act }
    }

    pub fn cancel(self) -> Option<usize> {
        self.turn.try_update(|turn| {
            *turn += 1;
            *turn
        })
    }

    pub fn cue(self, milliseconds: u64, value: String) {
        let turn = self.cancel();
        let act = move || {
            if self.turn.try_get_untracked() == turn {
                self.act.run(value);
            }
        };
        set_timeout(act, Duration::from_millis(milliseconds));
    }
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

/// Focuses an element once the view has been drawn.
pub fn focus(selector: &'static str) {
    request_animation_frame(move || {
        if let Ok(Some(element)) = document().query_selector(selector) {
            let _ = element.unchecked_ref::<HtmlElement>().focus();
        }
    });
}
