//! The Characters view: tabs for Whitehack, gamebooks and dice, each of which shows what its link says.

mod dice;
mod gamebook;
mod saved;
mod whitehack;

use leptos::prelude::*;
use lootwright_engine::Edition;
use lootwright_engine::fragment::Fragment;
use std::cell::RefCell;

use crate::state::route::{Router, use_router};
use crate::ui::kit::{Node, live};

/// Each tab's view in links, and its title.
const TABS: [(&str, &str); 3] = [("whitehack", "Whitehack"), ("gamebook", "Gamebooks"), ("dice", "Dice")];

thread_local! {
    /// What each tab last showed, so that a look at another view does not cost an unsaved character.
    static LAST_LINKS: RefCell<[Option<Fragment>; 3]> = RefCell::default();
}

fn tab_of(link: &Fragment) -> usize {
    TABS.iter().position(|(view, _)| *view == link.view()).unwrap_or(0)
}

/// The edition that new characters come from.
fn edition() -> Edition {
    Edition::get(Edition::NEWEST).expect("the newest edition is built in")
}

#[component]
pub fn CharactersView() -> impl IntoView {
    let router = use_router();
    let tab = Memo::new(move |_| router.fragment.with(tab_of));
    let link = move |at: usize| {
        let (view, title) = TABS[at];
        view! { <a href=format!("#{view}") aria-current=move || (tab.get() == at).then_some("page")>{title}</a> }
    };
    let current = live(move || {
        let tabs: [fn(Router) -> Node; 3] = [whitehack::tab, gamebook::tab, dice::tab];
        let show = tabs[tab.get()];
        untrack(|| show(router))
    });
    view! {
        <div class="characters stack">
            <h1 class="visually-hidden">"Characters"</h1>
            <nav class="character-tabs no-print" aria-label="Generators">{(0..TABS.len()).map(link).collect_view()}</nav>
            {current.view()}
        </div>
    }
}

/// Shows a link, or says why it cannot.
type Open = dyn Fn(&Fragment) -> Result<(), String>;

/// Passes each link of the current tab to `open`. A bare link gives way to the last one, or else to what `start` gives.
fn follow(router: Router, open: Box<Open>, start: Box<dyn Fn() -> Option<Fragment>>) {
    let tab = router.fragment.with_untracked(tab_of);
    Effect::new(move || {
        let link = router.fragment.get();
        untrack(|| {
            if tab_of(&link) != tab {
                return;
            }
            if !link.is_bare() {
                match open(&link) {
                    Ok(()) => LAST_LINKS.with_borrow_mut(|links| links[tab] = Some(link)),
                    Err(why) => router.refuse(why),
                }
            // Under the message about a refused link, a new roll would pass for the sender's.
            } else if router.problem().is_none()
                && let Some(link) = LAST_LINKS.with_borrow(|links| links[tab].clone()).or_else(&start)
            {
                router.replace(link);
            }
        });
    });
}
