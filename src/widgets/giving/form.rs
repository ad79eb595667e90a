//! Says who takes each piece of loot, and splits the coins.
//!
//! What a member takes is tagged on their sheet, so the form shows the truth after a reload, in another tab, or after an
//! Undo on the sheet.

use leptos::prelude::*;
use lootwright_engine::draw::{Address, mint_seed};
use lootwright_engine::drops::in_money;
use lootwright_engine::whitehack::{Character, Gear, WhitehackError, split_coins};
use lootwright_engine::{Batch, Card, Origin, grouped};
use std::sync::Arc;

use crate::state::party::{SavedCharacter, WHITEHACK, members};
use crate::state::storage::use_store;
use crate::ui::{Checkbox, Choice, Problem, SelectField};

#[derive(Clone, PartialEq)]
struct Member {
    id: String,
    character: Character,
}

impl Member {
    fn name(&self) -> &str {
        &self.character.sheet().name
    }

    /// Where the piece with this tag is among their gear.
    fn position_of(&self, tag: &str) -> Option<usize> {
        self.character.gear().iter().position(|gear| gear.tag == tag)
    }
}

/// The members whose sheets can be changed.
#[derive(Clone, Copy)]
struct Party {
    members: Memo<Vec<Member>>,
    problem: RwSignal<Option<String>>,
}

impl Party {
    /// Saves those whom `change` changes, or else nobody.
    fn edit(self, change: impl FnOnce(&mut [Member]) -> Result<(), WhitehackError>) {
        let before = self.members.get();
        let mut after = before.clone();
        let outcome = change(&mut after);
        if outcome.is_ok() {
            for (member, _) in after.iter().zip(&before).filter(|(after, before)| after != before) {
                use_store().put(WHITEHACK, &member.id, &SavedCharacter::of(&member.character));
            }
        }
        self.problem.set(outcome.err().map(|why| why.to_string()));
    }
}

/// Tells one thing of one batch from all others, without giving its seed away to the player who gets it.
fn tag(seed: &str, what: &str, place: u64) -> String {
    mint_seed(Address::new(seed).path(what).index(place).draws().below(u64::MAX))
}

/// All that one member can take: generated items, plain things, and the coins that make no whole gold piece.
fn pieces(batch: &Batch, seed: &str) -> Vec<Gear> {
    let tagged = |mut gear: Gear, seed: &str, place: u64| {
        gear.tag = tag(seed, &gear.name, place);
        gear
    };
    let item = |(card, origin): (&Card, &Origin)| tagged(card.into(), &origin.seed, origin.index);
    let mut pieces: Vec<_> = batch.cards.iter().zip(&batch.origins).map(item).collect();
    for find in batch.haul.iter().flat_map(|haul| &haul.finds) {
        let seed = format!("{seed}/{}", find.name);
        pieces.extend(find.things.iter().zip(0..).map(|(thing, place)| tagged(thing.into(), &seed, place)));
    }
    let copper = batch.coins.as_ref().map_or(0, |coins| coins.in_copper() % 100);
    let change = || Gear::gift(&format!("Small change: {}", in_money(copper as f64 / 100.0)), "");
    pieces.extend((copper > 0).then(|| tagged(change(), seed, 0)));
    pieces
}

#[component]
pub fn LootForm(batch: Arc<Batch>, seed: String) -> impl IntoView {
    let members = Memo::new(|_| {
        let members = members().into_iter();
        members
            .filter_map(|record| Some(Member { character: record.data.character()?, id: record.id }))
            .collect::<Vec<_>>()
    });
    let party = Party { members, problem: RwSignal::new(None) };
    let gold = batch.coins.as_ref().map_or(0, |coins| coins.worth);
    let lines = pieces(&batch, &seed).into_iter().map(|gear| view! { <PieceLine party gear /> }).collect_view();
    view! {
        <div class="stack giving">
            <Show when=move || members.read().is_empty()>
                <p class="hint">"None of your saved characters can be changed. Roll one in Characters, and save it."</p>
            </Show>
            <Problem text=party.problem />
            {(gold > 0).then(|| view! { <CoinSplit party gold tag=tag(&seed, "coins", gold) /> })}
            <ul>{lines}</ul>
        </div>
    }
}

