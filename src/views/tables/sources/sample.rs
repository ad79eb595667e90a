//! A few kills of the open source, which follow every edit.

use leptos::prelude::*;
use lootwright_engine::drops::in_money;
use lootwright_engine::{Loot, grouped};

use super::super::editor::Editor;
use super::party;
use crate::state::workbench::with_generator;
use crate::ui::browser::new_seed;
use crate::ui::{Glyph, IconButton};

const KILLS: usize = 3;
const MOST_LINES: usize = 30;

fn kill_view(drops: Vec<Loot>) -> impl IntoView {
    let line = |loot: &Loot| {
        let quantity = (loot.quantity != 1).then(|| format!("{} × ", grouped(loot.quantity)));
        let worth = (loot.value > 0.0).then(|| in_money(loot.value * loot.quantity as f64));
        view! { <li><span>{quantity}{loot.name.clone()}</span>" "<small class="muted">{worth}</small></li> }
    };
    let rest = match drops.len() {
        0 => Some("Nothing".to_owned()),
        count => (count > MOST_LINES).then(|| format!("And {} more", grouped((count - MOST_LINES) as u64))),
    };
    view! {
        <ul class="panel sample-kill">
            {drops.iter().take(MOST_LINES).map(line).collect::<Vec<_>>()}
            {rest.map(|rest| view! { <li class="muted">{rest}</li> })}
        </ul>
    }
}

#[component]
pub fn SampleKill(editor: Editor, id: String) -> impl IntoView {
    let seed = RwSignal::new(new_seed());
    let kills = move || {
        let (kill, seed) = (party().kill(&id), seed.get());
        let kills = with_generator(&editor.settled.get(), |generator| {
            generator.kills(&kill, &seed).map(|kills| kills.take(KILLS).collect::<Vec<_>>())
        });
        match kills {
            Ok(kills) => kills.into_iter().map(kill_view).collect_view().into_any(),
            Err(_) => view! { <p class="hint">"It cannot be rolled as it is."</p> }.into_any(),
        }
    };
    view! {
        <section class="tables-samples no-print">
            <div class="row samples-head">
                <h2>"Sample rolls"</h2>
                <IconButton glyph=Glyph::Dice label="New samples" on_click=move || seed.set(new_seed()) />
            </div>
            {kills}
        </section>
    }
}
