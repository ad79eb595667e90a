//! Slots, totals and set bonuses.

use lootwright_engine::Card;
use lootwright_engine::content::Section;
use lootwright_engine::loadout::Loadout;
use serde_json::json;

use crate::support::*;

fn plain(base: &str) -> Card {
    built_in().batch(&request(&format!("arpg base={base} quality=normal"), 1)).unwrap().cards.remove(0)
}

fn keys(loadout: &Loadout) -> Vec<&str> {
    loadout.equipped().map(|worn| worn.0).collect()
}

#[test]
fn a_slot_holds_one_item_a_hand_two_rings_and_a_two_handed_weapon_excludes_a_shield() {
    let turns: [(&str, &[&str]); 8] = [
        ("dagger", &["dagger"]),
        ("buckler", &["dagger", "buckler"]),
        ("claymore", &["claymore"]),
        ("kite-shield", &["kite-shield"]),
        ("ring", &["kite-shield", "ring"]),
        ("signet-ring", &["kite-shield", "ring", "signet-ring"]),
        ("signet-ring", &["kite-shield", "ring", "signet-ring"]),
        ("thumb-ring", &["kite-shield", "signet-ring", "thumb-ring"]),
    ];
    let mut loadout = Loadout::default();
    for (base, expected) in turns {
        loadout.equip(base, &plain(base));
        assert_eq!(keys(&loadout), expected);
    }
}

#[test]
fn totals_add_up_and_a_difference_counts_what_would_come_off() {
    let with = |base, stats: &[(&str, f64)]| {
        let mut card = plain(base);
        card.item.stats.0 = stats.iter().map(|&(name, value)| (name.into(), value)).collect();
        card
    };
    let mut loadout = Loadout::default();
    loadout.equip("a", &with("dagger", &[("damage", 5.1), ("luck", 0.1)]));
    loadout.equip("b", &with("buckler", &[("protection", 7.0), ("luck", 0.2)]));
    assert_eq!(json!(loadout.totals()), json!({ "damage": 5.1, "luck": 0.3, "protection": 7.0 }));
    let claymore = with("claymore", &[("damage", 12.0), ("luck", 0.3)]);
    assert_eq!(json!(loadout.difference("c", &claymore)), json!({ "damage": 6.9, "protection": -7.0 }));
}

#[test]
fn bonuses_switch_on_and_off_with_distinct_pieces() {
    let life = |pieces, amount| json!({ "pieces": pieces, "stat": "life", "amount": amount });
    let piece = |base, bonuses| json!({ "new": true, "name": base, "set": "mine", "base": base, "weight": 1e9, "bonuses": bonuses });
    let full = json!({ "pieces": 3, "stat": "life", "amount": 50, "percent": true });
    let mut generator = custom(json!({
        "set": { "mine": { "new": true, "name": "Mine", "bonuses": [life(2, 10), full] } },
        "piece": { "a": piece("ring", json!([life(2, 2)])), "b": piece("hood", json!([])), "c": piece("club", json!([])) },
    }));
    let [ring, hood, club] = ["ring", "hood", "club"]
        .map(|base| generator.batch(&request(&format!("arpg base={base} quality=set"), 1)).unwrap().cards.remove(0));
    assert_eq!(ring.item.set.as_ref().unwrap().pieces.len(), 3);
    let mut loadout = Loadout::default();
    let turns = [("1", &ring, None), ("2", &ring, None), ("3", &hood, Some(12.0)), ("4", &club, Some(18.0))];
    for (key, card, life) in turns {
        loadout.equip(key, card);
        assert_eq!(loadout.totals().get("life"), life, "after {key}");
    }
    assert_eq!((keys(&loadout).len(), loadout.pieces_of("mine").len()), (4, 3));
    for (key, life) in [("1", Some(18.0)), ("2", Some(10.0)), ("3", None)] {
        loadout.unequip(key);
        assert_eq!(loadout.totals().get("life"), life, "without {key}");
    }
}

#[test]
fn every_built_in_set_can_be_worn_whole_and_then_has_every_bonus() {
    let mut generator = built_in();
    let cards: Vec<Card> = generator.cards(&request("arpg quality=set", 4000)).unwrap().collect();
    for set in generator.tables().entries(Section::Set) {
        let mut loadout = Loadout::default();
        for card in &cards {
            if let Some(piece) = card.item.set.as_ref().filter(|piece| *piece.id == set.id) {
                loadout.equip(&piece.piece, card);
            }
        }
        let pieces: Vec<_> = loadout.equipped().map(|worn| worn.1.item.set.as_ref().unwrap()).collect();
        assert_eq!(pieces.len(), pieces[0].pieces.len(), "{}", set.id);
        let own: usize = pieces.iter().map(|piece| piece.piece_bonuses.len()).sum();
        assert_eq!(loadout.bonuses().len(), own + pieces[0].set_bonuses.len(), "{}", set.id);
        let totals = loadout.totals();
        assert!(loadout.bonuses().iter().all(|bonus| totals.get(&bonus.modifier.stat).is_some()), "{}", set.id);
    }
}
