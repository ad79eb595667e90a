//! The fields of a sheet that change in play: current hit points, gold and notes.

use leptos::prelude::*;
use lootwright_engine::whitehack::{MAX_CURRENT_HP, MAX_GOLD, Sheet};

use super::Desk;
use crate::ui::Glyph;
use crate::ui::kit::{self, Look, Node, block, button, derive, element, fact, live, memo, section, text, words};

fn figure(desk: Desk, read: fn(&Sheet) -> i64) -> Signal<i64> {
    derive(move || desk.shown.get().map_or(0, |shown| read(&shown.snapshot.sheet)))
}

pub fn tallies(desk: Desk, is_editable: bool) -> Node {
    let (hp, gold) = (figure(desk, |sheet| sheet.current_hp.into()), figure(desk, |sheet| sheet.gold.into()));
    if !is_editable {
        return live(move || {
            element("dl", "sheet-ledger", vec![fact("", "Current hit points", &hp.get().to_string())])
        });
    }
    let set_hp = move |hp: i64| _ = desk.edit(&|character| character.set_current_hp(hp as i32));
    let set_gold = move |gold: i64| _ = desk.edit(&|character| character.set_gold(gold as u32));
    let most = i64::from(MAX_CURRENT_HP);
    let health = vec![
        button("icon", Some(Glyph::Minus), "Lose a hit point", move || set_hp(hp.get() - 1)),
        kit::number_field("Current HP", [-most, most], hp, set_hp.into()),
        button("icon", Some(Glyph::Plus), "Regain a hit point", move || set_hp(hp.get() + 1)),
    ];
    let purse = kit::number_field("Gold", [0, MAX_GOLD.into()], gold, set_gold.into());
    block("sheet-tallies sheet-tool", vec![block("now", health), purse])
}

pub fn notes(desk: Desk, is_editable: bool) -> Node {
    // A memo, so that notes which were refused stay in the field through other changes.
    let notes = memo(move || desk.shown.get().map(|shown| shown.snapshot.sheet.notes.clone()).unwrap_or_default());
    let error = RwSignal::new(None);
    let typed = move |typed: String| {
        desk.edit(&|character| character.set_notes(&typed));
        error.set(desk.problem.write().take());
    };
    let look = Look { hide_label: true, rows: Some(4), error: Some(error), ..Look::EAGER };
    let field = if is_editable { kit::text_field("Notes", &look, notes, typed) } else { kit::nothing() };
    // A text area prints only the lines that are scrolled into view.
    let written = live(move || text("p", if is_editable { "printed" } else { "written" }, &notes.get()));
    section("sheet-notes", words("Notes"), kit::nothing(), block("ruled", vec![field, written]))
}
