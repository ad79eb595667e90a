//! The Lootwright page: starts the app in place of the loading text.

mod app;
mod parts;
mod state;
mod ui;
mod views;
mod widgets;

use lootwright_engine::Request;

use state::route;

/// About what the built-in tables take up once loaded.
const WORKING_BYTES: usize = 12 << 20;

fn tell_loader(event: &str) {
    if let Ok(event) = web_sys::Event::new(event) {
        let _ = leptos::prelude::window().dispatch_event(&event);
    }
}

fn main() {
    // A panic leaves the wasm unusable, so the loader is told, and it tells the user.
    std::panic::set_hook(Box::new(|panic| {
        let details = panic.to_string();
        web_sys::console::error_1(&details.as_str().into());
        tell_loader("lootwright-crash");
    }));
    // Growing the wasm's memory once is much quicker than growing it by the page.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(WORKING_BYTES)));
    wasm_bindgen_futures::spawn_local(async {
        // The loading text stays until the linked view can be shown. If it cannot be fetched, the app says so.
        let section = route::linked_section();
        let needs_more = Request::from_fragment(&route::linked_fragment()).is_ok_and(|request| !request.fits_opening());
        if section != route::Section::Items || needs_more {
            parts::load(section).await;
        }
        if let Some(loading) = leptos::prelude::document().get_element_by_id("loading") {
            loading.remove();
        }
        leptos::mount::mount_to_body(app::App);
        tell_loader("lootwright-mounted");
    });
}
