//! Dice notation: what it accepts, what it refuses, and that its figures are exact.

use lootwright_engine::dice::{Dice, DiceError, range_hint};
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
        (
            "4d6kh3",
            &["4d6-L", "4d6 − l", "4d6, drop the lowest", "4d6 (drop the lowest die)", "4d6 keep the three best"],
        ),
        ("5d8kl3+1", &["5d8-2H+1", "5d8 and drop the highest two + 1"]),
        ("3d8+2", &["3W8+2", "3t8+2", "3K8+2", "15 (3d8 + 2)", "3d8+2 (15)", "15 (3d8+2) cold damage", "3d8+2 days"]),
        ("4d4x10", &["4d4 × 10 gp", "4d4x10sp", "4d4 x 10 gold pieces.", "100 (4d4 × 10) gp"]),
        ("2d8!", &["2d8!!", "2d8!8", "2d8 exploding", "2d8!>7"]),
        ("2d6ro<=2", &["2d6ro<3", "2d6ro1ro2", "2d6 reroll 1s and 2s once"]),
        ("4d6r1kh3", &["4d6dl1r1", "4d6rr1-L", "4d6, reroll ones, drop the lowest"]),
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
        ("1d1!", 4, "half of its throws"),
        ("1d6!3", 4, "highest faces"),
        ("1d6r<7", 4, "must not be rerolled"),
        ("1d6r7", 5, "no such face"),
        ("1d6r6!", 6, "both explode and be rerolled"),
        ("4dF!", 4, "ordinary dice"),
        ("2(3d8)", 2, "not the average"),
        ("2d20 twice", 6, "+, - or x"),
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
    for text in ["4d6dl1", "2d66kl1", "1d4x1d6-2dF", "2d6r2", "3d4ro1kh2"] {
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
    let pieces = "d6|2d4|3d8|d66|dF|d%|0|1|7|99999999999|+|+|-|-|x|*|(|)|(d4-2)|(1-d6)|kh|dl1|k2|!|r1|ro<3|-L| |é|,|d";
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

#[test]
fn rerolled_and_exploding_dice_have_exact_odds() {
    for (text, min, max, mean) in [
        ("1d6r1", 2, 6, 4.0),
        ("1d6r>=5", 1, 4, 2.5),
        ("2d6ro<=2", 2, 12, 25.0 / 3.0),
        ("1d6!", 1, 72, 4.2),
        ("3d10!>=9", 3, 390, 20.625),
        ("1d6r1!", 2, 78, 5.0),
        ("4d6r1dl1", 6, 18, 13.4336),
        ("2d4ro1kl1", 1, 4, 2.367_187_5),
    ] {
        let dice = dice(text);
        assert_eq!((dice.min(), dice.max()), (min, max), "{text}");
        assert!((dice.mean() - mean).abs() < 1e-7, "{text}: {}", dice.mean());
        assert_consistent(&dice);
    }
    let exploding = dice("d6!").distribution();
    assert_eq!((exploding[4].0, exploding[5].0), (5, 7));
    assert!((exploding[5].1 - 1.0 / 36.0).abs() < 1e-15);
    assert!(dice("d6!").notes()[0].contains("cut off after 12 throws"));
    assert_eq!(dice("2d6ro<3").notes(), ["A d6 that shows 1 to 2 is rerolled once."]);
}

#[test]
fn a_throw_shows_which_dice_count() {
    for text in ["4d6-L", "3d4!", "3d6r<3", "3d4ro1!kh2"] {
        for index in 0..200 {
            let draws = || Address::new(text).index(index).draws();
            let (total, faces) = dice(text).throw(&mut draws());
            assert_eq!(total, dice(text).roll(&mut draws()));
            assert_eq!(total, faces.iter().filter(|face| face.is_counted).map(|face| face.value).sum::<i64>());
        }
    }
}

#[test]
fn every_total_has_its_chance_of_at_least_and_at_most() {
    let totals = dice("d100").totals();
    assert_eq!((totals.len(), totals[0].at_least, totals[99].at_most), (100, 1.0, 1.0));
    assert!((totals[34].at_least - 0.66).abs() < 1e-12 && (totals[34].at_most - 0.35).abs() < 1e-12);
}

#[test]
fn a_subtraction_that_looks_like_a_range_gets_a_hint() {
    assert_eq!(dice("3-18").max(), -15);
    assert!(range_hint("3–18").unwrap().ends_with("write 3d6, or 1d16+2 for equal odds."));
    assert!(range_hint("5 - 10").unwrap().ends_with("write 1d6+4."));
    assert_eq!(range_hint("2d6-12"), None);
}
