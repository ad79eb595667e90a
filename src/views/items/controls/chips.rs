//! Whatever is in force under Options, each as a button that takes it off.

use leptos::prelude::*;
use lootwright_engine::{Purpose, Request};

use crate::ui::{Glyph, counted, glyph};
use crate::views::items::current::CurrentBatch;
use crate::views::items::wish::{Amount, Wish};
use crate::widgets::recipe::{RecipeControls, Setting};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Chip {
    Recipe(Setting),
    Count,
    Seed,
}

#[component]
pub fn Chips(current: CurrentBatch, wish: Wish, recipe: RecipeControls) -> impl IntoView {
    let usual_count = Request::new("").count;
    let chips = move || {
        let mut settings = recipe.in_force();
        // Sources have one preset, and their level is in view.
        if wish.has_sources() {
            settings.retain(|(setting, _)| matches!(setting, Setting::Filter(_)));
        }
        let count =
            Some(wish.count.get()).filter(|&count| count != usual_count && wish.purpose.get() == Purpose::Items);
        let count = count.map(|count| (Chip::Count, counted(count as usize, "item")));
        let seed = current.waiting_seed().map(|seed| (Chip::Seed, format!("Seed: {seed}")));
        settings
            .into_iter()
            .map(|(setting, words)| (Chip::Recipe(setting), words))
            .chain(count)
            .chain(seed)
            .collect::<Vec<_>>()
    };
    let remove = move |chip: Chip| match chip {
        Chip::Recipe(setting) => untrack(|| recipe.remove(setting)),
        Chip::Count => wish.set_amount(Amount::Count(usual_count)),
        Chip::Seed => current.forget_typed_seed(),
    };
    let chip = move |(chip, words): (Chip, String)| {
        let label = format!("Remove {words}");
        view! { <button class="chip" aria-label=label on:click=move |_| remove(chip)><span>{words}</span>{glyph(Glyph::Close)}</button> }
    };
    view! { <For each=chips key=Clone::clone children=chip /> }
}
