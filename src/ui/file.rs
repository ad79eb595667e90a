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
        match bytes_of(&file).await {
            Ok(bytes) => on_file.run(PickedFile { name, bytes }),
            Err(why) => _ = alert(why),
        }
    });
}

pub async fn bytes_of(file: &File) -> Result<Vec<u8>, String> {
    let why = |_| format!("\"{}\" could not be read. Check that it is still there, and try again.", file.name());
    Ok(js_sys::Uint8Array::new(&JsFuture::from(file.array_buffer()).await.map_err(why)?).to_vec())
}

/// Its path from the folder that was picked, or else its name.
pub fn path_of(file: &File) -> String {
    let path = js_sys::Reflect::get(file, &"webkitRelativePath".into()).ok().and_then(|path| path.as_string());
    path.filter(|path| !path.is_empty()).unwrap_or_else(|| file.name())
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

/// As [`FilePicker`], for several files or all of a folder's. It leaves them unread.
#[component]
pub fn FilesPicker(
    label: &'static str,
    #[prop(optional)] folder: bool,
    #[prop(into)] on_files: Handler<Vec<File>>,
) -> impl IntoView {
    let picked = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Some(files) = input.files() {
            on_files.run((0..files.length()).filter_map(|at| files.get(at)).collect());
        }
        input.set_value("");
    };
    view! {
        <label class="button">
            {glyph(Glyph::Upload)}
            {label}
            <input class="visually-hidden" type="file" multiple prop:webkitdirectory=folder on:change=picked />
        </label>
    }
}
