//! Shows each view, first fetching its code if that is not in the starting wasm.
//!
//! In a release build, `crates/pack` moves whatever only a `part!` reaches into a file of its own.

use leptos::prelude::*;
use leptos::wasm_split::SplitLoaderError;
use std::cell::RefCell;
use wasm_bindgen_futures::spawn_local;

use crate::state::route::Section;

/// Builds a section's view.
type Build = fn(Section) -> AnyView;

thread_local! {
    /// Kept so that a second look at a view needs no wait, not even for a frame.
    static LOADED: RefCell<Vec<(Section, Build)>> = RefCell::default();
}

/// Defines `async fn $name()`, which fetches the code of `$build` and returns it.
macro_rules! part {
    ($name:ident, $build:expr) => {
        #[cfg(not(debug_assertions))]
        #[leptos::wasm_split::wasm_split($name, wasm_split_path = leptos::wasm_split, fallible)]
        fn $name() -> Result<Build, SplitLoaderError> {
            Ok($build)
        }

        #[cfg(debug_assertions)]
        async fn $name() -> Result<Build, SplitLoaderError> {
            Ok($build)
        }
    };
}

part!(characters, |_| view! { <crate::views::characters::CharactersView /> }.into_any());
part!(tables, |section| match section {
    Section::Odds => view! { <crate::views::odds::OddsView /> }.into_any(),
    _ => view! { <crate::views::tables::TablesView /> }.into_any(),
});
part!(collection, |section| match section {
    Section::Backup => view! { <crate::views::backup::BackupView /> }.into_any(),
    _ => view! { <crate::views::collection::CollectionView /> }.into_any(),
});

fn items(_: Section) -> AnyView {
    view! { <crate::views::items::ItemsView /> }.into_any()
}

fn loaded(section: Section) -> Option<Build> {
    if section == Section::Items {
        return Some(items);
    }
    LOADED.with_borrow(|loaded| loaded.iter().find(|(known, _)| *known == section).map(|(_, build)| *build))
}

/// Fetches the code of `section`. After a failure, the next call tries again.
pub async fn load(section: Section) -> Option<Build> {
    let build = match section {
        Section::Items => return Some(items),
        Section::Collection | Section::Backup => collection().await.ok()?,
        Section::Tables | Section::Odds => tables().await.ok()?,
        Section::Characters => characters().await.ok()?,
    };
    LOADED.with_borrow_mut(|loaded| loaded.push((section, build)));
    Some(build)
}

#[derive(Clone, Copy)]
enum Progress {
    Fetching,
    Failed,
    Done(Build),
}

/// The view of `section`, or word of why it is not there yet.
pub fn show(section: Section) -> AnyView {
    if let Some(build) = loaded(section) {
        return build(section);
    }
    let progress = RwSignal::new(Progress::Fetching);
    let fetch = move || {
        spawn_local(async move {
            // The user may have moved on by then.
            progress.try_set(load(section).await.map_or(Progress::Failed, Progress::Done));
        });
    };
    fetch();
    let retry = move |_| {
        progress.set(Progress::Fetching);
        fetch();
    };
    let title = section.title();
    // As in the frame, a keyed list of one keeps a view from being patched out of the last one's elements.
    let current = move |progress| match progress {
        Progress::Done(build) => untrack(|| build(section)),
        Progress::Fetching => view! {
            <div class="empty fetching">
                <h1 class="visually-hidden">"Lootwright"</h1>
                <p role="status">"Opening "{title}"…"</p>
            </div>
        }
        .into_any(),
        Progress::Failed => view! {
            <div class="empty">
                <h1>{title}</h1>
                <p role="alert">
                    "This view could not be fetched. Check your connection and try again. "
                    "If that fails too, reload the page: there may be a new release."
                </p>
                <button class="primary" on:click=retry>"Try again"</button>
            </div>
        }
        .into_any(),
    };
    view! { <For each=move || [progress.get()] key=std::mem::discriminant children=current /> }.into_any()
}
