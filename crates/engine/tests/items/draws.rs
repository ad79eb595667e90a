//! Known answers, worked out apart from the engine from the definitions of FNV-1a, SplitMix64, PCG and Lemire's method.
//!
//! If one of these fails, every link that was ever shared has changed.

use lootwright_engine::Weight;
use lootwright_engine::draw::{Address, Draws, mint_seed};
use lootwright_engine::fragment::Fragment;

fn take<T, const N: usize>(at: Address, draw: impl Fn(&mut Draws) -> T) -> [T; N] {
    let mut draws = at.draws();
    std::array::from_fn(|_| draw(&mut draws))
}

#[test]
fn addresses_give_their_known_values() {
    let seventh = Address::new("a").index(7);
    let answers = [
        (Address::new(""), [781_096_242, 359_553_862, 641_111_128]),
        (Address::new("the old mill"), [218_426_474, 898_803_517, 474_385_920]),
        (Address::new("Þórr 🐉"), [261_127_468, 35_012_962, 270_319_085]),
        (seventh, [908_419_455, 632_567_560, 951_899_252]),
        (Address::new("a").index((1 << 53) - 1), [9_274_026, 61_707_763, 68_897_071]),
        (seventh.path("stat/damage"), [2_979_706, 290_934_003, 606_261_112]),
        (seventh.path("stat/damage").salt(3), [470_841_535, 396_981_938, 696_438_475]),
    ];
    for (at, expected) in answers {
        assert_eq!(take(at, |draws| draws.below(1_000_000_000)), expected);
    }
}

#[test]
fn bounded_draws_give_their_known_values_even_where_half_are_rejected() {
    let at = Address::new("a");
    let expected = [5596488727354182920, 8170266306154619280, 4843429795089658414, 7376949425441467239];
    assert_eq!(take(at, |draws| draws.below((1 << 63) + 1)), expected);
    assert_eq!(take(at, |draws| draws.between(-5, 5)), [-2, 1, -3, -1, 4, 4, 1, -3]);
    assert_eq!(take(at, |draws| draws.below(0)), [0]);
}

#[test]
fn weighted_picks_give_their_known_values_even_past_64_bits() {
    let pick =
        |draws: &mut Draws, weights: &[f64]| draws.weighted(weights.iter().map(|&one| Weight::new(one).unwrap()));
    let at = Address::new("a");
    assert_eq!(take(at, |draws| pick(draws, &[0.5, 0.0, 3.0, 1.25]).unwrap()), [2, 2, 2, 2, 3, 3, 2, 2, 2, 3]);
    assert_eq!(take(at, |draws| pick(draws, &[1e9; 100]).unwrap()), [35, 60, 43, 84, 88]);
    assert_eq!(take(at, |draws| pick(draws, &[0.0, 0.0])), [None]);
}

#[test]
fn seeds_and_checks_are_spelled_as_they_always_were() {
    assert_eq!(mint_seed(0x0123_4567_89ab_cdef), "ffkqt4yc");
    let link = Fragment::new("items").with("e", 1).with("s", "old mill").with("n", 12);
    assert_eq!(link.to_string(), "#items?e=1&s=old%20mill&n=12&c=8y1x");
}
