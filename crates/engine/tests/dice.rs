//! Dice notation: what it accepts, what it refuses, and that its figures are exact.

use lootwright_engine::dice::{Dice, DiceError};
use lootwright_engine::draw::{Address, Draws};
use std::collections::BTreeMap;

fn dice(text: &str) -> Dice {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn bounds_and_means_are_exact() {
    for (text, min, max, mean) in [
        ("9+2d6", 11, 21, 16.0),
        ("2d20kh1 + 5", 6, 25, 18.825),
        ("2d20kl1", 1, 20, 7.175),
        ("3d6x10", 30, 180, 105.0),
        ("3d6 × 1,000", 3000, 18000, 10500.0),
        ("d%", 1, 100, 50.5),
        ("d66", 11, 66, 38.5),
        ("d666", 111, 666, 388.5),
        ("4dF", -4, 4, 0.0),
        ("4d6dl1", 3, 18, 15869.0 / 1296.0),
        ("100d6", 100, 600, 350.0),
        ("2d6*1d4", 2, 48, 17.5),
        ("(1d4-3)*(1d6-2)", -8, 4, -0.75),
        ("1d6-1d6", -5, 5, 0.0),
        ("2+3x4", 14, 14, 14.0),
        ("10-(1d4+1)x2", 0, 6, 3.0),
    ] {
        let dice = dice(text);
        assert_eq!((dice.min(), dice.max(), dice.mean()), (min, max, mean), "{text}");
    }
}

#[test]
fn spellings_of_the_same_dice_are_equal() {
    for (standard, spellings) in [
        (
            "1d10+9",
            &["1d10-1+10", "1d10+10-1", "9 + D10", " 1 d 10 − 1 + 10 ", "１ｄ１０＋９", "10–1+d10", "d10+-1+10"][..],
        ),
        ("3d6x10", &["3D6X10", "10*3d6", "3d6\u{a0}×\u{a0}10", "(3d6)·2·5"]),
        ("4d6kh3", &["4d6dl1", "4d6k3", "4d6d1", "4d6 drop lowest", "4d6 keep highest 3"]),
        ("2d20kl1", &["2d20kl", "2d20dh1"]),
        ("1d100", &["d%", "d00"]),
        ("1d8+1d4", &["1d4+1d8"]),
        ("20-1d6", &["-d6+20"]),
    ] {
        for spelling in spellings {
            assert_eq!(dice(spelling), dice(standard), "{spelling}");
            assert_eq!(dice(spelling).to_string(), standard);
        }
    }
}

#[test]
fn d66_has_36_equal_totals_without_sevens() {
    let expected: Vec<_> = (1..=6).flat_map(|tens| (1..=6).map(move |ones| (tens * 10 + ones, 1.0 / 36.0))).collect();
    assert_eq!(dice("d66").distribution(), expected);
}

#[test]
fn keeping_matches_a_count_of_every_roll() {
    for (count, sides) in [(2_u32, 20_i64), (3, 6), (4, 6), (5, 4), (6, 3), (3, 1)] {
        for (kept, end) in (1..=count as usize).flat_map(|kept| [(kept, 'l'), (kept, 'h')]) {
            let mut ways = BTreeMap::new();
            for roll in 0..sides.pow(count) {
                let mut faces: Vec<i64> = (0..count).map(|die| roll / sides.pow(die) % sides + 1).collect();
                faces.sort_by_key(|face| if end == 'l' { *face } else { -face });
                *ways.entry(faces[..kept].iter().sum::<i64>()).or_insert(0.0) += 1.0;
            }
            let expected: Vec<_> = ways.into_iter().map(|(sum, ways)| (sum, ways / sides.pow(count) as f64)).collect();
            assert_eq!(dice(&format!("{count}d{sides}k{end}{kept}")).distribution(), expected);
        }
    }
}

#[test]
fn large_pools_keep_their_rarest_totals() {
    let distribution = dice("100d6").distribution();
    assert_eq!(distribution.len(), 501);
    assert!((distribution[500].1 / 1.530_646_707_486_5e-78 - 1.0).abs() < 1e-9);
}

#[test]
fn the_largest_dice_in_use_are_counted() {
    for text in ["1000d6", "100d100", "10d10kh3", "100d6dl1", "100d1000kh1", "d1000000", "100d6+100d8", "d100*d100"] {
        assert_consistent(&dice(text));
    }
}

#[test]
fn errors_point_at_the_place() {
    for (text, character, words) in [
        ("2d6+", 5, "a number or dice such as 2d6 after \"2d6+\""),
        ("2d6 + fish", 7, "at character 7 (\"fish\")"),
        ("2d", 3, "number of sides"),
        ("6d6 d4", 5, "+, - or x"),
        ("2d6 1", 5, "+, - or x"),
        ("1.5d6", 2, "+, - or x"),
        ("(2d6", 5, "closing parenthesis"),
        ("1+0d6", 3, "at least one die"),
        ("1d0", 3, "at least one side"),
        ("2d6kh3", 4, "more dice are kept"),
        ("2d6dl2", 4, "at least one die must be kept"),
        ("1d6/2", 4, "no division"),
        ("1d6!", 4, "exploding"),
        ("1+99999999999999999999d6", 3, "1,000 dice"),
        ("d99999999999", 2, "1,000,000 sides"),
        ("1000d1000", 1, "too many outcomes"),
        ("d100000*d100000", 9, "too many outcomes"),
        ("500d6kh3", 1, "up to 100 dice"),
        ("d6x999999999x999999999", 14, "a trillion"),
        (&"(".repeat(900), 11, "10 deep"),
        (&"1+".repeat(60), 101, "50 numbers"),
        (&"1".repeat(5000), 1001, "1,000 characters"),
    ] {
        let error = text.parse::<Dice>().unwrap_err();
        assert_eq!(error.place().unwrap().character(), character, "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
    assert_eq!(" ".parse::<Dice>(), Err(DiceError::Empty));
}

#[test]
fn rolls_follow_the_distribution() {
    for text in ["4d6dl1", "2d66kl1", "1d4x1d6-2dF"] {
        let (dice, mut draws) = (dice(text), Address::new(text).draws());
        let rolls: Vec<i64> = (0..40_000).map(|_| dice.roll(&mut draws)).collect();
        for (total, chance) in dice.distribution() {
            let seen = rolls.iter().filter(|roll| **roll == total).count() as f64;
            assert!(
                (seen - 40_000.0 * chance).abs() < 5.0 * (40_000.0 * chance).sqrt(),
                "{text} gave {total} {seen} times"
            );
        }
    }
}

#[test]
fn dice_are_drawn_largest_first_one_draw_each() {
    let (mut draws, mut same) = (Address::new("order").draws(), Address::new("order").draws());
    for _ in 0..20 {
        let expected = same.between(1, 20) + same.between(1, 6) + same.between(1, 6) - same.between(1, 8);
        assert_eq!(dice("2d6-1d8+1d20").roll(&mut draws), expected);
    }
}

fn assert_consistent(dice: &Dice) {
    let distribution = dice.distribution();
    let mean: f64 = distribution.iter().map(|(total, chance)| *total as f64 * chance).sum();
    let scale = dice.max().abs().max(dice.min().abs()).max(1) as f64;
    assert!((distribution.iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-9, "{dice}");
    assert!((mean - dice.mean()).abs() < 1e-9 * scale, "{dice}");
    assert!(distribution.is_sorted_by(|a, b| a.0 < b.0), "{dice}");
    assert!(distribution.iter().all(|(total, _)| (dice.min()..=dice.max()).contains(total)), "{dice}");
    assert!((dice.min()..=dice.max()).contains(&dice.roll(&mut Address::new("any").draws())), "{dice}");
    assert_eq!(dice.to_string().parse().as_ref(), Ok(dice), "{dice}");
}

fn jumble(draws: &mut Draws) -> String {
    let pieces = "d6|2d4|3d8|d66|dF|d%|0|1|7|99999999999|+|+|-|-|x|*|(|)|(d4-2)|(1-d6)|kh|dl1|k2| |é|,|d";
    let pieces: Vec<_> = pieces.split('|').collect();
    (0..draws.between(1, 9)).map(|_| *draws.pick(&pieces).unwrap()).collect()
}

#[test]
fn any_text_is_refused_or_is_consistent_and_reads_back() {
    let texts = (0..20_000).map(|index| jumble(&mut Address::new("jumble").index(index).draws()));
    let accepted: Vec<Dice> = texts.filter_map(|text| text.parse().ok()).collect();
    assert!(accepted.len() > 1000);
    accepted.iter().filter(|dice| dice.max() - dice.min() < 20_000).for_each(assert_consistent);
}

#[test]
fn up_to_a_hundred_dice_of_digits_are_counted() {
    for (text, min, max, mean) in
        [("50d66", 550, 3300, 1925.0), ("100d66", 1100, 6600, 3850.0), ("100d666", 11_100, 66_600, 38_850.0)]
    {
        let totals = dice(text).distribution();
        assert_eq!((totals[0].0, totals[totals.len() - 1].0), (min, max));
        let counted: f64 = totals.iter().map(|(total, chance)| *total as f64 * chance).sum();
        assert!((counted - mean).abs() < 1e-6, "{text}: {counted}");
    }
    assert_eq!(dice("3d66").distribution(), dice("3d6x10+3d6").distribution());
    assert!("101d66".parse::<Dice>().is_err());
}
