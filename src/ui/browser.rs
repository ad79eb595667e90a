//! What the page asks of the browser: time, entropy, the clipboard and downloads.

use leptos::prelude::*;
use lootwright_engine::draw::mint_seed;
use lootwright_engine::fragment::{CHAT_SAFE_CHARS, Fragment};
use rand::TryRng;
use rand::rngs::SysRng;
use std::time::Duration;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, Event, HtmlAnchorElement, HtmlDocument, HtmlElement, HtmlTextAreaElement, Url};

use crate::ui::{alert, confirm};

/// The topic of the toasts that say how copying went.
const COPYING: &str = "copy";

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// Today's local date, as in `2026-03-09`.
pub fn today() -> String {
    day(&js_sys::Date::new_0())
}

fn day(date: &js_sys::Date) -> String {
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

/// A time of [`now`] as the local time of day, or as its date if that is not today.
pub fn moment(at: u64) -> String {
    let date = js_sys::Date::new(&(at as f64).into());
    Some(day(&date))
        .filter(|day| *day != today())
        .unwrap_or_else(|| format!("{}:{:02}", date.get_hours(), date.get_minutes()))
}

/// A fresh seed that is easy to read out.
pub fn new_seed() -> String {
    mint_seed(SysRng.try_next_u64().unwrap_or_else(|_| js_sys::Math::random().to_bits()))
}

/// Handles an event of the window for as long as the page lives.
pub fn listen(event: &str, handler: impl FnMut(Event) + 'static) {
    add_listener(event, Closure::new(handler), false);
}

/// As [`listen`], but before the event reaches its target.
pub fn listen_first(event: &str, handler: impl FnMut(Event) + 'static) {
    add_listener(event, Closure::new(handler), true);
}

fn add_listener(event: &str, handler: Closure<dyn FnMut(Event)>, is_first: bool) {
    let _ =
        window().add_event_listener_with_callback_and_bool(event, handler.into_js_value().unchecked_ref(), is_first);
}

/// Whether `object` has `property`. Some parts of `navigator` exist only on secure pages.
pub fn has(object: &JsValue, property: &str) -> bool {
    js_sys::Reflect::get(object, &property.into()).is_ok_and(|value| value.is_truthy())
}

/// Copies `text`, then confirms with `done`.
pub fn copy_text(text: &str, done: &str) {
    let navigator = window().navigator();
    let writing = has(&navigator, "clipboard").then(|| navigator.clipboard().write_text(text));
    let (text, done) = (text.to_owned(), done.to_owned());
    spawn_local(async move {
        let written = match writing {
            Some(writing) => JsFuture::from(writing).await.is_ok(),
            None => false,
        };
        if written || copy_by_selection(&text) == Ok(true) {
            confirm(done).about(COPYING);
        } else {
            let save = move || download("lootwright.txt", "text/plain", text.as_bytes());
            alert("The browser did not allow copying.").about(COPYING).action("Download instead", save);
        }
    });
}

/// The older way to copy, which also works on a page served over plain HTTP.
fn copy_by_selection(text: &str) -> Result<bool, JsValue> {
    let focused = document().active_element();
    let area: HtmlTextAreaElement = document().create_element("textarea")?.unchecked_into();
    area.set_class_name("visually-hidden");
    area.set_read_only(true);
    area.set_value(text);
    // Everything outside an open dialog is inert, and cannot be selected.
    let host = document().query_selector("dialog[open]")?.or_else(|| document().body().map(Into::into));
    host.ok_or(JsValue::NULL)?.append_child(&area)?;
    area.select();
    let copied = document().unchecked_into::<HtmlDocument>().exec_command("copy");
    area.remove();
    if let Some(focused) = focused {
        let _ = focused.unchecked_into::<HtmlElement>().focus();
    }
    copied
}

/// The absolute address of `fragment`.
pub fn url_of(fragment: &Fragment) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{fragment}", here.split('#').next().unwrap_or_default())
}

/// Copies the address of `fragment`, with a warning if chat programs would cut it.
pub fn copy_link(fragment: &Fragment) {
    let url = url_of(fragment);
    if url.len() > CHAT_SAFE_CHARS {
        let length = url.len();
        copy_text(&url, &format!("Link copied, but at {length} characters chat programs may cut it. A file is safer."));
    } else {
        copy_text(&url, "Link copied.");
    }
}

/// Hands `bytes` to the user as a file.
pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(bytes));
    match Blob::new_with_u8_array_sequence_and_options(&parts, &options) {
        Ok(blob) => download_blob(name, &blob),
        Err(_) => download_failed(),
    }
}

/// Hands `blob` to the user as a file.
pub fn download_blob(name: &str, blob: &Blob) {
    let (Ok(url), Ok(link)) = (Url::create_object_url_with_blob(blob), document().create_element("a")) else {
        return download_failed();
    };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Safari reads the blob only once the user has answered its prompt.
    set_timeout(move || drop(Url::revoke_object_url(&url)), Duration::from_secs(120));
}

fn download_failed() {
    alert("The browser did not allow the download. Reload the page and try again.");
}

/// Whether there is room for panels of options to start unfolded.
pub fn is_wide() -> bool {
    matches!(window().match_media("(min-width: 60rem) and (min-height: 42rem)"), Ok(Some(query)) if query.matches())
}

/// Lets the browser paint and take input. A hidden tab has neither to do, and its timers crawl.
pub async fn pause() {
    if !document().hidden() {
        let timer = js_sys::Promise::new(&mut |resume, _| _ = window().set_timeout_with_callback(&resume));
        let _ = wasm_bindgen_futures::JsFuture::from(timer).await;
    }
}
