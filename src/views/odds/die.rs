//! Any weighted list as a table for a d20 or a d100.

use leptos::prelude::*;
use lootwright_engine::die_table::{Die, DieRow, DieTable};
use lootwright_engine::percent;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::AddEventListenerOptions;

use super::Bar;
use crate::ui::browser::copy_text;
use crate::ui::kit::{
    IntoNode, Node, block, button, counted, element, hint, lazy_fold, live, print, row_head, segments, table, text,
    words,
};
use crate::ui::{Glyph, unique_id};
use crate::views::tables::download_named;

/// Rows without a face are listed only in a table that is no longer than this.
const MOST_ROWS: usize = 120;

fn points(error: f64) -> String {
    match (error * 1e4).round() / 100.0 {
        0.0 => "0".to_owned(),
        points => format!("{}{}", if points > 0.0 { "+" } else { "−" }, points.abs()),
    }
}

fn sheet(name: &str, fitted: &DieTable) -> Node {
    let row = |row: &DieRow| {
        let figures = [percent(row.printed), percent(row.exact), points(row.error())];
        let mut cells = vec![row_head(vec![words(&row.range())]), text("td", "", &row.text)];
        cells.extend(figures.iter().map(|figure| element("td", "number", vec![text("span", "", figure)])));
        element("tr", "", cells)
    };
    let rows =
        fitted.rows.iter().filter(|row| row.faces.is_some() || fitted.rows.len() <= MOST_ROWS && row.exact > 0.0);
    let mut head = vec![text("th", "", &format!("d{}", fitted.die.faces())), text("th", "", "Result")];
    head.extend(["On the die", "Exact", "Error"].map(|label| text("th", "number", label)));
    let largest = points(fitted.largest_error());
    let mut note = format!("Largest rounding error: {} percentage points.", largest.trim_start_matches('+'));
    if let count @ 1.. = fitted.too_rare().count() {
        note += &format!(" Too rare for a face: {}.", counted(count, "row"));
    }
    block("", vec![text("p", "die-title", name), table("die", head, rows.map(row).collect()), hint(&note)])
}

/// Folds away until it is asked for. The chances need not add up to 1.
pub fn die_fold(name: &str, bars: Signal<Vec<Bar>>) -> Node {
    let name = StoredValue::new(name.to_owned());
    let body = move || {
        let (die, id) = (RwSignal::new("d100".to_owned()), unique_id());
        let fitted = move || {
            let die = if die.get() == "d20" { Die::D20 } else { Die::D100 };
            bars.with(|bars| DieTable::new(die, &bars.iter().map(|bar| (&*bar.name, bar.chance)).collect::<Vec<_>>()))
        };
        let markdown = move || fitted().to_markdown(&name.get_value());
        let sheet = view! { <div class="die-sheet" id=id.clone()>{live(move || sheet(&name.get_value(), &fitted())).view()}</div> };
        // The style sheet prints only the marked table.
        let print_alone = move || {
            if let Some(sheet) = document().get_element_by_id(&id) {
                let _ = sheet.class_list().add_1("printing");
                // Phones return from `print` at once, and lay out the page later.
                let unmark = Closure::once_into_js(move || _ = sheet.class_list().remove_1("printing"));
                let once = AddEventListenerOptions::new();
                once.set_once(true);
                let _ = window().add_event_listener_with_callback_and_add_event_listener_options(
                    "afterprint",
                    unmark.unchecked_ref(),
                    &once,
                );
                print();
            }
        };
        let controls = vec![
            segments("Die", die, &[("d20", "d20"), ("d100", "d100")]),
            button("quiet", Some(Glyph::Print), "Print", print_alone),
            button("quiet", Some(Glyph::Copy), "Copy", move || copy_text(&markdown(), "Copied as Markdown.")),
            button("icon quiet", Some(Glyph::Download), "Download as Markdown", move || {
                download_named(&name.get_value(), "md", "text/markdown", &markdown());
            }),
        ];
        block("stack", vec![block("row no-print", controls), sheet.node()])
    };
    lazy_fold(words("As a d20 or d100 table"), RwSignal::new(false), body)
}
