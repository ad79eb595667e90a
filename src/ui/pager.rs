//! Pages for a long list.

use leptos::prelude::*;
use lootwright_engine::grouped;
use std::ops::Range;

use super::printing;

const MOST_AT_ONCE: usize = 200;

/// Shows a long list a page at a time, and whole on paper.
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

    /// The rows to show.
    pub fn range(self) -> Range<usize> {
        if printing().get() { 0..self.count.get() } else { self.on_screen() }
    }

    fn on_screen(self) -> Range<usize> {
        rows_of(self.page.get(), self.size.get(), self.count.get())
    }

    /// It wraps around, so that neither button is disabled while it has the focus.
    fn turn(self, step: isize) {
        let size = self.size.get();
        let pages = self.count.get().div_ceil(size).max(1) as isize;
        self.page.set(((self.on_screen().start / size) as isize + step).rem_euclid(pages) as usize);
    }
}

fn rows_of(page: usize, size: usize, count: usize) -> Range<usize> {
    let start = page.min(count.saturating_sub(1) / size) * size;
    start..count.min(start + size)
}

/// Says which rows are shown, and turns the page. It is absent while one page holds them all.
#[component]
pub fn PagerBar(pager: Pager) -> impl IntoView {
    let has_pages = move || pager.count.get() > pager.size.get();
    let is_short = move || pager.count.get() <= MOST_AT_ONCE;
    let place = move || {
        let rows = pager.on_screen();
        let [from, to, all] = [rows.start + 1, rows.end, pager.count.get()].map(|number| grouped(number as u64));
        format!("{from}–{to} of {all}")
    };
    view! {
        <Show when=has_pages>
            <div class="row pager no-print">
                <span class="hint">{place}</span>
                <Show when=is_short>
                    <button type="button" class="quiet" on:click=move |_| pager.size.set(MOST_AT_ONCE)>"Show all"</button>
                </Show>
                <button type="button" on:click=move |_| pager.turn(-1)>"Previous"</button>
                <button type="button" on:click=move |_| pager.turn(1)>"Next"</button>
            </div>
        </Show>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_past_the_end_shows_the_last_rows() {
        assert_eq!(rows_of(1, 12, 30), 12..24);
        assert_eq!(rows_of(9, 12, 30), 24..30);
        assert_eq!(rows_of(2, 12, 24), 12..24);
        assert_eq!(rows_of(3, 12, 0), 0..0);
    }
}
