//! The Characters view: tabs for Whitehack, gamebooks and dice, each of which shows what its link says.

mod actions;
mod address;
mod aids;
mod dice;
mod fields;
mod gamebook;
mod markup;
mod saved;
mod whitehack;

use leptos::prelude::*;
use lootwright_engine::Edition;
use lootwright_engine::fragment::Fragment;
use std::cell::RefCell;
use std::collections::HashMap;

use crate::state::route::use_router;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Tab {
    Whitehack,
    Gamebooks,
    Dice,
}

impl Tab {
    const ALL: [Self; 3] = [Self::Whitehack, Self::Gamebooks, Self::Dice];

    fn of(link: &Fragment) -> Self {
        Self::ALL.into_iter().find(|tab| tab.view() == link.view()).unwrap_or(Self::Whitehack)
    }

    /// Its name in links.
    fn view(self) -> &'static str {
        match self {
            Self::Whitehack => "whitehack",
            Self::Gamebooks => "gamebook",
            Self::Dice => "dice",
        }
    }

    fn title(self) -> &'static str {
        match self {
            Self::Whitehack => "Whitehack",
            Self::Gamebooks => "Gamebooks",
            Self::Dice => "Dice",
        }
    }
}

thread_local! {
    /// What each tab last showed, so that a look at another view does not cost an unsaved character.
    static LAST_LINKS: RefCell<HashMap<Tab, Fragment>> = RefCell::default();
}

/// The edition that new characters come from.
fn edition() -> Edition {
    Edition::get(Edition::NEWEST).expect("the newest edition is built in")
}

#[component]
pub fn CharactersView() -> impl IntoView {
    let router = use_router();
    let current = Memo::new(move |_| router.fragment.with(Tab::of));
    let link = move |tab: Tab| {
        let is_current = move || (current.get() == tab).then_some("page");
        view! { <a href=format!("#{}", tab.view()) aria-current=is_current>{tab.title()}</a> }
    };
    view! {
        <div class="characters stack">
            <h1 class="visually-hidden">"Characters"</h1>
            <nav class="character-tabs no-print" aria-label="Generators">{Tab::ALL.map(link)}</nav>
            <Show when=move || current.get() == Tab::Whitehack><whitehack::WhitehackTab /></Show>
            <Show when=move || current.get() == Tab::Gamebooks><gamebook::GamebookTab /></Show>
            <Show when=move || current.get() == Tab::Dice><dice::DiceTab /></Show>
        </div>
    }
}

/// Passes each link of `tab` to `open`, which shows it or says why it cannot. A bare link gives way to the last one, or
/// else to what `start` gives.
fn follow_links(
    tab: Tab,
    open: impl Fn(&Fragment) -> Result<(), String> + 'static,
    start: impl Fn() -> Option<Fragment> + 'static,
) {
    let router = use_router();
    let follow = move |link: Fragment| {
        if let Some(later) = address::later_than(&link) {
            router.replace(later);
        } else if !link.is_bare() {
            match open(&link) {
                Ok(()) => _ = LAST_LINKS.with_borrow_mut(|links| links.insert(tab, link)),
                Err(why) => router.refuse(why),
            }
        // Under the message about a refused link, a new roll would pass for the sender's.
        } else if router.problem().is_none()
            && let Some(link) = LAST_LINKS.with_borrow(|links| links.get(&tab).cloned()).or_else(&start)
        {
            router.replace(link);
        }
    };
    Effect::new(move || {
        let link = router.fragment.get();
        if Tab::of(&link) == tab {
            untrack(|| follow(link));
        }
    });
}

fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}
