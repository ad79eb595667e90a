//! Dice expressions.

#![no_main]

use lootwright_engine::dice::Dice;
use lootwright_engine::draw::Address;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(dice) = text.parse::<Dice>() else { return };
    let again: Dice = dice.to_string().parse().unwrap();
    let roll = |dice: &Dice| dice.roll(&mut Address::new(text).draws());
    assert_eq!((again.min(), again.max(), roll(&again)), (dice.min(), dice.max(), roll(&dice)));
    assert!((dice.min()..=dice.max()).contains(&roll(&dice)));
    // Wide ones are counted the same way, more slowly.
    if dice.max() - dice.min() < 200 {
        assert!((dice.distribution().iter().map(|outcome| outcome.1).sum::<f64>() - 1.0).abs() < 1e-9);
    }
});
