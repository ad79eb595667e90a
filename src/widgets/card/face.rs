//! Lays a card's blocks out on the page.

use leptos::prelude::*;
use lootwright_engine::blocks::{Block, Blocks, Change, Line, Standing, Stat};
use lootwright_engine::icon::Icon;
use std::sync::Arc;

use super::number;
use super::set::SetBlock;

/// `piece` holds the ids of the card's set and of the piece that it is, if those are known. In a list, `fold` says whether
/// the row is open.
#[component]
pub fn Face(
    icon: Icon,
    blocks: Blocks,
    piece: Option<(Arc<str>, Arc<str>)>,
    fold: Option<RwSignal<bool>>,
) -> impl IntoView {
    let Blocks { title, badge, asides, price, makeup, class, body, .. } = blocks;
    let block = |block| view! { <BodyBlock block piece=piece.clone() /> };
    let name = match fold {
        Some(is_open) => view! {
            <button aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.update(|it| *it = !*it)>{title}</button>
        }
        .into_any(),
        None => title.into_any(),
    };
    view! {
        <div class="card-head">
            <h2>{name}</h2>
            <div class="tile" aria-hidden="true" inner_html=super::icon::inline(&icon) />
            <div class="card-facts">
                <p class="grade">
                    <span class="badge">{badge}</span>
                    {asides.into_iter().map(|aside| view! { <span>{aside}</span> }).collect_view()}
                    {price.map(|price| view! { <span class="price">{price}</span> })}
                </p>
                <p class="kind">{makeup}</p>
                {(!class.is_empty()).then(|| view! { <p class="kind">{class}</p> })}
            </div>
        </div>
        {body.into_iter().map(block).collect_view()}
    }
}

#[component]
fn BodyBlock(block: Block, piece: Option<(Arc<str>, Arc<str>)>) -> impl IntoView {
    match block {
        Block::Stats(stats) => view! { <StatBlock stats /> }.into_any(),
        Block::Terms { lines, has_lead } => {
            let term = |Line { label, text, .. }| view! { <div><dt>{label}</dt><dd>{text}</dd></div> };
            view! { <dl class="terms" class:led=has_lead>{lines.into_iter().map(term).collect_view()}</dl> }.into_any()
        }
        Block::Powers(lines) => view! { <Lines class="powers" lines /> }.into_any(),
        Block::Affixes(lines) => view! { <Lines class="affixes" lines /> }.into_any(),
        Block::Set(set) => {
            let (id, piece) = piece.unwrap_or_default();
            view! { <SetBlock set id piece /> }.into_any()
        }
        Block::Lore(text) => view! { <p class="prose lore">{text}</p> }.into_any(),
        Block::Quirk(text) => view! { <p class="aside"><b>"Quirk"</b>" "{text}</p> }.into_any(),
        Block::Hook(text) => view! { <p class="aside secret"><b>"Hook"</b>" "{text}</p> }.into_any(),
        Block::Curse(name, lines) => {
            view! { <div class="curse secret"><h3>"Curse: "{name}</h3><Lines class="aside" lines /></div> }.into_any()
        }
        Block::Note(text) => view! { <p class="note">{text}</p> }.into_any(),
        prose => view! { <p class="prose">{prose.text().to_owned()}</p> }.into_any(),
    }
}

#[component]
fn Lines(class: &'static str, lines: Vec<Line>) -> impl IntoView {
    let line = |Line { label, text, .. }| view! { <li><b>{label}</b>" "{text}</li> };
    view! { <ul class=class>{lines.into_iter().map(line).collect_view()}</ul> }
}

#[component]
fn StatBlock(stats: Vec<Stat>) -> impl IntoView {
    let figure = |Stat { line, change, standing, .. }| {
        let (class, before) = match change {
            Change::Better(before) => (Some("better"), Some(before)),
            Change::Worse(before) => (Some("worse"), Some(before)),
            _ => (None, None),
        };
        let was = before.map(|before| format!("Changed by affixes from {}", number(before)));
        let title = was.clone();
        view! {
            <div class=class title=title>
                <dt>{line.label}</dt>
                <dd>
                    {line.text.replace('-', "−")}
                    {was.map(|was| view! { <span class="visually-hidden">". "{was}</span> })}
                    {standing.map(|standing| view! { <StandingBar standing /> })}
                </dd>
            </div>
        }
    };
    let own = stats.into_iter().filter(|stat| stat.change != Change::Added);
    view! { <dl class="stats">{own.map(figure).collect_view()}</dl> }
}

#[component]
fn StandingBar(standing: Standing) -> impl IntoView {
    let words = format!("Its type runs from {} at worst to {} at best", number(standing.worst), number(standing.best));
    let share = format!("{}%", (standing.share * 100.0).round());
    view! { <span class="standing" role="img" aria-label=words.clone() title=words style=("--share", share) /> }
}
