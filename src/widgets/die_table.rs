//! Any weighted list as a table for its own dice, or for any die that fits.

use leptos::prelude::*;
use lootwright_engine::die_table::{Die, DieRow, DieTable};
use lootwright_engine::import::Numbering;
use lootwright_engine::percent;

use super::chart::Bar;
use super::download::download_named;
use crate::ui::browser::copy_text;
use crate::ui::{Choice, Fold, Glyph, IconButton, Pager, PagerBar, Segmented, counted, glyph, print, printing};

const PAGE: usize = 120;
/// The value of the choice that stands for a table's own dice. The others are numbers of faces.
const OWN_DICE: &str = "own";

/// A difference of chances, in percentage points.
fn points(error: f64) -> String {
    match (error * 1e4).round() / 100.0 {
        0.0 => "0".to_owned(),
        points => format!("{}{}", if points > 0.0 { "+" } else { "−" }, points.abs()),
    }
}

fn rounding_note(fitted: &DieTable) -> String {
    if fitted.is_exact() {
        return "These are the exact odds.".to_owned();
    }
    let largest = points(fitted.largest_error());
    let mut note = format!("Largest rounding error: {} percentage points.", largest.trim_start_matches('+'));
    if let count @ 1.. = fitted.too_rare().count() {
        note += &format!(" Too rare for a face: {}.", counted(count, "row"));
    }
    note
}

/// Lets a button outside a [`DieFold`] print it.
#[derive(Clone, Copy, Default)]
pub struct DiePrinter {
    is_open: RwSignal<bool>,
    /// While a sheet is marked, the style sheet prints nothing else.
    is_marked: RwSignal<bool>,
}

impl DiePrinter {
    fn print(self) {
        self.is_open.set(true);
        self.is_marked.set(true);
        print();
    }
}

/// Prints the table alone, on the die that is chosen in its fold.
#[component]
pub fn PrintButton(printer: DiePrinter) -> impl IntoView {
    view! { <button type="button" class="quiet" on:click=move |_| printer.print()>{glyph(Glyph::Print)}"Print"</button> }
}

/// Folds away until it is asked for. The chances need not add up to 1.
#[component]
pub fn DieFold(
    #[prop(into)] name: String,
    #[prop(into)] bars: Signal<Vec<Bar>>,
    /// The table's own dice, with a range for each bar.
    #[prop(optional_no_strip)]
    numbering: Option<Numbering>,
    #[prop(optional)] printer: DiePrinter,
) -> impl IntoView {
    let (name, numbering) = (StoredValue::new(name), StoredValue::new(numbering));
    let is_printing = printing();
    Effect::new(move || {
        if !is_printing.get() {
            printer.is_marked.set(false);
        }
    });
    view! {
        <Fold summary="As a d20 or d100 table, or on other dice" open=printer.is_open>
            <DieSheet name bars numbering printer />
        </Fold>
    }
}

/// The dice to offer, the best first.
fn dice_for(bars: &[Bar], numbering: Option<&Numbering>) -> Vec<Choice> {
    let own = numbering.map(|numbering| Choice::new(OWN_DICE, DieTable::numbered(numbering, &[]).heading));
    let dice = Die::fitting(&bars.iter().map(|bar| bar.chance).collect::<Vec<_>>());
    let others = dice.into_iter().map(|die| Choice::new(die.faces(), format!("d{}", die.faces())));
    own.iter().cloned().chain(others.filter(|die| own.as_ref().is_none_or(|own| own.label != die.label))).collect()
}

#[component]
fn DieSheet(
    name: StoredValue<String>,
    bars: Signal<Vec<Bar>>,
    numbering: StoredValue<Option<Numbering>>,
    printer: DiePrinter,
) -> impl IntoView {
    let dice = Memo::new(move |_| dice_for(&bars.read(), numbering.read_value().as_ref()));
    let picked = RwSignal::new(String::new());
    let die = Memo::new(move |_| {
        let dice = dice.read();
        dice.iter().find(|die| die.value == *picked.read()).unwrap_or(&dice[0]).value.clone()
    });
    let fitted = Memo::new(move |_| {
        let bars = bars.read();
        let rows: Vec<_> = bars.iter().map(|bar| (&*bar.name, bar.chance)).collect();
        match numbering.read_value().as_ref().filter(|_| die.get() == OWN_DICE) {
            Some(numbering) => DieTable::numbered(numbering, &rows),
            None => DieTable::new(die.get().parse().map_or(Die::D100, Die::with_faces), &rows),
        }
    });
    let markdown = move || fitted.read().to_markdown(&name.get_value());
    let copy = move |_| copy_text(&markdown(), "Copied as Markdown.");
    let download = move || download_named(&name.get_value(), "md", "text/markdown", &markdown());
    view! {
        <div class="stack">
            <div class="row die-controls no-print">
                <Segmented label="Die" value=die choices=dice on_change=move |chosen: String| picked.set(chosen) />
                <PrintButton printer />
                <button type="button" class="quiet" on:click=copy>{glyph(Glyph::Copy)}"Copy"</button>
                <IconButton glyph=Glyph::Download label="Download as Markdown" on_click=download />
            </div>
            <div class="die-sheet" class:printing=printer.is_marked>
                <p class="die-title">{name.get_value()}</p>
                <DieRows fitted />
            </div>
        </div>
    }
}

#[component]
fn DieRows(fitted: Memo<DieTable>) -> impl IntoView {
    let pager = Pager::new(PAGE, Signal::derive(move || fitted.read().rows.len()));
    let is_exact = Memo::new(move |_| fitted.read().is_exact());
    let figure = |text: String| view! { <td class="number"><span>{text}</span></td> };
    let row = move |row: &DieRow| {
        let rounding = (!is_exact.get()).then(|| [percent(row.exact), points(row.error())].map(figure));
        view! { <tr><th scope="row">{row.range()}</th><td>{row.text.clone()}</td>{figure(percent(row.printed))}{rounding}</tr> }
    };
    let headings = move || {
        let names: &[&str] = if is_exact.get() { &["Chance"] } else { &["On the die", "Exact", "Error"] };
        names.iter().map(|name| view! { <th class="number">{*name}</th> }).collect_view()
    };
    view! {
        <table class="die">
            <thead><tr><th>{move || fitted.read().heading.clone()}</th><th>"Result"</th>{headings}</tr></thead>
            <tbody>{move || fitted.read().rows[pager.range()].iter().map(row).collect_view()}</tbody>
        </table>
        <PagerBar pager />
        <p class="hint">{move || rounding_note(&fitted.read())}</p>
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
