//! Any weighted list as a table for a d20 or a d100.

use leptos::prelude::*;
use lootwright_engine::die_table::{Die, DieRow, DieTable};
use lootwright_engine::percent;

use super::chart::Bar;
use super::download::download_named;
use crate::ui::browser::copy_text;
use crate::ui::{Choice, Fold, Glyph, IconButton, Segmented, counted, glyph, print, printing};

/// Rows without a face are listed only in a table that is no longer than this.
const MOST_ROWS: usize = 120;

/// A difference of chances, in percentage points.
fn points(error: f64) -> String {
    match (error * 1e4).round() / 100.0 {
        0.0 => "0".to_owned(),
        points => format!("{}{}", if points > 0.0 { "+" } else { "−" }, points.abs()),
    }
}

fn rounding_note(fitted: &DieTable) -> String {
    let largest = points(fitted.largest_error());
    let mut note = format!("Largest rounding error: {} percentage points.", largest.trim_start_matches('+'));
    if let count @ 1.. = fitted.too_rare().count() {
        note += &format!(" Too rare for a face: {}.", counted(count, "row"));
    }
    note
}

/// Folds away until it is asked for. The chances need not add up to 1.
#[component]
pub fn DieFold(#[prop(into)] name: String, #[prop(into)] bars: Signal<Vec<Bar>>) -> impl IntoView {
    let name = StoredValue::new(name);
    view! { <Fold summary="As a d20 or d100 table"><DieSheet name bars /></Fold> }
}

#[component]
fn DieSheet(name: StoredValue<String>, bars: Signal<Vec<Bar>>) -> impl IntoView {
    let die = RwSignal::new("d100".to_owned());
    let dice = vec![Choice::new("d20", "d20"), Choice::new("d100", "d100")];
    let fitted = move || {
        let die = if die.get() == "d20" { Die::D20 } else { Die::D100 };
        bars.with(|bars| DieTable::new(die, &bars.iter().map(|bar| (&*bar.name, bar.chance)).collect::<Vec<_>>()))
    };
    let markdown = move || fitted().to_markdown(&name.get_value());
    let copy = move |_| copy_text(&markdown(), "Copied as Markdown.");
    let download = move || download_named(&name.get_value(), "md", "text/markdown", &markdown());

    // While a sheet is marked, the style sheet prints nothing else.
    let (is_marked, is_printing) = (RwSignal::new(false), printing());
    let print_alone = move |_| {
        is_marked.set(true);
        print();
    };
    Effect::new(move || {
        if !is_printing.get() {
            is_marked.set(false);
        }
    });
    view! {
        <div class="stack">
            <div class="row no-print">
                <Segmented label="Die" value=die choices=dice on_change=move |chosen: String| die.set(chosen) />
                <button type="button" class="quiet" on:click=print_alone>{glyph(Glyph::Print)}"Print"</button>
                <button type="button" class="quiet" on:click=copy>{glyph(Glyph::Copy)}"Copy"</button>
                <IconButton glyph=Glyph::Download label="Download as Markdown" on_click=download />
            </div>
            <div class="die-sheet" class:printing=is_marked>
                <p class="die-title">{name.get_value()}</p>
                {move || view! { <DieRows fitted=fitted() /> }}
            </div>
        </div>
    }
}

#[component]
fn DieRows(fitted: DieTable) -> impl IntoView {
    let is_listed = |row: &&DieRow| row.faces.is_some() || fitted.rows.len() <= MOST_ROWS && row.exact > 0.0;
    let row = |row: &DieRow| {
        view! {
            <tr>
                <th scope="row">{row.range()}</th>
                <td>{row.text.clone()}</td>
                <td class="number"><span>{percent(row.printed)}</span></td>
                <td class="number"><span>{percent(row.exact)}</span></td>
                <td class="number"><span>{points(row.error())}</span></td>
            </tr>
        }
    };
    view! {
        <table class="die">
            <thead>
                <tr>
                    <th>{format!("d{}", fitted.die.faces())}</th>
                    <th>"Result"</th>
                    <th class="number">"On the die"</th>
                    <th class="number">"Exact"</th>
                    <th class="number">"Error"</th>
                </tr>
            </thead>
            <tbody>{fitted.rows.iter().filter(is_listed).map(row).collect_view()}</tbody>
        </table>
        <p class="hint">{rounding_note(&fitted)}</p>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_is_signed_unless_it_rounds_to_nothing() {
        assert_eq!([0.02, -0.0125, -0.000_01].map(points), ["+2", "−1.25", "0"]);
    }
}