#[component]
fn PieceLine(party: Party, gear: Gear) -> impl IntoView {
    let (label, effect) = (gear.name.clone(), gear.effect());
    let gear = StoredValue::new(gear);
    let holder = move || {
        let (members, gear) = (party.members.read(), gear.read_value());
        members.iter().find_map(|member| {
            let held = &member.character.gear()[member.position_of(&gear.tag)?];
            let standing = match held {
                _ if held.is_equipped => "Equipped.",
                _ if held.slot.is_empty() => "On their sheet.",
                _ => "Not yet equipped.",
            };
            Some((member.id.clone(), standing))
        })
    };
    let value = Signal::derive(move || holder().map(|(id, _)| id).unwrap_or_default());
    let choices = Signal::derive(move || {
        let members = party.members.read();
        let members = members.iter().map(|member| Choice::new(&member.id, member.name()));
        [Choice::new("", "Nobody")].into_iter().chain(members).collect::<Vec<_>>()
    });
    let hand_to = move |id: String| {
        let gear = gear.get_value();
        party.edit(|members| {
            members.iter_mut().try_for_each(|member| match member.position_of(&gear.tag) {
                Some(at) if member.id != id => member.character.remove_gear(at),
                None if member.id == id => member.character.add_gear(&gear),
                _ => Ok(()),
            })
        });
    };
    view! {
        <li>
            <SelectField label value choices on_change=hand_to />
            <p class="hint"><span>{effect}</span><span>{move || holder().map(|(_, standing)| standing)}</span></p>
        </li>
    }
}

#[component]
fn CoinSplit(party: Party, gold: u64, tag: String) -> impl IntoView {
    let tag = StoredValue::new(tag);
    let left_out = RwSignal::new(Vec::<String>::new());
    let shares = Memo::new(move |_| {
        let share = |member: &Member| {
            Some(format!("{} took {} gold.", member.name(), grouped(member.character.share(&tag.read_value())?.into())))
        };
        party.members.read().iter().filter_map(share).collect::<Vec<_>>()
    });
    let split = move |_| {
        party.edit(|members| {
            let sharing: Vec<_> = members.iter_mut().filter(|member| !left_out.read().contains(&member.id)).collect();
            let mut paid: Vec<_> = sharing.iter().map(|member| member.character.clone()).collect();
            split_coins(&mut paid, gold, &tag.read_value())?;
            sharing.into_iter().zip(paid).for_each(|(member, paid)| member.character = paid);
            Ok(())
        });
    };
    let take_back = move |_| {
        party
            .edit(|members| members.iter_mut().try_for_each(|member| member.character.return_share(&tag.read_value())));
    };
    let names = move || party.members.read().iter().map(|it| (it.id.clone(), it.name().to_owned())).collect::<Vec<_>>();
    let tick = move |(id, label): (String, String)| {
        let id = StoredValue::new(id);
        let choose = move |is_sharing: bool| {
            left_out.write().retain(|other| *other != *id.read_value());
            left_out.write().extend((!is_sharing).then(|| id.get_value()));
        };
        view! { <Checkbox label checked=Signal::derive(move || !left_out.read().contains(&id.read_value())) on_change=choose /> }
    };
    let unsplit = move || {
        view! {
            <div class="row" role="group" aria-label="Who shares the coins"><For each=names key=Clone::clone children=tick /></div>
            <button type="button" class="primary" on:click=split>{format!("Split {} gold", grouped(gold))}</button>
        }
    };
    view! {
        <div class="stack coin-split">
            <Show when=move || !shares.read().is_empty() fallback=unsplit>
                <p role="status">{move || shares.get().join(" ")}</p>
                <button type="button" on:click=take_back>"Take the coins back"</button>
            </Show>
        </div>
    }
}
