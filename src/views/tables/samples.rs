//! Sample cards that show the open entry at work, and follow every edit.

use leptos::prelude::*;
use lootwright_engine::content::Section;
use lootwright_engine::{Recipe, Request, Tables, one_in, percent};

use super::editor::Editor;
use super::sampling::{SHOWN, Sampling, roll};
use crate::state::editing::EntryId;
use crate::state::workbench::with_generator;
use crate::ui::browser::new_seed;
use crate::ui::{Glyph, IconButton};
use crate::widgets::card::ItemCard;
use crate::widgets::entries::name_in;

#[component]
pub fn Samples(editor: Editor, entry: EntryId) -> impl IntoView {
    let (seed, affix) = (RwSignal::new(new_seed()), (entry.section == Section::Affix).then(|| entry.id.clone()));
    let sampling = Memo::new(move |_| {
        let (tables, seed) = (editor.settled.get(), seed.get());
        match tables.entry(entry.section, &entry.id) {
            Some(entry) => with_generator(&tables, |generator| roll(editor, generator, entry, &seed)),
            None => Sampling::default(),
        }
    });
    let more = move |_| {
        let mut request = Request::new(&seed.get());
        (request.edition, request.overlay) = editor.workbench.own();
        request.recipe = editor.tables.get().fit(sampling.get().recipe);
        editor.router.push(request.to_fragment("items"));
    };
    let card = move |at: usize| {
        let card = Signal::derive(move || sampling.with(|sampling| sampling.cards.get(at).cloned()));
        view! { <Show when=move || card.get().is_some()><ItemCard card /></Show> }
    };
    view! {
        <section class="tables-samples no-print">
            <div class="row samples-head">
                <h2>"Samples"</h2>
                <IconButton glyph=Glyph::Dice label="New samples" on_click=move || seed.set(new_seed()) />
                <button type="button" class="quiet" on:click=more>"More in Items"</button>
            </div>
            {affix.map(|affix| view! { <AffixChance editor sampling affix /> })}
            <Show when=move || sampling.with(|sampling| !sampling.are_apt && !sampling.cards.is_empty())>
                <p class="hint">"It did not come up in several hundred rolls, so these samples do not show it."</p>
            </Show>
            <Show when=move || sampling.with(|sampling| sampling.cards.is_empty())>
                <p class="hint">"No item can have it, so there is nothing to show."</p>
            </Show>
            {(0..SHOWN).map(card).collect_view()}
        </section>
    }
}

/// An affix's chance on the base type of the first sample, before this visit and now.
#[component]
fn AffixChance(editor: Editor, sampling: Memo<Sampling>, affix: String) -> impl IntoView {
    let before = editor.tables.get();
    move || {
        let Sampling { cards, recipe: Recipe { preset, .. }, are_apt } = sampling.get();
        let base = cards.first().filter(|_| are_apt)?.item.base.clone();
        let chance = |tables: &Tables| {
            let odds = with_generator(tables, |generator| generator.affix_odds(&Recipe::new(&preset), &base));
            odds.unwrap_or_default().iter().find(|share| *share.id == affix).map_or(0.0, |share| share.chance)
        };
        let tables = editor.settled.get();
        let (was, now, base) = (chance(&before), chance(&tables), name_in(&tables, Section::Base, &base));
        let (was, odds, now) = (percent(was), one_in(now), percent(now));
        let text = format!("Its chance on any {base} in {preset}: {was} before, {now} after ({odds}).");
        Some(view! { <p class="affix-chance">{text}</p> })
    }
}
