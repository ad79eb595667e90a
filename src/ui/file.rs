//! Reads a file that the user picks or drops.

use leptos::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlInputElement};

use super::{Glyph, Handler, alert, glyph};

pub const MAX_FILE_BYTES: usize = 8_000_000;

pub struct PickedFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Reads `file` and passes it on, or tells the user why not.
pub fn read_file(file: File, limit: usize, on_file: Handler<PickedFile>) {
    let name = file.name();
    if file.size() > limit as f64 {
        alert(format!("\"{name}\" is larger than the limit of {} MB, so it was not opened.", limit / 1_000_000));
        return;
    }
    spawn_local(async move {
        match JsFuture::from(file.array_buffer()).await {
            Ok(buffer) => on_file.run(PickedFile { name, bytes: js_sys::Uint8Array::new(&buffer).to_vec() }),
            Err(_) => _ = alert(format!("\"{name}\" could not be read. Check that it is still there, and try again.")),
        }
    });
}

/// A button that opens the browser's file chooser.
#[component]
pub fn FilePicker(
    label: &'static str,
    /// Extensions to offer, such as ".json,.csv".
    #[prop(optional)]
    accept: &'static str,
    #[prop(default = MAX_FILE_BYTES)] limit: usize,
    #[prop(into)] on_file: Handler<PickedFile>,
) -> impl IntoView {
    let picked = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            read_file(file, limit, on_file);
        }
        // Otherwise picking the same file again would do nothing.
        input.set_value("");
    };
    view! {
        <label class="button">
            {glyph(Glyph::Upload)}
            {label}
            <input class="visually-hidden" type="file" accept=accept on:change=picked />
        </label>
    }
}
