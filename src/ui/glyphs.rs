//! Small line drawings for buttons.

use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Glyph {
    Bookmark,
    Check,
    Chest,
    Clock,
    Close,
    Copy,
    Dice,
    Dots,
    Download,
    Edit,
    Link,
    List,
    Lock,
    Minus,
    Plus,
    Print,
    Share,
    Sliders,
    Trash,
    Undo,
    Unlock,
    Upload,
}

/// A glyph in the color and size of the text. Screen readers skip it, so its button needs text or an `aria-label`.
pub fn glyph(glyph: Glyph) -> AnyView {
    let path = match glyph {
        Glyph::Bookmark => "M6 3h12v18l-6-5-6 5z",
        Glyph::Check => "M5 13l4.5 4.5L19 7",
        Glyph::Chest => "M3 19V9a4 4 0 0 1 4-4h10a4 4 0 0 1 4 4v10zM3 12h7m4 0h7M10 10h4v5h-4z",
        Glyph::Clock => "M12 3a9 9 0 1 0 .1 0M12 7v5l3 2",
        Glyph::Close => "M6 6l12 12M18 6L6 18",
        Glyph::Copy => "M9 9h11v11H9zM5 15H4V4h11v1",
        Glyph::Dice => "M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7zM12 2v5M3 7h18M3 7l4 9-4 1M21 7l-4 9 4 1M7 16l5 6 5-6",
        Glyph::Dots => "M4 12a1 1 0 1 0 0-.1M11 12a1 1 0 1 0 0-.1M18 12a1 1 0 1 0 0-.1",
        Glyph::Download => "M12 4v11M7 11l5 5 5-5M5 20h14",
        Glyph::Edit => "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
        Glyph::Link => "M10 7l2-2a4.9 4.9 0 0 1 7 7l-2 2M14 17l-2 2a4.9 4.9 0 0 1-7-7l2-2M9 15l6-6",
        Glyph::List => "M4 6h1m4 0h11M4 12h1m4 0h11M4 18h1m4 0h11",
        Glyph::Lock => "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3M12 15v1",
        Glyph::Minus => "M5 12h14",
        Glyph::Plus => "M12 5v14M5 12h14",
        Glyph::Print => "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
        Glyph::Share => "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
        Glyph::Sliders => "M3 7h10m4 0h4M3 17h4m4 0h10M15 5a2 2 0 1 0 .1 0M9 15a2 2 0 1 0 .1 0",
        Glyph::Trash => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
        Glyph::Undo => "M8 5L4 9l4 4M4 9h11a5 5 0 0 1 0 10H9",
        Glyph::Unlock => "M5 11h14v9H5zM8 11V6a4 4 0 0 1 7.8-1M12 15v1",
        Glyph::Upload => "M12 16V5M7 9l5-5 5 5M5 20h14",
    };
    view! { <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }.into_any()
}
