//! The form that edits the user's Whitehack options, each of which takes effect as it is typed.

use leptos::prelude::*;
use lootwright_engine::whitehack::{Setting, SettingKind};

use super::options::{self, own};
use super::state::WhitehackState;
use crate::state::drafts::{Draft, use_draft};
use crate::ui::{Checkbox, Glyph, Problem, TextField};
use crate::views::characters::markup::GlyphButton;

/// An option's label, and how to fill it in.
pub fn wording(setting: Setting) -> (&'static str, &'static str) {
    const LINES: &str = "One a line";
    match setting {
        Setting::NonDefaultSpeciesChance => ("Chance of another species (0 to 1)", ""),
        Setting::HybridSpeciesChance => ("Chance that it is a hybrid (0 to 1)", ""),
        Setting::DefaultSpecies => ("Default species | its language", ""),
        Setting::OtherSpecies => ("Other species", "One a line: species | language"),
        Setting::Languages => ("Languages", LINES),
        Setting::Vocations => ("Vocations", LINES),
        Setting::Affiliations => ("Affiliations", LINES),
        Setting::Attunements => ("Attunements", "One a line: name | category, then | item if it is carried"),
        Setting::PreventDuplicateAttunementCategories => ("No two attunements of one category", ""),
        Setting::Abilities => ("Abilities", LINES),
        Setting::Miracles => ("Miracles", LINES),
        Setting::DefaultInventory => ("What everyone carries", LINES),
        Setting::NamePrefixes => ("Name prefixes", LINES),
        Setting::NamePrimaries => ("Names", LINES),
        Setting::NameSuffixes => ("Name suffixes", LINES),
        Setting::Descriptors => ("Traits", "One a line: trait | category"),
        Setting::PreventDuplicateDescriptorCategories => ("No two traits of one category", ""),
        Setting::DescriptorsCount => ("Number of traits", ""),
        other => (other.key(), ""),
    }
}

/// What was typed for an option and refused. It stays in its field to be mended.
pub fn refused(setting: Setting) -> Draft<String> {
    use_draft(format!("whitehack/option/{}", setting.key()))
}

#[component]
pub fn OptionsEditor(state: WhitehackState) -> impl IntoView {
    let (lists, others): (Vec<_>, Vec<_>) = Setting::all().partition(|setting| setting.kind() == SettingKind::List);
    let field = move |setting: Setting| match setting.kind() {
        SettingKind::Switch => view! { <Switch state setting /> }.into_any(),
        SettingKind::List => view! { <List state setting /> }.into_any(),
        _ => view! { <OptionField state setting /> }.into_any(),
    };
    view! {
        <div class="stack">
            <Problem text=state.problem />
            <div class="stack">{others.into_iter().map(field).collect_view()}</div>
            <div class="option-lists">{lists.into_iter().map(field).collect_view()}</div>
        </div>
    }
}

/// Sets one option, and returns whether it was sound and could be stored.
fn set(state: WhitehackState, setting: Setting, text: &str) -> bool {
    let mut config = own();
    config.set_text(setting, text).is_ok() && options::keep(state, &config)
}

#[component]
fn Switch(state: WhitehackState, setting: Setting) -> impl IntoView {
    let checked = Signal::derive(move || own().text(setting) == "true");
    view! { <Checkbox label=wording(setting).0 checked on_change=move |on: bool| _ = set(state, setting, &on.to_string()) /> }
}

#[component]
fn OptionField(state: WhitehackState, setting: Setting, #[prop(optional)] rows: Option<u32>) -> impl IntoView {
    let (label, refused) = (wording(setting).0, refused(setting));
    // Until the field is left, its text is neither tidied nor complained about.
    let typing = RwSignal::new(None::<String>);
    let value = Memo::new(move |_| typing.get().or_else(|| refused.get()).unwrap_or_else(|| own().text(setting)));
    let error = Memo::new(move |last: Option<&Option<String>>| {
        let error = own().set_text(setting, &refused.get()?).err()?.to_string().replace(setting.key(), label);
        // A message that is showing stays while it is being mended.
        (typing.read().is_none() || last.is_some_and(Option::is_some)).then_some(error)
    });
    let typed = move |text: String| {
        typing.set(Some(text.clone()));
        if set(state, setting, &text) { refused.clear() } else { refused.set(text) }
    };
    view! {
        <TextField
            label
            hide_label=rows.is_some()
            nostrip:rows=rows
            value
            error
            on_input=typed
            on_change=move |_: String| typing.set(None)
        />
    }
}

#[component]
fn List(state: WhitehackState, setting: Setting) -> impl IntoView {
    let ((label, hint), refused) = (wording(setting), refused(setting));
    let is_changed = Memo::new(move |_| own().is_changed(setting));
    let shortage = Memo::new(move |_| own().shortage(setting));
    let note = move || {
        let flags = [
            (is_changed.get(), "changed"),
            (shortage.read().is_some(), "too short"),
            (refused.get().is_some(), "to be mended"),
        ];
        let flags = flags.into_iter().filter(|(holds, _)| *holds).map(|(_, flag)| format!(", {flag}"));
        format!("{}{}", own().text(setting).lines().count(), flags.collect::<String>())
    };
    let restore = move || {
        let mut config = own();
        config.reset(setting);
        options::keep_with_undo(state, &config, &[setting], "List restored.");
    };
    let is_built_in = Signal::derive(move || !is_changed.get() && refused.get().is_none());
    view! {
        <details open=refused.get().is_some()>
            <summary><span class="row">{label}<span class="hint">{note}</span></span></summary>
            <div class="stack">
                <p class="hint">{hint}</p>
                <OptionField state setting rows=10 />
                {move || shortage.get().map(|shortage| view! { <p class="shortage" role="status">{shortage.to_string()}</p> })}
                <GlyphButton class="quiet" icon=Glyph::Undo label="Restore the built-in list" disabled=is_built_in on_click=restore />
            </div>
        </details>
    }
}
