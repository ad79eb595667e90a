//! Pages for a long list.

use leptos::prelude::*;
use lootwright_engine::grouped;
use std::ops::Range;

use super::{Node, block, button, live, text, when};

const MOST_AT_ONCE: usize = 200;

/// Shows a long list a page at a time.
#[derive(Clone, Copy)]
pub struct Pager {
    pub page: RwSignal<usize>,
    count: Signal<usize>,
    size: RwSignal<usize>,
}

impl Pager {
    pub fn new(size: usize, count: Signal<usize>) -> Self {
        Self { page: RwSignal::new(0), count, size: RwSignal::new(size) }
    }

    pub fn range(self) -> Range<usize> {
        let (count, size) = (self.count.get(), self.size.get());
        let start = self.page.get().min(count.saturating_sub(1) / size) * size;
        start..count.min(start + size)
    }

    pub fn view(self) -> Node {
        let turn = move |label, step: isize| {
            // It wraps around, so that neither button is disabled while it has the focus.
            button("", None, label, move || {
                let size = self.size.get();
                let pages = self.count.get().div_ceil(size) as isize;
                self.page.set(((self.range().start / size) as isize + step).rem_euclid(pages.max(1)) as usize);
            })
        };
        let place = move || {
            let [from, to, all] =
                [self.range().start + 1, self.range().end, self.count.get()].map(|n| grouped(n as u64));
            text("span", "hint", &format!("{from}–{to} of {all}"))
        };
        when(
            move || self.count.get() > self.size.get(),
            move || {
                let all = when(
                    move || self.count.get() <= MOST_AT_ONCE,
                    move || button("quiet", None, "Show all", move || self.size.set(MOST_AT_ONCE)),
                );
                block("row pager no-print", vec![live(place), all, turn("Previous", -1), turn("Next", 1)])
            },
        )
    }
}
