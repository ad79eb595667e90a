//! Keeps the address bar's fragment and the shown view in step.

use leptos::prelude::*;
use lootwright_engine::fragment::Fragment;
use std::cell::RefCell;
use std::time::Duration;
use wasm_bindgen::JsValue;

use crate::ui::browser::{listen, now};
use crate::ui::{close_dialogs, dismiss_errors};

/// Safari throws past 100 history writes in 10 seconds (30 in some versions). A burst and this pace stay under both.
const BURST: u64 = 30;
const PACE_MS: u64 = 500;

/// A part of the page. It stays mounted while the fragment names any of its views.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Items,
    Collection,
    Tables,
    Odds,
    Characters,
    Backup,
    Handout,
}

impl Section {
    const ALL: [Self; 7] =
        [Self::Items, Self::Collection, Self::Tables, Self::Odds, Self::Characters, Self::Backup, Self::Handout];

    pub fn title(self) -> &'static str {
        match self {
            Self::Items => "Items",
            Self::Collection => "Collection",
            Self::Tables => "Tables",
            Self::Odds => "Odds",
            Self::Characters => "Characters",
            Self::Backup => "Backup",
            Self::Handout => "Handout",
        }
    }

    /// The views of links that open here. The first is the section's own.
    pub fn views(self) -> &'static [&'static str] {
        match self {
            Self::Items => &["items"],
            Self::Collection => &["collection"],
            Self::Tables => &["tables", "table"],
            Self::Odds => &["odds"],
            Self::Characters => &["characters", "whitehack", "gamebook", "dice"],
            Self::Backup => &["backup"],
            Self::Handout => &[lootwright_engine::handout::VIEW],
        }
    }

    fn of(view: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|section| section.views().contains(&view))
    }
}

/// The current link, and ways to change it.
#[derive(Clone, Copy)]
pub struct Router {
    current: RwSignal<Fragment>,
    problem: RwSignal<Option<String>>,
    /// The latest link of the caller's own section: a view that is about to unmount never sees its successor's.
    pub fragment: Signal<Fragment>,
}

/// The router of the view that is being built.
pub fn use_router() -> Router {
    expect_context()
}

/// The link in the address bar, or the nearest bare view.
pub fn linked_fragment() -> Fragment {
    read_address().0
}

/// The section that the address bar names.
pub fn linked_section() -> Section {
    Section::of(linked_fragment().view()).unwrap_or(Section::Items)
}

impl Router {
    /// Reads the address bar and follows it from now on.
    pub fn start() -> Self {
        let (fragment, problem) = read_address();
        let current = RwSignal::new(fragment);
        let router = Self { current, problem: RwSignal::new(problem), fragment: current.into() };
        // Browsers fire this for Back, Forward, a followed link and an edited address alike.
        listen("popstate", move |_| {
            PACER.with_borrow_mut(|pacer| pacer.waiting = None);
            close_dialogs();
            dismiss_errors();
            let (fragment, problem) = read_address();
            router.problem.set(problem);
            router.current.set(fragment);
        });
        router
    }

    /// The router that `section`'s views are given.
    pub fn within(self, section: Section) -> Self {
        let fragment = Memo::new(move |last: Option<&Fragment>| match last {
            Some(last) if self.section() != section => last.clone(),
            _ => self.current.get(),
        });
        // Read now, so that there is a last link by the time the section is left.
        fragment.with_untracked(|_| ());
        Self { fragment: fragment.into(), ..self }
    }

    pub fn section(self) -> Section {
        self.current.with(|fragment| Section::of(fragment.view())).unwrap_or(Section::Items)
    }

    /// Shows `fragment` as a new entry in the browser's history.
    pub fn push(self, fragment: Fragment) {
        self.dismiss_problem();
        if self.current.with_untracked(|current| *current == fragment) {
            return self.replace(fragment);
        }
        write_waiting();
        PACER.with_borrow_mut(Pacer::spend);
        let link = fragment.to_string();
        if window().history().and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(&link))).is_err()
        {
            write_paced(link);
        }
        self.current.set(fragment);
    }

    /// Shows `fragment` in place of the current entry. It may be called on every keystroke.
    pub fn replace(self, fragment: Fragment) {
        write_paced(fragment.to_string());
        if self.current.with_untracked(|current| *current != fragment) {
            self.current.set(fragment);
        }
    }

    /// Says why the current link cannot be opened, and falls back to its bare view.
    pub fn refuse(self, why: impl ToString) {
        self.problem.set(Some(why.to_string()));
        if !self.current.with_untracked(Fragment::is_bare) {
            self.current.update(|fragment| *fragment = Fragment::new(fragment.view()));
        }
    }

    /// Why the last link could not be opened, until the user moves on.
    pub fn problem(self) -> Option<String> {
        self.problem.get()
    }

    pub fn dismiss_problem(self) {
        self.problem.set(None);
    }
}

/// The link in the address bar, or the nearest bare view and what was wrong.
fn read_address() -> (Fragment, Option<String>) {
    let hash = window().location().hash().unwrap_or_default();
    let view = hash.trim_start_matches('#').split('?').next().unwrap_or_default();
    let home = Fragment::new("items");
    match (hash.parse::<Fragment>(), Section::of(view)) {
        (Ok(fragment), _) if fragment == Fragment::default() => (home, None),
        (Ok(fragment), Some(_)) => (fragment, None),
        (Err(error), Some(_)) => (Fragment::new(view), Some(error.to_string())),
        (Err(error), None) => (home, Some(error.to_string())),
        (Ok(_), None) => {
            let view: String = view.chars().take(40).collect();
            let problem = format!(
                "This link leads to \"{view}\", which is not a view of this release. It may have been cut short: ask \
                 the sender to copy the whole link again."
            );
            (home, Some(problem))
        }
    }
}

#[derive(Default)]
struct Pacer {
    /// When the writes so far would have ended at the steady pace.
    busy_until: u64,
    waiting: Option<String>,
}

impl Pacer {
    fn spend(&mut self) {
        self.busy_until = self.busy_until.max(now()) + PACE_MS;
    }
}

thread_local! {
    static PACER: RefCell<Pacer> = RefCell::default();
}

fn write_paced(link: String) {
    let (scheduled, busy_until) = PACER.with_borrow_mut(|pacer| (pacer.waiting.replace(link), pacer.busy_until));
    if scheduled.is_some() {
        return;
    }
    if busy_until <= now() + BURST * PACE_MS {
        write_waiting();
    } else {
        set_timeout(write_waiting, Duration::from_millis(PACE_MS));
    }
}

fn write_waiting() {
    let Some(link) = PACER.with_borrow_mut(|pacer| pacer.waiting.take()) else { return };
    if window().location().hash().is_ok_and(|hash| hash == link) {
        return;
    }
    PACER.with_borrow_mut(Pacer::spend);
    // If the browser still refuses, only the address bar lags: Copy link does not read it.
    let _ = window().history().and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(&link)));
}
