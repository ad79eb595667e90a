//! The question that Odds opens with, "How often does … drop?", and its answer.

use leptos::prelude::*;
use lootwright_engine::content::Section;
use lootwright_engine::drops::SourceError;
use lootwright_engine::{DropOdds, Error, Facet, Share};

use super::answer::{Answer, split_names};
use super::curve::Curve;
use super::scene::Scene;
use crate::state::workbench::with_generator;
use crate::ui::{Choice, Pause, Problem, SelectField, TextField};
use crate::widgets::entries::{choices, name_in};
use crate::widgets::source::{Party, PartyFields};

/// Long enough that half a name is seldom looked up.
const PAUSE_MS: u64 = 400;
const MOST_SUGGESTIONS: usize = 1000;
const MOST_TYPED_CHARS: usize = 2000;

/// What there is to ask about.
#[derive(Clone, Default, PartialEq)]
struct Offer {
    names: Vec<String>,
    /// What is answered for until the user names something: an item set, or else the rarest drop.
    example: Option<String>,
}

fn offer_of_source(odds: &DropOdds) -> Offer {
    let drops = odds.drops.iter().map(|drop| drop.name.clone());
    let example = odds.sets.first().cloned().or(drops.clone().next_back());
    Offer { names: odds.sets.iter().cloned().chain(drops).collect(), example }
}

fn offer_of_preset(scene: Scene) -> Offer {
    let grade = if scene.preset().is_some_and(|it| it.quality_leads) { Facet::Quality } else { Facet::Rarity };
    let shares = [grade, Facet::Kind, Facet::Base, Facet::Theme].map(|facet| scene.odds(facet).unwrap_or_default());
    let name = |share: &Share| share.name.to_string();
    let rarest = shares[0].iter().rev().min_by(|one, other| one.chance.total_cmp(&other.chance));
    Offer { names: shares.iter().flatten().map(name).collect(), example: rarest.map(name) }
}

/// Any item of the preset, then the sources that encounters offer, then those that are only parts of others.
fn origins(scene: Scene) -> Vec<Choice> {
    let (tables, preset) = (scene.tables.get(), scene.preset().map(|it| it.name).unwrap_or_default());
    let mut origins = vec![Choice::new("", format!("Any {preset} item"))];
    for (heading, is_part) in [("Monsters and containers", false), ("Other sources", true)] {
        let sources = choices(&tables, Section::Source, |entry| entry.text("group").is_empty() == is_part);
        origins.extend((!sources.is_empty()).then(|| Choice::new(heading, format!("— {heading} —")).disabled(true)));
        origins.extend(sources);
    }
    let missing = scene.source.get().filter(|id| tables.entry(Section::Source, id).is_none());
    origins.extend(missing.map(|id| Choice::new(&id, format!("{id:.80} (missing)"))));
    origins
}

fn ask(scene: Scene, names: &[String]) -> Result<Answer, Error> {
    let tables = scene.tables.get();
    let Some(kill) = scene.kill() else {
        let recipe = scene.recipe.get();
        let hunt = with_generator(&tables, |generator| generator.item_hunt(&recipe, names))?;
        return Ok(Answer::of_items(&scene.preset().map(|it| it.name).unwrap_or_default(), hunt));
    };
    with_generator(&tables, |generator| {
        let hunt = generator.hunt(&kill, names)?;
        let only = if let [name] = hunt.wanted() { Some(generator.drop_chance(&kill, name)?) } else { None };
        Ok(Answer::of_kills(&name_in(&tables, Section::Source, &kill.source), hunt, only.as_ref()))
    })
}

/// The engine's message lists every drop, as the page does anyway.
fn complaint(scene: Scene, error: &Error) -> String {
    match error {
        Error::Source(SourceError::Never { name, wanted, .. }) if scene.source.with(Option::is_some) => {
            format!("{name} never drops \"{wanted}\" for this party. Choose from its drops below.")
        }
        other => other.to_string(),
    }
}

/// `odds` are those of the chosen source, if there is one.
#[component]
pub fn QuestionPanel(scene: Scene, odds: Memo<Option<Result<DropOdds, Error>>>) -> impl IntoView {
    let offer = Memo::new(move |_| match &*odds.read() {
        Some(odds) => odds.as_ref().map(offer_of_source).unwrap_or_default(),
        None => offer_of_preset(scene),
    });
    let asked = RwSignal::new(scene.drop.get_untracked());
    let pause = Pause::new((move |text: String| asked.set(text)).into());
    Effect::new(move || pause.cue(PAUSE_MS, scene.drop.get()));
    let names = Memo::new(move |_| {
        let (typed, offer) = (split_names(&asked.get(), &offer.read().names), offer.read());
        if typed.is_empty() { offer.example.iter().cloned().collect() } else { typed }
    });
    // A source or a filter that gives nothing at all is explained below, once.
    let answer = Memo::new(move |_| offer.read().example.is_some().then(|| ask(scene, &names.get())));
    let error = Signal::derive(move || answer.get()?.err().map(|error| complaint(scene, &error)));
    let answered = Memo::new(move |_| answer.get()?.ok());

    let title = move || match &names.get()[..] {
        [] => "How often does it drop?".to_owned(),
        [name] => format!("How often does {name:.80} drop?"),
        _ => "How often do all of these drop?".to_owned(),
    };
    let suggestions = move || {
        let names = offer.get().names.into_iter().take(MOST_SUGGESTIONS);
        names.map(|name| view! { <option value=name /> }).collect_view()
    };
    view! {
        <section class="panel question">
            <div class="stack">
                <h2>{title}</h2>
                <div class="question-fields">
                    <TextField
                        label="Drop"
                        placeholder="Names, with commas"
                        list="drop-names"
                        value=scene.drop
                        on_input=move |text: String| scene.drop.set(text.chars().take(MOST_TYPED_CHARS).collect())
                        on_change=move |_: String| asked.set(scene.drop.get())
                    />
                    <SelectField
                        label="From"
                        value=Signal::derive(move || scene.source.get().unwrap_or_default())
                        choices=Memo::new(move |_| origins(scene))
                        on_change=move |id: String| scene.source.set(Some(id).filter(|id| !id.is_empty()))
                    />
                    <Show when=move || scene.source.with(Option::is_some)>
                        <PartyFields party=scene.party on_change=move |party: Party| scene.party.set(party) />
                    </Show>
                </div>
                <datalist id="drop-names">{suggestions}</datalist>
                <Problem text=error />
                <p class="answer" aria-live="polite">{move || answered.get().map(|answer| answer.sentences)}</p>
                <Show when=move || scene.tables.get().entries(Section::Source).len() == 0>
                    <p class="hint">"These tables have no monsters or chests to ask about."</p>
                </Show>
            </div>
            {move || answered.get().map(|Answer { hunt, unit, .. }| view! { <Curve hunt unit /> })}
        </section>
    }
}
