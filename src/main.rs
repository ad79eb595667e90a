//! The Lootwright page: starts the app in place of the loading text.

mod app;
mod backup;
mod browser;
mod route;
mod storage;
mod ui;

mod card;
mod characters;

mod collection;

mod items;

mod odds;
mod parts;

mod tables;
mod workbench;

fn main() {
    // A panic leaves the wasm unusable, so the loader is told, and it tells the user.
    std::panic::set_hook(Box::new(|panic| {
        let details = panic.to_string();
        web_sys::console::error_1(&details.as_str().into());
        if let Ok(event) = web_sys::Event::new("lootwright-crash") {
            let _ = leptos::prelude::window().dispatch_event(&event);
        }
    }));
    wasm_bindgen_futures::spawn_local(async {
        // The loading text stays until the linked view can be shown. If it cannot be fetched, the app says so.
        parts::load(route::linked_section()).await;
        if route::linked_section() == route::Section::Items {
            workbench::warm_up().await;
        }
        if let Some(loading) = leptos::prelude::document().get_element_by_id("loading") {
            loading.remove();
        }
        leptos::mount::mount_to_body(app::App);
    });
}
