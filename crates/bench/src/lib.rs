//! The engine alone as a wasm module, so that its speed can be measured without any drawing.

use lootwright_engine::{Generator, Request};

/// Rolls `count` default items as JSON lines, and returns how many bytes that made; 0 on any error.
#[unsafe(no_mangle)]
pub extern "C" fn roll(count: u32) -> u32 {
    let mut request = Request::new("bench");
    request.count = count.into();
    let Ok(mut generator) = Generator::for_request(&request) else { return 0 };
    let Ok(items) = generator.items(&request) else { return 0 };
    let mut line = Vec::new();
    items.fold(0, |bytes: u32, item| {
        line.clear();
        item.write_json(&mut line);
        bytes.saturating_add(line.len() as u32)
    })
}
